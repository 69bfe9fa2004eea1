format: 1
op: sum
signature:
  - sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
  - sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Adds the elements along `dim`; no dims, or an empty list, means all. Integers and bools add up
  in int64 unless `dtype` says otherwise.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
unspecified:
  - kind: signed_zero
    reason: A sum of negative zeros has the sign of whatever it starts from, +0 or the first term.
laws:
  reduces_the_dims: shape(out) == shape(sum(self, dim, bool(keepdim)))
use:
  - set: crossed_reduction_out
    let: {result: "$('int64' if category(dtype) in ['bool', 'integer'] else dtype)"}
    tolerance:
      - {ulps: {float16: 1, bfloat16: 1}, reason: "Whole numbers add up exactly in any order, and half types add in float32."}
  - reduction
  - reduction_dims
  - reduction_whole
  - set: reduction_special
    let: {defined: $(dtype != 'int64' or group != 'huge')}   # C++ leaves signed overflow open
  - {set: reduction_dtype, args: {dim: -1}}
  - set: shape_out
    let: {result: "$('int64' if dtype == 'int32' else dtype)"}
    args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}
    skip: {out_of_wrong_dtype: out sets the dtype}
  - set: crossed_reduction
    let: {dims: [0, 1, -2, -1, [0, -1], [1, 2], null]}
    tolerance: &whole_numbers
      - ulps: {default: 0, float16: 1, bfloat16: 1}
        reason: Whole numbers add up exactly in any order, and half types add in float32.
  - set: crossed
    prefix: whole_
    let: {sizes: [ragged, tiled, many_rows], values: small}
    tolerance: *whole_numbers
  - set: large
    let: {values: small}
    matrix: {dim: [0, 1, null]}
    args: {dim: $dim}
    tolerance: *whole_numbers
  - {set: rare_dtypes, let: {dtypes: [uint16, uint32]}, args: {dim: 1}}
  - {set: shape_column_major, args: {dim: 1}}
  - reduction_options
  - {set: past_2_20, args: {dim: 1}, tolerance: []}
  - {set: lone_digits, let: {dtypes: [int32, float32, float64]}}
  - {set: short_rows, args: {dim: 1}}
