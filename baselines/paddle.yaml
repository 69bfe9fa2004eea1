# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: paddle
reference: torch
depth: quick
ignore: []
reasons:
  "_native_batch_norm_legit: `running_var` is wrong after the call": Intended. Paddle keeps the biased variance, and torch the unbiased one.
  "a new tensor is returned, and `out` or `self` is not written": Bug. The argument is taken and then not used.
  "copy: the shape is wrong": "Intended. Paddle's `copy_` replaces the tensor, and does not broadcast into it."
  "_log_softmax: results are stuck at -64": Bug. The shifted scores are clipped at -64.
  "scaled_dot_product_attention: wrong values": Intended. A fully masked row is NaN, as the formula gives. torch makes it 0.
  "squeeze: the shape is wrong when dim is () or none": Intended. An empty list of axes means all of them.
  "embedding: results are stuck at 0 when `padding_idx` is given": Intended. Paddle gives zeros for the padding row, and torch only withholds its gradient.
  "is_contiguous and sym_is_contiguous: wrong values when an input is strided": Bug. The stride of a dim of size 1 should not count.
  "pow: wrong values in `small_integers`": Bug. Integer powers are not exact.
  "index: the shape is wrong when an input is strided": Bug. The same call is right on contiguous input.
  "index: wrong values when an input is strided": Bug. The same call is right on contiguous input.
  the storage offset of inputs is ignored: Bug. The result has elements from outside the view.
  "conv3d and conv2d: wrong values in `padding_by_name`": "Bug. `padding=\"same\"` ignores the dilation."
  "the result does not take the dtype of `out`": "Bug for a port of torch's API. `out` is replaced, not written."
  the tensor that is written gets other strides: "Bug for a port of torch's API. `out` is replaced, not written."
  a copy is returned in place of a view: Intended. Paddle has views for fewer operators.
  "in-place calls return another dtype than that of `self`": Bug. An in-place call changes its tensor's dtype.
  small integers are not widened to int64: Intended. Paddle keeps the input's dtype more often.
  with no dtype given, the result is float32, not int64: Bug for a port of torch's API. The fill value's type is not used.
  the result is int32, not int64: Intended. Paddle's pooling indices are int32.
  operands of different dtypes are refused: Intended. Paddle promotes only among floats, and between real and complex.
  "full, ones and zeros: valid calls are refused: \"Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}\"": "Bug. With no dtype given, that of `out` should be used."
  inputs without a batch dim are refused: Intended. Paddle's image operators need a batch dim.
  "chunk: valid calls are refused when the size is not a multiple of chunks": Intended in Paddle's own API, whose parts are equal. A port of torch's must allow a shorter last part.
  operands are not broadcast: Bug for a port of torch's API. Both operands must have one shape.
  "bitwise_and, bitwise_or and bitwise_xor: valid calls are refused: \"bitwise_and(): argument 'y' (position 1) must be Tensor, but got int\"": Intended. These functions take only tensors.
  "clamp: valid calls are refused: \"The Scalar only supports Tensor with 1 element, but now Tensor has `2` elements\"": Bug for a port of torch's API. A bound must have one element.
  negative dims are refused: Bug. The same dim counted from the front is right.
  "argmax and argmin: wrong values for NaN": Bug for a port of torch's API. A NaN should be the extreme.
  large integers lose their last digits: Bug. Integers go through floating point.
  results are always contiguous: Intended. Paddle does not keep an input's layout.
  float64 results are only about as exact as float32: Bug. A scalar argument or a step of the work is in float32.
