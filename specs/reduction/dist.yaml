format: 1
op: dist
signature:
  - dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
doc: The norm of order `p` of `self - other`, over all elements.
tolerance: {ulps: {default: 32, float16: 2, bfloat16: 2}, reason: A sum of powers in any order. Half types may round the difference.}
use:
  - set: crossed_two
    let: {dtypes: inexact, sizes: [zero_dim, ones, inner_ones, square, ragged]}
    matrix: {p: [2, 1, 0, 3, inf, -inf]}
    args: {p: $p}
  - set: each_operand
    let: {names: [self, other], shapes: [[3, 1], [5]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other operand would hide it}
    args: {self: "$(tensors[0])", other: "$(tensors[1])"}
  - {set: mixed_dtypes, args: {self: "$(tensors[0])", other: "$(tensors[1])"}}
scenarios:
  example:
    args: {self: {data: [4, 1]}, other: {data: [1, 5]}}
    expect: 5
  small_or_empty:
    matrix: {data: {subnormal: [1e-38], empty: []}}
    args: {self: {data: $data}, other: {data: 0}, p: 1}
  integers:
    args: {self: {shape: [3], dtype: int64}, other: {shape: [3], dtype: int64}}
    raises: the operands must be floating or complex
  infinity_beside_the_largest_number:
    args: {self: {data: [inf]}, other: {data: [max]}, p: 1}
    expect: inf
  other_orders:
    matrix: {p: [0.5, -2]}
    args: {self: {shape: [3, 1], range: [1, 2]}, other: {shape: [5], range: [-2, 0]}, p: $p}
  both_are_broadcast:
    doc: An element counts once for each time that it is repeated.
    sample: 8
    matrix: {dtype: [bfloat16, float32], shape: [[4], [2, 1, 4]], sizes: [[3, 1], [2, 3, 4]], p: [1, 2, 0.5, -1]}
    args: {self: {shape: $shape, dtype: $dtype, range: [1, 2]}, other: {shape: $sizes, dtype: $dtype, range: [-2, 0]}, p: $p}
