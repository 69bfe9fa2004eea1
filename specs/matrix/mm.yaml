format: 1
op: mm
signature:
  - mm(Tensor self, Tensor mat2) -> Tensor
  - mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
doc: The product of two matrices of one dtype. Nothing is broadcast, promoted or conjugated.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
laws:
  rows_by_columns: shape(out) == [shape(self)[0], shape(mat2)[1]]
use:
  - matrix
  - crossed_matrix
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, mat2: {data: [[1, 0], [0, 1], [2, -1]]}}
    expect: [[7, -1], [16, -1]]
  complex_is_not_conjugated:
    args:
      self: {data: [[1+2j, 3j]], dtype: complex64}
      mat2: {data: [[2-1j], [1+1j]], dtype: complex64}
    expect: [[1+6j]]
  result_past_2_31:
    large: true
    args:
      self: {shape: [32771, 2], dtype: int8, values: small}
      mat2: {shape: [2, 65539], dtype: int8, values: small}
    expect: {shape: [32771, 65539]}
  overlapping_rows:
    doc: As unfold makes them. BLAS takes no leading dimension that is less than a row.
    args: {self: {shape: [5, 4], strides: [2, 1], values: small}, mat2: {shape: [4, 3], strides: [1, 1], values: small}}
