format: 1
op: sym_size
signature:
  - sym_size(Tensor self) -> SymInt[]
  - sym_size.int(Tensor self, int dim) -> SymInt
doc: The twin of size that can stay symbolic. On a real tensor the two agree.
laws:
  is_the_size: out == (shape(self) if dim == null else shape(self)[dim])
use: [accessor_size]
