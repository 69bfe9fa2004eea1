format: 1
set: matrix
doc: Products of `self` and `mat2`. `sizes` is rows, terms and columns.
let:
  batch: []    # the dims before the matrices
use:
  - {set: matrix_sparse, let: {batch: $batch}, args: {self: $sparse, mat2: $dense}}
scenarios:
  whole_numbers:
    doc: Every order of summation gives the same result, so one lost term shows in any dtype.
    matrix:
      dtype: numeric
      sizes: [[1, 1, 1], [2, 3, 4], [3, 3, 3], [1, 7, 5], [5, 7, 1], [4, 1, 3], [17, 9, 19]]
    args: &whole_numbers
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype, values: small}
    tolerance: []
  tiles:
    doc: Blocked kernels treat the last rows, terms and columns apart.
    matrix:
      dtype: [int32, float16, float32, float64]
      sizes: [[8, 16, 32], [33, 65, 17], [7, 131, 67], [259, 5, 3], [3, 5, 259], [1, 4099, 1]]
    args: *whole_numbers
    where: dtype != 'float16' or sizes[1] < 200
    tolerance: []
  rounding:
    matrix: {dtype: inexact, sizes: [[3, 2, 4], [5, 33, 7], [1, 19, 9], [9, 19, 1]]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype}
  large_rounding:
    doc: A kernel for large matrices may round its operands first, as TF32 does.
    matrix: {dtype: [float32, float64, complex64], sizes: [[64, 32, 72]]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype}
  long_sums:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: floating, sizes: [[1, 1031, 1], [2, 1031, 3]]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, values: positive}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype, values: positive}
    tolerance:
      ulps: {default: 48, float16: 2, bfloat16: 2}
      reason: A thousand terms may be added one by one. Half types add in float32.
  large_integers:
    doc: A product taken in floating point loses the low bits.
    matrix: {dtype: [int16, int32, int64]}
    let: {limit: $(highest(dtype) // 16)}
    args:
      self: {shape: "$(batch + [3, 4])", dtype: $dtype, range: [$(-limit), $limit]}
      mat2: {shape: "$(batch + [4, 2])", dtype: $dtype, values: small}
  narrow_integers_wrap:
    matrix: {dtype: [uint8, int8, int16]}
    args:
      self: {shape: "$(batch + [3, 4])", dtype: $dtype, values: wide}
      mat2: {shape: "$(batch + [4, 2])", dtype: $dtype, values: wide}
  not_finite:
    doc: A kernel that skips zeros loses the NaN that they make.
    matrix: {dtype: floating, value: [nan, inf, -inf], side: [left, right]}
    let:
      plain: [0, 1, -2, 0, 0, 3]
      spoilt: [$value, 1, 2, 3, 1, $value]
    args:
      self:
        shape: "$(batch + [2, 3])"
        dtype: $dtype
        data: $(spoilt if side == 'left' else plain)
      mat2:
        shape: "$(batch + [3, 2])"
        dtype: $dtype
        data: $(plain if side == 'left' else spoilt)
  extreme_magnitudes:
    doc: The products are ordinary numbers, though no narrower type holds the factors.
    matrix: {dtype: floating}
    args:
      self: {shape: "$(batch + [2, 2])", dtype: $dtype, data: [max, 0, 0, min]}
      mat2: {shape: "$(batch + [2, 2])", dtype: $dtype, data: [tiny, -tiny, tiny, tiny]}
  subnormals:
    doc: bfloat16 is left out, since the instructions that multiply it flush them.
    matrix: {dtype: [float16, float32, float64]}
    args:
      self: {shape: "$(batch + [2, 3])", dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      mat2: {shape: "$(batch + [3, 4])", dtype: $dtype, values: small}
  layouts:
    matrix: {left_layout: all, right_layout: all}
    args:
      self: {shape: "$(batch + [3, 5])", layout: $left_layout, values: small}
      mat2: {shape: "$(batch + [5, 4])", layout: $right_layout, values: small}
  leading_dimensions:
    doc: BLAS takes a flag and a row pitch for each operand, and vectors make both ambiguous.
    matrix:
      dtype: [int64, bfloat16, float32, complex64]
      sizes: [[1, 5, 4], [3, 1, 4], [3, 5, 1], [9, 7, 11]]
      pair:
        left_transposed: [transposed, padded]
        right_transposed: [padded, transposed]
        both_transposed: [transposed, transposed]
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, layout: "$(pair[0])", values: small}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype, layout: "$(pair[1])", values: small}
    tolerance: []
  squared:
    args: {self: {shape: "$(batch + [3, 3])", values: small}, mat2: {same_as: self}}
    twice: true
  empty:
    doc: With no terms the product is zero, and must still be written.
    matrix: {dtype: [int64, float16, float32], sizes: [[0, 3, 2], [2, 0, 3], [2, 3, 0], [0, 0, 0]]}
    args: *whole_numbers
  out:
    doc: What `out` held must not reach the result, even multiplied by zero.
    matrix: {layout: writable, terms: [0, 5]}
    args:
      self: {shape: "$(batch + [3, terms])", values: small}
      mat2: {shape: "$(batch + [terms, 4])", values: small}
      out: {shape: "$(batch + [3, 4])", layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args:
      self: {shape: "$(batch + [3, 5])", values: small}
      mat2: {shape: "$(batch + [5, 4])", values: small}
      out: {shape: [0]}
  out_of_another_dtype:
    matrix: {out_dtype: [int64, float64]}
    args:
      self: {shape: "$(batch + [3, 5])"}
      mat2: {shape: "$(batch + [5, 4])"}
      out: {shape: "$(batch + [3, 4])", dtype: $out_dtype}
    raises: out must have the operands' dtype
  terms_differ:
    matrix: {terms: [[3, 4], [4, 3], [1, 3], [3, 1], [0, 3]]}
    args:
      self: {shape: "$(batch + [2, terms[0]])"}
      mat2: {shape: "$(batch + [terms[1], 2])"}
    raises: the first operand must have as many columns as the second has rows
  wrong_rank:
    matrix: {extra: [[-1, 0], [0, -1], [-1, -1], [1, 0], [0, 1], [1, 1]]}
    args:
      self: {shape: "$([2] * (len(batch) + 2 + extra[0]))"}
      mat2: {shape: "$([2] * (len(batch) + 2 + extra[1]))"}
    raises: the rank is fixed, unlike matmul's
  dtypes_differ:
    matrix: {pair: [[float32, float64], [float16, float32], [int64, float32], [int32, int64]]}
    args:
      self: {shape: "$(batch + [2, 3])", dtype: "$(pair[0])"}
      mat2: {shape: "$(batch + [3, 2])", dtype: "$(pair[1])"}
    raises: the operands are not promoted
  result_past_2_24:
    large: true
    let: {sizes: [4099, 3, 4099], dtype: float32}
    args: *whole_numbers
    expect: {shape: "$(batch + [4099, 4099])"}
    tolerance: []
  blocks_of_real_models:
    doc: Kernels for one token, for a few, for a long sum that is split, and for whole tiles.
    pairwise: true
    matrix:
      sizes: [[1, 1024, 72], [5, 512, 130], [72, 1024, 1], [32, 2056, 16], [128, 128, 128], [129, 97, 65]]
      dtype: [half, float32]
      layouts: {plain: [contiguous, contiguous], weight: [contiguous, transposed], gradient: [transposed, contiguous]}
    where: dtype != 'bfloat16' or layouts[0] == layouts[1]
    args:
      self: {shape: "$([1] * len(batch) + sizes[:2])", dtype: $dtype, layout: "$(layouts[0])", values: small}
      mat2: {shape: "$([1] * len(batch) + sizes[1:])", dtype: $dtype, layout: "$(layouts[1])", values: small}
  strides_of_size_one_dims:
    doc: They mean nothing, so they may be 0 or too small to be a leading dimension.
    matrix: {step: [0, 3]}
    args:
      self: {shape: "$(batch + [1, 8])", strides: "$([8] * len(batch) + [step, 1])", values: small}
      mat2: {shape: "$(batch + [8, 1])", strides: "$([8] * len(batch) + [1, step])", values: small}
  not_finite_in_bulk:
    doc: It reaches its own row or column, and not the rest of a tile that is padded with zeros.
    sample: 6
    matrix: {dtype: [half, float32], sizes: [[32, 64, 32], [33, 35, 67], [1, 1031, 9]], value: [nan, inf], side: [left, right]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, values: small, set: "$({-1: value} if side == 'left' else {})"}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype, values: small, set: "$({-1: value} if side == 'right' else {})"}
  counts_of_tiles:
    doc: Kernels split each dim among their cores and blocks by its number of tiles.
    sample: 16
    matrix: {rows: [32, 64, 96, 161], terms: [32, 64, 96, 161], columns: [32, 64, 96, 161], dtype: [half, float32]}
    args:
      self: {shape: "$(batch + [rows, terms])", dtype: $dtype, values: small}
      mat2: {shape: "$(batch + [terms, columns])", dtype: $dtype, values: small}
  times_its_own_transpose:
    doc: A kernel that sees one storage twice may work out one triangle alone.
    sample: 6
    matrix: {dtype: [half, float32], sizes: [[3, 5], [4, 4], [35, 3]]}
    args:
      self: {shape: "$(batch + sizes)", dtype: $dtype, values: small}
      mat2: {storage_of: self, shape: "$(batch + sizes[::-1])", layout: transposed}
  out_is_one_row_or_column:
    doc: The routine for vectors must follow the strides of `out` too.
    sample: 6
    matrix: {sizes: [[1, 4, 4], [4, 4, 1], [4, 4, 4]], layout: [contiguous, stepped], dtype: [float16, float32]}
    args:
      self: {shape: "$(batch + sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$(batch + sizes[1:])", dtype: $dtype, values: small}
      out: {shape: "$(batch + sizes[::2])", dtype: $dtype, layout: $layout, data: nan}
    expect: {view_of: out}
  few_rows:
    doc: Kernels for a few tokens are unrolled for each count of rows, and for the usual head sizes.
    sample: 18
    matrix: {rows: [2, 3, 4, 6, 7, 8, 9, 12, 16], terms: [48, 80, 384], dtype: [half, float32], layout: [contiguous, transposed]}
    args:
      self: {shape: "$([1] * len(batch) + [rows, terms])", dtype: $dtype, values: small}
      mat2: {shape: "$([1] * len(batch) + [terms, 32])", dtype: $dtype, layout: $layout, values: small}
  whole_and_ragged_tiles:
    doc: Each dim has a bounds check of its own, which a kernel drops if the wrong dim is whole.
    matrix: {rows: [32, 35], terms: [1, 48, 51], columns: [64, 67], dtype: [float16, float32]}
    where: terms > 1 or rows + columns != 99
    args:
      self: {shape: "$(batch + [rows, terms])", dtype: $dtype, values: small}
      mat2: {shape: "$(batch + [terms, columns])", dtype: $dtype, values: small}
  layouts_of_whole_tiles:
    doc: Tiled kernels are written for each pair of layouts, and their wide loads need an aligned start.
    matrix:
      dtype: [half, float32]
      pair:
        left_transposed: [transposed, contiguous]
        right_transposed: [contiguous, transposed]
        both_transposed: [transposed, transposed]
        left_offset: [offset, contiguous]
        right_offset: [contiguous, offset]
    args:
      self: {shape: "$(batch + [64, 64])", dtype: $dtype, layout: "$(pair[0])", values: small}
      mat2: {shape: "$(batch + [64, 64])", dtype: $dtype, layout: "$(pair[1])", values: small}
  one_long_dim:
    doc: A dim of thousands is split among blocks, and half types must join the parts in float32.
    sample: 8
    matrix: {sizes: [[1, 4096, 32], [4, 2048, 32], [8, 768, 64], [2, 4104, 3], [4104, 3, 2], [2, 3, 4104]], dtype: [half, float32], layout: [contiguous, transposed]}
    args:
      self: {shape: "$([1] * len(batch) + sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$([1] * len(batch) + sizes[1:])", dtype: $dtype, layout: $layout, values: small}
  large_integers_in_tiles:
    doc: A kernel for whole tiles may narrow its operands, or multiply them as floats.
    matrix: {dtype: [int32, int64]}
    let: {limit: $(highest(dtype) // 256)}
    args:
      self: {shape: "$(batch + [32, 64])", dtype: $dtype, range: [$(-limit), $limit]}
      mat2: {shape: "$(batch + [64, 32])", dtype: $dtype, values: small}
  thin_and_long:
    doc: Each dim in turn is more than one block takes, in each dtype.
    matrix: {sizes: [[4104, 3, 2], [2, 4104, 3], [2, 3, 4104], [4, 1024, 16], [16, 16, 16]], dtype: [half, float32]}
    args:
      self: {shape: "$([1] * len(batch) + sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$([1] * len(batch) + sizes[1:])", dtype: $dtype, values: small}
