format: 1
set: unary_complex
doc: A function that is defined on the complex plane, as well as on the reals.
let: {domain: null}
use:
  - {set: unary_math, let: {domain: $domain}}
scenarios:
  quadrants:
    doc: The principal branch, away from its cuts and from the poles and zeros on the axes.
    matrix: {dtype: complex, radius: [0.5, 1, 3]}
    let: {points: [0.875+0.375j, 0.25+1.125j, 1.25+0.75j]}
    args:
      self:
        data: $([radius * z * turn for z in points for turn in [1, 1j, -1, -1j]])
        dtype: $dtype
        shape: [28]
  complex_magnitudes:
    doc: Textbook formulas cancel near zero, and overflow far from it.
    matrix: {dtype: complex, radius: [1e-10, 0.001, 20, 200]}
    let: {points: [0.875+0.375j, 0.25+1.125j]}
    args:
      self:
        data: $([radius * z * turn for z in points for turn in [1, 1j, -1, -1j]])
        dtype: $dtype
        shape: [19]
  complex_nan:
    matrix: {dtype: complex}
    args: {self: {data: "$([complex(nan, nan), 0.5+0.25j])", dtype: $dtype, shape: [19]}}
