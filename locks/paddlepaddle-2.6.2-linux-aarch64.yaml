# Written by `repro env lock`. Do not edit.
format: 1
request: 0f81a89275be
wheels:
- name: anyio
  version: 4.5.0
  sha256:
  - fdeb095b7cc5a5563175eedd926ec4ae55413bb4be5770c424af0ba46ccb4a78
  size: 89250
- name: astor
  version: 0.8.1
  sha256:
  - 070a54e890cefb5b3739d19f30f5a5ec840ffc9c50ffa7d23cc9fc1a38ebbfc5
  size: 27488
- name: babel
  version: 2.16.0
  sha256:
  - 368b5b98b37c06b7daf6696391c3240c938b37767d4584413e8438c5c435fa8b
  size: 9587599
- name: bce-python-sdk
  version: 0.9.22
  sha256:
  - b24dc7dea141415315e780907dd51df70ce2f3e292fd65984d8c344762024f34
  size: 336617
- name: blinker
  version: 1.8.2
  sha256:
  - 1779309f71bf239144b9399d06ae925637cf6634cf6bd131104184531bf67c01
  size: 9456
- name: certifi
  version: 2024.8.30
  sha256:
  - 922820b53db7a7257ffbda3f597266d435245903d80737e34f8a45ff3e3230d8
  size: 167321
- name: charset-normalizer
  version: 3.3.2
  sha256:
  - 3e4d1f6587322d2788836a99c69062fbb091331ec940e02d12d179c1d53e25fc
  - f27273b60488abe721a075bcca6d7f3964f9f6f067c8c4c605743023d7d3944f
  size: 136582
- name: click
  version: 8.1.7
  sha256:
  - ae74fb96c20a0277a1d615f1e4d73c8414f5a98db8b799a7931d1582f3390c28
  size: 97941
- name: contourpy
  version: 1.3.0
  sha256:
  - dbc4c3217eee163fa3984fd1567632b48d6dfd29216da3ded3d7b844a8014a66
  size: 310443
- name: cycler
  version: 0.12.1
  sha256:
  - 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  size: 8321
- name: decorator
  version: 5.1.1
  sha256:
  - b8c3f85900b9dc423225913c5aace94729fe1fa9763b38939a95226f02d37186
  size: 9073
- name: flask
  version: 3.0.3
  sha256:
  - 34e815dfaa43340d1d15a5c3a02b8476004037eb4840b34910c6e21679d288f3
  size: 101735
- name: flask-babel
  version: 4.0.0
  sha256:
  - 638194cf91f8b301380f36d70e2034c77ee25b98cb5d80a1626820df9a6d4625
  size: 9602
- name: fonttools
  version: 4.53.1
  sha256:
  - c6e7170d675d12eac12ad1a981d90f118c06cf680b42a2d74c6c931e54b50719
  - f1f8758a2ad110bd6432203a344269f445a2907dc24ef6bccfd0ac4e14e0d71d
  size: 4873046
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
  version: 1.0.5
  sha256:
  - 421f18bac248b25d310f3cacd198d55b8e6125c107797b609ff9b7a6ba7991b5
  size: 77926
- name: httpx
  version: 0.27.2
  sha256:
  - 7bb2708e112d8fdd7829cd4243970f0c223274051cb35ee80c03301ee29a3df0
  size: 76395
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
  version: 3.1.4
  sha256:
  - bc5dd2abb727a5319567b7a813e6a2e7318c39f4f487cfe6c89c6f9c7d25197d
  size: 133271
- name: kiwisolver
  version: 1.4.7
  sha256:
  - 3ab58c12a2cd0fc769089e6d38466c46d7f76aced0a1f54c77652446733d2d02
  size: 1426589
- name: markupsafe
  version: 2.1.5
  sha256:
  - 6ec585f69cec0aa07d945b20805be741395e28ac1627333b1c5b0105962ffced
  size: 29014
- name: matplotlib
  version: 3.9.2
  sha256:
  - d719465db13267bcef19ea8954a971db03b9f48b4647e3860e4bc8e6ed86610f
  size: 8202378
- name: numpy
  version: 2.1.1
  sha256:
  - e8d5f8a8e3bc87334f025194c6193e408903d21ebaeb10952264943a985066ca
  size: 13984256
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: packaging
  version: '24.1'
  sha256:
  - 5b8f2217dbdbd2f7f384c41c628544e6d52f2d0f53c6d0c3ea61aa5d1d7ff124
  size: 53985
- name: paddlepaddle
  version: 2.6.2
  sha256:
  - cab8146d32019c5c06a991d268ea9229907390bf1a727f9d3f984bbd6f4de615
  size: 74290105
- name: pandas
  version: 2.2.3
  sha256:
  - cd8d0c3be0515c12fed0bdbae072551c8b54b7192c7b1fda0ba56059a0179698
  size: 15579836
- name: pillow
  version: 10.4.0
  sha256:
  - 5dc6761a6efc781e6a1544206f22c80c3af4c8cf461206d46a1e6006e4429ff3
  - bbc527b519bd3aa9d7f429d152fea69f9ad37c95f0b02aebddff592688998abe
  size: 4365126
- name: protobuf
  version: 5.28.2
  sha256:
  - 35cfcb15f213449af7ff6198d6eb5f739c37d7e4f1c09b5d0641babf2cc0c68f
  - 52235802093bd8a2811abbe8bf0ab9c5f54cca0a751fdd3f6ac2a21438bffece
  size: 316518
- name: psutil
  version: 6.0.0
  sha256:
  - e2e8d0054fc88153ca0544f5c4d554d42e33df2e009c4ff42284ac9ebdef4132
  size: 292046
- name: pycryptodome
  version: 3.20.0
  sha256:
  - f35d6cee81fa145333137009d9c8ba90951d7d77b67c79cbe5f03c7eb74d8fe2
  size: 2061748
- name: pyparsing
  version: 3.1.4
  sha256:
  - a6a7ee4235a3f944aa1fa2249307708f893fe5717dc603503c6c7969c070fb7c
  size: 104100
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: pytz
  version: '2024.2'
  sha256:
  - 31c7c1817eb7fae7ca4b8c7ee50c72f93aa2dd863de768e1ef4245d426aa0725
  size: 508002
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
  version: 75.1.0
  sha256:
  - 35ab7fd3bcd95e6b7fd704e4a1539513edad446c097797f2985e0e4b960772f2
  size: 1248506
- name: six
  version: 1.16.0
  sha256:
  - 8abb2f1d86890a2dfb989f9a77cfcfd3e47c2a354b01111771326f8aa26e0254
  size: 11053
- name: sniffio
  version: 1.3.1
  sha256:
  - 2f6da418d1f1e0fddd844478f41680e794e6051915791a034ff65e5f100525a2
  size: 10235
- name: tzdata
  version: '2024.1'
  sha256:
  - 9068bc196136463f5245e51efda838afa15aaeca9903f49050dfa2679db4d252
  size: 345370
- name: urllib3
  version: 2.2.3
  sha256:
  - ca899ca043dcb1bafa3e262d73aa25c465bfb49e0bd9dd5d59f1d0acba2f8fac
  size: 126338
- name: visualdl
  version: 2.5.3
  sha256:
  - f6a792c53458a12be97bf61746e8827da7ae9ec4834aac80f2b6ebc44f78b40b
  size: 6327417
- name: werkzeug
  version: 3.0.4
  sha256:
  - 02c9eb92b7d6c06f31a782811505d2157837cea66aaede3e217c7c27c039476c
  size: 227554
