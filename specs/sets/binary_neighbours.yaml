format: 1
set: binary_neighbours
doc: Operands that are equal or next to each other, for an operator that compares them.
scenarios:
  neighbours:
    doc: A tolerance, a subtraction or a narrower type takes neighbours for equals.
    matrix: {dtype: real, values: [zeros, tiny, huge, precision, units]}
    let:
      points: $([x for x in special(dtype, values) if lowest(dtype) < x < highest(dtype)])
    where: len(points) > 0
    args:
      self: {data: "$([x for x in points for steps in [-1, 0, 1]])", dtype: $dtype}
      other:
        data: "$([next_up(x, dtype, steps) for x in points for steps in [-1, 0, 1]])"
        dtype: $dtype
