format: 1
set: binary_arithmetic
doc: An arithmetic operator in all its forms, with a tensor or a Python number as `other`.
let:
  dtypes: all
  in_place_dtypes: all
  other_values: mixed
  scalars: [true, 0, 1, -1, 4, -3, 2.0, 0.5, -0.75, 1.5+2j]
  scalar_write_dtypes: [int64, float32]
use:
  - set: binary
    let: {dtypes: $dtypes, other_values: $other_values, forms: [same, row, column, zero_dim, int16, number]}
  - {set: binary_promotion, let: {dtypes: $dtypes, other_values: $other_values}}
  - {set: binary_in_place, let: {dtypes: $in_place_dtypes, other_values: $other_values}}
  - {set: binary_out, let: {other_values: $other_values}}
  - {set: binary_scalar, let: {dtypes: $dtypes, scalars: $scalars}}
  - binary_scalar_floats
  - binary_scalar_integers
  - {set: binary_scalar_writes, let: {dtypes: $scalar_write_dtypes}}
  - {set: binary_host, let: {dtypes: $dtypes, other_values: $other_values}}
scenarios:
  whole_range:
    matrix: {dtype: [int32, int64, floating]}
    args:
      self: {shape: [131], dtype: $dtype, values: wide}
      other: {shape: [131], dtype: $dtype, values: wide}
  every_broadcast_of_an_image:
    doc: Ports pick a loop by which of the four dims are broadcast, on which side, and whether the batch is one.
    matrix: {dtype: [half, float32], batch: [1, 2], n: [1, 2], c: [1, 8], h: [1, 3], w: [1, 5], swapped: [false, true]}
    where: n <= batch and [n, c, h, w] != [batch, 8, 3, 5]
    let: {shapes: [[$batch, 8, 3, 5], [$n, $c, $h, $w]]}
    args: &either_way
      self: {shape: "$(shapes[int(swapped)])", dtype: $dtype}
      other: {shape: "$(shapes[1 - swapped])", dtype: $dtype, values: $other_values}
  low_rank_broadcasts_in_half_types:
    doc: Kernels that load two halves at once take the wrong pair from an operand that is broadcast.
    matrix:
      dtype: half
      shapes:
        zero_dim: [[6, 6], []]
        row: [[6, 6], [6]]
        column: [[6, 6], [6, 1]]
        outer: [[35, 1], [35]]
        each_sequence: [[2, 3, 8], [2, 1, 8]]
        each_batch: [[2, 3, 8], [3, 8]]
        each_channel: [[2, 3, 8], [3, 1]]
        each_sample: [[2, 3, 8], [2, 1, 1]]
      swapped: [false, true]
    args: *either_way
  broadcasts_of_models:
    doc: Biases, gates and masks have kernels of their own, which start at some length or need whole tiles.
    matrix:
      shapes:
        bias: [[2, 3, 768], [768]]
        long_bias: [[1, 2, 4096], [4096]]
        positions: [[1, 17, 192], [1, 1, 192]]
        row_scale: [[1, 32, 64], [1, 32, 1]]
        outer_products: [[2, 3, 4, 1], [2, 3, 1, 8]]
        as_many_channels_as_columns: [[2, 4, 4, 4], [4]]
        volume: [[2, 4, 2, 3, 5], [4, 1, 1, 1]]
        heads_and_batch: [[1, 3, 4, 8], [2, 1, 4, 8]]
      dtype: [half, float32]
      swapped: [false, true]
    args: *either_way
  channels_last_with_a_small_operand:
    doc: The channels lie innermost in one operand only.
    pairwise: true
    matrix: {dtype: [half, float32], narrow: [[8, 1, 1], [2, 8, 1, 1], [2, 1, 3, 5]]}
    args:
      self: {shape: [2, 8, 3, 5], dtype: $dtype, layout: channels_last}
      other: {shape: $narrow, dtype: $dtype, values: $other_values}
  half_types_broadcast_in_place:
    doc: An in-place kernel walks both operands by one index.
    in_place: true
    matrix: {dtype: half, narrow: [[8], [3, 1], [2, 1, 8]]}
    args:
      self: {shape: [2, 3, 8], dtype: $dtype}
      other: {shape: $narrow, dtype: $dtype, values: $other_values}
  broadcast_operand_of_another_dtype:
    doc: A mask or a scale is read with the element size of the larger operand.
    pairwise: true
    matrix: {dtype: [half, float32], other_dtype: [bool, int64, float16, float32], narrow: [[8], [2, 3, 1]]}
    where: dtype != other_dtype and (other_dtype != 'bool' or dtypes == 'all')
    args:
      self: {shape: [2, 3, 8], dtype: $dtype}
      other: {shape: $narrow, dtype: $other_dtype}
  uniform_operand:
    doc: A port that drops an operand of zeros or ones also drops the shape that it gives the result.
    matrix: {dtype: [float16, float32], value: [0, 1], swapped: [false, true]}
    let: {operands: [{shape: [8], dtype: $dtype, values: nonzero}, {shape: [3, 8], dtype: $dtype, data: $value}]}
    args: {self: "$(operands[int(swapped)])", other: "$(operands[1 - swapped])"}
  large_and_transposed:
    doc: Above some size a kernel reads dense operands as flat, though their orders differ.
    matrix: {dtype: [bfloat16, float32], other_layout: [contiguous, transposed]}
    args:
      self: {shape: [257, 264], dtype: $dtype, layout: transposed}
      other: {shape: [257, 264], dtype: $dtype, values: $other_values, layout: $other_layout}
