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
  case: e2dfd657f4f4
  timeout: 60.0
  lock: 8091e1cbe150
- env: toy-2.0
  device: cpu
  arch: x86_64
  error: absent
  fix: holds
  version: '2.0'
  case: e2dfd657f4f4
  timeout: 60.0
  lock: 7e1791fe17d7
