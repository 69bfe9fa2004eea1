format: 1
op: one_hot
signature:
  - one_hot(Tensor self, int num_classes=-1) -> Tensor
doc: Adds a last dim that is 1 at each element's class, as int64.
search: {vary: [ranks, sizes, layouts], reason: The largest element is a size.}
use:
  - {set: crossed, let: {dtypes: int64, sizes: [zero_dim, ones, square, ragged, tiled, many_rows], domain: [0, 4]}, matrix: {classes: [-1, 5, 9]}, args: {num_classes: $classes}}
scenarios:
  example:
    args: {self: {data: [2, 0], dtype: int64}}
    expect: {data: [[0, 0, 1], [1, 0, 0]], dtype: int64}
  class_out_of_range:
    matrix: {value: [-1, 3]}
    args: {self: {data: [$value], dtype: int64}, num_classes: 3}
    raises: a class is from 0 to num_classes less 1
  no_elements:
    args: {self: {shape: [0, 2], dtype: int64}, num_classes: 3}
  many_classes:
    matrix: {count: [256, 1000, 50257]}
    args: {self: {data: [0, 255, $(count - 1)], dtype: int64}, num_classes: $count}
  classes_at_each_rank:
    doc: One class or two still get a dim, and many outgrow a block.
    matrix: {classes: [1, 2, 10, 1000], shape: [[5], [2, 3], [2, 1, 3]]}
    args: {self: {shape: $shape, dtype: int64, range: [0, $(classes - 1)], set: {-1: $(classes - 1)}}, num_classes: $classes}
