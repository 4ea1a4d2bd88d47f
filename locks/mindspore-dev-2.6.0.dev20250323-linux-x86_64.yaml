# Written by `repro env lock`. Do not edit.
format: 1
request: 5218208ce7b8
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
  version: 2.1.0
  sha256:
  - 9deba5723312380e77435581c6bf4935c94cbfab9b1ed33ef8d238ea168eb760
  size: 6050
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
  version: 3.10.1
  sha256:
  - 0f69dc9713e4ad2fb21a1c30e37bd445d496524257dfda40ff4a8efb3604ab5c
  size: 8602258
- name: mindspore-dev
  version: 2.6.0.dev20250323
  sha256:
  - 620a4c83804842230f6c37074d672a62abcd1083ef53ef283cbf53e57a727b8c
  - da4050e3a2cdf08de4b5b04c64a7b453f6391dfdc0995bd420ce7fc54aacb2b2
  size: 958259239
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
- name: pyparsing
  version: 3.2.3
  sha256:
  - a749938e02d6fd0b59b356ca504a24982314bb090c383e3cf201c95ef7e2bfcf
  size: 111120
- name: pytest
  version: 8.3.5
  sha256:
  - c69214aa47deac29fad6c2a4f590b9c4a9fdb16a403176fe154b79c0b4d4d820
  size: 343634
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
- name: safetensors
  version: 0.5.3
  sha256:
  - cead1fa41fc54b1e61089fa57452e8834f798cb1dc7a09ba3524f1eb08e0317a
  size: 471642
- name: scikit-learn
  version: 1.6.1
  sha256:
  - 25fc636bdaf1cc2f4a124a116312d837148b5e10872147bdaf4887926b8c03d8
  size: 13497069
- name: scipy
  version: 1.15.2
  sha256:
  - 28a0d2c2075946346e4408b211240764759e0fabaeb08d871639b5f3b1aca8a0
  size: 37634077
- name: six
  version: 1.17.0
  sha256:
  - 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  size: 11050
- name: threadpoolctl
  version: 3.6.0
  sha256:
  - 43a0b8fd5a2928500110039e43a5eed8480b918967083ea48dc3ab9f13c4a7fb
  size: 18638
- name: tzdata
  version: '2025.2'
  sha256:
  - 1a403fada01ff9221ca8044d701868fa132215d84beb92242d9acd2147f667a8
  size: 347839
- name: wheel
  version: 0.45.1
  sha256:
  - 708e7481cc80179af0e556bbf0cc00b8444c7321e2700b8d8580231d13017248
  size: 72494
