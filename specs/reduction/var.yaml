format: 1
op: var
signature:
  - var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
  - var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
  - var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
  - var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
  - var(Tensor self, bool unbiased=True) -> Tensor
doc: >-
  The sum of squared distances from the mean along `dim`, over max(count - correction, 0). The
  correction is 1 unless given. A complex input has a real variance.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: >-
    0 if dtype(self) in ['float16', 'bfloat16']
    else sqrt(abs(out) * mean(abs(self) ** 2, dim, bool(keepdim)))
  reason: >-
    Two passes and Welford's method err in proportion to the spread times the size of the values;
    the mean of squares less the squared mean errs far more. Half types work in float32.
laws:
  reduces_the_dims: shape(out) == shape(sum(self, dim, bool(keepdim)))
  never_negative: ~(out < 0)
gradients:
  where: dim != []
  reason: For an empty list of dims, the backward pass of torch counts one element and not all.
use:
  - set: crossed_reduction_out
    let: {dtypes: floating}
    where: shape[dim] < 70
  - set: reduction
    let: &floats {dtypes: inexact, usual: [float32, float64], identity: nan}
    skip: &long {last_element_counts: see long, long_slice: see long}
  - set: reduction_whole
    let: *floats
    skip: {whole_long: needs the wider tolerance below}
  - {set: reduction_dims, let: {usual: [float32]}, skip: &long_dims {several_long_dims: see long}}
  - {set: reduction_special, let: {dtypes: floating, groups: [nans, infinities, zeros]}}
  - set: reduction
    prefix: dim_
    overload: dim
    let: {dtypes: inexact, usual: [float32], identity: nan}
    skip: *long
  - {set: reduction_dims, prefix: dim_, overload: dim, let: {usual: [float32]}, skip: *long_dims}
  - set: shape_out
    let: &out {dtypes: [float32], wrong: int64}
    args: {self: {shape: [3, 5, 4], dtype: $dtype}, dim: 1, correction: 2}
  - set: shape_out
    prefix: dim_
    let: *out
    args: {self: {shape: [3, 5, 4], dtype: $dtype}, dim: 1, unbiased: false}
  - set: crossed_reduction
    let: {dtypes: inexact, dims: [0, 1, -2, -1, [0, -1], [1, 2], null]}
    matrix: {correction: [0, 1]}
    args: {correction: $correction}
    tolerance:
      - ulps: {default: 16, float16: 1, bfloat16: 1}
        scale: >-
          0 if dtype in ['float16', 'bfloat16'] else
          sqrt(abs(out) * mean(abs(self) ** 2, dim, keepdim)) * max(1, numel(self) / max(numel(out), 1) / 16)
        reason: As above, and the error of a running sum grows with its length.
  - {set: large, let: {values: small}, args: {dim: [0], correction: 1}}
