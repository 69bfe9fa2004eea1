# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 1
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
    finding: "ValueError: not enough values to unpack (expected N, got N)"
    cases:
      - _adaptive_avg_pool3d/example|no_windows|not_finite|subnormals
      - _adaptive_avg_pool3d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool3d[leading=2|3]
      - _adaptive_avg_pool3d[resize=14x26|14x4|30x22|36x28|3x11|4x28|5x3|6x4|evenly|from_one|growing|overlapping|to_one|unchanged]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d/dtypes[layout=contiguous,pooled_to=2x3x4]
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
  - verdict: unsupported
    cases:
      - _log_softmax/half_to_float_of_a_float|not_floating|out|out_is_resized|out_of_another_dtype
      - _log_softmax[dtype=bfloat16|float16]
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
      - _native_batch_norm_legit_no_training[dtype=float64]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training/integers
      - _native_batch_norm_legit_no_training[dtype=bfloat16|float16]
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
    finding: only when permuted, transposed or channels_last
    cases:
      - _to_copy/every_dtype|memory_format[layout=transposed]
      - _to_copy/layouts[shape=2x3x4x5]
      - _to_copy/layouts|strided_conversion[layout=channels_last|permuted|transposed]
      - _to_copy/long[shape=67x71]
  - verdict: unsupported
    cases:
      - _to_copy/memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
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
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last
    cases:
      - add/broadcast_layouts
      - add/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - add/out[out_layout=padded]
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
    finding: only when permuted, transposed or channels_last
    cases:
      - asinh/dtypes[layout=transposed]
      - asinh/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - asinh/in_place_on_integers|out|out_is_resized
      - asinh[dtype=bfloat16|bool|float16]
      - asinh[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - atan/dtypes[dtype=complex128|complex64]
      - atan/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - atan/in_place_on_integers|out|out_is_resized
      - atan[dtype=bfloat16|bool|float16]
      - atan[out_dtype=bool|float16|float32|int64]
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
    finding: "ValueError: (InvalidArgument) the dimension of input minus the size of Attr(kernel_size_) must be equal to N i"
    cases:
      - avg_pool3d/example|last_window|subnormals
      - avg_pool3d/image_sizes[shape=very_long_rows]
      - avg_pool3d[leading=2|3]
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
    finding: only in out and out_is_resized
    cases:
      - bitwise_not/out[out_layout=contiguous]
      - bitwise_not/out[shape=()]
      - bitwise_not/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_not/dtypes[layout=transposed]
      - bitwise_not/layouts[shape=2x3x2x2x3|67x65]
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
      - bitwise_or/dtypes[shapes=matrices]
      - bitwise_or[other_layout=contiguous|expanded|permuted]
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
      - clamp[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[right=halves|infinities|nans|tiny|units|zeros]
      - clamp[shapes=alternating|channels|column|empty_and_one|empty_outer|equal|leading_ones|long_rows|many_rows|matrices|middle|only_max_is_large|outer|short|single_of_higher_rank|single_self]
  - verdict: diverge
    kinds: [shape, law]
    finding: only int32 and int64
    cases:
      - clamp/tensor_bounds[dtype=int32|int64]
  - verdict: diverge
    kinds: [stride]
    finding: only int32 and float32
    cases:
      - clamp/dtypes[dtype=int32]
      - clamp/layouts[shape=2x3x2x2x3|67x65]
      - clamp/layouts|min_scalar_shapes[layout=channels_last|permuted|transposed]
      - clamp/scalar_out[out_layout=stepped|transposed]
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
    finding: "AssertionError: input should be the format of [N, C, L]"
    cases:
      - col2im/example|long|not_finite|subnormals
      - col2im[batch=()]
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
    finding: in the last digits; only in lengths, shapes and whole_range
    cases:
      - erf/lengths[length=31]
      - erf/shapes[shape=2x3x1x2x3]
      - erf/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only when length is 64, 1025 or 65539
    cases:
      - erf/lengths[length=1025|64|65539]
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
      - expand[dtype=bfloat16|complex128|complex64|float16|float64|int16|int8|uint8]
      - expand[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - expand[shape=()|1|1031|1x1|1x4|257|2x3x2x4x2|2x3x4x5|3x3|3x4x5|4099|4x1|4x4|5|5x223|6|66001|67x71]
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
  - verdict: unsupported
    cases:
      - ge/scalar_in_place|scalar_out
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each image needs pixels, and its own grid of (x, y) pairs; only when shapes is empty_image
    cases:
      - grid_sampler_2d/shapes_do_not_fit[shapes=empty_image]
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
    finding: only int64 and float32
    cases:
      - gt/in_place[dtype=int64]
      - gt/in_place[shape=()|0]
      - gt/in_place_special_values|out_of_another_dtype
      - gt/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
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
    finding: only int16 and float32
    cases:
      - index/empty[shape=3x0]
      - index/placement[form=empty|middle_pair|second]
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
    finding: only when permuted, transposed or channels_last
    cases:
      - index_put/every_dtype|long[layout=transposed]
      - index_put/layouts[layout=channels_last|permuted|transposed]
      - index_put[form=leading_pair|transposed|with_indices]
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
    finding: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (; only float32"
    cases:
      - le/in_place[shape=2x3x2x2]
      - le/in_place_with_itself|out_is_an_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, contiguous, transposed or channels_last, only bool, int64 and float32
    cases:
      - le/broadcast_layouts
      - le/dtypes[shapes=matrices]
      - le/layouts[other_layout=channels_last|contiguous|permuted|stepped,shape=2x3x4x5]
      - le/out[out_layout=padded|transposed]
      - le/scalar_shapes[layout=channels_last|permuted|transposed]
      - le[other_layout=channels_last|permuted|stepped]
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
      - logical_and/dtypes[dtype=bool]
      - logical_and/out[out_layout=padded|transposed]
      - logical_and[other_layout=channels_last|permuted|stepped]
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
      - lt/dtypes[shapes=matrices]
      - lt/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - lt/out[shape=3x23]
      - lt[other_layout=channels_last|contiguous|permuted]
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
      - maximum/layouts[other_layout=channels_last|permuted]
      - maximum/out[out_layout=padded|transposed]
      - maximum[layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - maximum/complex_numbers
      - maximum/dtypes[shapes=empty|long|matrices|single_other]
      - maximum/nan_wins|out[dtype=float16]
      - maximum/neighbours[dtype=float16|int16|int8|uint8]
      - maximum/special_values[dtype=bool|float16|int16|int8|uint8]
      - maximum/special_values[left=precision|units]
      - maximum/special_values[length=long,right=precision|units]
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
      - mean/infinity_among_ordinary[value=-inf]
      - mean/integer_input[dtype=uint8]
      - mean/nan_late_in_a_long_slice[size=33001]
      - mean/out[layout=padded|transposed]
      - mean/several_dims[dtype=float16]
      - mean/special_pairs[group=huge|infinities|nans]
      - mean/whole_of_half_types_adds_in_float32|whole_of_small_halves
      - mean/whole_with_special_value[value=inf|nan]
      - mean/whole_with_two_special_values[pair=0xinf|0xnan]
      - mean[dim=-1x1x-4x2|-2x0x1|3x0|null]
      - mean[shape=19|4099x3]
      - mean[to_dtype=bfloat16|float16]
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
      - minimum/out[out_layout=padded]
      - minimum[layout=channels_last|permuted]
      - minimum[other_layout=channels_last|permuted|stepped]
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
      - mul/dtypes[shapes=matrices]
      - mul/out[out_layout=padded|transposed]
      - mul/scalar_shapes[layout=channels_last|permuted|transposed]
      - mul[other_layout=channels_last|permuted|stepped]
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
      - native_layer_norm/no_variance[level=three]
      - native_layer_norm/normalized_dims[layout=contiguous,shape=2x1x3x2x4|3x4x5]
      - native_layer_norm/parameter_layouts
      - native_layer_norm/vector_tails[length=35|7]
      - native_layer_norm/weight_and_bias_are_optional[given=weight]
      - native_layer_norm[layout=expanded|offset|padded|permuted]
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
    finding: only int64 and float32
    cases:
      - ne/in_place[dtype=int64]
      - ne/in_place[shape=()|0]
      - ne/in_place_special_values|out_of_another_dtype
      - ne/in_place_with_another_dtype_or_shape[other_shape=3|3x1]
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
      - ne/dtypes[shapes=matrices]
      - ne/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - ne/out[shape=3x23]
      - ne[other_layout=channels_last|permuted|stepped]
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
    finding: only when permuted, transposed or channels_last
    cases:
      - neg/dtypes[layout=transposed]
      - neg/layouts[layout=channels_last|permuted|transposed]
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
      - ones/out_is_overwritten[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - ones/out_is_overwritten[size=()|67]
      - ones/out_is_strided[layout=padded|permuted|stepped|transposed]
      - ones/out_is_strided[size=()]
      - ones/out_starts_empty[size=67]
      - ones[layout=contiguous|padded|permuted|stepped]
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
  - verdict: unsupported
    cases:
      - ones_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - ones_like[device=meta]
      - ones_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - ones_like[override=int16|null]
      - ones_like[shape=0x3x4x5|1x3x4x5|2x1x2x1x2x1x2x1x2x3|2x1x4x5|2x3x1x1|2x3x2x2x2]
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
      - pow/dtypes[shapes=matrices]
      - pow/layouts[other_layout=channels_last|permuted]
      - pow/layouts|scalar_shapes[layout=channels_last|permuted|transposed]
      - pow[out_layout=padded|stepped|transposed]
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
  - verdict: diverge
    kinds: [dtype]
    finding: only int32
    cases:
      - prod/every_dtype|every_position_counts|long_slice|signs_and_zeros|slices_of_one|special_pairs|whole[dtype=int32]
      - prod/last_element_counts[size=4099|66001]
      - prod/layouts[layout=channels_last|offset|padded|stepped|transposed]
      - prod/out[layout=contiguous]
      - prod/whole_decided_by_one[layout=contiguous|padded]
      - prod/whole_of_ground_alone[layout=contiguous|offset|padded]
      - prod[dim=-2|-3|3]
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
      - reciprocal/in_place_on_integers|out|out_is_resized
      - reciprocal[dtype=bfloat16|bool|float16]
      - reciprocal[out_dtype=bool|float16|float32|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad1d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding has two amounts for each padded dim; only in wrong_number_of_amounts
    cases:
      - reflection_pad1d/wrong_number_of_amounts
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: before the padded dims stand the channels and at most a batch; only when leading is 1x2x2
    cases:
      - reflection_pad1d/wrong_rank[leading=1x2x2]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized
      - reflection_pad1d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad2d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding has two amounts for each padded dim; only in wrong_number_of_amounts
    cases:
      - reflection_pad2d/wrong_number_of_amounts
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: before the padded dims stand the channels and at most a batch; only when leading is 1x2x2
    cases:
      - reflection_pad2d/wrong_rank[leading=1x2x2]
  - verdict: unsupported
    cases:
      - reflection_pad2d/out|out_is_resized
      - reflection_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - reflection_pad3d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding has two amounts for each padded dim; only when extra is -1
    cases:
      - reflection_pad3d/wrong_number_of_amounts[extra=-1]
  - verdict: unsupported
    cases:
      - reflection_pad3d/out|out_is_resized
      - reflection_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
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
      - relu/out|out_cannot_hold_the_result|out_is_resized
      - relu[dtype=bfloat16|bool|complex64|float16|int16|int32|int64|int8|uint8]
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding has two amounts for each padded dim; only in wrong_number_of_amounts
    cases:
      - replication_pad2d/wrong_number_of_amounts
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: before the padded dims stand the channels and at most a batch; only when leading is 1x2x2
    cases:
      - replication_pad2d/wrong_rank[leading=1x2x2]
  - verdict: unsupported
    cases:
      - replication_pad2d/out|out_is_resized
      - replication_pad2d[dtype=bfloat16|float16|int16|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - replication_pad3d/empty_image
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: padding has two amounts for each padded dim; only when extra is -1
    cases:
      - replication_pad3d/wrong_number_of_amounts[extra=-1]
  - verdict: unsupported
    cases:
      - replication_pad3d/out|out_is_resized
      - replication_pad3d[dtype=bfloat16|float16|int16|int8|uint8]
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
      - slice_scatter[shape=1031|129|16|17|257|2x31|4099|6|64|66001]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: (InvalidArgument) The rank of input should be less than N, but received N; only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - slice_scatter/ranks[shape=2x2x1x3x2x1x2x2x3]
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
    unstable: true
    finding: only when dim is -1, -2 or -3
    cases:
      - slice_scatter/every_dim[dim=-2|-3]
      - slice_scatter/vector_tails[shape=33x2]
  - verdict: diverge
    kinds: [value, law]
    unstable: true
    finding: only when shape is 3x1x2
    reason: With dim -1, which elements are written varies between runs. With dim 2 the result is right.
    cases:
      - slice_scatter/ranks[shape=3x1x2]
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
    finding: only when transposed or channels_last
    cases:
      - sqrt/dtypes[dtype=complex64|int64]
      - sqrt/layouts[layout=channels_last]
      - sqrt/out[out_layout=padded|stepped|transposed]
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
      - stride/highest_rank|one_dim_highest_rank
      - stride[dim=-16|15|one_above]
      - stride[layout=contiguous]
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
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sub/broadcast_layouts
      - sub/layouts[other_layout=contiguous|permuted|stepped,shape=2x3x4x5]
      - sub/out[out_layout=padded|transposed]
      - sub/scalar_shapes[layout=channels_last|permuted|transposed]
      - sub[other_layout=permuted|stepped]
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
      - sub/dtypes|in_place|special_values[dtype=float16|int8|uint8]
      - sub/integers_wrap_around[dtype=int8]
      - sub/scalar_in_place|scalar_out
      - sub/special_values[right=infinities]
      - sub/whole_range[dtype=float16]
      - sub/zero_dim_promotion[single_dtype=float32]
      - sub[alpha=-2.5|1.5+2j|2.0]
      - sub[form=broadcast_self|scalar]
      - sub[out_layout=contiguous]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype and the dtype of out differ; only in out_contradicts_dtype
    cases:
      - sum/out_contradicts_dtype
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
      - sym_stride/highest_rank|one_dim_highest_rank
      - sym_stride[layout=contiguous]
      - sym_stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - tan/dtypes[dtype=complex64|int32]
      - tan/layouts[layout=channels_last|permuted|transposed]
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
      - var/dim_every_dtype[layout=contiguous]
      - var/dim_every_position_counts|every_dtype|every_position_counts|slices_of_one|small_spread_about_a_large_mean[dtype=bfloat16|complex128|complex64|float16]
      - var/dim_slices_of_one[shape=()]
      - var/float16_squares_do_not_overflow|subnormal_input
      - var/whole[shape=()|1]
      - var[correction=0|0.5|2|3.5|null]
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
    kinds: [value]
    finding: only in scalar_self
    cases:
      - where/scalar_self[scalar=0.1]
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
  - verdict: unsupported
    cases:
      - zeros_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|preserve_format
      - zeros_like[device=meta]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d|preserve_format]
      - zeros_like[override=int16|null]
      - zeros_like[shape=0x3x4x5|1x3x4x5|2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x2x2x2]
scenarios:
  _adaptive_avg_pool2d: {dtypes: s6b43518, empty_image: se5e32da, example: sa25de27,
    image_sizes: s4f1064b, large_window: s2cd7d62, layouts: s858a409, negative_size: sc2982a1,
    no_windows: s5e7bd8f, not_finite: s175337d, subnormals: s20cb832, window_edges: s303ae88,
    windows: s430f4e8, wrong_rank: s7f5464a}
  _adaptive_avg_pool2d_backward: {dtypes: s23fb729, dtypes_differ: s9a70517,
    empty_gradient: s54659f2, example: s22e1192, gradient_layouts: s6348361, image_sizes: s21280ff,
    layouts: s68db821, special_values: sd6335ba, window_edges: s6e841cc, windows: sd0ec3bc}
  _adaptive_avg_pool3d: {dtypes: s2fe883d, empty_image: sb56c096, example: s73baec7,
    image_sizes: s2886702, large_window: s5931b25, layouts: s37e0216, negative_size: sf1691f2,
    no_windows: sac16056, not_finite: s9f25868, subnormals: s095721f, window_edges: s0dc5b9e,
    windows: s8ec27d9, wrong_rank: s142e387}
  _cdist_forward: {batches: se61ac2f, batches_differ: sd6309c2, close_together: s2060397,
    columns_differ: sfc06413, empty: sbff17c1, example: s6da920d,
    infinite_largest_difference: sc319a23, integers: sd0c9061, layouts: s735ebcc, long: s511c5f5,
    modes: sa467325, negative_p: s0927188, norms: s7eedf6f, not_finite: sd377cc1,
    subnormals: s86fb4d1, to_itself: sd514e10, to_itself_by_product: s0f5440d,
    unknown_mode: s1898f3a, vector: scf43a43}
  _embedding_bag: {bad_offsets: s2bb07f6, bags: s15ad4af, dtypes: se9e9a8c, example: sed966f2,
    float_indices: sb3ee0bf, gradient_options_change_nothing: s64e09b3,
    index_dtypes_differ: sb41cb1e, index_offsets: s1536649, index_out_of_range: s956f253,
    large_bags: s95a39a4, large_table_and_many_bags: s9b1033b, layouts: sde6688d,
    maximum_below_zero: sd973c53, no_indices: s7191d55, not_finite: s2cd7dac,
    per_sample_weights: sa62c050, subnormals: sae24ab1, sums_by_default: s16646fe,
    weights_do_not_fit: s42e14eb, weights_need_sums: se6fee49}
  _fft_c2r: {dims: sbd27069, double_precision_factor: s79add12, example: s56854ea,
    high_rank: s28d4fdd, impossible_imaginary_parts: s293af7c, layouts: s19dde13, lengths: s111720b,
    not_complex: sc43c787, not_finite: s97acf5b, out: se298e42, out_is_resized: sce8c569,
    subnormals: s1a6f6e2}
  _fft_r2c: {dims: s4f707ae, double_precision_factor: sb936937, example: se833de6,
    high_rank: s71dacf5, layouts: s6b28044, lengths: sfb3f253, not_finite: seb2588e,
    not_floating: s6d0fd67, out: sa1f6c8c, out_is_resized: se4fa3ff, subnormals: sc594ef1}
  _local_scalar_dense: {empty: sbec3b40, every_dtype: s704a168, special_values: s59c6fbb,
    widens_without_rounding: s9cf1086}
  _log_softmax: {dim_out_of_range: seece5a7, dims: s7426d1f, empty: s861d2bd, example: s1ed6e4c,
    far_from_zero: sba9effc, half_to_float_of_a_float: s6f26212, layouts: s44fa6ee,
    limits: sfbb95a0, long: sf379368, long_masked_start: s319537a, not_finite: s28ba48c,
    not_floating: sc61e62a, one_far_ahead: s8a72341, out: sb000672, out_is_resized: se99b7bd,
    out_of_another_dtype: s0cc2af5, vector_tails: se4bb817, vocabulary: s11958bc}
  _native_batch_norm_legit: {empty_outside_training: s810c28f, eps: sc008a94, example: s9456e8d,
    float32_parameters: sf9a84b6, integers: s5a3393b, large_mean: sf6763fe, large_squares: s7842325,
    layouts: sce96721, long: se7daeb8, momentum: sc0408d3, no_channel_dim: sa3b39bd,
    no_stats_eps: s99b9ba9, no_stats_float32_parameters: se965e36, no_stats_integers: s01a4fe8,
    no_stats_large_mean: se368a2e, no_stats_large_squares: sdad2e12, no_stats_layouts: s2e33683,
    no_stats_long: s73d3846, no_stats_no_variance: s1a35e6a, no_stats_not_finite: sd95836b,
    no_stats_out: s1c341f1, no_stats_parameter_layouts: sdfead7e,
    no_stats_parameters_of_another_dtype: s43f8fd1, no_stats_shapes: s5ca4560,
    no_stats_subnormals: sc834ef5, no_stats_vector_tails: s7490d06,
    no_stats_weight_and_bias_are_optional: s340b184, no_variance: s04e866d, not_finite: s8728094,
    nothing_to_train_on: s5c64cfe, out: sef49a27, parameter_layouts: sa3b1d27,
    parameters_of_another_dtype: sc4682f6, running_layouts: sac92cfd, shapes: s1176d45,
    subnormals: s32c501a, vector_tails: sca2c4b6, weight_and_bias_are_optional: s540ff80}
  _native_batch_norm_legit_no_training: {example: sf155cbf, float32_parameters: s181b318,
    integers: s1505d75, layouts: s3098889, not_finite: s7fd90f4, parameter_layouts: s682d5f5,
    parameters_of_another_dtype: sad68970, running_layouts: s38f2e24, shapes: s440ce8a,
    sizes: s15b6a46, small_variance: seb551de, vector_tails: s573c1c2,
    weight_and_bias_are_optional: sf3a7707}
  _pdist_forward: {close_together: sbd1e36a, empty: s40a1e12, equal_rows: s3005a41,
    euclidean_by_default: s0108af6, example: sb6a26a8, integers: s425c760, long: s0e91479,
    norms: se81db1c, not_finite: sa85c634, offset: sa96583d, subnormals: s8889850}
  _softmax: {dim_out_of_range: s6a2f23c, dims: sc3c2166, empty: s0737caf, example: s50e3557,
    far_from_zero: saee6fa2, half_to_float_of_a_float: s9625a81, layouts: sfb3b27e,
    limits: sd10404c, long: s94cd01d, long_masked_start: s249d4da, not_finite: sf405525,
    not_floating: s172d58d, one_far_ahead: s9f43227, out: sfa0d2af, out_is_resized: s1967a90,
    out_of_another_dtype: s8370d4a, small_shares: sdce3969, vector_tails: s4f02c1a,
    vocabulary: s4d2f85a}
  _to_copy: {converts_a_scalar_or_nothing: s3eb80ea, converts_and_reorders: sb487ba0,
    copies_though_nothing_changes: sed950fc, empty: sc0ee90a, every_dtype: s2a86971,
    every_pair_of_dtypes: sb1ce2cd, floats_overflow_and_underflow: s7733d44,
    floats_round_to_nearest_even: s79e1590, floats_that_do_not_fit: s3b5dc56,
    integers_round_to_nearest: s8c8c7de, integers_wrap_or_extend: s0dc3a1c,
    largest_floats_that_fit: s2afa95e, layouts: s6474b15, long: s442b129, long_conversion: secb06b5,
    memory_format: s2550e10, memory_format_of_another_rank: s4040718,
    options_that_ask_for_nothing: saa90d0a, out: sc719548, out_resized: s43b861d, ranks: s0643a32,
    special_floats: sc83175f, strided_conversion: s61ac612, to_another_device: s991e516,
    truncates_toward_zero: s050598b, vector_tails: sb7e25ec, whatever_is_not_zero_is_true: s707efb6}
  abs: {complex_extremes: s62445ee, complex_in_place: s83edfba, complex_infinities: s4f754a5,
    dtypes: s395776c, example: sef6882d, fresh_result: s6a82a50, in_place: s2aea38e,
    in_place_special_values: se89680a, layouts: se141ed3, lengths: sf38e7e2,
    lowest_integer: sc5deddd, magnitudes: s6c14d69, negative_nan: s6e65a9f, out: sc3af407,
    out_cannot_hold_the_result: sca74cf6, out_is_resized: sa663a1f, shapes: se2cc026,
    special_values: sf81556e, strided_special_values: sc5845e8, whole_range: s6e39a77}
  acos: {close_to_one: sbea224a, complex_magnitudes: s7c19f2d, complex_nan: s747fe58,
    dtypes: s1a43140, example: s8478c3b, fresh_result: s3195a2d, in_place: s566c95f,
    in_place_on_integers: s30935da, in_place_special_values: s3625fcc, layouts: s7bf040e,
    lengths: s2652b25, magnitudes: sac07092, near_one: s23a608e, negative_nan: s64956e6,
    out: s461ea61, out_cannot_hold_the_result: s7a3af43, out_is_resized: s82e42ba,
    out_of_another_dtype: s7c8b962, outside_the_domain: sdd71911, quadrants: s306bf38,
    shapes: s89a5ae3, sides_of_the_axes: sa117070, special_values: s10da8d1,
    strided_special_values: s135e551, whole_range: s37412de}
  acosh: {complex_magnitudes: sbadd9c7, complex_nan: s9fcdc90, dtypes: s9dbb5a8, example: sa1589b8,
    fresh_result: s987ab13, huge_arguments: s947c1ed, in_place: sc65f40c,
    in_place_on_integers: s1f92f57, in_place_special_values: s357a49c, layouts: s063137f,
    lengths: s7e97853, magnitudes: s7a8cab3, near_one: sd7d3a3d, negative_nan: s40fd730,
    out: s5ca9398, out_cannot_hold_the_result: s406384c, out_is_resized: s94e8334,
    out_of_another_dtype: s20d0c38, outside_the_domain: s934f3ec, quadrants: sfd0b945,
    shapes: sa162a8d, sides_of_the_axes: s8599e74, special_values: sbb6856f,
    strided_special_values: s04cf638, whole_range: s6c4cf61}
  adaptive_avg_pool1d: {dtypes: se90426a, empty_image: sb6fb6a7, example: s993fe1b,
    image_sizes: sdcf8640, large_window: s43ca4de, layouts: s63d7217, negative_size: see3069e,
    no_windows: s019235b, not_finite: s80b1baa, subnormals: sad45875, window_edges: sae24a05,
    windows: s28bcc1d, wrong_rank: s532575f}
  add: {alpha: s48dd54e, alpha_follows_the_promoted_dtype: s3adf118, alpha_in_place: s4c2dbe3,
    alpha_of_a_higher_category: sbc05e9d, alpha_out: sbf88b53, bools: s65b89e8,
    bools_with_false_alpha: sbe78984, broadcast_layouts: s138ec8f, broadcasting: s7f01d8e,
    dtypes: sb646154, example: sd42c2c5, in_place: s02d4a4d, in_place_cannot_grow: s2389183,
    in_place_cannot_hold_the_result: s3c6e64b, in_place_on_shared_elements: s1ccda14,
    in_place_special_values: s7162a1e, in_place_with_another_dtype_or_shape: s2ad4eca,
    in_place_with_itself: s7a6c64c, inexact_alpha: s95855a1,
    integer_scalar_on_many_integers: s45bae22, integers_wrap_around: s81afe52,
    large_integer_alpha: s59cfb60, large_integer_scalar: s3027a7f,
    large_integers_and_scalar: s7825f7f, layouts: s9e19e99, lengths: sa9d1314,
    one_tensor_twice: s2ae7eb1, out: sedea6fd, out_after_promotion: sdf9fe8b,
    out_cannot_hold_the_result: s8d39515, out_has_the_broadcast_shape: s0ad4f3c,
    out_is_an_input: sd6a9dbc, out_of_another_dtype: s858f278, promotion: s6363005,
    promotion_at_the_limits: sccf1282, scalar: s1c7c442, scalar_beyond_the_dtype: s281df44,
    scalar_in_place: sc48c4cd, scalar_keeps_its_precision: s32766f6, scalar_out: sa73dd66,
    scalar_shapes: seb21d9c, scalar_special_values: s3567a79, shapes: s0f26a61,
    shapes_do_not_broadcast: s4f6ff4d, signed_zeros: sbaa37db, special_value_is_broadcast: sf21288b,
    special_values: s846a096, whole_range: s570643a, zero_alpha_still_multiplies: s4668249,
    zero_dim_and_scalar: s92cbe90, zero_dim_promotion: sfda64eb}
  addmm: {complex_factors: s3f89f0f, dtypes_differ: s8d0cd9e, empty: se696e79, example: sf950650,
    extreme_magnitudes: s73f84f4, factors: s808f978, fractional_factors: sff85e0a,
    in_place: sa8858b3, in_place_cannot_grow: se77903f, in_place_defaults: sc8035c0,
    large_integer_factors: s0546239, large_integers: sc5ded51, large_rounding: sacab3ab,
    layouts: seb2d9e6, leading_dimensions: sc36d4c3, long_sums: s3e9df70,
    narrow_integers_wrap: s509971e, not_finite: s9c3962e, only_alpha: s675806e, only_beta: s812defe,
    out: s0b21eb0, out_is_resized: sd356db2, out_of_another_dtype: s0c78f93,
    out_with_factors: s1fe1160, product_is_not_broadcast: s641a9be, rounding: se4f0b5f,
    self_does_not_fit: sdd84552, self_is_broadcast: s88ebdf6, self_not_finite: sa191648,
    self_of_another_dtype: s50723bd, squared: sc79ebae, subnormals: s6cbce6d,
    terms_differ: s4fe197f, tiles: sfd49971, whole_numbers: s76073b5, wrong_rank: saff0981}
  alias: {empty: s7fb856e, every_dtype: s8f17f3e, is_a_view: s07518b8, layouts: s7d77b84,
    long: sa1f4a45, ranks: s0652479}
  allclose: {around_vector_widths: s9d1077d, block_edges: s9d2fa87, bools: s680c9b5,
    both_expanded: s58b4d96, broadcast_both: s8d6babd, broadcast_both_in_each_dtype: s67b5e8f,
    broadcast_keeps_roles: s317c970, broadcast_of_each_dtype: s2d5e8ea, broadcast_other: s660f0cc,
    broadcast_self: saa5cbf8, complex_infinities: sca44fe6, complex_modulus: s4effca9,
    complex_nans: s519a790, default_atol: s9bb47fc, default_equal_nan: sd3d5239,
    default_for_half_types: s95d598b, default_for_integers: s1f0e5ec, default_rtol: s085ea31,
    default_tolerances: sfad58e0, different: s8acd928, each_element_on_its_own: s7c263da,
    empty: sbe32a5f, equal_nan_without_nans: s125eb51, errors_do_not_add_up: s499d0eb,
    every_position: sc947af4, exact_threshold: s243a721, expanded_other: s4901c59,
    huge_values: sf774b70, identical: sc3a989c, infinite_tolerance: s8d0ee85, infinities: s53952ca,
    integer_overflow: s87b45d3, integer_precision: sfa86310, integer_threshold: s7f6e896,
    layouts: se12a13c, layouts_of_each_dtype: sd17b23f, long: s850d748, long_with_a_nan: scb7f1ff,
    longest: sf463714, many_differ: scc67325, mixed_dtypes: s3ba0c47,
    mixed_dtypes_at_any_shape: se59ccb2, nan_tolerance: s7222ae2, nans: sfd18a94,
    narrow_tolerance: s497657d, negative_tolerance: s34c3510,
    negative_tolerance_for_one_tensor: s7d81afb, one_element_differs: s2c90ad6,
    opposite_signs: s158513c, ranks: scd73c6b, rounded_threshold: s2f78b30,
    rtol_scales_other: s8320518, rules_on_each_path: s7d8b504, rules_when_long: s680f1f2,
    same_bytes_in_another_order: s631a5aa, same_tensor: s7192284, shapes_do_not_broadcast: s762a0c0,
    signed_zeros: s76bbf7b, special_among_ordinary: sa48de59, strided_and_broadcast: s79af653,
    strided_at_other_sizes: s4ca8190, strided_other_and_broadcast: se77b9d4,
    strided_vectors: s15862bc, tenfold_margin: s4da5cfd, tiny_values: se7a1970, very_long: s29e4d01,
    whole_blocks: s8529cc0, zero_dim: s24c92c6, zero_tolerance: sda355f1,
    zero_tolerance_on_each_path: s4f4ee0c, zero_tolerance_past_float_precision: sd5e4620}
  amax: {complex_input: s98c50a7, dim_out_of_range: s605b0ca, empty_list_of_dims: sc104fbd,
    empty_slices: s512f7a7, every_dim: s0152598, every_dtype: s92dae34,
    every_position_counts: sc7e5501, infinity_among_ordinary: sb696eb8,
    infinity_beats_the_limit: sef83026, keepdim_without_dims: s46b8c40,
    last_element_counts: s4afabaf, layouts: s0716c64, list_of_dims_of_a_scalar: s3a434d2,
    long_slice: sfba061e, many_slices: s7aeaa43, nan_among_several_dims: s00c0058,
    nan_beats_everything: sed2e624, nan_in_every_position: s7660e82,
    nan_late_in_a_long_slice: se0b4f03, negative_nan: s6fb2010, neighbours: s77def96,
    no_slices: s513865d, nothing_beats_the_start: sc6a060d, one_of_the_dims_is_empty: s194aa81,
    one_of_the_dims_out_of_range: sf26ce0c, out: seb715f9, out_of_wrong_dtype: sdb5b5c0,
    out_resized: s3912af6, repeated_dim: sfa58301, rows: sf32969f, several_dims: sa0e73c8,
    several_dims_of_odd_shapes: sb2936f5, several_dims_strided: s58daba1,
    several_long_dims: s4fcddab, slices_of_one: sa3cc31b, special_pairs: s0ea1dc0, ties: s01a0903,
    ties_in_any_layout: s0e4ee4c, ties_in_one_slice: saf849e2, whole: s30b6195,
    whole_decided_by_one: s6ccfcb4, whole_empty: s2d37218, whole_long: sfc34e0f,
    whole_of_ground_alone: sfc6f2e4, whole_of_neighbours: se8fe906,
    whole_of_tiny_or_precise_values: sfe9a149, whole_strided: sedc8b43,
    whole_with_special_value: s79f65e5, whole_with_two_special_values: sb0b51f9}
  amin: {complex_input: s9b7dc5e, dim_out_of_range: s10a1392, empty_list_of_dims: s008f567,
    empty_slices: sd9444d9, every_dim: s8fe28c0, every_dtype: s5b7fd04,
    every_position_counts: s5e1495d, infinity_among_ordinary: s83b380a,
    infinity_beats_the_limit: s6a3980d, keepdim_without_dims: sfc24bf5,
    last_element_counts: s6b490c9, layouts: sc234be0, list_of_dims_of_a_scalar: s9aee8e8,
    long_slice: sadd54f7, many_slices: sbef3e33, nan_among_several_dims: sab4647e,
    nan_beats_everything: s286ec65, nan_in_every_position: s222f472,
    nan_late_in_a_long_slice: s9808fd5, negative_nan: s2840fc5, neighbours: s4300c0f,
    no_slices: s030666c, nothing_beats_the_start: s8622637, one_of_the_dims_is_empty: s8bf5985,
    one_of_the_dims_out_of_range: s361bbab, out: s44cb361, out_of_wrong_dtype: sb6b727f,
    out_resized: sef429b6, repeated_dim: sf141558, rows: sc3e77ab, several_dims: s5bce58b,
    several_dims_of_odd_shapes: s59b7843, several_dims_strided: s8fd5665,
    several_long_dims: s98fb7ad, slices_of_one: see8b173, special_pairs: s1953706, ties: sa1fdc52,
    ties_in_any_layout: sb47750e, ties_in_one_slice: s22dec32, whole: se95c778,
    whole_decided_by_one: s1c9c897, whole_empty: s119052c, whole_long: s0f8e508,
    whole_of_ground_alone: s5e17ba8, whole_of_neighbours: s6eda58c,
    whole_of_tiny_or_precise_values: sc74dfdf, whole_strided: sb392294,
    whole_with_special_value: s22c37c1, whole_with_two_special_values: sa458982}
  any: {dim_out_of_range: s51ff642, dims_out: s52a7c4c, dims_out_of_wrong_dtype: s5820080,
    dims_out_resized: sda45086, empty_list_of_dims: sd12460f, empty_slices: s9e15071,
    every_dim: s6f9d41d, every_dtype: s2c82944, every_position_counts: sd3dbb46,
    few_set_among_several_dims: sb27d69b, infinity_among_ordinary: s5cfccf2, is_not_a_sum: sab4c336,
    last_element_counts: s17fa9c0, layouts: s7bedd06, list_of_dims_of_a_scalar: sacea3fd,
    long_among_several_dims: se8d78ee, long_slice: s04ec953, many_slices: s7aba64f,
    many_slices_of_several_dims: sae49ede, nan_in_every_position: s0d47a5a,
    nan_late_in_a_long_slice: s90fc44d, no_dims_means_all: s75520fd, no_slices: s3c2cd5d,
    one_of_the_dims_out_of_range: s3ef9dc6, one_special_value: s60fc669, out: scdf3d99,
    out_of_wrong_dtype: sf30fb3e, out_resized: sec81faa, repeated_dim: s9a6764b, rows: sf75ff55,
    several_dims: s096dd04, several_dims_of_odd_shapes: sf69d40f, several_dims_strided: sb890d97,
    several_long_dims: s38a25e7, slices_of_one: s1a37dc9, special_pairs: s30b777e, whole: sa9a0693,
    whole_decided_by_one: se4e2cbb, whole_empty: sd145dfe, whole_is_not_a_sum: sb6fa838,
    whole_long: s04936b6, whole_of_ground_alone: s8a796de, whole_of_nan: s51fb0e0,
    whole_of_one_special_value: sba45f20, whole_of_tiny_or_precise_values: s5213bef,
    whole_out: sdd32814, whole_out_of_wrong_dtype: scc4a579, whole_out_resized: s10e7208,
    whole_strided: sf92ee46, whole_with_special_value: s690fc5e,
    whole_with_two_special_values: s0551a02}
  arange: {across_the_whole_dtype: s5b16888, bools_count_as_integers: sfb9087e,
    bounds_not_finite: s4e0c9c8, count_at_rounding_boundaries: s4cf99d5, count_overflows: sc77be4e,
    count_past_32_bits: se9d7104, dtype_follows_all_three: s10c8026, dtype_follows_end: s245bfbb,
    dtype_follows_start_and_end: s29901b2, end_below_start: sa55e904, end_not_finite: safad362,
    error_does_not_accumulate: s5c3837f, exact_fractions: s167f02c, extreme_magnitudes: sca86855,
    fractional_end: sd987497, fractional_start: s913d80a, fresh_memory: s1e24cac,
    from_start: sc549c71, large_floats_without_dtype: sd99d0ef, large_integers: s6c69bc6,
    large_integers_without_dtype: scf69d9d, large_steps: s9dd2921, long: sa83904b,
    long_from_start: sb6b3f74, long_in_half_precision: s27e4b99, long_out: s31b756d,
    long_with_a_step: se367d2b, nan_step: sdca0722, negative_end: sfcc394b, no_order: s3f37ebd,
    on_cpu: s5e7ae70, on_meta: sdbe81e3, on_meta_with_inferred_dtype: scedbcbf,
    options_given_as_none: sdd994e4, options_left_out: sa575671, options_that_ask_nothing: sc51497d,
    out_count_at_rounding_boundaries: sae6b667, out_counts_a_partial_step: s22b4bb1,
    out_decides_the_precision: sb0a4677, out_holds_large_integers: sb8a4112,
    out_is_overwritten: s0257b97, out_is_resized: s19775b6, out_is_strided: sbf4a54b,
    out_loses_its_elements: s5f474a4, out_overlaps_itself: s3628587, out_starts_empty: s41c5aa7,
    out_step_left_out: s35cda3e, out_up_to_end: s5da7187, out_with_a_bad_end: s386596f,
    out_with_a_bad_step: s16b78d2, rounded_start: sb54f543, rounded_steps: s04828f8,
    start_fresh_memory: s8b2d220, start_on_cpu: s4a0632f, start_on_meta: s7a42d81,
    start_on_meta_with_inferred_dtype: sf7dcf80, start_options_given_as_none: saec90f9,
    start_options_left_out: s6979141, start_options_that_ask_nothing: s2660064,
    step_below_the_precision: s15f7ac3, step_fresh_memory: s1b9ff44,
    step_leads_away_from_end: saf969e7, step_left_out: s2e0f295, step_on_cpu: s18b6bdd,
    step_on_meta: s6d90334, step_on_meta_with_inferred_dtype: se9be45b,
    step_options_given_as_none: se69dd4f, step_options_left_out: sda5ea43,
    step_options_that_ask_nothing: sa21877a, step_out_is_overwritten: sb67f401,
    step_out_is_resized: s5876751, step_out_is_strided: sbf2b799, step_out_starts_empty: s9d22a4b,
    step_past_end: s1f2292b, up_to_end: s84347dc, up_to_the_limits: s74a1809,
    whole_floats_as_integers: s627d685, whole_steps: s4a789b1, zero_step: s5e7f6f3}
  argmax: {bool_input: s94176b1, complex_input: sb92e8b8, dim_out_of_range: s9f0f2d7,
    empty_slices: s7d73c44, every_dim: s2971619, every_dtype: sf72a932,
    every_position_counts: se208956, first_of_equals: sfac842c, infinity_among_ordinary: s7d367b4,
    infinity_beats_the_limit: s31b174e, keepdim_without_a_dim: s1c2046e,
    last_element_counts: s36d84e3, layouts: s26755d0, long_slice: s31064be, many_slices: s78e7355,
    nan_beats_everything: s8d245b5, nan_in_every_position: s7e821c3,
    nan_late_in_a_long_slice: s089cde0, nan_wins: se7466d8, negative_nan: sae0afba,
    neighbours: s11d6b8e, no_slices: s806cba4, nothing_beats_the_start: s1419a64, out: s18c8377,
    out_of_wrong_dtype: s25a0e8a, out_resized: s7bb40a9, slices_of_one: s641787f,
    special_pairs: s71ddb15, ties: sa4dc05c, ties_in_any_layout: se22e8a8,
    ties_in_one_slice: sa77cf28, whole: s345bc91, whole_decided_by_one: s5a2a4b7,
    whole_empty: s2e1a243, whole_long: s17b237c, whole_of_ground_alone: s29c5952,
    whole_of_neighbours: sf9eecee, whole_of_tiny_or_precise_values: se73f9ee,
    whole_strided: s7541c7a, whole_with_special_value: s1f81e43, whole_with_ties: s9c2d966,
    whole_with_two_special_values: se93f4cf}
  argmin: {bool_input: sd2d31f1, complex_input: sf706f84, dim_out_of_range: s0202486,
    empty_slices: s26cb8df, every_dim: sef9fae4, every_dtype: s2c95364,
    every_position_counts: s52a9a8e, first_of_equals: safa9504, infinity_among_ordinary: sbe4e0e7,
    infinity_beats_the_limit: sdb661b4, keepdim_without_a_dim: sf7a4510,
    last_element_counts: s71e4ad2, layouts: sf4f2689, long_slice: s41ca5af, many_slices: s07b7955,
    nan_beats_everything: s990ef30, nan_in_every_position: sc4ab8ef,
    nan_late_in_a_long_slice: sd66a132, nan_wins: s9c38b49, negative_nan: s7ed0646,
    neighbours: sb3a80d3, no_slices: s13b0cfe, nothing_beats_the_start: sbca0ea4, out: se6292b2,
    out_of_wrong_dtype: s59752ff, out_resized: sb3a7c11, slices_of_one: s12d5b77,
    special_pairs: s59b3d81, ties: s064fd0f, ties_in_any_layout: sd5bcb27,
    ties_in_one_slice: sa5e2c51, whole: sb84e60c, whole_decided_by_one: s00776b9,
    whole_empty: sbbef5a8, whole_long: s88b4703, whole_of_ground_alone: sfac206b,
    whole_of_neighbours: s1167d02, whole_of_tiny_or_precise_values: scc0349e,
    whole_strided: sd6e0ef9, whole_with_special_value: s0c11ef2, whole_with_ties: scaee784,
    whole_with_two_special_values: s24e792a}
  as_strided: {empty: s90a3120, every_dtype: sa597f50, in_place: sa859a52, layouts: s2c3e450,
    long: s1d2b09f, negative_offset: sa684f2b, negative_size: sa71a55c, negative_stride: sbc17b73,
    past_the_storage: sa21db88, ranks: see99b36, ranks_differ: s128dc18,
    reaches_the_last_element: s2c7a120, reads_the_storage_and_not_the_elements: sa481bb4,
    sliding_window: s86a6859, views: s08f3c64}
  asin: {complex_magnitudes: sa742f31, complex_nan: s7aaf2ef, dtypes: scb1fa08, example: s2d8f534,
    fresh_result: sc7b95a4, in_place: s7611cc8, in_place_on_integers: s922bc54,
    in_place_special_values: sbf18bb8, layouts: sa74d6b1, lengths: s3b65855, magnitudes: sb666b39,
    near_one: s35af3a9, negative_nan: s6cb926b, out: sdcd2635, out_cannot_hold_the_result: s165e836,
    out_is_resized: sac5f74c, out_of_another_dtype: sa8bd5e0, outside_the_domain: s85135b7,
    quadrants: sa59e504, shapes: s627b7ea, sides_of_the_axes: s1fc759c, special_values: sb36e307,
    strided_special_values: s6ee04ee, tiny_arguments: sb4eed6b, whole_range: sabe33f1}
  asinh: {complex_magnitudes: sfee4911, complex_nan: sff80b3b, dtypes: s8461765, example: s7ee7971,
    fresh_result: s4a8eb0a, huge_arguments: se3815cc, in_place: sff245c2,
    in_place_on_integers: sb8903c0, in_place_special_values: s5b4cd15, layouts: s9cb1027,
    lengths: s49154ee, magnitudes: s2521a43, near_one: sf6fa926, negative_nan: s00e4566,
    out: se1a5ed8, out_cannot_hold_the_result: sd5b9367, out_is_resized: s9489624,
    out_of_another_dtype: s45e453c, quadrants: sc5f943d, shapes: sa22f680,
    sides_of_the_axes: s62a19f0, special_values: s42d40c0, strided_special_values: sde57d4d,
    tiny_arguments: s7d95807, whole_range: sa3a14ec}
  atan: {complex_magnitudes: s0850612, complex_nan: s8a517de, dtypes: s21b2317, example: s5eb4ac7,
    fresh_result: s06f96f0, in_place: s3d8906e, in_place_on_integers: s677d8bd,
    in_place_special_values: s5832426, layouts: sfc081a5, lengths: sfa4200d, magnitudes: s77311e6,
    near_one: s609cb17, negative_nan: scfec9e2, out: sf74e1ae, out_cannot_hold_the_result: sc8202d8,
    out_is_resized: s8fa5638, out_of_another_dtype: s8befa6f, quadrants: s3369cd7, shapes: sab7ea19,
    sides_of_the_axes: s2ea0840, special_values: s8a40e4a, strided_special_values: sed629b6,
    tiny_arguments: s0757c0a, whole_range: s03bfb34}
  atan2: {broadcast_layouts: s418a7f0, broadcasting: s3b16894, complex_numbers: sf822dde,
    dtypes: sc6fb025, in_place: s6cbea13, in_place_cannot_grow: s7789ff0,
    in_place_cannot_hold_the_result: sb7618af, in_place_special_values: s899ac7b,
    in_place_with_another_dtype_or_shape: s9043932, in_place_with_itself: s82a4fe3,
    layouts: sc75843c, lengths: sa54e120, one_tensor_twice: s5ee5d10, out: sa936063,
    out_after_promotion: se3a0be0, out_cannot_hold_the_result: s99ccdee, out_for_integers: s2bf1ddd,
    out_has_the_broadcast_shape: s82a310e, out_is_an_input: s8a0059b,
    out_of_another_dtype: s8dff8f9, out_of_special_values: sf0c84a0,
    out_of_the_wrong_shape: s5ec866c, promotion: sd2c211b, promotion_at_the_limits: sd1c1a05,
    quadrants: s36e8bfd, shapes: s261d73b, shapes_do_not_broadcast: s250eae4,
    signed_zeros: sb07f244, special_value_is_broadcast: s2d9b534, special_values: s6b665ca,
    whole_range: sbc0acf0, zero_dim_promotion: s1552954}
  atanh: {complex_magnitudes: s4d09330, complex_nan: s65fef2b, dtypes: se381b1d,
    ends_of_the_domain: s50836df, example: s1397b0c, fresh_result: s833dd76, in_place: sbe32a51,
    in_place_on_integers: s80fcb72, in_place_special_values: sb2b243e, layouts: scd43f84,
    lengths: s774d8c3, magnitudes: s34ec40a, near_one: s5dda1ba, negative_nan: s89bb970,
    out: s18d30d2, out_cannot_hold_the_result: s23943de, out_is_resized: s3c7d125,
    out_of_another_dtype: sd19e626, quadrants: se7029ea, shapes: s6a9a443,
    sides_of_the_axes: sc718518, special_values: s1df1f56, strided_special_values: s13ce61e,
    tiny_arguments: sb4c8da0, whole_range: sb06e363}
  avg_pool1d: {bad_window: se7b72a6, defaults: s247166d, dtypes: s02400e9, empty_image: sa21b10f,
    empty_stride: s62eb2cc, example: s2ec5540, image_sizes: s3fac3de, integers_truncate: sd23946f,
    kernel_larger_than_the_image: s715b697, large_window: sd70aada, last_window: s72463e8,
    layouts: s72e33d6, no_window_fits: s03e609c, not_finite: sf2b74d2,
    one_number_for_all_dims: sdce9497, subnormals: s5c15c75, too_many_numbers: s96865ba,
    too_much_padding: sad01758, windows: s1dbbfaa, wrong_rank: sd1934c5}
  avg_pool2d: {bad_window: s94425c3, channels_last: sc274d7e, defaults: sedb40fe,
    divisor_override: sfdec544, divisor_override_in_simple_windows: s4f745e7, dtypes: s4f708cb,
    empty_image: sadf125c, empty_stride: sdb41ae9, example: sa60430b, image_sizes: s8bab11d,
    integers_truncate: se46fa88, kernel_larger_than_the_image: s22c4674, large_window: sc48ed7c,
    last_window: s71cda24, layouts: s2443901, no_window_fits: se31983e, not_finite: safa7e94,
    one_number_for_all_dims: s45cd60b, out: se0b72e8, out_is_resized: scbcdf11,
    out_of_another_dtype: sfba988a, subnormals: se7a293d, too_many_numbers: sccae323,
    too_much_padding: s14e680e, windows: s1175a91, wrong_rank: sd4b1776, zero_divisor: s117f910}
  avg_pool2d_backward: {channels_last: s86985eb, dtypes: s1aea2f7, dtypes_differ: s7cc455f,
    example: sc79ab1c, grad_input: s5d31c97, gradient_does_not_fit: s6511723,
    gradient_layouts: s82098f4, image_sizes: s480b437, layouts: s574e5cf, special_values: s1358bca,
    windows: s6d39a8d, zero_divisor: sacaf8bd}
  avg_pool3d: {bad_window: s5a74e78, channels_last: sdca85f0, defaults: s777c08f,
    divisor_override: s6b55ee2, divisor_override_in_simple_windows: sfc08518, dtypes: s3d6ee22,
    empty_image: s02fda19, empty_stride: sc580f91, example: s0bd0c8a, image_sizes: sb7d41fa,
    integers_truncate: s6a283e6, large_window: s3340e1c, last_window: s457a3f7, layouts: s458cbc8,
    no_window_fits: s7ee33dc, not_finite: s3c5194e, one_number_for_all_dims: sde2c330,
    out: sd309b6e, out_is_resized: s06eaaf3, out_of_another_dtype: s5f28548, subnormals: sf9956b5,
    too_many_numbers: s0cdd6e7, too_much_padding: sf5864fa, windows: s5eeea5f, wrong_rank: sb3a96ff,
    zero_divisor: s06dc488}
  bitwise_and: {bools: s89a7fd2, broadcast_layouts: s7a3a0c7, broadcasting: s2c6f278,
    dtypes: s49200e4, every_bit: s7f0bb54, example: s0672b73, floats: sd3f6776, in_place: s5bf428d,
    in_place_cannot_grow: s7aa53c8, in_place_cannot_hold_the_result: sd58d24c,
    in_place_special_values: s92ecfb8, in_place_with_another_dtype_or_shape: s2f70738,
    in_place_with_itself: s70ce6c8, integer_scalar_on_many_integers: sd504bfc,
    large_integer_scalar: s82850bc, large_integers_and_scalar: s7b95cc1, layouts: sf251293,
    lengths: s274ce9f, one_tensor_twice: sc185f34, out: s8762ce9, out_after_promotion: sf826b3e,
    out_cannot_hold_the_result: sce3e64c, out_has_the_broadcast_shape: sa53e6c6,
    out_is_an_input: s101c975, out_of_another_dtype: s9f7a9ec, promotion: sd015885,
    promotion_at_the_limits: s2aef247, scalar: s9501494, scalar_first: s5682b67,
    scalar_first_out: s2943434, scalar_in_place: s6a033da, scalar_out: sdc32277,
    scalar_shapes: s8e3ec5f, shapes: sa339a5f, shapes_do_not_broadcast: s816c6d9,
    special_value_is_broadcast: sace6eac, special_values: s8796d79, zero_dim_and_scalar: sbf88bf6,
    zero_dim_promotion: s731f60b}
  bitwise_not: {bools: s8c667f1, dtypes: sef58f69, every_bit: s7edef1a, example: sf56c41b,
    floats: s7b451bb, fresh_result: s4148078, in_place: s4888129, in_place_special_values: s759844e,
    layouts: se4aa66f, lengths: sf088c52, out: sbcd6218, out_cannot_hold_the_result: s3776ccd,
    out_is_resized: s2206a47, shapes: s7398dde, special_values: s3a6881a,
    strided_special_values: sc01e685}
  bitwise_or: {bools: s95c5e31, broadcast_layouts: s1c98276, broadcasting: s4ef555c,
    dtypes: sb14d5ac, every_bit: s45b80e1, example: s199138a, floats: sb3ab666, in_place: sb9cadd8,
    in_place_cannot_grow: safbedd3, in_place_cannot_hold_the_result: sd4f6cec,
    in_place_special_values: sb2b94e8, in_place_with_another_dtype_or_shape: s125e006,
    in_place_with_itself: sd6e7a3e, integer_scalar_on_many_integers: sf47e653,
    large_integer_scalar: s74eff60, large_integers_and_scalar: se37788f, layouts: s94d511b,
    lengths: s50c3ace, one_tensor_twice: s20bbd9b, out: s62f5f8c, out_after_promotion: s074e4bc,
    out_cannot_hold_the_result: s726cad8, out_has_the_broadcast_shape: sb0b339d,
    out_is_an_input: s986465c, out_of_another_dtype: s2c72428, promotion: s281f8c7,
    promotion_at_the_limits: sd28b9f2, scalar: s2b38e8b, scalar_first: sc4964bf,
    scalar_first_out: sd1b876f, scalar_in_place: s0ec9416, scalar_out: sb702b73,
    scalar_shapes: s24d3fc1, shapes: s4670c63, shapes_do_not_broadcast: sa8d33d7,
    special_value_is_broadcast: s5b176eb, special_values: sf88f3a1, zero_dim_and_scalar: s72a2107,
    zero_dim_promotion: s17f55c9}
  bitwise_xor: {bools: s7247aaa, broadcast_layouts: sce64819, broadcasting: sb695157,
    dtypes: se62574e, every_bit: sff839d8, example: sc101507, floats: s8e1de6b, in_place: sbac00c6,
    in_place_cannot_grow: sbfc6d7c, in_place_cannot_hold_the_result: sd91b65b,
    in_place_special_values: s322b9fd, in_place_with_another_dtype_or_shape: s2069296,
    in_place_with_itself: s9fd7aa2, integer_scalar_on_many_integers: s7168b59,
    large_integer_scalar: sc1a4933, large_integers_and_scalar: s78182d6, layouts: s470d607,
    lengths: sb3539ba, one_tensor_twice: s61f761c, out: sa2c4936, out_after_promotion: s1ddf74d,
    out_cannot_hold_the_result: s23e5743, out_has_the_broadcast_shape: s7e12228,
    out_is_an_input: s495a57d, out_of_another_dtype: s2d393d6, promotion: s86cf67a,
    promotion_at_the_limits: sd366875, scalar: sc08cc0f, scalar_first: se214cd4,
    scalar_first_out: s3360634, scalar_in_place: s5d5940b, scalar_out: s3b267ff,
    scalar_shapes: s868f3f6, shapes: scc1693f, shapes_do_not_broadcast: s9b71014,
    special_value_is_broadcast: s98086e1, special_values: s9b4dd0d, zero_dim_and_scalar: sde1f12d,
    zero_dim_promotion: s2963f6f}
  bmm: {batches: s9b9b8ca, batches_differ: s5957d6d, dtypes_differ: s28bda3d, empty: s1977164,
    example: seca2ccc, extreme_magnitudes: sce5dffa, large_integers: sb775ec2,
    large_rounding: s73d15ec, layouts: se79a1bc, leading_dimensions: sf3f6b8e, long_sums: s8095f12,
    many_batches: s85cbd43, narrow_integers_wrap: s62a9a0c, not_finite: sd61cb79, out: s0635988,
    out_is_resized: sedef2aa, out_of_another_dtype: s8c664d4, rounding: s6a3fc68, squared: s717ab30,
    subnormals: sbdf1f6d, terms_differ: sbb548a6, tiles: s0f2d80c, whole_numbers: s2de5fe0,
    wrong_rank: s638d223}
  cat: {dim_out_of_range: s799103f, empty_result: sddaf9b8, every_dim: s9dabc92,
    every_dtype: s8190c3c, first_dim_unless_told: s007fd06,
    flat_empty_tensor_goes_with_any: s28ff642, layouts: s8b84841, long: s1aba064,
    many_tensors: sf5afb37, no_tensors: s4da66ec, one_tensor_is_copied: s96a3e2b, out: sca78563,
    out_of_a_wider_dtype: s94bad46, out_of_wrong_dtype: s44caff3, out_resized: s67d65a6,
    promotion: sbea5a8c, promotion_sees_every_tensor: scf9893e, scalars: sca5de05,
    shapes_differ: seecf0bf}
  ceil: {beyond_integer_types: se2accb0, complex_numbers: s271c4f4, dtypes: s72e656d,
    example: sfe9de35, fresh_result: s4eeec15, in_place: s992c431,
    in_place_special_values: s474ded7, integers_are_copied: s540332b, layouts: s5159a72,
    lengths: s3a16aaa, magnitudes: sab6cd73, negative_nan: s64e0696, out: s4cce2d4,
    out_cannot_hold_the_result: s34b6a60, out_is_resized: sf37a38c, shapes: s37d8a7d,
    special_values: s29708e9, strided_special_values: sc231caf, thresholds: sa8bf798,
    whole_range: sbeff915}
  chunk: {chunks_not_positive: s0e8e988, chunks_past_32_bits: s8f7355b, columns: sf8a8e36,
    counts_along_any_dim: s53ad876, default_dim: s70cae9d, dim_out_of_range: s8b3e5b0,
    dtypes: s97ae057, empty_dim: s61783b3, empty_elsewhere: s289ff09, every_count: s2fbddff,
    every_dim: sa23e4f1, exact_multiples: s23af3bf, fewer_pieces_of_a_long_dim: sf14c1de,
    fewer_pieces_than_asked: s726aa51, huge_sizes: se9bc053, layouts: sa9e4ca1, long: s6371cfc,
    many_pieces: s4864414, more_chunks_than_elements: s244db88, no_chunks: s7b2584e,
    offsets_past_16_bits: sb4be499, one_chunk_of_no_dim: see175a0, overlapping_source: s25011cb,
    short_last_piece: s3a326d5, size_one_dims: s0661f75, special_values: s3f52cdf, uneven: s9f70ef7,
    zero_dim_tensor: sa090d8d}
  clamp: {complex_numbers: s68f44e8, dtypes: s112456f, example: s1296a98, fresh_result: sa0c6534,
    in_place: s1b5b301, in_place_cannot_grow: s56b64e4, in_place_cannot_hold_the_result: sf03d610,
    in_place_special_values: s9696c0d, in_place_with_another_dtype_or_shape: s2a62c07,
    in_place_with_itself: se0127df, layouts: sb62ef32, lengths: s3711901,
    max_does_not_broadcast: s38a1c9b, max_integer_scalar_on_many_integers: sbd52b22,
    max_large_integer_scalar: s065bc6f, max_large_integers_and_scalar: s150110f,
    max_promotion: sb966579, max_promotion_at_the_limits: sd07604c,
    max_scalar_keeps_its_precision: s468d44d, max_scalar_special_values: s975e5e6,
    max_special_value_is_broadcast: s6c30d5c, max_special_values: s8e7d271,
    max_zero_dim_promotion: s0e7fd01, min_broadcast_layouts: s2faf454, min_broadcasting: s11ba7f6,
    min_dtypes: sba9834c, min_integer_scalar_on_many_integers: se4960c6,
    min_large_integer_scalar: s7b4f3e3, min_large_integers_and_scalar: s45ef488,
    min_layouts: sed81d75, min_lengths: se6211fc, min_one_tensor_twice: sb947b46,
    min_scalar: sbb82c6b, min_scalar_keeps_its_precision: se7892b9, min_scalar_shapes: s79ca1cc,
    min_scalar_special_values: s8d0e4c6, min_shapes: sc91c313,
    min_shapes_do_not_broadcast: s3edbfab, min_special_value_is_broadcast: sf82e404,
    min_special_values: s5897770, min_zero_dim_and_scalar: s7228403, nan_bound: s78b47c7,
    no_bounds: sf73ba9b, no_tensor_bounds: sb6541f6, out: s030245a, out_after_promotion: sd977d5c,
    out_cannot_hold_the_result: s6c8452a, out_has_the_broadcast_shape: s03247be,
    out_is_an_input: seb96a4c, out_of_another_dtype: s7c0097f, scalar_bounds: s33971e3,
    scalar_in_place: sad7d1eb, scalar_out: s86cfbaa, shapes: s27f12a9, special_values: sebdc90b,
    special_values_between_tensors: s2281ca1, strided_special_values: sa7cd3c5,
    tensor_bound_layouts: sb32a11b, tensor_bounds: s8ada0df, tensor_bounds_in_place: scec807a,
    tensor_bounds_out: s5ecab4d, three_dtypes: sf53902a}
  clone: {closes_gaps_and_keeps_the_order: saf33fd8, empty: s44c325e, every_dtype: sf5d90d0,
    layouts: sef33a21, long: s7b6a5e3, memory_format: sf830719,
    memory_format_of_another_rank: scd21c55, out: s4747d31, out_of_wrong_dtype: scc1117e,
    out_resized: s5c153d7, ranks: s88f5013, vector_tails: s10f6a2e}
  col2im: {bad_window: sf09fdd2, columns_do_not_fit: s4815b2e, dtypes: s011f178, example: sacc5b58,
    layouts: sf6f28ce, long: s2aabfe2, not_finite: sef5dbd8, out: s9860c31, subnormals: s4a3c68b,
    windows: s0cde2be}
  constant_pad_nd: {amounts: s473806c, channels_last: s749c493, complex_value: s7c5c93e,
    copies_without_padding: s9b14fbd, cropped_too_far: s050abe5, dtypes: s66cf309, empty: sc13287d,
    example: s3630a1c, keeps_channels_last: s310530c, large_integers: sfe58e43, layouts: se0c0379,
    limits: s94bd0f3, more_dims_than_there_are: sc5a16b0, negative_values: sdf7ef10,
    not_finite: s1f9f702, odd_number_of_amounts: scd0e3eb, ranks: s77b5a6b, sizes: s6c08416,
    special_values: s0603b13, value_out_of_range: s8f7fdbd, values: sec4998a}
  convolution: {bad_output_padding: s3967946, bad_window: se090686, bias: sa758ad7,
    bias_does_not_fit: sbd467c6, channel_blocks: s641ead6, common_layers: sffed99e,
    dtypes: saf0ce25, dtypes_differ: s8382690, example: s30ecd12, image_sizes: s3485c15,
    kernel_too_large: s5225f50, large_integers: s103ae19, layouts: sd0c64e3, long_sums: s0e74187,
    many_channels: s1c7054c, not_finite: s62e366f, one_number_for_all_dims: s04a7b8b,
    output_padding: s79ba7bd, shapes_do_not_fit: scba9296, subnormals: sa646741, windows: sac3d7ae}
  convolution_backward: {channel_blocks: s3cd9b84, common_layers: s4b89c51, dtypes: sdb17221,
    example: s292c965, gradient_does_not_fit: s3359850, gradient_layouts: s508f8e6,
    image_sizes: s8f2a777, layouts: sce40628, many_channels: s6f674b3, masks: s58d5fd5,
    not_finite: sf668a83, one_number_for_all_dims: s1645dd5, output_padding: s4aeb01d,
    subnormals: s65b056a, windows: seac8267}
  copy: {broadcasting: sf5a8641, broadcasts_and_converts: s17aec58, does_not_broadcast: s6ea9903,
    empty: s0cd83c9, every_dtype: sed3ac04, every_pair_of_dtypes: s1d44f5a,
    floats_overflow_and_underflow: s9d80e4d, floats_round_to_nearest_even: s6648a05,
    floats_that_do_not_fit: s08e0ee0, in_place: s324ce10, in_place_broadcasting: scd8dc80,
    in_place_converts: s77f320f, in_place_does_not_broadcast: sb059646,
    in_place_layouts_differ: sea281f9, in_place_on_expanded: sda40160,
    in_place_onto_itself: sd51baf9, integers_round_to_nearest: s67cd327,
    integers_wrap_or_extend: scdf2691, largest_floats_that_fit: s7519d08, layouts: s276f1e9,
    layouts_differ: s100cf0b, long: sff1737a, long_conversion: sd44350b, non_blocking: se40bc77,
    out: s4efd764, out_of_wrong_dtype: se6ce323, out_resized: s086564e, ranks: sfddd5ae,
    special_floats: s1127574, strided_conversion: s10fa16b, truncates_toward_zero: s93265b9,
    vector_tails: s17e2e6a, whatever_is_not_zero_is_true: s1086805}
  cos: {complex_magnitudes: sdf2777d, complex_nan: se8bf669, dtypes: s6900ebf, example: s2f9b5e5,
    fresh_result: s2d7fab9, in_place: s5909033, in_place_on_integers: s78c4b92,
    in_place_special_values: s455d03b, large_arguments: sa4d18d7, layouts: sc7b9488,
    lengths: s75037b4, magnitudes: se4b392d, near_multiples_of_half_pi: sbfdf9ef,
    near_one: s1cd5af2, negative_nan: s33b26c5, out: sb48c354, out_cannot_hold_the_result: sf57c138,
    out_is_resized: sf15c6aa, out_of_another_dtype: sb4f00c6, quadrants: sf019e39, shapes: sb9ff8c9,
    special_values: sd94d332, strided_special_values: sb3fd113, whole_range: s5549edf}
  cosh: {complex_magnitudes: s22aefb5, complex_nan: s7546c65, dtypes: sb76105c,
    ends_of_the_range: s8860adf, example: s58cb056, fresh_result: s0fee8bf, in_place: sfb097fd,
    in_place_on_integers: s60c9e23, in_place_special_values: s72722ba, layouts: s5787df7,
    lengths: s52588fc, magnitudes: s28699a0, near_one: s177384b, negative_nan: s435f486,
    out: s96c3234, out_cannot_hold_the_result: sa82de0b, out_is_resized: sc836021,
    out_of_another_dtype: s08aa76e, quadrants: se55dc85, shapes: s4c7d66e, special_values: se2ae4d7,
    strided_special_values: se730303, whole_range: s4ace360}
  cumsum: {carries_across_blocks: s22d9af0, dim_out_of_range: s503d769, dtype_argument: s1eaeb5a,
    dtype_argument_widens_first: s0ed9562, dtype_argument_with_nothing_to_combine: s5f3fd31,
    every_dim: sc24400d, every_dtype: s6189e50, half_types_add_in_float32: sc0c22b6,
    in_place: s1aba4cf, in_place_on_expanded: s1dd9cd6, in_place_with_another_dtype: sc910dd8,
    infinity_among_ordinary: s4a6ea4d, integers_add_in_int64: saf2cc3f, layouts: s906e033,
    many_slices: s54ef5e0, nan_in_every_position: s67d24eb, nan_late_in_a_long_slice: s2cf504f,
    nothing_to_combine: s57d9423, out: s359427b, out_resized: s10878cb, rows: s880eabd,
    special_pairs: s0d47994, special_value_spreads_forward: sed1ab66,
    truncates_each_element_first: sce4f380}
  diagonal: {above_the_main_one: s2dd4d9f, dim_out_of_range: sea35d24, empty: s8875f86,
    every_dtype: s67c94f7, fewer_than_two_dims: se2b260a, layouts: s54495d7, long: se3cc86a,
    offsets: se49f879, offsets_in_any_layout: s81f3def, pairs_of_dims: s08fdc86, ranks: sc8acba1,
    same_dim_twice: s7752a7e}
  dim: {channels_last_3d: se80160f, dtypes: s2c472c0, empty: sa8c87ce, example: s285b12c,
    highest_rank: s2e183fc, huge: sf66f46f, layouts: s4ea08a6, long: s99a61d7,
    odd_strides: sa91263f, ranks: s0a78ef4, size_one_dims: s92ecded, zero_dim: s6b82af6}
  div: {broadcast_layouts: s42eec4a, broadcasting: scd844d6, complex_extremes: s23c2aba,
    dtypes: s2dc50f8, floor_broadcast_layouts: s909e3e6, floor_broadcasting: s54a00b8,
    floor_complex_numbers: s785560f, floor_dtypes: s0d58c3e, floor_in_place: s757da14,
    floor_in_place_cannot_grow: sc198eb9, floor_in_place_cannot_hold_the_result: scacf11c,
    floor_in_place_special_values: sba637da, floor_in_place_with_another_dtype_or_shape: sf0ae4d7,
    floor_in_place_with_itself: s4d928a0, floor_integer_division_by_zero: s28b54fa,
    floor_integer_scalar_on_many_integers: s7947a60, floor_large_integer_scalar: sb1a309e,
    floor_large_integers: s895a101, floor_large_integers_and_scalar: sedbde3d,
    floor_large_quotients: s70d755c, floor_layouts: s9724bbc, floor_lengths: s4cef048,
    floor_nearly_whole_quotients: s2bf5503, floor_one_tensor_twice: se0197da, floor_out: s3c8c9b3,
    floor_out_after_promotion: sdc00871, floor_out_cannot_hold_the_result: s513c6da,
    floor_out_has_the_broadcast_shape: sfff5235, floor_out_is_an_input: se4b00d5,
    floor_out_of_another_dtype: s5f58808, floor_promotion: s68db605,
    floor_promotion_at_the_limits: s5abd43e, floor_scalar: s63ac021,
    floor_scalar_in_place: s1c5aeb1, floor_scalar_keeps_its_precision: saaad350,
    floor_scalar_out: s08d8c54, floor_scalar_shapes: s50264f5,
    floor_scalar_special_values: sead84ae, floor_shapes: sa5c562f,
    floor_shapes_do_not_broadcast: s3c799b7, floor_signs: s9815c62,
    floor_special_value_is_broadcast: sa21a59c, floor_special_values: sf10e769,
    floor_whole_range: s3d168ba, floor_zero_dim_and_scalar: sb81e368,
    floor_zero_dim_promotion: s12adba6, in_place: s5127c2a, in_place_cannot_grow: s3ed3691,
    in_place_cannot_hold_the_result: sdecd45b, in_place_on_integers: sec048bc,
    in_place_special_values: s5301d05, in_place_with_another_dtype_or_shape: sef8a2fd,
    in_place_with_itself: sa652186, integer_scalar_on_many_integers: sc1b2ec5,
    integers_divide_as_floats: s5509e83, large_integer_scalar: s5b8a2e5,
    large_integers_and_scalar: se278be0, layouts: se610cbe, lengths: sf2c3a71,
    no_rounding_mode: s9c566d4, one_tensor_twice: sb840733, out: s2097ad5,
    out_after_promotion: s64337a3, out_cannot_hold_the_result: s423fb5e,
    out_has_the_broadcast_shape: s85cc52e, out_is_an_input: sc37f01c,
    out_of_another_dtype: s6f18f88, promotion: sa0fe7b1, promotion_at_the_limits: s35fbe8c,
    rounds_down: s9a18e83, rounds_towards_zero: sfab59b2, scalar: sf52b43e,
    scalar_in_place: s3154413, scalar_keeps_its_precision: s48d70ba, scalar_out: sa737815,
    scalar_shapes: safbb59c, scalar_special_values: s6cb97e5, shapes: sd08f844,
    shapes_do_not_broadcast: s1bcffbd, special_value_is_broadcast: s17d3381,
    special_values: s0eb6d2b, trunc_broadcast_layouts: sc2aba42, trunc_broadcasting: s5d6d32e,
    trunc_complex_numbers: s6ac75e6, trunc_dtypes: s54c280e, trunc_in_place: s421d3a5,
    trunc_in_place_cannot_grow: s6d051f4, trunc_in_place_cannot_hold_the_result: s41e07a5,
    trunc_in_place_special_values: s8cc1990, trunc_in_place_with_another_dtype_or_shape: sbdff8af,
    trunc_in_place_with_itself: s5b5117e, trunc_integer_division_by_zero: s230e713,
    trunc_integer_scalar_on_many_integers: sc5b2238, trunc_large_integer_scalar: s4a910c1,
    trunc_large_integers: s30abc72, trunc_large_integers_and_scalar: s9c6a008,
    trunc_large_quotients: sdfee352, trunc_layouts: s9a66aa9, trunc_lengths: sd395a55,
    trunc_nearly_whole_quotients: s635f2a4, trunc_one_tensor_twice: s0e6a1f6, trunc_out: s46f99ff,
    trunc_out_after_promotion: s1343cf5, trunc_out_cannot_hold_the_result: s7531db3,
    trunc_out_has_the_broadcast_shape: s4c45cce, trunc_out_is_an_input: sce71159,
    trunc_out_of_another_dtype: sfad7c78, trunc_promotion: sf27f361,
    trunc_promotion_at_the_limits: s0f6726b, trunc_scalar: s83b3d76,
    trunc_scalar_in_place: s5c6960f, trunc_scalar_keeps_its_precision: s63bede0,
    trunc_scalar_out: s5cf694a, trunc_scalar_shapes: se987b18,
    trunc_scalar_special_values: s34c5f6e, trunc_shapes: s6b8773f,
    trunc_shapes_do_not_broadcast: s268ee6f, trunc_signs: s5020313,
    trunc_special_value_is_broadcast: s0d4170d, trunc_special_values: s428023f,
    trunc_whole_range: s4ab6fc2, trunc_zero_dim_and_scalar: s972805c,
    trunc_zero_dim_promotion: s6d7a018, unknown_rounding_mode: s314308d, whole_range: s58488f5,
    zero_dim_and_scalar: s5022c60, zero_dim_promotion: s0e7f6e2}
  elu: {alpha_alone: s4d81d88, arguments_in_place: sae3811f, arguments_out: s3542bb2,
    dtypes: s2bcc3e3, example: s52d98d4, factors: s12d4edf, fresh_result: sf643f92,
    in_place: s438b9ef, in_place_special_values: s76354b8, large_arguments: s7fe207f,
    layouts: s24e0438, lengths: sfd24259, magnitudes: s2f81cfd, negative_nan: s62d069c,
    out: s3f0aeb2, out_cannot_hold_the_result: sa0b0bfc, out_is_resized: s6c351ea, shapes: sf8230d4,
    special_values: sd7421e3, strided_special_values: se07edd0, tiny_arguments: sf374006,
    whole_range: se0d3c36}
  embedding: {dtypes: s3d8378c, example: s5710834, gradient_options_change_nothing: se59675e,
    index_too_large: s2e6fb34, indices_of_another_dtype: sfc85cc4, large_table: s61a8bab,
    layouts: s7817dda, negative_index: sf3d06ee, shapes: sb47c511, special_values: sf0c1092,
    table_is_not_a_matrix: s7338363}
  embedding_dense_backward: {complex: sea3d7a9, example: s73adab4, frequent_index: sf82b6ee,
    gradient_does_not_fit: s7c461b5, indices_of_another_dtype: sa17f096, large_table: s5ab390f,
    layouts: sd30799a, many_collisions: s573dc6e, options: s2b958de, shapes: sa1bb616,
    special_values: s7c66607}
  empty: {channels_last: s1f9e1ec, channels_last_3d: s8bdfeec,
    channels_last_at_another_rank: se3de15f, channels_last_on_a_named_device: s3807045,
    contiguous_format: s1f9a813, element_count_overflows: s2607ce9,
    element_count_past_32_bits: s0a5aba1, example: s883bd46, fresh_memory: s6620417,
    fresh_memory_at_any_size: s8d19c84, long: s5a11992, long_out: se7bf9d2, negative_size: saee09bd,
    no_elements: s2cd7a48, on_cpu: s3ceb23c, on_meta: sab11790,
    on_meta_with_inferred_dtype: s2456c27, options_given_as_none: sa326914,
    options_left_out: s5c2eadf, options_that_ask_nothing: s3b05093, out_is_overwritten: sd9a11e4,
    out_is_reshaped: sdc63808, out_is_resized: sf382998, out_is_strided: s830b7b4,
    out_loses_its_elements: s038ea85, out_overlaps_itself: sbf625e1, out_starts_empty: sfd8824e,
    out_with_memory_format: se127fbc, out_with_negative_size: sc68b152, preserve_format: se5dc227,
    shapes: s9f6d75c, sizes_past_32_bits: s9188dc3}
  empty_like: {any_order_of_dims_is_kept: s1f71dfe, channels_last: sc1d9081,
    channels_last_at_another_rank: s7511cb0, channels_last_with_short_dims: sfde676c,
    contiguous_format: s9cec085, dense_strides_are_kept: s1b4356f, dtype_at_any_shape: sa8980d6,
    dtype_is_kept_in_any_layout: s4245be6, dtype_replaces_that_of_self: s5833a50, example: s74ee7e3,
    fresh_memory: saceaefd, gaps_and_offset_are_dropped: sb910752, long: s05f5e96,
    no_elements: s7c408ca, on_cpu: s1443b62, on_meta: s0f8a94f,
    on_meta_with_inferred_dtype: s956d62f, options_given_as_none: s8e32c14,
    options_left_out: s606f8fc, options_that_ask_nothing: sc351077,
    order_is_kept_when_gaps_are_dropped: s66ac9ed, out_at_any_length: sc8bf127,
    out_is_overwritten: sbd91367, out_is_resized: s3c22b05, out_is_self: sd6dec98,
    out_is_strided: s964010b, out_keeps_its_own_dtype: s456c166,
    out_keeps_its_own_strides: s7b81e01, out_starts_empty: sc1232c4, overlap_is_dropped: se414b64,
    preserve_format: sc7cde6d, self_already_holds_the_result: s3557c99, shapes: sfa9951b,
    strides_are_kept_with_other_options: s18d27ab}
  empty_strided: {dense: s10f9280, fresh_memory: se389d0e, lengths_differ: sb9cf0a8,
    negative_size: scf624e7, negative_stride: s2906e4b, on_cpu: sdeaa085, on_meta: sb2a441d,
    on_meta_with_inferred_dtype: sec73875, options_given_as_none: s50634cb,
    options_left_out: sc20f977, options_that_ask_nothing: sff394c9, out_is_overwritten: s02f6535,
    out_is_resized: s9a99302, out_starts_empty: s38d4391, overlapping: s0e2a6f7,
    span_overflows: s9befadc, span_past_32_bits: s2d32ded, stride_past_16_bits: s14bb32e,
    strides_on_a_named_device: sd2e11f4, strides_that_reach_nothing: s3881525, with_gaps: sa4b6ab9}
  eq: {both_complex_parts: sfec56cc, broadcast_layouts: s045e3bb, broadcasting: se72106b,
    compared_in_the_promoted_dtype: s978435f, dtypes: s4d510aa, example: s6b300f2,
    in_place: sa1653ec, in_place_cannot_grow: s4df1a47, in_place_special_values: sbeedc2e,
    in_place_with_another_dtype_or_shape: sc939529, in_place_with_itself: sc5e7682,
    integer_scalar_on_many_integers: see2cbea, large_integer_scalar: s0799c59,
    large_integers_and_scalar: se43c803, layouts: s0c07711, lengths: s4c72582,
    nan_differs_from_itself: s212b52a, neighbours: sbc67ec7, one_tensor_twice: s28357dc,
    out: s6a99937, out_after_promotion: s114f347, out_has_the_broadcast_shape: s2f59ac1,
    out_is_an_input: se3010f5, out_of_another_dtype: scef0d38, promotion: s5ee54e8,
    promotion_at_the_limits: sb1c73ac, scalar: s06b1a9c, scalar_in_place: s5c82811,
    scalar_is_rounded_first: sd8c6eae, scalar_keeps_its_precision: sfbfc0ad, scalar_out: s52a4b88,
    scalar_shapes: s42e16bb, scalar_special_values: s5f29b06, shapes: s872a1f4,
    shapes_do_not_broadcast: seac53a7, special_value_is_broadcast: s8874abf,
    special_values: se8fd867, zero_dim_and_scalar: s0620dda, zero_dim_promotion: s85790f9}
  erf: {dtypes: sf9b38a7, example: s2759c08, fresh_result: s65cd630, in_place: s49d2056,
    in_place_on_integers: s6944934, in_place_special_values: s1962de1, layouts: s48920d1,
    lengths: s1e1cfc6, magnitudes: sf3762d0, near_one: s373f737, negative_nan: s23b3052,
    out: sd7854e8, out_cannot_hold_the_result: saead2c4, out_is_resized: s225cde3,
    out_of_another_dtype: s683991b, shapes: s4acfae1, special_values: s7504fea,
    strided_special_values: s5de296a, tiny_arguments: s9a29a93, whole_range: se727e5f}
  exp: {complex_magnitudes: s71f5231, complex_nan: s66eb01f, dtypes: s0921bc2,
    ends_of_the_range: s94aa5bb, example: sabef668, fresh_result: sf1f7a99, in_place: s1e7e9f6,
    in_place_on_integers: sd846b03, in_place_special_values: s7e3b767, layouts: sea316ee,
    lengths: se0f5af9, magnitudes: s08b6e93, near_one: s20d6d04, negative_nan: s0cd09ee,
    out: sd5fed81, out_cannot_hold_the_result: s66842b4, out_is_resized: s3927be4,
    out_of_another_dtype: s844b368, quadrants: s5b5e3b6, shapes: s4e7a8ee, special_values: s7b0e322,
    strided_special_values: s72256ce, whole_range: s16a4bea}
  expand: {empty: s7f26213, every_dtype: sa56c239, implicit: sd65ca43, layouts: s65f856b,
    long: s9bb01a1, minus_one_for_a_new_dim: s953312d, minus_one_keeps_a_dim: s3d85381,
    negative_size: s0641e7f, only_size_one_grows: s8c49942, ranks: s4a92988,
    repeats_without_copying: s9a95c28, scalar: s6f8b2bb, sizes: s6aeec9b, too_few_sizes: sb32800a}
  expm1: {complex_magnitudes: secf0b47, complex_nan: s571fbd5, dtypes: s4e20e49,
    ends_of_the_range: sa990694, example: s0ae955a, fresh_result: s81b529b, in_place: s3303b67,
    in_place_on_integers: s0401764, in_place_special_values: sf13ae75, layouts: sf6c7ded,
    lengths: s028ac8f, magnitudes: s09324e4, near_one: s469a229, negative_nan: s2694339,
    out: s10d78a1, out_cannot_hold_the_result: sdc73377, out_is_resized: s10d3f76,
    out_of_another_dtype: s1f44f2e, quadrants: saa00122, shapes: s0c50523, special_values: s235febe,
    strided_special_values: s5b66ddd, tiny_arguments: s083910f, whole_range: s812d95d}
  eye: {diagonal_past_2048: s6497881, example: s49732aa, fresh_memory: saad581b, large: s6b460c0,
    large_square: sa1ac6ce, m_fresh_memory: s3a838a9, m_on_cpu: se80774b, m_on_meta: sfc5c254,
    m_on_meta_with_inferred_dtype: sc0a9cdd, m_options_given_as_none: sa4bdd7e,
    m_options_left_out: s2f4f3a2, m_options_that_ask_nothing: s2e6133b,
    m_out_is_overwritten: sdb1194c, m_out_is_resized: sd45d10b, m_out_is_strided: s23c3cf5,
    m_out_starts_empty: s425a7af, nearly_square: s1881a9f, negative_side: sf19d7c7,
    negative_sides: s4949ecb, on_cpu: s9ffc187, on_meta: s8ca5fa0,
    on_meta_with_inferred_dtype: s7adc98c, options_given_as_none: s213371a,
    options_left_out: sbf93728, options_that_ask_nothing: s993ab00, out_is_overwritten: sd7adced,
    out_is_reshaped: s1abbb68, out_is_resized: s0cbfb28, out_is_strided: s315e332,
    out_loses_its_elements: s08d0096, out_starts_empty: s4f1b1ba, out_with_negative_side: s2306259,
    out_with_negative_sides: sbfc9413, rectangles: sa8a847b, rectangular_out_at_any_size: s017dda0,
    side_past_16_bits: scb89fbc, side_past_32_bits: se865cdf, square: s870e06e,
    square_out_at_any_size: s30590f9, tall: s144b37c, wide: sb3cc87d}
  fill: {complex_value_for_a_real_tensor: see24c84, converts_the_value: s181753a, empty: s0f38eba,
    every_dtype: s1058a90, float_overflow: sbab262a, in_place: s55447a8,
    in_place_special_values: s0bb2396, in_place_value_in_a_tensor: saad840f,
    integer_overflow: sbf5a06a, layouts: s64071a2, long: s142b496, out: s2c2ac79,
    out_of_wrong_dtype: s8548a35, out_resized: s7e21a86, ranks: s5417478,
    replaces_nan_and_infinity: sf4e783b, special_values: s4b4e1fa, value_in_a_tensor: s9c6737b,
    value_in_a_tensor_with_dims: s11f0dc8, vector_tails: sceb5676,
    whatever_is_not_zero_is_true: s6aea9bd}
  flip: {channels_of_an_image: s8ebe5ce, dim_out_of_range: s1c308a9, empty: s4dc5c88,
    every_dtype: sa702b3c, layouts: s462c2f3, long: s2af7487, nothing_to_reverse: s0193e5b,
    out: s69b360b, out_of_wrong_dtype: s824ab76, out_resized: s1ac0d90, ranks: s02c21b7,
    repeated_dim: s78c0190, rows: s67852b9, several_dims: sae4f93e, vector_tails: sdf303ab}
  floor: {beyond_integer_types: s20e3e7a, complex_numbers: s24c0374, dtypes: s8f21d9f,
    example: s1f4b898, fresh_result: sd1770a2, in_place: sc2bfc6b,
    in_place_special_values: sfa4f22d, integers_are_copied: s236e3a4, layouts: s64cb2be,
    lengths: s2c35974, magnitudes: sac18d1e, negative_nan: s87b951c, out: s01b724b,
    out_cannot_hold_the_result: s93742e6, out_is_resized: s7556af6, shapes: safcbbd7,
    special_values: s79a4f8e, strided_special_values: s958a819, thresholds: s6e0bcf6,
    whole_range: s78101bb}
  fmod: {broadcast_layouts: se554bde, broadcasting: s7a19ddf, complex_numbers: sd9869e6,
    dtypes: s18596eb, example: s3d2605d, in_place: sff9d446, in_place_cannot_grow: s93b5010,
    in_place_cannot_hold_the_result: s123fabc, in_place_special_values: s87e0138,
    in_place_with_another_dtype_or_shape: s8ca7106, in_place_with_itself: s761e22a,
    infinities_and_zero: s807adc8, integer_division_by_zero: s3ba607f,
    integer_scalar_on_many_integers: scbb6fa2, large_integer_scalar: s6a36689,
    large_integers: s0c7a19f, large_integers_and_scalar: s76c5ad0, large_quotients: sc0e3f1e,
    layouts: s0728d7d, lengths: s78b878c, nearly_whole_quotients: s737f8db,
    one_tensor_twice: s7f3b588, out: sf347281, out_after_promotion: sd9858a4,
    out_cannot_hold_the_result: s32986c2, out_has_the_broadcast_shape: sbac3839,
    out_is_an_input: s4ad2cb7, out_of_another_dtype: s521d218, promotion: s2e41f3f,
    promotion_at_the_limits: s123e39f, scalar: s16e011f, scalar_in_place: sc29e0a8,
    scalar_keeps_its_precision: s83b72bd, scalar_out: s1a8f03c, scalar_shapes: s3d618cd,
    scalar_special_values: s27c11ae, shapes: sdd79e25, shapes_do_not_broadcast: sc65d213,
    signs: sf623df9, special_value_is_broadcast: s28a5014, special_values: s37c970f,
    whole_range: saadcaee, zero_dim_and_scalar: s467342a, zero_dim_promotion: s8eb3c7e}
  full: {anything_but_zero_is_true: secb11ef, block_edges: s1189a95,
    bools_are_zero_and_one: s9be2d0a, complex_as_real: sbd3d694, complex_numbers: s72b949c,
    complex_with_no_imaginary_part: s6d92135, dtype_follows_the_number: s4830352,
    dtype_follows_the_number_on_meta: sf667f0c, element_count_overflows: sd075512,
    element_count_past_32_bits: sa2088ef, example: s58bfc81, float_out_of_integer_range: s6acd201,
    float_out_of_range: s7832da0, floats_truncate_to_integers: s266e00e, fractions: sc56693a,
    fresh_memory: s86ae0db, fresh_memory_at_any_size: sd7e48a9,
    imaginary_numbers_are_true: s9ba8522, inferred_dtype_is_not_widened: s5dcfd20,
    integer_out_of_range: s90100e6, large_integers: s6aa47a9, limits: s351f297, long: sac737e1,
    long_out: s5793eb0, negative_integers_wrap_to_uint8: s427d5d8, negative_size: s2e7eb9c,
    negative_zero: s7a92bac, no_elements: s60e0399, not_finite: s06d5cfc,
    not_finite_as_integer: s602bb53, on_cpu: scf4f8ff, on_meta: s76976cd,
    on_meta_with_inferred_dtype: s0a5f95e, options_given_as_none: s5362712,
    options_left_out: s8ead153, options_that_ask_nothing: sb2184f3, ordinary_numbers: s495a4a5,
    out_anything_but_zero_is_true: s7e0c886, out_bools_are_zero_and_one: sf88f1e1,
    out_complex_as_real: s3f09cce, out_complex_numbers: s254ab56,
    out_complex_with_no_imaginary_part: s5b711bc, out_float_out_of_integer_range: s930222a,
    out_float_out_of_range: s4ed6c8e, out_floats_truncate_to_integers: s94af698,
    out_fractions: s168aec7, out_integer_out_of_range: s6dd8e1e, out_is_overwritten: sbae3386,
    out_is_reshaped: sc6284d0, out_is_resized: s07dd659, out_is_strided: sa9d4d97,
    out_large_integers: sf53161c, out_limits: s04082ce, out_loses_its_elements: s053b1bf,
    out_negative_integers_wrap_to_uint8: sb1041c7, out_negative_zero: sc8efca0,
    out_not_finite: sf68bfc2, out_not_finite_as_integer: sde27612,
    out_of_range_at_any_size: s7794233, out_ordinary_numbers: sc6818cd,
    out_overlaps_itself: sd3a3f67, out_rounds_to_nearest_even: s3d6300e, out_starts_empty: s7025561,
    out_tiny_numbers: s9cabbcf, out_with_negative_size: s8c4864f, rounds_to_nearest_even: s9967a11,
    shapes: s228a0bc, sizes_past_32_bits: s5c37a22, special_numbers_at_any_length: se372d06,
    strided_out_telltale_numbers: s71d6bdd, telltale_numbers: s6097a0d, tiny_numbers: sb7b0a2b,
    vector_tails: s75e437b, very_long: s2cdf0c5}
  full_like: {any_order_of_dims_is_kept: s54169c1, anything_but_zero_is_true: s1c7e731,
    bools_are_zero_and_one: sb40481f, channels_last: sa961d37,
    channels_last_at_another_rank: sd3ca04b, channels_last_with_short_dims: sf65a842,
    complex_as_real: s5929afa, complex_numbers: sde0e9f2, complex_with_no_imaginary_part: sdc943f9,
    contiguous_format: s890b40a, dense_strides_are_kept: sf74a245, dtype_at_any_shape: sef5268f,
    dtype_cannot_hold_what_self_could: s5e3e41b, dtype_is_kept_in_any_layout: sb99266b,
    dtype_replaces_that_of_self: sa987173, dtype_telltale_numbers: sf4858b3, example: sf788161,
    float_out_of_integer_range: s087145e, float_out_of_range: s649e877,
    floats_truncate_to_integers: sda9f225, fractions: s94c8528, fresh_memory: s8114c10,
    gaps_and_offset_are_dropped: s52c00f4, integer_out_of_range: s1560da7, large_integers: s75b30bd,
    limits: s2cbdbaf, long: s1db6c91, negative_integers_wrap_to_uint8: s5865947,
    negative_zero: sbad07e1, no_elements: s2c51ce8, not_finite: s3fb17de,
    not_finite_as_integer: s89ae280, number_goes_straight_to_dtype: sd7288d3, on_cpu: s85da257,
    on_meta: s2bc23a6, on_meta_with_inferred_dtype: sd4769b4, options_given_as_none: s00fe651,
    options_left_out: sd2e4b5d, options_that_ask_nothing: s77b1013,
    order_is_kept_when_gaps_are_dropped: se667a93, ordinary_numbers: s289a454,
    out_at_any_length: s0114457, out_is_overwritten: s7dea027, out_is_resized: s7734c6e,
    out_is_self: se6acef4, out_is_strided: sdb4bb7b, out_keeps_its_own_dtype: s19c8877,
    out_keeps_its_own_strides: s4de87e3, out_starts_empty: sb9d97e7, out_telltale_numbers: s548fad7,
    overlap_is_dropped: sef67288, preserve_format: s6825dcf, rounds_to_nearest_even: s6d2dde5,
    self_already_holds_the_result: s984a29a, shapes: se1c2ef0,
    special_numbers_in_any_layout: sae1d9c8, strides_are_kept_with_other_options: s8f31f65,
    telltale_numbers: sf3f20e6, tiny_numbers: sd162ddb, values_of_self_are_ignored: s9172a46,
    vector_tails: se5b0434}
  gather: {dim_out_of_range: s191f789, empty: s9b11a25, every_dim: s74d9469, every_dtype: sec00cb0,
    every_special_value: s124ffd4, index_does_not_fit: s22f7259, index_into_an_empty_dim: sb0df2fa,
    index_layouts: s9f54314, index_of_wrong_dtype: s97bbfb5, index_out_of_range: s79977d9,
    index_shapes: scef27a6, layouts: sc84deb4, long: sf493de1, negative_index: s57f7472,
    out: s4143a75, out_of_wrong_dtype: sbdb1c6c, out_resized: s48bba50, ranks: s70f5578,
    rows: sde85470, scalars: s70b75bd, sparse_grad_changes_nothing: s18fd7b4,
    vector_tails: sd74afcc, whole_rows: se982534}
  ge: {broadcast_layouts: sab0735d, broadcasting: sbf236c8,
    compared_in_the_promoted_dtype: sed1186a, complex_numbers: sf637a71, dtypes: s7c7f353,
    example: s3ff9b95, in_place: s83d992d, in_place_cannot_grow: s7089fde,
    in_place_special_values: s0ca331b, in_place_with_another_dtype_or_shape: s9e56c5b,
    in_place_with_itself: sc743fa9, integer_scalar_on_many_integers: s7fd37c7,
    large_integer_scalar: s97352cd, large_integers_and_scalar: s4d68914, layouts: sd891c15,
    lengths: sa66bd4c, nan_is_unordered: scb788a6, neighbours: sc0440a4, one_tensor_twice: s3d3ef19,
    out: s8f22a88, out_after_promotion: s2b5366b, out_has_the_broadcast_shape: s4af450f,
    out_is_an_input: s70a5971, out_of_another_dtype: s2519c91, promotion: s31dce89,
    promotion_at_the_limits: sdd5ed12, scalar: s99d142a, scalar_in_place: seef41f8,
    scalar_is_rounded_first: sdee205c, scalar_keeps_its_precision: sf6b52ff, scalar_out: se6e9fa3,
    scalar_shapes: s631c945, scalar_special_values: sc75b6c6, shapes: scd8b98c,
    shapes_do_not_broadcast: s3e398b6, special_value_is_broadcast: s49226ce,
    special_values: sb1d58f0, zero_dim_and_scalar: sb359d28, zero_dim_promotion: s565da22}
  gelu: {approximations: sc7d62c9, arguments_in_place: s2502031, arguments_out: sc8ea8d2,
    dtypes: see1d85c, example: s12cb19d, fresh_result: s65a4043, in_place: s5a26406,
    in_place_special_values: sfb61335, layouts: s687fbfe, lengths: s9ce387f, magnitudes: s8050924,
    negative_nan: s3da369d, out: s0df2996, out_cannot_hold_the_result: s5f2034b,
    out_is_resized: sbce62d6, shapes: s07b958f, special_values: s249b77b,
    strided_special_values: sae23a5f, tanh_dtypes: s8e15a8a, tanh_fresh_result: s1b21756,
    tanh_layouts: s168554e, tanh_lengths: s03c0342, tanh_magnitudes: sa60247a,
    tanh_negative_nan: s2fcfa7b, tanh_shapes: sd94f641, tanh_special_values: sd3a1338,
    tanh_strided_special_values: s8080ef6, tanh_whole_range: scfc5fb2,
    unknown_approximation: s8b2f381, whole_range: sf1de077}
  grid_sampler_2d: {arbitrary_positions: s6a9496e, dtypes_differ: sdf39999, example: seb07251,
    layouts: s75ac529, modes: s74322d9, pixels_not_finite: sbc87981,
    positions_beyond_int32: sf07ebdb, shapes_do_not_fit: s3abe0bc, sizes: s38fab52,
    subnormal_pixels: s061b9db, thin_images_and_far_positions: sa7c3e35}
  gt: {broadcast_layouts: s6d7567f, broadcasting: s9ce9827,
    compared_in_the_promoted_dtype: s53b10a7, complex_numbers: s93cf761, dtypes: sfc4d727,
    example: s60c12e7, in_place: s1b6b60c, in_place_cannot_grow: sc81b6c0,
    in_place_special_values: s7d6686f, in_place_with_another_dtype_or_shape: sc9abc2e,
    in_place_with_itself: s5fea516, integer_scalar_on_many_integers: sedc531b,
    large_integer_scalar: s91422a9, large_integers_and_scalar: s733519d, layouts: s58fa5ff,
    lengths: sc0f1847, nan_is_unordered: sd273cba, neighbours: s33e6cdb, one_tensor_twice: s332d7c5,
    out: s0437af0, out_after_promotion: s5350017, out_has_the_broadcast_shape: s239bc08,
    out_is_an_input: sbaed81d, out_of_another_dtype: sf2d28dc, promotion: sc1e8d52,
    promotion_at_the_limits: sedf7512, scalar: s9fb243d, scalar_in_place: sdb2a8c3,
    scalar_is_rounded_first: sce44254, scalar_keeps_its_precision: s98cdd99, scalar_out: s8705ddb,
    scalar_shapes: s5de555c, scalar_special_values: s66863b3, shapes: se07b843,
    shapes_do_not_broadcast: s937cee9, special_value_is_broadcast: sb997bf2,
    special_values: sfd21005, zero_dim_and_scalar: sd7f400e, zero_dim_promotion: s81391e7}
  hardtanh: {arguments_in_place: sa7a50b1, arguments_out: s2634fdb, bounds: sedf38c4,
    dtypes: se560700, example: sbb3c3c4, float_bounds_on_integers: sc935b55, fresh_result: sdda1ffa,
    in_place: s9802bb3, in_place_special_values: sa559dc9, large_integer_bounds: s47d9c0b,
    layouts: s6075e3b, lengths: s75bff15, magnitudes: sbce7500,
    negative_bound_on_unsigned: sd716443, negative_nan: sd279d1c, one_bound_given: sbca1a91,
    out: s919af75, out_cannot_hold_the_result: sd43709a, out_is_resized: s5977465, shapes: sd7f6bd6,
    special_values: sbeeb990, special_values_in_open_bounds: sa8c6081,
    strided_special_values: s4c71bb0, unordered_dtypes: sc4c2478, whole_range: s8df3b63}
  index: {empty: sba217c2, every_dtype: sf055d1f, index_into_an_empty_dim: s9714b43,
    index_layouts: saf1725c, index_of_wrong_dtype: s8641397, index_out_of_range: s8e95c1d,
    indices_do_not_broadcast: s77d49bb, indices_pair_up: s33c64d8, layouts: s60789e8,
    long: sc46656d, long_mask: saa0291d, many_indices: sb8b200d, mask_of_wrong_shape: sac5a568,
    masks: s7ff942d, negative_indices: s10aa2ad, out: s31bcef1, out_of_wrong_dtype: sf835041,
    out_resized: s2cd97b8, placement: sbb30489, ranks: s4dcad16,
    second_index_out_of_range: sb93b05e, too_many_indices: s3e653e3, uint8_is_a_mask: s2febd2e,
    vector_tails: sd854a19}
  index_put: {duplicates_accumulate: s76111c3, empty: sce0a728, every_dtype: saa04766,
    in_place: s876c32f, in_place_duplicates_accumulate: s831a352, index_into_an_empty_dim: s96b0f02,
    index_layouts: s2c5318d, index_of_wrong_dtype: scb94cf4, index_out_of_range: s847a0d3,
    indices_do_not_broadcast: s9ccd54f, layouts: seade58e, long: s5c98ffc,
    mask_of_wrong_shape: sc966267, masks: sd4c5d57, negative_indices: sf1b8ca9,
    one_of_the_duplicates_wins: s6de205d, one_value_under_a_mask: sfd6e320, out: s53bcf0f,
    out_of_wrong_dtype: s10f3ec7, out_resized: s2315626, placement: sbfd69a7, ranks: s3fba72a,
    replaces_unless_told: safef697, second_index_out_of_range: s83543c3, too_many_indices: s349edf0,
    uint8_is_a_mask: s2d8edfc, values_broadcast: sc478a99, values_do_not_broadcast: sd534387,
    values_of_another_dtype: s9e6d536, vector_tails: s9af9483}
  index_select: {a_run_of_indices_is_still_copied: s59b2977, columns: s2652e21,
    dim_out_of_range: sa3d6a07, empty: s597a14a, every_dim: s35a9f25, every_dtype: s6a47afb,
    index_into_an_empty_dim: s07b0080, index_is_a_matrix: se00552a, index_of_wrong_dtype: s49b7365,
    index_out_of_range: s3660253, indices: sfd2f4ac, layouts: s9d24154, long: sb8ff157,
    many_indices: s3226bfa, negative_index: s943cdec, out: s9a621a3, out_of_wrong_dtype: sdde9e17,
    out_resized: s5409b6a, ranks: sd16cf2e, scalar: sb664802, vector_tails: sd7102d2}
  is_contiguous: {channels_last_3d: s31de984, channels_last_without_a_batch: sab49c51,
    dtypes: sd357cbd, each_format: sea2923d, empty: sa896416, examples: s8b91f2a,
    formats_channels_last_3d: s85b4365, formats_dtypes: sa394c5d, formats_empty: seb3f36f,
    formats_highest_rank: s8c82837, formats_huge: s2bb5320, formats_layouts: sc195fdc,
    formats_long: s9915cfc, formats_odd_strides: sa5ac663, formats_ranks: s383b404,
    formats_size_one_dims: sc4fa71b, highest_rank: s7e16fb0, huge: s9e1fd4d, layouts: s387e0a4,
    long: s6d31bd3, odd_strides: sfa5eca2, one_stride_changed: s09630f1, ranks: s5cdadde,
    size_one_dims: se7eb88c}
  isclose: {around_vector_widths: s9d01812, block_edges: sf654c91, bools: s0b921c6,
    both_expanded: s32045a7, broadcast_both: s15a8f02, broadcast_both_in_each_dtype: sc6e26df,
    broadcast_keeps_roles: s9cdccf8, broadcast_of_each_dtype: s06e26fb, broadcast_other: sc601cc0,
    broadcast_self: s5cb51d6, complex_infinities: sb6993cf, complex_modulus: s83c0b5b,
    complex_nans: s9839525, default_atol: sf775cc0, default_equal_nan: s1614976,
    default_for_half_types: s877878b, default_for_integers: sd6fd3c5, default_rtol: s5166f95,
    default_tolerances: s4f0d2c0, different: sd82f5d8, each_element_on_its_own: s550ca76,
    empty: s7d99160, equal_nan_without_nans: sa209ace, errors_do_not_add_up: s3a6b35a,
    every_position: s34bc46c, exact_threshold: s2e33f19, example: s947fd9e,
    expanded_other: se86bb8f, huge_values: sa019693, identical: s7ef2a87,
    infinite_tolerance: sbb05a30, infinities: s9968fe1, integer_overflow: sd8f3256,
    integer_precision: s24b015b, integer_threshold: s6dfbffa, layouts: s0f177ba,
    layouts_of_each_dtype: sa98cddb, long: s6d20288, long_pattern: s95c9e60,
    long_with_a_nan: s66561cb, longest: sb388599, many_differ: sf8f372e, mixed_dtypes: s3a8688a,
    mixed_dtypes_at_any_shape: sc6f0a33, nan_tolerance: s1eee28a, nans: s210a99e,
    narrow_tolerance: s87ed224, negative_tolerance: s863410e,
    negative_tolerance_for_one_tensor: se266b36, one_element_differs: s1a3dc9c,
    opposite_signs: s5e99b9d, patterns: s6307297, ranks: sca38132, result_is_new: s7516f7a,
    rounded_threshold: sbdb6de8, rtol_scales_other: sfcbaf86, rules_on_each_path: sa30aae0,
    rules_when_long: s096d1ca, same_bytes_in_another_order: s6417ffc, same_tensor: se35c195,
    shapes_do_not_broadcast: sb47ac12, signed_zeros: s5aa2227, special_among_ordinary: s5b40fa4,
    special_pairs: sd60f1a0, strided_and_broadcast: sb867b4d, strided_at_other_sizes: s46e6b8a,
    strided_other_and_broadcast: sc8ca9c4, strided_vectors: se380baa, tenfold_margin: s7e70b28,
    tiny_values: sec3dd60, very_long: s0d9f2a1, whole_blocks: s7b13734, zero_dim: sd744ef1,
    zero_tolerance: sd55ebac, zero_tolerance_on_each_path: sa224c15,
    zero_tolerance_past_float_precision: s8285ad2}
  isinf: {dtypes: sbf0d4b8, either_complex_part: sdfc578c, example: sf59d1f8,
    fresh_result: s4d94120, layouts: s3b8930c, lengths: s50ad2da, one_among_many: sd490b30,
    out: scabc59b, out_is_resized: sb23d744, out_of_special_values: sfa09c46, shapes: s8be78cd,
    special_values: sa537b4a, strided_special_values: s1f7ca65}
  isnan: {dtypes: sa4546f7, either_complex_part: s3dfaedc, example: s4f4eba6,
    fresh_result: sfdcd1e6, layouts: s3d73f40, lengths: sa0b9a1f, negative_nan: s4dae6e1,
    one_among_many: s9fde504, out: s9462be8, out_is_resized: sbd27d12,
    out_of_special_values: sa62864b, shapes: s4b58655, special_values: s97e2332,
    strided_special_values: s7d6cc33}
  le: {broadcast_layouts: s82ebb95, broadcasting: s4228854,
    compared_in_the_promoted_dtype: se8cf48f, complex_numbers: s40a8c98, dtypes: s1d40085,
    example: scee62da, in_place: s3f42b2e, in_place_cannot_grow: sfbeca2f,
    in_place_special_values: s592970f, in_place_with_another_dtype_or_shape: s4e16256,
    in_place_with_itself: sec642d9, integer_scalar_on_many_integers: s2995ebd,
    large_integer_scalar: sd3f5351, large_integers_and_scalar: s4070d36, layouts: saec94ee,
    lengths: s705b074, nan_is_unordered: sd821837, neighbours: s4906579, one_tensor_twice: s3b4e05a,
    out: s4d5664a, out_after_promotion: sb48d17b, out_has_the_broadcast_shape: s067d6d9,
    out_is_an_input: s1f23955, out_of_another_dtype: sb4a4fde, promotion: s4400e20,
    promotion_at_the_limits: s66196c2, scalar: s75e1d55, scalar_in_place: sd89ec7b,
    scalar_is_rounded_first: s410c32e, scalar_keeps_its_precision: s8049936, scalar_out: s8da5337,
    scalar_shapes: s3ecabef, scalar_special_values: s9af8298, shapes: s98a544f,
    shapes_do_not_broadcast: s66a3ef4, special_value_is_broadcast: s8b52ee9,
    special_values: sdfe8230, zero_dim_and_scalar: s58a9710, zero_dim_promotion: s6c8fc24}
  leaky_relu: {arguments_in_place: s1eea11f, arguments_out: s5fb87df, dtypes: sfd5a456,
    example: scea4f11, fresh_result: s0b79824, in_place: saae0642,
    in_place_special_values: s7468dfb, layouts: s8f7aa55, lengths: s3ba4045, magnitudes: s45a9967,
    negative_nan: sd3a1ecb, out: s08e8603, out_cannot_hold_the_result: s6c71a55,
    out_is_resized: s4df02db, shapes: s59cac84, slopes: sa2f2b9b,
    slopes_and_special_values: s9b971e6, special_values: sf953645, strided_special_values: s7b5a6b1,
    whole_range: sb787193}
  linspace: {across_the_whole_dtype: sef38a56, as_bool: sca22938, bool_tensor_ends: sf2b892a,
    complex64_for_a_complex_end: s9e67771, complex64_on_meta: s3785936, complex_ends: s663aba8,
    complex_ends_as_real: sf451b06, complex_tensor_ends: se2e8b5a,
    ends_far_apart_in_magnitude: s793c0c6, ends_out_of_range: s9a277be, equal_ends: s73b64be,
    error_does_not_accumulate: sbf96b9e, exact_fractions: s7b44364, example: s622f094,
    extreme_magnitudes: sdfa2dc6, few_steps: sd2bc931, float32_for_real_ends: s187aa9c,
    fresh_memory: s56362b0, integer_ends_truncate_first: s7c19276, integers_truncate: s381373b,
    large_integers: s6942a80, long_integers: s574d765, long_out: s826f144, nan_spreads: s76ec051,
    negative_steps: s54f70be, on_cpu: s534af8e, on_meta: sa248ff8,
    on_meta_with_inferred_dtype: s893faa1, one_step_ignores_end: s1decce7,
    options_given_as_none: s35e6b2c, options_left_out: s39dd0a8, options_that_ask_nothing: s51ab976,
    out_cannot_hold_complex_ends: sc1f75b5, out_decides_the_precision: s700f3d5,
    out_is_overwritten: s254bdfb, out_is_resized: sac2e91e, out_is_strided: s2fc7781,
    out_loses_its_elements: s97e7a3e, out_overlaps_itself: sdd13f96, out_starts_empty: s8a6afec,
    out_truncates_to_integers: s93dcb9e, out_with_negative_steps: s7edea17, rounded_steps: s2402b09,
    steps_past_32_bits: s40a8052, tensor_ends: s798a3ff, tensor_ends_keep_their_precision: sb2a3e01,
    tensor_ends_on_meta: s7257b07, tensor_ends_to_any_dtype: s8023f0c,
    tensor_ends_to_integers: s8ceac60, tensor_ends_with_dims: s2a80f56,
    tensor_ends_with_negative_steps: s80bc005, tensor_ends_with_out: s9ddd2fb,
    tensor_start_is_read_whole: s1ac46db, whole_steps: sf833e20}
  log: {complex_extremes: s928ef1b, complex_magnitudes: s8f855a4, complex_nan: s37ce645,
    dtypes: sb009fd2, end_of_the_domain: se19c00d, example: se74d6ed, fresh_result: s4c3b507,
    in_place: se873716, in_place_on_integers: s452a7ad, in_place_special_values: sb3efd51,
    layouts: s5041880, lengths: se27e4af, magnitudes: sbf73fb3, near_one: sade811a,
    negative_nan: sec11aa1, out: s70e9880, out_cannot_hold_the_result: sb9714c6,
    out_is_resized: sf891351, out_of_another_dtype: s75918a7, quadrants: s005907f, shapes: sdd7a0ea,
    sides_of_the_axes: scd97fc2, special_values: sb9bd87e, strided_special_values: sc186621,
    whole_range: s3041019}
  log10: {complex_magnitudes: sd0eccd9, complex_nan: s629f75d, dtypes: scf15297,
    end_of_the_domain: s6c4dfea, example: s95c01d8, fresh_result: s62b4543, in_place: s2913c2b,
    in_place_on_integers: sf29785b, in_place_special_values: sc431ce4, layouts: s1927713,
    lengths: sc5c6860, magnitudes: s6490c1c, near_one: s8321533, negative_nan: sb87a6d6,
    out: sc320e3b, out_cannot_hold_the_result: s65cd080, out_is_resized: s5b7a05e,
    out_of_another_dtype: s40cccf3, quadrants: se10e561, shapes: sb4bd695,
    sides_of_the_axes: scb07235, special_values: s8b42351, strided_special_values: s417db89,
    whole_range: sa74927b}
  log1p: {complex_magnitudes: s4b465ff, complex_nan: s708f39b, dtypes: s62ec54c,
    end_of_the_domain: s97dc730, example: sc2f27f7, fresh_result: sd198de0, in_place: s2f5382b,
    in_place_on_integers: s975251b, in_place_special_values: s1a15add, layouts: se551044,
    lengths: s1c9483e, magnitudes: s2b737c5, near_one: s4611e61, negative_nan: s57569b4,
    out: sb289651, out_cannot_hold_the_result: sd9dc052, out_is_resized: sf4633e4,
    out_of_another_dtype: s54c8a52, quadrants: s09baedf, shapes: s332bff3,
    sides_of_the_axes: sc89f42b, special_values: s6b34a11, strided_special_values: see7d6ff,
    tiny_arguments: sb0d7966, whole_range: sa156c53}
  log2: {complex_magnitudes: sacfb0dd, complex_nan: s4b579ef, dtypes: s12ea4ee,
    end_of_the_domain: scc9ff77, example: s607fdc3, fresh_result: sb4ca92c, in_place: s174eba7,
    in_place_on_integers: sa2957d1, in_place_special_values: sa447916, layouts: s82db32d,
    lengths: scb00df2, magnitudes: s6718e32, near_one: s149ed72, negative_nan: s92829bd,
    out: s73651d4, out_cannot_hold_the_result: s7566ae4, out_is_resized: se84b854,
    out_of_another_dtype: sb6ec790, powers_of_two: sa2fe2da, quadrants: sfc982b5, shapes: s5180e9c,
    sides_of_the_axes: s8542efe, special_values: se74def1, strided_special_values: s5ef249d,
    whole_range: s1a3ecea}
  logical_and: {broadcast_layouts: see05793, broadcasting: s440c4fa, dtypes: s452bd0a,
    example: s3a08ed5, in_place: sf04edf2, in_place_cannot_grow: s1b81b37,
    in_place_special_values: s5fbe04c, in_place_with_another_dtype_or_shape: sc0518f4,
    in_place_with_itself: seb40e46, layouts: sfa56fd2, lengths: sce00282,
    one_tensor_twice: sedc355f, out: s66272cf, out_after_promotion: s1c51ef1,
    out_has_the_broadcast_shape: s71bae2f, out_is_an_input: sbd12bea,
    out_of_another_dtype: sc4ab8cb, promotion: s841458a, promotion_at_the_limits: s79e517c,
    shapes: sea0ce3c, shapes_do_not_broadcast: s936dece, special_value_is_broadcast: s9f88076,
    special_values: se5dfa4e, true_however_it_is_cast: s8dc6b8d, zero_dim_promotion: s4aefa36}
  logical_not: {dtypes: se7f40d4, either_complex_part: s32ee1a1, example: s22eb4a6,
    fresh_result: s4954009, in_place: s248bb65, in_place_special_values: sc91154b,
    layouts: sdaad6ef, lengths: s36e6a76, low_bits_are_zero: s3d7f2f1, one_among_many: s5e3b5a9,
    out: sd5c359c, out_is_resized: sdc789f6, out_of_another_dtype: se6724bf,
    out_of_special_values: sc9472cc, shapes: sdbe6425, special_values: s1460b99,
    strided_special_values: s3c59dd0}
  logical_or: {broadcast_layouts: s8555c01, broadcasting: se72c23e, dtypes: s9f0ca19,
    example: s1e36d49, in_place: s45bc016, in_place_cannot_grow: safc537d,
    in_place_special_values: s511bbc0, in_place_with_another_dtype_or_shape: s3f4d1c6,
    in_place_with_itself: s91b3534, layouts: s21d875f, lengths: se366a3c,
    one_tensor_twice: se51bf8e, out: sdaa7bce, out_after_promotion: s0da0018,
    out_has_the_broadcast_shape: s9d20381, out_is_an_input: sa59a552,
    out_of_another_dtype: s8a52933, promotion: s4fe9b11, promotion_at_the_limits: s04b74be,
    shapes: s6fcc292, shapes_do_not_broadcast: sed1c6a3, special_value_is_broadcast: s22dd639,
    special_values: se83a327, true_however_it_is_cast: sb91181f, zero_dim_promotion: sdfbfa1d}
  logical_xor: {broadcast_layouts: secc48a6, broadcasting: s362972a, dtypes: s3a54738,
    example: s14b9edc, in_place: se52e376, in_place_cannot_grow: s43eb65b,
    in_place_special_values: sadd9cc8, in_place_with_another_dtype_or_shape: s7ef7ae5,
    in_place_with_itself: s60f41bf, layouts: s0f29d49, lengths: sd71b3ef,
    one_tensor_twice: s17a155b, out: sf1fe59c, out_after_promotion: s2b42613,
    out_has_the_broadcast_shape: se51c598, out_is_an_input: s988347a,
    out_of_another_dtype: sd2239c5, promotion: s3bf1562, promotion_at_the_limits: seedc534,
    shapes: se2921b8, shapes_do_not_broadcast: s54e9e22, special_value_is_broadcast: s0e645d5,
    special_values: sda8902a, true_however_it_is_cast: sde2b153, zero_dim_promotion: s9630fe7}
  lt: {broadcast_layouts: s0537eed, broadcasting: s7266849,
    compared_in_the_promoted_dtype: s1714264, complex_numbers: s0a32bb1, dtypes: s0ed3518,
    example: seec9106, in_place: s4fe4f54, in_place_cannot_grow: s122a6be,
    in_place_special_values: s2657c5e, in_place_with_another_dtype_or_shape: s59e8d28,
    in_place_with_itself: s30f125a, integer_scalar_on_many_integers: s39b9817,
    large_integer_scalar: s94ad6c7, large_integers_and_scalar: s985303e, layouts: s2974915,
    lengths: see1f8f6, nan_is_unordered: s80a0e0c, neighbours: s3255462, one_tensor_twice: se73e8ca,
    out: sbd76d0a, out_after_promotion: sff21154, out_has_the_broadcast_shape: sae724bc,
    out_is_an_input: s455944b, out_of_another_dtype: s1bdc3f9, promotion: s893877c,
    promotion_at_the_limits: s965b6af, scalar: s50f6afe, scalar_in_place: s0dce21d,
    scalar_is_rounded_first: s1581551, scalar_keeps_its_precision: sb0b2b60, scalar_out: s62d04a6,
    scalar_shapes: s36da81b, scalar_special_values: sf40c7d7, shapes: s0aa9dea,
    shapes_do_not_broadcast: s21bf223, special_value_is_broadcast: s75f0618,
    special_values: sba4d6b3, zero_dim_and_scalar: sda357d8, zero_dim_promotion: sd62a0c1}
  masked_scatter: {broadcasting: sf7a0141, consumes_the_source_from_its_start: s21641a8,
    empty: s0f33adb, every_dtype: s1c36484, in_place: s5bbfdd7, in_place_cannot_grow: s6aeb3b8,
    in_place_on_expanded: sa2d272b, layouts: s95dc2a1, long: sc2e0436,
    mask_and_source_layouts: s7b69fc4, mask_does_not_broadcast: s539ca5c,
    mask_of_wrong_dtype: sb6ee4bc, out: sfc9e35a, out_of_wrong_dtype: sd448ab3,
    out_resized: s2cca3ec, ranks: sf2b9782, source_just_suffices: se58d509,
    source_of_another_dtype: sb865840, source_too_short: sdbc66b8, vector_tails: s52916a0}
  max: {complex_input: s721c693, dim_out_of_range: sf62a922, empty_slices: sef830d6,
    every_dim: s171f0e0, every_dtype: s93ac733, every_position_counts: s3ea57c3,
    first_of_equals: sf662f00, indices_out_of_wrong_dtype: s351eae8,
    infinity_among_ordinary: s0f44947, infinity_beats_the_limit: sd9d8e12,
    last_element_counts: s600474b, layouts: s55a1783, long_slice: sa409085, many_slices: s167d0ea,
    nan_beats_everything: s7b9f75d, nan_in_every_position: sa8de7e9,
    nan_late_in_a_long_slice: s0204fa5, negative_nan: s10a18b8, neighbours: saf82d3e,
    no_slices: se01bec9, nothing_beats_the_start: sf1a0ed9, out: scc0d47b,
    out_of_wrong_dtype: s5dffa4a, out_resized: s77c6aa6, slices_of_one: s81c8a2d,
    special_pairs: sf0831c3, ties: sc97f3f0, ties_in_any_layout: s7c604d5,
    ties_in_one_slice: s1b9c4a7, whole: s7c7448a, whole_decided_by_one: se9ea04c,
    whole_empty: s903fb89, whole_long: sd57a02d, whole_of_ground_alone: s2aa044a,
    whole_of_neighbours: s56b16db, whole_of_tiny_or_precise_values: s1ee863f,
    whole_strided: s1bcc495, whole_with_special_value: sbb3f4a8,
    whole_with_two_special_values: s375bd02}
  max_pool2d_with_indices: {bad_dilation: sc0bb93c, bad_window: s16a0338, channels_last: s0bc85bc,
    defaults: sa5056d7, dilation: s9a5e485, dtypes: sd6b7c15, empty_image: sb652fbd,
    empty_stride: s12627bf, example: sfafe51e, first_of_equals: s6398b06, image_sizes: s5261870,
    kernel_larger_than_the_image: sf05c61e, large_indices: s55a05dd, last_window: s761175e,
    layouts: s52c5785, nan_wins: se56a3ba, negative_zero: sb9d6601, neighbours: sfa20d59,
    no_window_fits: s57bbc08, not_finite: s53214b8, one_number_for_all_dims: sd142cb1,
    out: s17cf48f, out_is_resized: s47a5c5d, out_of_another_dtype: s702bca8,
    padding_never_wins: sab157a3, several_nans: s2547726, subnormals: s749162f,
    too_many_numbers: s6cc87aa, too_much_padding: s1a284e0, windows: sec36ff2, wrong_rank: sb449020}
  max_pool2d_with_indices_backward: {channels_last: s1790f8b, dilated_layouts: s5fd44f7,
    dtypes: sfbbb2be, dtypes_differ: s96594ae, example: s2f79565, grad_input: s55fb5c0,
    image_sizes: s76fcd09, large_indices: sb169e9c, layouts: s1504789, shapes_do_not_fit: s1dabde4,
    special_values: sf6a8407, windows: sf3d094a}
  max_pool3d_with_indices: {bad_dilation: s0b8088e, bad_window: s586ea0e, channels_last: s3c4cd88,
    defaults: s67331cf, dilation: s1b8989f, dtypes: sae8c385, empty_image: s63aa432,
    empty_stride: sa334252, example: s1c9701a, first_of_equals: sdf4cee6, image_sizes: sc8a024e,
    large_indices: sd354e63, last_window: sbbbff25, layouts: s425eaa6, nan_wins: s994f932,
    negative_zero: saf17b32, neighbours: s4210e7b, no_window_fits: sd578086, not_finite: se3bdefc,
    one_number_for_all_dims: s3c63084, out: sd2d86c4, out_is_resized: sfbe1636,
    out_of_another_dtype: sa07972b, padding_never_wins: s460080d, several_nans: s8d21df0,
    subnormals: s505e6c9, too_many_numbers: s0b8d563, too_much_padding: sa8cdbc0, windows: sbe3b83f,
    wrong_rank: s165dcb8}
  maximum: {broadcast_layouts: sbd51a0c, broadcasting: s8771773, complex_numbers: s473e1bc,
    dtypes: s90a78f2, example: s5c5555c, layouts: s7ff9577, lengths: se4a6b94, nan_wins: sb7dc49d,
    neighbours: s8ea064c, one_tensor_twice: s250f86b, out: s28f8ad7, out_after_promotion: s3bedce5,
    out_cannot_hold_the_result: sd2d5deb, out_has_the_broadcast_shape: sc555801,
    out_is_an_input: s1a55658, out_of_another_dtype: s5dfcc01, promotion: sceb290a,
    promotion_at_the_limits: sa503166, shapes: sa8b5c91, shapes_do_not_broadcast: sfc80c33,
    special_value_is_broadcast: sb563511, special_values: s9bba409, zero_dim_promotion: s065422e}
  mean: {dim_out_of_range: s88c46ab, dtype_argument: s654bd6b,
    dtype_argument_widens_first: sa766e66, dtype_argument_with_nothing_to_combine: sa22f42b,
    empty_list_of_dims: s0ee5611, empty_slices: s3ade4f2, every_dim: s1b88cc0,
    every_dtype: s64de4e5, every_position_counts: s264e2ff, half_types_add_in_float32: s595e1c6,
    infinity_among_ordinary: sb6dd874, integer_dtype: s7714f79, integer_input: sdcc3b64,
    large_integers_with_a_dtype: sc260f53, last_element_counts: se718e3a, layouts: secdf5ff,
    list_of_dims_of_a_scalar: s1f536f4, long: s9a2ddaa, long_slice: sae74d6c, many_slices: s79f34bd,
    nan_in_every_position: s528d53a, nan_late_in_a_long_slice: se1595c3,
    no_dims_means_all: s7f6339b, no_slices: s7758698, one_of_the_dims_out_of_range: s2a6593e,
    out: sd5dcf5a, out_of_wrong_dtype: seb991e2, out_resized: s54431d2, repeated_dim: s697e24f,
    rows: sd3dce96, several_dims: s02b6a1f, several_dims_of_odd_shapes: s33829c7,
    several_dims_strided: sf0f774b, several_long_dims: s1d94f38, slices_of_one: s77f0a29,
    special_pairs: sb0d6d9e, whole: sc952ffd, whole_decided_by_one: sb1f1a81,
    whole_dtype_argument: s409d850, whole_dtype_argument_widens_first: sd8dc484,
    whole_dtype_argument_with_nothing_to_combine: se70b159, whole_empty: s5c8527e,
    whole_long: sc064e1a, whole_of_ground_alone: sc1d1282,
    whole_of_half_types_adds_in_float32: s4f0d6a3, whole_of_integer_input: s814e138,
    whole_of_large_integers_with_a_dtype: s077b0f4, whole_of_small_halves: s55e221c,
    whole_of_tiny_or_precise_values: sa3f28fe, whole_out: sdac8a8c,
    whole_out_of_wrong_dtype: sc51443e, whole_out_resized: sf33e9c0, whole_strided: s019790e,
    whole_with_special_value: s644a76e, whole_with_two_special_values: s7882008}
  min: {complex_input: sb7d3746, dim_out_of_range: s0616e21, empty_slices: s5a59aa4,
    every_dim: s35b895f, every_dtype: s10df0fc, every_position_counts: sde99bd3,
    first_of_equals: sde1d5e2, indices_out_of_wrong_dtype: sb791555,
    infinity_among_ordinary: s743cad1, infinity_beats_the_limit: s87ce03c,
    last_element_counts: s0a0cdcd, layouts: s8350ebb, long_slice: s13abd95, many_slices: sb97639d,
    nan_beats_everything: s542f639, nan_in_every_position: s5f71575,
    nan_late_in_a_long_slice: sad0832a, negative_nan: s3cea68d, neighbours: sf40e880,
    no_slices: s342007a, nothing_beats_the_start: s041856a, out: s4f84c32,
    out_of_wrong_dtype: s7be677c, out_resized: sdcb1d35, slices_of_one: s569360a,
    special_pairs: sbb99f74, ties: s810a347, ties_in_any_layout: saea4b7b,
    ties_in_one_slice: sa0066c0, whole: s96a8719, whole_decided_by_one: s834ec43,
    whole_empty: s271333d, whole_long: sbf63d68, whole_of_ground_alone: s5287f40,
    whole_of_neighbours: s37da747, whole_of_tiny_or_precise_values: s8a866aa,
    whole_strided: s3e0df01, whole_with_special_value: sd5d4f4f,
    whole_with_two_special_values: s4cc2db2}
  minimum: {broadcast_layouts: se6e74c7, broadcasting: sb69f897, complex_numbers: s8fb6e1b,
    dtypes: sa4e3043, example: s9d24ac5, layouts: saa1873c, lengths: s24bfdc7, nan_wins: s58a60e5,
    neighbours: s1d3971e, one_tensor_twice: s7469694, out: s41fe53d, out_after_promotion: s94fb82f,
    out_cannot_hold_the_result: s5d976a0, out_has_the_broadcast_shape: s613987d,
    out_is_an_input: s0e7d1a7, out_of_another_dtype: se44a64f, promotion: s79a2ecb,
    promotion_at_the_limits: sce95f69, shapes: sdd3a7da, shapes_do_not_broadcast: s94386c6,
    special_value_is_broadcast: s713a03e, special_values: s2b768a8, zero_dim_promotion: s3abcc3c}
  mm: {complex_is_not_conjugated: sb1918ea, dtypes_differ: s374badb, empty: s5a9f75a,
    example: se10a1ee, extreme_magnitudes: s15b2267, large_integers: s1130c16,
    large_rounding: sc983da7, layouts: s4dfbaba, leading_dimensions: s8014b01, long_sums: s19fde74,
    narrow_integers_wrap: s46a7d3f, not_finite: sf38dafc, out: s5a95590, out_is_resized: s3adcad1,
    out_of_another_dtype: s85e7849, rounding: sa9680bf, squared: s650fef6, subnormals: s9daca29,
    terms_differ: s7954984, tiles: s60a3435, whole_numbers: s9914528, wrong_rank: s0d204d8}
  mul: {broadcast_layouts: s861db8d, broadcasting: s1270b7a, complex_numbers: s7670bc1,
    dtypes: s18cc61c, example: s2494b94, in_place: see7f6f3, in_place_cannot_grow: sc70b062,
    in_place_cannot_hold_the_result: sb11ad79, in_place_special_values: s2f816ed,
    in_place_with_another_dtype_or_shape: s628a968, in_place_with_itself: sb6b46fb,
    integer_scalar_on_many_integers: s3ea8364, large_integer_scalar: s786d2bf,
    large_integers_and_scalar: sc842a81, layouts: s71de8ac, lengths: se38af83,
    one_tensor_twice: sd117dc1, out: s3eca585, out_after_promotion: s499b74a,
    out_cannot_hold_the_result: sd1b8758, out_has_the_broadcast_shape: saae0845,
    out_is_an_input: s29703b8, out_of_another_dtype: s564da91, promotion: s9514e37,
    promotion_at_the_limits: sf97e8f0, scalar: saab2924, scalar_beyond_float16: s80802b1,
    scalar_beyond_the_dtype: scb458af, scalar_in_place: s77b40ed,
    scalar_keeps_its_precision: sb9e8bca, scalar_out: s9644165, scalar_shapes: sf4e1c2b,
    scalar_special_values: s60c7f8c, shapes: sc140bd2, shapes_do_not_broadcast: sb4d3602,
    special_value_is_broadcast: s587ebbd, special_values: sb22b454, whole_range: s589a5c8,
    zero_dim_and_scalar: s9bd507a, zero_dim_promotion: s24730e7, zero_is_no_shortcut: sc5ed859}
  native_dropout: {drops_all_at_one: s23ca6b6, elements_are_dropped_independently: sf2c6d5c,
    into_out: s4e91dcc, keeps_all_at_zero: s692ed5a, layouts: sb9e412b,
    mask_ignores_the_values: s9eb35be, no_elements: safe4edc, not_training: sd469fd7,
    p_is_no_probability: s500e500, share_dropped: s1d79e87,
    special_values_pass_when_not_training: s5cd6e3a, training: s660fc45}
  native_group_norm: {eps: s14071b1, example: s971d395, groups: sb51bad2,
    groups_do_not_divide: s5a47bec, integers: sd539373, large_mean: s4e7828c,
    large_squares: s5d170f3, layouts: sc2bad3b, long: sed0dfd6, no_variance: s3996108,
    not_finite: s28e878b, parameter_layouts: s8254ffa, parameters_do_not_fit: s2bbff58,
    parameters_of_another_dtype: s43f47ae, shapes: s7a8f638, sizes_do_not_fit: sa035eb2,
    subnormals: s5f85e67, vector_tails: s6187740, weight_and_bias_are_optional: sc8d8127}
  native_group_norm_backward: {dtypes_differ: sa47d46a, empty_batch: s29cc65d, example: sae72a5c,
    layouts: s926b267, masks: s0132a7a, no_weight: sd50c689, not_finite: s9366f83, shapes: s49e2623,
    shapes_do_not_fit: saf308f2, subnormal_gradient: sdeece5b, vector_tails: s5763199}
  native_layer_norm: {eps: s346d34a, example: sb67cb3c, integers: s52c121a, large_mean: s69ed454,
    large_mean_in_the_last_dim: sc997fbd, large_squares: sfe5250b, layouts: s5c00d94,
    long: s5d152dd, no_variance: s954ebe3, normalized_dims: s24fda37, not_finite: s5f092f6,
    parameter_layouts: s1668360, parameters_do_not_fit: s5db1fd3,
    parameters_of_another_dtype: s4042aba, shape_is_not_the_last_dims: sadaef61, shapes: se83d0d2,
    subnormals: s5ce372c, vector_tails: sa739918, weight_and_bias_are_optional: s5423348}
  native_layer_norm_backward: {empty_batch: sa57a612, example: s911806e, layouts: sc5acf2f,
    masks: s0b36292, no_weight: s285a249, not_finite: s96f4d91, operand_layouts: s9bc610e,
    shapes: se12e7d8, shapes_do_not_fit: se118806, subnormal_gradient: s433e590,
    vector_tails: s34d5cc2}
  ne: {both_complex_parts: s9871158, broadcast_layouts: s6d486ca, broadcasting: s7a14974,
    compared_in_the_promoted_dtype: s85abf18, dtypes: sff6278d, example: s2dbaee7,
    in_place: sa7fa3f5, in_place_cannot_grow: s3c52156, in_place_special_values: sb52dadb,
    in_place_with_another_dtype_or_shape: scc6e363, in_place_with_itself: se436c70,
    integer_scalar_on_many_integers: scadfb6f, large_integer_scalar: s67bd036,
    large_integers_and_scalar: s22ba13e, layouts: s4bfc486, lengths: s8b69f20,
    nan_differs_from_itself: s909e9f7, neighbours: s0c16c7e, one_tensor_twice: sfb5a5f0,
    out: sa01f1cc, out_after_promotion: s3d9fe01, out_has_the_broadcast_shape: s03d368e,
    out_is_an_input: s65401a7, out_of_another_dtype: s58b9e7a, promotion: sa6cff92,
    promotion_at_the_limits: sd3f682a, scalar: se98f117, scalar_in_place: s5ca8cdb,
    scalar_is_rounded_first: s0d72fff, scalar_keeps_its_precision: saf1794e, scalar_out: sd7898e3,
    scalar_shapes: s6e1a45b, scalar_special_values: s0154909, shapes: s01997c4,
    shapes_do_not_broadcast: s8f15995, special_value_is_broadcast: se8a021b,
    special_values: s96a59a6, zero_dim_and_scalar: s7b59da2, zero_dim_promotion: s40ea972}
  neg: {bools: s542b839, dtypes: s3df6716, fresh_result: s094563f, in_place: s0343d3b,
    in_place_special_values: s49068a2, layouts: s6c95975, lengths: s121f619, magnitudes: s15430f1,
    negative_nan: s974b676, out: s9f03e85, out_cannot_hold_the_result: s7f7d1e0,
    out_is_resized: s463f0e0, shapes: s0311a6a, special_values: s4fb8d3f,
    strided_special_values: s271e7d7, unsigned: s0e37b5b, whole_range: s301b853,
    zeros_change_sign: s2db5d67}
  nonzero: {all_zero: sf812607, barely_not_zero: s0087084, empty: s85e87a5, every_dtype: s3a8c9a7,
    layouts: sc2af107, long: s84c9990, only_the_last: sdfccf35, out: s63f96e4,
    out_of_wrong_dtype: s4f9f8b8, out_resized: s678da2f, positions: s2acec7f, ranks: sb98882e,
    row_major_in_any_layout: sb4e9301, vector_tails: s67fc84a, zeros_among_others: s441c444}
  numel: {channels_last_3d: s060880b, dtypes: sfeb8718, empty: se8e9e92, examples: sab020b1,
    highest_rank: s0b36e40, huge: se808901, layouts: sa9cd21d, long: s8d699f1,
    odd_strides: s64eca1d, ranks: seab1165, size_one_dims: s53264ef}
  ones: {block_edges: s0281747, element_count_overflows: s66e75aa,
    element_count_past_32_bits: sa41edf7, example: s6b7b7e6, fresh_memory: s97e57f0,
    fresh_memory_at_any_size: sdef5070, long: s22bd2b4, long_out: se77c3f1, negative_size: s7a0c37f,
    no_elements: sf9c8b14, on_cpu: s37d96a7, on_meta: s4a5da0b,
    on_meta_with_inferred_dtype: s2e7ff00, options_given_as_none: s9897336,
    options_left_out: s638c4db, options_that_ask_nothing: sc6cea6c, out_is_overwritten: s1c2945f,
    out_is_reshaped: s94b561a, out_is_resized: s39e8df9, out_is_strided: sb8c3cfc,
    out_loses_its_elements: sed71480, out_overlaps_itself: sab8feaa, out_starts_empty: sff8f9cc,
    out_with_negative_size: s4003b5d, shapes: s119596e, sizes_past_32_bits: s95d35ae,
    vector_tails: s4a1a6a6, very_long: se359e31}
  ones_like: {any_order_of_dims_is_kept: sc20e4ea, channels_last: s6f614ea,
    channels_last_at_another_rank: sa507338, channels_last_with_short_dims: s82cd390,
    contiguous_format: s6b33efa, dense_strides_are_kept: s956754c, dtype_at_any_shape: s16a7ad3,
    dtype_is_kept_in_any_layout: sa80dd5e, dtype_replaces_that_of_self: s38f84a0, example: s583beec,
    fresh_memory: s8f280a1, gaps_and_offset_are_dropped: sd8e2fe6, long: sf51d6a9,
    no_elements: s95ffe93, on_cpu: s3f7543f, on_meta: s3ce782a,
    on_meta_with_inferred_dtype: scb48173, options_given_as_none: s4e614ec,
    options_left_out: sbeaf9d0, options_that_ask_nothing: s04bb01d,
    order_is_kept_when_gaps_are_dropped: s9a527b8, out_at_any_length: sf798f62,
    out_is_overwritten: s88f3847, out_is_resized: sabe7980, out_is_self: sdb9d211,
    out_is_strided: s96f36c8, out_keeps_its_own_dtype: s22a636e,
    out_keeps_its_own_strides: sb19072b, out_starts_empty: seb4df4e, overlap_is_dropped: s0361aee,
    preserve_format: saab8fca, self_already_holds_the_result: s1f1c047, shapes: s7889d20,
    strides_are_kept_with_other_options: s94a3fb3, values_of_self_are_ignored: s8e0b76b,
    vector_tails: s6292206}
  permute: {dim_out_of_range: s313b3cb, dims_name_the_source: s446f12a, empty: s5f05106,
    every_dtype: s9a0eb81, every_order: s6214154, high_rank: sc71c4ba, layouts: sedd2213,
    long: s0345b9e, ranks: sab7ea40, repeated_dim: sb9a7f2f, wrong_number_of_dims: s39ea195}
  pow: {base_scalar: sf407ca2, base_scalar_keeps_its_precision: s048e275,
    base_scalar_shapes: s1e92b60, base_scalar_special_values: s605f874,
    base_zero_dim_and_scalar: s3abdd36, broadcast_layouts: scd03248, broadcasting: s171cf6f,
    complex_zero_to_the_zeroth: s2c67c0e, dtypes: s9226c37, example: sf49255f,
    exponents_with_shortcuts: se6f076a, in_place: sd5175cd, in_place_cannot_grow: s79df9fc,
    in_place_cannot_hold_the_result: s8b82e36, in_place_special_values: s96647bf,
    in_place_with_another_dtype_or_shape: s2f87529, in_place_with_itself: sdee0a04,
    large_exponents: s29c284a, large_integer_powers: s2ca9bd7, layouts: s8622374, lengths: s2cd1124,
    negative_integer_exponents: sba1cc68, negative_integer_scalar: s4b8edab,
    negative_operands: s7504e88, one_despite_nan: s61a1eab, one_tensor_twice: s81c93c6,
    out: s5f25eef, out_after_promotion: sd13e6e4, out_cannot_hold_the_result: s27d4a33,
    out_has_the_broadcast_shape: s0482c28, out_is_an_input: s98396dc,
    out_of_another_dtype: s9a26d02, promotion: sb43c56e, scalar: s2cfa4fb,
    scalar_base_out: s03b761f, scalar_in_place: s27bc7f7, scalar_keeps_its_precision: s2d8950b,
    scalar_out: s8115851, scalar_shapes: s5e0adcb, scalar_special_values: s6eb916a,
    shapes: sa15691f, shapes_do_not_broadcast: s51b7f72, small_integers: sb8160af,
    special_value_is_broadcast: s75b94f7, special_values: s33880a0, zero_dim_and_scalar: s5bf60f3,
    zero_dim_promotion: s16ce814}
  prod: {dim_out_of_range: se08d007, dtype_argument: s543b147,
    dtype_argument_widens_first: s553409b, dtype_argument_with_nothing_to_combine: s1fee410,
    empty_slices: s2b017b5, every_dim: s596fc47, every_dtype: s5b143f8,
    every_position_counts: s95c59cf, infinity_among_ordinary: scd638d9,
    integers_multiply_in_int64: s25bdc18, large_factor: s7d84450, last_element_counts: s2b1890b,
    layouts: s82b3f5f, long_slice: sb91b73f, many_slices: s0c7d43b, nan_in_every_position: s891abf0,
    nan_late_in_a_long_slice: s7059a72, no_slices: s7dc806f, out: se2462fa, out_resized: sd3bf427,
    rows: sece3a04, signs_and_zeros: s5e0bfe3, slices_of_one: s5f82982, special_pairs: s30ebe11,
    truncates_each_element_first: sa0339e2, whole: s98d227d, whole_decided_by_one: sdcd7085,
    whole_dtype_argument: s6ffd3b2, whole_dtype_argument_widens_first: s0ca6f90,
    whole_dtype_argument_with_nothing_to_combine: scd080b2, whole_empty: sf384d9d,
    whole_keeps_infinity_and_the_sign_of_zero: s46a7310, whole_long: s4f4f6e4,
    whole_of_ground_alone: s0f7d0bc, whole_of_integers_multiplies_in_int64: s250d9b6,
    whole_of_tiny_or_precise_values: sf95f1c9, whole_out: s527f0a3, whole_out_resized: s34b75c8,
    whole_strided: s6412e6a, whole_with_a_large_factor: sb0656aa, whole_with_signs: s54cb453,
    whole_with_special_value: sbdb09ec, whole_with_two_special_values: sb61dabc,
    zero_does_not_end_the_product: s0a76ec0}
  rand: {default_generator: s811dceb, default_generator_with_out: sac6b129,
    doubles_have_all_their_bits: s18c3a50, draws_are_independent: sa305a6c,
    every_element_is_drawn: s348f773, fresh_memory: s9fafef4, last_block_is_drawn: s268ca6b,
    negative_size: s926f2e6, not_a_float: s0244dd2, on_cpu: se00b2d7, on_meta: s258326d,
    on_meta_with_inferred_dtype: s3ae99b7, options_given_as_none: s547133f,
    options_left_out: sbc61045, options_that_ask_nothing: sa2dc775, out_is_overwritten: sba6aecb,
    out_is_resized: s9403799, out_is_strided: s6bbcee2, out_starts_empty: sdc442a4,
    parts_are_independent: s193d250, shapes: s446c331, short_draws_are_in_no_order: s71a095b,
    single_element_is_drawn: s25e9e04, stream_does_not_repeat: s8bb9228, uniform: se1afe13}
  randn: {default_generator: sf606590, default_generator_with_out: sff4e0f1,
    doubles_have_all_their_bits: s750e704, draws_are_independent: sd4b2667,
    every_element_is_drawn: s1484e84, fresh_memory: sbae786d, last_block_is_drawn: s0da91bd,
    negative_size: s5f8f33c, normal: sea1a46e, not_a_float: sf001550, on_cpu: sfa51c9e,
    on_meta: s796a611, on_meta_with_inferred_dtype: s34ab3bd, options_given_as_none: s7d47a6e,
    options_left_out: s26c2cf4, options_that_ask_nothing: saf0ca80, out_is_overwritten: s9b236f1,
    out_is_resized: se3a0933, out_is_strided: se82bccd, out_starts_empty: s24c048f,
    parts_are_independent: s63421ee, shapes: s35b3b2b, short_draws_are_in_no_order: s7a800d4,
    single_element_is_drawn: s6716166, stream_does_not_repeat: s42ad3e9, tails: s5ba8728}
  randperm: {as_many_as_the_dtype_holds: sab3c195, default_generator: s2558d0e,
    default_generator_with_out: se746139, fresh_memory: s1d8c07b, lengths: sc6a86c4,
    more_than_the_dtype_holds: s6251520, negative_count: sf765978, on_cpu: s4fb4c21,
    on_meta: se87ce0e, on_meta_with_inferred_dtype: s3f6878f, options_given_as_none: se20d8bb,
    options_left_out: sd7a5cb8, options_that_ask_nothing: sfa7bd67, out_is_overwritten: s5bfe4af,
    out_is_resized: s1aabee7, out_is_strided: s1194cbf, out_starts_empty: sd74c210,
    well_mixed: s5bacbb5}
  reciprocal: {complex_extremes: se47a39e, complex_magnitudes: s01c6b8a, complex_nan: s3cc9dee,
    dtypes: s52d9316, example: s4feb2c0, fresh_result: s07baf9a, in_place: s4ba57b7,
    in_place_on_integers: s2f777b2, in_place_special_values: s89ccffc, integers: s76ab7e3,
    layouts: seaa8838, lengths: s2f9a4b1, magnitudes: s37cc861, near_one: s2724bcf,
    negative_nan: s0c1a2ea, out: s8ebafec, out_cannot_hold_the_result: s19fa6f1,
    out_is_resized: sdcd3d8f, out_of_another_dtype: s94c0dec, quadrants: s7a5d595, shapes: s8713b43,
    special_values: s87eb1df, strided_special_values: sb3a8e64, whole_range: sb5a3696,
    zeros_keep_their_sign: s26504e7}
  reflection_pad1d: {amounts: s5368381, as_wide_as_the_input: sbba585b, cropped_too_far: sc319d71,
    dtypes: s0eb2d7e, empty_image: s1b4bfb3, example: s8a1d638, layouts: s6cc08a0, out: s5bf29a6,
    out_is_resized: s02658c1, sizes: s44da9ea, special_values: s4aa9088,
    wrong_number_of_amounts: s034c24b, wrong_rank: s5421090}
  reflection_pad2d: {amounts: sae0d6fc, as_wide_as_the_input: s9878741, channels_last: s222c575,
    cropped_too_far: sc4819fa, dtypes: s168c3ed, empty_image: sf841024, example: s74e6637,
    layouts: s594771e, out: s8e9f80e, out_is_resized: sdb5d871, sizes: sa26cd60,
    special_values: s3ae2ee8, wrong_number_of_amounts: s2a58627, wrong_rank: sbe3443b}
  reflection_pad3d: {amounts: sba96e57, as_wide_as_the_input: s7cdabc5, channels_last: s94b5032,
    cropped_too_far: s4d5fd84, dtypes: s8fc4b1a, empty_image: s494a954, example: s67c66c1,
    layouts: s0037763, out: sd814db0, out_is_resized: sba07854, sizes: s6f6def7,
    special_values: s9db642b, wrong_number_of_amounts: s87035a3, wrong_rank: sbb20755}
  relu: {dtypes: s785d776, example: s1a40538, fresh_result: s7f7c975, in_place: s84078e4,
    in_place_special_values: s9a8729c, layouts: s88b51a0, lengths: sa1edd3e, magnitudes: s646ce83,
    negative_nan: sbb80a03, out: s8b2fe8a, out_cannot_hold_the_result: s10f2ed2,
    out_is_resized: s46a9538, shapes: sca70158, special_values: sfa8ac6e,
    strided_special_values: s07fa145, unordered_dtypes: sa12c681, whole_range: s9359f47}
  remainder: {broadcast_layouts: s46d27f3, broadcasting: sb00f53d, complex_numbers: s9a3d029,
    dtypes: s0d0356a, example: se6d478a, in_place: s3598a71, in_place_cannot_grow: sbab525f,
    in_place_cannot_hold_the_result: sf9a2d9f, in_place_special_values: sf96db7c,
    in_place_with_another_dtype_or_shape: sc49c8d3, in_place_with_itself: sbc9022e,
    infinities_and_zero: s9465d54, integer_division_by_zero: s8ad3cee,
    integer_scalar_on_many_integers: s9a1a093, large_integer_scalar: scc7b6c1,
    large_integers: s77c0d96, large_integers_and_scalar: sf903de9, large_quotients: s5d96529,
    layouts: s9b646d1, lengths: s289d2fa, nearly_whole_quotients: sd3246d9,
    one_tensor_twice: se964ed2, out: sfa9f7f7, out_after_promotion: s508a013,
    out_cannot_hold_the_result: s3e04555, out_has_the_broadcast_shape: sa44881f,
    out_is_an_input: sc978157, out_of_another_dtype: sbf64fad, promotion: sfa48c4d,
    promotion_at_the_limits: s87ab3c6, scalar: s2222424, scalar_first: scf87d41,
    scalar_first_out: scad710d, scalar_in_place: s3da0835, scalar_keeps_its_precision: s1eb2fe3,
    scalar_out: s122a264, scalar_shapes: s7f1b6eb, scalar_special_values: s85781c2,
    shapes: sd80f2f0, shapes_do_not_broadcast: sb1bde36, signs: s0270290,
    special_value_is_broadcast: sb4fd37c, special_values: s2cc438a, whole_range: s96e1bf0,
    zero_dim_and_scalar: sd836cfc, zero_dim_promotion: s53e89f1}
  repeat: {counts: s73d967b, empty: sfaa1c38, every_dtype: s232e5a3, layouts: s60db09f,
    long: sd1360a5, many_times: s1450a62, negative_count: s88dd5a6,
    once_is_still_a_contiguous_copy: sdafaf70, out: s724aca2, out_of_wrong_dtype: sb377226,
    out_resized: s954066b, ranks: s59b1dd1, tiles_and_does_not_interleave: se65e472,
    too_few_repeats: s1efa54a, vector_tails: sc9359b0}
  replication_pad2d: {amounts: s784a2e6, channels_last: saf8f611, cropped_too_far: s3b6a078,
    dtypes: se0a513a, empty_image: sf126c17, example: s9c53ca3, layouts: sb058759, out: s02e152f,
    out_is_resized: s6867656, sizes: sb27b599, special_values: s8b79828,
    wider_than_the_input: s1b7aceb, wrong_number_of_amounts: s4f32f50, wrong_rank: s04387a9}
  replication_pad3d: {amounts: s3204077, channels_last: sf186fc6, cropped_too_far: sad5571f,
    dtypes: s391e877, empty_image: s071d2bc, example: s4f6917b, layouts: s40c4ec5, out: s99715df,
    out_is_resized: s330221e, sizes: s77e52a4, special_values: s708a5f1,
    wider_than_the_input: s2f48020, wrong_number_of_amounts: s268f4a1, wrong_rank: s54a4be5}
  resize_: {empty: s424c1c3, every_dtype: s31ab01a, growing_keeps_the_old_elements: s1cb9fb5,
    layouts: s1cc4369, long: s3409f64, memory_format: s46fd9db,
    memory_format_of_another_rank: s4e41f53, negative_size: s353b904,
    no_format_to_preserve: sced27c3, ranks: s2f14b3d, same_size_keeps_the_strides: s445dc43,
    shrinking_keeps_the_first_elements: s5c72682, smaller_or_as_large: sd9e7571}
  round: {beyond_integer_types: scede5d3, complex_numbers: s8cb6898, decimals: s167b0d2,
    decimals_in_half_types: sb0ecec7, decimals_in_place: s24d93b3,
    decimals_of_special_values: sd6682a2, decimals_out: sfa23e27, dtypes: sa87d292,
    fresh_result: sd5f2827, in_place: sc8cebf6, in_place_special_values: s88df87e,
    integers_are_copied: s18300f7, layouts: sa069359, lengths: s95d36bf, magnitudes: sf9b9759,
    negative_nan: s942dd00, out: sa398e5f, out_cannot_hold_the_result: sf17778c,
    out_is_resized: sa313a71, shapes: sa3eb27b, special_values: s755e0a2,
    strided_special_values: s3ce5fc0, thresholds: sff6eff2, ties_go_to_even: s6cba0cc,
    whole_range: s56626b1}
  rsqrt: {complex_magnitudes: s2e006f3, complex_nan: sce1f09a, dtypes: s7998c7d,
    end_of_the_domain: s6b5b2a9, example: s6b4f76f, fresh_result: s47d1a55, in_place: sb36a2ca,
    in_place_on_integers: s6f93061, in_place_special_values: s90fc791, layouts: s768eeeb,
    lengths: sb06eea4, magnitudes: scd47f6e, near_one: s33580ad, negative_nan: sd3c72b8,
    out: s10268dc, out_cannot_hold_the_result: s1119003, out_is_resized: s171a807,
    out_of_another_dtype: sad8dbba, quadrants: sa63b036, shapes: s8d5b87d,
    sides_of_the_axes: s6b7c2a3, special_values: s4db251d, strided_special_values: scaa43c0,
    whole_range: sad8bdb4}
  scalar_tensor: {anything_but_zero_is_true: sa7fce52, bools_are_zero_and_one: s5cc01aa,
    common_numbers_are_not_cached: saefe077, complex_as_real: sb2da172,
    complex_needs_a_dtype: s04a9d70, complex_numbers: s8bbc58c,
    complex_with_no_imaginary_part: s16c34df, float32_for_any_number: sabaaed0,
    float_out_of_integer_range: sf524eff, float_out_of_range: s6e0c8e0,
    floats_truncate_to_integers: s0f724e6, fractions: s1c0587f, fresh_memory: se0b15f7,
    integer_out_of_range: s1f83cd2, large_integers: sbb24fc3, limits: s56e0b18,
    negative_integers_wrap_to_uint8: s0fb3414, negative_zero: s26a621b, not_finite: sbc900b0,
    not_finite_as_integer: sa390b41, on_cpu: s89ce6f0, on_meta: s1e89de6,
    on_meta_with_inferred_dtype: s08aa5cc, options_given_as_none: sbc2877b,
    options_left_out: se693be0, options_that_ask_nothing: scb43718, ordinary_numbers: s866a084,
    out_cannot_hold_the_number: sf71c6e3, out_is_overwritten: sc3c4a03, out_is_resized: s1d5cd16,
    out_is_strided: se196754, out_starts_empty: sbdae766, out_telltale_numbers: se16e5ac,
    rounds_to_nearest_even: s8c60bbe, tiny_numbers: s421bbae}
  scatter: {dim_out_of_range: scb664b9, empty: s369eb62, every_dim: s56b9d62, every_dtype: s332e01d,
    every_special_value: s0d3e34f, in_place: sc5d0185, in_place_on_expanded: s0448803,
    index_does_not_fit: s9ca32b1, index_into_an_empty_dim: s59a399a, index_layouts: s8066395,
    index_of_wrong_dtype: sda8b583, index_out_of_range: s912301e, index_shapes: sd28e5d6,
    layouts: s561410b, long: sdd381e6, negative_index: scdcb6f4,
    one_of_the_duplicates_wins: s8d7f795, out: sdc52be0, out_of_wrong_dtype: s76792bc,
    out_resized: s016db14, ranks: s719c972, rows: s65c0e13, scalars: s02f8cbc,
    special_values_stay_or_go: s78dbd61, src_does_not_cover_index: s665805c,
    src_larger_than_index: s951709d, src_of_another_dtype: s9da6de1,
    value_dim_out_of_range: sc8e032b, value_does_not_fit: s4182101, value_empty: s25bc697,
    value_every_dim: s1ba81d3, value_every_dtype: sc8ac801, value_in_place: sdafb449,
    value_in_place_on_expanded: s0d8280d, value_index_does_not_fit: s006a3b0,
    value_index_into_an_empty_dim: saa014a2, value_index_layouts: s31d65f9,
    value_index_of_wrong_dtype: s9fcca95, value_index_out_of_range: s7833cc2,
    value_index_shapes: s63a8297, value_is_converted: sb1085cb, value_is_special: s4c2f482,
    value_layouts: s128fb27, value_long: s7494bce, value_needs_float64: s3c4ed50,
    value_negative_index: sd1af837, value_out: sd4d6ba2, value_out_of_wrong_dtype: s7522b58,
    value_out_resized: s70b893d, value_ranks: s7cee857, value_scalars: s3f761d7,
    value_vector_tails: s7dc7d47, vector_tails: s15ef440}
  scatter_add: {dim_out_of_range: s79314ac, duplicates_add_up: s14ced54, empty: s51f81fa,
    every_dim: sd48d137, every_dtype: s35557c3, histogram: sbf3eab8, in_place: s283bdb7,
    in_place_duplicates_add_up: s1e3d2eb, in_place_on_expanded: sda02c8c,
    index_does_not_fit: s55b6a63, index_into_an_empty_dim: s6907d58, index_layouts: s686e120,
    index_of_wrong_dtype: s4a226ad, index_out_of_range: sfdd2341, index_shapes: s22eb534,
    infinities_cancel_to_nan: sf3d374e, layouts: s72b62c5, long: sbc1a56c,
    many_duplicates: s9934449, negative_index: sb60d554, out: sbc39b2d,
    out_of_wrong_dtype: s4739a50, out_resized: s70df24a, ranks: safb23dd, rounding: s928233c,
    scalars: sb1171bd, src_does_not_cover_index: sdd1cc3f, src_larger_than_index: sa42705a,
    src_of_another_dtype: s7a4e556, vector_tails: sb1d20f0, whole_rows: sacfa55c}
  scatter_reduce: {dim_out_of_range: s9196252, duplicates: s81849f1, empty: s007b2ac,
    every_dim: s57f116f, every_dtype: s4a2c33c, in_place: sbc72bda, in_place_duplicates: s4d60a00,
    in_place_on_expanded: sb0af3d8, index_does_not_fit: se303948, index_into_an_empty_dim: sfbe713f,
    index_layouts: s04b2008, index_of_wrong_dtype: sd43f34c, index_out_of_range: s6813992,
    index_shapes: s497ef87, integer_mean_rounds_down: s0e67fc8, layouts: sf6b23aa, long: sd550ac1,
    many_duplicates: sf759df3, nan_among_duplicates: s0a0de11, negative_index: s3b230e0,
    out: s80b9e79, out_of_wrong_dtype: s604389a, out_resized: s0c36980, out_without_self: s180360a,
    ranks: sb3ab4ec, reductions: sca0d2e2, rounding: sebb92aa, scalars: sfc18aca,
    special_values: se307413, src_does_not_cover_index: sb931fe2, src_larger_than_index: se8822b2,
    src_of_another_dtype: s993944f, unknown_reduction: s044eb0d, vector_tails: s697d870,
    whole_rows: s5cd03ab}
  select: {column: se93a9ec, dim_out_of_range: s2c810b9, empty: sd45fe2c, every_dim: s3c72549,
    every_dtype: s773b9f1, every_index: sfb51055, from_an_empty_dim: s1ea6627,
    index_out_of_range: sdf63dfc, layouts: s9451c28, long: sd5f49fb, ranks: sa6264b9,
    scalar: s1aaed18}
  select_scatter: {column: sd292824, dim_out_of_range: sea2c321, empty: see147f7,
    every_dim: sdd86b0c, every_dtype: s1f05121, every_index: sfa59605, index_out_of_range: s8800c94,
    layouts: sc717eb7, long: s48cf22e, out: s49f5671, out_of_wrong_dtype: s03ecd7c,
    out_resized: sef44fc5, ranks: s53bfffa, scalar: sfbdbae9, src_is_converted: s40f736f,
    src_of_wrong_shape: sc5478ca, vector_tails: sc33c5cc}
  sigmoid: {complex_magnitudes: s1532e3b, complex_nan: s5bea902, dtypes: sc550945,
    ends_of_the_range: sd55c831, example: s0b01cef, fresh_result: s1d8f91c, in_place: s446a0e0,
    in_place_on_integers: sbd2cea5, in_place_special_values: s2bd6652, layouts: s6834b8c,
    lengths: sfb73cb1, magnitudes: s0c9d3c8, near_one: s742f673, negative_nan: s84925d5,
    out: sb703db9, out_cannot_hold_the_result: s693aaaf, out_is_resized: s0a44a7c,
    out_of_another_dtype: sf934f18, quadrants: sae6b934, saturates: s1613f55, shapes: s67aa491,
    small_results: saf8ddba, special_values: s9b4ee5a, strided_special_values: sa221044,
    whole_range: sc70c48e}
  sign: {complex_numbers: s83f03a3, dtypes: s670ca98, example: se769166, fresh_result: s4d6de47,
    in_place: s66faa45, in_place_special_values: s8619760, layouts: s9f64aff, lengths: sa38dd13,
    magnitudes: s2b836bd, nan_has_no_sign: se6caddb, negative_nan: s156bb94, out: s6e172c2,
    out_cannot_hold_the_result: s269029d, out_is_resized: s98631ee, shapes: sa0b9b4c,
    special_values: sd22de63, strided_special_values: s4403b74, whole_range: s6c9bc08}
  sin: {complex_magnitudes: s30ce582, complex_nan: s288a82c, dtypes: s37c00d4, example: sab81b44,
    fresh_result: s569dc75, in_place: s826a7cb, in_place_on_integers: s52934b5,
    in_place_special_values: s891b9f0, large_arguments: s0677a4d, layouts: sccef8de,
    lengths: sdee7fb3, magnitudes: sa6d54bd, near_multiples_of_half_pi: saa843fc,
    near_one: s9147c87, negative_nan: sc438351, out: s90d99f4, out_cannot_hold_the_result: s9f2af70,
    out_is_resized: s414452a, out_of_another_dtype: s0a810fc, quadrants: s9effcb9, shapes: sa18abf0,
    special_values: s52b4657, strided_special_values: sd3e84da, tiny_arguments: sf4e94f2,
    whole_range: sa6b83a6}
  sinh: {complex_magnitudes: s493c0d3, complex_nan: s4cccbaa, dtypes: s55993ea,
    ends_of_the_range: sfee7f8f, example: s289a1ae, fresh_result: scd01ab8, in_place: sd13e85a,
    in_place_on_integers: s22d15d1, in_place_special_values: s7ef3907, layouts: sa26363f,
    lengths: sda34640, magnitudes: s9b9941b, near_one: sa11d3cb, negative_nan: s85a77e1,
    out: sf34ac24, out_cannot_hold_the_result: s6bbe1a6, out_is_resized: sb6ec866,
    out_of_another_dtype: s1e317ed, quadrants: s6339d1f, shapes: s30c0e2b, special_values: s1efa83c,
    strided_special_values: sba94ddb, tiny_arguments: se63c5fc, whole_range: s7f0ac1d}
  size: {channels_last_3d: s801d0b7, dim_of_zero_dim_tensor: sdeb2f4d, dim_out_of_range: sc8599a5,
    dtypes: s25891c9, empty: s9fad5be, example: sd56efe7, example_of_one_dim: s38e7ca0,
    highest_rank: s3ba6abd, huge: s5b20f88, layouts: s3412b81, long: s2af5b59,
    odd_strides: s2042c62, one_dim_channels_last_3d: s85d793b, one_dim_dtypes: s5343d89,
    one_dim_empty: s51ed342, one_dim_highest_rank: s76f4c75, one_dim_huge: s1cc2aba,
    one_dim_layouts: s20430bd, one_dim_long: s7cc1269, one_dim_odd_strides: s7a68b66,
    one_dim_ranks: s4c98533, one_dim_size_one_dims: s0ce8702, ranks: sf6d4bad,
    size_one_dims: s0d165b8}
  slice: {bounds: sc2b26aa, bounds_in_any_layout: s5d00c8b, dim_out_of_range: s0ee113e,
    empty: s5f82dbe, every_dim: s83536a0, every_dtype: s71c5e3f, every_other: s436addd,
    everything_unless_told: s2182872, first_dim_unless_told: sacad552, huge_bounds: secbd65b,
    layouts: sdcd0672, long: s78d6d19, ranks: scbadbce, scalar: s5bb201e,
    step_not_positive: s48307a0, steps: sa1ab774}
  slice_scatter: {bounds: s977e517, bounds_in_any_layout: s603d7ac, dim_out_of_range: sdad2f18,
    empty: sd564811, every_dim: sfd3cf8d, every_dtype: s2d4d405, every_other: s3e7a721,
    everything_unless_told: s9a5e466, first_dim_unless_told: sf154333, huge_bounds: s30b9d3d,
    layouts: se270f73, long: seb7b44d, out: s1ae675e, out_of_wrong_dtype: sf44c050,
    out_resized: scfc856b, ranks: s90e8574, scalar: sa6fd279, src_is_converted: s85f7ba4,
    src_layouts: seb5f005, src_of_wrong_shape: s247d878, step_not_positive: s4ef38f0,
    steps: s51422ed, vector_tails: s8de5737}
  sort: {already_in_order: sd303c30, bools: s767300c, complex_input: s9f979ba,
    dim_out_of_range: s140f7a0, every_dim: scbb5410, every_dtype: s39e736d,
    indices_out_of_wrong_dtype: s4100701, last_dim_and_rising_unless_told: sb203407,
    layouts: sc25c63f, lengths: sba8dba6, long_with_narrow_elements: s902c48f,
    nan_is_the_largest: s86f5678, nothing_to_order: s354d70e, out: s4ced813,
    out_of_wrong_dtype: s000bcce, out_resized: s931ebea, special_values: s5b3efeb,
    stability_not_asked_for: sda2ce9e, stable: s1a1dc93, stable_among_nans_and_zeros: s0355de6,
    stable_and_long: sc00f963, stable_in_any_layout: s430024f, ties: s9a81d76}
  split: {default_dim: s12683f0, dim_out_of_range: s5cd320b, dtypes: s85142a2, empty_dim: sf1772ae,
    empty_elsewhere: sc85a2a0, every_dim: s814f1e6, every_size: s133f495, huge_sizes: s0b2d1df,
    layouts: s833a808, listed_columns: s575c165, listed_default_dim: sb32d079,
    listed_dim_out_of_range: s9e2316c, listed_dtypes: s9e0fa65, listed_empty_dim: s892ff26,
    listed_empty_elsewhere: se5fb880, listed_empty_pieces_keep_their_dtype: s986e17f,
    listed_every_dim: sb58d74c, listed_huge_sizes: sdea18af, listed_layouts: scc55366,
    listed_long: sdd92f9f, listed_many_pieces: sc496a59, listed_negative_size: s10cf02c,
    listed_negative_size_of_empty_dim: sf4d07d7, listed_offsets_past_16_bits: sb1fc123,
    listed_one_piece_of_no_dim: s53ac9f8, listed_overlapping_source: s4c513fb,
    listed_patterns: s95faf61, listed_size_one_dims: s684face,
    listed_sizes_are_not_cut_points: se447ce8, listed_special_values: s6fe74bf,
    listed_very_unequal: sa5f9cc3, listed_wrong_total: s4348339,
    listed_wrong_total_of_empty_dim: s75114ea, listed_zero_dim_tensor: sb2bd937, long: s6ed9be1,
    many_pieces: sc690388, negative_size: sd94b6b0, offsets_past_16_bits: s0acedea,
    one_left_over_of_a_huge_dim: se9e39ad, overlapping_source: s278b175, short_last_piece: s4aca6e7,
    size_is_not_a_count: s3384c24, size_one_dims: s131712f, size_past_the_end: s0221747,
    size_zero: s550777d, sizes_along_any_dim: s17b91da, special_values: s84239e4,
    zero_dim_tensor: sc19ef82}
  split_with_sizes: {columns: sdcbb0e3, default_dim: s9a58255, dim_out_of_range: s7350e05,
    dtypes: se03d286, empty_dim: sb196c6a, empty_elsewhere: s4551399,
    empty_pieces_keep_their_dtype: s68e93a4, every_dim: s132dff4, huge_sizes: s27c9acf,
    layouts: s482f947, long: s8121a88, many_pieces: s8ae21c9, negative_size: s59be7a9,
    negative_size_of_empty_dim: sc7d0c45, offsets_past_16_bits: s4f0d35b,
    one_piece_of_no_dim: s11bf4ac, overlapping_source: sef28b1f, patterns: sb513979,
    size_one_dims: s3fd0d92, sizes_are_not_cut_points: scc2a4c1, special_values: s74631c1,
    very_unequal: sd045891, wrong_total: s1fa5816, wrong_total_of_empty_dim: sa6573d9,
    zero_dim_tensor: sb7540a6}
  sqrt: {complex_extremes: s31a75fd, complex_magnitudes: s12c6ffb, complex_nan: s38d2c52,
    dtypes: s7e26b4e, end_of_the_domain: sc4fe291, example: sd48ec55, fresh_result: s00b98e9,
    in_place: s1ca8fd8, in_place_on_integers: s06686a7, in_place_special_values: s06f9707,
    layouts: sa923a4f, lengths: s25e7112, magnitudes: s5df70ed, near_one: sb8b24c6,
    negative_nan: sdd9da83, out: sa40e122, out_cannot_hold_the_result: sde53766,
    out_is_resized: sc825bad, out_of_another_dtype: s849d78d, quadrants: s9eece18, shapes: s346bddb,
    sides_of_the_axes: s33c4748, special_values: sa8084db, strided_special_values: s857bee9,
    whole_range: s85a1f4e}
  squeeze: {all_dims: s9306374, dim_out_of_range: s92b4d9b, down_to_a_scalar: scc282a1,
    empty: s309364f, every_dim: s66ab981, every_dtype: saa3f61c, every_dtype_loses_a_dim: sa8327de,
    in_place: se9f71fa, in_place_all_dims: sb9031b5, layouts: s3155c64, long: s92b63de,
    one_dim: sf89ebd1, one_of_the_dims_out_of_range: s42e58a3, only_the_named_dim: sfd2b029,
    ranks: s4aa182d, repeated_dim: s307d6a1, several_dims: s45fe11d, size_zero_stays: s9c9759e}
  storage_offset: {channels_last_3d: s8873887, dtypes: sbc5c9dd, empty: sbc79f12,
    far_offset: s1d09eef, highest_rank: sd74ad33, huge: s039cadd, layouts: sac0fd2a, long: s22b5de9,
    odd_strides: s307655c, offset_and_layout: s841fdae, offsets: s192baa5, ranks: sdc46099,
    size_one_dims: s201b126}
  stride: {channels_last_3d: scf532d3, channels_last_example: s380b363,
    dim_of_zero_dim_tensor: s7c2d816, dim_out_of_range: saa06afe, dtypes: s00a31ce, empty: sb60f179,
    example: s724a5b0, example_of_one_dim: s49ba548, highest_rank: s4ce350a, huge: s62fcfa2,
    layouts: s06a324e, long: sa4ed4ee, odd_strides: sd723bd6, one_dim_channels_last_3d: sefaa1fc,
    one_dim_dtypes: s2919dd4, one_dim_empty: s0b35337, one_dim_highest_rank: s47e4f72,
    one_dim_huge: sde1363c, one_dim_layouts: sea2ce89, one_dim_long: s9885a4e,
    one_dim_odd_strides: s845547e, one_dim_ranks: s466c8d6, one_dim_size_one_dims: s42243f3,
    ranks: s95263e5, size_one_dims: sfcf864e}
  sub: {alpha: s99fd1aa, alpha_follows_the_promoted_dtype: s7bb21f2, alpha_in_place: s0c34698,
    alpha_of_a_higher_category: s343729b, alpha_out: sae05655, bools: s7b54028,
    broadcast_layouts: sdd7bf42, broadcasting: s6a759ed, dtypes: s80ac0f1, example: s796afd5,
    in_place: s586d82b, in_place_cannot_grow: s02075df, in_place_cannot_hold_the_result: sc608a41,
    in_place_special_values: sffb6ec9, in_place_with_another_dtype_or_shape: sfedb3bd,
    in_place_with_itself: s3da8c03, inexact_alpha: s369ff9a,
    integer_scalar_on_many_integers: se41e643, integers_wrap_around: sfcde1cb,
    large_integer_alpha: sb704ff5, large_integer_scalar: s8ba0b87,
    large_integers_and_scalar: sea7027b, layouts: s24f7ecf, lengths: s830ed41,
    one_tensor_twice: s553ef87, out: s4f62431, out_after_promotion: sa3b4fa6,
    out_cannot_hold_the_result: s02488e1, out_has_the_broadcast_shape: s03116ca,
    out_is_an_input: s284e291, out_of_another_dtype: sa625daf, promotion: s47a105f,
    promotion_at_the_limits: sc2379e5, scalar: s3d670ad, scalar_beyond_the_dtype: s1f8af63,
    scalar_in_place: scf19744, scalar_keeps_its_precision: s80f54c6, scalar_out: sbf2314b,
    scalar_shapes: s1049d86, scalar_special_values: sf47a31a, shapes: sd379c39,
    shapes_do_not_broadcast: s7ee1982, signed_zeros: sf0c87da, special_value_is_broadcast: s5a88e3f,
    special_values: s953c76a, whole_range: sa98af7b, zero_alpha_still_multiplies: s8e2aecb,
    zero_dim_and_scalar: s3885461, zero_dim_promotion: sf64cde9}
  sum: {dim_out_of_range: sd0ac227, dtype_argument: s1228f7d, dtype_argument_widens_first: s9ee113b,
    dtype_argument_with_nothing_to_combine: sc308c78, empty_list_of_dims: s697a19b,
    empty_slices: sc736386, every_dim: sc4f882f, every_dtype: s1c3cbd0,
    every_position_counts: s576ed14, float16_survives_a_large_partial_sum: sdc41323,
    half_types_add_in_float32: s0452d11, infinity_among_ordinary: s504e373,
    int64_is_exact: s138cd0d, integers_add_in_int64: s55e3285, last_element_counts: s3ff3876,
    layouts: s3a9e4a8, list_of_dims_of_a_scalar: s189e860, long_and_exact: sae335f2,
    long_slice: sfcd5504, many_slices: s6b4e957, nan_in_every_position: se9a5405,
    nan_late_in_a_long_slice: s49e3305, narrow_dtype_wraps: s9956243, no_dims_means_all: s288e681,
    no_slices: s74d8141, one_of_the_dims_out_of_range: s0765ef5, out: s6550151,
    out_contradicts_dtype: s0d3707b, out_resized: s6734bc6, out_sets_the_dtype: sc3274f3,
    repeated_dim: s01b688c, rows: sb971197, several_dims: se253250,
    several_dims_of_odd_shapes: s9bf04ad, several_dims_strided: seebbb52,
    several_long_dims: s2681472, slices_of_one: s4b5e889, special_pairs: s06391ad,
    truncates_each_element_first: s5652013, whole: sd25f6d9, whole_decided_by_one: sac90de4,
    whole_empty: s788bf10, whole_long: s63fdbaf, whole_of_ground_alone: s9f2efd4,
    whole_of_tiny_or_precise_values: s0d06fbb, whole_strided: scfffd3a,
    whole_with_special_value: s8085b82, whole_with_two_special_values: s13ffdff}
  sym_is_contiguous: {channels_last_3d: s575455e, channels_last_without_a_batch: s041d9f9,
    dtypes: s8a3f974, each_format: s831d392, empty: sd8b9fc6, examples: s935e961,
    formats_channels_last_3d: s3270af2, formats_dtypes: s9109858, formats_empty: sa2e4da0,
    formats_highest_rank: s804b6be, formats_huge: s52e298c, formats_layouts: s605bc8f,
    formats_long: s1cb06ab, formats_odd_strides: s7387160, formats_ranks: sbeaf58a,
    formats_size_one_dims: sfb2ca53, highest_rank: s2ae2d4e, huge: s8ef69ef, layouts: s428de2c,
    long: sf787403, odd_strides: s459f632, one_stride_changed: sdc69698, ranks: s2835bb9,
    size_one_dims: s4ff8164}
  sym_numel: {channels_last_3d: s51b07b6, dtypes: sbffcce5, empty: sed70f7c, examples: s5bc3109,
    highest_rank: s06e4052, huge: sa3e1881, layouts: s4c72c68, long: sfaa410b,
    odd_strides: sdfc6838, ranks: s2655783, size_one_dims: s71cbf99}
  sym_size: {channels_last_3d: sf5dae66, dim_of_zero_dim_tensor: s762e680,
    dim_out_of_range: s7871f06, dtypes: s5a6b44a, empty: s7a14ab2, example: s90541ab,
    example_of_one_dim: sdf3d758, highest_rank: s8da33c2, huge: se742187, layouts: s8449b47,
    long: s7704566, odd_strides: s2422e28, one_dim_channels_last_3d: se4f2652,
    one_dim_dtypes: s4f41b97, one_dim_empty: seef498d, one_dim_highest_rank: se1ee775,
    one_dim_huge: sfeb06a5, one_dim_layouts: s98c7d60, one_dim_long: sfa4f310,
    one_dim_odd_strides: s1860b96, one_dim_ranks: se973da1, one_dim_size_one_dims: s90245dc,
    ranks: s8ccedab, size_one_dims: s761265c}
  sym_storage_offset: {channels_last_3d: s2e92ece, dtypes: s2204e56, empty: s89d634a,
    far_offset: scd9d5c0, highest_rank: saf3c4de, huge: s8542b8b, layouts: s05c1fc2, long: s0ed16ab,
    odd_strides: s2947310, offset_and_layout: s107232b, offsets: s579a4eb, ranks: s0e4da8a,
    size_one_dims: sb44b2a7}
  sym_stride: {channels_last_3d: s7f2d0df, channels_last_example: sddc3028,
    dim_of_zero_dim_tensor: sfede18e, dim_out_of_range: se7471d3, dtypes: s141744c, empty: s3a80a0b,
    example: s5f22b8b, example_of_one_dim: sb2c0df6, highest_rank: sdce1f9a, huge: sf1c82f8,
    layouts: sd7ece5e, long: s5374f62, odd_strides: sd09fff1, one_dim_channels_last_3d: sce1d609,
    one_dim_dtypes: scc6041d, one_dim_empty: sd975fda, one_dim_highest_rank: sb0df954,
    one_dim_huge: sb536f7f, one_dim_layouts: s2940955, one_dim_long: sdee5ff7,
    one_dim_odd_strides: s2b86112, one_dim_ranks: s1c6d795, one_dim_size_one_dims: s1f5d133,
    ranks: sebb4400, size_one_dims: sd7e8e05}
  tan: {complex_magnitudes: se97d736, complex_nan: s338c040, dtypes: s12f6bd7, example: s5f09fcd,
    fresh_result: saf89786, in_place: s10f37ae, in_place_on_integers: s0ec9a84,
    in_place_special_values: s6c5cac8, large_arguments: sb62f215, layouts: s48fa8c5,
    lengths: s77cce07, magnitudes: sef55ba4, near_multiples_of_half_pi: s183e04a,
    near_one: sb50272f, negative_nan: s0437d2a, out: sbb4f66c, out_cannot_hold_the_result: s8733492,
    out_is_resized: sa869c3a, out_of_another_dtype: s111e13b, quadrants: s7075d60, shapes: s26c09f5,
    special_values: sf0d7a91, strided_special_values: sf03f9dd, tiny_arguments: sd38e345,
    whole_range: se6d14a5}
  tanh: {complex_magnitudes: s0893ad2, complex_nan: s9c8b2db, dtypes: se5a5a9e,
    ends_of_the_range: s42bb83d, example: s3b68538, fresh_result: s8eebae6, in_place: s09b921c,
    in_place_on_integers: s350214f, in_place_special_values: s906bcfd, layouts: s97613ad,
    lengths: s7561624, magnitudes: s85ee342, near_one: s712c769, negative_nan: s3965688,
    out: s7d7255c, out_cannot_hold_the_result: s9ea65f4, out_is_resized: se2f30f0,
    out_of_another_dtype: sd7d1cdc, quadrants: s18211d4, saturates: s12125ef, shapes: s51338d3,
    special_values: s5052ef8, strided_special_values: s65aff35, tiny_arguments: s5cafedb,
    whole_range: sb8916b6}
  tensor: {anything_but_zero_is_true: sf71ce90, bools_are_zero_and_one: s9808323,
    casts_a_tensor: s1c9ad9c, casts_at_the_edges: s5866a59, complex_as_real: s53ca466,
    complex_numbers: sd111264, copies_a_strided_tensor: s8c3cc2f, copies_a_tensor: sd465327,
    copies_special_values: s47959ea, copies_with_options: sffcd3ff,
    dtype_follows_the_numbers: s8d02b96, each_number_is_converted_alone: s9258883,
    float_out_of_integer_range: s93a43ba, floats_on_cpu: sd8fce0a,
    floats_truncate_to_integers: s3981834, fractions: sc367d73, fresh_memory: s776d8ad,
    integer_out_of_range: s0535fa7, integers_in_any_dtype: s39a0a21, large_integers: sc805b35,
    lengths: s81f15f6, limits: s209681c, list_in_its_own_dtype: sbda7a7e, list_of_tensors: s04b1d56,
    long: sb792828, mixed_numbers_keep_their_bits: s23e28e2,
    negative_integers_wrap_to_uint8: sb609a68, negative_zero: s7b50210,
    nested_lists_keep_every_bit: sfb23fc8, no_elements: se148a14, not_finite: s93b6218,
    not_finite_as_integer: sf917885, not_numbers: s4d8dc06,
    number_anything_but_zero_is_true: seb008d7, number_bools_are_zero_and_one: s3721087,
    number_complex_as_real: s2477620, number_complex_numbers: s8223542,
    number_float_out_of_integer_range: s1627fa9, number_floats_truncate_to_integers: sd4f8002,
    number_fractions: s9aec8c1, number_integer_out_of_range: sebd6391,
    number_large_integers: se23a32b, number_limits: s215eaee, number_negative_zero: sb18aa4b,
    number_not_finite: sc0e9f74, number_not_finite_as_integer: s0e17282,
    number_ordinary_numbers: s9f5e813, number_rounds_to_nearest_even: s072ab8e,
    number_tiny_numbers: s1ee5228, on_cpu: s0355e0d, on_meta: s313a9ad,
    on_meta_with_inferred_dtype: s20b335c, options_given_as_none: s5fc1c04,
    options_left_out: s6869e17, ordinary_numbers: sff9189e, out_of_range_among_others: s36420f6,
    overflows_to_infinity: s9b32c20, ragged: sd380017, rounds_to_nearest_even: sed0bd74,
    shapes: s5e33b1d, special_values: s5ad58e0, tensors_among_numbers: sf3c3dda,
    tiny_numbers: s0f03655, widest_kind_decides: s80ca91d}
  topk: {already_in_order: s0a2fb45, complex_input: sb004927, dim_out_of_range: s9a42ed4,
    every_dim: s3e77a52, every_dtype: sa262f0c, every_k: s3cce7e2, few_of_many: s891389e,
    k_out_of_range: sd1c9b1a, largest_of_the_last_dim_unless_told: sc4a8352, layouts: s0e310db,
    lengths: s08a1028, long_with_narrow_elements: s7041490, nan_is_the_largest: s1d8b29e,
    nothing_to_order: sf2bba79, only_the_limit_is_left: se13f311, out: sd639929,
    out_of_wrong_dtype: s5200e71, out_resized: sa48d952, special_values: s0b22732, ties: s6a55b16,
    unsorted_with_ties_and_nans: sbb865d8}
  trunc: {beyond_integer_types: sd95d72b, complex_numbers: s38cf23f, dtypes: s0ee4d8e,
    example: s7d5b0b3, fresh_result: s72e3c4a, in_place: sca62b99,
    in_place_special_values: s6c1203e, integers_are_copied: sd54a74c, layouts: sb9b1909,
    lengths: sb5713e0, magnitudes: sfc2a672, negative_nan: s75f98fb, out: s16b3f87,
    out_cannot_hold_the_result: s6c863d1, out_is_resized: sc9806b7, shapes: sc80364f,
    special_values: sa54b878, strided_special_values: safe7994, thresholds: s67b6146,
    whole_range: s461fcae}
  unsqueeze: {dim_out_of_range: sa02768d, empty: s01ef4b7, every_dim: s1ca55a6,
    every_dtype: s3180902, in_place: s37e0dbc, layouts: s2e57f12, long: s0a6bc6a,
    minus_one_appends: s7c0ed8d, ranks: sb3e78c9}
  upsample_bilinear2d: {dtypes: s5686642, empty_batch: s0f14364, empty_result: s8553f94,
    example: s0b82405, layouts: sabf19db, long_half_rows: s2dbff2a, not_a_batch_of_images: sd5db9da,
    not_finite: sea20096, out: sdf7dbad, out_is_resized: s468f34c, scale_factors: sa28927d,
    size_and_scales: s3b980d2, size_or_factors: s2b31b19, sizes: sfb6de27, subnormals: s9c98ca0,
    wrong_number_of_sizes: s18b2431}
  upsample_nearest2d: {dtypes: s3b3f100, empty_batch: sfdc84c2, empty_result: s9993d71,
    example: s5d5052e, layouts: sb032690, long_half_rows: s9ba839e, not_a_batch_of_images: sd3b8a31,
    out: s3bf9ed1, out_is_resized: s02469e2, scale_factors: s618d6fe, size_and_scales: s6332254,
    size_or_factors: s1e89ae6, sizes: s9912314, source_pixels: s0fe67bd, special_values: s742ac48,
    wrong_number_of_sizes: s059c327}
  var: {correction: s5ffa7a1, corrects_by_one_unless_told: se8d9c20, dim_dim_out_of_range: sf894b42,
    dim_empty_list_of_dims: s4d7be5b, dim_empty_slices: s3a26bbd, dim_every_dim: sb328c1e,
    dim_every_dtype: s1e8fcb3, dim_every_position_counts: sef89a6b, dim_integer_input: sb0be74e,
    dim_layouts: s1e5379d, dim_list_of_dims_of_a_scalar: s59355d7, dim_long: sd04f4c2,
    dim_many_slices: se760073, dim_no_slices: s648518b, dim_one_of_the_dims_out_of_range: s77d2d64,
    dim_out: s8c854ca, dim_out_of_range: s213e39d, dim_out_of_wrong_dtype: s5a95482,
    dim_out_resized: sf5c3f38, dim_repeated_dim: s04a2f5b, dim_several_dims: se76cc50,
    dim_several_dims_of_odd_shapes: sc3dfc55, dim_several_dims_strided: s17cdf5e,
    dim_slices_of_one: sf22d35b, dim_small_spread_about_a_large_mean: s44a2681,
    dim_special_values: sa88f0ac, empty_list_of_dims: s9a450f6, empty_slices: s5bf2505,
    every_dim: s8d307d0, every_dtype: seb96ca7, every_position_counts: sd63319c,
    float16_squares_do_not_overflow: s1e01011, infinity_among_ordinary: s79f2b41,
    integer_input: s63be639, keepdim_without_dims: s2b1ee49, layouts: sfe3f779,
    list_of_dims_of_a_scalar: s2e1d664, long: s0ff3f71, many_slices: s3ec8668,
    nan_in_every_position: se3730a7, nan_late_in_a_long_slice: sfc6f708,
    no_degrees_of_freedom: s04d1294, no_slices: sde65572, one_element_without_correction: sd116b40,
    one_of_the_dims_out_of_range: sae76a0e, out: se927615, out_of_wrong_dtype: sb15a34f,
    out_resized: s7dc5f66, repeated_dim: s7299d8e, scales: se3309d1, several_dims: s313377a,
    several_dims_of_odd_shapes: s2804694, several_dims_strided: s3f1462d, slices_of_one: s8586db9,
    small_spread_about_a_large_mean: seedf1da, special_pairs: s1e8187c, subnormal_input: s9dc810f,
    subnormal_result: sbb0f34e, unbiased: sa3ee9fa, whole: sc3e114f, whole_decided_by_one: s8400c09,
    whole_empty: s96db541, whole_long: s7bc811b, whole_of_ground_alone: s43055e0,
    whole_of_tiny_or_precise_values: s0aac985, whole_strided: s41a2ad7,
    whole_with_special_value: sf42000e, whole_with_two_special_values: sa754144}
  view: {channels_last_merges_height_and_width: sfc4c6a6, count_differs: scc17b29, empty: s69bbcff,
    every_dtype: s2f56a53, layouts: sa2d16c7, long: s319406e, needs_a_copy: s34122bd,
    negative_size: s33c7bdc, no_elements: sdf321d7, one_element: s29facfb, ranks: s946e996,
    size_cannot_be_worked_out: s46285e1, size_one_dims_do_not_count: s8b77a3d, sizes: s259f52f,
    strides_allow_it: sa98729b, works_out_one_size: sb21bbcb}
  where: {broadcast_layouts: s8807d9c, broadcasting: sa8a40bf, condition_alone: s467d38b,
    condition_does_not_broadcast: sc3d0768, condition_is_not_bool: s2c032a4,
    condition_layouts: s9ee49f2, condition_shapes: s4ee7c10, dtypes: s7e9cb6e, example: s31366f4,
    integer_scalar_on_many_integers: s8c45778, large_integer_scalar: sd040987,
    large_integers_and_scalar: sceed473, layouts: sf52741f, lengths: s6bde6e3,
    one_tensor_twice: s4900ccb, out: s775b59c, out_after_promotion: s9f2dbac,
    out_cannot_hold_the_result: s8a0bf3b, out_has_the_broadcast_shape: se365df4,
    out_is_an_input: s9a8051b, promotion: sb04f172, promotion_at_the_limits: s3aa1c5c,
    scalar: s10b83f0, scalar_self: s307a3f8, scalar_shapes: sf00865f, shapes: sc785884,
    shapes_do_not_broadcast: s6493346, special_value_is_broadcast: s8a6481e,
    special_values: sc199ac5, the_other_branch_is_not_touched: s65694d0, two_scalars: s732683a,
    uniform_condition: s9c565d5, zero_dim_and_scalar: s17d7d14, zero_dim_promotion: sf9f87fb}
  zeros: {block_edges: s9ab5c13, element_count_overflows: sbfa360c,
    element_count_past_32_bits: s3149c4e, example: s83670bf, fresh_memory: scb33403,
    fresh_memory_at_any_size: s5b5baca, long: s48c5cbf, long_out: scd0a8d9, negative_size: s978c9cd,
    no_elements: s89617a3, on_cpu: s9c14293, on_meta: seef4eaf,
    on_meta_with_inferred_dtype: s39ca64a, options_given_as_none: s7ea796c,
    options_left_out: s3c8d3dd, options_that_ask_nothing: s0b63bbb, out_is_overwritten: s449e8de,
    out_is_reshaped: sddc51c2, out_is_resized: s44bec8a, out_is_strided: sbb575dd,
    out_loses_its_elements: s020fd35, out_overlaps_itself: s573cbe4, out_starts_empty: sc4e0906,
    out_with_negative_size: s0ee18c6, shapes: sb5eb219, sizes_past_32_bits: s41181b5,
    vector_tails: s470f17d, very_long: sa3d7b59}
  zeros_like: {any_order_of_dims_is_kept: s8c941d8, channels_last: sadb0746,
    channels_last_at_another_rank: s7844679, channels_last_with_short_dims: s01b3105,
    contiguous_format: sd0fec82, dense_strides_are_kept: s72f4194, dtype_at_any_shape: sda6386b,
    dtype_is_kept_in_any_layout: sc4e5843, dtype_replaces_that_of_self: s744d19a, example: s0e72056,
    fresh_memory: s859ae21, gaps_and_offset_are_dropped: s447dd48, long: s068a3e8,
    no_elements: s7ac63af, on_cpu: s638f780, on_meta: sa1092a0,
    on_meta_with_inferred_dtype: s6fae3d9, options_given_as_none: s8e97b00,
    options_left_out: s29bd459, options_that_ask_nothing: sd48d06c,
    order_is_kept_when_gaps_are_dropped: se1ed939, out_at_any_length: s19b59fa,
    out_is_overwritten: s58add75, out_is_resized: s4b49cbd, out_is_self: s41781ed,
    out_is_strided: s023787d, out_keeps_its_own_dtype: sc0329a3,
    out_keeps_its_own_strides: s99efec3, out_starts_empty: s28986fa, overlap_is_dropped: s838a364,
    preserve_format: s5524314, self_already_holds_the_result: s41ff630, shapes: sd5619bf,
    strides_are_kept_with_other_options: s9f3cfd3, values_of_self_are_ignored: s68c15c2,
    vector_tails: se1164a4}
