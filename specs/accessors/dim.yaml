format: 1
op: dim
signature: dim(Tensor self) -> int
doc: The number of dims, those of size 0 and 1 included.
laws:
  is_the_rank: out == len(shape(self))
use:
  - accessor_tensors
  - crossed
scenarios:
  example:
    args: {self: {shape: [2, 3, 4]}}
    expect: 3
  zero_dim:
    args: {self: {data: 7}}
    expect: 0
