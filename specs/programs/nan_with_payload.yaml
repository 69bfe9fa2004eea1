format: 1
op: programs::nan_with_payload
signature: programs::nan_with_payload(Tensor bits) -> Tensor
doc: >-
  A NaN stays a NaN in a narrower type, whatever its payload. Cutting off the low bits makes some infinite,
  and rounding by adding to the bits carries others into the sign. Only a view of integers can give such NaNs.
steps: |
  return bits.view(float32).to(narrower)
scenarios:
  narrowed:
    matrix:
      narrower: [bfloat16, float16]
      payload: {lowest_bit: 2139095041, all_ones: 2147483647, negative: -1}
    args:
      bits: {data: [$payload, 1065353216], shape: [19], dtype: int32}
