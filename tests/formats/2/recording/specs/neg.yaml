format: 1
op: neg
signature: neg(Tensor self) -> Tensor
doc: Flips the sign.
scenarios:
  literal:
    args: {self: {data: [1, -2]}}
    expect: [-1, 2]
  sizes:
    matrix: {dtype: [int8, int32, float16, float32], size: [1, 3, 5]}
    args: {self: {shape: [$size], dtype: $dtype, values: nonzero}}
  bools:
    args: {self: {data: [true], dtype: bool}}
    raises: bools have no sign
