# Written by `repro env lock`. Do not edit.
format: 1
request: bc46e8ad2520
wheels:
- name: asttokens
  version: 3.0.2
  sha256:
  - 9da13157f5b28becde0bd374fc677dcd3c290614264eff096f167c469cd9f933
  size: 28702
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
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
- name: dill
  version: 0.4.1
  sha256:
  - 1e1ce33e978ae97fcfcff5638477032b801c46c7c65cf717f95fbc2248f79a9d
  size: 120019
- name: fonttools
  version: 4.63.0
  sha256:
  - 2c14b4fd138c4bafcca294765c547914e1aa431ae1ca94ab99d8db08c958bd3b
  - 445af2eab030a16b9171ea8bdda7ebf7d96bda2df88ee182a464252f6e05e20d
  size: 5111952
- name: iniconfig
  version: 2.3.0
  sha256:
  - f631c04d2c48c52b84d0d0549c99ff3859c98df65b3101406327ecc7d53fbf12
  size: 7484
- name: joblib
  version: 1.5.3
  sha256:
  - 5fc3c5039fc5ca8c0276333a188bbd59d6b7ab37fe6632daa76bc7f9ec18e713
  size: 309071
- name: kiwisolver
  version: 1.5.0
  sha256:
  - ff710414307fefa903e0d9bdf300972f892c23477829f49504e59834f4195398
  size: 1248888
- name: matplotlib
  version: 3.11.1
  sha256:
  - 96f4bdeea33a8d15a071dbfe6d119451b1d719c733ac666d65357082901a9099
  size: 10832170
- name: mindspore
  version: 2.10.0
  sha256:
  - f90db87b09b9c329aae5f3e0193143a7962a0042244238bd87ec186e323ae35d
  size: 372273907
- name: mindspore-xai
  version: 1.8.1
  sha256:
  - 551de7c7cc9e7a5b3f99d0d3fdd33dc76ba6a8c7d48535521538dbea2d355b48
  size: 611300
- name: narwhals
  version: 2.24.0
  sha256:
  - 42fdedf44e5b2ca7505630d45b4ac3058f38d8485cba9fe1652ca23152df7489
  size: 461030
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
  version: '26.3'
  sha256:
  - d7193f7c8e4e93f444fde0262bf90af30e16fa0ad0ad44cb553c87339b23cd1c
  size: 129956
- name: pandas
  version: 3.0.5
  sha256:
  - b173f5951ff6b8b0ec7675e20dff3c97b7e7a57dfcce387c2d7c5afe87cb7899
  size: 10814438
- name: pillow
  version: 12.3.0
  sha256:
  - bcb46e2f9feff8d06323983bd83ed00c201fdcab3d74973e7072a889b3979fcd
  size: 6263814
- name: pluggy
  version: 1.6.0
  sha256:
  - e920276dd6813095e9377c0bc5566d94c932c33b27a3e3945d8389c374dd4746
  size: 20538
- name: protobuf
  version: 7.35.1
  sha256:
  - 11d6b0ec246892d85215b0a13ca6e0233cf5284b68f0ac02646427f4ff88a799
  - 4bc97768d8fe4ad6743c8a19403e314511ed9f6d13205b687e52421c023ac1b9
  size: 328847
- name: psutil
  version: 7.2.2
  sha256:
  - b0726cecd84f9474419d67252add4ac0cd9811b04d61123054b9fb6f57df6e9e
  size: 156997
- name: pygments
  version: 2.20.0
  sha256:
  - 81a9e26dd42fd28a23a2d169d86d7ac03b46e2f8b59ed4698fb4785f946d0176
  size: 1231151
- name: pyparsing
  version: 3.3.2
  sha256:
  - 850ba148bd908d7e2411587e247a1e4f0327839c40e2e5e6d05a007ecc69911d
  size: 122781
- name: pytest
  version: 9.1.1
  sha256:
  - 37a86b45efb9a47a61a36449063e8e18d0cab3161329fc099eb21783169c4f0c
  size: 386536
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: safetensors
  version: 0.8.0
  sha256:
  - 7a46e5ff292c356d6991e60942ba7f79817682d3a2cef0702136448cb9c4d235
  size: 502844
- name: scikit-learn
  version: 1.9.0
  sha256:
  - fd3a8ef0c758555a3b23c03adaa858af32f7736785ded50ad5991f59c4ed03fa
  size: 8992419
- name: scipy
  version: 1.17.1
  sha256:
  - 744b2bf3640d907b79f3fd7874efe432d1cf171ee721243e350f55234b4cec4c
  size: 33062057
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
- name: wheel
  version: 0.47.0
  sha256:
  - 212281cab4dff978f6cedd499cd893e1f620791ca6ff7107cf270781e587eced
  size: 32218
