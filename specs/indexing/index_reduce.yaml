format: 1
op: index_reduce
signature:
  - index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
  - index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
doc: As index_add, by product, mean, maximum or minimum. Without `include_self`, a named slice starts afresh.
tolerance: {ulps: 4, scale: magnitudes, reason: "Where an index repeats, the order of the steps is free."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
gradients:
  where: >-
    include_self or reduce not in ['amax', 'amin'] or len(unique(concat([unique(self), unique(source)]))) ==
    len(unique(self)) + len(unique(source))
  reason: torch counts an element of `self` among the ties, though it takes no part.
use:
  - set: indexing_slices
    let: {dtypes: real}
    matrix: {way: [prod, mean, amax, amin]}
    where: "'expanded' not in source_layout"    # torch fails an assertion of its own on some
    args: {source: {shape: $sizes, dtype: $dtype, layout: $source_layout, values: small}, reduce: $way}
  - set: linear_operand
    matrix: {way: [mean, amax, amin]}
    args: {dim: 1, index: {data: [2, 0], dtype: int64}, source: {shape: [3, 2], dtype: $dtype, data: "$(ravel(self)[5::-1])"}, reduce: $way}
scenarios:
  example:
    args: {self: {data: [10, 20, 30]}, dim: 0, index: {data: [1, 1, 0], dtype: int64}, source: {data: [1, 2, 3]}, reduce: mean, include_self: false}
    expect: [3, 1.5, 30]
  repeats:
    matrix: {dtype: [int32, float32], way: [prod, mean, amax, amin], include_self: [true, false]}
    args:
      self: {shape: [4, 3], dtype: $dtype, values: nonzero}
      dim: 0
      index: {data: [2, 0, 2, 2, 0], dtype: int64}
      source: {shape: [5, 3], dtype: $dtype, values: nonzero}
      reduce: $way
      include_self: $include_self
  zero_dim_index:
    doc: It names one slice.
    args: {self: {shape: [3, 4]}, dim: 0, index: {data: 2, dtype: int64}, source: {shape: [1, 4]}, reduce: amax}
  special_values:
    doc: Without self, a slice that no index names keeps its value, and the others forget theirs.
    pairwise: true
    matrix: {way: [prod, mean, amax, amin], include_self: [true, false], index_dtype: [int32, int64]}
    args:
      self: {data: [[nan, 1, 2, -inf], [0, -5, 3, 4]]}
      dim: 1
      index: {data: [0, 1, 1, 3], dtype: $index_dtype}
      source: {data: [[2, nan, 1, -inf], [-1, -2, -4, inf]]}
      reduce: $way
      include_self: $include_self
  without_self_on_each_path:
    sample: 4
    matrix: {way: [prod, mean, amax, amin], dtype: [float16, float32], layout: [contiguous, transposed], dim: [0, 1]}
    args:
      self: {shape: [67, 67], dtype: $dtype, layout: $layout, values: small}
      dim: $dim
      index: {data: "$([n * 5 % 41 for n in range(67)])", dtype: int64}
      source: {shape: [67, 67], dtype: $dtype, values: small}
      reduce: $way
      include_self: false
  without_self_along_a_middle_dim:
    matrix: {way: [prod, mean, amax, amin]}
    args: {self: {shape: [2, 4, 3], values: nonzero}, dim: 1, index: {data: [3, 0, 3], dtype: int64}, source: {shape: [2, 3, 3], values: positive}, reduce: $way, include_self: false}
  zero_dim_tensors:
    args: {self: {data: 2}, dim: 0, index: {data: [0], dtype: int64}, source: {data: 5}, reduce: prod}
