format: 1
op: masked_scatter
signature:
  - masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
  - masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
  - masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
doc: >-
  `self` with the first elements of `source`, in row-major order, where `mask` is true. `self` and
  `mask` broadcast together; `source` may have any shape, and elements to spare.
laws:
  takes_the_source_in_order: >-
    equal(out[broadcast(mask, shape(out))], ravel(source)[:sum(broadcast(mask, shape(out)))])
  keeps_the_rest: equal(where(mask, 0, out), where(mask, 0, self))
use:
  - set: shape
    args:
      mask: {shape: $shape, dtype: bool}
      source: {shape: $shape, dtype: $dtype, values: $values}
  - set: shape_in_place
    args: {mask: {shape: $shape, dtype: bool}, source: {shape: [60], dtype: $dtype}}
  - set: shape_out
    args:
      self: {shape: [3, 4], dtype: $dtype}
      mask: {shape: [3, 4], dtype: bool}
      source: {shape: [12], dtype: $dtype}
  - set: crossed
    matrix: {mask_layout: crossed, source_layout: crossed}
    args:
      mask: {shape: $shape, dtype: bool, layout: $mask_layout}
      source: {shape: $shape, dtype: $dtype, layout: $source_layout}
scenarios:
  consumes_the_source_from_its_start:
    doc: Unlike `where`, which would take 20 and 40.
    args:
      self: {data: [1, 2, 3, 4]}
      mask: {data: [0, 1, 0, 1], dtype: bool}
      source: {data: [10, 20, 30, 40]}
    expect: {data: [1, 10, 3, 20], view_of: nothing}
  mask_and_source_layouts:
    matrix: {mask_layout: all, source_layout: all}
    where: mask_layout == source_layout or 'contiguous' in [mask_layout, source_layout]
    args:
      self: {shape: [2, 3, 4, 5]}
      mask: {shape: [2, 3, 4, 5], dtype: bool, layout: $mask_layout}
      source: {shape: [5, 4, 3, 2], layout: $source_layout}
  broadcasting:
    matrix: {shape: [[3, 4], [4], [3, 1], []], sizes: [[], [4], [3, 1], [2, 3, 4]]}
    args:
      self: {shape: $shape}
      mask: {shape: $sizes, dtype: bool, set: {0: 1}}
      source: {shape: [24]}
  source_just_suffices:
    matrix: {pattern: {none: [0], all: [1], some: [0, 1, 1]}, size: [6, 300, 66000]}
    where: size < 5000 or pattern == [1]
    args:
      self: {shape: [$size]}
      mask: {data: $pattern, shape: [$size], dtype: bool}
      source: {shape: [$(sum(mask))]}
    expect: {view_of: nothing}
  source_too_short:
    matrix: {sizes: [[0], [], [3]], mask_shape: [[2, 2], [2]]}
    args: {self: {shape: [2, 2]}, mask: {data: 1, shape: $mask_shape, dtype: bool}, source: {shape: $sizes}}
    raises: source needs an element for each true one of the mask
  mask_does_not_broadcast:
    matrix: {sizes: [[2], [3, 2], [6]]}
    args: {self: {shape: [2, 3]}, mask: {shape: $sizes, dtype: bool}, source: {shape: [9]}}
    raises: self and mask must broadcast together
  in_place_cannot_grow:
    in_place: true
    args: {self: {shape: [3]}, mask: {shape: [2, 3], dtype: bool}, source: {shape: [6]}}
    raises: mask must broadcast to the shape of self
  mask_of_wrong_dtype:
    matrix: {mask_dtype: [uint8, int64, float32]}
    args: {self: {shape: [3]}, mask: {data: [0, 1, 1], dtype: $mask_dtype}, source: {shape: [3]}}
    raises: mask must be bool
  source_of_another_dtype:
    matrix: {source_dtype: [int32, float64]}
    args: {self: {shape: [3]}, mask: {data: [0, 1, 1], dtype: bool}, source: {shape: [3], dtype: $source_dtype}}
    raises: source must have the dtype of self
  rows_of_an_image_among_tokens:
    doc: The mask is the same along each row, and the source may have rows to spare or rows of another length.
    pairwise: true
    matrix: {dtype: [half, float32], form: [column, expanded, flat], sizes: [[3, 8], [5, 8], [2, 12], [1, 3, 8]]}
    args:
      self: {shape: [2, 3, 8], dtype: $dtype}
      mask: >-
        $({'data': [0, 1, 1, 0, 0, 1], 'dtype': 'bool'} | ({'shape': [2, 3, 1]} if form == 'column'
        else {'shape': [2, 3, 8], 'strides': [3, 1, 0]} if form == 'expanded' else {'data': [0, 1, 0], 'shape': [3, 1]}))
      source: {shape: $sizes, dtype: $dtype}
  mask_broadcast_in_any_dims:
    doc: Each dim of size 1 repeats the mask before its true elements are counted.
    matrix: {rank: [3, 4], bits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    where: bits < 2 ** rank
    let: {sizes: "$([[2, 3, 4, 2][d] if bits // 2 ** d % 2 else 1 for d in range(rank)])"}
    args:
      self: {shape: "$([2, 3, 4, 2][:rank])"}
      mask: {shape: $sizes, dtype: bool, trues: $(int(prod(sizes)) // 3 + 1)}
      source: {shape: [48]}
  long_mask_that_is_nearly_uniform:
    doc: Most blocks then have nothing to write, or everything, and one element of source is no fill value.
    matrix: {dtype: [bfloat16, float32], count: [1, 4098]}
    args: {self: {shape: [4099], dtype: $dtype}, mask: {shape: [4099], dtype: bool, trues: $count}, source: {shape: [$count], dtype: $dtype}}
