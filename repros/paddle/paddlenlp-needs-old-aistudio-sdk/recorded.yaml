# Written by `repro record`. Do not edit.
format: 2
cells:
- env: paddle-3.1.1
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises ImportError with cannot import name 'download' from 'aistudio_sdk.hub'
  version: 3.1.1
  says: 'ImportError: cannot import name ''download'' from ''aistudio_sdk.hub'' (.../hub.py)'
  case: 7b7e90ae56a1
  timeout: 200.0
  lock: 9ee766bc8402
- env: paddle-3.2.2
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises ImportError with cannot import name 'download' from 'aistudio_sdk.hub'
  version: 3.2.2
  says: 'ImportError: cannot import name ''download'' from ''aistudio_sdk.hub'' (.../hub.py)'
  case: 7b7e90ae56a1
  timeout: 200.0
  lock: 5d2e45aa5e7d
- env: paddle-3.3.1
  device: cpu
  arch: x86_64
  error: reproduced
  fix: holds
  symptom: raises ImportError with cannot import name 'download' from 'aistudio_sdk.hub'
  version: 3.3.1
  says: 'ImportError: cannot import name ''download'' from ''aistudio_sdk.hub'' (.../hub.py)'
  case: 7b7e90ae56a1
  timeout: 200.0
  lock: c38f64cf3c4c
