# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: aten-cpp
reference: torch
depth: quick
ignore: []
accepted:
  - verdict: unsupported
    cases:
      - tensor/casts_a_tensor|casts_at_the_edges|copies_special_values|each_number_is_converted_alone|fresh_memory|list_of_tensors|mixed_numbers_keep_their_bits|negative_integers_wrap_to_uint8|nested_lists_keep_every_bit|not_finite_as_integer|not_numbers|number_bools_are_zero_and_one|number_complex_as_real|number_complex_numbers|number_floats_truncate_to_integers|number_fractions|number_large_integers|number_limits|number_negative_zero|number_not_finite|number_not_finite_as_integer|number_ordinary_numbers|number_rounds_to_nearest_even|number_tiny_numbers|on_cpu|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_of_range_among_others
      - tensor/list_in_its_own_dtype[list=bool]
      - tensor[asked=bool|float32|float64|int64|same]
      - tensor[dtype=bfloat16|bool|float16]
      - tensor[layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - tensor[nested=column|cube|deep|empty_row|flat|inner|last_row|list_then_number|long_row|matrix|number|number_then_list|one_row|rank_four|rank_nine|right_total|row|rows|short_row|square]
      - tensor[number=0.5|2|bool|complex|nan|negative_zero|one|past_float32|past_float64|past_int32|real_complex|tenth|true|whole_float|zero]
      - tensor[place=below_half|far_in|first|last|last_row|middle|tie_down]
      - tensor[shape=()|0x2|2x3x4|2x3x4x5|3x4|5]
      - tensor[sign=-1]
      - tensor[value=-0.0|-128|-2049|0.0|1e-300|2|256|40001|4294967296|above|below|one_above|one_below|subnormal|wraps_to_one]
