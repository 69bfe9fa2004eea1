# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: jax
reference: torch
depth: quick
ignore: []
reasons:
  "gelu: wrong values in float16 and bfloat16": Bug. Negative inputs lose digits that the half type could hold.
  "silu: wrong values in float16": Bug. At -12 and below the result is zero, though float16 can hold it.
  "pow: wrong values in `large_exponents`, `negative_integer_exponents` and `small_integers`": Bug. A negative or large integer exponent gives an arbitrary number.
  "chunk: the number of results is wrong": "Intended. `array_split` always gives as many parts as it is asked for."
  "chunk: the shape is wrong": "Intended. `array_split` spreads the remainder over the first parts."
  "linalg_eigh: wrong values in `only_one_triangle_is_read`": "Intended. `eigh` makes its input symmetric first."
  "special_log_ndtr: wrong values": Bug. Results close to zero lose digits.
  "div: zeros have the wrong sign in the floating dtypes": Bug. A quotient that is floored to zero can have the other sign.
  "floor_divide: zeros have the wrong sign in the floating dtypes": Bug. A quotient that is floored to zero can have the other sign.
  subnormals are flushed to zero: Intended. XLA flushes them on a CPU.
  integer inputs give another floating dtype than float32: Intended. With 64-bit types on, int64 is promoted to float64.
  with no dtype given, the result is float64, not float32: Intended. With 64-bit types on, the default float is float64.
  dtypes are promoted differently with a 0-d tensor: Intended. A 0-d array is promoted like any other.
  no axis is accepted on a 0-d tensor: Intended. A 0-d array has no axes.
  the result is int32, not int64: Intended. Some functions give their indices as int32.
  small integers are not widened to int64: Intended. A scan keeps the dtype of its input.
  the result is uint64, not int64: Intended. Unsigned integers are summed as uint64.
  the result is bool, not of the input's dtype: "Intended. Only torch keeps uint8 in `all` and `any`."
  invalid calls are accepted (an index is out of range, and the like): Intended. XLA cannot raise, so JAX clamps, fills or drops.
  invalid calls are accepted (both tensors must have the same dtype): Intended. JAX promotes them.
  invalid calls are accepted (complex numbers have no order): Intended. JAX orders them as NumPy does.
