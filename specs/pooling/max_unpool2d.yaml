format: 1
op: max_unpool2d
signature:
  - max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
doc: Zeros of `output_size`, with each element of `self` at the row-major position in its plane that `indices` names.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
search: {vary: [dtypes, layouts], reason: Which of two writes to one place stays is open.}
use:
  - set: crossed_image
    matrix: {index_layout: writable}
    where: not long
    args:
      indices: {shape: $shape, dtype: int64, layout: $index_layout, data: "$(range(int(prod(shape[-2:])) * 2 - 1, 0, -2))"}
      output_size: $([shape[-2], 2 * shape[-1]])
  - set: every_value
    let: {dtypes: floating}
    args: {indices: {shape: [3, 4, 5], dtype: int64, data: "$(range(39, 0, -2))"}, output_size: [4, 10]}
scenarios:
  example:
    args: {self: {data: [[[5, -inf]]]}, indices: {data: [[[3, 0]]], dtype: int64}, output_size: [2, 2]}
    expect: [[[-inf, 0], [0, 5]]]
  index_out_of_range:
    matrix: {value: [4, -1]}
    args: {self: {data: [[[5]]]}, indices: {data: [[[$value]]], dtype: int64}, output_size: [2, 2]}
    raises: an index is out of range
