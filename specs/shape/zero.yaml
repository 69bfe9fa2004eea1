format: 1
op: zero
signature:
  - zero_(Tensor(a!) self) -> Tensor(a!)
doc: Fills with positive zeros.
use:
  - {set: shape_in_place, let: {dtypes: all}, skip: {in_place_on_expanded: torch takes it}}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    in_place: true
    pairwise: true
    matrix: {dtype: all, size_class: all, rank: [0, 1, 2, 3, 4, 5], layout: writable}
    where: layout != 'padded' or size_class[:4] != 'long'
    args: {self: {shape: "$(shape_of(size_class, rank))", dtype: $dtype, layout: $layout}}
  is_not_a_product:
    in_place: true
    args: {self: {data: [nan, inf, -1]}}
    expect: [0, 0, 0]
