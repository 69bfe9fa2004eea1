format: 1
set: matrix_sparse
doc: >-
  A wide product whose left operand has one number in each row, and zeros. Each result is a single
  product, so operands that are rounded first show, which the tolerance of a dense sum would hide. The
  spec makes its operands from the variables `sparse` and `dense`, or `rows`, `terms` and `columns`.
let:
  batch: []    # the dims before the matrices
  products: [[1, 4096, 8], [8, 1024, 1], [16, 1024, 32], [3, 16411, 2], [256, 256, 256]]    # rows, terms, columns
scenarios:
  one_term_of_a_wide_sum:
    sample: 10
    matrix: {product: $products, dtype: [float32, float64]}
    let:
      rows: $(product[0])
      terms: $(product[1])
      columns: $(product[2])
      digits: '$({terms - 1: 1.2345678901234567})'
      sparse: {shape: "$(batch + [rows, terms])", dtype: $dtype, data: 0, every: $digits}
      dense: {shape: "$(batch + [terms, columns])", dtype: $dtype}
