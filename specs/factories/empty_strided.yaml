format: 1
op: empty_strided
signature:
  - empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
doc: A new, uninitialised tensor with exactly the strides asked for, counted in elements.
exact_strides: true
unspecified:
  - {kind: value, reason: The memory is not initialised.}
scenarios:
  dense:
    matrix:
      dtype: all
      view:
        scalar: {size: [], stride: []}
        vector: {size: [5], stride: [1]}
        rows: {size: [2, 3], stride: [3, 1]}
        columns: {size: [2, 3], stride: [1, 2]}
        permuted: {size: [2, 3, 4], stride: [1, 8, 2]}
        channels_last: {size: [2, 3, 4, 5], stride: [60, 1, 15, 3]}
        rank_six: {size: [2, 2, 2, 2, 2, 2], stride: [4, 32, 1, 16, 2, 8]}
    args: {size: $view.size, stride: $view.stride, dtype: $dtype}
    expect: &as_asked {shape: $view.size, strides: $view.stride, offset: 0, dtype: $dtype}
  with_gaps:
    matrix:
      dtype: all
      view:
        stepped: {size: [5], stride: [3]}
        padded: {size: [2, 3], stride: [8, 1]}
        padded_columns: {size: [2, 3], stride: [1, 5]}
        interleaved: {size: [3, 2], stride: [2, 3]}
        rank_four: {size: [2, 3, 2, 2], stride: [40, 1, 16, 4]}
    args: {size: $view.size, stride: $view.stride, dtype: $dtype}
    expect: *as_asked
  overlapping:
    matrix:
      dtype: [int64, float32]
      view:
        one_element: {size: [5], stride: [0]}
        rows: {size: [2, 3], stride: [0, 1]}
        columns: {size: [2, 3], stride: [1, 0]}
        windows: {size: [3, 4], stride: [1, 1]}
    args: {size: $view.size, stride: $view.stride, dtype: $dtype}
    expect: *as_asked
  strides_that_reach_nothing:
    doc: Those of size-1 dims and of empty tensors are kept too, and cost no memory.
    matrix:
      dtype: [float32]
      view:
        single: {size: [1], stride: [7]}
        single_zero: {size: [1], stride: [0]}
        row: {size: [1, 3], stride: [1, 1]}
        column: {size: [3, 1], stride: [1, 99]}
        past_32_bits: {size: [1, 2], stride: [4294967299, 1]}
        empty: {size: [0], stride: [5]}
        empty_rows: {size: [0, 3], stride: [1, 7]}
        empty_middle: {size: [2, 0, 3], stride: [0, 3, 1]}
    args: {size: $view.size, stride: $view.stride, dtype: $dtype}
    expect: *as_asked
  stride_past_16_bits:
    args: {size: [2, 2], stride: [65539, 1]}
    expect: {shape: [2, 2], strides: [65539, 1]}
  span_past_32_bits:
    args: {size: [3, 2147483649], stride: [1, 4], device: meta}
    expect: {shape: [3, 2147483649], strides: [1, 4], device: meta}
  strides_on_a_named_device:
    matrix: {device: [cpu, meta]}
    args: {size: [2, 3], stride: [1, 5], device: $device}
    expect: {shape: [2, 3], strides: [1, 5], device: $device}
  strides_on_cuda:
    requires: cuda
    args: {size: [2, 3], stride: [1, 5], device: cuda}
    expect: {shape: [2, 3], strides: [1, 5], dtype: float32, device: cuda}
  lengths_differ:
    matrix: {size: [[], [2], [2, 3]], stride: [[], [1], [3, 1], [6, 3, 1]]}
    where: len(size) != len(stride)
    args: {size: $size, stride: $stride}
    raises: each dim needs one stride
  negative_size:
    matrix: {size: [[-1, 3], [2, -1], [-2, -3], [0, -1]]}
    args: {size: $size, stride: [3, 1]}
    raises: sizes cannot be negative
  negative_stride:
    matrix: {stride: [[-1], [-3, 1], [3, -1], [-3, -1]]}
    args: {size: "$([3] * len(stride))", stride: $stride}
    raises: strides cannot be negative
  span_overflows:
    args: {size: [5], stride: [4611686018427387904]}
    raises: the storage's size does not fit 64 bits
use:
  - {set: factory_options, args: {size: [2, 3], stride: [1, 2]}}
  - set: factory_out
    let: {dtypes: [int32, float32]}
    args: {size: [2, 3], stride: [3, 1]}
    skip: {out_is_strided: torch ignores `stride` for the strides of `out`; a port need not.}
  - set: crossed_shapes
    let: {layouts: [contiguous, transposed]}
    args:
      size: $shape
      stride: $(contiguous_strides(shape) if layout == 'contiguous' else contiguous_strides(shape[::-1])[::-1])
      dtype: $dtype
