format: 1
op: size
signature:
  - size(Tensor self) -> int[]
  - size.int(Tensor self, int dim) -> int
doc: The size of each dim, or of one.
laws:
  is_the_size: out == (shape(self) if dim == null else shape(self)[dim])
use: [accessor_size]
