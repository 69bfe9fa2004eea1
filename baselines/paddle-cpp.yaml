# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: paddle-cpp
reference: torch
depth: quick
ignore: []
reasons:
  "arange: the shape is wrong": Bug. Fractions are dropped from the arguments.
  "arange: wrong values in `fractional_start` and `rounded_start`": Bug. Fractions are dropped from the arguments.
  "arange: valid calls are refused when `step` is given": Bug. Fractions are dropped from the arguments.
  with no dtype given, the result is float32, not int64: Bug. The arguments' type is not used.
  the result is float32, not of the input's dtype: Bug. The default dtype is taken in place of the input's.
  results are always contiguous: Intended. Paddle does not keep an input's layout.
accepted:
  - verdict: unsupported
    cases:
      - allclose
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (start and end must be finite)
    cases:
      - arange/bounds_not_finite[bounds=0xinf|0xnan|infxinf]
      - arange/end_not_finite
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - arange/count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must lead from start to end)
    cases:
      - arange/end_below_start|negative_end
      - arange/step_leads_away_from_end[size=1|7]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step cannot be NaN)
    cases:
      - arange/nan_step
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - arange/bools_count_as_integers|options_given_as_none|options_left_out|start_options_given_as_none|start_options_left_out|step_left_out|step_options_given_as_none|step_options_left_out
      - arange/dtype_follows_all_three[step=1|2]
      - arange/dtype_follows_end[end=0|3]
      - arange/dtype_follows_start_and_end[start=1]
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/large_integers_without_dtype
      - arange/large_steps[step=-9007199254740993|2147483649]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "arange: valid calls are refused when `step` is given"
    cases:
      - arange/count_at_rounding_boundaries[dtype=float32|float64]
      - arange/rounded_steps[start=0|1.1]
      - arange[step=-0.001|0.1|0.25|subnormal|tiny]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong in int32"
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits[dtype=int32]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/exact_fractions[dtype=float64]
      - arange/up_to_the_limits[dtype=int64]
      - arange[end=1e-30|2.999|3.5|3.75]
      - arange[start=-1.5|-9007199254740995|4611686018427387905]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - arange/large_steps[step=9007199254740993]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: wrong values in `fractional_start` and `rounded_start`"
    cases:
      - arange/fractional_start[end=3]
      - arange/rounded_start[dtype=float32|float64]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: the last digits are off"
    cases:
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/long_out|on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype
      - arange[before=larger|longer|smaller]
      - arange[call=hair_above|hundredths|one_ulp_past|one_ulp_short|thirds]
      - arange[count=17|300|35]
      - arange[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
      - arange[end=-8|0.5|1024|127|15|16|16777217|17|2.25|3.000000001|4294967299|65|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: unsupported
    cases:
      - chunk
  - verdict: unsupported
    cases:
      - eye
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full/complex_as_real|float_out_of_integer_range|float_out_of_range|inferred_dtype_is_not_widened|integer_out_of_range|not_finite_as_integer|out_of_range_at_any_size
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
    finding: with no dtype given, the result is float32, not bool
    cases:
      - full/dtype_follows_the_number[fill=false|true]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - full/dtype_follows_the_number[fill=real_complex]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - full/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
    cases:
      - full/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - full/dtype_follows_the_number[fill=complex]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - full/dtype_follows_the_number[fill=past_float64]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|long_out|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: unsupported
    cases:
      - full_like
  - verdict: unsupported
    cases:
      - isclose
  - verdict: unsupported
    cases:
      - linspace
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - ones/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
    cases:
      - ones/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - ones/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - ones_like
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a 0-d tensor has no dims)
    cases:
      - size/dim_of_zero_dim_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank))
    cases:
      - size/dim_out_of_range
  - verdict: unsupported
    cases:
      - size/highest_rank|one_dim_highest_rank
  - verdict: unsupported
    cases:
      - split
  - verdict: unsupported
    cases:
      - split_with_sizes
  - verdict: unsupported
    cases:
      - sym_size
  - verdict: unsupported
    cases:
      - tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - zeros/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full and zeros: valid calls are refused: \"Unimplemented error\""
    cases:
      - zeros/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - zeros/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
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
    finding: the result is float32, not of the input's dtype
    cases:
      - zeros_like/crossed[size_class=square]
      - zeros_like/dense_strides_are_kept[shape=2x3x1x5|2x3x2x2x2x3|2x3x4x2x3|2x3x4x5]
      - zeros_like/example
      - zeros_like/long[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "zeros_like: valid calls are refused when `memory_format` is given"
    cases:
      - zeros_like/channels_last_with_short_dims|preserve_format
      - zeros_like/crossed[size_class=many_rows]
      - zeros_like[format=2d|3d|preserve_format]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - zeros_like/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "zeros_like: valid calls are refused when `memory_format` is given"
    cases:
      - zeros_like/tiles_crossed
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - zeros_like/any_order_of_dims_is_kept
      - zeros_like/dense_strides_are_kept[shape=2x3x4|3x3|3x4]
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=channels_last|permuted]
      - zeros_like/strides_are_kept_with_other_options[layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - zeros_like/crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - zeros_like[device=meta]
      - zeros_like[shape=2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2]
