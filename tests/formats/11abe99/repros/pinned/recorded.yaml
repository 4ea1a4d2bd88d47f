# Written by `repro record`. Do not edit.
format: 3
cells:
- env: toy-1.0
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises TypeError with cannot total a set
  version: '1.0'
  says: 'TypeError: toy cannot total a set'
  case: 07d17bb726ba
  timeout: 60.0
  lock: 9c2340314bfb
  forks:
  - broken
  skips_shutdown:
  - broken
- env: toy-2.0
  device: cpu
  arch: x86_64
  error: absent
  fix: holds
  version: '2.0'
  case: 07d17bb726ba
  timeout: 60.0
  lock: fe041ef74e8a
  forks:
  - broken
  skips_shutdown:
  - broken
