format: 1
op: cumprod
signature:
  - cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
  - cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
doc: Running products along `dim`. Integers and bools multiply in int64 unless `dtype` says otherwise.
tolerance:
  ulps: 2
  scale: abs(out) * (cumsum(self != 1, dim) if rank(self) else 1)
  reason: The order is free, and each factor other than 1 may cost a rounding.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part depends on the order of the factors.}
search: {vary: [dtypes, ranks, layouts, arguments], reason: Whether a long product overflows depends on the order.}
use:
  - {set: scan, skip: {carries_across_blocks: see long}}
  - {set: reduction_dtype, let: {results: [int32, float64]}, args: {dim: -1}}
  - {set: shape_in_place, let: {dtypes: [float32]}, args: {dim: 1}}
  - &along
    set: crossed_dim
    let: {domain: [1, 1], marks: "$({0: 3, -1: 2} if 'expanded' not in layout else {0: -1})", dtypes: [signed, floating]}
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  example:
    doc: A product by way of logarithms loses signs and zeros.
    args: {self: {data: [2, -3, -1, 0, 5]}, dim: 0}
    expect: [2, -6, 6, 0, 0]
  zeros:
    doc: The gradient cannot divide by them.
    matrix: {dtype: floating, dim: [0, 1]}
    args: {self: {shape: [5, 6], dtype: $dtype, values: small}, dim: $dim}
  long:
    matrix: {size: [33, 257, 4099]}
    args: {self: {data: [2, -1, 0.5], shape: [2, $size]}, dim: 1}
    tolerance: []
  extreme_values:
    matrix: {start: {integer: [int64, 9007199254740993], subnormal: [float32, 1e-40], zero: [float32, -0.0]}}
    args: {self: {data: "$([start[1], 2, -1])", dtype: "$(start[0])"}, dim: 0}
  integers_multiply_in_int64:
    args: {self: {data: 101, shape: [9], dtype: int8}, dim: 0}
  long_columns:
    args: {self: {data: [2, -1, 0.5, 1, 1], shape: [1031, 3]}, dim: 0}
    tolerance: []
  dtype_along_any_dim:
    sample: 9
    matrix: {dtype: [int32, half], to_dtype: [float16, float32], dim: [0, 1, -1]}
    args: {self: {shape: [3, 4, 3], dtype: $dtype, values: nonzero}, dim: $dim, dtype: $to_dtype}
