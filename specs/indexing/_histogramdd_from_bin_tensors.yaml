format: 1
op: _histogramdd_from_bin_tensors
signature:
  - _histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor
doc: The weight of the points in each cell of a grid whose edges along each coordinate are given.
tolerance: {ulps: 8, reason: A density is a quotient.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: The edges must rise.}
use:
  - {set: histogram_points, args: {bins: "$([{'data': [-4, -1, 0, 0.5, 1, 2, 3, 4], 'dtype': dtype}] * shape[-1])"}}
scenarios:
  example:
    args: {self: {data: [[0], [1], [4], [nan], [inf], [-subnormal]]}, bins: [{data: [0, 1, 4]}]}
    expect: [1, 2]
  density_without_weights:
    args: {self: {shape: [5, 7, 2]}, bins: [{data: [-4, -1, 0, 4]}, {data: [-2, 1, 8]}], density: true}