scenarios:
  corrects_by_one_unless_told:
    args: {self: {data: [1, 2, 3, 6, 8]}}
    expect: 8.5
  correction:
    matrix: {dtype: inexact, correction: [0, 1, 2, 0.5, -1, null], dim: [[1], [0, 1], null]}
    args: {self: {shape: [3, 4], dtype: $dtype}, dim: $dim, correction: $correction}
  unbiased:
    matrix: {dtype: inexact, unbiased: [false, true], dim: [[1], [0, 1], null]}
    args: {self: {shape: [3, 4], dtype: $dtype}, dim: $dim, unbiased: $unbiased}
  no_degrees_of_freedom:
    doc: The divisor stops at zero, and never turns negative.
    matrix: {dtype: floating, correction: [3, 3.5, 7]}
    args: {self: {data: [[1, 2, 4], [5, 5, 5]], dtype: $dtype}, dim: 1, correction: $correction}
    expect: [inf, nan]
  one_element_without_correction:
    matrix: {shape: [[], [1], [1, 1]]}
    args: {self: {shape: $shape}, correction: 0}
    expect: 0
  keepdim_without_dims:
    args: {self: {shape: [2, 3]}, keepdim: true}
    expect: {shape: [1, 1]}
  small_spread_about_a_large_mean:
    doc: The squares of the values cancel to nothing.
    matrix: {dtype: inexact, size: [4, 36], dim: [[0], null]}
    let: {centre: $(int(sqrt(1 / eps(dtype))) * 8)}
    args: &spread
      self: {data: '$([centre + n for n in [1, -2, 0, 3]])', shape: [$size], dtype: $dtype}
      dim: $dim
  dim_small_spread_about_a_large_mean:
    overload: dim
    matrix: {dtype: [float32, float64], size: [36], dim: [[0]]}
    let: {centre: $(int(sqrt(1 / eps(dtype))) * 8)}
    args: *spread
  float16_squares_do_not_overflow:
    args: {self: {data: [300, 0, 0, 0, -300, 0, 0, 0, 0, 0], dtype: float16}, dim: 0}
    expect: 20000
  scales:
    doc: An epsilon added for safety shows in a tiny variance.
    matrix: {dtype: [bfloat16, float32, float64], size: [1e-12, 1e12]}
    args: {self: {shape: [3, 5], dtype: $dtype, range: [$(-size), $size]}, dim: 1}
  dim_special_values:
    overload: dim
    matrix: {dtype: floating, value: [nan, inf]}
    args: {self: {data: [[1, $value, 2], [1, 2, 3]], dtype: $dtype}, dim: 1}
    expect: [nan, 1]
  long:
    doc: The last element carries much of the variance.
    matrix: {dtype: floating, size: [17, 65, 257, 1025, 4099, 66001]}
    where: size < 5000 or dtype in ['float16', 'float32']
    args:
      self: {shape: [$size], dtype: $dtype, values: small, set: {-1: 100}}
      dim: 0
    tolerance: &long_sum
      ulps: 1
      scale: "out * (1 if dtype in ['float16', 'bfloat16'] else size)"
      reason: Added one after the other, every term may cost a rounding.
  dim_long:
    overload: dim
    matrix: {dtype: [bfloat16, float32], size: [257, 4099]}
    args:
      self: {shape: [$size], dtype: $dtype, values: small, set: {-1: 100}}
      dim: 0
    tolerance: *long_sum
  whole_long:
    matrix: {dtype: [float32], size: [257, 4099]}
    args: {self: {shape: [$size], dtype: $dtype, values: small, set: {-1: 100}}}
    tolerance: *long_sum
  integer_input:
    matrix: {dtype: [bool, int64]}
    args: {self: {shape: [2, 3], dtype: $dtype}, dim: 0}
    raises: the variance needs a floating or complex input
  dim_integer_input:
    args: {self: {shape: [2, 3], dtype: int32}, dim: 0, unbiased: true}
    raises: the variance needs a floating or complex input
  subnormal_result:
    matrix: {dtype: floating}
    let: {step: $(sqrt(tiny(dtype)) / 4)}
    args: {self: {data: [$(-step), 0, $step], dtype: $dtype}, dim: 0}
    expect: $(tiny(dtype) / 16)
  subnormal_input:
    doc: Only in float16 is one large enough to move a variance.
    args: {self: {data: [-5e-5, 0.02], dtype: float16}, dim: 0}
  biased_with_keepdim:
    args: {self: {shape: [2, 3, 4]}, dim: [-1, 0], unbiased: false, keepdim: true}
  correction_with_every_option:
    doc: The correction comes off the count of all the reduced dims, once.
    sample: 30
    matrix:
      correction: [null, 0, 2, 0.5, -1]
      dim: [null, [], [1], [-1, 0], [0, 1, 2, 3]]
      keepdim: [false, true]
      dtype: [half, float32]
    args: {self: {shape: [2, 4, 2, 3], dtype: $dtype}, dim: $dim, correction: $correction, keepdim: $keepdim}
  unbiased_at_each_rank:
    sample: 12
    matrix: {along: {vector: [[7], [0]], inner: [[2, 5, 3], [1]], planes: [[2, 3, 2, 4], [2, 3]]}, unbiased: [false, true], dtype: [half, float32]}
    args: {self: {shape: "$(along[0])", dtype: $dtype}, dim: "$(along[1])", unbiased: $unbiased}
  each_slice_about_its_own_mean:
    doc: The squares cancel along any dims, and one shift for the whole tensor does not help.
    matrix: {dim: [[0], [2], [0, 2]]}
    args: {self: {data: "$([[n + centre for n in [1, -2, 0, 3]] for centre in [0, 8192, -16384]] + [[2, 0, 1, 1], [8190] * 4, [-16381] * 4])", shape: [4, 3, 4]}, dim: $dim}
  whole_unbiased:
    overload: default
    matrix: {dtype: [half, float32], unbiased: [false, true], shape: [[7], [2, 3, 4]]}
    args: {self: {shape: $shape, dtype: $dtype}, unbiased: $unbiased}
  large_feature_maps_of_half_types:
    doc: Partial means and counts of several blocks are merged, and must stay in float32.
    sample: 6
    matrix: {dtype: half, shape: [[4, 8, 14, 14], [2, 3, 56, 56]], dim: [[2, 3], [0, 2, 3]], correction: [0, 1]}
    args: {self: {shape: $shape, dtype: $dtype, values: positive}, dim: $dim, correction: $correction}
