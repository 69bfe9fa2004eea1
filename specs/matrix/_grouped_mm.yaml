format: 1
op: _grouped_mm
signature:
  - _grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor
doc: Multiplies each run of rows of `self`, which ends at its entry of `offs`, by its own matrix. Mixtures of experts call it.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: >-    # torch has no kernel in double precision to work out `magnitudes` with
    matmul(abs(self), mean(abs(mat2), 0)) if [rank(self), rank(mat2)] == [2, 3] else out
  reason: The order of the additions and FMA are free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [dtypes], reason: The runs must cover the rows.}
gradients: {of: [], reason: torch's backward pass refuses most layouts of a cotangent.}
use:
  - set: each_operand
    requires: torch>=2.10
    let: {names: [self, mat2], shapes: [[8, 8], [2, 8, 8]], layouts: [transposed]}
    where: dtype == 'float32'
    args: {self: "$(tensors[0])", mat2: "$(tensors[1])", offs: {data: [3, 8], dtype: int32}}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    requires: torch>=2.10
    pairwise: true
    matrix: {dtype: [half, float32], ends: [[4], [3, 8], [0, 5, 5, 19], [67, 68]], sizes: [[8, 8], [64, 24]], layout: [contiguous, transposed]}
    args:
      self: {shape: "$([ends[-1], sizes[0]])", dtype: $dtype}
      mat2: {shape: "$([len(ends)] + sizes)", dtype: $dtype, layout: $layout}
      offs: {data: $ends, dtype: int32}
  sizes_do_not_fit:
    requires: torch>=2.10
    args: {self: {shape: [4, 8]}, mat2: {shape: [1, 16, 8]}, offs: {data: [4], dtype: int32}}
    raises: the inner sizes must agree
  not_finite:
    doc: It reaches its own row alone.
    requires: torch>=2.10
    matrix: {value: [nan, inf]}
    args: {self: {shape: [8, 8], set: {9: $value}}, mat2: {shape: [2, 8, 8], values: nonzero}, offs: {data: [3, 8], dtype: int32}}
  slices_and_empty_batches:
    requires: torch>=2.10
    matrix: {rows: [0, 4]}
    args: {self: {shape: [2, $rows, 8], strides: [32, 8, 1], offset: 16, values: small}, mat2: {shape: [2, 8, 8], values: small}}
  options_that_no_kernel_has:
    requires: torch>=2.10
    matrix: {option: [bias, out_dtype]}
    args:
      self: {shape: [2, 8, 8]}
      mat2: {shape: [2, 8, 8]}
      bias: "$({'shape': [8]} if option == 'bias' else null)"
      out_dtype: $('bfloat16' if option == 'out_dtype' else null)
    raises: there is no bias, and the result has the operands' dtype
  groups_of_one_size:
    doc: Without `offs` it is a batched product.
    requires: torch>=2.10
    matrix: {dtype: half, layout: [contiguous, transposed]}
    args: {self: {shape: [3, 8, 16], dtype: $dtype, values: positive}, mat2: {shape: [3, 16, 8], dtype: $dtype, layout: $layout, values: positive}}
