format: 1
op: quantized_decomposed::choose_qparams
signature:
  - quantized_decomposed::choose_qparams.tensor(Tensor input, int quant_min, int quant_max, float eps, ScalarType dtype) -> (Tensor, Tensor)
doc: The scale and the zero point that map the range of `input`, zero included, onto `quant_min` to `quant_max`.
tolerance: {ulps: {default: 2, float64: 1073741824}, reason: "The scale is worked out in float32, and returned in float64."}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: A zero point may lie near a tie.}
use:
  - set: quantised_observer
    matrix: {to_dtype: [int8, uint8]}
    args: {quant_min: $(lowest(to_dtype)), quant_max: $(highest(to_dtype)), eps: 1e-7, dtype: $to_dtype}
scenarios:
  all_zeros:
    doc: The scale is at least eps.
    args: {input: {data: 0, shape: [5]}, quant_min: -128, quant_max: 127, eps: 0.000244140625, dtype: int8}
    expect: {data: [[0.000244140625], [-128]]}
  zero_dim:
    args: {input: {data: 3.3}, quant_min: -128, quant_max: 127, eps: 1e-7, dtype: int8}
  integers:
    args: {input: {shape: [3], dtype: int32}, quant_min: -128, quant_max: 127, eps: 1e-7, dtype: int8}
    raises: the input must be floating
  narrow_range_or_large_eps:
    matrix: {eps: [1e-7, 0.5]}
    args: {input: {data: [-1.1, 3.3]}, quant_min: -8, quant_max: 7, eps: $eps, dtype: int8}
  infinite_element:
    args: {input: {data: [1, inf]}, quant_min: -128, quant_max: 127, eps: 1e-7, dtype: int8}
    unspecified: {kind: value, result: 1, reason: An infinite scale leaves the zero point open.}
