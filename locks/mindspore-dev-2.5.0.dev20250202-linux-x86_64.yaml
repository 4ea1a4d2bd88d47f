# Written by `repro env lock`. Do not edit.
format: 1
request: 75bfbb9f2d49
wheels:
- name: asttokens
  version: 3.0.0
  sha256:
  - e3078351a059199dd5138cb1c706e6430c05eff2ff136af5eb4790f9d28932e2
  size: 26918
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
- name: contourpy
  version: 1.3.1
  sha256:
  - 3a04ecd68acbd77fa2d39723ceca4c3197cb2969633836ced1bea14e219d077c
  size: 326184
- name: cycler
  version: 0.12.1
  sha256:
  - 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  size: 8321
- name: dill
  version: 0.3.9
  sha256:
  - 468dff3b89520b474c0397703366b7b95eebe6303f108adf9b19da1f702be87a
  size: 119418
- name: fonttools
  version: 4.56.0
  sha256:
  - 003548eadd674175510773f73fb2060bb46adb77c94854af3e0cc5bc70260049
  - 1088182f68c303b50ca4dc0c82d42083d176cba37af1937e1a976a31149d4d14
  size: 4898508
- name: iniconfig
  version: 2.0.0
  sha256:
  - b6a85871a79d2e3b22d2d1b94ac2824226a63c6b741c88f7ae975f18b6778374
  size: 5892
- name: joblib
  version: 1.4.2
  sha256:
  - 06d478d5674cbc267e7496a410ee875abd68e4340feff4490bcb7afb88060ae6
  size: 301817
- name: kiwisolver
  version: 1.4.8
  sha256:
  - 3a96c0e790ee875d65e340ab383700e2b4891677b7fcd30a699146f9384a2bb0
  size: 1435109
- name: matplotlib
  version: 3.10.0
  sha256:
  - 5439f4c5a3e2e8eab18e2f8c3ef929772fd5641876db71f08127eed95ab64683
  size: 8599369
- name: mindspore-dev
  version: 2.5.0.dev20250202
  sha256:
  - 24bd109cc6dae6b51501d0a3c91b8487503a3597bf743eff012dc83a0939f545
  - dc7fc74dc119f747f1a4837829e7dc03e8db228a625deee097d8ba06942136ef
  size: 961973535
- name: mindspore-xai
  version: 1.8.1
  sha256:
  - 551de7c7cc9e7a5b3f99d0d3fdd33dc76ba6a8c7d48535521538dbea2d355b48
  size: 611300
- name: numpy
  version: 1.26.4
  sha256:
  - 666dbfb6ec68962c033a450943ded891bed2d54e6755e35e5835d63f4f6931d5
  size: 18252005
- name: opencv-python-headless
  version: 4.11.0.86
  sha256:
  - 0e0a27c19dd1f40ddff94976cfe43066fbbe9dfbb2ec1907d66c19caef42a57b
  size: 49969856
- name: packaging
  version: '24.2'
  sha256:
  - 09abb1bccd265c01f4a3aa3f7a7db064b36514d2cba19a2f694fe6150451a759
  size: 65451
- name: pandas
  version: 2.2.3
  sha256:
  - c124333816c3a9b03fbeef3a9f230ba9a737e9e5bb4060aa2107a86cc0a497fc
  size: 13058505
- name: pillow
  version: 11.1.0
  sha256:
  - 837060a8599b8f5d402e97197d4924f05a2e0d68756998345c829c33186217b1
  - f189805c8be5ca5add39e6f899e6ce2ed824e65fb45f3c28cb2841911da19070
  size: 4484021
- name: pluggy
  version: 1.5.0
  sha256:
  - 44e1ad92c8ca002de6377e165f3e0f1be63266ab4d554740532335b9d75ea669
  size: 20556
- name: protobuf
  version: 5.29.3
  sha256:
  - 0a18ed4a24198528f2333802eb075e59dea9d679ab7a6c5efb017a59004d849f
  - c027e08a08be10b67c06bf2370b99c811c466398c357e615ca88c91c07f0910f
  size: 319672
- name: psutil
  version: 6.1.1
  sha256:
  - 97f7cb9921fbec4904f522d972f0c0e1f4fabbdd4e0287813b21215074a0f160
  size: 287477
- name: pyparsing
  version: 3.2.1
  sha256:
  - 506ff4f4386c4cec0590ec19e6302d3aedb992fdc02c761e90416f158dacf8e1
  size: 107716
- name: pytest
  version: 8.3.4
  sha256:
  - 50e16d954148559c9a74109af1eaf0c945ba2d8f30f0a3d3335edde19788b6f6
  size: 343083
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: pytz
  version: '2025.1'
  sha256:
  - 89dd22dca55b46eac6eda23b2d72721bf1bdfef212645d81513ef5d03038de57
  size: 507930
- name: safetensors
  version: 0.5.2
  sha256:
  - 3ab696dfdc060caffb61dbe4066b86419107a24c804a4e373ba59be699ebd8d5
  size: 461978
- name: scikit-learn
  version: 1.6.1
  sha256:
  - 25fc636bdaf1cc2f4a124a116312d837148b5e10872147bdaf4887926b8c03d8
  size: 13497069
- name: scipy
  version: 1.15.1
  sha256:
  - 395be70220d1189756068b3173853029a013d8c8dd5fd3d1361d505b2aa58fa7
  size: 40588469
- name: six
  version: 1.17.0
  sha256:
  - 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  size: 11050
- name: threadpoolctl
  version: 3.5.0
  sha256:
  - 56c1e26c150397e58c4926da8eeee87533b1e32bef131bd4bf6a2f45f3185467
  size: 18414
- name: tzdata
  version: '2025.1'
  sha256:
  - 7e127113816800496f027041c570f50bcd464a020098a3b6b199517772303639
  size: 346762
- name: wheel
  version: 0.45.1
  sha256:
  - 708e7481cc80179af0e556bbf0cc00b8444c7321e2700b8d8580231d13017248
  size: 72494
