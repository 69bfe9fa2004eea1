format: 1
op: masked_fill
signature:
  - masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
  - masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
  - masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
  - masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
doc: "`self`, with `value` where `mask` is true. The mask is broadcast."
laws:
  rest_is_kept: equal(where(mask, 0, out), where(mask, 0, self))
use:
  - {set: shape, args: {mask: {shape: $shape, dtype: bool, range: [0, 1]}, value: 1}}
  - {set: shape_in_place, args: {mask: {shape: [4, 5], dtype: bool, range: [0, 1]}, value: 1}, skip: {in_place_on_expanded: torch only warns}}
  - set: crossed
    matrix: {mask_layout: crossed, form: [same, row, column]}
    where: (form == 'same' or rank > 1) and (not long or mask_layout != 'padded')
    args:
      mask:
        shape: $(shape[-1:] if form == 'row' else shape[:-1] + [1] if form == 'column' else shape)
        dtype: bool
        layout: $mask_layout
        range: [0, 1]
      value: 1
  - {set: large, args: {mask: {shape: [4099], dtype: bool, range: [0, 1]}, value: -inf}}
  - {set: value_on_the_host, args: {mask: {shape: [3, 4], dtype: bool, data: [1, 0, 0]}}}
  - {set: half_scalar, rename: {other: value}, skip: {beside_the_rounded_scalar: nothing changes there}, args: {mask: {shape: [67], dtype: bool}}}
  - {set: past_2_20, args: {mask: {shape: [$length], dtype: bool}, value: 7}}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [right]}
    args: {self: {shape: $left, dtype: $dtype}, mask: {shape: $right, dtype: bool}, value: -3}
scenarios:
  special_values:
    doc: A product with the mask makes NaN of an infinity, on either side.
    matrix: {dtype: floating, fill: {minus_inf: -inf, nan: nan, minus_zero: -0.0, lowest: $(lowest(dtype))}, form: [number, tensor]}
    let: {held: {data: $fill, dtype: $dtype}}
    args:
      self: {data: [1, nan, inf, -2, -inf], shape: [35], dtype: $dtype}
      mask: {data: [1, 1, 0], shape: [35], dtype: bool}
      value: $(held if form == 'tensor' else fill)
  value_is_cast:
    matrix: {call: {large: [int64, 9007199254740993], fraction: [int32, -2.75], precise: [float64, 0.1], truth: [bool, 2]}}
    args: {self: {shape: [5], dtype: "$(call[0])"}, mask: {data: [1, 0], shape: [5], dtype: bool}, value: "$(call[1])"}
  self_is_broadcast:
    args: {self: {shape: [3]}, mask: {shape: [2, 3], dtype: bool, range: [0, 1]}, value: 9}
  tensor_in_place:
    in_place: true
    args: {self: {shape: [3, 4], layout: transposed}, mask: {shape: [3, 1], dtype: bool, data: [1, 0, 1]}, value: {data: 9}}
  value_overflows:
    args: {self: {shape: [3], dtype: float16}, mask: {data: [1, 0, 1], dtype: bool}, value: -1e9}
    raises: float16 cannot hold the value
  bad_mask:
    matrix: {mask: {bytes: [[3], uint8], too_long: [[4], bool]}}
    args: {self: {shape: [3]}, mask: {data: 1, shape: "$(mask[0])", dtype: "$(mask[1])"}, value: 0}
    raises: the mask is bool, and must broadcast
  masks_of_attention:
    doc: Ports multiply by the mask for a value of 0, add it for a very low one, and skip a mask that is all alike.
    pairwise: true
    matrix:
      dtype: [half, float32]
      sizes: [[], [4, 4], [2, 1, 1, 4], [2, 1, 4, 1], [1, 1, 4, 4], [2, 1, 4, 4]]
      held: {none: [0], all: [1], some: [1, 0, 0, 1, 1]}
      fill: {zero: 0, low: -10000, lowest: $(lowest(dtype)), minus_inf: -inf}
    where: sizes or len(held) == 1
    args:
      self: {shape: [2, 2, 4, 4], dtype: $dtype, range: [-90, 90], every: {7: nan, 11: inf}}
      mask: {data: "$(held[:int(prod(sizes))])", shape: $sizes, dtype: bool}
      value: $fill
  zero_dim_tensors:
    matrix: {held: [false, true]}
    args: {self: {data: 2}, mask: {data: $held, dtype: bool}, value: {data: 5}}
  mask_broadcast_in_any_of_few_dims:
    doc: Ports have a loop for each pattern of repeated dims.
    matrix: {rank: [2, 3], bits: [0, 1, 2, 3, 4, 5, 6, 7]}
    where: bits < 2 ** rank
    let: {sizes: "$([[2, 3, 4][d] if bits // 2 ** d % 2 else 1 for d in range(rank)])"}
    args:
      self: {shape: "$([2, 3, 4][:rank])"}
      mask: {shape: $sizes, dtype: bool, trues: $(int(prod(sizes)) // 3 + 1)}
      value: -9
  long_mask_that_is_nearly_uniform:
    doc: A port may skip a block, or fill it, after a look at part of its mask.
    matrix: {dtype: [bfloat16, float32], count: [1, 4098]}
    args: {self: {shape: [4099], dtype: $dtype}, mask: {shape: [4099], dtype: bool, trues: $count}, value: -inf}
