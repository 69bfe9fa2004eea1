format: 1
op: masked_select
signature:
  - masked_select(Tensor self, Tensor mask) -> Tensor
doc: The elements where `mask` is true, in row-major order, as a new vector. Both are broadcast.
use:
  - {set: shape, args: {mask: {shape: $shape, dtype: bool, range: [0, 1]}}}
  - set: crossed
    matrix: {mask_layout: crossed}
    where: not long or mask_layout != 'padded'
    args: {mask: {shape: $shape, dtype: bool, layout: $mask_layout, range: [0, 1]}}
  - {set: past_2_20, args: {mask: {shape: [$length], dtype: bool}}}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]], layout: transposed}, mask: {data: [[0, 1], [1, 1]], dtype: bool}}
    expect: [2, 3, 4]
  broadcasting:
    matrix: {shapes: {row: [[3, 4], [4]], column: [[3, 4], [3, 1]], outer: [[3, 1], [4]], one: [[3, 4], []]}, held: [[1, 0, 1], [0], [1]]}
    where: len(held) == 1 or shapes[1]
    args: {self: {shape: "$(shapes[0])"}, mask: {shape: "$(shapes[1])", dtype: bool, data: $held}}
  mask_of_bytes:
    args: {self: {shape: [3]}, mask: {data: [1, 0, 1], dtype: uint8}}
    raises: the mask must be bool
  mask_of_another_rank:
    doc: A mask lines up with the last dims, and not with the first as in indexing.
    matrix: {shape: [[3], [3, 3, 3]], sizes: [[3, 3], [3, 1]], dtype: [bfloat16, float32]}
    args: {self: {shape: $shape, dtype: $dtype}, mask: {data: [1, 0, 1], shape: $sizes, dtype: bool}}
  mask_broadcast_in_any_dims:
    doc: Each dim of size 1 repeats the mask before its true elements are counted.
    matrix: {rank: [3, 4], bits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    where: bits < 2 ** rank
    let: {sizes: "$([[2, 3, 4, 2][d] if bits // 2 ** d % 2 else 1 for d in range(rank)])"}
    args:
      self: {shape: "$([2, 3, 4, 2][:rank])"}
      mask: {shape: $sizes, dtype: bool, trues: $(int(prod(sizes)) // 3 + 1)}
  long_mask_that_is_nearly_uniform:
    doc: Most blocks then have nothing to write, or everything.
    matrix: {count: [0, 1, 4098, 4099]}
    args: {self: {shape: [4099]}, mask: {shape: [4099], dtype: bool, trues: $count}}
