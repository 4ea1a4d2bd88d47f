title: total rejects a set
framework: toy
source: https://example.org/post
cause: It checks the type.
fix: Pass a list.
symptoms:
  - raises: TypeError
    message: cannot total a set
kind: bug
zh: {title: total 不接受集合, cause: 它检查类型。, fix: 传入列表。}
uses: [toy.total]
blames: [toy.total]
formerly: [total]
seen_as: [cannot sum a set]
tags: [types]
needs: [toy-plot]
timeout: 30
