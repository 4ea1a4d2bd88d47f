# Written by `repro env lock`. Do not edit.
format: 1
request: 71c6694368e8
wheels:
- name: nvidia-cublas-cu11
  version: 11.11.3.6
  sha256:
  - 39fb40e8f486dd8a2ddb8fdeefe1d5b28f5b99df01c87ab3676f057a74a5a6f3
  - 60252822adea5d0b10cd990a7dc7bedf7435f30ae40083c7a624a85a43225abc
  size: 417870460
- name: nvidia-cuda-nvrtc-cu11
  version: 11.8.89
  sha256:
  - 1f27d67b0f72902e9065ae568b4f6268dfe49ba3ed269c9a3da99bb86d1d2008
  - a8d02f3cba345be56b1ffc3e74d8f61f02bb758dd31b0f20e12277a5a244f756
  size: 23173745
- name: nvidia-cuda-runtime-cu11
  version: 11.8.89
  sha256:
  - 92d04069a987e1fbc9213f8376d265df0f7bb42617d44f5eda1f496acea7f2d1
  - f587bd726eb2f7612cf77ce38a2c1e65cf23251ff49437f6161ce0d647f64f7c
  size: 875592
- name: nvidia-cudnn-cu11
  version: 8.9.6.50
  sha256:
  - 319a8f7ca3d65139f1b69998595c7076ae0e4271a325e5dfde50a3ca31f55584
  size: 699874407
- name: nvidia-cufft-cu11
  version: 10.9.0.58
  sha256:
  - 222f9da70c80384632fd6035e4c3f16762d64ea7a843829cb278f98b3cb7dd81
  - e21037259995243cc370dd63c430d77ae9280bedb68d5b5a18226bfc92e5d748
  size: 168405419
- name: nvidia-curand-cu11
  version: 10.3.0.86
  sha256:
  - ac439548c88580269a1eb6aeb602a5aed32f0dbb20809a31d9ed7d01d77f6bf5
  - cd4cffbf78bb06580206b4814d5dc696d1161c902aae37b2bba00056832379e6
  size: 58124497
- name: nvidia-cusolver-cu11
  version: 11.4.1.48
  sha256:
  - ca538f545645b7e6629140786d3127fe067b3d5a085bd794cde5bfe877c8926f
  - ea9fb1ad8c644ca9ed55af13cc39af3b7ba4c3eb5aef18471fe1fe77d94383cb
  size: 128246438
- name: nvidia-cusparse-cu11
  version: 11.7.5.86
  sha256:
  - 4ae709fe78d3f23f60acaba8c54b8ad556cf16ca486e0cc1aa92dca7555d2d2b
  - 8d7cf1628fd8d462b5d2ba6678fae34733a48ecb80495b9c68672ec6a6dde5ef
  size: 204126227
