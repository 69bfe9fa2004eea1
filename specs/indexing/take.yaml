format: 1
op: take
signature:
  - take(Tensor self, Tensor index) -> Tensor
doc: The elements at these row-major positions, in the shape of `index`. Positions may be negative.
laws:
  taken: numel(index) == 0 or equal(out, take(ravel(self), 0, index))
use:
  - set: crossed
    let: {sizes: nonempty}
    matrix: {index_layout: crossed, sizes: [[], [35], [3, 4], [2, 3, 2, 2]]}
    args: {index: {shape: $sizes, dtype: int64, layout: $index_layout, range: "$([-int(prod(shape)), int(prod(shape)) - 1])"}}
  - {set: every_value, let: {sizes: [3, 100]}, args: {index: {data: "$(range(299, -1, -1))", dtype: int64}}}
  - {set: rare_shapes, let: {shapes: [[0], [2, 0]]}, args: {index: {shape: [0], dtype: int64}}}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]], layout: transposed}, index: {data: [1, -2], dtype: int64}}
    expect: [2, 3]
  index_out_of_range:
    matrix: {value: [6, -7, 4294967296]}
    args: {self: {shape: [2, 3]}, index: {data: [$value], dtype: int64}}
    raises: an index is out of range
  many_indices:
    doc: They fill several blocks, and a half type cannot hold them.
    matrix: {dtype: [int64, float16, float32]}
    args: {self: {shape: [3, 1031], dtype: $dtype}, index: {shape: [2, 1031], dtype: int64, range: [-3093, 3092]}}
