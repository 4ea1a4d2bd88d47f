# Written by `repro report --save-times`. Do not edit.
format: 1
milliseconds:
  mindspore-1.5.0:
    other_cases: 22073
    slow_cases:
      mindspore/air-export-needs-ascend: 2899
      mindspore/argmin-rejects-integers: 570
      mindspore/asnumpy-cuts-gradient: 795
