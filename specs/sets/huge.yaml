format: 1
set: huge
doc: As `large`, past the reach of 32 bits. The narrowest dtype that the operator takes saves memory.
let:
  element: int8
  sizes: [32771, 65539]
  arrangement: contiguous    # or expanded, so that only the result takes memory
  values: mixed
  domain: null
  marks: {}
scenarios:
  past_2_31:
    doc: A 32-bit index wraps around here.
    large: true
    let: {dtype: $element, shape: $sizes}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $arrangement, values: $values, range: $domain, set: $marks}
  past_2_32_bytes:
    doc: A small view, whose rows lie more than 4 GiB into their storage.
    large: true
    matrix: {far: [offset, stride]}
    let:
      dtype: $element
      shape: $([1] * (len(sizes) - 2) + [3, 67])
      reach: "$(2 ** 32 // {'float32': 4, 'float16': 2, 'bfloat16': 2, 'int8': 1, 'uint8': 1, 'bool': 1}[element] + 6)"
    args:
      self:
        shape: $shape
        dtype: $dtype
        strides: $([1] * (len(sizes) - 2) + [reach // 2 if far == 'stride' else 67, 1])
        offset: $(reach if far == 'offset' else 0)
        values: $values
        range: $domain
