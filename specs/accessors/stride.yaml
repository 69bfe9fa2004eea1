format: 1
op: stride
signature:
  - stride(Tensor self) -> int[]
  - stride.int(Tensor self, int dim) -> int
doc: How many elements apart neighbours lie in the storage, along each dim or along one.
exact_strides: true
laws:
  is_the_stride: out == (strides(self) if dim == null else strides(self)[dim])
use: [accessor_stride]
