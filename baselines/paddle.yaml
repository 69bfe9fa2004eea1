# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: paddle
reference: torch
depth: quick
ignore: []
accepted:
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the spatial dims must not be empty; only in empty_image
    cases:
      - _adaptive_avg_pool2d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: not enough values to unpack (expected N, got N); only bfloat16 and float32"
    cases:
      - _adaptive_avg_pool2d/crossed[to=few|one]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: not enough values to unpack (expected N, got N)"
    cases:
      - _adaptive_avg_pool2d/example|no_windows|not_finite|subnormals
      - _adaptive_avg_pool2d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool2d[leading=2|3]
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
    finding: the spatial dims must not be empty; only in empty_image
    cases:
      - _adaptive_avg_pool3d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: not enough values to unpack (expected N, got N); only float16"
    cases:
      - _adaptive_avg_pool3d/crossed[to=few]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: not enough values to unpack (expected N, got N)"
    cases:
      - _adaptive_avg_pool3d/example|no_windows|not_finite|subnormals
      - _adaptive_avg_pool3d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool3d[leading=2|3]
      - _adaptive_avg_pool3d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|from_one|growing|overlapping|to_one|unchanged]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d/crossed[to=more]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d/dtypes[layout=contiguous,pooled_to=2x3x4]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when transposed
    cases:
      - _cdist_forward/crossed[x2_layout=stepped]
  - verdict: unsupported
    cases:
      - _cdist_forward/integers|unknown_mode
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be complex; only in not_complex
    cases:
      - _fft_c2r/not_complex
  - verdict: unsupported
    cases:
      - _fft_c2r/out|out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be real and floating; only in not_floating
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: unsupported
    cases:
      - _fft_r2c/not_floating[self_dtype=complex64]
      - _fft_r2c/out|out_is_resized
  - verdict: diverge
    kinds: [value]
    finding: only in example and one_far_ahead
    cases:
      - _log_softmax/example
      - _log_softmax/one_far_ahead[dtype=float32|float64]
      - _log_softmax/one_far_ahead[position=17]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only float32
    cases:
      - _log_softmax/limits[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only in long_masked_start and not_finite
    cases:
      - _log_softmax/long_masked_start
      - _log_softmax/not_finite[row=masked]
  - verdict: diverge
    kinds: [value]
    finding: only in unrepeating
    cases:
      - _log_softmax/unrepeating[dtype=float32]
  - verdict: unsupported
    cases:
      - _log_softmax/half_to_float_of_a_float|not_floating|out|out_is_resized|out_of_another_dtype
      - _log_softmax[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [mutation]
    finding: only float32
    cases:
      - _native_batch_norm_legit/crossed[weight_layout=contiguous]
  - verdict: diverge
    kinds: [mutation]
    cases:
      - _native_batch_norm_legit/example|large_mean|parameter_layouts
      - _native_batch_norm_legit/large_squares[dtype=float32|float64]
      - _native_batch_norm_legit/layouts[layout=offset|padded|permuted|stepped|transposed]
      - _native_batch_norm_legit/long[dtype=float32]
      - _native_batch_norm_legit/momentum[shape=2x5,training=true]
      - _native_batch_norm_legit/no_variance[dtype=float64]
      - _native_batch_norm_legit/not_finite[value=nan]
      - _native_batch_norm_legit/running_layouts[training=true]
      - _native_batch_norm_legit/shapes[shape=1x4x9|2x2x3x2x4|2x6x3x4|3x12x1x2|3x4x5|7x12]
      - _native_batch_norm_legit/vector_tails[length=35]
      - _native_batch_norm_legit/weight_and_bias_are_optional[given=bias]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) ShapeError: the dimension of input X must smaller than or equal to N But receive; only in shapes"
    cases:
      - _native_batch_norm_legit/shapes[shape=2x4x2x1x3x2]
  - verdict: diverge
    kinds: [stride, mutation]
    finding: only when channels_last
    cases:
      - _native_batch_norm_legit/layouts[shape=2x34x2x3|2x4x2x3x2]
      - _native_batch_norm_legit/weight_and_bias_are_optional[layout=channels_last]
  - verdict: diverge
    kinds: [value, mutation]
    finding: only float64
    cases:
      - _native_batch_norm_legit/eps[eps=0.1|1e-05]
      - _native_batch_norm_legit/long[dtype=float64]
      - _native_batch_norm_legit/vector_tails[length=67]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit/integers|no_channel_dim|no_stats_eps|no_stats_integers|no_stats_large_mean|no_stats_large_squares|no_stats_layouts|no_stats_long|no_stats_no_variance|no_stats_out|no_stats_parameter_layouts|no_stats_parameters_of_another_dtype|no_stats_shapes|no_stats_subnormals|no_stats_vector_tails|no_stats_weight_and_bias_are_optional|nothing_to_train_on|out|subnormals
      - _native_batch_norm_legit[dtype=bfloat16|float16]
      - _native_batch_norm_legit[length=16|7]
      - _native_batch_norm_legit[level=zero]
      - _native_batch_norm_legit[value=inf]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) ShapeError: the dimension of input X must smaller than or equal to N But receive; only when shape is 2x4x2x1x3x2"
    cases:
      - _native_batch_norm_legit_no_training/shapes[shape=2x4x2x1x3x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when channels_last
    cases:
      - _native_batch_norm_legit_no_training[layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - _native_batch_norm_legit_no_training/small_variance[variance=0.001]
      - _native_batch_norm_legit_no_training/vector_tails[length=35]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training/integers
      - _native_batch_norm_legit_no_training[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - _pdist_forward/crossed[p=3]
  - verdict: unsupported
    cases:
      - _pdist_forward/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out must have the result's dtype; only in out_of_another_dtype
    cases:
      - _softmax/out_of_another_dtype
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only in example and long_masked_start
    cases:
      - _softmax/example|long_masked_start
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only float64
    cases:
      - _softmax/limits[row=masked]
  - verdict: diverge
    kinds: [value]
    finding: only in one_far_ahead and small_shares
    cases:
      - _softmax/one_far_ahead[position=0|17]
      - _softmax/small_shares[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - _softmax/half_to_float_of_a_float|not_floating
      - _softmax[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [stride]
    finding: only float32 and complex64
    cases:
      - _to_copy/crossed[to_dtype=int64|int8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - _to_copy/every_dtype|memory_format[layout=transposed]
      - _to_copy/layouts[shape=2x3x4x5]
      - _to_copy/layouts|strided_conversion[layout=channels_last|permuted|transposed]
      - _to_copy/long[shape=67x71]
  - verdict: diverge
    kinds: [value]
    finding: with NaN; only float16 and bfloat16
    cases:
      - _to_copy/to_float8[to_dtype=float8_e4m3fn]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: with a dtype argument; only when to_dtype is uint16
    cases:
      - _to_copy/to_wide_unsigned[to_dtype=uint16]
  - verdict: unsupported
    cases:
      - _to_copy/memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
  - verdict: unsupported
    cases:
      - _to_copy[dtype=float8_e4m3fn|float8_e5m2|uint16|uint32|uint64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is real, and self is not; only in complex_in_place
    cases:
      - abs/complex_in_place
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - abs/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed and crossed_out
    cases:
      - abs/crossed[rank=3|5]
      - abs/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65 or 2x3x4x5
    cases:
      - abs/dtypes[layout=transposed]
      - abs/layouts[layout=channels_last|permuted|transposed]
      - abs/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - abs[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - acos/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - acos/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - acos/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: all but int8
    cases:
      - acos/crossed[rank=3|4|5]
      - acos/crossed[size_class=many_channels|square]
      - acos/crossed_out[size_class=many_rows|tiled]
      - acos[rank=5]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - acos/layouts[shape=2x3x2x2x3|67x65]
      - acos/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - acos/in_place_on_integers
      - acos[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - acosh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - acosh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - acosh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - acosh/crossed_out[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65 or 2x3x2x2x3, only int16, float32, complex64 and complex128
    cases:
      - acosh/dtypes[dtype=complex128|complex64|float32|int16]
      - acosh/layouts[layout=channels_last|permuted|transposed]
      - acosh/out[layout=contiguous,out_layout=transposed]
      - acosh/out[out_layout=padded|stepped]
  - verdict: unsupported
    cases:
      - acosh/in_place_on_integers
      - acosh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the spatial dims must not be empty; only in empty_image
    cases:
      - adaptive_avg_pool1d/empty_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Excepted Input X is N-D tensor, but received N-D <class 'paddle.Tensor'>; only bfloat16 and float64"
    cases:
      - adaptive_avg_pool1d/crossed[to=half|more]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Excepted Input X is N-D tensor, but received N-D <class 'paddle.Tensor'>"
    cases:
      - adaptive_avg_pool1d/example|no_windows|not_finite|subnormals
      - adaptive_avg_pool1d/image_sizes[shape=products_beyond_float32]
      - adaptive_avg_pool1d[leading=2|3]
      - adaptive_avg_pool1d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|growing|one_axis_each_way|to_one]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed
    cases:
      - adaptive_avg_pool1d/layouts[layout=transposed]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d/dtypes|large_window[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self lie at one address; only in in_place_on_shared_elements
    cases:
      - add/in_place_on_shared_elements
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - add/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float32 and complex64
    cases:
      - add/in_place_with_another_dtype_or_shape[other_shape=3]
      - add/out_of_another_dtype
      - add/zero_dim_promotion[dtype=complex64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but bool, float16, complex64 and complex128"
    cases:
      - add/alpha_follows_the_promoted_dtype|out_after_promotion
      - add/promotion[other_dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - add[other_dtype=bfloat16|bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only float16"
    cases:
      - add/crossed[size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last
    cases:
      - add/broadcast_layouts
      - add/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - add/out[out_layout=padded]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped or transposed
    cases:
      - add/crossed[size_class=many_rows]
      - add/crossed_out[size_class=tiled]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int32 and int64
    cases:
      - add/large_integer_alpha[alpha=9007199254740993]
      - add/large_integer_scalar[scalar=-9007199254740993|9007199254740993|9223372036854775806]
      - add/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: unsupported
    cases:
      - add/alpha[dtype=bfloat16|float16|float32]
      - add/dtypes[shapes=matrices]
      - add/in_place|whole_range[dtype=bfloat16|float16]
      - add/inexact_alpha[dtype=bfloat16|complex128|float16|float64]
      - add/scalar_in_place|scalar_out
      - add/special_values[right=infinities|nans]
      - add/zero_dim_promotion[single=both|self]
      - add[alpha=-2.5|-3|0.5|1j]
      - add[form=scalar]
      - add[out_layout=transposed]
  - verdict: unsupported
    cases:
      - add/crossed_out[size_class=ragged|square]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: self must have the product's shape; only in in_place_cannot_grow
    cases:
      - addmm/in_place_cannot_grow
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) addmmN: argument (position N) must be T, but got T; only in complex_factors"
    cases:
      - addmm/complex_factors
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: The dimension of input should be N or N but receive input's shape: paddle.Size(N); only when shape is ()"
    cases:
      - addmm/self_is_broadcast[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: only float64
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
      - addmm[layout=padded]
      - addmm[pair=both_transposed|float16xfloat32|int32xint64|int64xfloat32|left_transposed]
      - addmm[sizes=0x3x2|17x9x19|1x1031x1|1x1x1|1x7x5|2x0x3|33x65x17|3x1x4|3x2x4|3x5x1|3x5x259|4x1x3|5x7x1|7x131x67|9x19x1|9x7x11]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: both tensors must have the same dtype; only when dtypes is int64xint32
    cases:
      - allclose/mixed_dtypes_at_any_shape[shapes=empty]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - allclose/nan_tolerance|negative_tolerance_for_one_tensor
      - allclose/negative_tolerance[given=atol|barely_rtol|rtol]
      - allclose/negative_tolerance[shape=0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the shapes must broadcast; only when shapes is both_empty or empty_and_not
    cases:
      - allclose/shapes_do_not_broadcast[shapes=both_empty|empty_and_not]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) The value at dim N of Input(Input) is not equal to the Input(Other): N != N"
    cases:
      - allclose/broadcast_both_in_each_dtype[dtype=bool|int64]
      - allclose/broadcast_other|broadcast_self[shapes=column|middle|one]
      - allclose[shapes=column|column_first|one]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size."
    cases:
      - allclose/broadcast_of_each_dtype[dtype=bool|float32|float64|int32|int64]
      - allclose/rules_on_each_path[rule=unequal_nans]
      - allclose/strided_and_broadcast|strided_other_and_broadcast
      - allclose[other_shape=23|3]
      - allclose[shape=3x1|4]
      - allclose[shapes=other_smaller|other_zero_dim|rank_five|rank_only|rank_three|row|row_first|self_smaller|zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - allclose/default_atol|exact_threshold[steps=outside]
      - allclose/rounded_threshold[dtype=float64]
      - allclose/rules_when_long[rule=bound_moves_in]
  - verdict: diverge
    kinds: [value]
    finding: with infinities
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
      - allclose/infinities[pair=opposite]
      - allclose/rules_when_long[rule=infinite_other|opposite_infinities]
      - allclose/special_among_ordinary[pair=infinite_other]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float64
    cases:
      - allclose/tiny_values[pair=against_zero]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when bits is 53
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
    finding: an empty slice has no extreme; only in empty_slices and one_of_the_dims_is_empty
    cases:
      - amax/empty_slices|one_of_the_dims_is_empty
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - amax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - amax/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - amax/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - amax[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty slice has no extreme; only in empty_slices and one_of_the_dims_is_empty
    cases:
      - amin/empty_slices|one_of_the_dims_is_empty
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - amin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - amin/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - amin/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - amin[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in dims_out_of_wrong_dtype, out_of_wrong_dtype and whole_out_of_wrong_dtype
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [shape, law]
    finding: only when keepdim is false
    cases:
      - any/empty_list_of_dims[shape=2x3|4]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - any/dims_out|out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - any[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must lead from start to end
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange/out_with_a_bad_step[step=-1]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "the elements of `out` share memory; only in out_overlaps_itself"
    cases:
      - arange/out_overlaps_itself
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: end must be finite, and not below zero; only when end is -1
    cases:
      - arange/out_with_a_bad_end[end=-1]
  - verdict: diverge
    kinds: [dtype]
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
    finding: only when end is 0
    cases:
      - arange/out_up_to_end[end=0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: all but int64
    cases:
      - arange/long_out[layout=stepped]
      - arange/out_is_strided|step_out_is_strided[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - arange[layout=offset]
  - verdict: diverge
    kinds: [shape, law]
    finding: only int32 and float32
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits[dtype=int32]
      - arange/count_at_rounding_boundaries[call=downwards|ends_round_together]
      - arange/out_count_at_rounding_boundaries[call=downwards|hair_above|hair_above_from_zero|hundredths|one_ulp_past]
      - arange[call=downwards]
  - verdict: diverge
    kinds: [shape, mutation, law]
    finding: only when call is ends_round_together
    cases:
      - arange/out_count_at_rounding_boundaries[call=ends_round_together]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float32
    cases:
      - arange/out_decides_the_precision[dtype=float32]
      - arange/rounded_steps[step=0.1]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only in out_decides_the_precision
    cases:
      - arange/out_decides_the_precision[dtype=float64]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only in error_does_not_accumulate and step_below_the_precision
    cases:
      - arange/error_does_not_accumulate[step=-0.001]
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits|whole_floats_as_integers[dtype=int16|int8|uint8]
      - arange/count_at_rounding_boundaries|exact_fractions|rounded_start|step_below_the_precision[dtype=bfloat16|float16]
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
  - verdict: unsupported
    cases:
      - arange/crossed[start=0,step=-1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty slice has no extreme; only in empty_slices
    cases:
      - argmax/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - argmax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - argmax/whole_empty
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - argmax/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN
    cases:
      - argmax/nan_beats_everything|nan_in_every_position|nan_wins|negative_nan[dtype=float32|float64]
      - argmax/nan_late_in_a_long_slice[size=1031]
      - argmax/whole_with_special_value[value=nan]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only when dim is 0
    cases:
      - argmax/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - argmax/bool_input
      - argmax[dtype=bfloat16|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty slice has no extreme; only in empty_slices
    cases:
      - argmin/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - argmin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - argmin/whole_empty
  - verdict: diverge
    kinds: [shape, law]
    finding: only float64
    cases:
      - argmin/slices_of_one[dtype=float64]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - argmin/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN
    cases:
      - argmin/nan_beats_everything|nan_in_every_position|nan_wins|negative_nan[dtype=float32|float64]
      - argmin/nan_late_in_a_long_slice[size=1031]
      - argmin/whole_with_special_value[value=nan]
      - argmin/whole_with_two_special_values[pair=0xnan|infxnan]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only float32 and float64
    cases:
      - argmin/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - argmin/bool_input
      - argmin[dtype=bfloat16|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: strides cannot be negative; only in negative_stride
    cases:
      - as_strided/negative_stride
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the view reaches past the end of the storage; only in past_the_storage
    cases:
      - as_strided/past_the_storage
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: size and stride must be equally long; only in ranks_differ
    cases:
      - as_strided/ranks_differ
  - verdict: diverge
    kinds: [stride, law]
    finding: starts_where_asked; only when view is empty
    cases:
      - as_strided/views[view=empty]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: with strided inputs; only when offset, padded or stepped
    cases:
      - as_strided/layouts[layout=offset|padded|stepped]
      - as_strided[layout=offset]
  - verdict: unsupported
    cases:
      - as_strided/empty|in_place
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - asin/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - asin/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - asin/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when contiguous or transposed
    cases:
      - asin/crossed_out[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65 or 2x3x4x5, only int32 and float32
    cases:
      - asin/dtypes[dtype=float32|int32]
      - asin/layouts[layout=channels_last|permuted|transposed]
      - asin/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - asin/in_place_on_integers
      - asin[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [stride]
    finding: only int32
    cases:
      - asinh/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - asinh/dtypes[layout=transposed]
      - asinh/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - asinh/crossed_out[out_layout=contiguous|offset]
      - asinh/crossed_out[size_class=ragged|tiled]
  - verdict: unsupported
    cases:
      - asinh/in_place_on_integers|out|out_is_resized
      - asinh[dtype=bfloat16|bool|float16]
      - asinh[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: only int8
    cases:
      - atan/crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - atan/dtypes[dtype=complex128|complex64]
      - atan/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - atan/crossed_out[size_class=many_rows|ragged|tiled]
  - verdict: unsupported
    cases:
      - atan/in_place_on_integers|out|out_is_resized
      - atan[dtype=bfloat16|bool|float16]
      - atan[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32 and int64
    cases:
      - atan2/crossed[size_class=tiled]
      - atan2/crossed_views[views=dims_reversed]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32 and int64
    cases:
      - atan2/dtypes[shapes=single_self]
      - atan2/special_values[dtype=int32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only int32
    cases:
      - atan2/dtypes[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only in crossed"
    cases:
      - atan2/crossed[size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only in promotion, promotion_at_the_limits and zero_dim_promotion"
    cases:
      - atan2/promotion[other_dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - atan2/promotion_at_the_limits
      - atan2/zero_dim_promotion[single=one_dim|other|self]
      - atan2/zero_dim_promotion[single_dtype=int64]
      - atan2[other_dtype=bfloat16|bool|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - atan2/broadcast_layouts
      - atan2/layouts[other_layout=channels_last|contiguous|permuted,shape=2x3x4x5]
      - atan2/layouts[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed
    cases:
      - atan2/crossed[size_class=many_rows]
  - verdict: unsupported
    cases:
      - atan2/complex_numbers|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out|out_after_promotion|out_for_integers|out_is_an_input|out_of_special_values
      - atan2/dtypes|special_values[dtype=bfloat16|bool|int16|int8|uint8]
      - atan2/special_values[left=units|zeros,right=units]
      - atan2/special_values[right=huge|zeros]
      - atan2/whole_range[dtype=bfloat16]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_dtype=bool|float16|int64]
      - atan2[out_shape=0|1|3x4|4x2x3|6]
      - atan2[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - atan2/crossed_in_place|crossed_out
      - atan2[rank=1|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - atanh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - atanh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - atanh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped or contiguous
    cases:
      - atanh/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - atanh/dtypes[layout=transposed]
      - atanh/layouts[layout=channels_last|permuted|transposed]
      - atanh/out[out_layout=padded]
      - atanh/out[out_layout=padded|stepped,shape=3x23]
  - verdict: unsupported
    cases:
      - atanh/in_place_on_integers
      - atanh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: kernel and stride must be positive, and padding not negative; only when window is negative_padding
    cases:
      - avg_pool1d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - avg_pool1d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only in no_window_fits
    cases:
      - avg_pool1d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding must be at most half the kernel; only in too_much_padding
    cases:
      - avg_pool1d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Excepted Input X is N-D tensor, but received N-D <class 'paddle.Tensor'>; only when count_include_pad is false"
    cases:
      - avg_pool1d/crossed[step=1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Excepted Input X is N-D tensor, but received N-D <class 'paddle.Tensor'>"
    cases:
      - avg_pool1d/example|integers_truncate|kernel_larger_than_the_image|last_window|subnormals
      - avg_pool1d/image_sizes[shape=very_long_rows]
      - avg_pool1d[leading=2|3]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed
    cases:
      - avg_pool1d/layouts[layout=transposed]
  - verdict: unsupported
    cases:
      - avg_pool1d[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: kernel and stride must be positive, and padding not negative; only when window is negative_padding
    cases:
      - avg_pool2d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - avg_pool2d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only in no_window_fits
    cases:
      - avg_pool2d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding must be at most half the kernel; only in too_much_padding
    cases:
      - avg_pool2d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) the input of Op(pool) should be N-D or N-D Tensor. But received: N-D Tensor and; only when count_include_pad is false"
    cases:
      - avg_pool2d/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) the input of Op(pool) should be N-D or N-D Tensor. But received: N-D Tensor and"
    cases:
      - avg_pool2d/example|kernel_larger_than_the_image|last_window|subnormals
      - avg_pool2d/image_sizes[shape=very_long_rows]
      - avg_pool2d[leading=2|3]
  - verdict: diverge
    kinds: [stride]
    finding: only in channels_last
    cases:
      - avg_pool2d/channels_last[dtype=float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: only when divisor is 1
    cases:
      - avg_pool2d/divisor_override[divisor=1]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only when divisor is 7 or -2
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
    finding: kernel and stride must be positive, and padding not negative; only when window is negative_padding
    cases:
      - avg_pool3d/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - avg_pool3d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only in no_window_fits
    cases:
      - avg_pool3d/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding must be at most half the kernel; only in too_much_padding
    cases:
      - avg_pool3d/too_much_padding
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) the dimension of input minus the size of Attr(kernel_size_) must be equal to N i; only when kernel is 1 or 3"
    cases:
      - avg_pool3d/crossed[step=1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) the dimension of input minus the size of Attr(kernel_size_) must be equal to N i"
    cases:
      - avg_pool3d/example|last_window|subnormals
      - avg_pool3d/image_sizes[shape=very_long_rows]
      - avg_pool3d[leading=2|3]
  - verdict: diverge
    kinds: [shape]
    finding: only when ceil_mode is true
    cases:
      - avg_pool3d/crossed[size_class=square]
  - verdict: diverge
    kinds: [shape]
    finding: only when window is with_gaps
    cases:
      - avg_pool3d/windows[window=with_gaps]
  - verdict: diverge
    kinds: [value]
    finding: only when divisor is 1 or -2
    cases:
      - avg_pool3d/divisor_override[divisor=-2|1]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when divisor is 7
    cases:
      - avg_pool3d/divisor_override[dtype=float64]
  - verdict: unsupported
    cases:
      - avg_pool3d/divisor_override[dtype=int64]
      - avg_pool3d/integers_truncate|out|out_is_resized|out_of_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - bitwise_and/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out, out_has_the_broadcast_shape and out_is_an_input
    cases:
      - bitwise_and/out[out_layout=contiguous]
      - bitwise_and/out[shape=()]
      - bitwise_and/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - bitwise_and/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only uint8"
    cases:
      - bitwise_and/crossed[rank=1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) bitwise_andN: argument 'y' (position N) must be Tensor, but got T"
    cases:
      - bitwise_and/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_and[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data ("
    cases:
      - bitwise_and/out_after_promotion|zero_dim_promotion
      - bitwise_and[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_and/broadcast_layouts
      - bitwise_and/dtypes[shapes=matrices]
      - bitwise_and/layouts[other_layout=channels_last|permuted]
      - bitwise_and/layouts[shape=4x4]
  - verdict: diverge
    kinds: [stride]
    finding: only int32 and int64
    cases:
      - bitwise_and/crossed[rank=5]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_and/crossed_out
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: never when out_layout is offset
    cases:
      - bitwise_and/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - bitwise_and/floats[form=tensor]
      - bitwise_and/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - bitwise_not/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_not/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out and out_is_resized
    cases:
      - bitwise_not/out[out_layout=contiguous]
      - bitwise_not/out[shape=()]
      - bitwise_not/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: only bool
    cases:
      - bitwise_not/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_not/dtypes[layout=transposed]
      - bitwise_not/layouts[shape=2x3x2x2x3|67x65]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_not/crossed_out[size_class=square|tiled]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only when transposed
    cases:
      - bitwise_not/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - bitwise_not/floats
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - bitwise_or/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out, out_has_the_broadcast_shape and out_is_an_input
    cases:
      - bitwise_or/out[out_layout=contiguous|offset]
      - bitwise_or/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - bitwise_or/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) bitwise_orN: argument 'y' (position N) must be Tensor, but got T"
    cases:
      - bitwise_or/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_or[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data ("
    cases:
      - bitwise_or/out_after_promotion|zero_dim_promotion
      - bitwise_or[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_or/broadcast_layouts
      - bitwise_or/broadcast_layouts[other_layout=contiguous]
      - bitwise_or/crossed[size_class=square]
      - bitwise_or/dtypes[shapes=matrices]
      - bitwise_or/layouts[other_layout=contiguous|expanded|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only int32
    cases:
      - bitwise_or/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_or/crossed_out
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only when transposed
    cases:
      - bitwise_or/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool
    cases:
      - bitwise_or/scalar_first[dtype=bool]
  - verdict: unsupported
    cases:
      - bitwise_or/floats[form=tensor]
      - bitwise_or/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - bitwise_xor/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_xor/crossed_out[size_class=square]
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out, out_has_the_broadcast_shape and out_is_an_input
    cases:
      - bitwise_xor/out[shape=()]
      - bitwise_xor/out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - bitwise_xor/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only bool"
    cases:
      - bitwise_xor/crossed[size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) bitwise_xorN: argument 'y' (position N) must be Tensor, but got T"
    cases:
      - bitwise_xor/large_integers_and_scalar|scalar|scalar_shapes|zero_dim_and_scalar
      - bitwise_xor[scalar=-1|-6|-65537|-9007199254740993|0|1|1000|16777217|2147483646|4294967299|9007199254740993|9223372036854775806|false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data ("
    cases:
      - bitwise_xor/out_after_promotion|zero_dim_promotion
      - bitwise_xor[other_dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_xor/broadcast_layouts
      - bitwise_xor/dtypes[shapes=matrices]
      - bitwise_xor/layouts[other_layout=channels_last|contiguous|permuted,shape=2x3x4x5]
  - verdict: diverge
    kinds: [stride]
    finding: only int8 and int64
    cases:
      - bitwise_xor/crossed[size_class=many_channels|tiled]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only in crossed_out
    cases:
      - bitwise_xor/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [stride, alias, mutation]
    finding: only when transposed
    cases:
      - bitwise_xor/out[shape=3x23]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool
    cases:
      - bitwise_xor/scalar_first[dtype=bool]
  - verdict: unsupported
    cases:
      - bitwise_xor/floats[form=tensor]
      - bitwise_xor/scalar_first_out|scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out must have the operands' dtype; only in out_of_another_dtype
    cases:
      - bmm/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped
    cases:
      - bmm/out[layout=stepped]
  - verdict: diverge
    kinds: [value]
    finding: only when contiguous
    cases:
      - bmm/out[layout=contiguous]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; never when offset
    cases:
      - bmm/out[layout=padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - bmm[dtype=bfloat16|complex128|complex64|float16|int16|int32|int64|int8|uint8]
      - bmm[pair=int32xint64|left_transposed|right_transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - cat/out_of_wrong_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_a_wider_dtype
    cases:
      - cat/out_of_a_wider_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The shape of inputN and inputN is expected to be equal.But received inputN's sha; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The data_type of input tensor in list isn't consistent, the first tensor is T, b; only in promotion and promotion_sees_every_tensor"
    cases:
      - cat/promotion|promotion_sees_every_tensor
  - verdict: diverge
    kinds: [stride]
    finding: only in layouts, one_tensor_is_copied and out
    cases:
      - cat/layouts[second_layout=channels_last]
      - cat/one_tensor_is_copied[layout=channels_last]
      - cat/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - ceil/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped, permuted or transposed
    cases:
      - ceil/crossed[size_class=square]
      - ceil/crossed_out[rank=2|4]
      - ceil/crossed_out[size_class=many_rows|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - ceil/dtypes[layout=transposed]
      - ceil/layouts[layout=channels_last|permuted|transposed]
      - ceil/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - ceil/complex_numbers
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view
    cases:
      - chunk/default_dim[shape=6x3x3x3|6x6]
      - chunk/every_count[size=1|10|12|2|3|32|4|5|6|8|9]
      - chunk/exact_multiples
      - chunk/long[layout=contiguous,shape=6x1025]
      - chunk/special_values[dtype=int32|int8]
      - chunk/uneven[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: The value of 'chunks' must be greater than N and less than or equal to the size of the dimension s"
    cases:
      - chunk/chunks_past_32_bits
      - chunk/every_dim[dim=4|5]
      - chunk/layouts[layout=permuted]
      - chunk/more_chunks_than_elements[shape=2x0x3|3x2]
      - chunk[shape=1x1|1x6|3x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The input's size along the split dimension must be evenly divisible by Attr(num_"
    cases:
      - chunk/counts_along_any_dim[chunks=2|4|5|6]
      - chunk/dtypes[dtype=bfloat16|bool|float32|float64|uint8]
      - chunk/every_dim[dim=-3|-4|-5|-6|-8|0|1|2|7]
      - chunk/fewer_pieces_of_a_long_dim|many_pieces|offsets_past_16_bits|overlapping_source|short_last_piece
      - chunk/fewer_pieces_than_asked[dtype=bfloat16|float16|float32|float64|int32|int64|int8|uint8]
      - chunk/layouts[layout=channels_last|offset]
      - chunk/long[layout=transposed]
      - chunk/size_one_dims[shape=1|1x3x1|1x5|5x1]
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int64|uint8]
      - chunk/uneven[dtype=bool|float16|float64|int64|int8]
      - chunk[chunks=100|1030|16|260|33|6|65]
      - chunk[dtype=bool|float64]
      - chunk[shape=0x5|1x3x1|1x5|257|2x3x4x2x5|3|3x4x2x5|4099|4x0x5|4x5x6|4x5x7|5x1|5x7|7|7x0]
      - chunk[size=100|11|13|16|16777217|17|2147483651|25|31|33|4294967303|64|7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The input's size along the split dimension must be evenly divisible by Attr(num_; only in crossed"
    cases:
      - chunk/crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view
    cases:
      - chunk/columns
      - chunk/counts_along_any_dim[chunks=1]
      - chunk/dtypes[dtype=float16|int32|int64|int8]
      - chunk/every_dim[dim=-1,shape=4x4x6x6]
      - chunk/every_dim[dim=-2|3]
      - chunk/layouts[layout=expanded|padded|stepped|transposed]
      - chunk/uneven[dtype=int32]
  - verdict: unsupported
    cases:
      - chunk[dtype=complex128|complex64|int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: self cannot be broadcast, because it is written; only in in_place_cannot_grow
    cases:
      - clamp/in_place_cannot_grow
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: at least one bound must be given; only in no_bounds and no_tensor_bounds
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: only int32 and int64
    cases:
      - clamp/max_zero_dim_promotion[dtype=int64]
      - clamp/three_dtypes[min_dtype=int64]
  - verdict: diverge
    kinds: [dtype, shape]
    finding: only int32
    cases:
      - clamp/max_zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The Scalar only supports Tensor with N element, but now Tensor has `N` elements; only in crossed_out and min_crossed_views"
    cases:
      - clamp/crossed_out|min_crossed_views
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) max should be greater than or equal to min. But received min = N, max = N"
    cases:
      - clamp/in_place[layout=contiguous,shape=3x23]
      - clamp/in_place_special_values[values=infinities|nans]
      - clamp/max_special_value_is_broadcast|min_special_value_is_broadcast[values=nans]
      - clamp/min_large_integer_scalar[scalar=2147483646|9223372036854775806]
      - clamp/min_scalar_special_values[values=infinities]
      - clamp/min_special_values[dtype=int32]
      - clamp/nan_bound[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) index N is out of bounds for size N; only when contiguous"
    cases:
      - clamp/in_place[shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The Scalar only supports Tensor with N element, but now Tensor has `N` elements"
    cases:
      - clamp/max_promotion[other_dtype=bfloat16|float16|float64|int16|int32|int64|int8]
      - clamp/max_promotion_at_the_limits[dtype=int16|int8|uint8]
      - clamp/max_special_value_is_broadcast[values=infinities|zeros]
      - clamp/min_broadcast_layouts|min_layouts
      - clamp/min_broadcasting[swapped=true]
      - clamp/min_dtypes[shapes=empty|matrices|short|single_self]
      - clamp/min_lengths|min_one_tensor_twice|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|tensor_bound_layouts|tensor_bounds_out
      - clamp/min_shapes[shape=2x0x3|2x1x3x2x1x2x2x2|2x3x4x5|4x4]
      - clamp/min_special_value_is_broadcast[values=infinities]
      - clamp/min_special_values[dtype=bfloat16|float16|float32|float64|int16|int8|uint8]
      - clamp/nan_bound[form=tensor]
      - clamp/out[shape=0|3x23]
      - clamp/special_values_between_tensors[dtype=bfloat16|float16|float32|float64]
      - clamp/special_values_between_tensors[values=infinities|nans|precision]
      - clamp/tensor_bounds[dtype=bfloat16|float16|float64|int16|int8|uint8]
      - clamp/tensor_bounds[shapes=empty|equal|only_max_is_large]
      - clamp[left=halves|huge|infinities|nans|tiny|zeros]
      - clamp[other_dtype=bfloat16|int64|int8]
      - clamp[other_layout=channels_last|padded|permuted]
      - clamp[right=halves|infinities|nans|tiny|units|zeros]
      - clamp[shapes=alternating|channels|column|empty_and_one|empty_outer|equal|leading_ones|long_rows|many_rows|matrices|middle|only_max_is_large|outer|short|single_of_higher_rank|single_self]
  - verdict: diverge
    kinds: [shape, law]
    finding: only int32 and int64
    cases:
      - clamp/tensor_bounds[dtype=int32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: only int32
    cases:
      - clamp/crossed[size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: only int32 and float32
    cases:
      - clamp/dtypes[dtype=int32]
      - clamp/layouts[shape=2x3x2x2x3|67x65]
      - clamp/layouts|min_scalar_shapes[layout=channels_last|permuted|transposed]
      - clamp/scalar_out[out_layout=stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only int32
    cases:
      - clamp/min_crossed[size_class=tiled]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only int32 and float32
    cases:
      - clamp/crossed_in_place
      - clamp/min_crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; never when offset
    cases:
      - clamp/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - clamp/in_place[shape=2x3x2x2]
  - verdict: diverge
    kinds: [value]
    cases:
      - clamp/in_place_with_another_dtype_or_shape|in_place_with_itself
      - clamp/max_promotion[other_dtype=float32]
      - clamp/min_dtypes[shapes=long|row]
      - clamp[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in max_promotion_at_the_limits, min_large_integers_and_scalar and special_values_between_tensors
    cases:
      - clamp/max_promotion_at_the_limits[dtype=int32|int64]
      - clamp/max_promotion_at_the_limits[other_dtype=int16]
      - clamp/min_large_integers_and_scalar|special_values_between_tensors[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only float64
    cases:
      - clamp/max_scalar_special_values[values=infinities]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: only in in_place_special_values
    cases:
      - clamp/in_place_special_values[values=zeros]
  - verdict: unsupported
    cases:
      - clamp/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - clamp/dtypes|max_zero_dim_promotion|min_scalar|special_values[dtype=bfloat16|float16|int16|int8|uint8]
      - clamp/max_large_integers_and_scalar|min_large_integers_and_scalar[dtype=uint8]
      - clamp/max_zero_dim_promotion[single=both|one_dim]
      - clamp/min_dtypes[shapes=single_other]
      - clamp/min_scalar_special_values[scalar=2,values=tiny]
      - clamp/min_zero_dim_and_scalar[dtype=float16|int8]
      - clamp/nan_bound[dtype=bfloat16]
      - clamp/scalar_bounds[dtype=bfloat16|bool|float16|int8]
      - clamp[dtype=bool|complex64]
      - clamp[values=units]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - clone/closes_gaps_and_keeps_the_order
      - clone/every_dtype[layout=transposed]
      - clone/layouts[layout=channels_last|permuted|transposed]
      - clone/long[shape=67x71]
      - clone[layout=channels_last]
  - verdict: unsupported
    cases:
      - clone/crossed[rank=1|4]
      - clone/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - clone/memory_format[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
      - clone/memory_format[shape=2x3x4x5]
      - clone/memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: kernel, dilation and stride must be positive, and padding not negative; only when window is negative_padding
    cases:
      - col2im/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: input should be the format of [N, C, L]; only float16 and float64"
    cases:
      - col2im/crossed[step=1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: input should be the format of [N, C, L]"
    cases:
      - col2im/example|long|not_finite|subnormals
      - col2im[batch=()]
  - verdict: unsupported
    cases:
      - col2im/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - col2im/dtypes[dtype=bfloat16|float16]
      - col2im/dtypes[size=5x7,values=small]
      - col2im/out
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (pad must not name more dims than the input has); only in more_dims_than_there_are
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=()]
  - verdict: crash
    finding: killed by SIGSEGV on a valid call; only when shape is ()
    cases:
      - constant_pad_nd/ranks[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: pad must not name more dims than the input has; only in more_dims_than_there_are
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: pad has two amounts for each padded dim; only in odd_number_of_amounts
    cases:
      - constant_pad_nd/odd_number_of_amounts
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype must be able to hold the value; only in value_out_of_range
    cases:
      - constant_pad_nd/value_out_of_range[call=int32x2147483648|int32xinf|int64xnan]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The element of 'paddings' should >= N, but received N for index N"
    cases:
      - constant_pad_nd/amounts[amounts=cropped_to_one]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|3|6]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string or a real number, not 'T'; only in complex_value"
    cases:
      - constant_pad_nd/complex_value
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The element of 'paddings' should >= N, but received N for index N; only when amounts is cropped"
    cases:
      - constant_pad_nd/crossed[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: Input tensor dimension must be in [N-N] but got N; only when count is 4"
    cases:
      - constant_pad_nd/ranks[count=4]
  - verdict: diverge
    kinds: [stride, law]
    finding: channels_innermost; only in keeps_channels_last
    cases:
      - constant_pad_nd/keeps_channels_last
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when value is -9007199254740993
    cases:
      - constant_pad_nd/large_integers[value=-9007199254740993]
  - verdict: unsupported
    cases:
      - constant_pad_nd/value_out_of_range[call=int8x-129|uint8x256]
      - constant_pad_nd[dtype=bool|float16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: bias must be a vector with an element for each output channel; never when shape is 2 or 4
    cases:
      - convolution/bias_does_not_fit[shape=()|1|1x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dilated kernel must fit the padded input; only in kernel_too_large
    cases:
      - convolution/kernel_too_large
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Output_height and padding(padding_up, padding_down) are inconsistent.; only when below is dilation"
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
    finding: src must broadcast to the shape of self; only in in_place_does_not_broadcast
    cases:
      - copy/in_place_does_not_broadcast
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - copy/in_place_on_expanded
  - verdict: diverge
    kinds: [dtype, shape, mutation, law]
    finding: only in in_place_broadcasting
    cases:
      - copy/in_place_broadcasting[source=()|3x1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) Tensor generated_tensor_N has different data type with Tensor generated_ten; never when src_dtype is float16"
    cases:
      - copy/in_place_broadcasting[source=2x1x4]
      - copy/in_place_converts[src_dtype=bfloat16|bool|complex128|complex64|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [shape, law]
    finding: only in in_place_broadcasting
    cases:
      - copy/in_place_broadcasting[source=1|1x1x1]
  - verdict: diverge
    kinds: [shape, mutation, law]
    finding: only in in_place_broadcasting
    cases:
      - copy/in_place_broadcasting[source=4]
  - verdict: unsupported
    cases:
      - copy/broadcasting|broadcasts_and_converts|does_not_broadcast|layouts_differ|non_blocking|out|out_of_wrong_dtype|out_resized
      - copy[dtype=complex128|complex64|float64|int16|int8|uint8]
      - copy[layout=channels_last|expanded]
      - copy[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - copy[to_dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - copy/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - cos/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - cos/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - cos/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - cos/dtypes[layout=transposed]
      - cos/layouts[layout=channels_last|permuted|transposed]
      - cos/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - cos/in_place_on_integers
      - cos[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - cosh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - cosh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - cosh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed_out
    cases:
      - cosh/crossed_out[size_class=ragged|square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - cosh/dtypes[dtype=float64|int32|int8]
      - cosh/layouts[layout=channels_last|permuted|transposed]
      - cosh/out[out_layout=padded|stepped]
  - verdict: unsupported
    cases:
      - cosh/in_place_on_integers
      - cosh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is past_32_bits
    cases:
      - cumsum/dim_out_of_range[shape=2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - cumsum/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: self cannot change its dtype; only in in_place_with_another_dtype
    cases:
      - cumsum/in_place_with_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - cumsum/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - cumsum/every_dtype|nothing_to_combine[dtype=bfloat16|bool|float16]
      - cumsum/infinity_among_ordinary|nan_in_every_position|special_pairs|special_value_spreads_forward[dtype=bfloat16|float16]
      - cumsum/integers_add_in_int64[dtype=bool]
      - cumsum/nan_late_in_a_long_slice[size=33001]
      - cumsum/nothing_to_combine[shape=()]
      - cumsum[shape=1|2307|2307x2]
      - cumsum[to_dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - dim/highest_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - div/in_place_on_integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in floor_out_cannot_hold_the_result, out_cannot_hold_the_result and trunc_out_cannot_hold_the_result
    cases:
      - div[out_dtype=bool|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool
    cases:
      - div/crossed_views[rank=2,views=interleaved]
      - div/crossed_views[views=shifted]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32, float32 and complex64
    cases:
      - div/dtypes[shapes=empty]
      - div/floor_in_place_with_another_dtype_or_shape|in_place_with_another_dtype_or_shape[other_shape=3]
      - div/floor_zero_dim_promotion[dtype=int32|int8|uint8]
      - div/special_values[dtype=bool]
      - div/trunc_in_place_with_another_dtype_or_shape[other_shape=3x3]
      - div/zero_dim_promotion[dtype=complex64|float32]
      - div[out_dtype=float16|float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but complex64 and complex128"
    cases:
      - div/floor_out_after_promotion|floor_promotion_at_the_limits|out_after_promotion|promotion_at_the_limits|trunc_out_after_promotion|trunc_promotion|trunc_promotion_at_the_limits
      - div/floor_promotion[other_dtype=bfloat16|float16|float64|int16|int32|int64|int8|uint8]
      - div/promotion[other_dtype=bfloat16|bool|float32|float64|int32|int64|uint8]
      - div/zero_dim_promotion[single=one_dim]
      - div[other_dtype=bfloat16|bool|int32|int64|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only when form is int16"
    cases:
      - div[form=int16]
  - verdict: diverge
    kinds: [shape]
    finding: only in floor_scalar_shapes and floor_zero_dim_and_scalar
    cases:
      - div/floor_scalar_shapes[shape=()]
      - div/floor_zero_dim_and_scalar
  - verdict: diverge
    kinds: [stride]
    finding: only int8, float16 and float32, when permuted, contiguous, transposed or channels_last
    cases:
      - div/broadcast_layouts|floor_broadcast_layouts|trunc_broadcast_layouts
      - div/floor_layouts[other_layout=channels_last|expanded|permuted]
      - div/floor_out|trunc_out[out_layout=padded|transposed]
      - div/floor_scalar_shapes|scalar_shapes[layout=channels_last|permuted|transposed]
      - div/layouts[other_layout=channels_last|permuted|transposed]
      - div/out[out_layout=padded|stepped]
      - div/trunc_layouts[other_layout=channels_last|contiguous|stepped,shape=2x3x4x5]
      - div[other_layout=channels_last]
      - div[out_layout=padded]
      - div[shapes=matrices]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - div/crossed[size_class=many_rows]
      - div/crossed_out|floor_crossed[size_class=tiled]
      - div/floor_crossed_out|trunc_crossed[size_class=square]
      - div/trunc_crossed_out[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - div/crossed[size_class=tiled]
      - div/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - div/dtypes|in_place|whole_range[dtype=bfloat16|float16]
      - div/floor_complex_numbers|floor_scalar_in_place|floor_scalar_out|scalar_in_place|scalar_out|trunc_complex_numbers|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers_and_scalar|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_out|trunc_scalar_shapes|trunc_scalar_special_values|trunc_zero_dim_and_scalar
      - div/out[out_layout=transposed]
      - div/special_values[left=tiny]
      - div/special_values[right=halves|nans]
      - div/trunc_integer_division_by_zero|unknown_rounding_mode[form=scalar]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - elu/layouts[layout=channels_last|permuted]
      - elu/layouts[layout=channels_last|permuted|transposed,shape=2x3x2x2x3]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float32, never when size_class is square
    cases:
      - elu/crossed[rank=2]
      - elu/crossed_in_place[size_class=many_rows|ragged|tiled]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits
    cases:
      - elu/factors[factors=alpha]
      - elu/in_place[layout=permuted]
      - elu/layouts[shape=2x3x4x5]
      - elu/lengths[length=1025|257|4099|64|65]
      - elu/magnitudes[reach=0.25]
      - elu[shape=1031|2x3x4]
  - verdict: diverge
    kinds: [value]
    finding: only float32
    cases:
      - elu/magnitudes[reach=0.0001|1e-09]
      - elu/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only in special_values, tiny_arguments and whole_range
    cases:
      - elu/special_values[values=tiny]
      - elu/tiny_arguments
      - elu/whole_range[dtype=float64]
  - verdict: diverge
    kinds: [value, stride]
    finding: in the last digits; only when transposed
    cases:
      - elu/dtypes[layout=transposed]
      - elu/layouts[shape=67x65]
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|arguments_out|out|out_cannot_hold_the_result|out_is_resized
      - elu/factors[factors=all|input_scale|negative_input_scale|negative_scale|scale|selu|zero_alpha]
      - elu[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - elu/crossed_out[size_class=many_rows|tiled]
      - elu/scaled_crossed[rank=3]
      - elu/scaled_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices do not count from the end; only when index is -1
    cases:
      - embedding/negative_index[index=-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AttributeError: scale_grad_by_freq = True is not supported with sparse update.; only in gradient_options_change_nothing"
    cases:
      - embedding/gradient_options_change_nothing[sparse=true]
  - verdict: diverge
    kinds: [value, law]
    finding: only in gradient_options_change_nothing
    cases:
      - embedding/gradient_options_change_nothing[sparse=false]
  - verdict: unsupported
    cases:
      - embedding/crossed[size_class=wide_rows]
  - verdict: unsupported
    cases:
      - embedding/dtypes[dtype=bool|int16|int32|int64|uint8]
      - embedding/indices_of_another_dtype
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int32 and float16
    cases:
      - empty/out_is_overwritten[size=()|67]
      - empty/out_starts_empty[size=()|2x3x4x5]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only bool, int16, int32 and float16
    cases:
      - empty/long_out[layout=transposed]
      - empty/out_is_strided[layout=stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OSError: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N,; only float16"
    cases:
      - empty/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: only in out_is_strided and out_overlaps_itself
    cases:
      - empty/out_is_strided[layout=channels_last|padded|permuted|transposed]
      - empty/out_overlaps_itself
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|contiguous_format|on_meta|on_meta_with_inferred_dtype|out_with_memory_format|preserve_format
      - empty[size=1x3x1x5x2|1x3x4x5|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x2|2x3x4x5x6|3x65537x65537|4294967299|5x4x3x2|6x5x4x3x2]
  - verdict: diverge
    kinds: [stride]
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
      - empty_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
  - verdict: unsupported
    cases:
      - empty_like/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - eq/in_place[dtype=int64]
      - eq/in_place[shape=0]
      - eq/in_place_special_values|out_of_another_dtype
      - eq/in_place_with_another_dtype_or_shape[other_shape=3|3x3]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - eq/crossed_in_place[size_class=ragged]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float32
    cases:
      - eq/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - eq/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - eq/compared_in_the_promoted_dtype[swapped=true]
      - eq/out_after_promotion|promotion_at_the_limits
      - eq/promotion[other_dtype=bool|float16|float32|int16|int32|int8]
      - eq[other_dtype=bool|float32|int16|int32|int8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - eq/crossed_in_place[size_class=many_rows|square|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - eq/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - eq/in_place[shape=2x3x2x2]
      - eq/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only int64, float32 and float64, when permuted, contiguous, transposed or channels_last
    cases:
      - eq/broadcast_layouts
      - eq/dtypes[shapes=matrices]
      - eq/layouts[other_layout=channels_last|permuted]
      - eq/layouts[other_layout=contiguous,shape=4x4]
      - eq/out[out_layout=padded|transposed]
      - eq/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: never when expanded_last
    cases:
      - eq/crossed[size_class=many_channels|ragged|tiled]
      - eq/crossed_out
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - eq/neighbours|scalar_is_rounded_first[dtype=float64]
      - eq/special_values[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when near is 1e-60
    cases:
      - eq/scalar_keeps_its_precision[near=1e-60]
  - verdict: unsupported
    cases:
      - eq/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [law]
    finding: bounded
    cases:
      - erf/in_place[layout=padded]
      - erf/layouts[layout=offset|stepped]
      - erf/lengths[length=16|4099|63|7]
      - erf/shapes[shape=2x1x3x2x1x2x2x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted
    cases:
      - erf/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - erf/dtypes[layout=transposed]
      - erf/layouts[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride, law]
    finding: bounded; only when transposed
    cases:
      - erf/layouts[shape=67x65]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when padded or contiguous
    cases:
      - erf/crossed_in_place[size_class=ragged|tiled]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only in lengths, shapes and whole_range
    cases:
      - erf/lengths[length=31]
      - erf/shapes[shape=2x3x1x2x3]
      - erf/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only when contiguous
    cases:
      - erf/crossed_in_place[size_class=many_rows]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only when length is 64, 1025 or 65539
    cases:
      - erf/lengths[length=1025|64|65539]
  - verdict: unsupported
    cases:
      - erf/crossed_out
  - verdict: unsupported
    cases:
      - erf/in_place_on_integers|out|out_is_resized
      - erf[dtype=bfloat16|bool]
      - erf[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - exp/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - exp/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float64
    cases:
      - exp/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped or channels_last
    cases:
      - exp/crossed[size_class=many_rows]
      - exp/crossed_out[size_class=many_rows|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, never when padded or expanded
    cases:
      - exp/dtypes[layout=transposed]
      - exp/layouts[layout=channels_last|permuted|transposed]
      - exp/out[out_layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only float64
    cases:
      - exp/example[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: all but int64 and complex64
    cases:
      - exp/magnitudes[reach=1000|60000]
      - exp/special_values[dtype=complex128|int32]
      - exp/whole_range[dtype=float16|float32]
      - exp[dtype=complex128]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in whole_range
    cases:
      - exp/whole_range[dtype=float64]
  - verdict: unsupported
    cases:
      - exp[dtype=bfloat16|bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: sizes other than -1 cannot be negative; only in negative_size
    cases:
      - expand/negative_size
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: every dim needs a size; only when size is ()
    cases:
      - expand/too_few_sizes[size=()]
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in crossed
    cases:
      - expand/crossed[size_class=square]
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only when size is 1 or 3x-1x2
    cases:
      - expand[size=1|3x-1x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The number of elements N of 'shape' for must not be greater than N; only in ranks"
    cases:
      - expand/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view
    cases:
      - expand/ranks[shape=()|1|1x1|1x4|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - expand/repeats_without_copying
      - expand[dtype=bfloat16|complex128|complex64|float16|float64|int16|int8]
      - expand[layout=channels_last|padded|permuted|stepped|transposed]
      - expand[shape=()|1|1031|1x1|1x4|257|2x3x2x4x2|2x3x4x5|3x3|3x4x5|4099|4x1|4x4|5|5x223|6|66001|67x71]
      - expand[shape=1031|2x3x4x5|4099|4x4|5x223|6|66001]
      - expand[size=-1x-1x-1|-1x4x2|1x2x-1x-1x-1|1x3x1x2|2x1x2x3x5x2|2x3|3x1x2|3x4x2|5x-1x4x-1]
  - verdict: unsupported
    cases:
      - expand/implicit
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - expm1/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - expm1/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float64
    cases:
      - expm1/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - expm1/crossed_out[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - expm1/dtypes[dtype=float64]
      - expm1/layouts[layout=channels_last|permuted|transposed]
      - expm1/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only complex128
    cases:
      - expm1/complex_magnitudes[radius=0.001|1e-10]
  - verdict: unsupported
    cases:
      - expm1[dtype=bfloat16|bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float32
    cases:
      - eye/m_out_is_overwritten|out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - eye/m_out_starts_empty[size=7x3]
      - eye[held=stale]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: all but float32
    cases:
      - eye/m_out_is_strided[size=7x3]
      - eye[layout=stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when padded or transposed
    cases:
      - eye/m_out_is_strided[layout=transposed]
      - eye/out_is_strided[layout=padded]
      - eye/rectangular_out_at_any_size[size=33x67]
      - eye/square_out_at_any_size[n=67]
  - verdict: unsupported
    cases:
      - eye/crossed[dtype=bool|int16|uint8]
      - eye/crossed[size_class=ragged|wide_rows]
  - verdict: unsupported
    cases:
      - eye/example|fresh_memory|on_cpu|rectangles|square[dtype=bfloat16|bool|int16|int8|uint8]
      - eye/large_square[n=65]
      - eye/m_fresh_memory|m_on_cpu[dtype=bool]
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype
      - eye/rectangles[m=0,n=1]
      - eye/rectangles[m=1|3,n=7]
      - eye/rectangles[n=17]
      - eye/square[n=1|2|5]
      - eye[size=2x4099|2x65539|4099x2|65539x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the value; only in complex_value_for_a_real_tensor and integer_overflow
    cases:
      - fill/integer_overflow
      - fill[value=1+2j|above|below|infinite]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The filled value is out of range for target type, current kernel type is b, the; only bool"
    cases:
      - fill/every_dtype[dtype=bool]
      - fill/whatever_is_not_zero_is_true[value=-1|256|4294967296]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) fill value should not be NaN, but received NaN; only when group is nans"
    cases:
      - fill/in_place_special_values[group=nans]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - fill/every_dtype[dtype=bfloat16|complex128|complex64|float64|int16|int32|int64|uint8]
      - fill/layouts[shape=2x3x4x5]
      - fill/long[layout=transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - fill/special_values[end=-1,group=huge]
  - verdict: diverge
    kinds: [value]
    finding: only when value is 1j
    cases:
      - fill/whatever_is_not_zero_is_true[value=1j]
  - verdict: unsupported
    cases:
      - fill/out|out_of_wrong_dtype|out_resized|value_in_a_tensor_with_dims
      - fill[value_dtype=bool|float64|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a dim is named twice; only when dims is 1x-1 or 0x1x-2
    cases:
      - flip/repeated_dim[dims=0x1x-2|1x-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) min(axes) should be less than the input tensor X's axes of FlipOp. But received; only when shape is ()"
    cases:
      - flip/ranks[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: all but int32 and complex64
    cases:
      - flip/channels_of_an_image[dtype=float32]
      - flip/every_dtype[dtype=bool|complex128|float32|float64|int64]
      - flip/layouts[layout=channels_last|transposed]
      - flip/several_dims[dtype=float32,layout=channels_last]
  - verdict: unsupported
    cases:
      - flip/out|out_of_wrong_dtype|out_resized
      - flip[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - floor/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: all but int8 and int16
    cases:
      - floor/crossed[size_class=square|tiled]
      - floor/crossed_out
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, never when offset, padded or stepped
    cases:
      - floor/dtypes[layout=transposed]
      - floor/layouts[layout=channels_last|permuted|transposed]
      - floor/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - floor/complex_numbers
  - verdict: unsupported
    cases:
      - fmod
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real
    cases:
      - full/complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - full/element_count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - full/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range and out_float_out_of_range
    cases:
      - full/float_out_of_range
      - full[value=-1e+39|1e+39]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: float32 cannot hold the number; only in inferred_dtype_is_not_widened
    cases:
      - full/inferred_dtype_is_not_widened
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the integer; only in integer_out_of_range and out_of_range_at_any_size
    cases:
      - full/integer_out_of_range|out_of_range_at_any_size
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - full/not_finite_as_integer
  - verdict: diverge
    kinds: [dtype]
    cases:
      - full/block_edges|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - full/dtype_follows_the_number[fill=complex|lowest|negative|one|real_complex|zero]
      - full[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}"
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
    finding: "OSError: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N,; only uint8, int8 and int64"
    cases:
      - full/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only when fill is past_float64
    cases:
      - full/dtype_follows_the_number[fill=past_float64]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real
    cases:
      - full_like/complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only complex64
    cases:
      - full_like/float_out_of_range[value=1e+39|1e+39j]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the integer; only int32
    cases:
      - full_like/integer_out_of_range[dtype=int32]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - full_like/not_finite_as_integer
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The filled value is out of range for target type, current kernel type is b, the; only bool"
    cases:
      - full_like/anything_but_zero_is_true[value=-1|2|256|4294967296]
      - full_like/dense_strides_are_kept|dtype_is_kept_in_any_layout|dtype_replaces_that_of_self|fresh_memory|on_cpu|shapes|vector_tails[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The filled value is out of range for target type, current kernel type is h, the; only in negative_integers_wrap_to_uint8"
    cases:
      - full_like/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    cases:
      - full_like/any_order_of_dims_is_kept|example
      - full_like/dense_strides_are_kept[dtype=bfloat16|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - full_like/dense_strides_are_kept[layout=permuted|transposed,shape=2x3x2x2x2x3|2x3x4|2x3x4x5|3x1x4|3x3|3x4]
      - full_like/long|special_numbers_in_any_layout[layout=transposed]
      - full_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed|permuted]
      - full_like/strides_are_kept_with_other_options[layout=channels_last|permuted]
      - full_like/telltale_numbers[view=transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only complex128
    cases:
      - full_like/crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: with huge values
    cases:
      - full_like/dtype_telltale_numbers|limits[dtype=int64]
      - full_like/large_integers[value=9007199254740993]
      - full_like/number_goes_straight_to_dtype[self_dtype=float32]
  - verdict: unsupported
    cases:
      - full_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|out_telltale_numbers|preserve_format
      - full_like[device=meta]
      - full_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - full_like[override=int16|null]
      - full_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
  - verdict: unsupported
    cases:
      - full_like/crossed[rank=4,size_class=wide_rows]
      - full_like/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_into_an_empty_dim
    cases:
      - gather/index_into_an_empty_dim
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; only in index_of_wrong_dtype
    cases:
      - gather/index_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - gather/negative_index
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - gather/out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in out and out_resized
    cases:
      - gather/out[layout=contiguous|offset]
      - gather/out_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: `indices` and `arr` must have the same number of dimensions!; only when sizes is 3 or ()"
    cases:
      - gather/scalars[sizes=()|3]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in out
    cases:
      - gather/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - gather/sparse_grad_changes_nothing
      - gather[dtype=bfloat16|bool|complex128|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - ge/in_place[dtype=int64]
      - ge/in_place[shape=0]
      - ge/in_place_special_values|out_of_another_dtype
      - ge/in_place_with_another_dtype_or_shape[other_shape=3x1|3x3]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - ge/crossed_in_place[size_class=square|tiled]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float32
    cases:
      - ge/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - ge/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - ge/out_after_promotion|promotion
      - ge[other_dtype=bfloat16|bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only float32"
    cases:
      - ge/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - ge/crossed_in_place[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - ge/in_place[layout=channels_last|padded|permuted|transposed]
      - ge/in_place[shape=2x3x2x2]
      - ge/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last, only uint8, int64 and float32
    cases:
      - ge/broadcast_layouts
      - ge/dtypes[shapes=matrices]
      - ge/layouts[other_layout=channels_last|permuted]
      - ge/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - ge/out[shape=3x23]
  - verdict: diverge
    kinds: [stride]
    finding: never when out_layout is offset
    cases:
      - ge/crossed_out[rank=1|4]
  - verdict: unsupported
    cases:
      - ge/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [stride]
    finding: only float64
    cases:
      - gelu/crossed[size_class=square]
      - gelu/tanh_crossed[rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - gelu/layouts[shape=2x3x2x2x3|67x65]
      - gelu/layouts|tanh_layouts[layout=channels_last|permuted|transposed]
      - gelu/tanh_dtypes[layout=transposed]
      - gelu[shape=67x65]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when values is huge
    cases:
      - gelu/special_values|strided_special_values[values=huge]
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|arguments_out|in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized
      - gelu[dtype=bfloat16|float16]
      - gelu[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - gelu/crossed_in_place
      - gelu/crossed_out[rank=4,size_class=tiled]
      - gelu[size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each image needs pixels, and its own grid of (x, y) pairs; only when shapes is empty_image
    cases:
      - grid_sampler_2d/shapes_do_not_fit[shapes=empty_image]
  - verdict: unsupported
    cases:
      - grid_sampler_2d/crossed[size_class=many_rows]
  - verdict: unsupported
    cases:
      - grid_sampler_2d/modes[padding=zeros]
      - grid_sampler_2d[interpolation=bicubic]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only in crossed_in_place
    cases:
      - gt/crossed_in_place[size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - gt/in_place[dtype=int64]
      - gt/in_place[shape=()|0]
      - gt/in_place_special_values|out_of_another_dtype
      - gt/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - gt/crossed_in_place[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float32
    cases:
      - gt/in_place[layout=offset]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - gt/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - gt/out_after_promotion
      - gt/promotion[other_dtype=bfloat16|bool|float16|float64|int16|int32|int64|int8|uint8]
      - gt/zero_dim_promotion[single=one_dim]
      - gt[other_dtype=bfloat16|bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only uint8"
    cases:
      - gt/crossed[size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - gt/crossed_in_place[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - gt/in_place[layout=channels_last|padded|permuted|transposed]
      - gt/in_place[shape=2x3x2x2]
      - gt/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last, only int32, int64, float16 and float32
    cases:
      - gt/broadcast_layouts
      - gt/dtypes[shapes=matrices]
      - gt/layouts[other_layout=channels_last|permuted|transposed]
      - gt/out[out_layout=padded|transposed]
      - gt/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped
    cases:
      - gt/crossed_out[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - gt/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - hardtanh/dtypes[layout=transposed]
      - hardtanh/layouts[layout=channels_last|permuted|transposed]
      - hardtanh/layouts[shape=2x3x2x2x3|67x65]
  - verdict: diverge
    kinds: [value]
    finding: only when bounds is fractions
    cases:
      - hardtanh/bounds[dtype=float64]
  - verdict: unsupported
    cases:
      - hardtanh/arguments_out|out|out_cannot_hold_the_result|out_is_resized
      - hardtanh[dtype=bfloat16|bool|complex64|float16|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - hardtanh/crossed_out[size_class=many_rows|square|tiled]
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (an index is out of range); only in index_into_an_empty_dim and index_out_of_range
    cases:
      - index/index_into_an_empty_dim
      - index/index_out_of_range[value=4294967296]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_out_of_range and second_index_out_of_range
    cases:
      - index/index_out_of_range[value=-4|3|7]
      - index/second_index_out_of_range
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; only when form is scalars
    cases:
      - index/placement[form=scalars]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The value of Input(index) must be no less than N; only in crossed"
    cases:
      - index/crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Input(indexN] has wrong value, it is N; only in crossed"
    cases:
      - index/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Input(indexN] has wrong value, it is N; never when offset, permuted or contiguous"
    cases:
      - index/every_dtype[dtype=complex128|int32]
      - index/layouts[layout=padded]
      - index/long[shape=67x71]
      - index[form=matrix|two_dims]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Index holds the wrong type, it holds [T], but desires to be [T].; only in uint8_is_a_mask"
    cases:
      - index/uint8_is_a_mask
  - verdict: diverge
    kinds: [shape]
    finding: only in crossed
    cases:
      - index/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [shape]
    finding: only int16 and float32
    cases:
      - index/empty[shape=3x0]
      - index/placement[form=empty|middle_pair|second]
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed
    cases:
      - index/crossed[size_class=square]
  - verdict: diverge
    kinds: [stride]
    cases:
      - index/every_dtype[dtype=float32|float64]
      - index/index_layouts[index_layout=permuted|transposed]
      - index/layouts[layout=channels_last]
      - index/masks[form=first]
      - index/placement[form=trailing_null]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a view where torch has a copy; only when form is scalar
    cases:
      - index/placement[form=scalar]
  - verdict: diverge
    kinds: [value, shape]
    finding: only when form is last or scalar_apart
    cases:
      - index/masks[form=last]
      - index/placement[form=scalar_apart]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only when dim is -1
    cases:
      - index/layouts[shape=4x4]
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (an index is out of range); only in index_out_of_range
    cases:
      - index_put/index_out_of_range[value=4294967296]
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (there are more indices than dims); only in too_many_indices
    cases:
      - index_put/too_many_indices[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_into_an_empty_dim, index_out_of_range and second_index_out_of_range
    cases:
      - index_put/index_into_an_empty_dim|second_index_out_of_range
      - index_put/index_out_of_range[value=7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a mask must have the shape of the dims that it covers; only in mask_of_wrong_shape
    cases:
      - index_put/mask_of_wrong_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: there are more indices than dims; only in too_many_indices
    cases:
      - index_put/too_many_indices[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank greater tha; only when form is scalars"
    cases:
      - index_put/placement[form=scalars]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N, but received N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - index_put/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in uint8_is_a_mask"
    cases:
      - index_put/uint8_is_a_mask
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed
    cases:
      - index_put/crossed[values_layout=expanded]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - index_put/every_dtype|long[layout=transposed]
      - index_put/layouts[layout=channels_last|permuted|transposed]
      - index_put[form=leading_pair|transposed|with_indices]
  - verdict: unsupported
    cases:
      - index_put/crossed[values_layout=channels_last|expanded_last|offset]
  - verdict: unsupported
    cases:
      - index_put/in_place|out|out_of_wrong_dtype|out_resized
      - index_put/index_out_of_range[value=-4|3]
      - index_put[form=apart|apart_after_null|empty|last|matrix|middle_pair|outer|outer_apart|scalar|scalar_apart|second|trailing_null|two_dims|two_masks_apart]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be 0-d or a vector; only when sizes is 1x1
    cases:
      - index_select/index_is_a_matrix[sizes=1x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - index_select/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The 'shape' of Input(Index) must be N-D tensor. But received: the 'shape' of Inp; only when dim is 2"
    cases:
      - index_select/indices[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "IndexError: (OutOfRange) Attr(dim) is out of range, It's expected to be in range of N. But received Attr(dim); only in scalar"
    cases:
      - index_select/scalar
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - index_select/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_select[dtype=float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs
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
    finding: both tensors must have the same dtype; only in mixed_dtypes and mixed_dtypes_at_any_shape
    cases:
      - isclose/mixed_dtypes[other_dtype=float32|float64]
      - isclose/mixed_dtypes_at_any_shape[shapes=empty]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - isclose/nan_tolerance|negative_tolerance_for_one_tensor
      - isclose/negative_tolerance[shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) The value at dim N of Input(Input) is not equal to the Input(Other): N != N; only in broadcast_both, broadcast_both_in_each_dtype and broadcast_other"
    cases:
      - isclose/broadcast_both[shapes=column_first]
      - isclose/broadcast_both_in_each_dtype[dtype=complex64]
      - isclose/broadcast_other[shapes=column]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size."
    cases:
      - isclose/broadcast_of_each_dtype[dtype=complex128|complex64|float32|float64]
      - isclose/broadcast_other[shapes=row|zero_dim]
      - isclose/broadcast_self[shapes=rank_five|rank_only|row]
      - isclose/rules_on_each_path[rule=infinite_other|modulus]
      - isclose/strided_and_broadcast|strided_other_and_broadcast
      - isclose/zero_dim[pair=equal_nans]
      - isclose[shape=3x1|4]
      - isclose[shapes=crossed|other_smaller|other_zero_dim|rank_three|row|row_first|self_smaller|with_zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size.; only in crossed"
    cases:
      - isclose/crossed[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    cases:
      - isclose/layouts[self_layout=channels_last|permuted|transposed]
      - isclose/layouts_of_each_dtype[dtype=complex64]
      - isclose/patterns[dtype=float32]
      - isclose/rules_on_each_path[rule=equal_nans|negative_other]
      - isclose/strided_at_other_sizes[shape=2x3x2|2x3x2x2x2]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities
    cases:
      - isclose/complex_infinities[pair=in_different_parts|in_other]
      - isclose/infinite_tolerance[pair=infinite_self]
      - isclose/infinities[pair=in_other|negative_in_other]
      - isclose/rules_when_long[rule=infinite_other|opposite_infinities]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only complex64 and complex128
    cases:
      - isclose/complex_nans[pair=one_side|other_parts_differ]
      - isclose/default_equal_nan[dtype=complex128|complex64]
      - isclose/nans[pair=in_other|in_self]
  - verdict: diverge
    kinds: [value, law]
    finding: only float64 and complex128
    cases:
      - isclose/default_tolerances[steps=outside]
      - isclose/exact_threshold[side=above,steps=outside]
      - isclose/narrow_tolerance[steps=3]
      - isclose/rounded_threshold[dtype=complex128]
      - isclose/rules_when_long[rule=bound_moves_in]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float64, complex64 and complex128
    cases:
      - isclose/tiny_values[pair=beyond_atol|beyond_rtol]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: with infinities; only float64
    cases:
      - isclose/rules_on_each_path[rule=opposite_infinities]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: with NaN; only complex64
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
    finding: only float16
    cases:
      - isinf/crossed_out[size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, only uint8, float16, float32 and complex128
    cases:
      - isinf/out[out_layout=padded|stepped|transposed]
      - isinf[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - isinf[dtype=bool]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - isnan/dtypes[layout=transposed]
      - isnan/layouts[shape=2x3x4x5|67x65]
      - isnan/one_among_many[shape=2x3x4x5]
      - isnan/out[out_layout=padded|transposed]
      - isnan[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only when rank is 1 or 4
    cases:
      - isnan[size_class=many_rows|ragged]
  - verdict: unsupported
    cases:
      - isnan[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only in crossed_in_place
    cases:
      - le/crossed_in_place[size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - le/in_place[dtype=int64]
      - le/in_place_special_values|out_of_another_dtype
      - le/in_place_with_another_dtype_or_shape[other_shape=3x1|3x3]
  - verdict: diverge
    kinds: [dtype, mutation]
    finding: only float32
    cases:
      - le/in_place[shape=0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - le/crossed_in_place[size_class=square]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - le/crossed_in_place[size_class=tiled]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float32
    cases:
      - le/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - le/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - le/out_after_promotion
      - le/promotion[other_dtype=bfloat16|bool|float16|float32|int16|int32|int64|int8|uint8]
      - le[other_dtype=bfloat16|bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only float64"
    cases:
      - le/crossed[size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - le/crossed_in_place[size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - le/in_place[shape=2x3x2x2]
      - le/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last, only bool, int64 and float32
    cases:
      - le/broadcast_layouts
      - le/broadcast_layouts[other_layout=stepped]
      - le/dtypes[shapes=matrices]
      - le/layouts[other_layout=channels_last|contiguous|permuted|stepped,shape=2x3x4x5]
      - le/layouts[other_layout=channels_last|permuted|stepped]
      - le/out[out_layout=padded|transposed]
      - le/scalar_shapes[layout=channels_last|permuted|transposed]
      - le[other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only int32, int64 and float32, never when rank is 3
    cases:
      - le/crossed[size_class=wide_rows]
      - le/crossed_out[size_class=many_rows|ragged|tiled]
  - verdict: unsupported
    cases:
      - le/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when slope is -0.5
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - leaky_relu/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - leaky_relu/layouts[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only when slope is 0
    cases:
      - leaky_relu/slopes_and_special_values[values=infinities]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_out|out|out_cannot_hold_the_result|out_is_resized
      - leaky_relu[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - leaky_relu/crossed_out[size_class=ragged|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_ends_as_real and out_cannot_hold_complex_ends
    cases:
      - linspace/complex_ends_as_real|out_cannot_hold_complex_ends
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "the elements of `out` share memory; only in out_overlaps_itself"
    cases:
      - linspace/out_overlaps_itself
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tensor end point must be 0-d; only when given is both
    cases:
      - linspace/tensor_ends_with_dims[shape=1]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float32
    cases:
      - linspace/complex64_for_a_complex_end[ends=no_imaginary_part]
      - linspace/out_decides_the_precision[dtype=bfloat16|complex64|float16]
      - linspace/out_is_overwritten[dtype=bfloat16|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - linspace/out_is_overwritten[held=zeros]
      - linspace/out_starts_empty[steps=1|33]
      - linspace/tensor_ends_with_out[held=5,layout=contiguous]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: all but float32
    cases:
      - linspace/out_is_strided[layout=stepped]
      - linspace/out_is_strided[steps=1|2]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped
    cases:
      - linspace/long_out|tensor_ends_with_out[layout=stepped]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only in complex64_for_a_complex_end, out_decides_the_precision and out_truncates_to_integers
    cases:
      - linspace/complex64_for_a_complex_end[ends=both|end|start]
      - linspace/out_decides_the_precision[dtype=complex128|float64]
      - linspace/out_truncates_to_integers
  - verdict: unsupported
    cases:
      - linspace/across_the_whole_dtype[sign=-1]
      - linspace/as_bool|complex64_on_meta|complex_ends|complex_tensor_ends|on_meta|on_meta_with_inferred_dtype|steps_past_32_bits|tensor_ends_on_meta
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
  - verdict: unsupported
    cases:
      - linspace/crossed[ends=9.5x-3.25,size_class=wide_rows]
      - linspace/crossed[size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - log/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - log/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float64
    cases:
      - log/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed or channels_last
    cases:
      - log/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - log/dtypes[dtype=complex128|float32]
      - log/layouts[layout=channels_last|permuted|transposed]
      - log/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - log[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - log10/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - log10/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float64
    cases:
      - log10/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only float16, bfloat16, float32 and float64, never when rank is 2
    cases:
      - log10/crossed[size_class=ragged]
      - log10/crossed_out[size_class=many_rows|square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, only int64, float16 and float32
    cases:
      - log10/dtypes[dtype=float32|int64]
      - log10/layouts[layout=channels_last|permuted|transposed]
      - log10/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - log10[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - log1p/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - log1p/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - log1p/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: only int64, float16 and float32, never when size_class is many_channels
    cases:
      - log1p/crossed[size_class=square|wide_rows]
      - log1p/crossed_out[size_class=many_rows|ragged|tiled]
      - log1p[size_class=many_rows|wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - log1p/dtypes[dtype=float64]
      - log1p/layouts[layout=channels_last|permuted|transposed]
      - log1p/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when radius is 0.001
    cases:
      - log1p/complex_magnitudes[radius=0.001]
  - verdict: diverge
    kinds: [value]
    finding: only in complex_magnitudes and sides_of_the_axes
    cases:
      - log1p/complex_magnitudes[radius=1e-10]
      - log1p/sides_of_the_axes[zero=-0.0]
  - verdict: unsupported
    cases:
      - log1p[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only in in_place_on_integers
    cases:
      - log2/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - log2/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - log2/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: never when offset
    cases:
      - log2/crossed[size_class=many_rows|tiled]
      - log2/crossed_out
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - log2/dtypes[layout=transposed]
      - log2/layouts[layout=channels_last|permuted|transposed]
      - log2/layouts[shape=2x3x2x2x3|67x65]
      - log2/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - log2[dtype=bool|int16|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32, int64 and float32
    cases:
      - logical_and/in_place[dtype=float32|int64]
      - logical_and/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only int8"
    cases:
      - logical_and/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float64, complex64 and complex128"
    cases:
      - logical_and/out_after_promotion|promotion_at_the_limits
      - logical_and/true_however_it_is_cast[partner=bool]
      - logical_and/zero_dim_promotion[dtype=bool|int32|int64|int8|uint8]
      - logical_and/zero_dim_promotion[single=other,single_dtype=float64]
      - logical_and[other_dtype=bool|float16|float64|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only bool and int64, when permuted, contiguous, transposed or channels_last
    cases:
      - logical_and/broadcast_layouts
      - logical_and/broadcast_layouts[other_layout=stepped]
      - logical_and/dtypes[dtype=bool]
      - logical_and/layouts[other_layout=channels_last|permuted|stepped]
      - logical_and/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only when contiguous, transposed or channels_last, never when size_class is square
    cases:
      - logical_and/crossed[size_class=many_rows]
      - logical_and/crossed_out[out_layout=stepped]
  - verdict: unsupported
    cases:
      - logical_and/crossed_views[size_class=ragged,views=dims_reversed|interleaved]
      - logical_and/crossed_views[views=dims_reversed]
  - verdict: unsupported
    cases:
      - logical_and/dtypes|special_values[dtype=bfloat16|float16|uint8]
      - logical_and/in_place[dtype=uint8]
      - logical_and/special_values[left=infinities,right=units]
      - logical_and/special_values[right=halves|tiny]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - logical_not/in_place[dtype=float32|int64]
      - logical_not/out_of_another_dtype
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed or channels_last
    cases:
      - logical_not/crossed_out[size_class=many_rows|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 5x5, 5x7, 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3 and permuted, contiguous, transposed or channels_last
    cases:
      - logical_not/dtypes[layout=transposed]
      - logical_not/layouts|one_among_many[layout=channels_last|permuted|transposed]
      - logical_not/out[out_layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - logical_not[dtype=bfloat16|float16|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32, int64 and float32
    cases:
      - logical_or/in_place[dtype=float32|int64]
      - logical_or/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but complex64 and complex128"
    cases:
      - logical_or/in_place_with_another_dtype_or_shape|out_after_promotion|promotion_at_the_limits
      - logical_or/true_however_it_is_cast[dtype=float64|int16]
      - logical_or/zero_dim_promotion[dtype=bool|float64|int32|int8|uint8]
      - logical_or[other_dtype=bfloat16|bool|float16|float32|float64|int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only bool, float32 and float64, when permuted, contiguous, transposed or channels_last
    cases:
      - logical_or/broadcast_layouts
      - logical_or/dtypes[shapes=matrices]
      - logical_or/layouts[other_layout=channels_last|padded|permuted|transposed,shape=2x3x4x5]
      - logical_or/layouts[other_layout=channels_last|permuted|transposed]
      - logical_or/out[out_layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: never when padded, never when size_class is many_rows
    cases:
      - logical_or/crossed[size_class=many_channels|square|tiled]
      - logical_or/crossed_out[size_class=ragged|square|tiled]
  - verdict: unsupported
    cases:
      - logical_or/crossed_views[size_class=ragged]
  - verdict: unsupported
    cases:
      - logical_or/dtypes|special_values[dtype=bfloat16|float16|uint8]
      - logical_or/in_place[dtype=uint8]
      - logical_or/special_values[right=infinities|tiny]
      - logical_or/true_however_it_is_cast[dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32, int64 and float32
    cases:
      - logical_xor/in_place[dtype=float32|int64]
      - logical_xor/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only int32"
    cases:
      - logical_xor/crossed[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but bfloat16, float32, complex64 and complex128"
    cases:
      - logical_xor/in_place_with_another_dtype_or_shape|out_after_promotion|promotion_at_the_limits
      - logical_xor/true_however_it_is_cast[partner=bool]
      - logical_xor/zero_dim_promotion[dtype=bool|int16|int32|int8]
      - logical_xor/zero_dim_promotion[single_dtype=int64]
      - logical_xor[other_dtype=bool|float32|int16|int32|int64|int8]
  - verdict: diverge
    kinds: [stride]
    finding: only bool, int32, float32 and float64, when permuted, contiguous, transposed or channels_last
    cases:
      - logical_xor/broadcast_layouts
      - logical_xor/dtypes[shapes=matrices]
      - logical_xor/layouts[layout=channels_last|permuted|transposed]
      - logical_xor/layouts[other_layout=channels_last|transposed]
      - logical_xor/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only int64 and float32
    cases:
      - logical_xor/crossed_out[size_class=many_rows|square|tiled]
  - verdict: unsupported
    cases:
      - logical_xor/dtypes[dtype=bfloat16|float16|uint8]
      - logical_xor/in_place[dtype=uint8]
      - logical_xor/special_values[right=halves|huge|nans|tiny]
      - logical_xor/true_however_it_is_cast[dtype=float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only in crossed_in_place
    cases:
      - lt/crossed_in_place[size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - lt/in_place[dtype=int64]
      - lt/in_place[shape=0]
      - lt/in_place_special_values|out_of_another_dtype
      - lt/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float32
    cases:
      - lt/in_place[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - lt/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - lt/out_after_promotion
      - lt/promotion[other_dtype=bool|float16|float32|float64|int16|int32|int64|int8|uint8]
      - lt[other_dtype=bool|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only int32"
    cases:
      - lt/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - lt/crossed_in_place[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - lt/crossed_in_place[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - lt/in_place[layout=channels_last|padded|permuted|stepped|transposed]
      - lt/in_place[shape=2x3x2x2]
      - lt/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last, only int16, int64, float32 and float64
    cases:
      - lt/broadcast_layouts
      - lt/broadcast_layouts[other_layout=contiguous]
      - lt/crossed[size_class=tiled]
      - lt/dtypes[shapes=matrices]
      - lt/layouts[other_layout=channels_last|contiguous|permuted]
      - lt/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - lt/out[shape=3x23]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed or channels_last
    cases:
      - lt/crossed_out[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - lt/scalar_in_place|scalar_out
  - verdict: crash
    finding: killed by SIGSEGV on a valid call; only when pattern is none
    cases:
      - masked_scatter/source_just_suffices[size=6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: mask must broadcast to the shape of self; only in in_place_cannot_grow
    cases:
      - masked_scatter/in_place_cannot_grow
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - masked_scatter/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: source needs an element for each true one of the mask; only when sizes is 3
    cases:
      - masked_scatter/source_too_short[sizes=3]
  - verdict: unsupported
    cases:
      - masked_scatter/out|out_of_wrong_dtype|out_resized
      - masked_scatter[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is below
    cases:
      - max/dim_out_of_range[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty slice has no extreme; only in empty_slices
    cases:
      - max/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int64; only in indices_out_of_wrong_dtype
    cases:
      - max/indices_out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - max/out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in out and out_resized
    cases:
      - max/out[layout=contiguous|offset]
      - max/out_resized
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; all but int64 and float64
    cases:
      - max/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in out
    cases:
      - max/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float32 and float64
    cases:
      - max/nan_beats_everything|nan_in_every_position|negative_nan[dtype=float32|float64]
      - max/nan_late_in_a_long_slice[size=1031]
      - max/special_pairs[group=nans]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only when dim is 1
    cases:
      - max/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - max/crossed[size_class=many_rows|wide_rows]
  - verdict: unsupported
    cases:
      - max/every_dtype|every_position_counts|long_slice|ties[dtype=bfloat16|bool|float16|int16|int8]
      - max/neighbours|nothing_beats_the_start|special_pairs[dtype=bfloat16|float16|int16|int8]
      - max/whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - max[dtype=bfloat16|complex64|float16|int16]
      - max[size=33001|8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: kernel and stride must be positive, and padding not negative; never when window is zero_stride or negative_stride
    cases:
      - max_pool2d_with_indices/bad_window[window=negative_kernel|negative_padding|zero_kernel]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - max_pool2d_with_indices/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only in no_window_fits
    cases:
      - max_pool2d_with_indices/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding must be at most half the kernel; only in too_much_padding
    cases:
      - max_pool2d_with_indices/too_much_padding
  - verdict: diverge
    kinds: [dtype]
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
    finding: only in windows
    cases:
      - max_pool2d_with_indices/windows[window=last_would_start_in_the_padding]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in channels_last
    cases:
      - max_pool2d_with_indices/channels_last[dtype=float32|float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Pooling input should be N-D or N-D tensor but received ND-Tensor; only in crossed"
    cases:
      - max_pool2d_with_indices/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Pooling input should be N-D or N-D tensor but received ND-Tensor"
    cases:
      - max_pool2d_with_indices/example|kernel_larger_than_the_image|last_window|several_nans
      - max_pool2d_with_indices/image_sizes[shape=very_long_rows]
      - max_pool2d_with_indices/large_indices[dtype=float32]
      - max_pool2d_with_indices/negative_zero|neighbours|padding_never_wins|subnormals[dtype=float32|float64]
      - max_pool2d_with_indices[leading=2|3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only in nan_wins and not_finite
    cases:
      - max_pool2d_with_indices/nan_wins[dtype=float32|float64]
      - max_pool2d_with_indices/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices/out|out_is_resized|out_of_another_dtype
      - max_pool2d_with_indices[dilation=-1|0|1x3x2|2x1x3|2x2x2|4]
      - max_pool2d_with_indices[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - max_pool2d_with_indices[layout=contiguous]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: kernel and stride must be positive, and padding not negative; never when window is zero_stride or negative_stride
    cases:
      - max_pool3d_with_indices/bad_window[window=negative_kernel|negative_padding|zero_kernel]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - max_pool3d_with_indices/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only in no_window_fits
    cases:
      - max_pool3d_with_indices/no_window_fits
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding must be at most half the kernel; only in too_much_padding
    cases:
      - max_pool3d_with_indices/too_much_padding
  - verdict: diverge
    kinds: [dtype]
    cases:
      - max_pool3d_with_indices/channels_last|dtypes[dtype=float32|float64]
      - max_pool3d_with_indices/defaults|empty_stride|one_number_for_all_dims
      - max_pool3d_with_indices/image_sizes[shape=empty_batch|long_columns|long_rows|many_planes|one_channel]
      - max_pool3d_with_indices/not_finite[value=-inf|inf]
      - max_pool3d_with_indices[leading=2x3]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in first_of_equals
    cases:
      - max_pool3d_with_indices/first_of_equals[layout=channels_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The input size N minus the kernel size N should equal to N"
    cases:
      - max_pool3d_with_indices/example|last_window|several_nans|subnormals
      - max_pool3d_with_indices/image_sizes[shape=very_long_rows]
      - max_pool3d_with_indices/large_indices[dtype=float32]
      - max_pool3d_with_indices/negative_zero|neighbours|padding_never_wins[dtype=float32|float64]
      - max_pool3d_with_indices/padding_never_wins[level=minus_infinity]
      - max_pool3d_with_indices[leading=2|3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only in nan_wins and not_finite
    cases:
      - max_pool3d_with_indices/nan_wins[layout=channels_last]
      - max_pool3d_with_indices/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices/out|out_is_resized|out_of_another_dtype
      - max_pool3d_with_indices[dilation=-1|0|1x3x2|2x1x3|2x2x2|4]
      - max_pool3d_with_indices[dtype=bfloat16|float16|int16|int32|int64|int8|uint8]
      - max_pool3d_with_indices[layout=contiguous]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - maximum/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype and zero_dim_promotion
    cases:
      - maximum/out_of_another_dtype
      - maximum/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float16"
    cases:
      - maximum/out_after_promotion
      - maximum/zero_dim_promotion[single_dtype=float64|int64]
      - maximum[other_dtype=bfloat16|bool|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last
    cases:
      - maximum/broadcast_layouts
      - maximum/broadcast_layouts[other_layout=stepped]
      - maximum/layouts[layout=channels_last|permuted]
      - maximum/layouts[other_layout=channels_last]
      - maximum/layouts[other_layout=channels_last|permuted]
      - maximum/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped or contiguous
    cases:
      - maximum/crossed_out[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - maximum/complex_numbers
      - maximum/dtypes[shapes=empty|long|matrices|single_other]
      - maximum/nan_wins|out[dtype=float16]
      - maximum/neighbours[dtype=float16|int16|int8|uint8]
      - maximum/special_values[dtype=bool|float16|int16|int8|uint8]
      - maximum/special_values[left=precision|units]
      - maximum/special_values[length=long,right=precision|units]
  - verdict: unsupported
    cases:
      - maximum/crossed[size_class=many_channels|tiled]
      - maximum/crossed_out[size_class=ragged]
      - maximum/crossed_views[views=interleaved|shifted]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype must be floating or complex; only in integer_dtype
    cases:
      - mean/integer_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the mean of integers needs a floating dtype; only in integer_input and whole_of_integer_input
    cases:
      - mean/integer_input[dtype=bool|int64]
      - mean/whole_of_integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype and whole_out_of_wrong_dtype
    cases:
      - mean/out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped
    cases:
      - mean/out[layout=stepped]
  - verdict: unsupported
    cases:
      - mean/empty_list_of_dims[shape=()]
      - mean/every_dtype|every_position_counts|infinity_among_ordinary|long_slice|nan_in_every_position|slices_of_one|whole|whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - mean/half_types_add_in_float32[shape=66001]
      - mean/infinity_among_ordinary[value=-inf]
      - mean/integer_input[dtype=uint8]
      - mean/nan_late_in_a_long_slice[size=33001]
      - mean/out[layout=padded|transposed]
      - mean/several_dims[dtype=float16,keepdim=false]
      - mean/several_dims[dtype=float16]
      - mean/special_pairs[group=huge|infinities|nans]
      - mean/whole_of_half_types_adds_in_float32|whole_of_small_halves
      - mean/whole_with_special_value[value=inf|nan]
      - mean/whole_with_two_special_values[pair=0xinf|0xnan]
      - mean[shape=19|4099x3]
      - mean[to_dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - mean[size_class=many_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is past_32_bits
    cases:
      - min/dim_out_of_range[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty slice has no extreme; only in empty_slices
    cases:
      - min/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int64; only in indices_out_of_wrong_dtype
    cases:
      - min/indices_out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - min/out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in out and out_resized
    cases:
      - min/out[layout=contiguous|offset]
      - min/out_resized
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; all but uint8, int32, int64 and float32
    cases:
      - min/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in out
    cases:
      - min/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float32 and float64
    cases:
      - min/nan_beats_everything|nan_in_every_position|negative_nan[dtype=float32|float64]
      - min/nan_late_in_a_long_slice[size=33001]
      - min/special_pairs[group=nans]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only float32 and float64
    cases:
      - min/nothing_beats_the_start[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - min/complex_input
      - min/every_dtype|every_position_counts|long_slice|ties[dtype=bfloat16|bool|float16|int16|int8]
      - min/infinity_among_ordinary|infinity_beats_the_limit|nan_beats_everything|nan_in_every_position|negative_nan|whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - min/nan_late_in_a_long_slice[size=1031]
      - min/neighbours|nothing_beats_the_start|special_pairs[dtype=bfloat16|float16|int16|int8]
      - min/whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - min/whole[shape=1]
      - min/whole_of_tiny_or_precise_values[group=tiny]
      - min/whole_with_special_value[value=-inf|nan]
      - min/whole_with_two_special_values[pair=infx-inf|infxnan]
  - verdict: unsupported
    cases:
      - min/unrepeating[dtype=bfloat16]
      - min/whole_crossed[size_class=many_rows|tiled]
      - min[rank=1|2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - minimum/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only bfloat16 and float32
    cases:
      - minimum/out_of_another_dtype
      - minimum/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only int64"
    cases:
      - minimum/crossed[rank=4]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float16"
    cases:
      - minimum/out_after_promotion
      - minimum/zero_dim_promotion[single=other]
      - minimum/zero_dim_promotion[single_dtype=int64]
      - minimum[other_dtype=bool|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only int32 and float32, when permuted, contiguous, transposed or channels_last
    cases:
      - minimum/broadcast_layouts
      - minimum/dtypes[dtype=int32]
      - minimum/layouts[other_layout=channels_last|permuted|stepped]
      - minimum/out[out_layout=padded]
      - minimum[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - minimum/crossed_out[rank=3]
  - verdict: unsupported
    cases:
      - minimum/complex_numbers
      - minimum/dtypes[dtype=bool|float16|int16|int8|uint8]
      - minimum/dtypes[shapes=row|short]
      - minimum/nan_wins[dtype=float16]
      - minimum/neighbours[dtype=float16|int16|int8|uint8]
      - minimum/out[out_layout=transposed]
      - minimum/special_values[left=huge|units,right=huge|units|zeros]
      - minimum/special_values[left=units]
      - minimum/special_values[right=huge|zeros]
  - verdict: unsupported
    cases:
      - minimum/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - minimum/crossed_out[rank=1|2]
      - minimum/crossed_views[size_class=square,views=dims_reversed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the rank is fixed, unlike matmul's; only in wrong_rank
    cases:
      - mm/wrong_rank
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in large_integers
    cases:
      - mm/large_integers[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - mm/out|out_is_resized|out_of_another_dtype
      - mm[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - mul/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only bfloat16 and float32
    cases:
      - mul/in_place_with_another_dtype_or_shape[other_shape=3x1]
      - mul/out_of_another_dtype
      - mul/zero_dim_promotion[single=self,single_dtype=complex128]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only int32"
    cases:
      - mul/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float16, float64, complex64 and complex128"
    cases:
      - mul/out_after_promotion|promotion_at_the_limits
      - mul/promotion[dtype=bfloat16|bool|float32|int32|int64|int8|uint8]
      - mul/promotion[other_dtype=bfloat16|float32|float64|int32|int64|int8|uint8]
      - mul/zero_dim_promotion[single=one_dim]
      - mul[other_dtype=bfloat16|float32|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when scalar is 0.0, -0.0 or -0.75
    cases:
      - mul/scalar[dtype=bool]
      - mul/scalar_special_values[values=huge|precision]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - mul/broadcast_layouts
      - mul/broadcast_layouts[other_layout=stepped]
      - mul/dtypes[shapes=matrices]
      - mul/layouts[other_layout=channels_last|permuted|stepped]
      - mul/out[out_layout=padded|transposed]
      - mul/scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed_out
    cases:
      - mul/crossed_out[size_class=ragged|square]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when scalar is 4294967299, 9007199254740993, -9007199254740993 or 9223372036854775806
    cases:
      - mul/large_integer_scalar[scalar=-9007199254740993|9007199254740993|9223372036854775806]
      - mul/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [value]
    finding: only in scalar_beyond_float16
    cases:
      - mul/scalar_beyond_float16
  - verdict: unsupported
    cases:
      - mul/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - mul/dtypes[shapes=row|single_self]
      - mul/dtypes|in_place[dtype=float16|int16|int8|uint8]
      - mul/out|whole_range[dtype=float16]
      - mul/scalar[scalar=true]
      - mul/scalar_in_place|scalar_out
      - mul/special_values[right=huge|infinities|precision]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: p must be between 0 and 1; only when p is nan
    cases:
      - native_dropout/p_is_no_probability[p=nan]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - native_dropout/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: never when expanded
    cases:
      - native_dropout/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - native_dropout/special_values_pass_when_not_training
      - native_dropout[layout=contiguous|offset|padded|stepped]
      - native_dropout[p=0]
      - native_dropout[shape=0|9x67]
      - native_dropout[train=false]
  - verdict: diverge
    kinds: [value]
    finding: only in large_mean
    cases:
      - native_group_norm/large_mean
  - verdict: unsupported
    cases:
      - native_group_norm/integers|sizes_do_not_fit|subnormals
      - native_group_norm[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and N, But received N."
    cases:
      - native_layer_norm/eps[eps=0.1]
      - native_layer_norm/example
      - native_layer_norm/layouts[shape=7x12]
      - native_layer_norm/normalized_dims[shape=0x5|259x6|2x0x5|4x4]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The dimensions of Input(Scale) must be N, but received dimensions of Input(Scale"
    cases:
      - native_layer_norm/layouts[layout=expanded|offset|padded|permuted]
      - native_layer_norm/no_variance[level=three]
      - native_layer_norm/normalized_dims[layout=contiguous,shape=2x1x3x2x4|3x4x5]
      - native_layer_norm/parameter_layouts
      - native_layer_norm/vector_tails[length=35|7]
      - native_layer_norm/weight_and_bias_are_optional[given=weight]
      - native_layer_norm[layout=expanded|offset|permuted]
      - native_layer_norm[shape=1x4x9|2x2x3x2x4|2x34x2x3|2x4x2x1x3x2|2x4x2x3x2|2x4x3x5|2x6x3x4|3x12x1x2|3x4x5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) 'begin_norm_axis' in Op(LayerNorm) should be greater than zero. But received N.; only in normalized_dims"
    cases:
      - native_layer_norm/normalized_dims[layout=transposed,shape=2x1x3x2x4|5x1]
      - native_layer_norm/normalized_dims[shape=5x1|9]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - native_layer_norm/eps[eps=1e-05]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float64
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
    finding: only in crossed_in_place
    cases:
      - ne/crossed_in_place[size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64 and float32
    cases:
      - ne/in_place[dtype=int64]
      - ne/in_place[shape=()|0]
      - ne/in_place_special_values|out_of_another_dtype
      - ne/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in crossed_in_place
    cases:
      - ne/crossed_in_place[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T"
    cases:
      - ne/compared_in_the_promoted_dtype[operands=fraction|high_bits|rounded_integer|truth|wrapped]
      - ne/out_after_promotion|promotion_at_the_limits
      - ne/promotion[other_dtype=bfloat16|bool|float64|int16|int32|int8|uint8]
      - ne[other_dtype=bfloat16|bool|int16|int32|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only in crossed_in_place"
    cases:
      - ne/crossed_in_place[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - ne/in_place[layout=channels_last|padded|permuted|transposed]
      - ne/in_place[shape=2x3x2x2]
      - ne/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - ne/broadcast_layouts
      - ne/broadcast_layouts[other_layout=stepped]
      - ne/dtypes[shapes=matrices]
      - ne/layouts[other_layout=channels_last|permuted|stepped]
      - ne/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - ne/out[shape=3x23]
  - verdict: diverge
    kinds: [stride]
    finding: only when size_class is ragged or many_rows
    cases:
      - ne/crossed[size_class=many_rows]
      - ne/crossed_out[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - ne/neighbours[values=precision]
      - ne/scalar_is_rounded_first[scalar=-0.1]
      - ne/scalar_keeps_its_precision[near=-1.3]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16, float32 and float64
    cases:
      - ne/scalar_keeps_its_precision[near=1e-60]
      - ne[values=tiny]
  - verdict: unsupported
    cases:
      - ne/scalar_in_place|scalar_out
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a bool has no negative; logical_not inverts it; only in bools
    cases:
      - neg/bools
  - verdict: diverge
    kinds: [signed_zero]
    finding: only in in_place_special_values, strided_special_values and zeros_change_sign
    cases:
      - neg/in_place_special_values|strided_special_values[values=zeros]
      - neg/zeros_change_sign
  - verdict: diverge
    kinds: [stride]
    finding: only bfloat16 and float64
    cases:
      - neg/crossed[size_class=many_rows|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - neg/dtypes[layout=transposed]
      - neg/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - neg/crossed_out
  - verdict: unsupported
    cases:
      - neg/out|out_cannot_hold_the_result|out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - nonzero/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least N; only when shape is ()"
    cases:
      - nonzero[shape=()]
  - verdict: unsupported
    cases:
      - nonzero[dtype=float16|int8|uint8]
  - verdict: unsupported
    cases:
      - numel/highest_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}; all but float32"
    cases:
      - ones/long_out[layout=contiguous]
      - ones/out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - ones/out_is_overwritten[size=()|67]
      - ones/out_is_strided[layout=padded|permuted|stepped]
      - ones/out_is_strided[layout=padded|permuted|stepped|transposed]
      - ones/out_is_strided[size=()]
      - ones/out_starts_empty[size=67]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OSError: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N,; only int16 and float32"
    cases:
      - ones/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - ones/element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [stride]
    cases:
      - ones_like/any_order_of_dims_is_kept|dense_strides_are_kept|example
      - ones_like/long[layout=transposed]
      - ones_like/order_is_kept_when_gaps_are_dropped[view=channels_last|expanded_transposed|transposed]
      - ones_like/strides_are_kept_with_other_options[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only int16
    cases:
      - ones_like/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - ones_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - ones_like[device=meta]
      - ones_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - ones_like[override=int16|null]
      - ones_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x4x5|2x3x1x1|2x3x2x2x2]
  - verdict: unsupported
    cases:
      - ones_like/crossed[size_class=many_channels|many_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: every dim must be named once; only when dims is () or 1x0
    cases:
      - permute/wrong_number_of_dims[dims=()|1x0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - pow/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - pow/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only uint8"
    cases:
      - pow/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but int32, bfloat16, complex64 and complex128"
    cases:
      - pow/out_after_promotion
      - pow/promotion[other_dtype=bfloat16|bool|float32|float64|int16|int32|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: y must be scalar, Tensor(in dygraph mode), Value(in pir mode) but received: <class 'T'>; only uint8 and complex64"
    cases:
      - pow/scalar[scalar=1.5+2j]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when values is zeros
    cases:
      - pow/exponents_with_shortcuts[values=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: only int64, float32 and float64
    cases:
      - pow/broadcast_layouts
      - pow/crossed_out[size_class=ragged]
      - pow/dtypes[shapes=matrices]
      - pow/layouts[other_layout=channels_last|permuted]
      - pow/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - pow/out[out_layout=padded|stepped|transposed]
      - pow/scalar_out[out_layout=stepped|transposed]
      - pow[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only float32 and complex128
    cases:
      - pow/crossed[size_class=ragged|tiled]
      - pow/crossed_out[size_class=many_rows]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only when values is infinities
    cases:
      - pow/exponents_with_shortcuts[values=infinities]
  - verdict: diverge
    kinds: [value]
    finding: only int32, int64 and float64
    cases:
      - pow/large_integer_powers[operands=negative|three]
      - pow/scalar_keeps_its_precision[near=-1.3|0.1]
      - pow/small_integers[dtype=int32|int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when near is 1e-60
    cases:
      - pow/scalar_keeps_its_precision[near=1e-60]
  - verdict: timeout
    finding: no answer within 20 s on an invalid call (integers cannot be raised to a negative Python integer); only in negative_integer_scalar
    cases:
      - pow/negative_integer_scalar[dtype=int64]
  - verdict: unsupported
    cases:
      - pow/base_scalar[dtype=float16|int16]
      - pow/base_scalar_special_values[scalar=-0.0]
      - pow/base_zero_dim_and_scalar|zero_dim_and_scalar[dtype=float16|int8]
      - pow/dtypes[shapes=row|single_other]
      - pow/exponents_with_shortcuts[exponent=-1|-2]
      - pow/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_base_out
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
  - verdict: unsupported
    cases:
      - pow/crossed_in_place
      - pow/crossed_views[size_class=square,views=dims_reversed]
  - verdict: unsupported
    cases:
      - pow/crossed_out[size_class=tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32
    cases:
      - prod/every_dim[dtype=int32,shape=1x4|2x1x3x2x2x3|2x3x4]
      - prod/every_dim[keepdim=false,shape=1x4|2x3x4]
      - prod/every_dim[shape=1x4]
      - prod/every_dtype|every_position_counts|long_slice|signs_and_zeros|slices_of_one|special_pairs|whole[dtype=int32]
      - prod/last_element_counts[size=4099|66001]
      - prod/layouts[layout=channels_last|offset|padded|stepped|transposed]
      - prod/layouts[layout=offset|padded]
      - prod/out[layout=contiguous]
      - prod/whole_decided_by_one[layout=contiguous|padded]
      - prod/whole_of_ground_alone[layout=contiguous|offset|padded]
      - prod[shape=1x4|257|2x0x3|3x3]
      - prod[size=66001|67]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only in out
    cases:
      - prod/out[layout=offset|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only in out
    cases:
      - prod/out[layout=padded]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only int32
    cases:
      - prod/integers_multiply_in_int64|whole_of_integers_multiplies_in_int64[dtype=int32]
      - prod/whole_strided[layout=expanded|transposed]
  - verdict: unsupported
    cases:
      - prod/crossed[size_class=many_channels|wide_rows]
  - verdict: unsupported
    cases:
      - prod/every_dtype|every_position_counts|long_slice|slices_of_one|whole[dtype=bfloat16|bool|float16|int16|int8|uint8]
      - prod/infinity_among_ordinary|nan_in_every_position|whole_of_tiny_or_precise_values|whole_with_special_value[dtype=bfloat16|float16]
      - prod/integers_multiply_in_int64[dtype=int16|int8|uint8]
      - prod/nan_late_in_a_long_slice[size=1031]
      - prod/signs_and_zeros|special_pairs[dtype=bfloat16|float16|int16|int8|uint8]
      - prod/special_pairs[group=huge|precision|tiny]
      - prod/whole_of_integers_multiplies_in_int64[dtype=uint8]
      - prod/whole_with_special_value[value=inf]
      - prod/whole_with_two_special_values[pair=infx-inf]
      - prod[data=-2x0x3|0x2xnan|0xinf]
      - prod[dtype=int16]
      - prod[to_dtype=bfloat16|bool|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: sizes cannot be negative; only when size is 0x-1 or -2x-3
    cases:
      - rand/negative_size[size=-2x-3|0x-1]
  - verdict: diverge
    kinds: [dtype]
    finding: only float16, bfloat16 and float64
    cases:
      - rand/out_is_overwritten[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float16, bfloat16 and float64
    cases:
      - rand/out_is_strided[dtype=bfloat16|float16|float64]
      - rand/out_is_strided[layout=stepped,size=3x2]
  - verdict: diverge
    kinds: [law]
    finding: in_range; only float16 and bfloat16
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
    finding: never when offset
    cases:
      - rand/out_is_strided[dtype=float32,size=2x3x4x21|3x2]
      - rand/out_is_strided[layout=channels_last|padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|not_a_float|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: sizes cannot be negative; only when size is 0x-1 or -2x-3
    cases:
      - randn/negative_size[size=-2x-3|0x-1]
  - verdict: diverge
    kinds: [dtype]
    finding: only float16, bfloat16 and float64
    cases:
      - randn/out_is_overwritten[size=()|3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float16, bfloat16 and float64
    cases:
      - randn/out_is_strided[layout=stepped]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset
    cases:
      - randn/out_is_strided[layout=channels_last|padded|permuted|transposed]
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|not_a_float|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [dtype]
    cases:
      - randperm/options_given_as_none|out_is_resized
      - randperm/out_is_overwritten[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - randperm/out_is_overwritten[held=zeros]
      - randperm/out_is_overwritten[n=1]
      - randperm/out_starts_empty[n=67]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: all but int64
    cases:
      - randperm/out_is_strided[layout=stepped]
  - verdict: unsupported
    cases:
      - randperm/crossed[dtype=int16]
  - verdict: unsupported
    cases:
      - randperm/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype
      - randperm/fresh_memory|on_cpu[dtype=bfloat16|float16|int16|int8|uint8]
      - randperm/lengths[n=0|127|17|33|64]
      - randperm[limit=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - reciprocal/dtypes[dtype=complex64|int64]
      - reciprocal/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - reciprocal/crossed_out[size_class=ragged|square|tiled]
  - verdict: unsupported
    cases:
      - reciprocal/in_place_on_integers|out|out_is_resized
      - reciprocal[dtype=bfloat16|bool|float16]
      - reciprocal[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad1d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized
      - reflection_pad1d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - reflection_pad1d/wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - reflection_pad1d/wrong_rank[leading=()]
  - verdict: unsupported
    cases:
      - reflection_pad1d/wrong_rank[leading=1x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad2d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad2d/out|out_is_resized
      - reflection_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - reflection_pad2d/wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - reflection_pad2d/wrong_rank[leading=()]
  - verdict: unsupported
    cases:
      - reflection_pad2d/wrong_rank[leading=1x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad3d/empty_image
  - verdict: unsupported
    cases:
      - reflection_pad3d/out|out_is_resized
      - reflection_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - reflection_pad3d/wrong_number_of_amounts[extra=-1]
  - verdict: unsupported
    cases:
      - reflection_pad3d/wrong_number_of_amounts[extra=2]
      - reflection_pad3d/wrong_rank
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - relu/layouts[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with NaN
    cases:
      - relu/example|negative_nan[dtype=float32|float64]
      - relu[values=nans]
  - verdict: unsupported
    cases:
      - relu/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - relu/out|out_cannot_hold_the_result|out_is_resized
      - relu[dtype=bfloat16|bool|complex64|float16|int16|int32|int64|int8|uint8]
  - verdict: crash
    finding: killed by SIGFPE on a valid call; only in lowest_by_minus_one
    cases:
      - remainder/lowest_by_minus_one[dtype=int32|int64]
      - remainder/lowest_by_minus_one[form=tensor]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a complex quotient cannot be rounded to a whole number; only in complex_numbers
    cases:
      - remainder/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - remainder/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in in_place_with_another_dtype_or_shape and out_of_another_dtype
    cases:
      - remainder/in_place_with_another_dtype_or_shape[other_shape=3x1]
      - remainder/out_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only float16"
    cases:
      - remainder/crossed[size_class=many_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float64"
    cases:
      - remainder/out_after_promotion
      - remainder/promotion[other_dtype=bfloat16|float32|float64|int16|int32|int64|int8|uint8]
      - remainder/zero_dim_promotion[single=one_dim]
      - remainder[other_dtype=bfloat16|float32|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last
    cases:
      - remainder/broadcast_layouts
      - remainder/dtypes[shapes=matrices]
      - remainder/layouts[other_layout=channels_last|permuted]
      - remainder/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - remainder/out[out_layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only when contiguous
    cases:
      - remainder/crossed_out[rank=2]
      - remainder/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - remainder/crossed[size_class=ragged]
      - remainder/crossed_out[size_class=square]
      - remainder/crossed_views[size_class=ragged,views=dims_reversed]
      - remainder/crossed_views[views=interleaved]
      - remainder/lowest_by_minus_one[dtype=int16|int8]
  - verdict: unsupported
    cases:
      - remainder/dtypes|in_place[dtype=bfloat16|float16|int16|int8|uint8]
      - remainder/integer_division_by_zero[form=tensor]
      - remainder/large_integers[left=huge|units]
      - remainder/large_integers_and_scalar[dtype=uint8]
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
    finding: every dim needs a count; only in too_few_repeats
    cases:
      - repeat/too_few_repeats
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of the input 'x' for tile op must not be greater than N, but the value; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - repeat/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - repeat/every_dtype[dtype=bfloat16]
      - repeat/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - replication_pad2d/empty_image
  - verdict: unsupported
    cases:
      - replication_pad2d/out|out_is_resized
      - replication_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - replication_pad2d/wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - replication_pad2d/wrong_rank[leading=()]
  - verdict: unsupported
    cases:
      - replication_pad2d/wrong_rank[leading=1x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - replication_pad3d/empty_image
  - verdict: unsupported
    cases:
      - replication_pad3d/out|out_is_resized
      - replication_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: unsupported
    cases:
      - replication_pad3d/wrong_number_of_amounts[extra=-1]
  - verdict: unsupported
    cases:
      - replication_pad3d/wrong_number_of_amounts[extra=2]
      - replication_pad3d/wrong_rank
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Input shapeN must be equal with out shapeN.; only complex128"
    cases:
      - resize_/crossed[size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Input shapeN must be equal with out shapeN.; never when contiguous"
    cases:
      - resize_/every_dtype[layout=transposed]
      - resize_[shape=2x3x4x5|4x4|67x71]
      - resize_[size=0|3x2|5|7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less; only in growing_keeps_the_old_elements"
    cases:
      - resize_/growing_keeps_the_old_elements[size=1031|3x4]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only int32
    cases:
      - resize_/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only when offset
    cases:
      - resize_/layouts[shape=6]
      - resize_/smaller_or_as_large[size=()|2x1x3x2]
  - verdict: diverge
    kinds: [value, stride, law]
    finding: with strided inputs; only when offset
    cases:
      - resize_/same_size_keeps_the_strides[layout=offset]
  - verdict: unsupported
    cases:
      - resize_/memory_format|memory_format_of_another_rank|no_format_to_preserve
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order to round in; only in complex_numbers
    cases:
      - round/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - round/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped
    cases:
      - round/crossed_out[rank=5,size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - round/dtypes[dtype=int32]
      - round/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - round/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - round[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - rsqrt/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - rsqrt/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - rsqrt/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when out_layout is permuted or transposed
    cases:
      - rsqrt/crossed_out[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, never when padded or stepped
    cases:
      - rsqrt/dtypes[dtype=int64]
      - rsqrt/layouts[layout=channels_last|permuted|transposed]
      - rsqrt/layouts[shape=2x3x4x5|67x65]
      - rsqrt/out[out_layout=padded|transposed]
  - verdict: unsupported
    cases:
      - rsqrt/in_place_on_integers
      - rsqrt[dtype=bfloat16|bool|complex128|complex64|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real
    cases:
      - scalar_tensor/complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - scalar_tensor/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - scalar_tensor/float_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the integer; only in integer_out_of_range
    cases:
      - scalar_tensor/integer_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - scalar_tensor/not_finite_as_integer
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (index must have the rank of self, and be no larger in any other dim); only when sizes is 3x1
    cases:
      - scatter/value_index_does_not_fit[sizes=3x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded and value_in_place_on_expanded
    cases:
      - scatter/in_place_on_expanded|value_in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index and value_negative_index
    cases:
      - scatter/negative_index|value_negative_index
      - scatter[value=-1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype and value_out_of_wrong_dtype
    cases:
      - scatter/out_of_wrong_dtype|value_out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the value; only in value_does_not_fit
    cases:
      - scatter/value_does_not_fit[value=nan]
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view
    cases:
      - scatter/out|value_out[layout=contiguous|offset]
      - scatter[out_shape=0|0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: 'axis' must be in the range of N; only when dim is 0"
    cases:
      - scatter/scalars[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The number of elements N of 'shape' for must not be greater than N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - scatter/value_ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: `indices` and `arr` must have the same number of dimensions!; only in value_scalars"
    cases:
      - scatter/value_scalars
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in out and value_out
    cases:
      - scatter/out|value_out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in value_needs_float64
    cases:
      - scatter/value_needs_float64[value=1e+300]
  - verdict: unsupported
    cases:
      - scatter[dtype=bfloat16|bool|complex128|complex64|float16|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - scatter_add/in_place_on_expanded
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - scatter_add/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: 'axis' must be in the range of N; only when dim is 0"
    cases:
      - scatter_add/scalars[sizes=()]
  - verdict: unsupported
    cases:
      - scatter_add[dtype=bfloat16|bool|complex128|complex64|float16|int8]
      - scatter_add[layout=channels_last|offset]
      - scatter_add[values=mixed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - scatter_reduce/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: 'axis' must be in the range of N; only when dim is -1"
    cases:
      - scatter_reduce/scalars[sizes=()]
  - verdict: diverge
    kinds: [value]
    finding: with NaN; only float32 and float64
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
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - select/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - select/dim_out_of_range[shape=2]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (dim is out of range); only when dim is below
    cases:
      - select_scatter/dim_out_of_range[shape=2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index is out of range; only in index_out_of_range
    cases:
      - select_scatter/index_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N, but received N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - select_scatter/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - select_scatter/every_dtype[layout=transposed]
      - select_scatter/layouts[layout=channels_last|permuted|transposed]
      - select_scatter[layout=channels_last|permuted]
      - select_scatter[shape=2x3x4|67x71]
  - verdict: unsupported
    cases:
      - select_scatter/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sigmoid/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - sigmoid/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - sigmoid/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when contiguous or channels_last
    cases:
      - sigmoid/crossed[size_class=many_rows|tiled]
      - sigmoid/crossed_out[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65, 2x3x4x5 or 2x3x2x2x3, never when offset, padded or stepped
    cases:
      - sigmoid/dtypes[dtype=int64|int8|uint8]
      - sigmoid/layouts[layout=channels_last|permuted|transposed]
      - sigmoid/out[out_layout=padded|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only complex128
    cases:
      - sigmoid/complex_nan|in_place|special_values[dtype=complex128]
      - sigmoid[radius=0.001|0.5|1e-10]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only complex128
    cases:
      - sigmoid/dtypes[dtype=complex128]
  - verdict: unsupported
    cases:
      - sigmoid/in_place_on_integers
      - sigmoid[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no sign; sgn gives their direction; only in complex_numbers
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sign/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted or contiguous
    cases:
      - sign/crossed[size_class=many_rows]
      - sign/crossed_out[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sign/dtypes[dtype=float64|int16]
      - sign/layouts[layout=channels_last|permuted|transposed]
      - sign/out[out_layout=padded]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only in nan_has_no_sign, negative_nan and strided_special_values
    cases:
      - sign/nan_has_no_sign|negative_nan[dtype=float32|float64]
      - sign/strided_special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/crossed_in_place
  - verdict: unsupported
    cases:
      - sign/in_place|in_place_special_values
      - sign[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sin/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - sin/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - sin/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when stepped or transposed
    cases:
      - sin/crossed[size_class=tiled]
      - sin/crossed_out[size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: never when shape is 0, (), 37 or 1031, never when padded, stepped or expanded
    cases:
      - sin/dtypes[dtype=complex128|float32|int8]
      - sin/layouts[layout=channels_last|permuted|transposed]
      - sin/layouts[shape=2x3x2x2x3|5x5|67x65]
      - sin/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - sin/in_place_on_integers
      - sin[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sinh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - sinh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - sinh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: never when padded or stepped, never when rank is 5
    cases:
      - sinh/crossed[size_class=many_rows|ragged|tiled]
      - sinh/crossed_out[size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: only when shape is 3x23, 67x65 or 2x3x4x5, only uint8, int64 and float32
    cases:
      - sinh/dtypes[layout=transposed]
      - sinh/layouts[layout=channels_last|permuted|transposed]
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
    finding: step must be positive; only when step is -1
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The dimension of StridedSlice operator's input should be less than N, but receiv; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - slice/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - slice/dim_out_of_range[shape=2]
  - verdict: crash
    finding: killed by SIGSEGV on a valid call; only when dim is -2
    cases:
      - slice_scatter/crossed[src_layout=expanded_last]
  - verdict: crash
    finding: killed by SIGSEGV on a valid call; only when dim is -1 or -4, never when shape is 1
    cases:
      - slice_scatter/every_dim[dim=-1|-4]
      - slice_scatter/ranks[shape=4x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is below
    cases:
      - slice_scatter/dim_out_of_range[shape=2x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: src must have the shape of the slice; never when sizes is 3x2 or 3x3
    cases:
      - slice_scatter/src_of_wrong_shape[sizes=()|1x2x3|1x3|3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The shape of tensor assigned value must match the shape of target shape: N, but; only when dim is -1"
    cases:
      - slice_scatter/bounds_in_any_layout[layout=contiguous|permuted|stepped]
      - slice_scatter/every_dtype[dtype=bool|complex64|float64|int8]
      - slice_scatter/layouts[layout=offset|padded|permuted|transposed]
      - slice_scatter/ranks[shape=3x3|5]
      - slice_scatter[dtype=complex64|float64|int8]
      - slice_scatter[shape=1031|129|16|17|257|4099|6|64|66001]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N, but received N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - slice_scatter/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    unstable: true
    finding: "ValueError: (InvalidArgument) The shape of tensor assigned value must match the shape of target shape: N, but; only when dim is -1"
    cases:
      - slice_scatter/vector_tails[shape=2x31]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The value N of the non-singleton dimension does not match the corresponding valu; only when end is 0, 1, -5, -9, 4294967298 or -4294967297"
    cases:
      - slice_scatter[end=-4294967297|-5|-9|0|1|4294967298]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - slice_scatter/bounds_in_any_layout[layout=channels_last|transposed]
      - slice_scatter/every_dim[dim=2]
      - slice_scatter/every_dtype[dtype=complex128|float32|int16|int32]
      - slice_scatter/long[layout=transposed]
      - slice_scatter[layout=channels_last]
  - verdict: diverge
    kinds: [value, law]
    finding: only when dim is -2 or -3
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
    finding: with strided inputs; only when dim is -5
    cases:
      - slice_scatter/every_dim[dim=-5]
  - verdict: unsupported
    cases:
      - slice_scatter/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int64; only in indices_out_of_wrong_dtype
    cases:
      - sort/indices_out_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - sort/out_of_wrong_dtype
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in out and out_resized
    cases:
      - sort/out[layout=contiguous|offset]
      - sort/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sort/layouts[layout=channels_last|permuted|transposed]
      - sort/stable_in_any_layout[layout=permuted|transposed]
      - sort[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only when dim is 2
    cases:
      - sort/stable_crossed[rank=3]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in out
    cases:
      - sort/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - sort[dtype=bool|complex64|int8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim must be in [-rank, rank); only when dim is zero_in_32_bits
    cases:
      - split/listed_dim_out_of_range[shape=4x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the sizes must add up to the size of the dim; only in listed_wrong_total_of_empty_dim
    cases:
      - split/listed_wrong_total_of_empty_dim
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view
    cases:
      - split/default_dim|every_size|listed_default_dim|listed_empty_pieces_keep_their_dtype|listed_offsets_past_16_bits|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_special_values|offsets_past_16_bits|size_one_dims|special_values
      - split/dtypes[dtype=bfloat16|bool|float16|float64]
      - split/every_dim[shape=4x5x7|7]
      - split/layouts|listed_layouts[layout=offset]
      - split/listed_dtypes[dtype=complex128|float32|float64|int32|int8]
      - split/listed_every_dim[dim=-2|-4|-6|-8|0]
      - split/listed_every_dim[shape=5x7|7]
      - split/long[layout=contiguous]
      - split/size_is_not_a_count[dtype=bfloat16|float16|float32|float64|int32|int64|int8|uint8]
      - split/sizes_along_any_dim[step=2]
      - split[count=1030|260|33|9]
      - split[dim=-4|-8]
      - split[dtype=float64]
      - split[shape=1x1|1x3x1|1x5|1x6|257|4099|4x5x6|5x1|6x3x3x3]
      - split[sizes=0x6|100x1|1x100|3x1x2|64x1x36]
      - split[step=100|16|2147483647|2147483648|3|32|4294967298|4611686018427387904|6|7|8]
  - verdict: diverge
    kinds: [alias]
    finding: a copy where torch has a view; only in listed_crossed
    cases:
      - split/listed_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [count]
    finding: only in empty_dim
    cases:
      - split/empty_dim[step=1|2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: split_size_or_sections must be greater than N; only in empty_dim"
    cases:
      - split/empty_dim[step=0]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view; only in crossed
    cases:
      - split/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy where torch has a view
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
      - split[layout=channels_last|expanded|padded|permuted|stepped]
      - split[shape=2x4x1x3x2|3x4x2x5|4x6x2x5]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: unsupported
    cases:
      - split/dtypes[dtype=complex128|int16]
      - split/size_is_not_a_count[dtype=complex128|complex64|int16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N; only when dim is 4, 7, -6 or -8"
    cases:
      - split_with_sizes/every_dim[shape=2x1x2x3x1x2x2x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sqrt/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - sqrt/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - sqrt/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: only when contiguous or channels_last
    cases:
      - sqrt/crossed[size_class=square]
      - sqrt/crossed_out[size_class=ragged|square]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed or channels_last
    cases:
      - sqrt/dtypes[dtype=complex64|int64]
      - sqrt/layouts[layout=channels_last]
      - sqrt/out[out_layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only int64 and float32
    cases:
      - sqrt/crossed[size_class=wide_rows]
      - sqrt/crossed_in_place
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only int8, int32 and float32
    cases:
      - sqrt/dtypes[dtype=int32|int8]
      - sqrt/in_place[layout=padded|stepped]
      - sqrt/layouts[layout=offset]
      - sqrt/lengths[length=1025|129|15|257|4099|63|65|65539|8]
      - sqrt/magnitudes[reach=1e-09]
      - sqrt/shapes[shape=2x1x3x2x1x2x2x2|2x3x4|2x3x4x5|4x4]
  - verdict: diverge
    kinds: [value, stride]
    finding: in the last digits; only when permuted or transposed
    cases:
      - sqrt/dtypes[dtype=uint8]
      - sqrt/layouts[layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - sqrt/in_place_on_integers
      - sqrt[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is past_32_bits
    cases:
      - squeeze/dim_out_of_range[shape=2|2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a dim is named twice; only in repeated_dim
    cases:
      - squeeze/repeated_dim
  - verdict: diverge
    kinds: [shape]
    finding: only when dim is () or none
    cases:
      - squeeze[dim=()|none]
  - verdict: unsupported
    cases:
      - storage_offset/highest_rank
      - storage_offset/huge[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
      - storage_offset[shape=0|3x0|3x2x2x0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim must be in [-rank, rank); only when dim is zero_in_32_bits
    cases:
      - stride/dim_out_of_range[shape=2x3x4]
  - verdict: unsupported
    cases:
      - stride/empty[shape=0|0x3|3x0|3x2x2x0]
      - stride/highest_rank|one_dim_highest_rank
      - stride/one_dim_empty[layout=contiguous]
      - stride[dim=-16|15|one_above]
      - stride[shape=0]
      - stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: alpha takes no part in promotion, so the result's dtype must hold it; only when alpha is 1j
    cases:
      - sub/alpha_of_a_higher_category[dtype=float32]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - sub/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float32
    cases:
      - sub/in_place_with_another_dtype_or_shape[other_shape=3x3]
      - sub/out_of_another_dtype
      - sub/zero_dim_promotion[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but float16, float64, complex64 and complex128"
    cases:
      - sub/alpha_follows_the_promoted_dtype|out_after_promotion|promotion_at_the_limits
      - sub/in_place_with_another_dtype_or_shape[other_shape=3]
      - sub/promotion[other_dtype=float16|int16|int64|int8|uint8]
      - sub/zero_dim_promotion[single=one_dim]
      - sub[other_dtype=int16|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; only uint8"
    cases:
      - sub/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when channels_last
    cases:
      - sub/alpha_crossed[size_class=tiled]
      - sub/crossed_out[size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sub/broadcast_layouts
      - sub/broadcast_layouts[other_layout=stepped]
      - sub/layouts[other_layout=contiguous|permuted|stepped,shape=2x3x4x5]
      - sub/layouts[other_layout=permuted|stepped]
      - sub/out[out_layout=padded|transposed]
      - sub/scalar_shapes[layout=channels_last|permuted|transposed]
      - sub[other_layout=permuted]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only uint8 and int64
    cases:
      - sub/large_integer_alpha[alpha=9007199254740993]
      - sub/large_integer_scalar[scalar=-9007199254740993|9007199254740993|9223372036854775806]
      - sub/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: unsupported
    cases:
      - sub/alpha[dtype=float16|float32|int32|int8|uint8]
      - sub/bools[dtype=bool,other_dtype=bool]
      - sub/crossed_out[size_class=ragged]
      - sub/dtypes|in_place|special_values[dtype=float16|int8|uint8]
      - sub/integers_wrap_around[dtype=int8]
      - sub/out|scalar_out[out_layout=contiguous]
      - sub/scalar_in_place|scalar_out
      - sub/special_values[right=infinities]
      - sub/whole_range[dtype=float16]
      - sub/zero_dim_promotion[single_dtype=float32]
      - sub[alpha=-2.5|1.5+2j|2.0]
      - sub[form=broadcast_self|scalar]
  - verdict: unsupported
    cases:
      - sub/alpha_crossed[rank=3]
      - sub/crossed_views[size_class=ragged,views=dims_reversed]
  - verdict: unsupported
    cases:
      - sub/alpha_crossed[rank=4]
      - sub/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype and the dtype of out differ; only in out_contradicts_dtype
    cases:
      - sum/out_contradicts_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: only when dim is -2
    cases:
      - sum/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: with a dtype argument; only when shape is 0
    cases:
      - sum/dtype_argument_with_nothing_to_combine[shape=0]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8, int8, int16 and float32
    cases:
      - sum/every_dtype[dtype=int16|uint8]
      - sum/every_position_counts|long_slice|slices_of_one|whole[dtype=int16|int8|uint8]
      - sum/out_sets_the_dtype[out_dtype=float64]
      - sum/special_pairs[dtype=int16|int8]
      - sum/special_pairs[group=precision]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - sum/out[layout=padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only float16
    cases:
      - sum/dtype_argument[to_dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only bfloat16
    cases:
      - sum/dtype_argument_widens_first[to_dtype=float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8, int8 and int16
    cases:
      - sum/every_dtype|long_and_exact[dtype=int8]
      - sum/integers_add_in_int64[dtype=int16|int8|uint8]
      - sum/out_sets_the_dtype[out_dtype=int32]
      - sum/special_pairs[dtype=uint8]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8
    cases:
      - sum/whole_crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs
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
    finding: dim must be in [-rank, rank); only when dim is zero_in_32_bits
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
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - tan/dtypes[dtype=complex64|int32]
      - tan/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - tan/crossed_out[size_class=many_rows|tiled]
  - verdict: unsupported
    cases:
      - tan/in_place_on_integers|out|out_is_resized
      - tan[dtype=bfloat16|bool|float16]
      - tan[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - tanh/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only in out_of_another_dtype
    cases:
      - tanh/out_of_another_dtype[out_dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias, mutation]
    finding: only in out_of_another_dtype
    cases:
      - tanh/out_of_another_dtype[out_dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: never when size_class is square or wide_rows
    cases:
      - tanh/crossed[size_class=many_channels|many_rows]
      - tanh/crossed_out[size_class=many_rows|ragged]
      - tanh[rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - tanh/dtypes[layout=transposed]
      - tanh/layouts[shape=2x3x2x2x3|2x3x4x5|67x65]
      - tanh/out[out_layout=padded]
  - verdict: unsupported
    cases:
      - tanh/in_place_on_integers
      - tanh[dtype=bfloat16|bool|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real and number_complex_as_real
    cases:
      - tensor/complex_as_real|number_complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer and number_not_finite_as_integer
    cases:
      - tensor/not_finite_as_integer|number_not_finite_as_integer
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the integer; only in integer_out_of_range, number_integer_out_of_range and out_of_range_among_others
    cases:
      - tensor/out_of_range_among_others
      - tensor[value=one_above|one_below|wraps_to_one]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range and number_float_out_of_integer_range
    cases:
      - tensor[value=above|below]
  - verdict: diverge
    kinds: [dtype]
    finding: only int32 and float16
    cases:
      - tensor/list_of_tensors[other_dtype=float32]
      - tensor/tensors_among_numbers[number=0.5]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - tensor/copies_a_strided_tensor[shape=3x4]
      - tensor[layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: only float32
    cases:
      - tensor/crossed[size_class=square]
  - verdict: diverge
    kinds: [value]
    finding: only in each_number_is_converted_alone
    cases:
      - tensor/each_number_is_converted_alone
  - verdict: unsupported
    cases:
      - tensor/copies_with_options[layout=expanded|offset|transposed]
      - tensor/on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: k must be between 0 and the size of dim; only when call is of_nothing or of_a_scalar
    cases:
      - topk/k_out_of_range[call=of_a_scalar|of_nothing]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - topk/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) the attribute of k in the topk must >= N or be a Tensor, but received N .; only when dim is 0"
    cases:
      - topk/every_k[k=0]
      - topk/nothing_to_order[shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset or contiguous
    cases:
      - topk/out[layout=padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - topk[dtype=bfloat16|complex64|int16|int8|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - trunc/dtypes[dtype=int64]
      - trunc/layouts[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - trunc/integers_are_copied
      - trunc/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - trunc/crossed_out[size_class=ragged|square|tiled]
  - verdict: unsupported
    cases:
      - trunc/out|out_cannot_hold_the_result|out_is_resized
      - trunc[dtype=bfloat16|complex64|float16|int16|int8|uint8]
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (dim is out of range); only when dim is past_32_bits
    cases:
      - unsqueeze/dim_out_of_range[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) Invalid dimensions, the rank of Input(X) should be in the range of N (Eigen limi; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - unsqueeze/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input has four dims, of which only the batch may be empty; only when shape is 1x0x3x4
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [stride]
    cases:
      - upsample_bilinear2d/dtypes[dtype=float16|float32]
      - upsample_bilinear2d/dtypes[image=rgb]
      - upsample_bilinear2d/not_finite[value=inf]
      - upsample_bilinear2d/scale_factors[layout=channels_last]
      - upsample_bilinear2d/sizes[resize=halved|shrunk|width_only]
  - verdict: diverge
    kinds: [value]
    finding: only when resize is to_one
    cases:
      - upsample_bilinear2d/sizes[resize=to_one]
  - verdict: diverge
    kinds: [value, stride]
    finding: with strided inputs; only in dtypes and sizes
    cases:
      - upsample_bilinear2d/dtypes[dtype=float64]
      - upsample_bilinear2d/sizes[resize=row_to_column]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/out|out_is_resized
      - upsample_bilinear2d/size_and_scales[scales=2.3x1.7|2.3xnull|nullx1.7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input has four dims, of which only the batch may be empty; only when shape is 1x0x3x4
    cases:
      - upsample_nearest2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [stride]
    finding: only uint8 and float32
    cases:
      - upsample_nearest2d/crossed[to=same|wider]
  - verdict: diverge
    kinds: [stride]
    finding: only in dtypes, scale_factors and sizes
    cases:
      - upsample_nearest2d/dtypes[image=deep|rgb]
      - upsample_nearest2d/scale_factors[layout=channels_last]
      - upsample_nearest2d/sizes[resize=height_only|one_axis_each_way|row_to_column|unchanged]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/out|out_is_resized
      - upsample_nearest2d/size_and_scales[scales=2.3x1.7|2.3xnull|nullx1.7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the variance needs a floating or complex input; only in dim_integer_input and integer_input
    cases:
      - var/dim_integer_input
      - var/integer_input[dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in dim_out_of_wrong_dtype and out_of_wrong_dtype
    cases:
      - var/dim_out_of_wrong_dtype|out_of_wrong_dtype
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: only when dim is 0x1
    cases:
      - var/unbiased[dtype=complex128]
  - verdict: unsupported
    cases:
      - var/correction[dtype=bfloat16|complex128|complex64|float16]
      - var/crossed[size_class=wide_rows]
      - var/dim_every_dtype[layout=contiguous]
      - var/dim_every_position_counts|every_dtype|every_position_counts|slices_of_one|small_spread_about_a_large_mean[dtype=bfloat16|complex128|complex64|float16]
      - var/dim_slices_of_one[shape=()]
      - var/float16_squares_do_not_overflow|subnormal_input
      - var/whole[shape=()|1]
      - var[correction=0.5|2|3.5|null]
      - var[dtype=bfloat16|bool|complex64|float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: (Unavailable) cannot reshape tensor of N elements into shape; only in empty and no_elements"
    cases:
      - view/empty
      - view/no_elements[size=0|0x5|5x0x7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OSError: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N,; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - view/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The Tensor can not be viewed, please call reshape.; only when shape is ()"
    cases:
      - view[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result cannot be cast to the dtype of out; only in out_cannot_hold_the_result
    cases:
      - where/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [dtype]
    finding: only float16, float32 and complex64
    cases:
      - where/scalar_self[scalar=-inf]
      - where/zero_dim_and_scalar[dtype=float16]
      - where/zero_dim_promotion[dtype=complex64|float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between T; all but complex64 and complex128"
    cases:
      - where/large_integers_and_scalar[dtype=int32|uint8]
      - where/large_integers_and_scalar[values=precision]
      - where/out_after_promotion|promotion_at_the_limits|scalar_shapes
      - where/promotion[other_dtype=bool|float16|float32|int16|int32|int64|int8]
      - where/scalar[dtype=bfloat16|bool|float16|float32|float64|int16|int32|int8|uint8]
      - where/scalar_self[scalar=3|true]
      - where/two_scalars[second=-2|false]
      - where/zero_dim_and_scalar[dtype=int32|int8]
      - where/zero_dim_promotion[single_dtype=int64]
      - where[other_dtype=bool|float16|int16|int32|int64|int8]
      - where[scalar=-0.75|-65537|2147483646]
  - verdict: diverge
    kinds: [stride]
    finding: never when shape is 0 or ()
    cases:
      - where/condition_layouts[condition_layout=channels_last|permuted|transposed]
      - where/out[layout=contiguous,out_layout=padded|transposed]
      - where/out[out_layout=padded|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only int64, float32 and complex64
    cases:
      - where/crossed[size_class=square]
      - where/crossed_out[size_class=ragged|tiled]
  - verdict: diverge
    kinds: [value]
    finding: only in scalar_self
    cases:
      - where/scalar_self[scalar=0.1]
  - verdict: unsupported
    cases:
      - where/crossed[size_class=many_channels|tiled]
      - where/crossed_out[size_class=many_rows|square]
      - where/crossed_views[views=dims_reversed]
      - where[rank=2]
  - verdict: unsupported
    cases:
      - where/dtypes|special_values[dtype=bfloat16|float16|int16|int8|uint8]
      - where/out[layout=transposed,out_layout=transposed]
      - where/special_values[left=huge|tiny]
      - where/special_values[left=units,right=precision]
      - where/special_values[right=tiny]
      - where/the_other_branch_is_not_touched[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}; all but float32"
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
    finding: "OSError: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N,; only float16"
    cases:
      - zeros/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - zeros/element_count_past_32_bits|on_meta|on_meta_with_inferred_dtype
  - verdict: diverge
    kinds: [stride]
    cases:
      - zeros_like/any_order_of_dims_is_kept|example
      - zeros_like/dense_strides_are_kept[shape=2x3x1x5|2x3x2x2x2x3|2x3x4|2x3x4x2x3|2x3x4x5|3x3|3x4]
      - zeros_like/long[layout=transposed]
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=channels_last|permuted]
      - zeros_like/strides_are_kept_with_other_options[layout=permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only int8
    cases:
      - zeros_like/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - zeros_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - zeros_like[device=meta]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - zeros_like[override=int16|null]
      - zeros_like[shape=0x3x4x5|1x3x4x5|2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
  - verdict: unsupported
    cases:
      - zeros_like/crossed[size_class=many_rows|wide_rows]
