# Written by `repro env lock`. Do not edit.
format: 1
request: 834280f05ccd
wheels:
- name: asttokens
  version: 2.2.1
  sha256:
  - 6b0ac9e93fb0335014d382b8fa9b3afa7df546984258005da0b9e7095b3deb1c
  size: 26898
- name: astunparse
  version: 1.6.3
  sha256:
  - c2652417f2c8b5bb325c885ae329bdf3f86424075c4fd1a128674bc6fba4b8e8
  size: 12732
- name: contourpy
  version: 1.1.0
  sha256:
  - 9f2931ed4741f98f74b410b16e5213f71dcccee67518970c42f64153ea9313b9
  size: 284642
- name: cycler
  version: 0.11.0
  sha256:
  - 3a27e95f763a428a739d2add979fa7494c912a32c17c4c38c4d5f082cad165a3
  size: 6389
- name: exceptiongroup
  version: 1.1.1
  sha256:
  - 232c37c63e4f682982c8b6459f33a8981039e5fb8756b2074364e5055c498c9e
  size: 14430
- name: fonttools
  version: 4.40.0
  sha256:
  - 200729d12461e2038700d31f0d49ad5a7b55855dec7525074979a06b46f88505
  - ec468c022d09f1817c691cf884feb1030ef6f1e93e3ea6831b0d8144c06480d1
  size: 4315966
- name: importlib-resources
  version: 5.12.0
  sha256:
  - 7b1deeebbf351c7578e09bf2f63fa2ce8b5ffec296e0d349139d43cca061a81a
  size: 36211
- name: iniconfig
  version: 2.0.0
  sha256:
  - b6a85871a79d2e3b22d2d1b94ac2824226a63c6b741c88f7ae975f18b6778374
  size: 5892
- name: joblib
  version: 1.2.0
  sha256:
  - 091138ed78f800342968c523bdde947e7a305b8594b910a0fea2ab83c3c6d385
  size: 297969
- name: kiwisolver
  version: 1.4.4
  sha256:
  - bc8d3bd6c72b2dd9decf16ce70e20abcb3274ba01b4e1c96031e0c4067d1e7cd
  size: 1390581
- name: matplotlib
  version: 3.7.1
  sha256:
  - 8bf26ade3ff0f27668989d98c8435ce9327d24cffb7f07d24ef609e33d582439
  size: 11344236
- name: mindspore
  version: 2.0.0
  sha256:
  - 1398560ce3c70b19ba8f5fd3fd9b13a67bc5fc7ded35faa3cdcd4946dc9f204e
  size: 237684579
- name: mindspore-xai
  version: 1.8.1
  sha256:
  - 551de7c7cc9e7a5b3f99d0d3fdd33dc76ba6a8c7d48535521538dbea2d355b48
  size: 611300
- name: numpy
  version: 1.25.0
  sha256:
  - 5aa48bebfb41f93043a796128854b84407d4df730d3fb6e5dc36402f5cd594c0
  size: 14171380
- name: opencv-python-headless
  version: 4.7.0.72
  sha256:
  - f448aea686069474e701223a2ed192df95f501a092b5e06e39171b4927564692
  size: 28055443
- name: packaging
  version: '23.1'
  sha256:
  - 994793af429502c4ea2ebf6bf664629d07c1a9fe974af92966e4b8d2df7edc61
  size: 48905
- name: pandas
  version: 2.0.2
  sha256:
  - 713f2f70abcdade1ddd68fc91577cb090b3544b07ceba78a12f799355a13ee44
  size: 11714525
- name: pillow
  version: 9.5.0
  sha256:
  - 60037a8db8750e474af7ffc9faa9b5859e6c6d0a50e55c45576bf28be7419705
  - c446d2245ba29820d405315083d55299a796695d747efceb5717a8b450324115
  size: 3164057
- name: pluggy
  version: 1.0.0
  sha256:
  - 74134bbf457f031a36d68416e1509f34bd5ccc019f0bcc952c7b909d06b37bd3
  size: 13667
- name: protobuf
  version: 4.23.3
  sha256:
  - 08fe19d267608d438aa37019236db02b306e33f6b9902c3163838b8e75970223
  - 447b9786ac8e50ae72cae7a2eec5c5df6a9dbf9aa6f908f1b8bda6032644ea62
  size: 303456
- name: psutil
  version: 5.9.5
  sha256:
  - 5410638e4df39c54d957fc51ce03048acd8e6d60abc0f5107af51e5fb566eb3c
  size: 493489
  source: true
- name: pyparsing
  version: 3.1.0
  sha256:
  - d554a96d1a7d3ddaf7183104485bc19fd80543ad6ac5bdb6426719d766fb06c1
  size: 102623
- name: pytest
  version: 7.3.2
  sha256:
  - cdcbd012c9312258922f8cd3f1b62a6580fdced17db6014896053d47cddf9295
  size: 320900
- name: python-dateutil
  version: 2.8.2
  sha256:
  - 961d03dc3453ebbc59dbdea9e4e11c5651520a876d0f4db161e8674aae935da9
  size: 247702
- name: pytz
  version: '2023.3'
  sha256:
  - a151b3abb88eda1d4e34a9814df37de2a80e301e68ba0fd856fb9b46bfbbbffb
  size: 502345
- name: scikit-learn
  version: 1.2.2
  sha256:
  - 7d5312d9674bed14f73773d2acf15a3272639b981e60b72c9b190a0cffed5bad
  size: 9211424
- name: scipy
  version: 1.10.1
  sha256:
  - 51af417a000d2dbe1ec6c372dfe688e041a7084da4fdd350aeb139bd3fb55353
  size: 30960654
- name: six
  version: 1.16.0
  sha256:
  - 8abb2f1d86890a2dfb989f9a77cfcfd3e47c2a354b01111771326f8aa26e0254
  size: 11053
- name: threadpoolctl
  version: 3.1.0
  sha256:
  - 8b99adda265feb6773280df41eece7b2e6561b772d21ffd52e372f999024907b
  size: 14928
- name: tomli
  version: 2.0.1
  sha256:
  - 939de3e7a6161af0c887ef91b7d41a53e7c5a1ca976325f429cb46ea9bc30ecc
  size: 12757
- name: tzdata
  version: '2023.3'
  sha256:
  - 7e65763eef3120314099b6939b5546db7adce1e7d6f2e179e3df563c70511eda
  size: 341835
- name: wheel
  version: 0.40.0
  sha256:
  - d236b20e7cb522daf2390fa84c55eea81c5c30190f90f29ae2ca1ad8355bf247
  size: 64545
- name: zipp
  version: 3.15.0
  sha256:
  - 48904fc76a60e542af151aded95726c1a5c34ed43ab4134b597665c86d7ad556
  size: 6758
