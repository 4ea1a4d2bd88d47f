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
  - 19d40d37c1c3a4961b4619dd9d77b12124a453cc3d02bb31a07d58ef684d3d86
  size: 313000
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
  - 1088182f68c303b50ca4dc0c82d42083d176cba37af1937e1a976a31149d4d14
  - e2e993e8db36306cc3f1734edc8ea67906c55f98683d6fd34c3fc5593fdbba4c
  size: 4869260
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
  - dace81d28c787956bfbfbbfd72fdcef014f37d9b48830829e488fdb32b49d954
  size: 1434804
- name: matplotlib
  version: 3.10.1
  sha256:
  - 56c5d9fcd9879aa8040f196a235e2dcbdf7dd03ab5b07c0696f80bc6cf04bedd
  size: 8461612
- name: mindspore-dev
  version: 2.6.0.dev20250323
  sha256:
  - 620a4c83804842230f6c37074d672a62abcd1083ef53ef283cbf53e57a727b8c
  size: 384480899
- name: mindspore-xai
  version: 1.8.1
  sha256:
  - 551de7c7cc9e7a5b3f99d0d3fdd33dc76ba6a8c7d48535521538dbea2d355b48
  size: 611300
- name: numpy
  version: 1.26.4
  sha256:
  - 7ab55401287bfec946ced39700c053796e7cc0e3acbef09993a9ad2adba6ca6e
  size: 14222994
- name: opencv-python-headless
  version: 4.11.0.86
  sha256:
  - 6efabcaa9df731f29e5ea9051776715b1bdd1845d7c9530065c7951d2a2899eb
  size: 29487060
- name: packaging
  version: '24.2'
  sha256:
  - 09abb1bccd265c01f4a3aa3f7a7db064b36514d2cba19a2f694fe6150451a759
  size: 65451
- name: pandas
  version: 2.2.3
  sha256:
  - cd8d0c3be0515c12fed0bdbae072551c8b54b7192c7b1fda0ba56059a0179698
  size: 15579836
- name: pillow
  version: 11.1.0
  sha256:
  - a3cd561ded2cf2bbae44d4605837221b987c216cff94f49dfeed63488bb228d2
  - dd0052e9db3474df30433f83a71b9b23bd9e4ef1de13d92df21a52c0303b8ab6
  size: 4361228
- name: pluggy
  version: 1.5.0
  sha256:
  - 44e1ad92c8ca002de6377e165f3e0f1be63266ab4d554740532335b9d75ea669
  size: 20556
- name: protobuf
  version: 6.30.2
  sha256:
  - 50f32cc9fd9cb09c783ebc275611b4f19dfdfb68d1ee55d2f0c7fa040df96815
  - ae86b030e69a98e08c77beab574cbcb9fff6d031d57209f574a5aea1445f4b51
  size: 317319
- name: psutil
  version: 7.0.0
  sha256:
  - a5f098451abc2828f7dc6b58d44b532b22f2088f4999a937557b603ce72b1993
  size: 279544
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
  - 11bce6164887cd491ca75c2326a113ba934be596e22b28b1742ce27b1d076467
  size: 459493
- name: scikit-learn
  version: 1.6.1
  sha256:
  - dc4765af3386811c3ca21638f63b9cf5ecf66261cc4815c1db3f1e7dc7b79db2
  size: 12592155
- name: scipy
  version: 1.15.2
  sha256:
  - 6a8e34cf4c188b6dd004654f88586d78f95639e48a25dfae9c5e34a6dc34547e
  size: 35491547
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
