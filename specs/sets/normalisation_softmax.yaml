format: 1
set: normalisation_softmax
doc: What softmax and its logarithm share.
scenarios:
  dims:
    doc: Kernels for the last dim and for the others are written apart.
    matrix:
      shape: [[], [1], [5], [3, 4], [4, 1], [2, 3, 5], [2, 3, 1, 4, 2]]
      dim: [-5, -3, -2, -1, 0, 1, 2, 3, 4]
    where: -max(len(shape), 1) <= dim < max(len(shape), 1)
    args: {self: {shape: $shape}, dim: $dim, half_to_float: false}
  vector_tails:
    doc: Lanes past the end must add nothing to the sum, and must not win the maximum.
    matrix: {dtype: floating, length: [2, 7, 16, 17, 35, 67], dim: [0, 1]}
    args:
      self: {shape: [3, $length], dtype: $dtype, range: [-8, -1]}
      dim: $dim
      half_to_float: false
  long:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix:
      dtype: floating
      along: {rows: [[2, 4099], 1], columns: [[1031, 3], 0], few: [[2, 1031], 0]}
    args:
      self: {shape: "$(along[0])", dtype: $dtype, range: [-1, 1]}
      dim: $(along[1])
      half_to_float: false
    tolerance:
      ulps: {default: 128, float16: 2, bfloat16: 2}
      reason: Thousands of terms may be added one by one. Half types add in float32.
  vocabulary:
    doc: A slice too long for a 16-bit index, or for one block of a GPU.
    args: {self: {shape: [66001], range: [-1, 1], set: {-1: 7}}, dim: 0, half_to_float: false}
    tolerance: {ulps: 1024, reason: Tens of thousands of terms may be added one by one.}
  far_from_zero:
    doc: Unless each slice's own maximum is subtracted first, exp overflows or underflows.
    matrix: {dtype: floating, level: [100, 1000, 30000], dim: [0, 1]}
    let: {rows: "$(tensor([[level], [0], [-level]]) + tensor([0, 1, -2, 3, 0.5]))"}
    args:
      self: {data: "$(rows if dim else permute(rows, [1, 0]))", dtype: $dtype}
      dim: $dim
      half_to_float: false
  one_far_ahead:
    doc: A maximum that misses one position overflows. The logarithm of the rest is still finite.
    matrix: {dtype: floating, position: [0, 17, 34], dim: [0, 1]}
    args:
      self:
        shape: $([1, 35] if dim else [35, 1])
        dtype: $dtype
        data: $([2000 if i == position else i % 5 for i in range(35)])
      dim: $dim
      half_to_float: false
  limits:
    doc: Attention masks use the lowest finite value.
    matrix:
      dtype: floating
      row: {all_lowest: [min, min, min], all_highest: [max, max, max], masked: [1, min, 0]}
    args: {self: {data: $row, dtype: $dtype}, dim: 0, half_to_float: false}
  not_finite:
    doc: >
      Minus infinity takes no share. A slice of nothing else is NaN throughout, as is one with NaN
      or plus infinity; the other slices are not affected.
    matrix:
      dtype: floating
      dim: [0, 1]
      row:
        masked: [-inf, 1, -inf, 2]
        all_masked: [-inf, -inf, -inf, -inf]
        infinite: [1, inf, 0, 2]
        nan_first: [nan, 1, 0, 2]
        nan_last: [1, 0, 2, nan]
    let: {rows: "$(tensor([[1, 2, 3, 4], row, [0, -1, 0, 1]]))"}
    args:
      self: {data: "$(rows if dim else permute(rows, [1, 0]))", dtype: $dtype}
      dim: $dim
      half_to_float: false
  long_masked_start:
    doc: A running maximum that is still minus infinity must not turn the sum into NaN.
    matrix: {length: [67, 1031]}
    args: {self: {data: "$([-inf] * length + [1, 2])"}, dim: 0, half_to_float: false}
  layouts:
    matrix: {layout: strided, dim: [0, 1, 2, -1]}
    args: {self: {shape: [2, 3, 4, 5], layout: $layout}, dim: $dim, half_to_float: false}
  empty:
    matrix: {shape: [[0], [0, 3], [3, 0]], dim: [0, -1]}
    args: {self: {shape: $shape}, dim: $dim, half_to_float: false}
  out:
    doc: torch's kernels take `out` to be contiguous.
    matrix: {layout: [contiguous, offset], dim: [0, 1]}
    args:
      self: {shape: [3, 4]}
      dim: $dim
      half_to_float: false
      out: {shape: [3, 4], layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args: {self: {shape: [3, 4]}, dim: 1, half_to_float: false, out: {shape: [0]}}
  out_of_another_dtype:
    args: {self: {shape: [3]}, dim: 0, half_to_float: false, out: {shape: [3], dtype: int64}}
    raises: out must have the result's dtype
  dim_out_of_range:
    matrix: {shape: [[], [3], [2, 3], [0, 3]], side: [below, above]}
    args:
      self: {shape: $shape}
      dim: $(max(len(shape), 1) if side == 'above' else -max(len(shape), 1) - 1)
      half_to_float: false
    raises: dim must name a dim of the input
  not_floating:
    matrix: {self_dtype: [bool, int64, complex64]}
    args: {self: {shape: [3], dtype: $self_dtype}, dim: 0, half_to_float: false}
    raises: the input must be floating
  half_to_float_of_a_float:
    args: {self: {shape: [3]}, dim: 0, half_to_float: true}
    raises: half_to_float needs a float16 input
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
      half_to_float: false
  one_score_is_not_finite:
    doc: A shortcut for slices of one element loses the NaN.
    matrix: {dtype: [float16, float32], dim: [0, -1]}
    args: {self: {data: [2, nan, inf, -inf], shape: [1, 4, 1], dtype: $dtype}, dim: $dim, half_to_float: false}
  every_dim_of_equal_sizes:
    doc: Ports move `dim` to the end or to the channels and back, and a wrong way back still fits.
    matrix: {rank: [3, 4, 5], dim: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4], dtype: [float16, float32]}
    where: -rank <= dim < rank and (dim < 0 or dtype == 'float32')
    args: {self: {shape: "$([4] * rank)", dtype: $dtype, range: [-2, 2]}, dim: $dim, half_to_float: false}
  all_far_below_zero:
    doc: A maximum that starts at zero, or that takes in the padding, leaves a sum of zero.
    matrix: {dtype: [half, float32], length: [35, 259], dim: [0, 1]}
    args: {self: {shape: "$([3, length] if dim else [length, 3])", dtype: $dtype, range: [-124, -120]}, dim: $dim, half_to_float: false}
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
      half_to_float: false
  classes_of_real_models:
    doc: Kernels are chosen by the length of a slice, and by how many slices lie beside it.
    sample: 20
    matrix:
      shape: [[3, 10], [3, 77], [2, 1000], [2, 1025], [2, 1500], [2, 8192], [1, 32000], [1, 50257], [256, 128], [64, 1024], [1, 19, 8, 8], [2, 21, 5, 7], [1, 16, 4, 35], [1, 256, 64], [1, 1025, 64]]
      dtype: [half, float32]
    let:
      places: $(reshape(range(int(prod(shape))), shape))
      step: $(shape[1] // 48 * 2 + 1)    # a few dozen scores count, so the order of the sum does not
    args: {self: {data: "$(where(places % step == 0, places * 5 % 61 / 16 - 2, -200))", dtype: $dtype}, dim: 1, half_to_float: false}
  causal_mask:
    doc: The first row has one score, and the tiles above the diagonal have none.
    matrix: {dtype: [half, float32], size: [32, 67]}
    let: {rows: "$(reshape(range(size), [-1, 1]))", columns: $(tensor(range(size)))}
    args: {self: {data: "$(where(columns <= rows, (rows * 3 + columns * 5) % 17 / 4 - 2, -inf))", shape: [1, 2, $size, $size], dtype: $dtype}, dim: -1, half_to_float: false}
