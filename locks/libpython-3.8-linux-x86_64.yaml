# Written by `repro env lock`. Do not edit.
format: 1
request: b67c038371ed
conda:
- file: linux-64/python-3.8.20-h4a871b0_2_cpython.conda
  sha256: 8043dcdb29e1e026d0def1056620d81b24c04f71fd98cc45888c58373b479845
  size: 22176012
