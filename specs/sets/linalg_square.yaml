format: 1
set: linalg_square
doc: >-
  Square matrices `A` whose diagonal outweighs the rest, so that they are well conditioned. With
  `hermitian` they are positive definite too, and their eigenvalues lie apart.
let: {hermitian: false, layouts: writable}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix: {dtype: [float32, float64, complex], size: [1, 2, 3, 8, 17, 67], batch: [[], [1], [3], [2, 2], [0]], layout: $layouts}
    let: &entries
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      real_part: $(((rows + columns) * 3 + rows * columns + (0 if hermitian else rows * 2)) % 7 - 3)
      imaginary_part: $(sign(rows - columns) * ((rows + columns) % 3) * (1j if category(dtype) == 'complex' else 0))
      one: $((real_part + imaginary_part) / 8 / size + (rows == columns) * (1 + (rows * 5 % 67) / 16))
      factors: $(reshape([1 + n / 4 for n in range(int(prod(batch)))], batch + [1, 1]))
    args: &matrices
      A: {data: $(one * factors), shape: "$(batch + [size, size])", dtype: $dtype, layout: $layout}
  large_batch:
    let:
      size: 2
      batch: [3, 5, 19]
      dtype: float32
      factors: $(reshape([1 + n / 256 for n in range(285)], batch + [1, 1]))
    args: {A: {data: "$(tensor([[2, 0.25], [0.25, 1]]) * factors)"}}
  not_square:
    matrix: {shape: [[3], [2, 3]]}
    let: {size: 2, batch: [], dtype: float32}
    args: {A: {shape: $shape}}
    raises: the matrices must be square
  integers:
    let: {size: 2, batch: [], dtype: int64}
    args: {A: {data: [[2, 0], [0, 1]], dtype: int64}}
    raises: the input must be floating or complex
  unit_strides:
    doc: A kernel may step through the batch by the stride of a dim of size 1, which means nothing.
    sample: 2
    matrix: {dtype: [float32], size: [3], batch: [[4, 1]], layout: units}
    let: *entries
    args: *matrices
  several_panels:
    doc: Factorisations work in panels of up to 128 columns, and change algorithm above some size.
    sample: 1
    matrix: {dtype: [float64], size: [131], batch: [[2]], layout: [contiguous]}
    let: *entries
    args: *matrices
