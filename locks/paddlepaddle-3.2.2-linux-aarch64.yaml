# Written by `repro env lock`. Do not edit.
format: 1
request: 33c935f6c412
wheels:
- name: anyio
  version: 4.11.0
  sha256:
  - 0287e96f4d26d4149305414d4e3bc32f0dcd0862365a4bddea19d7a1ec38c4fc
  size: 109097
- name: babel
  version: 2.17.0
  sha256:
  - 4d0b53093fdfb4b21c92b5213dba5a1b23885afa8383709427046b21c366e5f2
  size: 10182537
- name: bce-python-sdk
  version: 0.9.53
  sha256:
  - 00fc46b0ff8d1700911aef82b7263533c52a63b1cc5a51449c4f715a116846a7
  size: 390434
- name: blinker
  version: 1.9.0
  sha256:
  - ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc
  size: 8458
- name: certifi
  version: 2025.11.12
  sha256:
  - 97de8790030bbd5c2d96b7ec782fc2f7820ef8dba6db909ccf95449f2d062d4b
  size: 159438
- name: charset-normalizer
  version: 3.4.4
  sha256:
  - 5f819d5fe9234f9f82d75bdfa9aef3a3d72c4d24a6e57aeaebba32a704553aa0
  - 7a32c560861a02ff789ad905a2fe94e3f840803362c84fecf1851cb4cf3dc37f
  size: 147324
- name: click
  version: 8.3.1
  sha256:
  - 981153a64e25f12d547d3426c367a4857371575ee7ad18df2a6183ab0545b2a6
  size: 108274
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
  version: 4.60.1
  sha256:
  - 5c1015318e4fec75dd4943ad5f6a206d9727adf97410d58b7e32ab644a807914
  - 906306ac7afe2156fcf0042173d6ebbb05416af70f6b370967b47f8f00103bbb
  size: 5042189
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
  version: '3.11'
  sha256:
  - 771a87f49d9defaf64091e6e6fe9c18d4833f140bd19464795bc32d966ca37ea
  size: 71008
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
  version: 3.0.3
  sha256:
  - 6b5420a1d9450023228968e7e6a9ce57f65d148ab56d2313fcd589eee96a7a50
  size: 24287
- name: matplotlib
  version: 3.10.7
  sha256:
  - e91f61a064c92c307c5a9dc8c05dc9f8a68f0a3be199d9a002a0622e13f874a1
  size: 9521051
- name: networkx
  version: '3.6'
  sha256:
  - cdb395b105806062473d3be36458d8f1459a4e4b98e236a66c3a48996e07684f
  size: 2063713
- name: numpy
  version: 2.3.5
  sha256:
  - 3095bdb8dd297e5920b010e96134ed91d852d81d490e787beca7e35ae1d89cf7
  size: 14557282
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
  version: 3.2.2
  sha256:
  - 0a87209df4069129c817875e5caadc1a1d87b8dfd291e6da8b5141e6ac4e20b6
  size: 88170289
- name: pandas
  version: 2.3.3
  sha256:
  - b468d3dad6ff947df92dcb32ede5b7bd41a9b3cceef0a30ed925f6d01fb8fa66
  size: 12199267
- name: pillow
  version: 12.0.0
  sha256:
  - 110486b79f2d112cf6add83b28b627e369219388f64ef2f960fef9ebaf54c642
  - aa5129de4e174daccbc59d0a3b6d20eaf24417d59851c07ebb37aeb02947987c
  size: 6343964
- name: protobuf
  version: 6.33.1
  sha256:
  - d595a9fd694fdeb061a62fbe10eb039cc1e444df81ec9bb70c7fc59ebcb1eafa
  - f8adba2e44cde2d7618996b3fc02341f03f5bc3f2748be72dc7b063319276178
  size: 324445
- name: psutil
  version: 7.1.3
  sha256:
  - 56d974e02ca2c8eb4812c3f76c30e28836fffc311d55d979f1465c1feeb2b68b
  size: 264635
- name: pycryptodome
  version: 3.23.0
  sha256:
  - 67bd81fcbe34f43ad9422ee8fd4843c8e7198dd88dd3d40e6de42ee65fbe1490
  size: 2182625
- name: pyparsing
  version: 3.2.5
  sha256:
  - e38a4f02064cf41fe6593d328d0512495ad1f3d8a91c4f73fc401b3079a59a5e
  size: 113890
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
- name: safetensors
  version: 0.7.0
  sha256:
  - e07d91d0c92a31200f25351f4acb2bc6aff7f48094e13ebb1d0fb995b54b6542
  size: 491748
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
