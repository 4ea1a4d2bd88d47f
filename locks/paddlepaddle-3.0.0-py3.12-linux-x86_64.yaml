# Written by `repro env lock`. Do not edit.
format: 1
request: 7b68d927ff5e
wheels:
- name: anyio
  version: 4.9.0
  sha256:
  - 9f76d541cad6e36af7beb62e978876f3b41e3e04f2c1fbf0884604c0a9c4d93c
  size: 100916
- name: astor
  version: 0.8.1
  sha256:
  - 070a54e890cefb5b3739d19f30f5a5ec840ffc9c50ffa7d23cc9fc1a38ebbfc5
  size: 27488
- name: babel
  version: 2.17.0
  sha256:
  - 4d0b53093fdfb4b21c92b5213dba5a1b23885afa8383709427046b21c366e5f2
  size: 10182537
- name: bce-python-sdk
  version: 0.9.29
  sha256:
  - 6518dc0ada422acd1841eeabcb7f89cfc07e3bb1a4be3c75945cab953907b555
  size: 343584
- name: blinker
  version: 1.9.0
  sha256:
  - ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc
  size: 8458
- name: certifi
  version: 2025.1.31
  sha256:
  - ca78db4565a652026a4db2bcdf68f2fb589ea80d0be70e03929ed730746b84fe
  size: 166393
- name: charset-normalizer
  version: 3.4.1
  sha256:
  - bc2722592d8998c870fa4e290c2eec2c1569b87fe58618e67d38b4665dfa680d
  - d98b1668f06378c6dbefec3b92299716b931cd4e6061f3c875a71ced1780ab85
  size: 145268
- name: click
  version: 8.1.8
  sha256:
  - 63c132bbbed01578a06712a2d1f497bb62d9c1c0d329b7903a866228027263b2
  size: 98188
- name: contourpy
  version: 1.3.1
  sha256:
  - efa874e87e4a647fd2e4f514d5e91c7d493697127beb95e77d2f7561f6905bd9
  size: 323622
- name: cycler
  version: 0.12.1
  sha256:
  - 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  size: 8321
- name: decorator
  version: 5.2.1
  sha256:
  - d316bb415a2d9e2d2b3abcc4084c6502fc09240e292cd76a76afc106a1c8e04a
  size: 9190
- name: flask
  version: 3.1.0
  sha256:
  - d667207822eb83f1c4b50949b1623c8fc8d51f2341d65f72e1a1815397551136
  size: 102979
- name: flask-babel
  version: 4.0.0
  sha256:
  - 638194cf91f8b301380f36d70e2034c77ee25b98cb5d80a1626820df9a6d4625
  size: 9602
- name: fonttools
  version: 4.56.0
  sha256:
  - 1088182f68c303b50ca4dc0c82d42083d176cba37af1937e1a976a31149d4d14
  - 661a8995d11e6e4914a44ca7d52d1286e2d9b154f685a4d1f69add8418961563
  size: 4855109
- name: future
  version: 1.0.0
  sha256:
  - 929292d34f5872e70396626ef385ec22355a1fae8ad29e1a734c3e43f9fbc216
  size: 491326
- name: h11
  version: 0.14.0
  sha256:
  - e3fe4ac4b851c468cc8363d500db52c2ead036020723024a109d37346efaa761
  size: 58259
- name: httpcore
  version: 1.0.7
  sha256:
  - a3fff8f43dc260d5bd363d9f9cf1830fa3a458b332856f34282de498ed420edd
  size: 78551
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
  version: 1.4.8
  sha256:
  - cc978a80a0db3a66d25767b03688f1147a69e6237175c0f4ffffaaedf744055a
  size: 1475533
- name: markupsafe
  version: 3.0.2
  sha256:
  - e17c96c14e19278594aa4841ec148115f9c7615a47382ecb6b82bd8fea3ab0c8
  size: 23118
- name: matplotlib
  version: 3.10.1
  sha256:
  - c96f2c2f825d1257e437a1482c5a2cf4fee15db4261bd6fc0750f81ba2b4ba3d
  size: 8597111
- name: networkx
  version: 3.4.2
  sha256:
  - df5d4365b724cf81b8c6a7312509d0c22386097011ad1abe274afd5e9d3bbc5f
  size: 1723263
- name: numpy
  version: 2.2.4
  sha256:
  - 4f92084defa704deadd4e0a5ab1dc52d8ac9e8a8ef617f3fbb853e79b0ea3592
  size: 16134051
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: packaging
  version: '24.2'
  sha256:
  - 09abb1bccd265c01f4a3aa3f7a7db064b36514d2cba19a2f694fe6150451a759
  size: 65451
- name: paddlepaddle
  version: 3.0.0
  sha256:
  - 81a7c5b10150b07521d1cd1491dca1fb76ff621b14db10e899d959f3a77935ea
  size: 192856178
- name: pandas
  version: 2.2.3
  sha256:
  - fffb8ae78d8af97f849404f21411c95062db1496aeb3e56f146f0355c9989319
  size: 12739445
- name: pillow
  version: 11.1.0
  sha256:
  - 7fdadc077553621911f27ce206ffcbec7d3f8d7b50e0da39f10997e8e2bb7f6a
  - 9aa9aeddeed452b2f616ff5507459e7bab436916ccb10961c4a382cd3e03f47f
  size: 4496081
- name: protobuf
  version: 6.30.2
  sha256:
  - 4f6c687ae8efae6cf6093389a596548214467778146b7245e886f35e1485315d
  - ae86b030e69a98e08c77beab574cbcb9fff6d031d57209f574a5aea1445f4b51
  size: 316212
- name: psutil
  version: 7.0.0
  sha256:
  - 4b1388a4f6875d7e2aff5c4ca1cc16c545ed41dd8bb596cefea80111db353a34
  size: 277986
- name: pycryptodome
  version: 3.22.0
  sha256:
  - a0092fd476701eeeb04df5cc509d8b739fa381583cda6a46ff0a60639b7cd70d
  size: 2263744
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
  version: 2.32.3
  sha256:
  - 70761cfe03c773ceb22aa2f671b4757976145175cdfca038c02654d061d6dcc6
  size: 64928
- name: setuptools
  version: 78.1.0
  sha256:
  - 3e386e96793c8702ae83d17b853fb93d3e09ef82ec62722e61da5cd22376dcd8
  size: 1256108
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
  version: 4.13.0
  sha256:
  - c8dd92cc0d6425a97c18fbb9d1954e5ff92c1ca881a309c45f06ebc0b79058e5
  size: 45683
- name: tzdata
  version: '2025.2'
  sha256:
  - 1a403fada01ff9221ca8044d701868fa132215d84beb92242d9acd2147f667a8
  size: 347839
- name: urllib3
  version: 2.3.0
  sha256:
  - 1cee9ad369867bfdbbb48b7dd50374c0967a0bb7710050facf0dd6911440e3df
  size: 128369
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
