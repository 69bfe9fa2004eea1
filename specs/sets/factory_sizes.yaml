format: 1
set: factory_sizes
doc: Factories that take `size`. The values are left to the spec's laws and to the reference.
scenarios:
  shapes:
    matrix:
      dtype: all
      size: [[], [1], [5], [2, 3], [3, 1], [1, 1, 1], [4, 3, 2], [2, 3, 4, 1], [1, 2, 3, 2, 4], [2, 1, 2, 1, 2, 1, 2, 1, 2, 3]]
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype, strides: $(contiguous_strides(size))}
  no_elements:
    matrix: {dtype: all, size: [[0], [0, 3], [3, 0], [2, 1, 0, 3, 2]]}
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
  fresh_memory_at_any_size:
    doc: Scalars and small tensors are what a port is tempted to cache.
    matrix: {size: [[], [1], [64], [33, 33], [259, 257]]}
    args: {size: $size}
    twice: true
    expect: {shape: $size, view_of: nothing}
  vector_tails:
    matrix: {dtype: all, length: [7, 8, 9, 16, 17, 31, 33, 64, 65, 257, 1024, 4099]}
    args: {size: [$length], dtype: $dtype}
    expect: {shape: [$length], dtype: $dtype}
  block_edges:
    matrix: {length: [2, 3, 4, 6, 15, 24, 32, 48, 63, 96, 127, 128, 129, 255, 256, 511, 512, 513, 1000, 1025, 2048, 4096]}
    args: {size: [$length]}
    expect: {shape: [$length]}
  long:
    doc: Past a 16-bit index, and past the size at which work is split between threads.
    matrix: {dtype: [uint8, float16, float32, int64], size: [[65536], [65539], [259, 257]]}
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
  very_long:
    args: {size: [1048579], dtype: uint8}
    expect: {shape: [1048579], dtype: uint8}
  sizes_past_32_bits:
    doc: With no elements, such a size needs no memory.
    matrix: {size: [[0, 2147483649], [4294967299, 0]]}
    args: {size: $size}
    expect: {shape: $size}
  element_count_past_32_bits:
    matrix: {size: [[4294967299], [3, 65537, 65537]]}
    args: {size: $size, device: meta}
    expect: {shape: $size, strides: $(contiguous_strides(size)), device: meta}
  negative_size:
    doc: -1 is not inferred, two negative sizes do not cancel, and a zero does not excuse one.
    matrix: {size: [[-1], [-3], [2, -1], [-1, 2], [-2, -3], [0, -1], [2, 3, -4]]}
    args: {size: $size}
    raises: sizes cannot be negative
  element_count_overflows:
    doc: The product of these sizes wraps to zero in 64 bits.
    args: {size: [4294967296, 4294967296]}
    raises: the number of elements does not fit 64 bits
