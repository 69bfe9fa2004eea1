format: 1
set: splitting_fixed_dim
doc: Cuts `self` along the dim `along`, which the operator's name gives, into equal parts or at `indices`.
let: {along: 0, ranks: [2, 3, 4, 5]}
use:
  - set: brief
    let: {ranks: $ranks, sizes: [ones, square, ragged, tiled]}
    args: {sections: "$(2 - shape[min(along, rank - 1)] % 2)"}
scenarios:
  at_indices:
    matrix: {indices: [[], [1, 3], [-2, 9], [3, 1]]}
    args: {self: {shape: [4, 5, 6]}, indices: $indices}
  unequal_parts:
    args: {self: {shape: [5, 5, 5]}, sections: 2}
    raises: the parts must be equal
  at_several_indices:
    matrix: {dtype: half, indices: [[1, 2, 3], [-3, 1]]}
    args: {self: {shape: [4, 5, 6], dtype: $dtype}, indices: $indices}
