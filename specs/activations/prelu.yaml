format: 1
op: prelu
signature:
  - prelu(Tensor self, Tensor weight) -> Tensor
doc: x above zero, and `weight * x` otherwise, with one weight or one for each channel, dim 1.
use:
  - set: crossed
    prefix: channels_
    let: {dtypes: floating, ranks: [2, 3, 4, 5]}
    matrix: {weight_layout: [contiguous, stepped, offset, expanded]}
    args: {weight: {shape: "$(shape[1:2])", dtype: $dtype, layout: $weight_layout}}
  - {set: activation, args: {weight: {data: [0.25], dtype: $(dtype(self))}}}
  - set: each_operand
    let: {names: [self, weight], shapes: [[2, 3, 4], [3]], domain: [-2, 2]}
    skip: {one_operand_is_strided: it is there already}
    args: {self: "$(tensors[0])", weight: "$(tensors[1])"}
scenarios:
  example:
    args: {self: {data: [[-1, -1], [2, -2]]}, weight: {data: [0.5, 3]}}
    expect: [[-0.5, -3], [2, -6]]
  channels:
    doc: In the square shapes, a weight along the last dim fits too.
    matrix: {dtype: floating, shape: [[3, 3], [2, 3, 3], [2, 35], [2, 3, 4, 5], [0, 3], [1, 2, 2, 3, 2]], layout: [contiguous, channels_last]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, weight: {shape: "$(shape[1:2])", dtype: $dtype}}
  weight_layouts:
    matrix: {layout: [stepped, offset, expanded]}
    args: {self: {shape: [2, 3, 4]}, weight: {shape: [3], layout: $layout}}
  weight_does_not_fit:
    matrix: {shapes: {last_dim: [[2, 3, 4], [4]], no_channels: [[3], [3]], matrix: [[2, 3], [1, 3]]}}
    args: {self: {shape: "$(shapes[0])"}, weight: {shape: "$(shapes[1])"}}
    raises: there is one weight, or one for each channel
  weight_without_dims:
    matrix: {shape: [[], [5], [2, 3, 4]]}
    args: {self: {shape: $shape}, weight: {data: 0.25}}
  packed_channels:
    doc: Kernels that load four or eight weights at once have a loop for each rank.
    pairwise: true
    matrix: {channels: [4, 8, 12], rest: [[], [4], [3, 8], [2, 3, 2]], dtype: [half, float32]}
    args: {self: {shape: "$([2, channels] + rest)", dtype: $dtype}, weight: {shape: [$channels], dtype: $dtype}}
