format: 1
set: crossed_matrix
doc: As `crossed`, for a product of `self` and `mat2`. Whole numbers add up exactly in any order.
let:
  batches: [[]]    # the dims before the matrices
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: numeric
      size_class:    # rows, terms, columns
        empty: [3, 0, 4]
        ones: [1, 1, 1]
        inner_ones: [5, 1, 1]
        one_term: [19, 1, 7]
        one_row: [1, 35, 19]
        one_column: [19, 35, 1]
        square: [8, 8, 8]
        ragged: [17, 35, 19]
        tiled: [16, 64, 32]
        many_rows: [259, 3, 2]
        many_terms: [2, 515, 3]
        all_large: [257, 35, 259]
        long_rows: [65539, 2, 1]
        long_terms: [1, 65539, 2]
        long_columns: [1, 2, 65539]
      batch: $batches
      layout: crossed
      mat2_layout: crossed
    let: {long: $(prod(size_class) > 65536)}
    where: not long or dtype != 'complex128' and prod(batch) == 1
    args: &call
      self: {shape: "$(batch + size_class[:2])", dtype: $dtype, layout: $layout, values: small}
      mat2: {shape: "$(batch + size_class[1:])", dtype: $dtype, layout: $mat2_layout, values: small}
  sliced_crossed:
    doc: A slice of a transposed matrix has an offset, or a leading dimension above its size.
    pairwise: true
    matrix:
      dtype: [float16, float32]
      size_class: {one_row: [1, 35, 19], one_column: [19, 35, 1], square: [8, 8, 8], ragged: [17, 35, 19]}
      batch: $batches
      layout: &sliced [contiguous, transposed_offset, transposed_padded]
      mat2_layout: *sliced
    let: {long: false}
    args: *call
  tiny_crossed:
    doc: Small sizes have unrolled kernels. Each operand has each shape up to 4 x 4, in both orders.
    pairwise: true
    matrix:
      dtype: [float32]
      size_class: [[2, 2, 2], [2, 3, 4], [2, 4, 3], [3, 2, 4], [3, 3, 3], [3, 4, 2], [4, 2, 3], [4, 3, 2], [4, 4, 4]]
      batch: $batches
      layout: [contiguous, transposed]
      mat2_layout: [contiguous, transposed]
    let: {long: false}
    args: *call
  vast_crossed:
    doc: One dim is past a grid of 65,535 blocks of eight, or the matrices have many whole tiles.
    sample: 4
    matrix:
      dtype: [float32]
      size_class: {vast_rows: [524309, 1, 1], vast_terms: [1, 524309, 1], vast_columns: [1, 1, 524309], many_tiles: [128, 256, 192]}
      batch: $batches
      layout: [contiguous]
      mat2_layout: [contiguous]
    let: {long: true}
    where: prod(batch) == 1
    args: *call
