format: 1
op: histogram
signature:
  - histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  - histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
doc: The weight that falls into each bin, and the edges. A bin holds its left edge, and the last one its right edge too.
tolerance: {ulps: 4, scale: largest, reason: "The edges are a linspace, and a density is a quotient."}
gradients: {of: [], reason: torch defines none.}
search: {vary: [ranks, sizes, layouts], reason: An element near an edge may fall on either side.}
use:
  - set: crossed
    let: {dtypes: [float32, float64], sizes: short}
    matrix: {weighted: [false, true]}
    args: {bins: 16, range: [-2, 2], weight: "$({'shape': shape, 'dtype': dtype, 'values': 'small'} if weighted else null)"}
scenarios:
  example:
    args: {self: {data: [0, 1, 1, 2, 4, 5, nan, inf, -subnormal]}, bins: {data: [0, 1, 4]}}
    expect: {data: [[1, 4], [0, 1, 4]]}
  range_of_the_data:
    matrix: {data: {spread: [-4, 0.3, 1.1, 4], constant: [3]}, bins: [1, 512], density: [false, true]}
    args: {self: {data: $data}, bins: $bins, density: $density}
  bad_bins:
    matrix: {call: {none: [0, null], reversed: [4, [1, 0]]}}
    args: {self: {shape: [5]}, bins: "$(call[0])", range: "$(call[1])"}
    raises: there is at least one bin, and the range rises
  uneven_bins_with_weights:
    doc: The density of a bin is its share of the weight over its own width.
    matrix: {dtype: [float32, float64], density: [false, true]}
    args:
      self: {data: [0, 0.5, 1, 3, 7, 7.5, -1, "$(next_down(1, dtype))"], dtype: $dtype}
      bins: {data: [0, 1, 4, 7], dtype: $dtype}
      weight: {shape: [8], dtype: $dtype, values: positive}
      density: $density
  edges_at_the_ends_of_the_dtype:
    args: {self: {data: [inf, max, 1]}, bins: {data: [-0.0, 1, max]}}
  weights_of_any_rank:
    doc: The input is flattened, and the weights with it.
    pairwise: true
    matrix: {shape: [[7], [3, 5], [2, 3, 4]], bins: {count: 4, edges: {data: [-4, -1, 0, 4]}}, density: [false, true]}
    args: {self: {shape: $shape, set: {0: -4, -1: 4}}, bins: $bins, weight: {shape: $shape, data: [1, 2, 0.5]}, density: $density}
