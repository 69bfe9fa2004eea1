format: 1
set: accessor_numel
doc: All cases of numel, and so of sym_numel.
use:
  - accessor_tensors
  - crossed
scenarios:
  examples:
    matrix:
      example:
        three_dims: {shape: [2, 3, 4], count: 24}
        four_dims: {shape: [5, 6, 7, 8], count: 1680}
        zero_dim: {shape: [], count: 1}
        empty: {shape: [3, 0], count: 0}
    args: {self: {shape: $example.shape}}
    expect: $example.count
