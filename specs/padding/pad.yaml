format: 1
op: pad
signature:
  - pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
doc: Pads the last dims, with the amounts for the last one first. A negative amount crops.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch guesses at a memory format.}
use:
  - {set: padding, rename: {padding: pad}}
  - set: crossed
    let: {dtypes: numeric, ranks: [2, 3, 4, 5], sizes: nonempty}
    matrix: {mode: [constant, reflect, replicate, circular], batched: [false, true], amounts: [[1, 1, 1, 1, 1, 1], [1, 2, 2, 0, 0, 1]]}
    where: 0 < rank - 1 - batched < 4
    args:
      pad: $([amounts[i] if shape[-1 - i // 2] > 2 else 0 for i in range(2 * (rank - 1 - batched))])
      mode: $mode
scenarios:
  example:
    matrix: {form: {constant: [constant, [0, 0, 1, 2, 3, 0]], reflect: [reflect, [3, 2, 1, 2, 3, 2]], replicate: [replicate, [1, 1, 1, 2, 3, 3]], circular: [circular, [2, 3, 1, 2, 3, 1]]}}
    args: {self: {data: [[1, 2, 3]]}, pad: [2, 1], mode: "$(form[0])"}
    expect: $([form[1]])
  value:
    matrix: {dtype: floating, fill: [-inf, nan, 0.1]}
    args: {self: {shape: [2, 3], dtype: $dtype}, pad: [1, 0, 0, 2], value: $fill}
  wraps_twice:
    args: {self: {shape: [1, 3]}, pad: [4, 0], mode: circular}
    raises: circular padding goes around once at most
  modes_at_their_limits:
    doc: Amounts may crop, reach all the way round, or be zero on one side.
    pairwise: true
    matrix:
      mode: [reflect, replicate, circular]
      amounts: {widest: [4, 4, 3, 3, 2, 2], one_side: [0, 3, 2, 0, 0, 1], cropped: [-1, 2, 1, -2, 0, 1], only_cropped: [-1, -2, 0, -1, -1, 0]}
      dims: [1, 2, 3]
    args:
      self: {shape: "$([2, 2] + [3, 4, 5][-dims:])"}
      pad: $([n + (n > 1 and mode != 'reflect' and amounts[0] == 4) for n in amounts[:2 * dims]])
      mode: $mode
  integer_value_with_cropping:
    args: {self: {shape: [2, 3, 4], dtype: int32}, pad: [-1, 2, 1, -1], value: -7}
  special_values_in_each_mode:
    sample: 8
    matrix: {mode: [constant, reflect, replicate, circular], dtype: [bfloat16, float32]}
    args: {self: {shape: [2, 2, 32, 32], dtype: $dtype, values: special}, pad: [1, 31, 2, 0], mode: $mode}
  constant_crossed:
    doc: Constant padding takes any number of the last dims, and may crop them.
    pairwise: true
    matrix:
      dtype: [bool, int64, half, float32]
      shape: [[5], [1, 5], [3, 4, 5], [1, 3, 4, 5], [2, 2, 3, 4, 5]]
      amounts: [[2, 1], [-1, 0], [0, 0, 1, 0], [1, -2, 0, 3], [0, 0, 0, 0, -1, 2]]
      fill: [null, 0, 1, 2.5]
    where: len(amounts) <= 2 * len(shape)
    args: {self: {shape: $shape, dtype: $dtype}, pad: $amounts, value: $fill}
  modes_crossed:
    doc: The number of amounts, and not the rank, says how many dims are padded.
    pairwise: true
    matrix:
      dtype: [int64, half, float32]
      mode: [reflect, replicate, circular]
      leading: [[1], [3], [1, 2]]
      dims: [1, 2, 3]
      amounts: {causal: [2, 0, 0, 0, 0, 0], first_dims: [0, 0, 1, 2, 2, 0], cropped: [-1, 2, 1, -1, 0, 1]}
    args: {self: {shape: "$(leading + [3, 4, 5][-dims:])", dtype: $dtype}, pad: "$(amounts[:2 * dims])", mode: $mode}
  usual_amounts_in_each_mode:
    doc: Images are padded evenly or up to a multiple, signals by half a frame, and videos only before their first frame.
    matrix:
      mode: [reflect, replicate, circular]
      call:
        stem: [[2, 3, 5, 6], [3, 3, 3, 3]]
        layer: [[2, 16, 4, 4], [1, 1, 1, 1]]
        to_a_multiple: [[1, 3, 5, 6], [0, 2, 0, 3]]
        rows: [[2, 3, 5, 6], [0, 0, 2, 2]]
        signal: [[2, 2, 403], [200, 200]]
        video: [[1, 3, 3, 4, 5], [0, 0, 0, 0, 2, 0]]
        video_layer: [[1, 3, 3, 4, 5], [1, 1, 1, 1, 2, 0]]
      form: {plain: [float32, contiguous], halves: [float16, contiguous], transposed: [float32, transposed]}
    args: {self: {shape: "$(call[0])", dtype: "$(form[0])", layout: "$(form[1])"}, pad: "$(call[1])", mode: $mode}
  long_signals:
    doc: Positions past 65535 must not wrap, nor pass through the signal's dtype.
    matrix: {mode: [reflect, replicate, circular], dtype: [float16, float32]}
    args: {self: {shape: [1, 2, 66001], dtype: $dtype}, pad: [512, 512], mode: $mode}
