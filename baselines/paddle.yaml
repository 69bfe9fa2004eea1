# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: paddle
reference: torch
depth: quick
ignore: []
reasons:
  "the result does not take the dtype of `out`": "Bug for a port of torch's API. `out` is replaced, not written."
  the tensor that is written gets other strides: "Bug for a port of torch's API. `out` is replaced, not written."
  a copy is returned in place of a view: Intended. Paddle has views for fewer operators.
  small integers are not widened to int64: Intended. Paddle keeps the input's dtype more often.
  with no dtype given, the result is float32, not int64: Bug for a port of torch's API. The fill value's type is not used.
  "full, ones and zeros: valid calls are refused: \"Required out.dtype == dtype if specifying out, but received f{out.dtype} != f{dtype}\"": "Bug. With no dtype given, that of `out` should be used."
  "chunk: valid calls are refused when the size is not a multiple of chunks": Intended in Paddle's own API, whose parts are equal. A port of torch's must allow a shorter last part.
  operands are not broadcast: Bug for a port of torch's API. Both operands must have one shape.
  large integers lose their last digits: Bug. Integers go through floating point.
  results are always contiguous: Intended. Paddle does not keep an input's layout.
accepted:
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
    finding: invalid calls are accepted (step must lead from start to end, and the like)
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange/out_with_a_bad_end[end=-1]
      - arange/out_with_a_bad_step[step=-1]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "invalid calls are accepted (the elements of `out` share memory)"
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
    finding: invalid calls are accepted (an empty slice has no extreme)
    cases:
      - argmax/empty_slices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype and the dtype of out differ, and the like)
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
    finding: "argmax: wrong values for NaN"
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
    kinds: [alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - chunk/each_dim_of_half_types[dim=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/chunks_past_32_bits|fewer_pieces_of_a_long_dim|many_pieces|more_chunks_than_elements|offsets_past_16_bits|overlapping_source|short_last_piece|size_one_dims
      - chunk/counts_along_any_dim[chunks=2|4|5|6]
      - chunk/dtypes[dtype=bfloat16|bool|float32|float64|uint8]
      - chunk/every_dim[dim=-3|-4|-5|-6|-8|0|1|2|4|5|7]
      - chunk/every_dim[dim=-3|-4|-5|-6|-8|2]
      - chunk/every_dim[dim=-3|-4|-5|-6|2]
      - chunk/every_dim[dim=-3|-4|-5|-6|2|4]
      - chunk/every_dim[dim=-3|-4|-5|-6|2|5]
      - chunk/every_dim[dim=-3|-4|-5|-6|2|7]
      - chunk/every_dim[shape=2x3x4x2x5|3x4x2x5]
      - chunk/fewer_pieces_than_asked[dtype=bfloat16|float16|float32|float64|int32|int64|int8|uint8]
      - chunk/layouts|sliced_crossed[dim=2]
      - chunk/long[layout=transposed]
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int64|uint8]
      - chunk/uneven[dtype=bool|float16|float64|int64|int8]
      - chunk[chunks=100|1030|16|260|33|6|65]
      - chunk[dtype=bool|float64]
      - chunk[layout=channels_last|channels_last_offset|permuted|transposed_offset]
      - chunk[rank=5]
      - chunk[shape=0x5|1x1|1x3x1|1x5|1x6|257|2x3x4x2x5|3|3x2|3x4x2x5|4099|4x0x5|4x5x6|4x5x7|5x1|5x7|7|7x0]
      - chunk[size=100|11|13|16|16777217|17|2147483651|25|31|33|4294967303|64|7]
      - chunk[size_class=row_197|row_389|row_769|square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/each_dim_of_half_types[dim=2|3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/tiles_crossed
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/units_crossed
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
  - verdict: diverge
    kinds: [stride, alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - chunk/each_dim_of_half_types[dim=1]
  - verdict: unsupported
    cases:
      - chunk[dtype=complex128|complex64|int16]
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
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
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
    finding: "full_like: valid calls are refused: \"The filled value is out of range for target type, current kernel type is b, the range ...\""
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
  - verdict: unsupported
    cases:
      - full_like/tiles_crossed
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
    kinds: [rejects_valid]
    finding: "allclose and isclose: operands are not broadcast"
    cases:
      - isclose/column_against_a_row[dtype=float32]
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
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - linspace/complex_ends_as_real|out_cannot_hold_complex_ends
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "invalid calls are accepted (the elements of `out` share memory)"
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
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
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
  - verdict: unsupported
    cases:
      - size/highest_rank|one_dim_highest_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank))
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
    kinds: [alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - split/each_dim_of_half_types[shape=3x96x8]
      - split/listed_each_dim_of_half_types[dim=0]
      - split/size_beyond_a_short_dim
  - verdict: diverge
    kinds: [alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - split/tiles_crossed
  - verdict: diverge
    kinds: [alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - split[size_class=lone_ones]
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
      - split/crossed[share=2|3|7]
      - split/crossed[share=3|7]
      - split/dtypes[dtype=complex64|float32|int32|int64|int8|uint8]
      - split/every_dim[dim=-1|-2|-3|-5|-6|1|2|3|4|5|7]
      - split/every_dim[shape=2x3x2x2x3x4|2x3x4x2x5|3x4x2x5|5x7]
      - split/listed_columns|short_last_piece
      - split/listed_crossed|listed_sliced_crossed[share=2]
      - split/listed_dtypes[dtype=bfloat16|bool|complex64|float16|int16|int64|uint8]
      - split/listed_dtypes|long[layout=transposed]
      - split/listed_every_dim[shape=3x4x2x5|4x4x6x6|4x5x7]
      - split/listed_long[shape=6x1025]
      - split/listed_patterns[sizes=0x0x1x0x0x5x0x0|1x1x1x1x1x1|1x5|2x0x4|2x1x1x2|2x2x1x1|2x2x2|3x3|5x1|6|6x0]
      - split/listed_rows_crossed
      - split/listed_tiles_crossed
      - split/rows_crossed|sliced_crossed[share=7]
      - split/sliced_crossed[rank=2|3]
      - split/sliced_crossed[share=2|7]
      - split[count=17|65]
      - split[dim=-5|3|4|5|7]
      - split[layout=channels_last|channels_last_offset|channels_last_padded|expanded|padded|permuted|stepped|transposed_offset|transposed_padded]
      - split[shape=2x4x1x3x2|3x4x2x5|4x6x2x5]
      - split[size_class=many_channels|many_rows|row_2048|row_512|row_769|square|tiled|wide_rows]
      - split[size_class=many_rows]
      - split[strides=0x0|1x1|2x0|9x2]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "split and chunk: a copy is returned in place of a view"
    cases:
      - split/each_dim_of_half_types|listed_each_dim_of_half_types[dim=1|2]
      - split/listed_fused_projections
  - verdict: unsupported
    cases:
      - split/dtypes[dtype=complex128|int16]
      - split/size_is_not_a_count[dtype=complex128|complex64|int16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "split_with_sizes: valid calls are refused: \"The rank of input should be less than 7\""
    cases:
      - split_with_sizes/every_dim[shape=2x1x2x3x1x2x2x4]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype and the dtype of out differ, and the like)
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
    finding: small integers are not widened to int64
    cases:
      - sum/long_masks_of_a_batch[dtype=uint8]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/out_sets_the_dtype[out_dtype=int32]
  - verdict: unsupported
    cases:
      - sum/rare_dtypes
  - verdict: unsupported
    cases:
      - sym_size/highest_rank|one_dim_highest_rank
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
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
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
