format: 1
op: addr
signature:
  - addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  - addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
doc: "`beta * self + alpha * outer(vec1, vec2)`."
tolerance:
  ulps: 3
  scale: magnitudes
  reason: Three products and a sum, each of which may be rounded or fused.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - set: crossed
    let: {dtypes: numeric, ranks: [2], values: small}
    matrix: {vec_layout: [contiguous, stepped, offset, expanded]}
    args:
      vec1: {shape: "$(shape[:1])", dtype: $dtype, layout: $vec_layout, values: small}
      vec2: {shape: "$(shape[1:])", dtype: $dtype, values: small}
  - {set: matrix_factors, args: {vec1: {shape: [3], dtype: $dtype, values: small}, vec2: {shape: [4], dtype: $dtype, values: small}}}
  - set: linear_operand
    let: {sizes: [3], wide: [int32, int64, float32, float64]}
    rename: {self: vec1}
    args: {self: {data: 0, dtype: $dtype}, vec2: {shape: [4], dtype: $dtype, values: small}}
  - set: each_operand
    let: {names: [vec1, vec2], shapes: [[3], [19]]}
    skip: {one_operand_is_subnormal: the other term would hide it}
    args: {self: {shape: [3, 19], dtype: $dtype}, vec1: "$(tensors[0])", vec2: "$(tensors[1])"}
  - set: matrix_thin
    where: not transposed
    args: {vec1: {shape: [$rows], dtype: $dtype, values: small}, vec2: {shape: [$columns], dtype: $dtype, values: small}}
  - set: mixed_dtypes
    let: {names: [self, vec1, vec2], shapes: [[3, 19], [3], [19]], odd: [self, vec2]}
    args: {self: "$(tensors[0])", vec1: "$(tensors[1])", vec2: "$(tensors[2])"}
scenarios:
  bools:
    args: {self: {shape: [3, 4], dtype: bool}, vec1: {data: [1, 0, 1], dtype: bool}, vec2: {data: [1, 1, 0, 1], dtype: bool}, beta: false, alpha: true}
