format: 1
set: factory_out
doc: A factory's `out=` form, around calls that the spec gives in `args`. `out` decides the dtype.
let:
  dtypes: all
  few_dtypes: [uint8, float32]           # for the cases in which the dtype hardly matters
  shape: [2, 3]                          # of the result
scenarios:
  out_is_overwritten:
    doc: Two starting contents, so that skipping an element, or adding to it, shows for any result.
    matrix: {dtype: $dtypes, held: [zeros, stale]}
    let: &contents
      contents:
        zeros: {bool: false, integer: 0, floating: -0.0, complex: -0.0}
        stale: {bool: true, integer: 77, floating: nan, complex: "$(complex(nan, nan))"}
    args: {out: {shape: $shape, dtype: $dtype, data: "$(contents[held][category(dtype)])"}}
    expect: {shape: $shape, dtype: $dtype, view_of: out}
  out_is_strided:
    doc: Each element lands where the strides of `out` put it, and the gaps are left alone.
    matrix: {dtype: $dtypes, layout: [transposed, permuted, stepped, padded, offset, channels_last]}
    let: *contents
    where: dtype in few_dtypes or layout == 'stepped'
    args: {out: {shape: $shape, dtype: $dtype, layout: $layout, data: "$(contents.stale[category(dtype)])"}}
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
