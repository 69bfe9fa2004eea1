format: 1
op: nanquantile
signature:
  - nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor
  - nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor
doc: As quantile, of the elements that are not NaN.
tolerance:
  ulps: 8
  scale: "4"
  reason: A position and a blend of two elements of at most 4.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients:
  of: [self]
  reason: The fractions are constants.
  unspecified:
    - {kind: value, where: isnan(self), reason: Which element of a slice of NaNs gets the gradient differs between releases of torch.}
use:
  - set: brief_operands
    let: {trials: [subnormal, stepped, offset], shapes: {usual: [[5, 7]], rank_5: [[2, 1, 3, 2, 3]], long: [[3, 259]]}}
    args: {self: "$(operands[0])", q: 0.5, dim: -2}
scenarios:
  crossed:
    doc: The fractions are exact in binary, so rounding cannot move a position.
    pairwise: true
    matrix: {dtype: [float32, float64], q: {least: 0.0, middle: 0.5, most: 1.0, several: null}, dim: [null, 0, -1], keepdim: [false, true], interpolation: [linear, lower, higher, midpoint, nearest]}
    args:
      self: {shape: [5, 9], dtype: $dtype, every: {4: nan}}
      q: "$({'data': [0.875, 0.25], 'dtype': dtype} if q == null else q)"
      dim: $dim
      keepdim: $keepdim
      interpolation: $interpolation
  only_nan:
    args: {self: {data: [[nan, nan], [nan, 2]]}, q: 0.5, dim: 1}
    expect: [nan, 2]
  infinite_element:
    args: {self: {data: [1, nan, inf]}, q: 1.0, interpolation: lower}
  one_number:
    args: {self: {shape: []}, q: 0.5}
  fraction_above_one:
    args: {self: {shape: [5]}, q: 1.5}
    raises: q must lie in [0, 1]
  no_fractions:
    args: {self: {shape: [5]}, q: {shape: [0]}}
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
  long_slices_with_many_nans:
    doc: Each slice has its own count of numbers, which is none in the second.
    matrix: {interpolation: [linear, lower, higher, midpoint], dim: [0, 1]}
    let: {rows: "$([[nan if n % step == 0 else n * 37 % 131 / 64 for n in range(131)] for step in [2, 1, 7]])"}
    args: {self: {data: "$(rows if dim else zip(rows[0], rows[1], rows[2]))"}, q: 0.375, dim: $dim, interpolation: $interpolation}
  each_method_with_each_shape_of_result:
    doc: The methods that pick one element take another path than those that blend two.
    matrix: {interpolation: [lower, higher, nearest, midpoint], q: {number: 0.3, vector: {data: [0.3, 0.8]}}, keepdim: [false, true]}
    args: {self: {shape: [2, 7, 3]}, q: $q, dim: 1, keepdim: $keepdim, interpolation: $interpolation}
