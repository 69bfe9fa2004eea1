# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: jax
reference: torch
depth: quick
ignore: []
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
      - _cdist_forward
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be complex; only in not_complex
    cases:
      - _fft_c2r/not_complex
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only in subnormals
    cases:
      - _fft_c2r/subnormals
  - verdict: unsupported
    cases:
      - _fft_c2r/crossed[size_class=ragged|wide_rows]
  - verdict: unsupported
    cases:
      - _fft_c2r/out|out_is_resized
      - _fft_c2r[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be real and floating; only when self_dtype is int64
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only in subnormals
    cases:
      - _fft_r2c/subnormals
  - verdict: unsupported
    cases:
      - _fft_r2c/out_is_resized
      - _fft_r2c[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _local_scalar_dense/crossed[layout=offset]
  - verdict: unsupported
    cases:
      - _local_scalar_dense/every_dtype[layout=offset]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be floating; only when self_dtype is int64 or complex64
    cases:
      - _log_softmax/not_floating[self_dtype=complex64|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - _log_softmax/dims[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when along is few
    cases:
      - _log_softmax/long[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - _log_softmax/crossed[rank=4]
  - verdict: unsupported
    cases:
      - _log_softmax/half_to_float_of_a_float|out_is_resized|out_of_another_dtype
      - _log_softmax[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training
  - verdict: unsupported
    cases:
      - _pdist_forward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be floating; only when self_dtype is int64 or complex64
    cases:
      - _softmax/not_floating[self_dtype=complex64|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - _softmax/dims[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16
    cases:
      - _softmax/vector_tails[length=16|17|2|67]
  - verdict: unsupported
    cases:
      - _softmax/half_to_float_of_a_float|out_is_resized|out_of_another_dtype
      - _softmax[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float32, float64, complex64 and complex128
    cases:
      - _to_copy/whatever_is_not_zero_is_true[dtype=complex128|complex64|float32|float64]
  - verdict: unsupported
    cases:
      - _to_copy/crossed[to_dtype=float64]
  - verdict: unsupported
    cases:
      - _to_copy/memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
      - _to_copy[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|null|preserve_format]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only in complex_infinities
    cases:
      - abs/complex_infinities
  - verdict: unsupported
    cases:
      - abs/complex_in_place|in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - abs[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - abs[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - abs/crossed_in_place|crossed_out[size_class=ragged]
      - abs/crossed_out[rank=1]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - acos/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - acos/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - acos/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - acos[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - acos[out_dtype=bool|float16|float32|int64]
      - acos[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - acosh/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - acosh/crossed_in_place|crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - acosh/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - acosh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - acosh[out_dtype=bool|float16|float32|int64]
      - acosh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8, int8, int32, int64, float16 and complex64
    cases:
      - add/scalar[scalar=1.5+2j|2.0]
      - add/zero_dim_promotion[dtype=complex64|float16|int32|int8|uint8]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when left is tiny
    cases:
      - add/special_values[length=short,right=zeros]
  - verdict: unsupported
    cases:
      - add/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|bools_with_false_alpha|example|in_place_cannot_hold_the_result|in_place_on_shared_elements|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|zero_alpha_still_multiplies
      - add[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|9007199254740993]
      - add[form=broadcast_self|itself|scalar]
      - add[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - add[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - add[other_shape=1x3|2x3|3|3x1|3x3]
      - add[out_dtype=bool|float16|float64|int64]
      - add[out_layout=contiguous|offset|padded|stepped|transposed]
      - add[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - add/crossed_out[size_class=square]
      - add/crossed_views
  - verdict: unsupported
    cases:
      - addmm
  - verdict: unsupported
    cases:
      - alias/is_a_view
      - alias[dtype=complex128|float16|uint8]
      - alias[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: both tensors must have the same dtype; only in mixed_dtypes and mixed_dtypes_at_any_shape
    cases:
      - allclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - allclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only when pair is infinite_self
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float64 and complex64
    cases:
      - allclose/tiny_values[pair=against_zero|beyond_rtol]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int32 and int64
    cases:
      - allclose/zero_tolerance_past_float_precision[bits=24|53]
      - allclose/zero_tolerance|zero_tolerance_past_float_precision[dtype=int32]
  - verdict: unsupported
    cases:
      - allclose/both_expanded|same_bytes_in_another_order
      - allclose/rules_on_each_path[path=image|scalar|strided]
      - allclose/rules_on_each_path[rule=bound_moves_in|equal_nans|infinite_other|modulus|on_the_bound|past_the_upper_bound|unequal_nans]
      - allclose[layout=channels_last|offset|stepped|transposed]
      - allclose[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - allclose[shape=2x1x2x3x2x2|2x3x2|2x3x2x2x2|37x35|3x1|3x4|4|5]
  - verdict: unsupported
    cases:
      - allclose/crossed_views
      - allclose[rank=2]
      - allclose[size_class=square]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - amax/complex_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - amax/list_of_dims_of_a_scalar
      - amax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when group is tiny
    cases:
      - amax/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - amax/out|out_of_wrong_dtype|out_resized
      - amax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - amax/sliced_crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - amin/complex_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - amin/list_of_dims_of_a_scalar
      - amin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only when at is -1
    cases:
      - amin/nan_late_in_a_long_slice[size=33001]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when group is tiny
    cases:
      - amin/special_pairs[group=tiny]
      - amin/whole_of_tiny_or_precise_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - amin/out|out_of_wrong_dtype|out_resized
      - amin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype, law]
    finding: only uint8
    cases:
      - any/every_position_counts|is_not_a_sum|long_slice|one_special_value|slices_of_one|special_pairs|whole|whole_is_not_a_sum[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - any/list_of_dims_of_a_scalar
      - any/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float32, float64, complex64 and complex128
    cases:
      - any/one_special_value[dtype=complex128|complex64|float32|float64]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float32 and float64
    cases:
      - any/whole_of_one_special_value[value=smallest]
      - any[group=tiny]
  - verdict: unsupported
    cases:
      - any/crossed[size_class=wide_rows]
  - verdict: unsupported
    cases:
      - any/dims_out|dims_out_of_wrong_dtype|out|out_of_wrong_dtype|whole_out|whole_out_of_wrong_dtype
      - any[dim=0x2x3]
      - any[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - any[out_shape=0|0x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must lead from start to end; only in end_below_start, negative_end and step_leads_away_from_end
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only real numbers form a range; only complex64
    cases:
      - arange/no_order[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    finding: never when end is 0 or 4
    cases:
      - arange/dtype_follows_all_three[step=-2|-2.0|1.0|2.0]
      - arange/dtype_follows_end[end=0.0|3.0]
      - arange/large_floats_without_dtype
      - arange[end=-4|-4.0|0.0|3.5|3.75|4.0|6.0]
      - arange[start=-1.5|0.5|1.0]
  - verdict: diverge
    kinds: [shape, law]
    finding: only when step is -9007199254740993
    cases:
      - arange/large_steps[step=-9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float64
    cases:
      - arange/extreme_magnitudes[step=subnormal]
  - verdict: unsupported
    cases:
      - arange/long_out
      - arange/on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype|step_out_starts_empty
      - arange[before=larger|longer|smaller]
      - arange[end=-8|16777217|4294967299|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: torch defines no argmax of bools; only in bool_input
    cases:
      - argmax/bool_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "IndexError: tuple index out of range; all but int16, bfloat16, float32 and float64"
    cases:
      - argmax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float64
    cases:
      - argmax/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - argmax/crossed_out[size_class=ragged]
      - argmax/sliced_crossed
  - verdict: unsupported
    cases:
      - argmax/out|out_of_wrong_dtype|out_resized
      - argmax[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: torch defines no argmin of bools; only in bool_input
    cases:
      - argmin/bool_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "IndexError: tuple index out of range; only uint8, bfloat16 and float64"
    cases:
      - argmin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float64
    cases:
      - argmin/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - argmin/out|out_of_wrong_dtype|out_resized
      - argmin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - argmin[layout=expanded_last]
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: diverge
    kinds: [dtype]
    finding: only in crossed
    cases:
      - asin/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - asin/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - asin/special_values[values=tiny]
      - asin/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - asin/crossed_in_place[size_class=ragged|square]
      - asin[rank=2]
  - verdict: unsupported
    cases:
      - asin/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - asin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - asin[out_dtype=bool|float16|float32|int64]
      - asin[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - asinh/special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - asinh/crossed_out[out_layout=contiguous|offset]
      - asinh/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - asinh/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - asinh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - asinh[out_dtype=bool|float16|float32|int64]
      - asinh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - atan/dtypes[dtype=int64]
      - atan/special_values[values=precision]
  - verdict: diverge
    kinds: [value]
    finding: with NaN; only in complex_nan
    cases:
      - atan/complex_nan
  - verdict: unsupported
    cases:
      - atan/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - atan/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - atan[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - atan[out_dtype=bool|float16|float32|int64]
      - atan[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the coordinates of a point are real; only in complex_numbers
    cases:
      - atan2/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int16 and int64
    cases:
      - atan2/dtypes[shapes=single_self]
      - atan2/promotion_at_the_limits[dtype=int64]
      - atan2/promotion_at_the_limits[other_dtype=int64]
      - atan2/special_values[left=units,right=precision]
      - atan2/zero_dim_promotion[dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only bfloat16 and float32
    cases:
      - atan2/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - atan2/crossed_out[size_class=tiled]
      - atan2/crossed_views
  - verdict: unsupported
    cases:
      - atan2/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out|out_after_promotion|out_for_integers|out_is_an_input|out_of_special_values
      - atan2[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - atan2[other_shape=1x3|2x3|3|3x1|3x3]
      - atan2[out_dtype=bool|float16|int64]
      - atan2[out_shape=0|1|3x4|4x2x3|6]
      - atan2[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - atanh/special_values[values=units]
  - verdict: diverge
    kinds: [value]
    finding: with NaN; only in complex_nan
    cases:
      - atanh/complex_nan
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float64
    cases:
      - atanh/magnitudes[reach=100|12]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16
    cases:
      - atanh/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - atanh/crossed_in_place[size_class=tiled]
      - atanh/crossed_out[size_class=many_rows|tiled]
  - verdict: unsupported
    cases:
      - atanh/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - atanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - atanh[out_dtype=bool|float16|float32|int64]
      - atanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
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
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_and/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_and/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_and/broadcast_layouts|crossed_in_place|layouts
      - bitwise_and/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_and[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_and[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_and[out_dtype=bool|int64|int8]
      - bitwise_and[out_layout=contiguous|offset|padded|stepped|transposed]
      - bitwise_and[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - bitwise_and/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_not/crossed_in_place[size_class=ragged]
      - bitwise_not/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - bitwise_not/in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - bitwise_not[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_not[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_or/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_or/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_or/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_or/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_or[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_or[out_dtype=bool|int64|int8]
      - bitwise_or[out_layout=contiguous|offset|padded|stepped|transposed]
      - bitwise_or[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_xor/zero_dim_promotion[dtype=int16|int8|uint8]
      - bitwise_xor/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - bitwise_xor/crossed_views
  - verdict: unsupported
    cases:
      - bitwise_xor/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - bitwise_xor[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_xor[out_dtype=bool|int64|int8]
      - bitwise_xor[out_layout=contiguous|offset|padded|stepped|transposed]
      - bitwise_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the operands are not promoted; only in dtypes_differ
    cases:
      - bmm/dtypes_differ
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32 and float64
    cases:
      - bmm/subnormals[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - bmm/batches_differ[counts=0x1|1x3|3x1]
  - verdict: unsupported
    cases:
      - bmm/batches_differ[counts=2x3|3x2]
      - bmm/crossed
  - verdict: unsupported
    cases:
      - bmm/layouts|leading_dimensions|out|out_is_resized|out_of_another_dtype
  - verdict: unsupported
    cases:
      - bmm/wrong_rank
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: Cannot concatenate arrays with different numbers of dimensions: got N, N, N.; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any[shapes=between|first]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: Cannot concatenate arrays with different numbers of dimensions: got N, N.; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any[shapes=with_one_other]
  - verdict: unsupported
    cases:
      - cat/layouts[second_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - cat/out|out_of_a_wider_dtype|out_of_wrong_dtype|out_resized
      - cat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - ceil/special_values[values=tiny]
      - ceil/thresholds[steps=1]
  - verdict: unsupported
    cases:
      - ceil/crossed[size_class=many_channels|tiled]
      - ceil[rank=3]
  - verdict: unsupported
    cases:
      - ceil/in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - ceil[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - ceil[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: chunks must be positive; only when chunks is -2 or -4294967294
    cases:
      - chunk/chunks_not_positive[shape=0|2x0]
  - verdict: diverge
    kinds: [count]
    finding: never when dim is 3, -1 or -2, never when shape is 5x7
    cases:
      - chunk/every_dim[dim=-5|-6|-8|5]
      - chunk[shape=2x3x4x2x5|3x2]
  - verdict: diverge
    kinds: [count, law]
    cases:
      - chunk/counts_along_any_dim[dim=-1]
      - chunk/every_dim[dim=4]
      - chunk/more_chunks_than_elements[shape=1|2x0x3|3]
      - chunk/size_one_dims[shape=1|1x1|1x3x1]
      - chunk[shape=1x1|1x3x1|1x6|3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: MemoryError; only in chunks_past_32_bits
    cases:
      - chunk/chunks_past_32_bits
  - verdict: diverge
    kinds: [shape, count, law]
    cases:
      - chunk/counts_along_any_dim[dim=0,layout=contiguous]
      - chunk/every_count[size=13|16]
      - chunk/every_dim[dim=-3|-4|1|7]
      - chunk/fewer_pieces_of_a_long_dim|fewer_pieces_than_asked
      - chunk[shape=3x4x2x5|4x0x5|4x5x6]
  - verdict: diverge
    kinds: [shape, law]
    cases:
      - chunk/dtypes[dtype=bool|float32|float64]
      - chunk/every_count[size=100|17|33|64]
      - chunk/every_dim[shape=4x5x7|7]
      - chunk/short_last_piece
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int16|int64|uint8]
      - chunk/uneven[layout=contiguous,shape=7x2]
      - chunk[shape=4099|4x5x7|7x0]
  - verdict: diverge
    kinds: [value, shape, count, law]
    finding: only when size is 7, 11 or 25
    cases:
      - chunk/every_count[size=11|25|7]
  - verdict: unsupported
    cases:
      - chunk/overlapping_source
      - chunk[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: at least one bound must be given; only in no_bounds and no_tensor_bounds
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: all but int8, float16, bfloat16 and float64
    cases:
      - clamp/max_zero_dim_promotion[dtype=float32|int16|int32|uint8]
      - clamp/min_scalar[scalar=-0.75]
      - clamp/scalar_bounds[bounds=float_max|infinite]
      - clamp/three_dtypes[min_dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only float32
    cases:
      - clamp/max_scalar_special_values[values=tiny]
      - clamp/max_special_values[right=infinities]
      - clamp/min_scalar_special_values[scalar=-inf]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when left is huge
    cases:
      - clamp/max_special_values[right=tiny]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when left is tiny
    cases:
      - clamp/min_special_values[right=tiny]
  - verdict: unsupported
    cases:
      - clamp/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|strided_special_values|tensor_bound_layouts|tensor_bounds_in_place|tensor_bounds_out
      - clamp[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - clamp[other_shape=1x3|2x3|3|3x1|3x3]
      - clamp[out_dtype=bool|float16|float64|int64]
      - clamp[out_layout=contiguous|offset|padded|stepped|transposed]
      - clamp[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - clamp/min_crossed_views
  - verdict: unsupported
    cases:
      - clone/closes_gaps_and_keeps_the_order|memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
      - clone[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - clone/crossed[size_class=wide_rows]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype must be able to hold the value; only in value_out_of_range
    cases:
      - constant_pad_nd/value_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values"
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[count=1|2|3|6]
      - constant_pad_nd/ranks[shape=2x1x3|2x3x1x2]
  - verdict: unsupported
    cases:
      - constant_pad_nd/channels_last|keeps_channels_last
      - constant_pad_nd/ranks[shape=()|3|3x2]
      - constant_pad_nd[layout=expanded|offset|padded|permuted|stepped|transposed]
      - constant_pad_nd[pad=-1x0|1|1x1x1]
  - verdict: unsupported
    cases:
      - constant_pad_nd/crossed[size_class=many_rows|tiled]
      - constant_pad_nd/more_dims_than_there_are[shape=3]
  - verdict: unsupported
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=()]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each dim needs a positive stride and dilation, and padding that is not negative; only when window is negative_padding
    cases:
      - convolution/bad_window[window=negative_padding]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dilated kernel must fit the padded input; only in kernel_too_large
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
    finding: only int64
    cases:
      - cos/special_values[values=precision]
  - verdict: unsupported
    cases:
      - cos/crossed_in_place[size_class=square]
      - cos/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - cos/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - cos[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - cos[out_dtype=bool|float16|float32|int64]
      - cos[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - cosh/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; all but float16, bfloat16 and float64
    cases:
      - cosh/complex_magnitudes[radius=20|200]
      - cosh/dtypes[dtype=int16|uint8]
      - cosh/dtypes[shape=()]
      - cosh/magnitudes[reach=100|12|40]
      - cosh/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - cosh/crossed[rank=4]
      - cosh/crossed_in_place[size_class=square]
      - cosh/crossed_out[size_class=ragged]
  - verdict: unsupported
    cases:
      - cosh/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - cosh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - cosh[out_dtype=bool|float16|float32|int64]
      - cosh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8, int8, int16 and int32
    cases:
      - cumsum/carries_across_blocks[size=1025|33]
      - cumsum/every_dtype[dtype=int32|int8]
      - cumsum/nothing_to_combine[dtype=int16|int32|int8|uint8]
      - cumsum/special_pairs[dtype=int16|int8|uint8]
      - cumsum/special_pairs[group=precision]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[to_dtype=float64]
      - cumsum/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - cumsum/special_pairs[group=tiny]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8, int8, int16 and int32
    cases:
      - cumsum/integers_add_in_int64[dtype=int16|int32|int8|uint8]
      - cumsum/special_pairs[dtype=int32]
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype|out|out_resized
      - cumsum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - diagonal/every_dtype[layout=transposed,values=special]
      - diagonal[dtype=bfloat16|bool|complex128|float64|int16|int8]
      - diagonal[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - dim/channels_last_3d
      - dim[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - dim[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in floor_integer_division_by_zero
    cases:
      - div/floor_integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: all but float16, bfloat16, float64 and complex128
    cases:
      - div/dtypes|integers_divide_as_floats|promotion_at_the_limits[dtype=int64]
      - div/floor_scalar[scalar=-0.75]
      - div/floor_zero_dim_promotion[dtype=int32|int8|uint8]
      - div/integer_scalar_on_many_integers[scalar=-65537]
      - div/large_integer_scalar[scalar=-9007199254740993|2147483646|4294967299|9007199254740993|9223372036854775806]
      - div/large_integers_and_scalar[values=precision]
      - div/promotion|promotion_at_the_limits[other_dtype=int64]
      - div/scalar[scalar=-0.75|1.5+2j|2.0]
      - div/zero_dim_promotion[dtype=complex64|float32|int16|int32]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only float16, bfloat16, float32 and float64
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
    finding: in the last digits; only when shapes is row, outer, many_rows, alternating or equal_counts
    cases:
      - div/broadcasting[shapes=alternating|equal_counts|many_rows|outer]
      - div/dtypes[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - div/floor_scalar_special_values[values=tiny]
      - div/floor_special_values[right=tiny]
      - div/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only float32 and float64
    cases:
      - div/special_values[length=short,right=huge]
      - div/whole_range[dtype=float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only int64
    cases:
      - div/special_values[right=precision]
      - div/whole_range[dtype=int64]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: with infinities; only float32
    cases:
      - div/floor_special_values[right=infinities]
  - verdict: unsupported
    cases:
      - div/crossed_out[size_class=square]
      - div/trunc_crossed[size_class=many_channels]
      - div[views=dims_reversed|interleaved|shifted]
  - verdict: unsupported
    cases:
      - div/floor_in_place_cannot_hold_the_result|floor_in_place_special_values|floor_in_place_with_itself|floor_out_after_promotion|floor_out_is_an_input|floor_scalar_in_place|in_place_cannot_hold_the_result|in_place_on_integers|in_place_special_values|in_place_with_itself|no_rounding_mode|out_after_promotion|out_is_an_input|rounds_towards_zero|scalar_in_place|trunc_broadcasting|trunc_complex_numbers|trunc_dtypes|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_itself|trunc_integer_division_by_zero|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers|trunc_large_integers_and_scalar|trunc_large_quotients|trunc_lengths|trunc_nearly_whole_quotients|trunc_one_tensor_twice|trunc_out_after_promotion|trunc_out_is_an_input|trunc_promotion|trunc_promotion_at_the_limits|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_shapes|trunc_scalar_special_values|trunc_shapes|trunc_shapes_do_not_broadcast|trunc_signs|trunc_special_value_is_broadcast|trunc_special_values|trunc_whole_range|trunc_zero_dim_and_scalar|trunc_zero_dim_promotion|unknown_rounding_mode
      - div[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - div[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - div[other_shape=1x3|2x3|3|3x1|3x3]
      - div[out_dtype=bool|float16|float64|int64]
      - div[out_layout=contiguous|offset|padded|stepped|transposed]
      - div[out_shape=0|3x4]
      - div[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - elu/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - elu/arguments_in_place|arguments_out|in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - elu/factors[factors=all|input_scale|negative_input_scale|negative_scale|scale|selu]
      - elu[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - elu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - elu/crossed_in_place[size_class=many_rows|tiled]
      - elu/crossed_out[size_class=ragged]
      - elu[layout=expanded_last]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each index must name a row; only in index_too_large
    cases:
      - embedding/index_too_large
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int32 or int64; never when index_dtype is float32
    cases:
      - embedding/indices_of_another_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices do not count from the end; only in negative_index
    cases:
      - embedding/negative_index
  - verdict: unsupported
    cases:
      - embedding/crossed
      - embedding/table_is_not_a_matrix[shape=()]
  - verdict: unsupported
    cases:
      - embedding/gradient_options_change_nothing|layouts
  - verdict: unsupported
    cases:
      - embedding/table_is_not_a_matrix[shape=3|3x2x2]
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the number of elements does not fit 64 bits); only in element_count_overflows
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    cases:
      - empty/contiguous_format|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - empty[size=0x2147483649|2x3x4x5x2|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size|preserve_format
      - empty/long_out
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
    finding: only when operands is rounded_zero_dim
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: unsupported
    cases:
      - eq/crossed_views
  - verdict: unsupported
    cases:
      - eq/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - eq[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - eq[other_shape=1x3|2x3|3|3x1|3x3]
      - eq[out_layout=contiguous|offset|padded|stepped|transposed]
      - eq[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - erf/dtypes[dtype=int64]
      - erf/special_values[values=precision]
  - verdict: diverge
    kinds: [law]
    finding: bounded; only when length is 1025
    cases:
      - erf/lengths[length=1025]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - erf/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - erf/crossed[size_class=ragged]
      - erf/crossed_in_place[size_class=many_rows|tiled]
      - erf/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - erf/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - erf[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - erf[out_dtype=bool|float16|float32|int64]
      - erf[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - exp/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: only bfloat16 and float64
    cases:
      - exp/ends_of_the_range[dtype=bfloat16]
      - exp/magnitudes[reach=1000]
  - verdict: unsupported
    cases:
      - exp/crossed_in_place[size_class=ragged]
      - exp/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - exp/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - exp[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - exp[out_dtype=bool|float16|float32|int64]
      - exp[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - expand/implicit|scalar
      - expand[dtype=bfloat16|complex128|float16|float64|int16]
      - expand[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - expand[size=-1x-1x-1|-1x4x2|0|0x3x4x2|1|1x3x1x2|2x1x2x3x5x2|2x3|3x1x2|3x4x2|5x-1x4x-1]
  - verdict: unsupported
    cases:
      - expand/minus_one_for_a_new_dim
  - verdict: unsupported
    cases:
      - expand/minus_one_keeps_a_dim[size=1x2x-1x-1x-1]
  - verdict: unsupported
    cases:
      - expand/minus_one_keeps_a_dim[size=3x-1x2]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - expm1/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when reach is 0.25
    cases:
      - expm1/magnitudes[reach=0.25]
  - verdict: unsupported
    cases:
      - expm1/crossed_in_place[size_class=tiled]
      - expm1/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - expm1/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - expm1[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - expm1[out_dtype=bool|float16|float32|int64]
      - expm1[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    cases:
      - eye/m_options_given_as_none|m_options_left_out|options_given_as_none|options_left_out|side_past_32_bits|tall|wide
  - verdict: unsupported
    cases:
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype|out_starts_empty|out_with_negative_side|out_with_negative_sides
      - eye/rectangular_out_at_any_size|square_out_at_any_size
      - eye[before=3x2|6|larger|longer|smaller]
      - eye[held=stale|zeros]
      - eye[layout=offset|padded|stepped|transposed]
      - eye[n=67|9]
      - eye[size=0x0|0x3|1x1|1x5|33x67|3x0|3x7|5x1|7x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the value; only in float_overflow and integer_overflow
    cases:
      - fill/integer_overflow
      - fill[value=-1e+39|1e+39|above|below|infinite]
  - verdict: unsupported
    cases:
      - fill/crossed[rank=3|5]
      - fill/crossed[size_class=ragged]
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|out|out_of_wrong_dtype|out_resized
      - fill[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fill[value_dtype=bool|float64|int64]
  - verdict: unsupported
    cases:
      - fill/value_in_a_tensor_with_dims
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - flip/ranks[shape=()]
  - verdict: unsupported
    cases:
      - flip/channels_of_an_image|out|out_of_wrong_dtype|out_resized
      - flip[dtype=bool|complex128|float64|int8]
      - flip[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - flip/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - floor/crossed_in_place[size_class=ragged|tiled]
      - floor/crossed_out[size_class=ragged]
  - verdict: unsupported
    cases:
      - floor/in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - floor[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - floor[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in integer_division_by_zero
    cases:
      - fmod/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8 and bfloat16
    cases:
      - fmod/scalar[scalar=-0.75]
      - fmod/zero_dim_promotion[single=self]
  - verdict: unsupported
    cases:
      - fmod/crossed_views
  - verdict: unsupported
    cases:
      - fmod/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - fmod[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - fmod[other_shape=1x3|2x3|3|3x1|3x3]
      - fmod[out_dtype=bool|float16|float64|int64]
      - fmod[out_layout=contiguous|offset|padded|stepped|transposed]
      - fmod[shape=0|2x3x2x2|3x23]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the number of elements does not fit 64 bits); only in element_count_overflows
    cases:
      - full/element_count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - full/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - full/float_out_of_range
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
    finding: only in dtype_follows_the_number and example
    cases:
      - full/dtype_follows_the_number[fill=complex|float_zero|inf|nan|negative_zero|past_float32|real_complex|tenth|whole_float]
      - full/example
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - full/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string, a bytes-like object or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - full/complex_with_no_imaginary_part[dtype=int32]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full/long_out
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the integer; only in dtype_cannot_hold_what_self_could and integer_out_of_range
    cases:
      - full_like/dtype_cannot_hold_what_self_could|integer_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - full_like/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - full_like/float_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - full_like/not_finite_as_integer
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - full_like/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string, a bytes-like object or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - full_like/complex_with_no_imaginary_part[dtype=int32]
  - verdict: unsupported
    cases:
      - full_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty|out_telltale_numbers|overlap_is_dropped
      - full_like[device=meta|null]
      - full_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - full_like[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - full_like[shape=0x3x4x5|1x3x4x5|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2|2x3x2x2x2x3|2x3x4|3x1x4|3x3|5x27]
      - full_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|transposed|vector|windows]
  - verdict: unsupported
    cases:
      - full_like/crossed[rank=4,size_class=wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_into_an_empty_dim and index_out_of_range
    cases:
      - gather/index_into_an_empty_dim|index_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; only when index_dtype is uint8 or int16
    cases:
      - gather/index_of_wrong_dtype[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - gather/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: indices and arr must have the same number of dimensions; N vs. N; only when sizes is 3 or ()"
    cases:
      - gather/scalars[sizes=()|3]
  - verdict: unsupported
    cases:
      - gather/index_does_not_fit[sizes=3x2]
  - verdict: unsupported
    cases:
      - gather/index_layouts[index_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - gather/out|out_of_wrong_dtype|out_resized|sparse_grad_changes_nothing|whole_rows
      - gather[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - gather/index_shapes[sizes=1x2x5|3x2x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float64
    cases:
      - ge/neighbours[values=tiny]
      - ge/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - ge/crossed_views
  - verdict: unsupported
    cases:
      - ge/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - ge[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - ge[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ge[other_shape=1x3|2x3|3|3x1|3x3]
      - ge[out_layout=contiguous|offset|padded|stepped|transposed]
      - ge[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only in crossed
    cases:
      - gelu/crossed[size_class=wide_rows]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16
    cases:
      - gelu/dtypes[shape=1031]
      - gelu/special_values[values=units]
      - gelu/tanh_special_values[values=halves]
      - gelu/whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - gelu/special_values[values=tiny]
      - gelu/tanh_whole_range[dtype=bfloat16|float32]
      - gelu/whole_range[dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: only float16 and bfloat16
    cases:
      - gelu/tanh_magnitudes[reach=1000]
      - gelu/tanh_whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - gelu/arguments_in_place|arguments_out|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values|tanh_strided_special_values|unknown_approximation
      - gelu[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - gelu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - gelu/crossed[size_class=tiled]
      - gelu/crossed_out[rank=4,size_class=tiled]
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - gt/neighbours[dtype=float32]
  - verdict: unsupported
    cases:
      - gt/broadcast_layouts|crossed_in_place|layouts
      - gt/in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - gt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - gt[other_shape=1x3|2x3|3|3x1|3x3]
      - gt[out_layout=contiguous|offset|padded|stepped|transposed]
      - gt[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - gt/crossed_views
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: uint8 cannot hold the default min_val of -1; only in negative_bound_on_unsigned
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: hardtanh needs real numbers; only bool
    cases:
      - hardtanh/unordered_dtypes[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float64
    cases:
      - hardtanh/special_values[values=tiny]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: only in float_bounds_on_integers
    cases:
      - hardtanh/float_bounds_on_integers
  - verdict: unsupported
    cases:
      - hardtanh/arguments_in_place|arguments_out|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - hardtanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - hardtanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - hardtanh/crossed_in_place[size_class=tiled]
      - hardtanh/crossed_out[size_class=ragged|tiled]
      - hardtanh[layout=expanded_last]
      - hardtanh[rank=2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int32, int64 or masks; only when index_dtype is int16
    cases:
      - index/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_out_of_range and second_index_out_of_range
    cases:
      - index/index_out_of_range|second_index_out_of_range
  - verdict: diverge
    kinds: [shape]
    finding: only in uint8_is_a_mask
    cases:
      - index/uint8_is_a_mask
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
      - index[dtype=complex128|float64]
      - index[form=all_dims|apart|apart_after_null|empty|matrix|middle_pair|none_true|outer_apart|scalar|scalar_apart|scalars|second|trailing_null|transposed|two_dims]
      - index[index_layout=expanded|offset|padded|permuted|stepped|transposed]
      - index[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_into_an_empty_dim, index_out_of_range and second_index_out_of_range
    cases:
      - index_put/index_into_an_empty_dim|index_out_of_range|second_index_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int32, int64 or masks; only when accumulate is true
    cases:
      - index_put/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: values must have the dtype of self; only in values_of_another_dtype
    cases:
      - index_put/values_of_another_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: add does not accept dtype T at position N Accepted dtypes at position N are subtypes of integer, fl; only bool"
    cases:
      - index_put/duplicates_accumulate[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Incompatible types for broadcasting: input type=TN and requested type=TN; only in uint8_is_a_mask"
    cases:
      - index_put/uint8_is_a_mask
  - verdict: unsupported
    cases:
      - index_put/in_place|in_place_duplicates_accumulate|out|out_of_wrong_dtype|out_resized
      - index_put[form=all|apart|apart_after_null|empty|last|leading_pair|matrix|middle_pair|outer_apart|scalar_apart|scalars|second|transposed|with_indices]
      - index_put[index_dtype=int32]
      - index_put[index_layout=offset|padded|permuted|stepped|transposed]
      - index_put[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; never when index_dtype is float32
    cases:
      - index_select/index_of_wrong_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range; only in index_out_of_range
    cases:
      - index_select/index_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in scalar"
    cases:
      - index_select/scalar[sizes=1]
  - verdict: unsupported
    cases:
      - index_select/crossed[size_class=many_rows|wide_rows]
  - verdict: unsupported
    cases:
      - index_select/index_is_a_matrix
  - verdict: unsupported
    cases:
      - index_select/indices[sizes=()]
  - verdict: unsupported
    cases:
      - index_select/indices[sizes=0|9]
      - index_select/out|out_of_wrong_dtype|out_resized
      - index_select[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - index_select/scalar[sizes=()]
  - verdict: unsupported
    cases:
      - is_contiguous
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: both tensors must have the same dtype; only in mixed_dtypes and mixed_dtypes_at_any_shape
    cases:
      - isclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - isclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only when pair is infinite_self
    cases:
      - isclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only bfloat16 and complex64
    cases:
      - isclose/tiny_values[pair=against_zero]
      - isclose/tiny_values[pair=against_zero|beyond_rtol,unit=subnormal]
  - verdict: diverge
    kinds: [value, law]
    finding: with huge values; only int32 and int64
    cases:
      - isclose/zero_tolerance[dtype=int64]
      - isclose/zero_tolerance_past_float_precision[bits=24|53]
      - isclose/zero_tolerance_past_float_precision[dtype=int32]
  - verdict: unsupported
    cases:
      - isclose/both_expanded|same_bytes_in_another_order
      - isclose/rules_on_each_path[path=image|scalar|strided]
      - isclose/rules_on_each_path[rule=equal_nans|infinite_other|negative_other|on_the_bound|opposite_infinities|unequal_nans]
      - isclose[layout=channels_last|offset|permuted|stepped|transposed]
      - isclose[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - isclose[shape=2x1x2x3x2x2|2x3x2|2x3x2x2x2|37x35|3x1|3x4|4|5]
  - verdict: unsupported
    cases:
      - isclose/crossed_views
  - verdict: unsupported
    cases:
      - isinf/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - isinf/out|out_is_resized|out_of_special_values|strided_special_values
      - isinf[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - isinf[shape=2x3x2x2x3|37|3x23|5x5|5x7|67|67x65]
  - verdict: unsupported
    cases:
      - isnan/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - isnan/out|out_is_resized|out_of_special_values|strided_special_values
      - isnan[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - isnan[shape=2x3x2x2x3|37|3x23|5x5|5x7|67|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny or zeros, only bfloat16 and float32
    cases:
      - le/neighbours[dtype=bfloat16]
      - le/scalar_special_values[values=tiny]
  - verdict: unsupported
    cases:
      - le/crossed_views
  - verdict: unsupported
    cases:
      - le/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - le[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - le[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - le[other_shape=1x3|2x3|3|3x1|3x3]
      - le[out_layout=contiguous|offset|padded|stepped|transposed]
      - le[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when slope is -0.5
    cases:
      - leaky_relu/slopes_and_special_values[values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - leaky_relu/special_values[values=tiny]
      - leaky_relu/whole_range[dtype=float32]
  - verdict: unsupported
    cases:
      - leaky_relu/arguments_in_place|arguments_out|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - leaky_relu[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - leaky_relu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - leaky_relu/crossed_out[size_class=many_rows]
      - leaky_relu[layout=expanded_last]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: bools cannot be evenly spaced; only in as_bool
    cases:
      - linspace/as_bool
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_ends_as_real
    cases:
      - linspace/complex_ends_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold an end point; only in ends_out_of_range
    cases:
      - linspace/ends_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tensor end point must be 0-d; only in tensor_ends_with_dims
    cases:
      - linspace/tensor_ends_with_dims
  - verdict: diverge
    kinds: [dtype]
    cases:
      - linspace/complex64_for_a_complex_end|example|float32_for_real_ends|options_given_as_none|options_left_out
      - linspace/tensor_ends[dtype=bfloat16|complex128|float16|float64|int64]
      - linspace/tensor_ends[steps=0]
  - verdict: diverge
    kinds: [value]
    finding: only uint8, int8, int16, int32 and int64
    cases:
      - linspace/across_the_whole_dtype[sign=-1]
      - linspace/integer_ends_truncate_first
      - linspace/integers_truncate[ends=-10x0|-50x75|0x-10]
      - linspace[steps=64|8]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in across_the_whole_dtype
    cases:
      - linspace/across_the_whole_dtype[sign=1]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only bfloat16
    cases:
      - linspace/extreme_magnitudes[step=subnormal]
  - verdict: diverge
    kinds: [value, law]
    finding: with huge values; only int32
    cases:
      - linspace/large_integers[dtype=int32]
  - verdict: unsupported
    cases:
      - linspace/complex64_on_meta|on_meta|on_meta_with_inferred_dtype|out_cannot_hold_complex_ends|out_decides_the_precision|out_is_resized|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_truncates_to_integers|out_with_negative_steps|steps_past_32_bits|tensor_ends_keep_their_precision|tensor_ends_on_meta
      - linspace[held=0|5|stale|zeros]
      - linspace[layout=contiguous|offset|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - log/dtypes|special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - log/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - log/crossed_in_place[size_class=many_rows|ragged]
      - log/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - log/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - log[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - log[out_dtype=bool|float16|float32|int64]
      - log[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - log10/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - log10/special_values[values=tiny]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only bfloat16
    cases:
      - log10/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - log10/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - log10/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - log10[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - log10[out_dtype=bool|float16|float32|int64]
      - log10[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - log1p/dtypes[shape=5]
      - log1p/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when reach is 1
    cases:
      - log1p/magnitudes[reach=1]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: with tiny values; only float64
    cases:
      - log1p/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - log1p/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - log1p/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - log1p[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - log1p[out_dtype=bool|float16|float32|int64]
      - log1p[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - log2/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only bfloat16, float32 and float64
    cases:
      - log2/magnitudes[reach=0.01|0.25|100]
      - log2/powers_of_two
      - log2/whole_range[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - log2/crossed_in_place[size_class=many_rows]
      - log2/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - log2/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - log2[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - log2[out_dtype=bool|float16|float32|int64]
      - log2[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float32 and float64
    cases:
      - logical_and/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_and/crossed_out[out_layout=stepped,size_class=ragged]
      - logical_and/crossed_views
  - verdict: unsupported
    cases:
      - logical_and/in_place_special_values|in_place_with_itself|out|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_and[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_and[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_and[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when values is tiny
    cases:
      - logical_not/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - logical_not/crossed_out[size_class=ragged]
  - verdict: unsupported
    cases:
      - logical_not/in_place_special_values|out|out_is_resized|out_of_another_dtype|out_of_special_values|strided_special_values
      - logical_not[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_not[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67|67x65]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float32 and float64
    cases:
      - logical_or/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_or/crossed_in_place|crossed_out[size_class=square]
      - logical_or/crossed_views
  - verdict: unsupported
    cases:
      - logical_or/in_place|in_place_special_values|in_place_with_itself|out|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_or[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_or[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_or[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only float32 and float64
    cases:
      - logical_xor/true_however_it_is_cast[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - logical_xor/crossed_out[size_class=ragged|tiled]
      - logical_xor/crossed_views
  - verdict: unsupported
    cases:
      - logical_xor/in_place_special_values|in_place_with_itself|out|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype
      - logical_xor[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - logical_xor[other_shape=1x3|2x3|3|3x1|3x3]
      - logical_xor[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - lt/neighbours[dtype=bfloat16|float32]
      - lt/neighbours[values=tiny]
      - lt/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - lt/crossed_views
  - verdict: unsupported
    cases:
      - lt/in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - lt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - lt[other_shape=1x3|2x3|3|3x1|3x3]
      - lt[out_layout=contiguous|offset|padded|stepped|transposed]
      - lt[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: self and mask must broadcast together; only when sizes is 6 or 3x2
    cases:
      - masked_scatter/mask_does_not_broadcast[sizes=3x2|6]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: mask must be bool; only in mask_of_wrong_dtype
    cases:
      - masked_scatter/mask_of_wrong_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: source must have the dtype of self; only in source_of_another_dtype
    cases:
      - masked_scatter/source_of_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: source needs an element for each true one of the mask; only when mask_shape is 2x2
    cases:
      - masked_scatter/source_too_short[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: place: arr and mask must be the same size; only in broadcasting"
    cases:
      - masked_scatter/broadcasting
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Cannot place values from an empty array; only in empty and source_just_suffices"
    cases:
      - masked_scatter/empty
      - masked_scatter/source_just_suffices[size=6]
  - verdict: unsupported
    cases:
      - masked_scatter/in_place|in_place_cannot_grow|in_place_on_expanded|mask_and_source_layouts|out|out_of_wrong_dtype|out_resized
      - masked_scatter[dtype=complex64|int8]
      - masked_scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only bool, uint8, int8, int32 and float32"
    cases:
      - max/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when group is tiny
    cases:
      - max/special_pairs[group=tiny]
  - verdict: unsupported
    cases:
      - max/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - max[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - max/whole_crossed[rank=4]
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - maximum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only float16
    cases:
      - maximum/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - maximum/neighbours[values=tiny]
      - maximum/special_values[length=short,right=tiny|units]
      - maximum/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - maximum/crossed_out[size_class=many_rows]
      - maximum/crossed_views
  - verdict: unsupported
    cases:
      - maximum/out|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - maximum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - maximum[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - maximum[out_dtype=bool|float16|float64|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype must be floating or complex; only when to_dtype is int64
    cases:
      - mean/integer_dtype[to_dtype=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the mean of integers needs a floating dtype; only in integer_input and whole_of_integer_input
    cases:
      - mean/integer_input|whole_of_integer_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "IndexError: tuple index out of range; only in dtype_argument_with_nothing_to_combine, list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - mean/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - mean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when group is tiny, only bfloat16 and float32
    cases:
      - mean/special_pairs[group=tiny]
      - mean/whole_of_tiny_or_precise_values[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - mean/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - mean/out|out_of_wrong_dtype|whole_out|whole_out_of_wrong_dtype
      - mean[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - mean[out_shape=0|0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; all but uint8, int32, int64 and float32"
    cases:
      - min/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only when at is 300
    cases:
      - min/nan_late_in_a_long_slice[size=33001]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when group is tiny
    cases:
      - min[group=tiny]
  - verdict: unsupported
    cases:
      - min/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - min[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - min/whole_crossed[rank=5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - minimum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only int8, int16 and bfloat16
    cases:
      - minimum/zero_dim_promotion[dtype=bfloat16|int16|int8]
      - minimum/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32 and float64
    cases:
      - minimum/neighbours[values=tiny]
      - minimum/special_values[length=short,right=precision]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when right is tiny
    cases:
      - minimum/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - minimum/crossed_out[rank=2]
      - minimum/crossed_views
  - verdict: unsupported
    cases:
      - minimum/out|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input
      - minimum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - minimum[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - minimum[out_dtype=bool|float16|float64|int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the operands are not promoted; only in dtypes_differ
    cases:
      - mm/dtypes_differ
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32 and float64
    cases:
      - mm/subnormals[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - mm/crossed
  - verdict: unsupported
    cases:
      - mm/layouts|leading_dimensions|out|out_is_resized|out_of_another_dtype
  - verdict: unsupported
    cases:
      - mm/wrong_rank
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8, int16, bfloat16 and complex64
    cases:
      - mul/scalar[dtype=int16|uint8]
      - mul/scalar[scalar=0.5]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64]
      - mul/zero_dim_promotion[single=self,single_dtype=complex128]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only complex64
    cases:
      - mul/promotion[dtype=complex64]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: only bool
    cases:
      - mul/scalar[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: only in scalar_beyond_float16
    cases:
      - mul/scalar_beyond_float16
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - mul/scalar_special_values[values=tiny]
      - mul/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - mul/crossed_out[out_layout=permuted,size_class=square]
      - mul/crossed_views
      - mul[rank=2|5]
  - verdict: unsupported
    cases:
      - mul/in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place
      - mul[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - mul[other_shape=1x3|2x3|3|3x1|3x3]
      - mul[out_dtype=bool|float16|float64|int64]
      - mul[out_layout=contiguous|offset|padded|stepped|transposed]
      - mul[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - native_dropout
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
    finding: only when operands is rounded_zero_dim
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - ne[values=tiny]
  - verdict: unsupported
    cases:
      - ne/crossed_views
  - verdict: unsupported
    cases:
      - ne/in_place|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|out_of_another_dtype|scalar_in_place
      - ne[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - ne[other_shape=1x3|2x3|3|3x1|3x3]
      - ne[out_layout=contiguous|offset|padded|stepped|transposed]
      - ne[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - neg/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - neg/in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - neg[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - neg[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [shape, law]
    finding: only bfloat16, float32, complex64 and complex128
    cases:
      - nonzero/barely_not_zero[dtype=float32]
      - nonzero/barely_not_zero[value=subnormal]
      - nonzero/every_dtype[dtype=bfloat16|complex128]
  - verdict: unsupported
    cases:
      - nonzero/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - nonzero/out|out_of_wrong_dtype|out_resized
      - nonzero[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - numel/channels_last_3d
      - numel[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the number of elements does not fit 64 bits); only in element_count_overflows
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    cases:
      - ones/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - ones[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - ones/long_out
      - ones/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - ones_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty
      - ones_like[device=meta|null]
      - ones_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - ones_like[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - ones_like[shape=0x3x4x5|1x3x4x5|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2x3|2x3x4|3x1x4|3x3|3x4]
      - ones_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|scalar|transposed|vector|windows]
  - verdict: unsupported
    cases:
      - ones_like/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - permute/crossed[rank=3]
  - verdict: unsupported
    cases:
      - permute[dtype=bfloat16|complex128|float64|int16|uint8]
      - permute[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32, int64 and float16
    cases:
      - pow/base_scalar[dtype=int32|int64|int8|uint8]
      - pow/base_zero_dim_and_scalar[dtype=int32|int8]
      - pow/scalar[dtype=int8|uint8]
      - pow/scalar[scalar=2.0]
      - pow/zero_dim_promotion[dtype=bool|float16]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when exponent is -1001
    cases:
      - pow/large_exponents[exponent=-1001]
  - verdict: diverge
    kinds: [value]
    finding: only in negative_integer_exponents and small_integers
    cases:
      - pow/negative_integer_exponents
      - pow/small_integers[dtype=int16|int32|int64|uint8]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only in small_integers
    cases:
      - pow/small_integers[dtype=int8]
  - verdict: unsupported
    cases:
      - pow/crossed_out[size_class=many_rows]
      - pow/crossed_views
  - verdict: unsupported
    cases:
      - pow/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_base_out|scalar_in_place
      - pow[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - pow[other_shape=1x3|2x3|3|3x1|3x3]
      - pow[out_dtype=bool|float16|int64]
      - pow[out_layout=contiguous|offset|padded|stepped|transposed]
      - pow[shape=0|2x3x2x2|3x23]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - prod/every_dtype|every_position_counts|integers_multiply_in_int64|long_slice|signs_and_zeros|special_pairs|whole|whole_of_integers_multiplies_in_int64[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - prod/dtype_argument_with_nothing_to_combine[to_dtype=float16]
      - prod/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float64
    cases:
      - prod/special_pairs[group=tiny]
      - prod/whole_of_tiny_or_precise_values[dtype=bfloat16|float64]
  - verdict: unsupported
    cases:
      - prod/crossed[size_class=many_channels]
  - verdict: unsupported
    cases:
      - prod/out|whole_out
      - prod[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - prod[out_shape=0|0x2]
  - verdict: diverge
    kinds: [dtype]
    finding: only in options_given_as_none and options_left_out
    cases:
      - rand/options_given_as_none|options_left_out
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: dtype argument to `uniform` must be a T dtype, got T; only complex128"
    cases:
      - rand/crossed[rank=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: dtype argument to `uniform` must be a T dtype, got T; only complex64 and complex128"
    cases:
      - rand/doubles_have_all_their_bits[length=7]
      - rand/fresh_memory|last_block_is_drawn|on_cpu|uniform[dtype=complex128|complex64]
      - rand/parts_are_independent
      - rand/shapes[size=2x3|5]
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - rand[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [dtype]
    finding: only in options_given_as_none and options_left_out
    cases:
      - randn/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randn[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: n cannot be negative; only in negative_count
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
    finding: only int64
    cases:
      - reciprocal/integers
      - reciprocal/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16
    cases:
      - reciprocal/special_values[values=tiny]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only bfloat16 and float32
    cases:
      - reciprocal/whole_range[dtype=bfloat16|float32]
  - verdict: unsupported
    cases:
      - reciprocal/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - reciprocal[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - reciprocal[out_dtype=bool|float16|float32|int64]
      - reciprocal[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - reciprocal[size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad1d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out
      - reflection_pad1d/out_is_resized|wrong_number_of_amounts
      - reflection_pad1d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - reflection_pad1d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad2d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad2d/channels_last|out_is_resized|wrong_number_of_amounts
      - reflection_pad2d[layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - reflection_pad2d/crossed[size_class=square|tiled]
  - verdict: unsupported
    cases:
      - reflection_pad2d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad3d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad3d/channels_last|out_is_resized|wrong_number_of_amounts
      - reflection_pad3d[layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - reflection_pad3d/crossed[size_class=tiled]
  - verdict: unsupported
    cases:
      - reflection_pad3d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: relu needs real numbers; only in unordered_dtypes
    cases:
      - relu/unordered_dtypes
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - relu/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - relu/crossed_in_place[size_class=ragged|tiled]
      - relu/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - relu/in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - relu[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - relu[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in integer_division_by_zero
    cases:
      - remainder/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: only int8, int16 and bfloat16
    cases:
      - remainder/scalar[dtype=int8]
      - remainder/zero_dim_promotion[dtype=bfloat16|int16]
      - remainder/zero_dim_promotion[single=self]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only when scalar is inf
    cases:
      - remainder/scalar_special_values[values=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only when left is tiny
    cases:
      - remainder/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - remainder/crossed_views
  - verdict: unsupported
    cases:
      - remainder/in_place|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_first_out|scalar_in_place
      - remainder[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - remainder[other_shape=1x3|2x3|3|3x1|3x3]
      - remainder[out_dtype=bool|float16|float64|int64]
      - remainder[out_layout=contiguous|offset|padded|stepped|transposed]
      - remainder[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - repeat/out|out_of_wrong_dtype|out_resized
      - repeat[dtype=bfloat16|complex128|complex64]
      - repeat[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - repeat/too_few_repeats
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - replication_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad2d/channels_last|out_is_resized|wrong_number_of_amounts
      - replication_pad2d[layout=contiguous|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - replication_pad2d/crossed[size_class=many_channels|ragged]
  - verdict: unsupported
    cases:
      - replication_pad2d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - replication_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad3d/channels_last|out_is_resized|wrong_number_of_amounts
      - replication_pad3d/out
      - replication_pad3d[layout=expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - replication_pad3d/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - replication_pad3d/wrong_rank
  - verdict: unsupported
    cases:
      - resize_
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order to round in; only in complex_numbers
    cases:
      - round/complex_numbers
  - verdict: unsupported
    cases:
      - round/crossed[size_class=wide_rows]
      - round/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - round/decimals_in_place|decimals_out|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - round[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - round[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: rsqrt does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating.; only bool, uint8, int8, int16, int32 and int64"
    cases:
      - rsqrt/dtypes[dtype=bool|int16|int32|int8|uint8]
      - rsqrt/dtypes[shape=()]
      - rsqrt/dtypes|special_values[dtype=int16|int8|uint8]
      - rsqrt/special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - rsqrt/special_values[values=units]
      - rsqrt[dtype=int16|int8]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - rsqrt/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - rsqrt/crossed_in_place[size_class=many_rows]
      - rsqrt/crossed_out[size_class=ragged|tiled]
  - verdict: unsupported
    cases:
      - rsqrt/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - rsqrt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - rsqrt[out_dtype=bool|float16|float32|int64]
      - rsqrt[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - scalar_tensor/float_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string, a bytes-like object or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - scalar_tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an index is out of range
    cases:
      - scatter/index_into_an_empty_dim|value_index_into_an_empty_dim
      - scatter[at=0]
      - scatter[value=-4|3|7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index and value_negative_index
    cases:
      - scatter/negative_index|value_negative_index
      - scatter[value=-1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: src must have the dtype of self; only in src_of_another_dtype
    cases:
      - scatter/src_of_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the value; only in value_does_not_fit
    cases:
      - scatter/value_does_not_fit
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; only when index_dtype is uint8 or int16
    cases:
      - scatter[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "AssertionError: N; only when dim is 0"
    cases:
      - scatter/scalars[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: put_along_axis arguments 'arr' and 'indices' must have same ndim. Got arr.ndim=N and indices.ndim=; only in value_scalars"
    cases:
      - scatter/value_scalars
  - verdict: unsupported
    cases:
      - scatter/in_place|in_place_on_expanded|value_in_place|value_in_place_on_expanded
      - scatter/src_larger_than_index[src_layout=expanded|offset|padded|stepped|transposed]
      - scatter[dim=-4|4]
      - scatter[index_dtype=int32]
      - scatter[index_layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - scatter[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - scatter[out_shape=0|0x2]
      - scatter[sizes=0x2x5|2x2|2x3x3|2x5|3x0x5|3x1x5|3x4x5|4x2]
      - scatter[values=mixed]
  - verdict: unsupported
    cases:
      - scatter/src_does_not_cover_index[sizes=()|1x2|2x1]
  - verdict: unsupported
    cases:
      - scatter/src_larger_than_index[src_layout=contiguous]
  - verdict: unsupported
    cases:
      - scatter[index_layout=contiguous]
  - verdict: unsupported
    cases:
      - scatter[sizes=1x2x5|3x2x1]
  - verdict: unsupported
    cases:
      - scatter[sizes=2x2x1|3x1|4]
  - verdict: unsupported
    cases:
      - scatter_add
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
      - select_scatter
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: logistic does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating.; only bool, uint8, int8, int16, int32 and int64"
    cases:
      - sigmoid/dtypes[dtype=bool|int32]
      - sigmoid/special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - sigmoid/special_values[values=units]
  - verdict: diverge
    kinds: [value]
    finding: only float16 and float32
    cases:
      - sigmoid/ends_of_the_range[place=at]
      - sigmoid/magnitudes[reach=100]
      - sigmoid/whole_range[dtype=float16]
  - verdict: unsupported
    cases:
      - sigmoid/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - sigmoid/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - sigmoid[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sigmoid[out_dtype=bool|float16|float32|int64]
      - sigmoid[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no sign; sgn gives their direction; only in complex_numbers
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: sign does not accept dtype T. Accepted dtypes are subtypes of integer, floating, complexfloating.; only bool"
    cases:
      - sign/special_values[dtype=bool]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - sign/example
      - sign/special_values[values=tiny]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float16, bfloat16, float32 and float64
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign/special_values[values=nans]
  - verdict: unsupported
    cases:
      - sign/crossed[size_class=wide_rows]
      - sign/crossed_in_place[size_class=ragged]
      - sign/crossed_out[size_class=tiled]
  - verdict: unsupported
    cases:
      - sign/in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - sign[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sign[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - sin/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - sin/crossed_in_place|crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - sin/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - sin[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sin[out_dtype=bool|float16|float32|int64]
      - sin[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - sinh/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only int8, int32, float32, float64 and complex128
    cases:
      - sinh/complex_magnitudes[radius=0.001|200]
      - sinh/dtypes[dtype=int32]
      - sinh/ends_of_the_range[place=before]
      - sinh/special_values[dtype=int8]
      - sinh/whole_range[dtype=float32|float64]
  - verdict: diverge
    kinds: [value]
    finding: only when radius is 1e-10
    cases:
      - sinh/complex_magnitudes[radius=1e-10]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only when values is tiny
    cases:
      - sinh/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - sinh/crossed_out[size_class=square]
  - verdict: unsupported
    cases:
      - sinh/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - sinh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sinh[out_dtype=bool|float16|float32|int64]
      - sinh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - size/channels_last_3d|one_dim_channels_last_3d
      - size[dtype=float64|uint8]
      - size[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - size/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must be positive; only when step is -1
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: unsupported
    cases:
      - slice[dim=-2|-3|-4|-5|2|3|4|below|past_32_bits]
      - slice[dtype=complex128|float16|int16]
      - slice[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - slice[shape=2|2x2|2x2x2|2x3x4|2x3x4x5|3x2x1x4x2|4x4|6|67x71]
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - sort/complex_input
  - verdict: diverge
    kinds: [law]
    finding: zeros_keep_their_sign; only float16
    cases:
      - sort/special_values[dtype=float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - sort/nothing_to_order[shape=()]
  - verdict: diverge
    kinds: [value, law]
    finding: with tiny values; only bfloat16
    cases:
      - sort/special_values[group=tiny]
  - verdict: unsupported
    cases:
      - sort/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - sort[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - split/size_zero
      - split[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - split[step=-1|-2|-4294967294|0]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: unsupported
    cases:
      - split_with_sizes/overlapping_source
      - split_with_sizes[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - sqrt/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: only when axis is real
    cases:
      - sqrt/sides_of_the_axes[zero=-0.0]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16
    cases:
      - sqrt/special_values[values=tiny]
  - verdict: unsupported
    cases:
      - sqrt/crossed[size_class=many_rows]
      - sqrt/crossed_out[size_class=ragged|square]
  - verdict: unsupported
    cases:
      - sqrt/in_place|in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - sqrt[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sqrt[out_dtype=bool|float16|float32|int64]
      - sqrt[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - squeeze/down_to_a_scalar|ranks[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: cannot select an axis to squeeze out which has size not equal to one, got shape=N and dimensions=N; never when dim is () or 0x2"
    cases:
      - squeeze/every_dim|every_dtype|one_dim[layout=contiguous]
      - squeeze/size_zero_stays[dim=0|0x1]
      - squeeze[dim=-2|4x3x2x1x0]
      - squeeze[shape=0|0x3|1031|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x0|3x1x2|3x3|4099|5|5x223|66001]
  - verdict: unsupported
    cases:
      - squeeze/in_place|in_place_all_dims
      - squeeze[dim=-1x-3|-1x0|-1x1|-3|-4|0x2x4|1x3|2|2x0]
      - squeeze[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - squeeze[shape=1x2x1x3x1|2x3|2x3x4|2x3x4x5|4x4|6|67x71]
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
    kinds: [dtype]
    finding: only uint8, int16, float16 and float32
    cases:
      - sub/scalar[dtype=uint8]
      - sub/zero_dim_promotion[dtype=float16|float32|int16]
      - sub/zero_dim_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16 and float32
    cases:
      - sub/scalar_special_values[values=tiny]
      - sub/special_values[right=tiny]
  - verdict: unsupported
    cases:
      - sub/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|example|in_place_cannot_hold_the_result|in_place_special_values|in_place_with_itself|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_in_place|zero_alpha_still_multiplies
      - sub[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|9007199254740993]
      - sub[form=broadcast_self|itself|scalar]
      - sub[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - sub[other_shape=1x3|2x3|3|3x1|3x3]
      - sub[out_dtype=bool|float16|float64|int64]
      - sub[out_layout=contiguous|offset|padded|stepped|transposed]
      - sub[shape=0|2x3x2x2|3x23]
  - verdict: unsupported
    cases:
      - sub/crossed_views
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - sum/every_dtype|every_position_counts|integers_add_in_int64|long_slice|slices_of_one|special_pairs|whole[dtype=uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in dtype_argument_with_nothing_to_combine, list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - sum/dtype_argument_with_nothing_to_combine[to_dtype=float16]
      - sum/list_of_dims_of_a_scalar
      - sum/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32 and float64
    cases:
      - sum/special_pairs[group=tiny]
      - sum/whole_of_tiny_or_precise_values[dtype=float32|float64]
  - verdict: unsupported
    cases:
      - sum/out|out_contradicts_dtype|out_resized|out_sets_the_dtype
      - sum[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel/channels_last_3d
      - sym_numel[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sym_numel[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_size/channels_last_3d|one_dim_channels_last_3d
      - sym_size[dtype=bfloat16|float64|uint8]
      - sym_size[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - sym_size[view=count_past_24_bits|count_past_31_bits|count_past_53_bits|empty_slice|last_expanded|one_column|one_element|one_row|one_value|outer_dims_swapped|overlapping|reversed_dims|stride_past_32_bits|strided|zero_dim]
  - verdict: unsupported
    cases:
      - sym_size/one_dim_crossed[rank=4]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - tan/dtypes|special_values[dtype=int64]
  - verdict: unsupported
    cases:
      - tan/crossed_in_place[size_class=tiled]
      - tan/crossed_out[rank=5,size_class=many_rows]
  - verdict: unsupported
    cases:
      - tan/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - tan[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - tan[out_dtype=bool|float16|float32|int64]
      - tan[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    finding: only int64
    cases:
      - tanh/special_values[dtype=int64]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when reach is 1000
    cases:
      - tanh/magnitudes[reach=1000]
  - verdict: unsupported
    cases:
      - tanh/crossed_in_place|crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - tanh/in_place_on_integers|in_place_special_values|out|out_is_resized|strided_special_values
      - tanh[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - tanh[out_dtype=bool|float16|float32|int64]
      - tanh[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: diverge
    kinds: [dtype]
    cases:
      - tensor/no_elements[nested=one_row]
      - tensor/widest_kind_decides[place=first|last_row|middle]
      - tensor[number=0.5|2|complex|nan|negative_zero|past_float32|real_complex|tenth|whole_float]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - tensor/crossed[size_class=many_channels|wide_rows]
  - verdict: unsupported
    cases:
      - tensor/on_meta|on_meta_with_inferred_dtype
      - tensor[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    cases:
      - topk/already_in_order[order=level|rising]
      - topk/every_dim[largest=true,layout=contiguous]
      - topk/every_dim[largest=true,shape=2x3x4|3x3]
      - topk/every_dim[shape=2x3x4]
      - topk/every_dtype[dtype=float64|int16|int8]
      - topk/every_dtype|long_with_narrow_elements|only_the_limit_is_left|special_values|ties[largest=true]
      - topk/largest_of_the_last_dim_unless_told
      - topk/long_with_narrow_elements[dtype=int8]
      - topk/special_values[group=huge|infinities|zeros,largest=true]
      - topk[dtype=float64]
      - topk[k=1|11]
      - topk[size=1025|129|200|257|32|33]
  - verdict: diverge
    kinds: [dtype]
    finding: only in unrepeating
    cases:
      - topk/unrepeating
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: axis N is out of bounds for array of dimension N; only in nothing_to_order"
    cases:
      - topk/nothing_to_order[shape=()]
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: only in nan_is_the_largest
    cases:
      - topk/nan_is_the_largest[largest=true,size=42]
  - verdict: unsupported
    cases:
      - topk/out|out_of_wrong_dtype|out_resized
      - topk[dim=-2|-4|-5|3|4|past_32_bits]
      - topk[dtype=uint8]
      - topk[k=0|2|3|6|7]
      - topk[largest=false]
      - topk[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - trunc/crossed[size_class=many_rows|tiled]
      - trunc/crossed_out[size_class=many_rows]
  - verdict: unsupported
    cases:
      - trunc/in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized|strided_special_values
      - trunc[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - trunc[shape=2x3x2x2|2x3x2x2x3|37|3x23|5x5|67x65]
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
      - unsqueeze[dim=-4]
      - unsqueeze[dtype=bfloat16|bool|complex128|complex64|float16|int16]
      - unsqueeze[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result's height and width must be positive; only in empty_result
    cases:
      - upsample_bilinear2d/empty_result[given=zero]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input has four dims, of which only the batch may be empty; only when shape is 1x0x3x4
    cases:
      - upsample_bilinear2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only float32
    cases:
      - upsample_bilinear2d/subnormals[dtype=float32]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only in not_finite
    cases:
      - upsample_bilinear2d/not_finite[value=nan]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/crossed[to=half]
  - verdict: unsupported
    cases:
      - upsample_bilinear2d/dtypes|out_is_resized|scale_factors|size_and_scales
      - upsample_bilinear2d/example[corners=aligned]
      - upsample_bilinear2d[align_corners=true]
      - upsample_bilinear2d[dtype=float64]
      - upsample_bilinear2d[given=both|negative|negative_factor|neither|one_factor|one_size|rounded_to_zero|three_sizes]
      - upsample_bilinear2d[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/dtypes[image=deep|rgb]
      - upsample_nearest2d/out|out_is_resized|scale_factors|size_and_scales
      - upsample_nearest2d[given=both|negative_factor|neither|one_factor|rounded_to_zero]
      - upsample_nearest2d[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/dtypes[image=planar]
      - upsample_nearest2d/example|long_half_rows
      - upsample_nearest2d/sizes[resize=grown|halved|large|long_rows|shrunk|to_one|width_only]
      - upsample_nearest2d/special_values[group=huge|infinities|nans|tiny]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/empty_batch
      - upsample_nearest2d/not_a_batch_of_images[shape=1x1x2x3x4|1x2x0x4|2x3x4]
      - upsample_nearest2d/sizes[resize=doubled|whole_factors]
      - upsample_nearest2d/wrong_number_of_sizes[given=one_size|three_sizes]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/empty_result[given=negative|zero]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/not_a_batch_of_images[shape=1x0x3x4]
  - verdict: unsupported
    cases:
      - upsample_nearest2d/source_pixels
  - verdict: unsupported
    cases:
      - upsample_nearest2d/special_values[group=zeros]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the variance needs a floating or complex input; only in dim_integer_input and integer_input
    cases:
      - var/dim_integer_input|integer_input
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "IndexError: tuple index out of range"
    cases:
      - var/dim_list_of_dims_of_a_scalar|list_of_dims_of_a_scalar
      - var/dim_slices_of_one|slices_of_one[shape=()]
  - verdict: diverge
    kinds: [value]
    finding: only in no_degrees_of_freedom
    cases:
      - var/no_degrees_of_freedom
  - verdict: diverge
    kinds: [value]
    finding: with tiny values; only bfloat16, float32 and float64
    cases:
      - var/subnormal_result[dtype=bfloat16|float32|float64]
  - verdict: unsupported
    cases:
      - var/dim_out|dim_out_of_wrong_dtype|out|out_of_wrong_dtype
      - var[dim=0x2x3]
      - var[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - var[out_shape=0|0x2]
  - verdict: unsupported
    cases:
      - view/channels_last_merges_height_and_width|size_one_dims_do_not_count
      - view[call=expanded|merge_expanded|merge_padded|merge_permuted|padded|permuted|split_padded|split_transposed|transposed]
      - view[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - view/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the condition must be bool; only in condition_is_not_bool
    cases:
      - where/condition_is_not_bool
  - verdict: diverge
    kinds: [dtype]
    finding: only in scalar, two_scalars and zero_dim_promotion
    cases:
      - where/scalar[scalar=-0.75]
      - where/two_scalars[second=nan]
      - where/zero_dim_promotion[dtype=complex64|float32|int16]
  - verdict: unsupported
    cases:
      - where/condition_layouts|out|out_after_promotion|out_cannot_hold_the_result|out_has_the_broadcast_shape|out_is_an_input
      - where[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - where[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - where[shape=2x3x2|3x23|5x5]
  - verdict: unsupported
    cases:
      - where/crossed_out[size_class=square]
      - where/crossed_views
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the number of elements does not fit 64 bits); only in element_count_overflows
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    cases:
      - zeros/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - zeros[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - zeros/long_out
      - zeros/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - zeros_like/any_order_of_dims_is_kept|example|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_keeps_its_own_dtype|out_starts_empty
      - zeros_like[device=meta|null]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d|null|preserve_format]
      - zeros_like[layout=channels_last|expanded|offset|padded|permuted|stepped|transposed]
      - zeros_like[shape=0x3x4x5|1x3x4x5|2x0|2x1x3x2x2|2x1x4x5|2x3x1x1|2x3x1x5|2x3x2x2x2|2x3x2x2x2x3|2x3x4|2x3x4x2x3|3x1x4|3x3|3x4]
      - zeros_like[view=channels_last|columns|expanded_transposed|middle|permuted|rows|scalar|transposed|vector|windows]
