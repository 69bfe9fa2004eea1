format: 1
set: activation
doc: A function of each element of a floating tensor, with the ranges in which its formula changes.
let:
  kinks: [0]      # where one piece of the function meets the next
use:
  - {set: unary, let: {dtypes: floating}}
  - unary_floating
scenarios:
  around_the_kinks:
    matrix: {dtype: floating, steps: [-1, 0, 1]}
    args: {self: {data: "$([next_up(x, dtype, steps) for x in kinks])", shape: [35], dtype: $dtype}}
