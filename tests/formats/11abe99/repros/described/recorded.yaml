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
  case: ada51d8e61db
  timeout: 30.0
  lock: 8091e1cbe150
  forks:
  - broken
  - fixed
  skips_shutdown:
  - broken
  - fixed
- env: toy-2.0
  device: cpu
  arch: x86_64
  error: absent
  fix: holds
  version: '2.0'
  case: ada51d8e61db
  timeout: 30.0
  lock: 7e1791fe17d7
  forks:
  - broken
  - fixed
  skips_shutdown:
  - broken
  - fixed
