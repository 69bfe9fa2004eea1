format: 1
set: activation_backward_out
doc: The form of such a gradient that writes `grad_input`.
let: {domain: null}
use:
  - set: shape_out
    let: {dtypes: [float32], wrong: int64}
    rename: {out: grad_input}
    args: {grad_output: {shape: [3, 4]}, self: {shape: [3, 4], range: $domain}}
