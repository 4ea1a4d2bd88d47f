# Written by `repro record`. Do not edit.
format: 3
cells:
- env: toy-1.0
  device: cpu
  arch: x86_64
  error: reproduced
  fix: none
  symptom: raises TypeError with cannot total a set
  version: '1.0'
  says: 'TypeError: toy cannot total a set'
  case: e2a8e58a6c63
  timeout: 60.0
  lock: 8091e1cbe150
  forks:
  - broken
  skips_shutdown:
  - broken
