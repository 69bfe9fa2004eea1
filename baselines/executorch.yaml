# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: executorch
reference: torch
depth: quick
ignore: []
reasons:
  "sym_size: valid calls crash when a dim is negative": Bug. The dim is not wrapped.
  "cat: wrong values when an input is transposed or permuted": Bug. The same call is right on contiguous input.
  "remainder: wrong values when operands differ in dtype": Bug. A 0-d float32 divisor is not rounded to the half type first.
  "remainder: wrong values, as in `beside_the_rounded_scalar`": Bug. A number is not rounded to the half type first.
  "remainder: wrong values": Bug. An integer result takes the dividend's sign, as in C.
  "remainder: wrong values for huge values": Bug. An integer result takes the dividend's sign, as in C.
  float64 results are only about as exact as float32: Bug. A scalar argument or a step of the work is in float32.
accepted:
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
      - bmm/batch_strides_of_tiles|layouts_of_whole_tiles|times_its_own_transpose
  - verdict: unsupported
    cases:
      - bmm/layouts|leading_dimensions|out_is_resized
      - bmm[batch=1|2|5]
      - bmm[layout=offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - bmm/strides_of_size_one_dims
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
    finding: "cat: wrong values when an input is transposed or permuted"
    cases:
      - cat/packed_channels[layout=channels_last]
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
  - verdict: unsupported
    cases:
      - cat/growing_cache
  - verdict: unsupported
    cases:
      - cat/rare_dtypes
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
      - max/long_slices_of_half_types[along=transposed]
      - max/nan_in_either_of_two_tensors|of_two_tensors
  - verdict: unsupported
    cases:
      - max/units_crossed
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
    finding: "remainder: wrong values, as in `beside_the_rounded_scalar`"
    cases:
      - remainder/beside_the_rounded_scalar|scalar_that_half_types_round
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - remainder/large_quotients[reach=1e+20]
      - remainder/operand_on_the_host|scalar|zero_dim_promotion[dtype=float64]
      - remainder/promotion[other_dtype=float16|float64]
      - remainder/scalar_keeps_its_precision[near=0.1]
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
    kinds: [value]
    finding: "remainder: wrong values when operands differ in dtype"
    cases:
      - remainder/zero_dim_is_rounded_too
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: wrong values"
    cases:
      - remainder/deep_broadcast_patterns
  - verdict: diverge
    kinds: [value, law]
    finding: "remainder: wrong values"
    cases:
      - remainder/dtypes[shapes=single_other|single_self]
      - remainder/example|whole_range[dtype=int64]
      - remainder/large_integers[right=precision|units]
      - remainder/large_integers_and_scalar[values=precision]
      - remainder/nearly_whole_quotients[dtype=float64]
      - remainder/operand_on_the_host[dtype=int16|int32|int64|int8]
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
      - remainder[rank=5]
      - remainder[size_class=many_rows|ragged|square|tiled]
  - verdict: unsupported
    cases:
      - remainder/first_beside_the_rounded_scalar|first_scalar_that_half_types_round
  - verdict: unsupported
    cases:
      - sym_numel/channels_last_3d
      - sym_numel/dtypes[view=strided|zero_dim]
      - sym_numel[dtype=bfloat16|complex128|complex64|float16|float64|int32|int64|uint8]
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
      - sym_size/one_dim_units_crossed
  - verdict: unsupported
    cases:
      - sym_size/tiles_crossed
