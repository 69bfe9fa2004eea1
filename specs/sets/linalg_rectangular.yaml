format: 1
set: linalg_rectangular
doc: Matrices `A` of any shape, with entries that do not repeat.
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: [float32, float64, complex]
      sizes: [[1, 1], [4, 4], [5, 3], [3, 5], [1, 7], [7, 1], [35, 17], [17, 67], [0, 3]]
      batch: [[], [1], [3], [2, 2]]
      layout: writable
    args: {A: {shape: $(batch + sizes), dtype: $dtype, layout: $layout, values: normal}}
  singular:
    matrix: {dtype: [float32, float64], data: [0, 1]}
    args: {A: {shape: [3, 3], data: $data, dtype: $dtype}}
  vector:
    args: {A: {shape: [3]}}
    raises: the input needs two dims
  three_batch_dims:
    args: {A: {shape: [2, 1, 3, 4, 3], values: normal}}
