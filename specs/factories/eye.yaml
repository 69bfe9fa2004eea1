format: 1
op: eye
signature:
  - eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
  - eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)
doc: A new `n` by `m` matrix with ones on the main diagonal and zeros elsewhere. `m` defaults to `n`.
laws:
  n_by_m: shape(out) == [n, n if m == null else m]
  ones_on_the_diagonal: diagonal(out, 0, 0, 1) == 1
  zeros_elsewhere: sum(out != 0) == min(shape(out))
scenarios:
  example:
    matrix: {dtype: all}
    args: {n: 3, dtype: $dtype}
    expect: {data: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], dtype: $dtype, strides: [3, 1]}
  wide:
    args: {n: 2, m: 4}
    expect: {data: [[1, 0, 0, 0], [0, 1, 0, 0]], dtype: float32, strides: [4, 1]}
  tall:
    doc: Stepping by `m + 1` to the end of the storage starts a second diagonal.
    args: {n: 5, m: 2}
    expect: {data: [[1, 0], [0, 1], [0, 0], [0, 0], [0, 0]], dtype: float32, strides: [2, 1]}
  square:
    matrix: {dtype: all, n: [0, 1, 2, 4, 5, 8, 17, 33, 64]}
    args: {n: $n, dtype: $dtype}
    expect: {shape: [$n, $n], dtype: $dtype}
  rectangles:
    doc: An `m` of 0 is not an `m` left out.
    matrix: {dtype: all, n: [0, 1, 7, 17], m: [0, 1, 3, 16]}
    args: {n: $n, m: $m, dtype: $dtype}
    expect: {shape: [$n, $m], dtype: $dtype}
  nearly_square:
    matrix: {dtype: [int32, float32, float64], n: [2, 5, 16], more: [-1, 0, 1]}
    args: {n: $n, m: $(n + more), dtype: $dtype}
    expect: {shape: [$n, $(n + more)], dtype: $dtype}
  large:
    doc: Row and column numbers that are compared in the result's dtype collide past 256 or 2048.
    matrix: {dtype: [bool, uint8, int8, bfloat16, float32], size: [[259, 259], [2, 4099], [4099, 2]]}
    args: {n: "$(size[0])", m: "$(size[1])", dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
  large_square:
    matrix: {dtype: [uint8, bfloat16, float32], n: [65, 259]}
    args: {n: $n, dtype: $dtype}
    expect: {shape: [$n, $n], dtype: $dtype}
  diagonal_past_2048:
    doc: Where float16 can no longer count.
    args: {n: 2051, dtype: float16}
    expect: {shape: [2051, 2051], dtype: float16}
  side_past_16_bits:
    matrix: {size: [[2, 65539], [65539, 2]]}
    args: {n: "$(size[0])", m: "$(size[1])", dtype: int16}
    expect: {shape: $size, dtype: int16}
  side_past_32_bits:
    args: {n: 0, m: 4294967299}
    expect: {shape: [0, 4294967299]}
  negative_side:
    matrix: {n: [-1, -3]}
    args: {n: $n}
    raises: n cannot be negative
  negative_sides:
    doc: An `m` of -1 does not stand for `n`.
    matrix: {size: [[-1, 2], [2, -1], [2, -2], [-2, -2], [0, -1], [-1, 0]]}
    args: {n: "$(size[0])", m: "$(size[1])"}
    raises: n and m cannot be negative
  out_with_negative_side:
    args: {n: -1, out: {shape: [2, 2]}}
    raises: n cannot be negative
  out_loses_its_elements:
    matrix: {size: [[0, 0], [0, 3], [3, 0]]}
    args: {n: "$(size[0])", m: "$(size[1])", out: {shape: [2, 2]}}
    expect: {shape: $size}
  out_with_negative_sides:
    matrix: {size: [[-1, 2], [2, -1]]}
    args: {n: "$(size[0])", m: "$(size[1])", out: {shape: [2, 2]}}
    raises: n and m cannot be negative
  square_out_at_any_size:
    matrix: {n: [0, 2, 67], layout: [contiguous, padded]}
    args: {n: $n, out: {shape: [$n, $n], layout: $layout, data: nan}}
    expect: {shape: [$n, $n], view_of: out}
  rectangular_out_at_any_size:
    matrix: {size: [[1, 1], [1, 5], [5, 1], [33, 67]], layout: [contiguous, transposed]}
    args: {n: "$(size[0])", m: "$(size[1])", out: {shape: $size, layout: $layout, data: nan}}
    expect: {shape: $size, view_of: out}
  out_is_reshaped:
    matrix: {before: [[6], [3, 2]]}
    args: {n: 2, m: 3, out: {shape: $before, data: nan}}
    expect: {data: [[1, 0, 0], [0, 1, 0]], strides: [3, 1], view_of: out}
  past_2_24_and_2_31:
    large: true
    matrix: {size: [4099, 46349]}
    args: {n: $size, dtype: int8}
    expect: {shape: [$size, $size], dtype: int8}
search:
  where: n * (m or n) < 2 ** 21
  reason: The result grows with the square of the size.
use:
  - {set: factory_options, let: {shape: [2, 2], data: [1, 0, 0, 1]}, args: {n: 2}}
  - {set: factory_options, prefix: m_, let: {dtypes: [bool, int32, float64], data: [1, 0, 0, 0, 1, 0]}, args: {n: 2, m: 3}}
  - {set: factory_out, matrix: {n: [1, 9]}, let: {shape: "$([n, n])", few_dtypes: [float32]}, args: {n: $n}}
  - set: factory_out
    prefix: m_
    matrix: {size: [[3, 7], [7, 3]]}
    let: {shape: $size}
    args: {n: "$(size[0])", m: "$(size[1])"}
  - set: crossed_shapes
    let: {ranks: 2, layouts: contiguous}
    args: {n: "$(shape[0])", m: "$(shape[1])", dtype: $dtype}
