format: 1
op: flip
signature:
  - flip(Tensor self, int[] dims) -> Tensor
  - flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)
doc: A copy, never a view, with the order along each of `dims` reversed. An empty list reverses none.
laws:
  reversed: equal(out, flip(self, dims))
use:
  - {set: crossed_out, matrix: {dim: [0, -1]}, args: {dims: [$dim]}}
  - {set: shape, matrix: {dim: [0, -1]}, args: {dims: [$dim]}}
  - {set: shape_out, args: {self: {shape: [3, 4], dtype: $dtype}, dims: [1]}}
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5]}
    matrix: {dims: [[0], [1], [-1], [0, -1], [-2, -1]]}
    where: rank > 1 or dims in [[0], [-1]]
    args: {dims: $dims}
  - {set: large, args: {dims: [0, 1]}}
  - {set: huge, args: {dims: [0]}}
  - {set: past_2_20, args: {dims: [1]}}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    args: {self: {shape: $right, dtype: $dtype}, dims: "$([d for d in range(len(kept)) if not kept[d]])"}
scenarios:
  rows:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, dims: [1]}
    expect: {data: [[3, 2, 1], [6, 5, 4]], view_of: nothing}
  several_dims:
    matrix:
      dtype: [uint8, float32]
      dims: [[], [1], [-2], [0, 1], [2, 3], [3, 0], [-1, -3], [0, 2, -1], [0, 1, 2, 3]]
      layout: [contiguous, channels_last, expanded]
    args: {self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}, dims: $dims}
  nothing_to_reverse:
    matrix: {shape: [[], [1], [1, 3]], dims: [[], [0]]}
    args: {self: {shape: $shape}, dims: $dims}
    expect: {view_of: nothing}
  channels_of_an_image:
    doc: Reversing a short innermost dim has kernels of its own.
    matrix: {dtype: [uint8, float32], channels: [2, 3, 4], dim: [1, 3]}
    args: {self: {shape: [1, $channels, 3, 37], dtype: $dtype, layout: channels_last}, dims: [$dim]}
  repeated_dim:
    matrix: {dims: [[0, 0], [1, -1], [0, 1, -2]]}
    args: {self: {shape: [2, 3]}, dims: $dims}
    raises: a dim is named twice
  dim_out_of_range:
    matrix: {shape: [[], [2, 3], [0, 3]], dims: [[2], [-3], [0, 3]]}
    args: {self: {shape: $shape}, dims: $dims}
    raises: dim is out of range
  dims_of_a_batch_of_matrices:
    matrix: {dims: [[], [2, 0], [0, 1, 2], [-1, -2]], dtype: [int64, float16, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype}, dims: $dims}
  every_choice_of_three_dims:
    doc: Ports merge neighbouring dims, which is right only if both are reversed or neither is.
    matrix: {dims: [[0], [1], [2], [0, 1], [1, 2]], dtype: [float16, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype}, dims: $dims}
