format: 1
set: reduction_rank
doc: Picks an element of each slice along `dim` by its rank, and tells where it is.
let: {layouts: crossed}
use:
  - set: reduction
    let: {dtypes: real}
    skip: {empty_slices: see below, last_element_counts: see lengths, layouts: see crossed}
  - {set: reduction_special, let: {groups: [infinities, zeros, tiny, huge, precision]}, skip: {nan_in_every_position: see the spec, nan_late_in_a_long_slice: see the spec, not_finite_in_bulk: see the spec}}
  - {set: crossed_reduction, let: {dtypes: real, sizes: nonempty, values: mixed}, where: "layouts == 'crossed' or 'expanded' not in layout"}
scenarios:
  lengths:
    matrix: {dtype: [int32, float32], size: [2, 16, 17, 33, 257, 1024, 4099]}
    args: {self: {shape: [2, $size], dtype: $dtype, values: distinct}, dim: 1}
  empty_slices:
    args: {self: {shape: [3, 0]}, dim: 1}
    raises: an empty slice has no element to pick
