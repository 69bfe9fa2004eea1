format: 1
set: linalg_brief
doc: >-
  Batches of square matrices `A`, with the variables of `linalg_square`. In a matrix of one entry,
  every algorithm gives the same for any value.
let:
  entries: [nan_entry, infinite_entry, subnormal_entry]    # those that the operator takes
scenarios:
  unusual_matrices:
    sample: 5
    matrix: {trial: [rank_5, long, nan_entry, infinite_entry, subnormal_entry]}
    where: trial in entries + ['rank_5', 'long']
    let:
      dtype: float32
      size: $(1 if trial in entries else 2)
      batch: "$([2, 1, 3] if trial == 'rank_5' else [259] if trial == 'long' else [1])"
      factors: $(reshape([1 + n / 256 for n in range(int(prod(batch)))], batch + [1, 1]))
      single: {nan_entry: [[nan]], infinite_entry: [[inf]], subnormal_entry: [[1e-38]]}
    args:
      A: {data: "$(tensor(single[trial] if size == 1 else [[2, 0.25], [0.25, 1]]) * factors)"}
