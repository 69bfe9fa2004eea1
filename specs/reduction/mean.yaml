format: 1
op: mean
signature:
  - mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
  - mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
  - mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Averages the elements along `dim`; no dims, or an empty list, means all. The mean of nothing is
  NaN. Integers need a floating or complex `dtype`.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add and divide in float32 and round once.
unspecified:
  - kind: signed_zero
    reason: A sum of negative zeros has the sign of whatever it starts from, +0 or the first term.
laws:
  reduces_the_dims: shape(out) == shape(sum(self, dim, bool(keepdim)))
use:
  - {set: crossed_reduction_out, let: {dtypes: inexact}}
  - {set: reduction, let: &floats {dtypes: inexact, usual: [float32, float64], identity: nan}}
  - {set: reduction_whole, let: *floats}
  - {set: reduction_dims, let: {usual: [float32, float16]}}
  - {set: reduction_special, let: {dtypes: floating}}
  - {set: reduction_dtype, let: {results: inexact}, args: {dim: -1}}
  - {set: reduction_dtype, let: {results: [float32, float64]}, prefix: whole_}
  - set: shape_out
    let: {dtypes: [float16, float32], wrong: int64}
    args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}
  - set: shape_out
    prefix: whole_
    let: {dtypes: [float32], sizes: [], wrong: int64}
    args: {self: {shape: [3, 4], dtype: $dtype}}
  - set: crossed_reduction
    let: {dtypes: inexact, dims: [0, 1, -2, -1, [0, -1], [1, 2], null]}
    tolerance: &whole_numbers
      - ulps: {default: 2, float16: 1, bfloat16: 1}
        reason: Whole numbers add up exactly in any order, and half types add in float32. The division rounds.
  - set: crossed
    prefix: whole_
    let: {dtypes: inexact, sizes: [ragged, tiled, many_rows], values: small}
    tolerance: *whole_numbers
  - set: large
    let: {values: small}
    matrix: {dim: [0, 1, null]}
    args: {dim: $dim}
    tolerance: *whole_numbers
  - reduction_options
  - lone_digits
  - {set: short_rows, args: {dim: 1}}
scenarios:
  rows:
    args: {self: {data: [[1, 2, 6], [4, 5, 6]]}, dim: 1}
    expect: [3, 5]
  half_types_add_in_float32:
    doc: In float16 neither the sum nor the count would fit.
    matrix: {dtype: half, shape: [[66001], [4099, 3]], dim: [[0], null]}
    args: {self: {data: 24, shape: $shape, dtype: $dtype}, dim: $dim}
  whole_of_half_types_adds_in_float32:
    matrix: {dtype: half}
    args: {self: {data: 24, shape: [4099], dtype: $dtype}}
    expect: 24
  whole_of_small_halves:
    doc: Each term would vanish if it were divided by the count first.
    args: {self: {data: 0.0001220703125, shape: [8192], dtype: float16}}
    expect: 0.0001220703125
  long:
    matrix: {dtype: [float32, float64, complex64], size: [1031, 66001]}
    args: {self: {shape: [$size], dtype: $dtype, values: small}, dim: 0}
  no_dims_means_all:
    matrix: {keepdim: [false, true]}
    args: {self: {data: [[1, 2], [3, 4]]}, dim: null, keepdim: $keepdim}
    expect: {data: 2.5, shape: '$([1, 1] if keepdim else [])'}
  large_integers_with_a_dtype:
    args: {self: {data: [4294967297, 3], dtype: int64}, dim: 0, dtype: float64}
    expect: 2147483650
  whole_of_large_integers_with_a_dtype:
    args: {self: {data: [4294967297, 3], dtype: int64}, dtype: float64}
    expect: 2147483650
  integer_input:
    matrix: {dtype: [bool, uint8, int64]}
    args: {self: {shape: [2, 3], dtype: $dtype}, dim: 0}
    raises: the mean of integers needs a floating dtype
  whole_of_integer_input:
    matrix: {dtype: [bool, int32]}
    args: {self: {shape: [2, 3], dtype: $dtype}}
    raises: the mean of integers needs a floating dtype
  integer_dtype:
    matrix: {to_dtype: [bool, int64]}
    args: {self: {shape: [2, 3]}, dim: 0, dtype: $to_dtype}
    raises: dtype must be floating or complex
  counts_past_2_24:
    doc: A running sum of ones in float32 stops at 16,777,216.
    large: true
    args: {self: {data: 1, shape: [33554432]}, dim: 0}
    expect: {data: 1, shape: []}
  float16_sums_of_several_dims:
    doc: No partial sum may be kept in float16, whichever dim is reduced first.
    sample: 8
    matrix: {dim: [[2, 3], [1, 2], [0, 2, 3], [1]], layout: [contiguous, channels_last], keepdim: [false, true]}
    args: {self: {shape: [2, 8, 7, 7], dtype: float16, layout: $layout, range: [30000, 60000]}, dim: $dim, keepdim: $keepdim}
  feature_maps_of_real_models:
    doc: Ports turn this into pooling, whose window has a limit, or share each channel among blocks.
    matrix: {dtype: [half, float32], shape: [[4, 16, 14, 14], [1, 24, 28, 28], [2, 3, 56, 56]], dim: [[2, 3], [0, 2, 3]]}
    let: {place: "$(tensor(range(int(prod(shape)))))"}
    args: {self: {data: "$(place // shape[2] ** 2 % 5 + place % 3)", shape: $shape, dtype: $dtype}, dim: $dim, keepdim: $(len(dim) == 2)}
  long_slices_with_a_stride:
    doc: The kernel for views must also add in float32, and count past one block.
    matrix: {dtype: [half, float32], layout: [transposed, stepped, padded]}
    args: {self: {shape: [3, 4099], dtype: $dtype, layout: $layout, data: [1, 2, 0, 3, 1]}, dim: -1}
  last_dim_of_one:
    doc: A port that has nothing to add must still drop the dim, and only that one.
    matrix: {dtype: [float16, float32], shape: [[2, 3, 1], [1, 3, 1, 1]], keepdim: [false, true]}
    args: {self: {shape: $shape, dtype: $dtype}, dim: [-1], keepdim: $keepdim}
