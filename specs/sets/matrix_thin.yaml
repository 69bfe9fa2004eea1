format: 1
set: matrix_thin
doc: >-
  `beta * self + alpha * product` for one row or one column, which a kernel hands to its routine for
  vectors. The spec makes its operands from the variables `left` and `right`, or `rows` and `terms`.
let: {batch: [], kept: [], products: [[1, 4, 5], [5, 4, 1], [1, 4, 1], [1, 35, 19]]}
scenarios:
  one_row_or_column:
    doc: At a `beta` of 0, `self` holds NaN and must not be read.
    matrix: {dtype: [floating, complex64], product: $products, factors: [[0, 0.5], [2, -3]], transposed: [false, true]}
    where: not transposed or product[0] * product[2] > 1
    let:
      rows: $(product[0])
      terms: $(product[1])
      columns: $(product[2])
      left: {shape: "$(batch + [rows, terms])", dtype: $dtype, values: small, layout: "$('transposed' if transposed and rows > 1 else 'contiguous')"}
      right: {shape: "$(batch + [terms, columns])", dtype: $dtype, values: small, layout: "$('transposed' if transposed and columns > 1 else 'contiguous')"}
    args:
      self: {shape: "$([rows] if kept == null else kept + [rows, columns])", dtype: $dtype, data: "$([1, -2, 3][:rows * columns] if factors[0] else nan)"}
      beta: $(factors[0])
      alpha: $(factors[1])
