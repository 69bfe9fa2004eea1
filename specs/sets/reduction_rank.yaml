format: 1
set: reduction_rank
doc: Picks an element of each slice along `dim` by its rank, and tells where it is.
let: {layouts: crossed}
use:
  - set: reduction
    let: {dtypes: real}
    skip: {empty_slices: see below, last_element_counts: see lengths, layouts: see crossed, long_slices_of_half_types: see long_slices_of_few_values, more_columns_than_a_grid_holds: see many_slices}
  - {set: reduction_special, let: {groups: [infinities, zeros, tiny, huge, precision]}, skip: {nan_in_every_position: see the spec, nan_late_in_a_long_slice: see the spec, not_finite_in_bulk: see the spec}}
  - {set: crossed_reduction, let: {dtypes: real, sizes: nonempty, values: mixed}, where: "layouts == 'crossed' or 'expanded' not in layout"}
scenarios:
  lengths:
    matrix: {dtype: [int32, float32], size: [2, 16, 17, 33, 257, 1024, 4099]}
    args: {self: {shape: [2, $size], dtype: $dtype, values: distinct}, dim: 1}
  empty_slices:
    args: {self: {shape: [3, 0]}, dim: 1}
    raises: an empty slice has no element to pick
  long_slices_of_few_values:
    doc: A selection must make progress among hundreds of equal elements, at an even length and an odd one.
    sample: 8
    matrix: {dtype: [int64, half, float32], size: [1024, 2307], dim: [0, 1]}
    args: {self: {shape: "$([2, size] if dim else [size, 2])", dtype: $dtype, values: small}, dim: $dim}
