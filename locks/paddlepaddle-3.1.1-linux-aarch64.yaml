# Written by `repro env lock`. Do not edit.
format: 1
request: 3d9176fa9a4a
wheels:
- name: anyio
  version: 4.10.0
  sha256:
  - 60e474ac86736bbfd6f210f7a61218939c318f43f9972497381f1c5e930ed3d1
  size: 107213
- name: babel
  version: 2.17.0
  sha256:
  - 4d0b53093fdfb4b21c92b5213dba5a1b23885afa8383709427046b21c366e5f2
  size: 10182537
- name: bce-python-sdk
  version: 0.9.42
  sha256:
  - b62207e974e9c1a53ef0d71183b3004cca6c8155da3208b51b3dc48b1dee6b86
  size: 351625
- name: blinker
  version: 1.9.0
  sha256:
  - ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc
  size: 8458
- name: certifi
  version: 2025.8.3
  sha256:
  - f6c12493cfb1b06ba2ff328595af9350c65d6644968e5d3a2ffd78699af217a5
  size: 161216
- name: charset-normalizer
  version: 3.4.3
  sha256:
  - 13faeacfe61784e2559e690fc53fa4c5ae97c6fcedb8eb6fb8d0a15b475d2c64
  - ce571ab16d890d23b5c278547ba694193a45011ff86a9162a71307ed9f86759a
  size: 145520
- name: click
  version: 8.2.1
  sha256:
  - 61a3265b914e850b85317d0b3109c7f8cd35a670f963866005d6ef1d5175a12b
  size: 102215
- name: contourpy
  version: 1.3.3
  sha256:
  - 929ddf8c4c7f348e4c0a5a3a714b5c8542ffaa8c22954862a46ca1813b667ee7
  size: 329222
- name: cycler
  version: 0.12.1
  sha256:
  - 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  size: 8321
- name: flask
  version: 3.1.2
  sha256:
  - ca1d8112ec8a6158cc29ea4858963350011b5c846a414cdb7a954aa9e967d03c
  size: 103308
- name: flask-babel
  version: 4.0.0
  sha256:
  - 638194cf91f8b301380f36d70e2034c77ee25b98cb5d80a1626820df9a6d4625
  size: 9602
- name: fonttools
  version: 4.59.2
  sha256:
  - 5729e12a982dba3eeae650de48b06f3b9ddb51e9aee2fcaf195b7d09a96250e2
  - 8bd0f759020e87bb5d323e6283914d9bf4ae35a7307dafb2cbd1e379e720ad37
  size: 5026910
- name: future
  version: 1.0.0
  sha256:
  - 929292d34f5872e70396626ef385ec22355a1fae8ad29e1a734c3e43f9fbc216
  size: 491326
- name: h11
  version: 0.16.0
  sha256:
  - 63cf8bbe7522de3bf65932fda1d9c2772064ffb3dae62d55932da54b31cb6c86
  size: 37515
- name: httpcore
  version: 1.0.9
  sha256:
  - 2d400746a40668fc9dec9810239072b40b4484b640a8c38fd654a024c7a1bf55
  size: 78784
- name: httpx
  version: 0.28.1
  sha256:
  - d909fcccc110f8c7faf814ca82a9a4d816bc5a6dbfea25d6591d6985b8ba59ad
  size: 73517
- name: idna
  version: '3.10'
  sha256:
  - 946d195a0d259cbba61165e88e65941f16e9b36ea6ddb97f00452bae8b1287d3
  size: 70442
- name: itsdangerous
  version: 2.2.0
  sha256:
  - c6242fc49e35958c8b15141343aa660db5fc54d4f13a1db01a3f5891b98700ef
  size: 16234
- name: jinja2
  version: 3.1.6
  sha256:
  - 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
  size: 134899
- name: kiwisolver
  version: 1.4.9
  sha256:
  - 8a1f570ce4d62d718dce3f179ee78dac3b545ac16c0c04bb363b7607a949c0d1
  size: 1246548
- name: markupsafe
  version: 3.0.2
  sha256:
  - 2cb8438c3cbb25e220c2ab33bb226559e7afb3baec11c4f218ffa7308603c832
  size: 23984
