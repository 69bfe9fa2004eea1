format: 1
set: crossed_out
doc: As `crossed`, for the `out=` form. The operator adds its other arguments.
let:
  dtypes: all
  values: mixed
  domain: null
  sizes: $shape     # of the result
  result: $dtype    # its dtype
scenarios:
  crossed_out:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: $dtypes
      size_class: [inner_ones, ragged, tiled, wide_rows, many_rows, all_large]
      rank: [1, 2, 3, 4, 5]
      layout: [contiguous, transposed, stepped, offset, expanded, channels_last]
      out_layout: [transposed, stepped, offset, channels_last]
    let: {shape: "$(shape_of(size_class, rank))"}
    where: size_class != 'all_large' or dtype != 'complex128'
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $values, range: $domain}
      out: {shape: $sizes, dtype: $result, layout: $out_layout}
