format: 1
op: where
signature:
  - where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
  - where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
  - where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
  - where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
  - where(Tensor condition) -> Tensor[]
  - where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  The element of `self` where `condition` is true, and that of `other` elsewhere. All three are
  broadcast together. With the condition alone, the indices of its nonzero elements, one tensor a
  dim.
use:
  - set: binary
    args: &mask {condition: {shape: $(shape(self)), dtype: bool}}
    skip: {crossed: the condition has a layout too}
  - set: crossed_pair
    let: {forms: [same, row, column, zero_dim, int16, number]}
    matrix: {condition_layout: crossed}
    args: {condition: {shape: $shape, dtype: bool, layout: $condition_layout}}
  - {set: binary_promotion, args: *mask}
  - set: binary_out
    args: *mask
    let: {dtypes: [int64, float16, float32]}
    skip: {out_of_another_dtype: out must have the promoted dtype}
  - {set: binary_scalar, args: *mask, let: {scalars: [true, 3, -0.75]}}
  - {set: binary_scalar_integers, args: *mask}
  - set: huge
    args:
      condition: {shape: "$(shape[-1:])", dtype: bool}
      other: {shape: "$(shape[:1] + [1])", dtype: $dtype}
  - {set: binary_host, args: {condition: {shape: "$(shape(other) if shape(self) == [] else shape(self))", dtype: bool}}}
  - {set: half_scalar, skip: {beside_the_rounded_scalar: nothing changes there}, args: {condition: {shape: [67], dtype: bool}}}
  - {set: rare_dtypes, let: {dtypes: [uint32]}, args: {condition: {shape: [19], dtype: bool}, other: {shape: [3, 1], dtype: $dtype, values: wide}}}
  - set: three_shapes
    args: {condition: {shape: $first, dtype: bool}, self: {shape: $middle, dtype: $dtype}, other: {shape: $last, dtype: $dtype}}
scenarios:
  example:
    args:
      condition: {data: [true, false, true], dtype: bool}
      self: {data: [1, 2, 3]}
      other: {data: [10, 20, 30]}
    expect: [1, 20, 3]
  the_other_branch_is_not_touched:
    doc: "`c * x + (1 - c) * y` lets a NaN or an infinity through, and loses the sign of a zero."
    matrix: {dtype: inexact, value: [nan, inf, -0.0]}
    args:
      condition: {data: [true, false, false, true], shape: [36], dtype: bool}
      self: {data: [1, $value], shape: [36], dtype: $dtype}
      other: {data: [$value, 2], shape: [36], dtype: $dtype}
    expect: {data: [1, 2, $value, $value], shape: [36]}
  condition_shapes:
    matrix:
      shapes:
        largest: [[3, 5], [5], []]
        column: [[4, 1], [4, 4], [4, 4]]
        row: [[4], [4, 4], [4, 4]]
        each_its_own: [[3, 1, 1], [4, 1], [5]]
        empty: [[0, 1], [3], [1]]
    args:
      condition: {shape: "$(shapes[0])", dtype: bool}
      self: {shape: "$(shapes[1])"}
      other: {shape: "$(shapes[2])"}
    laws: {definition: "equal(out, where(condition, self, other))"}
  condition_layouts:
    matrix: {condition_layout: strided, shape: [[5, 5], [2, 3, 4, 5]]}
    args:
      condition: {shape: $shape, dtype: bool, layout: $condition_layout}
      self: {shape: $shape}
      other: {shape: $shape}
  uniform_condition:
    doc: The result is still a new tensor, of the broadcast shape and the promoted dtype.
    matrix:
      truth: [true, false]
      shape: [[], [2, 3]]
      other_dtype: [float32, float64]
      other_shape: [[3], [2, 3]]
    args:
      condition: {data: $truth, shape: $shape, dtype: bool}
      self: {shape: [2, 3]}
      other: {shape: $other_shape, dtype: $other_dtype}
    expect: {shape: [2, 3], dtype: $other_dtype, view_of: nothing}
  scalar_self:
    matrix: {dtype: [bool, int32, float16, float64], scalar: [true, 3, 0.1, -inf]}
    args:
      condition: {shape: [19], dtype: bool}
      self: $scalar
      other: {shape: [19], dtype: $dtype}
  two_scalars:
    matrix: {first: [true, 3, 0.1], second: [false, -2, nan]}
    args: {condition: {shape: [19], dtype: bool}, self: $first, other: $second}
  condition_alone:
    matrix:
      dtype: [bool, float32]
      shape: [[0], [9], [3, 4], [2, 3, 2]]
      layout: [contiguous, transposed]
    args: {condition: {shape: $shape, dtype: $dtype, values: small, layout: $layout}}
    unspecified:
      - {kind: stride, reason: &one_matrix torch's results happen to be columns of one matrix.}
      - {kind: alias, reason: *one_matrix}
  condition_does_not_broadcast:
    args: {condition: {shape: [2], dtype: bool}, self: {shape: [2, 3]}, other: {shape: [2, 3]}}
    raises: paired sizes must be equal, or one of them 1
  condition_is_not_bool:
    matrix: {condition_dtype: [int64, float32]}
    args:
      condition: {data: [1, 0], dtype: $condition_dtype}
      self: {shape: [2]}
      other: {shape: [2]}
    raises: the condition must be bool
  condition_on_the_host:
    doc: A 0-d condition may stay on the host.
    matrix: {truth: [true, false]}
    args: {condition: {data: $truth, dtype: bool, device: cpu}, self: {shape: [3, 4]}, other: {shape: [4]}}
  attention_masks:
    doc: The mask lacks the heads, the batch or the queries, and the other branch is one number.
    pairwise: true
    matrix:
      mask: [[5, 8], [2, 1, 5, 8], [2, 1, 1, 8], [2, 1, 5, 1], [1, 3, 1, 1]]
      dtype: [half, float32]
      form: [number, zero_dim, whole]
    let: {others: {number: -inf, zero_dim: {data: min, dtype: $dtype}, whole: {shape: [2, 3, 5, 8], dtype: $dtype}}}
    args: {condition: {shape: $mask, dtype: bool}, self: {shape: [2, 3, 5, 8], dtype: $dtype}, other: "$(others[form])"}
  nearly_uniform_condition:
    doc: A shortcut for a block that takes one branch throughout overlooks a lone element.
    matrix: {trues: [0, 1, 200, 201], dtype: [int64, half, float32]}
    args:
      condition: {shape: [3, 67], dtype: bool, trues: $trues}
      self: {shape: [67], dtype: $dtype}
      other: {shape: [3, 67], dtype: $dtype}
  one_order_of_dims:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {dtype: [int32, float16, float32], layout: [transposed, permuted, channels_last]}
    args:
      condition: {shape: [2, 3, 4, 5], dtype: bool, layout: $layout}
      self: &alike {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}
      other: *alike
