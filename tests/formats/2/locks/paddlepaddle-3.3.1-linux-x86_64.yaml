# Written by `repro env lock`. Do not edit.
format: 1
request: b702b23f4ec3
wheels:
- name: anyio
  version: 4.13.0
  sha256:
  - 08b310f9e24a9594186fd75b4f73f4a4152069e3853f1ed8bfbf58369f4ad708
  size: 114353
- name: babel
  version: 2.18.0
  sha256:
  - e2b422b277c2b9a9630c1d7903c2a00d0830c409c59ac8cae9081c92f1aeba35
  size: 10196845
- name: bce-python-sdk
  version: 0.9.68
  sha256:
  - fcb484db4a54aa2c4675834c10bc6c37d42929fd138faaf6c01f933d8fa927ed
  size: 411932
- name: blinker
  version: 1.9.0
  sha256:
  - ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc
  size: 8458
- name: certifi
  version: 2026.2.25
  sha256:
  - 027692e4402ad994f1c42e52a4997a9763c646b73e4096e4d5d6db8af1d6f0fa
  size: 153684
- name: charset-normalizer
  version: 3.4.6
  sha256:
  - 947cf925bc916d90adba35a64c82aace04fa39b46b52d4630ece166655905a69
  - 9cc4fc6c196d6a8b76629a70ddfcd4635a6898756e2d9cac5565cf0654605d73
  size: 204697
- name: click
  version: 8.3.1
  sha256:
  - 981153a64e25f12d547d3426c367a4857371575ee7ad18df2a6183ab0545b2a6
  size: 108274
- name: contourpy
  version: 1.3.3
  sha256:
  - 51e79c1f7470158e838808d4a996fa9bac72c498e93d8ebe5119bc1e6becb0db
  size: 355238
- name: crc32c
  version: '2.8'
  sha256:
  - 711743da6ccc70b3c6718c328947b0b6f34a1fe6a6c27cc6c1d69cc226bf70e9
  size: 80200
- name: cycler
  version: 0.12.1
  sha256:
  - 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  size: 8321
- name: flask
  version: 3.1.3
  sha256:
  - f4bcbefc124291925f1a26446da31a5178f9483862233b23c0c96a20701f670c
  size: 103424
- name: flask-babel
  version: 4.0.0
  sha256:
  - 638194cf91f8b301380f36d70e2034c77ee25b98cb5d80a1626820df9a6d4625
  size: 9602
- name: fonttools
  version: 4.62.1
  sha256:
  - 1c5c25671ce8805e0d080e2ffdeca7f1e86778c5cbfbeae86d7f866d8830517b
  - 7487782e2113861f4ddcc07c3436450659e3caa5e470b27dc2177cade2d8e7fd
  size: 5071078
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
  version: 1.5.0
  sha256:
  - 2517e24d7315eb51c10664cdb865195df38ab74456c677df67bb47f12d088a27
  size: 1438209
- name: markupsafe
  version: 3.0.3
  sha256:
  - 0bf2a864d67e76e5c9a34dc26ec616a66b9888e25e7b9460e1c76d3293bd9dbf
  size: 22940
- name: matplotlib
  version: 3.10.8
  sha256:
  - efb30e3baaea72ce5928e32bab719ab4770099079d66726a62b11b1ef7273be4
  size: 8712614
- name: networkx
  version: 3.6.1
  sha256:
  - d47fbf302e7d9cbbb9e2555a0d267983d2aa476bac30e90dfbe5669bd57f3762
  size: 2068504
- name: numpy
  version: 2.4.4
  sha256:
  - df3775294accfdd75f32c74ae39fcba920c9a378a2fc18a12b6820aa8c1fb502
  size: 16925137
- name: opt-einsum
  version: 3.3.0
  sha256:
  - 2455e59e3947d3c275477df7f5205b30635e266fe6dc300e3d9f9646bfcea147
  size: 65486
- name: packaging
  version: '26.0'
  sha256:
  - b36f1fef9334a5588b4166f8bcd26a14e521f2b55e6b9de3aaa80d3ff7a37529
  size: 74366
- name: paddlepaddle
  version: 3.3.1
  sha256:
  - bb22396233d807f6957d9c4a6a1edc76693fb589c4ee3d17caf7e39113ca4047
  size: 194813574
- name: pandas
  version: 3.0.2
  sha256:
  - 61c2fd96d72b983a9891b2598f286befd4ad262161a609c92dc1652544b46b76
  size: 11258787
- name: pillow
  version: 12.1.1
  sha256:
  - 597bd9c8419bc7c6af5604e55847789b69123bbe25d65cc6ad3012b4f3c98d8b
  - fc354a04072b765eccf2204f588a7a532c9511e8b9c7f900e1b64e3e33487090
  size: 8038007
- name: protobuf
  version: 7.34.1
  sha256:
  - 8ff40ce8cd688f7265326b38d5a1bed9bfdf5e6723d49961432f83e21d5713e4
  - bb3812cd53aefea2b028ef42bd780f5b96407247f20c6ef7c679807e9d188f11
  size: 324267
- name: psutil
  version: 7.2.2
  sha256:
  - 076a2d2f923fd4821644f5ba89f059523da90dc9014e85f8e45a5774ca5bc6f9
  size: 155560
- name: pycryptodome
  version: 3.23.0
  sha256:
  - c8987bd3307a39bc03df5c8e0e3d8be0c4c3518b7f044b0f4c15d1aa78f52575
  size: 2268954
- name: pyparsing
  version: 3.3.2
  sha256:
  - 850ba148bd908d7e2411587e247a1e4f0327839c40e2e5e6d05a007ecc69911d
  size: 122781
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: pytz
  version: 2026.1.post1
  sha256:
  - f2fd16142fda348286a75e1a524be810bb05d444e5a081f37f7affc635035f7a
  size: 510489
- name: rarfile
  version: '4.2'
  sha256:
  - 8757e1e3757e32962e229cab2432efc1f15f210823cc96ccba0f6a39d17370c9
  size: 29052
- name: requests
  version: 2.33.1
  sha256:
  - 4e6d1ef462f3626a1f0a0a9c42dd93c63bad33f9f1c1937509b8c5c8718ab56a
  size: 64947
- name: safetensors
  version: 0.7.0
  sha256:
  - dac7252938f0696ddea46f5e855dd3138444e82236e3be475f54929f0c510d48
  size: 507152
- name: setuptools
  version: 82.0.1
  sha256:
  - a59e362652f08dcd477c78bb6e7bd9d80a7995bc73ce773050228a348ce2e5bb
  size: 1006223
- name: six
  version: 1.17.0
  sha256:
  - 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  size: 11050
- name: typing-extensions
  version: 4.15.0
  sha256:
  - f0fa19c6845758ab08074a0cfa8b7aecb71c999ca73d62883bc25cc018c4e548
  size: 44614
- name: urllib3
  version: 2.6.3
  sha256:
  - bf272323e553dfb2e87d9bfd225ca7b0f467b919d7bbd355436d3fd37cb0acd4
  size: 131584
- name: visualdl
  version: 2.5.3
  sha256:
  - f6a792c53458a12be97bf61746e8827da7ae9ec4834aac80f2b6ebc44f78b40b
  size: 6327417
- name: werkzeug
  version: 3.1.7
  sha256:
  - 4b314d81163a3e1a169b6a0be2a000a0e204e8873c5de6586f453c55688d422f
  size: 226295
