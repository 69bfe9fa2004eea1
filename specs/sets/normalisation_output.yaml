format: 1
set: normalisation_output
doc: As `normalisation`, for an operator that returns the output alone.
let: {features: "$(shape(input)[1:2])"}
use:
  - set: normalisation
    let: {features: $features}
    skip:
      not_finite: it has a rule for the mean
      float32_parameters: Only the CPU kernel of torch takes them.
scenarios:
  nan_in_the_input:
    doc: It spoils the elements that share its statistics, and no others.
    matrix: {dtype: [float16, float32]}
    args: {input: {shape: [3, 4, 5], dtype: $dtype, set: {-1: nan}}, weight: null, bias: null, eps: 1e-5}
  infinity_in_the_input:
    doc: It makes NaN of the elements that share its statistics, and of no others.
    matrix: {dtype: [float16, float32]}
    args: {input: {shape: [3, 4, 5], dtype: $dtype, set: {-1: inf}}, weight: null, bias: null, eps: 1e-5}
