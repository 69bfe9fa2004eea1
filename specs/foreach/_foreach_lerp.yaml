format: 1
op: _foreach_lerp
signature:
  - _foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]
  - _foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]
  - _foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]
  - _foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()
  - _foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()
  - _foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()
doc: "`self + weight * (tensors1 - self)` for each tensor: how optimisers update a moving average."
tolerance:
  ulps: {default: 2, float16: 1, bfloat16: 1}
  scale: "8"
  reason: The difference here is up to 8 in size. The result may be reached from either end, fused or not.
use:
  - set: foreach_both
    let: &floats {dtypes: floating}
    matrix: {weight: [0.1, 0.75]}
    args: {tensors1: &ends "$([{'shape': shape(t), 'dtype': dtype(t)} for t in self])", weight: $weight}
  - set: foreach_both
    let: *floats
    prefix: scalars_
    args: {tensors1: *ends, weight: "$([[0.3, 1, -0.5][n % 3] for n in range(len(self))])"}
  - set: foreach_both
    let: *floats
    prefix: tensors_
    args: {tensors1: *ends, weights: "$([{'shape': shape(t), 'dtype': dtype(t), 'range': [0, 1]} for t in self])"}
scenarios:
  example:
    args: {self: [{data: [0, 8]}], tensors1: [{data: [4, 0]}], weight: 0.25}
    expect: {data: [[1, 6]]}
  lengths_differ:
    args: {self: [{shape: [3]}, {shape: [3]}], tensors1: [{shape: [3]}], weight: 0.5}
    raises: the lists must be equally long
  negative_zeros:
    args: {self: [{data: -0.0, shape: [35]}], tensors1: [{data: -1, shape: [35]}], weight: 0}
  ends_in_half_types:
    doc: A weight of 0 or 1 invites a shortcut, which must still return new tensors.
    matrix: {dtype: half, weight: [0, 1]}
    args: {self: [{shape: [19], dtype: $dtype}], tensors1: *ends, weight: $weight}
  subnormals:
    args: {self: [{data: 8e-39, shape: [35]}], tensors1: [{data: 2e-39, shape: [35]}], weight: 0.25}
    tolerance: {ulps: 2, reason: The product rounds to a subnormal number.}
