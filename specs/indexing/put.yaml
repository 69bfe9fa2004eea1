format: 1
op: put
signature:
  - put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
  - put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
doc: Writes or adds `source` at these row-major positions of `self`.
search: {vary: [dtypes, layouts], reason: Which of two writes to one place stays is open.}
use:
  - set: crossed
    let: {sizes: nonempty, values: small}
    matrix: {accumulate: [false, true], source_layout: [contiguous, stepped, offset, expanded]}
    args:
      index: {data: "$(range(int(prod(shape)) - 1, -1, -3)[:35])", dtype: int64}
      source: {shape: $(shape(index)), dtype: $dtype, layout: $source_layout, values: small}
      accumulate: $accumulate
  - {set: shape_in_place, args: {index: {data: [7, -1, 22], dtype: int64}, source: {shape: [3], dtype: $dtype}}}
  - {set: every_value, args: {index: {data: [59, 0], dtype: int64}, source: {data: [max, min], dtype: $dtype}}}
scenarios:
  repeats_add_up:
    args: {self: {data: [10, 20]}, index: {data: [1, -1, 0], dtype: int64}, source: {data: [1, 2, 3]}, accumulate: true}
    expect: [13, 23]
  too_few_values:
    args: {self: {shape: [4]}, index: {data: [0, 1], dtype: int64}, source: {data: [1]}}
    raises: each index needs a value, and none is repeated to fit
  no_indices:
    args: {self: {shape: [4]}, index: {shape: [0], dtype: int64}, source: {shape: [0]}}
  many_repeats_from_a_matrix:
    args: {self: {shape: [2, 3], layout: transposed, values: small}, index: {shape: [5, 67], dtype: int64, range: [-6, 5]}, source: {shape: [67, 5], values: small}, accumulate: true}
  zero_dim_index:
    matrix: {accumulate: [false, true]}
    args: {self: {shape: [2, 3]}, index: {data: -2, dtype: int64}, source: {data: 5}, accumulate: $accumulate}
  many_indices:
    doc: They fill several blocks, and a half type cannot hold them.
    matrix: {dtype: [int64, float16, float32], accumulate: [false, true]}
    args:
      self: {shape: [3, 1031], dtype: $dtype}
      index: {data: "$(range(3092, 0, -2))", dtype: int64}
      source: {shape: $(shape(index)), dtype: $dtype}
      accumulate: $accumulate
