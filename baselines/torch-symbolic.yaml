# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 1
reference: torch
depth: quick
ignore: []
accepted:
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: more than one element of the written-to tensor refers to a single memory location; only in out_overlaps_itself"
    cases:
      - full/out_overlaps_itself
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "NameError: name 'infj' is not defined; only when value is infinite_part"
    cases:
      - full[value=infinite_part]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when value is negative_zero_real or negative_zero_imaginary
    cases:
      - full[value=negative_zero_imaginary|negative_zero_real]
  - verdict: unsupported
    cases:
      - full/out_loses_its_elements[size=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "RuntimeError: more than one element of the written-to tensor refers to a single memory location; only in out_overlaps_itself"
    cases:
      - zeros/out_overlaps_itself
  - verdict: unsupported
    cases:
      - zeros/out_loses_its_elements[size=0]
scenarios:
  chunk: {chunks_not_positive: s0e8e988, chunks_past_32_bits: s8f7355b, columns: sf8a8e36,
    counts_along_any_dim: s53ad876, default_dim: s70cae9d, dim_out_of_range: s8b3e5b0,
    dtypes: s97ae057, empty_dim: s61783b3, empty_elsewhere: s289ff09, every_count: s2fbddff,
    every_dim: sa23e4f1, exact_multiples: s23af3bf, fewer_pieces_of_a_long_dim: sf14c1de,
    fewer_pieces_than_asked: s726aa51, huge_sizes: se9bc053, layouts: sa9e4ca1, long: s6371cfc,
    many_pieces: s4864414, more_chunks_than_elements: s244db88, no_chunks: s7b2584e,
    offsets_past_16_bits: sb4be499, one_chunk_of_no_dim: see175a0, overlapping_source: s25011cb,
    short_last_piece: s3a326d5, size_one_dims: s0661f75, special_values: s3f52cdf, uneven: s9f70ef7,
    zero_dim_tensor: sa090d8d}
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
