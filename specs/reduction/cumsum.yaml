format: 1
op: cumsum
signature:
  - cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
  - cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
  - cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
doc: >-
  Running sums along `dim`, each including its own element. Integers and bools add up in int64
  unless `dtype` says otherwise.
tolerance:
  ulps: {default: 4, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: A parallel scan adds in another order, and rounds the carries between its steps.
unspecified:
  - kind: signed_zero
    reason: A sum of negative zeros has the sign of whatever it starts from, +0 or the first term.
laws:
  keeps_the_shape: shape(out) == shape(self)
use:
  - set: crossed_out
    let: {values: small, result: "$('int64' if category(dtype) in ['bool', 'integer'] else dtype)"}
    matrix: {dim: [0, -1]}
    args: {dim: $dim}
    tolerance:
      - {ulps: {float16: 1, bfloat16: 1}, reason: "Whole numbers add up exactly in any order, and half types add in float32."}
  - scan
  - set: reduction_special
    let: {defined: $(dtype != 'int64' or group != 'huge')}   # C++ leaves signed overflow open
  - {set: reduction_dtype, let: {results: numeric}, args: {dim: -1}}
  - set: shape_out
    let: {result: "$('int64' if dtype == 'int32' else dtype)"}
    args: {self: {shape: [3, 4], dtype: $dtype}, dim: 1}
    skip: {out_of_wrong_dtype: out sets the dtype}
  - {set: shape_in_place, let: {dtypes: [int32, float32]}, args: {dim: 1}}
  - &along
    set: crossed_dim
    let: {sizes: all, values: small}
    tolerance:
      - ulps: {float16: 1, bfloat16: 1}
        reason: Whole numbers add up exactly in any order, and half types add in float32.
  - {set: large, let: {values: small}, matrix: {dim: [0, 1]}, args: {dim: $dim}}
  - {set: huge, let: {element: uint8, values: small}, args: {dim: -1, dtype: uint8}}
  - {set: rare_dtypes, let: {dtypes: [uint16, uint32]}, args: {dim: 1}}
  - {set: shape_column_major, args: {dim: 1}}
  - {set: past_2_20, args: {dim: 1}, tolerance: []}
  - {<<: *along, set: crossed_vast_dim}
  - {set: lone_digits, let: {dtypes: [int32, float32, float64]}}
  - {set: short_rows, args: {dim: 1}}
scenarios:
  rows:
    args: {self: {data: [[1, 2, 3], [4, -5, 6]]}, dim: 1}
    expect: [[1, 3, 6], [4, -1, 5]]
  integers_add_in_int64:
    matrix: {dtype: [bool, uint8, int8, int16, int32]}
    args: {self: {data: max, shape: [300], dtype: $dtype}, dim: 0}
    expect: {data: '$([n * highest(dtype) for n in range(1, 301)])', dtype: int64}
  half_types_add_in_float32:
    doc: In its own dtype a running count stops at 256 (bfloat16) or 2048 (float16).
    matrix: {dtype: half, shape: [[2307], [2307, 2]]}
    args: {self: {data: 1, shape: $shape, dtype: $dtype}, dim: 0}
  a_long_sum_does_not_drift:
    doc: Added one by one in float32, these terms come out 1% too large.
    args: {self: {data: 0.1, shape: [1048576]}, dim: 0}
    tolerance: {ulps: 2048, reason: A parallel scan may add the totals of a thousand blocks one by one.}
  truncates_each_element_first:
    args: {self: {data: [0.75, 0.75, 1.5, -0.5]}, dim: 0, dtype: int32}
    expect: {data: [0, 0, 1, 1], dtype: int32}
  in_place_with_another_dtype:
    in_place: true
    args: {self: {shape: [3]}, dim: 0, dtype: float64}
    raises: self cannot change its dtype
  infinities_cancel_to_nan:
    args: {self: {data: [1, inf, 2, -inf, 3]}, dim: 0}
    expect: [1, inf, inf, nan, nan]
  dtype_along_any_dim:
    doc: Positions are counted so from a mask. A bool must not add up as a bool, nor a half type in its own precision.
    pairwise: true
    matrix:
      dtype: [bool, int32, half]
      to_dtype: [int32, int64, float32]
      along: {vector: [[1031], 0], row: [[1, 1031], -1], first: [[259, 2, 2], 0], inner: [[2, 259, 3], 1]}
    args: {self: {data: "$([1, 1, 0] if dtype == 'bool' else [99, 101, 0, 27, 5])", shape: "$(along[0])", dtype: $dtype}, dim: "$(along[1])", dtype: $to_dtype}
    tolerance: []
  a_large_term_hides_nothing_before_it:
    doc: A port that takes one running sum off another loses the small terms before it, or those of the next slice.
    sample: 8
    matrix: {dtype: [bfloat16, float32], size: [7, 259], dim: [0, 1]}
    args:
      self: {data: 1, set: "$({size - 2 if dim else 2 * size - 4: 1e30})", shape: "$([2, size] if dim else [size, 2])", dtype: $dtype}
      dim: $dim
  long_masks_of_a_batch:
    doc: Counts pass what a byte or a half type holds, in each of several slices.
    matrix: {dtype: [bool, uint8, int64], dim: [0, 1]}
    args: {self: {data: [1, 1, 0, 1, 1], shape: "$([3, 4099] if dim else [4099, 3])", dtype: $dtype}, dim: $dim}
  vocabularies_of_a_batch:
    doc: Each row is shared among blocks, whose totals must stay in float32 and in their own row.
    matrix: {dtype: half}
    args: {self: {data: [0.25, 0.5, 0, 1, 0.125], shape: [2, 32003], dtype: $dtype}, dim: -1}
  several_rows_past_2_20:
    doc: Each row needs carries of its own between the passes. It is crossed, so that a quick run leaves it out.
    pairwise: true
    matrix: {length: [259, 1048583], rows: [2], dtype: [int64]}
    args: {self: {shape: [$rows, $length], dtype: $dtype, values: small}, dim: 1}
