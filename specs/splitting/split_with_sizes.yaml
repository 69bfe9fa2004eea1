format: 1
op: split_with_sizes
signature: split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
doc: Splits a tensor along `dim` into views of the listed sizes, which add up to the size of that dim.
laws:
  pieces_rejoin: len(out) == 0 or equal(concat(out, dim), self)
  pieces_have_the_sizes: "[shape(piece)[dim] for piece in out] == split_sizes"
use: [splitting_by_sizes]
