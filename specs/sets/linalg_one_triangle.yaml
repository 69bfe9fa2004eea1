format: 1
set: linalg_one_triangle
doc: >-
  Batches of positive definite matrices `A`, of which only one triangle is read. The other holds
  something else. The spec passes on the variable `upper`.
scenarios:
  other_triangle_in_a_batch:
    matrix: {dtype: [float32, complex128], upper: [false, true], size: [3, 35], layout: [contiguous, transposed]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      entries: $(((rows + columns) % 5 - 2 + sign(rows - columns) * (1j if dtype == 'complex128' else 0)) / 8 / size + (rows == columns) * (1 + rows / 8))
      one: $(where(rows > columns if upper else rows < columns, 7, entries))
    args:
      A: {data: "$(one * reshape([1, 2], [2, 1, 1]))", dtype: $dtype, layout: $layout}
