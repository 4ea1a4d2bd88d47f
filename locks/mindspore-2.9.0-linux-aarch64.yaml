# Written by `repro env lock`. Do not edit.
format: 1
request: cbe4a2dc523a
wheels:
- name: asttokens
  version: 3.0.1
  sha256:
  - 15a3ebc0f43c2d0a50eeafea25e19046c68398e487b9f1f5b517f7c0f40f976a
  size: 27047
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
  version: 3.10.9
  sha256:
  - 56fc0bd271b00025c6edfdc7c2dcd247372c8e1544971d62e1dc7c17367e8bf9
  size: 9595691
- name: mindspore
  version: 2.9.0
  sha256:
  - 563e1b78e96ac66df20003420ddb9a02d0251c3d13cfc0c1ac07a5064260683f
  size: 362189443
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
  version: '26.2'
  sha256:
  - 5fc45236b9446107ff2415ce77c807cee2862cb6fac22b8a73826d0693b0980e
  size: 100195
- name: pandas
  version: 3.0.3
  sha256:
  - 05f1f1752b8533ea03f7f39a9c15b1a058d067bb48f4748948e7a8691e0510f2
  size: 10770558
- name: pillow
  version: 12.2.0
  sha256:
  - 3997232e10d2920a68d25191392e3a4487d8183039e1c74c2297f00ed1c50705
  - f490f9368b6fc026f021db16d7ec2fbf7d89e2edb42e8ec09d2c60505f5729c7
  size: 6394401
- name: pluggy
  version: 1.6.0
  sha256:
  - e920276dd6813095e9377c0bc5566d94c932c33b27a3e3945d8389c374dd4746
  size: 20538
- name: protobuf
  version: 7.34.1
  sha256:
  - 5185e0e948d07abe94bb76ec9b8416b604cfe5da6f871d67aad30cbf24c3110b
  - bb3812cd53aefea2b028ef42bd780f5b96407247f20c6ef7c679807e9d188f11
  size: 325753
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
  version: 9.0.3
  sha256:
  - 2c5efc453d45394fdd706ade797c0a81091eccd1d6e4bccfcd476e2b8e0ab5d9
  size: 375249
- name: python-dateutil
  version: 2.9.0.post0
  sha256:
  - a8b2bc7bffae282281c8140a97d3aa9c14da0b136dfe83f850eea9a5f7470427
  size: 229892
- name: safetensors
  version: 0.7.0
  sha256:
  - e07d91d0c92a31200f25351f4acb2bc6aff7f48094e13ebb1d0fb995b54b6542
  size: 491748
- name: scikit-learn
  version: 1.8.0
  sha256:
  - 5e30adb87f0cc81c7690a84f7932dd66be5bac57cfe16b91cb9151683a4a2d3b
  size: 8799632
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
