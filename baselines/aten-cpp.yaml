# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: aten-cpp
reference: torch
depth: quick
ignore: []
accepted:
  - verdict: unsupported
    cases:
      - _to_copy/from_float8|to_float8
  - verdict: unsupported
    cases:
      - randperm/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - tensor/anything_but_zero_is_true
      - tensor/bools_are_zero_and_one|fractions|integers_in_any_dtype|limits|negative_zero|not_finite|ordinary_numbers|overflows_to_infinity|special_values|tiny_numbers[dtype=bfloat16|float16]
      - tensor/large_integers[value=-2049|40001]
      - tensor/lengths[dtype=bfloat16|bool|float16]
      - tensor/lengths[length=1025|9]
      - tensor/list_in_its_own_dtype[list=bool]
      - tensor/no_elements[nested=flat]
      - tensor/rounds_to_nearest_even[sign=-1]
  - verdict: unsupported
    cases:
      - tensor/casts_a_tensor|casts_at_the_edges|copies_special_values|each_number_is_converted_alone|fresh_memory|list_of_tensors|mixed_numbers_keep_their_bits|nested_lists_keep_every_bit|not_numbers|number_anything_but_zero_is_true|number_bools_are_zero_and_one|number_complex_as_real|number_complex_numbers|number_float_out_of_integer_range|number_floats_truncate_to_integers|number_fractions|number_integer_out_of_range|number_large_integers|number_limits|number_negative_zero|number_not_finite|number_not_finite_as_integer|number_ordinary_numbers|number_rounds_to_nearest_even|number_tiny_numbers|on_cpu|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|widest_kind_decides
      - tensor/copies_a_tensor|copies_with_options
      - tensor/out_of_range_among_others[values=nested]
      - tensor[asked=float32|float64|int64|same]
      - tensor[layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - tensor[nested=column|cube|deep|empty_row|inner|last_row|list_then_number|long_row|matrix|number|number_then_list|one_row|rank_four|rank_nine|right_total|row|rows|short_row|square]
      - tensor[nested=empty_row|inner|last_row|list_then_number|long_row|number_then_list|one_row|right_total|rows|short_row]
      - tensor[number=0.5|2|bool|one|past_float32|past_float64|past_int32|real_complex|tenth|true|zero]
  - verdict: unsupported
    cases:
      - tensor/crossed[size_class=many_channels|wide_rows]
      - tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - tensor/dtype_follows_the_numbers[number=complex|nan|negative_zero|whole_float]
  - verdict: unsupported
    cases:
      - tensor/float_out_of_integer_range
  - verdict: unsupported
    cases:
      - tensor/integer_out_of_range
      - tensor/out_of_range_among_others[values=below|first|last]
  - verdict: unsupported
    cases:
      - tensor/not_finite_as_integer
