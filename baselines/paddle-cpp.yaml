# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: paddle-cpp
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
  - verdict: unsupported
    cases:
      - _fft_c2r
  - verdict: unsupported
    cases:
      - _fft_r2c
  - verdict: unsupported
    cases:
      - _local_scalar_dense
  - verdict: unsupported
    cases:
      - _log_softmax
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
      - _softmax
  - verdict: unsupported
    cases:
      - _to_copy
  - verdict: diverge
    kinds: [stride]
    finding: only in crossed
    cases:
      - abs/crossed[rank=3|5]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - abs/dtypes[layout=transposed]
      - abs/layouts[layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - abs/complex_in_place|in_place|in_place_special_values|out|out_cannot_hold_the_result|out_is_resized
      - abs[dtype=bfloat16|float16|int16|int8|uint8]
      - abs[shape=2x3x2x2|5]
  - verdict: unsupported
    cases:
      - abs/crossed_in_place
      - abs/crossed_out[size_class=many_rows|ragged]
  - verdict: unsupported
    cases:
      - acos
  - verdict: unsupported
    cases:
      - acosh
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: unsupported
    cases:
      - add
  - verdict: unsupported
    cases:
      - addmm
  - verdict: unsupported
    cases:
      - alias
  - verdict: unsupported
    cases:
      - allclose
  - verdict: unsupported
    cases:
      - amax
  - verdict: unsupported
    cases:
      - amin
  - verdict: unsupported
    cases:
      - any
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: start and end must be finite; only in bounds_not_finite and end_not_finite
    cases:
      - arange/bounds_not_finite[bounds=0xinf|0xnan|infxinf]
      - arange/end_not_finite
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in count_overflows
    cases:
      - arange/count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must lead from start to end; only in end_below_start, negative_end and step_leads_away_from_end
    cases:
      - arange/end_below_start|negative_end
      - arange/step_leads_away_from_end[size=1|7]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step cannot be NaN; only in nan_step
    cases:
      - arange/nan_step
  - verdict: diverge
    kinds: [dtype]
    cases:
      - arange/bools_count_as_integers|options_given_as_none|options_left_out|start_options_given_as_none|start_options_left_out|step_left_out|step_options_given_as_none|step_options_left_out
      - arange/dtype_follows_all_three[step=1|2]
      - arange/dtype_follows_end[end=0|3]
      - arange/dtype_follows_start_and_end[start=1]
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: only in large_integers_without_dtype and large_steps
    cases:
      - arange/large_integers_without_dtype
      - arange/large_steps[step=-9007199254740993|2147483649]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The step of range op should not be N"
    cases:
      - arange/count_at_rounding_boundaries[dtype=float32|float64]
      - arange/rounded_steps[start=0|1.1]
      - arange[step=-0.001|0.1|0.25|subnormal|tiny]
  - verdict: diverge
    kinds: [shape, law]
    cases:
      - arange/across_the_whole_dtype[dtype=int32]
      - arange/exact_fractions[dtype=float64]
      - arange/up_to_the_limits[dtype=int32|int64]
      - arange[end=1e-30|2.999|3.5|3.75]
      - arange[start=-1.5|-9007199254740995|4611686018427387905]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only in large_steps
    cases:
      - arange/large_steps[step=9007199254740993]
  - verdict: diverge
    kinds: [value, law]
    finding: only in fractional_start and rounded_start
    cases:
      - arange/fractional_start[end=3]
      - arange/rounded_start[dtype=float32|float64]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only in step_below_the_precision
    cases:
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/crossed[start=0,step=-1]
      - arange/long_out
      - arange/on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype
      - arange[before=larger|longer|smaller]
      - arange[call=hair_above|hundredths|one_ulp_past|one_ulp_short|thirds]
      - arange[count=17|300|35]
      - arange[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
      - arange[end=-8|0.5|1024|127|15|16|16777217|17|2.25|3.000000001|4294967299|65|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: unsupported
    cases:
      - argmax
  - verdict: unsupported
    cases:
      - argmin
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: unsupported
    cases:
      - asin
  - verdict: unsupported
    cases:
      - asinh
  - verdict: unsupported
    cases:
      - atan
  - verdict: unsupported
    cases:
      - atan2
  - verdict: unsupported
    cases:
      - atanh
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
      - bitwise_and
  - verdict: unsupported
    cases:
      - bitwise_not
  - verdict: unsupported
    cases:
      - bitwise_or
  - verdict: unsupported
    cases:
      - bitwise_xor
  - verdict: unsupported
    cases:
      - bmm
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The shape of inputN and inputN is expected to be equal.But received inputN's shape = N, inpu; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The data_type of input tensor in list isn't consistent, the first tensor is T, but Nth tenso; only in promotion and promotion_sees_every_tensor"
    cases:
      - cat/promotion|promotion_sees_every_tensor
  - verdict: diverge
    kinds: [stride]
    finding: only when dim is 0 or 3
    cases:
      - cat/layouts[second_layout=channels_last]
      - cat/one_tensor_is_copied[layout=channels_last]
  - verdict: unsupported
    cases:
      - cat/no_tensors|out|out_of_a_wider_dtype|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - ceil
  - verdict: unsupported
    cases:
      - chunk
  - verdict: unsupported
    cases:
      - clamp
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - clone/closes_gaps_and_keeps_the_order
      - clone/every_dtype[layout=transposed]
      - clone/layouts[layout=channels_last|permuted|transposed]
      - clone/long[shape=67x71]
  - verdict: unsupported
    cases:
      - clone/crossed
  - verdict: unsupported
    cases:
      - clone/memory_format|memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - col2im
  - verdict: unsupported
    cases:
      - constant_pad_nd
  - verdict: unsupported
    cases:
      - convolution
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
    kinds: [rejects_valid]
    finding: "(PreconditionNotMet) Tensor has different data type with Tensor , Tensor Copy cannot be performed!; only in in_place_broadcasting and in_place_converts"
    cases:
      - copy/in_place_broadcasting[source=()|2x1x4|3x1]
      - copy/in_place_converts[src_dtype=bfloat16|bool|complex128|complex64|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) Input shapeN must be equal with out shapeN.; only in in_place_broadcasting"
    cases:
      - copy/in_place_broadcasting[source=4]
  - verdict: diverge
    kinds: [shape, law]
    finding: only in in_place_broadcasting
    cases:
      - copy/in_place_broadcasting[source=1|1x1x1]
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
  - verdict: unsupported
    cases:
      - cos
  - verdict: unsupported
    cases:
      - cosh
  - verdict: unsupported
    cases:
      - cumsum
  - verdict: unsupported
    cases:
      - diagonal
  - verdict: unsupported
    cases:
      - dim/highest_rank
  - verdict: unsupported
    cases:
      - div
  - verdict: unsupported
    cases:
      - elu
  - verdict: unsupported
    cases:
      - embedding
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous is not supported now. [ATen/ops/empty.h:N]; only in channels_last, channels_last_3d and channels_last_on_a_named_device"
    cases:
      - empty/channels_last
      - empty/channels_last_on_a_named_device[device=cpu]
      - empty[size=1x3x1x5x2|1x3x4x5|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x6|5x4x3x2|6x5x4x3x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`layout` is not supported now. [ATen/ops/empty.h:N]; only in options_that_ask_nothing"
    cases:
      - empty/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N, but recei; only float16
    cases:
      - empty/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - empty/channels_last_on_a_named_device[device=meta]
      - empty/long_out
      - empty/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size
      - empty[before=1x2x3|3x2|6|larger|longer|smaller]
      - empty[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - empty[size=2x0|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous is not supported now. [ATen/ops/empty_like.h:N]"
    cases:
      - empty_like/channels_last_with_short_dims|preserve_format
      - empty_like[format=2d|3d|preserve_format]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`layout` is not supported now. [ATen/ops/empty_like.h:N]; only in options_that_ask_nothing"
    cases:
      - empty_like/options_that_ask_nothing
  - verdict: diverge
    kinds: [stride]
    cases:
      - empty_like/any_order_of_dims_is_kept|dense_strides_are_kept|example
      - empty_like/long[layout=transposed]
      - empty_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed|permuted]
      - empty_like/strides_are_kept_with_other_options[layout=channels_last|transposed]
  - verdict: unsupported
    cases:
      - empty_like/on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - empty_like[device=meta]
      - empty_like[shape=2x1x2x1x2x1x2x1x2x3|2x1x3x2x2]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (each dim needs one stride); only in lengths_differ
    cases:
      - empty_strided/lengths_differ[stride=3x1|6x3x1]
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (strides cannot be negative); only in negative_stride
    cases:
      - empty_strided/negative_stride
  - verdict: crash
    finding: killed by SIGABRT on an invalid call (the storage's size does not fit 64 bits); only in span_overflows
    cases:
      - empty_strided/span_overflows
  - verdict: crash
    finding: killed by SIGABRT on a valid call; only in stride_past_16_bits, strides_on_a_named_device and with_gaps
    cases:
      - empty_strided/stride_past_16_bits|with_gaps
      - empty_strided/strides_on_a_named_device[device=cpu]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each dim needs one stride; only in lengths_differ
    cases:
      - empty_strided/lengths_differ[stride=()|1]
  - verdict: unsupported
    cases:
      - empty_strided/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_starts_empty|span_past_32_bits
      - empty_strided/strides_on_a_named_device[device=meta]
  - verdict: unsupported
    cases:
      - eq
  - verdict: unsupported
    cases:
      - erf
  - verdict: unsupported
    cases:
      - exp
  - verdict: unsupported
    cases:
      - expand
  - verdict: unsupported
    cases:
      - expm1
  - verdict: unsupported
    cases:
      - eye
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) fill value should not be NaN, but received NaN; only when group is nans"
    cases:
      - fill/in_place_special_values[group=nans]
  - verdict: unsupported
    cases:
      - fill/crossed[rank=2|3|5]
      - fill/crossed[size_class=ragged|wide_rows]
  - verdict: unsupported
    cases:
      - fill/out|out_of_wrong_dtype|out_resized|replaces_nan_and_infinity|special_values
      - fill[dtype=complex128|complex64|float16|int16|int8|uint8]
      - fill[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|3|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - fill[value=-1|-1e+39|-2.75|-3|0|0.1|0.5|1+2j|1e+39|1e-300|1j|2.75|256|3|4294967296|above|below|false|infinite|nan|true]
      - fill[value_dtype=bool|float64|int64]
  - verdict: unsupported
    cases:
      - flip
  - verdict: unsupported
    cases:
      - floor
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
    cases:
      - full/block_edges|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - full/dtype_follows_the_number[fill=false|lowest|negative|one|real_complex|true|zero]
      - full[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`layout` is not supported now. [ATen/ops/full.h:N]; only in options_that_ask_nothing"
    cases:
      - full/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N, but recei; only uint8, int8 and int64
    cases:
      - full/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only when fill is complex or past_float64
    cases:
      - full/dtype_follows_the_number[fill=complex|past_float64]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full/long_out
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: unsupported
    cases:
      - full_like
  - verdict: unsupported
    cases:
      - gather
  - verdict: unsupported
    cases:
      - ge
  - verdict: unsupported
    cases:
      - gelu
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: unsupported
    cases:
      - gt
  - verdict: unsupported
    cases:
      - hardtanh
  - verdict: unsupported
    cases:
      - index
  - verdict: unsupported
    cases:
      - index_put
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim is out of range; only when dim is past_32_bits
    cases:
      - index_select/dim_out_of_range[shape=2x2|2x2x2]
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
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The 'shape' of Input(Index) must be N-D tensor. But received: the 'shape' of Input(Index) is; only when dim is 2"
    cases:
      - index_select/indices[sizes=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(OutOfRange) Attr(dim) is out of range, It's expected to be in range of N. But received Attr(dim) = N; only in scalar"
    cases:
      - index_select/scalar
  - verdict: unsupported
    cases:
      - index_select/out|out_of_wrong_dtype|out_resized
      - index_select[dtype=float16|int16|int8|uint8]
      - index_select[layout=expanded|offset]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous [ATen/core/TensorBody.h:N]"
    cases:
      - is_contiguous/channels_last_without_a_batch|formats_channels_last_3d|formats_dtypes|formats_long[format=channels_last|channels_last_3d]
      - is_contiguous/each_format[shape=1x1x1x1|1x3x4x5|2x3x1x1x1|2x3x1x4x5|2x3x1x5|2x3x4x5x2|3x4x5]
      - is_contiguous/formats_dtypes[view=zero_dim]
      - is_contiguous/formats_huge[view=count_past_31_bits|count_past_53_bits|stride_past_32_bits]
      - is_contiguous/formats_layouts[shape=()|2x3x4x5|5]
      - is_contiguous/formats_long[shape=2x257]
      - is_contiguous/formats_odd_strides[view=last_expanded|one_column|one_element|one_row|outer_dims_swapped|reversed_dims]
      - is_contiguous/formats_ranks[shape=2x3|2x3x1x2x4x1x2x5x3|2x3x4|2x3x4x5x6|3x2x1x4x2x5]
      - is_contiguous/formats_size_one_dims[shape=3x1x2|4x1]
      - is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - is_contiguous/one_stride_changed[factor=1|2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous [ATen/core/TensorBody.h:N]; only int16 and float16"
    cases:
      - is_contiguous/formats_crossed[size_class=ragged|square]
  - verdict: diverge
    kinds: [value, law]
    cases:
      - is_contiguous/huge[view=size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits]
      - is_contiguous/odd_strides[view=empty_slice|one_column|one_element|one_row]
      - is_contiguous[shape=0|0x3|2x0x4|2x1x4x5x2|3x0|3x2x2x0]
      - is_contiguous[view=empty|empty_slice|size_past_31_bits|size_past_32_bits|size_past_53_bits|transposed_row]
  - verdict: unsupported
    cases:
      - is_contiguous/formats_highest_rank|highest_rank
  - verdict: unsupported
    cases:
      - isclose
  - verdict: unsupported
    cases:
      - isinf
  - verdict: unsupported
    cases:
      - isnan
  - verdict: unsupported
    cases:
      - le
  - verdict: unsupported
    cases:
      - leaky_relu
  - verdict: unsupported
    cases:
      - linspace
  - verdict: unsupported
    cases:
      - log
  - verdict: unsupported
    cases:
      - log10
  - verdict: unsupported
    cases:
      - log1p
  - verdict: unsupported
    cases:
      - log2
  - verdict: unsupported
    cases:
      - logical_and
  - verdict: unsupported
    cases:
      - logical_not
  - verdict: unsupported
    cases:
      - logical_or
  - verdict: unsupported
    cases:
      - logical_xor
  - verdict: unsupported
    cases:
      - lt
  - verdict: unsupported
    cases:
      - masked_scatter
  - verdict: unsupported
    cases:
      - max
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
      - maximum
  - verdict: unsupported
    cases:
      - mean
  - verdict: unsupported
    cases:
      - min
  - verdict: unsupported
    cases:
      - minimum
  - verdict: unsupported
    cases:
      - mm
  - verdict: unsupported
    cases:
      - mul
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
  - verdict: unsupported
    cases:
      - ne
  - verdict: unsupported
    cases:
      - neg
  - verdict: unsupported
    cases:
      - nonzero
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
    finding: "`layout` is not supported now. [ATen/ops/ones.h:N]; only in options_that_ask_nothing"
    cases:
      - ones/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N, but recei; only int16 and float32
    cases:
      - ones/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - ones/long_out
      - ones/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - ones_like
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: every dim must be named once; only when dims is () or 1x0
    cases:
      - permute/wrong_number_of_dims[dims=()|1x0]
  - verdict: unsupported
    cases:
      - pow
  - verdict: unsupported
    cases:
      - prod
  - verdict: unsupported
    cases:
      - rand
  - verdict: unsupported
    cases:
      - randn
  - verdict: unsupported
    cases:
      - randperm
  - verdict: unsupported
    cases:
      - reciprocal
  - verdict: unsupported
    cases:
      - reflection_pad1d
  - verdict: unsupported
    cases:
      - reflection_pad2d
  - verdict: unsupported
    cases:
      - reflection_pad3d
  - verdict: unsupported
    cases:
      - relu
  - verdict: unsupported
    cases:
      - remainder
  - verdict: unsupported
    cases:
      - repeat
  - verdict: unsupported
    cases:
      - replication_pad2d
  - verdict: unsupported
    cases:
      - replication_pad3d
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - round
  - verdict: unsupported
    cases:
      - rsqrt
  - verdict: unsupported
    cases:
      - scalar_tensor
  - verdict: unsupported
    cases:
      - scatter
  - verdict: unsupported
    cases:
      - scatter_add
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - select
  - verdict: unsupported
    cases:
      - select_scatter
  - verdict: unsupported
    cases:
      - sigmoid
  - verdict: unsupported
    cases:
      - sign
  - verdict: unsupported
    cases:
      - sin
  - verdict: unsupported
    cases:
      - sinh
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a 0-d tensor has no dims; only in dim_of_zero_dim_tensor
    cases:
      - size/dim_of_zero_dim_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim must be in [-rank, rank); only in dim_out_of_range
    cases:
      - size/dim_out_of_range
  - verdict: unsupported
    cases:
      - size/highest_rank|one_dim_highest_rank
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The length of axes N and length of ends N should be same."
    cases:
      - slice/bounds[start=-5]
      - slice/bounds_in_any_layout
      - slice/steps[step=3|6]
      - slice[dim=-2|-3|-4|-5|1|2|3|4]
      - slice[dtype=bfloat16|bool|complex128|complex64|float64|int16|int32|int64|int8|uint8]
      - slice[layout=channels_last|contiguous|expanded|padded|permuted|stepped|transposed]
      - slice[shape=0|0x3|1|1031|1x1|1x4|257|2x0x3|2x3x2x4x2|2x3x4|2x3x4x5|3x0|3x1x2|3x2x1x4x2|3x3|3x4x5|4099|4x1|4x4|5|5x223|6|66001|67x71]
      - slice[shape=0|1031|1x1|257|2x0x3|2x3x2x4x2|2x3x4|2x3x4x5|3x1x2|3x2x1x4x2|3x3|3x4x5|4099|4x4|5|5x223|6|66001|67x71]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The length of axes N and length of starts N should be same.; only in bounds, everything_unless_told and first_dim_unless_told"
    cases:
      - slice/bounds[start=null]
      - slice/everything_unless_told|first_dim_unless_told
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The rank of input should be less than N; only in ranks"
    cases:
      - slice/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [shape, law]
    finding: only in crossed
    cases:
      - slice/crossed[step=3]
  - verdict: diverge
    kinds: [shape, law]
    cases:
      - slice/every_other
      - slice[end=2147483648|4|4294967298|9]
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: unsupported
    cases:
      - sort
  - verdict: unsupported
    cases:
      - split
  - verdict: unsupported
    cases:
      - split_with_sizes
  - verdict: unsupported
    cases:
      - sqrt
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
      - squeeze/down_to_a_scalar[shape=1]
      - squeeze/several_dims[dim=()]
  - verdict: unsupported
    cases:
      - squeeze/all_dims|in_place|in_place_all_dims
      - squeeze[shape=0x1|1x2x1x3x1|2x3]
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a 0-d tensor has no dims; only in dim_of_zero_dim_tensor
    cases:
      - stride/dim_of_zero_dim_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dim must be in [-rank, rank); only in dim_out_of_range
    cases:
      - stride/dim_out_of_range
  - verdict: unsupported
    cases:
      - stride/highest_rank|one_dim_highest_rank
  - verdict: unsupported
    cases:
      - sub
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
    cases:
      - sum/empty_list_of_dims[shape=()]
      - sum/empty_slices[shape=0|2x0x3]
      - sum/every_dtype|slices_of_one|whole[dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - sum/every_position_counts|long_slice[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - sum/float16_survives_a_large_partial_sum|out_sets_the_dtype
      - sum/half_types_add_in_float32[shape=4096]
      - sum/infinity_among_ordinary|nan_in_every_position[dtype=bfloat16|float16|float64]
      - sum/integers_add_in_int64[dtype=bool|int16|int8|uint8]
      - sum/layouts[layout=channels_last|offset|padded|stepped|transposed]
      - sum/long_and_exact[dtype=float64|int8]
      - sum/many_slices[size=4099]
      - sum/no_slices[shape=2x0x3]
      - sum/out[layout=contiguous]
      - sum/several_dims[dtype=int32]
      - sum/whole_decided_by_one[layout=padded]
      - sum/whole_empty[shape=0]
      - sum/whole_of_ground_alone[layout=offset|stepped]
      - sum/whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - sum/whole_strided[layout=expanded|offset|padded|stepped|transposed]
      - sum/whole_with_special_value[value=-inf|nan]
      - sum/whole_with_two_special_values[pair=0xinf|0xnan|infxnan]
      - sum[at=17|300]
      - sum[dim=-1x-3|-1x1x-4x2|-3|-4|0x1x2x3|1x-1|2|5]
      - sum[dtype=int16]
      - sum[group=huge|infinities|nans|precision|zeros]
      - sum[shape=1025|2x2048x3|3x3|4096|4096x3|7]
      - sum[size=1025|129|33001|8]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int32 and bfloat16
    cases:
      - sum[rank=3|4|5]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only int32
    cases:
      - sum/out[layout=offset]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently; only int32"
    cases:
      - sum/out[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) Input shapeN must be equal with out shapeN.; only in out_resized"
    cases:
      - sum/out_resized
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
    finding: only int32, float64, complex64 and complex128
    cases:
      - sum/every_dtype|slices_of_one|whole[dtype=complex128|complex64|float64]
      - sum/int64_is_exact
      - sum/integers_add_in_int64[dtype=int32]
      - sum/long_and_exact[dtype=complex64]
      - sum/whole_of_tiny_or_precise_values[dtype=float64]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel
  - verdict: unsupported
    cases:
      - sym_size
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: unsupported
    cases:
      - tan
  - verdict: unsupported
    cases:
      - tanh
  - verdict: unsupported
    cases:
      - tensor
  - verdict: unsupported
    cases:
      - topk
  - verdict: unsupported
    cases:
      - trunc
  - verdict: crash
    finding: killed by SIGSEGV on an invalid call (dim is out of range); only when dim is past_32_bits
    cases:
      - unsqueeze/dim_out_of_range[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) Invalid dimensions, the rank of Input(X) should be in the range of N (Eigen limit); only when shape is 2x2x1x3x2x1x2x2x3"
    cases:
      - unsqueeze/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
  - verdict: unsupported
    cases:
      - upsample_bilinear2d
  - verdict: unsupported
    cases:
      - upsample_nearest2d
  - verdict: unsupported
    cases:
      - var
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(Unavailable) cannot reshape tensor of N elements into shape; only in empty and no_elements"
    cases:
      - view/empty
      - view/no_elements[size=0|0x5|5x0x7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N, but recei; only when shape is 2x2x1x3x2x1x2x2x3
    cases:
      - view/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "(InvalidArgument) The Tensor can not be viewed, please call reshape.; only when shape is ()"
    cases:
      - view[shape=()]
  - verdict: unsupported
    cases:
      - where
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the number of elements does not fit 64 bits; only in element_count_overflows
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`layout` is not supported now. [ATen/ops/zeros.h:N]; only in options_that_ask_nothing"
    cases:
      - zeros/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: Unimplemented error. Invalid dimension to be accessed. Now only supports access to dimension N to N, but recei; only float16
    cases:
      - zeros/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - zeros/long_out
      - zeros/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float32
    cases:
      - zeros_like/dtype_is_kept_in_any_layout[layout=stepped]
      - zeros_like/dtype_is_kept_in_any_layout|no_elements|vector_tails[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - zeros_like/gaps_and_offset_are_dropped[shape=2x3x4x5|5]
      - zeros_like/no_elements[shape=0|3x0]
      - zeros_like/options_given_as_none|options_left_out
      - zeros_like/shapes[dtype=bfloat16|bool|complex128|complex64|float16|float64|int32|int64|int8|uint8]
      - zeros_like/values_of_self_are_ignored[dtype=bfloat16|complex128|complex64|float16|float64]
      - zeros_like/values_of_self_are_ignored[group=huge|nans|units|zeros]
      - zeros_like/vector_tails[length=17|256|4099|67|9]
      - zeros_like[shape=3x0|3x1|3x1x4|4x3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only int8
    cases:
      - zeros_like/crossed[size_class=square]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: all but float32
    cases:
      - zeros_like/dense_strides_are_kept[shape=2x3x1x5|2x3x2x2x2x3|2x3x4x2x3|2x3x4x5]
      - zeros_like/example
      - zeros_like/long[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous is not supported now. [ATen/ops/zeros_like.h:N]"
    cases:
      - zeros_like/channels_last_with_short_dims|preserve_format
      - zeros_like[format=2d|3d|preserve_format]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`MemoryFormat` other than Contiguous is not supported now. [ATen/ops/zeros_like.h:N]; only when stepped"
    cases:
      - zeros_like/crossed[size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "`layout` is not supported now. [ATen/ops/zeros_like.h:N]; only in options_that_ask_nothing"
    cases:
      - zeros_like/options_that_ask_nothing
  - verdict: diverge
    kinds: [stride]
    cases:
      - zeros_like/any_order_of_dims_is_kept
      - zeros_like/dense_strides_are_kept[shape=2x3x4|3x3|3x4]
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=channels_last|permuted]
      - zeros_like/strides_are_kept_with_other_options[layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - zeros_like/on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - zeros_like[device=meta]
      - zeros_like[shape=2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2]
