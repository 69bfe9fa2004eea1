format: 1
op: quantile
signature:
  - quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor
  - quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor
doc: The value below which the share `q` of the elements along `dim` lies. The dim of `q` comes first.
tolerance:
  ulps: 4
  scale: amax(abs(where(isfinite(self), self, 0))) * (numel(self) / numel(sum(self, dim)) if interpolation == 'linear' else 1)
  reason: The position is rounded at the size of the slice, and the error goes into the weights.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
  - {kind: stride, reason: torch moves the dim of q to the front by a view.}
gradients: {of: [self], where: len(unique(self)) == numel(self), reason: The gradient goes to the index that is taken.}
search: {vary: [ranks, sizes, layouts], reason: A position next to a whole number may round either way.}
use:
  - {set: crossed_reduction, let: {dtypes: [float32, float64], sizes: [square, ragged, tiled, many_rows], values: mixed, dims: [0, 1, -1, null]}, args: {q: 0.375}, skip: {hollow_crossed: the input must not be empty}}
scenarios:
  example:
    matrix: {way: {linear: 1.75, lower: 1, higher: 4, midpoint: 2.5, nearest: 1}}
    args: {self: {data: [4, 1]}, q: 0.25, interpolation: "$({1.75: 'linear', 1: 'lower', 4: 'higher', 2.5: 'midpoint'}[way])"}
    expect: $way
  several:
    matrix: {interpolation: [linear, lower, higher, midpoint, nearest], dim: [0, 1, null], keepdim: [false, true]}
    args: {self: {shape: [5, 6], values: distinct}, q: {data: [0, 0.125, 0.5, 1]}, dim: $dim, keepdim: $keepdim, interpolation: $interpolation}
  nan_wins:
    args: {self: {data: [[1, nan, 3], [1, 2, 3]]}, q: 0, dim: 1}
    expect: [nan, 1]
  q_out_of_range:
    args: {self: {shape: [3]}, q: 1.5}
    raises: q is from 0 to 1
  middle_dim:
    args: {self: {shape: [3, 4, 5]}, q: 0.375, dim: -2}
  zero_dim:
    args: {self: {data: 3}, q: 0.375}
    expect: 3
  ends_of_the_dtype:
    matrix: {data: {infinity: [1, inf, 2], subnormal: [0, 1e-38, 5e-39]}}
    args: {self: {data: $data}, q: 1, interpolation: higher}
  positions_at_a_tie:
    doc: The nearest of two is the even one, and between equal infinities is NaN or one of them.
    matrix: {interpolation: [nearest, midpoint]}
    args: {self: {data: [16, 1, 8, 2, 4]}, q: {data: [0.125, 0.375, 0.625, 0.875]}, interpolation: $interpolation}
  zero_dim_q_and_a_long_slice:
    args: {self: {shape: [2, 4097], values: distinct}, q: {data: 0.75}, dim: -1, keepdim: true}
  nan_in_any_method:
    matrix: {interpolation: [lower, nearest, midpoint]}
    args: {self: {data: [[1, nan, 3, 2], [1, 2, 8, 4]], layout: transposed}, q: 0.375, dim: -1, interpolation: $interpolation}
  several_at_each_rank:
    doc: The dim of `q` comes first, also before the dims that are kept.
    sample: 12
    matrix: {along: {vector: [[5], -1], inner: [[2, 5, 3], 1], image: [[2, 3, 5, 2], -2]}, count: [1, 5], interpolation: [linear, midpoint, nearest], keepdim: [false, true]}
    args:
      self: {shape: "$(along[0])", values: distinct}
      q: {data: "$([0.375, 1, 0, 0.5, 0.125][:count])"}
      dim: $(along[1])
      keepdim: $keepdim
      interpolation: $interpolation
  each_method_with_each_shape_of_result:
    doc: The methods that pick one element take another path than those that blend two.
    matrix: {interpolation: [lower, higher, nearest, midpoint], q: {number: 0.3, vector: {data: [0.3, 0.8]}}, keepdim: [false, true]}
    args: {self: {shape: [2, 7, 3]}, q: $q, dim: 1, keepdim: $keepdim, interpolation: $interpolation}
