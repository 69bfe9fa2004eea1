format: 1
op: glu
signature:
  - glu(Tensor self, int dim=-1) -> Tensor
  - glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
doc: The first half along `dim`, times the sigmoid of the second half.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  reason: >
    An exp within 4 ULPs, a sum and a division. Half types are computed in float32 and rounded once.
use:
  - {set: crossed_dim, let: {dtypes: floating}, where: "shape[dim] % 2 == 0"}
  - {set: shape_out, let: {dtypes: [float32], wrong: int64}, args: {self: {shape: [3, 8]}}}
scenarios:
  example:
    args: {self: {data: [4, 6, 0, inf]}}
    expect: [2, 6]
  dims:
    matrix: {shape: [[2], [4, 6], [2, 4, 6], [0, 2]], dim: [0, 1, -1, -2], layout: all}
    where: -len(shape) <= dim < len(shape)
    args: {self: {shape: $shape, layout: $layout}, dim: $dim}
  lengths:
    matrix: {dtype: floating, length: [2, 14, 34, 134, 2062], reach: [4, 60]}
    args: {self: {shape: [2, $length], dtype: $dtype, range: [$(-reach), $reach]}}
  not_finite:
    matrix: {dtype: floating}
    let: {data: "$(pairs([nan, inf, -inf, 0, 1], [nan, inf, -inf, 0]))"}
    args: {self: {data: $data, dtype: $dtype}, dim: 0}
  cannot_be_halved:
    matrix: {shape: [[], [3], [2, 5]]}
    args: {self: {shape: $shape}}
    raises: the dim must have an even size
  small_values_pass_the_gate:
    args: {self: {data: [-0.0, 1e-38, 0, 20]}}
  halves_of_the_channels:
    doc: Where channels are packed in fours or eights, the second half may start inside a pack.
    pairwise: true
    matrix: {channels: [4, 12, 16, 128], rest: [[7], [3, 5]], dtype: [half, float32]}
    args: {self: {shape: "$([2, channels] + rest)", dtype: $dtype}, dim: 1}
