format: 1
set: normalisation_softmax_functional
doc: What softmax and its logarithm share, above the dispatcher.
use:
  - &along
    set: crossed_dim
    let: {dtypes: floating, sizes: all, domain: [-2, 2]}
    tolerance:
      - ulps: {default: 16, float16: 1, bfloat16: 1}
        scale: out * (1 if dtype in ['float16', 'bfloat16'] else max(1, shape[dim] / 32))
        reason: The error of a running sum grows with its length. Half types work in float32.
  - shape_dim
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  far_from_zero:
    doc: Unless each slice's own maximum is subtracted first, exp overflows or underflows.
    matrix: {dtype: floating, level: [100, 30000], dim: [0, 1]}
    let: {rows: "$(tensor([[level], [0], [-level]]) + tensor([0, 1, -2, 3, 0.5]))"}
    args: &rows {self: {data: "$(rows if dim else permute(rows, [1, 0]))", dtype: $dtype}, dim: $dim}
  masks:
    matrix: {dtype: floating, dim: [0, 1], row: {masked: [-inf, 1, -inf], all_masked: [-inf, -inf, -inf], infinite: [1, inf, 0], with_nan: [1, 0, nan]}}
    let: {rows: "$(tensor([[1, 2, 3], row]))"}
    args: *rows
  long_masked_start:
    doc: A running maximum that is still minus infinity must not turn the sum into NaN.
    matrix: {length: [67, 1031]}
    args: {self: {data: "$([-inf] * length + [1, 2])"}, dim: 0}
  converted_first:
    matrix: {dtype: [int32, half, float32], to_dtype: [float32, float64]}
    args: {self: {shape: [3, 19], dtype: $dtype, range: [-3, 3]}, dim: 1, dtype: $to_dtype}
    expect: {dtype: $to_dtype}
  integers:
    args: {self: {shape: [3], dtype: int64}, dim: 0}
    raises: the input must be floating
  zero_dim:
    matrix: {dim: [0, -1]}
    args: {self: {shape: []}, dim: $dim}
  narrowed_first:
    args: {self: {data: [[2049, 2048, 2047]]}, dim: -1, dtype: float16}
  masks_in_bulk:
    doc: Kernels for tiles and for long rows pad and rescale, which makes NaN of minus infinity.
    sample: 9
    matrix:
      dtype: [half, float32]
      shape: [[1, 2, 32, 64], [2, 2, 33, 35], [67, 259]]
      dim: [-1, -2]
      last: [-inf, nan, inf]
    args:
      self: {shape: $shape, dtype: $dtype, range: [-3, -1], every: {3: -inf}, set: {-1: $last}}
      dim: $dim
  converted_along_any_dim:
    doc: The kernel that converts as it reads is written for the last dim.
    pairwise: true
    matrix: {dtype: [half, float32], to_dtype: floating, shape: [[7], [3, 3], [2, 3, 5]], dim: [0, -1, -2]}
    where: dim >= -len(shape)
    args: {self: {shape: $shape, dtype: $dtype, range: [-2, 2]}, dim: $dim, dtype: $to_dtype}
    expect: {dtype: $to_dtype}
  one_score_is_not_finite:
    doc: A shortcut for slices of one element loses the NaN.
    matrix: {dtype: [float16, float32], dim: [0, -1]}
    args: {self: {data: [2, nan, inf, -inf], shape: [1, 4, 1], dtype: $dtype}, dim: $dim}
  lowest_value_as_mask:
    doc: A slice that is masked throughout is uniform, unless a kernel starts its maximum higher.
    matrix: {dtype: [half, float32], dim: [0, 1]}
    let: {rows: "$(tensor([[1, 1, 1], [1, 0, 0]]) * lowest(dtype))"}
    args: *rows
  every_dim_of_equal_sizes:
    doc: Ports move `dim` to the end or to the channels and back, and a wrong way back still fits.
    matrix: {rank: [3, 4, 5], dim: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4], dtype: [float16, float32]}
    where: -rank <= dim < rank and (dim < 0 or dtype == 'float32')
    args: {self: {shape: "$([4] * rank)", dtype: $dtype, range: [-2, 2]}, dim: $dim}
  all_far_below_zero:
    doc: A maximum that starts at zero, or that takes in the padding, leaves a sum of zero.
    matrix: {dtype: [half, float32], length: [35, 259], dim: [0, 1]}
    args: {self: {shape: "$([3, length] if dim else [length, 3])", dtype: $dtype, range: [-124, -120]}, dim: $dim}
  masks_of_attention:
    doc: Whole blocks of a row are masked, before or after its scores. With a finite mask a whole row may be.
    sample: 12
    matrix: {dtype: [half, float32], keys: [32, 160, 2100], side: [before, after], finite: [false, true]}
    let:
      kept: $(reshape([0 if finite else 3, 1, 2, 17], [4, 1]))
      places: $(tensor(range(keys)) if side == 'after' else keys - 1 - tensor(range(keys)))
    args:
      self: {data: "$(where(places < kept, (places * 5 + kept) % 7 / 2, lowest(dtype) if finite else -inf))", shape: [1, 1, 4, $keys], dtype: $dtype}
      dim: -1
  causal_mask:
    doc: The first row has one score, and the tiles above the diagonal have none.
    matrix: {dtype: [half, float32], size: [32, 67]}
    let: {rows: "$(reshape(range(size), [-1, 1]))", columns: $(tensor(range(size)))}
    args: {self: {data: "$(where(columns <= rows, (rows * 3 + columns * 5) % 17 / 4 - 2, -inf))", shape: [1, 2, $size, $size], dtype: $dtype}, dim: -1}
