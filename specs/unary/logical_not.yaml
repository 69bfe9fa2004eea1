format: 1
op: logical_not
signature:
  - logical_not(Tensor self) -> Tensor
  - logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - logical_not_(Tensor(a!) self) -> Tensor(a!)
doc: Whether each element is zero. NaN is not.
laws:
  definition: equal(out, self == 0)
use:
  - unary_predicate
  - {set: unary_in_place, let: {dtypes: [bool, int64, float32], main_dtype: bool}}
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [0, -0.0, 0.25, nan], dtype: $dtype}}
    expect: [true, true, false, false]
  low_bits_are_zero:
    doc: A cast to a narrower integer makes these zero.
    matrix: {dtype: int64}
    args: {self: {data: [256, 65536, 4294967296, min], dtype: $dtype}}
    expect: [false, false, false, false]
  out_of_another_dtype:
    matrix: {dtype: float32, out_dtype: [uint8, float32]}
    args: {self: {data: [0, 0.5, nan], dtype: $dtype}, out: {shape: [3], dtype: $out_dtype}}
    expect: {data: [1, 0, 0], dtype: $out_dtype}
