title: float() of a one-element tensor fails with NumPy 2.4
framework: paddle
source: https://github.com/PaddlePaddle/Paddle/pull/77010
cause: NumPy 2.4 converts only 0-D arrays to Python scalars.
fix: Read the value with item().
symptoms:
  - {raises: TypeError, message: only 0-dimensional arrays can be converted to Python scalars}
  - {raises: TypeError, pattern: 'only \d-dimensional arrays', related: true}
  - prints: Conversion of an array with ndim > 0 to a scalar
  - signal: SIGSEGV
  - hangs: true
reported: {version: "3.3.1", device: [cpu, gpu]}
seen_as: [转换为标量]
tags: [dependency]
needs: [visualdl]
timeout: 30
fresh: true
disruptive: false
only: {versions: ">=2.6", devices: [cpu, gpu], reason: NumPy 2.4 needs Python 3.11.}
broken: {packages: ["numpy>=2.4"], env: {SAMPLE: "1"}, without: [rarfile]}
fixed: {packages: ["numpy>=2.4"]}
simulated: Nothing; this sample only uses the key.
