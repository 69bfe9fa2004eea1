format: 1
op: is_contiguous
signature:
  - is_contiguous(Tensor self) -> bool
  - is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool
doc: Whether the elements lie without gaps in the format's order, row-major by default. Size-1 dims do not count.
laws:
  is_dense_in_that_order: >-
    out == (rank(self) == 4 and is_dense(self, [0, 2, 3, 1]) if memory_format == 'channels_last'
      else rank(self) == 5 and is_dense(self, [0, 2, 3, 4, 1]) if memory_format == 'channels_last_3d'
      else numel(self) == 0 or is_dense(self))
use: [accessor_is_contiguous]
