format: 1
op: max_unpool3d
signature:
  - max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor
doc: As max_unpool2d, over three spatial dims. `stride` and `padding` are only checked.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch's devices differ.}
search: {vary: [dtypes, layouts], reason: Which of two writes to one place stays is open.}
use:
  - set: crossed
    let: {dtypes: floating, ranks: [4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_rows]}
    matrix: {index_layout: writable}
    args:
      indices: {shape: $shape, dtype: int64, layout: $index_layout, data: "$(range(int(prod(shape[-3:])) * 2 - 1, 0, -2))"}
      output_size: $(shape[-3:-1] + [2 * shape[-1]])
      stride: [1, 1, 2]
      padding: [0, 0, 0]
  - set: every_value
    let: {dtypes: [float32, float64], sizes: [1, 3, 4, 5]}
    args: {indices: {shape: [1, 3, 4, 5], dtype: int64, data: "$(range(119, 0, -2))"}, output_size: [3, 4, 10], stride: [1, 1, 2], padding: [0, 0, 0]}
scenarios:
  index_out_of_range:
    matrix: {value: [8, -1]}
    args: {self: {data: [[[[5]]]]}, indices: {data: [[[[$value]]]], dtype: int64}, output_size: [2, 2, 2], stride: [2, 2, 2], padding: [0, 0, 0]}
    raises: an index is out of range
  empty_batch:
    args: {self: {shape: [0, 1, 1, 1, 1]}, indices: {shape: [0, 1, 1, 1, 1], dtype: int64}, output_size: [2, 2, 2], stride: [2, 2, 2], padding: [0, 0, 0]}
  padding_moves_nothing:
    doc: The indices count in the unpadded volume.
    args: {self: {shape: [1, 2, 1, 2, 1]}, indices: {data: [0, 7, 3, 4], shape: [1, 2, 1, 2, 1], dtype: int64}, output_size: [2, 2, 2], stride: [2, 2, 2], padding: [1, 1, 1]}
