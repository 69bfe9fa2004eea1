format: 1
op: histc
signature:
  - histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
doc: Counts in equal bins from `min` to `max`, or over the data's range if both are 0. The last bin holds its upper edge.
search: {vary: [ranks, sizes, layouts], reason: An element next to an edge may fall into either bin.}
gradients: {of: [], reason: torch has none.}
use:
  - set: crossed
    let: {dtypes: [float32, float64], values: small}
    matrix: {bins: [1, 4, 32]}
    args: {bins: $bins, min: -2, max: 2}
  - {set: past_2_20, args: {bins: 7}}
scenarios:
  example:
    args: {self: {data: [0, 1, 1, 4, 5, -1, nan]}, bins: 4, min: 0, max: 4}
    expect: [1, 2, 0, 1]
  range_of_the_data:
    matrix: {data: [[0, 1, 8], [3, 3]]}
    args: {self: {data: $data}, bins: 4}
  bad_bins:
    matrix: {given: [[0, 0, 1], [4, 2, 1]]}
    args: {self: {shape: [3]}, bins: "$(given[0])", min: "$(given[1])", max: "$(given[2])"}
    raises: there is at least one bin, and max is not below min
  many_bins:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: "$([n + 0.5 for n in range(300)])", dtype: $dtype}, bins: 300, min: 0, max: 300}
    expect: {data: 1, shape: [300]}
  just_outside:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: "$([next_down(1, dtype), 1, 2, next_up(2, dtype), inf])", dtype: $dtype}, bins: 2, min: 1, max: 2}
    expect: [1, 1]
  hundred_bins_unless_told:
    args: {self: {data: "$([-100, 100] + [2 * n - 99 for n in range(0, 100, 3)])"}}
  equal_bounds_mean_the_range_of_the_data:
    args: {self: {data: [-7, -6.5, -2, 1]}, bins: 4, min: 2, max: 2}
  more_bins_than_a_block_holds:
    args: {self: {data: [0.5, 65536.5, 66000.5, 66001]}, bins: 66001, min: 0, max: 66001}
  one_bound_is_zero:
    doc: Only two zeros mean the range of the data.
    matrix: {bounds: [[-4, 0], [0, 4], [0, 0]], bins: [1, 4]}
    args: {self: {data: [-8, -3.5, -0.5, 0, 1.5, 2.5, 8]}, bins: $bins, min: "$(bounds[0])", max: "$(bounds[1])"}
  bins_of_an_observer:
    doc: Each block counts into bins of its own, which must all be merged.
    matrix: {bins: [256, 2048, 4096]}
    args: {self: {data: "$(tensor(range(9001)) * 7 % bins + 0.5)", dtype: float32}, bins: $bins, min: 0, max: $bins}
