# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: onnxruntime
reference: torch
depth: quick
ignore: []
reasons:
  "argmax: the shape is wrong, as in `keepdim_without_a_dim`": Bug. The exporter flattens the input, and keeps only that one dim.
  "argmax: wrong values for NaN": Bug. torch takes NaN for the greatest, and the runtime's kernel passes over it.
  "avg_pool2d: valid calls are refused: \"Op (AveragePool) [ShapeInferenceError] Attribute pads has incorrect size\"": Bug. The exporter does not repeat a list of one number for each dim.
  "avg_pool2d: valid calls are refused: \"Op (AveragePool) [ShapeInferenceError] Attribute strides has incorrect size\"": Bug. The exporter does not repeat a list of one number for each dim.
  "avg_pool2d: `divisor_override` is ignored": Bug. The exporter drops the argument.
accepted:
  - verdict: diverge
    kinds: [shape, law]
    finding: "argmax: the shape is wrong, as in `keepdim_without_a_dim`"
    cases:
      - argmax/keepdim_without_a_dim
      - argmax/sliced_crossed[layout=channels_last_offset]
  - verdict: diverge
    kinds: [value, law]
    finding: "argmax: wrong values for NaN"
    cases:
      - argmax/nan_beats_everything|nan_in_every_position|nan_wins|negative_nan[dtype=float16|float32|float64]
      - argmax/nan_late_in_a_long_slice
      - argmax/special_pairs[dtype=float16]
      - argmax/whole_with_special_value[dtype=float64]
      - argmax/whole_with_two_special_values[pair=0xnan]
      - argmax/whole_with_two_special_values[pair=infxnan]
  - verdict: unsupported
    cases:
      - argmax/bool_input|crossed_out|out|out_of_wrong_dtype|out_resized
      - argmax[dtype=bfloat16|complex64|int16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "avg_pool2d: valid calls are refused: \"Op (AveragePool) [ShapeInferenceError] Attribute strides has incorrect size\""
    cases:
      - avg_pool2d/divisor_crossed[divisor=5]
      - avg_pool2d/options_crossed[kernel=4x5x7]
      - avg_pool2d/small_beside_huge
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "avg_pool2d: valid calls are refused: \"Op (AveragePool) [ShapeInferenceError] Attribute pads has incorrect size\""
    cases:
      - avg_pool2d/kernel_larger_than_the_image
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "avg_pool2d: valid calls are refused: \"Op (AveragePool) [ShapeInferenceError] Attribute strides has incorrect size\""
    cases:
      - avg_pool2d/not_finite[position=-1|2]
      - avg_pool2d/one_number_for_all_dims
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d: `divisor_override` is ignored"
    cases:
      - avg_pool2d/divisor_crossed[divisor=-2]
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d: `divisor_override` is ignored"
    cases:
      - avg_pool2d/divisor_override[divisor=-2|1]
      - avg_pool2d/divisor_override_in_simple_windows
  - verdict: diverge
    kinds: [value]
    finding: "avg_pool2d: `divisor_override` is ignored"
    cases:
      - avg_pool2d/divisor_override_with_every_option
  - verdict: unsupported
    cases:
      - avg_pool2d/channels_last|crossed|dtypes|large_window[dtype=bfloat16|float64]
      - avg_pool2d/divisor_override[dtype=bfloat16|float64|int64]
      - avg_pool2d/integers_truncate|out|out_is_resized|out_of_another_dtype
      - avg_pool2d/subnormals[dtype=float64]
      - avg_pool2d[dtype=bfloat16|int64]
