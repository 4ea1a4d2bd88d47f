# Written by `repro record`. Do not edit.
format: 1
cells:
- env: toy-1.0
  device: cpu
  arch: x86_64
  error: reproduced
  fix: fails
  symptom: raises TypeError with cannot total a set
  fixed_failure: AssertionError
  version: '1.0'
  says: 'TypeError: toy cannot total a set'
  fixed_says: 'AssertionError:'
  case: a4dbc7a6d487
  lock: 8091e1cbe150
  forks:
  - broken
  - fixed
- env: toy-2.0
  device: cpu
  arch: x86_64
  error: absent
  fix: fails
  fixed_failure: AssertionError
  version: '2.0'
  fixed_says: 'AssertionError:'
  case: a4dbc7a6d487
  lock: 7e1791fe17d7
  forks:
  - broken
  - fixed
