format: 1
op: histogramdd
signature:
  - histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
  - histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
  - histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
doc: A histogram of points, with `bins` equal bins along each coordinate, or with the edges that `bins` lists.
tolerance: {ulps: 8, reason: A density is a quotient.}
gradients: {of: [], reason: Counts have none.}
search: {vary: [layouts], reason: "A point on an edge may land in either bin."}
use:
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[0, 2]], rank_5: [[2, 1, 3, 5, 2]]}}
    args: {self: "$(operands[0])", bins: [17, 19], range: [0, 17, 0, 19]}
  - set: brief_operands
    prefix: weight_
    let: {trials: [nan_element, infinite_element, subnormal], shapes: {usual: [[4]]}}
    args: {self: {data: [[0.5], [1.5], [2.5], [0.75]]}, bins: [4], range: [0, 4], weight: "$(operands[0])"}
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
  last_of_many_bins:
    args: {self: {data: [[16.5, 18.5], [0.5, 0.5], [-1e-38, 0.5], [inf, 1.5]]}, bins: [17, 19], range: [0, 17, 0, 19]}
  bins_do_not_fit:
    args: {self: {shape: [5, 2]}, bins: [4]}
    raises: each coordinate needs a number of bins
  each_form_of_bins:
    doc: Without a range, that of the data is taken for each coordinate.
    pairwise: true
    matrix:
      bins: {one_count: 4, counts: [1, 4], edges: [{data: [-4, -1, 0, 4]}, {data: [-2, 1, 8]}]}
      shape: [[35, 2], [5, 7, 2]]
      weighted: [false, true]
      density: [false, true]
    args:
      self: {shape: $shape, set: {0: -4, 1: -8, 2: 4, 3: 8}}
      bins: $bins
      weight: "$({'shape': shape[:-1], 'data': [1, 2, 0.5]} if weighted else null)"
      density: $density
