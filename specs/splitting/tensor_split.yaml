format: 1
op: tensor_split
signature:
  - tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
  - tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
  - tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
doc: Cuts a tensor into exactly `sections` views, of which the first are the longer, or at the listed `indices`.
use:
  - {set: crossed, let: {ranks: [1, 2, 3, 4, 5], sizes: short}, matrix: {dim: [0, -1], sections: [1, 3, 8]}, args: {sections: $sections, dim: $dim}}
  - {set: shape_dim, let: {lowest_rank: 1}, args: {sections: 2}}
scenarios:
  example:
    args: {self: {data: [1, 2, 3, 4]}, sections: 3}
    expect: {data: [[1, 2], [3], [4]], view_of: self}
  at_indices:
    doc: Each piece is a Python slice, so indices may be negative, too large or out of order.
    matrix: {indices: [[], [2, 5], [-2], [5, 2], [0, 99]]}
    args: {self: {shape: [2, 7]}, indices: $indices, dim: 1}
  no_sections:
    args: {self: {shape: [4]}, sections: 0}
    raises: sections must be positive
  places_in_a_tensor:
    matrix: {places: [3, [1, -2]]}
    args: {self: {shape: [2, 7]}, tensor_indices_or_sections: {data: $places, dtype: int64, device: cpu}, dim: -1}
  places_along_any_dim:
    pairwise: true
    matrix: {dtype: [half, float32], dim: [0, 1, -1], places: {list: [2, 4], from_the_back: [0, -2]}}
    args: {self: {shape: [5, 6, 7], dtype: $dtype}, indices: $places, dim: $dim}
  tensor_of_places_along_any_dim:
    matrix: {dim: [0, 1]}
    args: {self: {shape: [5, 6, 2]}, tensor_indices_or_sections: {data: [2, 4], dtype: int64, device: cpu}, dim: $dim}
  every_small_remainder:
    doc: The first pieces take one more each, and the last are empty if there are too few elements.
    matrix: {size: [1, 2, 3, 5, 6, 7, 11], sections: [2, 3, 4, 5]}
    args: {self: {shape: [2, $size]}, sections: $sections, dim: 1}
