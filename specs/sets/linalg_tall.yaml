format: 1
set: linalg_tall
doc: Matrices `A` with thousands of rows or of columns. The spec must ask for the reduced factors.
scenarios:
  tall_or_wide:
    doc: Such a matrix is cut into blocks of rows, or first reduced to a square one.
    sample: 4
    matrix: {sizes: [[8209, 8], [8, 8209]], layout: [contiguous, transposed]}
    args: {A: {shape: $sizes, dtype: float64, layout: $layout, values: normal}}
