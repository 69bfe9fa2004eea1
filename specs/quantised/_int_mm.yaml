format: 1
op: _int_mm
signature:
  - _int_mm(Tensor self, Tensor mat2) -> Tensor
  - _int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
doc: The product of two int8 matrices, added up in int32.
search: {vary: [sizes, values], reason: torch's own kernel misreads some expanded operands.}
scenarios:
  example:
    args: {self: {data: [[1, 2], [-128, 127]], dtype: int8}, mat2: {data: [[3, -128], [4, 127]], dtype: int8}}
    expect: {data: [[11, 126], [124, 32513]], dtype: int32}
  layouts:
    doc: A weight is usually passed transposed. The sizes are those that torch's GPU kernel takes too.
    matrix:
      sizes: {square: [32, 32, 32], oblong: [17, 40, 24]}
      layout: [contiguous, transposed, padded, offset]
      mat2_layout: [contiguous, transposed, padded, offset, transposed_padded]
    args: &call
      self: {shape: "$(sizes[:2])", dtype: int8, layout: $layout, range: [-64, 63]}
      mat2: {shape: "$(sizes[1:])", dtype: int8, layout: $mat2_layout, range: [-64, 63]}
  sizes:
    matrix:
      sizes: [[1, 1, 1], [1, 67, 35], [19, 35, 1], [5, 3, 7], [3, 0, 4], [0, 8, 8], [259, 16, 8], [2, 1031, 3], [65, 128, 264]]
      mat2_layout: [contiguous, transposed]
    let: {layout: contiguous}
    args: *call
  whole_range:
    doc: An instruction that adds neighbouring products in 16 bits saturates.
    matrix: {left: [-128, 127], right: [-128, 127], mat2_layout: [contiguous, transposed]}
    args:
      self: {data: $left, shape: [17, 64], dtype: int8}
      mat2: {data: $right, shape: [64, 8], dtype: int8, layout: $mat2_layout}
    expect: {data: $(64 * left * right), shape: [17, 8]}
  sum_past_float32:
    doc: The sum is odd and above 2**24, so a float32 accumulator loses its last bit.
    args: {self: {data: 127, shape: [17, 2056], dtype: int8, every: {2056: 126}}, mat2: {data: 127, shape: [2056, 8], dtype: int8}}
    expect: {data: 33161097, shape: [17, 8]}
  sum_past_int32:
    doc: It wraps round, and does not saturate.
    requires: cpu
    args: {self: {data: -128, shape: [1, 140000], dtype: int8}, mat2: {data: -128, shape: [140000, 2], dtype: int8}}
    expect: [[-2001207296, -2001207296]]
  out:
    args: {self: {shape: [17, 8], dtype: int8}, mat2: {shape: [8, 16], dtype: int8}, out: {shape: [17, 16], dtype: int32}}
    expect: {view_of: out}
  not_int8:
    matrix: {dtype: [int32, float32]}
    args: {self: {shape: [17, 8], dtype: $dtype}, mat2: {shape: [8, 8], dtype: $dtype}}
    raises: the operands must be 8-bit integers
  sizes_do_not_fit:
    args: {self: {shape: [17, 8], dtype: int8}, mat2: {shape: [16, 8], dtype: int8}}
    raises: self must have as many columns as mat2 has rows
  long_rows_of_a_weight:
    doc: A linear layer passes its weight transposed, and the sum is split among blocks.
    args: {self: {shape: [17, 1024], dtype: int8, values: wide}, mat2: {shape: [1024, 16], dtype: int8, layout: transposed}}
  odd_lengths_past_float32:
    doc: A kernel without the instruction that takes four terms at once may fall back on floats.
    matrix: {length: [1101, 1102, 1103]}
    args: {self: {data: 127, shape: [3, $length], dtype: int8}, mat2: {data: [127, 126, 125], shape: [$length, 3], dtype: int8}}
    expect: {data: "$([127 * x * length for x in [127, 126, 125]])", shape: [3, 3]}
