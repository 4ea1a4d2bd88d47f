import toy
assert toy.total([1, 2]) == 3
