# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: executorch
reference: torch
depth: quick
ignore: []
reasons:
  "sym_size: valid calls crash when a dim is negative": Bug. The dim is not wrapped.
  the strides of inputs are ignored: Bug. A channels-last input is read as contiguous, and not refused.
  "native_layer_norm: wrong values in `large_mean_in_the_last_dim` and `large_mean`": Bug. The variance loses its digits when the mean is large.
  "pow: wrong values in `small_integers`": Bug. Integer powers are not exact.
  "convolution: wrong values in float16 and bfloat16": Bug. The sum is kept in the half type.
  "addmm: wrong values in float16 and bfloat16": Bug. The sum is kept in the half type.
  "sum: valid calls crash on 0-d tensors": Bug. An assertion fails for dim 0.
  "unfold: valid calls crash on 0-d tensors": Bug. An assertion fails for dim 0.
  "transpose: wrong values when an input is transposed or permuted": Bug. The same call is right on contiguous input.
  "copy: wrong values when an input is transposed or permuted": Bug. The same call is right on contiguous input.
  "cat: wrong values when an input is transposed or permuted": Bug. The same call is right on contiguous input.
  "flip: wrong values when an input is transposed or permuted": Bug. The same call is right on contiguous input.
  "max_pool2d_with_indices_backward: wrong values": "Bug. The gradient is added to `out`, which is not zeroed first."
  "remainder: wrong values": Bug. An integer result takes the dividend's sign, as in C.
  "remainder: wrong values for huge values": Bug. An integer result takes the dividend's sign, as in C.
  "_native_batch_norm_legit: valid calls are refused: \"Check failed (training == false): Portable kernels only support inference mode!\"": Intended. The kernel is for inference only.
  "split: valid calls are refused: \"Check failed (a.size(dim_a) == b.size(dim_b)): Tensors do not match: a.size(0) = 3 ...\"": "Bug for dynamic shapes. The kernel does not resize a bounded `out`."
  "split: valid calls are refused: \"Check failed (out[i].size(d) == remainder): out[0].size(0) 2 != remainder 1; ...\"": "Bug for dynamic shapes. The kernel does not resize a bounded `out`."
  "split: valid calls are refused: \"Check failed (out[i].size(d) == split_size): out[0].size(0) 2 != split_size 1; ...\"": "Bug for dynamic shapes. The kernel does not resize a bounded `out`."
  "convolution_backward: valid calls are refused: \"Check failed (transposed == false): Transposed Convolution Backward not supported yet; ...\"": Intended. The kernel says that this is not supported yet.
  "constant_pad_nd: valid calls are refused: \"Check failed (pad[i] >= 0): Padding values must be non-negative, but got pad[0] = -1; ...\"": Intended. The kernel does not crop.
  "_fft_r2c: valid calls are refused: \"Check failed (onesided): onesided=False is not supported yet in _fft_r2c\"": Intended. The kernel says that this is not supported yet.
  "roll: valid calls are refused: \"Check failed (shifts.size() == dims.size()); [op_roll.cpp:61] Check failed ...\"": Bug. With no dims, the flattened tensor should be rolled.
  large integers lose their last digits: Bug. Integers go through floating point.
  "div: zeros have the wrong sign in the floating dtypes": Bug, and harmless in most models.
  "floor_divide: zeros have the wrong sign in the floating dtypes": Bug, and harmless in most models.
  "floor_divide: the last digits are off": Bug. The result is not always a whole number.
  float64 results are only about as exact as float32: Bug. A scalar argument or a step of the work is in float32.
