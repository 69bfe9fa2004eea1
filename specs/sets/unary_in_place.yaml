format: 1
set: unary_in_place
doc: The in-place twin of a unary operator.
let: {dtypes: all, main_dtype: float32, domain: null}
scenarios:
  in_place:
    doc: Writes each element once, and nothing between the elements.
    in_place: true
    matrix: {dtype: $dtypes, shape: [[], [0], [3, 23], [2, 3, 2, 2]], layout: writable}
    where: dtype == main_dtype or (shape == [3, 23] and layout == 'contiguous')
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}}
    expect: {view_of: self}
  in_place_special_values:
    in_place: true
    matrix: {dtype: $main_dtype, values: [nans, infinities, zeros, huge]}
    args: {self: {data: "$(special(dtype, values))", dtype: $dtype}}
  crossed_in_place:
    doc: Each pair of values from two axes meets in some case.
    in_place: true
    pairwise: true
    matrix:
      dtype: $main_dtype
      size_class: [square, ragged, tiled, many_rows]
      rank: [1, 2, 3, 4, 5]
      layout: writable
    let: {shape: "$(shape_of(size_class, rank))"}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}
