format: 1
op: round
signature:
  - round(Tensor self) -> Tensor
  - round.decimals(Tensor self, *, int decimals) -> Tensor
  - round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
  - round_(Tensor(a!) self) -> Tensor(a!)
  - round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
doc: The nearest whole number, or the nearest with so many `decimals`. A tie goes to the even one.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use: [unary_rounding]
scenarios:
  ties_go_to_even:
    doc: C's round takes them away from zero.
    matrix: {dtype: floating}
    args: {self: {data: [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.75], dtype: $dtype}}
    expect: [-2, -2, -0.0, 0, 2, 2, 3]
  decimals:
    doc: Sixteenths are scaled exactly, so that no tie depends on how the product is rounded.
    matrix: {dtype: [float32, float64], decimals: [0, 1, 2, 3, -1, -2]}
    args:
      self:
        data: [0.125, 0.375, -0.25, 0.75, 2.5, -3.0625, 15, 25, -149, 250, 1234.5625]
        dtype: $dtype
      decimals: $decimals
    tolerance: &scaling
      ulps: 1
      reason: Scaling back may divide by a power of ten, or multiply by its reciprocal.
  decimals_in_half_types:
    doc: The scaled value would overflow float16.
    matrix: {dtype: half, decimals: [1, 3, -1]}
    args: {self: {data: [0.75, -3.0625, 26, 1000], dtype: $dtype}, decimals: $decimals}
    tolerance: *scaling
  decimals_of_special_values:
    matrix: {dtype: float32, values: [nans, infinities, zeros], decimals: [2, -2]}
    args: {self: {data: "$(special(dtype, values))", dtype: $dtype}, decimals: $decimals}
  decimals_in_place:
    in_place: true
    args: {self: {data: [14, 15, 25, -26]}, decimals: -1}
    expect: {data: [10, 20, 20, -30], view_of: self}
  decimals_out:
    args: {self: {data: [14, 15, 25, -26]}, decimals: -1, out: {shape: [4]}}
    expect: {data: [10, 20, 20, -30], view_of: out}
  many_decimals:
    matrix: {decimals: [-4, 6]}
    args: {self: {data: [123456.7890123, -98765.4321098, 0.0000012], dtype: float64}, decimals: $decimals}
  decimals_of_large_numbers:
    doc: The scaled number is past int32, and has no fraction left.
    args: {self: {data: [123456792, -3e9, 1e20, 0.5]}, decimals: 4}
    tolerance: *scaling
