format: 1
op: aminmax
signature:
  - aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
doc: The smallest and the largest element along `dim`, or of all. One NaN makes both NaN.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  the_extremes: equal(out[0], reshape(amin(self, dim), shape(out[0]))) and equal(out[1], reshape(amax(self, dim), shape(out[1])))
use:
  - {set: reduction_extreme, skip: {whole: its expectation is of one result}}
  - unrepeating
scenarios:
  example:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: 1}
    expect: {data: [[1, -2], [7, 5]]}
  keepdim_without_a_dim:
    args: {self: {shape: [2, 3, 4]}, keepdim: true}
