format: 1
op: histogramdd
signature:
  - histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
doc: A histogram of points, with `bins` equal bins along each coordinate.
tolerance: {ulps: 8, reason: A density is a quotient.}
gradients: {of: [], reason: Counts have none.}
search: {vary: [layouts], reason: "A point on an edge may land in either bin."}
scenarios:
  points:
    sample: 12
    matrix: {bins: [[4], [2, 4], [1, 2, 8]], weighted: [false, true], density: [false, true], dtype: [float32, float64], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: "$([67, len(bins)])", dtype: $dtype, layout: $layout, set: {0: 4, 1: -4}}
      bins: $bins
      range: $([-4, 4] * len(bins))
      weight: "$({'shape': [67], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      density: $density