accepted:
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the spatial dims must not be empty)
    cases:
      - _adaptive_avg_pool2d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - _adaptive_avg_pool2d/example|no_windows|not_finite|subnormals
      - _adaptive_avg_pool2d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool2d[leading=2|3]
      - _adaptive_avg_pool2d[rank=3]
      - _adaptive_avg_pool2d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|from_one|growing|one_axis_each_way|overlapping]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d/dtypes[layout=channels_last,pooled_to=2x3x4]
      - _adaptive_avg_pool2d/large_window[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the spatial dims must not be empty)
    cases:
      - _adaptive_avg_pool3d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - _adaptive_avg_pool3d/example|no_windows|not_finite|subnormals
      - _adaptive_avg_pool3d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool3d[layout=channels_last_offset|channels_last_padded|padded|permuted|transposed]
      - _adaptive_avg_pool3d[leading=2|3]
      - _adaptive_avg_pool3d[rank=4]
      - _adaptive_avg_pool3d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|from_one|growing|overlapping|to_one|unchanged]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d/crossed[to=more]
      - _adaptive_avg_pool3d/dtypes[layout=contiguous,pooled_to=2x3x4]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d_backward
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - _cdist_forward/crossed[x2_layout=stepped]
  - verdict: unsupported
    cases:
      - _cdist_forward/integers|unknown_mode
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _fft_c2c
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be complex)
    cases:
      - _fft_c2r/not_complex
  - verdict: unsupported
    cases:
      - _fft_c2r/out|out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real and floating)
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: unsupported
    cases:
      - _fft_r2c/not_floating[self_dtype=complex64]
      - _fft_r2c/out|out_is_resized
  - verdict: unsupported
    cases:
      - _foreach_abs
  - verdict: unsupported
    cases:
      - _foreach_add
  - verdict: unsupported
    cases:
      - _foreach_addcdiv
  - verdict: unsupported
    cases:
      - _foreach_addcmul
  - verdict: unsupported
    cases:
      - _foreach_clamp_max
  - verdict: unsupported
    cases:
      - _foreach_clamp_min
  - verdict: unsupported
    cases:
      - _foreach_copy
  - verdict: unsupported
    cases:
      - _foreach_div
  - verdict: unsupported
    cases:
      - _foreach_exp
  - verdict: unsupported
    cases:
      - _foreach_lerp
  - verdict: unsupported
    cases:
      - _foreach_maximum
  - verdict: unsupported
    cases:
      - _foreach_minimum
  - verdict: unsupported
    cases:
      - _foreach_mul
  - verdict: unsupported
    cases:
      - _foreach_neg
  - verdict: unsupported
    cases:
      - _foreach_norm
  - verdict: unsupported
    cases:
      - _foreach_pow
  - verdict: unsupported
    cases:
      - _foreach_reciprocal
  - verdict: unsupported
    cases:
      - _foreach_rsqrt
  - verdict: unsupported
    cases:
      - _foreach_sign
  - verdict: unsupported
    cases:
      - _foreach_sqrt
  - verdict: unsupported
    cases:
      - _foreach_sub
  - verdict: unsupported
    cases:
      - _foreach_zero
  - verdict: unsupported
    cases:
      - _fused_adagrad
  - verdict: unsupported
    cases:
      - _fused_adam
  - verdict: unsupported
    cases:
      - _fused_adamw
  - verdict: unsupported
    cases:
      - _fused_sgd
  - verdict: unsupported
    cases:
      - _grouped_mm
  - verdict: diverge
    kinds: [value]
    finding: "_log_softmax: results are stuck at -64"
    cases:
      - _log_softmax/example
      - _log_softmax/one_far_ahead[dtype=float32|float64]
      - _log_softmax/one_far_ahead[position=17]
      - _log_softmax/unrepeating[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "_log_softmax: wrong values for huge values"
    cases:
      - _log_softmax/limits[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "_log_softmax: wrong values for infinities"
    cases:
      - _log_softmax/long_masked_start
      - _log_softmax/not_finite[row=masked]
  - verdict: unsupported
    cases:
      - _log_softmax/half_to_float_of_a_float|not_floating|out|out_is_resized|out_of_another_dtype
      - _log_softmax[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _log_softmax_backward_data
  - verdict: diverge
    kinds: [mutation]
    finding: "_native_batch_norm_legit: `running_var` is wrong after the call"
    cases:
      - _native_batch_norm_legit/crossed|sliced_crossed[weight_layout=contiguous]
      - _native_batch_norm_legit/example|parameter_layouts
      - _native_batch_norm_legit/large_mean[length=5]
      - _native_batch_norm_legit/large_squares|long[dtype=float32]
      - _native_batch_norm_legit/layouts[layout=offset|padded|permuted|stepped|transposed]
      - _native_batch_norm_legit/not_finite[value=nan]
      - _native_batch_norm_legit/rows_crossed[training=true,weight_layout=expanded]
      - _native_batch_norm_legit/running_layouts[training=true]
      - _native_batch_norm_legit/shapes[shape=1x4x9|2x2x3x2x4|2x6x3x4|3x12x1x2|3x4x5|7x12]
      - _native_batch_norm_legit/vector_tails[length=35]
      - _native_batch_norm_legit/weight_and_bias_are_optional[given=bias]
  - verdict: diverge
    kinds: [mutation]
    finding: "_native_batch_norm_legit: `running_mean` is wrong after the call"
    cases:
      - _native_batch_norm_legit/large_mean[length=67]
      - _native_batch_norm_legit/large_squares|no_variance[dtype=float64]
      - _native_batch_norm_legit/momentum[shape=2x5,training=true]
      - _native_batch_norm_legit/rows_crossed[size_class=row_512,weight_layout=contiguous]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_native_batch_norm_legit_no_training and _native_batch_norm_legit: valid calls are refused: \"ShapeError: the dimension of input X must smaller than or equal to 5. But received: ...\""
    cases:
      - _native_batch_norm_legit/shapes[shape=2x4x2x1x3x2]
  - verdict: diverge
    kinds: [stride, mutation]
    finding: "_native_batch_norm_legit: `running_var` is wrong after the call"
    cases:
      - _native_batch_norm_legit/layouts[shape=2x34x2x3|2x4x2x3x2]
      - _native_batch_norm_legit/weight_and_bias_are_optional[layout=channels_last]
  - verdict: diverge
    kinds: [value, mutation]
    finding: float64 results are only about as exact as float32
    cases:
      - _native_batch_norm_legit/eps[eps=0.1|1e-05]
      - _native_batch_norm_legit/tiny_variance[spread=1e-05]
  - verdict: diverge
    kinds: [value, mutation]
    finding: "_native_batch_norm_legit: the last digits are off"
    cases:
      - _native_batch_norm_legit/long[dtype=float64]
      - _native_batch_norm_legit/vector_tails[length=67]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit/integers|no_channel_dim|no_stats_eps|no_stats_integers|no_stats_large_mean|no_stats_large_squares|no_stats_layouts|no_stats_long|no_stats_no_variance|no_stats_out|no_stats_parameter_layouts|no_stats_parameters_of_another_dtype|no_stats_shapes|no_stats_subnormals|no_stats_tiny_variance|no_stats_vector_tails|no_stats_weight_and_bias_are_optional|nothing_to_train_on|out|subnormals
      - _native_batch_norm_legit[dtype=bfloat16|float16]
      - _native_batch_norm_legit[length=16|7]
      - _native_batch_norm_legit[level=zero]
      - _native_batch_norm_legit[value=inf]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_native_batch_norm_legit_no_training and _native_batch_norm_legit: valid calls are refused: \"ShapeError: the dimension of input X must smaller than or equal to 5. But received: ...\""
    cases:
      - _native_batch_norm_legit_no_training/shapes[shape=2x4x2x1x3x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - _native_batch_norm_legit_no_training[layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - _native_batch_norm_legit_no_training/small_variance[variance=0.001]
  - verdict: diverge
    kinds: [value]
    finding: "_native_batch_norm_legit_no_training: the last digits are off"
    cases:
      - _native_batch_norm_legit_no_training/vector_tails[length=35]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training/integers
      - _native_batch_norm_legit_no_training[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - _pdist_forward/crossed[p=3]
  - verdict: unsupported
    cases:
      - _pdist_forward/integers
  - verdict: unsupported
    cases:
      - _safe_softmax
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - _softmax/out_of_another_dtype
  - verdict: diverge
    kinds: [value]
    finding: "_softmax: wrong values for infinities"
    cases:
      - _softmax/example|long_masked_start
  - verdict: diverge
    kinds: [value]
    finding: "_softmax: wrong values for huge values"
    cases:
      - _softmax/limits[row=masked]
  - verdict: diverge
    kinds: [value]
    finding: "_softmax: wrong values in `one_far_ahead` and `small_shares`"
    cases:
      - _softmax/one_far_ahead[position=0|17]
      - _softmax/small_shares[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - _softmax/half_to_float_of_a_float|not_floating
      - _softmax[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _softmax_backward_data
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - _to_copy/crossed[to_dtype=int64|int8]
      - _to_copy/every_dtype|memory_format[layout=transposed]
      - _to_copy/layouts[shape=2x3x4x5]
      - _to_copy/layouts|strided_conversion[layout=channels_last|permuted|transposed]
      - _to_copy/long[shape=67x71]
  - verdict: diverge
    kinds: [value]
    finding: "_to_copy: NaN is not propagated"
    cases:
      - _to_copy/to_float8[to_dtype=float8_e4m3fn]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: the result does not have the dtype that was asked for
    cases:
      - _to_copy/to_wide_unsigned[to_dtype=uint16]
  - verdict: unsupported
    cases:
      - _to_copy/crossed_out|memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy[dtype=float8_e4m3fn|float8_e5m2|uint16|uint32|uint64]
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
  - verdict: unsupported
    cases:
      - _unique2
  - verdict: unsupported
    cases:
      - _unsafe_view
  - verdict: unsupported
    cases:
      - _upsample_bilinear2d_aa
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result is real, and self is not)
    cases:
      - abs/complex_in_place
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - abs/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - abs/crossed[rank=3|5]
      - abs/dtypes[layout=transposed]
      - abs/layouts[layout=channels_last|permuted|transposed]
      - abs/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - abs/crossed_out[size_class=many_rows|ragged]
      - abs/out[out_layout=padded|transposed]
      - abs[out_layout=padded]
  - verdict: unsupported
    cases:
      - abs[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - acos/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - acos/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - acos/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - acos/crossed[rank=3|4|5]
      - acos/crossed[size_class=many_channels|square]
      - acos/layouts[shape=2x3x2x2x3|67x65]
      - acos/sliced_crossed[layout=channels_last_offset|transposed_padded]
      - acos/sliced_crossed[size_class=many_channels|ragged]
      - acos[size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - acos/crossed_out[size_class=many_rows|tiled]
      - acos/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - acos/in_place_on_integers
      - acos[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - acosh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - acosh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - acosh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - acosh/dtypes[dtype=complex128|complex64|float32|int16]
      - acosh/layouts[layout=channels_last|permuted|transposed]
      - acosh/sliced_crossed[rank=3,size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - acosh/out[layout=contiguous,out_layout=transposed]
      - acosh/out[out_layout=padded|stepped]
      - acosh[out_layout=channels_last|stepped]
  - verdict: unsupported
    cases:
      - acosh/in_place_on_integers
      - acosh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the spatial dims must not be empty)
    cases:
      - adaptive_avg_pool1d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - adaptive_avg_pool1d/example|no_windows|not_finite|subnormals
      - adaptive_avg_pool1d/image_sizes[shape=products_beyond_float32]
      - adaptive_avg_pool1d[leading=2|3]
      - adaptive_avg_pool1d[rank=2]
      - adaptive_avg_pool1d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|growing|one_axis_each_way|to_one]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - adaptive_avg_pool1d/layouts[layout=transposed]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d/dtypes|large_window[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the spatial dims must not be empty)
    cases:
      - adaptive_max_pool2d/empty_image
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - adaptive_max_pool2d/image_sizes[shape=empty_batch|long_columns|many_planes]
      - adaptive_max_pool2d/special_values[dtype=float32|float64]
      - adaptive_max_pool2d[layout=channels_last_offset|expanded|offset|transposed]
      - adaptive_max_pool2d[leading=2x3]
      - adaptive_max_pool2d[to=few]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is int32, not int64
    cases:
      - adaptive_max_pool2d/dtypes[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - adaptive_max_pool2d/every_digit|every_value|one_element_not_finite|subnormal_elements
      - adaptive_max_pool2d/image_sizes[shape=products_beyond_float32]
      - adaptive_max_pool2d[dtype=bfloat16|float16]
      - adaptive_max_pool2d[layout=padded|permuted|transposed_offset|transposed_padded]
      - adaptive_max_pool2d[leading=2|3]
      - adaptive_max_pool2d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|from_one|overlapping|to_one]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - add/in_place_on_shared_elements
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - add/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - add/in_place_with_another_dtype_or_shape[other_shape=3]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - add/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - add/zero_dim_promotion[dtype=complex64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - add/alpha_follows_the_promoted_dtype|out_after_promotion
      - add/crossed[size_class=square]
      - add/promotion[other_dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - add[other_dtype=bfloat16|bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - add/broadcast_layouts
      - add/crossed[size_class=many_rows]
      - add/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - add[out_layout=padded]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - add/large_integer_alpha[alpha=9007199254740993]
      - add/large_integer_scalar[scalar=-9007199254740993|9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: "add: wrong values for huge values"
    cases:
      - add/large_integer_scalar[scalar=9223372036854775806]
  - verdict: diverge
    kinds: [value]
    finding: "add: wrong values for huge values in int32"
    cases:
      - add/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: unsupported
    cases:
      - add/alpha[dtype=bfloat16|float16|float32]
      - add/crossed_out[size_class=ragged|square]
      - add/dtypes[shapes=matrices]
      - add/in_place|whole_range[dtype=bfloat16|float16]
      - add/inexact_alpha[dtype=bfloat16|complex128|float16|float64]
      - add/scalar_in_place|scalar_out
      - add/special_values[right=infinities|nans]
      - add/zero_dim_promotion[single=both|self]
      - add[alpha=-2.5|-3|0.5|1j]
      - add[form=scalar]
      - add[out_layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - addbmm
  - verdict: unsupported
    cases:
      - addcdiv
  - verdict: unsupported
    cases:
      - addcmul
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (self must have the product's shape)
    cases:
      - addmm/in_place_cannot_grow
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "addmm: valid calls are refused: \"addmm(): argument (position 5) must be double, but got complex\""
    cases:
      - addmm/complex_factors
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - addmm/self_is_broadcast[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - addmm/fractional_factors[dtype=float64]
  - verdict: unsupported
    cases:
      - addmm/factors[dtype=bfloat16|complex128|complex64|float16|int64|int8]
      - addmm/fractional_factors[dtype=bfloat16|complex128|complex64|float16]
      - addmm/large_rounding[dtype=complex64]
      - addmm/out|out_is_resized|out_of_another_dtype|out_with_factors
      - addmm[beta=-2|0.0]
      - addmm[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - addmm[factors=-1.3x1|-3x2|0x0|1x2|1x9007199254740993|2x1|9007199254740993x1]
      - addmm[layout=expanded_last|padded|transposed_offset|transposed_padded]
      - addmm[pair=both_transposed|float16xfloat32|int32xint64|int64xfloat32|left_transposed]
      - addmm[sizes=0x3x2|17x9x19|1x1031x1|1x1x1|1x7x5|2x0x3|33x65x17|3x1x4|3x2x4|3x5x1|3x5x259|4x1x3|5x7x1|7x131x67|9x19x1|9x7x11]
  - verdict: unsupported
    cases:
      - addmv
  - verdict: unsupported
    cases:
      - addr
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - all/out_of_wrong_dtype
  - verdict: diverge
    kinds: [shape, law]
    finding: "all: the shape is wrong"
    cases:
      - all/empty_list_of_dims[shape=2x3|4]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - all/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - all[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - allclose/mixed_dtypes_at_any_shape[shapes=empty]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - allclose/nan_tolerance|negative_tolerance_for_one_tensor
      - allclose/negative_tolerance[given=atol|barely_rtol|rtol]
      - allclose/negative_tolerance[shape=0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the shapes must broadcast)
    cases:
      - allclose/shapes_do_not_broadcast[shapes=both_empty|empty_and_not]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands are not broadcast
    cases:
      - allclose/broadcast_both_in_each_dtype[dtype=bool|int64]
      - allclose/broadcast_of_each_dtype[dtype=bool|float32|float64|int32|int64]
      - allclose/broadcast_other|broadcast_self|strided_and_broadcast|strided_other_and_broadcast
      - allclose/rules_on_each_path[rule=unequal_nans]
      - allclose[other_shape=23|3]
      - allclose[shape=3x1|4]
      - allclose[shapes=column|column_first|one|other_smaller|other_zero_dim|rank_five|rank_only|rank_three|row|row_first|self_smaller|zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values"
    cases:
      - allclose/default_atol|exact_threshold[steps=outside]
      - allclose/rounded_threshold[dtype=float64]
      - allclose/rules_when_long[rule=bound_moves_in]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for infinities"
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
      - allclose/infinities[pair=opposite]
      - allclose/rules_when_long[rule=infinite_other|opposite_infinities]
      - allclose/special_among_ordinary[pair=infinite_other]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - allclose/tiny_values[pair=against_zero]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for huge values"
    cases:
      - allclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: unsupported
    cases:
      - allclose/longest|many_differ
      - allclose/mixed_dtypes[self_dtype=bfloat16|complex128|complex64|float16|int16|int8]
      - allclose[dtype=bfloat16|complex128|complex64|float16|int16|int8|uint8]
      - allclose[size=128|129|16|32|33|4|65|65536|9]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - amax/empty_slices|one_of_the_dims_is_empty
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - amax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - amax/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - amax/crossed_out[size_class=tiled]
      - amax/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - amax[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - amin/empty_slices|one_of_the_dims_is_empty
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - amin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - amin/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - amin/crossed_out[size_class=ragged]
      - amin/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - amin[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - aminmax
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - angle/layouts[layout=channels_last|permuted|transposed]
      - angle/sliced_crossed[rank=2]
      - angle/sliced_crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - angle/out_cannot_hold_the_result|out_is_resized
      - angle[dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - angle[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [shape, law]
    finding: "any: the shape is wrong"
    cases:
      - any/empty_list_of_dims[shape=2x3|4]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - any/crossed_out[size_class=tiled|wide_rows]
      - any/dims_out|out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - any[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must lead from start to end, and the like)
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange/out_with_a_bad_end[end=-1]
      - arange/out_with_a_bad_step[step=-1]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - arange/out_overlaps_itself
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - arange/long_out[layout=contiguous]
      - arange/out_counts_a_partial_step[end=-1|-8|1]
      - arange/out_decides_the_precision[dtype=bfloat16|float16]
      - arange/out_holds_large_integers[dtype=int16|int32|int8|uint8]
      - arange/out_is_overwritten|step_out_is_overwritten[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - arange/out_loses_its_elements|out_starts_empty|out_step_left_out|step_out_starts_empty
      - arange/out_up_to_end[end=4099]
      - arange[before=larger|longer|smaller]
      - arange[held=stale]
  - verdict: diverge
    kinds: [dtype, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - arange/out_up_to_end[end=0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - arange/long_out[layout=stepped]
      - arange/out_is_strided|step_out_is_strided[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - arange[layout=offset]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong in int32"
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits[dtype=int32]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/count_at_rounding_boundaries[call=downwards|ends_round_together]
      - arange/out_count_at_rounding_boundaries[call=downwards|hair_above|hair_above_from_zero|hundredths|one_ulp_past]
      - arange[call=downwards]
  - verdict: diverge
    kinds: [shape, mutation, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/out_count_at_rounding_boundaries[call=ends_round_together]
  - verdict: diverge
    kinds: [value]
    finding: "arange: the last digits are off"
    cases:
      - arange/out_decides_the_precision[dtype=float32]
      - arange/rounded_steps[step=0.1]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - arange/out_decides_the_precision[dtype=float64]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: wrong values for numbers with many digits in float32"
    cases:
      - arange/error_does_not_accumulate[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: the last digits are off"
    cases:
      - arange/error_does_not_accumulate[dtype=float64]
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits|whole_floats_as_integers[dtype=int16|int8|uint8]
      - arange/count_at_rounding_boundaries|exact_fractions|rounded_start|step_below_the_precision[dtype=bfloat16|float16]
      - arange/crossed[start=0,step=-1]
      - arange/fractional_end[end=0.5|2.25|3.0|3.000000001]
      - arange/fresh_memory|from_start|on_cpu|step_fresh_memory|step_on_cpu[dtype=bfloat16|float16|int16|int8|uint8]
      - arange/long_in_half_precision|no_order|on_meta|on_meta_with_inferred_dtype|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype
      - arange/up_to_end[end=0|1|127|15|16|17|2|5|65]
      - arange/whole_steps[start=-7,step=-3|1]
      - arange/whole_steps[step=-7|1|3]
      - arange[count=17|300]
      - arange[end=0.5|1024|127|15|16|16777217|17|3.000000001|4294967299|65]
      - arange[start=-3|-5.3|0.1|2.5|60]
      - arange[step=-0.5|0.001|0.7|huge]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - argmax/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - argmax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - argmax/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - argmax/crossed_out[rank=4]
      - argmax/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: "argmax and argmin: wrong values for NaN"
    cases:
      - argmax/nan_beats_everything|nan_in_every_position|nan_wins|negative_nan[dtype=float32|float64]
      - argmax/nan_late_in_a_long_slice[size=1031]
      - argmax/whole_with_special_value[value=nan]
  - verdict: diverge
    kinds: [value, law]
    finding: "argmax: wrong values for infinities"
    cases:
      - argmax/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - argmax/bool_input
      - argmax[dtype=bfloat16|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - argmin/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - argmin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - argmin/whole_empty
  - verdict: diverge
    kinds: [shape, law]
    finding: "0-d results come back with shape [1]"
    cases:
      - argmin/slices_of_one[dtype=float64]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - argmin/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: "argmax and argmin: wrong values for NaN"
    cases:
      - argmin/nan_beats_everything|nan_in_every_position|nan_wins|negative_nan[dtype=float32|float64]
      - argmin/nan_late_in_a_long_slice[size=1031]
      - argmin/whole_with_special_value[value=nan]
      - argmin/whole_with_two_special_values[pair=0xnan|infxnan]
  - verdict: diverge
    kinds: [value, law]
    finding: "argmin: wrong values for infinities in float32 and float64"
    cases:
      - argmin/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - argmin/bool_input
      - argmin[dtype=bfloat16|complex64|float16|int8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - argsort[dim=-5|2|3]
      - argsort[layout=channels_last|channels_last_offset|channels_last_padded|permuted|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - argsort[dtype=complex64|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (strides cannot be negative)
    cases:
      - as_strided/negative_stride
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the view reaches past the end of the storage)
    cases:
      - as_strided/past_the_storage
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (size and stride must be equally long)
    cases:
      - as_strided/ranks_differ
  - verdict: diverge
    kinds: [stride, law]
    finding: "as_strided: the law `starts_where_asked` is broken"
    cases:
      - as_strided/views[view=empty]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: the storage offset of inputs is ignored
    cases:
      - as_strided/layouts[layout=offset|padded|stepped]
      - as_strided[layout=offset]
  - verdict: unsupported
    cases:
      - as_strided/empty|in_place
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - asin/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - asin/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - asin/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - asin/crossed_out[size_class=ragged|square]
      - asin[out_layout=channels_last|padded]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - asin/dtypes[dtype=float32|int32]
      - asin/layouts[layout=channels_last|permuted|transposed]
      - asin/sliced_crossed
  - verdict: unsupported
    cases:
      - asin/in_place_on_integers
      - asin[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - asinh/crossed[size_class=tiled]
      - asinh/dtypes[layout=transposed]
      - asinh/layouts[layout=channels_last|permuted|transposed]
      - asinh/sliced_crossed[layout=transposed_offset]
      - asinh/sliced_crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - asinh/in_place_on_integers|out_is_resized
      - asinh[dtype=bfloat16|bool|float16]
      - asinh[out_dtype=bool|float16|float32|int64]
      - asinh[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - atan/dtypes[dtype=complex128|complex64]
      - atan/layouts[layout=channels_last|permuted|transposed]
      - atan/sliced_crossed[rank=4]
      - atan/sliced_crossed[size_class=many_channels|square]
      - atan[size_class=many_channels]
  - verdict: unsupported
    cases:
      - atan/in_place_on_integers|out_is_resized
      - atan[dtype=bfloat16|bool|float16]
      - atan[out_dtype=bool|float16|float32|int64]
      - atan[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[size_class=tiled]
      - atan2/crossed_views[views=dims_reversed]
      - atan2/dtypes[shapes=single_self]
      - atan2/special_values[dtype=int32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/dtypes[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - atan2/crossed[size_class=ragged]
      - atan2/promotion[other_dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - atan2/promotion_at_the_limits
      - atan2/zero_dim_promotion[single=one_dim|other|self]
      - atan2/zero_dim_promotion[single_dtype=int64]
      - atan2[other_dtype=bfloat16|bool|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - atan2/broadcast_layouts
      - atan2/crossed[size_class=many_rows]
      - atan2/layouts[other_layout=channels_last|contiguous|permuted,shape=2x3x4x5]
      - atan2/layouts[other_layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - atan2/complex_numbers|crossed_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_for_integers|out_is_an_input|out_of_special_values
      - atan2/dtypes|special_values[dtype=bfloat16|bool|int16|int8|uint8]
      - atan2/special_values[left=units|zeros,right=units]
      - atan2/special_values[right=huge|zeros]
      - atan2/whole_range[dtype=bfloat16]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_dtype=bool|float16|int64]
      - atan2[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - atan2[out_shape=0|1|3x4|4x2x3|6]
      - atan2[rank=1|5]
      - atan2[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - atanh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - atanh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - atanh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - atanh/crossed_out[size_class=many_rows|ragged]
      - atanh/out[out_layout=padded|stepped,shape=3x23]
      - atanh[out_layout=padded|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - atanh/dtypes[layout=transposed]
      - atanh/layouts[layout=channels_last|permuted|transposed]
      - atanh/sliced_crossed[layout=transposed_padded,size_class=ragged]
      - atanh/sliced_crossed[size_class=square]
  - verdict: unsupported
    cases:
      - atanh/in_place_on_integers
      - atanh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - avg_pool1d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - avg_pool1d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - avg_pool1d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - avg_pool1d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - avg_pool1d/example|integers_truncate|kernel_larger_than_the_image|last_window|subnormals
      - avg_pool1d/image_sizes[shape=very_long_rows]
      - avg_pool1d[kernel=1|4]
      - avg_pool1d[leading=2|3]
      - avg_pool1d[rank=2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - avg_pool1d/layouts[layout=transposed]
  - verdict: unsupported
    cases:
      - avg_pool1d[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - avg_pool2d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - avg_pool2d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - avg_pool2d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - avg_pool2d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - avg_pool2d/crossed[size_class=wide_rows]
      - avg_pool2d/example|kernel_larger_than_the_image|last_window|subnormals
      - avg_pool2d/image_sizes[shape=very_long_rows]
      - avg_pool2d/sliced_crossed[step=2]
      - avg_pool2d[leading=2|3]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - avg_pool2d/channels_last[dtype=float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d and avg_pool3d: wrong values in `divisor_override`"
    cases:
      - avg_pool2d/divisor_override[divisor=1]
  - verdict: diverge
    kinds: [value, stride]
    finding: "avg_pool2d and avg_pool3d: wrong values in `divisor_override`"
    cases:
      - avg_pool2d/divisor_override[dtype=float32|float64,layout=channels_last]
  - verdict: unsupported
    cases:
      - avg_pool2d/integers_truncate|out|out_is_resized|out_of_another_dtype
      - avg_pool2d[dtype=bfloat16|int64]
  - verdict: unsupported
    cases:
      - avg_pool2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - avg_pool3d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - avg_pool3d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - avg_pool3d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - avg_pool3d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - avg_pool3d/example|last_window|subnormals
      - avg_pool3d/image_sizes[shape=very_long_rows]
      - avg_pool3d[kernel=3]
      - avg_pool3d[layout=channels_last_padded|padded|transposed]
      - avg_pool3d[leading=2|3]
      - avg_pool3d[rank=4]
  - verdict: diverge
    kinds: [shape]
    finding: "avg_pool3d: the shape is wrong"
    cases:
      - avg_pool3d/crossed[size_class=square]
      - avg_pool3d/windows[window=with_gaps]
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d and avg_pool3d: wrong values in `divisor_override`"
    cases:
      - avg_pool3d/divisor_override[divisor=-2|1]
      - avg_pool3d/divisor_override[dtype=float64]
  - verdict: unsupported
    cases:
      - avg_pool3d/divisor_override[dtype=int64]
      - avg_pool3d/integers_truncate|out|out_is_resized|out_of_another_dtype
  - verdict: unsupported
    cases:
      - avg_pool3d_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - baddbmm/empty[sizes=0x0x0|2x3x0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "baddbmm: valid calls are refused: \"The dimension of input should be 3 or 2 but received input's shape: paddle\""
    cases:
      - baddbmm/self_is_broadcast[layout=contiguous|stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - baddbmm/self_is_broadcast[layout=expanded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - baddbmm/fractional_factors[dtype=float64]
  - verdict: unsupported
    cases:
      - baddbmm/in_place|out|out_is_resized|out_of_another_dtype
      - baddbmm[dtype=bfloat16|complex128|complex64|float16|int16|int32|int64|int8|uint8]
      - baddbmm[layout=expanded_last|offset|padded|permuted|transposed_padded]
      - baddbmm[pair=float16xfloat32|int32xint64|int64xfloat32|left_transposed|right_transposed]
  - verdict: unsupported
    cases:
      - batch_norm
  - verdict: unsupported
    cases:
      - bernoulli
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (input and target must lie in [0, 1])
    cases:
      - binary_cross_entropy/not_a_probability[value=-0.125]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - binary_cross_entropy/layouts[of=self,reduction=0]
  - verdict: diverge
    kinds: [value]
    finding: "binary_cross_entropy: wrong values in `nearly_certain`"
    cases:
      - binary_cross_entropy/nearly_certain[label=0]
  - verdict: unsupported
    cases:
      - binary_cross_entropy[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - binary_cross_entropy_backward
  - verdict: unsupported
    cases:
      - binary_cross_entropy_with_logits[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "bincount: valid calls are refused in uint8, int8 and int16"
    cases:
      - bincount/crossed[weights_dtype=bool|float32|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - bitwise_and/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_and/out[out_layout=contiguous]
      - bitwise_and/out[shape=()]
      - bitwise_and/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - bitwise_and/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - bitwise_and/crossed[rank=1]
      - bitwise_and/out_after_promotion|zero_dim_promotion
      - bitwise_and[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "bitwise_and, bitwise_or and bitwise_xor: valid calls are refused: \"bitwise_and(): argument 'y' (position 1) must be Tensor, but got int\""
    cases:
      - bitwise_and/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_and[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_and/broadcast_layouts
      - bitwise_and/crossed[rank=5]
      - bitwise_and/dtypes[shapes=matrices]
      - bitwise_and/layouts[other_layout=channels_last|permuted]
      - bitwise_and/layouts[shape=4x4]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_and/crossed_out
      - bitwise_and/out[out_layout=padded|stepped|transposed]
      - bitwise_and[out_layout=channels_last|padded|permuted]
  - verdict: unsupported
    cases:
      - bitwise_and/floats[form=tensor]
      - bitwise_and/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - bitwise_left_shift/crossed[size_class=square]
      - bitwise_left_shift/promotion|promotion_at_the_limits|zero_dim_promotion
      - bitwise_left_shift[other_dtype=int16|int32|int64|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_left_shift/broadcast_layouts
      - bitwise_left_shift/crossed[size_class=many_channels]
      - bitwise_left_shift/dtypes[shapes=matrices]
      - bitwise_left_shift/layouts[other_layout=channels_last|permuted|transposed]
      - bitwise_left_shift/layouts[other_layout=contiguous,shape=4x4]
  - verdict: unsupported
    cases:
      - bitwise_left_shift/crossed_in_place|floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|number_first|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_left_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_left_shift[shape=0|0x3|2x1x3x2x2x2|2x3x2x2|3x23|4099]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - bitwise_not/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_not/crossed_out[size_class=many_rows|ragged]
      - bitwise_not/out[out_layout=contiguous]
      - bitwise_not/out[shape=()]
      - bitwise_not/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_not/crossed[size_class=many_rows]
      - bitwise_not/dtypes[layout=transposed]
      - bitwise_not/layouts[shape=2x3x2x2x3|67x65]
      - bitwise_not/sliced_crossed
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_not[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - bitwise_not/floats
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - bitwise_or/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_or/out[out_layout=contiguous|offset]
      - bitwise_or/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - bitwise_or/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "bitwise_and, bitwise_or and bitwise_xor: valid calls are refused: \"bitwise_and(): argument 'y' (position 1) must be Tensor, but got int\""
    cases:
      - bitwise_or/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_or[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - bitwise_or/out_after_promotion|zero_dim_promotion
      - bitwise_or[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_or/broadcast_layouts
      - bitwise_or/crossed[size_class=many_rows|square]
      - bitwise_or/dtypes[shapes=matrices]
      - bitwise_or/layouts[other_layout=contiguous|expanded|permuted]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_or/crossed_out
      - bitwise_or/out[out_layout=padded|transposed]
      - bitwise_or[out_layout=channels_last|padded]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - bitwise_or/scalar_first[dtype=bool]
  - verdict: unsupported
    cases:
      - bitwise_or/floats[form=tensor]
      - bitwise_or/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - bitwise_right_shift/promotion|promotion_at_the_limits|zero_dim_promotion
      - bitwise_right_shift[other_dtype=int16|int32|int64|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_right_shift/broadcast_layouts
      - bitwise_right_shift/dtypes[shapes=matrices]
      - bitwise_right_shift/layouts[other_layout=channels_last|offset|permuted|transposed]
  - verdict: unsupported
    cases:
      - bitwise_right_shift/crossed_in_place|floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|number_first|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_right_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_right_shift[shape=0|0x3|2x1x3x2x2x2|2x3x2x2|3x23|4099]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - bitwise_xor/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_xor/crossed_out[size_class=square]
      - bitwise_xor/out[shape=()]
      - bitwise_xor/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - bitwise_xor/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - bitwise_xor/crossed[size_class=ragged]
      - bitwise_xor/out_after_promotion|zero_dim_promotion
      - bitwise_xor[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "bitwise_and, bitwise_or and bitwise_xor: valid calls are refused: \"bitwise_and(): argument 'y' (position 1) must be Tensor, but got int\""
    cases:
      - bitwise_xor/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_xor[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_xor/broadcast_layouts
      - bitwise_xor/crossed[size_class=many_channels|tiled]
      - bitwise_xor/dtypes[shapes=matrices]
      - bitwise_xor/layouts[other_layout=channels_last|contiguous|permuted,shape=2x3x4x5]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - bitwise_xor/crossed_out[size_class=many_rows|ragged]
      - bitwise_xor/out[shape=3x23]
      - bitwise_xor[out_layout=padded]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - bitwise_xor/scalar_first[dtype=bool]
  - verdict: unsupported
    cases:
      - bitwise_xor/floats[form=tensor]
      - bitwise_xor/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - bmm/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - bmm/out[layout=stepped]
  - verdict: diverge
    kinds: [value]
    finding: "bmm: elements are left unwritten"
    cases:
      - bmm/out[layout=contiguous]
  - verdict: diverge
    kinds: [value, stride]
    finding: "bmm: elements are left unwritten"
    cases:
      - bmm/out[layout=padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - bmm[dtype=bfloat16|complex128|complex64|float16|int16|int32|int64|int8|uint8]
      - bmm[pair=int32xint64|left_transposed|right_transposed]
  - verdict: diverge
    kinds: [value]
    finding: "bucketize: results are stuck at 3 for NaN"
    cases:
      - bucketize/special_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - bucketize/number
      - bucketize[dtype=bfloat16|float16|int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - cat/out_of_wrong_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - cat/out_of_a_wider_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"The shape of input[0] and input[1] is expected to be equal\""
    cases:
      - cat/flat_empty_tensor_goes_with_any
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - cat/promotion|promotion_sees_every_tensor
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - cat/layouts[second_layout=channels_last]
      - cat/one_tensor_is_copied[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - cat/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - ceil/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ceil/crossed[size_class=square]
      - ceil/dtypes[layout=transposed]
      - ceil/layouts[layout=channels_last|permuted|transposed]
      - ceil/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - ceil/crossed_out[rank=2|4]
      - ceil[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - ceil/complex_numbers
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - celu/layouts[layout=permuted]
      - celu/layouts[layout=transposed,shape=5x5]
      - celu/sliced_crossed[rank=3]
      - celu/sliced_crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "celu: the last digits are off"
    cases:
      - celu/alphas[dtype=float64]
      - celu/crossed[rank=2]
      - celu/dtypes[layout=stepped]
      - celu/layouts[layout=offset]
      - celu/lengths[length=1025|4099|64|65539]
      - celu[shape=1031|2x1x3x2x1x2x2x2|4x4]
  - verdict: diverge
    kinds: [value]
    finding: "celu: wrong values in `magnitudes` and `whole_range`"
    cases:
      - celu/magnitudes[reach=1e-09]
      - celu/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "elu and celu: results are stuck at 0 for subnormals and tiny values"
    cases:
      - celu/special_values[values=tiny]
      - celu/whole_range[dtype=float64]
  - verdict: diverge
    kinds: [value, stride]
    finding: "celu: the last digits are off"
    cases:
      - celu/crossed[size_class=many_rows]
      - celu/layouts[layout=channels_last]
      - celu/layouts[shape=67x65]
  - verdict: unsupported
    cases:
      - celu/in_place|in_place_special_values|out_is_resized
      - celu[dtype=bfloat16|float16]
      - celu[out_layout=contiguous|offset|padded|stepped|transposed]
      - celu[rank=1|4]
      - celu[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - channel_shuffle
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - chunk/default_dim[shape=6x3x3x3|6x6]
      - chunk/every_count[size=1|10|12|2|3|32|4|5|6|8|9]
      - chunk/exact_multiples
      - chunk/long[layout=contiguous,shape=6x1025]
      - chunk/rows_crossed[size_class=row_2048]
      - chunk/special_values[dtype=int32|int8]
      - chunk/uneven[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/chunks_past_32_bits|fewer_pieces_of_a_long_dim|many_pieces|more_chunks_than_elements|offsets_past_16_bits|overlapping_source|short_last_piece|size_one_dims
      - chunk/counts_along_any_dim[chunks=2|4|5|6]
      - chunk/dtypes[dtype=bfloat16|bool|float32|float64|uint8]
      - chunk/every_dim[dim=-3|-4|-5|-6|-8|0|1|2|4|5|7]
      - chunk/fewer_pieces_than_asked[dtype=bfloat16|float16|float32|float64|int32|int64|int8|uint8]
      - chunk/long[layout=transposed]
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int64|uint8]
      - chunk/uneven[dtype=bool|float16|float64|int64|int8]
      - chunk[chunks=100|1030|16|260|33|6|65]
      - chunk[dim=-3|-4|-5|-6|-8|2|4|5|7]
      - chunk[dtype=bool|float64]
      - chunk[layout=channels_last|channels_last_offset|permuted|transposed_offset]
      - chunk[rank=5]
      - chunk[shape=0x5|1x1|1x3x1|1x5|1x6|257|2x3x4x2x5|3|3x2|3x4x2x5|4099|4x0x5|4x5x6|4x5x7|5x1|5x7|7|7x0]
      - chunk[size=100|11|13|16|16777217|17|2147483651|25|31|33|4294967303|64|7]
      - chunk[size_class=row_197|row_389|row_769|square]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy is returned in place of a view
    cases:
      - chunk/columns
      - chunk/counts_along_any_dim[chunks=1]
      - chunk/dtypes[dtype=float16|int32|int64|int8]
      - chunk/every_dim[dim=-1,shape=4x4x6x6]
      - chunk/every_dim[dim=-2|3]
      - chunk/layouts[layout=expanded|padded|stepped|transposed]
      - chunk/sliced_crossed[layout=transposed_padded]
      - chunk/uneven[dtype=int32]
  - verdict: unsupported
    cases:
      - chunk[dtype=complex128|complex64|int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (src must broadcast to the shape of self, and the like)
    cases:
      - clamp/in_place_cannot_grow
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (at least one bound must be given)
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp/max_zero_dim_promotion[dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp/three_dtypes[min_dtype=int64]
  - verdict: diverge
    kinds: [dtype, shape]
    finding: "clamp: the shape is wrong"
    cases:
      - clamp/max_zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clamp: valid calls are refused: \"The Scalar only supports Tensor with 1 element, but now Tensor has `2` elements\""
    cases:
      - clamp/crossed_out|min_broadcast_layouts|min_crossed_views|min_layouts|min_lengths|min_one_tensor_twice|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|tensor_bound_layouts|tensor_bounds_out
      - clamp/max_promotion[other_dtype=bfloat16|float16|float64|int16]
      - clamp/max_special_value_is_broadcast[values=infinities|zeros]
      - clamp/min_broadcasting[swapped=true]
      - clamp/min_shapes[shape=2x0x3|2x1x3x2x1x2x2x2|2x3x4x5|4x4]
      - clamp/min_special_value_is_broadcast[values=infinities]
      - clamp/out[shape=3x23]
      - clamp/special_values_between_tensors[dtype=bfloat16|float16|float32|float64]
      - clamp/special_values_between_tensors[values=infinities|nans|precision]
      - clamp/tensor_bounds[dtype=bfloat16|float16|float64]
      - clamp[form=column|tensor]
      - clamp[left=halves|infinities|nans|tiny|zeros]
      - clamp[other_layout=channels_last|padded|permuted]
      - clamp[out_layout=channels_last|padded|permuted]
      - clamp[right=halves|infinities|nans|tiny]
      - clamp[shapes=alternating|channels|column|empty_and_one|leading_ones|long_rows|many_rows|middle|only_max_is_large|outer|short|single_of_higher_rank|single_self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clamp: valid calls are refused when `min` is given"
    cases:
      - clamp/in_place[layout=contiguous,shape=3x23]
      - clamp/min_large_integer_scalar[scalar=9223372036854775806]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clamp: valid calls are refused for NaN or infinities"
    cases:
      - clamp/in_place_special_values[values=infinities|nans]
      - clamp/max_special_value_is_broadcast|min_special_value_is_broadcast[values=nans]
      - clamp/min_scalar_special_values[values=infinities]
      - clamp/nan_bound[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - clamp/in_place|out[shape=0]
      - clamp/min_broadcasting[shapes=empty_outer]
      - clamp/tensor_bounds[shapes=empty]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clamp: valid calls are refused in uint8, int8, int16 and float32"
    cases:
      - clamp/max_promotion[other_dtype=int32|int64|int8]
      - clamp/max_promotion_at_the_limits|min_special_values|tensor_bounds[dtype=int16|int8|uint8]
      - clamp/min_dtypes[shapes=empty|matrices]
      - clamp/min_special_values[left=huge]
      - clamp/out_after_promotion
      - clamp[other_dtype=int64|int8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clamp: valid calls are refused in int32 when `min` is given"
    cases:
      - clamp/min_large_integer_scalar[scalar=2147483646]
      - clamp/min_special_values[dtype=int32]
  - verdict: diverge
    kinds: [shape, law]
    finding: "clamp: the shape is wrong"
    cases:
      - clamp/tensor_bounds[dtype=int32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clamp/crossed[size_class=square]
      - clamp/dtypes[dtype=int32]
      - clamp/layouts[shape=2x3x2x2x3|67x65]
      - clamp/layouts|min_scalar_shapes[layout=channels_last|permuted|transposed]
      - clamp/min_crossed[size_class=tiled]
      - clamp/sliced_crossed[rank=2|4]
      - clamp/sliced_crossed[size_class=many_channels|square]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - clamp/scalar_out[out_layout=stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "clamp: wrong values"
    cases:
      - clamp/crossed_in_place|in_place_with_another_dtype_or_shape|in_place_with_itself
      - clamp/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - clamp/in_place[shape=2x3x2x2]
      - clamp/max_promotion[other_dtype=float32]
      - clamp/min_crossed[size_class=many_channels]
      - clamp/min_dtypes[shapes=long|row]
      - clamp[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: "clamp: wrong values for huge values"
    cases:
      - clamp/max_promotion_at_the_limits[dtype=int32|int64]
      - clamp/max_promotion_at_the_limits[other_dtype=int16]
      - clamp/special_values_between_tensors[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "clamp: wrong values for infinities"
    cases:
      - clamp/max_scalar_special_values[values=infinities]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - clamp/min_large_integers_and_scalar[dtype=int64]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "clamp: wrong values"
    cases:
      - clamp/in_place_special_values[values=zeros]
  - verdict: unsupported
    cases:
      - clamp/crossed[size_class=tiled]
      - clamp/dtypes|max_zero_dim_promotion|min_scalar|special_values[dtype=bfloat16|float16|int16|int8|uint8]
      - clamp/max_large_integers_and_scalar|min_large_integers_and_scalar[dtype=uint8]
      - clamp/max_zero_dim_promotion[single=both|one_dim]
      - clamp/min_dtypes[shapes=single_other]
      - clamp/min_scalar_special_values[scalar=2,values=tiny]
      - clamp/min_zero_dim_and_scalar[dtype=float16|int8]
      - clamp/nan_bound[dtype=bfloat16]
      - clamp/scalar_bounds[dtype=bfloat16|bool|float16|int8]
      - clamp/sliced_crossed[rank=3]
      - clamp[dtype=bool|complex64]
      - clamp[values=units]
  - verdict: unsupported
    cases:
      - clamp_max
  - verdict: unsupported
    cases:
      - clamp_min
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clone/closes_gaps_and_keeps_the_order
      - clone/crossed[size_class=tiled]
      - clone/every_dtype[layout=transposed]
      - clone/layouts[layout=channels_last|permuted|transposed]
      - clone/long[shape=67x71]
      - clone/memory_format[memory_format=null,shape=2x3x2x4x3]
  - verdict: unsupported
    cases:
      - clone/memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
      - clone[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
      - clone[rank=1|4]
      - clone[size_class=many_rows|ragged|square]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel, dilation and stride must be positive, and padding not negative)
    cases:
      - col2im/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - col2im/crossed[step=1]
      - col2im/example|long|not_finite|subnormals
      - col2im[batch=()]
  - verdict: unsupported
    cases:
      - col2im/crossed[size_class=many_channels]
      - col2im/dtypes[dtype=bfloat16|float16]
      - col2im/dtypes[size=5x7,values=small]
      - col2im/out
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - complex[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - complex/dtypes_differ[pair=int64xint64]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - conj_physical/dtypes[dtype=float64|int64]
      - conj_physical/special_values[dtype=float32|float64|int32|int64]
      - conj_physical/special_values[values=infinities]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - conj_physical/dtypes[dtype=complex64]
      - conj_physical/layouts[shape=2x3x4x5|67x65]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy is returned in place of a view
    cases:
      - conj_physical/crossed[size_class=many_channels|wide_rows]
      - conj_physical/dtypes[dtype=float32|int32]
      - conj_physical[layout=channels_last_offset|expanded_last]
  - verdict: unsupported
    cases:
      - conj_physical/crossed_in_place|in_place|in_place_special_values
      - conj_physical[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - conj_physical[shape=0|2x3x2x2|5]
      - conj_physical[size_class=ragged|tiled]
      - conj_physical[values=nans|precision|tiny]
  - verdict: crash
    finding: invalid calls crash (pad must not name more dims than the input has)
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=()]
  - verdict: crash
    finding: "constant_pad_nd: valid calls crash on 0-d tensors"
    cases:
      - constant_pad_nd/ranks[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (pad must not name more dims than the input has)
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (pad has two amounts for each padded dim)
    cases:
      - constant_pad_nd/odd_number_of_amounts
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - constant_pad_nd/value_out_of_range[call=int32x2147483648|int32xinf|int64xnan]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd: valid calls are refused: \"The element of 'paddings' should >= 0, but received -1 for index 2\""
    cases:
      - constant_pad_nd/amounts[amounts=cropped_to_one]
      - constant_pad_nd/crossed[size_class=square]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|3|6]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd: valid calls are refused when `value` is given"
    cases:
      - constant_pad_nd/complex_value
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd: valid calls are refused: \"Input tensor dimension must be in [1-5] but got 6\""
    cases:
      - constant_pad_nd/ranks[count=4]
  - verdict: diverge
    kinds: [stride, law]
    finding: "constant_pad_nd: the law `channels_innermost` is broken"
    cases:
      - constant_pad_nd/keeps_channels_last
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - constant_pad_nd/large_integers[value=-9007199254740993]
  - verdict: unsupported
    cases:
      - constant_pad_nd/value_out_of_range[call=int8x-129|uint8x256]
      - constant_pad_nd[dtype=bool|float16|int8|uint8]
  - verdict: unsupported
    cases:
      - contiguous
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (same needs a stride of 1)
    cases:
      - conv1d/same_with_a_stride
  - verdict: unsupported
    cases:
      - conv1d[dtype=bfloat16|float16]
      - conv1d[layout=expanded_last|offset|transposed_padded]
      - conv1d[rank=2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (same needs a stride of 1)
    cases:
      - conv2d/same_with_a_stride
  - verdict: diverge
    kinds: [value]
    finding: "conv3d and conv2d: wrong values in `padding_by_name`"
    cases:
      - conv2d/padding_by_name[name=same,spread=3]
  - verdict: unsupported
    cases:
      - conv2d[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (same needs a stride of 1)
    cases:
      - conv3d/same_with_a_stride
  - verdict: diverge
    kinds: [value]
    finding: "conv3d and conv2d: wrong values in `padding_by_name`"
    cases:
      - conv3d/padding_by_name[name=same]
  - verdict: unsupported
    cases:
      - conv3d[biased=false]
      - conv3d[dtype=bfloat16|float16]
      - conv3d[grouping=depthwise]
  - verdict: unsupported
    cases:
      - conv_transpose1d
  - verdict: unsupported
    cases:
      - conv_transpose2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (bias must be a vector with an element for each output channel)
    cases:
      - convolution/bias_does_not_fit[shape=()|1|1x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dilated kernel must fit the padded input)
    cases:
      - convolution/kernel_too_large
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "convolution: valid calls are refused: \"Output_height and padding(padding_up, padding_down) are inconsistent\""
    cases:
      - convolution/output_padding[pad=1]
  - verdict: unsupported
    cases:
      - convolution/dtypes_differ[types=int64xfloat32]
      - convolution/large_integers
      - convolution[dtype=bfloat16|float16|int64]
  - verdict: unsupported
    cases:
      - convolution_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (src must broadcast to the shape of self, and the like)
    cases:
      - copy/in_place_does_not_broadcast
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - copy/in_place_on_expanded
  - verdict: diverge
    kinds: [dtype, shape, mutation, law]
    finding: "copy: the shape is wrong"
    cases:
      - copy/in_place_broadcasting[source=()|3x1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - copy/in_place_broadcasting[source=2x1x4]
      - copy/in_place_converts[src_dtype=bfloat16|bool|complex128|complex64|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [shape, law]
    finding: "copy: the shape is wrong"
    cases:
      - copy/in_place_broadcasting[source=1|1x1x1]
  - verdict: diverge
    kinds: [shape, mutation, law]
    finding: "copy: the shape is wrong"
    cases:
      - copy/in_place_broadcasting[source=4]
  - verdict: unsupported
    cases:
      - copy/broadcasting|broadcasts_and_converts|crossed|does_not_broadcast|layouts_differ|non_blocking|out|out_of_wrong_dtype|out_resized
      - copy[dtype=complex128|complex64|float64|int16|int8|uint8]
      - copy[layout=channels_last|expanded]
      - copy[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - copy[to_dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - copysign/crossed_views[size_class=square]
      - copysign/crossed_views[views=interleaved|shifted]
      - copysign/dtypes[dtype=bool|int16|int32|int64|int8]
      - copysign/scalar[dtype=int16|int32|int64|int8|uint8]
      - copysign/scalar[scalar=2.0|true]
      - copysign/special_values[left=precision|units]
      - copysign/special_values[left=zeros,right=units]
      - copysign/special_values[right=precision|zeros]
      - copysign/zero_dim_and_scalar[dtype=int32|int8]
      - copysign/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs are not promoted to float32
    cases:
      - copysign/dtypes[shapes=matrices]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - copysign/crossed[size_class=tiled]
      - copysign/promotion[other_dtype=bfloat16|bool|float16|float64|int16|int32|int64|int8|uint8]
      - copysign/promotion_at_the_limits
      - copysign/zero_dim_promotion[single=one_dim]
      - copysign[other_dtype=bfloat16|bool|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - copysign/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - copysign/broadcast_layouts
      - copysign/layouts[other_layout=channels_last|contiguous|permuted]
      - copysign/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - copysign/special_values[left=huge,right=huge]
  - verdict: diverge
    kinds: [value, signed_zero, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - copysign/scalar[dtype=bool]
  - verdict: unsupported
    cases:
      - copysign/complex_numbers|crossed_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|minus_zero_in_place|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - copysign[other_shape=1x3|2x3|3|3x1|3x3]
      - copysign[out_dtype=bool|float16|float64|int64]
      - copysign[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - copysign[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - cos/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - cos/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - cos/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - cos/dtypes[layout=transposed]
      - cos/layouts[layout=channels_last|permuted|transposed]
      - cos/sliced_crossed[size_class=many_channels|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - cos/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - cos/in_place_on_integers
      - cos[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - cosh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - cosh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - cosh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - cosh/dtypes[dtype=float64|int32|int8]
      - cosh/layouts[layout=channels_last|permuted|transposed]
      - cosh/sliced_crossed[layout=transposed_offset]
      - cosh/sliced_crossed[size_class=many_channels|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - cosh[out_layout=channels_last|padded|stepped]
  - verdict: unsupported
    cases:
      - cosh/in_place_on_integers
      - cosh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [value]
    finding: "cosine_similarity: wrong values for huge values in float32"
    cases:
      - cosine_similarity/large_norms
  - verdict: diverge
    kinds: [value]
    finding: "cosine_similarity: wrong values in `small_norms`"
    cases:
      - cosine_similarity/small_norms[size=0.1|1e-06]
  - verdict: unsupported
    cases:
      - cosine_similarity[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a target is a class or ignore_index)
    cases:
      - cross_entropy_loss/target_out_of_range[value=4294967296]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cross_entropy_loss: valid calls are refused when `label_smoothing` is given"
    cases:
      - cross_entropy_loss/smoothed_all_ignored|smoothed_other_scores_not_finite
      - cross_entropy_loss/smoothed_reductions[weighted=true]
      - cross_entropy_loss/smoothed_sizes[sizes=259x3|2x1031|4x4]
  - verdict: diverge
    kinds: [shape]
    finding: "cross_entropy_loss: the shape is wrong"
    cases:
      - cross_entropy_loss/smoothed_sizes[sizes=0x3]
  - verdict: diverge
    kinds: [value]
    finding: "cross_entropy_loss: wrong values"
    cases:
      - cross_entropy_loss/all_ignored|reductions|smoothed_layouts[reduction=1]
      - cross_entropy_loss/example
      - cross_entropy_loss/layouts[layout=expanded_last]
      - cross_entropy_loss/sizes[sizes=2x1031]
      - cross_entropy_loss/smoothed_reductions[reduction=2]
      - cross_entropy_loss/smoothed_target_and_weight_layouts[layout=stepped]
      - cross_entropy_loss/vocabulary[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "cross_entropy_loss: wrong values for NaN"
    cases:
      - cross_entropy_loss/other_scores_not_finite[reduction=1]
  - verdict: diverge
    kinds: [value]
    finding: "cross_entropy_loss: wrong values for infinities"
    cases:
      - cross_entropy_loss/score_not_finite[value=-inf]
  - verdict: diverge
    kinds: [value, shape]
    finding: "cross_entropy_loss: the shape is wrong"
    cases:
      - cross_entropy_loss/smoothed_crossed[target_layout=offset]
      - cross_entropy_loss/smoothed_crossed[target_layout=stepped,weighted=false]
      - cross_entropy_loss/smoothed_layouts|smoothed_target_and_weight_layouts[reduction=0]
      - cross_entropy_loss/smoothed_score_not_finite[value=-inf]
  - verdict: unsupported
    cases:
      - cross_entropy_loss/crossed[weighted=true]
      - cross_entropy_loss/image_all_ignored|image_layouts|image_other_scores_not_finite|image_reductions|image_score_not_finite|image_sizes|image_sizes_do_not_fit|image_target_and_weight_layouts|image_target_out_of_range|no_batch
      - cross_entropy_loss/reductions[reduction=2]
      - cross_entropy_loss/smoothed_crossed[target_layout=stepped,weighted=true]
      - cross_entropy_loss/vocabulary[dtype=bfloat16]
      - cross_entropy_loss[dtype=float16]
      - cross_entropy_loss[layout=channels_last|permuted]
      - cross_entropy_loss[shape=2x3x2x1x2|2x4x3|2x4x4|4|4x4]
      - cross_entropy_loss[size_class=many_rows]
      - cross_entropy_loss[target_layout=contiguous|expanded|permuted|transposed]
  - verdict: unsupported
    cases:
      - ctc_loss
  - verdict: unsupported
    cases:
      - cummax[dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - cummin[dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - cumprod[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - cumprod/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumprod/nothing_to_combine[shape=()]
  - verdict: unsupported
    cases:
      - cumprod/crossed|in_place|in_place_on_expanded
      - cumprod/dtype_argument_with_nothing_to_combine[to_dtype=float16]
      - cumprod/every_dtype|nothing_to_combine[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - cumprod/special_value_spreads_forward[value=-inf|nan]
      - cumprod/zeros[dtype=bfloat16|float16]
      - cumprod[dtype=int16]
      - cumprod[size_class=many_channels|many_rows|row_2048|row_389]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - cumsum/dim_out_of_range[shape=2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - cumsum/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (self cannot change its dtype)
    cases:
      - cumsum/in_place_with_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - cumsum/crossed_out[rank=4|5]
      - cumsum/crossed_out[size_class=many_rows]
      - cumsum/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - cumsum/every_dtype|nothing_to_combine[dtype=bfloat16|bool|float16]
      - cumsum/infinity_among_ordinary|nan_in_every_position|special_pairs|special_value_spreads_forward[dtype=bfloat16|float16]
      - cumsum/integers_add_in_int64[dtype=bool]
      - cumsum/nan_late_in_a_long_slice[size=33001]
      - cumsum/nothing_to_combine[shape=()]
      - cumsum/sliced_crossed[size_class=many_channels|ragged]
      - cumsum[shape=1|2307|2307x2]
      - cumsum[size_class=many_channels|row_389|tiled]
      - cumsum[to_dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real)
    cases:
      - deg2rad/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - deg2rad/dtypes[shape=0]
      - deg2rad/special_values[dtype=bool]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "deg2rad, erfinv and rad2deg: zeros have the wrong sign"
    cases:
      - deg2rad/special_values[dtype=float16|float64]
      - deg2rad/strided_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - deg2rad/crossed[size_class=square]
      - deg2rad/dtypes[dtype=int64]
      - deg2rad/layouts[layout=channels_last|permuted|transposed]
      - deg2rad/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - deg2rad/sliced_crossed
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - deg2rad/special_values[values=huge|units]
      - deg2rad[dtype=int16|uint8]
  - verdict: diverge
    kinds: [value, dtype, stride]
    finding: integer inputs are not promoted to float32
    cases:
      - deg2rad/dtypes[dtype=bool]
  - verdict: unsupported
    cases:
      - deg2rad/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - deg2rad[out_layout=contiguous|offset|padded|stepped|transposed]
      - deg2rad[size_class=tiled]
  - verdict: unsupported
    cases:
      - detach
  - verdict: unsupported
    cases:
      - diag_embed[dtype=bfloat16|bool|complex128|complex64|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - digamma/crossed[size_class=ragged]
      - digamma/dtypes[dtype=int16|int32]
      - digamma/layouts[layout=channels_last|permuted|transposed]
      - digamma/sliced_crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - digamma/complex_numbers|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - digamma[dtype=bfloat16|bool|float16]
      - digamma[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - digamma[rank=5]
      - digamma[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - dim/highest_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - div/in_place_on_integers
      - div[out_dtype=bool|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - div/crossed_views[rank=2,views=interleaved]
      - div/crossed_views[views=shifted]
      - div/dtypes[shapes=empty]
      - div/special_values[dtype=bool]
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - div/floor_in_place_with_another_dtype_or_shape|in_place_with_another_dtype_or_shape[other_shape=3]
      - div/trunc_in_place_with_another_dtype_or_shape[other_shape=3x3]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - div/floor_zero_dim_promotion[dtype=int32|int8|uint8]
      - div/zero_dim_promotion[dtype=complex64|float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - div[out_dtype=float16|float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - div/floor_out_after_promotion|floor_promotion_at_the_limits|out_after_promotion|promotion_at_the_limits|trunc_out_after_promotion|trunc_promotion|trunc_promotion_at_the_limits
      - div/floor_promotion[other_dtype=bfloat16|float16|float64|int16|int32|int64|int8|uint8]
      - div/promotion[other_dtype=bfloat16|bool|float32|float64|int32|int64|uint8]
      - div/zero_dim_promotion[single=one_dim]
      - div[form=int16]
      - div[other_dtype=bfloat16|bool|int32|int64|uint8]
  - verdict: diverge
    kinds: [shape]
    finding: "0-d results come back with shape [1]"
    cases:
      - div/floor_scalar_shapes[shape=()]
      - div/floor_zero_dim_and_scalar
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - div/broadcast_layouts|floor_broadcast_layouts|trunc_broadcast_layouts
      - div/crossed[size_class=many_rows]
      - div/floor_crossed[size_class=tiled]
      - div/floor_layouts[other_layout=channels_last|expanded|permuted]
      - div/floor_scalar_shapes|scalar_shapes[layout=channels_last|permuted|transposed]
      - div/layouts[other_layout=channels_last|permuted|transposed]
      - div/trunc_crossed[size_class=square]
      - div/trunc_layouts[other_layout=channels_last|contiguous|stepped,shape=2x3x4x5]
      - div[other_layout=channels_last]
      - div[shapes=matrices]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - div/crossed_out[size_class=many_rows|tiled]
      - div/floor_crossed_out[size_class=square]
      - div/floor_out|trunc_out[out_layout=padded|transposed]
      - div/out[out_layout=padded|stepped]
      - div/trunc_crossed_out[size_class=many_rows|square]
      - div[out_layout=padded]
  - verdict: unsupported
    cases:
      - div/crossed[size_class=tiled]
      - div/crossed_out[size_class=ragged|square]
      - div/dtypes|in_place|whole_range[dtype=bfloat16|float16]
      - div/floor_complex_numbers|floor_scalar_in_place|floor_scalar_out|scalar_in_place|scalar_out|trunc_complex_numbers|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers_and_scalar|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_out|trunc_scalar_shapes|trunc_scalar_special_values|trunc_zero_dim_and_scalar
      - div/out[out_layout=transposed]
      - div/special_values[left=tiny]
      - div/special_values[right=halves|nans]
      - div/trunc_integer_division_by_zero|unknown_rounding_mode[form=scalar]
  - verdict: unsupported
    cases:
      - dot[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - dropout
  - verdict: unsupported
    cases:
      - einsum/crossed[layout=expanded|transposed]
      - einsum/crossed[size=19]
      - einsum/large_integers
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - elu/layouts[layout=channels_last|permuted]
      - elu/layouts[layout=channels_last|permuted|transposed,shape=2x3x2x2x3]
      - elu/sliced_crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "elu: the last digits are off"
    cases:
      - elu/crossed[rank=2]
      - elu/crossed_in_place[size_class=many_rows|ragged|tiled]
      - elu/factors[factors=alpha]
      - elu/in_place[layout=permuted]
      - elu/layouts[shape=2x3x4x5]
      - elu/lengths[length=1025|257|4099|64|65]
      - elu[shape=1031|2x3x4]
  - verdict: diverge
    kinds: [value]
    finding: "elu: wrong values in `magnitudes` and `whole_range`"
    cases:
      - elu/magnitudes[reach=0.0001|0.25|1e-09]
      - elu/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "elu and celu: results are stuck at 0 for subnormals and tiny values"
    cases:
      - elu/special_values[values=tiny]
      - elu/tiny_arguments
      - elu/whole_range[dtype=float64]
  - verdict: diverge
    kinds: [value, stride]
    finding: "elu: the last digits are off"
    cases:
      - elu/dtypes[layout=transposed]
      - elu/layouts[shape=67x65]
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|arguments_out|out_cannot_hold_the_result|out_is_resized|scaled_crossed
      - elu/factors[factors=all|input_scale|negative_input_scale|negative_scale|scale|selu|zero_alpha]
      - elu[dtype=bfloat16|float16]
      - elu[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - elu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - embedding/negative_index[index=-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "embedding: valid calls are refused when `scale_grad_by_freq` is given and `sparse` is given"
    cases:
      - embedding/gradient_options_change_nothing[sparse=true]
  - verdict: diverge
    kinds: [value, law]
    finding: "embedding: results are stuck at 0 when `padding_idx` is given"
    cases:
      - embedding/gradient_options_change_nothing[sparse=false]
      - embedding/many_indices[padding=2]
  - verdict: unsupported
    cases:
      - embedding/indices_of_another_dtype
      - embedding[dtype=bool|int16|int32|int64|uint8]
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - empty/out_is_overwritten[size=()|67]
      - empty/out_starts_empty[size=()|2x3x4x5]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - empty/long_out[layout=transposed]
      - empty/out_is_strided[layout=stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, empty, full and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - empty/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - empty/out_is_strided[layout=channels_last|padded|permuted|transposed]
      - empty/out_overlaps_itself
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|contiguous_format|on_meta|on_meta_with_inferred_dtype|out_with_memory_format|preserve_format
      - empty[size=1x3x1x5x2|1x3x4x5|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x2|2x3x4x5x6|3x65537x65537|4294967299|5x4x3x2|6x5x4x3x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - empty_like/any_order_of_dims_is_kept|dense_strides_are_kept|example
      - empty_like/long[layout=transposed]
      - empty_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed|permuted]
      - empty_like/strides_are_kept_with_other_options[layout=channels_last|transposed]
  - verdict: unsupported
    cases:
      - empty_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - empty_like[device=meta]
      - empty_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - empty_like[override=int16|null]
      - empty_like[rank=0|1|4|5|6]
      - empty_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - eq/in_place[dtype=int64]
      - eq/in_place[shape=0]
      - eq/in_place_special_values
      - eq/in_place_with_another_dtype_or_shape[other_shape=3|3x3]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - eq/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - eq/crossed_in_place[size_class=ragged]
      - eq/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - eq/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - eq/compared_in_the_promoted_dtype[swapped=true]
      - eq/out_after_promotion|promotion_at_the_limits
      - eq/promotion[other_dtype=bool|float16|float32|int16|int32|int8]
      - eq[other_dtype=bool|float32|int16|int32|int8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - eq/crossed_in_place[size_class=many_rows|square|tiled]
      - eq/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - eq/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - eq/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - eq/broadcast_layouts
      - eq/crossed[size_class=many_channels|ragged|tiled]
      - eq/dtypes[shapes=matrices]
      - eq/layouts[other_layout=contiguous,shape=4x4]
      - eq/scalar_shapes[layout=channels_last|permuted|transposed]
      - eq[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - eq/crossed_out
      - eq/out[out_layout=padded|transposed]
      - eq[out_layout=channels_last|padded|permuted]
  - verdict: diverge
    kinds: [value]
    finding: "eq: wrong values in float64"
    cases:
      - eq/neighbours|scalar_is_rounded_first[dtype=float64]
      - eq/special_values[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: "eq: wrong values for tiny values"
    cases:
      - eq/scalar_keeps_its_precision[near=1e-60]
  - verdict: unsupported
    cases:
      - eq/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - equal/nearly_equal[pair=subnormal]
  - verdict: unsupported
    cases:
      - equal[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [law]
    finding: "erf: the law `bounded` is broken"
    cases:
      - erf/in_place[layout=padded]
      - erf/layouts[layout=offset|stepped]
      - erf/lengths[length=16|4099|63|7]
      - erf/shapes[shape=2x1x3x2x1x2x2x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - erf/crossed[size_class=many_rows]
      - erf/dtypes[layout=transposed]
      - erf/layouts[layout=channels_last|permuted]
      - erf/sliced_crossed
  - verdict: diverge
    kinds: [stride, law]
    finding: "erf: the law `bounded` is broken"
    cases:
      - erf/layouts[shape=67x65]
  - verdict: diverge
    kinds: [value]
    finding: "erf: the last digits are off in float32"
    cases:
      - erf/crossed_in_place[size_class=ragged|tiled]
      - erf/lengths[length=31]
      - erf/shapes[shape=2x3x1x2x3]
      - erf/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: "erf: the last digits are off in float32"
    cases:
      - erf/crossed_in_place[size_class=many_rows]
      - erf/lengths[length=1025|64|65539]
  - verdict: unsupported
    cases:
      - erf/in_place_on_integers|out_is_resized
      - erf[dtype=bfloat16|bool]
      - erf[out_dtype=bool|float16|float32|int64]
      - erf[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - erfc
  - verdict: diverge
    kinds: [signed_zero]
    finding: "deg2rad, erfinv and rad2deg: zeros have the wrong sign"
    cases:
      - erfinv/special_values[length=short,values=zeros]
      - erfinv/strided_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - erfinv/sliced_crossed[rank=3|4]
      - erfinv/sliced_crossed[size_class=ragged|square]
  - verdict: diverge
    kinds: [value]
    finding: "erfinv: wrong values"
    cases:
      - erfinv/crossed[size_class=many_channels]
      - erfinv/example
      - erfinv/lengths[length=1025|257|4099|63|64|65539]
      - erfinv/magnitudes[reach=1|100|12|1e-09|40|60000]
      - erfinv/special_values[dtype=int16|int32]
  - verdict: diverge
    kinds: [value]
    finding: "erfinv: the last digits are off in float32"
    cases:
      - erfinv/layouts[layout=offset|padded|stepped]
      - erfinv[shape=2x1x3x2x1x2x2x2|2x3x4|37]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - erfinv/magnitudes[reach=0.0001]
  - verdict: diverge
    kinds: [value]
    finding: "erfinv: wrong values for huge values"
    cases:
      - erfinv/special_values[dtype=int64|int8]
      - erfinv/strided_special_values[values=huge]
      - erfinv/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - erfinv/special_values[values=tiny]
  - verdict: diverge
    kinds: [value]
    finding: "erfinv: a number is returned where NaN is due for infinities"
    cases:
      - erfinv/special_values|strided_special_values[values=infinities]
  - verdict: diverge
    kinds: [value, stride]
    finding: "erfinv: wrong values"
    cases:
      - erfinv/crossed[size_class=many_rows]
      - erfinv/dtypes[dtype=float32]
  - verdict: diverge
    kinds: [value, stride]
    finding: "erfinv: the last digits are off in float32"
    cases:
      - erfinv/layouts[layout=channels_last|permuted|transposed]
      - erfinv/layouts[shape=2x3x4x5|67x65]
  - verdict: unsupported
    cases:
      - erfinv/complex_numbers|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - erfinv[dtype=bfloat16|bool|float16]
      - erfinv[out_layout=contiguous|offset|padded|stepped|transposed]
      - erfinv[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - exp/in_place_on_integers[dtype=int64]
      - exp/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - exp/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - exp/crossed[size_class=many_rows]
      - exp/dtypes[layout=transposed]
      - exp/layouts[layout=channels_last|permuted|transposed]
      - exp/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - exp[out_layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "exp: wrong values for infinities"
    cases:
      - exp/example[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: "exp: wrong values"
    cases:
      - exp/magnitudes[reach=1000|60000]
      - exp/special_values[dtype=complex128|int32]
      - exp/whole_range[dtype=float32]
      - exp[dtype=complex128]
  - verdict: diverge
    kinds: [value]
    finding: "exp: wrong values in float16"
    cases:
      - exp/whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: "exp: wrong values for huge values"
    cases:
      - exp/whole_range[dtype=float64]
  - verdict: unsupported
    cases:
      - exp[dtype=bfloat16|bool|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - exp2
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (sizes other than -1 cannot be negative)
    cases:
      - expand/negative_size
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (every dim needs a size)
    cases:
      - expand/too_few_sizes[size=()]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - expand/crossed[size_class=square]
      - expand[size=1|3x-1x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "expand and scatter: valid calls are refused: \"The number of elements (10) of 'shape' for must not be greater than 8\""
    cases:
      - expand/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy is returned in place of a view
    cases:
      - expand/ranks[shape=()|1|1x1|1x4|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - expand/repeats_without_copying
      - expand[dtype=bfloat16|complex128|complex64|float16|float64|int16|int8]
      - expand[layout=channels_last|padded|permuted|stepped|transposed]
      - expand[shape=()|1|1031|1x1|1x4|257|2x3x2x4x2|2x3x4x5|3x3|3x4x5|4099|4x1|4x4|5|5x223|6|66001|67x71]
      - expand[size=-1x-1x-1|-1x4x2|1x2x-1x-1x-1|1x3x1x2|2x1x2x3x5x2|2x3|3x1x2|3x4x2|5x-1x4x-1]
  - verdict: unsupported
    cases:
      - expand/implicit
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - expm1/in_place_on_integers[dtype=int64]
      - expm1/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - expm1/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - expm1/dtypes[dtype=float64]
      - expm1/layouts[layout=channels_last|permuted|transposed]
      - expm1/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - expm1[out_layout=channels_last|padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "expm1: the last digits are off"
    cases:
      - expm1/complex_magnitudes[radius=0.001]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - expm1/complex_magnitudes[radius=1e-10]
  - verdict: unsupported
    cases:
      - expm1[dtype=bfloat16|bool|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - exponential
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - eye/m_out_is_overwritten|out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - eye/m_out_starts_empty[size=7x3]
      - eye[held=stale]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - eye/m_out_is_strided[size=7x3]
      - eye[layout=stepped]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - eye/m_out_is_strided[layout=transposed]
      - eye/out_is_strided[layout=padded]
      - eye/rectangular_out_at_any_size[size=33x67]
      - eye/square_out_at_any_size[n=67]
  - verdict: unsupported
    cases:
      - eye/crossed[dtype=bool|int16|uint8]
      - eye/crossed[size_class=ragged|wide_rows]
      - eye/example|fresh_memory|on_cpu|rectangles|square[dtype=bfloat16|bool|int16|int8|uint8]
      - eye/large_square[n=65]
      - eye/m_fresh_memory|m_on_cpu[dtype=bool]
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype
      - eye/rectangles[m=0,n=1]
      - eye/rectangles[m=1|3,n=7]
      - eye/rectangles[n=17]
      - eye/square[n=1|2|5]
      - eye[size=2x4099|2x65539|4099x2|65539x2]
  - verdict: unsupported
    cases:
      - fft_fftn
  - verdict: unsupported
    cases:
      - fft_irfft/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - fill/integer_overflow
      - fill[value=1+2j|above|below|infinite]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "fill and full_like: valid calls are refused: \"The filled value is out of range for target type, current kernel type is b, the range ...\""
    cases:
      - fill/every_dtype[dtype=bool]
      - fill/whatever_is_not_zero_is_true[value=-1|256|4294967296]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "fill: valid calls are refused for NaN or infinities"
    cases:
      - fill/in_place_special_values[group=nans]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fill/every_dtype[dtype=bfloat16|complex128|complex64|float64|int16|int32|int64|uint8]
      - fill/layouts[shape=2x3x4x5]
      - fill/long[layout=transposed]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - fill/special_values[end=-1,group=huge]
  - verdict: diverge
    kinds: [value]
    finding: "fill: wrong values in `whatever_is_not_zero_is_true`"
    cases:
      - fill/whatever_is_not_zero_is_true[value=1j]
  - verdict: unsupported
    cases:
      - fill/out|out_of_wrong_dtype|out_resized|value_in_a_tensor_with_dims
      - fill[value_dtype=bool|float64|int64]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - flatten/ranks[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a dim is named twice)
    cases:
      - flip/repeated_dim[dims=0x1x-2|1x-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - flip/ranks[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - flip/channels_of_an_image[dtype=float32]
      - flip/every_dtype[dtype=bool|complex128|float32|float64|int64]
      - flip/layouts[layout=channels_last|transposed]
      - flip/several_dims[dtype=float32,layout=channels_last]
  - verdict: unsupported
    cases:
      - flip/crossed_out|out|out_of_wrong_dtype|out_resized
      - flip[dtype=bfloat16|float16|int16|int8|uint8]
      - flip[rank=2|3|4]
      - flip[size_class=many_rows|ragged|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - floor/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - floor/crossed[size_class=square|tiled]
      - floor/dtypes[layout=transposed]
      - floor/layouts[layout=channels_last|permuted|transposed]
      - floor/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - floor[out_layout=padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - floor/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - floor_divide/zero_dim_promotion[dtype=int8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - floor_divide/promotion|promotion_at_the_limits
      - floor_divide/zero_dim_promotion[single=one_dim,single_dtype=int64]
      - floor_divide[other_dtype=bfloat16|float32|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [shape]
    finding: "0-d results come back with shape [1]"
    cases:
      - floor_divide/scalar_shapes[shape=()]
      - floor_divide/zero_dim_and_scalar
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - floor_divide/broadcast_layouts|crossed
      - floor_divide/dtypes[shapes=matrices]
      - floor_divide/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - floor_divide[other_layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - floor_divide/crossed_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - floor_divide[dtype=bool|complex64]
      - floor_divide[other_shape=1x3|2x3|3|3x1|3x3]
      - floor_divide[out_dtype=bool|float16|float64|int64]
      - floor_divide[out_layout=contiguous|offset|padded|stepped|transposed]
      - floor_divide[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmax/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - fmax/zero_dim_promotion[single_dtype=float64|int64]
      - fmax[other_dtype=bfloat16|bool|float16|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fmax/broadcast_layouts
      - fmax/crossed[size_class=square]
      - fmax/layouts[other_layout=channels_last|contiguous|transposed,shape=2x3x4x5]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - fmax/special_values[length=long,right=precision]
  - verdict: unsupported
    cases:
      - fmax/complex_numbers|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - fmax/crossed_views[size_class=square]
      - fmax/dtypes[shapes=empty|matrices|row|short]
      - fmax/dtypes|special_values[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - fmax/nan_loses[dtype=bfloat16|float16]
      - fmax/neighbours[dtype=bfloat16|float16|int16|int8|uint8]
      - fmax/special_values[right=halves|huge|infinities|nans|zeros]
      - fmax[out_dtype=bool|float16|float64|int64]
      - fmax[out_layout=contiguous|offset|padded|stepped|transposed]
      - fmax[rank=1|2|5]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmin/zero_dim_promotion[single=self]
      - fmin/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - fmin/crossed[size_class=many_rows]
      - fmin/zero_dim_promotion[single=both|other]
      - fmin[other_dtype=bool|float16|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fmin/broadcast_layouts
      - fmin/layouts[other_layout=channels_last|permuted]
      - fmin/layouts[other_layout=transposed,shape=4x4]
  - verdict: diverge
    kinds: [value]
    finding: "fmin: wrong values for huge values in int32"
    cases:
      - fmin/neighbours[dtype=int32]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - fmin/special_values[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - fmin/complex_numbers|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - fmin/crossed_views[views=interleaved]
      - fmin/dtypes[shapes=empty|long|matrices|short|single_other]
      - fmin/nan_loses[dtype=bfloat16|float16]
      - fmin/neighbours[dtype=bfloat16|float16|int16|int8|uint8]
      - fmin/special_values[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - fmin/special_values[length=long,right=halves|infinities|tiny|units|zeros]
      - fmin/special_values[right=halves|infinities|units|zeros]
      - fmin[out_dtype=bool|float16|float64|int64]
      - fmin[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - fmin[rank=2|5]
      - fmin[size_class=many_channels|tiled|wide_rows]
  - verdict: unsupported
    cases:
      - fmod
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - frac/integers
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - frac/crossed[rank=3]
      - frac/layouts[layout=channels_last|permuted|transposed]
      - frac/sliced_crossed[rank=5]
  - verdict: unsupported
    cases:
      - frac/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - frac[dtype=bfloat16|float16]
      - frac[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - frac[shape=()|1031|2x3x2x2]
      - frac[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - frexp
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full/complex_as_real|float_out_of_integer_range|float_out_of_range|inferred_dtype_is_not_widened|integer_out_of_range|not_finite_as_integer|out_of_range_at_any_size
      - full[value=-1e+39|1e+39]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - full/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - full/block_edges|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - full/dtype_follows_the_number[fill=lowest|negative|one|zero]
      - full[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - full/dtype_follows_the_number[fill=complex|real_complex]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, ones and zeros: valid calls are refused: \"Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}\""
    cases:
      - full/out_anything_but_zero_is_true[value=-0.0|-1|0|0.0|0.5|1|1e-300|2|256|4294967296|inf|nan]
      - full/out_bools_are_zero_and_one|out_complex_numbers|out_complex_with_no_imaginary_part|out_floats_truncate_to_integers|out_negative_integers_wrap_to_uint8
      - full/out_fractions[value=after_one|minus_third]
      - full/out_fractions|out_negative_zero[dtype=complex64|float16|float64]
      - full/out_is_overwritten|strided_out_telltale_numbers[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - full/out_large_integers[value=-2049|-4294967297|-9007199254740993|16777217|2147483649|257|9007199254740993]
      - full/out_limits[value=below_highest|highest|lowest]
      - full/out_limits|out_ordinary_numbers[dtype=complex64|float16|float64|int32|int64|int8|uint8]
      - full/out_not_finite[value=-inf|nan]
      - full/out_ordinary_numbers[value=-1|0|1|258]
      - full/out_rounds_to_nearest_even[sign=1]
      - full/out_starts_empty[size=()|2x3x4x5]
      - full/out_tiny_numbers[value=negative_subnormal|subnormal|underflows]
      - full[layout=offset|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, empty, full and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - full/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - full/dtype_follows_the_number[fill=past_float64]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full_like/complex_as_real|not_finite_as_integer
      - full_like/float_out_of_range[value=1e+39|1e+39j]
      - full_like/integer_out_of_range[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "fill and full_like: valid calls are refused: \"The filled value is out of range for target type, current kernel type is b, the range ...\""
    cases:
      - full_like/anything_but_zero_is_true[value=-1|2|256|4294967296]
      - full_like/dense_strides_are_kept|dtype_is_kept_in_any_layout|dtype_replaces_that_of_self|fresh_memory|on_cpu|shapes|vector_tails[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full_like: valid calls are refused in uint8"
    cases:
      - full_like/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - full_like/any_order_of_dims_is_kept|example
      - full_like/crossed[size_class=many_channels]
      - full_like/dense_strides_are_kept[dtype=bfloat16|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - full_like/dense_strides_are_kept[layout=permuted|transposed,shape=2x3x2x2x2x3|2x3x4|2x3x4x5|3x1x4|3x3|3x4]
      - full_like/long|special_numbers_in_any_layout[layout=transposed]
      - full_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed|permuted]
      - full_like/strides_are_kept_with_other_options[layout=channels_last|permuted]
      - full_like/telltale_numbers[view=transposed]
  - verdict: diverge
    kinds: [value]
    finding: "full_like: results have the wrong sign for huge values"
    cases:
      - full_like/dtype_telltale_numbers|limits[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - full_like/large_integers[value=9007199254740993]
      - full_like/number_goes_straight_to_dtype[self_dtype=float32]
  - verdict: unsupported
    cases:
      - full_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|out_telltale_numbers|preserve_format
      - full_like/crossed[rank=4,size_class=wide_rows]
      - full_like[device=meta]
      - full_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - full_like[override=int16|null]
      - full_like[rank=0|1|2|5|6]
      - full_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
      - full_like[size_class=ragged|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - gather/index_into_an_empty_dim|negative_index
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - gather/index_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - gather/out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - gather/out[layout=contiguous|offset]
      - gather/out_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - gather/scalars[sizes=()|3]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - gather/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - gather/sparse_grad_changes_nothing
      - gather[dtype=bfloat16|bool|complex128|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands must be integers)
    cases:
      - gcd/floats
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - gcd/promotion[other_dtype=int32|int64]
      - gcd/zero_dim_promotion[single=both|one_dim|self]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - gcd/broadcast_layouts
      - gcd/layouts[other_layout=channels_last|expanded|permuted]
  - verdict: unsupported
    cases:
      - gcd/in_place|in_place_special_values|in_place_with_itself
      - gcd[dtype=bool|int16|int8|uint8]
      - gcd[other_dtype=int16|int8|uint8]
      - gcd[other_shape=1x3|2x3|3|3x1|3x3]
      - gcd[rank=1|2|4|5]
      - gcd[size_class=many_rows|ragged|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - ge/in_place[dtype=int64]
      - ge/in_place[shape=0]
      - ge/in_place_special_values
      - ge/in_place_with_another_dtype_or_shape[other_shape=3x1|3x3]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - ge/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - ge/crossed_in_place[size_class=square|tiled]
      - ge/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - ge/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - ge/crossed[size_class=many_rows]
      - ge/out_after_promotion|promotion
      - ge[other_dtype=bfloat16|bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - ge/crossed_in_place[size_class=many_rows|ragged]
      - ge/in_place[layout=channels_last|padded|permuted|transposed]
      - ge/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - ge/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ge/broadcast_layouts
      - ge/dtypes[shapes=matrices]
      - ge/layouts[other_layout=channels_last|permuted]
      - ge/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - ge/crossed_out[size_class=ragged|tiled]
      - ge/out[shape=3x23]
      - ge[out_layout=channels_last|padded]
  - verdict: unsupported
    cases:
      - ge/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - gelu/crossed[size_class=square]
      - gelu/layouts[shape=2x3x2x2x3|67x65]
      - gelu/layouts|tanh_layouts[layout=channels_last|permuted|transposed]
      - gelu/sliced_crossed[size_class=ragged|square]
      - gelu/tanh_crossed[rank=3]
      - gelu/tanh_dtypes[layout=transposed]
      - gelu/tanh_sliced_crossed[size_class=many_channels|square]
      - gelu[layout=channels_last_offset]
      - gelu[shape=67x65]
  - verdict: diverge
    kinds: [value]
    finding: "gelu: finite results overflow to infinity for huge values when values is huge"
    cases:
      - gelu/special_values|strided_special_values[values=huge]
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|arguments_out|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - gelu[dtype=bfloat16|float16]
      - gelu[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - gelu[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - gelu_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - glu[dim=1|2]
      - glu[layout=channels_last_padded|permuted]
  - verdict: unsupported
    cases:
      - glu/out|out_of_wrong_dtype|out_resized
      - glu[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - glu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each image needs pixels, and its own grid of (x, y) pairs)
    cases:
      - grid_sampler_2d/shapes_do_not_fit[shapes=empty_image]
  - verdict: unsupported
    cases:
      - grid_sampler_2d[dtype=bfloat16|float16]
      - grid_sampler_2d[interpolation=bicubic]
  - verdict: unsupported
    cases:
      - grid_sampler_3d
  - verdict: diverge
    kinds: [value]
    finding: "group_norm: wrong values in float32"
    cases:
      - group_norm/large_mean[length=5]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - group_norm/large_mean[length=67]
  - verdict: unsupported
    cases:
      - group_norm/integers|subnormals
      - group_norm[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - gt/crossed_in_place[size_class=ragged]
      - gt/in_place[dtype=int64]
      - gt/in_place[shape=()|0]
      - gt/in_place_special_values
      - gt/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - gt/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - gt/crossed_in_place[size_class=many_rows|tiled]
      - gt/in_place[layout=offset]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - gt/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - gt/crossed[size_class=ragged]
      - gt/out_after_promotion
      - gt/promotion[other_dtype=bfloat16|bool|float16|float64|int16|int32|int64|int8|uint8]
      - gt/zero_dim_promotion[single=one_dim]
      - gt[other_dtype=bfloat16|bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - gt/crossed_in_place[size_class=square]
      - gt/in_place[layout=channels_last|padded|permuted|transposed]
      - gt/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - gt/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - gt/broadcast_layouts
      - gt/dtypes[shapes=matrices]
      - gt/layouts[other_layout=channels_last|permuted|transposed]
      - gt/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - gt/crossed_out[size_class=many_rows|square]
      - gt/out[out_layout=padded|transposed]
      - gt[out_layout=padded|permuted]
  - verdict: unsupported
    cases:
      - gt/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [signed_zero]
    finding: "hardshrink: zeros have the wrong sign"
    cases:
      - hardshrink/crossed[size_class=square]
      - hardshrink/layouts[layout=expanded|offset|padded|stepped]
      - hardshrink/magnitudes[reach=0.0001|0.01|0.25|1|1e-09]
      - hardshrink/shapes[shape=1x1x1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x4|2x3x4x5|4x4]
      - hardshrink/strided_special_values[values=zeros]
      - hardshrink/whole_range[dtype=float32|float64]
      - hardshrink[length=1025|129|16|17|257|31|32|33|4099|63|64|65|65539|9|short]
      - hardshrink[shape=1031|1x1x1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x2x2x3|2x3x4|37|4x4|5x5]
  - verdict: diverge
    kinds: [signed_zero, stride]
    finding: "hardshrink: zeros have the wrong sign"
    cases:
      - hardshrink/dtypes[layout=transposed]
      - hardshrink/layouts[layout=channels_last|permuted|transposed]
      - hardshrink/sliced_crossed[layout=transposed_padded,size_class=ragged]
      - hardshrink[layout=permuted]
  - verdict: diverge
    kinds: [value]
    finding: "hardshrink: wrong values in `around_the_kinks`, `example` and `special_values`"
    cases:
      - hardshrink/around_the_kinks[steps=0]
      - hardshrink/example
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "hardshrink: wrong values in `around_the_kinks`, `example` and `special_values`"
    cases:
      - hardshrink/special_values[values=halves]
  - verdict: unsupported
    cases:
      - hardshrink/integers|out_cannot_hold_the_result|out_is_resized
      - hardshrink[dtype=bfloat16|float16]
      - hardshrink[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - hardsigmoid/crossed[rank=5]
      - hardsigmoid/layouts[layout=channels_last|permuted|transposed]
      - hardsigmoid/layouts[shape=2x3x4x5|67x65]
      - hardsigmoid/sliced_crossed[layout=transposed_padded,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - hardsigmoid/crossed[size_class=tiled]
      - hardsigmoid/magnitudes[reach=0.25|100]
      - hardsigmoid/negative_nan|whole_range[dtype=float64]
      - hardsigmoid/special_values[values=precision]
  - verdict: diverge
    kinds: [value]
    finding: "hardsigmoid: the last digits are off"
    cases:
      - hardsigmoid/magnitudes[reach=0.0001]
  - verdict: diverge
    kinds: [value, stride]
    finding: float64 results are only about as exact as float32
    cases:
      - hardsigmoid/dtypes[layout=transposed]
  - verdict: unsupported
    cases:
      - hardsigmoid/crossed_in_place|in_place|in_place_special_values|integers|out_cannot_hold_the_result|out_is_resized
      - hardsigmoid[dtype=bfloat16|float16]
      - hardsigmoid[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - hardsigmoid[rank=1|4]
      - hardsigmoid[shape=0|1031|2x3x2x2|5]
      - hardsigmoid[size_class=many_rows|square|wide_rows]
  - verdict: unsupported
    cases:
      - hardsigmoid_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - hardswish/dtypes[layout=transposed]
      - hardswish/layouts[layout=channels_last|permuted|transposed]
      - hardswish/sliced_crossed[rank=2]
      - hardswish/sliced_crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - hardswish/crossed_in_place|in_place|in_place_special_values|integers|out_cannot_hold_the_result|out_is_resized
      - hardswish[dtype=bfloat16|float16]
      - hardswish[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - hardswish[shape=()|2x3x2x2]
      - hardswish[size_class=many_rows|tiled]
  - verdict: unsupported
    cases:
      - hardswish_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - hardtanh/dtypes[layout=transposed]
      - hardtanh/layouts[layout=channels_last|permuted|transposed]
      - hardtanh/layouts[shape=2x3x2x2x3|67x65]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - hardtanh/bounds[dtype=float64]
  - verdict: unsupported
    cases:
      - hardtanh/arguments_out|out_cannot_hold_the_result|out_is_resized
      - hardtanh[dtype=bfloat16|bool|complex64|float16|int16|int32|int64|int8|uint8]
      - hardtanh[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - hardtanh_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - heaviside/broadcast_layouts
      - heaviside/layouts[other_layout=channels_last|expanded|permuted]
      - heaviside[layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - heaviside[dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - histc
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (delta must be positive)
    cases:
      - huber_loss/delta_not_positive
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "huber_loss: valid calls are refused: \"Input(input) rank and Input(label) rank should be same, but received input rank(2) != ...\""
    cases:
      - huber_loss/broadcasting
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - huber_loss/layouts[of=self,reduction=0]
  - verdict: unsupported
    cases:
      - huber_loss[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - huber_loss_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - hypot/broadcast_layouts
      - hypot/crossed[size_class=many_channels]
      - hypot/dtypes[shapes=matrices]
      - hypot/layouts[other_layout=channels_last|contiguous|permuted,shape=2x3x4x5]
  - verdict: diverge
    kinds: [value]
    finding: "hypot: wrong values for huge values"
    cases:
      - hypot/example
      - hypot/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - hypot/promotion[other_dtype=float32|float64]
      - hypot/zero_dim_promotion[single=one_dim]
  - verdict: diverge
    kinds: [value]
    finding: "hypot: results are NaN for infinities in float32"
    cases:
      - hypot/special_value_is_broadcast[values=infinities]
      - hypot/special_values[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - hypot/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - hypot/in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - hypot[dtype=bfloat16|bool|float16|int64]
      - hypot[other_dtype=bfloat16|float16|int32]
      - hypot[other_shape=1x3|2x3|3|3x1|3x3]
      - hypot[out_dtype=bool|float16|int64]
      - hypot[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - hypot[rank=2|5]
      - hypot[shape=0|2x3x2x2|3x23]
      - hypot[size_class=many_rows|square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - i0/dtypes[dtype=float64]
      - i0/layouts[layout=channels_last|permuted|transposed]
      - i0/sliced_crossed[rank=3|5]
  - verdict: unsupported
    cases:
      - i0/complex_numbers|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - i0[dtype=bfloat16|bool|float16]
      - i0[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - i0[rank=1|2]
  - verdict: unsupported
    cases:
      - im2col
  - verdict: crash
    finding: invalid calls crash (an index is out of range)
    cases:
      - index/index_into_an_empty_dim
      - index/index_out_of_range[value=4294967296]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index/index_out_of_range[value=-4|3|7]
      - index/second_index_out_of_range
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - index/placement[form=scalars]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - index/crossed[size_class=many_channels|tiled]
      - index/every_dtype[dtype=complex128|int32]
      - index/layouts[layout=padded]
      - index/long[shape=67x71]
      - index[form=matrix|two_dims]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index: valid calls are refused: \"Index holds the wrong type, it holds [uint8], but desires to be [int64]\""
    cases:
      - index/uint8_is_a_mask
  - verdict: diverge
    kinds: [shape]
    finding: "index: the shape is wrong when an input is strided"
    cases:
      - index/crossed[size_class=many_rows]
      - index/placement[form=middle_pair|second]
  - verdict: diverge
    kinds: [shape]
    finding: "index: the shape is wrong"
    cases:
      - index/empty[shape=3x0]
      - index/placement[form=empty]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - index/crossed[size_class=square]
      - index/every_dtype[dtype=float32|float64]
      - index/index_layouts[index_layout=permuted|transposed]
      - index/layouts[layout=channels_last]
      - index/masks[form=first]
      - index/placement[form=trailing_null]
  - verdict: diverge
    kinds: [stride, alias]
    finding: the result shares memory, and should have its own
    cases:
      - index/placement[form=scalar]
  - verdict: diverge
    kinds: [value, shape]
    finding: "index: the shape is wrong when an input is strided"
    cases:
      - index/masks[form=last]
  - verdict: diverge
    kinds: [value, shape]
    finding: "index: the shape is wrong"
    cases:
      - index/placement[form=scalar_apart]
  - verdict: diverge
    kinds: [value, stride]
    finding: "index: wrong values when an input is strided"
    cases:
      - index/layouts[shape=4x4]
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - index_add/zero_dim_index
  - verdict: unsupported
    cases:
      - index_add[dtype=bfloat16|complex128|complex64|int8]
  - verdict: unsupported
    cases:
      - index_copy
  - verdict: crash
    finding: invalid calls crash (an index is out of range)
    cases:
      - index_fill/index_out_of_range[places=-4|4294967296]
  - verdict: diverge
    kinds: [accepts_invalid]
    unstable: true
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index_fill/index_out_of_range[places=3]
  - verdict: crash
    unstable: true
    reason: Bug. The call reaches outside its memory, which kills the process in some runs.
    cases:
      - index_fill/index_out_of_range[places=3]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - index_fill/crossed[source_layout=offset|padded]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - index_fill/dims_from_the_back[dim=-2]
      - index_fill/every_value|large_integer
      - index_fill[dtype=bool|complex64|float16|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - index_fill/in_place
  - verdict: crash
    finding: invalid calls crash (an index is out of range)
    cases:
      - index_put/index_out_of_range[value=4294967296]
  - verdict: crash
    finding: invalid calls crash (there are more indices than dims)
    cases:
      - index_put/too_many_indices[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index_put/index_into_an_empty_dim|second_index_out_of_range
      - index_put/index_out_of_range[value=7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a mask must have the shape of the dims that it covers)
    cases:
      - index_put/mask_of_wrong_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (there are more indices than dims)
    cases:
      - index_put/too_many_indices[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - index_put/placement[form=scalars]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put, select_scatter and slice_scatter: valid calls are refused: \"The rank of input should be less than 7, but received 9\""
    cases:
      - index_put/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put: valid calls are refused: \"The type of data we are trying to retrieve (int64) does not match the type of data ...\""
    cases:
      - index_put/uint8_is_a_mask
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - index_put/crossed[values_layout=expanded]
      - index_put/every_dtype|long[layout=transposed]
      - index_put/layouts[layout=channels_last|permuted|transposed]
      - index_put[form=leading_pair|transposed|with_indices]
  - verdict: unsupported
    cases:
      - index_put/crossed[values_layout=channels_last|expanded_last|offset]
      - index_put/in_place|out|out_of_wrong_dtype|out_resized
      - index_put/index_out_of_range[value=-4|3]
      - index_put[form=apart|apart_after_null|empty|last|matrix|middle_pair|outer|outer_apart|scalar|scalar_apart|second|trailing_null|two_dims|two_masks_apart]
  - verdict: unsupported
    cases:
      - index_reduce
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be 0-d or a vector)
    cases:
      - index_select/index_is_a_matrix[sizes=1x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - index_select/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - index_select/scalar
      - index_select[sizes=()]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - index_select/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_select[dtype=float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - instance_norm
  - verdict: diverge
    kinds: [value, law]
    finding: "is_contiguous and sym_is_contiguous: wrong values when an input is strided"
    cases:
      - is_contiguous/empty[shape=2x0x4|3x2x2x0]
      - is_contiguous/examples[view=empty|transposed_row]
      - is_contiguous/huge[view=stride_past_32_bits]
      - is_contiguous/odd_strides[view=empty_slice|one_column|one_element|one_row]
  - verdict: unsupported
    cases:
      - is_contiguous/highest_rank|one_stride_changed
      - is_contiguous[format=channels_last|channels_last_3d|contiguous_format]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - isclose/mixed_dtypes[other_dtype=float32|float64]
      - isclose/mixed_dtypes_at_any_shape[shapes=empty]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - isclose/nan_tolerance|negative_tolerance_for_one_tensor
      - isclose/negative_tolerance[shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands are not broadcast
    cases:
      - isclose/broadcast_both_in_each_dtype[dtype=complex64]
      - isclose/broadcast_of_each_dtype[dtype=complex128|complex64|float32|float64]
      - isclose/broadcast_other[shapes=column|row|zero_dim]
      - isclose/broadcast_self[shapes=rank_five|rank_only|row]
      - isclose/crossed[size_class=ragged|square]
      - isclose/rules_on_each_path[rule=infinite_other|modulus]
      - isclose/strided_and_broadcast|strided_other_and_broadcast
      - isclose/zero_dim[pair=equal_nans]
      - isclose[shape=3x1|4]
      - isclose[shapes=column_first|crossed|other_smaller|other_zero_dim|rank_three|row|row_first|self_smaller|with_zero_dim]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isclose/layouts[self_layout=channels_last|permuted|transposed]
      - isclose/layouts_of_each_dtype[dtype=complex64]
      - isclose/patterns[dtype=float32]
      - isclose/rules_on_each_path[rule=equal_nans|negative_other]
      - isclose/strided_at_other_sizes[shape=2x3x2|2x3x2x2x2]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for infinities"
    cases:
      - isclose/complex_infinities[pair=in_different_parts|in_other]
      - isclose/infinite_tolerance[pair=infinite_self]
      - isclose/infinities[pair=in_other|negative_in_other]
      - isclose/rules_when_long[rule=infinite_other|opposite_infinities]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for NaN"
    cases:
      - isclose/complex_nans[pair=one_side|other_parts_differ]
      - isclose/default_equal_nan[dtype=complex128|complex64]
      - isclose/nans[pair=in_other|in_self]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values"
    cases:
      - isclose/default_tolerances[steps=outside]
      - isclose/exact_threshold[side=above,steps=outside]
      - isclose/rounded_threshold[dtype=complex128]
      - isclose/rules_when_long[rule=bound_moves_in]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for subnormals and tiny values"
    cases:
      - isclose/narrow_tolerance[steps=3]
      - isclose/tiny_values[pair=beyond_atol|beyond_rtol]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: "isclose: wrong values for infinities"
    cases:
      - isclose/rules_on_each_path[rule=opposite_infinities]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: "isclose: wrong values for NaN"
    cases:
      - isclose/rules_on_each_path[rule=unequal_nans]
  - verdict: unsupported
    cases:
      - isclose/bools|longest|many_differ
      - isclose/mixed_dtypes[self_dtype=bfloat16|bool|float16|int16|int32|int64|int8]
      - isclose[dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - isclose[shapes=lengths|middle|one|rows|same|same_count|with_one|zero_dim_self]
      - isclose[size=1|16|257|3|32|33|4|65536|8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isfinite[layout=channels_last|channels_last_offset|permuted|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - isfinite[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order to search by)
    cases:
      - isin/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - isin/neighbours[dtype=bfloat16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "isin: wrong values for NaN"
    cases:
      - isin/special_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - isin/number_to_find|number_to_look_for
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isinf/dtypes[layout=transposed]
      - isinf/layouts[layout=channels_last|permuted|transposed]
      - isinf/one_among_many[shape=2x3x4x5]
      - isinf[layout=channels_last|channels_last_offset|channels_last_padded|permuted|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - isinf[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - isinf[dtype=bool]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isnan/crossed[size_class=ragged]
      - isnan/dtypes[layout=transposed]
      - isnan/layouts[shape=2x3x4x5|67x65]
      - isnan/one_among_many[shape=2x3x4x5]
      - isnan[layout=channels_last_offset|channels_last_padded|permuted|transposed_offset|transposed_padded]
      - isnan[rank=5]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - isnan/crossed_out[size_class=many_rows|ragged|square]
      - isnan[out_layout=padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - isnan[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isneginf/dtypes[dtype=float64|int32]
      - isneginf/layouts[layout=channels_last|permuted|transposed]
      - isneginf/sliced_crossed[size_class=ragged|square]
      - isneginf[layout=channels_last|channels_last_padded|transposed_padded]
  - verdict: unsupported
    cases:
      - isneginf/out_cannot_hold_the_result|out_is_resized
      - isneginf[dtype=bfloat16|bool|float16]
      - isneginf[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isposinf/dtypes[dtype=uint8]
      - isposinf/layouts[layout=channels_last|permuted|transposed]
      - isposinf[layout=channels_last_padded|permuted|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - isposinf/out_cannot_hold_the_result|out_is_resized
      - isposinf[dtype=bfloat16|bool|float16]
      - isposinf[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - kl_div[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - kron[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - kthvalue[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - l1_loss/crossed[target_layout=padded]
  - verdict: unsupported
    cases:
      - l1_loss[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "layer_norm: valid calls are refused when `weight` is given"
    cases:
      - layer_norm/crossed[size_class=square]
      - layer_norm/no_variance[dtype=float32|float64]
      - layer_norm/no_variance[level=zero]
      - layer_norm/parameter_layouts
      - layer_norm/rows_crossed[weight_layout=padded|stepped]
      - layer_norm/vector_tails[length=67|7]
      - layer_norm/weight_and_bias_are_optional[given=weight]
      - layer_norm[layout=padded|stepped|transposed]
      - layer_norm[shape=1x4x9|2x2x3x2x4|2x34x2x3|2x4x2x1x3x2|2x4x2x3x2|2x4x3x5|2x6x3x4|3x12x1x2|3x4x5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "layer_norm: valid calls are refused when `eps` is given"
    cases:
      - layer_norm/eps[eps=0.1]
      - layer_norm/layouts[shape=7x12]
      - layer_norm[size_class=many_channels|many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "native_layer_norm and layer_norm: valid calls are refused: \"'begin_norm_axis' in Op(LayerNorm) should be greater than zero\""
    cases:
      - layer_norm/sliced_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - layer_norm/eps[eps=0.001|1e-05]
      - layer_norm/tiny_variance[spread=1e-05]
  - verdict: diverge
    kinds: [value]
    finding: "layer_norm: the last digits are off"
    cases:
      - layer_norm/long[dtype=float64]
  - verdict: unsupported
    cases:
      - layer_norm/integers|subnormals
      - layer_norm[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands must be integers)
    cases:
      - lcm/floats
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - lcm/zero_dim_promotion[dtype=int32]
      - lcm/zero_dim_promotion[single=both|one_dim|self]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lcm/broadcast_layouts
      - lcm/layouts[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "lcm: wrong values for huge values"
    cases:
      - lcm/product_overflows
  - verdict: unsupported
    cases:
      - lcm/crossed_in_place|in_place|in_place_special_values|in_place_with_itself
      - lcm[dtype=bool|int16|int8|uint8]
      - lcm[other_dtype=int16|int32|int64|int8|uint8]
      - lcm[other_shape=1x3|2x3|3|3x1|3x3]
      - lcm[size_class=many_channels|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - le/crossed_in_place[size_class=ragged]
      - le/in_place[dtype=int64]
      - le/in_place_special_values
      - le/in_place_with_another_dtype_or_shape[other_shape=3x1|3x3]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - le/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, mutation]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - le/in_place[shape=0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - le/crossed_in_place[size_class=square|tiled]
      - le/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - le/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - le/crossed[size_class=ragged]
      - le/out_after_promotion
      - le/promotion[other_dtype=bfloat16|bool|float16|float32|int16|int32|int64|int8|uint8]
      - le[other_dtype=bfloat16|bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - le/crossed_in_place[size_class=many_rows]
      - le/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - le/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - le/broadcast_layouts
      - le/crossed[size_class=many_channels|wide_rows]
      - le/dtypes[shapes=matrices]
      - le/layouts[other_layout=channels_last|contiguous|permuted|stepped,shape=2x3x4x5]
      - le/scalar_shapes[layout=channels_last|permuted|transposed]
      - le[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - le/crossed_out[size_class=many_rows|ragged|tiled]
      - le/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - le/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [signed_zero]
    finding: "leaky_relu: zeros have the wrong sign"
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - leaky_relu/crossed[size_class=tiled]
      - leaky_relu/layouts[layout=channels_last|permuted|transposed]
      - leaky_relu/sliced_crossed[rank=2|4]
  - verdict: diverge
    kinds: [value]
    finding: "leaky_relu: a number is returned where NaN is due for infinities"
    cases:
      - leaky_relu/slopes_and_special_values[values=infinities]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_out|out_cannot_hold_the_result|out_is_resized
      - leaky_relu[dtype=bfloat16|float16]
      - leaky_relu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - leaky_relu_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "lerp: valid calls are refused: \"lerp(): argument 'weight' (position 2) must be Tensor, but got int\""
    cases:
      - lerp/ends_are_exact[form=number]
      - lerp/scalar_weights[weight=2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lerp/layouts[layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - lerp/ends_are_exact[dtype=float64]
  - verdict: unsupported
    cases:
      - lerp/in_place|in_place_cannot_grow|in_place_layouts|in_place_with_itself|out|out_of_wrong_dtype|scalar_in_place|scalar_in_place_special_values|scalar_in_place_with_itself|scalar_out|scalar_out_of_wrong_dtype
      - lerp/not_finite[value=nan]
      - lerp/scalar_weights[weight=-1.5|0.3|0.5|0.9]
      - lerp[dtype=bfloat16|bool|complex128|complex64|int64]
      - lerp[layout=contiguous]
      - lerp[other_shape=1x3|2x3|3|3x1|3x3]
      - lerp[out_shape=0|0x2]
      - lerp[shape=0|1031|2x3x2x2|5]
      - lerp[size_class=many_rows|ragged|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lgamma/crossed[size_class=ragged]
      - lgamma/dtypes[dtype=float32|int16|int8]
      - lgamma/layouts[layout=channels_last|permuted|transposed]
      - lgamma/sliced_crossed[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - lgamma/complex_numbers|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - lgamma[dtype=bfloat16|bool|float16]
      - lgamma[out_layout=contiguous|offset|padded|stepped|transposed]
      - lgamma[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - lift_fresh
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands are not broadcast
    cases:
      - linalg_cross/last_dim_unless_told
  - verdict: unsupported
    cases:
      - linalg_cross[dtype=float16|int8]
  - verdict: crash
    finding: invalid calls crash (the matrices must be square)
    reason: Bug. The call returns a malformed tensor, and reading its `strides` aborts the process.
    cases:
      - linalg_det/not_square[shape=3]
  - verdict: unsupported
    cases:
      - linalg_det/integers
  - verdict: unsupported
    cases:
      - linalg_eigh/integers
  - verdict: unsupported
    cases:
      - linalg_inv/integers
  - verdict: unsupported
    cases:
      - linalg_inv_ex
  - verdict: unsupported
    cases:
      - linalg_lu
  - verdict: unsupported
    cases:
      - linalg_matrix_exp/crossed[size=17|3]
      - linalg_matrix_exp/integers
  - verdict: diverge
    kinds: [value]
    finding: "linalg_slogdet: finite results overflow to infinity for huge values in float32"
    cases:
      - linalg_slogdet/determinant_overflows
  - verdict: unsupported
    cases:
      - linalg_slogdet/integers
  - verdict: unsupported
    cases:
      - linalg_solve/crossed[size=3|8]
      - linalg_solve/integers
  - verdict: unsupported
    cases:
      - linalg_solve_triangular
  - verdict: diverge
    kinds: [shape]
    finding: "linalg_svdvals: the shape is wrong"
    cases:
      - linalg_svdvals/crossed[sizes=35x17]
      - linalg_svdvals/three_batch_dims
  - verdict: unsupported
    cases:
      - linalg_svdvals/crossed[sizes=3x5|4x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no such norm)
    cases:
      - linalg_vector_norm/extreme_of_nothing
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: results are stuck at 0"
    cases:
      - linalg_vector_norm/list_of_dims_of_a_scalar
      - linalg_vector_norm/slices_of_one[dtype=complex64]
  - verdict: crash
    unstable: true
    reason: Bug. The call reaches outside its memory, which kills the process in some runs.
    cases:
      - linalg_vector_norm/list_of_dims_of_a_scalar[dim=-1]
      - linalg_vector_norm/slices_of_one[dtype=complex64,shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: NaN is not propagated when `ord` is given"
    cases:
      - linalg_vector_norm/nan_in_every_position[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - linalg_vector_norm/orders[ord=3]
  - verdict: unsupported
    cases:
      - linalg_vector_norm/crossed_out|integers|out|out_of_wrong_dtype|out_resized
      - linalg_vector_norm[dtype=bfloat16|float16]
      - linalg_vector_norm[size=0.0001|1031|300]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - linear/every_digit[dtype=int64]
  - verdict: unsupported
    cases:
      - linear[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - linspace/complex_ends_as_real|out_cannot_hold_complex_ends
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - linspace/out_overlaps_itself
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tensor end point must be 0-d)
    cases:
      - linspace/tensor_ends_with_dims[shape=1]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - linspace/complex64_for_a_complex_end[ends=no_imaginary_part]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - linspace/out_decides_the_precision[dtype=bfloat16|complex64|float16]
      - linspace/out_is_overwritten[dtype=bfloat16|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - linspace/out_is_overwritten[held=zeros]
      - linspace/out_starts_empty[steps=1|33]
      - linspace/tensor_ends_with_out[held=5,layout=contiguous]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - linspace/out_is_strided[layout=stepped]
      - linspace/out_is_strided[steps=1|2]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - linspace/long_out|tensor_ends_with_out[layout=stepped]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - linspace/complex64_for_a_complex_end[ends=both|end|start]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - linspace/out_decides_the_precision[dtype=complex128|float64]
      - linspace/out_truncates_to_integers
  - verdict: unsupported
    cases:
      - linspace/across_the_whole_dtype[sign=-1]
      - linspace/as_bool|complex64_on_meta|complex_ends|complex_tensor_ends|on_meta|on_meta_with_inferred_dtype|steps_past_32_bits|tensor_ends_on_meta
      - linspace/crossed[ends=9.5x-3.25,size_class=wide_rows]
      - linspace/crossed[size_class=ragged]
      - linspace/equal_ends[value=-7.3|0]
      - linspace/error_does_not_accumulate[dtype=bfloat16|complex128|complex64|float16]
      - linspace/exact_fractions[ends=0x1]
      - linspace/exact_fractions[steps=17|3|9]
      - linspace/extreme_magnitudes[step=subnormal]
      - linspace/extreme_magnitudes|nan_spreads|one_step_ignores_end[dtype=bfloat16|float16]
      - linspace/few_steps[ends=4x4,steps=0]
      - linspace/few_steps|fresh_memory|on_cpu|tensor_ends_to_any_dtype[dtype=bfloat16|complex128|complex64|float16|int16|int8|uint8]
      - linspace/tensor_ends[dtype=complex128|complex64|int8]
      - linspace/tensor_ends_keep_their_precision[steps=2]
      - linspace/whole_steps[line=-70x2,steps=18|3|33|4]
      - linspace/whole_steps[steps=18|33|4|64|67]
      - linspace[ends=-100.1x-99.2|-3.3x9.1|0.1x0.7|0x-10|0x10|0x300|1e-30x-10000000000.0|300x0|3x103|5.7x-0.001|same_real_part]
      - linspace[steps=18|4|4099|64|67|7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - log/in_place_on_integers[dtype=int64]
      - log/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - log/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - log/dtypes[dtype=complex128|float32]
      - log/layouts[layout=channels_last|permuted|transposed]
      - log/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - log[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - log[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - log10/in_place_on_integers[dtype=int64]
      - log10/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - log10/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - log10/crossed[size_class=ragged]
      - log10/dtypes[dtype=float32|int64]
      - log10/layouts[layout=channels_last|permuted|transposed]
      - log10/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - log10[out_layout=padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - log10[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - log1p/in_place_on_integers[dtype=int64]
      - log1p/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - log1p/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - log1p/crossed[size_class=square|wide_rows]
      - log1p/dtypes[dtype=float64]
      - log1p/layouts[layout=channels_last|permuted|transposed]
      - log1p/sliced_crossed
      - log1p[rank=2]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - log1p/crossed_out[size_class=many_rows|ragged|tiled]
      - log1p[out_layout=channels_last|padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "log1p: wrong values in `complex_magnitudes` and `sides_of_the_axes`"
    cases:
      - log1p/complex_magnitudes[radius=0.001|1e-10]
      - log1p/sides_of_the_axes[zero=-0.0]
  - verdict: unsupported
    cases:
      - log1p[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - log2/in_place_on_integers[dtype=int64]
      - log2/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - log2/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - log2/crossed[size_class=many_rows|tiled]
      - log2/dtypes[layout=transposed]
      - log2/layouts[layout=channels_last|permuted|transposed]
      - log2/layouts[shape=2x3x2x2x3|67x65]
      - log2/sliced_crossed
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - log2[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - log2[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [value]
    finding: "log_sigmoid: wrong values"
    cases:
      - log_sigmoid/ends_of_the_range[place=before]
      - log_sigmoid/example
      - log_sigmoid/magnitudes[reach=40]
      - log_sigmoid/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "log_sigmoid: the last digits are off"
    cases:
      - log_sigmoid/lengths[length=1025|129|15|16|17|2|257|31|32|33|4099|63|64|65|65539|9]
      - log_sigmoid[layout=channels_last|expanded|offset|padded|transposed|transposed_padded]
      - log_sigmoid[rank=3]
      - log_sigmoid[shape=1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x2x2x3|2x3x4|2x3x4x5|37|5|67x65]
  - verdict: diverge
    kinds: [value]
    finding: "log_sigmoid: results are NaN for infinities"
    cases:
      - log_sigmoid/strided_special_values[values=infinities]
  - verdict: unsupported
    cases:
      - log_sigmoid/integers
      - log_sigmoid[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: "log_softmax: wrong values for infinities"
    cases:
      - log_softmax/long_masked_start
      - log_softmax/masks[row=masked]
  - verdict: unsupported
    cases:
      - log_softmax/far_from_zero[level=30000]
      - log_softmax/integers
      - log_softmax/masks[row=all_masked|infinite]
      - log_softmax/rows_crossed[rank=3,size_class=row_2048|row_769]
      - log_softmax[layout=channels_last_padded|stepped|transposed|transposed_offset]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - logaddexp/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - logaddexp/crossed[size_class=square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logaddexp/broadcast_layouts
      - logaddexp/layouts[layout=channels_last|permuted|transposed]
      - logaddexp/layouts[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [value]
    finding: "logaddexp: results are NaN for infinities"
    cases:
      - logaddexp/example
      - logaddexp/special_value_is_broadcast[values=infinities]
  - verdict: unsupported
    cases:
      - logaddexp/crossed_views[rank=2,views=interleaved]
      - logaddexp/dtypes[shapes=long|matrices|short|single_self]
      - logaddexp/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - logaddexp/special_values[right=tiny|units|zeros]
      - logaddexp/whole_range[dtype=bfloat16|float16]
      - logaddexp[out_dtype=bool|float16|int64]
      - logaddexp[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - logaddexp[rank=1|4]
      - logaddexp[size_class=many_channels|many_rows|wide_rows]
  - verdict: unsupported
    cases:
      - logaddexp2
  - verdict: diverge
    kinds: [value]
    finding: "logcumsumexp: wrong values for infinities"
    cases:
      - logcumsumexp/example
  - verdict: diverge
    kinds: [value]
    finding: "logcumsumexp: NaN is not propagated"
    cases:
      - logcumsumexp/nan_in_every_position[dtype=float32|float64]
      - logcumsumexp/nan_late_in_a_long_slice[size=1031]
      - logcumsumexp/special_value_spreads_forward[value=nan]
  - verdict: unsupported
    cases:
      - logcumsumexp[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - logical_and/in_place[dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - logical_and/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - logical_and/crossed[size_class=tiled]
      - logical_and/out_after_promotion|promotion_at_the_limits
      - logical_and/true_however_it_is_cast[partner=bool]
      - logical_and/zero_dim_promotion[dtype=bool|int32|int64|int8|uint8]
      - logical_and/zero_dim_promotion[single=other,single_dtype=float64]
      - logical_and[other_dtype=bool|float16|float64|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_and/broadcast_layouts
      - logical_and/crossed[size_class=many_rows]
      - logical_and/dtypes[dtype=bool]
      - logical_and/layouts[other_layout=channels_last|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - logical_and/crossed_out[out_layout=stepped]
      - logical_and/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - logical_and/crossed_views[size_class=ragged,views=dims_reversed|interleaved]
      - logical_and/crossed_views[views=dims_reversed]
      - logical_and/dtypes|special_values[dtype=bfloat16|float16|uint8]
      - logical_and/in_place[dtype=uint8]
      - logical_and/special_values[left=infinities,right=units]
      - logical_and/special_values[right=halves|tiny]
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - logical_not/in_place[dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - logical_not/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - logical_not/crossed_out[size_class=many_rows|square]
      - logical_not/out[out_layout=padded|stepped|transposed]
      - logical_not[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_not/dtypes[layout=transposed]
      - logical_not/layouts|one_among_many[layout=channels_last|permuted|transposed]
      - logical_not/sliced_crossed[rank=4,size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - logical_not[dtype=bfloat16|float16|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - logical_or/in_place[dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - logical_or/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - logical_or/in_place_with_another_dtype_or_shape|out_after_promotion|promotion_at_the_limits
      - logical_or/true_however_it_is_cast[dtype=float64|int16]
      - logical_or/zero_dim_promotion[dtype=bool|float64|int32|int8|uint8]
      - logical_or[other_dtype=bfloat16|bool|float16|float32|float64|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_or/broadcast_layouts
      - logical_or/crossed[size_class=many_channels|square|tiled]
      - logical_or/dtypes[shapes=matrices]
      - logical_or/layouts[other_layout=channels_last|padded|permuted|transposed,shape=2x3x4x5]
      - logical_or/layouts[other_layout=channels_last|permuted|transposed]
      - logical_or[other_layout=channels_last|expanded_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - logical_or[out_layout=padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - logical_or/crossed_views[size_class=ragged]
      - logical_or/dtypes|special_values[dtype=bfloat16|float16|uint8]
      - logical_or/in_place[dtype=uint8]
      - logical_or/special_values[right=infinities|tiny]
      - logical_or/true_however_it_is_cast[dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - logical_xor/in_place[dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - logical_xor/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - logical_xor/crossed[size_class=square]
      - logical_xor/in_place_with_another_dtype_or_shape|out_after_promotion|promotion_at_the_limits
      - logical_xor/true_however_it_is_cast[partner=bool]
      - logical_xor/zero_dim_promotion[dtype=bool|int16|int32|int8]
      - logical_xor/zero_dim_promotion[single_dtype=int64]
      - logical_xor[other_dtype=bool|float32|int16|int32|int64|int8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_xor/broadcast_layouts
      - logical_xor/dtypes[shapes=matrices]
      - logical_xor/layouts[layout=channels_last|permuted|transposed]
      - logical_xor/layouts[other_layout=channels_last|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - logical_xor/crossed_out[size_class=many_rows|square|tiled]
      - logical_xor[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - logical_xor/dtypes[dtype=bfloat16|float16|uint8]
      - logical_xor/in_place[dtype=uint8]
      - logical_xor/special_values[right=halves|huge|nans|tiny]
      - logical_xor/true_however_it_is_cast[dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logit/dtypes[layout=transposed]
      - logit/layouts[layout=channels_last|permuted|transposed]
      - logit/sliced_crossed[rank=2|5]
      - logit/sliced_crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - logit/complex_numbers|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - logit[dtype=bfloat16|bool|float16]
      - logit[out_layout=contiguous|offset|padded|stepped|transposed]
      - logit[shape=0|2x3x2x2]
      - logit[size_class=tiled]
  - verdict: unsupported
    cases:
      - logspace/on_meta|on_meta_with_inferred_dtype
      - logspace[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "logsumexp: valid calls are refused: \"The input tensor X's dimensions of logsumexp should be less or equal than 4\""
    cases:
      - logsumexp/sliced_crossed[rank=5,size_class=many_channels]
      - logsumexp[shape=2x1x3x2x2x3|2x2x1x3x2x1x2]
  - verdict: diverge
    kinds: [value]
    finding: "logsumexp: results are NaN for infinities"
    cases:
      - logsumexp/example
      - logsumexp/infinity_among_ordinary[dtype=float32]
      - logsumexp/special_pairs[group=infinities]
  - verdict: unsupported
    cases:
      - logsumexp/crossed_out|out|out_of_wrong_dtype|out_resized
      - logsumexp[dtype=bfloat16|float16]
      - logsumexp[size_class=ragged|row_3001|row_389|row_4096|square|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - lt/crossed_in_place[size_class=ragged]
      - lt/in_place[dtype=int64]
      - lt/in_place[shape=0]
      - lt/in_place_special_values
      - lt/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - lt/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - lt/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - lt/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - lt/crossed[size_class=wide_rows]
      - lt/out_after_promotion
      - lt/promotion[other_dtype=bool|float16|float32|float64|int16|int32|int64|int8|uint8]
      - lt[other_dtype=bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - lt/crossed_in_place[size_class=many_rows|square|tiled]
      - lt/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - lt/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - lt/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lt/broadcast_layouts
      - lt/crossed[size_class=tiled]
      - lt/dtypes[shapes=matrices]
      - lt/layouts[other_layout=channels_last|contiguous|permuted]
      - lt/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - lt/out[shape=3x23]
      - lt[out_layout=channels_last|padded]
  - verdict: unsupported
    cases:
      - lt/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the mask is bool, and must broadcast)
    cases:
      - masked_fill/bad_mask[mask=bytes]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - masked_fill/value_overflows
  - verdict: crash
    finding: "masked_scatter: valid calls crash on empty tensors"
    cases:
      - masked_scatter/source_just_suffices[size=6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (mask must broadcast to the shape of self)
    cases:
      - masked_scatter/in_place_cannot_grow
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - masked_scatter/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (source needs an element for each true one of the mask)
    cases:
      - masked_scatter/source_too_short[sizes=3]
  - verdict: unsupported
    cases:
      - masked_scatter/out|out_of_wrong_dtype|out_resized
      - masked_scatter[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - matmul/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - matmul/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - matmul/large_integers[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - matmul[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - max/dim_out_of_range[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - max/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - max/indices_out_of_wrong_dtype|out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - max/out[layout=contiguous|offset]
      - max/out_resized
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - max/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - max/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: "max and min: NaN is not propagated"
    cases:
      - max/nan_beats_everything|nan_in_every_position|negative_nan[dtype=float32|float64]
      - max/nan_late_in_a_long_slice[size=1031]
      - max/special_pairs[group=nans]
  - verdict: diverge
    kinds: [value, law]
    finding: "max: finite results overflow to infinity for infinities"
    cases:
      - max/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - max/crossed
      - max/every_dtype|every_position_counts|long_slice|ties[dtype=bfloat16|bool|float16|int16|int8]
      - max/neighbours|nothing_beats_the_start|special_pairs[dtype=bfloat16|float16|int16|int8]
      - max/whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - max[dtype=bfloat16|complex64|float16|int16]
      - max[size=33001|8]
      - max[size_class=many_channels|square|tiled|wide_rows]
  - verdict: unsupported
    cases:
      - max_pool1d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - max_pool2d/bad_window[window=negative_kernel|negative_padding|zero_kernel]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - max_pool2d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - max_pool2d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - max_pool2d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - max_pool2d/image_sizes[shape=very_long_rows]
      - max_pool2d/kernel_larger_than_the_image|subnormals
      - max_pool2d[layout=expanded|offset|transposed_offset]
      - max_pool2d[leading=2|3]
  - verdict: diverge
    kinds: [shape]
    finding: "max_pool2d: the shape is wrong when `ceil_mode` is given"
    cases:
      - max_pool2d/sliced_crossed[step=2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - max_pool2d/channels_last[dtype=float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "max_pool2d: NaN is not propagated"
    cases:
      - max_pool2d/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - max_pool2d/padding_never_wins[spread=2]
      - max_pool2d[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - max_pool2d_with_indices/bad_window[window=negative_kernel|negative_padding|zero_kernel]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - max_pool2d_with_indices/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - max_pool2d_with_indices/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - max_pool2d_with_indices/too_much_padding
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - max_pool2d_with_indices/defaults|empty_stride|one_number_for_all_dims
      - max_pool2d_with_indices/dtypes[dtype=float32|float64]
      - max_pool2d_with_indices/first_of_equals[layout=transposed]
      - max_pool2d_with_indices/image_sizes[shape=empty_batch|long_columns|long_rows|many_planes|one_channel]
      - max_pool2d_with_indices/layouts[leading=2x3]
      - max_pool2d_with_indices/not_finite[value=-inf|inf]
      - max_pool2d_with_indices/windows[window=overhanging_the_padding|overlapping|same_size|single_elements|two_by_two|whole_image]
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: "max_pool2d_with_indices: the shape is wrong when `ceil_mode` is given"
    cases:
      - max_pool2d_with_indices/windows[window=last_would_start_in_the_padding]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is int32, not int64
    cases:
      - max_pool2d_with_indices/channels_last[dtype=float32|float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - max_pool2d_with_indices/crossed[size_class=tiled]
      - max_pool2d_with_indices/example|kernel_larger_than_the_image|last_window|several_nans
      - max_pool2d_with_indices/image_sizes[shape=very_long_rows]
      - max_pool2d_with_indices/large_indices[dtype=float32]
      - max_pool2d_with_indices/negative_zero|neighbours|padding_never_wins|subnormals[dtype=float32|float64]
      - max_pool2d_with_indices[layout=expanded|padded|transposed_padded]
      - max_pool2d_with_indices[leading=2|3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: the result is int32, not int64
    cases:
      - max_pool2d_with_indices/nan_wins[dtype=float32|float64]
      - max_pool2d_with_indices/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices/out|out_is_resized|out_of_another_dtype
      - max_pool2d_with_indices[dilation=-1|0|1x3x2|2x1x3|2x2x2|4]
      - max_pool2d_with_indices[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - max_pool2d_with_indices[layout=channels_last_offset|channels_last_padded|contiguous|transposed_offset]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (kernel and stride must be positive, and padding not negative)
    cases:
      - max_pool3d_with_indices/bad_window[window=negative_kernel|negative_padding|zero_kernel]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - max_pool3d_with_indices/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - max_pool3d_with_indices/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (padding must be at most half the kernel)
    cases:
      - max_pool3d_with_indices/too_much_padding
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - max_pool3d_with_indices/channels_last|dtypes[dtype=float32|float64]
      - max_pool3d_with_indices/defaults|empty_stride|one_number_for_all_dims
      - max_pool3d_with_indices/image_sizes[shape=empty_batch|long_columns|long_rows|many_planes|one_channel]
      - max_pool3d_with_indices/not_finite[value=-inf|inf]
      - max_pool3d_with_indices[layout=channels_last_offset|permuted]
      - max_pool3d_with_indices[leading=2x3]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is int32, not int64
    cases:
      - max_pool3d_with_indices/first_of_equals[layout=channels_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - max_pool3d_with_indices/example|last_window|several_nans|subnormals
      - max_pool3d_with_indices/image_sizes[shape=very_long_rows]
      - max_pool3d_with_indices/large_indices[dtype=float32]
      - max_pool3d_with_indices/negative_zero|neighbours|padding_never_wins[dtype=float32|float64]
      - max_pool3d_with_indices/padding_never_wins[level=minus_infinity]
      - max_pool3d_with_indices[leading=2|3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: the result is int32, not int64
    cases:
      - max_pool3d_with_indices/nan_wins[layout=channels_last]
      - max_pool3d_with_indices/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices/out|out_is_resized|out_of_another_dtype
      - max_pool3d_with_indices[dilation=-1|0|1x3x2|2x1x3|2x2x2|4]
      - max_pool3d_with_indices[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - max_pool3d_with_indices[layout=channels_last_padded|contiguous|expanded_last|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - max_unpool2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - maximum/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - maximum/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - maximum/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - maximum/out_after_promotion
      - maximum/zero_dim_promotion[single_dtype=float64|int64]
      - maximum[other_dtype=bfloat16|bool|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - maximum/broadcast_layouts
      - maximum/layouts[layout=channels_last|permuted|transposed]
      - maximum/layouts[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - maximum[out_layout=padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - maximum/complex_numbers
      - maximum/crossed[size_class=many_channels|tiled]
      - maximum/crossed_out[size_class=ragged]
      - maximum/crossed_views[views=interleaved|shifted]
      - maximum/dtypes[shapes=empty|long|matrices|single_other]
      - maximum/nan_wins|out[dtype=float16]
      - maximum/neighbours[dtype=float16|int16|int8|uint8]
      - maximum/special_values[dtype=bool|float16|int16|int8|uint8]
      - maximum/special_values[left=precision|units]
      - maximum/special_values[length=long,right=precision|units]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype must be floating or complex)
    cases:
      - mean/integer_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the mean of integers needs a floating dtype)
    cases:
      - mean/integer_input[dtype=bool|int64]
      - mean/whole_of_integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - mean/out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - mean/out[layout=stepped]
  - verdict: unsupported
    cases:
      - mean/crossed_out[rank=2|5]
      - mean/crossed|whole_crossed[size_class=many_rows]
      - mean/empty_list_of_dims[shape=()]
      - mean/every_dtype|every_position_counts|infinity_among_ordinary|long_slice|nan_in_every_position|slices_of_one|whole|whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - mean/half_types_add_in_float32|whole_of_half_types_adds_in_float32|whole_of_small_halves
      - mean/infinity_among_ordinary[value=-inf]
      - mean/integer_input[dtype=uint8]
      - mean/nan_late_in_a_long_slice[size=33001]
      - mean/out[layout=padded|transposed]
      - mean/rows_crossed[rank=3,size_class=row_256]
      - mean/several_dims[dtype=float16]
      - mean/sliced_crossed[size_class=many_channels|ragged]
      - mean/special_pairs[group=huge|infinities|nans]
      - mean/whole_with_special_value[value=inf|nan]
      - mean/whole_with_two_special_values[pair=0xinf|0xnan]
      - mean[shape=19|4099x3]
      - mean[size_class=row_512|wide_rows]
      - mean[to_dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - median/empty_slices
  - verdict: unsupported
    cases:
      - median[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - min/dim_out_of_range[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - min/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - min/indices_out_of_wrong_dtype|out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - min/out[layout=contiguous|offset]
      - min/out_resized
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - min/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - min/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: "max and min: NaN is not propagated"
    cases:
      - min/nan_beats_everything|nan_in_every_position|negative_nan[dtype=float32|float64]
      - min/nan_late_in_a_long_slice[size=33001]
      - min/special_pairs[group=nans]
  - verdict: diverge
    kinds: [value, law]
    finding: "min: finite results overflow to infinity for infinities in float32 and float64"
    cases:
      - min/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - min/complex_input
      - min/every_dtype|every_position_counts|long_slice|ties[dtype=bfloat16|bool|float16|int16|int8]
      - min/infinity_among_ordinary|infinity_beats_the_limit|nan_beats_everything|nan_in_every_position|negative_nan|whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - min/nan_late_in_a_long_slice[size=1031]
      - min/neighbours|nothing_beats_the_start|special_pairs[dtype=bfloat16|float16|int16|int8]
      - min/sliced_crossed[size_class=ragged]
      - min/unrepeating[dtype=bfloat16]
      - min/whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - min/whole[shape=1]
      - min/whole_crossed[size_class=many_rows|tiled]
      - min/whole_of_tiny_or_precise_values[group=tiny]
      - min/whole_with_special_value[value=-inf|nan]
      - min/whole_with_two_special_values[pair=infx-inf|infxnan]
      - min[rank=1|2]
      - min[size_class=row_389|wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - minimum/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - minimum/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - minimum/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - minimum/crossed[rank=4]
      - minimum/out_after_promotion
      - minimum/zero_dim_promotion[single=other]
      - minimum/zero_dim_promotion[single_dtype=int64]
      - minimum[other_dtype=bool|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - minimum/broadcast_layouts
      - minimum/dtypes[dtype=int32]
      - minimum/layouts[other_layout=channels_last|permuted|stepped]
      - minimum[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - minimum[out_layout=padded|permuted]
  - verdict: unsupported
    cases:
      - minimum/complex_numbers
      - minimum/crossed[size_class=many_channels]
      - minimum/crossed_out[rank=1|2]
      - minimum/crossed_views[size_class=square,views=dims_reversed]
      - minimum/dtypes[dtype=bool|float16|int16|int8|uint8]
      - minimum/dtypes[shapes=row|short]
      - minimum/nan_wins[dtype=float16]
      - minimum/neighbours[dtype=float16|int16|int8|uint8]
      - minimum/out[out_layout=transposed]
      - minimum/special_values[left=huge|units,right=huge|units|zeros]
      - minimum/special_values[left=units]
      - minimum/special_values[right=huge|zeros]
  - verdict: diverge
    kinds: [value]
    finding: "mish: the last digits are off"
    cases:
      - mish/crossed[rank=2|4]
      - mish/crossed[size_class=ragged]
      - mish/dtypes[layout=stepped]
      - mish/layouts[layout=offset|padded|stepped]
      - mish/lengths[length=1025|129|17|257|32|33|4099|63|64|65539]
      - mish[shape=1x1x1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x4x5|4x4|5x5]
  - verdict: diverge
    kinds: [value]
    finding: "mish: wrong values in `whole_range`"
    cases:
      - mish/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value, stride]
    finding: "mish: the last digits are off"
    cases:
      - mish/layouts[layout=channels_last|permuted|transposed]
      - mish/sliced_crossed[layout=channels_last_offset|transposed_padded]
      - mish/sliced_crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - mish/crossed_in_place|in_place|in_place_special_values|integers|out_cannot_hold_the_result|out_is_resized
      - mish[dtype=bfloat16|float16]
      - mish[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - mish[rank=5]
      - mish[shape=()|1031|2x3x2x2]
      - mish[size_class=many_rows|tiled]
  - verdict: unsupported
    cases:
      - mish_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the rank is fixed, unlike matmul's)
    cases:
      - mm/wrong_rank
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - mm/large_integers[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - mm/out|out_is_resized|out_of_another_dtype
      - mm[dtype=bfloat16|float16|int16|int8|uint8]
      - mm[layout=contiguous|expanded_last|offset|padded|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - mode/empty_slices
  - verdict: unsupported
    cases:
      - mode[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - movedim/rare_shapes[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - mse_loss/layouts[layout=transposed]
  - verdict: unsupported
    cases:
      - mse_loss[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - mse_loss_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - mul/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - mul/in_place_with_another_dtype_or_shape[other_shape=3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - mul/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - mul/zero_dim_promotion[single=self,single_dtype=complex128]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - mul/crossed[size_class=many_rows]
      - mul/out_after_promotion|promotion_at_the_limits
      - mul/promotion[dtype=bfloat16|bool|float32|int32|int64|int8|uint8]
      - mul/promotion[other_dtype=bfloat16|float32|float64|int32|int64|int8|uint8]
      - mul/zero_dim_promotion[single=one_dim]
      - mul[other_dtype=bfloat16|float32|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "mul: zeros have the wrong sign"
    cases:
      - mul/scalar[dtype=bool]
      - mul/scalar_special_values[values=huge|precision]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - mul/broadcast_layouts
      - mul/dtypes[shapes=matrices]
      - mul/layouts[other_layout=channels_last|permuted|stepped]
      - mul/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - mul/crossed_out[size_class=ragged|square]
      - mul/out[out_layout=padded|transposed]
      - mul[out_layout=padded]
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values for huge values when scalar is 9007199254740993, -9007199254740993 or 9223372036854775806"
    cases:
      - mul/large_integer_scalar[scalar=-9007199254740993|9007199254740993|9223372036854775806]
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values in float16"
    cases:
      - mul/scalar_beyond_float16
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values for huge values in uint8"
    cases:
      - mul/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: unsupported
    cases:
      - mul/crossed_out[size_class=many_rows]
      - mul/dtypes[shapes=row|single_self]
      - mul/dtypes|in_place[dtype=float16|int16|int8|uint8]
      - mul/out|whole_range[dtype=float16]
      - mul/scalar[scalar=true]
      - mul/scalar_in_place|scalar_out
      - mul/special_values[right=huge|infinities|precision]
  - verdict: unsupported
    cases:
      - multinomial
  - verdict: unsupported
    cases:
      - mv[dtype=bfloat16|complex128|complex64|float16|int16|int32|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "nan_to_num: valid calls are refused: \"AssertionError\""
    cases:
      - nan_to_num/complex_parts|crossed
      - nan_to_num/dtypes[dtype=bool|int16|int32|int64|int8|uint8]
      - nan_to_num/dtypes[shape=()|0]
      - nan_to_num/special_values[values=huge|precision|units]
      - nan_to_num[layout=channels_last_padded|expanded_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "nan_to_num: valid calls are refused in float16 and bfloat16"
    cases:
      - nan_to_num/dtypes[layout=transposed]
      - nan_to_num/dtypes[shape=1031]
      - nan_to_num/example|negative_nan|replacements|whole_range[dtype=bfloat16|float16]
      - nan_to_num/magnitudes[reach=0.01|0.25|1|1000|1e-09]
      - nan_to_num/sliced_crossed[rank=2,size_class=many_channels]
      - nan_to_num/sliced_crossed[size_class=square]
      - nan_to_num/special_values[values=halves|infinities|nans]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - nan_to_num/layouts[layout=channels_last|permuted|transposed]
      - nan_to_num/sliced_crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - nan_to_num/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - nan_to_num[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - nanmean/integers
  - verdict: unsupported
    cases:
      - nanmean/wider_dtype
      - nanmean[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no extreme, and the like)
    cases:
      - nanmedian/empty_slices
  - verdict: unsupported
    cases:
      - nanmedian[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - nansum/wider_dtype
      - nansum[dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [value, stride]
    finding: the storage offset of inputs is ignored
    cases:
      - narrow[dtype=int16|int32]
      - narrow[layout=offset|padded|stepped|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - native_batch_norm
  - verdict: unsupported
    cases:
      - native_batch_norm_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (p must be between 0 and 1)
    cases:
      - native_dropout/p_is_no_probability[p=nan]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - native_dropout/layouts[layout=channels_last|permuted|transposed]
      - native_dropout[layout=permuted]
  - verdict: unsupported
    cases:
      - native_dropout/special_values_pass_when_not_training
      - native_dropout[layout=contiguous|expanded_last|offset|padded|stepped]
      - native_dropout[p=0]
      - native_dropout[shape=0|9x67]
      - native_dropout[train=false]
  - verdict: unsupported
    cases:
      - native_dropout_backward
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - native_group_norm/large_mean[length=5]
  - verdict: diverge
    kinds: [value]
    finding: "native_group_norm: wrong values in float32"
    cases:
      - native_group_norm/large_mean[length=67]
  - verdict: unsupported
    cases:
      - native_group_norm/integers|sizes_do_not_fit|subnormals
      - native_group_norm[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "native_layer_norm: valid calls are refused: \"'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [3]\""
    cases:
      - native_layer_norm/eps[eps=0.1]
      - native_layer_norm/example
      - native_layer_norm/layouts[shape=7x12]
      - native_layer_norm/normalized_dims[shape=0x5|259x6|2x0x5|4x4]
      - native_layer_norm[size_class=square|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "native_layer_norm: valid calls are refused: \"The dimensions of Input(Scale) must be 1, but received dimensions of Input(Scale) is [2]\""
    cases:
      - native_layer_norm/no_variance[level=three]
      - native_layer_norm/normalized_dims[layout=contiguous,shape=2x1x3x2x4|3x4x5]
      - native_layer_norm/parameter_layouts
      - native_layer_norm/vector_tails[length=35|7]
      - native_layer_norm/weight_and_bias_are_optional[given=weight]
      - native_layer_norm[layout=channels_last_offset|channels_last_padded|expanded|offset]
      - native_layer_norm[shape=1x4x9|2x2x3x2x4|2x34x2x3|2x4x2x1x3x2|2x4x2x3x2|2x4x3x5|2x6x3x4|3x12x1x2|3x4x5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "native_layer_norm and layer_norm: valid calls are refused: \"'begin_norm_axis' in Op(LayerNorm) should be greater than zero\""
    cases:
      - native_layer_norm/normalized_dims[layout=transposed,shape=2x1x3x2x4|5x1]
      - native_layer_norm/normalized_dims[shape=5x1|9]
      - native_layer_norm/rows_crossed[weight_layout=contiguous|offset]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - native_layer_norm/eps[eps=1e-05]
      - native_layer_norm/tiny_variance[spread=1e-05]
  - verdict: diverge
    kinds: [value]
    finding: "native_layer_norm: the last digits are off"
    cases:
      - native_layer_norm/long[dtype=float64]
  - verdict: unsupported
    cases:
      - native_layer_norm/integers|subnormals
      - native_layer_norm[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - ne/crossed_in_place[size_class=ragged]
      - ne/in_place[dtype=int64]
      - ne/in_place[shape=()|0]
      - ne/in_place_special_values
      - ne/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - ne/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - ne/crossed_in_place[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - ne/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - ne/out_after_promotion|promotion_at_the_limits
      - ne/promotion[other_dtype=bfloat16|bool|float64|int16|int32|int8|uint8]
      - ne[other_dtype=bfloat16|bool|int16|int32|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - ne/crossed_in_place[size_class=many_rows|tiled]
      - ne/in_place[layout=channels_last|padded|permuted|transposed]
      - ne/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "gt, le, ge and 3 more: valid calls are refused when inputs share memory"
    cases:
      - ne/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ne/broadcast_layouts
      - ne/crossed[size_class=many_rows]
      - ne/dtypes[shapes=matrices]
      - ne/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - ne/crossed_out[size_class=many_rows|ragged]
      - ne/out[shape=3x23]
      - ne[out_layout=padded]
  - verdict: diverge
    kinds: [value]
    finding: "ne: wrong values in `neighbours`, `scalar_is_rounded_first` and `scalar_keeps_its_precision`"
    cases:
      - ne/neighbours[values=precision]
      - ne/scalar_is_rounded_first[scalar=-0.1]
      - ne/scalar_keeps_its_precision[near=-1.3|1e-60]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - ne[values=tiny]
  - verdict: unsupported
    cases:
      - ne/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a bool has no negative; logical_not inverts it)
    cases:
      - neg/bools
  - verdict: diverge
    kinds: [signed_zero]
    finding: "neg: zeros have the wrong sign"
    cases:
      - neg/in_place_special_values|strided_special_values[values=zeros]
      - neg/zeros_change_sign
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - neg/crossed[size_class=many_rows|ragged]
      - neg/dtypes[layout=transposed]
      - neg/layouts[layout=channels_last|permuted|transposed]
      - neg/sliced_crossed
  - verdict: unsupported
    cases:
      - neg/out_cannot_hold_the_result|out_is_resized
      - neg[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - new_empty/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - new_empty_strided
  - verdict: unsupported
    cases:
      - new_full/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - new_ones/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - new_zeros/on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where, sinc and nextafter: valid calls are refused: \"Type promotion only support calculations between floating-point numbers and between ...\""
    cases:
      - nextafter/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - nextafter/broadcast_layouts
      - nextafter/layouts[other_layout=channels_last|permuted]
      - nextafter/layouts[shape=4x4]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - nextafter/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - nextafter/crossed[size_class=square]
      - nextafter/crossed_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - nextafter/crossed_views[size_class=square,views=dims_reversed]
      - nextafter/crossed_views[views=shifted]
      - nextafter/dtypes[shapes=long|matrices|short]
      - nextafter/example|whole_range[dtype=bfloat16|float16]
      - nextafter/special_values[right=tiny|units]
      - nextafter[other_shape=1x3|2x3|3|3x1|3x3]
      - nextafter[out_dtype=bool|float16|int64]
      - nextafter[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - nextafter[shape=0|2x3x2x2|3x23]
  - verdict: crash
    finding: "nll_loss: valid calls crash in float32 when `ignore_index` is given"
    cases:
      - nll_loss/reductions[reduction=1]
  - verdict: diverge
    kinds: [value]
    finding: "nll_loss: a number is returned where NaN is due"
    cases:
      - nll_loss/all_ignored[reduction=1]
  - verdict: unsupported
    cases:
      - nll_loss/no_batch
      - nll_loss[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - nll_loss2d_backward
  - verdict: unsupported
    cases:
      - nll_loss2d_forward
  - verdict: unsupported
    cases:
      - nll_loss_backward
  - verdict: unsupported
    cases:
      - nll_loss_forward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - nonzero/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - nonzero[shape=()]
  - verdict: unsupported
    cases:
      - nonzero[dtype=float16|int8|uint8]
  - verdict: unsupported
    cases:
      - norm
  - verdict: unsupported
    cases:
      - normal
  - verdict: unsupported
    cases:
      - numel/highest_rank
  - verdict: unsupported
    cases:
      - one_hot
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, ones and zeros: valid calls are refused: \"Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}\""
    cases:
      - ones/long_out[layout=contiguous]
      - ones/out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - ones/out_is_overwritten[size=()|67]
      - ones/out_is_strided[layout=padded|permuted|stepped|transposed]
      - ones/out_is_strided[size=()]
      - ones/out_starts_empty[size=67]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, empty, full and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - ones/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - ones/element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ones_like/any_order_of_dims_is_kept|dense_strides_are_kept|example
      - ones_like/crossed[size_class=square]
      - ones_like/long[layout=transposed]
      - ones_like/order_is_kept_when_gaps_are_dropped[view=channels_last|expanded_transposed|transposed]
      - ones_like/strides_are_kept_with_other_options[layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - ones_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - ones_like[device=meta]
      - ones_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - ones_like[override=int16|null]
      - ones_like[rank=0|4|5|6]
      - ones_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x4x5|2x3x1x1|2x3x2x2x2]
      - ones_like[size_class=many_channels|many_rows|ragged|wide_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - outer/example
  - verdict: unsupported
    cases:
      - outer/matrix
      - outer[dtype=float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (circular padding goes around once at most)
    cases:
      - pad/wraps_twice
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs without a batch dim are refused
    cases:
      - pad/amounts[amounts=cropped|cropped_after|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - pad[amounts=1x2x2x0x0x1|1x3x2x0x0x1]
      - pad[dtype=float16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (every dim must be named once)
    cases:
      - permute/wrong_number_of_dims[dims=()|1x0]
  - verdict: unsupported
    cases:
      - pixel_shuffle/channels_do_not_divide|every_value|example
      - pixel_shuffle[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - pixel_unshuffle
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - polar[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - polygamma/crossed[size_class=square|tiled]
  - verdict: unsupported
    cases:
      - polygamma[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - pow/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - pow/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - pow/crossed[size_class=many_rows]
      - pow/out_after_promotion
      - pow/promotion[other_dtype=bfloat16|bool|float32|float64|int16|int32|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "pow: valid calls are refused: \"y must be scalar, Tensor(in dygraph mode), Value(in pir mode) but received: <class ...\""
    cases:
      - pow/scalar[scalar=1.5+2j]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "pow: zeros have the wrong sign"
    cases:
      - pow/exponents_with_shortcuts[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - pow/broadcast_layouts
      - pow/crossed[size_class=ragged|tiled]
      - pow/dtypes[shapes=matrices]
      - pow/layouts[other_layout=channels_last|permuted]
      - pow/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - pow[other_layout=permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - pow/crossed_out[size_class=many_rows|ragged]
      - pow/out[out_layout=padded|stepped|transposed]
      - pow/scalar_out[out_layout=stepped|transposed]
      - pow[out_layout=padded|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "pow: results have the wrong sign for infinities"
    cases:
      - pow/exponents_with_shortcuts[values=infinities]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - pow/large_integer_powers[operands=negative|three]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - pow/scalar_keeps_its_precision[near=-1.3|0.1]
  - verdict: diverge
    kinds: [value]
    finding: "pow: a number is returned where NaN is due for tiny values"
    cases:
      - pow/scalar_keeps_its_precision[near=1e-60]
  - verdict: diverge
    kinds: [value]
    finding: "pow: wrong values in `small_integers`"
    cases:
      - pow/small_integers[dtype=int32|int64]
  - verdict: timeout
    finding: invalid calls hang (integers cannot be raised to a negative Python integer)
    cases:
      - pow/negative_integer_scalar[dtype=int64]
  - verdict: unsupported
    cases:
      - pow/base_scalar[dtype=float16|int16]
      - pow/base_scalar_special_values[scalar=-0.0]
      - pow/base_zero_dim_and_scalar|zero_dim_and_scalar[dtype=float16|int8]
      - pow/crossed_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_base_out
      - pow/crossed_out[size_class=tiled]
      - pow/crossed_views[size_class=square,views=dims_reversed]
      - pow/dtypes[shapes=row|single_other]
      - pow/exponents_with_shortcuts[exponent=-1|-2]
      - pow/negative_integer_exponents[dtype=int16|int8]
      - pow/negative_integer_scalar[dtype=int8]
      - pow/negative_operands|one_despite_nan[dtype=float16]
      - pow/out[out_layout=contiguous,shape=3x23]
      - pow/scalar[scalar=-0.75|1|2.0|5]
      - pow/scalar_special_values[values=infinities|units]
      - pow/small_integers[dtype=int16|int8|uint8]
      - pow/special_values[right=units]
      - pow/zero_dim_promotion[dtype=float16|int16|int8]
      - pow/zero_dim_promotion[single_dtype=float32]
      - pow[other_shape=1x3|2x3|3|3x1|3x3]
      - pow[scalar=-0.75|-2|5]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - prelu/layouts[layout=channels_last|permuted|transposed]
      - prelu[layout=channels_last|channels_last_offset|channels_last_padded|permuted|transposed_offset]
  - verdict: unsupported
    cases:
      - prelu[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - prod/every_dim[keepdim=false,shape=1x4|2x3x4|3x3]
      - prod/every_dim|every_dtype|every_position_counts|long_slice|signs_and_zeros|slices_of_one|special_pairs|whole[dtype=int32]
      - prod/last_element_counts[size=4099|66001]
      - prod/layouts[layout=channels_last|offset|padded|stepped|transposed]
      - prod/sliced_crossed[rank=5,size_class=many_channels]
      - prod/whole_decided_by_one[layout=contiguous|padded]
      - prod/whole_of_ground_alone[layout=contiguous|offset|padded]
      - prod[shape=1x4|257|2x0x3|3x3]
      - prod[size=66001|67]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - prod/out[layout=contiguous]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - prod/out[layout=offset|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - prod/out[layout=padded]
  - verdict: diverge
    kinds: [value, dtype]
    finding: small integers are not widened to int64
    cases:
      - prod/integers_multiply_in_int64|whole_of_integers_multiplies_in_int64[dtype=int32]
      - prod/whole_strided[layout=expanded|transposed]
  - verdict: unsupported
    cases:
      - prod/crossed[size_class=many_channels|wide_rows]
      - prod/crossed_out
      - prod/every_dtype|every_position_counts|long_slice|slices_of_one|whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - prod/infinity_among_ordinary|nan_in_every_position|whole_of_tiny_or_precise_values|whole_with_special_value[dtype=bfloat16|float16]
      - prod/integers_multiply_in_int64[dtype=int16|int8|uint8]
      - prod/nan_late_in_a_long_slice[size=1031]
      - prod/rows_crossed[rank=2]
      - prod/signs_and_zeros|special_pairs[dtype=bfloat16|float16|int16|int8|uint8]
      - prod/sliced_crossed[rank=3]
      - prod/special_pairs[group=huge|precision|tiny]
      - prod/whole_of_integers_multiplies_in_int64[dtype=uint8]
      - prod/whole_with_special_value[value=inf]
      - prod/whole_with_two_special_values[pair=infx-inf]
      - prod[data=-2x0x3|0x2xnan|0xinf]
      - prod[dtype=int16]
      - prod[size_class=many_rows|row_197|row_2048|tiled|wide_rows]
      - prod[to_dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - put
  - verdict: unsupported
    cases:
      - quantile
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real)
    cases:
      - rad2deg/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - rad2deg/special_values[values=zeros]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "deg2rad, erfinv and rad2deg: zeros have the wrong sign"
    cases:
      - rad2deg/strided_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - rad2deg/crossed[size_class=square]
      - rad2deg/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - rad2deg/sliced_crossed
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - rad2deg/crossed[size_class=many_channels|ragged|wide_rows]
      - rad2deg/dtypes[dtype=bool|int8|uint8]
      - rad2deg/special_values[values=huge]
      - rad2deg[dtype=uint8]
  - verdict: diverge
    kinds: [value, dtype, stride]
    finding: integer inputs are not promoted to float32
    cases:
      - rad2deg/dtypes[layout=transposed]
  - verdict: unsupported
    cases:
      - rad2deg/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - rad2deg[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - rad2deg[rank=1]
      - rad2deg[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (sizes cannot be negative)
    cases:
      - rand/negative_size[size=-2x-3|0x-1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - rand/out_is_overwritten[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - rand/out_is_strided[dtype=bfloat16|float16|float64]
      - rand/out_is_strided[layout=stepped,size=3x2]
  - verdict: diverge
    kinds: [law]
    finding: "rand: the law `in_range` is broken in float16 and bfloat16"
    cases:
      - rand/draws_are_independent[dtype=bfloat16|float16]
      - rand/uniform[dtype=bfloat16]
  - verdict: diverge
    kinds: [law]
    unstable: true
    finding: in_range; only float16
    reason: A draw close to 1 is rounded up to it, in more than half of all runs.
    cases:
      - rand/uniform[dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - rand/out_is_strided[dtype=float32,size=2x3x4x21|3x2]
      - rand/out_is_strided[layout=channels_last|padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|not_a_float|on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - rand_like
  - verdict: unsupported
    cases:
      - randint
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (sizes cannot be negative)
    cases:
      - randn/negative_size[size=-2x-3|0x-1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - randn/out_is_overwritten[size=()|3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - randn/out_is_strided[layout=stepped]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - randn/out_is_strided[layout=channels_last|padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|not_a_float|on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - randn_like
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not int64
    cases:
      - randperm/options_given_as_none
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - randperm/out_is_overwritten[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - randperm/out_is_overwritten[held=zeros]
      - randperm/out_is_overwritten[n=1]
      - randperm/out_is_resized
      - randperm/out_starts_empty[n=67]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - randperm/out_is_strided[layout=stepped]
  - verdict: unsupported
    cases:
      - randperm/crossed[dtype=int16]
      - randperm/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype
      - randperm/fresh_memory|on_cpu[dtype=bfloat16|float16|int16|int8|uint8]
      - randperm/lengths[n=0|127|17|33|64]
      - randperm[limit=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - reciprocal/dtypes[dtype=complex64|int64]
      - reciprocal/layouts[layout=channels_last|permuted|transposed]
      - reciprocal/sliced_crossed[rank=3]
      - reciprocal/sliced_crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - reciprocal/in_place_on_integers|out_is_resized
      - reciprocal[dtype=bfloat16|bool|float16]
      - reciprocal[out_dtype=bool|float16|float32|int64]
      - reciprocal[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad1d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - reflection_pad1d[dtype=bfloat16|float16|int16|int8|uint8]
      - reflection_pad1d[layout=contiguous]
  - verdict: unsupported
    cases:
      - reflection_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad2d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad2d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - reflection_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
      - reflection_pad2d[layout=channels_last|channels_last_padded|contiguous|expanded_last|transposed_padded]
  - verdict: unsupported
    cases:
      - reflection_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad3d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad3d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - reflection_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
      - reflection_pad3d[layout=channels_last_padded|contiguous|expanded_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - relu/layouts[layout=channels_last|permuted|transposed]
      - relu/sliced_crossed[rank=4]
  - verdict: diverge
    kinds: [value]
    finding: "relu: NaN is not propagated"
    cases:
      - relu/example|negative_nan[dtype=float32|float64]
      - relu[values=nans]
  - verdict: unsupported
    cases:
      - relu/out_cannot_hold_the_result|out_is_resized
      - relu[dtype=bfloat16|bool|complex64|float16|int16|int32|int64|int8|uint8]
      - relu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - relu6/layouts[layout=channels_last|permuted|transposed]
      - relu6/sliced_crossed
  - verdict: unsupported
    cases:
      - relu6/complex_numbers|crossed_in_place|in_place|in_place_special_values
      - relu6[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - relu6[shape=2x3x2x2|3x23|5]
      - relu6[size_class=many_rows]
  - verdict: crash
    finding: "remainder: valid calls crash"
    cases:
      - remainder/lowest_by_minus_one[dtype=int64]
  - verdict: crash
    finding: "remainder: valid calls crash in int32"
    cases:
      - remainder/lowest_by_minus_one[form=tensor]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a complex quotient cannot be rounded to a whole number)
    cases:
      - remainder/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - remainder/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - remainder/in_place_with_another_dtype_or_shape[other_shape=3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - remainder/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - remainder/crossed[size_class=many_channels]
      - remainder/out_after_promotion
      - remainder/promotion[other_dtype=bfloat16|float32|float64|int16|int32|int64|int8|uint8]
      - remainder/zero_dim_promotion[single=one_dim]
      - remainder[other_dtype=bfloat16|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - remainder/broadcast_layouts
      - remainder/dtypes[shapes=matrices]
      - remainder/layouts[other_layout=channels_last|permuted]
      - remainder/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - remainder/crossed_out[rank=2]
      - remainder/crossed_out[size_class=many_rows]
      - remainder/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - remainder/crossed[size_class=ragged]
      - remainder/crossed_out[size_class=square]
      - remainder/crossed_views[size_class=ragged,views=dims_reversed]
      - remainder/crossed_views[views=interleaved]
      - remainder/dtypes|in_place[dtype=bfloat16|float16|int16|int8|uint8]
      - remainder/integer_division_by_zero[form=tensor]
      - remainder/large_integers[left=huge|units]
      - remainder/large_integers_and_scalar[dtype=uint8]
      - remainder/lowest_by_minus_one[dtype=int16|int8]
      - remainder/out[out_layout=contiguous,shape=3x23]
      - remainder/scalar[dtype=bfloat16|float16|int16|uint8]
      - remainder/scalar_first[dtype=int8]
      - remainder/scalar_first_out|scalar_in_place|scalar_out
      - remainder/signs[dtype=bfloat16|float16|int16|int8]
      - remainder/whole_range[dtype=bfloat16|float16]
      - remainder/zero_dim_and_scalar[dtype=float16|int8]
      - remainder/zero_dim_promotion[dtype=bfloat16|int16]
      - remainder/zero_dim_promotion[single=self]
      - remainder[left=nans|units]
      - remainder[scalar=-1|-inf|0.0|3|4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (every dim needs a count)
    cases:
      - repeat/too_few_repeats
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "repeat: valid calls are refused: \"The rank of the input 'x' for tile op must not be greater than 7, but the value ...\""
    cases:
      - repeat/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - repeat/crossed_out|out|out_of_wrong_dtype|out_resized
      - repeat/every_dtype[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - repeat_interleave/output_size|positions|wrong_output_size
      - repeat_interleave[dtype=bool|complex128|complex64|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad1d/empty_image
  - verdict: unsupported
    cases:
      - replication_pad1d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - replication_pad1d[dtype=bfloat16|float16|int16|int8|uint8]
      - replication_pad1d[layout=contiguous|expanded_last]
  - verdict: unsupported
    cases:
      - replication_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad2d/empty_image
  - verdict: unsupported
    cases:
      - replication_pad2d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - replication_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
      - replication_pad2d[layout=channels_last_padded|contiguous]
  - verdict: unsupported
    cases:
      - replication_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad3d/empty_image
  - verdict: unsupported
    cases:
      - replication_pad3d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
      - replication_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the sizes must hold the elements, and at most one is -1)
    cases:
      - reshape/does_not_fit[shape=0x3]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - reshape/ranks[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: inputs that are not contiguous are refused
    cases:
      - resize_/crossed[size_class=square]
      - resize_/every_dtype[layout=transposed]
      - resize_[shape=2x3x4x5|4x4|67x71]
      - resize_[size=0|3x2|5|7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "resize_: valid calls are refused: \"Tensor's dimension is out of bound\""
    cases:
      - resize_/growing_keeps_the_old_elements[size=1031|3x4]
  - verdict: diverge
    kinds: [value, stride]
    finding: "resize_: wrong values when an input has a storage offset"
    cases:
      - resize_/crossed[size_class=many_rows]
      - resize_/layouts[shape=6]
      - resize_/smaller_or_as_large[size=()|2x1x3x2]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: "resize_: wrong values when an input has a storage offset"
    cases:
      - resize_/same_size_keeps_the_strides[layout=offset]
  - verdict: unsupported
    cases:
      - resize_/memory_format|memory_format_of_another_rank|no_format_to_preserve
  - verdict: unsupported
    cases:
      - rms_norm
  - verdict: unsupported
    cases:
      - roll[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - rot90/crossed[size_class=many_rows]
  - verdict: unsupported
    cases:
      - rot90/every_value[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order to round in)
    cases:
      - round/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - round/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - round/crossed_out[rank=5,size_class=tiled]
      - round/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - round/dtypes[dtype=int32]
      - round/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - round/sliced_crossed[rank=4]
      - round/sliced_crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - round[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - rsqrt/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - rsqrt/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - rsqrt/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - rsqrt/dtypes[dtype=int64]
      - rsqrt/layouts[layout=channels_last|permuted|transposed]
      - rsqrt/layouts[shape=2x3x4x5|67x65]
      - rsqrt/sliced_crossed[rank=2]
      - rsqrt/sliced_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - rsqrt/out[out_layout=padded|transposed]
      - rsqrt[out_layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - rsqrt/in_place_on_integers
      - rsqrt[dtype=bfloat16|bool|complex128|complex64|float16]
  - verdict: unsupported
    cases:
      - rsub
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - scalar_tensor/complex_as_real|not_finite_as_integer
      - scalar_tensor[value=-1e+39|1e+39|1e+39j|above|below|one_above|one_below|wraps_to_one]
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the inputs must be floating)
    cases:
      - scaled_dot_product_attention/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scaled_dot_product_attention: valid calls are refused: \"too many values to unpack (expected 4)\""
    cases:
      - scaled_dot_product_attention/other_shapes[shapes=five_dims]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scaled_dot_product_attention: valid calls are refused: \"list index out of range\""
    cases:
      - scaled_dot_product_attention/other_shapes[shapes=no_batch]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scaled_dot_product_attention: valid calls are refused: \"The number of groups in query(3) must be equal to the number of groups in key(1) and ...\""
    cases:
      - scaled_dot_product_attention/other_shapes[shapes=one_key_head]
  - verdict: diverge
    kinds: [value]
    finding: "scaled_dot_product_attention: wrong values"
    cases:
      - scaled_dot_product_attention/bool_masks[mask=empty_row]
      - scaled_dot_product_attention/fully_masked_rows[keys=1|35]
      - scaled_dot_product_attention/future_key_with_a_large_score
      - scaled_dot_product_attention/scale[scale=0]
  - verdict: unsupported
    cases:
      - scaled_dot_product_attention/everything_is_dropped
      - scaled_dot_product_attention[dtype=bfloat16|float16]
  - verdict: crash
    finding: invalid calls crash (index must have the rank of self, and be no larger in any other dim)
    cases:
      - scatter/value_index_does_not_fit[sizes=3x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - scatter/in_place_on_expanded|value_in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - scatter/negative_index|value_negative_index
      - scatter[value=-1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - scatter/out_of_wrong_dtype|value_out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - scatter/value_does_not_fit[value=nan]
  - verdict: diverge
    kinds: [alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - scatter/out|value_out[layout=contiguous|offset]
      - scatter[out_shape=0|0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "expand and scatter: valid calls are refused: \"The number of elements (10) of 'shape' for must not be greater than 8\""
    cases:
      - scatter/value_ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - scatter/value_scalars
      - scatter[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - scatter/out|value_out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "scatter: finite results overflow to infinity for huge values"
    cases:
      - scatter/value_needs_float64[value=1e+300]
  - verdict: unsupported
    cases:
      - scatter[dtype=bfloat16|bool|complex128|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - scatter_add/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - scatter_add/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - scatter_add/scalars[sizes=()]
  - verdict: unsupported
    cases:
      - scatter_add[dtype=bfloat16|bool|complex128|complex64|float16|int8]
      - scatter_add[layout=channels_last|offset|transposed_offset]
      - scatter_add[values=mixed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - scatter_reduce/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - scatter_reduce/scalars[sizes=()]
  - verdict: diverge
    kinds: [value]
    finding: "scatter_reduce: NaN is not propagated"
    cases:
      - scatter_reduce/every_dtype[layout=contiguous,reduce=amax,values=special]
      - scatter_reduce/nan_among_duplicates[dtype=float32|float64]
      - scatter_reduce/nan_among_duplicates[reduce=amax]
  - verdict: unsupported
    cases:
      - scatter_reduce/in_place|in_place_duplicates|in_place_on_expanded|out_without_self
      - scatter_reduce[dtype=bfloat16|bool|complex128|complex64|float16|int8]
      - scatter_reduce[values=mixed]
  - verdict: diverge
    kinds: [value]
    finding: "searchsorted: wrong values for NaN"
    cases:
      - searchsorted/special_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - searchsorted/number
      - searchsorted[dtype=bfloat16|float16|int8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "select and split_with_sizes: valid calls are refused: \"The rank of input should be less than 7\""
    cases:
      - select/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - select/dim_out_of_range[shape=2]
  - verdict: unsupported
    cases:
      - select_backward
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
    cases:
      - select_scatter/dim_out_of_range[shape=2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index is out of range)
    cases:
      - select_scatter/index_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put, select_scatter and slice_scatter: valid calls are refused: \"The rank of input should be less than 7, but received 9\""
    cases:
      - select_scatter/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - select_scatter/every_dtype[layout=transposed]
      - select_scatter/layouts[layout=channels_last|permuted|transposed]
      - select_scatter[layout=channels_last|channels_last_offset|permuted|transposed_offset]
      - select_scatter[shape=2x3x4|67x71]
  - verdict: unsupported
    cases:
      - select_scatter/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [signed_zero]
    finding: "selu: zeros have the wrong sign when values is zeros"
    cases:
      - selu/special_values|strided_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - selu/layouts[layout=permuted]
      - selu/sliced_crossed[size_class=square]
  - verdict: diverge
    kinds: [value]
    finding: "selu: the last digits are off in float32"
    cases:
      - selu/crossed[rank=4]
      - selu/layouts[shape=5x5]
      - selu/lengths[length=1025|4099|65|65539]
      - selu/shapes[shape=2x3x4x5]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - selu/dtypes[layout=stepped]
      - selu/dtypes[shape=1031]
      - selu/negative_nan[dtype=float64]
      - selu/special_values[values=infinities]
  - verdict: diverge
    kinds: [value]
    finding: "selu: wrong values in `magnitudes` and `whole_range`"
    cases:
      - selu/magnitudes[reach=0.0001|1e-09]
      - selu/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "selu: wrong values for tiny values"
    cases:
      - selu/whole_range[dtype=float64]
  - verdict: diverge
    kinds: [value, stride]
    finding: float64 results are only about as exact as float32
    cases:
      - selu/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [value, stride]
    finding: "selu: the last digits are off in float32"
    cases:
      - selu/layouts[layout=channels_last|transposed]
      - selu/sliced_crossed[rank=2|5]
      - selu/sliced_crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - selu/crossed_in_place|in_place|in_place_special_values|integers
      - selu[dtype=bfloat16|float16]
      - selu[rank=1|3]
      - selu[shape=()|2x3x2x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sgn/crossed[size_class=many_rows]
      - sgn/dtypes[dtype=float64]
      - sgn/layouts[layout=channels_last|permuted|transposed]
      - sgn/layouts[shape=2x3x2x2x3|67x65]
      - sgn/sliced_crossed[rank=2|4|5]
  - verdict: diverge
    kinds: [value]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sgn/negative_nan[dtype=float32|float64]
      - sgn/strided_special_values[values=nans]
  - verdict: unsupported
    cases:
      - sgn/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - sgn[dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - sgn[out_layout=contiguous|offset|padded|stepped|transposed]
      - sgn[rank=1]
      - sgn[shape=0|2x3x2x2|5]
      - sgn[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sigmoid/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - sigmoid/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sigmoid/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sigmoid/crossed[size_class=many_rows|tiled]
      - sigmoid/dtypes[dtype=int64|int8|uint8]
      - sigmoid/layouts[layout=channels_last|permuted|transposed]
      - sigmoid/sliced_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sigmoid[out_layout=padded|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - sigmoid/complex_nan|in_place|special_values[dtype=complex128]
      - sigmoid[radius=0.001|0.5|1e-10]
  - verdict: diverge
    kinds: [value, stride]
    finding: float64 results are only about as exact as float32
    cases:
      - sigmoid/dtypes[dtype=complex128]
  - verdict: unsupported
    cases:
      - sigmoid/in_place_on_integers
      - sigmoid[dtype=bfloat16|bool|float16]
  - verdict: unsupported
    cases:
      - sigmoid_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no sign; sgn gives their direction)
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sign/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sign/crossed[size_class=many_rows]
      - sign/dtypes[dtype=float64|int16]
      - sign/layouts[layout=channels_last|permuted|transposed]
      - sign/sliced_crossed[rank=5]
      - sign/sliced_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sign/crossed_out[size_class=tiled]
      - sign/out[out_layout=padded]
  - verdict: diverge
    kinds: [value, law]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sign/nan_has_no_sign|negative_nan[dtype=float32|float64]
      - sign/strided_special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/crossed_in_place|in_place|in_place_special_values
      - sign[dtype=bfloat16|bool|float16]
      - sign[rank=1]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - signbit/crossed[size_class=ragged]
      - signbit/dtypes[dtype=float32|int64]
      - signbit/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - signbit/sliced_crossed[size_class=many_channels|square]
      - signbit[layout=channels_last_padded|permuted|transposed_offset]
  - verdict: unsupported
    cases:
      - signbit/out_cannot_hold_the_result|out_is_resized
      - signbit[dtype=bfloat16|bool|float16]
      - signbit[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - silu/layouts[layout=channels_last|permuted|transposed]
      - silu/layouts[shape=2x3x4x5|67x65]
      - silu/sliced_crossed[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - silu/crossed_in_place|in_place|in_place_special_values|integers|out_cannot_hold_the_result|out_is_resized
      - silu[dtype=bfloat16|float16]
      - silu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - silu[rank=4]
      - silu[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - silu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sin/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sin/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sin/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sin/crossed[size_class=tiled]
      - sin/dtypes[dtype=complex128|float32|int8]
      - sin/layouts[layout=channels_last|permuted|transposed]
      - sin/layouts[shape=2x3x2x2x3|5x5|67x65]
      - sin/sliced_crossed[rank=2,size_class=many_channels|square]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sin/crossed_out[size_class=many_rows]
      - sin/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - sin/in_place_on_integers
      - sin[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where, sinc and nextafter: valid calls are refused: \"Type promotion only support calculations between floating-point numbers and between ...\""
    cases:
      - sinc[dtype=int32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sinc/dtypes[dtype=float32]
      - sinc/layouts[layout=channels_last|permuted|transposed]
      - sinc/sliced_crossed[rank=2|3]
  - verdict: diverge
    kinds: [value]
    finding: "sinc: NaN is not propagated"
    cases:
      - sinc/negative_nan[dtype=float32|float64]
      - sinc/strided_special_values[values=nans]
  - verdict: unsupported
    cases:
      - sinc/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - sinc[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - sinc[out_layout=contiguous|offset|padded|stepped|transposed]
      - sinc[rank=1|5]
      - sinc[shape=0|2x3x2x2|5]
      - sinc[size_class=many_rows|square|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sinh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - sinh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sinh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sinh/crossed[size_class=many_rows|ragged|tiled]
      - sinh/dtypes[layout=transposed]
      - sinh/layouts[layout=channels_last|permuted|transposed]
      - sinh/sliced_crossed[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sinh/crossed_out[size_class=square]
      - sinh/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - sinh/in_place_on_integers
      - sinh[dtype=bfloat16|bool|float16]
  - verdict: unsupported
    cases:
      - size/highest_rank|one_dim_highest_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must be positive)
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "slice: valid calls are refused: \"The dimension of StridedSlice operator's input should be less than 7, but received ...\""
    cases:
      - slice/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - slice/dim_out_of_range[shape=2]
  - verdict: unsupported
    cases:
      - slice_backward
  - verdict: crash
    finding: "slice_scatter: valid calls crash when a dim is negative"
    cases:
      - slice_scatter/every_dim[dim=-1|-4]
      - slice_scatter/ranks[shape=4x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - slice_scatter/dim_out_of_range[shape=2x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (src must have the shape of the slice)
    cases:
      - slice_scatter/src_of_wrong_shape[sizes=()|1x2x3|1x3|3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: negative dims are refused
    cases:
      - slice_scatter/bounds_in_any_layout[layout=contiguous|permuted|stepped]
      - slice_scatter/every_dtype[dtype=bool|complex64|float64|int8]
      - slice_scatter/layouts[layout=offset|padded|permuted|transposed]
      - slice_scatter/ranks[shape=3x3|5]
      - slice_scatter/rows_crossed
      - slice_scatter[dtype=complex64|float64|int8]
      - slice_scatter[shape=1031|129|16|17|257|4099|6|64|66001]
      - slice_scatter[src_layout=contiguous]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put, select_scatter and slice_scatter: valid calls are refused: \"The rank of input should be less than 7, but received 9\""
    cases:
      - slice_scatter/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: negative dims are refused
    cases:
      - slice_scatter/vector_tails[shape=2x31]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - slice_scatter[end=-4294967297|-5|-9|0|1|4294967298]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - slice_scatter/bounds_in_any_layout[layout=channels_last|transposed]
      - slice_scatter/every_dim[dim=2]
      - slice_scatter/every_dtype[dtype=complex128|float32|int16|int32]
      - slice_scatter/long[layout=transposed]
      - slice_scatter[layout=channels_last|channels_last_offset]
  - verdict: diverge
    kinds: [value, law]
    finding: "slice_scatter: wrong values when a dim is negative"
    cases:
      - slice_scatter/crossed[src_layout=expanded_last]
  - verdict: crash
    unstable: true
    reason: Bug. The call reaches outside its memory, which kills the process in some runs.
    cases:
      - slice_scatter/crossed[src_layout=expanded_last]
  - verdict: diverge
    kinds: [value, law]
    finding: "slice_scatter: wrong values when a dim is negative"
    cases:
      - slice_scatter/every_dim[dim=-2|-3]
  - verdict: diverge
    kinds: [value, law]
    unstable: true
    finding: only when shape is 3x1x2
    reason: With dim -1, which elements are written varies between runs. With dim 2 the result is right.
    cases:
      - slice_scatter/ranks[shape=3x1x2]
  - verdict: diverge
    kinds: [value, law]
    unstable: true
    finding: only when dim is -1, -2 or -3
    cases:
      - slice_scatter/vector_tails[shape=33x2]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: "slice_scatter: wrong values when a dim is negative"
    cases:
      - slice_scatter/every_dim[dim=-5]
  - verdict: unsupported
    cases:
      - slice_scatter/out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - smooth_l1_loss
  - verdict: unsupported
    cases:
      - smooth_l1_loss_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - soft_margin_loss/layouts[layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: "soft_margin_loss: the last digits are off in float32"
    cases:
      - soft_margin_loss/crossed[target_layout=expanded]
  - verdict: diverge
    kinds: [value]
    finding: "soft_margin_loss: wrong values in float32"
    cases:
      - soft_margin_loss/example
  - verdict: unsupported
    cases:
      - soft_margin_loss[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: "softmax: wrong values for infinities"
    cases:
      - softmax/long_masked_start
      - softmax/masks[row=masked]
  - verdict: unsupported
    cases:
      - softmax/crossed[size_class=ragged|wide_rows]
      - softmax/far_from_zero[dtype=bfloat16|float16]
      - softmax/integers
      - softmax/masks[row=all_masked|with_nan]
      - softmax/sliced_crossed[rank=5]
      - softmax[size_class=row_256|row_4096|wide_rows]
  - verdict: diverge
    kinds: [value]
    finding: "softplus: wrong values"
    cases:
      - softplus/beta_and_threshold[dtype=float32]
      - softplus/ends_of_the_range[place=before]
      - softplus/example
      - softplus/magnitudes[reach=100]
      - softplus/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "softplus: the last digits are off"
    cases:
      - softplus/beta_and_threshold[dtype=float64]
      - softplus/crossed[size_class=square]
      - softplus/dtypes[layout=stepped]
      - softplus/fresh_result
      - softplus/layouts[layout=offset|padded]
      - softplus/lengths[length=1025|129|15|16|17|257|31|4099|63|64|65|65539|7|8]
      - softplus/magnitudes[reach=12]
      - softplus/shapes[shape=2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x4x5|4x4]
      - softplus[shape=1031|2x1x3x2x1x2x2x2|2x3x1x2x3|4x4|5]
  - verdict: diverge
    kinds: [value, stride]
    finding: "softplus: the last digits are off"
    cases:
      - softplus/layouts[shape=2x3x4x5|67x65]
      - softplus[layout=channels_last|permuted|transposed_padded]
  - verdict: unsupported
    cases:
      - softplus/integers|out_cannot_hold_the_result|out_is_resized
      - softplus[dtype=bfloat16|float16]
      - softplus[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - softplus_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - softshrink/crossed[size_class=many_channels|square]
      - softshrink/layouts[shape=2x3x2x2x3|67x65]
      - softshrink/sliced_crossed[size_class=ragged|square]
      - softshrink[layout=channels_last_offset|permuted|transposed_offset]
      - softshrink[rank=4]
  - verdict: diverge
    kinds: [value]
    finding: "threshold and softshrink: results are NaN for infinities"
    cases:
      - softshrink[values=infinities]
  - verdict: unsupported
    cases:
      - softshrink/out_cannot_hold_the_result|out_is_resized
      - softshrink[dtype=bfloat16|float16]
      - softshrink[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - softshrink_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sort/indices_out_of_wrong_dtype|out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - sort/out[layout=contiguous|offset]
      - sort/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sort/layouts[layout=channels_last|permuted|transposed]
      - sort/stable_in_any_layout[layout=permuted|transposed]
      - sort[dim=-3|-4|-5|2]
      - sort[layout=channels_last|channels_last_offset|channels_last_padded|permuted|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - sort/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - sort[dtype=bool|complex64|int8]
  - verdict: unsupported
    cases:
      - special_entr
  - verdict: unsupported
    cases:
      - special_erfcx
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - special_i0e/dtypes[layout=transposed]
      - special_i0e/layouts[shape=2x3x4x5|67x65]
      - special_i0e[layout=channels_last_offset|permuted|transposed_offset|transposed_padded]
      - special_i0e[rank=5]
  - verdict: unsupported
    cases:
      - special_i0e/complex_numbers|out_cannot_hold_the_result|out_is_resized
      - special_i0e[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - special_i1e/dtypes[dtype=int16]
      - special_i1e/layouts[layout=channels_last|permuted|transposed]
      - special_i1e/sliced_crossed[size_class=ragged|square]
      - special_i1e[layout=channels_last_padded|permuted]
  - verdict: unsupported
    cases:
      - special_i1e/complex_numbers|out_cannot_hold_the_result|out_is_resized
      - special_i1e[dtype=bfloat16|bool|float16]
      - special_i1e[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - special_log_ndtr
  - verdict: unsupported
    cases:
      - special_ndtri
  - verdict: unsupported
    cases:
      - special_xlog1py
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - split/listed_dim_out_of_range[shape=4x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the sizes must add up to the size of the dim)
    cases:
      - split/listed_wrong_total_of_empty_dim
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - split/default_dim|every_size|listed_default_dim|listed_empty_pieces_keep_their_dtype|listed_offsets_past_16_bits|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_special_values|offsets_past_16_bits|size_one_dims|special_values
      - split/dtypes[dtype=bfloat16|bool|float16|float64]
      - split/every_dim[shape=4x5x7|7]
      - split/layouts|listed_layouts[layout=offset]
      - split/listed_crossed[size_class=ragged]
      - split/listed_dtypes[dtype=complex128|float32|float64|int32|int8]
      - split/listed_every_dim[dim=-2|-4|-6|-8|0]
      - split/listed_every_dim[shape=5x7|7]
      - split/long[layout=contiguous]
      - split/rows_crossed[size_class=row_3001]
      - split/size_is_not_a_count[dtype=bfloat16|float16|float32|float64|int32|int64|int8|uint8]
      - split/sizes_along_any_dim[step=2]
      - split[count=1030|260|33|9]
      - split[dim=-4|-8]
      - split[shape=1x1|1x3x1|1x5|1x6|257|4099|4x5x6|5x1|6x3x3x3]
      - split[sizes=0x6|100x1|1x100|3x1x2|64x1x36]
      - split[step=100|16|2147483647|2147483648|3|32|4294967298|4611686018427387904|6|7|8]
  - verdict: diverge
    kinds: [count]
    finding: "split: the number of results is wrong"
    cases:
      - split/empty_dim[step=1|2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "split: valid calls are refused: \"split_size_or_sections must be greater than 0\""
    cases:
      - split/empty_dim[step=0]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy is returned in place of a view
    cases:
      - split/dtypes[dtype=complex64|float32|int32|int64|int8|uint8]
      - split/every_dim[dim=-1|-2|-3|-5|-6|1|2|3|4|5|7]
      - split/every_dim[shape=2x3x2x2x3x4|2x3x4x2x5|3x4x2x5|5x7]
      - split/listed_columns|short_last_piece
      - split/listed_dtypes[dtype=bfloat16|bool|complex64|float16|int16|int64|uint8]
      - split/listed_dtypes|long[layout=transposed]
      - split/listed_every_dim[shape=3x4x2x5|4x4x6x6|4x5x7]
      - split/listed_long[shape=6x1025]
      - split/listed_patterns[sizes=0x0x1x0x0x5x0x0|1x1x1x1x1x1|1x5|2x0x4|2x1x1x2|2x2x1x1|2x2x2|3x3|5x1|6|6x0]
      - split[count=17|65]
      - split[dim=-5|3|4|5|7]
      - split[layout=channels_last|channels_last_offset|channels_last_padded|expanded|padded|permuted|stepped|transposed_offset|transposed_padded]
      - split[rank=2|4]
      - split[shape=2x4x1x3x2|3x4x2x5|4x6x2x5]
      - split[share=2|7]
      - split[size_class=many_channels|many_rows|row_2048|row_512|row_769|square|tiled|wide_rows]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: unsupported
    cases:
      - split/dtypes[dtype=complex128|int16]
      - split/size_is_not_a_count[dtype=complex128|complex64|int16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "select and split_with_sizes: valid calls are refused: \"The rank of input should be less than 7\""
    cases:
      - split_with_sizes/every_dim[shape=2x1x2x3x1x2x2x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sqrt/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: "a new tensor is returned, and `out` or `self` is not written"
    cases:
      - sqrt/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sqrt/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sqrt/crossed[size_class=square]
      - sqrt/dtypes[dtype=complex64|int64]
      - sqrt/layouts[layout=channels_last]
      - sqrt/sliced_crossed[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sqrt[out_layout=padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "sqrt: the last digits are off"
    cases:
      - sqrt/crossed[size_class=wide_rows]
      - sqrt/crossed_in_place
      - sqrt/dtypes[dtype=int32|int8]
      - sqrt/in_place[layout=padded|stepped]
      - sqrt/layouts[layout=offset]
      - sqrt/lengths[length=1025|129|15|257|4099|63|65|65539|8]
      - sqrt/magnitudes[reach=1e-09]
      - sqrt/shapes[shape=2x1x3x2x1x2x2x2|2x3x4|2x3x4x5|4x4]
  - verdict: diverge
    kinds: [value, stride]
    finding: "sqrt: the last digits are off"
    cases:
      - sqrt/dtypes[dtype=uint8]
      - sqrt/layouts[layout=permuted|transposed]
      - sqrt/sliced_crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - sqrt/in_place_on_integers
      - sqrt[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - square/crossed[size_class=tiled]
      - square/dtypes[dtype=int64]
      - square/layouts[layout=channels_last|permuted|transposed]
      - square/sliced_crossed[size_class=many_channels|square]
  - verdict: unsupported
    cases:
      - square/crossed_in_place|example|in_place|in_place_special_values
      - square[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - square[rank=1|2]
      - square[shape=2x3x2x2|5]
      - square[size_class=ragged|wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - squeeze/dim_out_of_range[shape=2|2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a dim is named twice)
    cases:
      - squeeze/repeated_dim
  - verdict: diverge
    kinds: [shape]
    finding: "squeeze: the shape is wrong when dim is () or none"
    cases:
      - squeeze[dim=()|none]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - stack/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - stack/promotion
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - stack/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - std/integers
  - verdict: unsupported
    cases:
      - std/float16_squares_do_not_overflow|root_is_taken_before_rounding
      - std[correction=0|0.5|1|2|3|7|null]
      - std[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - std_mean
  - verdict: unsupported
    cases:
      - storage_offset/highest_rank
      - storage_offset/huge[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
      - storage_offset[shape=0|3x0|3x2x2x0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - stride/dim_out_of_range[shape=2x3x4]
  - verdict: unsupported
    cases:
      - stride/empty[shape=0|0x3|3x0|3x2x2x0]
      - stride/highest_rank|one_dim_highest_rank
      - stride/one_dim_empty[layout=contiguous]
      - stride[dim=-16|15|one_above]
      - stride[shape=0|0x3]
      - stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (alpha takes no part in promotion, so the result's dtype must hold it)
    cases:
      - sub/alpha_of_a_higher_category[dtype=float32]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sub/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "in-place calls return another dtype than that of `self`"
    cases:
      - sub/in_place_with_another_dtype_or_shape[other_shape=3x3]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sub/out_of_another_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - sub/zero_dim_promotion[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - sub/alpha_follows_the_promoted_dtype|out_after_promotion|promotion_at_the_limits
      - sub/crossed[size_class=many_rows]
      - sub/in_place_with_another_dtype_or_shape[other_shape=3]
      - sub/promotion[other_dtype=float16|int16|int64|int8|uint8]
      - sub/zero_dim_promotion[single=one_dim]
      - sub[other_dtype=int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sub/alpha_crossed[size_class=tiled]
      - sub/broadcast_layouts
      - sub/layouts[other_layout=contiguous|permuted|stepped,shape=2x3x4x5]
      - sub/scalar_shapes[layout=channels_last|permuted|transposed]
      - sub[other_layout=permuted]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sub/crossed_out[size_class=many_rows]
      - sub/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - sub/large_integer_alpha[alpha=9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: "sub: wrong values for huge values when scalar is 9007199254740993, -9007199254740993 or 9223372036854775806"
    cases:
      - sub/large_integer_scalar[scalar=-9007199254740993|9007199254740993|9223372036854775806]
  - verdict: diverge
    kinds: [value]
    finding: "sub: wrong values for huge values in uint8"
    cases:
      - sub/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: unsupported
    cases:
      - sub/alpha[dtype=float16|float32|int32|int8|uint8]
      - sub/alpha_crossed|crossed_out[size_class=ragged]
      - sub/bools[dtype=bool,other_dtype=bool]
      - sub/crossed[size_class=tiled]
      - sub/crossed_views[size_class=ragged,views=dims_reversed]
      - sub/dtypes|in_place|special_values[dtype=float16|int8|uint8]
      - sub/integers_wrap_around[dtype=int8]
      - sub/out[out_layout=contiguous]
      - sub/scalar_in_place|scalar_out
      - sub/special_values[right=infinities]
      - sub/whole_range[dtype=float16]
      - sub/zero_dim_promotion[single_dtype=float32]
      - sub[alpha=-2.5|1.5+2j|2.0]
      - sub[form=broadcast_self|scalar]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - sum/out_contradicts_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - sum/crossed[size_class=tiled]
      - sum/every_dtype[dtype=int16|uint8]
      - sum/every_position_counts|long_slice|slices_of_one|whole[dtype=int16|int8|uint8]
      - sum/special_pairs[dtype=int16|int8]
      - sum/special_pairs[group=precision]
  - verdict: diverge
    kinds: [dtype]
    finding: the result does not have the dtype that was asked for
    cases:
      - sum/dtype_argument_with_nothing_to_combine[shape=0]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/out_sets_the_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/crossed_out[size_class=ragged|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - sum/crossed_out[size_class=many_rows]
      - sum/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in float16 and bfloat16"
    cases:
      - sum/dtype_argument[to_dtype=int64]
      - sum/dtype_argument_widens_first[to_dtype=float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: small integers are not widened to int64
    cases:
      - sum/every_dtype|long_and_exact[dtype=int8]
      - sum/integers_add_in_int64[dtype=int16|int8|uint8]
      - sum/special_pairs[dtype=uint8]
      - sum/whole_crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/out_sets_the_dtype[out_dtype=int32]
  - verdict: diverge
    kinds: [value, law]
    finding: "is_contiguous and sym_is_contiguous: wrong values when an input is strided"
    cases:
      - sym_is_contiguous/formats_empty[shape=0x3|2x0x4|3x0]
      - sym_is_contiguous/huge[view=stride_past_32_bits]
      - sym_is_contiguous/odd_strides[view=empty_slice|one_column|one_element|one_row]
      - sym_is_contiguous[shape=0x3|3x0]
      - sym_is_contiguous[view=empty|empty_slice|transposed_row]
  - verdict: unsupported
    cases:
      - sym_is_contiguous/formats_highest_rank|highest_rank
      - sym_is_contiguous/one_stride_changed[factor=0|1]
      - sym_is_contiguous[format=channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - sym_numel/highest_rank
  - verdict: unsupported
    cases:
      - sym_size/highest_rank|one_dim_highest_rank
  - verdict: unsupported
    cases:
      - sym_storage_offset/highest_rank
      - sym_storage_offset/huge[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
      - sym_storage_offset[shape=0|3x2x2x0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim is out of range, and the like)
    cases:
      - sym_stride/dim_out_of_range[shape=2x3x4x5]
  - verdict: unsupported
    cases:
      - sym_stride/dim_out_of_range[shape=0x3]
      - sym_stride/empty[shape=0|3x2x2x0]
      - sym_stride/highest_rank|one_dim_highest_rank
      - sym_stride/one_dim_empty[layout=contiguous]
      - sym_stride/one_dim_empty[shape=0|0x3|2x0x4]
      - sym_stride[shape=0]
      - sym_stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - take/index_out_of_range[value=-7]
  - verdict: unsupported
    cases:
      - take[dtype=float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - take_along_dim
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - tan/dtypes[dtype=complex64|int32]
      - tan/layouts[layout=channels_last|permuted|transposed]
      - tan/sliced_crossed[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - tan/in_place_on_integers|out_is_resized
      - tan[dtype=bfloat16|bool|float16]
      - tan[out_dtype=bool|float16|float32|int64]
      - tan[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - tanh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - tanh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: "the result does not take the dtype of `out`"
    cases:
      - tanh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - tanh/crossed[size_class=many_channels|many_rows]
      - tanh/dtypes[layout=transposed]
      - tanh/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - tanh/sliced_crossed[layout=transposed_padded,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - tanh/crossed_out[size_class=many_rows|ragged]
      - tanh/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - tanh/in_place_on_integers
      - tanh[dtype=bfloat16|bool|float16]
  - verdict: unsupported
    cases:
      - tanh_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - tensor/complex_as_real|not_finite_as_integer|number_complex_as_real|number_not_finite_as_integer|out_of_range_among_others
      - tensor[value=above|below|one_above|one_below|wraps_to_one]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - tensor/list_of_tensors[other_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not float32
    cases:
      - tensor/tensors_among_numbers[number=0.5]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - tensor/copies_a_strided_tensor[shape=3x4]
      - tensor/crossed[size_class=square]
      - tensor[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - tensor/each_number_is_converted_alone
  - verdict: unsupported
    cases:
      - tensor/copies_with_options[layout=expanded|offset|transposed]
      - tensor/on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - threshold/crossed[size_class=many_channels]
      - threshold/dtypes[dtype=float32]
      - threshold/layouts[layout=channels_last|permuted|transposed]
      - threshold/layouts[shape=2x3x4x5|67x65]
      - threshold/sliced_crossed[rank=3,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "threshold and softshrink: results are NaN for infinities"
    cases:
      - threshold/around_the_threshold[threshold=2,value=-inf]
      - threshold/special_values|strided_special_values[values=infinities]
  - verdict: unsupported
    cases:
      - threshold/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - threshold[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - threshold[out_layout=contiguous|offset|padded|stepped|transposed]
      - threshold[rank=2|5]
      - threshold[shape=()|0|2x3x2x2|5]
      - threshold[size_class=many_rows|ragged|square|tiled]
  - verdict: unsupported
    cases:
      - threshold_backward
  - verdict: unsupported
    cases:
      - tile[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (k must be between 0 and the size of dim)
    cases:
      - topk/k_out_of_range[call=of_a_scalar|of_nothing]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - topk/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "topk: valid calls are refused: \"the attribute of k in the topk must >= 1 or be a Tensor, but received 0\""
    cases:
      - topk/every_k[k=0]
      - topk/nothing_to_order[shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - topk/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - topk[dtype=bfloat16|complex64|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - trace
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - transpose/ranks[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - tril/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "triu and tril: valid calls are refused when `diagonal` is given"
    cases:
      - tril/diagonals[diagonal=-4294967296|4294967296]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - tril/crossed_out[size_class=many_rows|wide_rows]
      - tril/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - tril[dtype=bfloat16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - tril_indices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - triu/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "triu and tril: valid calls are refused when `diagonal` is given"
    cases:
      - triu/diagonals[diagonal=-4294967296|4294967296]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - triu/crossed_out[size_class=many_rows|ragged]
      - triu/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - triu[dtype=bfloat16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - triu_indices
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - trunc/dtypes[dtype=int64]
      - trunc/layouts[layout=channels_last|permuted|transposed]
      - trunc/sliced_crossed
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - trunc/integers_are_copied
  - verdict: diverge
    kinds: [value]
    finding: "trunc: wrong values for huge values"
    cases:
      - trunc/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - trunc/out_cannot_hold_the_result|out_is_resized
      - trunc[dtype=bfloat16|complex64|float16|int16|int8|uint8]
      - trunc[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - unfold_backward
  - verdict: unsupported
    cases:
      - uniform
  - verdict: unsupported
    cases:
      - unique_consecutive
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
    cases:
      - unsqueeze/dim_out_of_range[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "unsqueeze: valid calls are refused: \"Invalid dimensions, the rank of Input(X) should be in the range of [1, 8] (Eigen limit)\""
    cases:
      - unsqueeze/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input has four dims, of which only the batch may be empty)
    cases:
      - upsample_bicubic2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - upsample_bicubic2d/dtypes[image=deep|rgb]
      - upsample_bicubic2d/scale_factors[layout=channels_last]
      - upsample_bicubic2d/sizes[resize=doubled|halved|height_only|long_rows|shrunk|whole_factors|width_only]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - upsample_bicubic2d/dtypes[dtype=float64]
  - verdict: unsupported
    cases:
      - upsample_bicubic2d/out|out_is_resized
      - upsample_bicubic2d/size_and_scales[scales=2.3x1.7|2.3xnull|nullx1.7]
  - verdict: unsupported
    cases:
      - upsample_bicubic2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input has four dims, of which only the batch may be empty)
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - upsample_bilinear2d/dtypes[dtype=float16|float32]
      - upsample_bilinear2d/dtypes[image=rgb]
      - upsample_bilinear2d/not_finite[value=inf]
      - upsample_bilinear2d/scale_factors[layout=channels_last]
      - upsample_bilinear2d/sizes[resize=halved|shrunk|width_only]
  - verdict: diverge
    kinds: [value]
    finding: "upsample_bilinear2d: wrong values in `sizes`"
    cases:
      - upsample_bilinear2d/sizes[resize=to_one]
  - verdict: diverge
    kinds: [value, stride]
    finding: float64 results are only about as exact as float32
    cases:
      - upsample_bilinear2d/dtypes[dtype=float64]
  - verdict: diverge
    kinds: [value, stride]
    finding: "upsample_bilinear2d: wrong values in `sizes`"
    cases:
      - upsample_bilinear2d/sizes[resize=row_to_column]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/out|out_is_resized
      - upsample_bilinear2d/size_and_scales[scales=2.3x1.7|2.3xnull|nullx1.7]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d_backward
  - verdict: unsupported
    cases:
      - upsample_linear1d
  - verdict: unsupported
    cases:
      - upsample_nearest1d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input has four dims, of which only the batch may be empty)
    cases:
      - upsample_nearest2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - upsample_nearest2d/crossed[to=same|wider]
      - upsample_nearest2d/dtypes[image=deep|rgb]
      - upsample_nearest2d/scale_factors[layout=channels_last]
      - upsample_nearest2d/sizes[resize=height_only|one_axis_each_way|row_to_column|unchanged]
      - upsample_nearest2d[dtype=uint8]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/out|out_is_resized
      - upsample_nearest2d/size_and_scales[scales=2.3x1.7|2.3xnull|nullx1.7]
  - verdict: unsupported
    cases:
      - upsample_nearest2d_backward
  - verdict: unsupported
    cases:
      - upsample_nearest3d
  - verdict: unsupported
    cases:
      - upsample_trilinear3d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the variance needs a floating or complex input)
    cases:
      - var/dim_integer_input
      - var/integer_input[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - var/dim_out_of_wrong_dtype|out_of_wrong_dtype
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: the result is of the input's dtype, not float64
    cases:
      - var/unbiased[dtype=complex128]
  - verdict: unsupported
    cases:
      - var/dim_every_dtype[layout=contiguous]
      - var/dim_every_position_counts|every_dtype|every_position_counts|slices_of_one|small_spread_about_a_large_mean[dtype=bfloat16|complex128|complex64|float16]
      - var/dim_slices_of_one[shape=()]
      - var/float16_squares_do_not_overflow|subnormal_input
      - var/whole[shape=()|1]
      - var[correction=0.5|2|3.5|null]
      - var[dtype=bfloat16|bool|complex64|float16]
  - verdict: unsupported
    cases:
      - var_mean
  - verdict: unsupported
    cases:
      - vdot
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "view: valid calls are refused: \"cannot reshape tensor of 0 elements into shape\""
    cases:
      - view/empty
      - view/no_elements[size=0|0x5|5x0x7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, empty, full and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - view/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - view[shape=()]
  - verdict: crash
    finding: "view_as_complex: valid calls crash on empty tensors"
    reason: Bug. The call returns a malformed tensor, and reading its `strides` aborts the process.
    cases:
      - view_as_complex/rare_shapes
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the last dim must hold two neighbours, at an even offset)
    cases:
      - view_as_complex/no_pairs[input=odd_offset]
  - verdict: unsupported
    cases:
      - view_as_real/real_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out, and the like)
    cases:
      - where/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - where/scalar_self[scalar=-inf]
      - where/zero_dim_and_scalar[dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - where/zero_dim_promotion[dtype=complex64|float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where: valid calls are refused in uint8, int8, int16, int32 and int64"
    cases:
      - where/large_integers_and_scalar[dtype=int32|uint8]
      - where/large_integers_and_scalar[values=precision]
      - where/promotion_at_the_limits
      - where/scalar[dtype=int32]
      - where/zero_dim_and_scalar[dtype=int32|int8]
      - where/zero_dim_promotion[dtype=int16|int32]
      - where[other_dtype=int32]
      - where[scalar=-65537|2147483646]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - where/out_after_promotion
      - where/promotion[other_dtype=bool|float16|float32|int16|int64|int8]
      - where/zero_dim_promotion[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where, sinc and nextafter: valid calls are refused: \"Type promotion only support calculations between floating-point numbers and between ...\""
    cases:
      - where/scalar[dtype=bfloat16|bool|float16|float32|float64|int16|int8|uint8]
      - where/scalar_self[scalar=3|true]
      - where/scalar_shapes
      - where/two_scalars[second=-2|false]
  - verdict: diverge
    kinds: [stride]
    finding: the tensor that is written gets other strides
    cases:
      - where/crossed_out[size_class=ragged|tiled]
      - where/out[layout=contiguous,out_layout=padded|transposed]
      - where/out[out_layout=padded|stepped]
      - where[out_layout=channels_last|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - where[condition_layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - where/scalar_self[scalar=0.1]
  - verdict: unsupported
    cases:
      - where/crossed[size_class=many_channels|tiled]
      - where/crossed_out[size_class=many_rows|square]
      - where/crossed_views[views=dims_reversed]
      - where/dtypes|special_values[dtype=bfloat16|float16|int16|int8|uint8]
      - where/out[layout=transposed,out_layout=transposed]
      - where/special_values[left=huge|tiny]
      - where/special_values[left=units,right=precision]
      - where/special_values[right=tiny]
      - where/the_other_branch_is_not_touched[dtype=bfloat16|float16]
      - where[rank=2]
  - verdict: unsupported
    cases:
      - xlogy
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, ones and zeros: valid calls are refused: \"Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}\""
    cases:
      - zeros/long_out[layout=transposed]
      - zeros/out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - zeros/out_is_overwritten[held=stale]
      - zeros/out_is_overwritten[size=()|2x3x4x5]
      - zeros/out_is_strided[layout=offset|padded|stepped]
      - zeros/out_is_strided[size=()|67]
      - zeros/out_starts_empty[size=2x3x4x5|67]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, empty, full and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - zeros/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - zeros/element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - zeros_like/any_order_of_dims_is_kept|example
      - zeros_like/crossed[size_class=square]
      - zeros_like/dense_strides_are_kept[shape=2x3x1x5|2x3x2x2x2x3|2x3x4|2x3x4x2x3|2x3x4x5|3x3|3x4]
      - zeros_like/long[layout=transposed]
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=channels_last|permuted]
      - zeros_like/strides_are_kept_with_other_options[layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - zeros_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - zeros_like[device=meta]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - zeros_like[override=int16|null]
      - zeros_like[rank=0|3|4|5|6]
      - zeros_like[shape=0x3x4x5|1x3x4x5|2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
