# Written by `repro record`. Do not edit.
format: 1
cells:
- env: toy-1.0
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises TypeError with cannot total a set
  version: '1.0'
  says: 'TypeError: toy cannot total a set'
  case: 2651581fbbea
  lock: 8091e1cbe150
  forks:
  - broken
  - fixed
