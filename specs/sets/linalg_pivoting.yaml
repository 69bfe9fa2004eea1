format: 1
set: linalg_pivoting
doc: Well-conditioned square matrices `A` whose largest entries lie off the diagonal, so that rows must be swapped.
scenarios:
  rows_must_be_swapped:
    doc: Each matrix of a batch has other pivots. Small sizes have closed forms, and large ones are worked in blocks.
    pairwise: true
    matrix: {dtype: [float32, float64, complex64], size: [2, 3, 4, 5, 16, 33, 130], batch: [[], [3]]}
    where: size < 100 or not batch
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      shifts: $(reshape(range(1, int(prod(batch)) + 1), batch + [1, 1]))
      peaks: $(((rows + shifts) % size == columns) * (1 - 2 * (rows % 3 == 1)) * (0.75 + rows * 5 % 67 / 128))
      rest: $(((rows * 5 + columns * 3 + rows * columns) % 7 - 3) / 16 / size * (rows != columns))
    args:
      A: {data: "$(peaks * (0.75 + 0.5j if dtype == 'complex64' else 1) + rest)", dtype: $dtype}
