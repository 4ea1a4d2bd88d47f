title: total rejects a set
framework: toy
source: https://example.org/post
cause: It checks the type.
fix: Pass a list.
symptoms:
  - raises: TypeError
    message: cannot total a set
only: {versions: "<2", reason: Later releases take sets.}