- name: matplotlib
  version: 3.10.5
  sha256:
  - 4b4984d5064a35b6f66d2c11d668565f4389b1119cc64db7a4c1725bc11adffc
  size: 9500518
- name: networkx
  version: '3.5'
  sha256:
  - 0030d386a9a06dee3565298b4a734b68589749a544acbb6c412dc9e2489ec6ec
  size: 2034406
- name: numpy
  version: 2.3.2
  sha256:
  - f75018be4980a7324edc5930fe39aa391d5734531b1926968605416ff58c332d
  size: 14589652
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: packaging
  version: '25.0'
  sha256:
  - 29572ef2b1f17581046b3a2227d5c611fb25ec70ca1ba8554b24b0e69331a484
  size: 66469
- name: paddlepaddle
  version: 3.1.1
  sha256:
  - 4e4c1bb44b837197e7f9ca6cc72927156cc7a958183f98fbdee942d925e806a5
  size: 86772922
- name: pandas
  version: 2.3.2
  sha256:
  - b98bdd7c456a05eef7cd21fd6b29e3ca243591fe531c62be94a2cc987efb5ac2
  size: 11790097
- name: pillow
  version: 11.3.0
  sha256:
  - 643f189248837533073c405ec2f0bb250ba54598cf80e8c1e043381a60632f58
  - 7d1aa4de119a0ecac0a34a9c8bde33f34022e2e8f99104e47a3ca392fd60e37d
  size: 5973053
- name: protobuf
  version: 6.32.0
  sha256:
  - 501fe6372fd1c8ea2a30b4d9be8f87955a64d6be9c88a973996cef5ef6f0abf1
  - ba377e5b67b908c8f3072a57b63e2c6a4cbd18aea4ed98d2584350dbf46f2783
  size: 322869
- name: psutil
  version: 7.0.0
  sha256:
  - a5f098451abc2828f7dc6b58d44b532b22f2088f4999a937557b603ce72b1993
  size: 279544
- name: pycryptodome
  version: 3.23.0
  sha256:
  - 67bd81fcbe34f43ad9422ee8fd4843c8e7198dd88dd3d40e6de42ee65fbe1490
  size: 2182625
- name: pyparsing
  version: 3.2.3
  sha256:
  - a749938e02d6fd0b59b356ca504a24982314bb090c383e3cf201c95ef7e2bfcf
  size: 111120
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: pytz
  version: '2025.2'
  sha256:
  - 5ddf76296dd8c44c26eb8f4b6f35488f3ccbf6fbbd7adee0b7262d43f0ec2f00
  size: 509225
- name: rarfile
  version: '4.2'
  sha256:
  - 8757e1e3757e32962e229cab2432efc1f15f210823cc96ccba0f6a39d17370c9
  size: 29052
- name: requests
  version: 2.32.5
  sha256:
  - 2462f94637a34fd532264295e186976db0f5d453d1cdd31473c85a6a161affb6
  size: 64738
- name: setuptools
  version: 80.9.0
  sha256:
  - 062d34222ad13e0cc312a4c02d73f059e86a4acbfbdea8f8f76b28c99f306922
  size: 1201486
- name: six
  version: 1.17.0
  sha256:
  - 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  size: 11050
- name: sniffio
  version: 1.3.1
  sha256:
  - 2f6da418d1f1e0fddd844478f41680e794e6051915791a034ff65e5f100525a2
  size: 10235
- name: typing-extensions
  version: 4.15.0
  sha256:
  - f0fa19c6845758ab08074a0cfa8b7aecb71c999ca73d62883bc25cc018c4e548
  size: 44614
- name: tzdata
  version: '2025.2'
  sha256:
  - 1a403fada01ff9221ca8044d701868fa132215d84beb92242d9acd2147f667a8
  size: 347839
- name: urllib3
  version: 2.5.0
  sha256:
  - e6b01673c0fa6a13e374b50871808eb3bf7046c4b125b216f6bf1cc604cff0dc
  size: 129795
- name: visualdl
  version: 2.5.3
  sha256:
  - f6a792c53458a12be97bf61746e8827da7ae9ec4834aac80f2b6ebc44f78b40b
  size: 6327417
- name: werkzeug
  version: 3.1.3
  sha256:
  - 54b78bf3716d19a65be4fceccc0d1d7b89e608834989dfae50ea87564639213e
  size: 224498
