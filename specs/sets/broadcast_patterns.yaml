format: 1
set: broadcast_patterns
doc: >-
  Each choice of the four dims along which one operand is broadcast. Tile-based kernels have a path
  for each. The spec makes its operands from the variables `dtype`, `left` and `right`, their shapes.
let:
  dtypes: all
  partners: [whole, complement]    # the other operand has every dim, or just those that this one lacks
  sides: [left, right]             # where the broadcast operand stands
scenarios:
  broadcast_patterns:
    pairwise: true
    sample: 24
    matrix:
      kept: [[0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0], [0, 0, 1, 1], [0, 1, 0, 0], [0, 1, 0, 1], [0, 1, 1, 0], [0, 1, 1, 1],
             [1, 0, 0, 0], [1, 0, 0, 1], [1, 0, 1, 0], [1, 0, 1, 1], [1, 1, 0, 0], [1, 1, 0, 1], [1, 1, 1, 0]]
      dtype: $dtypes
      sizes: [[2, 2, 32, 32], [2, 2, 33, 35]]
      partner: $partners
      side: $sides
    where: dtype in ['int32', 'bfloat16', 'float32']
    let: &shapes
      narrow: $([n if keeps else 1 for n, keeps in zip(sizes, kept)])
      wide: $([1 if keeps and partner == 'complement' else n for n, keeps in zip(sizes, kept)])
      left: $(narrow if side == 'left' else wide)
      right: $(wide if side == 'left' else narrow)
  deep_broadcast_patterns:
    doc: Kernels for a fixed rank merge the other dims, which fails if only some of those are broadcast.
    sample: 6
    matrix:
      kept: [[1, 0, 1, 0, 1], [0, 1, 0, 1, 1], [1, 0, 1, 1, 0, 1], [0, 1, 1, 0, 1, 0], [1, 0, 0, 1, 1, 0, 1], [0, 1, 0, 1, 0, 1, 0, 1]]
      dtype: $dtypes
      sizes: [[2, 3, 2, 2, 3, 2, 2, 3]]    # as many as `kept` has
      partner: $partners
      side: $sides
    where: dtype in ['int32', 'bfloat16', 'float32']
    let: *shapes
