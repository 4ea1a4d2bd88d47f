# Written by `repro env lock`. Do not edit.
format: 1
request: 4f6900931007
wheels:
- name: gear
  version: '1.0'
  sha256:
  - a3abaf193fc86d8e4961ae3b0d067d566cfc7da0ccb9485e2e3da5ef2cb08c3f
- name: toy
  version: '1.0'
  sha256:
  - b872e5cd519050ca6c03140f41789ab5fe51b940de0f169a10939524dc988d0b
- name: toy-plot
  version: '1.0'
  sha256:
  - e79b9ed418c8bf8f55315a0166e2c9877382201093a2601851b02edef7530657
