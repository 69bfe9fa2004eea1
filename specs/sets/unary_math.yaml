format: 1
set: unary_math
doc: A function of real or complex numbers. Bools and integers are computed as float32.
let:
  dtypes: all
  inexact_dtypes: inexact
  domain: null
use:
  - {set: unary, let: {dtypes: $dtypes, domain: $domain}}
  - unary_floating
  - {set: unary_in_place, let: {dtypes: $inexact_dtypes, domain: $domain}}
  - {set: unary_out, let: {domain: $domain}}
scenarios:
  near_one:
    doc: Where logarithms vanish, and where the domains of the inverse functions end.
    matrix: {dtype: floating, centre: [1, -1], side: {above: 1, below: -1}}
    let: {steps: [1, 2, 3, 7, 20, 90]}
    args:
      self: {data: "$([centre + side * step * eps(dtype) for step in steps])", dtype: $dtype}
  out_of_another_dtype:
    matrix: {dtype: [int32, float64], out_dtype: [float16, float32]}
    args:
      self: {shape: [19], dtype: $dtype, range: $domain}
      out: {shape: [19], dtype: $out_dtype}
  in_place_on_integers:
    in_place: true
    matrix: {dtype: [bool, int64]}
    args: {self: {data: [1, 1], dtype: $dtype}}
    raises: the result is a float, which self cannot hold
