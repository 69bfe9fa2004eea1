format: 1
op: _histogramdd_from_bin_cts
signature:
  - _histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor
doc: The weight of the points in each cell of a grid with `bins` equal bins along each coordinate.
tolerance: {ulps: 8, reason: A density is a quotient.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: An element near an edge may fall on either side.}
use:
  - {set: histogram_points, args: {bins: "$([4, 8, 16][:shape[-1]])", range: "$([-4, 4] * shape[-1])"}}
scenarios:
  example:
    args: {self: {data: [[0, 0], [1, 2], [nan, 0], [0, inf], [-subnormal, 0]]}, bins: [2, 1], range: [0, 1, 0, 2]}
    expect: [[1], [1]]
  points_beside_an_edge:
    args: {self: {data: [[0.9999999999], [1], [2.5], [2.0000000001]], dtype: float64}, bins: [19], range: [0, 2]}
  weights_keep_their_digits:
    args: {self: {data: [[18.5], [0.5]], dtype: float64}, bins: [19], range: [0, 19], weight: {data: [0.1, 0.7], dtype: float64}}
  range_of_the_data:
    matrix: {bins: [[1, 4], [2, 2]], density: [false, true]}
    args: {self: {shape: [5, 7, 2], set: {0: -4, 1: -8, 2: 4, 3: 8}}, bins: $bins, density: $density}
