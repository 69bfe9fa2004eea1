# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: paddle-cpp
reference: torch
depth: quick
ignore: []
reasons:
  "transpose: the shape is wrong": Bug. The dims are not swapped.
  "transpose: valid calls crash when a dim is negative": Bug. The dim is not wrapped.
  "slice: `step` is ignored": Bug. The argument is taken and then not used.
  "arange: the shape is wrong": Bug. Fractions are dropped from the arguments.
  "arange: wrong values in `fractional_start` and `rounded_start`": Bug. Fractions are dropped from the arguments.
  "arange: valid calls are refused when `step` is given": Bug. Fractions are dropped from the arguments.
  "empty_strided: valid calls crash": Bug. The storage is too small for the strides.
  "is_contiguous: wrong values when an input is strided": Bug. The stride of a dim of size 1 should not count.
  with no dtype given, the result is float32, not int64: Bug. The arguments' type is not used.
  the result is float32, not of the input's dtype: Bug. The default dtype is taken in place of the input's.
  the result is float32, not int64: Bug. The default dtype is taken for a sum of integers.
  operands of different dtypes are refused: Intended. Paddle's kernels do not promote these.
  "slice: valid calls are refused: \"(InvalidArgument) The length of axes (1) and length of ends (0) should be same\"": "Bug. `start` and `end` are optional in ATen."
  "slice: valid calls are refused: \"(InvalidArgument) The length of axes (1) and length of starts (0) should be same\"": "Bug. `start` and `end` are optional in ATen."
  "empty, empty_like and zeros_like: valid calls are refused when `memory_format` is given": Intended. The layer says that this is not supported yet.
  "is_contiguous: valid calls are refused: \"`MemoryFormat` other than Contiguous [ATen/core/TensorBody.h:146]\"": Intended. The layer says that this is not supported yet.
  results are always contiguous: Intended. Paddle does not keep an input's layout.