accepted:
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d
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
      - _cdist_forward
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _fft_c2c/crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be complex)
    cases:
      - _fft_c2r/not_complex
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - _fft_c2r/subnormals
  - verdict: unsupported
    cases:
      - _fft_c2r/out|out_is_resized
      - _fft_c2r[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real and floating)
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - _fft_r2c/subnormals
  - verdict: unsupported
    cases:
      - _fft_r2c/out_is_resized
      - _fft_r2c[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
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
      - _local_scalar_dense[layout=offset]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - _log_softmax/not_floating[self_dtype=complex64|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - _log_softmax/dims[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "_log_softmax: the last digits are off in float16 and bfloat16"
    cases:
      - _log_softmax/long[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _log_softmax/half_to_float_of_a_float|out|out_is_resized|out_of_another_dtype
      - _log_softmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - _log_softmax_backward_data
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training
  - verdict: unsupported
    cases:
      - _pdist_forward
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
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - _softmax/not_floating[self_dtype=complex64|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - _softmax/dims[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "_softmax: the last digits are off in float16 and bfloat16"
    cases:
      - _softmax/rows_crossed[size_class=row_197|row_389]
      - _softmax/vector_tails[length=16|17|2|67]
  - verdict: unsupported
    cases:
      - _softmax/half_to_float_of_a_float|out|out_is_resized|out_of_another_dtype
      - _softmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - _softmax_backward_data
  - verdict: diverge
    kinds: [value, law]
    finding: "_to_copy: wrong values for subnormals"
    cases:
      - _to_copy/whatever_is_not_zero_is_true[dtype=complex128|complex64]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - _to_copy/whatever_is_not_zero_is_true[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - _to_copy/memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
      - _to_copy[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|null|preserve_format]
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
      - _upsample_nearest_exact2d/by_size|large_factor|scale_factors|scales_beside_the_size
      - _upsample_nearest_exact2d[layout=channels_last|channels_last_offset|channels_last_padded|stepped|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [value]
    finding: "abs: results are NaN for NaN"
    cases:
      - abs/complex_infinities
  - verdict: unsupported
    cases:
      - abs/complex_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - abs[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - abs[out_layout=contiguous|offset|padded|stepped|transposed]
      - abs[rank=1|2|3|4|5]
      - abs[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acos/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - acos/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acos[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - acos[out_dtype=bool|float16|float32|int64]
      - acos[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - acos[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acosh/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - acosh/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - acosh[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - acosh[out_dtype=bool|float16|float32|int64]
      - acosh[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - acosh[rank=1|2|3|4|5]
      - acosh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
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
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - add/scalar[scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - add/scalar[scalar=2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - add/zero_dim_promotion[dtype=complex64|float16|int32|int8|uint8]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - add/special_values[length=short,right=zeros]
  - verdict: unsupported
    cases:
      - add/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|bools_with_false_alpha|example|in_place_cannot_hold_the_result|in_place_on_shared_elements|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|zero_alpha_still_multiplies
      - add[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|3|9007199254740993]
      - add[form=broadcast_self|column|int16|itself|number|row|same|scalar]
      - add[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - add[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - add[other_shape=1x3|2x3|3|3x1|3x3]
      - add[out_dtype=bool|float16|float64|int64]
      - add[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - add[rank=1|2|3|4|5]
      - add[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - addbmm
  - verdict: unsupported
    cases:
      - addcdiv
  - verdict: unsupported
    cases:
      - addcmul
  - verdict: unsupported
    cases:
      - addmm
  - verdict: unsupported
    cases:
      - addmv
  - verdict: unsupported
    cases:
      - addr
  - verdict: unsupported
    cases:
      - alias/is_a_view
      - alias[dtype=complex128|float16|uint8]
      - alias[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - all/every_dtype|every_position_counts|is_not_a_product|long_slice|special_pairs|whole[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - all/list_of_dims_of_a_scalar
      - all/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - all/special_pairs[group=tiny]
      - all/whole_of_tiny_or_precise_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - all/out|out_of_wrong_dtype|out_resized
      - all[dim=0x-1|0x2x3|null]
      - all[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - all[rank=4|5]
      - all[size_class=many_channels|many_rows|ragged|tiled|wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - allclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - allclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for infinities when `atol` is given"
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - allclose/tiny_values[pair=against_zero]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for subnormals in complex64"
    cases:
      - allclose/tiny_values[pair=beyond_rtol]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for huge values"
    cases:
      - allclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for huge values in int32"
    cases:
      - allclose/zero_tolerance|zero_tolerance_past_float_precision[dtype=int32]
  - verdict: unsupported
    cases:
      - allclose/both_expanded|same_bytes_in_another_order
      - allclose/rules_on_each_path[path=image|scalar|strided]
      - allclose/rules_on_each_path[rule=bound_moves_in|equal_nans|infinite_other|modulus|on_the_bound|past_the_upper_bound|unequal_nans]
      - allclose[layout=channels_last|expanded_last|offset|padded|stepped|transposed]
      - allclose[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - allclose[rank=2|3|4|5]
      - allclose[shape=2x1x2x3x2x2|2x3x2|2x3x2x2x2|37x35|3x1|3x4|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - amax/complex_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - amax/list_of_dims_of_a_scalar
      - amax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - amax/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - amax/out|out_of_wrong_dtype|out_resized
      - amax[dim=()|0x2x3]
      - amax[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - amin/complex_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - amin/list_of_dims_of_a_scalar
      - amin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: "min and amin: NaN is not propagated"
    cases:
      - amin/nan_late_in_a_long_slice[size=33001]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - amin/special_pairs[group=tiny]
      - amin/whole_of_tiny_or_precise_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - amin/crossed_out|out|out_of_wrong_dtype|out_resized
      - amin[dim=0x-1|0x2x3]
      - amin[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - amin[rank=4|5]
  - verdict: unsupported
    cases:
      - aminmax
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - angle/dtypes[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - angle/dtypes[dtype=bool|int16|int64|int8|uint8]
      - angle/special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - angle/special_values[values=huge|zeros]
      - angle[dtype=bool|int64|uint8]
  - verdict: diverge
    kinds: [value]
    finding: "angle: wrong values in `example`"
    cases:
      - angle/example
  - verdict: unsupported
    cases:
      - angle/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - angle[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - angle[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - any/every_position_counts|is_not_a_sum|long_slice|one_special_value|slices_of_one|special_pairs|whole|whole_is_not_a_sum[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - any/list_of_dims_of_a_scalar
      - any/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: "any: wrong values for NaN"
    cases:
      - any/one_special_value[dtype=complex128|complex64|float32|float64]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - any/whole_of_one_special_value[value=smallest]
      - any[group=tiny]
  - verdict: unsupported
    cases:
      - any/dims_out|dims_out_of_wrong_dtype|out|out_of_wrong_dtype|whole_out|whole_out_of_wrong_dtype
      - any[dim=0x-1|0x2x3]
      - any[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - any[out_shape=0|0x2]
      - any[rank=4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must lead from start to end)
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only real numbers form a range)
    cases:
      - arange/no_order[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - arange/dtype_follows_all_three[step=-2|-2.0|1.0|2.0]
      - arange/dtype_follows_end[end=0.0|3.0]
      - arange/large_floats_without_dtype
      - arange[end=-4|-4.0|0.0|3.5|3.75|4.0|6.0]
      - arange[start=-1.5|0.5|1.0]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/large_steps[step=-9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - arange/extreme_magnitudes[step=subnormal]
  - verdict: unsupported
    cases:
      - arange/long_out|on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype|step_out_starts_empty
      - arange[before=larger|longer|smaller]
      - arange[end=-8|16777217|4294967299|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (torch defines no argmax of bools, and the like)
    cases:
      - argmax/bool_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - argmax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - argmax/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - argmax/out|out_of_wrong_dtype|out_resized
      - argmax[dim=null]
      - argmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - argmax[size_class=many_rows|ragged|square|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (torch defines no argmax of bools, and the like)
    cases:
      - argmin/bool_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - argmin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - argmin/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - argmin/out|out_of_wrong_dtype|out_resized
      - argmin[dim=null]
      - argmin[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - argmin[rank=1|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - argsort/complex_input[descending=false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - argsort/nothing_to_order[shape=()]
  - verdict: unsupported
    cases:
      - argsort/descending_keeps_ties_in_order
      - argsort[descending=true]
      - argsort[dim=-3|-4|-5|2|3|4|above|below]
      - argsort[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asin/crossed[size_class=wide_rows]
      - asin/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "asin: wrong values for subnormals and tiny values"
    cases:
      - asin/special_values[values=tiny]
      - asin/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - asin/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asin[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - asin[out_dtype=bool|float16|float32|int64]
      - asin[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - asin[rank=2|3|4]
      - asin[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asinh/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - asinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - asinh[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - asinh[out_dtype=bool|float16|float32|int64]
      - asinh[out_layout=contiguous|offset|padded|stepped|transposed]
      - asinh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan/dtypes[dtype=int64]
      - atan/special_values[values=precision]
  - verdict: diverge
    kinds: [value]
    finding: "atan: wrong values for NaN"
    cases:
      - atan/complex_nan
  - verdict: unsupported
    cases:
      - atan/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atan[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - atan[out_dtype=bool|float16|float32|int64]
      - atan[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - atan[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the coordinates of a point are real)
    cases:
      - atan2/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/dtypes[shapes=single_self]
      - atan2/promotion_at_the_limits[dtype=int64]
      - atan2/promotion_at_the_limits[other_dtype=int64]
      - atan2/special_values[left=units,right=precision]
      - atan2/zero_dim_promotion[dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - atan2/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - atan2/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_for_integers|out_is_an_input|out_of_special_values
      - atan2[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_dtype=bool|float16|int64]
      - atan2[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - atan2[out_shape=0|1|3x4|4x2x3|6]
      - atan2[rank=1|2|3|4|5]
      - atan2[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atanh/special_values[values=units]
  - verdict: diverge
    kinds: [value]
    finding: "atanh: wrong values for NaN"
    cases:
      - atanh/complex_nan
  - verdict: diverge
    kinds: [value]
    finding: "atanh: the last digits are off"
    cases:
      - atanh/magnitudes[reach=100|12]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - atanh/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - atanh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - atanh[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - atanh[out_dtype=bool|float16|float32|int64]
      - atanh[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - atanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
      - atanh[size_class=many_channels|tiled]
  - verdict: unsupported
    cases:
      - avg_pool1d
  - verdict: unsupported
    cases:
      - avg_pool2d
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input is a vector of whole numbers from 0)
    cases:
      - bincount/bad_input[input=negative]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - bincount/one_weight_in_each_bin[values=special]
  - verdict: unsupported
    cases:
      - bincount/crossed
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_and/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_and/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_and/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_and[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_and[out_dtype=bool|int64|int8]
      - bitwise_and[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - bitwise_and[rank=1|2|3|5]
      - bitwise_and[shape=0|2x3x2x2|3x23]
      - bitwise_and[size_class=many_rows|ragged|square]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_left_shift/zero_dim_promotion[dtype=int16]
      - bitwise_left_shift/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_left_shift/zero_dim_promotion[dtype=int8|uint8]
  - verdict: unsupported
    cases:
      - bitwise_left_shift/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - bitwise_left_shift[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_left_shift[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_left_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_left_shift[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - bitwise_not/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - bitwise_not[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - bitwise_not[out_layout=contiguous|offset|padded|stepped|transposed]
      - bitwise_not[rank=1|2|3|4|5]
      - bitwise_not[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_or/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_or/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_or/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_or[out_dtype=bool|int64|int8]
      - bitwise_or[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - bitwise_or[rank=1|2|3|4|5]
      - bitwise_or[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_right_shift/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - bitwise_right_shift/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - bitwise_right_shift[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_right_shift[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_right_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_right_shift[rank=2|3|4|5]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_xor/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_xor/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_xor/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_xor[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_xor[out_dtype=bool|int64|int8]
      - bitwise_xor[out_layout=contiguous|offset|padded|stepped|transposed]
      - bitwise_xor[rank=1|2|3|4|5]
      - bitwise_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - bmm/dtypes_differ
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - bmm/subnormals[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - bmm/batches_differ|layouts|leading_dimensions|out_is_resized|out_of_another_dtype|wrong_rank
      - bmm[batch=1|2|5]
      - bmm[layout=contiguous|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - bucketize/long
      - bucketize/ties_and_ends[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - bucketize/neighbours[dtype=bfloat16|float16|float32|float64]
      - bucketize/no_boundaries|special_values
      - bucketize[dtype=bfloat16|float32]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not of the input's dtype
    cases:
      - bucketize/neighbours[dtype=int64]
      - bucketize/number|wide_integers
  - verdict: unsupported
    cases:
      - bucketize/crossed
      - bucketize/ties_and_ends[narrow=true]
      - bucketize/ties_and_ends[right=false]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"Cannot concatenate arrays with different numbers of dimensions: got (2, 3), (0,), (2, 3)\""
    cases:
      - cat/flat_empty_tensor_goes_with_any[shapes=between|first]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"Cannot concatenate arrays with different numbers of dimensions: got (2, 3), (0,)\""
    cases:
      - cat/flat_empty_tensor_goes_with_any[shapes=with_one_other]
  - verdict: unsupported
    cases:
      - cat/layouts[second_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - cat/out|out_of_a_wider_dtype|out_of_wrong_dtype|out_resized
      - cat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - ceil/special_values[values=tiny]
      - ceil/thresholds[steps=1]
  - verdict: unsupported
    cases:
      - ceil/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - ceil[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - ceil[out_layout=contiguous|offset|padded|stepped|transposed]
      - ceil[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (alpha is a divisor)
    cases:
      - celu/zero_alpha
  - verdict: diverge
    kinds: [signed_zero]
    finding: "celu and special_xlog1py: zeros have the wrong sign"
    cases:
      - celu/special_values[values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: "celu: the last digits are off in float16"
    cases:
      - celu/alphas[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - celu/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - celu/in_place_special_values|out_is_resized|strided_special_values
      - celu[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - celu[out_layout=contiguous|offset|padded|stepped|transposed]
      - celu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - channel_shuffle
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (chunks must be positive)
    cases:
      - chunk/chunks_not_positive[shape=0|2x0]
  - verdict: diverge
    kinds: [count]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/every_dim[dim=-5|-6|-8|5]
      - chunk[shape=2x3x4x2x5|3x2]
  - verdict: diverge
    kinds: [count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[dim=-1]
      - chunk/every_dim[dim=4]
      - chunk/more_chunks_than_elements[shape=1|2x0x3|3]
      - chunk/size_one_dims[shape=1|1x1|1x3x1]
      - chunk[shape=1x1|1x3x1|1x6|3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/chunks_past_32_bits
  - verdict: diverge
    kinds: [shape, count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[dim=0,layout=contiguous]
      - chunk/every_count[size=13|16]
      - chunk/every_dim[dim=-3|-4|1|7]
      - chunk/fewer_pieces_of_a_long_dim|fewer_pieces_than_asked
      - chunk[shape=3x4x2x5|4x0x5|4x5x6]
  - verdict: diverge
    kinds: [shape, law]
    finding: "chunk: the shape is wrong"
    cases:
      - chunk/dtypes[dtype=bool|float32|float64]
      - chunk/every_count[size=100|17|33|64]
      - chunk/every_dim[shape=4x5x7|7]
      - chunk/rows_crossed[size_class=row_197]
      - chunk/short_last_piece
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int16|int64|uint8]
      - chunk/uneven[layout=contiguous,shape=7x2]
      - chunk[shape=4099|4x5x7|7x0]
  - verdict: diverge
    kinds: [value, shape, count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/every_count[size=11|25|7]
  - verdict: unsupported
    cases:
      - chunk/overlapping_source
      - chunk[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (at least one bound must be given)
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp/max_zero_dim_promotion[dtype=float32|int16|int32|uint8]
      - clamp/three_dtypes[min_dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp/min_scalar[scalar=-0.75]
      - clamp/scalar_bounds[bounds=float_max|infinite]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - clamp/max_scalar_special_values[values=tiny]
      - clamp/min_scalar_special_values[scalar=-inf]
      - clamp[left=tiny]
      - clamp[right=tiny]
  - verdict: unsupported
    cases:
      - clamp/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|strided_special_values|tensor_bound_layouts|tensor_bounds_in_place|tensor_bounds_out
      - clamp[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - clamp[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp[out_dtype=bool|float16|float64|int64]
      - clamp[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - clamp[rank=1|3|4|5]
      - clamp[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
      - clamp[size_class=many_channels|ragged|square|tiled|wide_rows]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp_max/scalar[dtype=int16|int32|int64|uint8]
      - clamp_max/scalar[scalar=2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp_max/zero_dim_promotion[dtype=float16|float32|int16]
      - clamp_max/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - clamp_max/neighbours[dtype=float32]
      - clamp_max/special_values[length=long,right=tiny]
  - verdict: unsupported
    cases:
      - clamp_max/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place|scalar_out
      - clamp_max[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - clamp_max[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - clamp_max[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp_max[rank=2|3|4|5]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp_min/scalar[dtype=int16|int32|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp_min/zero_dim_promotion[dtype=float16|float32|uint8]
      - clamp_min/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - clamp_min/neighbours[dtype=bfloat16|float32]
      - clamp_min/scalar_special_values[values=tiny]
      - clamp_min/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - clamp_min/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|scalar_in_place|scalar_out
      - clamp_min[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - clamp_min[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp_min[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp_min[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - clone/closes_gaps_and_keeps_the_order|memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
      - clone[dtype=bfloat16|bool|float64|int16]
      - clone[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: unsupported
    cases:
      - complex
  - verdict: unsupported
    cases:
      - conj_physical/in_place_special_values
      - conj_physical[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - conj_physical[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - constant_pad_nd/value_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|2|3|6]
      - constant_pad_nd/ranks[shape=2x1x3|2x3x1x2]
  - verdict: unsupported
    cases:
      - constant_pad_nd/channels_last|keeps_channels_last
      - constant_pad_nd[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - constant_pad_nd[pad=-1x0|1|1x1x1]
      - constant_pad_nd[shape=()|3|3x2]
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each dim needs a positive stride and dilation, and padding that is not negative)
    cases:
      - convolution/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dilated kernel must fit the padded input)
    cases:
      - convolution/kernel_too_large
  - verdict: unsupported
    cases:
      - convolution/example|large_integers
      - convolution/shapes_do_not_fit[call=no_batch_dim|one_channel|too_many_channels|transposed_channels]
      - convolution[channels=16x32x1|17x1x1|18x34x2|19x19x19|1x17x1|1x1x1|35x19x1|dense|depthwise|grouped|multiplied]
      - convolution[dims=1|2|3]
      - convolution[dtype=bfloat16|float16|float32|float64|int64]
      - convolution[extra=-1x0|0x1x1|0x3|1x0x2|2x0]
      - convolution[kernel=1|2|3|5|7]
      - convolution[shape=()|0x4x5|1|1x1x1|1x1x4099|1x2x1|1x2x4x5x6|1x3|1x35x2|1x3x67|2|2x2x5x6|4|5x3x2]
      - convolution[window=dilated|everything|padded|plain|pointwise|same|sparse_points|strided|too_many_strides|whole_image]
  - verdict: unsupported
    cases:
      - convolution_backward
  - verdict: unsupported
    cases:
      - copy
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - copysign/dtypes[shapes=row]
      - copysign/promotion_at_the_limits[dtype=int64]
      - copysign/promotion_at_the_limits[other_dtype=int64]
      - copysign/scalar[dtype=bool|int16|int64]
      - copysign/special_values[right=precision]
      - copysign/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - copysign/zero_dim_promotion[single_dtype=float32]
  - verdict: unsupported
    cases:
      - copysign/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|minus_zero_in_place|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - copysign[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - copysign[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - copysign[other_shape=1x3|2x3|3|3x1|3x3]
      - copysign[out_dtype=bool|float16|float64|int64]
      - copysign[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - copysign[rank=2|3|4|5]
      - copysign[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cos/special_values[values=precision]
  - verdict: unsupported
    cases:
      - cos/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cos[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cos[out_dtype=bool|float16|float32|int64]
      - cos[out_layout=contiguous|offset|padded|stepped|transposed]
      - cos[rank=1|2|3|4|5]
      - cos[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cosh/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "cosh: the last digits are off"
    cases:
      - cosh/complex_magnitudes[radius=20|200]
      - cosh/dtypes[dtype=int16|uint8]
      - cosh/dtypes[shape=()]
      - cosh/magnitudes[reach=100|12|40]
      - cosh/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - cosh/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - cosh[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cosh[out_dtype=bool|float16|float32|int64]
      - cosh[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - cosh[rank=2|3|4|5]
      - cosh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - cosine_similarity
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - count_nonzero/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - count_nonzero[dim=-2|-5|0x-1|3|null]
      - count_nonzero[layout=offset|permuted|stepped|transposed]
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
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - cumprod/nothing_to_combine[dtype=int16|int32|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - cumprod/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumprod/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - cumprod/extreme_values[start=subnormal]
  - verdict: diverge
    kinds: [value, dtype]
    finding: small integers are not widened to int64
    cases:
      - cumprod/every_dtype[dtype=int16]
  - verdict: unsupported
    cases:
      - cumprod/in_place|in_place_on_expanded
      - cumprod[dim=-4|2]
      - cumprod[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - cumsum/carries_across_blocks[size=1025|33]
      - cumsum/every_dtype[dtype=int32|int8]
      - cumsum/nothing_to_combine[dtype=int16|int32|int8|uint8]
      - cumsum/special_pairs[dtype=int16|int8|uint8]
      - cumsum/special_pairs[group=precision]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumsum/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - cumsum/special_pairs[group=tiny]
  - verdict: diverge
    kinds: [value, dtype]
    finding: small integers are not widened to int64
    cases:
      - cumsum/integers_add_in_int64[dtype=int16|int32|int8|uint8]
      - cumsum/special_pairs[dtype=int32]
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype|out|out_resized
      - cumsum[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - cumsum[size_class=many_channels|many_rows|ragged|square|tiled|wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real)
    cases:
      - deg2rad/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - deg2rad/example
      - deg2rad/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - deg2rad/special_values[values=tiny]
      - deg2rad/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - deg2rad/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - deg2rad[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - deg2rad[out_layout=contiguous|offset|padded|stepped|transposed]
      - deg2rad[rank=1|2|4|5]
      - deg2rad[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - detach
  - verdict: unsupported
    cases:
      - diag_embed
  - verdict: unsupported
    cases:
      - diagonal[dtype=bfloat16|bool|complex128|float64|int16|int8]
      - diagonal[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - digamma[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "digamma: results are NaN"
    cases:
      - digamma/dtypes[dtype=bool]
      - digamma/example
      - digamma/special_values[values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - digamma/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - digamma/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - digamma[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - digamma[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - digamma[rank=2|3|4|5]
      - digamma[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - dim/channels_last_3d
      - dim[dtype=float16|float32|int16|int32|int64|int8|uint8]
      - dim[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - dim[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - div/floor_integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/dtypes|integers_divide_as_floats|promotion_at_the_limits[dtype=int64]
      - div/floor_scalar[scalar=-0.75]
      - div/integer_scalar_on_many_integers[scalar=-65537]
      - div/large_integer_scalar[scalar=-9007199254740993|2147483646|4294967299|9007199254740993|9223372036854775806]
      - div/large_integers_and_scalar[values=precision]
      - div/promotion|promotion_at_the_limits[other_dtype=int64]
      - div/scalar[scalar=-0.75|2.0]
      - div/zero_dim_promotion[single=other|self,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - div/floor_zero_dim_promotion[dtype=int32|int8|uint8]
      - div/zero_dim_promotion[dtype=complex64|float32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - div/scalar[scalar=1.5+2j]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "div: zeros have the wrong sign in the floating dtypes"
    cases:
      - div/floor_broadcasting[shapes=alternating|channels|column|equal_counts|long_rows|many_rows|middle]
      - div/floor_dtypes[dtype=bfloat16|float32|float64]
      - div/floor_lengths[length=1025|129|15|16|17|257|31|32|33|4099|63|64|65|65539|8|9]
      - div/floor_promotion[other_dtype=float32|int32|int64|int8]
      - div/floor_scalar[scalar=-1]
      - div/floor_scalar_keeps_its_precision[near=-1.3]
      - div/floor_scalar_special_values[values=precision]
      - div/floor_shapes[shape=1|2x1x3x2x1x2x2x2|2x3x4x5|4x4]
      - div/floor_signs[dtype=float16|float32|float64]
      - div/floor_special_value_is_broadcast[values=infinities]
      - div/floor_special_values[right=halves|huge|precision]
      - div/floor_whole_range[dtype=bfloat16|float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "div: the last digits are off"
    cases:
      - div/broadcasting[shapes=alternating|equal_counts|many_rows|outer]
      - div/dtypes[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - div/floor_scalar_special_values[values=tiny]
      - div/floor_special_values[right=tiny]
      - div/special_values[length=short,right=huge]
      - div/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/special_values[right=precision]
      - div/whole_range[dtype=int64]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "div: wrong values for infinities in float32"
    cases:
      - div/floor_special_values[right=infinities]
  - verdict: unsupported
    cases:
      - div/floor_in_place_cannot_hold_the_result|floor_in_place_special_values|floor_in_place_with_itself|floor_out_after_promotion|floor_out_is_an_input|floor_scalar_in_place|in_place_cannot_hold_the_result|in_place_on_integers|in_place_special_values|in_place_with_itself|no_rounding_mode|out_after_promotion|out_is_an_input|rounds_towards_zero|scalar_in_place|trunc_broadcasting|trunc_complex_numbers|trunc_dtypes|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_itself|trunc_integer_division_by_zero|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers|trunc_large_integers_and_scalar|trunc_large_quotients|trunc_lengths|trunc_nearly_whole_quotients|trunc_one_tensor_twice|trunc_out_after_promotion|trunc_out_is_an_input|trunc_promotion|trunc_promotion_at_the_limits|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_shapes|trunc_scalar_special_values|trunc_shapes|trunc_shapes_do_not_broadcast|trunc_signs|trunc_special_value_is_broadcast|trunc_special_values|trunc_whole_range|trunc_zero_dim_and_scalar|trunc_zero_dim_promotion|unknown_rounding_mode
      - div[form=column|int16|number|row|same|zero_dim]
      - div[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - div[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - div[other_shape=1x3|2x3|3|3x1|3x3]
      - div[out_dtype=bool|float16|float64|int64]
      - div[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - div[out_shape=0|3x4]
      - div[rank=1|2|3|4|5]
      - div[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both are vectors of one length and dtype)
    cases:
      - dot/do_not_fit[other=wider]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - dot/subnormal_elements[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - dot/crossed
      - dot/do_not_fit[other=matrix]
  - verdict: unsupported
    cases:
      - dropout
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - einsum/values[data=subnormal]
  - verdict: unsupported
    cases:
      - einsum/crossed
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - elu/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|arguments_out|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - elu/factors[factors=all|input_scale|negative_input_scale|negative_scale|scale|selu]
      - elu[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - elu[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - elu[rank=1|2|3|4|5]
      - elu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - elu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices must be int32 or int64)
    cases:
      - embedding/indices_of_another_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - embedding[index=-1|-3|-4|3|4294967296]
  - verdict: unsupported
    cases:
      - embedding/gradient_options_change_nothing|table_is_not_a_matrix
      - embedding/many_indices[padding=2]
      - embedding[index_layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: crash
    finding: invalid calls crash (the number of elements does not fit 64 bits)
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - empty/contiguous_format|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - empty[size=0x2147483649|2x3x4x5x2|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size|preserve_format
      - empty[before=1x2x3|3x2|6|larger|longer|smaller]
      - empty[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - empty[size=1x3x1x5x2|1x3x4x5|2x0|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x6|3x65537x65537|4294967299|5x4x3x2|67|6x5x4x3x2]
  - verdict: unsupported
    cases:
      - empty_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty
      - empty_like[device=meta|null]
      - empty_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - empty_like[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - empty_like[shape=0x3x4x5|1x3x4x5|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2|2x3x2x2x2x3|2x3x4|2x3x4x2x3|3x1x4|3x3|3x4]
      - empty_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|scalar|transposed|vector|windows]
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [value]
    finding: "lt, ne and eq: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: unsupported
    cases:
      - eq/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - eq[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - eq[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_shape=1x3|2x3|3|3x1|3x3]
      - eq[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - eq[rank=2|3|4|5]
      - eq[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - equal/nearly_equal[pair=subnormal]
  - verdict: unsupported
    cases:
      - equal/crossed[size_class=many_channels|many_rows|tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - erf/dtypes[dtype=int64]
      - erf/special_values[values=precision]
  - verdict: diverge
    kinds: [law]
    finding: "erf: the law `bounded` is broken"
    cases:
      - erf/lengths[length=1025]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - erf/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - erf/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - erf[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - erf[out_dtype=bool|float16|float32|int64]
      - erf[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - erf[rank=2|3|4|5]
      - erf[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - erfc/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - erfc/magnitudes[reach=12]
  - verdict: unsupported
    cases:
      - erfc/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - erfc[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - erfc[out_layout=contiguous|offset|padded|stepped|transposed]
      - erfc[rank=1|2|3|4|5]
      - erfc[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - erfinv[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "erfinv: the last digits are off"
    cases:
      - erfinv/dtypes[dtype=float64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - erfinv/special_values[values=tiny]
      - erfinv/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - erfinv/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - erfinv[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - erfinv[out_layout=contiguous|offset|padded|stepped|transposed]
      - erfinv[rank=1|2|3|4|5]
      - erfinv[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - exp/ends_of_the_range[dtype=bfloat16]
      - exp/magnitudes[reach=1000]
  - verdict: unsupported
    cases:
      - exp/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - exp[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - exp[out_dtype=bool|float16|float32|int64]
      - exp[out_layout=contiguous|offset|padded|stepped|transposed]
      - exp[rank=1|2|3|4|5]
      - exp[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp2/dtypes[shape=0]
      - exp2/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "exp2: the last digits are off"
    cases:
      - exp2/dtypes[dtype=bfloat16]
      - exp2/ends_of_the_range[dtype=float16]
      - exp2/magnitudes[reach=100]
      - exp2/whole_range
  - verdict: diverge
    kinds: [value]
    finding: "exp2: wrong values in `ends_of_the_range` and `magnitudes`"
    cases:
      - exp2/ends_of_the_range[dtype=bfloat16|float32|float64]
      - exp2/magnitudes[reach=1000]
  - verdict: diverge
    kinds: [value]
    finding: "exp2: wrong values in bfloat16"
    cases:
      - exp2/magnitudes[reach=12|40|60000]
  - verdict: diverge
    kinds: [value]
    finding: "exp2: wrong values for huge values in int8"
    cases:
      - exp2/special_values[dtype=int8]
  - verdict: unsupported
    cases:
      - exp2/crossed_in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - exp2[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - exp2[out_dtype=bool|float16|float32|int64]
      - exp2[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - exp2[rank=1|2|4|5]
      - exp2[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - expand/implicit|minus_one_for_a_new_dim|scalar
      - expand[dtype=bfloat16|complex128|float16|float64|int16]
      - expand[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - expand[size=-1x-1x-1|-1x4x2|0|0x3x4x2|1|1x2x-1x-1x-1|1x3x1x2|2x1x2x3x5x2|2x3|3x-1x2|3x1x2|3x4x2|5x-1x4x-1]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - expm1/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "expm1: the last digits are off in float16"
    cases:
      - expm1/magnitudes[reach=0.25]
  - verdict: unsupported
    cases:
      - expm1/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - expm1[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - expm1[out_dtype=bool|float16|float32|int64]
      - expm1[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - expm1[rank=2|3|4|5]
      - expm1[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - exponential
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - eye/m_options_given_as_none|m_options_left_out|options_given_as_none|options_left_out|side_past_32_bits|tall|wide
  - verdict: unsupported
    cases:
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype|out_starts_empty|out_with_negative_side|out_with_negative_sides|square_out_at_any_size
      - eye[before=3x2|6|larger|longer|smaller]
      - eye[held=stale|zeros]
      - eye[layout=offset|padded|stepped|transposed]
      - eye[n=67|9]
      - eye[size=0x0|0x3|1x1|1x5|33x67|3x0|3x7|5x1|7x3]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_fft/example
      - fft_fft/integers[dtype=int64]
  - verdict: unsupported
    cases:
      - fft_fft[dim=-2|0|1|2]
      - fft_fft[layout=channels_last_offset|channels_last_padded|expanded|expanded_last|padded|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - fft_fftn/bad_arguments[given=lengths_differ|no_points]
      - fft_fftn/crossed[size_class=many_rows|ragged|square]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_ifft/integers[dtype=int64]
  - verdict: unsupported
    cases:
      - fft_ifft[dim=-2|0|1]
      - fft_ifft[layout=channels_last_offset|channels_last_padded|offset|padded|permuted|stepped|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - fft_irfft/integers[dtype=int64]
  - verdict: unsupported
    cases:
      - fft_irfft/crossed
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_rfft/integers[dtype=int64]
  - verdict: unsupported
    cases:
      - fft_rfft[dim=-2|0|2]
      - fft_rfft[layout=channels_last|channels_last_offset|channels_last_padded|expanded_last|offset|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - fill/integer_overflow
      - fill[value=-1e+39|1e+39|above|below|infinite]
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|in_place_vectors|out|out_of_wrong_dtype|out_resized|value_in_a_tensor_with_dims
      - fill[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - fill[shape=2x3x4x5|3|4x4|6]
      - fill[value_dtype=bool|float64|int64]
  - verdict: unsupported
    cases:
      - flatten
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - flip/ranks[shape=()]
  - verdict: unsupported
    cases:
      - flip/channels_of_an_image|out|out_of_wrong_dtype|out_resized
      - flip[dims=-1|-1x-3|0x-1|0x1|0x1x2x3|0x2x-1|1|3x0]
      - flip[dtype=bool|complex128|float64|int8]
      - flip[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - flip[rank=1|2|3|4|5]
  - verdict: unsupported
    cases:
      - floor/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - floor[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - floor[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - floor[rank=1|2|3|4|5]
      - floor[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - floor_divide/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - floor_divide/scalar[scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - floor_divide/zero_dim_promotion[dtype=int8]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "floor_divide: zeros have the wrong sign in the floating dtypes"
    cases:
      - floor_divide/broadcasting[shapes=alternating|channels|column|equal_counts|long_rows|many_rows|middle|outer|row]
      - floor_divide/lengths[length=1025|129|15|16|17|2|257|31|32|33|4099|63|64|65|65539|7|8|9]
      - floor_divide/promotion[other_dtype=int32|int8]
      - floor_divide/scalar_keeps_its_precision[near=-1.3]
      - floor_divide/scalar_special_values[values=zeros]
      - floor_divide/shapes[shape=2x1x3x2x1x2x2x2|2x3x4x5|4x4]
      - floor_divide/signs[dtype=float32]
      - floor_divide/special_value_is_broadcast[values=infinities|zeros]
      - floor_divide/special_values[right=halves|huge|infinities|units]
      - floor_divide/whole_range[dtype=bfloat16|float16|float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - floor_divide/scalar_special_values[values=tiny]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: subnormals are flushed to zero
    cases:
      - floor_divide/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - floor_divide/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - floor_divide[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - floor_divide[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - floor_divide[other_shape=1x3|2x3|3|3x1|3x3]
      - floor_divide[out_dtype=bool|float16|float64|int64]
      - floor_divide[out_layout=contiguous|offset|padded|stepped|transposed]
      - floor_divide[rank=1|2|3|4|5]
      - floor_divide[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - fmax/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmax/zero_dim_promotion[dtype=float16|uint8]
      - fmax/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "fmin and fmax: wrong values for subnormals"
    cases:
      - fmax/neighbours[dtype=bfloat16]
      - fmax/special_values[right=tiny]
  - verdict: diverge
    kinds: [value]
    finding: "fmin and fmax: the last digits are off"
    cases:
      - fmax/neighbours[values=tiny]
  - verdict: unsupported
    cases:
      - fmax/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - fmax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fmax[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fmax[out_dtype=bool|float16|float64|int64]
      - fmax[out_layout=contiguous|offset|padded|stepped|transposed]
      - fmax[rank=1|3|4|5]
      - fmax[size_class=many_rows|ragged|square|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - fmin/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmin/zero_dim_promotion[dtype=float16|float32|int16|int8]
      - fmin/zero_dim_promotion[single=self]
      - fmin/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: "fmin and fmax: wrong values for subnormals"
    cases:
      - fmin/neighbours[dtype=bfloat16|float32]
      - fmin/special_values[length=long,right=tiny]
  - verdict: diverge
    kinds: [value]
    finding: "fmin and fmax: the last digits are off"
    cases:
      - fmin/neighbours[dtype=float64]
  - verdict: unsupported
    cases:
      - fmin/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - fmin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fmin[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - fmin[out_dtype=bool|float16|float64|int64]
      - fmin[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - fmin[rank=2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - fmod/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - fmod/scalar[scalar=-0.75]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmod/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - fmod/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - fmod[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - fmod[other_shape=1x3|2x3|3|3x1|3x3]
      - fmod[out_dtype=bool|float16|float64|int64]
      - fmod[out_layout=contiguous|offset|padded|stepped|transposed]
      - fmod[rank=1|2|3|4|5]
      - fmod[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - frac
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - frexp/integers
  - verdict: diverge
    kinds: [value]
    finding: "frexp: wrong values for subnormals in float32"
    cases:
      - frexp/example
      - frexp/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - frexp/strided_special_values
      - frexp[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: crash
    finding: invalid calls crash (the number of elements does not fit 64 bits)
    cases:
      - full/element_count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full/float_out_of_integer_range|float_out_of_range|inferred_dtype_is_not_widened|integer_out_of_range|not_finite_as_integer|out_of_range_at_any_size
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - full/dtype_follows_the_number[fill=complex|real_complex]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - full/dtype_follows_the_number[fill=float_zero|inf|nan|negative_zero|past_float32|tenth|whole_float]
      - full/example
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"float() argument must be a string or a real number, not 'complex'\""
    cases:
      - full/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"int() argument must be a string, a bytes-like object or a real number, not 'complex'\""
    cases:
      - full/complex_with_no_imaginary_part[dtype=int32]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|long_out|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full_like/dtype_cannot_hold_what_self_could|not_finite_as_integer
      - full_like[value=-1e+39|1e+39|1e+39j|above|below|one_above|one_below|wraps_to_one]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"float() argument must be a string or a real number, not 'complex'\""
    cases:
      - full_like/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"int() argument must be a string, a bytes-like object or a real number, not 'complex'\""
    cases:
      - full_like/complex_with_no_imaginary_part[dtype=int32]
  - verdict: unsupported
    cases:
      - full_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty|out_telltale_numbers|overlap_is_dropped
      - full_like[device=meta|null]
      - full_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - full_like[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - full_like[rank=0|1|2|3|4|5|6]
      - full_like[shape=0x3x4x5|1x3x4x5|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2|2x3x2x2x2x3|2x3x4|3x1x4|3x3|5x27]
      - full_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|transposed|vector|windows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - gather/index_into_an_empty_dim
      - gather[at=-1|0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - gather/index_of_wrong_dtype[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - gather/scalars[sizes=()|3]
  - verdict: unsupported
    cases:
      - gather/out|out_of_wrong_dtype|out_resized|sparse_grad_changes_nothing|whole_rows
      - gather[dim=-2|-3|-4|4]
      - gather[index_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gather[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - gather[shape=2x3|2x3x4x5|4x4|6]
      - gather[sizes=0x2x5|1x2x5|2x4x3|3x0x5|3x1x5|3x2|3x2x1]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - gcd/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - gcd/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - gcd[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gcd[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gcd[other_shape=1x3|2x3|3|3x1|3x3]
      - gcd[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - ge/neighbours[values=tiny]
      - ge/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - ge/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - ge[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ge[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ge[other_shape=1x3|2x3|3|3x1|3x3]
      - ge[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - ge[rank=1|2|3|4|5]
      - ge[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value]
    finding: "gelu: wrong values in float16 and bfloat16"
    cases:
      - gelu/crossed[size_class=wide_rows]
      - gelu/dtypes[shape=1031]
      - gelu/special_values[values=units]
      - gelu/tanh_magnitudes[reach=1000]
      - gelu/tanh_special_values[values=halves]
      - gelu/tanh_whole_range|whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - gelu/special_values[values=tiny]
      - gelu/tanh_whole_range|whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|arguments_out|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values|tanh_strided_special_values|unknown_approximation
      - gelu[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - gelu[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - gelu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - gelu_backward
  - verdict: diverge
    kinds: [value]
    finding: "glu: the last digits are off in float16 and bfloat16"
    cases:
      - glu/lengths[length=134]
      - glu/rows_crossed[size_class=row_4096]
  - verdict: unsupported
    cases:
      - glu/out|out_of_wrong_dtype|out_resized
      - glu[dim=0|1|2]
      - glu[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - glu_backward
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: unsupported
    cases:
      - grid_sampler_3d
  - verdict: unsupported
    cases:
      - group_norm
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - gt/neighbours[dtype=float32]
  - verdict: unsupported
    cases:
      - gt/crossed_views|in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - gt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - gt[other_shape=1x3|2x3|3|3x1|3x3]
      - gt[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - gt[rank=1|2|3|5]
      - gt[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - hardshrink
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - hardsigmoid/integers
  - verdict: unsupported
    cases:
      - hardsigmoid/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - hardsigmoid[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - hardsigmoid[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - hardsigmoid[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - hardsigmoid_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - hardswish/integers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - hardswish/special_values[values=tiny]
      - hardswish/whole_range[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "hardswish: the last digits are off in float16"
    cases:
      - hardswish/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - hardswish/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - hardswish[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - hardswish[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - hardswish[rank=1|2|3|4|5]
      - hardswish[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - hardswish_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (uint8 cannot hold the default min_val of -1)
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (hardtanh needs real numbers)
    cases:
      - hardtanh/unordered_dtypes[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - hardtanh/special_values[values=tiny]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: the result is float64, not of the input's dtype
    cases:
      - hardtanh/float_bounds_on_integers
  - verdict: unsupported
    cases:
      - hardtanh/arguments_in_place|arguments_out|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - hardtanh[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - hardtanh[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - hardtanh[rank=1|2|3|4|5]
      - hardtanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - hardtanh_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - heaviside/dtypes_differ
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - heaviside/dtypes[dtype=bool|int32|int8|uint8]
      - heaviside/dtypes[shapes=row|single_self]
      - heaviside/special_values[dtype=bool|int16|int32|int8|uint8]
      - heaviside[dtype=bool]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - heaviside/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "heaviside: results are NaN for NaN"
    cases:
      - heaviside/example
      - heaviside/special_value_is_broadcast[values=nans]
      - heaviside/special_values[right=nans]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: subnormals are flushed to zero
    cases:
      - heaviside/special_values[right=zeros]
  - verdict: unsupported
    cases:
      - heaviside[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - heaviside[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - heaviside[rank=2|3|4|5]
  - verdict: unsupported
    cases:
      - histc
  - verdict: unsupported
    cases:
      - huber_loss
  - verdict: unsupported
    cases:
      - huber_loss_backward
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - hypot/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - hypot/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - hypot[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - hypot[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - hypot[other_shape=1x3|2x3|3|3x1|3x3]
      - hypot[out_dtype=bool|float16|int64]
      - hypot[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - hypot[rank=2|3|4|5]
      - hypot[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - i0[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "i0: finite results overflow to infinity in float16"
    cases:
      - i0/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - i0/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - i0[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - i0[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - i0[rank=1|2|3|4|5]
      - i0[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - im2col
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices must be int32, int64 or masks)
    cases:
      - index/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index/index_out_of_range|second_index_out_of_range
  - verdict: diverge
    kinds: [shape]
    finding: "index: the shape is wrong"
    cases:
      - index/uint8_is_a_mask
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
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
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index_put/index_into_an_empty_dim|index_out_of_range|second_index_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices must be int32, int64 or masks)
    cases:
      - index_put/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (values must have the dtype of self)
    cases:
      - index_put/values_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put: valid calls are refused when `accumulate` is given"
    cases:
      - index_put/duplicates_accumulate[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "index_put: valid calls are refused: \"Incompatible types for broadcasting: input type=float32[2,2] and requested ...\""
    cases:
      - index_put/uint8_is_a_mask
  - verdict: unsupported
    cases:
      - index_put/in_place|in_place_duplicates_accumulate|out|out_of_wrong_dtype|out_resized
      - index_put[form=all|apart|apart_after_null|empty|last|leading_pair|matrix|middle_pair|outer_apart|scalar_apart|scalars|second|transposed|with_indices]
      - index_put[index_dtype=int32]
      - index_put[index_layout=offset|padded|permuted|stepped|transposed]
      - index_put[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_reduce
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - index_select/index_of_wrong_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - index_select[at=-1|0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - index_select/scalar[sizes=1]
  - verdict: unsupported
    cases:
      - index_select/out|out_of_wrong_dtype|out_resized
      - index_select[dim=2|3|4]
      - index_select[dtype=float64]
      - index_select[index_dtype=int64]
      - index_select[index_layout=expanded|offset|stepped]
      - index_select[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - index_select[sizes=()|0|1x1|2x2|9]
  - verdict: unsupported
    cases:
      - instance_norm
  - verdict: unsupported
    cases:
      - is_contiguous
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - isclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - isclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for infinities when `atol` is given"
    cases:
      - isclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - isclose/tiny_values[pair=against_zero]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for subnormals in complex64"
    cases:
      - isclose/tiny_values[pair=beyond_rtol,unit=subnormal]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for huge values"
    cases:
      - isclose/zero_tolerance[dtype=int64]
      - isclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for huge values in int32"
    cases:
      - isclose/zero_tolerance_past_float_precision[dtype=int32]
  - verdict: unsupported
    cases:
      - isclose/both_expanded|same_bytes_in_another_order
      - isclose/rules_on_each_path[path=image|scalar|strided]
      - isclose/rules_on_each_path[rule=equal_nans|infinite_other|negative_other|on_the_bound|opposite_infinities|unequal_nans]
      - isclose[layout=channels_last|offset|permuted|stepped|transposed]
      - isclose[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - isclose[rank=1|2|3|4]
      - isclose[shape=2x1x2x3x2x2|2x3x2|2x3x2x2x2|37x35|3x1|3x4|4|5]
  - verdict: unsupported
    cases:
      - isfinite/strided_special_values
      - isfinite[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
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
  - verdict: unsupported
    cases:
      - isin/crossed|number_to_find|number_to_look_for
  - verdict: unsupported
    cases:
      - isinf/out_is_resized|out_of_special_values|strided_special_values
      - isinf[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isinf[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - isnan/out_is_resized|out_of_special_values|strided_special_values
      - isnan[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isnan[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - isneginf/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - isneginf[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isneginf[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - isposinf/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - isposinf[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - isposinf[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - kl_div
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - kron/every_value[values=special]
  - verdict: unsupported
    cases:
      - kron/crossed[rank=3|5]
  - verdict: unsupported
    cases:
      - kthvalue
  - verdict: unsupported
    cases:
      - l1_loss
  - verdict: unsupported
    cases:
      - layer_norm
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - lcm/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - lcm/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself
      - lcm[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - lcm[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - lcm[other_shape=1x3|2x3|3|3x1|3x3]
      - lcm[rank=2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - le/neighbours[dtype=bfloat16]
      - le/scalar_special_values[values=tiny]
  - verdict: unsupported
    cases:
      - le/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - le[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - le[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - le[other_shape=1x3|2x3|3|3x1|3x3]
      - le[out_layout=contiguous|offset|padded|stepped|transposed]
      - le[rank=1|2|3|4|5]
      - le[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "leaky_relu: zeros have the wrong sign"
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: "leaky_relu: wrong values for subnormals in float32"
    cases:
      - leaky_relu/special_values[values=tiny]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - leaky_relu/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_in_place|arguments_out|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - leaky_relu[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - leaky_relu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - leaky_relu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - leaky_relu_backward
  - verdict: unsupported
    cases:
      - lerp
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - lgamma[dtype=int64]
  - verdict: unsupported
    cases:
      - lgamma/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - lgamma[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - lgamma[out_layout=contiguous|offset|padded|stepped|transposed]
      - lgamma[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - lift_fresh
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_cholesky_ex/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the matrix must be positive definite)
    cases:
      - linalg_cholesky_ex/not_positive_definite
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex/crossed
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - linalg_cross/subnormal_elements[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - linalg_cross/crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_det/integers
  - verdict: unsupported
    cases:
      - linalg_det/crossed[layout=permuted|stepped]
      - linalg_det/crossed[size=1|3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_eigh/integers
  - verdict: diverge
    kinds: [value, law]
    finding: "linalg_eigh: wrong values in `only_one_triangle_is_read`"
    cases:
      - linalg_eigh/only_one_triangle_is_read
  - verdict: unsupported
    cases:
      - linalg_eigh/crossed[size=1|17|3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_inv/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a singular matrix has no inverse)
    cases:
      - linalg_inv/singular
  - verdict: unsupported
    cases:
      - linalg_inv/crossed[size=1|3|67]
  - verdict: unsupported
    cases:
      - linalg_inv_ex
  - verdict: unsupported
    cases:
      - linalg_lu
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_matrix_exp/integers
  - verdict: unsupported
    cases:
      - linalg_matrix_exp/crossed[size=3|67|8]
  - verdict: unsupported
    cases:
      - linalg_qr/crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_slogdet/integers
  - verdict: diverge
    kinds: [value]
    finding: "linalg_slogdet: finite results overflow to infinity for huge values in float32"
    cases:
      - linalg_slogdet/determinant_overflows
  - verdict: unsupported
    cases:
      - linalg_slogdet/crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_solve/integers[left=true]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a singular system has no one solution)
    cases:
      - linalg_solve/singular
  - verdict: unsupported
    cases:
      - linalg_solve/crossed|vectors
      - linalg_solve[left=false]
  - verdict: unsupported
    cases:
      - linalg_solve_triangular
  - verdict: unsupported
    cases:
      - linalg_svd/crossed[sizes=1x7|7x1]
  - verdict: unsupported
    cases:
      - linalg_svdvals/crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no such norm)
    cases:
      - linalg_vector_norm/extreme_of_nothing
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_vector_norm/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - linalg_vector_norm/list_of_dims_of_a_scalar
      - linalg_vector_norm/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: wrong values in float16"
    cases:
      - linalg_vector_norm/squares_leave_float16
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - linalg_vector_norm/whole_of_tiny_or_precise_values[dtype=float16]
  - verdict: unsupported
    cases:
      - linalg_vector_norm/dtype_argument|out|out_of_wrong_dtype|out_resized
      - linalg_vector_norm[dim=0x-1|0x2x3]
      - linalg_vector_norm[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - linear
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (bools cannot be evenly spaced)
    cases:
      - linspace/as_bool
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a real dtype cannot hold an imaginary part)
    cases:
      - linspace/complex_ends_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - linspace/ends_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tensor end point must be 0-d)
    cases:
      - linspace/tensor_ends_with_dims
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - linspace/complex64_for_a_complex_end
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - linspace/example|float32_for_real_ends|options_given_as_none|options_left_out
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not float32
    cases:
      - linspace/tensor_ends[dtype=bfloat16|float16|float64]
      - linspace/tensor_ends[steps=0]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not complex64
    cases:
      - linspace/tensor_ends[dtype=complex128]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - linspace/tensor_ends[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "linspace: wrong values in uint8, int8 and int16"
    cases:
      - linspace/across_the_whole_dtype[sign=-1]
  - verdict: diverge
    kinds: [value]
    finding: large integers lose their last digits
    cases:
      - linspace/across_the_whole_dtype[sign=1]
  - verdict: diverge
    kinds: [value]
    finding: "linspace: wrong values in `integer_ends_truncate_first`, `integers_truncate` and `whole_steps`"
    cases:
      - linspace/integer_ends_truncate_first
      - linspace/integers_truncate[ends=-10x0|-50x75|0x-10]
      - linspace[steps=64|8]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - linspace/extreme_magnitudes[step=subnormal]
  - verdict: diverge
    kinds: [value, law]
    finding: large integers lose their last digits
    cases:
      - linspace/large_integers[dtype=int32]
  - verdict: unsupported
    cases:
      - linspace/complex64_on_meta|on_meta|on_meta_with_inferred_dtype|out_cannot_hold_complex_ends|out_decides_the_precision|out_is_resized|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_truncates_to_integers|out_with_negative_steps|steps_past_32_bits|tensor_ends_keep_their_precision|tensor_ends_on_meta
      - linspace[held=0|5|stale|zeros]
      - linspace[layout=contiguous|offset|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - log/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - log/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log[out_dtype=bool|float16|float32|int64]
      - log[out_layout=contiguous|offset|padded|stepped|transposed]
      - log[rank=1|2|4|5]
      - log[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log10/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - log10/special_values[values=tiny]
  - verdict: diverge
    kinds: [value]
    finding: "log10: the last digits are off in bfloat16"
    cases:
      - log10/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - log10/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log10[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log10[out_dtype=bool|float16|float32|int64]
      - log10[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - log10[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log1p/dtypes[shape=5]
      - log1p/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "log1p: the last digits are off"
    cases:
      - log1p/magnitudes[reach=1]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: subnormals are flushed to zero
    cases:
      - log1p/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - log1p/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log1p[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log1p[out_dtype=bool|float16|float32|int64]
      - log1p[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - log1p[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log2/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "log2: the last digits are off"
    cases:
      - log2/magnitudes[reach=0.01|0.25|100]
      - log2/powers_of_two
      - log2/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - log2/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - log2[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - log2[out_dtype=bool|float16|float32|int64]
      - log2[out_layout=contiguous|offset|padded|stepped|transposed]
      - log2[rank=1|2|3|4|5]
      - log2[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - log_sigmoid/integers
  - verdict: unsupported
    cases:
      - log_sigmoid/strided_special_values
      - log_sigmoid[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - log_softmax/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - log_softmax/zero_dim
  - verdict: unsupported
    cases:
      - log_softmax/converted_first
      - log_softmax[layout=channels_last_offset|channels_last_padded|expanded_last|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - logaddexp/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [value]
    finding: "logaddexp: wrong values in float16 and bfloat16"
    cases:
      - logaddexp/dtypes[shapes=long|single_self]
      - logaddexp/special_values[right=units]
      - logaddexp/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - logaddexp/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - logaddexp[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logaddexp[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logaddexp[out_dtype=bool|float16|int64]
      - logaddexp[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - logaddexp[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - logaddexp2/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [value]
    finding: "selu and logaddexp2: the last digits are off in float16 and bfloat16"
    cases:
      - logaddexp2/dtypes[shapes=short]
      - logaddexp2/special_values[right=halves]
      - logaddexp2/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - logaddexp2/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - logaddexp2[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logaddexp2[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logaddexp2[out_dtype=bool|float16|int64]
      - logaddexp2[out_layout=contiguous|offset|padded|stepped|transposed]
      - logaddexp2[rank=2|3|4|5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - logcumsumexp/nothing_to_combine[shape=()]
  - verdict: unsupported
    cases:
      - logcumsumexp[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - logical_and/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_and/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_and[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_and[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_and[out_layout=contiguous|offset|padded|stepped|transposed]
      - logical_and[rank=1|2|3|4|5]
      - logical_and[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - logical_not/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - logical_not/in_place_special_values|out_is_resized|out_of_another_dtype|out_of_special_values|strided_special_values
      - logical_not[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - logical_not[out_layout=contiguous|offset|padded|stepped|transposed]
      - logical_not[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67|67x65]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - logical_or/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_or/in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_or[other_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_or[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_or[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - logical_or[rank=1|2|3|4|5]
      - logical_or[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - logical_xor/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_xor/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_xor[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_xor[out_layout=contiguous|offset|padded|stepped|transposed]
      - logical_xor[rank=1|2|3|4|5]
      - logical_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real)
    cases:
      - logit/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - logit/dtypes[dtype=int64]
      - logit/special_values[values=precision]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - logit/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - logit/eps|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - logit[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - logit[out_layout=contiguous|offset|padded|stepped|transposed]
      - logit[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - logspace
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - logsumexp/list_of_dims_of_a_scalar
      - logsumexp/slices_of_one[shape=()]
  - verdict: unsupported
    cases:
      - logsumexp/out|out_of_wrong_dtype|out_resized
      - logsumexp[dim=0x-1|0x2x3]
      - logsumexp[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - logsumexp[rank=4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: "lt, ne and eq: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - lt/neighbours[dtype=bfloat16|float32]
      - lt/neighbours[values=tiny]
      - lt/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - lt/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - lt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - lt[other_shape=1x3|2x3|3|3x1|3x3]
      - lt[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - lt[rank=1|2|3|4|5]
      - lt[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - masked_fill
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (self and mask must broadcast together)
    cases:
      - masked_scatter/mask_does_not_broadcast[sizes=3x2|6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (mask must be bool)
    cases:
      - masked_scatter/mask_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (source must have the dtype of self)
    cases:
      - masked_scatter/source_of_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (source needs an element for each true one of the mask)
    cases:
      - masked_scatter/source_too_short[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "masked_scatter: valid calls are refused: \"place: arr and mask must be the same size\""
    cases:
      - masked_scatter/broadcasting
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - masked_scatter/empty
      - masked_scatter/source_just_suffices[size=6]
  - verdict: unsupported
    cases:
      - masked_scatter/in_place|in_place_cannot_grow|in_place_on_expanded|out|out_of_wrong_dtype|out_resized
      - masked_scatter[dtype=complex64|int8]
      - masked_scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - masked_scatter[mask_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - masked_select
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - matmul/dtypes_differ
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - matmul/subnormals[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - matmul/layouts|leading_dimensions|out|out_is_resized|out_of_another_dtype
      - matmul/ranks[shapes=batch_and_column|batch_of_one|column|empty_batch|folded|no_terms]
      - matmul[batch=()|1x2|2x1x2]
      - matmul[layout=channels_last|expanded|offset|padded|stepped|transposed_offset|transposed_padded]
      - matmul[mat2_layout=channels_last|expanded_last|offset|padded|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - max/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - max/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - max/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - max[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - max_pool1d
  - verdict: unsupported
    cases:
      - max_pool2d
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: unsupported
    cases:
      - max_unpool2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - maximum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - maximum/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - maximum/neighbours[values=tiny]
      - maximum/special_values[length=short,right=tiny|units]
      - maximum/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - maximum/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - maximum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - maximum[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - maximum[out_dtype=bool|float16|float64|int64]
      - maximum[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - maximum[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype must be floating or complex)
    cases:
      - mean/integer_dtype[to_dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the mean of integers needs a floating dtype)
    cases:
      - mean/integer_input|whole_of_integer_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - mean/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - mean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - mean/special_pairs[group=tiny]
      - mean/whole_of_tiny_or_precise_values[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - mean/out|out_of_wrong_dtype|whole_out|whole_out_of_wrong_dtype
      - mean[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - mean[out_shape=0|0x2]
  - verdict: unsupported
    cases:
      - median
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - min/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: "min and amin: NaN is not propagated"
    cases:
      - min/nan_late_in_a_long_slice[size=33001]
  - verdict: diverge
    kinds: [value, law]
    finding: subnormals are flushed to zero
    cases:
      - min[group=tiny]
  - verdict: unsupported
    cases:
      - min/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - min[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - minimum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - minimum/zero_dim_promotion[dtype=bfloat16|int16|int8]
      - minimum/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - minimum/neighbours[values=tiny]
      - minimum/special_values[length=short,right=precision|tiny]
      - minimum/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - minimum/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - minimum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - minimum[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - minimum[out_dtype=bool|float16|float64|int64]
      - minimum[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - minimum[rank=1|2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - mish/integers
  - verdict: diverge
    kinds: [value]
    finding: "mish: wrong values in float16"
    cases:
      - mish/dtypes[shape=1031]
      - mish/magnitudes[reach=1000]
      - mish/whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - mish/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - mish/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - mish[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - mish[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - mish[rank=2|3|4|5]
      - mish[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - mish_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - mm/dtypes_differ
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - mm/subnormals[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - mm/layouts|leading_dimensions|out_is_resized|out_of_another_dtype|wrong_rank
      - mm[batch=()]
      - mm[layout=contiguous|expanded|expanded_last|offset|padded|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - mode
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a dim is named twice)
    cases:
      - movedim/repeated_dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - movedim/rare_shapes[shape=()]
  - verdict: unsupported
    cases:
      - movedim[dim=0|1|2]
      - movedim[dtype=complex64|int32|uint8]
      - movedim[layout=stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - mse_loss
  - verdict: unsupported
    cases:
      - mse_loss_backward
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - mul/scalar[dtype=int16|uint8]
      - mul/scalar[scalar=0.5]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - mul/zero_dim_promotion[dtype=bfloat16|complex64]
      - mul/zero_dim_promotion[single=self,single_dtype=complex128]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "mul: zeros have the wrong sign"
    cases:
      - mul/promotion[dtype=complex64]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - mul/scalar[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values in float16"
    cases:
      - mul/scalar_beyond_float16
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - mul/scalar_special_values[values=tiny]
      - mul/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - mul/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - mul[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - mul[other_layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - mul[other_shape=1x3|2x3|3|3x1|3x3]
      - mul[out_dtype=bool|float16|float64|int64]
      - mul[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - mul[rank=2|3|4|5]
      - mul[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - multinomial
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - mv/subnormal_elements[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - mv/crossed
      - mv[layout=expanded|expanded_last|stepped|transposed]
  - verdict: unsupported
    cases:
      - nan_to_num/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - nan_to_num[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - nan_to_num[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - nan_to_num[rank=1|2|3|4|5]
      - nan_to_num[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - nanmean/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - nanmean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - nanmean/subnormal_elements
  - verdict: unsupported
    cases:
      - nanmean[dim=0x-1|0x2x3|null]
      - nanmean[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - nanmedian
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - nansum/every_position_counts|long_slice|slices_of_one|whole[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - nansum/list_of_dims_of_a_scalar
      - nansum/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - nansum/whole_of_tiny_or_precise_values[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - nansum[dim=0x-1|0x2x3|null]
      - nansum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - narrow
  - verdict: unsupported
    cases:
      - native_batch_norm
  - verdict: unsupported
    cases:
      - native_batch_norm_backward
  - verdict: unsupported
    cases:
      - native_dropout
  - verdict: unsupported
    cases:
      - native_dropout_backward
  - verdict: unsupported
    cases:
      - native_group_norm
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: unsupported
    cases:
      - native_layer_norm
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: diverge
    kinds: [value]
    finding: "lt, ne and eq: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - ne[values=tiny]
  - verdict: unsupported
    cases:
      - ne/in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - ne[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ne[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_shape=1x3|2x3|3|3x1|3x3]
      - ne[out_layout=contiguous|offset|padded|stepped|transposed]
      - ne[rank=1|2|3|4|5]
      - ne[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - neg/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - neg[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - neg[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - neg[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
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
  - verdict: diverge
    kinds: [value]
    finding: "nextafter: wrong values for subnormals"
    cases:
      - nextafter/special_values[right=tiny]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - nextafter/zero_dim_promotion[single=other|self]
  - verdict: unsupported
    cases:
      - nextafter/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - nextafter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - nextafter[other_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - nextafter[other_shape=1x3|2x3|3|3x1|3x3]
      - nextafter[out_dtype=bool|float16|int64]
      - nextafter[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
      - nextafter[rank=2|3|4|5]
      - nextafter[shape=0|2x3x2x2|3x23]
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
  - verdict: diverge
    kinds: [shape, law]
    finding: "nonzero: the shape is wrong"
    cases:
      - nonzero/barely_not_zero[dtype=float32]
      - nonzero/barely_not_zero[value=subnormal]
      - nonzero/every_dtype[dtype=bfloat16|complex128]
  - verdict: unsupported
    cases:
      - nonzero/out|out_of_wrong_dtype|out_resized
      - nonzero[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - norm
  - verdict: unsupported
    cases:
      - normal
  - verdict: unsupported
    cases:
      - numel/channels_last_3d
      - numel[dtype=complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
      - numel[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - one_hot
  - verdict: crash
    finding: invalid calls crash (the number of elements does not fit 64 bits)
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - ones/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - ones[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - ones/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - ones_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty
      - ones_like[device=meta|null]
      - ones_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - ones_like[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - ones_like[shape=0x3x4x5|1x3x4x5|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2x3|2x3x4|3x1x4|3x3|3x4]
      - ones_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|scalar|transposed|vector|windows]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - outer/every_value[values=special]
  - verdict: unsupported
    cases:
      - outer/crossed
  - verdict: unsupported
    cases:
      - pad
  - verdict: unsupported
    cases:
      - permute[dtype=bfloat16|complex128|float64|int16|uint8]
      - permute[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - pixel_shuffle
  - verdict: unsupported
    cases:
      - pixel_unshuffle
  - verdict: unsupported
    cases:
      - polar
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (n cannot be negative)
    cases:
      - polygamma/negative_order
  - verdict: unsupported
    cases:
      - polygamma/crossed
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - pow/base_scalar[dtype=int32|int64|int8|uint8]
      - pow/scalar[scalar=2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int64, not of the input's dtype
    cases:
      - pow/base_zero_dim_and_scalar[dtype=int32|int8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - pow/scalar[dtype=uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - pow/zero_dim_promotion[dtype=bool|float16]
  - verdict: diverge
    kinds: [value]
    finding: "pow: wrong values in `large_exponents`, `negative_integer_exponents` and `small_integers`"
    cases:
      - pow/large_exponents[exponent=-1001]
      - pow/negative_integer_exponents|small_integers
  - verdict: unsupported
    cases:
      - pow/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_base_out|scalar_in_place
      - pow[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_shape=1x3|2x3|3|3x1|3x3]
      - pow[out_dtype=bool|float16|int64]
      - pow[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - pow[rank=1|2|3|4|5]
      - pow[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - prelu
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - prod/every_dtype|every_position_counts|integers_multiply_in_int64|long_slice|signs_and_zeros|special_pairs|whole|whole_of_integers_multiplies_in_int64[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - prod/dtype_argument_with_nothing_to_combine[to_dtype=float16]
      - prod/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - prod/special_pairs[group=tiny]
      - prod/whole_of_tiny_or_precise_values[dtype=bfloat16|float64]
  - verdict: unsupported
    cases:
      - prod/out|whole_out
      - prod[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - prod[out_shape=0|0x2]
  - verdict: unsupported
    cases:
      - put
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (q is from 0 to 1)
    cases:
      - quantile/q_out_of_range
  - verdict: unsupported
    cases:
      - quantile[dtype=float32]
      - quantile[layout=channels_last_offset|channels_last_padded|expanded_last|offset|padded|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real)
    cases:
      - rad2deg/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - rad2deg/example
      - rad2deg[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - rad2deg/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - rad2deg/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - rad2deg[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - rad2deg[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - rad2deg[rank=1|2|3|4|5]
      - rad2deg[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - rand/options_given_as_none|options_left_out
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "rand: valid calls are refused: \"dtype argument to `uniform` must be a float dtype, got complex64\""
    cases:
      - rand/crossed[rank=3]
      - rand/doubles_have_all_their_bits[length=7]
      - rand/fresh_memory|last_block_is_drawn|on_cpu|uniform[dtype=complex128|complex64]
      - rand/parts_are_independent
      - rand/shapes[size=2x3|5]
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - rand[size=2x3x4x21|3x2]
  - verdict: unsupported
    cases:
      - rand_like
  - verdict: unsupported
    cases:
      - randint
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - randn/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randn[size=2x3x4x21|3x2]
  - verdict: unsupported
    cases:
      - randn_like
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (n cannot be negative)
    cases:
      - randperm/negative_count
  - verdict: unsupported
    cases:
      - randperm/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|options_given_as_none
      - randperm[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - randperm[limit=bfloat16|float16|int16|int8|uint8]
      - randperm[n=0|1|1000|127|17|2|33|4099|64|67|8]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - reciprocal/integers
      - reciprocal/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - reciprocal/special_values[values=tiny]
      - reciprocal/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - reciprocal/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - reciprocal[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - reciprocal[out_dtype=bool|float16|float32|int64]
      - reciprocal[out_layout=contiguous|offset|padded|stepped|transposed]
      - reciprocal[rank=1|2|3|4|5]
      - reciprocal[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad1d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized|wrong_number_of_amounts
      - reflection_pad1d[layout=expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - reflection_pad1d[leading=()|1x2x2|3]
  - verdict: unsupported
    cases:
      - reflection_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad2d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad2d/channels_last|out_is_resized|wrong_number_of_amounts
      - reflection_pad2d[layout=channels_last|channels_last_offset|channels_last_padded|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - reflection_pad2d[leading=()|1x2x2|3]
  - verdict: unsupported
    cases:
      - reflection_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad3d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad3d/channels_last|out_is_resized|wrong_number_of_amounts
      - reflection_pad3d[layout=channels_last_offset|channels_last_padded|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - reflection_pad3d[leading=()|1x2x2|3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (relu needs real numbers)
    cases:
      - relu/unordered_dtypes
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - relu/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - relu/crossed_in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - relu[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - relu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - relu[rank=4|5]
      - relu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - relu6/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - relu6/integers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - relu6/around_the_kinks[steps=1]
      - relu6/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - relu6/in_place_special_values|strided_special_values
      - relu6[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - relu6[rank=1|2|3|4]
      - relu6[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - remainder/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - remainder/scalar[dtype=int8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - remainder/zero_dim_promotion[dtype=bfloat16|int16]
      - remainder/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: wrong values for infinities in float32"
    cases:
      - remainder/scalar_special_values[values=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: results are NaN for subnormals"
    cases:
      - remainder/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - remainder/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - remainder[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - remainder[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_shape=1x3|2x3|3|3x1|3x3]
      - remainder[out_dtype=bool|float16|float64|int64]
      - remainder[out_layout=contiguous|offset|padded|stepped|transposed]
      - remainder[rank=1|2|3|4|5]
      - remainder[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - repeat/out|out_of_wrong_dtype|out_resized|too_few_repeats
      - repeat[dtype=bfloat16|complex128|complex64]
      - repeat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - repeat[rank=2|3|4|5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each slice needs a count of 0 or more)
    cases:
      - repeat_interleave/bad_counts[counts=1x-1x1]
  - verdict: unsupported
    cases:
      - repeat_interleave/example|output_size|positions|wrong_output_size
      - repeat_interleave[count_layout=expanded|stepped]
      - repeat_interleave[dim=-2|0|1|2]
      - repeat_interleave[layout=channels_last_offset|channels_last_padded|expanded|offset|padded|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad1d/out_is_resized|wrong_number_of_amounts
      - replication_pad1d[layout=contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - replication_pad1d[leading=()|1x2x2|3]
  - verdict: unsupported
    cases:
      - replication_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad2d/channels_last|out_is_resized|wrong_number_of_amounts
      - replication_pad2d[layout=channels_last|channels_last_offset|channels_last_padded|contiguous|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - replication_pad2d[leading=()|1x2x2|3]
  - verdict: unsupported
    cases:
      - replication_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, replication_pad1d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad3d/channels_last|out|out_is_resized|wrong_number_of_amounts
      - replication_pad3d[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - replication_pad3d[leading=()|1x2x2|3]
  - verdict: unsupported
    cases:
      - reshape[dtype=bool|int16]
      - reshape[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - rms_norm
  - verdict: unsupported
    cases:
      - roll/lists_differ
      - roll[dim=0|1]
      - roll[dtype=bfloat16|bool]
      - roll[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - rot90/crossed[size_class=many_rows|square|wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order to round in)
    cases:
      - round/complex_numbers
  - verdict: unsupported
    cases:
      - round/decimals_in_place|decimals_out|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - round[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - round[out_layout=contiguous|offset|padded|stepped|transposed]
      - round[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "rsqrt: valid calls are refused: \"rsqrt does not accept dtype bool\""
    cases:
      - rsqrt/dtypes[dtype=bool|int16|int32|int8|uint8]
      - rsqrt/dtypes[shape=()]
      - rsqrt/special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - rsqrt/special_values[values=units]
      - rsqrt[dtype=int16|int8]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - rsqrt/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - rsqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - rsqrt[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - rsqrt[out_dtype=bool|float16|float32|int64]
      - rsqrt[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - rsqrt[rank=1|2|3|4|5]
      - rsqrt[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - rsub
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - scalar_tensor/float_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"float() argument must be a string or a real number, not 'complex'\""
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor and full_like: valid calls are refused: \"int() argument must be a string, a bytes-like object or a real number, not 'complex'\""
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scalar_tensor and tensor: valid calls are refused in uint8"
    cases:
      - scalar_tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - scaled_dot_product_attention/head_sizes[features=3|40]
  - verdict: diverge
    kinds: [value]
    finding: "scaled_dot_product_attention: the last digits are off in float32"
    cases:
      - scaled_dot_product_attention/nan_stays_in_its_place
  - verdict: unsupported
    cases:
      - scaled_dot_product_attention/added_masks|everything_is_dropped|masked_key_with_a_large_score|masked_keys
      - scaled_dot_product_attention/heads_do_not_fit[grouped=false]
      - scaled_dot_product_attention/other_shapes[shapes=five_dims|narrower_values|no_batch|no_heads|one_key_head|shared_keys|wider_values]
      - scaled_dot_product_attention/scale[scale=-0.5|1|null]
      - scaled_dot_product_attention[form=heads_inside|masked|one_projection|padded_rows|shared_batch]
      - scaled_dot_product_attention[keys=1|35|5|67]
      - scaled_dot_product_attention[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - scaled_dot_product_attention[mask=empty_row|for_each_head|full|integers|padding|shared|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - scatter/index_into_an_empty_dim|value_index_into_an_empty_dim
      - scatter[at=-1|0]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (src must have the dtype of self)
    cases:
      - scatter/src_of_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - scatter/value_does_not_fit
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - scatter[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - scatter/value_scalars
      - scatter[shape=()]
  - verdict: unsupported
    cases:
      - scatter/in_place|in_place_on_expanded|src_does_not_cover_index|value_in_place|value_in_place_on_expanded
      - scatter[dim=-4|4]
      - scatter[index_dtype=int32|int64]
      - scatter[index_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - scatter[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - scatter[out_shape=0|0x2]
      - scatter[sizes=0x2x5|1x2|1x2x5|2x1|2x2|2x2x1|2x3x3|2x5|3x0x5|3x1|3x1x5|3x2x1|3x4|3x4x5|4|4x2]
      - scatter[values=mixed]
  - verdict: unsupported
    cases:
      - scatter_add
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
      - select_scatter
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - selu/integers
  - verdict: diverge
    kinds: [value]
    finding: "selu and logaddexp2: the last digits are off in float16 and bfloat16"
    cases:
      - selu/magnitudes[reach=0.01|0.25|1|12|40]
      - selu/special_values[values=halves]
      - selu/whole_range[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - selu/in_place_special_values|strided_special_values
      - selu[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - selu[rank=1|2|3|4|5]
      - selu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sgn: valid calls are refused: \"sign does not accept dtype bool\""
    cases:
      - sgn/dtypes|special_values[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sgn/negative_nan
      - sgn/special_values[values=nans]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sgn/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - sgn/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - sgn[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sgn[out_layout=contiguous|offset|padded|stepped|transposed]
      - sgn[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sigmoid: valid calls are refused: \"logistic does not accept dtype bool\""
    cases:
      - sigmoid/dtypes[dtype=bool|int32]
      - sigmoid/special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - sigmoid/special_values[values=units]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sigmoid/ends_of_the_range[place=at]
      - sigmoid/magnitudes[reach=100]
      - sigmoid/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - sigmoid/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sigmoid[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sigmoid[out_dtype=bool|float16|float32|int64]
      - sigmoid[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - sigmoid[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - sigmoid_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no sign; sgn gives their direction)
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sign: valid calls are refused: \"sign does not accept dtype bool\""
    cases:
      - sign/special_values[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sign/example
      - sign/special_values[values=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign/special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - sign[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sign[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - sign[rank=1|2|3|4|5]
      - sign[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - signbit/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - signbit[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - signbit[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: "silu: wrong values in float16"
    cases:
      - silu/ends_of_the_range[place=beyond,sign=-1]
      - silu/whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - silu/special_values[values=tiny]
      - silu/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - silu/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - silu[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - silu[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - silu[rank=1|2|3|4|5]
      - silu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - silu_backward
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sin/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - sin/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sin[out_dtype=bool|float16|float32|int64]
      - sin[out_layout=contiguous|offset|padded|stepped|transposed]
      - sin[rank=1|2|3|4|5]
      - sin[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sinc/dtypes[shape=()]
      - sinc/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "sinc: wrong values in float16 and bfloat16"
    cases:
      - sinc/magnitudes[reach=100|1000|40|60000]
      - sinc/negative_nan|whole_range[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - sinc/in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - sinc[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sinc[out_layout=contiguous|offset|padded|stepped|transposed]
      - sinc[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sinh/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "sinh: the last digits are off"
    cases:
      - sinh/complex_magnitudes[radius=0.001|200]
      - sinh/dtypes[dtype=int32]
      - sinh/ends_of_the_range[place=before]
      - sinh/special_values[dtype=int8]
      - sinh/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: "sinh: wrong values in complex64"
    cases:
      - sinh/complex_magnitudes[radius=1e-10]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sinh/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - sinh/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sinh[layout=channels_last|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sinh[out_dtype=bool|float16|float32|int64]
      - sinh[out_layout=contiguous|offset|padded|stepped|transposed]
      - sinh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - size/channels_last_3d|one_dim_channels_last_3d
      - size[dtype=uint8]
      - size[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must be positive)
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: unsupported
    cases:
      - slice[dim=-2|-3|-4|-5|2|3|4|below|past_32_bits]
      - slice[dtype=complex128|int16]
      - slice[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - slice[shape=2|2x2|2x2x2|2x3x4|2x3x4x5|3x2x1x4x2|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - slice_backward
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: unsupported
    cases:
      - smooth_l1_loss
  - verdict: unsupported
    cases:
      - smooth_l1_loss_backward
  - verdict: unsupported
    cases:
      - soft_margin_loss
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - softmax/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - softmax/zero_dim
  - verdict: unsupported
    cases:
      - softmax/converted_first
      - softmax[dim=2|4]
      - softmax[layout=channels_last_padded|expanded|padded|permuted|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - softplus/integers
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - softplus/ends_of_the_range[dtype=bfloat16]
      - softplus/magnitudes[reach=100]
  - verdict: unsupported
    cases:
      - softplus/beta_and_threshold|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - softplus[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - softplus[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - softplus_backward
  - verdict: unsupported
    cases:
      - softshrink
  - verdict: unsupported
    cases:
      - softshrink_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order)
    cases:
      - sort/complex_input
  - verdict: diverge
    kinds: [law]
    finding: "sort: the law `zeros_keep_their_sign` is broken"
    cases:
      - sort/special_values[dtype=float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - sort/nothing_to_order[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: "sort: wrong values for subnormals"
    cases:
      - sort/special_values[group=tiny]
  - verdict: unsupported
    cases:
      - sort/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - sort[dim=-3|-4|-5|2]
      - sort[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - special_entr[dtype=int64]
  - verdict: unsupported
    cases:
      - special_entr/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - special_entr[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - special_entr[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: unsupported
    cases:
      - special_erfcx
  - verdict: unsupported
    cases:
      - special_i0e/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - special_i0e[layout=channels_last|channels_last_offset|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - special_i0e[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - special_i1e[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - special_i1e/special_values[values=tiny]
      - special_i1e/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - special_i1e/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - special_i1e[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - special_i1e[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "special_log_ndtr: valid calls are refused: \"x.dtype=int32 is not supported\""
    cases:
      - special_log_ndtr/dtypes[shape=()]
      - special_log_ndtr/special_values[values=huge|units|zeros]
  - verdict: diverge
    kinds: [value]
    finding: "special_log_ndtr: the last digits are off"
    cases:
      - special_log_ndtr/crossed[size_class=ragged]
      - special_log_ndtr/dtypes[shape=5]
  - verdict: diverge
    kinds: [value]
    finding: "special_log_ndtr: wrong values"
    cases:
      - special_log_ndtr/fresh_result
      - special_log_ndtr/lengths[length=1025|129|15|16|17|257|3|31|32|33|4099|63|64|65|65539|7|8|9]
      - special_log_ndtr/magnitudes[reach=100|12|40]
      - special_log_ndtr/shapes[shape=1x1x1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x4|2x3x4x5|4x1|4x4]
      - special_log_ndtr[shape=1031|1x1x1|2x1x3x2x1x2x2x2|2x3x1x2x3|2x3x4|4x1|4x4]
  - verdict: unsupported
    cases:
      - special_log_ndtr/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - special_log_ndtr[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - special_log_ndtr[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "special_ndtri: valid calls are refused: \"x.dtype=int32 is not supported, see docstring for supported types\""
    cases:
      - special_ndtri/dtypes[shape=()]
      - special_ndtri/special_values[values=huge|precision]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - special_ndtri/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - special_ndtri/out_cannot_hold_the_result|out_is_resized|strided_special_values
      - special_ndtri[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset]
      - special_ndtri[out_layout=contiguous|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - special_xlog1py/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "celu and special_xlog1py: zeros have the wrong sign"
    cases:
      - special_xlog1py/special_values[right=tiny]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - special_xlog1py/whole_range[dtype=bfloat16|float32|float64]
  - verdict: unsupported
    cases:
      - special_xlog1py/out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - special_xlog1py[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - special_xlog1py[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - special_xlog1py[out_dtype=bool|float16|int64]
      - special_xlog1py[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - special_xlog1py[rank=2|3|4|5]
  - verdict: unsupported
    cases:
      - split/size_zero
      - split[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - split[step=-1|-2|-4294967294|0]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: unsupported
    cases:
      - split_with_sizes/overlapping_source
      - split_with_sizes[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sqrt/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "sqrt: results have the wrong sign"
    cases:
      - sqrt/sides_of_the_axes[zero=-0.0]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sqrt/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - sqrt/in_place|in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - sqrt[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sqrt[out_dtype=bool|float16|float32|int64]
      - sqrt[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - sqrt[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - square[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - square/whole_range[dtype=bfloat16|float32|float64]
  - verdict: unsupported
    cases:
      - square/in_place_special_values|strided_special_values
      - square[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - square[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - squeeze/down_to_a_scalar|ranks[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - squeeze/empty[shape=0|3x0]
      - squeeze/size_zero_stays[dim=0|0x1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one, got shape=(5,) ...\""
    cases:
      - squeeze/every_dim|every_dtype|one_dim[layout=contiguous]
      - squeeze[dim=-2|4x3x2x1x0]
      - squeeze[shape=0x3|1031|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|4099|5|5x223|66001]
  - verdict: unsupported
    cases:
      - squeeze/in_place|in_place_all_dims
      - squeeze[dim=-1x-3|-1x0|-1x1|-3|-4|0x2x4|1x3|2|2x0]
      - squeeze[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - squeeze[shape=1x2x1x3x1|2x3|2x3x4|2x3x4x5|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - stack/out|out_of_wrong_dtype|out_resized
      - stack[layout=channels_last|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - std/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - std/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "std: results are NaN"
    cases:
      - std/no_degrees_of_freedom
  - verdict: diverge
    kinds: [value]
    finding: "std: finite results overflow to infinity in float16"
    cases:
      - std/root_is_taken_before_rounding
  - verdict: unsupported
    cases:
      - std/whole_unbiased
      - std[dim=0x-1|0x2x3|1x2]
      - std[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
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
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - sub/scalar[dtype=uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - sub/zero_dim_promotion[dtype=float16|float32|int16]
      - sub/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sub/scalar_special_values[values=tiny]
      - sub/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - sub/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|example|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|zero_alpha_still_multiplies
      - sub[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|3|9007199254740993]
      - sub[form=broadcast_self|column|int16|itself|row|same|scalar]
      - sub[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_shape=1x3|2x3|3|3x1|3x3]
      - sub[out_dtype=bool|float16|float64|int64]
      - sub[out_layout=contiguous|offset|padded|stepped|transposed]
      - sub[rank=2|3|4|5]
      - sub[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - sum/every_dtype|every_position_counts|integers_add_in_int64|long_slice|slices_of_one|special_pairs|whole[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - sum/dtype_argument_with_nothing_to_combine[to_dtype=float16]
      - sum/list_of_dims_of_a_scalar
      - sum/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - sum/special_pairs[group=tiny]
      - sum/whole_of_tiny_or_precise_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - sum/out|out_contradicts_dtype|out_resized|out_sets_the_dtype
      - sum[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel/channels_last_3d
      - sym_numel[dtype=bfloat16|complex128|complex64|float16|float32|float64|int32|int64|uint8]
      - sym_numel[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sym_numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_size/channels_last_3d|one_dim_channels_last_3d
      - sym_size[dtype=bfloat16|uint8]
      - sym_size[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - sym_size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: unsupported
    cases:
      - t/three_dims
      - t[layout=expanded|offset|padded|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an index is out of range, and the like)
    cases:
      - take/index_out_of_range
  - verdict: unsupported
    cases:
      - take/crossed|example
  - verdict: unsupported
    cases:
      - take_along_dim/flattened
      - take_along_dim[dim=-1|-2|0|1|2]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tan/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - tan/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tan[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - tan[out_dtype=bool|float16|float32|int64]
      - tan[out_layout=contiguous|offset|padded|stepped|transposed]
      - tan[rank=1|2|3|5]
      - tan[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tanh/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: "tanh: the last digits are off"
    cases:
      - tanh/magnitudes[reach=1000]
  - verdict: unsupported
    cases:
      - tanh/in_place_on_integers|in_place_special_values|out_is_resized|strided_special_values
      - tanh[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - tanh[out_dtype=bool|float16|float32|int64]
      - tanh[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - tanh[rank=1|2|3|4]
      - tanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - tanh_backward
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - tensor/dtype_follows_the_numbers[number=complex|real_complex]
      - tensor/widest_kind_decides[mix=complex_among_floats|complex_among_ints]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - tensor/dtype_follows_the_numbers[number=nan|negative_zero|past_float32|tenth|whole_float]
      - tensor/no_elements[nested=one_row]
      - tensor/widest_kind_decides[mix=float_among_bools|float_among_ints|int_among_floats|whole_float_among_ints]
      - tensor/widest_kind_decides[place=middle]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not float32
    cases:
      - tensor/tensors_among_numbers[number=0.5]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - tensor/tensors_among_numbers[number=2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scalar_tensor and tensor: valid calls are refused in uint8"
    cases:
      - tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - tensor/on_meta|on_meta_with_inferred_dtype
      - tensor[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - threshold
  - verdict: unsupported
    cases:
      - threshold_backward
  - verdict: unsupported
    cases:
      - tile/crossed
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not int64
    cases:
      - topk/already_in_order[order=level|rising]
      - topk/every_dim[largest=true,layout=contiguous]
      - topk/every_dim[largest=true,shape=2x3x4|3x3]
      - topk/every_dim[shape=2x3x4]
      - topk/every_dtype[dtype=float16|float32|float64|int16|int8]
      - topk/every_dtype[largest=true,values=distinct]
      - topk/few_of_many[last=min|nan]
      - topk/largest_of_the_last_dim_unless_told
      - topk/long_with_narrow_elements|only_the_limit_is_left|ties|unsorted_with_ties_and_nans[largest=true]
      - topk/rows_crossed[rank=2]
      - topk/rows_crossed[sorted=true]
      - topk/special_values[group=huge|infinities|tiny|zeros,largest=true]
      - topk/unrepeating[dtype=bfloat16|float32]
      - topk[dtype=float64]
      - topk[size=1025|200|32|33]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - topk/every_dtype|unrepeating[dtype=int32]
      - topk/lengths[size=129|257]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int32, not of the input's dtype
    cases:
      - topk/every_k[sorted=false]
      - topk/special_values[group=precision]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - topk/nothing_to_order[shape=()]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: the result is int32, not int64
    cases:
      - topk/nan_is_the_largest[largest=true,size=42]
  - verdict: unsupported
    cases:
      - topk/out|out_of_wrong_dtype|out_resized
      - topk[dim=-2|-4|-5|3|4|past_32_bits]
      - topk[dtype=uint8]
      - topk[k=0|2|3|6|7]
      - topk[largest=false]
      - topk[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - trace/subnormal_elements
  - verdict: unsupported
    cases:
      - trace/crossed
      - trace/not_a_matrix[shape=2x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - transpose/ranks[shape=()]
  - verdict: unsupported
    cases:
      - transpose[dim=-3|-4|-5|0|1|2|4]
      - transpose[dtype=complex64]
      - transpose[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - tril/in_place|out|out_of_wrong_dtype|out_resized|vector
      - tril[dtype=complex128|int16]
      - tril[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - tril_indices
  - verdict: unsupported
    cases:
      - triu/out|out_of_wrong_dtype|out_resized|vector
      - triu[dtype=bool|complex64]
      - triu[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - triu_indices
  - verdict: unsupported
    cases:
      - trunc/in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - trunc[layout=channels_last|channels_last_offset|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - trunc[out_layout=contiguous|offset|padded|permuted|stepped|transposed]
      - trunc[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - unbind[dim=-3|-4|-5|2]
      - unbind[dtype=bool|int32|uint8]
      - unbind[layout=channels_last_offset|expanded|permuted|stepped|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - unfold
  - verdict: unsupported
    cases:
      - unfold_backward
  - verdict: unsupported
    cases:
      - uniform
  - verdict: unsupported
    cases:
      - unique_consecutive
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
      - unsqueeze[dim=-4]
      - unsqueeze[dtype=bfloat16|bool|complex128|complex64|float16|int16]
      - unsqueeze[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - upsample_bicubic2d
  - verdict: unsupported
    cases:
      - upsample_bicubic2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result's height and width must be positive)
    cases:
      - upsample_bilinear2d/empty_result[given=zero]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input has four dims, of which only the batch may be empty)
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - upsample_bilinear2d/subnormals[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: "upsample_bilinear2d: results are NaN for NaN"
    cases:
      - upsample_bilinear2d/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/dtypes|out_is_resized|scale_factors|size_and_scales
      - upsample_bilinear2d/example[corners=aligned]
      - upsample_bilinear2d[align_corners=true]
      - upsample_bilinear2d[dtype=float64]
      - upsample_bilinear2d[given=both|negative|negative_factor|neither|one_factor|one_size|rounded_to_zero|three_sizes]
      - upsample_bilinear2d[layout=channels_last|channels_last_padded|expanded|expanded_last|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d_backward
  - verdict: unsupported
    cases:
      - upsample_linear1d
  - verdict: unsupported
    cases:
      - upsample_nearest1d
  - verdict: unsupported
    cases:
      - upsample_nearest2d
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
      - var/dim_integer_input|integer_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - var/dim_list_of_dims_of_a_scalar|list_of_dims_of_a_scalar
      - var/dim_slices_of_one|slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: "var: results are NaN"
    cases:
      - var/no_degrees_of_freedom
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - var/subnormal_result[dtype=bfloat16|float32|float64]
  - verdict: unsupported
    cases:
      - var/dim_out|dim_out_of_wrong_dtype|out|out_of_wrong_dtype
      - var[dim=0x2x3|1x2]
      - var[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - var[out_shape=0|0x2]
  - verdict: unsupported
    cases:
      - var_mean
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both are vectors of one length and dtype)
    cases:
      - vdot/do_not_fit[other=wider]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - vdot/subnormal_elements[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - vdot/crossed[size_class=ragged|square|wide_rows]
      - vdot/do_not_fit[other=matrix]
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
      - view_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the condition must be bool)
    cases:
      - where/condition_is_not_bool
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - where/scalar[scalar=-0.75]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not float32
    cases:
      - where/two_scalars[second=nan]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - where/zero_dim_promotion[dtype=complex64|float32|int16]
  - verdict: unsupported
    cases:
      - where/out_after_promotion|out_cannot_hold_the_result|out_has_the_broadcast_shape|out_is_an_input
      - where[condition_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - where[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[out_layout=channels_last|contiguous|offset|padded|stepped|transposed]
      - where[rank=2|3|4|5]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - xlogy/scalar[dtype=int64|int8]
      - xlogy/scalar[scalar=3]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - xlogy/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - xlogy/special_values[right=tiny]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: subnormals are flushed to zero
    cases:
      - xlogy/special_values[right=halves]
  - verdict: unsupported
    cases:
      - xlogy/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - xlogy[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - xlogy[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - xlogy[other_shape=1x3|2x3|3|3x1|3x3]
      - xlogy[out_dtype=bool|float16|int64]
      - xlogy[out_layout=contiguous|offset|padded|stepped|transposed]
      - xlogy[rank=1|2|3|4|5]
      - xlogy[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - zero
  - verdict: crash
    finding: invalid calls crash (the number of elements does not fit 64 bits)
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - zeros/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - zeros[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - zeros/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - zeros_like/any_order_of_dims_is_kept|crossed_out|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty
      - zeros_like[device=meta|null]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - zeros_like[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - zeros_like[shape=0x3x4x5|1x3x4x5|2x0|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2|2x3x2x2x2x3|2x3x4|2x3x4x2x3|3x1x4|3x3|3x4]
      - zeros_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|scalar|transposed|vector|windows]