accepted:
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_adaptive_avg_pool2d: valid calls are refused: \"Check failed (output_size[0] > 0 && output_size[1] > 0): output_size must be positive, ...\""
    cases:
      - _adaptive_avg_pool2d/no_windows
  - verdict: diverge
    kinds: [value]
    finding: "_adaptive_avg_pool2d: wrong values in `image_sizes`"
    cases:
      - _adaptive_avg_pool2d/image_sizes[shape=products_beyond_float32]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - _adaptive_avg_pool2d/large_window[dtype=float64]
      - _adaptive_avg_pool2d/not_finite[value=-inf]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - _adaptive_avg_pool2d/subnormals[dtype=float64]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d_backward
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d_backward
  - verdict: unsupported
    cases:
      - _cdist_forward/integers
      - _cdist_forward[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _fft_c2c
  - verdict: unsupported
    cases:
      - _fft_c2r/out_is_resized
      - _fft_c2r[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: invalid calls crash (the input must be real and floating)
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_fft_r2c: valid calls are refused: \"Check failed (onesided): onesided=False is not supported yet in _fft_r2c\""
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
  - verdict: unsupported
    cases:
      - _local_scalar_dense[dtype=bfloat16|complex128|complex64|float16]
      - _local_scalar_dense[layout=offset]
  - verdict: crash
    finding: "_log_softmax: valid calls crash on empty tensors"
    cases:
      - _log_softmax/empty[shape=0|3x0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_log_softmax: valid calls are refused: \"Check failed (false)\""
    cases:
      - _log_softmax/far_from_zero|long|one_far_ahead[dtype=float64]
      - _log_softmax/limits[row=all_lowest]
      - _log_softmax/not_finite[row=masked]
      - _log_softmax/rows_crossed[size_class=row_197]
      - _log_softmax/vector_tails[length=17]
  - verdict: diverge
    kinds: [value]
    finding: the strides of inputs are ignored
    cases:
      - _log_softmax/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - _log_softmax/out_is_resized
      - _log_softmax[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - _log_softmax_backward_data
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the statistics need at least one element)
    cases:
      - _native_batch_norm_legit/nothing_to_train_on
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_native_batch_norm_legit: valid calls are refused: \"Check failed (training == false): Portable kernels only support inference mode!\""
    cases:
      - _native_batch_norm_legit/crossed|rows_crossed[weight_layout=contiguous]
      - _native_batch_norm_legit/eps|example|float32_parameters|large_mean|large_squares|long|no_variance|not_finite|shapes|subnormals|tiny_variance|vector_tails|weight_and_bias_are_optional
      - _native_batch_norm_legit/layouts[shape=2x34x2x3]
      - _native_batch_norm_legit/momentum[training=true]
      - _native_batch_norm_legit/out[layout=contiguous]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_native_batch_norm_legit_no_training and _native_batch_norm_legit: valid calls are refused in float16 and bfloat16"
    cases:
      - _native_batch_norm_legit/no_stats_float32_parameters
  - verdict: diverge
    kinds: [value]
    finding: "_native_batch_norm_legit: wrong values"
    cases:
      - _native_batch_norm_legit/no_stats_eps[eps=0.001|0.1|1e-05|1e-12]
      - _native_batch_norm_legit/no_stats_large_mean
      - _native_batch_norm_legit/no_stats_large_squares|no_stats_long[dtype=float64]
      - _native_batch_norm_legit/no_stats_tiny_variance[spread=0.001]
      - _native_batch_norm_legit/no_stats_vector_tails[length=16]
  - verdict: diverge
    kinds: [value]
    finding: "_native_batch_norm_legit: wrong values in float16 and bfloat16"
    cases:
      - _native_batch_norm_legit/no_stats_large_squares[dtype=float16]
      - _native_batch_norm_legit/no_stats_long[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit/no_stats_integers|no_stats_layouts
      - _native_batch_norm_legit/no_stats_weight_and_bias_are_optional[layout=channels_last]
      - _native_batch_norm_legit[given=both]
      - _native_batch_norm_legit[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - _native_batch_norm_legit[shape=2x4x2x3x2|2x4x3x5]
      - _native_batch_norm_legit[weight_layout=expanded|offset|stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_native_batch_norm_legit_no_training and _native_batch_norm_legit: valid calls are refused in float16 and bfloat16"
    cases:
      - _native_batch_norm_legit_no_training/float32_parameters
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training[given=weight]
      - _native_batch_norm_legit_no_training[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - _native_batch_norm_legit_no_training[size_class=many_channels|ragged|row_2048|row_4096|square|tiled]
  - verdict: unsupported
    cases:
      - _pdist_forward/crossed[p=0|1]
      - _pdist_forward/integers|offset
  - verdict: unsupported
    cases:
      - _safe_softmax
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu_backward
  - verdict: unsupported
    cases:
      - _softmax/not_floating|out_is_resized
      - _softmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - _softmax_backward_data
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_to_copy: valid calls are refused: \"Check failed (!memory_format.has_value() || memory_format.value() == ...\""
    cases:
      - _to_copy/converts_and_reorders[self_layout=channels_last]
      - _to_copy/memory_format[layout=channels_last|contiguous]
      - _to_copy[memory_format=channels_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_to_copy: valid calls are refused when `non_blocking` is given"
    cases:
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
  - verdict: unsupported
    cases:
      - _to_copy/every_pair_of_dtypes[to_dtype=complex128|complex64|int32]
      - _to_copy/integers_round_to_nearest[to_dtype=complex128|complex64]
      - _to_copy/memory_format_of_another_rank[call=rank_4]
      - _to_copy/out_resized|to_another_device
      - _to_copy/whatever_is_not_zero_is_true[dtype=complex128|complex64]
      - _to_copy[dtype=bool|complex64|float8_e4m3fn|float8_e5m2|uint16|uint32|uint64]
      - _to_copy[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - _to_copy[rank=1|2|3|4|5]
      - _to_copy[to_dtype=complex128|float8_e4m3fn|float8_e5m2|uint16|uint32|uint64]
  - verdict: unsupported
    cases:
      - _unique2
  - verdict: unsupported
    cases:
      - _unsafe_view
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "_upsample_bilinear2d_aa: valid calls are refused: \"Check failed (out.size(0) == in.size(0))\""
    cases:
      - _upsample_bilinear2d_aa/by_size|scales_beside_the_size
  - verdict: unsupported
    cases:
      - _upsample_bilinear2d_aa/aligned_corners|example|large_factor|nan_in_the_middle|scale_factors|wrong_rank
      - _upsample_bilinear2d_aa[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact2d
  - verdict: diverge
    kinds: [signed_zero, law]
    finding: "abs: the law `clears_the_sign` is broken"
    cases:
      - abs/example
  - verdict: diverge
    kinds: [value]
    finding: "abs: finite results overflow to infinity for huge values in complex64"
    cases:
      - abs/complex_extremes[size=huge]
  - verdict: diverge
    kinds: [value]
    finding: "abs: wrong values for tiny values"
    cases:
      - abs/complex_extremes[size=tiny]
  - verdict: diverge
    kinds: [value]
    finding: "abs: results are NaN for NaN"
    cases:
      - abs/complex_infinities
  - verdict: unsupported
    cases:
      - abs/complex_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - abs[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - abs[out_layout=offset|padded|stepped|transposed]
      - abs[rank=1|2|3|4|5]
      - abs[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - acos/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acos[dtype=complex128|complex64]
      - acos[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - acos[out_layout=offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - acosh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acosh[dtype=complex128|complex64]
      - acosh[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - acosh[out_layout=offset|padded|stepped|transposed]
      - acosh[rank=1|2|3|5]
      - acosh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: unsupported
    cases:
      - adaptive_avg_pool2d
  - verdict: unsupported
    cases:
      - adaptive_max_pool2d
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands are not broadcast
    cases:
      - add/alpha[form=broadcast_self]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - add/promotion[other_dtype=complex128|complex64|float32]
      - add/zero_dim_promotion[dtype=bool|complex128|complex64|float32|int16]
      - add/zero_dim_promotion[single_dtype=complex128]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sub and add: valid calls are refused: \"Check failed (a_type == b_type && a_type == out_type && selected_optimized_path == ...\""
    cases:
      - add/promotion[other_dtype=float64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "add: valid calls are refused: \"Check failed ((common_type == a_type && ...\""
    cases:
      - add/scalar[scalar=1|2.0]
  - verdict: unsupported
    cases:
      - add/alpha_in_place|in_place|in_place_cannot_hold_the_result|in_place_on_shared_elements|in_place_special_values|in_place_with_itself|scalar_in_place
      - add/inexact_alpha[dtype=complex128|complex64]
      - add/out_has_the_broadcast_shape[out_shape=0]
      - add/scalar[scalar=-1|0.5|1.5+2j]
      - add[alpha=1.5+2j|1j|3]
      - add[form=column|int16|itself|number|row|same]
      - add[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - add[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - add[other_shape=1x3|2x3|3|3x1|3x3]
      - add[out_layout=offset|padded|permuted|stepped|transposed]
      - add[rank=1|2|3|5]
      - add[shape=0|2x3x2x2]
      - add[size_class=ragged|square|tiled|wide_rows]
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
    kinds: [value]
    finding: "addmm: wrong values in float16 and bfloat16"
    cases:
      - addmm/long_sums[dtype=bfloat16|float16]
      - addmm/long_sums[sizes=1x1031x1]
  - verdict: diverge
    kinds: [value, law]
    finding: "addmm: results are NaN for NaN"
    cases:
      - addmm/self_not_finite[value=nan]
  - verdict: unsupported
    cases:
      - addmm/in_place|in_place_cannot_grow|in_place_defaults|layouts|out_is_resized
      - addmm[addend=matrix|row]
      - addmm[dtype=complex128|complex64]
      - addmm[layout=expanded|expanded_last|offset|padded|stepped|transposed|transposed_offset|transposed_padded]
      - addmm[shape=()|1|1x1|1x3|1x4|3x3|4]
      - addmm[sizes=1x5x4|3x1x4|3x2x4|3x5x1|4x1x3|9x19x1|9x7x11]
  - verdict: unsupported
    cases:
      - addmv
  - verdict: unsupported
    cases:
      - addr
  - verdict: unsupported
    cases:
      - alias/is_a_view
      - alias[dtype=float16|uint8]
      - alias[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - all
  - verdict: unsupported
    cases:
      - allclose
  - verdict: crash
    finding: invalid calls crash (an empty slice has no extreme)
    cases:
      - amax/empty_slices|one_of_the_dims_is_empty
  - verdict: crash
    finding: "amax and amin: valid calls crash on empty tensors"
    cases:
      - amax/no_slices
      - amax[shape=2x0x3]
  - verdict: crash
    finding: invalid calls crash (an empty tensor has no extreme)
    cases:
      - amax/whole_empty
  - verdict: unsupported
    cases:
      - amax/complex_input|out_resized
      - amax[dim=()|0x2x3]
      - amax[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: crash
    finding: invalid calls crash (an empty slice has no extreme)
    cases:
      - amin/empty_slices|one_of_the_dims_is_empty
  - verdict: crash
    finding: "amax and amin: valid calls crash on empty tensors"
    cases:
      - amin/no_slices
      - amin[shape=2x0x3]
  - verdict: crash
    finding: invalid calls crash (an empty tensor has no extreme)
    cases:
      - amin/whole_empty
  - verdict: unsupported
    cases:
      - amin/complex_input|crossed_out|out_resized
      - amin[dim=0x-1|0x2x3]
      - amin[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - amin[rank=4|5]
  - verdict: unsupported
    cases:
      - aminmax
  - verdict: unsupported
    cases:
      - angle
  - verdict: unsupported
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
      - any[dim=0x-1|0x2x3]
      - any[dtype=complex128|complex64]
      - any[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - any[out_shape=0|0x2]
      - any[rank=4|5]
  - verdict: crash
    finding: invalid calls crash (start and end must be finite)
    cases:
      - arange/bounds_not_finite[bounds=-infx0|0xinf|infxinf]
      - arange/end_not_finite[end=inf]
  - verdict: crash
    finding: invalid calls crash (the number of elements does not fit 64 bits)
    cases:
      - arange/count_overflows
  - verdict: crash
    finding: invalid calls crash (end must be finite, and not below zero)
    cases:
      - arange/out_with_a_bad_end[end=inf]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "arange: valid calls are refused: \"Check failed (utils::extract_scalar(start, &d_start))\""
    cases:
      - arange/bools_count_as_integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "arange: valid calls are refused: \"Attempted to resize a static tensor\""
    cases:
      - arange/out_holds_large_integers[dtype=int64]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/large_steps[step=9007199254740993]
      - arange/up_to_the_limits[dtype=int64]
      - arange[start=-9007199254740995|4611686018427387905|9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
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
      - argmax[dim=null]
      - argmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - argmax[size_class=many_rows|ragged|square|tiled]
  - verdict: unsupported
    cases:
      - argmin/bool_input|complex_input|out_resized
      - argmin[dim=null]
      - argmin[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - argmin[rank=1|4|5]
  - verdict: unsupported
    cases:
      - argsort
  - verdict: unsupported
    cases:
      - as_strided/in_place|negative_stride
      - as_strided[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - asin/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asin[dtype=complex128|complex64]
      - asin[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - asin[out_layout=channels_last|offset|padded|stepped|transposed]
      - asin[rank=2|3|4]
      - asin[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - asinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asinh[dtype=complex128|complex64]
      - asinh[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - asinh[out_layout=offset|padded|stepped|transposed]
      - asinh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - atan/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atan[dtype=complex128|complex64]
      - atan[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - atan[out_layout=offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - atan2/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - atan2[layout=expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_layout=channels_last|offset|padded|permuted|stepped|transposed]
      - atan2[out_shape=0|1|4x2x3|6]
      - atan2[rank=1|2|3|4|5]
      - atan2[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - atanh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atanh[dtype=complex128|complex64]
      - atanh[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - atanh[out_layout=offset|padded|permuted|stepped|transposed]
      - atanh[size_class=many_channels|tiled]
  - verdict: unsupported
    cases:
      - avg_pool1d
  - verdict: crash
    finding: invalid calls crash (kernel and stride must be positive, and padding not negative)
    cases:
      - avg_pool2d/bad_window[window=zero_stride]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - avg_pool2d/no_window_fits[window=5x3x0]
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d: wrong values in float16 and bfloat16"
    cases:
      - avg_pool2d/large_window[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - avg_pool2d/channels_last|out_is_resized
      - avg_pool2d[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - avg_pool2d_backward
  - verdict: unsupported
    cases:
      - avg_pool3d
  - verdict: unsupported
    cases:
      - avg_pool3d_backward
  - verdict: unsupported
    cases:
      - baddbmm
  - verdict: unsupported
    cases:
      - batch_norm
  - verdict: unsupported
    cases:
      - bernoulli
  - verdict: unsupported
    cases:
      - binary_cross_entropy
  - verdict: unsupported
    cases:
      - binary_cross_entropy_backward
  - verdict: unsupported
    cases:
      - binary_cross_entropy_with_logits
  - verdict: unsupported
    cases:
      - bincount
  - verdict: unsupported
    cases:
      - bitwise_and/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_and/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_and[form=column|int16|same|scalar|tensor]
      - bitwise_and[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_and[out_layout=channels_last|offset|padded|permuted|stepped|transposed]
      - bitwise_and[rank=1|2|3|5]
      - bitwise_and[shape=0|2x3x2x2]
      - bitwise_and[size_class=many_rows|ragged|square]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_left_shift: wrong values"
    cases:
      - bitwise_left_shift/every_count[dtype=int16|int8|uint8]
      - bitwise_left_shift/promotion_at_the_limits[dtype=int8]
      - bitwise_left_shift/scalar[scalar=64]
      - bitwise_left_shift/special_values[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_left_shift: wrong values for huge values"
    cases:
      - bitwise_left_shift/every_count[dtype=int32|int64]
      - bitwise_left_shift/promotion_at_the_limits[dtype=int16|int32|int64|uint8]
      - bitwise_left_shift/promotion_at_the_limits[other_dtype=int16|int32|int64|int8]
      - bitwise_left_shift/special_values[right=huge]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_left_shift: wrong values in uint8"
    cases:
      - bitwise_left_shift/scalar[scalar=33]
  - verdict: unsupported
    cases:
      - bitwise_left_shift/floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|number_first
      - bitwise_left_shift[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_left_shift[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_left_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_left_shift[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - bitwise_not/in_place|in_place_special_values|out_is_resized|strided_special_values
      - bitwise_not[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - bitwise_not[out_layout=offset|padded|stepped|transposed]
      - bitwise_not[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - bitwise_or/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_or/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_or[form=column|int16|row|same|scalar|tensor]
      - bitwise_or[layout=expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_or[out_layout=channels_last|offset|padded|stepped|transposed]
      - bitwise_or[rank=1|2|3|4|5]
      - bitwise_or[shape=0|2x3x2x2]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_right_shift: wrong values"
    cases:
      - bitwise_right_shift/every_count[dtype=int16|int8|uint8]
      - bitwise_right_shift/promotion_at_the_limits[other_dtype=uint8]
      - bitwise_right_shift/scalar[scalar=64]
      - bitwise_right_shift/special_values[right=precision]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_right_shift: wrong values for huge values"
    cases:
      - bitwise_right_shift/every_count[dtype=int32|int64]
      - bitwise_right_shift/promotion_at_the_limits[other_dtype=int16|int32|int64|int8]
      - bitwise_right_shift/special_values[right=huge]
  - verdict: diverge
    kinds: [value]
    finding: "bitwise_right_shift: wrong values in uint8"
    cases:
      - bitwise_right_shift/scalar[scalar=33]
  - verdict: unsupported
    cases:
      - bitwise_right_shift/floats|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|number_first
      - bitwise_right_shift[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_right_shift[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_right_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_right_shift[rank=2|3|4|5]
  - verdict: unsupported
    cases:
      - bitwise_xor/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - bitwise_xor/out_has_the_broadcast_shape[out_shape=0]
      - bitwise_xor[form=column|int16|row|same|scalar|tensor]
      - bitwise_xor[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_xor[out_layout=offset|padded|stepped|transposed]
      - bitwise_xor[rank=1|2|3|4|5]
      - bitwise_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the first operand must have as many columns as the second has rows)
    cases:
      - bmm/terms_differ
  - verdict: diverge
    kinds: [value]
    finding: "bmm: wrong values in `empty` and `out`"
    cases:
      - bmm/empty[sizes=2x0x3]
      - bmm/out[layout=contiguous]
  - verdict: unsupported
    cases:
      - bmm/layouts|leading_dimensions|out_is_resized
      - bmm[batch=1|2|5]
      - bmm[layout=offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - bucketize
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the tensors must agree in every dim but one)
    cases:
      - cat/shapes_differ[shapes=though_empty]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - cat/promotion[second_dtype=complex128|complex64|float32|int32]
  - verdict: diverge
    kinds: [shape]
    finding: "cat: the shape is wrong"
    cases:
      - cat/empty_result[shapes=no_rows]
  - verdict: diverge
    kinds: [value]
    finding: "cat: wrong values when an input is transposed or permuted"
    cases:
      - cat/layouts[second_layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: "cat: wrong values for huge values when operands differ in dtype"
    cases:
      - cat/promotion[second_dtype=int16]
  - verdict: unsupported
    cases:
      - cat/crossed|out_resized
      - cat/layouts[second_layout=expanded|offset|padded|permuted|stepped|transposed]
      - cat[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - ceil/integers_are_copied
      - ceil/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "ceil: wrong values for huge values"
    cases:
      - ceil/special_values[dtype=int32]
  - verdict: unsupported
    cases:
      - ceil/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - ceil[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - ceil[out_layout=offset|padded|stepped|transposed]
      - ceil[rank=1|2|4|5]
      - ceil[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - celu
  - verdict: unsupported
    cases:
      - channel_shuffle
  - verdict: unsupported
    cases:
      - chunk
  - verdict: unsupported
    cases:
      - clamp/complex_numbers|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place|strided_special_values|tensor_bound_layouts|tensor_bounds_in_place
      - clamp/out_has_the_broadcast_shape[out_shape=0]
      - clamp[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - clamp[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp[out_layout=channels_last|offset|padded|permuted|stepped|transposed]
      - clamp[rank=1|3|5]
      - clamp[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - clamp[size_class=many_channels|ragged|square|wide_rows]
  - verdict: unsupported
    cases:
      - clamp_max
  - verdict: unsupported
    cases:
      - clamp_min
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "clone: valid calls are refused: \"Check failed (!memory_format.has_value() || memory_format.value() == ...\""
    cases:
      - clone/memory_format[layout=contiguous]
  - verdict: unsupported
    cases:
      - clone/closes_gaps_and_keeps_the_order|out_resized
      - clone/memory_format_of_another_rank[call=rank_4]
      - clone[dtype=bfloat16|bool|float64|int16]
      - clone[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - clone[memory_format=channels_last|channels_last_3d|contiguous_format|null]
      - clone[rank=1|3|4|5]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: unsupported
    cases:
      - complex
  - verdict: unsupported
    cases:
      - conj_physical
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd: valid calls are refused: \"Check failed (pad[i] >= 0): Padding values must be non-negative, but got pad[0] = -1; ...\""
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|2|3|6]
      - constant_pad_nd/ranks[shape=2x1x3|2x3x1x2]
      - constant_pad_nd[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [value]
    finding: "constant_pad_nd: wrong values when an input is transposed or permuted"
    cases:
      - constant_pad_nd/channels_last[dtype=uint8]
      - constant_pad_nd/keeps_channels_last
  - verdict: unsupported
    cases:
      - constant_pad_nd[dtype=complex128|complex64]
      - constant_pad_nd[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - contiguous
  - verdict: unsupported
    cases:
      - conv1d
  - verdict: unsupported
    cases:
      - conv2d
  - verdict: unsupported
    cases:
      - conv3d
  - verdict: unsupported
    cases:
      - conv_transpose1d
  - verdict: unsupported
    cases:
      - conv_transpose2d
  - verdict: crash
    finding: invalid calls crash (the ranks must agree, and the channels must split evenly into groups that fit the weight)
    cases:
      - convolution/shapes_do_not_fit[call=no_groups]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (bias must be a vector with an element for each output channel)
    cases:
      - convolution/bias_does_not_fit[shape=1|2|4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dilated kernel must fit the padded input)
    cases:
      - convolution/kernel_too_large[window=columns]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "convolution: valid calls are refused: \"Check failed (in.dim() == 3 || in.dim() == 4): Expect input tensor to be 3-D or 4-D, ...\""
    cases:
      - convolution/dtypes[transposed=true,values=mixed]
      - convolution/dtypes[window=same]
      - convolution/one_number_for_all_dims[transposed=true]
      - convolution/output_padding[extra=0x1x1]
      - convolution/windows[window=everything]
  - verdict: diverge
    kinds: [value]
    finding: "convolution: wrong values in float16 and bfloat16"
    cases:
      - convolution/long_sums[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - convolution/bias[dtype=bfloat16|float32|float64|int64]
      - convolution/bias[groups=1]
      - convolution/bias[transposed=false]
      - convolution[biased=false|true]
      - convolution[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "convolution_backward: valid calls are refused: \"Check failed (weight.dim() == 4): Only 2D Convolution Backward supported for now; ...\""
    cases:
      - convolution_backward/channels_past_16_bits|dtypes[transposed=false]
      - convolution_backward/example|subnormals
      - convolution_backward/windows[window=dilated|plain]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "convolution_backward: valid calls are refused: \"Check failed (transposed == false): Transposed Convolution Backward not supported yet; ...\""
    cases:
      - convolution_backward/channels_past_16_bits|dtypes|many_channels|masks[transposed=true]
      - convolution_backward/layouts[of=input,transposed=true]
      - convolution_backward/not_finite[value=nan]
      - convolution_backward/output_padding
      - convolution_backward/windows[window=everything|padded|pointwise|same|sparse_points|strided|whole_image]
      - convolution_backward[channels=16x32x1|19x19x19|grouped]
      - convolution_backward[shape=0x4x5|1x1x4099|1x2x1|1x2x4x5x6|5x3x2]
  - verdict: unsupported
    cases:
      - convolution_backward/masks[transposed=false]
      - convolution_backward[gradient_layout=contiguous|expanded|expanded_last|permuted|stepped]
      - convolution_backward[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "copy: valid calls are refused when `non_blocking` is given"
    cases:
      - copy/non_blocking
  - verdict: diverge
    kinds: [value]
    finding: "copy: wrong values when an input is transposed or permuted"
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
      - copysign
  - verdict: unsupported
    cases:
      - cos/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cos[dtype=complex128|complex64]
      - cos[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cos[out_layout=offset|padded|stepped|transposed]
      - cos[rank=1|2|3|5]
      - cos[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - cosh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cosh[dtype=complex128|complex64]
      - cosh[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cosh[out_layout=offset|padded|stepped|transposed]
      - cosh[rank=2|3|5]
      - cosh[shape=2x3x2x2|2x3x2x2x3|37|5|5x5|67x65]
      - cosh[size_class=many_channels|many_rows|ragged|tiled]
  - verdict: unsupported
    cases:
      - cosine_similarity
  - verdict: unsupported
    cases:
      - count_nonzero
  - verdict: unsupported
    cases:
      - cross_entropy_loss
  - verdict: unsupported
    cases:
      - ctc_loss
  - verdict: unsupported
    cases:
      - cummax
  - verdict: unsupported
    cases:
      - cummin
  - verdict: unsupported
    cases:
      - cumprod
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumsum/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "cumsum: wrong values in float16 and bfloat16"
    cases:
      - cumsum/half_types_add_in_float32
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype|out_resized
      - cumsum[dtype=complex128|complex64]
      - cumsum[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cumsum[size_class=many_channels|many_rows|ragged|square|tiled|wide_rows]
      - cumsum[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - deg2rad
  - verdict: unsupported
    cases:
      - detach/example
      - detach[dtype=complex64|float64]
      - detach[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - diag_embed
  - verdict: unsupported
    cases:
      - diagonal[dtype=bfloat16|bool|complex128|float64|int16|int8]
      - diagonal[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - digamma
  - verdict: unsupported
    cases:
      - dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "div: valid calls are refused: \"Check failed (common_type == out_type)\""
    cases:
      - div/scalar[scalar=0|true]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "div: zeros have the wrong sign in the floating dtypes"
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
    finding: "div: wrong values"
    cases:
      - div/dtypes[dtype=complex128]
      - div/floor_scalar_special_values|floor_special_value_is_broadcast[values=zeros]
      - div/floor_special_values[right=zeros]
      - div/zero_dim_promotion[single_dtype=complex128|float64]
  - verdict: diverge
    kinds: [value]
    finding: "div: wrong values when operands differ in dtype"
    cases:
      - div/promotion[other_dtype=complex128|complex64|int16|int8]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - div/trunc_large_integers[right=precision]
      - div/trunc_large_integers_and_scalar|trunc_promotion_at_the_limits[dtype=int64]
  - verdict: unsupported
    cases:
      - div/floor_complex_numbers|floor_in_place|floor_in_place_cannot_hold_the_result|floor_in_place_special_values|floor_in_place_with_itself|floor_scalar_in_place|in_place|in_place_cannot_hold_the_result|in_place_on_integers|in_place_special_values|in_place_with_itself|scalar_in_place|trunc_complex_numbers|trunc_in_place|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_itself|trunc_scalar_in_place
      - div/scalar[scalar=1.5+2j]
      - div[form=column|int16|number|row|same|zero_dim]
      - div[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - div[other_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - div[other_shape=1x3|2x3|3|3x1|3x3]
      - div[out_layout=channels_last|offset|padded|stepped|transposed]
      - div[out_shape=0]
      - div[rank=1|2|3|4|5]
      - div[shape=2x3x2x2]
  - verdict: unsupported
    cases:
      - dot
  - verdict: unsupported
    cases:
      - dropout
  - verdict: unsupported
    cases:
      - einsum
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|crossed_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - elu[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - elu[out_layout=channels_last|offset|padded|stepped|transposed]
      - elu[rank=1|2|3]
      - elu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - elu_backward
  - verdict: crash
    finding: invalid calls crash (indices must be int32 or int64)
    cases:
      - embedding/indices_of_another_dtype
  - verdict: unsupported
    cases:
      - embedding[index_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (channels_last needs rank 4, and channels_last_3d rank 5)
    cases:
      - empty/channels_last_at_another_rank[rank=5|6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "invalid calls are accepted (`out` has a format of its own)"
    cases:
      - empty/out_with_memory_format
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (there is no tensor whose format could be preserved)
    cases:
      - empty/preserve_format
  - verdict: unsupported
    cases:
      - empty/channels_last_at_another_rank[rank=0|1|2|3|4]
      - empty/channels_last_on_a_named_device[device=meta]
      - empty/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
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
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - eq/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 2 more: wrong values in `scalar_is_rounded_first`"
    cases:
      - eq/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - eq/in_place_special_values|in_place_with_itself|scalar_in_place
      - eq/out_has_the_broadcast_shape[out_shape=0]
      - eq/promotion[other_dtype=complex128|complex64|int64|uint8]
      - eq/zero_dim_promotion[single_dtype=complex128]
      - eq[dtype=complex128|complex64]
      - eq[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - eq[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_shape=1x3|2x3|3|3x1|3x3]
      - eq[out_layout=channels_last|offset|padded|permuted|stepped|transposed]
      - eq[rank=2|3|4|5]
      - eq[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - equal
  - verdict: unsupported
    cases:
      - erf/crossed_in_place|in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - erf[layout=channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - erf[out_layout=offset|padded|permuted|stepped|transposed]
      - erf[rank=2|3|5]
      - erf[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - erfc
  - verdict: unsupported
    cases:
      - erfinv
  - verdict: diverge
    kinds: [value]
    finding: "exp: the last digits are off"
    cases:
      - exp/out_of_another_dtype[out_dtype=float16]
  - verdict: unsupported
    cases:
      - exp/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - exp[dtype=complex128|complex64]
      - exp[layout=expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - exp[out_layout=offset|padded|stepped|transposed]
      - exp[rank=2|3|5]
      - exp[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - exp2
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "expand: valid calls are refused when `implicit` is given"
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
      - expm1/crossed_in_place|in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - expm1[dtype=complex128|complex64]
      - expm1[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - expm1[out_layout=channels_last|offset|padded|stepped|transposed]
      - expm1[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - exponential
  - verdict: unsupported
    cases:
      - eye
  - verdict: unsupported
    cases:
      - fft_fft
  - verdict: unsupported
    cases:
      - fft_fftn
  - verdict: unsupported
    cases:
      - fft_ifft
  - verdict: unsupported
    cases:
      - fft_irfft
  - verdict: unsupported
    cases:
      - fft_rfft
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|in_place_vectors|out_resized
      - fill[dtype=complex128|complex64]
      - fill[group=nans|precision]
      - fill[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - fill[value=1+2j|1j]
      - fill[value_dtype=bool|float64|int64]
  - verdict: unsupported
    cases:
      - flatten
  - verdict: diverge
    kinds: [value, law]
    finding: "flip: wrong values when an input is transposed or permuted"
    cases:
      - flip/channels_of_an_image
      - flip/several_dims[layout=channels_last]
  - verdict: unsupported
    cases:
      - flip/out_resized
      - flip[dims=-1|0x-1|0x1x2x3|1|3x0]
      - flip[dtype=bool|complex128|complex64|float64|int8]
      - flip[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - flip[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - floor/integers_are_copied
      - floor/special_values[values=precision]
  - verdict: diverge
    kinds: [value]
    finding: "floor: wrong values for huge values"
    cases:
      - floor/special_values[dtype=int32]
  - verdict: unsupported
    cases:
      - floor/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - floor[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - floor[out_layout=offset|padded|permuted|stepped|transposed]
      - floor[rank=1|2|3|4|5]
      - floor[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "floor_divide: zeros have the wrong sign in the floating dtypes"
    cases:
      - floor_divide/broadcasting[shapes=channels|column|equal_counts|long_rows|outer|row]
      - floor_divide/lengths[length=129|15|16|17|2|64|7|9]
      - floor_divide/out_has_the_broadcast_shape[out_shape=3x4]
      - floor_divide/out_is_an_input
      - floor_divide/promotion[other_dtype=int32|int8]
      - floor_divide/shapes[shape=2x1x3x2x1x2x2x2|4x4]
      - floor_divide/signs[dtype=float32]
      - floor_divide/special_value_is_broadcast[values=infinities]
      - floor_divide/special_values[right=halves|huge|infinities|tiny|units]
      - floor_divide/whole_range[dtype=bfloat16|float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "floor_divide: the last digits are off"
    cases:
      - floor_divide/large_quotients[reach=10000.0|10000000000.0]
      - floor_divide/nearly_whole_quotients
      - floor_divide/promotion[other_dtype=float32|float64]
      - floor_divide/shapes[shape=()]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "floor_divide: the last digits are off"
    cases:
      - floor_divide/broadcasting[shapes=alternating|many_rows|middle]
      - floor_divide/layouts[other_layout=channels_last]
      - floor_divide/lengths[length=1025|257|31|32|33|4099|63|65|65539|8]
      - floor_divide/out[out_layout=contiguous]
      - floor_divide/shapes[shape=2x3x4x5]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "floor_divide: a number is returned where NaN is due"
    cases:
      - floor_divide/special_value_is_broadcast[values=zeros]
  - verdict: unsupported
    cases:
      - floor_divide/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place|scalar_keeps_its_precision|scalar_out|scalar_shapes|zero_dim_and_scalar
      - floor_divide/out_has_the_broadcast_shape[out_shape=0]
      - floor_divide[dtype=bool|complex64]
      - floor_divide[form=column|row|same|scalar|zero_dim]
      - floor_divide[layout=expanded|offset|padded|permuted|stepped|transposed]
      - floor_divide[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - floor_divide[other_shape=1x3|2x3|3|3x1|3x3]
      - floor_divide[out_layout=offset|padded|stepped|transposed]
      - floor_divide[rank=1|2|3|4|5]
      - floor_divide[scalar=-0.0|-0.75|-1|-1.5|-3|-65537|-9007199254740993|-inf|0.0|1|1000|16777217|2|2.0|2147483646|3|4|4294967299|9007199254740993|9223372036854775806|inf|nan]
      - floor_divide[shape=0|0x3|2x1x3x2x2x2|2x3x2x2|4099]
      - floor_divide[values=huge|precision|tiny|units]
  - verdict: unsupported
    cases:
      - fmax
  - verdict: unsupported
    cases:
      - fmin
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - fmod/integer_division_by_zero[form=tensor]
  - verdict: diverge
    kinds: [value]
    finding: "fmod: wrong values for huge values"
    cases:
      - fmod/large_integers_and_scalar|promotion_at_the_limits[dtype=int64]
      - fmod[scalar=-9007199254740993|1000|9007199254740993|9223372036854775806]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - fmod/whole_range[dtype=int64]
  - verdict: unsupported
    cases:
      - fmod/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - fmod/out_has_the_broadcast_shape[out_shape=0]
      - fmod[layout=expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - fmod[other_shape=1x3|2x3|3|3x1|3x3]
      - fmod[out_layout=offset|padded|stepped|transposed]
      - fmod[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - frac
  - verdict: unsupported
    cases:
      - frexp
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - full/element_count_overflows
  - verdict: unsupported
    cases:
      - full/complex_as_real|complex_with_no_imaginary_part|imaginary_numbers_are_true|on_meta|on_meta_with_inferred_dtype|out_complex_as_real|out_complex_with_no_imaginary_part|out_overlaps_itself|out_starts_empty|strided_out_telltale_numbers
      - full[before=1x2x3|6|larger|longer|smaller]
      - full[dtype=complex128|complex64]
      - full[fill=bool|complex|float|real_complex]
      - full[layout=offset|padded|permuted|stepped|transposed]
      - full[size=0x2147483649|1x1x1|2x0|3x65537x65537|4294967299|4294967299x0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full_like: valid calls are refused when `memory_format` is given"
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
      - full_like[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - full_like[shape=2x1x2x1x2x1x2x1x2x3|2x1x3x2x2|2x3x2x2x2|2x3x2x2x2x3|2x3x4|3x1x4|3x3|5x27]
      - full_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|transposed|vector|windows]
  - verdict: diverge
    kinds: [value, law]
    finding: the strides of inputs are ignored
    cases:
      - gather/index_layouts[index_layout=channels_last]
      - gather/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - gather/out_resized|whole_rows
      - gather[dim=-2|-3|-4|4]
      - gather[dtype=complex128|complex64]
      - gather[index_layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gather[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - gcd
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - ge/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: unsupported
    cases:
      - ge/in_place_special_values|in_place_with_itself|scalar_in_place
      - ge/out_has_the_broadcast_shape[out_shape=0]
      - ge[form=column|int16|number|same|scalar|tensor]
      - ge[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ge[other_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ge[other_shape=1x3|2x3|3|3x1|3x3]
      - ge[out_layout=channels_last|offset|padded|stepped|transposed]
      - ge[rank=1|2|3|4|5]
      - ge[shape=2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values|tanh_strided_special_values
      - gelu[layout=channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - gelu[out_layout=channels_last|offset|padded|stepped|transposed]
      - gelu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - gelu_backward
  - verdict: diverge
    kinds: [value]
    finding: "glu: wrong values in `crossed`"
    cases:
      - glu/crossed[rank=4,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "glu: the last digits are off in float16 and bfloat16"
    cases:
      - glu/lengths[length=134]
      - glu/rows_crossed[size_class=row_4096]
  - verdict: unsupported
    cases:
      - glu/out_resized
      - glu[dim=1|2]
      - glu[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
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
      - grid_sampler_2d/crossed
      - grid_sampler_2d[layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - grid_sampler_3d
  - verdict: unsupported
    cases:
      - group_norm
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - gt/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 2 more: wrong values in `scalar_is_rounded_first`"
    cases:
      - gt/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - gt/broadcast_layouts|crossed_views|in_place|in_place_special_values|in_place_with_itself|scalar_in_place
      - gt/out_has_the_broadcast_shape[out_shape=0]
      - gt[form=column|row|same|scalar|tensor]
      - gt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gt[other_shape=1x3|2x3|3|3x1|3x3]
      - gt[out_layout=offset|padded|permuted|stepped|transposed]
      - gt[rank=2|3|5]
      - gt[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - hardshrink
  - verdict: unsupported
    cases:
      - hardsigmoid
  - verdict: unsupported
    cases:
      - hardsigmoid_backward
  - verdict: unsupported
    cases:
      - hardswish
  - verdict: unsupported
    cases:
      - hardswish_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (uint8 cannot hold the default min_val of -1)
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: unsupported
    cases:
      - hardtanh/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values|unordered_dtypes
      - hardtanh[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - hardtanh[out_layout=offset|padded|permuted|stepped|transposed]
      - hardtanh[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - hardtanh_backward
  - verdict: unsupported
    cases:
      - heaviside
  - verdict: unsupported
    cases:
      - histc
  - verdict: unsupported
    cases:
      - huber_loss
  - verdict: unsupported
    cases:
      - huber_loss_backward
  - verdict: unsupported
    cases:
      - hypot
  - verdict: unsupported
    cases:
      - i0
  - verdict: unsupported
    cases:
      - im2col
  - verdict: unsupported
    cases:
      - index/out_resized
      - index[dtype=complex128|float64]
      - index[form=all_dims|apart|apart_after_null|empty|matrix|middle_pair|none_true|outer_apart|scalar|scalar_apart|scalars|second|trailing_null|transposed|two_dims]
      - index[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - index[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_add
  - verdict: unsupported
    cases:
      - index_copy
  - verdict: unsupported
    cases:
      - index_fill
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range)
    cases:
      - index_put/index_into_an_empty_dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put: valid calls are refused: \"Check failed (!accumulate): Special case in-place index_put does not support ...\""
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
      - index_put[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_reduce
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - index_select/empty[shape=0]
  - verdict: unsupported
    cases:
      - index_select/out_resized
      - index_select[dtype=float64]
      - index_select[index_layout=expanded|offset|stepped]
      - index_select[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - instance_norm
  - verdict: unsupported
    cases:
      - is_contiguous
  - verdict: unsupported
    cases:
      - isclose
  - verdict: unsupported
    cases:
      - isfinite
  - verdict: unsupported
    cases:
      - isin
  - verdict: unsupported
    cases:
      - isinf/out_is_resized|strided_special_values
      - isinf[dtype=complex128|complex64]
      - isinf[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isinf[out_layout=offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - isnan/out_is_resized|strided_special_values
      - isnan[dtype=complex128|complex64]
      - isnan[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isnan[out_layout=offset|padded|permuted|stepped|transposed]
      - isnan[rank=1|2|4|5]
  - verdict: unsupported
    cases:
      - isneginf
  - verdict: unsupported
    cases:
      - isposinf
  - verdict: unsupported
    cases:
      - kl_div
  - verdict: unsupported
    cases:
      - kron
  - verdict: unsupported
    cases:
      - kthvalue
  - verdict: unsupported
    cases:
      - l1_loss
  - verdict: unsupported
    cases:
      - layer_norm
  - verdict: unsupported
    cases:
      - lcm
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - le/compared_in_the_promoted_dtype[swapped=false]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 2 more: wrong values in `scalar_is_rounded_first`"
    cases:
      - le/scalar_is_rounded_first[dtype=bfloat16|float16]
      - le/scalar_is_rounded_first[scalar=0.1]
  - verdict: unsupported
    cases:
      - le/in_place_special_values|in_place_with_itself|scalar_in_place
      - le/out_has_the_broadcast_shape[out_shape=0]
      - le[form=column|int16|row|same|scalar|tensor]
      - le[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - le[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - le[other_shape=1x3|2x3|3|3x1|3x3]
      - le[out_layout=offset|padded|stepped|transposed]
      - le[rank=1|2|3|4|5]
      - le[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "leaky_relu: zeros have the wrong sign"
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - leaky_relu[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - leaky_relu[out_layout=offset|padded|permuted|stepped|transposed]
      - leaky_relu[rank=1|2|3|4|5]
      - leaky_relu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - leaky_relu_backward
  - verdict: unsupported
    cases:
      - lerp
  - verdict: unsupported
    cases:
      - lgamma
  - verdict: unsupported
    cases:
      - lift_fresh/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex
  - verdict: unsupported
    cases:
      - linalg_cross
  - verdict: unsupported
    cases:
      - linalg_det
  - verdict: unsupported
    cases:
      - linalg_eigh
  - verdict: unsupported
    cases:
      - linalg_inv
  - verdict: unsupported
    cases:
      - linalg_inv_ex
  - verdict: unsupported
    cases:
      - linalg_lu
  - verdict: unsupported
    cases:
      - linalg_matrix_exp
  - verdict: unsupported
    cases:
      - linalg_qr
  - verdict: unsupported
    cases:
      - linalg_slogdet
  - verdict: unsupported
    cases:
      - linalg_solve
  - verdict: unsupported
    cases:
      - linalg_solve_triangular
  - verdict: unsupported
    cases:
      - linalg_svd
  - verdict: unsupported
    cases:
      - linalg_svdvals
  - verdict: unsupported
    cases:
      - linalg_vector_norm
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "linear: valid calls are refused: \"Check failed (in.dim() == out.dim()); [op_linear.cpp:78] Check failed ...\""
    cases:
      - linear/weight_is_a_vector
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - linear/zero_dim_bias
  - verdict: unsupported
    cases:
      - linear/layers[tokens=1|2x3|35]
      - linear[biased=false|true]
      - linear[dtype=complex128|int32]
  - verdict: unsupported
    cases:
      - linspace
  - verdict: unsupported
    cases:
      - log/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log[dtype=complex128|complex64]
      - log[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log[out_layout=offset|padded|stepped|transposed]
      - log[rank=1|2|4|5]
  - verdict: unsupported
    cases:
      - log10/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log10[dtype=complex128|complex64]
      - log10[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log10[out_layout=offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - log1p/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log1p[dtype=complex128|complex64]
      - log1p[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log1p[out_layout=offset|padded|stepped|transposed]
      - log1p[rank=1|2|3|5]
      - log1p[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - log2/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log2[dtype=complex128|complex64]
      - log2[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log2[out_layout=offset|padded|stepped|transposed]
      - log2[rank=1|2|3|5]
      - log2[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - log2[size_class=many_channels|many_rows|ragged|square|wide_rows]
  - verdict: unsupported
    cases:
      - log_sigmoid
  - verdict: unsupported
    cases:
      - log_softmax
  - verdict: unsupported
    cases:
      - logaddexp
  - verdict: unsupported
    cases:
      - logaddexp2
  - verdict: unsupported
    cases:
      - logcumsumexp
  - verdict: unsupported
    cases:
      - logical_and/in_place|in_place_special_values|in_place_with_itself
      - logical_and/out_has_the_broadcast_shape[out_shape=0]
      - logical_and/promotion[other_dtype=complex128|complex64|int16]
      - logical_and/zero_dim_promotion[single_dtype=complex128]
      - logical_and[dtype=complex128|complex64]
      - logical_and[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_and[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_and[out_layout=offset|padded|stepped|transposed]
      - logical_and[rank=1|2|3|4|5]
      - logical_and[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - logical_not/in_place|in_place_special_values|out_is_resized|strided_special_values
      - logical_not[dtype=complex128|complex64]
      - logical_not[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - logical_not[out_layout=offset|padded|stepped|transposed]
      - logical_not[shape=2x3x2x2|2x3x2x2x3|37|5x5|67|67x65]
  - verdict: unsupported
    cases:
      - logical_or/in_place|in_place_special_values|in_place_with_itself
      - logical_or/out_has_the_broadcast_shape[out_shape=0]
      - logical_or/promotion[other_dtype=complex128|complex64|int32]
      - logical_or/zero_dim_promotion[single_dtype=complex128]
      - logical_or[dtype=complex128|complex64]
      - logical_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_or[other_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_or[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_or[out_layout=offset|padded|permuted|stepped|transposed]
      - logical_or[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - logical_xor/in_place|in_place_special_values|in_place_with_itself
      - logical_xor/out_has_the_broadcast_shape[out_shape=0]
      - logical_xor/zero_dim_promotion[single_dtype=complex128]
      - logical_xor[dtype=complex128|complex64]
      - logical_xor[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_dtype=complex128|complex64|float64]
      - logical_xor[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_xor[out_layout=offset|padded|stepped|transposed]
      - logical_xor[rank=1|3|4|5]
      - logical_xor[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - logit/in_place_special_values|out_is_resized|strided_special_values
      - logit[dtype=bfloat16|float16]
      - logit[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - logit[out_layout=offset|padded|stepped|transposed]
      - logit[shape=0|2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
      - logit[values=infinities|tiny]
  - verdict: unsupported
    cases:
      - logspace
  - verdict: unsupported
    cases:
      - logsumexp
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - lt/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 2 more: wrong values in `scalar_is_rounded_first`"
    cases:
      - lt/scalar_is_rounded_first[dtype=bfloat16|float16]
      - lt/scalar_is_rounded_first[scalar=-0.1]
  - verdict: unsupported
    cases:
      - lt/in_place_special_values|in_place_with_itself|scalar_in_place
      - lt/out_has_the_broadcast_shape[out_shape=0]
      - lt[form=column|int16|row|same|scalar|tensor]
      - lt[layout=expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - lt[other_shape=1x3|2x3|3|3x1|3x3]
      - lt[out_layout=channels_last|offset|padded|stepped|transposed]
      - lt[rank=1|2|3|4|5]
      - lt[shape=2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (float16 cannot hold the value)
    cases:
      - masked_fill/value_overflows
  - verdict: unsupported
    cases:
      - masked_fill/in_place|tensor_in_place
      - masked_fill[dtype=complex128|complex64|int16]
      - masked_fill[form=column|row|same|tensor]
      - masked_fill[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - masked_scatter/in_place|in_place_cannot_grow|in_place_on_expanded|out_resized
      - masked_scatter[dtype=complex128|complex64|int8]
      - masked_scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - masked_scatter[mask_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - masked_select/example
      - masked_select[dtype=bfloat16|complex128|complex64|float64|int16]
      - masked_select[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - matmul
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - max/whole_empty
  - verdict: unsupported
    cases:
      - max/complex_input|out_resized
      - max[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - max_pool1d
  - verdict: unsupported
    cases:
      - max_pool2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dilation must be positive, and the dilated kernel must fit)
    cases:
      - max_pool2d_with_indices/bad_dilation
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the kernel must fit the padded input)
    cases:
      - max_pool2d_with_indices/no_window_fits[window=5x3x0]
  - verdict: diverge
    kinds: [value]
    finding: "max_pool2d_with_indices: NaN is not propagated"
    cases:
      - max_pool2d_with_indices/nan_wins
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices/out_is_resized
      - max_pool2d_with_indices[kernel=1]
      - max_pool2d_with_indices[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (grad_output and indices must have the shape of the pooled input)
    cases:
      - max_pool2d_with_indices_backward/shapes_do_not_fit[shapes=indices]
  - verdict: diverge
    kinds: [value]
    finding: "max_pool2d_with_indices_backward: wrong values"
    cases:
      - max_pool2d_with_indices_backward/channels_last|dtypes|example|large_indices|special_values|windows
      - max_pool2d_with_indices_backward/dilated_layouts[layout=channels_last]
      - max_pool2d_with_indices_backward/grad_input[target=channels_last|contiguous]
      - max_pool2d_with_indices_backward/image_sizes[shape=long_columns|long_rows|many_planes|one_channel|very_long_rows]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward/grad_input[target=resized|stepped]
      - max_pool2d_with_indices_backward[gradient_layout=channels_last|contiguous|expanded|offset|padded|permuted|transposed]
      - max_pool2d_with_indices_backward[index_layout=channels_last|offset|stepped|transposed]
      - max_pool2d_with_indices_backward[layout=channels_last_offset|channels_last_padded|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: unsupported
    cases:
      - max_unpool2d
  - verdict: unsupported
    cases:
      - maximum/complex_numbers
      - maximum/out_has_the_broadcast_shape[out_shape=0]
      - maximum[layout=expanded|offset|padded|permuted|stepped|transposed]
      - maximum[other_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - maximum[out_layout=offset|padded|permuted|stepped|transposed]
      - maximum[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "mean: valid calls are refused: \"dtype is 10; [reduce_util.cpp:381] Check failed ...\""
    cases:
      - mean[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - mean[dtype=complex128|complex64]
      - mean[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - mean[out_shape=0|0x2]
  - verdict: unsupported
    cases:
      - median
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty tensor has no extreme)
    cases:
      - min/whole_empty
  - verdict: unsupported
    cases:
      - min/complex_input|out_resized
      - min[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - minimum/complex_numbers
      - minimum/out_has_the_broadcast_shape[out_shape=0]
      - minimum[layout=expanded|offset|padded|permuted|stepped|transposed]
      - minimum[other_layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - minimum[out_layout=offset|padded|permuted|stepped|transposed]
      - minimum[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - mish
  - verdict: unsupported
    cases:
      - mish_backward
  - verdict: diverge
    kinds: [value]
    finding: "mm: elements are left unwritten"
    cases:
      - mm/out[layout=contiguous]
  - verdict: unsupported
    cases:
      - mm/complex_is_not_conjugated|layouts|out_is_resized
      - mm[batch=()]
      - mm[dtype=complex128|complex64]
      - mm[layout=expanded|expanded_last|offset|padded|stepped|transposed|transposed_offset|transposed_padded]
      - mm[sizes=17x9x19|1x5x4|3x1x4|3x5x1|9x19x1|9x7x11]
  - verdict: unsupported
    cases:
      - mode
  - verdict: unsupported
    cases:
      - movedim
  - verdict: unsupported
    cases:
      - mse_loss
  - verdict: unsupported
    cases:
      - mse_loss_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - mul/promotion[dtype=complex128|complex64|float16]
      - mul/promotion[other_dtype=complex128|complex64|int16]
      - mul/zero_dim_promotion[dtype=bool|complex128|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "mul: valid calls are refused: \"Check failed (a_type == b_type && a_type == out_type)\""
    cases:
      - mul/zero_dim_promotion[dtype=bfloat16|complex64]
      - mul/zero_dim_promotion[single=self,single_dtype=complex128]
  - verdict: unsupported
    cases:
      - mul/broadcast_layouts|complex_numbers|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - mul/dtypes[dtype=bfloat16|complex64|int32]
      - mul/out_has_the_broadcast_shape[out_shape=0]
      - mul/scalar[scalar=-1|1|1.5+2j]
      - mul[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - mul[other_layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - mul[other_shape=1x3|2x3|3|3x1|3x3]
      - mul[out_layout=offset|padded|permuted|stepped|transposed]
      - mul[rank=2|3|4|5]
      - mul[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - multinomial
  - verdict: unsupported
    cases:
      - mv
  - verdict: unsupported
    cases:
      - nan_to_num
  - verdict: unsupported
    cases:
      - nanmean
  - verdict: unsupported
    cases:
      - nanmedian
  - verdict: unsupported
    cases:
      - nansum
  - verdict: crash
    finding: "narrow: valid calls crash when a dim is negative"
    cases:
      - narrow/every_dim[dim=-1|-2|-3]
      - narrow/every_dim[shape=5]
      - narrow/rows_crossed
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "narrow: valid calls are refused: \"Check failed (start >= 0 && length >= 0 && step >= 0): Input args should be >= 0\""
    cases:
      - narrow/example
  - verdict: unsupported
    cases:
      - narrow[dtype=complex128|int16|int32]
      - narrow[layout=channels_last|offset|padded|permuted|stepped|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - native_batch_norm
  - verdict: unsupported
    cases:
      - native_batch_norm_backward
  - verdict: diverge
    kinds: [law]
    finding: "native_dropout: the law `kept_are_scaled` is broken"
    cases:
      - native_dropout/layouts[layout=channels_last]
      - native_dropout/training[shape=2x3x2x2x43|3x67|7]
      - native_dropout[p=0.1|0.3|0.75|0.9]
      - native_dropout[shape=2x3x2x2x43|4x16x33x32|7]
  - verdict: diverge
    kinds: [law]
    unstable: true
    finding: "native_dropout: the law `kept_are_scaled` is broken"
    reason: Bug. With one element it shows only in the runs that keep it.
    cases:
      - native_dropout/training[shape=(),train=true]
  - verdict: unsupported
    cases:
      - native_dropout/crossed|no_elements
      - native_dropout[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - native_dropout_backward
  - verdict: diverge
    kinds: [value]
    finding: "native_group_norm: wrong values"
    cases:
      - native_group_norm/eps[eps=0.1]
      - native_group_norm/large_squares|long[dtype=float64]
      - native_group_norm/tiny_variance[spread=0.001]
      - native_group_norm[length=5|67]
  - verdict: unsupported
    cases:
      - native_group_norm/integers
      - native_group_norm[given=bias|weight]
      - native_group_norm[layout=channels_last|channels_last_offset|offset]
      - native_group_norm[rank=2|4|5]
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - native_layer_norm/eps[eps=1e-05]
      - native_layer_norm/large_squares[dtype=float64]
      - native_layer_norm/tiny_variance[spread=1e-05]
      - native_layer_norm/vector_tails[length=7]
  - verdict: diverge
    kinds: [value]
    finding: the strides of inputs are ignored
    cases:
      - native_layer_norm/layouts[shape=2x34x2x3]
      - native_layer_norm/weight_and_bias_are_optional[layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: "native_layer_norm: wrong values in float16 and bfloat16"
    cases:
      - native_layer_norm/long[dtype=bfloat16|float16]
      - native_layer_norm/vector_tails[length=67]
  - verdict: diverge
    kinds: [value]
    finding: "native_layer_norm: wrong values in `large_mean_in_the_last_dim` and `large_mean`"
    cases:
      - native_layer_norm[length=131|20|5]
  - verdict: unsupported
    cases:
      - native_layer_norm/integers
      - native_layer_norm[dims=1|2]
      - native_layer_norm[given=both]
      - native_layer_norm[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - native_layer_norm[shape=0x5|259x6|2x4x2x3x2|2x4x3x5|5x1]
      - native_layer_norm[size_class=many_channels|many_rows|ragged|row_2048|row_512|row_769|square|tiled|wide_rows]
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values when operands differ in dtype"
    cases:
      - ne/compared_in_the_promoted_dtype[operands=two_floats]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 2 more: wrong values in `scalar_is_rounded_first`"
    cases:
      - ne/scalar_is_rounded_first[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - ne/in_place|in_place_special_values|in_place_with_itself|scalar_in_place
      - ne/out_has_the_broadcast_shape[out_shape=0]
      - ne/scalar[scalar=1+2j]
      - ne/zero_dim_promotion[single_dtype=complex128]
      - ne[dtype=complex128|complex64]
      - ne[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ne[other_dtype=complex128|complex64|float16]
      - ne[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_shape=1x3|2x3|3|3x1|3x3]
      - ne[out_layout=offset|padded|stepped|transposed]
      - ne[rank=1|2|3|4|5]
      - ne[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - neg/crossed_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - neg[dtype=bool|complex128|complex64]
      - neg[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - neg[out_layout=offset|padded|permuted|stepped|transposed]
      - neg[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - new_empty
  - verdict: unsupported
    cases:
      - new_empty_strided
  - verdict: unsupported
    cases:
      - new_full
  - verdict: unsupported
    cases:
      - new_ones
  - verdict: unsupported
    cases:
      - new_zeros
  - verdict: unsupported
    cases:
      - nextafter
  - verdict: unsupported
    cases:
      - nll_loss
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
  - verdict: unsupported
    cases:
      - nonzero/out_resized
      - nonzero[dtype=complex128|complex64]
      - nonzero[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - norm
  - verdict: unsupported
    cases:
      - normal
  - verdict: unsupported
    cases:
      - numel
  - verdict: unsupported
    cases:
      - one_hot
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - ones/element_count_overflows
  - verdict: unsupported
    cases:
      - ones/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
      - ones[before=1x2x3|6|larger|longer|smaller]
      - ones[dtype=complex128|complex64]
      - ones[layout=offset|padded|permuted|stepped|transposed]
      - ones[size=0x2147483649|1x1x1|2x0|2x3x4x1|3x65537x65537|4294967299|4294967299x0]
  - verdict: unsupported
    cases:
      - ones_like
  - verdict: unsupported
    cases:
      - outer
  - verdict: unsupported
    cases:
      - pad
  - verdict: unsupported
    cases:
      - permute[dtype=bfloat16|complex128|float64|int16|uint8]
      - permute[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - pixel_shuffle/crossed
  - verdict: unsupported
    cases:
      - pixel_unshuffle/crossed
  - verdict: unsupported
    cases:
      - polar
  - verdict: unsupported
    cases:
      - polygamma
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be raised to a negative Python integer)
    cases:
      - pow/negative_integer_scalar
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - pow/large_integer_powers
  - verdict: diverge
    kinds: [value]
    finding: "pow: wrong values in `small_integers`"
    cases:
      - pow/small_integers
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
      - pow[out_layout=offset|padded|permuted|stepped|transposed]
      - pow[rank=1|2|3|4|5]
      - pow[shape=0|2x3x2x2]
  - verdict: unsupported
    cases:
      - prelu
  - verdict: unsupported
    cases:
      - prod[dtype=complex128|complex64]
      - prod[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - prod[out_shape=0|0x2]
      - prod[rank=5]
      - prod[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - put
  - verdict: unsupported
    cases:
      - quantile
  - verdict: unsupported
    cases:
      - rad2deg
  - verdict: diverge
    kinds: [law]
    unstable: true
    finding: "rand: the law `in_range` is broken in float16 and bfloat16"
    reason: Bug. A draw close to 1 is rounded up to it, which not every run meets.
    cases:
      - rand/crossed[dtype=float16,size_class=many_rows]
      - rand/draws_are_independent|uniform[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [law]
    unstable: true
    finding: "rand: the law `in_range` is broken in float16 and bfloat16"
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
      - rand_like
  - verdict: unsupported
    cases:
      - randint
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_starts_empty
      - randn/out_is_strided[layout=offset|padded|permuted|stepped|transposed]
      - randn/out_is_strided[size=()|3x2]
      - randn[dtype=bool|complex128|complex64|int32|int64]
  - verdict: unsupported
    cases:
      - randn_like
  - verdict: unsupported
    cases:
      - randperm
  - verdict: unsupported
    cases:
      - reciprocal/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - reciprocal[dtype=complex128|complex64]
      - reciprocal[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - reciprocal[out_layout=offset|padded|stepped|transposed]
      - reciprocal[rank=1|2|3|4|5]
      - reciprocal[shape=2x3x2x2|2x3x2x2x3|37|5|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out_is_resized
      - reflection_pad1d[layout=expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - reflection_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad2d/channels_last|out_is_resized
      - reflection_pad2d[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - reflection_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - reflection_pad3d/channels_last|out_is_resized
      - reflection_pad3d[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - relu/crossed_in_place|in_place|in_place_special_values|out_is_resized|strided_special_values
      - relu[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - relu[out_layout=offset|padded|permuted|stepped|transposed]
      - relu[rank=4|5]
      - relu[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - relu6
  - verdict: crash
    finding: "remainder: valid calls crash"
    cases:
      - remainder/lowest_by_minus_one[dtype=int64]
  - verdict: crash
    finding: "remainder: valid calls crash in int32"
    cases:
      - remainder/lowest_by_minus_one[form=tensor]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - remainder/large_quotients[reach=1e+20]
      - remainder/promotion[other_dtype=float16|float64]
      - remainder/scalar_keeps_its_precision[near=0.1]
      - remainder/scalar|zero_dim_promotion[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: "remainder: wrong values for huge values"
    cases:
      - remainder/scalar_keeps_its_precision[near=1e+60]
  - verdict: diverge
    kinds: [value]
    finding: "remainder: wrong values for subnormals and tiny values"
    cases:
      - remainder/scalar_keeps_its_precision[near=1e-60]
      - remainder/special_values[right=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: wrong values"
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
    finding: "remainder: wrong values for huge values"
    cases:
      - remainder/large_integers[left=precision|units,right=huge]
      - remainder/large_integers_and_scalar|whole_range[dtype=int32]
      - remainder/promotion_at_the_limits[dtype=int32|int8|uint8]
      - remainder/promotion_at_the_limits[other_dtype=int16|int64|int8]
      - remainder[scalar=1000|16777217|2147483646]
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: wrong values for subnormals and tiny values"
    cases:
      - remainder/whole_range[dtype=float64]
  - verdict: unsupported
    cases:
      - remainder/broadcast_layouts|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_first|scalar_first_out|scalar_in_place
      - remainder/out_has_the_broadcast_shape[out_shape=0]
      - remainder[dtype=bool|complex64]
      - remainder[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - remainder[other_layout=expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_shape=1x3|2x3|3|3x1|3x3]
      - remainder[out_layout=offset|padded|stepped|transposed]
      - remainder[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - repeat/out_resized
      - repeat[dtype=bfloat16|complex128|complex64]
      - repeat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - repeat[rank=2|3|4|5]
  - verdict: unsupported
    cases:
      - repeat_interleave/bad_counts|every_value|example|output_size|rare_shapes|wrong_output_size
      - repeat_interleave[count_dtype=int32|int64]
      - repeat_interleave[dim=-1|-2|0|1|2]
      - repeat_interleave[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int8|uint8]
  - verdict: crash
    finding: invalid calls crash (only the batch may be empty)
    cases:
      - replication_pad1d/empty_image[sizes=no_columns]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad1d/empty_image[sizes=no_channels]
  - verdict: unsupported
    cases:
      - replication_pad1d/out_is_resized
      - replication_pad1d[layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - replication_pad1d_backward
  - verdict: crash
    finding: invalid calls crash (only the batch may be empty)
    cases:
      - replication_pad2d/empty_image[sizes=no_columns]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [value]
    finding: the strides of inputs are ignored
    cases:
      - replication_pad2d/channels_last
      - replication_pad2d/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - replication_pad2d/out_is_resized
      - replication_pad2d[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - replication_pad2d_backward
  - verdict: crash
    finding: invalid calls crash (only the batch may be empty)
    cases:
      - replication_pad3d/empty_image[sizes=no_columns]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [value]
    finding: the strides of inputs are ignored
    cases:
      - replication_pad3d/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - replication_pad3d/channels_last|out_is_resized
      - replication_pad3d[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - reshape
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - rms_norm
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "roll: valid calls are refused: \"Check failed (shifts.size() == dims.size()); [op_roll.cpp:61] Check failed ...\""
    cases:
      - roll/every_dtype[layout=contiguous]
      - roll/layouts[layout=channels_last]
      - roll[dtype=int32|int64]
      - roll[shape=0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|33x2|3x0|3x1x2|3x3|3x67|4099|4x1|5|5x223|64|66001]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "roll: valid calls are refused: \"Check failed (static_cast<size_t>(t.dim()) >= rank): Expected tensor.dim() to be >= 1, ...\""
    cases:
      - roll/ranks[shape=()]
  - verdict: unsupported
    cases:
      - roll[dim=-2|0|1]
      - roll[dtype=bfloat16|bool]
      - roll[layout=expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - rot90
  - verdict: unsupported
    cases:
      - round/decimals_in_place|decimals_out|in_place|in_place_special_values|out_is_resized|strided_special_values
      - round[decimals=-1|-2|0|1|2|3]
      - round[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - round[out_layout=offset|padded|stepped|transposed]
      - round[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - rsqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - rsqrt[dtype=complex128|complex64]
      - rsqrt[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - rsqrt[out_layout=offset|padded|permuted|stepped|transposed]
      - rsqrt[rank=2|3|4|5]
      - rsqrt[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - rsub/one_tensor_twice|shapes|special_value_is_broadcast
      - rsub[dtype=complex128|complex64]
      - rsub[form=column|same|tensor|zero_dim]
      - rsub[layout=expanded|offset|padded|permuted|stepped|transposed]
      - rsub[length=1025|129|15|16|17|2|257|3|31|32|33|4099|63|64|65|65539|7|8|9|long|short]
      - rsub[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - rsub[rank=1|2|3|4|5]
      - rsub[shape=1x1x1|2x0x3|2x1x3x2x1x2x2x2|4x4]
      - rsub[shapes=alternating|channels|column|empty|empty_and_one|empty_and_zero_dim|empty_outer|equal_counts|first_dims_agree|last_dims_agree|leading_ones|long|long_rows|longer|many_rows|matrices|middle|multiple|outer|row|short|single_and_zero_dim|single_of_higher_rank|single_other|single_self|zero_dim]
  - verdict: unsupported
    cases:
      - scalar_tensor/complex_as_real|complex_needs_a_dtype|complex_with_no_imaginary_part|on_meta|on_meta_with_inferred_dtype|out_is_resized|out_is_strided|out_starts_empty
      - scalar_tensor[dtype=complex128|complex64]
      - scalar_tensor[value=-1e+39|-4294967297|1e+39j|2147483649|2j|both_parts|fractions|imaginary|infinite_part|nan_part|negative_zero_imaginary|negative_zero_real|smallest_normal]
  - verdict: unsupported
    cases:
      - scaled_dot_product_attention
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scatter: valid calls are refused: \"Check failed (index.scalar_type() == ScalarType::Long): Expected dtype int64 for ...\""
    cases:
      - scatter/value_index_layouts[index_layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: the strides of inputs are ignored
    cases:
      - scatter/index_layouts[index_layout=channels_last]
      - scatter/layouts|value_layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - scatter/in_place|in_place_on_expanded|value_in_place|value_in_place_on_expanded
      - scatter[dim=-4|4]
      - scatter[dtype=complex128|complex64]
      - scatter[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - scatter[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - scatter[out_shape=0|0x2]
      - scatter[rank=2|3|4|5]
      - scatter[sizes=0x2x5|2x2|2x3x3|2x5|3x0x5|3x1x5|3x4x5|4x2]
      - scatter[src_layout=expanded|offset|padded|permuted|stepped|transposed]
      - scatter[value=0|1+2j]
  - verdict: unsupported
    cases:
      - scatter_add/in_place|in_place_duplicates_add_up|in_place_on_expanded|out_resized|whole_rows
      - scatter_add[dtype=complex128|complex64]
      - scatter_add[index_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - scatter_add[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - scatter_add[sizes=2x2|2x3x3|3x0x5|3x1x5|3x4|3x4x5|4x2]
      - scatter_add[src_layout=channels_last|expanded|expanded_last|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - searchsorted
  - verdict: unsupported
    cases:
      - select[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - select_backward
  - verdict: unsupported
    cases:
      - select_scatter/out_resized
      - select_scatter[dim=-3|-4|1]
      - select_scatter[dtype=complex128|complex64|int16]
      - select_scatter[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - select_scatter[rank=1|2|4|5]
      - select_scatter[size_class=many_channels|many_rows|ragged|row_197|row_2048|row_769|square|wide_rows]
      - select_scatter[src_layout=expanded|expanded_last|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - selu
  - verdict: unsupported
    cases:
      - sgn
  - verdict: unsupported
    cases:
      - sigmoid/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sigmoid[dtype=complex128|complex64]
      - sigmoid[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sigmoid[out_layout=offset|padded|permuted|stepped|transposed]
      - sigmoid[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - sigmoid_backward
  - verdict: diverge
    kinds: [value, law]
    finding: "sign: results are NaN for NaN"
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign/special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - sign[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sign[out_layout=channels_last|offset|padded|stepped|transposed]
      - sign[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - signbit
  - verdict: unsupported
    cases:
      - silu
  - verdict: unsupported
    cases:
      - silu_backward
  - verdict: unsupported
    cases:
      - sin/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sin[dtype=complex128|complex64]
      - sin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sin[out_layout=offset|padded|stepped|transposed]
      - sin[rank=1|2|4|5]
  - verdict: unsupported
    cases:
      - sinc
  - verdict: unsupported
    cases:
      - sinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sinh[dtype=complex128|complex64]
      - sinh[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sinh[out_layout=offset|padded|stepped|transposed]
      - sinh[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - size
  - verdict: unsupported
    cases:
      - slice[dim=-3|-4|2|3]
      - slice[dtype=complex128|int16]
      - slice[layout=expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - slice_backward
  - verdict: diverge
    kinds: [value]
    finding: "slice_scatter: wrong values in `src_is_converted`"
    cases:
      - slice_scatter/src_is_converted[src_dtype=float64]
  - verdict: diverge
    kinds: [value, law]
    finding: "slice_scatter: wrong values when an input is transposed or permuted"
    cases:
      - slice_scatter/src_layouts[src_layout=channels_last]
      - slice_scatter[layout=channels_last]
  - verdict: unsupported
    cases:
      - slice_scatter/out_resized
      - slice_scatter[dtype=complex128|complex64|float64|int16]
      - slice_scatter[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - slice_scatter[rank=3|4|5]
      - slice_scatter[src_layout=expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - smooth_l1_loss
  - verdict: unsupported
    cases:
      - smooth_l1_loss_backward
  - verdict: unsupported
    cases:
      - soft_margin_loss
  - verdict: unsupported
    cases:
      - softmax
  - verdict: unsupported
    cases:
      - softplus
  - verdict: unsupported
    cases:
      - softplus_backward
  - verdict: unsupported
    cases:
      - softshrink
  - verdict: unsupported
    cases:
      - softshrink_backward
  - verdict: unsupported
    cases:
      - sort
  - verdict: unsupported
    cases:
      - special_entr
  - verdict: unsupported
    cases:
      - special_erfcx
  - verdict: unsupported
    cases:
      - special_i0e
  - verdict: unsupported
    cases:
      - special_i1e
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
    kinds: [rejects_valid]
    finding: "split: valid calls are refused: \"Check failed (out[i].size(d) == remainder): out[0].size(0) 2 != remainder 1; ...\""
    cases:
      - split/default_dim[shape=1x6]
      - split/empty_dim[shape=0|0x3]
      - split/every_size[size=1]
      - split/size_one_dims[shape=1|1x5]
      - split/size_past_the_end[step=100|2147483647]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "split: valid calls are refused: \"Check failed (out[i].size(d) == split_size): out[0].size(0) 2 != split_size 1; ...\""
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
    finding: "split: valid calls are refused: \"Check failed (a.size(dim_a) == b.size(dim_b)): Tensors do not match: a.size(0) = 3 ...\""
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
      - split/rows_crossed|short_last_piece
      - split/size_one_dims[shape=1x1|1x3x1|5x1]
      - split/size_past_the_end[step=2147483648|4294967298|4611686018427387904|6]
  - verdict: unsupported
    cases:
      - split/listed_columns|listed_default_dim|listed_dim_out_of_range|listed_dtypes|listed_empty_elsewhere|listed_empty_pieces_keep_their_dtype|listed_every_dim|listed_huge_sizes|listed_long|listed_many_pieces|listed_negative_size_of_empty_dim|listed_offsets_past_16_bits|listed_one_piece_of_no_dim|listed_rows_crossed|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_special_values|listed_zero_dim_tensor
      - split/one_left_over_of_a_huge_dim[bits=53]
      - split[dtype=bool|complex128|complex64]
      - split[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - split[shape=0x6|2x0|2x4x1x3x2|4x6|4x6x2x5]
      - split[share=2]
      - split[size=2147483651|27021597764222979|4294967303]
      - split[sizes=()|-1|-1x2|-1x7|0|0x0x0|0x0x0x0x0x0x0x0x0|0x0x1x0x0x5x0x0|0x2|0x6|1|100x1|1x100|1x1x1x1x1x1|1x2x2|1x5|2x-1|2x0x4|2x1x1x2|2x2|2x2x1x1|2x2x2|2x2x2x2|2x3|3|3x1x2|3x3|3x4|4294967298x4|4x-2x4|5|5x1|6|64x1x36|6x0|6x1|7|7x-1]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: crash
    finding: invalid calls crash (dim must be in [-rank, rank))
    cases:
      - split_with_sizes/dim_out_of_range[shape=0x0|3x3x3x3|4x4|4x4x4]
      - split_with_sizes/one_piece_of_no_dim[dim=-3]
  - verdict: unsupported
    cases:
      - split_with_sizes/huge_sizes[size=2147483651|27021597764222979|4294967303]
      - split_with_sizes/overlapping_source
      - split_with_sizes[dtype=complex128|complex64]
      - split_with_sizes[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - sqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sqrt[dtype=complex128|complex64]
      - sqrt[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sqrt[out_layout=offset|padded|permuted|stepped|transposed]
      - sqrt[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
  - verdict: unsupported
    cases:
      - square
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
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
      - stack/every_value[dtype=complex128|complex64]
      - stack/out_resized
      - stack[layout=channels_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - std
  - verdict: unsupported
    cases:
      - std_mean
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: unsupported
    cases:
      - stride
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (neither operand may be bool; logical_xor and logical_not serve for masks)
    cases:
      - sub/bools[dtype=int64]
      - sub/bools[other_dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - sub/promotion[other_dtype=bfloat16|complex128|complex64|int32]
      - sub/zero_dim_promotion[dtype=complex128|complex64|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sub and add: valid calls are refused: \"Check failed (a_type == b_type && a_type == out_type && selected_optimized_path == ...\""
    cases:
      - sub/zero_dim_promotion[dtype=float32]
  - verdict: unsupported
    cases:
      - sub/alpha_in_place|crossed_views|in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place
      - sub/out_has_the_broadcast_shape[out_shape=0]
      - sub/scalar[dtype=complex128|complex64|uint8]
      - sub/scalar[scalar=1.5+2j]
      - sub[alpha=1.5+2j|1j|3]
      - sub[form=column|int16|itself|row|same]
      - sub[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_shape=1x3|2x3|3|3x1|3x3]
      - sub[out_layout=offset|padded|stepped|transposed]
      - sub[rank=2|4|5]
      - sub[shape=0|2x3x2x2]
      - sub[size_class=many_channels|many_rows|ragged|tiled]
  - verdict: crash
    finding: "sum: valid calls crash on 0-d tensors"
    cases:
      - sum/list_of_dims_of_a_scalar
      - sum/slices_of_one[dtype=float16|float32]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - sum/dtype_argument[to_dtype=float64]
      - sum/every_dtype|slices_of_one[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - sum/int64_is_exact
  - verdict: unsupported
    cases:
      - sum/out_resized|whole|whole_empty|whole_of_ground_alone|whole_of_tiny_or_precise_values|whole_with_special_value|whole_with_two_special_values
      - sum[at=0|17|33|9]
      - sum[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sum[shape=1025|19|257|2x1x2x3x2|2x3x2x3|65|66001|67x71|7]
      - sum[to_dtype=complex128|complex64]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel/channels_last_3d
      - sym_numel[dtype=bfloat16|complex128|complex64|float16|float32|float64|int32|int64|uint8]
      - sym_numel[layout=expanded|offset|padded|permuted|stepped|transposed]
      - sym_numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits|strided|zero_dim]
  - verdict: crash
    finding: invalid calls crash (a 0-d tensor has no dims)
    cases:
      - sym_size/dim_of_zero_dim_tensor
  - verdict: crash
    finding: invalid calls crash (dim must be in [-rank, rank))
    cases:
      - sym_size/dim_out_of_range
  - verdict: crash
    finding: "sym_size: valid calls crash when a dim is negative"
    cases:
      - sym_size/example_of_one_dim[dim=-1|-2|-3]
      - sym_size/one_dim_dtypes[dtype=float16|float32|int8]
      - sym_size/one_dim_highest_rank[dim=-1|-16|-2|-3|-4|-5|-6|-9]
      - sym_size/one_dim_long[dim=-1|-2]
      - sym_size/one_dim_ranks[dim=-1|-2|-3|-4|-5|-6|-9]
      - sym_size/one_dim_ranks[shape=2x3x4x5x6|5]
      - sym_size/one_dim_rows_crossed
      - sym_size/one_dim_size_one_dims[dim=-1|-2|-3|-4]
      - sym_size/one_dim_size_one_dims[shape=1x4|4x1]
      - sym_size[dim=-16|-6|-9]
  - verdict: unsupported
    cases:
      - sym_size/channels_last_3d|dtypes|empty|example|highest_rank|layouts|long|one_dim_channels_last_3d|ranks|size_one_dims
      - sym_size[dtype=bfloat16|bool|int16|uint8]
      - sym_size[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sym_size[shape=()|2x0x4|3x0|3x4]
      - sym_size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: unsupported
    cases:
      - t[layout=expanded|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - take
  - verdict: unsupported
    cases:
      - take_along_dim
  - verdict: unsupported
    cases:
      - tan/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tan[dtype=complex128|complex64]
      - tan[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - tan[out_layout=offset|padded|stepped|transposed]
      - tan[rank=1|2|3]
      - tan[shape=2x3x2x2|2x3x2x2x3|37|5x5|67x65]
      - tan[size_class=many_channels|ragged|square|tiled|wide_rows]
  - verdict: unsupported
    cases:
      - tanh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tanh[dtype=complex128|complex64]
      - tanh[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - tanh[out_layout=offset|padded|permuted|stepped|transposed]
      - tanh[rank=1|2|3|4]
  - verdict: unsupported
    cases:
      - tanh_backward
  - verdict: unsupported
    cases:
      - tensor
  - verdict: unsupported
    cases:
      - threshold
  - verdict: unsupported
    cases:
      - threshold_backward
  - verdict: unsupported
    cases:
      - tile
  - verdict: diverge
    kinds: [value, law]
    finding: "topk: wrong values when an input is transposed or permuted"
    cases:
      - topk/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - topk/complex_input|out_resized
      - topk[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - trace
  - verdict: diverge
    kinds: [value]
    finding: "transpose: wrong values when an input is transposed or permuted"
    cases:
      - transpose/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - transpose[dim=-3|-4|-5|1|2|4]
      - transpose[dtype=complex64]
      - transpose[layout=channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - transpose[shape=2x3x4|2x3x4x5|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - tril/in_place|out_resized
      - tril[dtype=complex128|complex64|int16]
      - tril[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - tril_indices
  - verdict: unsupported
    cases:
      - triu
  - verdict: unsupported
    cases:
      - triu_indices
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
      - trunc/complex_numbers|in_place|in_place_special_values|out_is_resized|strided_special_values
      - trunc[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - trunc[out_layout=offset|padded|permuted|stepped|transposed]
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
    cases:
      - unbind/dim_out_of_range[shape=2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "unbind: valid calls are refused: \"Check failed (out[i].size(out_d) == in.size(d)): out[0].size(0) 3 != in.size(0) 2; ...\""
    cases:
      - unbind/crossed[size_class=wide_rows]
      - unbind/every_dim[layout=contiguous,shape=2x3x4|3x2x1x4x2|3x3]
      - unbind/every_dim[shape=2x3x4|3x3]
      - unbind/example
  - verdict: unsupported
    cases:
      - unbind[dim=-3|-4|-5|2]
      - unbind[dtype=bool|int32|uint8]
      - unbind[layout=channels_last_offset|expanded|permuted|stepped|transposed_offset|transposed_padded]
  - verdict: crash
    finding: "unfold: valid calls crash on 0-d tensors"
    cases:
      - unfold/rare_shapes[shape=()]
  - verdict: unsupported
    cases:
      - unfold[dim=-2|0|1|2]
      - unfold[dtype=complex64|float16|int16|int32|uint8]
      - unfold[layout=channels_last|channels_last_offset|expanded_last|offset|padded|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - unfold_backward
  - verdict: unsupported
    cases:
      - uniform
  - verdict: unsupported
    cases:
      - unique_consecutive
  - verdict: diverge
    kinds: [value, law]
    finding: the strides of inputs are ignored
    cases:
      - unsqueeze/layouts[layout=channels_last]
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
      - unsqueeze[dim=-4]
      - unsqueeze[dtype=bfloat16|bool|complex64|float16|int16]
      - unsqueeze[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - upsample_bicubic2d
  - verdict: unsupported
    cases:
      - upsample_bicubic2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input has four dims, of which only the batch may be empty)
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4|1x2x0x4]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - upsample_bilinear2d/dtypes[dtype=float64]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/out|out_is_resized|size_and_scales
      - upsample_bilinear2d[layout=channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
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
      - upsample_nearest2d/not_a_batch_of_images[shape=1x0x3x4|1x2x0x4]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/out|out_is_resized|size_and_scales
      - upsample_nearest2d[layout=channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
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
    kinds: [value]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/crossed[size_class=wide_rows]
      - var/dim_every_position_counts|every_position_counts[dtype=bfloat16|float16]
      - var/dim_long[size=4099]
      - var/every_dtype|small_spread_about_a_large_mean[dtype=bfloat16]
      - var/float16_squares_do_not_overflow
      - var/long[size=1025|257|66001]
      - var/rows_crossed[size_class=row_256]
  - verdict: diverge
    kinds: [value]
    finding: "var: results are NaN"
    cases:
      - var/no_degrees_of_freedom
  - verdict: unsupported
    cases:
      - var/dim_layouts|out_of_wrong_dtype
      - var[dim=0x2x3|1x2]
      - var[dtype=bool|complex128|complex64|int64]
      - var[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - var[out_shape=0|0x2]
  - verdict: diverge
    kinds: [value]
    finding: "var_mean: wrong values in float16 and bfloat16"
    cases:
      - var_mean/crossed[rank=4]
      - var_mean/every_dtype[layout=contiguous]
      - var_mean/every_position_counts|small_spread_about_a_large_mean[dtype=bfloat16]
      - var_mean/float16_squares_do_not_overflow
      - var_mean/rows_crossed[size_class=row_197|row_512]
  - verdict: diverge
    kinds: [value]
    finding: "var_mean: results are NaN"
    cases:
      - var_mean/empty_list_of_dims[shape=()]
      - var_mean/no_degrees_of_freedom|slices_of_one
      - var_mean[shape=1x1x1|1x3x1|3x1]
  - verdict: diverge
    kinds: [value]
    finding: "var_mean: wrong values when an input is transposed or permuted"
    cases:
      - var_mean/several_dims_strided[layout=channels_last]
  - verdict: unsupported
    cases:
      - var_mean/integers
      - var_mean[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - var_mean[unbiased=false|true]
  - verdict: unsupported
    cases:
      - vdot
  - verdict: crash
    finding: invalid calls crash (the number of elements must stay the same)
    cases:
      - view/count_differs[size=0x-1]
  - verdict: unsupported
    cases:
      - view/channels_last_merges_height_and_width|size_one_dims_do_not_count
      - view[call=expanded|merge_expanded|merge_padded|merge_permuted|padded|permuted|split_padded|split_transposed|transposed]
      - view[dtype=bfloat16|bool|complex64|float64|int16]
      - view[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - view_as_complex
  - verdict: unsupported
    cases:
      - view_as_real/crossed[size_class=many_channels|ragged|square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where: valid calls are refused in float32 and complex64"
    cases:
      - where/zero_dim_promotion[dtype=complex64|float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "where: valid calls are refused in int16"
    cases:
      - where/zero_dim_promotion[dtype=int16]
  - verdict: unsupported
    cases:
      - where/dtypes[dtype=complex128|complex64|float32]
      - where/large_integers_and_scalar|scalar_shapes|two_scalars|zero_dim_and_scalar
      - where/out_has_the_broadcast_shape[out_shape=0]
      - where/promotion[other_dtype=complex128|complex64|float64|uint8]
      - where/special_values[right=zeros]
      - where/the_other_branch_is_not_touched[dtype=complex128|complex64]
      - where/zero_dim_promotion[single_dtype=complex128]
      - where[condition_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[dtype=complex128]
      - where[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - where[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[out_layout=channels_last|offset|padded|stepped|transposed]
      - where[rank=2|3|4|5]
      - where[scalar=-0.75|-65537|-9007199254740993|-inf|0.1|1000|16777217|2147483646|3|4294967299|9007199254740993|9223372036854775806|true]
      - where[shape=0|0x3|2x1x3x2x2x2|2x3x2|3x4|4099|5x5|9]
  - verdict: unsupported
    cases:
      - xlogy
  - verdict: unsupported
    cases:
      - zero
  - verdict: unsupported
    cases:
      - zeros/on_meta|on_meta_with_inferred_dtype|out_overlaps_itself|out_starts_empty
      - zeros[before=1x2x3|6|larger|longer|smaller]
      - zeros[layout=offset|padded|permuted|stepped|transposed]
      - zeros[size=0x2147483649|2x0|3x65537x65537|4294967299|4294967299x0]
  - verdict: unsupported
    cases:
      - zeros_like