accepted:
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d_backward
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d_backward
  - verdict: unsupported
    cases:
      - _cdist_forward
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _fft_c2c
  - verdict: unsupported
    cases:
      - _fft_c2r
  - verdict: unsupported
    cases:
      - _fft_r2c
  - verdict: unsupported
    cases:
      - _foreach_abs
  - verdict: unsupported
    cases:
      - _foreach_add
  - verdict: unsupported
    cases:
      - _foreach_addcdiv
  - verdict: unsupported
    cases:
      - _foreach_addcmul
  - verdict: unsupported
    cases:
      - _foreach_clamp_max
  - verdict: unsupported
    cases:
      - _foreach_clamp_min
  - verdict: unsupported
    cases:
      - _foreach_copy
  - verdict: unsupported
    cases:
      - _foreach_div
  - verdict: unsupported
    cases:
      - _foreach_exp
  - verdict: unsupported
    cases:
      - _foreach_lerp
  - verdict: unsupported
    cases:
      - _foreach_maximum
  - verdict: unsupported
    cases:
      - _foreach_minimum
  - verdict: unsupported
    cases:
      - _foreach_mul
  - verdict: unsupported
    cases:
      - _foreach_neg
  - verdict: unsupported
    cases:
      - _foreach_norm
  - verdict: unsupported
    cases:
      - _foreach_pow
  - verdict: unsupported
    cases:
      - _foreach_reciprocal
  - verdict: unsupported
    cases:
      - _foreach_rsqrt
  - verdict: unsupported
    cases:
      - _foreach_sign
  - verdict: unsupported
    cases:
      - _foreach_sqrt
  - verdict: unsupported
    cases:
      - _foreach_sub
  - verdict: unsupported
    cases:
      - _foreach_zero
  - verdict: unsupported
    cases:
      - _fused_adagrad
  - verdict: unsupported
    cases:
      - _fused_adam
  - verdict: unsupported
    cases:
      - _fused_adamw
  - verdict: unsupported
    cases:
      - _fused_sgd
  - verdict: unsupported
    cases:
      - _grouped_mm
  - verdict: unsupported
    cases:
      - _local_scalar_dense
  - verdict: unsupported
    cases:
      - _log_softmax
  - verdict: unsupported
    cases:
      - _log_softmax_backward_data
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training
  - verdict: unsupported
    cases:
      - _pdist_forward
  - verdict: unsupported
    cases:
      - _safe_softmax
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu_backward
  - verdict: unsupported
    cases:
      - _softmax
  - verdict: unsupported
    cases:
      - _softmax_backward_data
  - verdict: unsupported
    cases:
      - _to_copy
  - verdict: unsupported
    cases:
      - _unique2
  - verdict: unsupported
    cases:
      - _unsafe_view
  - verdict: unsupported
    cases:
      - _upsample_bilinear2d_aa
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact2d
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - abs/crossed[rank=3|5]
      - abs/dtypes[layout=transposed]
      - abs/layouts[layout=channels_last|permuted|transposed]
      - abs/sliced_crossed
  - verdict: unsupported
    cases:
      - abs/complex_in_place|crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - abs[dtype=bfloat16|float16|int16|int8|uint8]
      - abs[out_layout=contiguous|offset|padded|stepped|transposed]
      - abs[shape=2x3x2x2|5]
      - abs[size_class=many_rows]
  - verdict: unsupported
    cases:
      - acos
  - verdict: unsupported
    cases:
      - acosh
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: unsupported
    cases:
      - adaptive_avg_pool2d
  - verdict: unsupported
    cases:
      - adaptive_max_pool2d
  - verdict: unsupported
    cases:
      - add
  - verdict: unsupported
    cases:
      - addbmm
  - verdict: unsupported
    cases:
      - addcdiv
  - verdict: unsupported
    cases:
      - addcmul
  - verdict: unsupported
    cases:
      - addmm
  - verdict: unsupported
    cases:
      - addmv
  - verdict: unsupported
    cases:
      - addr
  - verdict: unsupported
    cases:
      - alias
  - verdict: unsupported
    cases:
      - all
  - verdict: unsupported
    cases:
      - allclose
  - verdict: unsupported
    cases:
      - amax
  - verdict: unsupported
    cases:
      - amin
  - verdict: unsupported
    cases:
      - aminmax
  - verdict: unsupported
    cases:
      - angle
  - verdict: unsupported
    cases:
      - any
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (start and end must be finite)
    cases:
      - arange/bounds_not_finite[bounds=0xinf|0xnan|infxinf]
      - arange/end_not_finite
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - arange/count_overflows
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must lead from start to end)
    cases:
      - arange/end_below_start|negative_end
      - arange/step_leads_away_from_end[size=1|7]
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step cannot be NaN)
    cases:
      - arange/nan_step
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - arange/bools_count_as_integers|options_given_as_none|options_left_out|start_options_given_as_none|start_options_left_out|step_left_out|step_options_given_as_none|step_options_left_out
      - arange/dtype_follows_all_three[step=1|2]
      - arange/dtype_follows_end[end=0|3]
      - arange/dtype_follows_start_and_end[start=1]
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/large_integers_without_dtype
      - arange/large_steps[step=-9007199254740993|2147483649]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "arange: valid calls are refused when `step` is given"
    cases:
      - arange/count_at_rounding_boundaries[dtype=float32|float64]
      - arange/rounded_steps[start=0|1.1]
      - arange[step=-0.001|0.1|0.25|subnormal|tiny]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong in int32"
    cases:
      - arange/across_the_whole_dtype|up_to_the_limits[dtype=int32]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong"
    cases:
      - arange/exact_fractions[dtype=float64]
      - arange/up_to_the_limits[dtype=int64]
      - arange[end=1e-30|2.999|3.5|3.75]
      - arange[start=-1.5|-9007199254740995|4611686018427387905]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - arange/large_steps[step=9007199254740993]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: wrong values in `fractional_start` and `rounded_start`"
    cases:
      - arange/fractional_start[end=3]
      - arange/rounded_start[dtype=float32|float64]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: the last digits are off"
    cases:
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/long_out|on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype
      - arange[before=larger|longer|smaller]
      - arange[call=hair_above|hundredths|one_ulp_past|one_ulp_short|thirds]
      - arange[count=17|300|35]
      - arange[dtype=bfloat16|bool|complex64|float16|int16|int8|uint8]
      - arange[end=-8|0.5|1024|127|15|16|16777217|17|2.25|3.000000001|4294967299|65|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: unsupported
    cases:
      - argmax
  - verdict: unsupported
    cases:
      - argmin
  - verdict: unsupported
    cases:
      - argsort
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: unsupported
    cases:
      - asin
  - verdict: unsupported
    cases:
      - asinh
  - verdict: unsupported
    cases:
      - atan
  - verdict: unsupported
    cases:
      - atan2
  - verdict: unsupported
    cases:
      - atanh
  - verdict: unsupported
    cases:
      - avg_pool1d
  - verdict: unsupported
    cases:
      - avg_pool2d
  - verdict: unsupported
    cases:
      - avg_pool2d_backward
  - verdict: unsupported
    cases:
      - avg_pool3d
  - verdict: unsupported
    cases:
      - avg_pool3d_backward
  - verdict: unsupported
    cases:
      - baddbmm
  - verdict: unsupported
    cases:
      - batch_norm
  - verdict: unsupported
    cases:
      - bernoulli
  - verdict: unsupported
    cases:
      - binary_cross_entropy
  - verdict: unsupported
    cases:
      - binary_cross_entropy_backward
  - verdict: unsupported
    cases:
      - binary_cross_entropy_with_logits
  - verdict: unsupported
    cases:
      - bincount
  - verdict: unsupported
    cases:
      - bitwise_and
  - verdict: unsupported
    cases:
      - bitwise_left_shift
  - verdict: unsupported
    cases:
      - bitwise_not
  - verdict: unsupported
    cases:
      - bitwise_or
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int64, not of the input's dtype
    cases:
      - bitwise_right_shift/scalar_shapes[shape=0x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "bitwise_right_shift: valid calls are refused in uint8, int8, int16 and int32"
    cases:
      - bitwise_right_shift/scalar[scalar=0|33|64|7]
      - bitwise_right_shift/scalar_shapes[shape=()|1|2x1x3x2x2x2|2x3x4x5|4099]
      - bitwise_right_shift/zero_dim_and_scalar
  - verdict: unsupported
    cases:
      - bitwise_right_shift/every_count|example|floats|in_place|in_place_cannot_hold_the_result|in_place_with_itself|number_first|one_tensor_twice|shapes
      - bitwise_right_shift[length=1025|129|15|16|17|2|257|3|31|32|33|4099|63|64|65|65539|7|8|9|long|short]
      - bitwise_right_shift[other_dtype=int16|int32|int64|int8|uint8]
      - bitwise_right_shift[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - bitwise_right_shift[other_shape=1x3|2x3|3|3x1|3x3]
      - bitwise_right_shift[rank=2|3|4|5]
      - bitwise_right_shift[shape=0|1x1x1|2x0x3|2x1x3x2x1x2x2x2|2x3x2x2|3x23|4x4]
      - bitwise_right_shift[shapes=alternating|channels|column|empty|empty_and_one|empty_and_zero_dim|empty_outer|equal_counts|first_dims_agree|last_dims_agree|leading_ones|long|long_rows|longer|many_rows|matrices|middle|multiple|outer|row|short|single_and_zero_dim|single_of_higher_rank|single_other|single_self|zero_dim]
      - bitwise_right_shift[single=both|one_dim|other|self]
      - bitwise_right_shift[values=zeros]
  - verdict: unsupported
    cases:
      - bitwise_xor
  - verdict: unsupported
    cases:
      - bmm
  - verdict: unsupported
    cases:
      - bucketize
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"(InvalidArgument) The shape of input[0] and input[1] is expected to be equal\""
    cases:
      - cat/flat_empty_tensor_goes_with_any
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - cat/promotion|promotion_sees_every_tensor
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - cat/layouts[second_layout=channels_last]
      - cat/one_tensor_is_copied[layout=channels_last]
  - verdict: unsupported
    cases:
      - cat/no_tensors|out|out_of_a_wider_dtype|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - ceil
  - verdict: unsupported
    cases:
      - celu
  - verdict: unsupported
    cases:
      - channel_shuffle
  - verdict: unsupported
    cases:
      - chunk
  - verdict: unsupported
    cases:
      - clamp
  - verdict: unsupported
    cases:
      - clamp_max
  - verdict: unsupported
    cases:
      - clamp_min
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clone/closes_gaps_and_keeps_the_order
      - clone/every_dtype[layout=transposed]
      - clone/layouts[layout=channels_last|permuted|transposed]
      - clone/long[shape=67x71]
  - verdict: unsupported
    cases:
      - clone/memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
      - clone[memory_format=channels_last|channels_last_3d|contiguous_format|null|preserve_format]
      - clone[rank=1|3|4|5]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: unsupported
    cases:
      - complex
  - verdict: unsupported
    cases:
      - conj_physical
  - verdict: unsupported
    cases:
      - constant_pad_nd
  - verdict: unsupported
    cases:
      - conv1d
  - verdict: unsupported
    cases:
      - conv2d
  - verdict: unsupported
    cases:
      - conv3d
  - verdict: unsupported
    cases:
      - conv_transpose1d
  - verdict: unsupported
    cases:
      - conv_transpose2d
  - verdict: unsupported
    cases:
      - convolution
  - verdict: unsupported
    cases:
      - convolution_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (src must broadcast to the shape of self)
    cases:
      - copy/in_place_does_not_broadcast
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory)
    cases:
      - copy/in_place_on_expanded
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands of different dtypes are refused
    cases:
      - copy/in_place_broadcasting[source=()|2x1x4|3x1]
      - copy/in_place_converts[src_dtype=bfloat16|bool|complex128|complex64|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: operands are not broadcast
    cases:
      - copy/in_place_broadcasting[source=4]
  - verdict: diverge
    kinds: [shape, law]
    finding: "copy: the shape is wrong"
    cases:
      - copy/in_place_broadcasting[source=1|1x1x1]
  - verdict: unsupported
    cases:
      - copy/broadcasting|broadcasts_and_converts|crossed|does_not_broadcast|layouts_differ|non_blocking|out|out_of_wrong_dtype|out_resized
      - copy[dtype=complex128|complex64|float64|int16|int8|uint8]
      - copy[layout=channels_last|expanded]
      - copy[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - copy[to_dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - copysign
  - verdict: unsupported
    cases:
      - cos
  - verdict: unsupported
    cases:
      - cosh
  - verdict: unsupported
    cases:
      - cosine_similarity
  - verdict: unsupported
    cases:
      - count_nonzero
  - verdict: unsupported
    cases:
      - cross_entropy_loss
  - verdict: unsupported
    cases:
      - ctc_loss
  - verdict: unsupported
    cases:
      - cummax
  - verdict: unsupported
    cases:
      - cummin
  - verdict: unsupported
    cases:
      - cumprod
  - verdict: unsupported
    cases:
      - cumsum
  - verdict: unsupported
    cases:
      - deg2rad
  - verdict: unsupported
    cases:
      - detach
  - verdict: unsupported
    cases:
      - diag_embed
  - verdict: unsupported
    cases:
      - diagonal
  - verdict: unsupported
    cases:
      - digamma
  - verdict: unsupported
    cases:
      - dim/highest_rank
  - verdict: unsupported
    cases:
      - div
  - verdict: unsupported
    cases:
      - dot
  - verdict: unsupported
    cases:
      - dropout
  - verdict: unsupported
    cases:
      - einsum
  - verdict: unsupported
    cases:
      - elu
  - verdict: unsupported
    cases:
      - elu_backward
  - verdict: unsupported
    cases:
      - embedding
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - empty/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "empty, empty_like and zeros_like: valid calls are refused when `memory_format` is given"
    cases:
      - empty/channels_last
      - empty/channels_last_on_a_named_device[device=cpu]
      - empty[size=1x3x1x5x2|1x3x4x5|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x6|5x4x3x2|6x5x4x3x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "empty and empty_like: valid calls are refused when `layout` is given"
    cases:
      - empty/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full, empty and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - empty/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - empty/channels_last_on_a_named_device[device=meta]
      - empty/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size
      - empty[before=1x2x3|3x2|6|larger|longer|smaller]
      - empty[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - empty[size=2x0|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "empty, empty_like and zeros_like: valid calls are refused when `memory_format` is given"
    cases:
      - empty_like/channels_last_with_short_dims|preserve_format
      - empty_like[format=2d|3d|preserve_format]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "empty and empty_like: valid calls are refused when `layout` is given"
    cases:
      - empty_like/options_that_ask_nothing
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - empty_like/any_order_of_dims_is_kept|dense_strides_are_kept|example
      - empty_like/long[layout=transposed]
      - empty_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed|permuted]
      - empty_like/strides_are_kept_with_other_options[layout=channels_last|transposed]
  - verdict: unsupported
    cases:
      - empty_like/on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - empty_like[device=meta]
      - empty_like[shape=2x1x2x1x2x1x2x1x2x3|2x1x3x2x2]
  - verdict: crash
    finding: invalid calls crash (each dim needs one stride)
    cases:
      - empty_strided/lengths_differ[stride=3x1|6x3x1]
  - verdict: crash
    finding: invalid calls crash (strides cannot be negative)
    cases:
      - empty_strided/negative_stride
  - verdict: crash
    finding: invalid calls crash (the storage's size does not fit 64 bits)
    cases:
      - empty_strided/span_overflows
  - verdict: crash
    finding: "empty_strided: valid calls crash"
    cases:
      - empty_strided/stride_past_16_bits|with_gaps
      - empty_strided/strides_on_a_named_device[device=cpu]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each dim needs one stride)
    cases:
      - empty_strided/lengths_differ[stride=()|1]
  - verdict: unsupported
    cases:
      - empty_strided/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_starts_empty|span_past_32_bits
      - empty_strided/strides_on_a_named_device[device=meta]
  - verdict: unsupported
    cases:
      - eq
  - verdict: unsupported
    cases:
      - equal
  - verdict: unsupported
    cases:
      - erf
  - verdict: unsupported
    cases:
      - erfc
  - verdict: unsupported
    cases:
      - erfinv
  - verdict: unsupported
    cases:
      - exp
  - verdict: unsupported
    cases:
      - exp2
  - verdict: unsupported
    cases:
      - expand
  - verdict: unsupported
    cases:
      - expm1
  - verdict: unsupported
    cases:
      - exponential
  - verdict: unsupported
    cases:
      - eye
  - verdict: unsupported
    cases:
      - fft_fft
  - verdict: unsupported
    cases:
      - fft_fftn
  - verdict: unsupported
    cases:
      - fft_ifft
  - verdict: unsupported
    cases:
      - fft_irfft
  - verdict: unsupported
    cases:
      - fft_rfft
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "fill: valid calls are refused for NaN or infinities when `value` is given"
    cases:
      - fill/in_place_special_values[group=nans]
  - verdict: unsupported
    cases:
      - fill/crossed|out|out_of_wrong_dtype|out_resized|replaces_nan_and_infinity|special_values
      - fill[dtype=complex128|complex64|int16|uint8]
      - fill[layout=channels_last|expanded|expanded_last]
      - fill[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|3|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - fill[value=-1|-1e+39|-2.75|-3|0|0.1|0.5|1+2j|1e+39|1e-300|1j|2.75|256|3|4294967296|above|below|false|infinite|nan|true]
      - fill[value_dtype=bool|float64|int64]
  - verdict: unsupported
    cases:
      - flatten
  - verdict: unsupported
    cases:
      - flip
  - verdict: unsupported
    cases:
      - floor
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "floor_divide: valid calls are refused: \"(InvalidArgument) The type of data we are trying to retrieve (int64) does not match ...\""
    cases:
      - floor_divide/scalar_in_place[layout=contiguous|transposed]
  - verdict: unsupported
    cases:
      - floor_divide/example|in_place_cannot_hold_the_result|in_place_with_itself|large_quotients|nearly_whole_quotients|one_tensor_twice|out_after_promotion|out_has_the_broadcast_shape|out_is_an_input|scalar_keeps_its_precision|signs|whole_range|zero_dim_and_scalar
      - floor_divide[dtype=bfloat16|bool|complex64|float16|float64|int16|int32|int8|uint8]
      - floor_divide[form=column|row|same|scalar|tensor|zero_dim]
      - floor_divide[layout=channels_last|expanded|offset|padded|permuted]
      - floor_divide[left=halves|huge|infinities|nans|precision|tiny|units|zeros]
      - floor_divide[length=1025|129|15|16|17|2|257|3|31|32|33|4099|63|64|65|65539|7|8|9|long|short]
      - floor_divide[other_dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8]
      - floor_divide[other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped|transposed]
      - floor_divide[other_shape=1x3|2x3|3|3x1|3x3]
      - floor_divide[out_dtype=bool|float16|float64|int64]
      - floor_divide[out_layout=contiguous|offset|padded|stepped|transposed]
      - floor_divide[rank=1|2|3|4|5]
      - floor_divide[scalar=-0.0|-0.75|-1|-1.5|-3|-65537|-9007199254740993|-inf|0.0|1|1000|16777217|2|2.0|2147483646|3|4|4294967299|9007199254740993|9223372036854775806|inf|nan]
      - floor_divide[shape=()|0|0x3|1|1x1x1|2x0x3|2x1x3x2x1x2x2x2|2x1x3x2x2x2|2x3x2x2|2x3x4x5|3x23|4099|4x4]
      - floor_divide[shapes=alternating|channels|column|empty|empty_and_one|empty_and_zero_dim|empty_outer|equal_counts|first_dims_agree|last_dims_agree|leading_ones|long|long_rows|longer|many_rows|matrices|middle|multiple|outer|row|short|single_and_zero_dim|single_of_higher_rank|single_other|single_self|zero_dim]
      - floor_divide[single=both|one_dim|other|self]
      - floor_divide[values=huge|infinities|nans|precision|tiny|units|zeros]
  - verdict: unsupported
    cases:
      - fmax
  - verdict: unsupported
    cases:
      - fmin
  - verdict: unsupported
    cases:
      - fmod
  - verdict: unsupported
    cases:
      - frac
  - verdict: unsupported
    cases:
      - frexp
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the dtype cannot hold the integer, and the like)
    cases:
      - full/complex_as_real|float_out_of_integer_range|float_out_of_range|inferred_dtype_is_not_widened|integer_out_of_range|not_finite_as_integer|out_of_range_at_any_size
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - full/element_count_overflows
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - full/block_edges|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - full/dtype_follows_the_number[fill=lowest|negative|one|zero]
      - full[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not bool
    cases:
      - full/dtype_follows_the_number[fill=false|true]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - full/dtype_follows_the_number[fill=real_complex]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - full/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full, empty and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - full/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not complex64
    cases:
      - full/dtype_follows_the_number[fill=complex]
  - verdict: diverge
    kinds: [value, dtype]
    finding: with no dtype given, the result is float32, not int64
    cases:
      - full/dtype_follows_the_number[fill=past_float64]
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|long_out|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: unsupported
    cases:
      - full_like
  - verdict: unsupported
    cases:
      - gather
  - verdict: unsupported
    cases:
      - gcd
  - verdict: unsupported
    cases:
      - ge
  - verdict: unsupported
    cases:
      - gelu
  - verdict: unsupported
    cases:
      - gelu_backward
  - verdict: unsupported
    cases:
      - glu
  - verdict: unsupported
    cases:
      - glu_backward
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: unsupported
    cases:
      - grid_sampler_3d
  - verdict: unsupported
    cases:
      - group_norm
  - verdict: unsupported
    cases:
      - gt
  - verdict: unsupported
    cases:
      - hardshrink
  - verdict: unsupported
    cases:
      - hardsigmoid
  - verdict: unsupported
    cases:
      - hardsigmoid_backward
  - verdict: unsupported
    cases:
      - hardswish
  - verdict: unsupported
    cases:
      - hardswish_backward
  - verdict: unsupported
    cases:
      - hardtanh
  - verdict: unsupported
    cases:
      - hardtanh_backward
  - verdict: unsupported
    cases:
      - heaviside
  - verdict: unsupported
    cases:
      - histc
  - verdict: unsupported
    cases:
      - huber_loss
  - verdict: unsupported
    cases:
      - huber_loss_backward
  - verdict: unsupported
    cases:
      - hypot
  - verdict: unsupported
    cases:
      - i0
  - verdict: unsupported
    cases:
      - im2col
  - verdict: unsupported
    cases:
      - index
  - verdict: unsupported
    cases:
      - index_add
  - verdict: unsupported
    cases:
      - index_copy
  - verdict: unsupported
    cases:
      - index_fill
  - verdict: unsupported
    cases:
      - index_put
  - verdict: unsupported
    cases:
      - index_reduce
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank), and the like)
    cases:
      - index_select/dim_out_of_range[shape=2x2|2x2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be 0-d or a vector)
    cases:
      - index_select/index_is_a_matrix[sizes=1x1]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices cannot be negative)
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - index_select/scalar
      - index_select[sizes=()]
  - verdict: unsupported
    cases:
      - index_select/out|out_of_wrong_dtype|out_resized
      - index_select[dtype=float16|int16|int8|uint8]
      - index_select[layout=expanded|offset]
  - verdict: unsupported
    cases:
      - instance_norm
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "is_contiguous: valid calls are refused: \"`MemoryFormat` other than Contiguous [ATen/core/TensorBody.h:146]\""
    cases:
      - is_contiguous/channels_last_without_a_batch|formats_channels_last_3d|formats_dtypes|formats_long[format=channels_last|channels_last_3d]
      - is_contiguous/each_format[shape=1x1x1x1|1x3x4x5|2x3x1x1x1|2x3x1x4x5|2x3x1x5|2x3x4x5x2|3x4x5]
      - is_contiguous/formats_crossed[size_class=ragged|square]
      - is_contiguous/formats_dtypes[view=zero_dim]
      - is_contiguous/formats_huge[view=count_past_31_bits|count_past_53_bits|stride_past_32_bits]
      - is_contiguous/formats_layouts[shape=()|2x3x4x5|5]
      - is_contiguous/formats_long[shape=2x257]
      - is_contiguous/formats_odd_strides[view=last_expanded|one_column|one_element|one_row|outer_dims_swapped|reversed_dims]
      - is_contiguous/formats_ranks[shape=2x3|2x3x1x2x4x1x2x5x3|2x3x4|2x3x4x5x6|3x2x1x4x2x5]
      - is_contiguous/formats_size_one_dims[shape=3x1x2|4x1]
      - is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - is_contiguous/one_stride_changed[factor=1|2]
  - verdict: diverge
    kinds: [value, law]
    finding: "is_contiguous: wrong values when an input is strided"
    cases:
      - is_contiguous/each_format[shape=2x1x4x5x2]
      - is_contiguous/huge[view=size_past_31_bits|size_past_32_bits|size_past_53_bits|stride_past_32_bits]
      - is_contiguous/odd_strides[view=one_column|one_element|one_row]
      - is_contiguous[view=size_past_31_bits|size_past_32_bits|size_past_53_bits|transposed_row]
  - verdict: diverge
    kinds: [value, law]
    finding: "is_contiguous: wrong values"
    cases:
      - is_contiguous[shape=0|0x3|2x0x4|3x0|3x2x2x0]
      - is_contiguous[view=empty|empty_slice]
  - verdict: unsupported
    cases:
      - is_contiguous/formats_highest_rank|highest_rank
  - verdict: unsupported
    cases:
      - isclose
  - verdict: unsupported
    cases:
      - isfinite
  - verdict: unsupported
    cases:
      - isin
  - verdict: unsupported
    cases:
      - isinf
  - verdict: unsupported
    cases:
      - isnan
  - verdict: unsupported
    cases:
      - isneginf
  - verdict: unsupported
    cases:
      - isposinf
  - verdict: unsupported
    cases:
      - kl_div
  - verdict: unsupported
    cases:
      - kron
  - verdict: unsupported
    cases:
      - kthvalue
  - verdict: unsupported
    cases:
      - l1_loss
  - verdict: unsupported
    cases:
      - layer_norm
  - verdict: unsupported
    cases:
      - lcm
  - verdict: unsupported
    cases:
      - le
  - verdict: unsupported
    cases:
      - leaky_relu
  - verdict: unsupported
    cases:
      - leaky_relu_backward
  - verdict: unsupported
    cases:
      - lerp
  - verdict: unsupported
    cases:
      - lgamma
  - verdict: unsupported
    cases:
      - lift_fresh
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex
  - verdict: unsupported
    cases:
      - linalg_cross
  - verdict: unsupported
    cases:
      - linalg_det
  - verdict: unsupported
    cases:
      - linalg_eigh
  - verdict: unsupported
    cases:
      - linalg_inv
  - verdict: unsupported
    cases:
      - linalg_inv_ex
  - verdict: unsupported
    cases:
      - linalg_lu
  - verdict: unsupported
    cases:
      - linalg_matrix_exp
  - verdict: unsupported
    cases:
      - linalg_qr
  - verdict: unsupported
    cases:
      - linalg_slogdet
  - verdict: unsupported
    cases:
      - linalg_solve
  - verdict: unsupported
    cases:
      - linalg_solve_triangular
  - verdict: unsupported
    cases:
      - linalg_svd
  - verdict: unsupported
    cases:
      - linalg_svdvals
  - verdict: unsupported
    cases:
      - linalg_vector_norm
  - verdict: unsupported
    cases:
      - linear
  - verdict: unsupported
    cases:
      - linspace
  - verdict: unsupported
    cases:
      - log
  - verdict: unsupported
    cases:
      - log10
  - verdict: unsupported
    cases:
      - log1p
  - verdict: unsupported
    cases:
      - log2
  - verdict: unsupported
    cases:
      - log_sigmoid
  - verdict: unsupported
    cases:
      - log_softmax
  - verdict: unsupported
    cases:
      - logaddexp
  - verdict: unsupported
    cases:
      - logaddexp2
  - verdict: unsupported
    cases:
      - logcumsumexp
  - verdict: unsupported
    cases:
      - logical_and
  - verdict: unsupported
    cases:
      - logical_not
  - verdict: unsupported
    cases:
      - logical_or
  - verdict: unsupported
    cases:
      - logical_xor
  - verdict: unsupported
    cases:
      - logit
  - verdict: unsupported
    cases:
      - logspace
  - verdict: unsupported
    cases:
      - logsumexp
  - verdict: unsupported
    cases:
      - lt
  - verdict: unsupported
    cases:
      - masked_fill
  - verdict: unsupported
    cases:
      - masked_scatter
  - verdict: unsupported
    cases:
      - masked_select
  - verdict: unsupported
    cases:
      - matmul
  - verdict: unsupported
    cases:
      - max
  - verdict: unsupported
    cases:
      - max_pool1d
  - verdict: unsupported
    cases:
      - max_pool2d
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: unsupported
    cases:
      - max_unpool2d
  - verdict: unsupported
    cases:
      - maximum
  - verdict: unsupported
    cases:
      - mean
  - verdict: unsupported
    cases:
      - median
  - verdict: unsupported
    cases:
      - min
  - verdict: unsupported
    cases:
      - minimum
  - verdict: unsupported
    cases:
      - mish
  - verdict: unsupported
    cases:
      - mish_backward
  - verdict: unsupported
    cases:
      - mm
  - verdict: unsupported
    cases:
      - mode
  - verdict: unsupported
    cases:
      - movedim
  - verdict: unsupported
    cases:
      - mse_loss
  - verdict: unsupported
    cases:
      - mse_loss_backward
  - verdict: unsupported
    cases:
      - mul
  - verdict: unsupported
    cases:
      - multinomial
  - verdict: unsupported
    cases:
      - mv
  - verdict: unsupported
    cases:
      - nan_to_num
  - verdict: unsupported
    cases:
      - nanmean
  - verdict: unsupported
    cases:
      - nanmedian
  - verdict: unsupported
    cases:
      - nansum
  - verdict: unsupported
    cases:
      - narrow
  - verdict: unsupported
    cases:
      - native_batch_norm
  - verdict: unsupported
    cases:
      - native_batch_norm_backward
  - verdict: unsupported
    cases:
      - native_dropout
  - verdict: unsupported
    cases:
      - native_dropout_backward
  - verdict: unsupported
    cases:
      - native_group_norm
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: unsupported
    cases:
      - native_layer_norm
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: unsupported
    cases:
      - ne
  - verdict: unsupported
    cases:
      - neg
  - verdict: unsupported
    cases:
      - new_empty
  - verdict: unsupported
    cases:
      - new_empty_strided
  - verdict: unsupported
    cases:
      - new_full
  - verdict: unsupported
    cases:
      - new_ones
  - verdict: unsupported
    cases:
      - new_zeros
  - verdict: unsupported
    cases:
      - nextafter
  - verdict: unsupported
    cases:
      - nll_loss
  - verdict: unsupported
    cases:
      - nll_loss2d_backward
  - verdict: unsupported
    cases:
      - nll_loss2d_forward
  - verdict: unsupported
    cases:
      - nll_loss_backward
  - verdict: unsupported
    cases:
      - nll_loss_forward
  - verdict: unsupported
    cases:
      - nonzero
  - verdict: unsupported
    cases:
      - norm
  - verdict: unsupported
    cases:
      - normal
  - verdict: unsupported
    cases:
      - numel/highest_rank
  - verdict: unsupported
    cases:
      - one_hot
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - ones/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - ones/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full, empty and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - ones/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - ones/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: unsupported
    cases:
      - ones_like
  - verdict: unsupported
    cases:
      - outer
  - verdict: unsupported
    cases:
      - pad
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (every dim must be named once)
    cases:
      - permute/wrong_number_of_dims[dims=()|1x0]
  - verdict: unsupported
    cases:
      - pixel_shuffle
  - verdict: unsupported
    cases:
      - pixel_unshuffle
  - verdict: unsupported
    cases:
      - polar
  - verdict: unsupported
    cases:
      - polygamma
  - verdict: unsupported
    cases:
      - pow
  - verdict: unsupported
    cases:
      - prelu
  - verdict: unsupported
    cases:
      - prod
  - verdict: unsupported
    cases:
      - put
  - verdict: unsupported
    cases:
      - quantile
  - verdict: unsupported
    cases:
      - rad2deg
  - verdict: unsupported
    cases:
      - rand
  - verdict: unsupported
    cases:
      - rand_like
  - verdict: unsupported
    cases:
      - randint
  - verdict: unsupported
    cases:
      - randn
  - verdict: unsupported
    cases:
      - randn_like
  - verdict: unsupported
    cases:
      - randperm
  - verdict: unsupported
    cases:
      - reciprocal
  - verdict: unsupported
    cases:
      - reflection_pad1d
  - verdict: unsupported
    cases:
      - reflection_pad1d_backward
  - verdict: unsupported
    cases:
      - reflection_pad2d
  - verdict: unsupported
    cases:
      - reflection_pad2d_backward
  - verdict: unsupported
    cases:
      - reflection_pad3d
  - verdict: unsupported
    cases:
      - relu
  - verdict: unsupported
    cases:
      - relu6
  - verdict: unsupported
    cases:
      - remainder
  - verdict: unsupported
    cases:
      - repeat
  - verdict: unsupported
    cases:
      - repeat_interleave
  - verdict: unsupported
    cases:
      - replication_pad1d
  - verdict: unsupported
    cases:
      - replication_pad1d_backward
  - verdict: unsupported
    cases:
      - replication_pad2d
  - verdict: unsupported
    cases:
      - replication_pad2d_backward
  - verdict: unsupported
    cases:
      - replication_pad3d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the sizes must hold the elements, and at most one is -1)
    cases:
      - reshape/does_not_fit[shape=0x3]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - reshape/ranks[shape=()]
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - rms_norm
  - verdict: unsupported
    cases:
      - roll
  - verdict: unsupported
    cases:
      - rot90
  - verdict: unsupported
    cases:
      - round
  - verdict: unsupported
    cases:
      - rsqrt
  - verdict: unsupported
    cases:
      - rsub
  - verdict: unsupported
    cases:
      - scalar_tensor
  - verdict: unsupported
    cases:
      - scaled_dot_product_attention
  - verdict: unsupported
    cases:
      - scatter
  - verdict: unsupported
    cases:
      - scatter_add
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - searchsorted
  - verdict: unsupported
    cases:
      - select
  - verdict: unsupported
    cases:
      - select_backward
  - verdict: unsupported
    cases:
      - select_scatter
  - verdict: unsupported
    cases:
      - selu
  - verdict: unsupported
    cases:
      - sgn
  - verdict: unsupported
    cases:
      - sigmoid
  - verdict: unsupported
    cases:
      - sigmoid_backward
  - verdict: unsupported
    cases:
      - sign
  - verdict: unsupported
    cases:
      - signbit
  - verdict: unsupported
    cases:
      - silu
  - verdict: unsupported
    cases:
      - silu_backward
  - verdict: unsupported
    cases:
      - sin
  - verdict: unsupported
    cases:
      - sinc
  - verdict: unsupported
    cases:
      - sinh
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a 0-d tensor has no dims)
    cases:
      - size/dim_of_zero_dim_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank), and the like)
    cases:
      - size/dim_out_of_range
  - verdict: unsupported
    cases:
      - size/highest_rank|one_dim_highest_rank
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "slice: valid calls are refused: \"(InvalidArgument) The length of axes (1) and length of ends (0) should be same\""
    cases:
      - slice/bounds[start=-5]
      - slice/bounds_in_any_layout
      - slice/steps[step=3|6]
      - slice[dim=-3|-4|-5|1|3|4]
      - slice[dtype=bool|complex64|int16|int64|int8|uint8]
      - slice[layout=channels_last|expanded|padded|permuted]
      - slice[shape=0|0x3|1|1031|1x1|1x4|257|2x0x3|2x3x2x4x2|2x3x4|2x3x4x5|3x0|3x1x2|3x2x1x4x2|3x3|3x4x5|4099|4x1|4x4|5|5x223|6|66001|67x71]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "slice: valid calls are refused: \"(InvalidArgument) The length of axes (1) and length of starts (0) should be same\""
    cases:
      - slice/bounds[start=null]
      - slice/everything_unless_told|first_dim_unless_told
      - slice/rows_crossed[step=2|3]
      - slice[size_class=many_channels|ragged|row_197|row_769|wide_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "slice: valid calls are refused: \"(InvalidArgument) The rank of input should be less than 7\""
    cases:
      - slice/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [shape, law]
    finding: "slice: `step` is ignored"
    cases:
      - slice/crossed|sliced_crossed[step=3]
      - slice/every_other
      - slice[end=2147483648|4|4294967298|9]
  - verdict: unsupported
    cases:
      - slice_backward
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: unsupported
    cases:
      - smooth_l1_loss
  - verdict: unsupported
    cases:
      - smooth_l1_loss_backward
  - verdict: unsupported
    cases:
      - soft_margin_loss
  - verdict: unsupported
    cases:
      - softmax
  - verdict: unsupported
    cases:
      - softplus
  - verdict: unsupported
    cases:
      - softplus_backward
  - verdict: unsupported
    cases:
      - softshrink
  - verdict: unsupported
    cases:
      - softshrink_backward
  - verdict: unsupported
    cases:
      - sort
  - verdict: unsupported
    cases:
      - special_entr
  - verdict: unsupported
    cases:
      - special_erfcx
  - verdict: unsupported
    cases:
      - special_i0e
  - verdict: unsupported
    cases:
      - special_i1e
  - verdict: unsupported
    cases:
      - special_log_ndtr
  - verdict: unsupported
    cases:
      - special_ndtri
  - verdict: unsupported
    cases:
      - special_xlog1py
  - verdict: unsupported
    cases:
      - split
  - verdict: unsupported
    cases:
      - split_with_sizes
  - verdict: unsupported
    cases:
      - sqrt
  - verdict: unsupported
    cases:
      - square
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank), and the like)
    cases:
      - squeeze/dim_out_of_range[shape=2|2x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a dim is named twice)
    cases:
      - squeeze/repeated_dim
  - verdict: diverge
    kinds: [shape]
    finding: "squeeze: the shape is wrong"
    cases:
      - squeeze/down_to_a_scalar[shape=1]
      - squeeze/several_dims[dim=()]
  - verdict: unsupported
    cases:
      - squeeze/all_dims|in_place|in_place_all_dims
      - squeeze[shape=0x1|1x2x1x3x1|2x3]
  - verdict: unsupported
    cases:
      - stack
  - verdict: unsupported
    cases:
      - std
  - verdict: unsupported
    cases:
      - std_mean
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a 0-d tensor has no dims)
    cases:
      - stride/dim_of_zero_dim_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dim must be in [-rank, rank), and the like)
    cases:
      - stride/dim_out_of_range
  - verdict: unsupported
    cases:
      - stride/highest_rank|one_dim_highest_rank
  - verdict: unsupported
    cases:
      - sub
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype and the dtype of out differ)
    cases:
      - sum/out_contradicts_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not int64
    cases:
      - sum/crossed[size_class=many_rows|tiled]
      - sum/empty_list_of_dims[shape=()]
      - sum/every_dtype|every_position_counts|long_slice|slices_of_one|whole[dtype=bool|int16|int32|int8|uint8]
      - sum/integers_add_in_int64[dtype=bool|int16|int8|uint8]
      - sum/last_element_counts[size=1025|129]
      - sum/layouts[layout=channels_last|offset|padded|stepped|transposed]
      - sum/long_and_exact[dtype=int8]
      - sum/many_slices[size=4099]
      - sum/several_dims[dtype=int32]
      - sum/sliced_crossed[size_class=ragged|square]
      - sum/special_pairs[dtype=int16|int32|int8|uint8]
      - sum/special_pairs[group=precision]
      - sum/whole[shape=2x3x4]
      - sum/whole_crossed
      - sum/whole_decided_by_one[layout=padded]
      - sum/whole_of_ground_alone[layout=offset|stepped]
      - sum/whole_strided[layout=expanded|offset|padded|stepped|transposed]
      - sum[dim=-1x-3|-1x1x-4x2|-3|-4|0x1x2x3|1x-1|2|5]
      - sum[shape=1025|3x3|7]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - sum/crossed[size_class=ragged]
      - sum/every_dtype|slices_of_one|whole[dtype=bfloat16|float16|int64]
      - sum/every_position_counts|long_slice[dtype=bfloat16|complex128|complex64|float16|float64|int64]
      - sum/float16_survives_a_large_partial_sum|half_types_add_in_float32
      - sum/infinity_among_ordinary|nan_in_every_position[dtype=bfloat16|float16|float64]
      - sum/long_and_exact[dtype=float64]
      - sum/special_pairs[dtype=bfloat16|float16|float64|int64]
      - sum/special_pairs[group=infinities|nans]
      - sum/whole_of_tiny_or_precise_values[dtype=bfloat16|float16]
      - sum/whole_of_tiny_or_precise_values[group=precision]
      - sum/whole_with_special_value[value=-inf|nan]
      - sum/whole_with_two_special_values[pair=0xinf|0xnan|infxnan]
      - sum[at=17|300]
      - sum[size_class=many_channels|row_2048|row_3001|row_769]
  - verdict: diverge
    kinds: [dtype]
    finding: the result does not have the dtype that was asked for
    cases:
      - sum/dtype_argument_with_nothing_to_combine[shape=0]
  - verdict: diverge
    kinds: [dtype]
    finding: small integers are not widened to int64
    cases:
      - sum/empty_slices[shape=0|2x0x3]
      - sum/no_slices[shape=2x0x3]
      - sum/whole_empty[shape=0]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/out[layout=contiguous]
      - sum/out_sets_the_dtype
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "the result does not take the dtype of `out`"
    cases:
      - sum/crossed_out[size_class=wide_rows]
      - sum/out[layout=offset]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` that is not contiguous is refused"
    cases:
      - sum/crossed_out[size_class=ragged|tiled]
      - sum/out[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sum/out_resized
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in `crossed_out`"
    cases:
      - sum/crossed_out[size_class=many_rows]
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in float16 and bfloat16"
    cases:
      - sum/dtype_argument[to_dtype=int64]
      - sum/dtype_argument_widens_first[to_dtype=float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - sum/every_dtype|slices_of_one|whole[dtype=complex128|complex64|float64]
      - sum/int64_is_exact
      - sum/long_and_exact[dtype=complex64]
      - sum/whole_of_tiny_or_precise_values[dtype=float64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: the result is float32, not int64
    cases:
      - sum/integers_add_in_int64[dtype=int32]
  - verdict: unsupported
    cases:
      - sym_is_contiguous
  - verdict: unsupported
    cases:
      - sym_numel
  - verdict: unsupported
    cases:
      - sym_size
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride
  - verdict: unsupported
    cases:
      - t
  - verdict: unsupported
    cases:
      - take
  - verdict: unsupported
    cases:
      - take_along_dim
  - verdict: unsupported
    cases:
      - tan
  - verdict: unsupported
    cases:
      - tanh
  - verdict: unsupported
    cases:
      - tanh_backward
  - verdict: unsupported
    cases:
      - tensor
  - verdict: unsupported
    cases:
      - threshold
  - verdict: unsupported
    cases:
      - threshold_backward
  - verdict: unsupported
    cases:
      - tile
  - verdict: unsupported
    cases:
      - topk
  - verdict: unsupported
    cases:
      - trace
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
    cases:
      - transpose/dim_out_of_range
  - verdict: crash
    finding: "transpose: valid calls crash when a dim is negative"
    cases:
      - transpose/every_dim[dim=-2|-4|-5|1|2|3|4]
      - transpose[dim=-2|-4|-5|1|3|4]
      - transpose[second=1]
  - verdict: crash
    finding: "transpose: valid calls crash on 0-d tensors"
    cases:
      - transpose/ranks[shape=()]
  - verdict: diverge
    kinds: [shape]
    finding: "transpose: the shape is wrong"
    cases:
      - transpose[shape=0x3|1x4|2x0x3|3x0|4x1]
  - verdict: diverge
    kinds: [value, shape]
    finding: "transpose: the shape is wrong"
    cases:
      - transpose/every_dim[dim=-3|0]
      - transpose[dtype=bfloat16|bool|int16]
      - transpose[layout=channels_last_offset|padded]
      - transpose[shape=2x2x1x3x2x1x2x2x3|2x3x4x5|3x1x2|3x4x5|5x223|67x71]
  - verdict: diverge
    kinds: [value, stride]
    finding: "transpose: wrong values when shape is 3x3, 4x4 or 2x3x2x4x2"
    cases:
      - transpose/ranks[shape=2x3x2x4x2|3x3]
      - transpose[shape=2x3x2x4x2|4x4]
  - verdict: unsupported
    cases:
      - tril
  - verdict: unsupported
    cases:
      - tril_indices
  - verdict: unsupported
    cases:
      - triu
  - verdict: unsupported
    cases:
      - triu_indices
  - verdict: unsupported
    cases:
      - trunc
  - verdict: unsupported
    cases:
      - unbind
  - verdict: unsupported
    cases:
      - unfold
  - verdict: unsupported
    cases:
      - unfold_backward
  - verdict: unsupported
    cases:
      - uniform
  - verdict: unsupported
    cases:
      - unique_consecutive
  - verdict: crash
    finding: invalid calls crash (dim is out of range)
    cases:
      - unsqueeze/dim_out_of_range[shape=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "unsqueeze: valid calls are refused: \"(InvalidArgument) Invalid dimensions, the rank of Input(X) should be in the range of ...\""
    cases:
      - unsqueeze/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
  - verdict: unsupported
    cases:
      - upsample_bicubic2d
  - verdict: unsupported
    cases:
      - upsample_bicubic2d_backward
  - verdict: unsupported
    cases:
      - upsample_bilinear2d
  - verdict: unsupported
    cases:
      - upsample_bilinear2d_backward
  - verdict: unsupported
    cases:
      - upsample_linear1d
  - verdict: unsupported
    cases:
      - upsample_nearest1d
  - verdict: unsupported
    cases:
      - upsample_nearest2d
  - verdict: unsupported
    cases:
      - upsample_nearest2d_backward
  - verdict: unsupported
    cases:
      - upsample_nearest3d
  - verdict: unsupported
    cases:
      - upsample_trilinear3d
  - verdict: unsupported
    cases:
      - var
  - verdict: unsupported
    cases:
      - var_mean
  - verdict: unsupported
    cases:
      - vdot
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "view: valid calls are refused: \"(Unavailable) cannot reshape tensor of 0 elements into shape\""
    cases:
      - view/empty
      - view/no_elements[size=0|0x5|5x0x7]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full, empty and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - view/ranks[shape=2x2x1x3x2x1x2x2x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - view[shape=()]
  - verdict: unsupported
    cases:
      - view_as_complex
  - verdict: unsupported
    cases:
      - view_as_real
  - verdict: unsupported
    cases:
      - where
  - verdict: unsupported
    cases:
      - xlogy
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the number of elements does not fit 64 bits)
    cases:
      - zeros/element_count_overflows
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - zeros/options_that_ask_nothing
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, full, empty and 2 more: valid calls are refused: \"Unimplemented error\""
    cases:
      - zeros/shapes[size=2x1x2x1x2x1x2x1x2x3]
  - verdict: unsupported
    cases:
      - zeros/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - zeros_like/dtype_is_kept_in_any_layout[layout=stepped]
      - zeros_like/dtype_is_kept_in_any_layout|no_elements|vector_tails[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int64|int8|uint8]
      - zeros_like/gaps_and_offset_are_dropped[shape=2x3x4x5|5]
      - zeros_like/no_elements[shape=0|3x0]
      - zeros_like/options_given_as_none|options_left_out
      - zeros_like/shapes[dtype=bfloat16|bool|complex128|complex64|float16|float64|int32|int64|int8|uint8]
      - zeros_like/values_of_self_are_ignored[dtype=bfloat16|complex128|complex64|float16|float64]
      - zeros_like/values_of_self_are_ignored[group=huge|nans|units|zeros]
      - zeros_like/vector_tails[length=17|256|4099|67|9]
      - zeros_like[shape=3x0|3x1|3x1x4|4x3x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float32, not of the input's dtype
    cases:
      - zeros_like/crossed[size_class=square]
      - zeros_like/dense_strides_are_kept[shape=2x3x1x5|2x3x2x2x2x3|2x3x4x2x3|2x3x4x5]
      - zeros_like/example
      - zeros_like/long[layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "empty, empty_like and zeros_like: valid calls are refused when `memory_format` is given"
    cases:
      - zeros_like/channels_last_with_short_dims|preserve_format
      - zeros_like/crossed[size_class=many_rows]
      - zeros_like[format=2d|3d|preserve_format]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ones, zeros, full and 1 more: valid calls are refused: \"`layout` is not supported now\""
    cases:
      - zeros_like/options_that_ask_nothing
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - zeros_like/any_order_of_dims_is_kept
      - zeros_like/dense_strides_are_kept[shape=2x3x4|3x3|3x4]
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=channels_last|permuted]
      - zeros_like/strides_are_kept_with_other_options[layout=permuted|transposed]
  - verdict: unsupported
    cases:
      - zeros_like/crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - zeros_like[device=meta]
      - zeros_like[shape=2x0|2x1x2x1x2x1x2x1x2x3|2x1x3x2x2]
