format: 1
op: zeros
signature: zeros(SymInt[] size, *, ScalarType? dtype=None) -> Tensor
laws: {all_zero: all(out == 0)}
scenarios:
  shapes:
    matrix: {size: [[], [2], [2, 3]]}
    args: {size: $size}
