format: 1
op: dsplit
signature:
  - dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
  - dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
doc: "`tensor_split` along the third dim."
use:
  - {set: splitting_fixed_dim, let: {along: 2, ranks: [3, 4, 5]}}
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[2, 2, 2, 0]]}}
    args: {self: "$(operands[0])", sections: 2}
