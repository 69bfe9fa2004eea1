format: 1
op: _foreach_pow
signature:
  - _foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]
  - _foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]
  - _foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]
  - _foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]
  - _foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()
  - _foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()
  - _foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()
doc: Each tensor to a power, or a number to the power of each tensor, as Adam's bias correction needs.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
unspecified:
  - kind: value
    result: 0
    where: >-
      (self[0] == -inf) | ((self[0] == 0) & signbit(self[0]))
      if overload == 'ScalarList' and exponent[:1] == [0.5] else false
    reason: For this exponent torch takes a square root in some kernels, and a power in others.
use:
  - {set: foreach_both, let: &bases {dtypes: floating, values: positive}, prefix: scalar_, args: {exponent: 2}}
  - set: foreach_both
    let: *bases
    prefix: scalars_
    args: {exponent: "$([[0.5, -1, 1.5][n % 3] for n in range(len(self))])"}
  - set: foreach_both
    let: *bases
    args: {exponent: "$([{'shape': shape(t), 'dtype': dtype(t)} for t in self])"}
scenarios:
  number_as_base:
    args: {self: 0.5, exponent: [{data: [1, 3]}, {data: 10}]}
    expect: {data: [[0.5, 0.125], 0.0009765625]}
  lists_differ_in_length:
    args: {self: [{shape: [3]}, {shape: [2]}], exponent: [{shape: [3]}]}
    raises: the lists must have the same length
  ends_of_the_dtype:
    matrix: {base: {subnormal: {data: [1e-38, 2]}, negative_zero: {data: [-0.0, 2]}, large_integers: {data: [4294967300, 4], dtype: int64}}}
    args: {self: [$base], exponent: 1}
  bias_corrections:
    doc: The result has the dtype of the exponents, and not that of the number.
    matrix: {dtype: [half, float32], base: [0.5, 0.75]}
    args: {self: $base, exponent: [{data: [1, 2, 7], dtype: $dtype}, {data: 0, dtype: $dtype}]}
