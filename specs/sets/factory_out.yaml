format: 1
set: factory_out
doc: A factory's `out=` form, around calls that the spec gives in `args`. `out` decides the dtype.
let:
  dtypes: all
  few_dtypes: [uint8, float32, float64]
  shape: [2, 3]                          # of the result
  stale: $(nan if category(dtype) in ['floating', 'complex'] else min(77, highest(dtype)))
scenarios:
  out_is_overwritten:
    doc: Two starting contents, so that skipping an element, or adding to it, shows for any result.
    matrix: {dtype: $dtypes, held: {zeros: "$(-0.0 if category(dtype) == 'floating' else 0)", stale: $stale}}
    args: {out: {shape: $shape, dtype: $dtype, data: $held}}
    expect: {shape: $shape, dtype: $dtype, view_of: out}
  out_is_strided:
    doc: Each element lands where the strides of `out` put it, and the gaps are left alone.
    matrix: {dtype: $few_dtypes, layout: [transposed, permuted, stepped, padded, offset, channels_last]}
    args: {out: {shape: $shape, dtype: $dtype, layout: $layout, data: $stale}}
    expect: {shape: $shape, dtype: $dtype, strides: $(strides(out)), view_of: out}
  out_starts_empty:
    matrix: {dtype: $few_dtypes}
    args: {out: {shape: [0], dtype: $dtype}}
    expect: {shape: $shape, dtype: $dtype, strides: $(contiguous_strides(shape)), view_of: out}
  out_is_resized:
    doc: torch warns, and gives `out` the result's shape.
    matrix: {before: {smaller: [1], longer: [143], larger: [11, 13]}}
    let: {dtype: float32}
    args: {out: {shape: $before, data: nan}}
    expect: {shape: $shape, dtype: float32, strides: $(contiguous_strides(shape)), view_of: out}
