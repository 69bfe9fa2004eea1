format: 1
op: _linalg_check_errors
signature:
  - _linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()
doc: Refuses the call if any `info` of a factorisation is not zero, and otherwise does nothing.
search: {vary: [ranks, sizes], reason: Only some names and values have a meaning.}
scenarios:
  no_error:
    matrix: {shape: [[], [3], [2, 0]]}
    args: {info: {data: "$(0 if prod(shape) else [])", shape: $shape, dtype: int32}, api_name: linalg.inv, is_matrix: $(not shape)}
  one_matrix_failed:
    matrix: {name: {inverse: linalg.inv, cholesky: linalg.cholesky}}
    args: {info: {data: [0, 0, 2], dtype: int32}, api_name: $name, is_matrix: false}
    raises: a factorisation failed
  no_error_in_a_slice:
    doc: The storage around it holds a marker, which is not zero.
    args: {info: {data: 0, shape: [2, 1, 2, 1, 2], dtype: int32, layout: offset}, api_name: linalg.inv, is_matrix: false}
