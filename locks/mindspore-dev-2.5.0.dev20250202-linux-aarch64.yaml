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
  - dace81d28c787956bfbfbbfd72fdcef014f37d9b48830829e488fdb32b49d954
  size: 1434804
- name: matplotlib
  version: 3.10.0
  sha256:
  - 845d96568ec873be63f25fa80e9e7fae4be854a66a7e2f0c8ccc99e94a8bd4ef
  size: 8458269
- name: mindspore-dev
  version: 2.5.0.dev20250202
  sha256:
  - dc7fc74dc119f747f1a4837829e7dc03e8db228a625deee097d8ba06942136ef
  size: 347412168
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
  version: 5.29.3
  sha256:
  - 0a18ed4a24198528f2333802eb075e59dea9d679ab7a6c5efb017a59004d849f
  - daaf63f70f25e8689c072cfad4334ca0ac1d1e05a92fc15c54eb9cf23c3efd84
  size: 319573
- name: psutil
  version: 6.1.1
  sha256:
  - 33431e84fee02bc84ea36d9e2c4a6d395d479c9dd9bba2376c1f6ee8f3a4e0b3
  size: 289017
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
  - 86016d40bcaa3bcc9a56cd74d97e654b5f4f4abe42b038c71e4f00a089c4526c
  size: 450088
- name: scikit-learn
  version: 1.6.1
  sha256:
  - dc4765af3386811c3ca21638f63b9cf5ecf66261cc4815c1db3f1e7dc7b79db2
  size: 12592155
- name: scipy
  version: 1.15.1
  sha256:
  - 667f950bf8b7c3a23b4199db24cb9bf7512e27e86d0e3813f015b74ec2c6e3df
  size: 38332074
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