scenarios:
  rows:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, dim: 1}
    expect: [6, 15]
  integers_add_in_int64:
    matrix: {dtype: [bool, uint8, int8, int16, int32]}
    args: {self: {data: max, shape: [300], dtype: $dtype}, dim: 0}
    expect: {data: $(300 * highest(dtype)), dtype: int64}
  int64_is_exact:
    args: {self: {data: [9007199254740993, 2, -9007199254740992, 4611686018427387904], dtype: int64}, dim: 0}
    expect: {data: 4611686018427387907, dtype: int64}
  half_types_add_in_float32:
    doc: In its own dtype a running count stops at 256 (bfloat16) or 2048 (float16).
    matrix: {dtype: half, shape: [[4096], [4096, 3], [2, 2048, 3]], dim: [[0], [0, 1], null]}
    where: dim != [0, 1] or len(shape) > 1
    args: {self: {data: 1, shape: $shape, dtype: $dtype}, dim: $dim}
  float16_survives_a_large_partial_sum:
    args: {self: {data: [60000, 60000, -60000, -59968], dtype: float16}, dim: 0}
    expect: 32
    tolerance: []
  long_and_exact:
    matrix: {dtype: [int8, float32, float64, complex64], size: [1031, 66001]}
    args: {self: {shape: [$size], dtype: $dtype, values: small}, dim: 0}
    tolerance: []
  no_dims_means_all:
    matrix: {keepdim: [false, true]}
    args: {self: {data: [[1, 2], [3, 4]]}, dim: null, keepdim: $keepdim}
    expect: {data: 10, shape: '$([1, 1] if keepdim else [])'}
  truncates_each_element_first:
    args: {self: {data: [0.75, 0.75, 1.5, -0.5]}, dim: 0, dtype: int32}
    expect: {data: 1, dtype: int32}
  narrow_dtype_wraps:
    args: {self: {data: [200, 100, 3], dtype: uint8}, dim: 0, dtype: uint8}
    expect: {data: 47, dtype: uint8}
  out_sets_the_dtype:
    matrix: {dtype: [int8, float32], out_dtype: [int32, float64]}
    args:
      self: {data: [[100.0, 100], [1, 2]], dtype: $dtype}
      dim: 1
      out: {shape: [2], dtype: $out_dtype}
    expect: {data: [200, 3], dtype: $out_dtype, view_of: out}
  out_contradicts_dtype:
    args: {self: {shape: [2, 3]}, dim: 1, dtype: float64, out: {shape: [2]}}
    raises: dtype and the dtype of out differ
  counts_past_2_24:
    doc: A running sum of ones in float32 stops at 16,777,216.
    large: true
    args: {self: {data: 1, shape: [33554432]}, dim: 0}
    expect: {data: 33554432, shape: []}
  past_2_31:
    large: true
    matrix: {dim: [0, 1]}
    args:
      self: {shape: [32771, 65539], dtype: uint8, values: small}
      dim: $dim
      dtype: uint8
    expect: {shape: "$([[65539, 32771][dim]])"}
  integer_dtype_with_every_option:
    doc: Masks are counted so, and a float is cut to a whole number before it is added.
    pairwise: true
    matrix:
      along: {vector: [[7], [0]], inner: [[2, 5, 3], [1]], planes: [[2, 3, 4], [-1, 0]], channels: [[2, 3, 2, 4], [0, 2, 3]], image: [[1, 3, 2, 4], [0, 1, 2, 3]], unlisted: [[2, 3, 2, 4], []]}
      dtype: [bool, int32, float16, float32]
      to_dtype: [int32, int64]
      keepdim: [false, true]
    args: {self: {shape: "$(along[0])", dtype: $dtype}, dim: "$(along[1])", keepdim: $keepdim, dtype: $to_dtype}
  feature_maps_of_real_models:
    doc: Ports turn this into pooling, whose window has a limit, or share each channel among blocks.
    matrix: {dtype: [half, float32], shape: [[4, 16, 14, 14], [1, 24, 28, 28], [2, 3, 56, 56]], dim: [[2, 3], [0, 2, 3]]}
    let: {place: "$(tensor(range(int(prod(shape)))))"}
    args: {self: {data: "$(place // shape[2] ** 2 % 5 + place % 3)", shape: $shape, dtype: $dtype}, dim: $dim, keepdim: $(len(dim) == 2)}
  long_slices_with_a_stride:
    doc: The kernel for views must also add in float32, and count past one block.
    matrix: {dtype: [half, float32], layout: [transposed, stepped, padded]}
    args: {self: {shape: [3, 4099], dtype: $dtype, layout: $layout, data: [1, 2, 0, 3, 1]}, dim: -1}
  last_dim_of_one:
    doc: A port that has nothing to add must still drop the dim, and only that one.
    matrix: {dtype: [float16, float32], shape: [[2, 3, 1], [1, 3, 1, 1]], keepdim: [false, true]}
    args: {self: {shape: $shape, dtype: $dtype}, dim: [-1], keepdim: $keepdim}
  long_masks_of_a_batch:
    doc: Counts pass what a byte or a half type holds, in each of several slices.
    matrix: {dtype: [bool, uint8, int64], dim: [0, 1]}
    args: {self: {data: [1, 1, 0, 1, 1], shape: "$([3, 4099] if dim else [4099, 3])", dtype: $dtype}, dim: $dim}
  vocabularies_of_a_batch:
    doc: Each row is shared among blocks, whose totals must stay in float32 and in their own row.
    matrix: {dtype: half}
    args: {self: {data: [0.25, 0.5, 0, 1, 0.125], shape: [2, 32003], dtype: $dtype}, dim: -1}
