format: 1
op: _foreach_addcmul
signature:
  - _foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]
  - _foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]
  - _foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]
  - _foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()
  - _foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()
  - _foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()
doc: "`self + value * tensor1 * tensor2` for each tensor, with one value for all or one for each."
tolerance:
  ulps: {default: 2, float16: 1, bfloat16: 1}
  scale: "16"
  reason: The terms here are up to 16 in size, and may be rounded or fused before a sum that cancels.
use: [foreach_pointwise]
scenarios:
  example:
    args: {self: [{data: [1, 2]}], tensor1: [{data: [6, -1]}], tensor2: [{data: [2, 2]}], value: 2}
    expect: {data: [[25, -2]]}
  zeros_and_subnormals:
    args: {self: [{data: [-0.0, 1e-38], shape: [36]}], tensor1: [{data: -0.0, shape: [36]}], tensor2: [{data: 2, shape: [36]}]}
    tolerance: []
  large_integers:
    args: {self: [&wide {shape: [5], dtype: int64, range: [-1e10, 1e10]}], tensor1: [*wide], tensor2: [{shape: [5], dtype: int64}]}
  square_leaves_float16:
    doc: Adam's second moment still fits, since the product is kept in float32 until `value` is applied.
    in_place: true
    args: {self: [{shape: [35], dtype: float16, values: positive}], tensor1: [&large {shape: [35], dtype: float16, range: [300, 900]}], tensor2: [*large], value: 0.0009765625}
