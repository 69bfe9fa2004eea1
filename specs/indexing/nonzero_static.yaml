format: 1
op: nonzero_static
signature:
  - nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
doc: As nonzero, cut or padded with `fill_value` to `size` rows.
unspecified:
  - {kind: stride, reason: torch's devices differ.}
use:
  - {set: crossed, let: {sizes: short, values: small}, matrix: {rows: [0, 3, 300]}, args: {size: $rows}}
  - {set: every_value, let: {dtypes: [int64, bfloat16, float32, float64]}, args: {size: 67, fill_value: 7}}
scenarios:
  example:
    args: {self: {data: [[0, 5], [nan, -0.0]]}, size: 3}
    expect: [[0, 1], [1, 0], [-1, -1]]
  negative_size:
    args: {self: {shape: [3]}, size: -1}
    raises: the size cannot be negative
  one_row:
    matrix: {data: [[0, 0, 0], [0, 5, 2]]}
    args: {self: {data: $data}, size: 1}
