format: 1
op: native_dropout
signature:
  - native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)
  - native_dropout.out(Tensor input, float p, bool? train, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
doc: >
  Zeroes each element with chance `p` and scales the rest by `1 / (1 - p)`; the second result marks
  those kept. With `train` false it copies the input and keeps everything. None counts as true.
unspecified:
  - {kind: value, reason: Which elements are kept is random; laws judge it.}
laws:
  dropped_are_zero: where(out[1], 0, out[0]) == 0
  # The scale and the product are each rounded, and 1 - p may be too.
  kept_are_scaled: >
    train == false or p == 1 or
    close(out[0], where(out[1], input / (1 - p), 0), (2 + 1 / (1 - p)) * eps(dtype(input)) * abs(out[0]))
  # Bernstein's inequality gives a chance below 1e-12. A draw in a half type moves p by up to an eps.
  drops_a_share_of_p: >
    train == false or numel(input) == 0 or abs(sum(out[1]) / numel(input) - (1 - p)) <=
    sqrt(58 * p * (1 - p) / numel(input)) + 20 / numel(input) + eps(dtype(input)) / 2
search:
  vary: [dtypes, ranks, sizes, layouts]
  where: all(isfinite(input))
  reason: The laws need ordinary values.
use:
  - set: crossed
    let: {dtypes: floating, sizes: nonempty, values: nonzero}
    rename: {self: input}
    matrix: {p: [0.25, 0.5], train: [true, false]}
    args: {p: $p, train: $train}
  - set: random_draws
    let: {lengths: [67], drawn: "$(out[0])", drawn_earlier: "$(earlier[0])"}
    args: {input: {data: 1, shape: $shape, dtype: $dtype}, p: 0.5, train: true}
  - set: random_draws
    prefix: out_
    let: {dtypes: [float32], lengths: [67], drawn: "$(out[0])", drawn_earlier: "$(earlier[0])"}
    args: {input: {data: 1, shape: $shape, dtype: $dtype}, p: 0.5, train: true, out0: {shape: $shape, dtype: $dtype}, out1: {shape: $shape, dtype: bool}}
scenarios:
  training:
    matrix: {dtype: floating, p: [0.1, 0.5, 0.75], train: [true, null], shape: [[], [7], [3, 67], [2, 3, 2, 2, 43]]}
    args: &call {input: {shape: $shape, dtype: $dtype, values: nonzero}, p: $p, train: $train}
    expect: &like_input {shape: [$shape, $shape], dtype: [$dtype, bool], view_of: nothing}
  not_training:
    matrix: {dtype: floating, p: [0, 0.5, 1], train: [false], shape: [[], [3, 67]]}
    args: *call
    expect: *like_input
    laws: &untouched
      copies_the_input: equal(out[0], input) and all(isnan(input) | (signbit(out[0]) == signbit(input)))
      keeps_everything: out[1]
  keeps_all_at_zero:
    matrix: {dtype: floating, p: [0], train: [true], shape: [[], [3, 67], [4099]]}
    args: *call
    expect: *like_input
    laws: *untouched
  drops_all_at_one:
    doc: The scale would be 1 / 0.
    matrix: {dtype: floating, p: [1], train: [true], shape: [[], [3, 67], [4099]]}
    args: *call
    expect: *like_input
    laws:
      keeps_nothing: not any(out[1])
  special_values_pass_when_not_training:
    matrix: {dtype: floating}
    args: {input: {values: special, dtype: $dtype}, p: 0.5, train: false}
    laws: *untouched
  mask_ignores_the_values:
    doc: A mask worked out as `output != 0` drops every zero.
    matrix: {dtype: [float32], p: [0, 0.25]}
    args: {input: {shape: [4099], data: 0, dtype: $dtype}, p: $p, train: true}
    expect: {shape: [[4099], [4099]]}
  share_dropped:
    matrix: {dtype: [bfloat16, float32, float64], p: [0.003, 0.3, 0.9], train: [true], shape: [[66001]]}
    args: *call
    expect: *like_input
  elements_are_dropped_independently:
    doc: >
      A mask that is shared between rows, channels or blocks agrees with itself too often. By
      Hoeffding's inequality, 30,000 pairs or more stray by 0.025 with a chance below 1e-15.
    matrix: {dtype: [float16, float32], p: [0.5], train: [true], shape: [[4, 16, 33, 32]]}
    args: *call
    expect: *like_input
    laws:
      at_any_distance: >
        [abs(mean(ravel(out[1])[lag:] == ravel(out[1])[:-lag]) - 0.5) < 0.025
         for lag in [1, 2, 4, 8, 32, 64, 256, 1024, 1056, 4096, 16896, 32768]]
  layouts:
    matrix: {dtype: [float16, float32], layout: strided, train: [true, false], shape: [[2, 3, 8, 43]]}
    args: {input: {shape: $shape, dtype: $dtype, layout: $layout, values: nonzero}, p: 0.25, train: $train}
    expect: *like_input
  no_elements:
    matrix: {dtype: [float32], p: [0.5], train: [true, false], shape: [[0], [2, 0, 3]]}
    args: *call
    expect: {shape: [$shape, $shape]}
    unspecified:
      - {kind: dtype, result: 1, reason: "An empty mask has the input's dtype on a CPU, and is bool on a GPU."}
  into_out:
    matrix: {dtype: [float32, float64], train: [true, false], layout: [contiguous, transposed], shape: [[9, 67]]}
    args:
      input: {shape: $shape, dtype: $dtype, values: nonzero}
      p: 0.25
      train: $train
      out0: {shape: $shape, dtype: $dtype, layout: $layout, data: nan}
      out1: {shape: $shape, dtype: bool, layout: $layout, data: 0}
    expect: {shape: [$shape, $shape], dtype: [$dtype, bool]}
  p_is_no_probability:
    matrix: {dtype: [float32], p: [-0.1, 1.1, nan], train: [true], shape: [[5]]}
    args: *call
    raises: p must be between 0 and 1
  integers_outside_training:
    args: {input: {shape: [5], dtype: int64, values: wide}, p: 0.5, train: false}
    laws: *untouched
