format: 1
set: linalg_extremes
doc: Square matrices `A` that are well conditioned, but whose entries are at the ends of their dtype.
scenarios:
  scaled_far_from_one:
    doc: A norm, or a product of two entries, overflows or underflows unless the matrix is scaled first.
    matrix: {dtype: [float32, float64], side: [small, large], batch: [[], [35]]}
    let:
      size: 3
      factor: $(2.0 ** ((80 if dtype == 'float32' else 600) * (1 if side == 'large' else -1)))
    args: {A: {data: "$(tensor([[4, 1, 0.5], [1, 3, -1], [0.5, -1, 6]]) * factor)", shape: "$(batch + [3, 3])", dtype: $dtype}}
  nan_stays_in_its_matrix:
    doc: >-
      All entries of the first are NaN, since how far a single one spreads depends on the pivots.
      Libraries switch to batched kernels above some count.
    matrix: {count: [2, 35]}
    let: {size: 3, batch: [$count], dtype: float32}
    args: {A: {data: "$([[[nan] * 3] * 3] + [[[4, 1, 0.5], [1, 3, -1], [0.5, -1, 6]]] * (count - 1))"}}
  single_entries:
    doc: In a matrix of one entry, every algorithm gives the same for any value.
    matrix: {value: [nan, inf, 1e-38]}
    let: {size: 1, batch: [2], dtype: float32}
    args: {A: {data: [[[$value]], [[2]]]}}
  one_subnormal_entry:
    let: {size: 1, batch: [], dtype: float32}
    args: {A: {data: [[1e-38]]}}
  batch_past_16_bits:
    doc: A kernel that gives each matrix a block of its grid runs out of blocks.
    let: {size: 1, batch: [65539], dtype: float32}
    args: {A: {shape: [65539, 1, 1], range: [0.5, 2]}}
