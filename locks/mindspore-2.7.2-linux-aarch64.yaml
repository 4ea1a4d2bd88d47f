# Written by `repro env lock`. Do not edit.
format: 1
request: 119550c96a81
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
  version: 4.61.1
  sha256:
  - 17d2bf5d541add43822bcf0c43d7d847b160c9bb01d15d5007d84e2217aaa371
  - 77efb033d8d7ff233385f30c62c7c79271c8885d5c9657d967ede124671bbdfb
  size: 5058809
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
  version: 1.4.9
  sha256:
  - 8a1f570ce4d62d718dce3f179ee78dac3b545ac16c0c04bb363b7607a949c0d1
  size: 1246548
- name: matplotlib
  version: 3.10.8
  sha256:
  - d56a1efd5bfd61486c8bc968fa18734464556f0fb8e51690f4ac25d85cbbbbc2
  size: 9540997
- name: mindspore
  version: 2.7.2
  sha256:
  - 44f300e14f5edfbb7a73380d61771390c0e12682c2f4bf98e930255f319df96d
  size: 362606339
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
  version: '26.0'
  sha256:
  - b36f1fef9334a5588b4166f8bcd26a14e521f2b55e6b9de3aaa80d3ff7a37529
  size: 74366
- name: pandas
  version: 3.0.0
  sha256:
  - 0192fee1f1a8e743b464a6607858ee4b071deb0b118eb143d71c2a1d170996d5
  size: 10741925
- name: pillow
  version: 12.1.0
  sha256:
  - 0b022eaaf709541b391ee069f0022ee5b36c709df71986e3f7be312e46f42c84
  - 40a8e3b9e8773876d6e30daed22f016509e3987bab61b3b7fe309d7019a87451
  size: 6345398
- name: pluggy
  version: 1.6.0
  sha256:
  - e920276dd6813095e9377c0bc5566d94c932c33b27a3e3945d8389c374dd4746
  size: 20538
- name: protobuf
  version: 6.33.5
  sha256:
  - 69915a973dd0f60f31a08b8318b73eab2bd6a392c79184b3612226b0a3f8ec02
  - 9b71e0281f36f179d00cbcb119cb19dec4d14a81393e5ea220f64b286173e190
  size: 324638
- name: psutil
  version: 7.2.2
  sha256:
  - b0726cecd84f9474419d67252add4ac0cd9811b04d61123054b9fb6f57df6e9e
  size: 156997
- name: pygments
  version: 2.19.2
  sha256:
  - 86540386c03d588bb81d44bc3928634ff26449851e99741617ecb9037ee5ec0b
  size: 1225217
- name: pyparsing
  version: 3.3.2
  sha256:
  - 850ba148bd908d7e2411587e247a1e4f0327839c40e2e5e6d05a007ecc69911d
  size: 122781
- name: pytest
  version: 9.0.2
  sha256:
  - 711ffd45bf766d5264d487b917733b453d917afd2b0ad65223959f59089f875b
  size: 374801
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
  version: 1.17.0
  sha256:
  - fc02c37a5639ee67d8fb646ffded6d793c06c5622d36b35cfa8fe5ececb8f042
  size: 32862414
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
  version: 0.46.3
  sha256:
  - 4b399d56c9d9338230118d705d9737a2a468ccca63d5e813e2a4fc7815d8bc4d
  size: 30557
