format: 1
set: past_2_20
doc: One row `self` of more than a million elements, which a kernel splits among blocks and joins in a second pass.
let: {values: small, marks: {}}
scenarios:
  past_2_20:
    doc: It is crossed, so that a quick run takes only the short row.
    pairwise: true
    matrix: {length: [8209, 1048583], rows: [1], dtype: [float32]}
    args: {self: {shape: [$rows, $length], dtype: $dtype, values: $values, set: $marks}}
