format: 1
op: complex
signature:
  - complex(Tensor real, Tensor imag) -> Tensor
doc: The complex numbers with these parts, which have one dtype.
use:
  - set: binary
    let: {dtypes: [float32, float64], forms: [same, row, column, zero_dim]}
    rename: {self: real, other: imag}
scenarios:
  parts_stay_apart:
    doc: "`real + 1j * imag` makes NaN of the real part."
    args: {real: {data: [1, -0.0]}, imag: {data: [inf, 2]}}
    expect: {data: "$([complex(1, inf), complex(-0.0, 2)])", dtype: complex64}
  dtypes_differ:
    matrix: {pair: [[float32, float64], [int64, int64]]}
    args: {real: {shape: [3], dtype: "$(pair[0])"}, imag: {shape: [3], dtype: "$(pair[1])"}}
    raises: both parts must have one floating dtype
