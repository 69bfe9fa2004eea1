format: 1
op: allclose
signature:
  - allclose(Tensor self, Tensor other, float rtol=1.0000000000000001e-05, float atol=1e-08, bool equal_nan=False) -> bool
  # Not in torch: the form in which ExecuTorch's users register their own kernel.
  - allclose.out(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False, bool dummy_param=False, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Whether every pair of elements is equal, or differs by a finite amount of at most
  `atol + rtol * abs(other)`. The tensors broadcast, and have one dtype.
use:
  - closeness_pairs
  - closeness_tensors
  - closeness_paths
  - closeness_refusals
  - set: closeness_pairs
    prefix: out_
    requires: allclose.out
    let: &one_element {result_shape: [1]}
    args: &wrong_answer {out: {data: [$(not close)], dtype: bool}}
  - {set: closeness_tensors, prefix: out_, requires: allclose.out, let: *one_element, args: *wrong_answer}
  - {set: closeness_paths, prefix: out_, requires: allclose.out, let: *one_element, args: *wrong_answer}
  - {set: closeness_refusals, prefix: out_, requires: allclose.out, args: {out: {data: [false], dtype: bool}}}
  - set: crossed_pair
    let: {self_values: small, other_values: small, forms: [same, row, column, zero_dim]}
    matrix: {atol: [2.5, 9.5], equal_nan: [false, true]}    # the second holds every difference
    args: {rtol: 0, atol: $atol, equal_nan: $equal_nan}
  - {set: crossed_views, let: {values: small}, args: {rtol: 0, atol: 2.5}}
scenarios:
  out_is_overwritten:
    doc: "`out` starts with the wrong answer, so a kernel that writes nothing fails."
    requires: allclose.out
    matrix: {dtype: all, close: [true, false], dummy_param: [false, true]}
    args:
      self: {shape: [2, 2], data: 1, dtype: $dtype}
      other: {shape: [2, 2], data: 1, dtype: $dtype, set: "$({} if close else {0: 0})"}
      dummy_param: $dummy_param
      out: {data: [$(not close)], dtype: bool}
    expect: {data: [$close], dtype: bool, view_of: out}
  out_is_not_bool:
    requires: allclose.out
    matrix: {out_dtype: [uint8, int64, float32]}
    args:
      self: &ones {shape: [2, 2], data: 1}
      other: *ones
      out: {data: [0], dtype: $out_dtype}
    raises: out must be bool
  out_has_several_elements:
    requires: allclose.out
    matrix: {out_shape: [[2], [2, 2]]}
    args: {self: *ones, other: *ones, out: {shape: $out_shape, data: 0, dtype: bool}}
    raises: out must have one element
  only_the_last_of_many_differs:
    large: true
    args:
      self: {data: 1, shape: [16777219], set: {-1: 2}}
      other: {data: 1}
    expect: false
