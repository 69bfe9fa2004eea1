format: 1
op: scalar_tensor
signature:
  - scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)
doc: A new 0-d tensor that holds `s`. It is float32 unless `dtype` says otherwise, whatever `s` is.
laws:
  has_no_dims: rank(out) == 0
scenarios:
  float32_for_any_number:
    doc: Unlike `full` and `tensor`, it infers nothing.
    matrix: {value: [false, true, 0, 7, -7, 16777217, 2.5, 0.1, -0.0, inf, nan]}
    args: {s: $value}
    expect: {data: $value, shape: [], dtype: float32}
  complex_needs_a_dtype:
    args: {s: 1+2j}
    raises: float32 cannot hold an imaginary part
  common_numbers_are_not_cached:
    matrix: {value: [0, 1, -1, 0.0, 1.0, 0.5, true]}
    args: {s: $value}
    twice: true
    expect: {data: $value, view_of: nothing}
  out_cannot_hold_the_number:
    matrix: {value: [128, nan, 2j]}
    args: {s: $value, out: {shape: [], dtype: int8}}
    raises: the dtype cannot hold the number
use:
  - {set: factory_fill, let: {shape: []}, rename: {fill_value: s}, args: {dtype: $dtype}}
  - set: factory_telltale
    prefix: out_
    let: {shape: []}
    rename: {fill_value: s}
    args: {out: {shape: [], dtype: $dtype}}
  - {set: factory_options, let: {shape: [], data: "$(cast(3, dtype))"}, args: {s: 3}}
  - {set: factory_out, let: {shape: []}, args: {s: 3}}
