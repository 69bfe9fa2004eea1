format: 1
set: shape_conversion
doc: Converts the elements of `self` from `dtype` to `to_dtype`. The spec says how that is asked for.
scenarios:
  every_pair_of_dtypes:
    doc: Floats become integers by truncation. Complex numbers become real by their real part.
    matrix: {dtype: all, to_dtype: all}
    args:
      self: {shape: [37], dtype: $dtype, range: "$([0 if to_dtype == 'uint8' else -100, 100])"}
  strided_conversion:
    matrix: {dtype: [int16, float32], to_dtype: [bool, int64, float16], layout: strided}
    args:
      self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}
  long_conversion:
    matrix: {dtype: [float32], to_dtype: [int8, bfloat16, float64], shape: [[4099], [66001]]}
    args:
      self: {shape: $shape, dtype: $dtype}
  truncates_toward_zero:
    matrix: {dtype: floating, to_dtype: signed}
    args:
      self: {data: [0.5, -0.5, 0.75, -0.75, 1.5, -1.5, 2.5, -2.5, -0.0, tiny], dtype: $dtype}
    expect: {data: [0, 0, 0, 0, 1, -1, 2, -2, 0, 0], dtype: $to_dtype}
  largest_floats_that_fit:
    doc: A conversion by way of int32 or float32 loses these.
    matrix: {dtype: floating, to_dtype: integer}
    let:
      top: $(min(next_down(highest(to_dtype) + 1, dtype), highest(dtype)))
      bottom: $(max(lowest(to_dtype), lowest(dtype)))
    args:
      self: {data: [$top, $bottom, $(top / 2)], dtype: $dtype}
  floats_that_do_not_fit:
    matrix: {dtype: [float32, float64], to_dtype: integer, value: [nan, inf, -inf, 1e30, -1e30]}
    args:
      self: {data: [3, $value, 5], dtype: $dtype}
    unspecified:
      - kind: value
        where: ~(abs(self) < 100)
        reason: C++ leaves it open. x86 gives the lowest integer, while Arm and CUDA saturate.
  integers_wrap_or_extend:
    doc: Narrowing keeps the low bits. Widening extends the sign, but not that of uint8.
    matrix: {dtype: integer, to_dtype: integer, values: [special, wide]}
    args:
      self: {shape: [24], dtype: $dtype, values: $values}
  integers_round_to_nearest:
    matrix: {dtype: integer, to_dtype: inexact}
    let:
      whole: $(int(2 / eps(to_dtype)))
      near: '$([sign * (whole + step) for sign in [1, -1] for step in [-1, 1, 2, 3, 5]])'
    args:
      self:
        data: $([n for n in near if lowest(dtype) <= n <= highest(dtype)] + special(dtype, 'huge'))
        dtype: $dtype
  floats_round_to_nearest_even:
    doc: Ties, and their neighbours in float32. Cutting bits off, as bfloat16 invites, is wrong.
    matrix: {dtype: [float32, float64], to_dtype: [half, float32], sign: [1, -1]}
    where: eps(dtype) < eps(to_dtype)
    let:
      ties: '$([1 + eps(to_dtype) * n / 2 for n in [1, 3, 5]] + [2 - eps(to_dtype) / 2])'
      # On x86 torch takes float64 to a half type by way of float32, and so rounds twice.
      step: "$(eps('float64' if to_dtype == 'float32' else 'float32'))"
    args:
      self:
        data: $([sign * (tie + n * step) for tie in ties for n in [-1, 0, 1]])
        shape: [36]
        dtype: $dtype
  floats_overflow_and_underflow:
    matrix:
      dtype: [bfloat16, float32, float64]
      to_dtype: [half, float32]
      edge:
        overflow: '$([highest(to_dtype) * (1 + eps(to_dtype) * n / 16) for n in [0, 2, 6, 16]])'
        underflow: '$([subnormal(to_dtype) * n / 4 for n in [1, 2, 3, 4, 6, 10]])'
    where: dtype != to_dtype
    args:
      self: {data: '$(edge + [-x for x in edge])', dtype: $dtype}
  special_floats:
    matrix: {dtype: floating, to_dtype: inexact, group: [nans, infinities, zeros, tiny, huge]}
    where: dtype != to_dtype
    args:
      self: {data: '$(special(dtype, group))', shape: [19], dtype: $dtype}
  whatever_is_not_zero_is_true:
    doc: Also NaN, 0.5, a subnormal, an imaginary number, and an integer whose low bits are zero.
    matrix: {dtype: numeric, to_dtype: [bool]}
    args:
      self:
        data: "$(special(dtype) + ([1j, nan * 1j] if category(dtype) == 'complex' else []))"
        dtype: $dtype
    laws:
      true_unless_zero: equal(out, self != 0)
