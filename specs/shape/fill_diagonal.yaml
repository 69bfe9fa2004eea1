format: 1
op: fill_diagonal
signature:
  - fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
doc: Writes a number to the main diagonal. With `wrap`, a tall matrix gets it again after a gap of one row.
search: {vary: [dtypes, values], reason: "With `wrap`, torch steps through the storage, whatever its layout."}
scenarios:
  shapes:
    in_place: true
    sample: 20
    matrix: {shape: [[3, 3], [3, 5], [7, 3], [67, 5], [3, 3, 3], [0, 3]], wrap: [false, true], dtype: [bool, int64, float16, float32], layout: [contiguous, transposed, offset]}
    where: layout != 'transposed' or not wrap    # torch then steps through the storage
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, fill_value: 7, wrap: $wrap}
  tall_matrix:
    in_place: true
    matrix: {wrap: [false, true]}
    args: {self: {shape: [8, 3]}, fill_value: -0.1, wrap: $wrap}
  unequal_dims:
    in_place: true
    args: {self: {shape: [2, 2, 3]}, fill_value: 1}
    raises: from rank 3 on, all dims must be equal
  every_digit:
    in_place: true
    args: {self: {shape: [3, 3], dtype: float64}, fill_value: 0.1}
