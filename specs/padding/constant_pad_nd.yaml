format: 1
op: constant_pad_nd
signature: constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
doc: >
  Pads with `value`, converted to the input's dtype. `pad` lists the amounts before and after the
  last dim, then those of the dim before it, and so on. A negative amount crops. The result is
  always a copy.
laws:
  grows_by_the_padding: >
    [shape(out)[-1 - d] - shape(self)[-1 - d] == sum(pad[2 * d:2 * d + 2]) for d in range(rank(self))]
use:
  - {set: padding, let: {dtypes: all}, rename: {padding: pad}}
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {amounts: {even: [1, 1, 1, 1, 1, 1], uneven: [1, 3, 2, 0, 0, 1], cropped: [-1, 2, 1, -1, 0, 1]}, count: [1, 2, 3], value: [0, 7]}
    where: count <= rank
    args:
      pad: $([amounts[i] if shape[-1 - i // 2] > 1 or not long and amounts[i] > 0 else 0 for i in range(2 * count)])
      value: $value
    unspecified:
      - kind: stride
        where: layout not in ['contiguous', 'offset']
        reason: torch guesses at a memory format, and keeps the strides where it only crops.
  - {set: large, args: {pad: [1, 2, 2, 1], value: 7}}
  - {set: huge, args: {pad: [1, 2, 2, 1], value: 7}}
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, pad: [1, -1, 0, 1], value: 9}
    expect: [[9, 1, 2], [9, 4, 5], [9, 9, 9]]
  ranks:
    matrix:
      shape: [[], [3], [3, 2], [2, 1, 3], [2, 3, 1, 2], [2, 1, 2, 2, 1, 3]]
      count: [0, 1, 2, 3, 4, 6]
      amounts:
        padded: [1, 4, 2, 0, 0, 1, 1, 1, 0, 2, 1, 0]
        mixed: [-1, 2, 1, 0, 1, -1, 0, -1, 1, 0, -1, 1]
    where: count <= len(shape)
    args: {self: {shape: $shape}, pad: "$(amounts[:2 * count])", value: -7}
  values:
    doc: The value takes the tensor's dtype, never the other way round. Fractions truncate.
    matrix: {dtype: all, value: [true, 3, 2.7, 0.1, -0.0]}
    args: &filled {self: {shape: [2, 2], dtype: $dtype}, pad: [1, 2, 0, 1], value: $value}
  negative_values:
    matrix: {dtype: [int8, int64, float32], value: [-3, -2.7]}
    args: *filled
  limits:
    doc: An int64 must not pass through a double, nor a double through a float.
    matrix: {dtype: real, end: [lowest, next_to_highest]}
    let: {value: "$(lowest(dtype) if end == 'lowest' else next_down(highest(dtype), dtype))"}
    args: *filled
  large_integers:
    doc: A float rounds these without leaving the dtype's range.
    matrix: {dtype: int64, value: [16777217, -9007199254740993]}
    args: *filled
  not_finite:
    doc: A kernel that multiplies by a mask spreads it over the input.
    matrix: {dtype: floating, value: [nan, inf, -inf]}
    args: *filled
  complex_value:
    matrix: {dtype: complex, value: [0.1-2j]}
    args: *filled
  empty:
    matrix:
      call:
        padded_from_nothing: [[2, 0], [1, 2]]
        other_dim_empty: [[0, 3], [1, 2]]
        both_from_nothing: [[0, 0], [1, 0, 0, 2]]
        cropped_to_nothing: [[2, 3], [-1, -2]]
        cropped_away_and_padded: [[2, 3], [-3, 2]]
    args: {self: {shape: "$(call[0])"}, pad: "$(call[1])", value: 5}
  keeps_channels_last:
    args: {self: {shape: [2, 3, 4, 5], layout: channels_last}, pad: [1, 2, 0, 1], value: 5}
    laws:
      channels_innermost: is_dense(out, [0, 2, 3, 1])
  copies_without_padding:
    matrix: {layout: all, pad: [[0, 0], [-1, 0]]}
    args: {self: {shape: [2, 3, 4], layout: $layout}, pad: $pad}
    expect: {view_of: nothing}
    unspecified:
      - {kind: stride, reason: torch clones here and so keeps a layout that it drops when it pads.}
  value_out_of_range:
    matrix: {call: [[uint8, 256], [int8, -129], [int32, 2147483648], [int64, nan], [int32, inf]]}
    args: {self: {shape: [2], dtype: "$(call[0])"}, pad: [1, 1], value: "$(call[1])"}
    raises: the dtype must be able to hold the value
  odd_number_of_amounts:
    matrix: {pad: [[1], [1, 1, 1]]}
    args: {self: {shape: [2, 3]}, pad: $pad}
    raises: pad has two amounts for each padded dim
  more_dims_than_there_are:
    matrix: {shape: [[], [3]]}
    args: {self: {shape: $shape}, pad: "$([1, 1] * (len(shape) + 1))"}
    raises: pad must not name more dims than the input has
  amounts_around_tiles:
    doc: Tile-based kernels fill whole tiles where the amounts allow it, and single rows elsewhere.
    sample: 36
    matrix:
      columns: &amounts [[0, 0], [0, 1], [0, 32], [32, 0], [1, 31], [0, 14]]
      rows: *amounts
      planes: [[], [0, 1], [1, 0, 0, 1]]
      shape: [[1, 2, 32, 32], [2, 1, 18, 50]]
      dtype: [int32, bfloat16, float32]
    args:
      self: {shape: $shape, dtype: $dtype, values: special}
      pad: $(columns + rows + planes)
      value: -3
    unspecified: {kind: stride, reason: "With one channel, either memory format fits the input."}
  amounts_that_cancel:
    doc: The shape stays, but the elements move, as in the shift of a sequence by one token.
    pairwise: true
    matrix: {dtype: [bool, int64, half, float32], pad: [[], [1, -1], [0, 0, -1, 1], [-4, 4]], value: [0, 1]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype}, pad: $pad, value: $value}
    expect: {view_of: nothing}
  each_dim_alone:
    doc: Ports drop or merge the dims that are not padded, and must keep the amounts with their dim and their side.
    matrix: {rank: [1, 2, 3, 4, 5], dim: [1, 2, 3, 4, 5], amounts: [[0, 2], [1, 0], [2, 1], [-1, 0], [0, -1], [1, -1]]}    # `dim` counts from the end
    where: dim <= rank
    args: {self: {shape: "$([2, 3, 2, 4, 5][-rank:])"}, pad: "$([0, 0] * (dim - 1) + amounts)", value: 7}
  usual_amounts:
    doc: The padding before a strided layer, around an image or up to a fixed length is fused or special-cased.
    matrix:
      pad: [[0, 1, 0, 1], [1, 1, 1, 1], [3, 3, 3, 3], [1, -1], [0, 288], [0, 0, 0, 61], [0, 0, 0, 0, 0, 5], [1, 1, 1, 1, 1, 1, 1, 1]]
      form:
        labels: [int64, contiguous, -100]
        scores: [float32, contiguous, -inf]
        halves: [float16, contiguous, 0.5]
        features: [float32, channels_last, 0]
    args: {self: {shape: [2, 3, 3, 32], dtype: "$(form[0])", layout: "$(form[1])"}, pad: $pad, value: "$(form[2])"}
