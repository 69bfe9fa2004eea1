format: 1
set: accessor_of_dims
doc: For an accessor that answers for all dims, or for the one in `dim`.
use:
  - accessor_tensors
  - set: accessor_tensors
    prefix: one_dim_
    matrix: {dim: [0, 1, 2, 3, 4, 5, 8, 15, -1, -2, -3, -4, -5, -6, -9, -16]}
    where: -len(shape) <= dim < len(shape)
    args: {dim: $dim}
  - {set: crossed, let: {sizes: short}}
  - {set: crossed_dim, prefix: one_dim_}
scenarios:
  dim_out_of_range:
    doc: It does not wrap twice, get clamped or read past the end.
    matrix:
      shape: [[5], [2, 3], [2, 3, 4], [2, 3, 4, 5], [2, 3, 4, 5, 6], [0, 3]]
      dim:
        one_above: $(len(shape))
        one_below: $(-len(shape) - 1)
        far_above: 100
        far_below: -100
        zero_in_32_bits: 4294967296
    args: {self: {shape: $shape}, dim: $dim}
    raises: dim must be in [-rank, rank)
  dim_of_zero_dim_tensor:
    doc: Many operators take dim 0 and -1 here. These do not.
    matrix: {dim: [0, -1, 1]}
    args: {self: {shape: []}, dim: $dim}
    raises: a 0-d tensor has no dims
