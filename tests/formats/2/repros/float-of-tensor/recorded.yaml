# Written by `repro record`. Do not edit.
format: 2
cells:
- env: paddle-3.3.1
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises TypeError with only 0-dimensional arrays can be converted to Python scalars
  version: 3.3.1
  says: 'TypeError: only 0-dimensional arrays can be converted to Python scalars'
  case: 9a06475cb800
  timeout: 30.0
  lock: a2db1bcc7af8
