format: 1
op: leaky_relu
signature:
  - leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
  - leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
  - leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
doc: "`x` above zero, and `negative_slope * x` otherwise."
tolerance:
  ulps: 1
  reason: The slope may be rounded to the dtype before the product is.
laws:
  positive_part_is_kept: (out == self) | ~(self > 0)
use:
  - {set: unary_same_dtype, let: {dtypes: floating}}
  - set: crossed
    prefix: sloped_
    let: {dtypes: floating, sizes: [ragged, tiled]}
    matrix: {slope: [0.25, -2]}
    args: {negative_slope: $slope}
  - {set: unary_options, matrix: {option: [0.25, 1, 3, -0.5]}, args: {negative_slope: $option}}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [2, 0, -100, -inf], dtype: $dtype}}
    expect: [2, 0, -1, -inf]
  slopes:
    doc: "`max(x, slope * x)` is right only for a slope up to 1."
    matrix: {dtype: floating, slope: [0, 0.2, 1, 3, -0.5]}
    args: {self: {shape: [67], dtype: $dtype}, negative_slope: $slope}
  slopes_and_special_values:
    matrix: {dtype: float32, slope: [0, 3, -0.5], values: [nans, infinities, zeros]}
    args: {self: {data: "$(special(dtype, values))", dtype: $dtype}, negative_slope: $slope}
  arguments_in_place:
    in_place: true
    args: {self: {shape: [19]}, negative_slope: 0.25}
  arguments_out:
    args: {self: {shape: [19]}, negative_slope: 0.25, out: {shape: [19]}}
