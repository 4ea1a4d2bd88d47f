# Written by `repro record`. Do not edit.
format: 2
cells:
- env: paddle-3.0.0
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises ModuleNotFoundError with No module named 'distutils'
  version: 3.0.0
  says: 'ModuleNotFoundError: No module named ''distutils'''
  case: 04c71ce59a93
  timeout: 60.0
  lock: 40b26d51633f
