# Written by `repro env lock`. Do not edit.
format: 1
request: 5ed93fbc8297
conda:
- file: linux-64/openssl-1.1.1w-hd590300_0.conda
  sha256: 4fe19885c77f0758084feb54954bd1977dfeeab7134fba0a1d9c0cfff821d6bd
  size: 1956010
