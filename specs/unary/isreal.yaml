format: 1
op: isreal
signature:
  - isreal(Tensor self) -> Tensor
doc: Whether the imaginary part of each element is zero.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - {set: brief, let: {sizes: short}}
scenarios:
  imaginary_parts:
    args: {self: {data: "$([1 + 0j, 1j, complex(nan, 0), complex(0, nan), complex(1, -0.0)])", dtype: complex64}}
    expect: [true, false, true, false, true]
  strided_and_tiny_parts:
    sample: 2
    matrix: {dtype: complex}
    args:
      self: {data: "$([1, complex(1, subnormal('float32' if dtype == 'complex64' else 'float64')), 2])", shape: [5, 7], dtype: $dtype, layout: transposed}
