format: 1
set: comparison_equality
doc: A test of equality, which complex numbers have too.
use:
  - {set: comparison, let: {scalars: [true, 0, 1, -2, 2.0, 1.5, 1+2j]}}
scenarios:
  both_complex_parts:
    matrix:
      dtype: complex
      numbers:
        finite: [1+2j, 1-2j, 2+1j, -1+2j, 1]
        nans: ["$(complex(nan, 1))", "$(complex(1, nan))", 1+1j]
        infinities: ["$(complex(inf, 1))", "$(complex(inf, 2))", "$(complex(1, -inf))"]
    let: {data: "$(pairs(numbers, numbers))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $dtype}
  nan_differs_from_itself:
    doc: Being the same object does not make two tensors equal.
    matrix: {dtype: float32}
    args: {self: {data: [1, nan], dtype: $dtype}, other: {same_as: self}}
