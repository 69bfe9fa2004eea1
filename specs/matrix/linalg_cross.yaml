format: 1
op: linalg_cross
signature:
  - linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
doc: The cross products of the vectors of length 3 along `dim`.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: Only some of torch's kernels keep the order of dims.}
tolerance: {ulps: 2, scale: amax(abs(self)) * amax(abs(other)) if numel(out) else 0, reason: "Two products cancel, and may be fused."}
use:
  - set: crossed_shapes
    let: {dtypes: [signed, inexact], ranks: [0, 1, 2, 3], sizes: short}
    matrix: {dim: [0, -1], other_layout: crossed}
    args:
      self: {shape: "$([3] + shape if dim == 0 else shape + [3])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: $(shape(self)), dtype: $dtype, layout: $other_layout, values: small}
      dim: $dim
  - set: linear_operand
    let: {sizes: [2, 3, 1, 2, 2], wide: [int64, float32, float64]}
    skip: {one_element_not_finite: the tolerance follows the largest element}
    args: {other: {shape: [2, 3, 1, 2, 2], dtype: $dtype, values: small}, dim: -4}
  - set: each_operand
    let: {names: [self, other], shapes: [[4, 3], [4, 3]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: it is there already}
    args: {self: "$(tensors[0])", other: "$(tensors[1])"}
    tolerance: [{ulps: 2, scale: "4", reason: "Two products of up to 4 cancel, and may be fused."}]
scenarios:
  last_dim_unless_told:
    args: {self: {data: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}, other: {data: [[0, 1, 0]]}}
    expect: [[0, 0, 1], [0, 0, 0], [-1, 0, 0]]
  not_three:
    args: {self: {shape: [2]}, other: {shape: [2]}}
    raises: the vectors have three elements
  broadcast_along_a_middle_dim:
    args: {self: {shape: [3, 3, 1], values: small}, other: {shape: [1, 3, 3], values: small}, dim: 1}
  every_dim_has_three:
    doc: A port that looks for the first or the last dim of size 3 takes the wrong one.
    matrix: {rank: [2, 3, 4], dim: [-2, 0, 1, 2, 3]}
    where: dim < rank
    args: {self: &cube {shape: "$([3] * rank)", values: small}, other: *cube, dim: $dim}
