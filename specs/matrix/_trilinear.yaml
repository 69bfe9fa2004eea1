format: 1
op: _trilinear
signature:
  - _trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor
doc: The product of three tensors, each given new dims at `expand`, summed over `sumdim`. bilinear calls it.
tolerance: {ulps: {default: 8, float16: 4, bfloat16: 4}, scale: magnitudes, reason: The order of the products and the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: It follows from the order of the products.}
search: {vary: [dtypes, layouts, values], reason: The lists of dims must fit the tensors.}
use:
  - set: each_operand
    let: {names: [i1, i2, i3], shapes: [[2, 3], [5, 3, 4], [2, 4]], subnormal: [i3]}
    args: &bilinear {i1: "$(tensors[0])", i2: "$(tensors[1])", i3: "$(tensors[2])", expand1: [1, 3], expand2: [0], expand3: [1, 2], sumdim: [2, 3]}
scenarios:
  bilinear:
    matrix: {dtype: [int64, floating], sizes: [[1, 1, 1, 1], [3, 3, 3, 3], [19, 17, 5, 35], [0, 2, 3, 4]]}
    let:
      tensors: "$([{'shape': [sizes[n] for n in dims], 'dtype': dtype} for dims in [[0, 2], [1, 2, 3], [0, 3]]])"
    args: *bilinear
  sizes_do_not_fit:
    let: {tensors: [{shape: [2, 3]}, {shape: [5, 3, 4]}, {shape: [2, 6]}]}
    args: *bilinear
    raises: the sizes of a dim must agree
  infinite_factor:
    let: {tensors: [{data: [[inf]]}, {data: [[[0.25]]]}, {data: [[0.25]]}]}
    args: *bilinear
  large_integers:
    let: {tensors: [{data: [[4294967297]], dtype: int64}, {data: [[[3]]], dtype: int64}, {data: [[-1]], dtype: int64}]}
    args: *bilinear
