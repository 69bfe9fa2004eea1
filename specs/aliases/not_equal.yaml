format: 1
op: not_equal
signature:
  - not_equal.Tensor(Tensor self, Tensor other) -> Tensor
  - not_equal.Scalar(Tensor self, Scalar other) -> Tensor
  - not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for ne, for which a port may have a kernel of its own.
use:
  - binary_brief
  - {set: binary_neighbours, sample: 6, where: "dtype in ['int64', 'float64']"}
scenarios:
  equal_in_the_low_bits:
    args: {self: {data: [$(2 ** 32 + 5), 5], dtype: int64}, other: {data: 5, dtype: int64}}
