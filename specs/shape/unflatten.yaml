format: 1
op: unflatten
signature:
  - unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
doc: A view in which `dim` is split into `sizes`, of which one may be -1.
use:
  - set: brief
    let: {ranks: [1, 2, 3, 4, 5], sizes: [ones, square, ragged, tiled]}
    matrix: {dim: [0, -1], open: [false, true]}
    args: {dim: $dim, sizes: "$([2 - shape[dim] % 2, -1 if open else shape[dim] // (2 - shape[dim] % 2), 1])"}
scenarios:
  does_not_fit:
    args: {self: {shape: [2, 6]}, dim: 1, sizes: [4, -1]}
    raises: the sizes must multiply to that of the dim
  empty_along_an_inner_dim:
    args: {self: {shape: [0, 6, 6]}, dim: -2, sizes: [2, 3]}
  heads:
    doc: Attention splits its features so. A negative dim counts from the end of the input, not of the result.
    pairwise: true
    matrix: {shape: [[12], [12, 12, 12]], dim: [0, 1, -2, -1], sizes: [[12], [3, 4], [-1, 2], [2, 1, -1, 2]], dtype: [float16, float32]}
    where: -len(shape) <= dim < len(shape)
    args: {self: {shape: $shape, dtype: $dtype}, dim: $dim, sizes: $sizes}
