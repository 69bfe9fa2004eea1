# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: executorch
reference: torch
depth: quick
ignore: []
accepted:
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[kernel_ops_util.cpp:N] Check failed (output_sizeN > N && output_sizeN > N): output_size must be positive, but; only in no_windows"
    cases:
      - _adaptive_avg_pool2d/no_windows
  - verdict: diverge
    kinds: [value]
    cases:
      - _adaptive_avg_pool2d/image_sizes[shape=products_beyond_float32]
      - _adaptive_avg_pool2d/large_window|subnormals[dtype=float64]
      - _adaptive_avg_pool2d/not_finite[value=-inf]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d_backward
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d
  - verdict: unsupported
    cases:
      - _cdist_forward/crossed
  - verdict: unsupported
    cases:
      - _cdist_forward/integers|layouts
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _fft_c2r/crossed[size_class=ragged|wide_rows]
  - verdict: unsupported
    cases:
      - _fft_c2r/out_is_resized
      - _fft_c2r[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the input must be real and floating); only in not_floating
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_fft_r2c.cpp:N] Check failed (onesided): onesided=False is not supported yet in _fft_r2c; only when onesided is false"
    cases:
      - _fft_r2c/example[side=both]
      - _fft_r2c/lengths[onesided=false]
      - _fft_r2c[dim=0|0x1x2|0x1x3x4|0x2|1x2|1x3|2|2x0|2x0x1]
  - verdict: unsupported
    cases:
      - _fft_r2c/not_floating[self_dtype=complex64]
      - _fft_r2c/out_is_resized
      - _fft_r2c[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _local_scalar_dense/crossed[dtype=float64]
  - verdict: unsupported
    cases:
      - _local_scalar_dense/every_dtype[layout=offset]
      - _local_scalar_dense[dtype=bfloat16|complex128|complex64|float16]
  - verdict: crash
    finding: killed by SIGFPE on a valid call; only when shape is 0 or 3x0
    cases:
      - _log_softmax/empty[shape=0|3x0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_log_softmax.cpp:N] Check failed (false); only float64"
    cases:
      - _log_softmax/far_from_zero|long|one_far_ahead[dtype=float64]
      - _log_softmax/limits[row=all_lowest]
      - _log_softmax/not_finite[row=masked]
      - _log_softmax/vector_tails[length=17]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in layouts
    cases:
      - _log_softmax/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - _log_softmax/crossed[rank=4]
  - verdict: unsupported
    cases:
      - _log_softmax/out_is_resized
      - _log_softmax[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the statistics need at least one element; only in nothing_to_train_on
    cases:
      - _native_batch_norm_legit/nothing_to_train_on
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_native_batch_norm.cpp:N] Check failed (training == false): Portable kernels only support inference mode!; only in crossed"
    cases:
      - _native_batch_norm_legit/crossed[weight_layout=contiguous]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_native_batch_norm.cpp:N] Check failed (training == false): Portable kernels only support inference mode!"
    cases:
      - _native_batch_norm_legit/eps|example|float32_parameters|large_mean|large_squares|long|no_variance|not_finite|shapes|subnormals|vector_tails|weight_and_bias_are_optional
      - _native_batch_norm_legit/layouts[shape=2x34x2x3]
      - _native_batch_norm_legit/momentum[training=true]
      - _native_batch_norm_legit/out[layout=contiguous]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[tensor_util.h:N] Check failed (a.scalar_typeN == b.scalar_typeN): Tensors do not match: dtype={T, T}; [normal; only in no_stats_float32_parameters"
    cases:
      - _native_batch_norm_legit/no_stats_float32_parameters
  - verdict: diverge
    kinds: [value]
    finding: only float16, float32 and float64
    cases:
      - _native_batch_norm_legit/no_stats_eps[eps=0.001|0.1|1e-05|1e-12]
      - _native_batch_norm_legit/no_stats_large_mean
      - _native_batch_norm_legit/no_stats_large_squares[dtype=float16|float64]
      - _native_batch_norm_legit/no_stats_long[dtype=float64]
      - _native_batch_norm_legit/no_stats_vector_tails[length=16]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16
    cases:
      - _native_batch_norm_legit/no_stats_long[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit/crossed[weight_layout=expanded|offset]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit/no_stats_integers|no_stats_layouts
      - _native_batch_norm_legit/no_stats_weight_and_bias_are_optional[layout=channels_last]
      - _native_batch_norm_legit[layout=expanded|offset|padded|permuted|stepped|transposed]
      - _native_batch_norm_legit[shape=2x4x2x3x2|2x4x3x5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[tensor_util.h:N] Check failed (a.scalar_typeN == b.scalar_typeN): Tensors do not match: dtype={T, T}; [normal; only in float32_parameters"
    cases:
      - _native_batch_norm_legit_no_training/float32_parameters
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training/crossed[weight_layout=stepped]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _pdist_forward/crossed[p=0|1]
  - verdict: unsupported
    cases:
      - _pdist_forward/integers|offset
  - verdict: unsupported
    cases:
      - _softmax/not_floating|out_is_resized
      - _softmax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[copy_ops_util.cpp:N] Check failed (!memory_format.has_valueN || memory_format.valueN == MemoryFormat::Contigu; only when memory_format is channels_last or preserve_format"
    cases:
      - _to_copy/converts_and_reorders[self_layout=channels_last]
      - _to_copy/memory_format[layout=channels_last|contiguous]
      - _to_copy[memory_format=channels_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[copy_ops_util.cpp:N] Check failed (non_blocking == false); [op_to_copy.cpp:N] Check failed (check_to_copy_arg; only when non_blocking is true"
    cases:
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
  - verdict: unsupported
    cases:
      - _to_copy/crossed[to_dtype=float64]
      - _to_copy/from_float8[to_dtype=bfloat16|float16|float32]
      - _to_copy[dtype=float8_e4m3fn|uint16|uint32|uint64]
      - _to_copy[to_dtype=float8_e4m3fn|float8_e5m2|uint16|uint32|uint64]
  - verdict: unsupported
    cases:
      - _to_copy/every_pair_of_dtypes[to_dtype=complex128|complex64|int32]
      - _to_copy/integers_round_to_nearest[to_dtype=complex128|complex64]
      - _to_copy/layouts[layout=offset|permuted|transposed]
      - _to_copy/memory_format_of_another_rank[call=rank_4]
      - _to_copy/out_resized|to_another_device
      - _to_copy/strided_conversion[layout=expanded|offset|padded|permuted|stepped|transposed]
      - _to_copy/strided_conversion[to_dtype=bool|float16]
      - _to_copy/whatever_is_not_zero_is_true[dtype=complex128|complex64]
      - _to_copy[dtype=bool|complex64]
      - _to_copy[layout=expanded|offset|padded|permuted|stepped|transposed]
      - _to_copy[to_dtype=complex128]
  - verdict: diverge
    kinds: [signed_zero, law]
    finding: clears_the_sign; only in example
    cases:
      - abs/example
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in complex_extremes
    cases:
      - abs/complex_extremes[size=huge]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only in complex_extremes
    cases:
      - abs/complex_extremes[size=tiny]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only in complex_infinities
    cases:
      - abs/complex_infinities
  - verdict: unsupported
    cases:
      - abs/complex_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - abs/out[out_layout=offset|padded|stepped|transposed]
      - abs/out[shape=()|0]
      - abs[layout=expanded|offset|padded|permuted|stepped|transposed]
      - abs[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - abs/crossed[rank=5]
      - abs/crossed_in_place|crossed_out[size_class=ragged]
      - abs/crossed_out[rank=1]
  - verdict: unsupported
    cases:
      - acos/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - acos/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acos/out[shape=()|0]
      - acos[dtype=complex128|complex64]
      - acos[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - acosh/crossed_in_place|crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - acosh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acosh/out[out_layout=offset|padded|stepped|transposed]
      - acosh/out[shape=0]
      - acosh[dtype=complex128|complex64]
      - acosh[layout=expanded|offset|padded|permuted|stepped|transposed]
      - acosh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_add_sub_impl.h:N] Check failed (a_type == b_type && a_type == out_type && selected_optimized_path == Eleme; only bool, float16, complex64 and complex128"
    cases:
      - add/alpha[form=broadcast_self]
      - add/promotion[other_dtype=complex128|complex64|float32|float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_add.cpp:N] Check failed ((common_type == a_type && check_alpha_type(utils::get_scalar_dtype(alpha), common; only bool, int8 and int64"
    cases:
      - add/scalar[scalar=1|2.0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_add.cpp:N] Check failed (a_type == b_type && a_type == out_type); only bool, int16, float32, complex64 and complex128"
    cases:
      - add/zero_dim_promotion[dtype=bool|complex128|complex64|float32|int16]
      - add/zero_dim_promotion[single_dtype=complex128]
  - verdict: unsupported
    cases:
      - add/alpha_in_place|in_place|in_place_cannot_hold_the_result|in_place_on_shared_elements|in_place_special_values|in_place_with_itself|scalar_in_place
      - add/inexact_alpha[dtype=complex128|complex64]
      - add/out_has_the_broadcast_shape[out_shape=0]
      - add/scalar[scalar=-1|0.5|1.5+2j]
      - add[alpha=1.5+2j|1j]
      - add[layout=expanded|offset|padded|permuted|stepped|transposed]
      - add[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - add[other_shape=1x3|2x3|3|3x1|3x3]
      - add[out_layout=offset|padded|stepped|transposed]
      - add[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - add/crossed_out[size_class=square]
      - add/crossed_views
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16
    cases:
      - addmm/long_sums[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: only bfloat16
    cases:
      - addmm/long_sums[sizes=1x1031x1]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only when beta is 0 or 0.0
    cases:
      - addmm/self_not_finite[value=nan]
  - verdict: unsupported
    cases:
      - addmm/crossed[size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - addmm/in_place|in_place_cannot_grow|in_place_defaults|layouts|out_is_resized
      - addmm[dtype=complex128|complex64]
      - addmm[layout=expanded|offset|padded|stepped|transposed]
      - addmm[shape=()|1|1x1|1x3|1x4|3x3|4]
      - addmm[sizes=1x5x4|3x1x4|3x2x4|3x5x1|4x1x3|9x19x1|9x7x11]
  - verdict: unsupported
    cases:
      - alias/is_a_view
      - alias[dtype=float16|uint8]
      - alias[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - allclose
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (an empty slice has no extreme); only in empty_slices and one_of_the_dims_is_empty
    cases:
      - amax/empty_slices|one_of_the_dims_is_empty
  - verdict: crash
    finding: killed by SIGABRT on a valid call; only when shape is 0x3 or 2x0x3
    cases:
      - amax/no_slices
      - amax[shape=2x0x3]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (an empty tensor has no extreme); only in whole_empty
    cases:
      - amax/whole_empty
  - verdict: unsupported
    cases:
      - amax/complex_input|out_resized
      - amax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (an empty slice has no extreme); only in empty_slices and one_of_the_dims_is_empty
    cases:
      - amin/empty_slices|one_of_the_dims_is_empty
  - verdict: crash
    finding: killed by SIGABRT on a valid call; only when shape is 0x3 or 2x0x3
    cases:
      - amin/no_slices
      - amin[shape=2x0x3]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (an empty tensor has no extreme); only in whole_empty
    cases:
      - amin/whole_empty
  - verdict: unsupported
    cases:
      - amin/complex_input|out_resized
      - amin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - any/crossed[size_class=wide_rows]
  - verdict: unsupported
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
      - any[dim=0x2x3]
      - any[dtype=complex128|complex64]
      - any[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - any[out_shape=0|0x2]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (start and end must be finite); only in bounds_not_finite and end_not_finite
    cases:
      - arange/bounds_not_finite[bounds=-infx0|0xinf|infxinf]
      - arange/end_not_finite[end=inf]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the number of elements does not fit 64 bits); only in count_overflows
    cases:
      - arange/count_overflows
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (end must be finite, and not below zero); only when end is inf
    cases:
      - arange/out_with_a_bad_end[end=inf]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_arange.cpp:N] Check failed (utils::extract_scalar(start, &d_start)); only in bools_count_as_integers"
    cases:
      - arange/bools_count_as_integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[tensor_impl.cpp:N] Attempted to resize a static tensor. Expected shape N, but received N.; [op_arange.cpp:N]; only int64"
    cases:
      - arange/out_holds_large_integers[dtype=int64]
  - verdict: diverge
    kinds: [shape, law]
    cases:
      - arange/large_steps[step=9007199254740993]
      - arange/up_to_the_limits[dtype=int64]
      - arange[start=-9007199254740995|4611686018427387905|9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when step is 1 or -9007199254740993
    cases:
      - arange/large_integers[start=9007199254740991]
      - arange/large_steps[step=-9007199254740993]
  - verdict: unsupported
    cases:
      - arange/count_past_32_bits|no_order|on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_overlaps_itself|out_starts_empty|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype|step_out_starts_empty
      - arange[before=larger]
      - arange[layout=offset|stepped]
  - verdict: unsupported
    cases:
      - argmax/bool_input|complex_input|out_resized
      - argmax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - argmin/bool_input|complex_input|out_resized
      - argmin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - argmin[layout=expanded_last]
  - verdict: unsupported
    cases:
      - as_strided/in_place|negative_stride
      - as_strided[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - asin/crossed_in_place[size_class=ragged|square]
      - asin/crossed_out[size_class=ragged]
  - verdict: unsupported
    cases:
      - asin/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asin/out[out_layout=offset|padded|stepped|transposed]
      - asin[dtype=complex128|complex64]
      - asin[layout=expanded|offset|padded|permuted|stepped|transposed]
      - asin[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - asinh/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - asinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asinh/out[out_layout=offset|padded|stepped|transposed]
      - asinh/out[shape=()]
      - asinh[dtype=complex128|complex64]
      - asinh[layout=expanded|offset|padded|permuted|stepped|transposed]
      - asinh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - atan/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - atan/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atan/out[shape=()|0]
      - atan[dtype=complex128|complex64]
      - atan[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - atan2/crossed_out[size_class=many_rows|tiled]
      - atan2/crossed_views
  - verdict: unsupported
    cases:
      - atan2/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - atan2/out[out_layout=offset|padded|stepped|transposed]
      - atan2[layout=expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_shape=0|1|4x2x3|6]
      - atan2[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - atanh/crossed_in_place[size_class=tiled]
      - atanh/crossed_out[size_class=many_rows|tiled]
  - verdict: unsupported
    cases:
      - atanh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atanh/out[shape=()|0]
      - atanh[dtype=complex128|complex64]
      - atanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - avg_pool1d
  - verdict: crash
    finding: killed by SIGFPE on an invalid call (kernel and stride must be positive, and padding not negative); only when window is zero_stride
    cases:
      - avg_pool2d/bad_window[window=zero_stride]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only when window is 5x3x0
    cases:
      - avg_pool2d/no_window_fits[window=5x3x0]
  - verdict: diverge
    kinds: [value]
    finding: only float16 and bfloat16
    cases:
      - avg_pool2d/large_window[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - avg_pool2d/channels_last|out_is_resized
      - avg_pool2d[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - avg_pool2d_backward
  - verdict: unsupported
    cases:
      - avg_pool3d
  - verdict: unsupported
    cases:
      - bitwise_and/broadcast_layouts|crossed_in_place
      - bitwise_and/floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_and/layouts[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_and[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_and[out_layout=offset|padded|stepped|transposed]
      - bitwise_and[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - bitwise_and/crossed_out[size_class=square]
      - bitwise_and/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_not/crossed_in_place[size_class=ragged]
      - bitwise_not/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - bitwise_not/in_place|in_place_special_values|out_is_resized|strided_special_values
      - bitwise_not/out[shape=0]
      - bitwise_not[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - bitwise_or/crossed_out[size_class=many_rows]
      - bitwise_or/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_or/floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_or/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_or[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_or[out_layout=offset|padded|stepped|transposed]
      - bitwise_or[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - bitwise_xor/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_xor/floats|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_xor/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_xor[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_xor[out_layout=offset|padded|stepped|transposed]
      - bitwise_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the first operand must have as many columns as the second has rows; only in terms_differ
    cases:
      - bmm/terms_differ
  - verdict: diverge
    kinds: [value]
    finding: only in empty and out
    cases:
      - bmm/empty[sizes=2x0x3]
      - bmm/out[layout=contiguous]
  - verdict: unsupported
    cases:
      - bmm/crossed
  - verdict: unsupported
    cases:
      - bmm/layouts|leading_dimensions|out_is_resized
      - bmm/out[layout=offset|padded|permuted|stepped|transposed]
      - bmm/out[terms=5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the tensors must agree in every dim but one; only when shapes is though_empty
    cases:
      - cat/shapes_differ[shapes=though_empty]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_cat.cpp:N] Check failed (out_type == in_type); only int16, float16, complex64 and complex128"
    cases:
      - cat/promotion[second_dtype=complex128|complex64|float32|int32]
  - verdict: diverge
    kinds: [shape]
    finding: only when shapes is no_rows
    cases:
      - cat/empty_result[shapes=no_rows]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when dim is 3
    cases:
      - cat/layouts[second_layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only bfloat16
    cases:
      - cat/promotion[second_dtype=int16]
  - verdict: unsupported
    cases:
      - cat/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - cat/layouts[second_layout=expanded|offset|padded|permuted|stepped|transposed]
      - cat/out_resized
      - cat[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int32 and int64
    cases:
      - ceil/integers_are_copied
      - ceil/special_values[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - ceil/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - ceil/out[shape=()|0]
      - ceil[layout=expanded|offset|padded|permuted|stepped|transposed]
      - ceil[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - ceil/crossed[size_class=many_channels|tiled]
      - ceil/crossed_in_place[size_class=ragged]
  - verdict: unsupported
    cases:
      - chunk
  - verdict: unsupported
    cases:
      - clamp/complex_numbers|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place|strided_special_values|tensor_bound_layouts|tensor_bounds_in_place
      - clamp/out_has_the_broadcast_shape[out_shape=0]
      - clamp[layout=expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp[out_layout=offset|padded|stepped|transposed]
      - clamp[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - clamp/crossed_out[size_class=square]
      - clamp/min_crossed_views
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_clone.cpp:N] Check failed (!memory_format.has_valueN || memory_format.valueN == MemoryFormat::Contiguous); only in memory_format"
    cases:
      - clone/memory_format[layout=contiguous]
  - verdict: unsupported
    cases:
      - clone/closes_gaps_and_keeps_the_order|out_resized
      - clone/memory_format_of_another_rank[call=rank_4]
      - clone[layout=expanded|offset|padded|permuted|stepped|transposed]
      - clone[shape=2x1x4x5|2x3x2x4x3|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - clone/crossed[size_class=tiled|wide_rows]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[kernel_ops_util.cpp:N] Check failed (pad[i] >= N): Padding values must be non-negative, but got padN = N; [op"
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|2|3|6]
      - constant_pad_nd/ranks[shape=2x1x3|2x3x1x2]
      - constant_pad_nd[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in channels_last and keeps_channels_last
    cases:
      - constant_pad_nd/channels_last[dtype=uint8]
      - constant_pad_nd/keeps_channels_last
  - verdict: unsupported
    cases:
      - constant_pad_nd/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - constant_pad_nd[dtype=complex128|complex64]
      - constant_pad_nd[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: killed by SIGFPE on an invalid call (the ranks must agree, and the channels must split evenly into groups that fit the weight); only when call is no_groups
    cases:
      - convolution/shapes_do_not_fit[call=no_groups]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: bias must be a vector with an element for each output channel; never when shape is () or 1x3
    cases:
      - convolution/bias_does_not_fit[shape=1|2|4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dilated kernel must fit the padded input; only when window is columns
    cases:
      - convolution/kernel_too_large[window=columns]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[kernel_ops_util.cpp:N] Check failed (in.dimN == N || in.dimN == N): Expect input tensor to be N-D or N-D, but"
    cases:
      - convolution/dtypes[transposed=true,values=mixed]
      - convolution/dtypes[window=same]
      - convolution/one_number_for_all_dims[transposed=true]
      - convolution/output_padding[extra=0x1x1]
      - convolution/windows[window=everything]
  - verdict: diverge
    kinds: [value]
    finding: only bfloat16
    cases:
      - convolution/long_sums[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16
    cases:
      - convolution/long_sums[dtype=float16]
  - verdict: unsupported
    cases:
      - convolution/bias[dtype=bfloat16|float32|float64|int64]
      - convolution/bias[groups=1]
      - convolution/bias[transposed=false]
      - convolution[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - convolution/crossed[window=pointwise]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_convolution_backward.cpp:N] Check failed (weight.dimN == N): Only ND Convolution Backward supported for no; only in channels_past_16_bits"
    cases:
      - convolution_backward/channels_past_16_bits[transposed=false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_convolution_backward.cpp:N] Check failed (transposed == false): Transposed Convolution Backward not suppor; only in channels_past_16_bits"
    cases:
      - convolution_backward/channels_past_16_bits[transposed=true]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_convolution_backward.cpp:N] Check failed (weight.dimN == N): Only ND Convolution Backward supported for no"
    cases:
      - convolution_backward/dtypes[transposed=false]
      - convolution_backward/example|subnormals
      - convolution_backward/windows[window=dilated|plain]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_convolution_backward.cpp:N] Check failed (transposed == false): Transposed Convolution Backward not suppor"
    cases:
      - convolution_backward/dtypes[window=same]
      - convolution_backward/dtypes|many_channels|masks[transposed=true]
      - convolution_backward/layouts[of=input,transposed=true]
      - convolution_backward/not_finite[value=nan]
      - convolution_backward/output_padding
      - convolution_backward/windows[window=everything|padded|pointwise|same|sparse_points|strided|whole_image]
      - convolution_backward/windows[window=padded|pointwise|same|sparse_points|strided|whole_image]
      - convolution_backward[channels=16x32x1|19x19x19|grouped]
      - convolution_backward[shape=0x4x5|1x1x4099|1x2x1|1x2x4x5x6|5x3x2]
  - verdict: unsupported
    cases:
      - convolution_backward/crossed[window=dilated]
  - verdict: unsupported
    cases:
      - convolution_backward/crossed[window=strided]
  - verdict: unsupported
    cases:
      - convolution_backward/masks[transposed=false]
      - convolution_backward[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_copy.cpp:N] Check failed (non_blocking == false); only in non_blocking"
    cases:
      - copy/non_blocking
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in layouts, layouts_differ and strided_conversion
    cases:
      - copy/layouts_differ[self_layout=channels_last]
      - copy[layout=channels_last]
  - verdict: unsupported
    cases:
      - copy/in_place_converts[src_dtype=complex128|complex64]
      - copy/in_place_layouts_differ[self_layout=channels_last|offset|padded|permuted|stepped|transposed]
      - copy/in_place_on_expanded|out_resized
      - copy[dtype=complex128|complex64]
      - copy[layout=expanded|offset|padded|permuted|stepped|transposed]
      - copy[self_layout=offset|padded|permuted|stepped|transposed]
      - copy[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - cos/crossed_in_place[size_class=square|tiled]
      - cos/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - cos/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cos/out[shape=()|0]
      - cos[dtype=complex128|complex64]
      - cos[layout=expanded|offset|padded|permuted|stepped|transposed]
      - cos[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - cosh/crossed[rank=4]
      - cosh/crossed_in_place[size_class=square]
      - cosh/crossed_out[size_class=ragged]
  - verdict: unsupported
    cases:
      - cosh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cosh/out[shape=()|0]
      - cosh[dtype=complex128|complex64]
      - cosh[layout=expanded|offset|padded|permuted|stepped|transposed]
      - cosh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - cosh[size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[tensor_util.h:N] Check failed (dim >= -upper_bound && dim < upper_bound): Dimension N is out of range. Dimens; only when shape is ()"
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumsum/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only in half_types_add_in_float32
    cases:
      - cumsum/half_types_add_in_float32
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype|out_resized
      - cumsum[dtype=complex128|complex64]
      - cumsum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - cumsum[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - diagonal/every_dtype[layout=transposed,values=special]
      - diagonal[dtype=bfloat16|bool|complex128|float64|int16|int8]
      - diagonal[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_div.cpp:N] Check failed (common_type == out_type); only complex64 and complex128"
    cases:
      - div/scalar[scalar=0|true]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only float16, bfloat16, float32 and float64
    cases:
      - div/floor_broadcasting[shapes=alternating|channels|column|equal_counts|long_rows|many_rows|middle]
      - div/floor_dtypes[dtype=bfloat16|float32|float64]
      - div/floor_layouts[other_layout=channels_last]
      - div/floor_lengths[length=1025|129|15|16|17|257|31|32|33|4099|63|64|65|65539|8|9]
      - div/floor_out[out_layout=contiguous]
      - div/floor_out_has_the_broadcast_shape[out_shape=3x4]
      - div/floor_out_is_an_input
      - div/floor_promotion[other_dtype=float32|int32|int64|int8]
      - div/floor_scalar[scalar=-1]
      - div/floor_scalar_keeps_its_precision[near=-1.3]
      - div/floor_scalar_special_values[values=precision]
      - div/floor_shapes[shape=1|2x1x3x2x1x2x2x2|2x3x4x5|4x4]
      - div/floor_signs[dtype=float16|float32|float64]
      - div/floor_special_value_is_broadcast[values=infinities]
      - div/floor_special_values[right=halves|huge|infinities|precision]
      - div/floor_whole_range[dtype=bfloat16|float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: all but int16 and int32
    cases:
      - div/dtypes[dtype=complex128]
      - div/floor_scalar_special_values|floor_special_value_is_broadcast[values=zeros]
      - div/floor_special_values[right=zeros]
      - div/promotion[other_dtype=complex128|complex64|int16|int8]
      - div/zero_dim_promotion[single_dtype=complex128|float64]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - div/trunc_large_integers[right=precision]
      - div/trunc_large_integers_and_scalar|trunc_promotion_at_the_limits[dtype=int64]
  - verdict: unsupported
    cases:
      - div/crossed_out[size_class=square]
      - div/floor_crossed_out[size_class=ragged]
      - div/trunc_crossed[size_class=many_channels]
      - div[views=dims_reversed|interleaved|shifted]
  - verdict: unsupported
    cases:
      - div/floor_complex_numbers|floor_in_place|floor_in_place_cannot_hold_the_result|floor_in_place_special_values|floor_in_place_with_itself|floor_scalar_in_place|in_place|in_place_cannot_hold_the_result|in_place_on_integers|in_place_special_values|in_place_with_itself|scalar_in_place|trunc_complex_numbers|trunc_in_place|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_itself|trunc_scalar_in_place
      - div/scalar[scalar=1.5+2j]
      - div[layout=expanded|offset|padded|permuted|stepped|transposed]
      - div[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - div[other_shape=1x3|2x3|3|3x1|3x3]
      - div[out_layout=offset|padded|stepped|transposed]
      - div[out_shape=0]
      - div[shape=2x3x2x2]
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - elu/crossed_in_place[size_class=ragged|square]
      - elu/out[shape=()|0]
      - elu[layout=expanded|offset|padded|permuted|stepped|transposed]
      - elu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - elu/crossed_in_place[size_class=many_rows|tiled]
      - elu[layout=expanded_last]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (indices must be int32 or int64); only in indices_of_another_dtype
    cases:
      - embedding/indices_of_another_dtype
  - verdict: unsupported
    cases:
      - embedding/crossed
  - verdict: unsupported
    cases:
      - embedding/layouts
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: channels_last needs rank 4, and channels_last_3d rank 5; only in channels_last_at_another_rank
    cases:
      - empty/channels_last_at_another_rank[rank=5|6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "`out` has a format of its own; only in out_with_memory_format"
    cases:
      - empty/out_with_memory_format
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: there is no tensor whose format could be preserved; only in preserve_format
    cases:
      - empty/preserve_format
  - verdict: unsupported
    cases:
      - empty/channels_last_at_another_rank[rank=0|1|2|3|4]
      - empty/channels_last_on_a_named_device[device=meta]
      - empty/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
      - empty/out_loses_its_elements[size=2x0]
      - empty[before=1x2x3|6|larger|longer|smaller]
      - empty[layout=offset|padded|permuted|stepped|transposed]
      - empty[size=0x2147483649|1x3x1x5x2|2x0|2x1x4x5x2|2x3x4x5x6|3x65537x65537|4294967299|4294967299x0|6x5x4x3x2]
  - verdict: unsupported
    cases:
      - empty_like
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [value]
    finding: only in compared_in_the_promoted_dtype and scalar_is_rounded_first
    cases:
      - eq/compared_in_the_promoted_dtype[operands=two_floats]
      - eq/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - eq/crossed_out[size_class=square]
      - eq/crossed_views
  - verdict: unsupported
    cases:
      - eq/in_place_special_values|in_place_with_itself|scalar_in_place
      - eq/out_has_the_broadcast_shape[out_shape=0]
      - eq/promotion[other_dtype=complex128|complex64|int64|uint8]
      - eq/zero_dim_promotion[single_dtype=complex128]
      - eq[dtype=complex128|complex64]
      - eq[layout=expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_shape=1x3|2x3|3|3x1|3x3]
      - eq[out_layout=offset|padded|stepped|transposed]
      - eq[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - erf/crossed[size_class=ragged]
      - erf/crossed_in_place[size_class=many_rows|tiled]
      - erf/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - erf/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - erf/out[shape=()|0]
      - erf[layout=expanded|offset|padded|permuted|stepped|transposed]
      - erf[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float64
    cases:
      - exp/out_of_another_dtype[out_dtype=float16]
  - verdict: unsupported
    cases:
      - exp/crossed_in_place[size_class=ragged]
  - verdict: unsupported
    cases:
      - exp/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - exp/out[out_layout=offset|padded|stepped|transposed]
      - exp/out[shape=()]
      - exp[dtype=complex128|complex64]
      - exp[layout=expanded|offset|padded|permuted|stepped|transposed]
      - exp[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - exp[size_class=many_channels|square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[copy_ops_util.cpp:N] Check failed (implicit == false): This operator is not implemented for when implicit ==; only in implicit"
    cases:
      - expand/implicit
  - verdict: unsupported
    cases:
      - expand/scalar
      - expand[dtype=bfloat16|complex128|float16|float64|int16]
      - expand[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - expand[size=-1x-1x-1|-1x4x2|0|0x3x4x2|1|1x3x1x2|2x1x2x3x5x2|2x3|3x1x2|3x4x2|5x-1x4x-1]
  - verdict: unsupported
    cases:
      - expm1/crossed_in_place[size_class=tiled]
      - expm1/crossed_out[size_class=square|tiled]
  - verdict: unsupported
    cases:
      - expm1/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - expm1/out[shape=()|0]
      - expm1[dtype=complex128|complex64]
      - expm1[layout=expanded|offset|padded|permuted|stepped|transposed]
      - expm1[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - eye
  - verdict: unsupported
    cases:
      - fill/crossed[rank=3|5]
      - fill/crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|out_resized
      - fill[dtype=complex128|complex64]
      - fill[group=nans|precision]
      - fill[layout=expanded|offset|padded|permuted|stepped|transposed]
      - fill[value=1+2j|1j]
      - fill[value_dtype=bool|float64|int64]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only in channels_of_an_image and several_dims
    cases:
      - flip/channels_of_an_image
      - flip/several_dims[layout=channels_last]
  - verdict: unsupported
    cases:
      - flip/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - flip/out_resized
      - flip[dtype=bool|complex128|complex64|float64|int8]
      - flip[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int32 and int64
    cases:
      - floor/integers_are_copied
      - floor/special_values[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - floor/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - floor/out[out_layout=offset|padded|stepped|transposed]
      - floor/out[shape=()|0]
      - floor[layout=expanded|offset|padded|permuted|stepped|transposed]
      - floor[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - floor/crossed_in_place|crossed_out[size_class=ragged|tiled]
      - floor[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only int64
    cases:
      - fmod/integer_division_by_zero[form=tensor]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - fmod/large_integers_and_scalar|promotion_at_the_limits|whole_range[dtype=int64]
      - fmod[scalar=-9007199254740993|1000|9007199254740993|9223372036854775806]
  - verdict: unsupported
    cases:
      - fmod/crossed_views
  - verdict: unsupported
    cases:
      - fmod/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - fmod/out_has_the_broadcast_shape[out_shape=0]
      - fmod[layout=expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_shape=1x3|2x3|3|3x1|3x3]
      - fmod[out_layout=offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - full/element_count_overflows
  - verdict: unsupported
    cases:
      - full/complex_as_real|complex_with_no_imaginary_part|imaginary_numbers_are_true|on_meta|on_meta_with_inferred_dtype|out_complex_as_real|out_complex_with_no_imaginary_part|out_overlaps_itself|out_starts_empty|strided_out_telltale_numbers
      - full/out_loses_its_elements[size=2x0]
      - full[before=1x2x3|6|larger|longer|smaller]
      - full[dtype=complex128|complex64]
      - full[fill=bool|complex|float|real_complex]
      - full[layout=offset|padded|permuted|stepped|transposed]
      - full[size=0x2147483649|1x1x1|2x0|3x65537x65537|4294967299|4294967299x0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_full_like.cpp:N] Check failed (memory_format.valueN == MemoryFormat::Contiguous || memory_format.valueN ==; only in channels_last and channels_last_with_short_dims"
    cases:
      - full_like/channels_last[layout=channels_last|contiguous]
      - full_like/channels_last_with_short_dims
  - verdict: unsupported
    cases:
      - full_like/any_order_of_dims_is_kept|complex_as_real|complex_with_no_imaginary_part|dense_strides_are_kept|example|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_is_strided|out_keeps_its_own_strides|out_starts_empty|overlap_is_dropped|strides_are_kept_with_other_options
      - full_like/number_goes_straight_to_dtype[self_dtype=float16]
      - full_like/preserve_format[shape=2x3x4x5|3x4]
      - full_like[device=meta|null]
      - full_like[dtype=complex128|complex64]
      - full_like[format=3d|channels_last_3d|null|preserve_format]
      - full_like[layout=expanded|offset|padded|permuted|stepped|transposed]
      - full_like[shape=2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x3x2x2x2|2x3x2x2x2x3|2x3x4|3x1x4|3x3|5x27]
      - full_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|transposed|vector|windows]
  - verdict: unsupported
    cases:
      - full_like/crossed[rank=4,size_class=wide_rows]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when dim is 0 or 3
    cases:
      - gather/index_layouts[index_layout=channels_last]
      - gather/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - gather/crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - gather/index_layouts[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - gather/out_resized|whole_rows
      - gather[dtype=complex128|complex64]
      - gather[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is two_floats
    cases:
      - ge/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: unsupported
    cases:
      - ge/complex_numbers|in_place_special_values|in_place_with_itself|scalar_in_place
      - ge/out_has_the_broadcast_shape[out_shape=0]
      - ge[layout=expanded|offset|padded|permuted|stepped|transposed]
      - ge[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ge[other_shape=1x3|2x3|3|3x1|3x3]
      - ge[out_layout=offset|padded|stepped|transposed]
      - ge[shape=2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - ge/crossed_views
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values|tanh_strided_special_values
      - gelu/out[shape=0]
      - gelu[layout=expanded|offset|padded|permuted|stepped|transposed]
      - gelu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - gelu/crossed[size_class=tiled]
      - gelu/crossed_out[rank=4,size_class=tiled]
      - gelu/crossed_out[size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each image needs pixels, and its own grid of (x, y) pairs; only when shapes is empty_image
    cases:
      - grid_sampler_2d/shapes_do_not_fit[shapes=empty_image]
  - verdict: unsupported
    cases:
      - grid_sampler_2d/crossed
  - verdict: unsupported
    cases:
      - grid_sampler_2d/layouts[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only in compared_in_the_promoted_dtype and scalar_is_rounded_first
    cases:
      - gt/compared_in_the_promoted_dtype[operands=two_floats]
      - gt/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - gt/broadcast_layouts|crossed_in_place
      - gt/complex_numbers|in_place|in_place_special_values|in_place_with_itself|scalar_in_place
      - gt/layouts[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - gt/out_has_the_broadcast_shape[out_shape=0]
      - gt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_layout=expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_shape=1x3|2x3|3|3x1|3x3]
      - gt[out_layout=offset|padded|stepped|transposed]
      - gt[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - gt/crossed_views
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: uint8 cannot hold the default min_val of -1; only in negative_bound_on_unsigned
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: unsupported
    cases:
      - hardtanh/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values|unordered_dtypes
      - hardtanh/out[shape=()|0]
      - hardtanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - hardtanh/crossed_in_place[size_class=tiled]
      - hardtanh/crossed_out[size_class=ragged|tiled]
      - hardtanh[layout=expanded_last]
      - hardtanh[rank=2]
  - verdict: unsupported
    cases:
      - index/out_resized
      - index[dtype=complex128|float64]
      - index[form=all_dims|apart|apart_after_null|empty|matrix|middle_pair|none_true|outer_apart|scalar|scalar_apart|scalars|second|trailing_null|transposed|two_dims]
      - index[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - index[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_into_an_empty_dim
    cases:
      - index_put/index_into_an_empty_dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_index_put.cpp:N] Check failed (!accumulate): Special case in-place index_put does not support accumulate;; only in in_place and in_place_duplicates_accumulate"
    cases:
      - index_put/in_place[layout=contiguous]
      - index_put/in_place_duplicates_accumulate
  - verdict: unsupported
    cases:
      - index_put/out_resized
      - index_put[dtype=complex128|complex64]
      - index_put[form=all|apart|apart_after_null|empty|last|leading_pair|matrix|middle_pair|outer_apart|scalar_apart|scalars|second|transposed|with_indices]
      - index_put[index_dtype=int32]
      - index_put[index_layout=offset|padded|permuted|stepped|transposed]
      - index_put[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[index_util.cpp:N] Check failed (nonempty_size(in, dim) > N): index_select: Indexing axis dim should be positi; only when shape is 0"
    cases:
      - index_select/empty[shape=0]
  - verdict: unsupported
    cases:
      - index_select/crossed[size_class=many_rows|wide_rows]
  - verdict: unsupported
    cases:
      - index_select/indices[sizes=0|9]
      - index_select/out_resized
      - index_select[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - is_contiguous
  - verdict: unsupported
    cases:
      - isclose
  - verdict: unsupported
    cases:
      - isinf/out[out_layout=offset|padded|stepped|transposed]
      - isinf/out[shape=0]
      - isinf/out_is_resized|strided_special_values
      - isinf[dtype=complex128|complex64]
      - isinf[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - isnan/crossed[rank=5]
      - isnan/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - isnan/out[shape=()|0]
      - isnan/out_is_resized|strided_special_values
      - isnan[dtype=complex128|complex64]
      - isnan[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only in compared_in_the_promoted_dtype and scalar_is_rounded_first
    cases:
      - le/compared_in_the_promoted_dtype[swapped=false]
      - le/scalar_is_rounded_first[dtype=bfloat16|float16]
      - le/scalar_is_rounded_first[scalar=0.1]
  - verdict: unsupported
    cases:
      - le/complex_numbers|in_place_special_values|in_place_with_itself|scalar_in_place
      - le/out_has_the_broadcast_shape[out_shape=0]
      - le[layout=expanded|offset|padded|permuted|stepped|transposed]
      - le[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - le[other_shape=1x3|2x3|3|3x1|3x3]
      - le[out_layout=offset|padded|stepped|transposed]
      - le[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - le/crossed_views
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when slope is -0.5
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - leaky_relu/out[out_layout=offset|padded|stepped|transposed]
      - leaky_relu/out[shape=()|0]
      - leaky_relu[layout=expanded|offset|padded|permuted|stepped|transposed]
      - leaky_relu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - leaky_relu/crossed[size_class=square|tiled|wide_rows]
      - leaky_relu/crossed_out[size_class=many_rows|ragged]
      - leaky_relu[layout=expanded_last]
  - verdict: unsupported
    cases:
      - linspace
  - verdict: unsupported
    cases:
      - log/crossed_in_place[size_class=many_rows|ragged]
      - log/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - log/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log/out[shape=()|0]
      - log[dtype=complex128|complex64]
      - log[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - log10/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - log10/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log10/out[out_layout=offset|padded|stepped|transposed]
      - log10/out[shape=()]
      - log10[dtype=complex128|complex64]
      - log10[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - log1p/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - log1p/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log1p/out[shape=()|0]
      - log1p[dtype=complex128|complex64]
      - log1p[layout=expanded|offset|padded|permuted|stepped|transposed]
      - log1p[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - log1p[size_class=many_channels|many_rows|square|wide_rows]
  - verdict: unsupported
    cases:
      - log2/crossed_in_place[size_class=many_rows]
      - log2/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - log2/crossed_in_place[size_class=ragged|square|tiled]
      - log2/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log2/out[shape=()|0]
      - log2[dtype=complex128|complex64]
      - log2[layout=expanded|offset|padded|permuted|stepped|transposed]
      - log2[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - logical_and/crossed[size_class=ragged]
      - logical_and/crossed_out[out_layout=stepped,size_class=ragged]
      - logical_and/crossed_out[size_class=square]
      - logical_and/crossed_views
  - verdict: unsupported
    cases:
      - logical_and/in_place|in_place_special_values|in_place_with_itself
      - logical_and/out[out_layout=offset|padded|stepped|transposed]
      - logical_and/out[shape=()|0]
      - logical_and/out_has_the_broadcast_shape[out_shape=0]
      - logical_and/promotion[other_dtype=complex128|complex64|int16]
      - logical_and/zero_dim_promotion[single_dtype=complex128]
      - logical_and[dtype=complex128|complex64]
      - logical_and[layout=expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_and[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - logical_not/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - logical_not/in_place|in_place_special_values|out_is_resized|strided_special_values
      - logical_not/out[out_layout=offset|padded|stepped|transposed]
      - logical_not/out[shape=()]
      - logical_not[dtype=complex128|complex64]
      - logical_not[layout=expanded|offset|padded|permuted|stepped|transposed]
      - logical_not[shape=2x3x2x2|2x3x2x2x3|37|5x5|67|67x65]
  - verdict: unsupported
    cases:
      - logical_or/crossed_in_place|crossed_out[size_class=square]
      - logical_or/crossed_views[size_class=ragged]
      - logical_or/crossed_views[views=interleaved|shifted]
  - verdict: unsupported
    cases:
      - logical_or/in_place|in_place_special_values|in_place_with_itself
      - logical_or/out[out_layout=offset|padded|stepped|transposed]
      - logical_or/out[shape=()|0]
      - logical_or/out_has_the_broadcast_shape[out_shape=0]
      - logical_or/promotion[other_dtype=complex128|complex64|int32]
      - logical_or/zero_dim_promotion[single_dtype=complex128]
      - logical_or[dtype=complex128|complex64]
      - logical_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_or[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_or[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - logical_xor/crossed_out[size_class=tiled]
      - logical_xor/crossed_views[size_class=ragged,views=dims_reversed]
  - verdict: unsupported
    cases:
      - logical_xor/in_place|in_place_special_values|in_place_with_itself
      - logical_xor/out[out_layout=offset|padded|stepped|transposed]
      - logical_xor/out[shape=()|0]
      - logical_xor/out_has_the_broadcast_shape[out_shape=0]
      - logical_xor/zero_dim_promotion[single_dtype=complex128]
      - logical_xor[dtype=complex128|complex64]
      - logical_xor[layout=expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_dtype=complex128|complex64|float64]
      - logical_xor[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_xor[shape=0|2x3x2x2]
  - verdict: diverge
    kinds: [value]
    finding: only in compared_in_the_promoted_dtype and scalar_is_rounded_first
    cases:
      - lt/compared_in_the_promoted_dtype[operands=two_floats]
      - lt/scalar_is_rounded_first[dtype=bfloat16|float16]
      - lt/scalar_is_rounded_first[scalar=-0.1]
  - verdict: unsupported
    cases:
      - lt/complex_numbers|in_place_special_values|in_place_with_itself|scalar_in_place
      - lt/out_has_the_broadcast_shape[out_shape=0]
      - lt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_shape=1x3|2x3|3|3x1|3x3]
      - lt[out_layout=offset|padded|stepped|transposed]
      - lt[shape=2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - lt/crossed_out[size_class=many_rows]
      - lt/crossed_views
  - verdict: unsupported
    cases:
      - masked_scatter/in_place|in_place_cannot_grow|in_place_on_expanded|mask_and_source_layouts|out_resized
      - masked_scatter[dtype=complex128|complex64|int8]
      - masked_scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - max/whole_empty
  - verdict: unsupported
    cases:
      - max/complex_input|out_resized
      - max[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - max/whole_crossed[rank=4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dilation must be positive, and the dilated kernel must fit; only in bad_dilation
    cases:
      - max_pool2d_with_indices/bad_dilation
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the kernel must fit the padded input; only when window is 5x3x0
    cases:
      - max_pool2d_with_indices/no_window_fits[window=5x3x0]
  - verdict: diverge
    kinds: [value]
    finding: with NaN; only in nan_wins
    cases:
      - max_pool2d_with_indices/nan_wins
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices/out_is_resized
      - max_pool2d_with_indices[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: grad_output and indices must have the shape of the pooled input; only when shapes is indices
    cases:
      - max_pool2d_with_indices_backward/shapes_do_not_fit[shapes=indices]
  - verdict: diverge
    kinds: [value]
    cases:
      - max_pool2d_with_indices_backward/channels_last|dtypes|large_indices|windows
      - max_pool2d_with_indices_backward/dilated_layouts[layout=channels_last]
      - max_pool2d_with_indices_backward/example|special_values
      - max_pool2d_with_indices_backward/grad_input[target=channels_last|contiguous]
      - max_pool2d_with_indices_backward/image_sizes[shape=long_columns|long_rows|many_planes|one_channel|very_long_rows]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward/crossed[size_class=many_channels|many_rows|ragged]
      - max_pool2d_with_indices_backward/crossed[step=1]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward/grad_input[target=resized|stepped]
      - max_pool2d_with_indices_backward[layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: unsupported
    cases:
      - maximum/complex_numbers
      - maximum/out[out_layout=offset|padded|stepped|transposed]
      - maximum/out[shape=()|0]
      - maximum/out_has_the_broadcast_shape[out_shape=0]
      - maximum[layout=expanded|offset|padded|permuted|stepped|transposed]
      - maximum[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - maximum/crossed_out[size_class=many_rows|tiled]
      - maximum/crossed_views
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[reduce_util.cpp:N] dtype is N; [reduce_util.cpp:N] Check failed (torch::executor::isFloatingType(dtype.valueN; only when to_dtype is complex64 or complex128"
    cases:
      - mean[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - mean[dtype=complex128|complex64]
      - mean[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - mean[out_shape=0|0x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an empty tensor has no extreme; only in whole_empty
    cases:
      - min/whole_empty
  - verdict: unsupported
    cases:
      - min/complex_input|out_resized
      - min[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - min/whole_crossed[rank=5]
  - verdict: unsupported
    cases:
      - minimum/complex_numbers
      - minimum/out[out_layout=offset|padded|stepped|transposed]
      - minimum/out[shape=()|0]
      - minimum/out_has_the_broadcast_shape[out_shape=0]
      - minimum[layout=expanded|offset|padded|permuted|stepped|transposed]
      - minimum[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - minimum/crossed_out[rank=2]
      - minimum/crossed_views
  - verdict: diverge
    kinds: [value]
    finding: only in out
    cases:
      - mm/out[layout=contiguous]
  - verdict: unsupported
    cases:
      - mm/complex_is_not_conjugated|layouts|out_is_resized
      - mm/out[layout=offset|padded|stepped|transposed]
      - mm/out[terms=5]
      - mm[dtype=complex128|complex64]
      - mm[sizes=17x9x19|1x5x4|3x1x4|3x5x1|9x19x1|9x7x11]
  - verdict: unsupported
    cases:
      - mm/crossed
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_mul.cpp:N] Check failed (a_type == b_type && a_type == out_type); all but int32, int64, float32 and float64"
    cases:
      - mul/promotion[dtype=complex128|complex64|float16]
      - mul/promotion[other_dtype=complex128|complex64|int16]
      - mul/zero_dim_promotion[dtype=bfloat16|bool|complex128|complex64|int8|uint8]
      - mul/zero_dim_promotion[single_dtype=complex128]
  - verdict: unsupported
    cases:
      - mul/broadcast_layouts|complex_numbers|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - mul/dtypes[dtype=bfloat16|complex64|int32]
      - mul/out_has_the_broadcast_shape[out_shape=0]
      - mul/scalar[scalar=-1|1|1.5+2j]
      - mul[layout=expanded|offset|padded|permuted|stepped|transposed]
      - mul[other_shape=1x3|2x3|3|3x1|3x3]
      - mul[out_layout=offset|padded|stepped|transposed]
      - mul[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - mul/crossed[size_class=many_channels|many_rows|tiled]
      - mul/crossed_out[out_layout=permuted,size_class=square]
      - mul/crossed_views
      - mul[rank=2|5]
  - verdict: diverge
    kinds: [law]
    finding: kept_are_scaled
    cases:
      - native_dropout/layouts[layout=channels_last]
      - native_dropout/training
      - native_dropout[p=0.1|0.3|0.75|0.9]
      - native_dropout[shape=2x3x2x2x43|4x16x33x32|7]
  - verdict: unsupported
    cases:
      - native_dropout/crossed[train=false]
  - verdict: unsupported
    cases:
      - native_dropout/no_elements
      - native_dropout[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only float32 and float64
    cases:
      - native_group_norm/eps[eps=0.1]
      - native_group_norm/large_squares|long[dtype=float64]
      - native_group_norm[length=5|67]
  - verdict: unsupported
    cases:
      - native_group_norm/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - native_group_norm/integers
      - native_group_norm[layout=channels_last|offset]
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: diverge
    kinds: [value]
    cases:
      - native_layer_norm/eps[eps=1e-05]
      - native_layer_norm/large_squares[dtype=float64]
      - native_layer_norm/long[dtype=bfloat16|float16]
      - native_layer_norm/vector_tails[length=67|7]
      - native_layer_norm[length=131|20|5|7]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when channels_last
    cases:
      - native_layer_norm/layouts[shape=2x34x2x3]
      - native_layer_norm/weight_and_bias_are_optional[layout=channels_last]
  - verdict: unsupported
    cases:
      - native_layer_norm/integers
      - native_layer_norm[layout=expanded|offset|padded|permuted|stepped|transposed]
      - native_layer_norm[shape=0x5|259x6|2x4x2x3x2|2x4x3x5|5x1]
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: diverge
    kinds: [value]
    finding: only in compared_in_the_promoted_dtype and scalar_is_rounded_first
    cases:
      - ne/compared_in_the_promoted_dtype[operands=two_floats]
      - ne/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - ne/crossed_views[size_class=ragged,views=dims_reversed]
      - ne/crossed_views[views=interleaved]
  - verdict: unsupported
    cases:
      - ne/in_place|in_place_special_values|in_place_with_itself|scalar_in_place
      - ne/out_has_the_broadcast_shape[out_shape=0]
      - ne/scalar[scalar=1+2j]
      - ne/zero_dim_promotion[single_dtype=complex128]
      - ne[dtype=complex128|complex64]
      - ne[layout=expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_dtype=complex128|complex64|float16]
      - ne[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_shape=1x3|2x3|3|3x1|3x3]
      - ne[out_layout=offset|padded|stepped|transposed]
      - ne[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - neg/crossed_in_place
      - neg/in_place|in_place_special_values|out_is_resized|strided_special_values
      - neg/out[out_layout=offset|padded|stepped|transposed]
      - neg/out[shape=0]
      - neg[dtype=bool|complex128|complex64]
      - neg[layout=expanded|offset|padded|permuted|stepped|transposed]
      - neg[out_layout=padded|permuted|transposed]
      - neg[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - neg/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - nonzero/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - nonzero/out_resized
      - nonzero[dtype=complex128|complex64]
      - nonzero[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - numel
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - ones/element_count_overflows
  - verdict: unsupported
    cases:
      - ones/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
      - ones/out_loses_its_elements[size=2x0]
      - ones[before=1x2x3|6|larger|longer|smaller]
      - ones[dtype=complex128|complex64]
      - ones[layout=offset|padded|permuted|stepped|transposed]
      - ones[size=0x2147483649|1x1x1|2x0|2x3x4x1|3x65537x65537|4294967299|4294967299x0]
  - verdict: unsupported
    cases:
      - ones_like
  - verdict: unsupported
    cases:
      - permute/crossed[rank=3]
  - verdict: unsupported
    cases:
      - permute[dtype=bfloat16|complex128|float64|int16|uint8]
      - permute[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be raised to a negative Python integer; only in negative_integer_scalar
    cases:
      - pow/negative_integer_scalar
  - verdict: diverge
    kinds: [value]
    finding: only in large_integer_powers and small_integers
    cases:
      - pow/large_integer_powers[operands=cube|negative|three]
      - pow/small_integers[dtype=int16|int32|int64|uint8]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in large_integer_powers and small_integers
    cases:
      - pow/large_integer_powers[operands=square]
      - pow/small_integers[dtype=int8]
  - verdict: unsupported
    cases:
      - pow/crossed_views
      - pow[rank=4]
  - verdict: unsupported
    cases:
      - pow/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - pow/out_has_the_broadcast_shape[out_shape=0]
      - pow/promotion[other_dtype=complex128|complex64|int64|int8]
      - pow/scalar[scalar=1.5+2j|3]
      - pow/zero_dim_promotion[single_dtype=complex128]
      - pow[dtype=complex128|complex64]
      - pow[layout=expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_shape=1x3|2x3|3|3x1|3x3]
      - pow[out_layout=offset|padded|stepped|transposed]
      - pow[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - prod/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - prod[dtype=complex128|complex64]
      - prod[layout=expanded|offset|padded|permuted|stepped|transposed]
      - prod[out_shape=0|0x2]
      - prod[to_dtype=complex128|complex64]
  - verdict: diverge
    kinds: [law]
    finding: in_range; only float16
    cases:
      - rand/crossed[rank=5]
      - rand/uniform[dtype=float16]
  - verdict: diverge
    kinds: [law]
    finding: in_range; only float16 and bfloat16
    cases:
      - rand/draws_are_independent[dtype=bfloat16|float16]
      - rand/uniform[dtype=bfloat16]
  - verdict: diverge
    kinds: [law]
    unstable: true
    finding: in_range; only float16 and bfloat16
    cases:
      - rand/out_is_overwritten[size=2x3x4x21]
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_starts_empty
      - rand/out_is_strided[layout=offset|padded|permuted|stepped|transposed]
      - rand/out_is_strided[size=()|3x2]
      - rand[dtype=bool|complex128|complex64|int32|int64]
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_starts_empty
      - randn/out_is_strided[layout=offset|padded|permuted|stepped|transposed]
      - randn/out_is_strided[size=()|3x2]
      - randn[dtype=bool|complex128|complex64|int32|int64]
  - verdict: unsupported
    cases:
      - randperm
  - verdict: unsupported
    cases:
      - reciprocal/crossed_out[size_class=ragged|tiled]
      - reciprocal[size_class=ragged]
  - verdict: unsupported
    cases:
      - reciprocal/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - reciprocal/out[out_layout=offset|padded|stepped|transposed]
      - reciprocal[dtype=complex128|complex64]
      - reciprocal[layout=expanded|offset|padded|permuted|stepped|transposed]
      - reciprocal[shape=2x3x2x2|2x3x2x2x3|37|5|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out_is_resized
      - reflection_pad1d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad2d/channels_last|out_is_resized
      - reflection_pad2d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - reflection_pad2d/crossed[size_class=square|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad3d/channels_last|out_is_resized
      - reflection_pad3d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - reflection_pad3d/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - relu/crossed_in_place[size_class=ragged|square|tiled]
      - relu/crossed_out[size_class=many_rows]
      - relu[rank=5]
  - verdict: unsupported
    cases:
      - relu/in_place|in_place_special_values|out_is_resized|strided_special_values
      - relu/out[out_layout=offset|padded|stepped|transposed]
      - relu/out[shape=()|0]
      - relu[layout=expanded|offset|padded|permuted|stepped|transposed]
      - relu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: crash
    finding: killed by SIGFPE on a valid call; only int32 and int64
    cases:
      - remainder/lowest_by_minus_one[dtype=int32|int64]
      - remainder/lowest_by_minus_one[form=tensor]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only float64
    cases:
      - remainder/large_quotients[reach=1e+20]
      - remainder/scalar_keeps_its_precision[near=1e+60]
  - verdict: diverge
    kinds: [value]
    finding: only int32 and float64
    cases:
      - remainder/promotion[other_dtype=float16|float64]
      - remainder/scalar_keeps_its_precision[near=0.1]
      - remainder/scalar|zero_dim_promotion[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float64
    cases:
      - remainder/scalar_keeps_its_precision[near=1e-60]
      - remainder/special_values[right=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: all but uint8, float16, bfloat16 and float32
    cases:
      - remainder/dtypes[shapes=single_other|single_self]
      - remainder/example|whole_range[dtype=int64]
      - remainder/large_integers[right=precision|units]
      - remainder/large_integers_and_scalar[values=precision]
      - remainder/nearly_whole_quotients[dtype=float64]
      - remainder/promotion[other_dtype=int16|uint8]
      - remainder/promotion_at_the_limits[dtype=int16|int64]
      - remainder/promotion_at_the_limits[other_dtype=int32]
      - remainder/scalar_out[out_layout=contiguous]
      - remainder/signs[dtype=int8]
      - remainder/zero_dim_promotion[dtype=int16]
      - remainder[scalar=-3|-65537|-9007199254740993|4294967299|9007199254740993|9223372036854775806]
  - verdict: diverge
    kinds: [value, law]
    finding: with huge values; only uint8, int8 and int32
    cases:
      - remainder/large_integers[left=precision|units,right=huge]
      - remainder/large_integers_and_scalar|whole_range[dtype=int32]
      - remainder/promotion_at_the_limits[dtype=int32|int8|uint8]
      - remainder/promotion_at_the_limits[other_dtype=int16|int64|int8]
      - remainder[scalar=1000|16777217|2147483646]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float64
    cases:
      - remainder/whole_range[dtype=float64]
  - verdict: unsupported
    cases:
      - remainder/broadcast_layouts|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - remainder/out_has_the_broadcast_shape[out_shape=0]
      - remainder[dtype=bool|complex64]
      - remainder[layout=expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_layout=expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_shape=1x3|2x3|3|3x1|3x3]
      - remainder[out_layout=offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - remainder/crossed_views
  - verdict: unsupported
    cases:
      - repeat/out_resized
      - repeat[dtype=bfloat16|complex128|complex64]
      - repeat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (only the batch may be empty); only in empty_image
    cases:
      - replication_pad2d/empty_image[sizes=no_columns]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in channels_last
    cases:
      - replication_pad2d/channels_last
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in crossed
    cases:
      - replication_pad2d/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - replication_pad2d/out_is_resized
      - replication_pad2d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (only the batch may be empty); only in empty_image
    cases:
      - replication_pad3d/empty_image[sizes=no_columns]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only in empty_image
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when amounts is uneven
    cases:
      - replication_pad3d/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - replication_pad3d/channels_last|out_is_resized
      - replication_pad3d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - round/crossed[size_class=wide_rows]
      - round/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - round/decimals_in_place|decimals_out|in_place|in_place_special_values|out_is_resized|strided_special_values
      - round/out[shape=()|0]
      - round[decimals=-1|-2|0|1|2|3]
      - round[layout=expanded|offset|padded|permuted|stepped|transposed]
      - round[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - rsqrt/crossed_in_place[size_class=many_rows|square]
      - rsqrt/crossed_out[size_class=square|tiled]
      - rsqrt[size_class=square]
  - verdict: unsupported
    cases:
      - rsqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - rsqrt/out[out_layout=offset|padded|stepped|transposed]
      - rsqrt/out[shape=()|0]
      - rsqrt[dtype=complex128|complex64]
      - rsqrt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - rsqrt[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - scalar_tensor/complex_as_real|complex_needs_a_dtype|complex_with_no_imaginary_part|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_is_strided|out_starts_empty
      - scalar_tensor[dtype=complex128|complex64]
      - scalar_tensor[value=-1e+39|-4294967297|1e+39j|2147483649|2j|both_parts|fractions|imaginary|infinite_part|nan_part|negative_zero_imaginary|negative_zero_real|smallest_normal]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[index_util.cpp:N] Check failed (index.scalar_typeN == ScalarType::Long): Expected dtype T for index; index.sc; only when dim is 3"
    cases:
      - scatter/value_index_layouts[index_layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only in index_layouts, layouts and value_layouts
    cases:
      - scatter/index_layouts[index_layout=channels_last]
      - scatter/layouts|value_layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - scatter/crossed[src_layout=stepped]
  - verdict: unsupported
    cases:
      - scatter/in_place|in_place_on_expanded|value_in_place|value_in_place_on_expanded
      - scatter/src_larger_than_index[src_layout=expanded|offset|padded|stepped|transposed]
      - scatter[dim=-4|4]
      - scatter[dtype=complex128|complex64]
      - scatter[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - scatter[layout=expanded|offset|padded|permuted|stepped|transposed]
      - scatter[out_shape=0|0x2]
      - scatter[sizes=0x2x5|2x2|2x3x3|2x5|3x0x5|3x1x5|3x4x5|4x2]
      - scatter[value=0|1+2j]
  - verdict: unsupported
    cases:
      - scatter_add/crossed[src_layout=expanded]
  - verdict: unsupported
    cases:
      - scatter_add/in_place|in_place_duplicates_add_up|in_place_on_expanded|out_resized|whole_rows
      - scatter_add/index_layouts[index_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - scatter_add/src_larger_than_index[src_layout=expanded|offset|padded|stepped|transposed]
      - scatter_add[dtype=complex128|complex64]
      - scatter_add[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - scatter_add[sizes=2x2|2x3x3|3x0x5|3x1x5|3x4|3x4x5|4x2]
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - select/crossed[size_class=many_rows]
  - verdict: unsupported
    cases:
      - select[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - select_scatter/every_index[src_layout=expanded|offset|padded|stepped|transposed]
      - select_scatter/out_resized
      - select_scatter[dtype=complex128|complex64|int16]
      - select_scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sigmoid/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - sigmoid/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sigmoid/out[out_layout=offset|padded|stepped|transposed]
      - sigmoid/out[shape=()|0]
      - sigmoid[dtype=complex128|complex64]
      - sigmoid[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sigmoid[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float16, bfloat16, float32 and float64
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign/special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - sign/out[shape=0]
      - sign[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sign/crossed[size_class=wide_rows]
      - sign/crossed_in_place[size_class=ragged]
      - sign/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - sin/crossed_in_place[size_class=square]
  - verdict: unsupported
    cases:
      - sin/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sin/out[out_layout=offset|padded|stepped|transposed]
      - sin/out[shape=()|0]
      - sin[dtype=complex128|complex64]
      - sin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sinh/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - sinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sinh/out[out_layout=offset|padded|stepped|transposed]
      - sinh/out[shape=()|0]
      - sinh[dtype=complex128|complex64]
      - sinh[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sinh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - size
  - verdict: unsupported
    cases:
      - slice[dim=-3|-4|2|3]
      - slice[dtype=complex128|float16|int16]
      - slice[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only bool
    cases:
      - slice_scatter/src_is_converted[src_dtype=float64]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only in bounds_in_any_layout, layouts and src_layouts
    cases:
      - slice_scatter/src_layouts[src_layout=channels_last]
      - slice_scatter[layout=channels_last]
  - verdict: unsupported
    cases:
      - slice_scatter/crossed[src_layout=expanded_last]
  - verdict: unsupported
    cases:
      - slice_scatter/out_resized
      - slice_scatter/src_layouts[src_layout=expanded|offset|padded|permuted|stepped|transposed]
      - slice_scatter[dtype=complex128|complex64|float64|int16]
      - slice_scatter[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sort
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[copy_ops_util.cpp:N] Check failed (out[i].size(d) == remainder): outN.sizeN N != remainder N; [op_split_copy."
    cases:
      - split/default_dim[shape=1x6]
      - split/empty_dim[shape=0|0x3]
      - split/every_size[size=1]
      - split/size_one_dims[shape=1|1x5]
      - split/size_past_the_end[step=100|2147483647]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[copy_ops_util.cpp:N] Check failed (out[i].size(d) == split_size): outN.sizeN N != split_size N; [op_split_cop"
    cases:
      - split/default_dim[shape=4x5x6|6x3x3x3|6x6]
      - split/dtypes[dtype=bfloat16|float16|int16]
      - split/empty_elsewhere[shape=7x0]
      - split/every_dim[dim=-4|-8|0]
      - split/every_size[size=10|12|13|16|17|2|3|31|32|33|4|5|6|65|7|8|9]
      - split/every_size[step=16|2|3|32|4|5|6|7|8]
      - split/long[layout=contiguous]
      - split/long[shape=257|4099]
      - split/many_pieces[dim=0]
      - split/offsets_past_16_bits
      - split/size_is_not_a_count|special_values[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8]
      - split/sizes_along_any_dim[step=2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[tensor_util.h:N] Check failed (a.size(dim_a) == b.size(dim_b)): Tensors do not match: a.sizeN = N does not ma"
    cases:
      - split/dtypes[dtype=uint8]
      - split/empty_dim[shape=2x0x3|3x0]
      - split/empty_dim[step=1]
      - split/empty_elsewhere[shape=0x5|4x0x5]
      - split/every_dim[dim=-1|-2|-3|-5|-6|1|2|3|4|5|7]
      - split/every_dim[shape=2x3x2x2x3x4|2x3x4x2x5|3x4x2x5|5x7]
      - split/huge_sizes[size=16777217]
      - split/many_pieces[dim=-1]
      - split/one_left_over_of_a_huge_dim[bits=24]
      - split/short_last_piece
      - split/size_one_dims[shape=1x1|1x3x1|5x1]
      - split/size_past_the_end[step=2147483648|4294967298|4611686018427387904|6]
  - verdict: unsupported
    cases:
      - split/listed_columns|listed_default_dim|listed_dim_out_of_range|listed_dtypes|listed_empty_elsewhere|listed_empty_pieces_keep_their_dtype|listed_every_dim|listed_huge_sizes|listed_long|listed_many_pieces|listed_negative_size_of_empty_dim|listed_offsets_past_16_bits|listed_one_piece_of_no_dim|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_special_values|listed_zero_dim_tensor
      - split/one_left_over_of_a_huge_dim[bits=53]
      - split[dtype=bool|complex128|complex64]
      - split[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - split[shape=0x6|2x0|2x4x1x3x2|4x6|4x6x2x5]
      - split[size=2147483651|27021597764222979|4294967303]
      - split[sizes=()|-1|-1x2|-1x7|0|0x0x0|0x0x0x0x0x0x0x0x0|0x0x1x0x0x5x0x0|0x2|0x6|1|100x1|1x100|1x1x1x1x1x1|1x2x2|1x5|2x-1|2x0x4|2x1x1x2|2x2|2x2x1x1|2x2x2|2x2x2x2|2x3|3|3x1x2|3x3|3x4|4294967298x4|4x-2x4|5|5x1|6|64x1x36|6x0|6x1|7|7x-1]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (dim must be in [-rank, rank)); only when dim is -3, one_below or twice_below
    cases:
      - split_with_sizes/dim_out_of_range[shape=0x0|3x3x3x3|4x4|4x4x4]
      - split_with_sizes/one_piece_of_no_dim[dim=-3]
  - verdict: unsupported
    cases:
      - split_with_sizes/huge_sizes[size=2147483651|27021597764222979|4294967303]
      - split_with_sizes/overlapping_source
      - split_with_sizes[dtype=complex128|complex64]
      - split_with_sizes[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sqrt/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - sqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sqrt/out[shape=()|0]
      - sqrt[dtype=complex128|complex64]
      - sqrt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sqrt[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (dim is out of range); only when dim is 0x-6
    cases:
      - squeeze/one_of_the_dims_out_of_range[dim=0x-6]
  - verdict: unsupported
    cases:
      - squeeze/all_dims|in_place|in_place_all_dims
      - squeeze[dim=-1x-3|-1x0|-1x1|-3|-4|0x2x4|1x3|2|2x0]
      - squeeze[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - squeeze[shape=0x1|1x2x1x3x1|2x3|2x3x4|2x3x4x5|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: unsupported
    cases:
      - stride
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: neither operand may be bool; logical_xor and logical_not serve for masks; only in bools
    cases:
      - sub/bools[dtype=int64]
      - sub/bools[other_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_add_sub_impl.h:N] Check failed (a_type == b_type && a_type == out_type && selected_optimized_path == Eleme; all but int8, int16, float16, bfloat16 and float64"
    cases:
      - sub/promotion[other_dtype=bfloat16|complex128|complex64|int32]
      - sub/zero_dim_promotion[dtype=complex128|complex64|float32|uint8]
  - verdict: unsupported
    cases:
      - sub/alpha_in_place|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - sub/out_has_the_broadcast_shape[out_shape=0]
      - sub/scalar[dtype=complex128|complex64|uint8]
      - sub/scalar[scalar=1.5+2j]
      - sub[alpha=1.5+2j|1j]
      - sub[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_shape=1x3|2x3|3|3x1|3x3]
      - sub[out_layout=offset|padded|stepped|transposed]
      - sub[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - sub/crossed_views
  - verdict: crash
    finding: killed by SIGABRT on a valid call; only in list_of_dims_of_a_scalar and slices_of_one
    cases:
      - sum/list_of_dims_of_a_scalar
      - sum/slices_of_one[dtype=float16|float32]
  - verdict: diverge
    kinds: [value]
    finding: only float64
    cases:
      - sum/dtype_argument[to_dtype=float64]
      - sum/every_dtype|slices_of_one[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in int64_is_exact
    cases:
      - sum/int64_is_exact
  - verdict: unsupported
    cases:
      - sum/out_resized|whole|whole_empty|whole_of_ground_alone|whole_of_tiny_or_precise_values|whole_with_special_value|whole_with_two_special_values
      - sum[at=0|17|33|9]
      - sum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sum[shape=1025|19|257|2x1x2x3x2|2x3x2x3|65|66001|67x71|7]
      - sum[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel/channels_last_3d
      - sym_numel[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sym_numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits|strided|zero_dim]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (a 0-d tensor has no dims); only in dim_of_zero_dim_tensor
    cases:
      - sym_size/dim_of_zero_dim_tensor
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (dim must be in [-rank, rank)); only in dim_out_of_range
    cases:
      - sym_size/dim_out_of_range
  - verdict: crash
    finding: killed by SIGABRT on a valid call
    cases:
      - sym_size/example_of_one_dim[dim=-1|-2|-3]
      - sym_size/one_dim_dtypes[dtype=float16|float32|int8]
      - sym_size/one_dim_highest_rank[dim=-1|-16|-2|-3|-4|-5|-6|-9]
      - sym_size/one_dim_long[dim=-1|-2]
      - sym_size/one_dim_ranks[dim=-1|-2|-3|-4|-5|-6|-9]
      - sym_size/one_dim_ranks[shape=2x3x4x5x6|5]
      - sym_size/one_dim_size_one_dims[dim=-1|-2|-3|-4]
      - sym_size/one_dim_size_one_dims[shape=1x4|4x1]
      - sym_size[dim=-16|-6|-9]
  - verdict: unsupported
    cases:
      - sym_size/channels_last_3d|dtypes|empty|example|highest_rank|layouts|long|one_dim_channels_last_3d|ranks|size_one_dims
      - sym_size[dtype=bfloat16|bool|float64|int16|uint8]
      - sym_size[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sym_size[shape=()|2x0x4|3x0|3x4]
      - sym_size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_size/one_dim_crossed[rank=4]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: unsupported
    cases:
      - tan/crossed_in_place[size_class=ragged|tiled]
  - verdict: unsupported
    cases:
      - tan/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tan/out[shape=()|0]
      - tan[dtype=complex128|complex64]
      - tan[layout=expanded|offset|padded|permuted|stepped|transposed]
      - tan[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - tanh/crossed_in_place|crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - tanh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tanh/out[shape=()|0]
      - tanh[dtype=complex128|complex64]
      - tanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - tensor
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only in layouts
    cases:
      - topk/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - topk/complex_input|out_resized
      - topk[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - trunc/integers_are_copied
      - trunc/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - trunc/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - trunc/out[out_layout=offset|padded|stepped|transposed]
      - trunc/out[shape=()|0]
      - trunc[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - trunc/crossed[size_class=many_rows|tiled]
      - trunc/crossed_out[size_class=many_rows]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only in layouts
    cases:
      - unsqueeze/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - unsqueeze/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
      - unsqueeze[dim=-4]
      - unsqueeze[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input has four dims, of which only the batch may be empty; only when shape is 1x0x3x4 or 1x2x0x4
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4|1x2x0x4]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only float64
    cases:
      - upsample_bilinear2d/dtypes[dtype=float64]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/crossed[to=half|taller]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/out|out_is_resized|size_and_scales
      - upsample_bilinear2d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input has four dims, of which only the batch may be empty; only when shape is 1x0x3x4 or 1x2x0x4
    cases:
      - upsample_nearest2d/not_a_batch_of_images[shape=1x0x3x4|1x2x0x4]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/out|out_is_resized|size_and_scales
      - upsample_nearest2d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: only in crossed
    cases:
      - var/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16
    cases:
      - var/dim_every_position_counts|every_position_counts[dtype=bfloat16|float16]
      - var/every_dtype[dtype=bfloat16]
      - var/long[size=1025|257]
  - verdict: diverge
    kinds: [value]
    cases:
      - var/dim_long[size=4099]
      - var/float16_squares_do_not_overflow|no_degrees_of_freedom
      - var/long[size=66001]
      - var/small_spread_about_a_large_mean[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - var/dim_layouts|out_of_wrong_dtype
      - var[dim=0x2x3]
      - var[dtype=bool|complex128|complex64|int64]
      - var[layout=expanded|offset|padded|permuted|stepped|transposed]
      - var[out_shape=0|0x2]
  - verdict: crash
    finding: killed by SIGFPE on an invalid call (the number of elements must stay the same); only when size is 0x-1
    cases:
      - view/count_differs[size=0x-1]
  - verdict: unsupported
    cases:
      - view/channels_last_merges_height_and_width|size_one_dims_do_not_count
      - view[call=expanded|merge_expanded|merge_padded|merge_permuted|padded|permuted|split_padded|split_transposed|transposed]
      - view[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - view/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "[op_where.cpp:N] Check failed (common_type == out.scalar_typeN); only int16, float32 and complex64"
    cases:
      - where/zero_dim_promotion[dtype=complex64|float32|int16]
  - verdict: unsupported
    cases:
      - where/condition_layouts|large_integers_and_scalar|scalar_shapes|two_scalars|zero_dim_and_scalar
      - where/dtypes[dtype=complex128|complex64|float32]
      - where/out[out_layout=offset|padded|stepped|transposed]
      - where/out[shape=()|0]
      - where/out_has_the_broadcast_shape[out_shape=0]
      - where/promotion[other_dtype=complex128|complex64|float64|uint8]
      - where/special_values[right=zeros]
      - where/the_other_branch_is_not_touched[dtype=complex128|complex64]
      - where/zero_dim_promotion[single_dtype=complex128]
      - where[dtype=complex128]
      - where[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - where[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[scalar=-0.75|-65537|-9007199254740993|-inf|0.1|1000|16777217|2147483646|3|4294967299|9007199254740993|9223372036854775806|true]
      - where[shape=0|0x3|2x1x3x2x2x2|2x3x2|3x4|4099|5x5|9]
  - verdict: unsupported
    cases:
      - where/crossed_out[size_class=square]
      - where/crossed_views[views=dims_reversed|interleaved]
  - verdict: unsupported
    cases:
      - zeros/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
      - zeros/out_loses_its_elements[size=2x0]
      - zeros[before=1x2x3|6|larger|longer|smaller]
      - zeros[layout=offset|padded|permuted|stepped|transposed]
      - zeros[size=0x2147483649|2x0|3x65537x65537|4294967299|4294967299x0]
  - verdict: unsupported
    cases:
      - zeros_like
