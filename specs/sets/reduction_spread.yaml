format: 1
set: reduction_spread
doc: The variance or the standard deviation along `dim`, over max(count - correction, 0).
let: {dtypes: floating}
use:
  - set: reduction
    let: {dtypes: $dtypes, usual: [float32], identity: nan}
    skip: {last_element_counts: see crossed, long_slice: see crossed, empty_slices: see no_degrees_of_freedom}
  - {set: reduction_dims, let: {usual: [float32]}, skip: {several_long_dims: see crossed, list_of_dims_of_a_scalar: its expectation is of one result}}
  - set: crossed_reduction
    let: {dtypes: $dtypes, sizes: nonempty, dims: [0, 1, -2, -1, [0, -1], [1, 2], null]}
    matrix: {correction: [0, 1]}
    args: {correction: $correction}
    tolerance:
      - result: 1
        where: dtype in ['float16', 'bfloat16']
        ulps: 1
        scale: 32 * eps('float32') / eps(dtype)
        reason: A running mean in float32 does not end at exactly zero.
      - ulps: {default: 16, float16: 1, bfloat16: 1}
        scale: 0 if dtype in ['float16', 'bfloat16'] else 4 * max(1, numel(self) / numel(sum(self, dim)) / 16)
        reason: Elements here are up to 3 in size, and the error of a running sum grows with its length.
scenarios:
  correction:
    matrix: {dtype: $dtypes, correction: [0, 1, 2, 0.5, null], dim: [[1], null]}
    args: {self: {shape: [3, 4], dtype: $dtype}, dim: $dim, correction: $correction}
  unbiased:
    matrix: {unbiased: [false, true]}
    args: {self: {shape: [3, 4]}, dim: [1], unbiased: $unbiased}
  whole_unbiased:
    matrix: {unbiased: [false, true]}
    args: {self: {shape: [3, 4]}, unbiased: $unbiased}
  no_degrees_of_freedom:
    matrix: {correction: [3, 7]}
    args: {self: {data: [[1, 2, 4], [5, 5, 5]]}, dim: 1, correction: $correction}
  small_spread_about_a_large_mean:
    doc: The squares of the values cancel to nothing.
    matrix: {dtype: floating, size: [4, 36]}
    let: {centre: $(int(sqrt(1 / eps(dtype))) * 8)}
    args: {self: {data: "$([centre + n for n in [1, -2, 0, 3]])", shape: [$size], dtype: $dtype}, dim: 0}
  float16_squares_do_not_overflow:
    args: {self: {data: [300, 0, 0, 0, -300, 0, 0, 0, 0, 0], dtype: float16}, dim: 0}
  nan_stays_in_its_slice:
    matrix: {dtype: floating}
    args: {self: {data: [[1, nan, 2], [1, 2, 3]], dtype: $dtype}, dim: 1}
  integers:
    args: {self: {shape: [2, 3], dtype: int64}, dim: 0}
    raises: the input must be floating
  nearly_equal_elements:
    doc: The mean of the squares less the square of the mean comes out negative in some slices.
    args: {self: {shape: [67, 2], range: [0.8212, 0.8215]}, dim: 1}
  complex_numbers:
    doc: The spread is real, and adds up those of both parts.
    args: {self: {shape: [3, 19], dtype: complex64}, dim: 1}
  constant_or_far_from_one:
    args: {self: {data: "$(tensor([[0], [1e-15], [1e15]]) * tensor([1, -2, 0, 3]) + tensor([[4097], [0], [0]]))"}, dim: 1}
  unbiased_with_every_option:
    pairwise: true
    matrix: {dim: [null, [], [-1], [2, 0]], unbiased: [false, true], keepdim: [false, true]}
    args: {self: {shape: [2, 3, 4]}, dim: $dim, unbiased: $unbiased, keepdim: $keepdim}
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
  large_feature_maps_of_half_types:
    doc: Partial means and counts of several blocks are merged, and must stay in float32.
    sample: 6
    matrix: {dtype: half, shape: [[4, 8, 14, 14], [2, 3, 56, 56]], dim: [[2, 3], [0, 2, 3]], correction: [0, 1]}
    args: {self: {shape: $shape, dtype: $dtype, values: positive}, dim: $dim, correction: $correction}
