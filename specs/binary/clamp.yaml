format: 1
op: clamp
signature:
  - clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
  - clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
  - clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
  - clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
  - clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
  - clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
doc: >-
  `minimum(maximum(self, min), max)`, where either bound may be left out. So `max` wins if it is
  below `min`, and a NaN in any operand gives NaN. The bounds take part in type promotion.
unspecified:
  kind: signed_zero
  where: 1 * (self == 0) + 1 * (min == 0) + 1 * (max == 0) > 1
  reason: Two zeros tie, and torch's kernels differ in which they take.
use:
  - {set: binary, let: {dtypes: real}, rename: {other: min}, prefix: min_}
  - {set: binary_promotion, let: {dtypes: real}, rename: {other: max}, prefix: max_}
  - {set: binary_special, let: {dtypes: [int64, float32]}, rename: {other: max}, prefix: max_}
  - {set: binary_in_place, let: {dtypes: [int64, float32]}, rename: {other: min}}
  - {set: binary_out, rename: {other: max}}
  - {set: binary_scalar, let: {dtypes: real}, rename: {other: min}, prefix: min_}
  - {set: binary_scalar_floats, rename: {other: min}, prefix: min_}
  - {set: binary_scalar_floats, rename: {other: max}, prefix: max_}
  - {set: binary_scalar_integers, rename: {other: min}, prefix: min_}
  - {set: binary_scalar_integers, rename: {other: max}, prefix: max_}
  - {set: binary_scalar_writes, rename: {other: max}, args: {min: -1}}
  - {set: unary, let: {dtypes: real}, args: {min: 1, max: 3}}
  - {set: half_scalar, rename: {other: min}}
  - {set: half_scalar, prefix: max_, rename: {other: max}}
  - set: three_shapes
    args: {self: {shape: $first, dtype: $dtype}, min: {shape: $middle, dtype: $dtype, range: [-3, 1]}, max: {shape: $last, dtype: $dtype, range: [-1, 3]}}
scenarios:
  example:
    args: {self: {data: [-3, 0.5, 3, nan]}, min: -1, max: 2}
    expect: [-1, 0.5, 2, nan]
  scalar_bounds:
    doc: A bound of zero is a bound, and one float bound makes integers floats.
    matrix:
      dtype: [bool, int8, int64, floating]
      bounds:
        around_zero: [-2, 3]
        up_to_zero: [-2, 0]
        from_zero: [0, 2]
        equal: [2, 2]
        crossed: [3, -1]
        float_min: [-1.5, 2]
        float_max: [-1, 2.5]
        inexact: [-0.1, 0.7]
        infinite: [-inf, inf]
        no_min: [null, 0]
        no_min_float_max: [null, 1.5]
        no_max: [0, null]
    args:
      self: {shape: [35], dtype: $dtype, range: [-4, 4]}
      min: "$(bounds[0])"
      max: "$(bounds[1])"
  bounds_of_activations:
    doc: Converters turn these bounds into activations of their own.
    matrix: {dtype: [int32, float32], bounds: [[0, 1], [-1, 1], [0, 6], [0, 255], [-128, 127], [0.0, 1.0], [0.0, 6.0]]}
    args:
      self: {data: "$([-300, -2, -1, 0, 1, 2, 7, 300] + [-0.5, 0.5] * (dtype == 'float32'))", dtype: $dtype}
      min: "$(bounds[0])"
      max: "$(bounds[1])"
  tensor_bounds:
    doc: The bounds cross in about half of the elements.
    matrix:
      dtype: real
      shapes:
        equal: [[67], [67], [67]]
        zero_dim: [[19], [], []]
        each_its_own: [[3, 1, 1], [4, 1], [5]]
        only_max_is_large: [[], [1], [2, 5]]
        empty: [[3], [0, 1], [1]]
    where: dtype == 'float32' or shapes[0] in [[67], [3, 1, 1]]
    args:
      self: {shape: "$(shapes[0])", dtype: $dtype}
      min: {shape: "$(shapes[1])", dtype: $dtype}
      max: {shape: "$(shapes[2])", dtype: $dtype}
    laws: {definition: "equal(out, minimum(maximum(self, min), max))"}
  tensor_bound_layouts:
    matrix:
      min_layout: [contiguous, transposed, stepped]
      max_layout: [contiguous, transposed, offset, expanded]
    args:
      self: {shape: [4, 4]}
      min: {shape: [4, 4], layout: $min_layout, range: [-3, 0]}
      max: {shape: [4, 4], layout: $max_layout, range: [0, 3]}
  three_dtypes:
    matrix:
      dtype: [int32, float32]
      min_dtype: [int64, float16]
      max_dtype: [int8, float64]
      bound_shape: [[], [11]]
    args:
      self: {shape: [11], dtype: $dtype}
      min: {data: -2, shape: $bound_shape, dtype: $min_dtype}
      max: {data: 3, shape: $bound_shape, dtype: $max_dtype}
  nan_bound:
    matrix: {dtype: floating, bound: [min, max], form: [tensor, scalar]}
    let:
      low: $(nan if bound == 'min' else -1)
      high: $(nan if bound == 'max' else 1)
      tensors: [{data: $low, shape: [35], dtype: $dtype}, {data: $high, shape: [35], dtype: $dtype}]
    args:
      self: {shape: [35], dtype: $dtype}
      min: $(low if form == 'scalar' else tensors[0])
      max: $(high if form == 'scalar' else tensors[1])
    expect: {data: nan, shape: [35]}
  special_values_between_tensors:
    matrix: {dtype: [int64, floating], values: [nans, infinities, huge, precision]}
    args:
      self: {data: "$(special(dtype, values))", shape: [39], dtype: $dtype}
      min: {data: [-2, min, 1], shape: [39], dtype: $dtype}
      max: {data: [2, max, max], shape: [39], dtype: $dtype}
  tensor_bounds_in_place:
    in_place: true
    args: {self: {data: [-3, 0.5, 3]}, min: {data: [-1, 0, 1]}, max: {data: 2}}
    expect: {data: [-1, 0.5, 2], view_of: self}
  tensor_bounds_out:
    args: {self: {data: [-3, 0.5, 3]}, min: {data: [-1, 0, 1]}, max: {data: 2}, out: {shape: [3]}}
    expect: {data: [-1, 0.5, 2], view_of: out}
  no_bounds:
    args: {self: {shape: [3]}}
    raises: at least one bound must be given
  no_tensor_bounds:
    overload: Tensor
    args: {self: {shape: [3]}, min: null, max: null}
    raises: at least one bound must be given
  max_does_not_broadcast:
    args: {self: {shape: [3]}, min: {shape: [3]}, max: {shape: [2]}}
    raises: paired sizes must be equal, or one of them 1
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}, min: 0}
    raises: complex numbers have no order
  bounds_of_models:
    doc: Ports fuse some bounds into an activation, take a tiny one for zero, or assume that zero lies between.
    matrix:
      dtype: [half, float32]
      bounds: {relu6: [0, 6], unit: [0, 1], int8: [-128, 127], negative: [-3, -1], floor: [1e-6, null], probability: [1e-7, 0.9999], ceiling: [null, 4.6052]}
    args:
      self: {data: [-300, -2, -0.5, 0, 0.25, 1, 2, 5, 7, 300], shape: [35], dtype: $dtype}
      min: "$(bounds[0])"
      max: "$(bounds[1])"
  one_order_of_dims:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {dtype: [int32, float16, float32], layout: [transposed, permuted, channels_last]}
    args: {self: &alike {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout}, min: *alike, max: *alike}
