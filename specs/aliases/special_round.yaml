format: 1
op: special_round
signature:
  - special_round(Tensor self, *, int decimals=0) -> Tensor
  - special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)
doc: Another name for round, for which a port may have a kernel of its own.
use:
  - {set: unary_brief, let: {dtypes: floating}, skip: {in_place: it has no such twin}}
scenarios:
  decimals:
    matrix: {decimals: [2, -1]}
    args: {self: {data: [0.125, -0.375, 15, 25, -35, 1.5], shape: [36]}, decimals: $decimals}
