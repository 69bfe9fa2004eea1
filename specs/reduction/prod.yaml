format: 1
op: prod
signature:
  - prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
  - prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
  - prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Multiplies the elements along `dim`, or all of them. Integers and bools multiply in int64 unless
  `dtype` says otherwise. The product of nothing is 1.
tolerance:
  ulps: 2
  scale: abs(out) * sum(self != 1, dim, bool(keepdim))
  reason: >-
    The order is free, and each factor other than 1 may cost a rounding. On a CPU torch rounds half
    types after every step.
unspecified:
  - kind: signed_zero
    where: is_complex(out)
    reason: The sign of a zero part depends on the order of the factors.
laws:
  reduces_the_dim: shape(out) == shape(sum(self, dim, bool(keepdim)))
use:
  - set: crossed_reduction_out
    let: {dtypes: [bool, real], values: mixed, domain: [1, 1], result: "$('int64' if category(dtype) in ['bool', 'integer'] else dtype)"}
  - set: reduction
    let: &factors
      # Near 1, so that no order of the factors overflows.
      bounds: "$([0.5, 1.5] if category(dtype) in ['floating', 'complex'] else [1, 3])"
      ground: 1
      needle: $(0 if dtype == 'bool' else 3)
      identity: 1
  - {set: reduction_whole, let: *factors}
  - set: reduction_special
    let: {defined: $(dtype != 'int64' or group == 'zeros')}   # C++ leaves signed overflow open
  - {set: reduction_dtype, args: {dim: -1}}
  - {set: reduction_dtype, let: {results: [int32, float64]}, prefix: whole_}
  - set: shape_out
    let: {result: "$('int64' if dtype == 'int32' else dtype)"}
    args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}
    skip: &cast {out_of_wrong_dtype: out sets the dtype}
  - set: shape_out
    prefix: whole_
    let: {dtypes: [float32], sizes: []}
    args: {self: {shape: [2, 3], dtype: $dtype}}
    skip: *cast
  - set: crossed_reduction
    let:
      values: mixed
      domain: [1, 1]
      marks: >-    # a factor that an expanded dim repeats must not overflow
        $({} if 0 in shape else {-1: 0} if dtype == 'bool' else {0: 3, -1: 2} if 'expanded' not in layout
        else {-1: 0 if dtype == 'uint8' else -1})
    where: category(dtype) != 'complex' or not long and 'expanded' not in layout
    tolerance: []
scenarios:
  rows:
    args: {self: {data: [[1, 2, 3], [4, -5, 6]]}, dim: 1}
    expect: [6, -120]
  signs_and_zeros:
    doc: A product by way of logarithms loses these.
    matrix: {dtype: numeric, dim: [0, 1]}
    args: {self: {shape: [6, 5], dtype: $dtype, values: small}, dim: $dim}
    tolerance: []
  whole_with_signs:
    matrix: {dtype: [int8, float32], data: [[-2, 3, -1], [-2, -3, -1], [-2, 0, 3]]}
    args: {self: {data: $data, dtype: $dtype}}
    tolerance: []
  integers_multiply_in_int64:
    doc: The result is odd and above 2**53, so no float holds it.
    matrix: {dtype: integer}
    args: {self: {data: 101, shape: [9], dtype: $dtype}, dim: 0}
    expect: {data: 1093685272684360901, dtype: int64}
  whole_of_integers_multiplies_in_int64:
    matrix: {dtype: [uint8, int32, int64]}
    args: {self: {data: 101, shape: [9], dtype: $dtype}}
    expect: {data: 1093685272684360901, dtype: int64}
  large_factor:
    args: {self: {data: [9007199254740993, -3], dtype: int64}, dim: 0}
    expect: {data: -27021597764222979, dtype: int64}
  whole_with_a_large_factor:
    args: {self: {data: [9007199254740993, -3], dtype: int64}}
    expect: {data: -27021597764222979, dtype: int64}
  whole_keeps_infinity_and_the_sign_of_zero:
    matrix: {dtype: [float32, float64], value: [inf, -inf, 0.0, -0.0]}
    args: {self: {data: [-0.5, $value], dtype: $dtype}}
    expect: $(-value)
  zero_does_not_end_the_product:
    matrix: {dtype: floating, data: [[0, inf], [0, 2, nan], [-inf, 0]]}
    args: {self: {data: $data, dtype: $dtype}, dim: 0}
    expect: nan
  truncates_each_element_first:
    args: {self: {data: [1.5, 2.5, -3.5]}, dim: 0, dtype: int32}
    expect: {data: -6, dtype: int32}
  dtype_with_keepdim:
    args: {self: {data: [[300, 2], [300, -0.5]], dtype: float16}, dim: 0, keepdim: true, dtype: float32}
    expect: {data: [[90000, -1]], dtype: float32}
  dtype_along_any_dim:
    sample: 9
    matrix: {dtype: [int32, half], dim: [0, 1, -1], keepdim: [false, true]}
    args: {self: {shape: [3, 4, 3], dtype: $dtype, range: [41, 99]}, dim: $dim, keepdim: $keepdim, dtype: float32}
