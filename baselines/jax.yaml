# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: jax
reference: torch
depth: quick
ignore: []
reasons:
  subnormals are flushed to zero: Intended. XLA flushes them on a CPU.
  with no dtype given, the result is float64, not float32: Intended. With 64-bit types on, the default float is float64.
  no axis is accepted on a 0-d tensor: Intended. A 0-d array has no axes.
  invalid calls are accepted (complex numbers have no order): Intended. JAX orders them as NumPy does.
accepted:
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
      - amax/column_major
  - verdict: unsupported
    cases:
      - amax/long_slices_of_half_types[along=transposed]
  - verdict: unsupported
    cases:
      - amax/out|out_of_wrong_dtype|out_resized
      - amax/several_dims_strided[dim=0x2x3]
      - amax/sliced_crossed[dim=()]
      - amax[layout=channels_last|channels_last_offset|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
  - verdict: unsupported
    cases:
      - amax/units_crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (torch defines no argmax of bools)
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
      - argmax/column_major
  - verdict: unsupported
    cases:
      - argmax/long_slices_of_half_types[along=transposed]
  - verdict: unsupported
    cases:
      - argmax/out|out_of_wrong_dtype|out_resized
      - argmax[dim=null]
      - argmax[layout=channels_last|channels_last_offset|channels_last_padded|expanded|offset|padded|permuted|stepped|transposed|transposed_offset|transposed_padded]
      - argmax[size_class=many_rows|ragged|square|tiled]
  - verdict: unsupported
    cases:
      - argmax/units_crossed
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
