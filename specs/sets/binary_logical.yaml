format: 1
set: binary_logical
doc: An operator on truth values. Everything but zero is true, NaN included.
use:
  - {set: binary, let: {main_dtype: bool, self_values: small, other_values: small}}
  - {set: binary_promotion, let: {self_values: small, other_values: small}}
  - set: binary_in_place
    let:
      dtypes: [bool, uint8, int64, float32]
      main_dtype: bool
      self_values: small
      other_values: small
    skip: {in_place_cannot_hold_the_result: every dtype can hold a bool}
  - set: binary_out
    let:
      dtypes: [bool, int64, float32]
      main_dtype: bool
      self_values: small
      other_values: small
      result_dtype: bool
      cast_dtypes: [uint8, float32]
    skip:
      out_cannot_hold_the_result: every dtype can hold a bool
      out_of_another_dtype: its operands are not bools
  - {set: binary_host, let: {self_values: small, other_values: small, sides: [other]}}
scenarios:
  true_however_it_is_cast:
    doc: These turn to zero in a narrower dtype, in a product, or in a bitwise operation.
    matrix:
      dtype: [int16, int64, float16, float32, float64, complex64]
      partner: [same, bool]
    let:
      truths:
        int16: [256, -32768, 1, 2]
        int64: [4294967296, 65536, min, 1]
        float16: [0.25, subnormal, -tiny, nan]
        float32: [0.25, subnormal, -1e-30, nan]
        float64: [0.25, subnormal, -1e-60, nan]
        complex64: [1j, -0.25j, 1, nan]
      data: $(pairs(truths[dtype] + [0], truths[dtype] + [0] if partner == 'same' else [1, 0]))
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: "$(dtype if partner == 'same' else 'bool')"}
  out_of_another_dtype:
    matrix: {dtype: int32, out_dtype: [uint8, float32]}
    args:
      self: {data: [0, 0, 2, -4], dtype: $dtype}
      other: {data: [0, 3, 0, 1], dtype: $dtype}
      out: {shape: [4], dtype: $out_dtype}
  masks_of_attention:
    doc: A padding mask lacks dims in the middle, which a port merges with their neighbours.
    matrix: {narrow: [[2, 1, 1, 7], [2, 1, 5, 7]], wide: [[5, 7], [2, 3, 5, 7]]}
    args: {self: {shape: $wide, dtype: bool}, other: {shape: $narrow, dtype: bool}}
