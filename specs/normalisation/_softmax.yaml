format: 1
op: _softmax
signature:
  - _softmax(Tensor self, int dim, bool half_to_float) -> Tensor
  - _softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
doc: exp(self), divided by its sum along `dim`. The result is contiguous.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: >
    exp magnifies the rounding of its argument, here by up to 8; then come a sum and a division.
    Half types work in float32 and round once.
laws:
  shares: isnan(out) | (0 <= out <= 1)
use:
  - normalisation_softmax
  - &along
    set: crossed_dim
    let: {dtypes: floating, domain: [-2, 2]}
    args: {half_to_float: false}
    tolerance:
      - ulps: {default: 16, float16: 1, bfloat16: 1}
        scale: out * (1 if dtype in ['float16', 'bfloat16'] else max(1, shape[dim] / 32))
        reason: As above, and the error of a running sum grows with its length.
  - {set: large, let: {sizes: [524291, 33], domain: [-2, 2]}, args: {dim: 1, half_to_float: false}}
  - set: huge
    let: {element: bfloat16, sizes: [65075263, 33], arrangement: expanded, domain: [-2, 2]}
    args: {dim: 1, half_to_float: false}
  - set: unrepeating
    let: {dtypes: [float16, float32], spread: 1000}
    args: {half_to_float: false}
    tolerance:
      - {ulps: {default: 16, float16: 1}, scale: largest, reason: "As above, for the shares that count."}
  - {<<: *along, set: crossed_vast_dim}
  - {set: short_rows, args: {dim: 1, half_to_float: false}}
scenarios:
  example:
    args: {self: {data: [[7, 7, -inf], [0, -inf, -inf]]}, dim: 1, half_to_float: false}
    expect: [[0.5, 0.5, 0], [1, 0, 0]]
  small_shares:
    doc: An exp that clamps its argument, or is accurate only near zero, shows here.
    matrix: {dtype: [bfloat16, float32, float64]}
    args: {self: {data: [0, -12, -20, -40, -80], dtype: $dtype}, dim: 0, half_to_float: false}
    tolerance:
      ulps: {default: 128, bfloat16: 1}
      reason: An exp built on exp2 rounds its argument, which it magnifies by up to 80.
  vocabulary_of_a_large_model:
    doc: The last scores are so far ahead that the others add nothing, in whatever order.
    args: {self: {shape: [1, 262147], dtype: bfloat16, set: {-1: 200, -3: 199}}, dim: 1, half_to_float: false}
