format: 1
op: ldexp
signature:
  - ldexp.Tensor(Tensor self, Tensor other) -> Tensor
  - ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: "`self * 2 ** other`."
tolerance: {ulps: {default: 4, float16: 2, bfloat16: 2}, reason: A power and a product.}
search: {vary: [ranks, sizes, layouts], reason: Kernels differ where the power alone is out of range.}
gradients:
  where: not is_integer(other) or all(1 <= 2.0 ** other <= highest(dtype(other)))
  reason: For the gradient, torch takes the power in the exponent's own dtype, so 2 ** -1 is 0.
use:
  - set: crossed
    let: {dtypes: floating, sizes: short}
    matrix: {whole: [true, false], other_layout: crossed}
    args: {other: {shape: $shape, dtype: "$('int32' if whole else dtype)", layout: $other_layout, range: [-6, 6]}}
  - {set: every_value, let: {dtypes: [float32, float64]}, args: {other: {data: [0, 1, -1, 3, 0], dtype: int32}}}
scenarios:
  example:
    args: {self: {data: [3, -1, 5], dtype: int64}, other: {data: [2, -2, 0], dtype: int64}}
    expect: {data: [12, -0.25, 5], dtype: float32}
  power_alone_is_out_of_range:
    requires: torch>=2.13
    matrix: {operands: {float16: [0.001, 20], float32: [1e-30, 150], float64: [1e300, -1100]}}
    let: {dtype: "$('float16' if operands[1] == 20 else 'float32' if operands[1] == 150 else 'float64')"}
    args: {self: {data: "$(operands[:1])", dtype: $dtype}, other: {data: "$(operands[1:])", dtype: int32}}
  shapes_do_not_broadcast:
    args: {self: {shape: [3]}, other: {shape: [4], dtype: int32}}
    raises: paired sizes must be equal, or one of them 1
  ends_of_the_dtype:
    matrix: {point: {infinity: {data: [inf]}, large_integer: {data: [4294967297], dtype: int64}}}
    args: {self: $point, other: {data: [-2], dtype: int32}}
  whole_range_of_exponents:
    args: {self: {data: [[1], [-1.5], [0]], dtype: float64}, other: {data: [-1074, -1022, -150, -31, 31, 32, 64, 128, 1023], dtype: int64}}
  promotion:
    doc: A floating exponent takes part in the promotion, unless it is 0-d beside a float.
    matrix: {dtype: [int32, floating], other_dtype: [int64, floating], shape: [[], [11]]}
    where: dtype != other_dtype and (shape or other_dtype == 'float64')
    args:
      self: {shape: [11], dtype: $dtype, values: small}
      other: {data: "$([2, -1, 0, 3] if shape else 2)", shape: $shape, dtype: $other_dtype}
  in_place:
    in_place: true
    matrix: {layout: [contiguous, transposed]}
    args: {self: {shape: [5, 7], layout: $layout}, other: {shape: [7], dtype: int32, values: small}}
  positive_exponents:
    matrix: {exponent_dtype: [int32, int64]}
    args: {self: {shape: [3, 19]}, other: {shape: [19], dtype: $exponent_dtype, range: [0, 30]}}
