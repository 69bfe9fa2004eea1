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
