format: 1
op: sym_stride
signature:
  - sym_stride(Tensor self) -> SymInt[]
  - sym_stride.int(Tensor self, int dim) -> SymInt
doc: The twin of stride that can stay symbolic. On a real tensor the two agree.
exact_strides: true
laws:
  is_the_stride: out == (strides(self) if dim == null else strides(self)[dim])
use: [accessor_stride]
