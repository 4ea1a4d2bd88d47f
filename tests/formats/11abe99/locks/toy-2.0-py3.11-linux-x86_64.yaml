# Written by `repro env lock`. Do not edit.
format: 1
request: fee0a9638d51
wheels:
- name: gear
  version: '1.0'
  sha256:
  - a3abaf193fc86d8e4961ae3b0d067d566cfc7da0ccb9485e2e3da5ef2cb08c3f
- name: toy
  version: '2.0'
  sha256:
  - 55a3a131f3c4d303e7817c9dd4d6109fd207faa6f8901d1477661252be577422
- name: toy-plot
  version: '1.0'
  sha256:
  - e79b9ed418c8bf8f55315a0166e2c9877382201093a2601851b02edef7530657
