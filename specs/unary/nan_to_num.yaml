format: 1
op: nan_to_num
signature:
  - nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
  - nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)
  - nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)
doc: Replaces NaN by `nan` or 0, and the infinities by `posinf` and `neginf` or the dtype's limits.
use:
  - {set: unary_same_dtype, let: {dtypes: [bool, real]}}
  - set: unary_options
    matrix: {options: [[1, 2, 3], [-1, 0, 0], [0, -5, 5]]}
    args: {nan: "$(options[0])", posinf: "$(options[1])", neginf: "$(options[2])"}
scenarios:
  example:
    matrix: {dtype: floating}
    args: {self: {data: [nan, inf, -inf, 2], dtype: $dtype}}
    expect: $([0, highest(dtype), lowest(dtype), 2])
  replacements:
    doc: Zero is a replacement like any other, and a replacement is not replaced in its turn.
    matrix: {dtype: floating, for_nan: [null, -1.5, inf], above: [null, 0, -inf], below: [null, 0, 7]}
    args: &call
      self: {data: [nan, inf, -inf, 2, -0.0], shape: [35], dtype: $dtype}
      nan: $for_nan
      posinf: $above
      neginf: $below
    unspecified:
      - {kind: value, where: "isnan(self) & (for_nan == inf) | (self == inf) & (above == -inf)", reason: torch's vector kernel replaces twice.}
  complex_parts:
    matrix: {dtype: complex}
    args: {self: {data: "$([complex(nan, 1), complex(2, inf), complex(-inf, nan)])", dtype: $dtype}}
  numbers_that_half_types_round:
    matrix: {dtype: half}
    args: {self: {data: [nan, inf, -inf, 1], shape: [35], dtype: $dtype}, nan: 0.1, posinf: 2.7, neginf: -1234.5}
  strided_half_types:
    doc: The loop for strided tensors takes the limits of float32.
    matrix: {dtype: half, layout: [transposed, stepped]}
    args: {self: {data: [nan, 1, inf, -2, -inf], shape: [3, 7], dtype: $dtype, layout: $layout}}
