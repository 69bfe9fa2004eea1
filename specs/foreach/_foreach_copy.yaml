format: 1
op: _foreach_copy
signature:
  - _foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[]
  - _foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()
doc: Each tensor of `src`, broadcast and converted to the shape and dtype of its partner in `self`.
use:
  - set: foreach_both
    let: {dtypes: all}
    args: {src: "$([{'shape': shape(t), 'dtype': dtype(t)} for t in self])"}
scenarios:
  converts_and_broadcasts:
    in_place: true
    matrix: {dtype: [int32, bfloat16, float32], src_dtype: [int64, float16, float32]}
    args:
      self: [{shape: [3, 3], dtype: $dtype}, {shape: [2, 19], dtype: $dtype}]
      src: [{shape: [3, 3], dtype: $src_dtype, layout: transposed}, {shape: [19], dtype: $src_dtype}]
  lengths_differ:
    in_place: true
    args: {self: [{shape: [3]}, {shape: [3]}], src: [{shape: [3]}]}
    raises: the lists must be equally long
  every_value:
    in_place: true
    matrix: {dtype: all, layout: [contiguous, offset, stepped]}
    args: {self: [{shape: [67], dtype: $dtype}], src: [{shape: [67], dtype: $dtype, layout: $layout, values: special}]}
