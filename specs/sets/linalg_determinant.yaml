format: 1
set: linalg_determinant
doc: Singular matrices `A` with a pivot that has no reciprocal, alone and in batches of every size.
let: {answer: $out}    # the determinant, or its logarithm
scenarios:
  pivot_without_a_reciprocal:
    doc: Batched kernels multiply a column by the reciprocal of its pivot, and so make NaN of a zero.
    sample: 16
    where: pivot == 'zero' or size == 2    # MKL makes NaN of a subnormal pivot in a larger matrix
    matrix:
      count: [1, 9, 67, 515]
      pivot: [zero, subnormal]
      size: [2, 5]
      dtype: [float32, float64]
    let:
      batch: [$count]
      diagonal: $(tensor([0 if pivot == 'zero' else tiny(dtype) / 64] + [1] * (size - 2) + [0]))
    args: {A: {data: $(eye(size) * diagonal), shape: [$count, $size, $size], dtype: $dtype}}
    laws:
      is_a_number: not any(isnan(answer))
