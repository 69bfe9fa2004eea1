# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: numpy
reference: torch
depth: full
ignore: []
reasons:
  "chunk: the number of results is wrong": "Intended. `array_split` always gives as many parts as it is asked for."
  "chunk: the shape is wrong": "Intended. `array_split` spreads the remainder over the first parts."
  "sum: wrong values in float16 and bfloat16": Intended, but harmful. Sums can be accumulated in the half type itself.
  "mean: wrong values in bfloat16": Intended, but harmful. Only float16 is accumulated in float32.
  "cumsum: wrong values in float16 and bfloat16": Intended, but harmful. The running sum is kept in the half type.
  "var: wrong values in float16 and bfloat16": Intended, but harmful. It is computed in the input's dtype.
  "std: wrong values in float16 and bfloat16": Intended, but harmful. It is computed in the input's dtype.
  "isinf and isnan: elements are left unwritten when `out` is not contiguous": "Bug. The same call is right with a contiguous `out`."
  "signbit: wrong values when `out` is not contiguous": "Bug. The same call is right with a contiguous `out`."
  integer inputs give another floating dtype than float32: Intended. NumPy takes the narrowest float that fits the integer type.
  dtypes are promoted differently with tensors: Intended. NumPy's promotion keeps the precision of both operands.
  dtypes are promoted differently with a 0-d tensor: Intended. Since NumPy 2, a 0-d array is promoted like any other.
  with no dtype given, the result is float64, not float32: Intended. NumPy's default float is float64.
  the result shares memory, and should have its own: "Intended. `flip` and `rot90` return views."
  the result is uint64, not int64: Intended. Unsigned integers are summed as uint64.
  integer inputs are not promoted to float32: "Intended. `reciprocal` divides integers as integers."
  the result is bool, not of the input's dtype: "Intended. Only torch keeps uint8 in `all` and `any`."
  "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\"": Intended. NumPy refuses a dim that torch leaves alone.
  no axis is accepted on a 0-d tensor: Intended. A 0-d array has no axis 0 or -1.
  "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\"": "Intended. `pad` does not crop."
  "an `out` of another shape is refused, not resized": "Intended. NumPy never resizes `out`."
  results are strided where they should be contiguous: Intended. NumPy has its own rules for the layout of a result.
  results are always contiguous: Intended. NumPy has its own rules for the layout of a result.
  results of strided inputs have other strides: Intended. NumPy has its own rules for the layout of a result.
  invalid calls are accepted (both tensors must have the same dtype): Intended. NumPy promotes them.
  "div: wrong values in float16": Intended, but harmful. A Python number is rounded to the array's dtype first, where torch keeps it in float32.
  "mul: wrong values in float16 and bfloat16": Intended, but harmful. A Python number is rounded to the array's dtype first, where torch keeps it in float32.
  "floor_divide: a non-zero is returned where 0 is due in float16": Intended, but harmful. A Python number is rounded to the array's dtype first, where torch keeps it in float32.
  "nan_to_num: wrong values for NaN in bfloat16": Intended. NumPy does not take ml_dtypes' bfloat16 for a floating type, so it replaces nothing.
  "remainder: zeros have the wrong sign when scalar is -0.1": Intended. A zero has the sign of the divisor, as in Python.
  invalid calls are accepted (the input must be floating or complex): Intended. NumPy converts integers to float64.
accepted:
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - __and__/crossed[layout=channels_last,rank=5]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - __lshift__/crossed[layout=channels_last,size_class=square|tiled]
      - __lshift__/crossed[layout=permuted,other_layout=padded]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - __or__/crossed[layout=permuted,size_class=ragged]
      - __or__/crossed[other_layout=contiguous,size_class=long_last]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - __rshift__/crossed[other_layout=expanded_last|transposed,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - __xor__/crossed[layout=channels_last|transposed,size_class=many_rows]
      - __xor__/crossed[other_layout=channels_last]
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
      - _add_relu
  - verdict: unsupported
    cases:
      - _addmm_activation
  - verdict: unsupported
    cases:
      - _aminmax
  - verdict: unsupported
    cases:
      - _amp_foreach_non_finite_check_and_unscale
  - verdict: unsupported
    cases:
      - _batch_norm_no_update
  - verdict: unsupported
    cases:
      - _batch_norm_with_update
  - verdict: unsupported
    cases:
      - _cdist_backward
  - verdict: unsupported
    cases:
      - _cdist_forward
  - verdict: unsupported
    cases:
      - _cholesky_solve_helper
  - verdict: unsupported
    cases:
      - _chunk_cat
  - verdict: unsupported
    cases:
      - _conj
  - verdict: unsupported
    cases:
      - _convolution
  - verdict: unsupported
    cases:
      - _ctc_loss
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: unsupported
    cases:
      - _embedding_bag_dense_backward
  - verdict: unsupported
    cases:
      - _embedding_bag_forward_only
  - verdict: unsupported
    cases:
      - _embedding_bag_per_sample_weights_backward
  - verdict: unsupported
    cases:
      - _euclidean_dist
  - verdict: unsupported
    cases:
      - _fake_quantize_learnable_per_channel_affine
  - verdict: unsupported
    cases:
      - _fake_quantize_learnable_per_tensor_affine
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be complex)
    cases:
      - _fft_c2c/real_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be complex)
    cases:
      - _fft_c2r/not_complex
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - _fft_c2r/out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be real and floating)
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - _fft_r2c/out_is_resized
  - verdict: unsupported
    cases:
      - _foreach_abs
  - verdict: unsupported
    cases:
      - _foreach_acos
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
      - _foreach_asin
  - verdict: unsupported
    cases:
      - _foreach_atan
  - verdict: unsupported
    cases:
      - _foreach_ceil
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
      - _foreach_cos
  - verdict: unsupported
    cases:
      - _foreach_cosh
  - verdict: unsupported
    cases:
      - _foreach_div
  - verdict: unsupported
    cases:
      - _foreach_erf
  - verdict: unsupported
    cases:
      - _foreach_erfc
  - verdict: unsupported
    cases:
      - _foreach_exp
  - verdict: unsupported
    cases:
      - _foreach_expm1
  - verdict: unsupported
    cases:
      - _foreach_floor
  - verdict: unsupported
    cases:
      - _foreach_frac
  - verdict: unsupported
    cases:
      - _foreach_lerp
  - verdict: unsupported
    cases:
      - _foreach_lgamma
  - verdict: unsupported
    cases:
      - _foreach_log
  - verdict: unsupported
    cases:
      - _foreach_log10
  - verdict: unsupported
    cases:
      - _foreach_log1p
  - verdict: unsupported
    cases:
      - _foreach_log2
  - verdict: unsupported
    cases:
      - _foreach_max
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
      - _foreach_round
  - verdict: unsupported
    cases:
      - _foreach_rsqrt
  - verdict: unsupported
    cases:
      - _foreach_sigmoid
  - verdict: unsupported
    cases:
      - _foreach_sign
  - verdict: unsupported
    cases:
      - _foreach_sin
  - verdict: unsupported
    cases:
      - _foreach_sinh
  - verdict: unsupported
    cases:
      - _foreach_sqrt
  - verdict: unsupported
    cases:
      - _foreach_sub
  - verdict: unsupported
    cases:
      - _foreach_tan
  - verdict: unsupported
    cases:
      - _foreach_tanh
  - verdict: unsupported
    cases:
      - _foreach_trunc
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
      - _fused_rms_norm
  - verdict: unsupported
    cases:
      - _fused_sgd
  - verdict: unsupported
    cases:
      - _grouped_mm
  - verdict: unsupported
    cases:
      - _histogramdd_bin_edges
  - verdict: unsupported
    cases:
      - _histogramdd_from_bin_cts
  - verdict: unsupported
    cases:
      - _histogramdd_from_bin_tensors
  - verdict: unsupported
    cases:
      - _index_put_impl
  - verdict: unsupported
    cases:
      - _int_mm
  - verdict: unsupported
    cases:
      - _is_all_true
  - verdict: unsupported
    cases:
      - _is_any_true
  - verdict: unsupported
    cases:
      - _linalg_check_errors
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - _linalg_det/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - _linalg_eigh/integers[vectors=true]
  - verdict: unsupported
    cases:
      - _linalg_eigh/only_one_triangle_is_read
      - _linalg_eigh[vectors=false]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - _linalg_slogdet/integers
  - verdict: unsupported
    cases:
      - _linalg_solve_ex
  - verdict: unsupported
    cases:
      - _linalg_svd[vectors=false]
  - verdict: unsupported
    cases:
      - _log_softmax
  - verdict: unsupported
    cases:
      - _log_softmax_backward_data
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - _logcumsumexp/unusual_operands[trial=zero_dim]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - _logcumsumexp/crossed[dim=-2,dtype=bfloat16,size_class=tiled]
      - _logcumsumexp/crossed[layout=channels_last]
      - _logcumsumexp/crossed[layout=channels_last|permuted,rank=5]
      - _logcumsumexp/crossed[layout=channels_last|permuted,size_class=square|tiled]
  - verdict: diverge
    kinds: [value]
    finding: "_logcumsumexp: wrong values in bfloat16"
    cases:
      - _logcumsumexp/crossed[dtype=bfloat16,layout=expanded]
  - verdict: unsupported
    cases:
      - _masked_softmax
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training
  - verdict: unsupported
    cases:
      - _pdist_backward
  - verdict: unsupported
    cases:
      - _pdist_forward
  - verdict: unsupported
    cases:
      - _prelu_kernel
  - verdict: unsupported
    cases:
      - _prelu_kernel_backward
  - verdict: unsupported
    cases:
      - _safe_softmax
  - verdict: unsupported
    cases:
      - _scaled_dot_product_attention_math
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu
  - verdict: unsupported
    cases:
      - _scaled_dot_product_flash_attention_for_cpu_backward
  - verdict: unsupported
    cases:
      - _scaled_mm
  - verdict: unsupported
    cases:
      - _scaled_mm_v2
  - verdict: unsupported
    cases:
      - _slow_conv2d_forward
  - verdict: unsupported
    cases:
      - _softmax
  - verdict: unsupported
    cases:
      - _softmax_backward_data
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - _stack/promotion
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - _to_copy/crossed[layout=expanded,rank=2,to_dtype=complex128|float16|int64]
      - _to_copy/crossed[layout=expanded,size_class=long_first|many_channels|many_rows|ragged|square]
      - _to_copy/crossed[size_class=inner_ones|many_rows,to_dtype=complex64]
      - _to_copy/crossed[size_class=long_first]
      - _to_copy/crossed[size_class=tiled,to_dtype=float16]
      - _to_copy/crossed[size_class=wide_rows,to_dtype=float64]
      - _to_copy/layouts[layout=expanded,shape=2x3x4x5|4x4]
      - _to_copy/memory_format[layout=expanded,memory_format=null]
      - _to_copy/strided_conversion[layout=expanded]
  - verdict: unsupported
    cases:
      - _to_copy/crossed_out|memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
  - verdict: unsupported
    cases:
      - _trilinear
  - verdict: unsupported
    cases:
      - _unique/complex_numbers
  - verdict: unsupported
    cases:
      - _unique/places_not_asked_for
  - verdict: unsupported
    cases:
      - _unique2/complex_numbers|each_nan_is_its_own|ends_of_the_dtype|neighbours_stay_apart|one_of_the_extras|rare_dtypes
  - verdict: unsupported
    cases:
      - _unique2/each_choice_of_extras_in_bulk
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - _unsafe_index/indices[pick=middle]
  - verdict: unsupported
    cases:
      - _unsafe_index_put
  - verdict: unsupported
    cases:
      - _unsafe_masked_index
  - verdict: unsupported
    cases:
      - _unsafe_masked_index_put_accumulate
  - verdict: unsupported
    cases:
      - _upsample_bicubic2d_aa
  - verdict: unsupported
    cases:
      - _upsample_bicubic2d_aa_backward
  - verdict: unsupported
    cases:
      - _upsample_bilinear2d_aa
  - verdict: unsupported
    cases:
      - _upsample_bilinear2d_aa_backward
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact1d
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact1d_backward
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact2d
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact2d_backward
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact3d
  - verdict: unsupported
    cases:
      - _upsample_nearest_exact3d_backward
  - verdict: unsupported
    cases:
      - _weight_int4pack_mm_for_cpu
  - verdict: unsupported
    cases:
      - _weight_int8pack_mm
  - verdict: unsupported
    cases:
      - _weight_norm
  - verdict: unsupported
    cases:
      - _weight_norm_interface
  - verdict: unsupported
    cases:
      - _weight_norm_interface_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result is real, and self is not)
    cases:
      - abs/complex_in_place
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - abs/out_is_resized
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acos/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|zero_dim]
      - acos/crossed[layout=contiguous|stepped,size_class=empty|ones]
      - acos/crossed[layout=permuted,rank=3,size_class=ones]
      - acos/crossed|dtypes|special_values[dtype=int32|int64]
      - acos/dtypes[dtype=bool|int32|int64,shape=()|0]
      - acos/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - acos/sliced_crossed[layout=transposed_padded,rank=2,size_class=many_channels]
      - acos/sliced_crossed[rank=3,size_class=ragged]
      - acos/sliced_crossed[rank=4|5,size_class=square]
      - acos/special_values[dtype=bool|int32|int64|uint8,values=huge|precision|units]
      - acos/special_values[dtype=int32|int64|int8|uint8,values=huge|precision]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - acos/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - acos/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acos/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - acos/crossed[dtype=int8,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - acos/crossed[layout=channels_last|contiguous,size_class=inner_ones]
      - acos/crossed[rank=1,size_class=long_last|ones]
      - acos/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - acos/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - acos/special_values[dtype=bool|int8|uint8,values=zeros]
      - acos/special_values[dtype=int8,values=units|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acosh/crossed[layout=channels_last,size_class=inner_ones|tiled]
      - acosh/crossed[layout=expanded|expanded_last|padded|permuted,size_class=empty|long_fourth|long_second]
      - acosh/crossed|dtypes|special_values[dtype=bool|int32|int64]
      - acosh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - acosh/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=many_channels]
      - acosh/sliced_crossed[layout=transposed_padded,size_class=ragged]
      - acosh/sliced_crossed[rank=2,size_class=square]
      - acosh/sliced_crossed[rank=3|5,size_class=many_channels]
      - acosh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - acosh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - acosh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - acosh/crossed[dtype=int8|uint8,size_class=inner_ones|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - acosh/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - acosh/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: unsupported
    cases:
      - adaptive_avg_pool2d
  - verdict: unsupported
    cases:
      - adaptive_avg_pool3d
  - verdict: unsupported
    cases:
      - adaptive_max_pool1d
  - verdict: unsupported
    cases:
      - adaptive_max_pool2d
  - verdict: unsupported
    cases:
      - adaptive_max_pool2d_backward
  - verdict: unsupported
    cases:
      - adaptive_max_pool3d
  - verdict: unsupported
    cases:
      - adaptive_max_pool3d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - add/in_place_on_shared_elements
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - add/bfloat16_with_a_complex_zero_dim[single=other|self]
      - add/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - add/broadcast_operand_of_another_dtype[other_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - add/crossed[dtype=float16,size_class=zero_dim]
      - add/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - add/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - add/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - add/zero_dim_promotion[dtype=complex64|float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - add/crossed[other_layout=expanded,size_class=square]
      - add/crossed[other_layout=expanded_last,rank=5,size_class=many_channels]
      - add/crossed[other_layout=transposed,rank=2,size_class=empty]
      - add/crossed[other_layout=transposed,rank=4,size_class=tiled]
      - add/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - add/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - add/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - add/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - add/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - add/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - add/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|0.5|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - add/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - add/crossed[other_layout=padded,rank=2,size_class=many_rows]
      - add/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - add/crossed[other_layout=transposed,rank=3,size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - add/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sub, mul and add: valid calls are refused in uint8, int8 and int32"
    cases:
      - add/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - add/scalar_beyond_the_dtype[dtype=uint8]
      - add/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - add/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - add/crossed[layout=channels_last|permuted,other_layout=padded]
      - add/crossed[layout=permuted,rank=5]
      - add/crossed[layout=transposed,size_class=many_channels]
      - add/crossed[other_layout=offset,rank=5,size_class=ragged]
      - add/crossed[other_layout=padded,rank=5,size_class=many_rows]
      - add/crossed[other_layout=padded|transposed,rank=5,size_class=many_rows]
      - add/crossed[other_layout=permuted,rank=5,size_class=square|tiled]
      - add/crossed[other_layout=stepped,rank=3,size_class=ragged]
      - add/crossed[other_layout=transposed,rank=4,size_class=many_channels]
      - add/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - add/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - add/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 56 more: results are always contiguous"
    cases:
      - add/large_and_transposed[other_layout=contiguous]
  - verdict: unsupported
    cases:
      - add/alpha_and_special_values
  - verdict: unsupported
    cases:
      - add/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|bools_with_false_alpha|example|zero_alpha_still_multiplies
      - add[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|3|9007199254740993]
      - add[form=broadcast_self|itself|scalar]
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
  - verdict: diverge
    kinds: [alias]
    finding: "conj_physical, conj, adjoint and unbind: a copy is returned in place of a view"
    cases:
      - adjoint/crossed[dtype=bfloat16,layout=channels_last]
      - adjoint/crossed[dtype=complex128,size_class=inner_ones|ragged]
      - adjoint/crossed[dtype=complex128|complex64,size_class=ragged]
      - adjoint/tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "adjoint: valid calls are refused, as in `adjoint(float32[]{2.149525})`: \"matrix transpose with ndim < 2 is undefined\""
    cases:
      - adjoint/one_number
  - verdict: diverge
    kinds: [stride, alias]
    finding: "conj_physical, conj, adjoint and unbind: a copy is returned in place of a view"
    cases:
      - adjoint/crossed[dtype=bfloat16|complex128,size_class=many_channels|wide_rows]
      - adjoint/crossed[dtype=bfloat16|complex64,layout=expanded|expanded_last|padded]
  - verdict: unsupported
    cases:
      - affine_grid_generator
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - all/crossed[dtype=uint8,size_class=empty|inner_ones|many_channels|ones|ragged|square|wide_rows|zero_dim]
      - all/crossed[layout=contiguous|offset,rank=5,size_class=many_rows]
      - all/every_dtype[dim=-1|1,dtype=uint8]
      - all/every_dtype[dtype=uint8,layout=contiguous]
      - all/every_position_counts|is_not_a_product|long_slice|slices_of_one|special_pairs|whole|whole_crossed[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - all/crossed[dtype=uint8,layout=channels_last|permuted]
      - all/crossed[dtype=uint8,size_class=all_large|tiled]
      - all/crossed[rank=5,size_class=all_large]
      - all/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - all/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - all/crossed[dtype=bfloat16|float64,rank=4,size_class=many_channels|square]
      - all/crossed[dtype=bool|float32,rank=4,size_class=all_large|tiled]
      - all/crossed[dtype=complex64|int32,rank=4,size_class=many_rows]
      - all/crossed[dtype=float64|int64,layout=permuted,size_class=many_channels]
      - all/crossed[dtype=int16|int32,size_class=many_rows]
      - all/crossed[keepdim=false,layout=channels_last,size_class=all_large|inner_ones|many_channels]
      - all/crossed[keepdim=true,rank=4,size_class=tiled]
      - all/crossed[layout=channels_last|transposed,rank=4,size_class=all_large|many_channels]
      - all/crossed[layout=permuted,rank=5,size_class=square]
      - all/crossed[layout=permuted,size_class=ragged]
      - all/crossed[layout=transposed,rank=5,size_class=many_channels|tiled]
      - all/crossed[layout=transposed,size_class=many_channels]
      - all/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - all/layouts[dim=-1|-2|0,layout=channels_last]
      - all/layouts[dim=-1|-2|1,layout=permuted]
      - all/layouts[dim=0|1,layout=transposed]
      - all/several_dims_strided[dim=0x1,layout=transposed]
      - all/several_dims_strided[dim=2x3,layout=permuted]
      - all/sliced_crossed[dtype=float16,rank=4,size_class=many_channels|square]
      - all/sliced_crossed[dtype=int32,rank=5]
      - all/sliced_crossed[keepdim=false,rank=3,size_class=ragged]
      - all/sliced_crossed[keepdim=false,rank=4,size_class=square]
      - all/sliced_crossed[keepdim=true,rank=5,size_class=ragged]
      - all/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - all/sliced_crossed[layout=channels_last_offset|channels_last_padded,rank=4,size_class=many_channels]
      - all/sliced_crossed[layout=channels_last_padded|transposed_offset,rank=5,size_class=ragged]
      - all/sliced_crossed[rank=3,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - all/few_zeros_among_several_dims[dim=3x0,layout=channels_last]
  - verdict: unsupported
    cases:
      - all/crossed_out|out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - allclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - allclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for infinities when `atol` is given"
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value]
    finding: "allclose: wrong values for huge values"
    cases:
      - allclose/zero_tolerance[at=highest,dtype=int64,steps=1]
      - allclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: unsupported
    cases:
      - alpha_dropout
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - amax/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - amax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - amax/crossed[dtype=bfloat16|bool|float16|int16|int64|int8|uint8,size_class=zero_dim]
      - amax/list_of_dims_of_a_scalar
      - amax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - amax/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - amax/column_major
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - amax/crossed[dtype=int32,rank=5,size_class=tiled]
      - amax/crossed[dtype=int32|int64,size_class=all_large|many_channels]
      - amax/crossed[keepdim=false,layout=channels_last|transposed,size_class=many_rows]
      - amax/crossed[keepdim=true,layout=channels_last|permuted,size_class=many_rows|ragged]
      - amax/crossed[keepdim=true,layout=permuted,size_class=many_rows|tiled]
      - amax/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|ragged]
      - amax/crossed[layout=channels_last|permuted,size_class=ragged]
      - amax/crossed[layout=permuted,rank=5,size_class=tiled]
      - amax/crossed[layout=permuted,size_class=all_large|ragged]
      - amax/crossed[layout=transposed,rank=3]
      - amax/every_dtype[dim=0,layout=transposed]
      - amax/layouts[dim=-1|-2|0,layout=channels_last]
      - amax/layouts[dim=-1|-2|1,layout=permuted]
      - amax/layouts[dim=0|1,layout=transposed]
      - amax/several_dims_strided[dim=0x1,layout=transposed]
      - amax/several_dims_strided[dim=2x3,layout=permuted]
      - amax/sliced_crossed[dim=0,rank=3|4|5]
      - amax/sliced_crossed[dtype=float16|float32,keepdim=true,rank=4,size_class=square]
      - amax/sliced_crossed[dtype=float32,layout=channels_last_offset]
      - amax/sliced_crossed[keepdim=true,layout=channels_last_offset,size_class=many_channels|ragged]
      - amax/sliced_crossed[keepdim=true,rank=5,size_class=many_channels]
      - amax/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - amax/sliced_crossed[layout=channels_last_padded,rank=4,size_class=ragged|square]
      - amax/sliced_crossed[layout=channels_last_padded|transposed_offset,size_class=square]
      - amax/sliced_crossed[layout=transposed_offset,rank=5]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - amin/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - amin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - amin/crossed[dtype=float16|float64|int16|int64|int8,size_class=zero_dim]
      - amin/list_of_dims_of_a_scalar
      - amin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - amin/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - amin/crossed[dtype=bool|uint8,rank=3,size_class=ragged]
      - amin/crossed[dtype=float32,layout=permuted,size_class=many_channels]
      - amin/crossed[dtype=int64,layout=transposed,size_class=ragged]
      - amin/crossed[keepdim=true,layout=channels_last,size_class=many_channels|many_rows|tiled]
      - amin/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|tiled]
      - amin/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - amin/crossed[layout=permuted,rank=5,size_class=many_rows|square]
      - amin/crossed[layout=permuted,size_class=square]
      - amin/crossed[layout=transposed,rank=5,size_class=many_channels|wide_rows]
      - amin/crossed[layout=transposed,size_class=many_rows|wide_rows]
      - amin/every_dtype[dim=0,layout=transposed]
      - amin/layouts[dim=-1|-2|0,layout=channels_last]
      - amin/layouts[dim=-1|-2|1,layout=permuted]
      - amin/layouts[dim=0|1,layout=transposed]
      - amin/several_dims_strided[dim=0x1,layout=transposed]
      - amin/several_dims_strided[dim=2x3,layout=permuted]
      - amin/sliced_crossed[dim=0,rank=3|4|5]
      - amin/sliced_crossed[dtype=float32|int32,rank=4|5,size_class=many_channels]
      - amin/sliced_crossed[dtype=int32,rank=4|5,size_class=many_channels|ragged]
      - amin/sliced_crossed[keepdim=false,layout=channels_last_offset,size_class=square]
      - amin/sliced_crossed[layout=channels_last_offset,rank=4]
      - amin/sliced_crossed[layout=channels_last_padded|transposed_offset,rank=5]
      - amin/sliced_crossed[rank=5,size_class=many_channels]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "argmax, argmin, sort and 16 more: invalid calls are accepted (complex numbers have no order, and the like)"
    cases:
      - aminmax/complex_input
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - aminmax/crossed[dim=-1|0,layout=channels_last]
      - aminmax/crossed[dim=-1|1|2,layout=permuted,rank=3]
      - aminmax/crossed[dim=-2|1,layout=permuted]
      - aminmax/crossed[dim=0,layout=transposed,rank=4]
      - aminmax/crossed[dim=0,layout=transposed,size_class=many_channels]
      - aminmax/crossed[keepdim=false,layout=channels_last,rank=4]
      - aminmax/crossed[layout=channels_last,size_class=many_channels|many_rows|square]
      - aminmax/crossed[layout=channels_last|permuted,size_class=many_channels]
      - aminmax/crossed[layout=permuted,size_class=inner_ones|many_channels|ragged|tiled]
      - aminmax/crossed[layout=permuted|transposed,size_class=ragged]
      - aminmax/crossed[rank=5,size_class=square]
      - aminmax/every_dtype[dim=0,layout=transposed]
      - aminmax/layouts[dim=-1|-2|0,layout=channels_last]
      - aminmax/layouts[dim=-1|-2|1,layout=permuted]
      - aminmax/layouts[dim=0|1,layout=transposed]
      - aminmax/sliced_crossed[dim=-1|-2|0|2,layout=channels_last_offset|channels_last_padded]
      - aminmax/sliced_crossed[dim=0,size_class=ragged|square]
      - aminmax/sliced_crossed[layout=channels_last_offset,rank=4]
      - aminmax/sliced_crossed[layout=channels_last_padded,size_class=many_channels|ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - angle/crossed[layout=expanded|expanded_last|offset,size_class=empty|long_last]
      - angle/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - angle/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - angle[dtype=bool|int32|int64|uint8]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - angle/crossed[dtype=complex128,size_class=tiled]
      - angle/crossed[layout=channels_last,rank=4,size_class=many_channels|ragged]
      - angle/crossed[layout=channels_last|permuted,size_class=many_channels]
      - angle/crossed[layout=permuted,size_class=many_channels|ragged]
      - angle/crossed[layout=transposed,rank=4,size_class=square]
      - angle/dtypes[dtype=complex128|complex64,layout=transposed]
  - verdict: diverge
    kinds: [value]
    finding: "angle: wrong values in `example`, `special_values` and `strided_special_values`"
    cases:
      - angle/example
      - angle/special_values[dtype=bfloat16|float16|float32|float64,values=zeros]
      - angle/strided_special_values[values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: "angle: a non-zero is returned where 0 is due, where `self` is 0, as in `angle(float32[2]{0.0, -0.0})`: 3.1415927, not 0.0"
    cases:
      - angle/special_values_in_bulk[dtype=bfloat16|float16|float32]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - angle/crossed[dtype=int8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - angle/dtypes[dtype=int8,shape=()|1031|3x23|5]
      - angle/special_values[dtype=int8,values=huge|units]
  - verdict: unsupported
    cases:
      - angle/out_cannot_hold_the_result|out_is_resized
      - angle[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - any/crossed[dtype=uint8,size_class=empty|inner_ones|long_second|many_rows|ones|ragged|square|wide_rows|zero_dim]
      - any/crossed[layout=contiguous,rank=4,size_class=many_channels]
      - any/crossed[rank=2,size_class=many_channels]
      - any/every_dtype[dim=-1|1,dtype=uint8]
      - any/every_dtype[dtype=uint8,layout=contiguous]
      - any/every_position_counts|is_not_a_sum|long_slice|one_special_value|slices_of_one|special_pairs|whole|whole_crossed|whole_is_not_a_sum[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride, law]
    finding: the result is bool, not of the input's dtype
    cases:
      - any/crossed[keepdim=true,layout=permuted,size_class=many_channels]
      - any/crossed[layout=channels_last,rank=4,size_class=tiled]
      - any/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - any/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - any[out_shape=0|0x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - any/crossed[dtype=bfloat16|complex64|float32,rank=4,size_class=many_channels|ragged]
      - any/crossed[dtype=complex64|float32,rank=5,size_class=square]
      - any/crossed[dtype=int64,rank=4,size_class=square]
      - any/crossed[keepdim=true,layout=channels_last,size_class=many_channels|ragged]
      - any/crossed[layout=channels_last,rank=5,size_class=all_large|many_channels|ragged|square|tiled]
      - any/crossed[layout=channels_last|permuted,rank=5,size_class=all_large|many_channels|ragged|tiled]
      - any/crossed[layout=permuted,size_class=all_large|inner_ones|many_rows]
      - any/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - any/few_set_among_several_dims[dim=3x0,layout=channels_last]
      - any/few_set_among_several_dims|several_dims_strided[dim=0x1,layout=transposed]
      - any/layouts[dim=-1|-2|0,layout=channels_last]
      - any/layouts[dim=-1|-2|1,layout=permuted]
      - any/layouts[dim=0|1,layout=transposed]
      - any/several_dims_strided[dim=2x3,layout=permuted]
      - any/sliced_crossed[dim=-1|-2|0,rank=4]
      - any/sliced_crossed[dim=-1|0,size_class=ragged]
      - any/sliced_crossed[dim=0x-1,size_class=square]
      - any/sliced_crossed[dtype=float16,rank=5,size_class=many_channels]
      - any/sliced_crossed[keepdim=true,layout=channels_last_offset|channels_last_padded,size_class=many_channels]
      - any/sliced_crossed[keepdim=true,rank=4,size_class=many_channels]
      - any/sliced_crossed[layout=channels_last_padded,size_class=ragged]
      - any/sliced_crossed[layout=transposed_offset,rank=5,size_class=ragged]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must lead from start to end)
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only real numbers form a range)
    cases:
      - arange/no_order[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - arange/dtype_follows_all_three[step=-2.0|1.0|2.0]
      - arange/dtype_follows_end[end=0.0|3.0]
      - arange/large_floats_without_dtype
      - arange[end=-4.0|0.0|3.5|3.75|4.0|6.0]
      - arange[start=-1.5|0.5|1.0]
  - verdict: diverge
    kinds: [shape, law]
    finding: "arange: the shape is wrong when past is 1 and step is 9007199254740993 or -9007199254740993"
    cases:
      - arange/large_steps[past=1,step=-9007199254740993|9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: "arange: the last digits are off"
    cases:
      - arange/count_at_rounding_boundaries[call=downwards,dtype=bfloat16]
      - arange/rounded_steps[count=300,dtype=bfloat16,start=-3.3|1.1,step=0.7]
      - arange/rounded_steps[count=300,dtype=bfloat16|float32,start=1.1,step=0.1]
      - arange/rounded_steps[count=300,dtype=float16,start=1.1,step=-0.3]
      - arange/rounded_steps[count=300|37,dtype=bfloat16,start=1.1,step=0.1|0.7]
      - arange/rounded_steps[count=300|37,dtype=bfloat16|float64,start=-3.3,step=-0.3]
      - arange/rounded_steps[count=37,dtype=bfloat16|float16|float64,start=-3.3,step=-0.3]
      - arange/rounded_steps[count=37,dtype=bfloat16|float64,start=1.1,step=0.1]
  - verdict: diverge
    kinds: [value]
    finding: "arange: wrong values in float16 and bfloat16"
    cases:
      - arange/rounded_steps[count=300|37,dtype=float16,start=-3.3,step=0.7]
  - verdict: diverge
    kinds: [value]
    finding: "arange: wrong values for numbers with many digits when count is 37, 300, 4099 or 66001"
    cases:
      - arange/rounded_steps[count=300|37,dtype=float64,start=-3.3,step=0.1]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: wrong values in float16 and bfloat16"
    cases:
      - arange/error_does_not_accumulate[dtype=bfloat16|float16,start=-5.3]
      - arange/rounded_steps[count=300,dtype=float16,start=-3.3|1.1,step=0.1]
      - arange/rounded_steps[count=300|37,dtype=bfloat16|float16,start=-3.3,step=0.1]
      - arange/step_below_the_precision[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: wrong values for numbers with many digits when count is 37, 300, 4099 or 66001"
    cases:
      - arange/error_does_not_accumulate[dtype=float32,start=-5.3]
  - verdict: diverge
    kinds: [value, law]
    finding: "arange: the last digits are off"
    cases:
      - arange/error_does_not_accumulate[dtype=float64,start=-5.3]
      - arange/rounded_steps[count=300,dtype=float16,start=-3.3,step=-0.3]
      - arange/rounded_steps[count=300,dtype=float64,start=1.1,step=0.1]
      - arange/rounded_steps[count=300|37,dtype=float32,start=-3.3,step=0.1]
      - arange/rounded_steps[count=37,dtype=float16,start=1.1,step=0.1]
      - arange/step_below_the_precision[dtype=float32]
  - verdict: unsupported
    cases:
      - arange/long_out|on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype|step_out_starts_empty
      - arange[before=larger|longer|smaller]
      - arange[end=-8|16777217|4294967299|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arccos/crossed[layout=expanded|transposed,size_class=empty]
      - arccos[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arccos/crossed[dtype=int8|uint8,layout=contiguous|expanded_last|offset|padded|stepped]
      - arccos[dtype=int8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arccosh[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arccosh[dtype=int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arcsin/crossed[rank=4,size_class=ones|wide_rows]
      - arcsin[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arcsin/crossed[dtype=int8|uint8,layout=contiguous|expanded|padded|transposed]
      - arcsin/crossed[dtype=int8|uint8,size_class=inner_ones|long_last|ragged]
      - arcsin[dtype=int8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arcsinh/crossed[layout=expanded_last|padded,rank=2]
      - arcsinh[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arcsinh/crossed[dtype=int8|uint8,size_class=many_channels|tiled|zero_dim]
      - arcsinh/crossed[layout=permuted]
      - arcsinh/crossed[size_class=long_last]
      - arcsinh/special_values[dtype=int8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arctan[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arctan[dtype=int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - arctan2/crossed[dtype=bfloat16,layout=offset]
      - arctan2/crossed[form=int16,other_layout=contiguous|padded|transposed]
      - arctan2/promotion[dtype=bfloat16]
      - arctan2/promotion[other_dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arctan2/crossed[dtype=int32|int64]
      - arctan2/crossed[form=row,other_layout=expanded]
      - arctan2/past_32_bits
      - arctan2/promotion[other_dtype=int32|int8]
      - arctan2[dtype=int32]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - arctan2/crossed[layout=permuted,size_class=tiled]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arctan2/crossed[dtype=int8|uint8,other_layout=contiguous|offset|transposed]
      - arctan2/crossed[dtype=int8|uint8,rank=2]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - arctanh[dtype=int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - argmax/bool_input|complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - argmax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - argmax/out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - argmin/bool_input|complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - argmin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - argmin/out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - argsort/complex_input[descending=false]
  - verdict: diverge
    kinds: [shape, law]
    finding: "0-d results come back with shape [1]"
    cases:
      - argsort/nothing_to_order[descending=false,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - argsort/crossed[dtype=int16|int64,size_class=all_large|many_rows]
      - argsort/crossed[layout=channels_last,rank=4,size_class=many_rows|square]
      - argsort/crossed[layout=channels_last|transposed,rank=5,size_class=many_channels|ragged|tiled]
      - argsort/crossed[layout=channels_last|transposed,size_class=many_channels|many_rows|tiled]
      - argsort/crossed[layout=permuted,rank=5,size_class=square]
      - argsort/crossed[layout=permuted,size_class=all_large|many_channels|ragged]
      - argsort/crossed[layout=transposed,rank=4,size_class=all_large|wide_rows]
      - argsort/crossed[rank=3|4,size_class=all_large]
      - argsort/every_dim[descending=false,layout=permuted]
      - argsort/layouts[descending=false,layout=channels_last|permuted|transposed]
      - argsort/sliced_crossed[dtype=float16|float32,rank=5,size_class=ragged]
      - argsort/sliced_crossed[layout=channels_last_offset|transposed_padded,size_class=square]
      - argsort/sliced_crossed[layout=channels_last_padded|transposed_padded,rank=4]
      - argsort/sliced_crossed[rank=2,size_class=square]
      - argsort/sliced_crossed[rank=3|4,size_class=many_channels]
  - verdict: unsupported
    cases:
      - argsort/bools
      - argsort/long_rows_and_columns[dim=0]
  - verdict: unsupported
    cases:
      - argsort/descending_keeps_ties_in_order
      - argsort[descending=true]
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: unsupported
    cases:
      - as_strided_copy
  - verdict: unsupported
    cases:
      - as_strided_scatter
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asin/crossed[dtype=int32|int64|int8|uint8,size_class=empty|long_last|zero_dim]
      - asin/crossed[layout=channels_last,size_class=ragged]
      - asin/crossed[layout=expanded,rank=2,size_class=inner_ones|many_channels|many_rows]
      - asin/crossed[layout=expanded|permuted|transposed,size_class=empty]
      - asin/crossed[layout=offset|permuted,size_class=ones]
      - asin/crossed|dtypes|special_values[dtype=int32|int64]
      - asin/dtypes[dtype=bool|int32|int64,shape=()|0]
      - asin/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - asin/sliced_crossed[layout=channels_last_padded,rank=4,size_class=many_channels]
      - asin/sliced_crossed[layout=transposed_offset|transposed_padded,rank=5]
      - asin/sliced_crossed[rank=2,size_class=ragged]
      - asin/sliced_crossed[rank=3,size_class=many_channels]
      - asin/sliced_crossed[rank=5,size_class=square]
      - asin/special_values[dtype=bool|int32|int64|int8|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - asin/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - asin/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asin/crossed[dtype=bool,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - asin/crossed[dtype=bool|int8|uint8,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - asin/crossed[layout=channels_last,size_class=all_large|ones]
      - asin/crossed[layout=permuted|stepped,size_class=all_large|inner_ones]
      - asin/crossed[layout=stepped,rank=3,size_class=ones]
      - asin/crossed[size_class=all_large]
      - asin/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - asin/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - asin/special_values[dtype=bool|int8|uint8,values=units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asinh/crossed[dtype=bool|int32|int64,size_class=empty|long_last|long_second|ones|tiled|zero_dim]
      - asinh/crossed[layout=channels_last|padded|transposed,size_class=empty]
      - asinh/crossed[layout=contiguous,rank=2,size_class=many_channels|wide_rows]
      - asinh/crossed[layout=expanded,rank=1]
      - asinh/crossed[layout=expanded_last,rank=5,size_class=wide_rows]
      - asinh/crossed[layout=expanded|padded,rank=4,size_class=long_second|many_channels]
      - asinh/crossed|dtypes|special_values[dtype=int32|int64]
      - asinh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - asinh/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=ragged]
      - asinh/sliced_crossed[rank=2,size_class=square]
      - asinh/sliced_crossed[rank=3,size_class=many_channels]
      - asinh/sliced_crossed[rank=5,size_class=ragged]
      - asinh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - asinh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - asinh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - asinh/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|many_channels|many_rows|ragged|square]
      - asinh/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_fourth|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - asinh/crossed[layout=channels_last,rank=4,size_class=inner_ones|square]
      - asinh/crossed[layout=contiguous,rank=4,size_class=many_channels|wide_rows]
      - asinh/crossed[layout=expanded_last,rank=3,size_class=square|wide_rows]
      - asinh/crossed[layout=expanded|stepped,rank=4,size_class=tiled]
      - asinh/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - asinh/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan/crossed[layout=contiguous|expanded|expanded_last|permuted,size_class=all_large|empty]
      - atan/crossed[rank=1|2|3,size_class=empty]
      - atan/crossed|dtypes|special_values[dtype=int32|int64]
      - atan/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - atan/dtypes[dtype=int32|int64|int8,shape=()|0]
      - atan/sliced_crossed[layout=transposed_offset,rank=5]
      - atan/sliced_crossed[layout=transposed_padded,rank=3,size_class=many_channels]
      - atan/sliced_crossed[rank=2|4,size_class=ragged]
      - atan/sliced_crossed[rank=2|5,size_class=square]
      - atan/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - atan/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - atan/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - atan/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - atan/dtypes[dtype=bool|uint8,shape=()|1031|3x23|5]
      - atan/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - atan2/broadcast_patterns[kept=0x0x0x1]
      - atan2/broadcast_patterns[kept=0x0x1x1|1x1x0x1,partner=complement]
      - atan2/broadcast_patterns[kept=1x0x0x0|1x1x0x1,side=right]
      - atan2/broadcast_patterns[kept=1x0x1x1|1x1x0x1,side=right]
      - atan2/broadcast_patterns[kept=1x1x1x0]
      - atan2/deep_broadcast_patterns[kept=0x1x0x1x0x1x0x1]
      - atan2/deep_broadcast_patterns[kept=1x0x1x1x0x1]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - atan2/crossed[dtype=float16,size_class=zero_dim]
      - atan2/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - atan2/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[form=int16|zero_dim,other_layout=contiguous,size_class=square|zero_dim]
      - atan2/crossed[layout=contiguous|offset|permuted,other_layout=permuted]
      - atan2/crossed[layout=expanded,other_layout=transposed]
      - atan2/crossed[layout=expanded_last,other_layout=channels_last|padded]
      - atan2/crossed[layout=padded,rank=3,size_class=many_channels]
      - atan2/crossed[layout=padded,rank=5,size_class=many_rows]
      - atan2/crossed[other_layout=channels_last|permuted|transposed,size_class=empty]
      - atan2/crossed[other_layout=contiguous|stepped,rank=5,size_class=inner_ones|square]
      - atan2/crossed[other_layout=expanded,rank=5,size_class=tiled]
      - atan2/crossed[other_layout=expanded_last|padded,rank=3,size_class=empty|tiled]
      - atan2/crossed[other_layout=expanded_last|stepped,size_class=long_last|tiled]
      - atan2/crossed[other_layout=expanded|expanded_last,rank=2,size_class=wide_rows]
      - atan2/crossed[other_layout=padded,rank=4,size_class=square]
      - atan2/crossed[other_layout=padded,size_class=ones]
      - atan2/crossed[other_layout=permuted,rank=4,size_class=many_channels|many_rows]
      - atan2/crossed[other_layout=permuted,size_class=empty|many_channels]
      - atan2/crossed[rank=1,size_class=ragged]
      - atan2/crossed[rank=2,size_class=inner_ones]
      - atan2/crossed[rank=3,size_class=empty|long_last]
      - atan2/crossed[size_class=long_third]
      - atan2/crossed_views|dtypes|special_values[dtype=int32|int64]
      - atan2/dtypes[dtype=bool|int32|int64|int8|uint8,shapes=empty]
      - atan2/promotion[dtype=bool|int16|int64|int8|uint8,other_dtype=int32|int64]
      - atan2/promotion[dtype=int32|int64,other_dtype=bool|int16|int32|int64|int8|uint8]
      - atan2/promotion_at_the_limits[dtype=int16|int32|int64]
      - atan2/promotion_at_the_limits[other_dtype=int16|int32|int64]
      - atan2/special_values[dtype=bool|int32|int64|int8|uint8,left=zeros,right=zeros]
      - atan2/special_values[dtype=bool|int32|int64|uint8,left=precision|zeros]
      - atan2/zero_dim_promotion[dtype=bool|int16|int32|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - atan2/crossed[layout=expanded,rank=5,size_class=square]
      - atan2/crossed[layout=expanded_last,other_layout=transposed,size_class=many_channels]
      - atan2/crossed[other_layout=contiguous,rank=4,size_class=inner_ones]
      - atan2/crossed[other_layout=expanded_last,rank=2,size_class=many_channels|ragged]
      - atan2/crossed[other_layout=permuted|stepped,rank=3,size_class=ones]
      - atan2/crossed[other_layout=transposed,rank=2,size_class=wide_rows]
      - atan2/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - atan2/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - atan2/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - atan2/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - atan2/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[other_layout=expanded_last,rank=3,size_class=many_rows]
      - atan2/crossed[other_layout=expanded_last,size_class=all_large]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - atan2/host_operand_promotion[dtype=float16|float32]
      - atan2/host_operand_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/host_operand_promotion[dtype=int32,single_dtype=int64]
      - atan2/operand_on_the_host[dtype=bool|int32|int64,host=self]
      - atan2/operand_on_the_host[dtype=int32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - atan2/ordinary_grid[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - atan2/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - atan2/crossed[layout=permuted,rank=3,size_class=many_channels]
      - atan2/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[layout=permuted,rank=5,size_class=all_large|square]
      - atan2/crossed[other_layout=contiguous,rank=3,size_class=wide_rows]
      - atan2/crossed[other_layout=offset,size_class=all_large]
      - atan2/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - atan2/crossed[other_layout=stepped,size_class=many_rows]
      - atan2/crossed[other_layout=transposed,size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - atan2[out_shape=0|1|6]
  - verdict: diverge
    kinds: [shape]
    finding: "atan2: the shape is wrong"
    cases:
      - atan2/out_of_the_wrong_shape[out_shape=4x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - atan2/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - atan2/crossed[layout=channels_last,other_layout=offset,size_class=many_rows|square]
      - atan2/crossed[layout=channels_last,other_layout=permuted]
      - atan2/crossed[layout=transposed,other_layout=padded,size_class=tiled]
      - atan2/crossed[layout=transposed,size_class=square]
      - atan2/crossed[other_layout=offset,rank=5,size_class=many_rows]
      - atan2/crossed[other_layout=padded,rank=4,size_class=many_rows]
      - atan2/crossed[other_layout=padded,size_class=many_channels]
      - atan2/crossed[other_layout=permuted,rank=4,size_class=square]
      - atan2/crossed[other_layout=transposed,size_class=ragged]
      - atan2/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - atan2/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - atan2/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "atan2: wrong values in `out_for_integers`"
    cases:
      - atan2/out_for_integers[dtype=bool]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[dtype=bool|int8,size_class=long_first|long_last|wide_rows|zero_dim]
      - atan2/crossed[layout=channels_last|expanded_last|padded,rank=5,size_class=tiled]
      - atan2/crossed[layout=expanded_last|offset,size_class=wide_rows]
      - atan2/crossed[layout=offset,other_layout=expanded,size_class=square]
      - atan2/crossed[layout=stepped,other_layout=padded]
      - atan2/crossed[layout=transposed,other_layout=channels_last,size_class=tiled]
      - atan2/crossed[other_layout=channels_last,rank=4,size_class=square]
      - atan2/crossed[other_layout=contiguous,rank=2,size_class=many_channels]
      - atan2/crossed[other_layout=expanded,size_class=long_first|many_channels]
      - atan2/crossed[other_layout=expanded_last|stepped,rank=2|3,size_class=square]
      - atan2/crossed[other_layout=offset,rank=5,size_class=many_channels]
      - atan2/crossed[other_layout=offset,size_class=inner_ones|long_last|tiled|wide_rows]
      - atan2/crossed[other_layout=offset|permuted,size_class=long_last|tiled|wide_rows]
      - atan2/crossed[other_layout=offset|transposed,size_class=inner_ones|long_last]
      - atan2/crossed[other_layout=padded,rank=5,size_class=many_rows|square]
      - atan2/crossed[other_layout=stepped,rank=4,size_class=ragged]
      - atan2/crossed[other_layout=transposed,size_class=inner_ones|many_rows|ones]
      - atan2/crossed[rank=5,size_class=ones]
      - atan2/crossed[size_class=long_second]
      - atan2/crossed_views[dtype=bool|int8|uint8]
      - atan2/dtypes[dtype=bool|int8|uint8,shapes=long|matrices|row|short|single_other|single_self]
      - atan2/promotion[dtype=bool|uint8,other_dtype=bool|int8|uint8]
      - atan2/promotion[dtype=int8|uint8,other_dtype=bool|int8|uint8]
      - atan2/promotion_at_the_limits[dtype=int8]
      - atan2/promotion_at_the_limits[other_dtype=int8]
      - atan2/special_values[dtype=bool|int8|uint8,left=huge|units]
      - atan2/special_values[dtype=int8,right=huge|units]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[other_layout=expanded,rank=4,size_class=many_rows]
      - atan2/crossed[other_layout=expanded_last,rank=4,size_class=square]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/operand_on_the_host[dtype=bool|int8|uint8,host=other]
      - atan2/operand_on_the_host[dtype=int8|uint8]
  - verdict: diverge
    kinds: [value, dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atan2/crossed[layout=permuted,rank=4,size_class=many_channels]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - atanh/crossed[layout=channels_last|transposed,size_class=long_last|many_rows|ones|wide_rows]
      - atanh/crossed|dtypes|special_values[dtype=bool|int32|int64|int8|uint8]
      - atanh/sliced_crossed[layout=channels_last_padded|transposed_offset,size_class=many_channels]
      - atanh/sliced_crossed[layout=transposed_padded,size_class=ragged]
      - atanh/sliced_crossed[rank=4,size_class=square]
      - atanh[dtype=int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - atanh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - atanh/out_is_resized
  - verdict: unsupported
    cases:
      - atleast_1d/several
  - verdict: unsupported
    cases:
      - atleast_2d/several
  - verdict: unsupported
    cases:
      - atleast_3d/several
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
      - bartlett_window/lengths[dtype=float32]
      - bartlett_window/lengths[periodic=true]
      - bartlett_window/negative_length|periodic_unless_told
  - verdict: unsupported
    cases:
      - bartlett_window/on_meta|ragged_length
  - verdict: unsupported
    cases:
      - batch_norm
  - verdict: unsupported
    cases:
      - bernoulli
  - verdict: unsupported
    cases:
      - bilinear
  - verdict: unsupported
    cases:
      - binary_cross_entropy
  - verdict: unsupported
    cases:
      - binary_cross_entropy_backward
  - verdict: unsupported
    cases:
      - binary_cross_entropy_with_logits
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - bincount/crossed[size_class=long_last|ones|ragged|square|tiled|wide_rows,weights_dtype=float32]
      - bincount/one_weight_in_each_bin[dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - bincount/weights_in_many_bins
  - verdict: unsupported
    cases:
      - binomial
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_and/host_operand_promotion
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_and/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_and/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - bitwise_and/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - bitwise_and/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_and/crossed[layout=channels_last,size_class=all_large|many_channels|square]
      - bitwise_and/crossed[layout=permuted,size_class=inner_ones|ragged|tiled]
      - bitwise_and/crossed[other_layout=channels_last,size_class=inner_ones]
      - bitwise_and/crossed[other_layout=channels_last|stepped,rank=4,size_class=square]
      - bitwise_and/crossed[other_layout=expanded_last|padded,size_class=ragged]
      - bitwise_and/crossed[other_layout=padded|permuted,size_class=tiled]
      - bitwise_and/crossed[other_layout=padded|stepped,size_class=long_second|many_channels]
      - bitwise_and/crossed[other_layout=stepped,rank=5,size_class=ragged]
      - bitwise_and/crossed[rank=5,size_class=all_large]
      - bitwise_and/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_and/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_and/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_left_shift/host_operand_promotion
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_left_shift/zero_dim_promotion[dtype=int16]
      - bitwise_left_shift/zero_dim_promotion[dtype=int16|int32,single=other|self]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - bitwise_left_shift/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_left_shift/crossed[layout=channels_last|permuted,other_layout=padded|transposed,size_class=many_channels]
      - bitwise_left_shift/crossed[other_layout=channels_last,size_class=square]
      - bitwise_left_shift/crossed[other_layout=contiguous|padded,rank=4,size_class=many_channels]
      - bitwise_left_shift/crossed[other_layout=expanded,rank=4]
      - bitwise_left_shift/crossed[other_layout=expanded_last|permuted,size_class=many_rows]
      - bitwise_left_shift/crossed[other_layout=permuted,rank=5,size_class=many_rows|tiled]
      - bitwise_left_shift/crossed[rank=4,size_class=all_large]
      - bitwise_left_shift/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_left_shift/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_left_shift/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_left_shift/zero_dim_promotion[dtype=int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - bitwise_not/out_is_resized
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_or/host_operand_promotion
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_or/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_or/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - bitwise_or/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - bitwise_or/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_or/crossed[form=int16,other_layout=offset,size_class=tiled]
      - bitwise_or/crossed[layout=permuted|transposed,rank=5]
      - bitwise_or/crossed[other_layout=channels_last|transposed,size_class=ragged]
      - bitwise_or/crossed[other_layout=expanded,rank=3,size_class=many_channels]
      - bitwise_or/crossed[other_layout=expanded_last|padded|permuted,rank=4|5,size_class=inner_ones|many_rows|tiled]
      - bitwise_or/crossed[other_layout=padded,size_class=inner_ones]
      - bitwise_or/crossed[other_layout=padded|transposed,rank=4|5,size_class=all_large|inner_ones|many_rows|ragged]
      - bitwise_or/crossed[other_layout=permuted|stepped,size_class=tiled]
      - bitwise_or/crossed[rank=3,size_class=all_large]
      - bitwise_or/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_or/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_or/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_right_shift/host_operand_promotion
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_right_shift/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - bitwise_right_shift/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_right_shift/crossed[layout=transposed,size_class=many_channels|many_rows|square]
      - bitwise_right_shift/crossed[other_layout=channels_last,size_class=many_channels]
      - bitwise_right_shift/crossed[other_layout=expanded|expanded_last,size_class=all_large|tiled]
      - bitwise_right_shift/crossed[other_layout=offset,rank=5,size_class=ragged|square]
      - bitwise_right_shift/crossed[other_layout=offset|padded,size_class=square]
      - bitwise_right_shift/crossed[other_layout=padded|permuted,size_class=many_rows]
      - bitwise_right_shift/crossed[other_layout=transposed,rank=5]
      - bitwise_right_shift/crossed[other_layout=transposed,size_class=ragged]
      - bitwise_right_shift/crossed[rank=3,size_class=many_rows]
      - bitwise_right_shift/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_right_shift/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_right_shift/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_xor/host_operand_promotion
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - bitwise_xor/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_xor/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - bitwise_xor/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - bitwise_xor/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - bitwise_xor/crossed[layout=channels_last,size_class=many_rows|ragged|tiled]
      - bitwise_xor/crossed[layout=channels_last|permuted,size_class=ragged]
      - bitwise_xor/crossed[layout=permuted,rank=4|5,size_class=many_channels|many_rows|tiled]
      - bitwise_xor/crossed[layout=transposed,rank=4,size_class=ragged]
      - bitwise_xor/crossed[other_layout=padded,size_class=many_rows|tiled]
      - bitwise_xor/crossed[other_layout=permuted,rank=5,size_class=square]
      - bitwise_xor/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_xor/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_xor/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: unsupported
    cases:
      - blackman_window/lengths[dtype=float32]
      - blackman_window/lengths[periodic=true]
      - blackman_window/negative_length|periodic_unless_told
  - verdict: unsupported
    cases:
      - blackman_window/on_meta|ragged_length
  - verdict: unsupported
    cases:
      - block_diag
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - bmm/dtypes_differ
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - bmm/out_of_another_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - bmm[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - bmm/out_is_resized
  - verdict: unsupported
    cases:
      - bmm/batches_differ|wrong_rank
  - verdict: unsupported
    cases:
      - broadcast_to/crossed[dtype=bfloat16|bool|complex128|float16|float32|int32|int64|int8|uint8,kept=true]
      - broadcast_to/crossed[kept=true,rank=1|3|4|5]
      - broadcast_to/tiles_crossed[kept=true]
  - verdict: unsupported
    cases:
      - broadcast_to/new_and_repeated_dims[in_front=1x2x1,minus_one=true]
  - verdict: unsupported
    cases:
      - bucketize/narrow_result_at_each_rank
  - verdict: unsupported
    cases:
      - bucketize/ties_and_ends[narrow=true]
  - verdict: unsupported
    cases:
      - cartesian_prod
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - cat/promotion[dtype=bfloat16|complex64|float16|float32,second_dtype=int32|int64]
      - cat/promotion[dtype=bfloat16|float16,second_dtype=int16|int32|int64]
      - cat/promotion[dtype=int16|int32|int64,second_dtype=bfloat16|float16]
      - cat/promotion[dtype=int32|int64,second_dtype=bfloat16|complex64|float16|float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"all the input arrays must have same number of dimensions, but the array at index 0 has ...\""
    cases:
      - cat/flat_empty_tensor_goes_with_any[dim=-1|0]
      - cat/flat_empty_tensor_goes_with_any[shapes=between|with_one_other]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "cat: valid calls are refused: \"axis 1 is out of bounds for array of dimension 1\""
    cases:
      - cat/flat_empty_tensor_goes_with_any[dim=1,shapes=first]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - cat/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - cat/crossed[layout=padded,rank=5,size_class=many_rows]
      - cat/crossed[layout=permuted,other_layout=expanded|permuted]
      - cat/crossed[other_layout=channels_last|permuted,size_class=wide_rows]
      - cat/crossed[other_layout=expanded,rank=2,size_class=tiled]
      - cat/crossed[other_layout=expanded,rank=3,size_class=long_second|many_channels|many_rows|square]
      - cat/crossed[other_layout=expanded|permuted,rank=3,size_class=long_second|many_rows]
      - cat/crossed[other_layout=permuted,rank=4,size_class=ragged]
      - cat/crossed[other_layout=permuted,rank=5,size_class=tiled|wide_rows]
      - cat/crossed[other_layout=transposed,rank=2,size_class=many_channels]
      - cat/crossed[other_layout=transposed,rank=4,size_class=many_rows|tiled]
      - cat/layouts[first_layout=expanded,second_layout=expanded]
      - cat/layouts[first_layout=permuted,second_layout=permuted]
      - cat/layouts[first_layout=transposed,second_layout=transposed]
      - cat/one_tensor_is_copied[layout=expanded|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - cat/growing_cache[new=3,past=1]
  - verdict: unsupported
    cases:
      - cauchy
  - verdict: unsupported
    cases:
      - cdist
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - ceil/out_is_resized
  - verdict: unsupported
    cases:
      - celu
  - verdict: unsupported
    cases:
      - channel_shuffle
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - cholesky/integers
  - verdict: unsupported
    cases:
      - cholesky_inverse
  - verdict: unsupported
    cases:
      - cholesky_solve
  - verdict: diverge
    kinds: [count]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[chunks=5,dim=-1]
      - chunk/counts_along_any_dim[chunks=6,dim=1]
      - chunk/crossed[dtype=bfloat16,rank=4,size_class=many_rows]
      - chunk/crossed[dtype=float32,layout=permuted]
      - chunk/crossed[dtype=int16|int32,rank=4,size_class=ones|ragged]
      - chunk/crossed[dtype=uint8,rank=3,size_class=many_rows]
      - chunk/crossed[layout=channels_last,rank=5,size_class=square]
      - chunk/crossed[layout=channels_last,size_class=inner_ones|ones]
      - chunk/crossed[layout=offset,rank=3,size_class=many_channels]
      - chunk/crossed[layout=padded,rank=5,size_class=wide_rows]
      - chunk/crossed[layout=permuted,rank=5,size_class=ones]
      - chunk/crossed[layout=transposed,rank=2,size_class=ones]
      - chunk/crossed[layout=transposed,size_class=wide_rows]
      - chunk/crossed[size_class=long_first|long_fourth]
      - chunk/every_dim[dim=-2|-3|-6|-8|0|2|5,shape=2x1x2x3x1x2x2x4]
      - chunk/every_dim[dim=-2|-5|0|3,shape=2x3x4x2x5]
      - chunk/every_dim[dim=-2|2,shape=2x1x2x3x1x2x2x4|3x4x2x5]
      - chunk/every_dim[dim=-3|-4|-6|0|2|3,shape=2x3x2x2x3x4]
      - chunk/layouts[dim=-1|0,shape=2x4x1x3x2]
      - chunk/layouts[dim=-2|2,shape=4x6x2x5]
      - chunk/more_chunks_than_elements[chunks=4,dim=-1,shape=2x0x3|3]
      - chunk/more_chunks_than_elements[chunks=4,dim=0,shape=3|3x2]
      - chunk/more_chunks_than_elements[chunks=4,shape=3]
      - chunk/sliced_crossed[dtype=int32,layout=channels_last_offset|transposed_padded,size_class=ragged]
      - chunk/uneven[chunks=3,dim=-1,shape=7x2]
  - verdict: diverge
    kinds: [count]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/hollow_crossed[chunks=3]
      - chunk/tiles_crossed[dim=2,size_class=one_tile]
  - verdict: diverge
    kinds: [count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[chunks=6,dim=-1]
      - chunk/crossed[dtype=bfloat16|bool,rank=3]
      - chunk/crossed[dtype=bfloat16|float32|float64|uint8,layout=channels_last]
      - chunk/crossed[dtype=bool|uint8,layout=permuted]
      - chunk/crossed[dtype=float16,layout=expanded_last,size_class=many_channels]
      - chunk/crossed[dtype=float64|int64,rank=4,size_class=inner_ones|square|tiled]
      - chunk/crossed[dtype=uint8,size_class=inner_ones|square|tiled]
      - chunk/crossed[layout=channels_last,rank=4,size_class=tiled]
      - chunk/crossed[layout=channels_last|transposed,rank=5,size_class=inner_ones|many_rows]
      - chunk/crossed[layout=contiguous|stepped,rank=3,size_class=inner_ones|long_second]
      - chunk/crossed[layout=expanded,size_class=many_rows]
      - chunk/crossed[layout=expanded_last,rank=5,size_class=tiled|wide_rows]
      - chunk/crossed[layout=expanded_last|permuted|transposed,rank=5,size_class=inner_ones|tiled|wide_rows]
      - chunk/crossed[layout=offset,rank=4,size_class=square]
      - chunk/crossed[layout=offset|padded|stepped,size_class=inner_ones|long_second]
      - chunk/crossed[layout=offset|transposed,rank=2|3,size_class=ragged|tiled]
      - chunk/crossed[layout=padded|permuted,rank=4|5,size_class=inner_ones|tiled]
      - chunk/crossed[layout=stepped,rank=2,size_class=many_rows|ones]
      - chunk/crossed[layout=stepped,rank=3,size_class=inner_ones|long_second|wide_rows]
      - chunk/crossed[layout=stepped,size_class=inner_ones|long_second|many_channels]
      - chunk/crossed[layout=transposed,rank=4,size_class=ones]
      - chunk/crossed[rank=1|3,size_class=long_second|ones]
      - chunk/crossed[rank=5,size_class=inner_ones|ragged]
      - chunk/every_dim[dim=-4|1|4,shape=2x1x2x3x1x2x2x4]
      - chunk/layouts[dim=2,shape=2x4x1x3x2]
      - chunk/more_chunks_than_elements[chunks=100|5]
      - chunk/more_chunks_than_elements[dim=-1,shape=1|3x2]
      - chunk/more_chunks_than_elements[dim=0,shape=1|2x0x3]
      - chunk/more_chunks_than_elements[shape=1]
      - chunk/size_one_dims[dim=-1,shape=1|1x1|1x3x1|5x1]
      - chunk/size_one_dims[dim=0,shape=1|1x1|1x3x1|1x5]
      - chunk/size_one_dims[shape=1|1x1|1x3x1]
      - chunk/sliced_crossed[dtype=int32,size_class=square]
      - chunk/sliced_crossed[layout=channels_last_offset,rank=4,size_class=ragged]
      - chunk/sliced_crossed[layout=channels_last_padded,rank=5,size_class=many_channels]
      - chunk/sliced_crossed[layout=transposed_offset,rank=5]
      - chunk/sliced_crossed[layout=transposed_padded,rank=4]
      - chunk[shape=1x1|1x3x1|1x6]
  - verdict: diverge
    kinds: [count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/hollow_crossed[chunks=7]
      - chunk/tiles_crossed[chunks=7,rank=3]
      - chunk/tiles_crossed[dtype=bfloat16,rank=5]
  - verdict: diverge
    kinds: [count, law]
    finding: "chunk: there are too many results"
    cases:
      - chunk/units_crossed[chunks=7]
      - chunk/units_crossed[rank=4]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "chunk: valid calls are refused when the size is not a multiple of chunks"
    cases:
      - chunk/chunks_past_32_bits
  - verdict: diverge
    kinds: [shape, count, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[chunks=4|5,dim=0]
      - chunk/crossed[dtype=complex128,rank=1]
      - chunk/crossed[layout=contiguous,size_class=square]
      - chunk/crossed[layout=expanded,rank=2,size_class=many_channels]
      - chunk/crossed[layout=expanded_last,size_class=all_large]
      - chunk/crossed[layout=expanded|transposed,rank=4,size_class=tiled]
      - chunk/default_dim[shape=4x5x6]
      - chunk/empty_elsewhere[dim=0,shape=4x0x5]
      - chunk/every_count[chunks=12,size=16|25|31|33|64]
      - chunk/every_count[chunks=12|16|8,size=10|33]
      - chunk/every_count[chunks=12|5|7|9,size=16|6|8]
      - chunk/every_count[chunks=12|6|8,size=10|25]
      - chunk/every_count[chunks=16,size=100|33]
      - chunk/every_count[chunks=3,size=4]
      - chunk/every_count[chunks=4,size=6|9]
      - chunk/every_count[chunks=4|5,size=6]
      - chunk/every_count[chunks=5|7|8|9,size=12|6]
      - chunk/every_count[chunks=6,size=10|13|25|8]
      - chunk/every_count[chunks=6|7|8|9,size=10]
      - chunk/every_count[chunks=9,size=10|12|16|32|64]
      - chunk/every_dim[dim=-1|5,shape=2x3x2x2x3x4]
      - chunk/every_dim[dim=-1|7,shape=2x1x2x3x1x2x2x4|2x3x2x2x3x4]
      - chunk/every_dim[dim=-3|-4|0|1,shape=4x4x6x6]
      - chunk/every_dim[dim=-3|0,shape=4x4x6x6|4x5x7]
      - chunk/every_dim[dim=-3|1,shape=3x4x2x5|4x4x6x6]
      - chunk/every_dim[dim=-3|2,shape=2x3x4x2x5]
      - chunk/fewer_pieces_of_a_long_dim|fewer_pieces_than_asked|overlapping_source
      - chunk/layouts[dim=0,shape=4x6x2x5]
      - chunk/layouts[dim=1,shape=2x4x1x3x2]
  - verdict: diverge
    kinds: [shape, count, law]
    finding: "chunk: there are too many results"
    cases:
      - chunk/units_crossed[dim=-2,rank=5]
  - verdict: diverge
    kinds: [shape, law]
    finding: "chunk: the shape is wrong"
    cases:
      - chunk/crossed[dtype=int64,size_class=many_rows|ragged]
      - chunk/crossed[layout=channels_last,size_class=all_large]
      - chunk/crossed[layout=expanded,size_class=ragged|wide_rows]
      - chunk/crossed[layout=offset,rank=1,size_class=long_last|tiled]
      - chunk/crossed[layout=padded,rank=3,size_class=ragged]
      - chunk/crossed[layout=padded,size_class=tiled]
      - chunk/crossed[rank=1,size_class=long_last|wide_rows]
      - chunk/dtypes[dim=1]
      - chunk/every_count[chunks=12|3|6|7|8|9,size=100]
      - chunk/every_count[chunks=3,size=10|100|13|16|25|31|64|7]
      - chunk/every_count[chunks=3|4,size=10|13|25]
      - chunk/every_count[chunks=3|4|7|9,size=25]
      - chunk/every_count[chunks=3|5|6|7,size=31]
      - chunk/every_count[chunks=3|6,size=100|16|31|64]
      - chunk/every_count[chunks=3|6|7,size=100|31|64]
      - chunk/every_count[chunks=4|5,size=13|17|33]
      - chunk/every_count[chunks=4|5|6|7|9,size=33]
      - chunk/every_count[chunks=5|6|7,size=31|32|33]
      - chunk/every_dim[dim=-1|1,shape=5x7|7]
      - chunk/every_dim[dim=-1|2,shape=4x5x7|5x7|7]
      - chunk/rows_crossed[dtype=bfloat16|float32,size_class=row_197|row_4096]
      - chunk/rows_crossed[dtype=bfloat16|float64,size_class=row_256|row_3001]
      - chunk/rows_crossed[dtype=float16,size_class=row_389|row_512|row_9001]
      - chunk/rows_crossed[dtype=float64,size_class=row_2048|row_256|row_3001|row_769]
      - chunk/rows_crossed[rank=2,size_class=row_197|row_4096]
      - chunk/rows_crossed[rank=3,size_class=row_3001]
      - chunk/short_last_piece
      - chunk/sliced_crossed[dim=-1,rank=2]
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int16|int64|uint8]
      - chunk/uneven[chunks=3,dim=0,shape=7x2]
      - chunk[shape=4099|7|7x0]
  - verdict: diverge
    kinds: [shape, law]
    finding: "chunk: the shape is wrong"
    cases:
      - chunk/each_dim_of_half_types[dim=3]
  - verdict: diverge
    kinds: [shape, law]
    finding: "chunk: the shape is wrong"
    cases:
      - chunk/tiles_crossed[chunks=7,size_class=one_tile]
      - chunk/tiles_crossed[dtype=bfloat16|float16,size_class=whole_tiles]
  - verdict: diverge
    kinds: [value, shape, count, stride, law]
    finding: "chunk: the number of results is wrong"
    cases:
      - chunk/counts_along_any_dim[chunks=4,dim=1]
      - chunk/every_count[chunks=12,size=13|17|32]
      - chunk/every_count[chunks=12|16|7|8,size=11|17|9]
      - chunk/every_count[chunks=12|8|9,size=11|13]
      - chunk/every_count[chunks=16,size=17|25]
      - chunk/every_count[chunks=4,size=5]
      - chunk/every_count[chunks=5|6,size=7]
      - chunk/every_count[chunks=5|7|8|9,size=11]
      - chunk/every_count[chunks=6|7|8,size=9]
      - chunk/every_count[chunks=9,size=11|13|31]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - clamp/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (at least one bound must be given)
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - clamp/bounds_of_activations[bounds=0.0x1.0|0.0x6.0,dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 7 more: the result is float32, not of the input's dtype"
    cases:
      - clamp/bounds_of_models[bounds=int8|negative|probability|relu6|unit,dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - clamp/crossed|dtypes|nan_bound|special_values|special_values_between_tensors|tensor_bounds[dtype=bfloat16]
      - clamp/scalar_bounds[bounds=around_zero|crossed|equal|float_max|float_min|from_zero|inexact|infinite|up_to_zero,dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp/max_promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - clamp/max_promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - clamp/max_promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - clamp/max_promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
      - clamp/min_crossed[other_layout=expanded_last,rank=2,size_class=all_large|many_channels]
      - clamp/min_crossed[other_layout=permuted,size_class=ragged]
      - clamp/min_crossed[other_layout=stepped,rank=3,size_class=many_channels]
      - clamp/min_crossed[other_layout=transposed,rank=5,size_class=many_rows]
      - clamp/min_crossed[rank=1,size_class=square]
      - clamp/three_dtypes[bound_shape=11,dtype=float32,max_dtype=int8,min_dtype=int64]
      - clamp/three_dtypes[bound_shape=11,dtype=int32,max_dtype=int8,min_dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp/max_promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - clamp/max_zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
      - clamp/three_dtypes[bound_shape=(),dtype=float32,max_dtype=float64]
      - clamp/three_dtypes[bound_shape=(),dtype=int32,max_dtype=int8]
      - clamp/three_dtypes[bound_shape=(),max_dtype=int8,min_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp/min_scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - clamp/scalar_bounds[bounds=float_max|float_min|inexact|infinite|no_min_float_max,dtype=bool|int64|int8]
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 5 more: the result is float32, not of the input's dtype"
    cases:
      - clamp/special_values_in_bulk|tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - clamp/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - clamp/min_broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clamp/min_crossed[layout=channels_last,rank=5,size_class=many_rows|square]
      - clamp/min_crossed[layout=permuted,other_layout=channels_last|expanded_last|transposed]
      - clamp/min_crossed[layout=transposed,rank=3,size_class=many_channels|tiled]
      - clamp/min_crossed[other_layout=channels_last,rank=5,size_class=tiled]
      - clamp/min_crossed[other_layout=expanded_last|padded|stepped,rank=5,size_class=square]
      - clamp/min_crossed[other_layout=padded,rank=5,size_class=ragged|square]
      - clamp/min_crossed[other_layout=padded,size_class=all_large|many_channels]
      - clamp/min_crossed[other_layout=permuted,rank=3,size_class=tiled]
      - clamp/min_crossed[other_layout=stepped,rank=3,size_class=ragged]
      - clamp/min_crossed[other_layout=stepped,rank=5,size_class=square]
      - clamp/min_crossed[other_layout=transposed,rank=4,size_class=many_channels|many_rows]
      - clamp/min_crossed[rank=4,size_class=all_large]
      - clamp/min_layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - clamp/min_layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - clamp/min_layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp_max/crossed[layout=stepped,other_layout=channels_last|expanded_last]
      - clamp_max/crossed[other_layout=expanded_last,rank=3,size_class=many_rows]
      - clamp_max/crossed[other_layout=expanded|padded,size_class=empty]
      - clamp_max/crossed[other_layout=permuted,rank=3,size_class=tiled]
      - clamp_max/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - clamp_max/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - clamp_max/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - clamp_max/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - clamp_max/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp_max/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp_max/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp_max/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - clamp_max/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - clamp_max/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - clamp_max/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - clamp_max/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clamp_max/crossed[layout=channels_last|permuted|transposed,other_layout=padded]
      - clamp_max/crossed[layout=channels_last|transposed,rank=4,size_class=many_channels|many_rows]
      - clamp_max/crossed[layout=channels_last|transposed,rank=4|5,size_class=many_rows]
      - clamp_max/crossed[layout=permuted,other_layout=padded|transposed,size_class=many_rows|ragged|tiled]
      - clamp_max/crossed[layout=permuted,rank=3,size_class=many_channels]
      - clamp_max/crossed[layout=permuted,rank=4,size_class=square]
      - clamp_max/crossed[layout=transposed,size_class=all_large|many_channels|tiled]
      - clamp_max/crossed[other_layout=channels_last,rank=4,size_class=many_rows|ragged]
      - clamp_max/crossed[other_layout=channels_last,size_class=all_large]
      - clamp_max/crossed[other_layout=expanded_last,size_class=tiled]
      - clamp_max/crossed[other_layout=padded|stepped,size_class=many_channels]
      - clamp_max/crossed[other_layout=stepped,rank=4,size_class=square]
      - clamp_max/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - clamp_max/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - clamp_max/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp_min/crossed[dtype=bfloat16,other_layout=channels_last|expanded|transposed]
      - clamp_min/crossed[form=int16,rank=1,size_class=ragged]
      - clamp_min/crossed[layout=expanded,rank=3,size_class=square]
      - clamp_min/crossed[layout=permuted,other_layout=permuted,size_class=tiled]
      - clamp_min/crossed[other_layout=channels_last,size_class=square]
      - clamp_min/crossed[other_layout=padded,size_class=ones|tiled]
      - clamp_min/crossed[other_layout=stepped,rank=4,size_class=tiled]
      - clamp_min/crossed[other_layout=transposed,size_class=many_channels]
      - clamp_min/crossed[rank=3,size_class=ones]
      - clamp_min/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - clamp_min/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - clamp_min/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - clamp_min/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - clamp_min/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - clamp_min/crossed[dtype=float16,size_class=zero_dim]
      - clamp_min/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - clamp_min/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - clamp_min/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - clamp_min/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - clamp_min/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - clamp_min/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - clamp_min/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - clamp_min/crossed[layout=channels_last,other_layout=expanded_last|stepped,size_class=square]
      - clamp_min/crossed[layout=channels_last,other_layout=padded|permuted|stepped|transposed]
      - clamp_min/crossed[layout=channels_last,size_class=many_channels]
      - clamp_min/crossed[layout=channels_last|permuted,other_layout=transposed]
      - clamp_min/crossed[layout=channels_last|transposed,other_layout=padded]
      - clamp_min/crossed[layout=permuted,other_layout=channels_last|contiguous,rank=5,size_class=tiled]
      - clamp_min/crossed[layout=permuted,other_layout=channels_last|expanded_last|offset|transposed]
      - clamp_min/crossed[other_layout=expanded,rank=5,size_class=ragged]
      - clamp_min/crossed[other_layout=expanded_last,size_class=many_rows]
      - clamp_min/crossed[other_layout=offset,rank=2,size_class=wide_rows]
      - clamp_min/crossed[other_layout=padded,rank=3|4,size_class=inner_ones|many_channels]
      - clamp_min/crossed[other_layout=stepped,rank=3,size_class=ragged]
      - clamp_min/crossed[other_layout=stepped,rank=4,size_class=square]
      - clamp_min/crossed[rank=4,size_class=all_large]
      - clamp_min/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - clamp_min/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - clamp_min/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 7 more: the result is float32, not of the input's dtype"
    cases:
      - clip/crossed|special_values[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - clip/tensor_crossed[other_layout=padded,size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - clone/crossed[layout=expanded,rank=2,size_class=square]
      - clone/layouts[layout=expanded,shape=2x3x4x5|4x4]
      - clone/memory_format[layout=expanded,memory_format=null|preserve_format]
  - verdict: unsupported
    cases:
      - clone/crossed_out|memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
      - clone[memory_format=channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - col2im
  - verdict: diverge
    kinds: [dtype]
    finding: "column_stack, cov, dstack and 2 more: some calls with tensors of different dtypes are promoted to another dtype, as in `column_stack(tensors=[int64[1]{1}, float32[1]{1.0}])`: float64, not float32"
    cases:
      - column_stack/ranks_and_dtypes[dtype=int64,promoted=true]
  - verdict: unsupported
    cases:
      - combinations
  - verdict: unsupported
    cases:
      - complex
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - concat/promotion
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "concat, cat and concatenate: valid calls are refused: \"axis 1 is out of bounds for array of dimension 1\""
    cases:
      - concat/flat_empty_tensor
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - concatenate/promotion
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "concat, cat and concatenate: valid calls are refused: \"axis 1 is out of bounds for array of dimension 1\""
    cases:
      - concatenate/flat_empty_tensor
  - verdict: diverge
    kinds: [alias]
    finding: "conj_physical, conj, adjoint and unbind: a copy is returned in place of a view"
    cases:
      - conj/crossed[dtype=bfloat16|complex128|complex64,layout=contiguous|permuted]
      - conj/crossed[dtype=bfloat16|complex64,rank=4]
      - conj/tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "conj_physical, conj, adjoint and unbind: a copy is returned in place of a view"
    cases:
      - conj/crossed[dtype=bfloat16|complex64,rank=2|5]
      - conj/crossed[layout=expanded_last,rank=2|5]
      - conj/crossed[layout=expanded_last|stepped,size_class=ragged|square|tiled]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - conj_physical/crossed[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8,size_class=long_second|long_third|ones|zero_dim]
      - conj_physical/crossed[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8,layout=permuted|transposed]
      - conj_physical/crossed[dtype=bfloat16|float16|int8,size_class=inner_ones|many_channels|ones|zero_dim]
      - conj_physical/crossed[dtype=bfloat16|float32|int16|int64|uint8,size_class=all_large|long_second|long_third|many_rows|ones|zero_dim]
      - conj_physical/crossed[dtype=bfloat16|float64|int16|uint8,size_class=all_large|long_second|ones|wide_rows|zero_dim]
      - conj_physical/crossed[dtype=float16|float32|int32|int64|int8,size_class=long_third|ones|tiled|zero_dim]
      - conj_physical/crossed[dtype=float32|float64|int32|int64,size_class=all_large|long_third|ones|ragged|zero_dim]
      - conj_physical/crossed[dtype=float32|int16|int8|uint8,size_class=long_last|long_second|long_third|ones|square|zero_dim]
      - conj_physical/crossed[layout=channels_last,rank=5,size_class=all_large|many_rows|ragged|square]
      - conj_physical/crossed[layout=channels_last|contiguous|offset|permuted,rank=3|5,size_class=all_large|long_third|many_rows|ones|square]
      - conj_physical/crossed[layout=channels_last|contiguous|permuted|transposed,size_class=all_large|long_last|long_second|square]
      - conj_physical/crossed[layout=channels_last|offset,rank=1|4,size_class=inner_ones|many_channels|many_rows|tiled|wide_rows]
      - conj_physical/crossed[layout=channels_last|offset,size_class=all_large|inner_ones|long_third|many_channels|many_rows|wide_rows|zero_dim]
      - conj_physical/crossed[layout=contiguous|offset,size_class=long_last|ones|tiled]
      - conj_physical/crossed[layout=offset|transposed,rank=1|2|3|5,size_class=inner_ones|long_second|long_third|many_channels|ones|wide_rows]
      - conj_physical/crossed[rank=2,size_class=square]
      - conj_physical/crossed[rank=4|5,size_class=all_large|inner_ones]
      - conj_physical/dtypes[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8,layout=transposed]
      - conj_physical/dtypes[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8,shape=()|1031|5]
      - conj_physical/sliced_crossed[layout=channels_last_offset|transposed_offset]
      - conj_physical/special_values[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [alias]
    finding: "conj_physical and unbind: a copy is returned in place of a view"
    cases:
      - conj_physical/special_values_in_bulk|tiles_crossed
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int8, not of the input's dtype
    cases:
      - conj_physical/crossed[layout=expanded,size_class=empty]
      - conj_physical/dtypes[dtype=bool,shape=0]
  - verdict: diverge
    kinds: [dtype, alias]
    finding: the result is int8, not of the input's dtype
    cases:
      - conj_physical/crossed[dtype=bool,layout=channels_last|contiguous|offset|permuted|transposed]
      - conj_physical/crossed[dtype=bool,size_class=inner_ones|many_rows|ones|tiled|zero_dim]
      - conj_physical/crossed[layout=channels_last,size_class=ones]
      - conj_physical/dtypes[dtype=bool,layout=transposed]
      - conj_physical/dtypes[dtype=bool,shape=()|1031|5]
      - conj_physical/special_values[dtype=bool]
  - verdict: diverge
    kinds: [dtype, stride, alias]
    finding: the result is int8, not of the input's dtype
    cases:
      - conj_physical/crossed[dtype=bool,layout=expanded_last|padded|stepped]
      - conj_physical/crossed[dtype=bool,size_class=all_large|many_channels|square|wide_rows]
      - conj_physical/dtypes[dtype=bool,layout=stepped]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a copy is returned in place of a view
    cases:
      - conj_physical/crossed[dtype=bfloat16|float64|int16|uint8,size_class=tiled]
      - conj_physical/crossed[dtype=float16,rank=2]
      - conj_physical/crossed[dtype=float32|int16|int32|int64|uint8,size_class=long_fourth|many_channels]
      - conj_physical/crossed[dtype=float32|int32|int8,size_class=all_large|long_fourth|wide_rows]
      - conj_physical/crossed[dtype=int16|int8|uint8,size_class=all_large|ragged]
      - conj_physical/crossed[layout=expanded_last|padded|stepped,size_class=long_first|many_rows]
      - conj_physical/crossed[layout=expanded|expanded_last,rank=2|3,size_class=all_large|long_last|ragged|tiled|wide_rows]
      - conj_physical/crossed[layout=expanded|expanded_last,rank=4]
      - conj_physical/crossed[layout=expanded|padded,rank=5]
      - conj_physical/crossed[layout=expanded|padded,size_class=long_fourth|long_last|square]
      - conj_physical/crossed[layout=expanded|stepped,size_class=long_first|long_fourth|long_last|ragged|tiled]
      - conj_physical/crossed[layout=padded,size_class=inner_ones|many_rows|square|wide_rows]
      - conj_physical/crossed[layout=padded|stepped,rank=3]
      - conj_physical/crossed[layout=stepped,size_class=long_first|many_channels|many_rows|ragged|tiled]
      - conj_physical/crossed[rank=3,size_class=all_large|long_last]
      - conj_physical/dtypes[dtype=bfloat16|float16|float32|float64|int16|int32|int64|int8|uint8,layout=stepped]
      - conj_physical/sliced_crossed[layout=channels_last_padded|transposed_padded]
      - conj_physical/sliced_crossed[rank=4,size_class=square]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - constant_pad_nd/value_out_of_range[call=uint8x256]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/copies_without_padding[pad=-1x0]
      - constant_pad_nd/crossed[dtype=bool|complex128,layout=permuted]
      - constant_pad_nd/crossed[dtype=int32|int64,size_class=tiled,value=7]
      - constant_pad_nd/crossed[layout=channels_last,rank=5,size_class=many_rows|ragged]
      - constant_pad_nd/crossed[layout=channels_last|permuted|stepped,size_class=square,value=0]
      - constant_pad_nd/crossed[layout=channels_last|transposed,size_class=many_channels]
      - constant_pad_nd/crossed[layout=contiguous|stepped,size_class=tiled,value=0]
      - constant_pad_nd/crossed[layout=expanded,rank=1|2,value=0]
      - constant_pad_nd/crossed[layout=expanded,size_class=long_last|wide_rows]
      - constant_pad_nd/crossed[layout=expanded_last,rank=5,value=0]
      - constant_pad_nd/crossed[layout=expanded|expanded_last,size_class=long_last|wide_rows,value=7]
      - constant_pad_nd/crossed[layout=expanded|offset|stepped,rank=2]
      - constant_pad_nd/crossed[layout=padded,size_class=many_rows]
      - constant_pad_nd/crossed[layout=permuted|transposed,size_class=square]
      - constant_pad_nd/crossed[rank=1,size_class=tiled,value=0]
      - constant_pad_nd/crossed[rank=2,size_class=many_rows|square,value=0]
      - constant_pad_nd/crossed[rank=4,size_class=square,value=7]
      - constant_pad_nd/crossed[size_class=long_last,value=7]
      - constant_pad_nd/crossed[size_class=long_third]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[amounts=mixed,count=1|2|3|4|6]
      - constant_pad_nd[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - constant_pad_nd/each_dim_alone[amounts=-1x0|0x-1|1x-1]
      - constant_pad_nd[pad=-4x4|0x0x-1x1|1x-1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - constant_pad_nd/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 56 more: results are always contiguous"
    cases:
      - constant_pad_nd/usual_amounts[form=features,pad=0x0x0x0x0x5|0x0x0x61|0x1x0x1|0x288|1x1x1x1|1x1x1x1x1x1x1x1|3x3x3x3]
  - verdict: diverge
    kinds: [stride, law]
    finding: "constant_pad_nd: the law `channels_innermost` is broken"
    cases:
      - constant_pad_nd/keeps_channels_last
  - verdict: unsupported
    cases:
      - constant_pad_nd/amounts_that_cancel[pad=()]
  - verdict: unsupported
    cases:
      - constant_pad_nd/more_dims_than_there_are|odd_number_of_amounts
      - constant_pad_nd/ranks[count=0]
      - constant_pad_nd[shape=()]
  - verdict: diverge
    kinds: [shape]
    finding: "cumsum, cumprod, contiguous and 2 more: 0-d results come back with shape [1]"
    cases:
      - contiguous/crossed[size_class=zero_dim]
      - contiguous/ranks[shape=()]
  - verdict: unsupported
    cases:
      - contiguous/format_needs_another_rank
      - contiguous[format=channels_last]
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
      - conv_tbc
  - verdict: unsupported
    cases:
      - conv_transpose1d
  - verdict: unsupported
    cases:
      - conv_transpose2d
  - verdict: unsupported
    cases:
      - conv_transpose3d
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
      - copy/in_place_does_not_broadcast[shapes=higher_rank]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - copy/in_place_on_expanded
  - verdict: unsupported
    cases:
      - copy/broadcasting|broadcasts_and_converts|crossed|does_not_broadcast|layouts_differ|non_blocking|out|out_of_wrong_dtype|out_resized
      - copy/crossed|every_dtype|every_pair_of_dtypes|whatever_is_not_zero_is_true[dtype=complex128|complex64|float64|int16|int8|uint8]
      - copy/integers_round_to_nearest|integers_wrap_or_extend[dtype=int16|int8|uint8]
      - copy/layouts[dtype=complex128|uint8]
      - copy/vector_tails[dtype=uint8]
      - copy[dtype=complex128|complex64|float64|int16|int8]
      - copy[layout=channels_last|expanded|expanded_last]
      - copy[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - copy[to_dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - copy/every_value_in_bulk|tiles_crossed
  - verdict: unsupported
    cases:
      - copy/unit_strides
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - copysign/broadcast_patterns[kept=0x0x0x0]
      - copysign/broadcast_patterns[kept=0x1x0x1,sizes=2x2x32x32]
      - copysign/broadcast_patterns[kept=0x1x1x0]
      - copysign/broadcast_patterns[kept=1x0x0x0,side=left]
      - copysign/broadcast_patterns[kept=1x0x1x1,side=left]
      - copysign/broadcast_patterns[kept=1x1x0x0,side=left]
      - copysign/broadcast_patterns[kept=1x1x1x0,sizes=2x2x32x32]
      - copysign/deep_broadcast_patterns[kept=0x1x1x0x1x0]
      - copysign/deep_broadcast_patterns[kept=1x0x0x1x1x0x1]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - copysign/crossed[dtype=float16,size_class=zero_dim]
      - copysign/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - copysign/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - copysign/crossed[form=column,other_layout=permuted,rank=5,size_class=many_rows]
      - copysign/crossed[form=same,size_class=long_last|many_channels|ones|zero_dim]
      - copysign/crossed[form=same|zero_dim,other_layout=offset,size_class=inner_ones|long_last|square|wide_rows|zero_dim]
      - copysign/crossed[layout=contiguous|expanded_last,size_class=long_last|many_channels]
      - copysign/crossed[layout=expanded_last|offset|transposed,size_class=square]
      - copysign/crossed[layout=expanded_last|stepped,other_layout=contiguous|stepped,size_class=many_channels|ragged|tiled]
      - copysign/crossed[layout=offset,size_class=empty|many_rows|square|wide_rows]
      - copysign/crossed[layout=padded,rank=3,size_class=tiled]
      - copysign/crossed[layout=padded|transposed,size_class=all_large|inner_ones|ragged]
      - copysign/crossed[layout=permuted,other_layout=offset|permuted]
      - copysign/crossed[layout=stepped,rank=5,size_class=all_large|ragged]
      - copysign/crossed[layout=stepped,size_class=all_large|long_last|tiled]
      - copysign/crossed[other_layout=channels_last|contiguous|stepped,size_class=all_large|ones]
      - copysign/crossed[other_layout=channels_last|contiguous|transposed,size_class=all_large|empty]
      - copysign/crossed[other_layout=contiguous,rank=4]
      - copysign/crossed[other_layout=contiguous|expanded,rank=1|4|5,size_class=all_large|empty|ones|tiled]
      - copysign/crossed[other_layout=contiguous|padded,rank=1|5,size_class=all_large|inner_ones|ones|tiled]
      - copysign/crossed[other_layout=expanded,rank=3,size_class=ragged]
      - copysign/crossed[other_layout=expanded_last,rank=2,size_class=many_rows|tiled]
      - copysign/crossed[other_layout=expanded_last,size_class=many_rows|wide_rows]
      - copysign/crossed[other_layout=expanded|offset,size_class=long_last|square]
      - copysign/crossed[other_layout=offset,rank=3|4,size_class=inner_ones|many_rows|square|wide_rows]
      - copysign/crossed[other_layout=offset|padded,rank=2]
      - copysign/crossed[other_layout=offset|permuted,rank=3,size_class=inner_ones|many_rows|square|wide_rows]
      - copysign/crossed[other_layout=offset|transposed,rank=2|3|4,size_class=empty|square]
      - copysign/crossed[other_layout=stepped,rank=1,size_class=wide_rows]
      - copysign/crossed[other_layout=stepped,size_class=ones|ragged]
      - copysign/crossed[rank=2,size_class=inner_ones]
      - copysign/crossed[rank=5,size_class=all_large|ones]
      - copysign/crossed_views[rank=2,size_class=ragged,views=interleaved]
      - copysign/crossed_views|dtypes|scalar|special_values[dtype=bool|int32|int64|int8|uint8]
      - copysign/promotion[dtype=bool|int16|int64|int8|uint8,other_dtype=int32|int64]
      - copysign/promotion[dtype=bool|int32|int64|uint8,other_dtype=bool|int32|int64|int8|uint8]
      - copysign/promotion[dtype=int32|int64,other_dtype=bool|int16|int32|int64|int8|uint8]
      - copysign/promotion[dtype=int32|int64|int8|uint8,other_dtype=bool|int32|int64|int8|uint8]
      - copysign/promotion_at_the_limits
      - copysign/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - copysign/zero_dim_and_scalar[dtype=int32|int8]
      - copysign/zero_dim_promotion[dtype=bool|int16|int32|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - copysign/crossed[layout=channels_last,other_layout=expanded,size_class=many_rows]
      - copysign/crossed[layout=permuted,other_layout=expanded_last,size_class=ragged]
      - copysign/crossed[other_layout=permuted,size_class=square]
      - copysign/crossed[other_layout=transposed,rank=2,size_class=wide_rows]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - copysign/crossed[layout=channels_last,rank=4,size_class=ragged]
      - copysign/crossed[layout=padded,rank=5,size_class=tiled]
      - copysign/crossed[layout=permuted|stepped,other_layout=expanded]
      - copysign/crossed[other_layout=expanded,rank=1,size_class=wide_rows]
      - copysign/crossed[other_layout=expanded_last,size_class=many_channels]
      - copysign/crossed[other_layout=stepped,rank=1,size_class=square]
      - copysign/crossed[other_layout=transposed,rank=3,size_class=wide_rows]
      - copysign/crossed[rank=3,size_class=empty]
      - copysign/crossed[rank=4,size_class=ones]
      - copysign/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - copysign/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - copysign/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - copysign/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - copysign/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - copysign/host_operand_promotion[dtype=float16|float32]
      - copysign/host_operand_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - copysign/host_operand_promotion[dtype=int32,single_dtype=int64]
      - copysign/operand_on_the_host[dtype=bool|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - copysign/ordinary_grid[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - copysign/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - copysign/crossed[layout=permuted,other_layout=channels_last,size_class=tiled]
      - copysign/crossed[other_layout=contiguous,rank=2,size_class=wide_rows]
      - copysign/crossed[other_layout=padded,rank=3,size_class=ragged|wide_rows]
      - copysign/crossed[other_layout=padded,size_class=many_rows]
      - copysign/crossed[other_layout=padded|transposed,rank=3,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - copysign/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - copysign/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - copysign/crossed[layout=channels_last|transposed,other_layout=permuted]
      - copysign/crossed[layout=permuted,rank=4,size_class=all_large|square]
      - copysign/crossed[other_layout=contiguous,rank=3,size_class=many_channels]
      - copysign/crossed[other_layout=expanded_last,size_class=all_large]
      - copysign/crossed[other_layout=padded|permuted,rank=3,size_class=tiled]
      - copysign/crossed[other_layout=stepped,rank=4,size_class=tiled]
      - copysign/crossed[other_layout=transposed,rank=5,size_class=many_rows|ragged]
      - copysign/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - copysign/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - copysign/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: "corrcoef: the result is complex128, not of the input's dtype, seen in complex64"
    cases:
      - corrcoef/crossed[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    finding: "vander, corrcoef, cov and i0: the result is float64, not of the input's dtype"
    cases:
      - corrcoef/crossed[dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "corrcoef, trapezoid and cov: integer inputs give another floating dtype than float32"
    cases:
      - corrcoef/crossed[dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - corrcoef/infinite_element
      - corrcoef/unusual_operands[trial=empty|long|nan_element|offset|zero_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - corrcoef/one_row
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - corrcoef/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cos/crossed[dtype=bool|int32|int64,size_class=empty|long_last|long_second|wide_rows]
      - cos/crossed[layout=channels_last,rank=4,size_class=empty|inner_ones|ones|tiled]
      - cos/crossed[layout=channels_last,size_class=empty|inner_ones|ones]
      - cos/crossed[layout=channels_last|contiguous|expanded_last|offset,size_class=empty|long_second]
      - cos/crossed[layout=contiguous,rank=5,size_class=ragged]
      - cos/crossed[layout=expanded,rank=5,size_class=square]
      - cos/crossed[layout=expanded_last,rank=2,size_class=many_channels|square]
      - cos/crossed|dtypes|special_values[dtype=int32|int64]
      - cos/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - cos/sliced_crossed[layout=channels_last_offset,size_class=square]
      - cos/sliced_crossed[layout=channels_last_padded|transposed_offset,size_class=ragged]
      - cos/sliced_crossed[layout=transposed_padded,size_class=many_channels]
      - cos/sliced_crossed[rank=2,size_class=many_channels]
      - cos/sliced_crossed[rank=3,size_class=square]
      - cos/sliced_crossed[rank=4,size_class=ragged]
      - cos/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - cos/special_values_in_bulk[shape=1x2x32x64]
      - cos/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - cos/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cos/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|zero_dim]
      - cos/crossed[layout=offset|transposed,rank=5,size_class=wide_rows]
      - cos/crossed[layout=stepped,rank=4,size_class=long_first|wide_rows]
      - cos/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - cos/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cosh/crossed[layout=offset,rank=5]
      - cosh/crossed[layout=transposed,rank=3|4,size_class=empty]
      - cosh/crossed[rank=1|3,size_class=empty|long_last]
      - cosh/crossed|dtypes|special_values[dtype=int32|int64]
      - cosh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - cosh/sliced_crossed[layout=channels_last_padded,rank=4,size_class=square]
      - cosh/sliced_crossed[layout=transposed_offset,rank=4]
      - cosh/sliced_crossed[rank=2|3,size_class=many_channels]
      - cosh/sliced_crossed[rank=5,size_class=ragged]
      - cosh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - cosh/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - cosh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - cosh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - cosh/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|long_fourth|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - cosh/crossed[layout=offset,rank=1,size_class=ones|wide_rows]
      - cosh/crossed[layout=padded,rank=3,size_class=inner_ones|ones]
      - cosh/crossed[rank=5,size_class=all_large|long_fourth]
      - cosh/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - cosh/special_values[dtype=bool|int8|uint8,values=units]
      - cosh/special_values[dtype=int8,values=huge|units]
  - verdict: unsupported
    cases:
      - cosine_embedding_loss
  - verdict: unsupported
    cases:
      - cosine_similarity
  - verdict: diverge
    kinds: [shape, law]
    finding: "count_nonzero: the result has too many dims when dim is ()"
    cases:
      - count_nonzero/listed_dims_in_any_dtype[dim=()]
  - verdict: diverge
    kinds: [shape, law]
    finding: "count_nonzero: the result has too many dims, as in `count_nonzero.dim_IntList(float32[2]{1.0, 2.0}, dim=[])`: shape [2], not []"
    cases:
      - count_nonzero/several_dims[dim=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - count_nonzero/crossed[dtype=bfloat16,layout=transposed,size_class=ragged]
      - count_nonzero/crossed[dtype=bfloat16|complex64,rank=4,size_class=many_rows]
      - count_nonzero/crossed[dtype=bfloat16|int32|int8,rank=5,size_class=many_channels|tiled]
      - count_nonzero/crossed[dtype=complex128|uint8,rank=5,size_class=inner_ones|square]
      - count_nonzero/crossed[dtype=float32,rank=4,size_class=square]
      - count_nonzero/crossed[dtype=float32,size_class=many_channels]
      - count_nonzero/crossed[layout=channels_last|transposed,rank=5,size_class=tiled]
      - count_nonzero/crossed[layout=expanded|permuted,rank=5,size_class=inner_ones|many_channels|square]
      - count_nonzero/crossed[layout=permuted,rank=3,size_class=ragged|tiled]
      - count_nonzero/crossed[layout=permuted,rank=5,size_class=inner_ones|many_rows|square]
      - count_nonzero/crossed[rank=4,size_class=all_large]
      - count_nonzero/every_dim[dim=-1|-2|-3|-4|1|2|3|4,layout=permuted,shape=3x2x1x4x2]
      - count_nonzero/every_dim[dim=-1|-2|-4|1|2|3|4,layout=permuted]
  - verdict: diverge
    kinds: [dtype]
    finding: "column_stack, cov, dstack and 2 more: some calls with tensors of different dtypes are promoted to another dtype, as in `column_stack(tensors=[int64[1]{1}, float32[1]{1.0}])`: float64, not float32"
    cases:
      - cov/crossed[counted=true,layout=contiguous]
      - cov/crossed[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    finding: "vander, corrcoef, cov and i0: the result is float64, not of the input's dtype"
    cases:
      - cov/crossed[dtype=float32,weighted=false]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - cov/infinite_element
      - cov/unusual_operands[trial=empty|long|nan_element|offset|zero_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: "corrcoef, trapezoid and cov: integer inputs give another floating dtype than float32"
    cases:
      - cov/integers
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - cov/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - cross/crossed[call=first_of_three]
  - verdict: unsupported
    cases:
      - cross/dims_of_three[call=one_row|rows|square]
  - verdict: unsupported
    cases:
      - cross_entropy_loss
  - verdict: unsupported
    cases:
      - ctc_loss
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - cummax/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "cummax and cummin: zeros have the wrong sign in float16 when group is zeros"
    cases:
      - cummax/special_pairs[dtype=float16,group=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - cummax/crossed[dim=-1|-2|1|2,layout=permuted]
      - cummax/crossed[layout=channels_last,rank=5]
      - cummax/crossed[layout=channels_last|permuted|transposed,size_class=many_channels|many_rows|ragged|square|tiled]
      - cummax/crossed[layout=transposed,rank=2|4]
      - cummax/crossed[size_class=all_large]
      - cummax/every_dim[layout=permuted]
      - cummax/every_dtype[layout=transposed]
      - cummax/layouts[layout=channels_last|permuted|transposed]
      - cummax/sliced_crossed
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - cummin/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "cummax and cummin: zeros have the wrong sign in float16 when group is zeros"
    cases:
      - cummin/special_pairs[dtype=float16,group=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - cummin/crossed[dim=-1|0|1|2,layout=channels_last]
      - cummin/crossed[dtype=float32|float64|int16|int32|int64|int8|uint8,layout=transposed]
      - cummin/crossed[layout=channels_last|permuted|transposed,size_class=all_large|many_channels|many_rows|ragged|square|tiled]
      - cummin/crossed[layout=permuted,rank=5]
      - cummin/crossed[layout=transposed,size_class=long_last|many_channels|many_rows|ragged|square|tiled]
      - cummin/every_dim[layout=permuted]
      - cummin/every_dtype[layout=transposed]
      - cummin/layouts[layout=channels_last|permuted|transposed]
      - cummin/sliced_crossed
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - cumprod/every_dtype[dtype=uint8,layout=contiguous]
      - cumprod/nothing_to_combine[dtype=uint8,shape=0|2x0|3x1]
  - verdict: diverge
    kinds: [dtype, shape]
    finding: "0-d results come back with shape [1]"
    cases:
      - cumprod/nothing_to_combine[dtype=uint8,shape=()]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is uint64, not int64
    cases:
      - cumprod/every_dtype[dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [shape]
    finding: "0-d results come back with shape [1]"
    cases:
      - cumprod/dtype_argument_with_nothing_to_combine[shape=()]
      - cumprod/nothing_to_combine[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - cumprod/crossed[layout=channels_last|permuted,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square|tiled]
      - cumprod/crossed[layout=channels_last|permuted|transposed,size_class=all_large|long_first|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - cumprod/crossed[rank=3|4,size_class=all_large]
      - cumprod/every_dim[layout=permuted]
      - cumprod/every_dtype[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - cumprod/layouts[layout=channels_last|permuted|transposed]
      - cumprod/sliced_crossed
  - verdict: unsupported
    cases:
      - cumprod/in_place|in_place_on_expanded
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - cumsum/crossed[dtype=uint8,rank=1|2]
      - cumsum/crossed[layout=contiguous|expanded_last,size_class=long_last|tiled]
      - cumsum/crossed[layout=offset,size_class=many_channels]
      - cumsum/crossed[layout=padded,rank=4,size_class=square]
      - cumsum/crossed[layout=padded,rank=5,size_class=empty]
      - cumsum/crossed[layout=permuted,rank=3,size_class=inner_ones]
      - cumsum/crossed[layout=stepped,rank=1,size_class=wide_rows]
      - cumsum/crossed[layout=transposed,rank=4,size_class=ones]
      - cumsum/crossed[rank=4,size_class=long_last]
      - cumsum/every_dtype[dtype=uint8,layout=contiguous]
      - cumsum/integers_add_in_int64|special_pairs[dtype=uint8]
      - cumsum/nothing_to_combine[dtype=uint8,shape=0|2x0|3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "sum, cumsum, programs::wrap_before_sum and 4 more: the result is uint64, not int64"
    cases:
      - cumsum/long_masks_of_a_batch[dtype=uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sum, programs::wrap_before_sum, cumsum and 4 more: the result is uint64, not int64"
    cases:
      - cumsum/rare_dtypes
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: "0-d results come back with shape [1]"
    cases:
      - cumsum/nothing_to_combine[dtype=uint8,shape=()]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is uint64, not int64
    cases:
      - cumsum/crossed[dtype=uint8,layout=permuted,size_class=tiled]
      - cumsum/crossed[dtype=uint8,rank=5,size_class=many_rows]
      - cumsum/crossed[dtype=uint8,size_class=ragged]
      - cumsum/every_dtype[dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - cumsum/out_resized
  - verdict: diverge
    kinds: [shape, law]
    finding: "0-d results come back with shape [1]"
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[shape=()]
      - cumsum/nothing_to_combine[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - cumsum/column_major
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - cumsum/crossed[dtype=bool|complex128|float16|float64|int64,size_class=all_large|many_rows]
      - cumsum/crossed[dtype=complex64,size_class=inner_ones|ragged|wide_rows]
      - cumsum/crossed[dtype=float32|int16|int8,rank=3,size_class=long_second|many_channels|tiled]
      - cumsum/crossed[layout=channels_last,size_class=all_large|inner_ones|many_channels|many_rows|square|tiled]
      - cumsum/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|square]
      - cumsum/crossed[layout=permuted,rank=4,size_class=inner_ones|many_channels|many_rows|square]
      - cumsum/crossed[layout=permuted|transposed,size_class=all_large|long_second|many_channels|ragged|square|wide_rows]
      - cumsum/crossed[layout=transposed,rank=3,size_class=long_second|many_channels|many_rows|ragged]
      - cumsum/crossed[layout=transposed,size_class=all_large|long_second|many_channels|ragged|square|tiled|wide_rows]
      - cumsum/crossed[rank=4,size_class=tiled]
      - cumsum/every_dim[layout=permuted]
      - cumsum/every_dtype[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - cumsum/layouts[layout=channels_last|permuted|transposed]
      - cumsum/sliced_crossed
  - verdict: diverge
    kinds: [value]
    finding: "cumsum: wrong values in float32, as in `cumsum(float32[1048576]{0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, ...}, dim=0)`: 1626.45, not 1626.7001"
    cases:
      - cumsum/a_long_sum_does_not_drift
  - verdict: diverge
    kinds: [value]
    finding: "cumsum: wrong values in float16 and bfloat16"
    cases:
      - cumsum/crossed[rank=1,size_class=long_last]
      - cumsum/crossed[size_class=long_first]
      - cumsum/half_types_add_in_float32
      - cumsum/rows_crossed[dtype=bfloat16,size_class=row_9001]
  - verdict: diverge
    kinds: [value]
    finding: "cumsum: wrong values in float16 and bfloat16"
    cases:
      - cumsum/long_slices_of_half_types[along=columns]
      - cumsum/long_slices_of_half_types[along=columns|rows,dtype=bfloat16]
      - cumsum/vocabularies_of_a_batch
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype
  - verdict: unsupported
    cases:
      - cumulative_trapezoid
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - deg2rad/crossed[dtype=bool|int32|int64,size_class=empty|long_last|zero_dim]
      - deg2rad/crossed[rank=2|3,size_class=empty]
      - deg2rad/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - deg2rad/example
      - deg2rad/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - deg2rad[dtype=int32|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - deg2rad/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - deg2rad/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - deg2rad/crossed[dtype=int8|uint8,size_class=inner_ones|long_first|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - deg2rad/crossed[rank=4,size_class=all_large|long_first]
      - deg2rad/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - deg2rad/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - det/integers
  - verdict: diverge
    kinds: [alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - diag/diagonals[diagonal=-2|0|1,shape=3x5|5x3]
  - verdict: unsupported
    cases:
      - diag_embed
  - verdict: unsupported
    cases:
      - diagonal_backward
  - verdict: unsupported
    cases:
      - diagonal_scatter
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - diff/ends_of_other_lengths[n=0]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - diff/with_both_ends[n=0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - diff/one_end_of_another_dtype
  - verdict: unsupported
    cases:
      - digamma
  - verdict: unsupported
    cases:
      - dist
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - div/floor_integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - div/bfloat16_with_a_complex_zero_dim[single=other|self]
      - div/floor_host_operand_promotion[single_dtype=float32|int64]
      - div/host_operand_promotion[dtype=float16|float32]
      - div/host_operand_promotion[single_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - div/broadcast_operand_of_another_dtype[other_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - div/broadcast_patterns[kept=0x0x0x0|0x1x0x0|1x0x0x0,partner=complement]
      - div/broadcast_patterns[kept=0x0x0x1|1x0x1x0|1x1x1x0]
      - div/broadcast_patterns[kept=0x0x1x0|0x1x0x0|1x0x0x0,partner=complement]
      - div/broadcast_patterns[kept=0x0x1x1|1x0x1x0|1x1x1x0]
      - div/broadcast_patterns[kept=0x1x0x0|0x1x0x1|1x0x0x0,partner=complement]
      - div/broadcast_patterns[kept=0x1x0x0|1x0x0x0|1x0x1x1|1x1x1x0,sizes=2x2x32x32]
      - div/deep_broadcast_patterns[kept=0x1x0x1x1|0x1x1x0x1x0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - div/crossed[dtype=bfloat16,size_class=zero_dim]
      - div/floor_zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - div/floor_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - div/floor_zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
      - div/floor_zero_dim_promotion|zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - div/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/crossed[dtype=bool|int16|int32|int64|uint8,size_class=empty|inner_ones|long_fourth|long_last|long_second|long_third|ones|wide_rows|zero_dim]
      - div/crossed[form=column|same,other_layout=channels_last,rank=4,size_class=ones|tiled]
      - div/crossed[form=same,rank=2|3,size_class=empty|long_last|tiled]
      - div/crossed[layout=channels_last|padded,rank=5,size_class=many_channels|ones]
      - div/crossed[layout=contiguous,other_layout=expanded_last|permuted|transposed,size_class=many_channels|ones|ragged|tiled]
      - div/crossed[layout=contiguous|padded,size_class=many_channels]
      - div/crossed[layout=expanded_last,size_class=wide_rows]
      - div/crossed[layout=expanded_last|offset|stepped,rank=5,size_class=inner_ones|long_third|many_rows|wide_rows]
      - div/crossed[layout=expanded|offset,other_layout=padded]
      - div/crossed[layout=expanded|offset,rank=4,size_class=empty|square|tiled]
      - div/crossed[layout=offset|permuted,rank=1|4|5,size_class=empty|square]
      - div/crossed[layout=offset|stepped,rank=1|3|4,size_class=empty|long_last|square]
      - div/crossed[layout=permuted,other_layout=contiguous|permuted]
      - div/crossed[other_layout=channels_last,rank=5,size_class=many_channels|many_rows]
      - div/crossed[other_layout=channels_last|permuted|stepped,size_class=long_last|ones]
      - div/crossed[other_layout=contiguous|expanded|expanded_last,rank=5,size_class=long_third|square|tiled]
      - div/crossed[other_layout=contiguous|stepped,rank=2|3,size_class=long_last|many_rows|square]
      - div/crossed[other_layout=expanded,rank=1|3|5,size_class=inner_ones|long_third|square|tiled]
      - div/crossed[other_layout=expanded_last|offset,rank=2,size_class=ragged|tiled]
      - div/crossed[other_layout=expanded|padded|stepped,rank=2,size_class=many_rows|ragged]
      - div/crossed[other_layout=offset|padded,size_class=inner_ones|long_fourth|long_last|ragged]
      - div/crossed[other_layout=offset|padded|stepped|transposed,rank=1|2|5,size_class=long_fourth|long_last|ragged]
      - div/crossed[other_layout=offset|permuted|stepped|transposed,size_class=empty|long_fourth|long_last|long_second]
      - div/crossed[other_layout=padded,size_class=inner_ones|many_rows|ragged]
      - div/crossed[other_layout=permuted|transposed,size_class=empty|long_second|many_channels]
      - div/crossed[rank=4,size_class=inner_ones|wide_rows]
      - div/crossed_views[rank=2,views=interleaved]
      - div/crossed_views|dtypes[dtype=bool|int16|int32|int64|int8|uint8]
      - div/floor_scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - div/integer_scalar_on_many_integers|integers_divide_as_floats|large_integer_scalar|large_integers_and_scalar|promotion_at_the_limits
      - div/promotion[dtype=bool|int32|int64|int8|uint8,other_dtype=bool|int16|int32|int64|int8|uint8]
      - div/promotion[dtype=int16|int32|int64|int8|uint8,other_dtype=bool|int16|int32|int64|int8|uint8]
      - div/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|-1|-3|0|0.5|1|2.0|4|true]
      - div/special_values[dtype=bool|int16|int8|uint8]
      - div/special_values[dtype=int16|int32|int64|int8|uint8,right=huge|units|zeros]
      - div/zero_dim_and_scalar[dtype=int32|int8]
      - div/zero_dim_promotion[dtype=bool|int16|int32|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - div/crossed[form=int16,other_layout=channels_last,rank=4,size_class=empty|tiled]
      - div/crossed[form=int16,other_layout=transposed,rank=5,size_class=tiled]
      - div/crossed[layout=offset,size_class=many_channels]
      - div/crossed[other_layout=channels_last,size_class=empty]
      - div/crossed[other_layout=expanded,rank=4,size_class=many_channels]
      - div/crossed[other_layout=permuted,rank=5,size_class=square]
      - div/crossed[other_layout=stepped,rank=2,size_class=wide_rows]
      - div/floor_crossed[layout=stepped,size_class=many_rows]
      - div/floor_crossed[other_layout=expanded_last,size_class=square]
      - div/floor_crossed[other_layout=transposed,size_class=long_second]
      - div/floor_crossed[rank=2,size_class=tiled]
      - div/floor_promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - div/floor_promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - div/floor_promotion|promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - div/floor_promotion|promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - div/floor_zero_dim_promotion|zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
      - div/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - div/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/crossed[layout=expanded,rank=4,size_class=many_rows]
      - div/crossed[layout=expanded_last,other_layout=transposed,size_class=tiled]
      - div/crossed[layout=permuted,size_class=ragged]
      - div/crossed[other_layout=expanded,rank=4,size_class=square]
      - div/crossed[other_layout=expanded_last,size_class=many_channels]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - div/divisors_of_models[dtype=uint8]
      - div/ordinary_grid[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - div/floor_promotion_of_zeros_and_units|promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/host_operand_promotion[dtype=int32,single_dtype=int64]
      - div/operand_on_the_host[dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - div/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - div/crossed[layout=channels_last,rank=5,size_class=many_rows]
      - div/floor_crossed[layout=channels_last,other_layout=transposed,size_class=square]
      - div/floor_crossed[other_layout=padded,rank=3,size_class=square]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/crossed[layout=permuted,other_layout=channels_last,size_class=tiled]
      - div/crossed[layout=permuted,other_layout=stepped,size_class=many_rows]
      - div/crossed[layout=transposed,other_layout=channels_last]
      - div/crossed[other_layout=padded,rank=3|4,size_class=square]
      - div/crossed[other_layout=padded,rank=4,size_class=square]
      - div/crossed[other_layout=permuted,size_class=all_large]
      - div/crossed[other_layout=transposed,rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - div/floor_out_has_the_broadcast_shape|out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - div/broadcast_layouts|floor_broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - div/crossed[layout=permuted,other_layout=offset|transposed]
      - div/crossed[other_layout=channels_last,rank=4,size_class=many_channels]
      - div/crossed[other_layout=channels_last,rank=5,size_class=inner_ones]
      - div/crossed[other_layout=padded,rank=5,size_class=square]
      - div/crossed[other_layout=padded,size_class=all_large]
      - div/crossed[other_layout=permuted,rank=5,size_class=tiled]
      - div/floor_crossed[layout=permuted,other_layout=channels_last|expanded_last]
      - div/floor_crossed[layout=permuted,rank=4,size_class=square]
      - div/floor_crossed[layout=transposed,rank=3,size_class=tiled|wide_rows]
      - div/floor_crossed[other_layout=contiguous|expanded_last|transposed,rank=5,size_class=tiled]
      - div/floor_crossed[other_layout=expanded_last|padded|permuted,rank=5,size_class=many_rows]
      - div/floor_crossed[other_layout=padded,rank=3,size_class=tiled]
      - div/floor_crossed[other_layout=permuted,size_class=all_large|square]
      - div/floor_crossed[other_layout=stepped,rank=3,size_class=many_rows]
      - div/floor_crossed[other_layout=transposed,rank=3,size_class=ragged]
      - div/floor_crossed[other_layout=transposed,size_class=tiled]
      - div/floor_layouts|layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - div/floor_layouts|layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - div/floor_layouts|layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 56 more: results are always contiguous"
    cases:
      - div/large_and_transposed[other_layout=contiguous]
  - verdict: diverge
    kinds: [value]
    finding: "div: wrong values in float16"
    cases:
      - div/rounded_scalar_that_half_types_round[dtype=float16,mode=floor,scalar=-0.1]
      - div/scalar_outside_float16
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - div/special_values[dtype=int32|int64,right=precision]
      - div/whole_range[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - div/no_rounding_mode|rounds_towards_zero|trunc_broadcast_layouts|trunc_broadcasting|trunc_complex_numbers|trunc_crossed|trunc_crossed_in_place|trunc_crossed_out|trunc_crossed_views|trunc_dtypes|trunc_in_place|trunc_in_place_cannot_grow|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_another_dtype_or_shape|trunc_in_place_with_itself|trunc_integer_division_by_zero|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers|trunc_large_integers_and_scalar|trunc_large_quotients|trunc_layouts|trunc_lengths|trunc_nearly_whole_quotients|trunc_one_tensor_twice|trunc_out|trunc_out_after_promotion|trunc_out_cannot_hold_the_result|trunc_out_has_the_broadcast_shape|trunc_out_is_an_input|trunc_out_of_another_dtype|trunc_promotion|trunc_promotion_at_the_limits|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_out|trunc_scalar_shapes|trunc_scalar_special_values|trunc_shapes|trunc_shapes_do_not_broadcast|trunc_signs|trunc_special_value_is_broadcast|trunc_special_values|trunc_whole_range|trunc_zero_dim_and_scalar|trunc_zero_dim_promotion|unknown_rounding_mode
  - verdict: unsupported
    cases:
      - div/rounded_scalar_that_half_types_round[mode=trunc]
  - verdict: unsupported
    cases:
      - div/trunc_broadcast_patterns|trunc_deep_broadcast_patterns|trunc_special_values_in_bulk
  - verdict: unsupported
    cases:
      - div/trunc_every_low_rank_broadcast|trunc_promotion_of_zeros_and_units
  - verdict: unsupported
    cases:
      - div/trunc_host_operand_promotion|trunc_operand_on_the_host
  - verdict: unsupported
    cases:
      - div/trunc_one_element_against_many_dims
  - verdict: unsupported
    cases:
      - div/trunc_ordinary_grid|trunc_ranks_apart
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - divide/crossed[dtype=float16,form=int16]
      - divide/crossed[layout=channels_last]
      - divide/promotion[other_dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - divide/crossed[dtype=int16|int32|int64|int8|uint8]
      - divide/past_32_bits
      - divide/promotion[dtype=int32|int64|uint8]
      - divide/scalar[dtype=int16|int32|int64|int8]
      - divide[dtype=int32|uint8]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - divide/crossed[other_layout=padded,size_class=ragged]
  - verdict: unsupported
    cases:
      - divide/rounding_modes[mode=trunc]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both are vectors of one length and dtype)
    cases:
      - dot/do_not_fit[other=wider]
  - verdict: unsupported
    cases:
      - dot/do_not_fit[other=matrix]
  - verdict: unsupported
    cases:
      - dropout
  - verdict: diverge
    kinds: [dtype]
    finding: "column_stack, cov, dstack and 2 more: some calls with tensors of different dtypes are promoted to another dtype, as in `column_stack(tensors=[int64[1]{1}, float32[1]{1.0}])`: float64, not float32"
    cases:
      - dstack/ranks_and_dtypes[dtype=int64,promoted=true]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "einsum: valid calls are refused in bfloat16"
    cases:
      - einsum/crossed[dtype=bfloat16,size=3]
      - einsum/crossed[form=bilinear,layout=stepped]
      - einsum/crossed[form=ellipsis,layout=contiguous]
      - einsum/crossed[form=implicit_order|trace,layout=padded]
      - einsum/crossed[form=outer,layout=contiguous,size=19]
      - einsum/crossed[last_layout=transposed,layout=expanded_last,size=19]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "einsum: valid calls are refused, seen with `equation=...i->i`, as in `einsum(equation=...i->i, tensors=[float32[1,1,1]{3.0}])`: \"output has more dimensions than subscripts given in einstein sum, but no '...' ellipsis provided to ...\""
    cases:
      - einsum/equations[form=ellipsis_summed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "einsum: valid calls are refused in bfloat16, seen with `equation`"
    cases:
      - einsum/equations_of_models[dtype=bfloat16,form=batched|ellipsis_alone|ellipsis_outer|ellipsis_product|experts|heads_last|masks|middle_kept|relative_positions|row_sums|rows|weighted_values]
      - einsum/equations_of_models[dtype=bfloat16,form=batched|ellipsis_alone|ellipsis_outer|ellipsis_product|experts|heads_last|middle_kept|middle_of_a_diagonal|relative_positions|row_sums|rows|weighted_values]
      - einsum/equations_of_models[dtype=bfloat16,form=batched|ellipsis_alone|ellipsis_outer|ellipsis_product|experts|heads_last|middle_kept|relative_positions|row_sums|rows|shared_weight|weighted_values]
      - einsum/equations_of_models[dtype=bfloat16,form=batched|ellipsis_alone|ellipsis_outer|ellipsis_product|experts|heads_last|middle_kept|relative_positions|row_sums|rows|similarities|weighted_values]
      - einsum/equations_of_models[dtype=bfloat16,form=batched|ellipsis_alone|ellipsis_outer|ellipsis_product|experts|heads_last|middle_kept|relative_positions|row_sums|rows|weighted_values]
  - verdict: unsupported
    cases:
      - elu
  - verdict: unsupported
    cases:
      - elu_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices must be int32 or int64)
    cases:
      - embedding/indices_of_another_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices cannot be negative, and the like)
    cases:
      - embedding/negative_index[index=-1|-3]
  - verdict: unsupported
    cases:
      - embedding/far_padding_row
  - verdict: unsupported
    cases:
      - embedding/gradient_options_change_nothing[padding_idx=0|2]
      - embedding/gradient_options_change_nothing[scale_grad_by_freq=true]
      - embedding/gradient_options_change_nothing[sparse=true]
      - embedding/many_indices[by_frequency=true]
      - embedding/many_indices[padding=2]
      - embedding/table_is_not_a_matrix
  - verdict: unsupported
    cases:
      - embedding/options_crossed[by_frequency=true]
      - embedding/options_crossed[padding=0|4]
  - verdict: unsupported
    cases:
      - embedding/rows_of_real_models
  - verdict: unsupported
    cases:
      - embedding_backward
  - verdict: unsupported
    cases:
      - embedding_bag
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: unsupported
    cases:
      - embedding_renorm
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - empty/contiguous_format|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - empty[size=0x2147483649|2x3x4x5x2|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size|preserve_format
      - empty[before=1x2x3|3x2|6|larger|longer|smaller]
      - empty[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - empty[size=1x3x1x5x2|1x3x4x5|2x0|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x6|3x65537x65537|4294967299|5x4x3x2|67|6x5x4x3x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - empty_like/crossed[layout=expanded,rank=3|5,size_class=many_rows|tiled]
      - empty_like/crossed[layout=expanded,size_class=many_rows]
      - empty_like/dtype_is_kept_in_any_layout[layout=expanded]
      - empty_like/overlap_is_dropped[view=middle|rows]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - empty_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed]
  - verdict: unsupported
    cases:
      - empty_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - empty_like/crossed[memory_format=channels_last]
      - empty_like[device=meta]
      - empty_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - empty_like/tiles_crossed[memory_format=channels_last]
  - verdict: unsupported
    cases:
      - empty_permuted
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - eq/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - eq/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - eq/crossed[form=column|same,layout=channels_last,size_class=many_channels|ragged]
      - eq/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows]
      - eq/crossed[layout=channels_last|permuted,other_layout=offset|padded]
      - eq/crossed[layout=channels_last|transposed,other_layout=offset|permuted,size_class=many_channels]
      - eq/crossed[layout=permuted,other_layout=expanded_last|offset,size_class=many_rows]
      - eq/crossed[layout=permuted,rank=3,size_class=many_rows]
      - eq/crossed[other_layout=channels_last,rank=4,size_class=inner_ones|many_channels|square]
      - eq/crossed[other_layout=channels_last,rank=5,size_class=all_large|many_rows|ragged|tiled]
      - eq/crossed[other_layout=channels_last|expanded,rank=5,size_class=all_large|tiled]
      - eq/crossed[other_layout=channels_last|padded|transposed,rank=5,size_class=all_large|ragged|tiled]
      - eq/crossed[other_layout=padded,rank=5,size_class=ragged|square]
      - eq/crossed[other_layout=padded,rank=5,size_class=square]
      - eq/crossed[other_layout=padded|transposed,size_class=ragged]
      - eq/crossed[other_layout=transposed,rank=3,size_class=many_channels]
      - eq/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - eq/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - eq/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: unsupported
    cases:
      - erf
  - verdict: unsupported
    cases:
      - erfc
  - verdict: unsupported
    cases:
      - erfinv
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp/crossed[dtype=bool|int32|int64,size_class=empty|long_second|zero_dim]
      - exp/crossed[layout=channels_last,rank=4,size_class=ones|square]
      - exp/crossed[layout=channels_last,size_class=ones]
      - exp/crossed[layout=contiguous,rank=1,size_class=tiled]
      - exp/crossed[layout=expanded_last,size_class=all_large|empty|ragged]
      - exp/crossed[layout=expanded|offset,rank=4,size_class=many_rows]
      - exp/crossed[layout=offset,rank=2]
      - exp/crossed[layout=padded,rank=5]
      - exp/crossed[layout=transposed,rank=4,size_class=empty|ragged|tiled]
      - exp/crossed|dtypes|special_values[dtype=int32|int64]
      - exp/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - exp/sliced_crossed[layout=channels_last_offset,size_class=ragged]
      - exp/sliced_crossed[layout=transposed_padded,rank=5]
      - exp/sliced_crossed[rank=2,size_class=many_channels]
      - exp/sliced_crossed[rank=3,size_class=ragged]
      - exp/sliced_crossed[rank=4,size_class=square]
      - exp/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - exp/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - exp/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - exp/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - exp/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - exp/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - exp/special_values[dtype=bool|int8|uint8,values=units]
      - exp/special_values[dtype=int8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp2/crossed[dtype=bool|int32|int64|int8,size_class=empty|long_fourth|long_third|ones|zero_dim]
      - exp2/crossed[layout=channels_last|offset|stepped,size_class=empty|long_fourth|ragged]
      - exp2/crossed[rank=2|5,size_class=long_fourth|long_third|ones]
      - exp2/crossed|dtypes[dtype=bool|int32|int64]
      - exp2/dtypes[dtype=bool|int32|int64|int8,shape=()|0]
      - exp2/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - exp2/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=many_channels]
      - exp2/sliced_crossed[layout=transposed_padded,rank=5]
      - exp2/sliced_crossed[rank=2,size_class=ragged]
      - exp2/sliced_crossed[rank=3,size_class=square]
      - exp2/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|units|zeros]
      - exp2/special_values[dtype=bool|int32|int64|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - exp2/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - exp2/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - exp2/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_second|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - exp2/crossed[dtype=uint8,size_class=inner_ones|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - exp2/crossed[layout=channels_last,size_class=all_large|many_rows]
      - exp2/crossed[layout=contiguous,size_class=ones|ragged]
      - exp2/crossed[layout=contiguous|transposed,size_class=ragged]
      - exp2/crossed[layout=expanded,size_class=long_second|wide_rows]
      - exp2/crossed[layout=expanded_last,size_class=all_large|many_channels]
      - exp2/dtypes[dtype=int8|uint8,shape=1031|3x23|5]
      - exp2/dtypes[dtype=uint8,shape=()|1031|3x23|5]
      - exp2/special_values[dtype=int8,values=huge]
  - verdict: unsupported
    cases:
      - expand/implicit|minus_one_for_a_new_dim|minus_one_keeps_a_dim
  - verdict: unsupported
    cases:
      - expand/new_and_repeated_dims[minus_one=true,shape=1x3x1|1x5|3x1|5]
  - verdict: unsupported
    cases:
      - expand_copy/crossed[size_class=empty|inner_ones|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - expand_copy/crossed[size_class=empty|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - expand_copy/every_value|tiles_crossed
      - expand_copy/sizes[implicit=true]
      - expand_copy[size=-1x3x1x2|2x1x-1x5x2]
  - verdict: unsupported
    cases:
      - expand_copy/new_and_repeated_dims[minus_one=true,shape=1x3x1|1x5|3x1|5]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - expm1/crossed[dtype=bool|int32|int64,rank=0|3]
      - expm1/crossed[layout=channels_last|transposed,rank=5,size_class=empty|many_channels]
      - expm1/crossed[layout=expanded|expanded_last|transposed,size_class=empty]
      - expm1/crossed[rank=2,size_class=empty]
      - expm1/crossed[rank=5,size_class=long_fourth|long_second]
      - expm1/crossed|dtypes|special_values[dtype=int32|int64]
      - expm1/dtypes[dtype=bool|int32|int64,shape=()|0]
      - expm1/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - expm1/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=ragged]
      - expm1/sliced_crossed[layout=transposed_offset,size_class=square]
      - expm1/sliced_crossed[layout=transposed_padded,size_class=many_channels]
      - expm1/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - expm1/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - expm1/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - expm1/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - expm1/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|wide_rows]
      - expm1/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - expm1/crossed[layout=channels_last|contiguous,rank=4,size_class=square|tiled]
      - expm1/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - expm1/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - expm1/special_values[dtype=bool|int8|uint8,values=units]
      - expm1/special_values[dtype=int8,values=huge|units]
  - verdict: unsupported
    cases:
      - exponential
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - eye/m_options_given_as_none|m_options_left_out|options_given_as_none|options_left_out|side_past_32_bits|tall|wide
  - verdict: unsupported
    cases:
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype|out_starts_empty|out_with_negative_side|out_with_negative_sides|square_out_at_any_size
      - eye[before=3x2|6|larger|longer|smaller]
      - eye[held=stale|zeros]
      - eye[layout=offset|padded|stepped|transposed]
      - eye[n=67|9]
      - eye[size=0x0|0x3|1x1|1x5|33x67|3x0|3x7|5x1|7x3]
  - verdict: unsupported
    cases:
      - fake_quantize_per_channel_affine
  - verdict: unsupported
    cases:
      - fake_quantize_per_channel_affine_cachemask
  - verdict: unsupported
    cases:
      - fake_quantize_per_tensor_affine
  - verdict: unsupported
    cases:
      - fake_quantize_per_tensor_affine_cachemask
  - verdict: unsupported
    cases:
      - feature_dropout
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_fft/example|integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_fft2/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_fft2/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - fft_fftfreq/defaults
      - fft_fftfreq/lengths[dtype=float32]
  - verdict: unsupported
    cases:
      - fft_fftfreq/negative_length|on_meta
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each dim is named once, with a positive length)
    cases:
      - fft_fftn/bad_arguments[given=repeated_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_fftn/ends_of_the_dtype[elements=large_integers]
  - verdict: diverge
    kinds: [dtype, alias]
    finding: the result is of the input's dtype, not complex64
    cases:
      - fft_fftn/zero_dim
  - verdict: unsupported
    cases:
      - fft_fftn/bad_arguments[given=lengths_differ|no_points]
      - fft_fftn/crossed[over=resized]
      - fft_fftn/crossed[rank=3|4,size_class=square]
  - verdict: unsupported
    cases:
      - fft_fftn/fewer_dims_than_the_rank[over=ends|inner_pair|last]
  - verdict: unsupported
    cases:
      - fft_fftn/padded_far|padded_from_nothing
  - verdict: unsupported
    cases:
      - fft_fftn/sizes_go_with_their_dims
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - fft_hfft/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - fft_hfft2
  - verdict: unsupported
    cases:
      - fft_hfftn
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_ifft/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_ifft2/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_ifft2/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_ifftn/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_ifftn/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_ihfft/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - fft_ihfft2
  - verdict: unsupported
    cases:
      - fft_ihfftn
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - fft_irfft/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_irfft2/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - fft_irfft2/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_irfftn/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - fft_irfftn/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is complex128, not complex64
    cases:
      - fft_rfft/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_rfft2/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_rfft2/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - fft_rfftfreq/defaults
      - fft_rfftfreq/lengths[dtype=float32]
  - verdict: unsupported
    cases:
      - fft_rfftfreq/long|negative_length|on_meta
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "fft_fftn, fft_rfft2, fft_rfftn and 5 more: invalid calls are accepted (the dims must differ, and the like)"
    cases:
      - fft_rfftn/repeated_dim
  - verdict: diverge
    kinds: [dtype]
    finding: "fft_fft, fft_fftn, fft_ihfft and 7 more: the result is complex128, not complex64"
    cases:
      - fft_rfftn/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - fill/integer_overflow[value=infinite|nan]
      - fill[value=-1e+39|1+2j|1e+39|infinite]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - fill/crossed[layout=expanded,rank=2|3,size_class=many_channels|ragged|square|tiled]
      - fill/crossed[layout=expanded,rank=2|5,size_class=many_channels|many_rows|ragged|square|tiled]
      - fill/crossed[layout=expanded,size_class=many_channels|many_rows|ragged]
      - fill/layouts[layout=expanded,shape=2x3x4x5|4x4]
  - verdict: unsupported
    cases:
      - fill/in_place_value_on_the_host
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|in_place_value_in_a_tensor|in_place_vectors|out|out_of_wrong_dtype|out_resized|value_in_a_tensor_with_dims
  - verdict: unsupported
    cases:
      - flatten
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - flip/crossed[layout=channels_last,size_class=inner_ones|ones]
      - flip/crossed[layout=channels_last|transposed,rank=2|5,size_class=inner_ones|ones]
      - flip/crossed[layout=contiguous|offset,rank=4,size_class=ones|wide_rows]
      - flip/crossed[size_class=long_fourth|ones]
      - flip/ranks[dim=-1,shape=1|1x1|4x1]
      - flip/ranks[dim=0,shape=1|1x1|1x4]
      - flip/several_dims[dims=(),layout=channels_last|contiguous]
      - flip[shape=1|1x1|1x3]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - flip/dims_of_a_batch_of_matrices[dims=()]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 4 more: the result shares memory, and should have its own"
    cases:
      - flip/every_value_in_bulk[dtype=int32,shape=1x2x32x64]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - flip/unit_strides[layout=unit_zero]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - flip/nothing_to_reverse[dims=0,shape=()]
      - flip/ranks[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: the result shares memory, and should have its own
    cases:
      - flip/channels_of_an_image|rows
      - flip/crossed[layout=contiguous|expanded|offset|padded|permuted|stepped,size_class=all_large|inner_ones|long_first|long_last|long_second|long_third|many_channels|many_rows|ragged|square|tiled]
      - flip/crossed[layout=expanded|expanded_last|padded|stepped|transposed,size_class=all_large|long_first|long_second|long_third|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - flip/crossed[layout=permuted|transposed,rank=4,size_class=all_large|inner_ones|many_channels|tiled]
      - flip/crossed[rank=1|2|3|5,size_class=all_large|long_first|long_last|long_second|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - flip/crossed[size_class=all_large|long_first|long_last|long_second|long_third|many_channels|many_rows|ragged|square|tiled]
      - flip/ranks[dim=-1,shape=1x4|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|5]
      - flip/ranks[dim=0,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - flip/several_dims[dims=-1x-3|-2|0x1|0x1x2x3|0x2x-1|1|2x3|3x0]
      - flip/several_dims[layout=expanded]
      - flip[shape=1031|129|16|17|257|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x1x2|3x3|3x4x5|3x67|4099|4x4|5|5x223|6|64|66001|67x71]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - flip/every_choice_of_three_dims
      - flip[dims=-1x-2|0x1x2|1x2|2x0]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "flip, rot90, fliplr and 4 more: the result shares memory, and should have its own"
    cases:
      - flip/every_value_in_bulk[dtype=bfloat16|float32]
      - flip/every_value_in_bulk[shape=67x259]
      - flip/tiles_crossed
      - flip[partner=whole]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - flip/past_2_20
      - flip/unit_strides[layout=unit_far]
  - verdict: unsupported
    cases:
      - flip/crossed_out|out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - fliplr/crossed[layout=contiguous,size_class=inner_ones|ones|wide_rows]
      - fliplr/crossed[size_class=ones]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - fliplr/crossed[layout=expanded|padded]
      - fliplr/crossed[size_class=long_last|many_rows|ragged|tiled]
      - fliplr[dtype=bool|complex128|float16|float64|uint8]
      - fliplr[rank=3]
      - fliplr[size_class=many_rows|ragged|tiled]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - flipud/crossed[dtype=float32,size_class=many_channels|ones]
      - flipud/crossed[size_class=ones]
      - flipud/special_crossed[dtype=float64|int64]
  - verdict: diverge
    kinds: [stride, alias]
    finding: "flip, fliplr, flipud and diag: the result shares memory, and should have its own"
    cases:
      - flipud/crossed[dtype=complex128|float16|float64|int64|int8|uint8]
      - flipud/crossed[dtype=complex64|int16|int8,rank=2|5]
      - flipud/crossed[layout=expanded_last|stepped,rank=2|3|5]
      - flipud/crossed[layout=expanded|expanded_last|offset|stepped,rank=2|3]
      - flipud/crossed[size_class=inner_ones|many_rows|ragged|tiled|wide_rows]
      - flipud/special_crossed[rank=2]
  - verdict: diverge
    kinds: [dtype]
    finding: "float_power: the result is of the input's dtype, not float64, on empty tensors"
    cases:
      - float_power/crossed[dtype=bfloat16,other_layout=transposed]
  - verdict: unsupported
    cases:
      - float_power/in_place
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - floor/out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - floor_divide/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - floor_divide/crossed[dtype=float16,size_class=zero_dim]
      - floor_divide/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - floor_divide/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - floor_divide/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - floor_divide/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - floor_divide/crossed[other_layout=channels_last,size_class=many_rows]
      - floor_divide/crossed[other_layout=offset,rank=1,size_class=square]
      - floor_divide/crossed[other_layout=permuted,size_class=all_large]
      - floor_divide/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - floor_divide/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - floor_divide/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - floor_divide/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - floor_divide/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - floor_divide/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - floor_divide/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - floor_divide/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - floor_divide/crossed[other_layout=permuted,rank=5,size_class=tiled]
      - floor_divide/crossed[rank=2,size_class=long_last]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - floor_divide/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - floor_divide/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - floor_divide/crossed[form=same,rank=5,size_class=many_rows|square]
      - floor_divide/crossed[layout=channels_last|permuted,rank=5,size_class=square]
      - floor_divide/crossed[other_layout=expanded_last,rank=3,size_class=ragged]
      - floor_divide/crossed[other_layout=expanded_last,rank=4,size_class=many_rows]
      - floor_divide/crossed[other_layout=padded,rank=3,size_class=many_channels]
      - floor_divide/crossed[other_layout=padded,rank=4,size_class=ragged]
      - floor_divide/crossed[other_layout=padded,rank=5,size_class=tiled]
      - floor_divide/crossed[other_layout=stepped,rank=5,size_class=square]
      - floor_divide/crossed[other_layout=stepped,size_class=all_large]
      - floor_divide/crossed[other_layout=transposed,rank=5,size_class=many_rows]
      - floor_divide/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - floor_divide/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - floor_divide/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "floor_divide: a non-zero is returned where 0 is due in float16"
    cases:
      - floor_divide/beside_the_rounded_scalar[dtype=float16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - fmax/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmax/crossed[layout=expanded,other_layout=stepped]
      - fmax/crossed[layout=expanded,rank=2,size_class=many_channels]
      - fmax/crossed[other_layout=channels_last,rank=5,size_class=ragged]
      - fmax/crossed[other_layout=contiguous,rank=1,size_class=ragged]
      - fmax/crossed[other_layout=permuted,rank=3,size_class=tiled]
      - fmax/crossed[other_layout=permuted,size_class=ones]
      - fmax/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - fmax/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - fmax/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - fmax/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - fmax/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmax/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmax/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmax/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - fmax/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - fmax/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - fmax/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmax/crossed[layout=permuted,other_layout=transposed,size_class=ragged]
      - fmax/crossed[other_layout=channels_last,size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - fmax/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - fmax/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fmax/crossed[layout=channels_last,other_layout=offset|padded|permuted|transposed]
      - fmax/crossed[layout=permuted,other_layout=expanded_last|padded]
      - fmax/crossed[layout=transposed,other_layout=offset,size_class=many_channels]
      - fmax/crossed[other_layout=contiguous,rank=4,size_class=inner_ones]
      - fmax/crossed[other_layout=contiguous|padded,size_class=all_large]
      - fmax/crossed[other_layout=expanded,size_class=ragged]
      - fmax/crossed[other_layout=offset,size_class=inner_ones|tiled]
      - fmax/crossed[other_layout=padded,rank=2,size_class=tiled]
      - fmax/crossed[other_layout=padded,rank=3,size_class=wide_rows]
      - fmax/crossed[other_layout=stepped,rank=2|4,size_class=many_channels|ragged]
      - fmax/crossed[other_layout=stepped|transposed,size_class=many_rows]
      - fmax/crossed[rank=5,size_class=all_large]
      - fmax/crossed[rank=5,size_class=all_large|many_rows]
      - fmax/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - fmax/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - fmax/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - fmin/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmin/crossed[dtype=bfloat16,size_class=zero_dim]
      - fmin/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - fmin/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - fmin/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - fmin/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmin/crossed[layout=padded,rank=5,size_class=square]
      - fmin/crossed[layout=stepped,other_layout=permuted,size_class=square]
      - fmin/crossed[layout=transposed,rank=4,size_class=ragged]
      - fmin/crossed[other_layout=channels_last,rank=5,size_class=inner_ones|many_rows]
      - fmin/crossed[other_layout=stepped,size_class=many_channels]
      - fmin/crossed[other_layout=transposed,rank=2,size_class=wide_rows]
      - fmin/crossed[other_layout=transposed,rank=3,size_class=tiled]
      - fmin/crossed[other_layout=transposed,size_class=empty]
      - fmin/crossed[size_class=long_first]
      - fmin/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - fmin/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - fmin/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - fmin/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - fmin/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmin/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmin/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmin/crossed[layout=transposed,rank=5,size_class=square]
      - fmin/crossed[other_layout=transposed,size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - fmin/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - fmin/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fmin/crossed[layout=channels_last|transposed,rank=5,size_class=all_large|tiled]
      - fmin/crossed[layout=permuted,other_layout=channels_last|padded|stepped]
      - fmin/crossed[other_layout=expanded_last,size_class=tiled]
      - fmin/crossed[other_layout=offset,rank=2,size_class=ragged]
      - fmin/crossed[other_layout=padded|permuted,rank=4,size_class=many_channels]
      - fmin/crossed[other_layout=stepped,rank=4,size_class=square]
      - fmin/crossed[other_layout=transposed,rank=4|5,size_class=square]
      - fmin/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - fmin/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - fmin/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - fmod/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmod/crossed[form=int16,layout=contiguous|expanded_last,size_class=many_rows]
      - fmod/crossed[layout=padded,rank=3,size_class=empty|ragged]
      - fmod/crossed[other_layout=channels_last,size_class=ragged]
      - fmod/crossed[other_layout=expanded_last,rank=3,size_class=empty|wide_rows]
      - fmod/crossed[other_layout=expanded_last,size_class=empty]
      - fmod/crossed[other_layout=padded,size_class=all_large]
      - fmod/crossed[other_layout=stepped,size_class=many_channels]
      - fmod/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - fmod/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - fmod/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - fmod/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - fmod/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmod/crossed[other_layout=expanded_last,rank=3,size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmod/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - fmod/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - fmod/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - fmod/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - fmod/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - fmod/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - fmod/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - fmod/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - fmod/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - fmod/crossed[form=same,other_layout=stepped,rank=4,size_class=square|tiled]
      - fmod/crossed[layout=permuted,rank=4|5,size_class=inner_ones|square]
      - fmod/crossed[other_layout=expanded_last|permuted|transposed,rank=5,size_class=square]
      - fmod/crossed[other_layout=padded|stepped,size_class=tiled]
      - fmod/crossed[other_layout=permuted,rank=5]
      - fmod/crossed[other_layout=transposed,rank=4,size_class=all_large|ragged]
      - fmod/crossed[rank=4,size_class=all_large]
      - fmod/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - fmod/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - fmod/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "frexp, frac, nanmean and std: invalid calls are accepted (the input must be floating)"
    cases:
      - frac/integers
  - verdict: diverge
    kinds: [value]
    finding: "frac: a number is returned where NaN is due for infinities"
    cases:
      - frac/example|special_values_in_bulk
      - frac/special_values|strided_special_values[values=infinities]
  - verdict: unsupported
    cases:
      - frac/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - frac[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - fractional_max_pool2d
  - verdict: unsupported
    cases:
      - fractional_max_pool3d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - frexp/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - full/complex_as_real|float_out_of_integer_range|float_out_of_range|inferred_dtype_is_not_widened|not_finite_as_integer
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - full/dtype_follows_the_number[fill=complex|real_complex]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - full/dtype_follows_the_number[fill=float_zero|inf|nan|negative_zero|past_float32|tenth|whole_float]
      - full/example
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor, full_like and 1 more: valid calls are refused in uint8"
    cases:
      - full/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|long_out|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - full_like/complex_as_real|not_finite_as_integer
      - full_like[value=-1e+39|1e+39|1e+39j|above|below]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor, full_like and 1 more: valid calls are refused in uint8"
    cases:
      - full_like/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - full_like/crossed[layout=expanded,memory_format=null,size_class=inner_ones|many_channels|many_rows]
      - full_like/crossed[memory_format=null,rank=2|3,size_class=many_channels]
      - full_like/dtype_is_kept_in_any_layout[layout=expanded]
      - full_like/overlap_is_dropped[view=middle|rows]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - full_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed]
  - verdict: unsupported
    cases:
      - full_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|out_telltale_numbers
      - full_like/crossed[memory_format=channels_last]
      - full_like[device=meta]
      - full_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - full_like/tiles_crossed[memory_format=channels_last]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - gather/index_of_wrong_dtype[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices cannot be negative, and the like)
    cases:
      - gather/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - gather/scalars[shape=()]
      - gather/scalars[sizes=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - gather/crossed[index_layout=channels_last|permuted|transposed,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - gather/crossed[layout=channels_last|offset,rank=5,size_class=inner_ones|many_rows]
      - gather/index_layouts|sliced_crossed[index_layout=channels_last|permuted|transposed]
      - gather/rows_crossed[index_layout=transposed]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - gather/tiles_crossed[index_layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: "index, gather and take_along_dim: results are strided where they should be contiguous"
    cases:
      - gather/units_crossed[rank=4]
  - verdict: unsupported
    cases:
      - gather/index_shapes[sizes=0x2x5|1x1x1|1x2x5|2x4x3|3x2x1]
      - gather/out|out_of_wrong_dtype|out_resized|sparse_grad_changes_nothing
      - gather[sizes=0x2x5|1x2x5|2x4x3|3x2|3x2x1]
  - verdict: unsupported
    cases:
      - gather/index_shorter_at_low_ranks
  - verdict: unsupported
    cases:
      - gather/index_shorter_in_one_dim
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - gcd/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - gcd/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - gcd/crossed[layout=channels_last,other_layout=offset|padded,size_class=ragged]
      - gcd/crossed[layout=channels_last,other_layout=padded,size_class=ragged]
      - gcd/crossed[layout=channels_last|permuted,other_layout=padded|permuted|transposed,size_class=ragged|square]
      - gcd/crossed[layout=permuted,other_layout=channels_last|padded]
      - gcd/crossed[layout=transposed,rank=5,size_class=tiled]
      - gcd/crossed[other_layout=contiguous,rank=3,size_class=ragged]
      - gcd/crossed[other_layout=contiguous,size_class=long_last|many_rows]
      - gcd/crossed[other_layout=expanded,rank=5]
      - gcd/crossed[other_layout=expanded_last,rank=5,size_class=many_channels]
      - gcd/crossed[other_layout=padded,rank=4,size_class=many_channels]
      - gcd/crossed[other_layout=permuted|stepped,size_class=square]
      - gcd/crossed[rank=2,size_class=long_last]
      - gcd/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - gcd/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - gcd/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - ge/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - ge/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ge/crossed[form=column,other_layout=contiguous]
      - ge/crossed[layout=permuted,rank=3|4,size_class=all_large|many_rows|tiled]
      - ge/crossed[layout=permuted|transposed,other_layout=channels_last|expanded_last,size_class=square]
      - ge/crossed[layout=permuted|transposed,rank=3|5,size_class=tiled]
      - ge/crossed[layout=transposed,rank=4,size_class=square]
      - ge/crossed[other_layout=channels_last|permuted,rank=4,size_class=many_rows]
      - ge/crossed[other_layout=expanded_last,rank=3,size_class=square]
      - ge/crossed[other_layout=expanded_last,size_class=many_channels]
      - ge/crossed[other_layout=expanded_last|padded,rank=5,size_class=tiled]
      - ge/crossed[other_layout=offset,rank=3,size_class=many_rows]
      - ge/crossed[other_layout=padded,rank=3,size_class=ragged]
      - ge/crossed[other_layout=padded,rank=4,size_class=all_large|square]
      - ge/crossed[other_layout=padded,size_class=all_large]
      - ge/crossed[other_layout=permuted|stepped,size_class=many_rows]
      - ge/crossed[other_layout=transposed,rank=5]
      - ge/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - ge/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - ge/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - ge/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - ge/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=true]
  - verdict: unsupported
    cases:
      - gelu
  - verdict: unsupported
    cases:
      - gelu_backward
  - verdict: unsupported
    cases:
      - geometric
  - verdict: unsupported
    cases:
      - geqrf
  - verdict: unsupported
    cases:
      - glu
  - verdict: unsupported
    cases:
      - glu_backward
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - gradient/even_steps[dtype=int64,shape=3]
      - gradient/even_steps[dtype=int64,step=null]
      - gradient/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - gradient/a_step_for_each_dim|one_number|unknown_order
      - gradient/even_steps[dim=null]
  - verdict: unsupported
    cases:
      - gradient/listed_dims_without_steps[dim=1]
      - gradient/points_along_one_dim_or_all
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - greater/crossed[layout=permuted,other_layout=transposed]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - greater_equal/crossed[other_layout=channels_last,size_class=many_rows|square]
  - verdict: unsupported
    cases:
      - grid_sampler
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: unsupported
    cases:
      - grid_sampler_2d_backward
  - verdict: unsupported
    cases:
      - grid_sampler_3d
  - verdict: unsupported
    cases:
      - grid_sampler_3d_backward
  - verdict: unsupported
    cases:
      - group_norm
  - verdict: unsupported
    cases:
      - gru
  - verdict: unsupported
    cases:
      - gru_cell
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - gt/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - gt/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - gt/crossed[layout=channels_last,other_layout=expanded_last|offset|padded|permuted|transposed]
      - gt/crossed[layout=channels_last|permuted,rank=4|5,size_class=tiled]
      - gt/crossed[layout=permuted,rank=4,size_class=many_channels]
      - gt/crossed[layout=transposed,other_layout=stepped]
      - gt/crossed[other_layout=contiguous|padded,rank=5,size_class=many_rows|square|tiled]
      - gt/crossed[other_layout=expanded_last,rank=5,size_class=many_rows]
      - gt/crossed[other_layout=offset,rank=4,size_class=tiled]
      - gt/crossed[other_layout=padded,size_class=square|tiled]
      - gt/crossed[other_layout=permuted,size_class=many_channels]
      - gt/crossed[other_layout=transposed,rank=5,size_class=inner_ones|ragged]
      - gt/crossed[other_layout=transposed,size_class=inner_ones]
      - gt/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - gt/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - gt/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - gt/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - gt/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=false]
  - verdict: unsupported
    cases:
      - hamming_window/lengths[dtype=float32]
      - hamming_window/negative_length|own_alpha|own_alpha_and_beta|periodic_unless_told
      - hamming_window[periodic=true]
  - verdict: unsupported
    cases:
      - hamming_window/on_meta|ragged_length
  - verdict: unsupported
    cases:
      - hann_window/lengths[dtype=float32]
      - hann_window/lengths[periodic=true]
      - hann_window/negative_length|periodic_unless_told
  - verdict: unsupported
    cases:
      - hann_window/on_meta|ragged_length
  - verdict: unsupported
    cases:
      - hardshrink
  - verdict: unsupported
    cases:
      - hardshrink_backward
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (uint8 cannot hold the default min_val of -1)
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (hardtanh needs real numbers)
    cases:
      - hardtanh/unordered_dtypes
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is float32, not of the input's dtype
    cases:
      - hardtanh/beside_the_rounded_scalar|scalar_that_half_types_round[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype, law]
    finding: the result is float32, not of the input's dtype
    cases:
      - hardtanh/bounded_crossed[high=2,layout=expanded_last,rank=5,size_class=tiled]
      - hardtanh/bounded_crossed[layout=channels_last|padded,low=-2,rank=4,size_class=tiled]
      - hardtanh/bounded_crossed[layout=contiguous,rank=2]
      - hardtanh/bounded_crossed[layout=expanded|offset,rank=5]
      - hardtanh/bounded_crossed[layout=permuted,rank=3,size_class=tiled]
      - hardtanh/bounded_crossed|bounds|crossed|dtypes|magnitudes|negative_nan|special_values|special_values_in_open_bounds|whole_range[dtype=bfloat16]
      - hardtanh/crossed[layout=contiguous|transposed,size_class=many_rows]
      - hardtanh/crossed[layout=expanded,size_class=empty|tiled]
      - hardtanh/crossed[layout=expanded_last,size_class=ragged]
      - hardtanh/crossed[rank=4,size_class=square]
  - verdict: diverge
    kinds: [dtype, law]
    finding: "linalg_vecdot and hardtanh: the result is float32, not of the input's dtype"
    cases:
      - hardtanh/dense_sweep[sweep=bfloat16]
  - verdict: diverge
    kinds: [dtype, law]
    finding: "matmul, mm, bmm and 5 more: the result is float32, not of the input's dtype"
    cases:
      - hardtanh/every_half_value|options_over_the_range|special_values_in_bulk|tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - hardtanh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: the result is float64, not of the input's dtype
    cases:
      - hardtanh/float_bounds_on_integers
  - verdict: unsupported
    cases:
      - hardtanh_backward
  - verdict: unsupported
    cases:
      - hash_tensor
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - heaviside/dtypes_differ
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - heaviside/broadcast_patterns[dtype=int32]
      - heaviside/deep_broadcast_patterns[kept=0x1x0x1x0x1x0x1]
      - heaviside/deep_broadcast_patterns[kept=0x1x0x1x1]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - heaviside/crossed[dtype=int32|int64,size_class=empty|long_third|many_rows|ones|ragged|square|wide_rows|zero_dim]
      - heaviside/crossed[layout=expanded,other_layout=padded]
      - heaviside/crossed[other_layout=channels_last,size_class=all_large]
      - heaviside/crossed[other_layout=contiguous|permuted,size_class=long_third|many_channels]
      - heaviside/crossed[other_layout=expanded,size_class=empty|tiled]
      - heaviside/crossed[other_layout=offset,rank=2]
      - heaviside/crossed[other_layout=padded|stepped,rank=3,size_class=many_rows|ones]
      - heaviside/crossed[other_layout=stepped,size_class=inner_ones]
      - heaviside/crossed[other_layout=transposed,rank=3,size_class=tiled]
      - heaviside/crossed_views|dtypes|special_values[dtype=int32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float16, not of the input's dtype
    cases:
      - heaviside/crossed[dtype=int8|uint8,size_class=empty|inner_ones|long_first|ones|square|tiled|wide_rows|zero_dim]
      - heaviside/crossed[form=zero_dim,layout=contiguous,other_layout=contiguous,size_class=zero_dim]
      - heaviside/crossed[layout=expanded,rank=3,size_class=ragged]
      - heaviside/crossed[layout=expanded|transposed,size_class=many_rows|ones]
      - heaviside/crossed[layout=padded,rank=3,size_class=tiled]
      - heaviside/crossed[layout=permuted,other_layout=expanded,size_class=many_rows]
      - heaviside/crossed[other_layout=channels_last,rank=4,size_class=inner_ones|many_channels]
      - heaviside/crossed[other_layout=channels_last|permuted,size_class=inner_ones]
      - heaviside/crossed[other_layout=channels_last|stepped,size_class=empty]
      - heaviside/crossed[other_layout=contiguous,rank=4,size_class=many_rows]
      - heaviside/crossed[other_layout=expanded,rank=2,size_class=ragged]
      - heaviside/crossed[other_layout=expanded,rank=5,size_class=many_channels]
      - heaviside/crossed[other_layout=offset,rank=3,size_class=many_channels]
      - heaviside/crossed[other_layout=offset,rank=5,size_class=ragged|wide_rows]
      - heaviside/crossed[other_layout=offset|stepped,rank=1|5,size_class=ones|ragged]
      - heaviside/crossed[other_layout=padded|transposed,rank=2,size_class=many_channels|many_rows]
      - heaviside/crossed[other_layout=permuted,rank=5,size_class=all_large|many_rows]
      - heaviside/crossed[other_layout=permuted,size_class=all_large|inner_ones|ones]
      - heaviside/crossed[other_layout=stepped,rank=1|4,size_class=ragged|tiled|wide_rows]
      - heaviside/crossed[other_layout=stepped,rank=5,size_class=ones]
      - heaviside/crossed[rank=1,size_class=empty|ones|tiled]
      - heaviside/crossed[rank=4,size_class=wide_rows]
      - heaviside/crossed_views|dtypes|special_values[dtype=bool|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - heaviside/ordinary_grid[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - heaviside[dtype=int16]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float16, not of the input's dtype
    cases:
      - heaviside/crossed[layout=permuted,other_layout=channels_last|expanded_last|transposed,size_class=all_large|many_rows]
      - heaviside/crossed[other_layout=channels_last,rank=5,size_class=ragged]
      - heaviside/crossed[other_layout=expanded_last,rank=5,size_class=many_rows]
      - heaviside/crossed[other_layout=offset,rank=4,size_class=square]
      - heaviside/crossed[other_layout=padded|transposed,rank=4,size_class=many_channels|ragged]
      - heaviside/crossed[other_layout=transposed,rank=3,size_class=all_large|many_rows]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float64, not of the input's dtype
    cases:
      - heaviside/crossed[other_layout=expanded_last,rank=5,size_class=tiled]
      - heaviside/crossed[other_layout=padded,rank=4,size_class=tiled]
      - heaviside/crossed[other_layout=padded,size_class=all_large|inner_ones]
      - heaviside/crossed[other_layout=stepped,rank=4,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - heaviside/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - heaviside/crossed[layout=channels_last,other_layout=expanded_last|offset|permuted,size_class=many_rows]
      - heaviside/crossed[layout=permuted,other_layout=channels_last|offset,size_class=square]
      - heaviside/crossed[layout=permuted,rank=5,size_class=square]
      - heaviside/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - heaviside/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - heaviside/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "heaviside: results are NaN for NaN"
    cases:
      - heaviside/example
      - heaviside/special_value_is_broadcast[values=nans]
      - heaviside/special_values[left=nans]
  - verdict: diverge
    kinds: [value]
    finding: "heaviside: NaN is returned where a number is due, for NaN inputs"
    cases:
      - heaviside/special_values_in_bulk
  - verdict: unsupported
    cases:
      - heaviside/in_place
  - verdict: unsupported
    cases:
      - hinge_embedding_loss
  - verdict: unsupported
    cases:
      - histc
  - verdict: diverge
    kinds: [alias]
    finding: "linalg_matrix_power, flip, rot90 and histogram: the result shares memory, and should have its own"
    cases:
      - histogram/uneven_bins_with_weights[density=false]
      - histogram/uneven_bins_with_weights[dtype=float64]
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - histogram/weights_of_any_rank[bins=edges,shape=2x3x4|7]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int64, not of the input's dtype
    cases:
      - histogram/crossed[weighted=false]
      - histogram/range_of_the_data[density=false]
  - verdict: diverge
    kinds: [dtype]
    finding: "the result is float64, not of the input's dtype, as in `range_of_the_data`"
    cases:
      - histogram/range_of_the_data[density=true]
  - verdict: diverge
    kinds: [dtype]
    finding: "histogram: the result is int64, not of the input's dtype"
    cases:
      - histogram/tiles_crossed[weighted=false]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - histogram/weights_of_any_rank[bins=count,shape=2x3x4|7]
  - verdict: diverge
    kinds: [dtype, alias]
    finding: "histogram: the result is int64, not of the input's dtype"
    cases:
      - histogram/edges_at_the_ends_of_the_dtype
  - verdict: diverge
    kinds: [dtype, alias]
    finding: the result is int64, not of the input's dtype
    cases:
      - histogram/example
  - verdict: diverge
    kinds: [dtype, alias]
    finding: "histogram, programs::written_constant, programs::reduced_constant and 10 more: the result is float64, not of the input's dtype"
    cases:
      - histogram/uneven_bins_with_weights[density=true,dtype=float32]
  - verdict: diverge
    kinds: [dtype, alias]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - histogram/weights_of_any_rank[bins=edges,shape=3x5]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - histogramdd/each_form_of_bins[bins=counts,shape=35x2]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, histogramdd and 18 more: the result is float64, not of the input's dtype"
    cases:
      - histogramdd/each_form_of_bins[bins=one_count,shape=35x2]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "programs::returned_constant, programs::written_constant, histogramdd and 18 more: the result is float64, not of the input's dtype"
    cases:
      - histogramdd/each_form_of_bins[bins=edges,shape=35x2]
  - verdict: unsupported
    cases:
      - histogramdd/each_form_of_bins[bins=edges|one_count,shape=5x7x2]
      - histogramdd/each_form_of_bins[shape=5x7x2]
  - verdict: unsupported
    cases:
      - histogramdd/last_of_many_bins|points
      - histogramdd[trial=empty|infinite_element|nan_element|rank_5|subnormal]
  - verdict: diverge
    kinds: [dtype]
    finding: "column_stack, cov, dstack and 2 more: some calls with tensors of different dtypes are promoted to another dtype, as in `column_stack(tensors=[int64[1]{1}, float32[1]{1.0}])`: float64, not float32"
    cases:
      - hstack/ranks_and_dtypes[dtype=int64,promoted=true]
  - verdict: unsupported
    cases:
      - huber_loss
  - verdict: unsupported
    cases:
      - huber_loss_backward
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - hypot/crossed[layout=contiguous,other_layout=offset,size_class=zero_dim]
      - hypot/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - hypot/crossed[layout=contiguous,size_class=wide_rows]
      - hypot/crossed[other_layout=channels_last,size_class=many_channels|ragged]
      - hypot/crossed[other_layout=channels_last|expanded_last|stepped,size_class=many_channels]
      - hypot/crossed[other_layout=expanded,rank=1,size_class=wide_rows]
      - hypot/crossed[other_layout=expanded_last,size_class=many_channels|tiled|wide_rows]
      - hypot/crossed[other_layout=expanded_last|padded,size_class=tiled]
      - hypot/crossed[other_layout=permuted,rank=3,size_class=many_rows|tiled]
      - hypot/crossed[other_layout=transposed,rank=5,size_class=square]
      - hypot/crossed[rank=1|2,size_class=all_large|ones]
      - hypot/crossed[size_class=long_third]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - hypot/host_operand_promotion
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - hypot/crossed[layout=transposed,size_class=square]
      - hypot/crossed[other_layout=channels_last,size_class=many_rows]
      - hypot/crossed[other_layout=transposed,size_class=many_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - hypot/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - hypot/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - hypot/crossed[other_layout=expanded_last,rank=5,size_class=square]
      - hypot/crossed[other_layout=offset,rank=3,size_class=ragged]
      - hypot/crossed[other_layout=padded,size_class=all_large|many_channels|many_rows]
      - hypot/crossed[other_layout=padded|stepped,rank=4,size_class=all_large|ragged]
      - hypot/crossed[other_layout=padded|transposed,size_class=many_rows]
      - hypot/crossed[other_layout=permuted|transposed,rank=4,size_class=many_rows]
      - hypot/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - hypot/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - hypot/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - i0/crossed[dtype=bfloat16,rank=0|1|3|4|5]
      - i0/crossed[dtype=bfloat16,size_class=empty|inner_ones|long_last|many_channels|ones|ragged|square|tiled|wide_rows|zero_dim]
      - i0/dtypes|magnitudes|negative_nan|special_values|whole_range[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - i0/crossed[dtype=bool|int16|int32|int64|int8|uint8,size_class=all_large|empty|inner_ones|long_first|long_fourth|long_second|long_third|ones|ragged|tiled|wide_rows|zero_dim]
      - i0/crossed[layout=channels_last|contiguous|expanded_last|offset|transposed,size_class=all_large|long_first|long_second|square]
      - i0/crossed[layout=channels_last|expanded_last|offset|padded|permuted,size_class=long_first|many_rows]
      - i0/crossed[layout=contiguous|expanded_last|offset|stepped|transposed,size_class=all_large|long_first|long_second|long_third|many_channels]
      - i0/crossed[layout=contiguous|permuted,size_class=empty|inner_ones|long_second|ones|ragged]
      - i0/crossed[layout=permuted,rank=3|5,size_class=inner_ones|many_rows|ones|ragged|square]
      - i0/crossed[rank=2,size_class=long_first|many_channels|ones|square]
      - i0/dtypes|special_values[dtype=bool|int16|int32|int64|int8|uint8]
      - i0/sliced_crossed[layout=channels_last_offset,size_class=ragged]
      - i0/sliced_crossed[layout=channels_last_padded,size_class=many_channels]
      - i0/sliced_crossed[layout=transposed_offset,rank=3|5,size_class=square]
      - i0/sliced_crossed[layout=transposed_padded,rank=2]
      - i0[dtype=bool|int16]
  - verdict: diverge
    kinds: [dtype]
    finding: "vander, corrcoef, cov and i0: the result is float64, not of the input's dtype"
    cases:
      - i0/dense_sweep[sweep=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - i0/every_half_value|special_values_in_bulk|tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - i0/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float64, not of the input's dtype
    cases:
      - i0/crossed[layout=expanded,rank=2,size_class=many_rows]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - i0/crossed[layout=expanded,rank=4,size_class=many_channels|square]
      - i0/crossed[layout=expanded,rank=5,size_class=many_rows]
      - i0/crossed[layout=expanded,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "i0: wrong values in float16"
    cases:
      - i0/crossed[dtype=float16,size_class=long_last|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - i0/dtypes[dtype=float16,shape=1031|3x23]
      - i0/magnitudes[dtype=float16,reach=0.01|0.25|1|12|40]
      - i0/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - i0/sliced_crossed[layout=channels_last_padded,size_class=square]
      - i0/sliced_crossed[rank=2,size_class=ragged|square]
      - i0/sliced_crossed[rank=2|3,size_class=ragged]
      - i0/sliced_crossed[rank=4,size_class=many_channels]
      - i0/whole_range[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: "i0: wrong values in float16"
    cases:
      - i0/dense_sweep[sweep=float16]
  - verdict: diverge
    kinds: [value]
    finding: "i0: wrong values in float16"
    cases:
      - i0/every_half_value|tiles_crossed[dtype=float16]
  - verdict: unsupported
    cases:
      - i0/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - i0[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - igamma
  - verdict: unsupported
    cases:
      - igammac
  - verdict: unsupported
    cases:
      - im2col
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "imag: invalid calls are accepted (a real tensor has no such view)"
    cases:
      - imag/real_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices must be int32, int64 or masks)
    cases:
      - index/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [shape]
    finding: "index: the shape is wrong"
    cases:
      - index/uint8_is_a_mask
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - index/crossed[dtype=complex64|int64,size_class=many_channels|wide_rows]
      - index/crossed[index_dtype=int32|int64,rank=2|4,size_class=many_rows]
      - index/crossed[layout=channels_last|contiguous|expanded,rank=2|5,size_class=all_large|many_rows]
      - index/crossed[layout=contiguous,rank=2|3,size_class=many_channels|square]
      - index/crossed[layout=contiguous|expanded_last,size_class=long_second|many_rows]
      - index/crossed[layout=contiguous|expanded|offset|stepped,size_class=many_channels]
      - index/crossed[layout=expanded,rank=4]
      - index/crossed[layout=expanded_last|offset,rank=2|3,size_class=long_second|many_channels|ragged|tiled]
      - index/crossed[layout=expanded_last|offset,rank=3,size_class=long_second|many_channels|many_rows|ragged|tiled]
      - index/crossed[layout=expanded_last|padded,rank=2,size_class=ragged|tiled|wide_rows]
      - index/crossed[layout=expanded_last|transposed,size_class=long_second|ragged]
      - index/crossed[layout=expanded|offset|padded,rank=4|5,size_class=square|tiled]
      - index/crossed[layout=expanded|padded|stepped,rank=3|5,size_class=tiled]
      - index/crossed[layout=expanded|stepped|transposed,rank=2|4,size_class=all_large|many_channels|many_rows]
      - index/crossed[layout=offset|padded,size_class=square|tiled]
      - index/crossed[layout=offset|padded|transposed,rank=2|3|5,size_class=all_large|tiled]
      - index/crossed[layout=transposed,rank=2]
      - index/crossed[rank=2,size_class=many_channels]
      - index/every_dtype[dim=-1]
      - index/layouts[dim=-1,layout=expanded|offset|padded|stepped|transposed,shape=2x3x4x5|4x4]
      - index/long[dim=-1,shape=67x71]
      - index/masks[form=last|two_dims,layout=contiguous]
      - index/placement[form=last|matrix|middle_pair|outer|second,layout=contiguous|stepped]
      - index/ranks[dim=-1,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3]
      - index/vector_tails[dim=-1,shape=2x31|33x2|3x67]
      - index[form=matrix|middle_pair|outer|second|two_dims]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - index/crossed[index_dtype=int64,layout=transposed,size_class=many_rows]
      - index/crossed[layout=channels_last,rank=4,size_class=many_channels|ragged|tiled]
      - index/crossed[layout=channels_last|permuted,size_class=ragged|tiled]
      - index/crossed[layout=permuted,rank=3,size_class=many_channels|many_rows|ragged|tiled]
      - index/crossed[layout=permuted,rank=5,size_class=square]
      - index/crossed[rank=4,size_class=all_large]
      - index/layouts[dim=-1,layout=channels_last|permuted]
      - index/masks|placement[form=last,layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - index/every_choice_of_indexed_dims[dims=1|1x2|1x2x3|2|2x3|3]
      - index/every_place_of_a_mask[first=1|2]
      - index/every_place_of_a_mask[first=1|2|3]
      - index/indices_that_look_like_a_slice[dim=1|2,places=-1x0x1|-2x-1|0x2x1x3|1x3|3x2x1x0]
      - index/indices_that_look_like_a_slice[places=-2x-1|3x2x1x0]
      - index/positions_in_each_dim_of_a_cache[dim=1|2,places=3x0x1]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - index/every_value_in_bulk[dim=-1]
      - index/tiles_crossed[dtype=bfloat16,index_dtype=int32|int64]
      - index/tiles_crossed[dtype=bfloat16|float32,size_class=padded_tiles]
      - index/tiles_crossed[dtype=float32|int32,index_dtype=bool]
      - index/tiles_crossed[index_dtype=bool|int64,size_class=whole_tiles]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - index/index_layouts[index_layout=permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - index/indices_on_the_host[form=columns]
  - verdict: diverge
    kinds: [stride]
    finding: "index, gather and take_along_dim: results are strided where they should be contiguous"
    cases:
      - index/unit_strides[shape=3x1x4x5]
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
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
      - index_put/duplicates_accumulate_in_inner_dims
      - index_put/rank_six[accumulate=true]
      - index_put/values_broadcast_where_indices_stand_apart[accumulate=true,sizes=2x4]
  - verdict: unsupported
    cases:
      - index_put/duplicates_accumulate|index_into_an_empty_dim|indices_do_not_broadcast|mask_of_wrong_shape|one_of_the_duplicates_wins|out|out_of_wrong_dtype|out_resized|replaces_unless_told|second_index_out_of_range|uint8_is_a_mask|values_of_another_dtype
      - index_put[accumulate=false]
      - index_put[dtype=complex128|complex64|float16|float64|int16|int8|uint8]
      - index_put[form=all|all_dims|all_true|apart|apart_after_null|empty|first|last|leading_pair|matrix|middle_pair|none_true|outer|outer_apart|scalar|scalar_apart|scalars|second|trailing_null|transposed|two_dims|two_masks_apart|with_indices]
      - index_put[index_dtype=float32|int16|int32|int64]
      - index_put[layout=channels_last|expanded|expanded_last]
      - index_put[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|3|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - index_put[sizes=()|1|1x4|2|2x1|2x2x4|3x4|4|4x2|8]
      - index_put[value=-0.0|-4|2.5|3|4294967296|7|nan]
  - verdict: unsupported
    cases:
      - index_put/every_choice_of_indexed_dims|every_place_of_a_mask[accumulate=true]
      - index_put/fills_a_cache[dtype=bfloat16|float32]
      - index_put/indices_of_real_models[accumulate=true,form=grid|last_tokens|one_sequence|one_token|padding|positions]
      - index_put/indices_of_real_models[dtype=bfloat16,form=grid|one_sequence]
      - index_put/indices_that_look_like_a_slice[accumulate=true,places=-1|-1x0x1|0x2x1x3|1x3|3]
      - index_put/indices_that_look_like_a_slice[dim=1,places=1x3|3x2x1x0]
      - index_put/indices_that_look_like_a_slice[places=0x2x1x3]
      - index_put/masks_that_are_nearly_uniform[accumulate=true,shape=2x3x2|4x3]
      - index_put/positions_in_each_dim_of_a_cache|values_broadcast_under_a_mask_of_rows[accumulate=true,dtype=bfloat16]
      - index_put/thousands_of_pairs[accumulate=true,dtype=bfloat16|float32]
      - index_put/values_broadcast_under_a_mask_of_rows[accumulate=true,dtype=bfloat16|float32,rank=3]
      - index_put/values_broadcast_under_a_mask_of_rows[accumulate=true,sizes=3]
  - verdict: unsupported
    cases:
      - index_put/every_value_in_bulk[accumulate=true]
      - index_put/every_value_in_bulk[shape=67x259]
  - verdict: unsupported
    cases:
      - index_put/indices_on_the_host[accumulate=true,dtype=float32|int64]
      - index_put/value_on_the_host[accumulate=true]
  - verdict: unsupported
    cases:
      - index_put/unit_strides[accumulate=true]
  - verdict: unsupported
    cases:
      - index_reduce
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (index must be int32 or int64)
    cases:
      - index_select/index_of_wrong_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (indices cannot be negative, and the like)
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - index_select/out_resized
  - verdict: diverge
    kinds: [shape, law]
    finding: "0-d results come back with shape [1]"
    cases:
      - index_select/scalar[sizes=1]
  - verdict: unsupported
    cases:
      - index_select[sizes=()|1x1|2x2]
  - verdict: unsupported
    cases:
      - instance_norm
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - inverse/integers
  - verdict: unsupported
    cases:
      - is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - is_contiguous[format=channels_last|channels_last_3d]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both tensors must have the same dtype)
    cases:
      - isclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tolerance must be zero or more)
    cases:
      - isclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - isclose/crossed[layout=channels_last,other_layout=contiguous|expanded_last|stepped|transposed]
      - isclose/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|ragged|square]
      - isclose/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - isclose/crossed[layout=permuted,rank=3,size_class=many_rows|tiled]
      - isclose/crossed[layout=permuted|transposed,other_layout=channels_last|expanded_last]
      - isclose/crossed[layout=transposed,size_class=all_large|wide_rows]
      - isclose/crossed[other_layout=contiguous,rank=2,size_class=ragged]
      - isclose/crossed[other_layout=padded,rank=5,size_class=tiled]
      - isclose/crossed[other_layout=permuted|stepped,rank=4,size_class=many_rows]
      - isclose/crossed[rank=4,size_class=all_large]
      - isclose/layouts[other_layout=channels_last|contiguous|offset|padded|permuted|stepped,self_layout=transposed]
      - isclose/layouts[other_layout=channels_last|contiguous|offset|padded|stepped|transposed,self_layout=permuted]
      - isclose/layouts[other_layout=contiguous|offset|padded|permuted|stepped|transposed,self_layout=channels_last]
      - isclose/layouts_of_each_dtype|strided_at_other_sizes[layout=transposed]
      - isclose/patterns[layout=permuted]
      - isclose/rules_on_each_path[path=strided]
      - isclose/strided_at_other_sizes[layout=channels_last|transposed,other_layout=contiguous|padded]
      - isclose/zero_tolerance_on_each_path[layout=transposed,other_shape=3x23]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - isclose/crossed[layout=expanded,rank=5,size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - isclose/strided_and_broadcast[layout=transposed,shape=3x4]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for infinities when `atol` is given"
    cases:
      - isclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value, law]
    finding: "isclose: wrong values for huge values"
    cases:
      - isclose/zero_tolerance[at=highest,dtype=int64,steps=1]
      - isclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order to search by)
    cases:
      - isin/complex_numbers
  - verdict: unsupported
    cases:
      - isin/unique_elements
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - isinf/out_is_resized
  - verdict: diverge
    kinds: [value, law]
    finding: "isinf and isnan: elements are left unwritten when `out` is not contiguous"
    cases:
      - isinf/crossed_out[out_layout=stepped,size_class=many_rows|ragged|tiled]
      - isinf/crossed_out[rank=2,size_class=square]
      - isinf/crossed_out[rank=3,size_class=tiled]
      - isinf/crossed_out[rank=5,size_class=ragged]
      - isinf/out[out_layout=stepped,shape=3x23]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - isnan/out_is_resized
  - verdict: diverge
    kinds: [value, law]
    finding: "isinf and isnan: elements are left unwritten when `out` is not contiguous"
    cases:
      - isnan/crossed_out[out_layout=stepped,size_class=many_rows|ragged|tiled]
      - isnan/crossed_out[rank=3,size_class=square]
      - isnan/out[out_layout=stepped,shape=3x23]
  - verdict: unsupported
    cases:
      - isneginf/out_cannot_hold_the_result|out_is_resized
      - isneginf[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - isposinf/out_cannot_hold_the_result|out_is_resized
      - isposinf[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - istft
  - verdict: unsupported
    cases:
      - kaiser_window
  - verdict: unsupported
    cases:
      - kl_div
  - verdict: unsupported
    cases:
      - kthvalue
  - verdict: unsupported
    cases:
      - l1_loss
  - verdict: unsupported
    cases:
      - layer_norm
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - lcm/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - lcm/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lcm/crossed[layout=channels_last,size_class=square]
      - lcm/crossed[layout=transposed,rank=3,size_class=many_channels]
      - lcm/crossed[other_layout=channels_last,size_class=all_large|many_channels]
      - lcm/crossed[other_layout=channels_last|padded,rank=4,size_class=many_channels]
      - lcm/crossed[other_layout=channels_last|transposed,size_class=many_channels]
      - lcm/crossed[other_layout=contiguous,rank=5,size_class=tiled]
      - lcm/crossed[other_layout=expanded_last|offset,rank=5,size_class=many_rows]
      - lcm/crossed[other_layout=padded,rank=3,size_class=square]
      - lcm/crossed[other_layout=stepped,rank=4,size_class=ragged]
      - lcm/crossed[rank=4,size_class=all_large]
      - lcm/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - lcm/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - lcm/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - ldexp/ends_of_the_dtype[point=large_integer]
      - ldexp/example
  - verdict: diverge
    kinds: [dtype]
    finding: "ldexp, programs::range_arithmetic, programs::equal_numbers and 51 more: integer inputs give another floating dtype than float32"
    cases:
      - ldexp/promotion[dtype=int32,other_dtype=int64]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ldexp/crossed[dtype=float32,layout=channels_last]
      - ldexp/crossed[dtype=float32,rank=3,whole=true]
      - ldexp/crossed[layout=channels_last,other_layout=contiguous|offset|transposed,whole=true]
      - ldexp/crossed[layout=channels_last|transposed,size_class=inner_ones|many_channels|many_rows|tiled,whole=true]
      - ldexp/crossed[other_layout=contiguous,size_class=many_channels]
  - verdict: unsupported
    cases:
      - ldexp/crossed[whole=false]
  - verdict: unsupported
    cases:
      - ldexp/in_place
  - verdict: unsupported
    cases:
      - ldexp/promotion[other_dtype=bfloat16|float64]
      - ldexp/promotion[other_dtype=float16|float64]
      - ldexp/promotion[other_dtype=float32|float64]
  - verdict: unsupported
    cases:
      - ldexp/tiles_crossed[whole=false]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - le/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - le/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - le/crossed[layout=channels_last|permuted,other_layout=transposed]
      - le/crossed[layout=permuted,other_layout=channels_last|padded,size_class=tiled]
      - le/crossed[other_layout=expanded_last,rank=5]
      - le/crossed[other_layout=padded,size_class=many_channels]
      - le/crossed[other_layout=permuted,rank=4,size_class=many_channels|many_rows]
      - le/crossed[other_layout=stepped,rank=3,size_class=square]
      - le/crossed[other_layout=stepped,rank=5,size_class=tiled]
      - le/crossed[other_layout=transposed,rank=4,size_class=ragged]
      - le/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - le/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - le/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - le/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - le/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=false]
  - verdict: unsupported
    cases:
      - leaky_relu
  - verdict: unsupported
    cases:
      - leaky_relu_backward
  - verdict: unsupported
    cases:
      - lerp
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - less/crossed[form=int16,layout=channels_last|permuted|transposed]
      - less/crossed[size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - less_equal/crossed[dtype=uint8,rank=2]
  - verdict: unsupported
    cases:
      - lgamma
  - verdict: unsupported
    cases:
      - lift_fresh
  - verdict: unsupported
    cases:
      - lift_fresh_copy
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_solve, linalg_cholesky and 10 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - linalg_cholesky/integers
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex/batch_past_16_bits|example|large_batch|not_square|one_subnormal_entry|only_one_triangle_is_read|several_blocks|single_entries
      - linalg_cholesky_ex[batch=()|2]
      - linalg_cholesky_ex[dtype=complex128|complex64|float32|float64]
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex/info_names_the_first_bad_minor
  - verdict: unsupported
    cases:
      - linalg_cholesky_ex/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_det/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_eig/integers
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not complex64
    cases:
      - linalg_eig/batch_past_16_bits
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not complex64
    cases:
      - linalg_eig/crossed|scaled_far_from_one[dtype=float32]
      - linalg_eig/large_batch|one_subnormal_entry
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not complex128 in float64
    cases:
      - linalg_eig/crossed|scaled_far_from_one[dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: "linalg_eig and linalg_eigvals: the result is of the input's dtype, not complex64"
    cases:
      - linalg_eig/unit_strides
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_eigh/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_eigvals: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - linalg_eigvals/integers
  - verdict: diverge
    kinds: [dtype]
    finding: "linalg_eig and linalg_eigvals: the result is of the input's dtype, not complex64"
    cases:
      - linalg_eigvals/crossed[dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: "linalg_eigvals: the result is of the input's dtype, not complex128, seen in float64"
    cases:
      - linalg_eigvals/crossed[dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: "linalg_eig, linalg_eigvals, fft_fftn and linspace: the result is of the input's dtype, not complex64"
    cases:
      - linalg_eigvals/unusual_matrices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_solve, linalg_cholesky and 10 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - linalg_eigvalsh/integers
  - verdict: unsupported
    cases:
      - linalg_householder_product
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_inv/integers
  - verdict: unsupported
    cases:
      - linalg_inv_ex/batch_past_16_bits|infinite_pivot|info_names_the_zero_pivot|integers|large_batch|nan_stays_in_its_matrix|needs_pivoting|not_square|one_subnormal_entry|single_entries
      - linalg_inv_ex[dtype=complex128|complex64|float32|float64]
  - verdict: unsupported
    cases:
      - linalg_inv_ex/whole_blocks
  - verdict: unsupported
    cases:
      - linalg_ldl_factor
  - verdict: unsupported
    cases:
      - linalg_ldl_factor_ex
  - verdict: unsupported
    cases:
      - linalg_ldl_solve
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_lstsq/integers
  - verdict: unsupported
    cases:
      - linalg_lstsq/crossed[batch=0|1|2x1x2|3]
      - linalg_lstsq/vector
  - verdict: unsupported
    cases:
      - linalg_lstsq/drivers[batch=2]
      - linalg_lstsq/drivers[right_side=()]
  - verdict: unsupported
    cases:
      - linalg_lu
  - verdict: unsupported
    cases:
      - linalg_lu_factor
  - verdict: unsupported
    cases:
      - linalg_lu_factor_ex
  - verdict: unsupported
    cases:
      - linalg_lu_solve
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 7 more: the result is float32, not of the input's dtype"
    cases:
      - linalg_matmul/crossed[size_class=square]
  - verdict: unsupported
    cases:
      - linalg_matrix_exp
  - verdict: unsupported
    cases:
      - linalg_matrix_norm/wider_result
  - verdict: diverge
    kinds: [alias]
    finding: "linalg_matrix_power, flip, rot90 and histogram: the result shares memory, and should have its own"
    cases:
      - linalg_matrix_power/crossed[batch=()|2x2,power=1]
      - linalg_matrix_power/crossed[power=1,size=1|3|67]
      - linalg_matrix_power/large_batch[power=1]
  - verdict: unsupported
    cases:
      - linalg_matrix_rank/absolute_threshold_in_a_tensor|thresholds_in_tensors|value_at_the_threshold
  - verdict: unsupported
    cases:
      - linalg_matrix_rank/thresholds[atol=0.1]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - linalg_norm[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_norm and linalg_vector_norm: subnormals are flushed to zero"
    cases:
      - linalg_norm/squares_leave_float16[dim=-1,size=0.0001]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_norm: wrong values in float16"
    cases:
      - linalg_norm/squares_leave_float16[dim=0|0x1|null,dtype=float16]
      - linalg_norm/squares_leave_float16[dtype=float16,size=900]
  - verdict: unsupported
    cases:
      - linalg_norm/wider_result
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_pinv/integers
  - verdict: diverge
    kinds: [law]
    finding: "linalg_pinv: the law `last_direction_is_dropped` is broken in float32"
    cases:
      - linalg_pinv/default_cutoff_grows_with_the_matrix[dtype=float32]
  - verdict: unsupported
    cases:
      - linalg_pinv/cut_off[limits=0.001x0.0001|0.1xnull]
  - verdict: unsupported
    cases:
      - linalg_pinv/relative_cut_off
  - verdict: diverge
    kinds: [shape, count, law]
    finding: "linalg_qr: there are too few results, seen with `mode=r`, as in `linalg_qr(A=float32[3,2]{3.0, 1.0, 4.0, 2.0, 0.0, 5.0}, mode=r)`: 1, not 2"
    cases:
      - linalg_qr/only_r
  - verdict: diverge
    kinds: [shape, count, law]
    finding: "linalg_qr: there are too few results, seen with `mode=r`, as in `linalg_qr(A=float32[3,2]{3.0, 1.0, 4.0, 2.0, 0.0, 5.0}, mode=r)`: 1, not 2"
    cases:
      - linalg_qr/only_r_of_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_slogdet/integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_solve/integers[left=true]
  - verdict: unsupported
    cases:
      - linalg_solve/batches_broadcast[shapes=both|like_a_matrix|one_matrix|one_right_side]
  - verdict: unsupported
    cases:
      - linalg_solve/not_square[shape=3]
      - linalg_solve/vectors
      - linalg_solve[left=false]
  - verdict: unsupported
    cases:
      - linalg_solve/square_or_vector_right_side[batch=1|2x1,form=right|vector]
      - linalg_solve/square_or_vector_right_side[form=right]
  - verdict: unsupported
    cases:
      - linalg_solve_ex
  - verdict: unsupported
    cases:
      - linalg_solve_triangular
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "linalg_tensorinv: valid calls are refused, as in `linalg_tensorinv(float32[0,0], ind=1)`: \"cannot reshape array of size 0 into shape (0,newaxis)\""
    cases:
      - linalg_tensorinv/no_entries
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 16 more: the result is float64, not of the input's dtype"
    cases:
      - linalg_vander/powers[dtype=float32,shape=5]
      - linalg_vander/unusual_operands[trial=float32|infinite_element|long|nan_element|subnormal]
  - verdict: unsupported
    cases:
      - linalg_vander/powers[shape=2x3]
      - linalg_vander/unusual_operands[trial=empty|rank_5|zero_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: "linalg_vecdot and hardtanh: the result is float32, not of the input's dtype"
    cases:
      - linalg_vecdot/crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "linalg_vecdot: operands are not broadcast"
    cases:
      - linalg_vecdot/dims_of_one[dim=0,other_shape=1x4]
      - linalg_vecdot/dims_of_one[dtype=float16,shape=1x4|4x4]
      - linalg_vecdot/dims_of_one[dtype=float16,shape=4x4]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "linalg_vecdot: operands are not broadcast"
    cases:
      - linalg_vecdot/unusual_operands[trial=zero_dim]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (an empty slice has no such norm)
    cases:
      - linalg_vector_norm/extreme_of_nothing
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating or complex)
    cases:
      - linalg_vector_norm/integers
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - linalg_vector_norm/channels_of_an_image|dims_of_each_rank|each_dim_of_whole_tiles|long_slices_of_half_types|orders_along_any_dims|statistics_of_feature_maps[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - linalg_vector_norm/crossed[layout=channels_last|permuted,size_class=ones]
      - linalg_vector_norm/crossed[layout=contiguous,size_class=long_second|tiled]
      - linalg_vector_norm/crossed[layout=contiguous|expanded,rank=4,size_class=tiled]
      - linalg_vector_norm/crossed[layout=expanded_last,size_class=wide_rows]
      - linalg_vector_norm/crossed[ord=1,rank=3,size_class=inner_ones]
      - linalg_vector_norm/crossed[ord=1,rank=4]
      - linalg_vector_norm/crossed[ord=2,rank=3,size_class=square]
      - linalg_vector_norm/crossed[ord=inf,rank=1,size_class=wide_rows]
      - linalg_vector_norm/crossed[ord=inf,rank=2,size_class=many_rows]
      - linalg_vector_norm/crossed[ord=inf,rank=3,size_class=ragged]
      - linalg_vector_norm/crossed[rank=2,size_class=all_large|long_last]
      - linalg_vector_norm/every_dtype[dim=-1|1,dtype=bfloat16]
      - linalg_vector_norm/every_dtype[dtype=bfloat16,layout=contiguous]
      - linalg_vector_norm/every_position_counts|infinity_among_ordinary|long_slice|nan_in_every_position|orders|rows_crossed|special_pairs|whole|whole_of_tiny_or_precise_values|whole_with_special_value[dtype=bfloat16]
      - linalg_vector_norm/rows_crossed[ord=1,rank=2,size_class=row_197]
      - linalg_vector_norm/rows_crossed[rank=3,size_class=row_3001]
      - linalg_vector_norm/slices_of_one[dtype=bfloat16,shape=3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - linalg_vector_norm/nan_through_several_dims[dim=-2x-1|1x3]
      - linalg_vector_norm/not_finite_in_bulk|tiles_crossed[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float64, not of the input's dtype
    cases:
      - linalg_vector_norm/crossed[layout=permuted,rank=3,size_class=tiled]
      - linalg_vector_norm/crossed[ord=inf,rank=4,size_class=inner_ones]
      - linalg_vector_norm/every_dtype[dim=0,dtype=bfloat16,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - linalg_vector_norm/crossed[size_class=zero_dim]
      - linalg_vector_norm/list_of_dims_of_a_scalar
      - linalg_vector_norm/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - linalg_vector_norm/crossed[keepdim=false,rank=5,size_class=inner_ones|ragged|tiled]
      - linalg_vector_norm/crossed[layout=channels_last,rank=4,size_class=all_large|square|tiled]
      - linalg_vector_norm/crossed[layout=permuted,rank=5,size_class=inner_ones|tiled]
      - linalg_vector_norm/crossed[ord=1,rank=3,size_class=many_channels]
      - linalg_vector_norm/crossed[ord=2,rank=5,size_class=inner_ones]
      - linalg_vector_norm/crossed[ord=inf,rank=4,size_class=many_rows|tiled]
      - linalg_vector_norm/crossed[ord=inf,rank=5,size_class=ragged]
      - linalg_vector_norm/crossed[rank=3|4,size_class=all_large]
      - linalg_vector_norm/every_dtype[dim=0,dtype=complex128|complex64|float16|float32|float64,layout=transposed]
      - linalg_vector_norm/layouts[dim=-1|-2|0,layout=channels_last]
      - linalg_vector_norm/layouts[dim=-1|-2|1,layout=permuted]
      - linalg_vector_norm/layouts[dim=0|1,layout=transposed]
      - linalg_vector_norm/several_dims_strided[dim=0x1,layout=transposed]
      - linalg_vector_norm/several_dims_strided[dim=2x3,layout=permuted]
      - linalg_vector_norm/sliced_crossed[keepdim=false,rank=3|5,size_class=many_channels]
      - linalg_vector_norm/sliced_crossed[keepdim=false,rank=4,size_class=ragged]
      - linalg_vector_norm/sliced_crossed[layout=channels_last_offset,rank=4,size_class=ragged|square]
      - linalg_vector_norm/sliced_crossed[layout=channels_last_offset,size_class=ragged]
      - linalg_vector_norm/sliced_crossed[ord=2,rank=4|5,size_class=square]
      - linalg_vector_norm/sliced_crossed[ord=2|inf,rank=5]
      - linalg_vector_norm/sliced_crossed[ord=inf,size_class=ragged]
      - linalg_vector_norm/sliced_crossed[rank=5,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: wrong values in float16"
    cases:
      - linalg_vector_norm/other_orders_of_long_slices[dtype=float16,ord=3]
      - linalg_vector_norm/statistics_of_feature_maps[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: wrong values in float16"
    cases:
      - linalg_vector_norm/powers_leave_float16
  - verdict: diverge
    kinds: [value]
    finding: "linalg_vector_norm: wrong values in float16"
    cases:
      - linalg_vector_norm/squares_leave_float16
  - verdict: diverge
    kinds: [value]
    finding: subnormals are flushed to zero
    cases:
      - linalg_vector_norm/whole_of_tiny_or_precise_values[dtype=float16,group=tiny]
  - verdict: unsupported
    cases:
      - linalg_vector_norm/crossed_out|dtype_argument|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - linalg_vector_norm/dtype_with_every_order
  - verdict: unsupported
    cases:
      - linalg_vector_norm/whole_tensor_with_every_option
  - verdict: unsupported
    cases:
      - linear
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (bools cannot be evenly spaced)
    cases:
      - linspace/as_bool
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - linspace/complex_ends_as_real[dtype=float32|float64]
      - linspace/ends_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (a tensor end point must be 0-d)
    cases:
      - linspace/tensor_ends_with_dims
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - linspace/bool_tensor_ends
      - linspace/tensor_ends[dtype=int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - linspace/complex64_for_a_complex_end
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - linspace/example|float32_for_real_ends|options_given_as_none|options_left_out
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not float32
    cases:
      - linspace/tensor_ends[dtype=bfloat16|float16|float64,given=both|start]
      - linspace/tensor_ends[dtype=float16|float64]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is of the input's dtype, not complex64
    cases:
      - linspace/tensor_ends[dtype=complex128]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "linspace: zeros have the wrong sign in float32 and float64 when end is -1 and group is zeros"
    cases:
      - linspace/tensor_start_is_read_whole[dtype=float32|float64,end=-1,group=zeros]
  - verdict: diverge
    kinds: [value]
    finding: "linspace: wrong values in `integer_ends_truncate_first`, `integers_truncate` and `tensor_ends_keep_their_precision`"
    cases:
      - linspace/integer_ends_truncate_first
      - linspace/integers_truncate[ends=-10x0|-50x75|0x-10]
  - verdict: diverge
    kinds: [value, law]
    finding: "linspace: results are NaN for infinities"
    cases:
      - linspace/one_step_ignores_end[end=inf]
      - linspace/tensor_start_is_read_whole[group=infinities]
  - verdict: diverge
    kinds: [value, law]
    finding: "linspace: results are NaN for NaN"
    cases:
      - linspace/one_step_ignores_end[end=nan]
  - verdict: diverge
    kinds: [value, law]
    finding: "linspace: wrong values in `integer_ends_truncate_first`, `integers_truncate` and `tensor_ends_keep_their_precision`"
    cases:
      - linspace/tensor_ends_keep_their_precision[dtype=complex128|float64,end_dtype=float16,given=end]
  - verdict: diverge
    kinds: [value, law]
    finding: float64 results are only about as exact as float32
    cases:
      - linspace/tensor_ends_keep_their_precision[dtype=complex128|float64,end_dtype=float32,given=end]
  - verdict: diverge
    kinds: [value, law]
    finding: "linspace: wrong values in float32"
    cases:
      - linspace/tensor_ends_keep_their_precision[dtype=float32,end_dtype=float16,given=end]
  - verdict: diverge
    kinds: [value, law]
    finding: large integers lose their last digits
    cases:
      - linspace/tensor_start_is_read_whole[dtype=int64,end=-1,group=precision]
  - verdict: unsupported
    cases:
      - linspace/complex64_on_meta|on_meta|on_meta_with_inferred_dtype|out_cannot_hold_complex_ends|out_decides_the_precision|out_is_resized|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_truncates_to_integers|out_with_negative_steps|steps_past_32_bits|tensor_ends_on_meta
      - linspace[held=0|5|stale|zeros]
      - linspace[layout=contiguous|offset|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log/crossed[layout=contiguous|expanded|padded|permuted,size_class=empty|long_last]
      - log/crossed[layout=contiguous|stepped,rank=2,size_class=empty|inner_ones|ones|square]
      - log/crossed|dtypes|special_values[dtype=bool|int32|int64]
      - log/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log/sliced_crossed[dtype=int32]
      - log/sliced_crossed[rank=2|4,size_class=square]
      - log/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - log/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - log/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log10/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_fourth|long_last|zero_dim]
      - log10/crossed[layout=channels_last,rank=5,size_class=inner_ones|many_channels|ones|square]
      - log10/crossed[layout=padded|stepped,rank=3|5,size_class=empty]
      - log10/crossed|dtypes|special_values[dtype=bool|int32|int64]
      - log10/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log10/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=square]
      - log10/sliced_crossed[layout=transposed_offset,size_class=many_channels]
      - log10/sliced_crossed[rank=2|4,size_class=ragged]
      - log10/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - log10/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - log10/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log10/crossed[dtype=int8,size_class=inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log10/crossed[dtype=int8|uint8,size_class=inner_ones|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - log10/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log10/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log1p/crossed[dtype=bool|int32|int64|uint8,size_class=empty|zero_dim]
      - log1p/crossed[layout=channels_last,rank=4,size_class=square]
      - log1p/crossed[layout=expanded|offset|permuted,size_class=all_large|empty]
      - log1p/crossed[layout=expanded|stepped,rank=3|5,size_class=empty]
      - log1p/crossed[rank=1,size_class=ones]
      - log1p/crossed|dtypes|special_values[dtype=int32|int64]
      - log1p/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log1p/sliced_crossed[dtype=int32]
      - log1p/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - log1p/sliced_crossed[layout=channels_last_padded|transposed_offset,size_class=ragged]
      - log1p/sliced_crossed[rank=2|3,size_class=many_channels]
      - log1p/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - log1p/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - log1p/out_is_resized
  - verdict: diverge
    kinds: [value]
    finding: "log1p: the last digits are off"
    cases:
      - log1p/complex_magnitudes[dtype=complex128,radius=0.001]
  - verdict: diverge
    kinds: [value]
    finding: float64 results are only about as exact as float32
    cases:
      - log1p/complex_magnitudes[dtype=complex128,radius=1e-10]
  - verdict: diverge
    kinds: [value]
    finding: "log1p: wrong values in complex64"
    cases:
      - log1p/complex_magnitudes[dtype=complex64,radius=0.001|1e-10]
  - verdict: diverge
    kinds: [value]
    finding: "log1p: results near 0 are inexact for tiny values with a complex operand"
    cases:
      - log1p/squares_leave_the_dtype
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log1p/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_last|long_third|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - log1p/crossed[dtype=int8,size_class=inner_ones|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log1p/crossed[layout=channels_last,rank=4,size_class=many_channels]
      - log1p/crossed[layout=padded,rank=4,size_class=ones]
      - log1p/crossed[rank=5,size_class=all_large|many_rows|ones]
      - log1p/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - log1p/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log2/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_first|zero_dim]
      - log2/crossed[layout=channels_last,rank=4,size_class=many_channels|ones|tiled]
      - log2/crossed[layout=contiguous|expanded_last|offset|transposed,size_class=empty]
      - log2/crossed[size_class=long_third]
      - log2/crossed|dtypes|special_values[dtype=bool|int32|int64]
      - log2/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log2/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - log2/sliced_crossed[layout=channels_last_padded|transposed_padded,size_class=square]
      - log2/sliced_crossed[layout=transposed_padded,rank=3|4|5]
      - log2/sliced_crossed[rank=2|5,size_class=square]
      - log2/sliced_crossed[rank=3,size_class=many_channels]
      - log2/sliced_crossed[rank=4,size_class=ragged]
      - log2/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - log2/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - log2/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - log2/crossed[dtype=int8,size_class=inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log2/crossed[dtype=int8|uint8,size_class=inner_ones|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - log2/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log2/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: unsupported
    cases:
      - log_normal
  - verdict: unsupported
    cases:
      - log_sigmoid
  - verdict: unsupported
    cases:
      - log_sigmoid_backward
  - verdict: unsupported
    cases:
      - log_sigmoid_forward
  - verdict: unsupported
    cases:
      - log_softmax
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - logaddexp/crossed[layout=expanded,rank=5,size_class=tiled]
      - logaddexp/crossed[layout=expanded_last|stepped,size_class=ragged]
      - logaddexp/crossed[layout=padded|permuted,rank=3,size_class=many_channels]
      - logaddexp/crossed[layout=permuted,size_class=empty|many_channels]
      - logaddexp/crossed[other_layout=channels_last|transposed,rank=5,size_class=ragged]
      - logaddexp/crossed[other_layout=contiguous|stepped,rank=1,size_class=ragged]
      - logaddexp/crossed[other_layout=expanded,size_class=many_rows]
      - logaddexp/crossed[other_layout=expanded_last,size_class=empty|tiled]
      - logaddexp/crossed[other_layout=permuted,size_class=inner_ones|ones|ragged]
      - logaddexp/crossed[rank=3,size_class=long_second]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - logaddexp/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - logaddexp/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - logaddexp/crossed[other_layout=padded,rank=3,size_class=tiled]
      - logaddexp/crossed[other_layout=transposed,rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "logaddexp: valid calls are refused with a complex operand: \"ufunc 'logaddexp' not supported for the input types, and the inputs could not be safely coerced to any ...\""
    cases:
      - logaddexp/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logaddexp/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - logaddexp/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logaddexp/crossed[layout=channels_last,rank=5,size_class=many_rows|square|tiled]
      - logaddexp/crossed[layout=permuted,other_layout=channels_last|contiguous|stepped]
      - logaddexp/crossed[other_layout=offset|padded,rank=5,size_class=inner_ones|square]
      - logaddexp/crossed[other_layout=padded,size_class=inner_ones|wide_rows]
      - logaddexp/crossed[other_layout=permuted|stepped,size_class=many_rows]
      - logaddexp/crossed[other_layout=transposed,rank=4,size_class=square]
      - logaddexp/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logaddexp/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logaddexp/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - logaddexp2/crossed[layout=expanded,other_layout=channels_last|transposed]
      - logaddexp2/crossed[layout=stepped,rank=4,size_class=square]
      - logaddexp2/crossed[other_layout=channels_last,size_class=inner_ones|ones]
      - logaddexp2/crossed[other_layout=expanded,size_class=many_rows|wide_rows]
      - logaddexp2/crossed[other_layout=expanded_last,rank=2,size_class=ragged]
      - logaddexp2/crossed[other_layout=expanded|stepped,size_class=wide_rows]
      - logaddexp2/crossed[other_layout=permuted,rank=5,size_class=tiled]
      - logaddexp2/crossed[other_layout=transposed,size_class=empty|square|tiled]
      - logaddexp2/crossed[rank=2,size_class=tiled]
      - logaddexp2/crossed[size_class=long_second]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - logaddexp2/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - logaddexp2/crossed[layout=channels_last,other_layout=permuted]
      - logaddexp2/crossed[other_layout=channels_last,size_class=many_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logaddexp2/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - logaddexp2/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logaddexp2/crossed[layout=channels_last,rank=4,size_class=many_rows|tiled]
      - logaddexp2/crossed[layout=channels_last|permuted,other_layout=padded]
      - logaddexp2/crossed[layout=permuted,other_layout=channels_last,size_class=many_rows]
      - logaddexp2/crossed[layout=transposed,size_class=many_rows]
      - logaddexp2/crossed[other_layout=contiguous,rank=3,size_class=many_channels]
      - logaddexp2/crossed[other_layout=expanded_last,rank=5,size_class=ragged]
      - logaddexp2/crossed[other_layout=padded,rank=4,size_class=many_rows]
      - logaddexp2/crossed[other_layout=permuted,size_class=many_channels]
      - logaddexp2/crossed[other_layout=stepped,size_class=inner_ones]
      - logaddexp2/crossed[other_layout=transposed,rank=3,size_class=ragged]
      - logaddexp2/crossed[other_layout=transposed,rank=5,size_class=many_channels]
      - logaddexp2/crossed[rank=5,size_class=all_large]
      - logaddexp2/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logaddexp2/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logaddexp2/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "logcumsumexp: valid calls are refused with a complex operand: \"ufunc 'logaddexp' not supported for the input types, and the inputs could not be safely coerced to any ...\""
    cases:
      - logcumsumexp/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - logcumsumexp/nothing_to_combine[shape=()]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "logcumsumexp: zeros have the wrong sign, as in `logcumsumexp(float32[1]{-0.0}, dim=0)`: -0.0, not 0.0"
    cases:
      - logcumsumexp/negative_zero_first
      - logcumsumexp/special_pairs[group=zeros]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - logcumsumexp/crossed[dim=-1|-2,layout=permuted,size_class=many_rows|square]
      - logcumsumexp/crossed[layout=channels_last|permuted|transposed,size_class=ragged|square|tiled]
      - logcumsumexp/crossed[layout=channels_last|transposed,rank=4]
      - logcumsumexp/crossed[layout=permuted|transposed,rank=5]
      - logcumsumexp/every_dim[layout=permuted]
      - logcumsumexp/every_dtype[layout=transposed]
      - logcumsumexp/layouts[layout=channels_last|permuted|transposed]
      - logcumsumexp/sliced_crossed[dtype=float32]
      - logcumsumexp/sliced_crossed[layout=channels_last_offset|channels_last_padded|transposed_padded]
      - logcumsumexp/sliced_crossed[size_class=many_channels|square]
  - verdict: diverge
    kinds: [value]
    finding: "logcumsumexp: wrong values in float16 and bfloat16"
    cases:
      - logcumsumexp/crossed[dim=-1,dtype=float16,rank=2]
      - logcumsumexp/crossed[dtype=bfloat16,layout=contiguous,size_class=wide_rows]
      - logcumsumexp/crossed[dtype=bfloat16,rank=2]
      - logcumsumexp/crossed[dtype=bfloat16,size_class=tiled]
      - logcumsumexp/infinity_among_ordinary[dtype=bfloat16,value=-inf]
      - logcumsumexp/nan_late_in_a_long_slice[dtype=float16]
      - logcumsumexp/not_finite_in_bulk[dim=-1,dtype=bfloat16]
      - logcumsumexp/not_finite_in_bulk[dtype=bfloat16,shape=259x67]
      - logcumsumexp/rows_crossed[dtype=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: "logcumsumexp: wrong values in float16 and bfloat16"
    cases:
      - logcumsumexp/long_slices_of_half_types[along=columns|rows]
      - logcumsumexp/long_slices_of_half_types[dtype=bfloat16]
  - verdict: diverge
    kinds: [value, stride]
    finding: "logcumsumexp: wrong values in float16 and bfloat16"
    cases:
      - logcumsumexp/crossed[dtype=bfloat16,layout=permuted,size_class=many_rows]
      - logcumsumexp/sliced_crossed[dim=-1|2,layout=transposed_offset,size_class=ragged]
      - logcumsumexp/sliced_crossed[layout=transposed_offset,rank=5]
  - verdict: unsupported
    cases:
      - logdet
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logical_and/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - logical_and/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_and/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|square]
      - logical_and/crossed[layout=permuted,other_layout=channels_last|transposed]
      - logical_and/crossed[layout=permuted,size_class=all_large|many_rows]
      - logical_and/crossed[layout=transposed,other_layout=channels_last,size_class=tiled]
      - logical_and/crossed[other_layout=contiguous|permuted,rank=3,size_class=many_rows]
      - logical_and/crossed[other_layout=expanded_last,rank=5,size_class=tiled]
      - logical_and/crossed[other_layout=expanded_last,rank=5]
      - logical_and/crossed[other_layout=expanded_last|padded,size_class=all_large]
      - logical_and/crossed[other_layout=offset,rank=5,size_class=many_channels]
      - logical_and/crossed[other_layout=padded,size_class=all_large|many_rows|tiled]
      - logical_and/crossed[other_layout=stepped,rank=5,size_class=square]
      - logical_and/crossed[other_layout=stepped|transposed,rank=4,size_class=ragged]
      - logical_and/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_and/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_and/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logical_not/out_is_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logical_or/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - logical_or/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_or/crossed[layout=channels_last,other_layout=padded|permuted|stepped|transposed]
      - logical_or/crossed[layout=channels_last|permuted,other_layout=padded|transposed]
      - logical_or/crossed[layout=permuted,rank=3,size_class=many_channels|many_rows]
      - logical_or/crossed[layout=permuted,rank=3|4,size_class=inner_ones|many_rows]
      - logical_or/crossed[layout=transposed,other_layout=permuted|stepped,size_class=ragged]
      - logical_or/crossed[other_layout=channels_last,rank=4,size_class=inner_ones|tiled]
      - logical_or/crossed[other_layout=contiguous,rank=3,size_class=wide_rows]
      - logical_or/crossed[other_layout=expanded_last,rank=4,size_class=many_channels]
      - logical_or/crossed[other_layout=padded,rank=4,size_class=many_rows]
      - logical_or/crossed[other_layout=stepped,rank=2,size_class=ragged]
      - logical_or/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_or/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_or/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - logical_xor/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - logical_xor/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - logical_xor/crossed[layout=channels_last,other_layout=expanded_last|permuted|transposed]
      - logical_xor/crossed[layout=channels_last|permuted,other_layout=transposed]
      - logical_xor/crossed[layout=permuted,rank=5]
      - logical_xor/crossed[layout=permuted,size_class=all_large|ragged|tiled]
      - logical_xor/crossed[layout=transposed,other_layout=contiguous,size_class=many_rows]
      - logical_xor/crossed[layout=transposed,rank=3|4,size_class=many_channels]
      - logical_xor/crossed[layout=transposed,rank=5,size_class=many_rows|ragged|square]
      - logical_xor/crossed[other_layout=channels_last|padded,rank=5,size_class=tiled]
      - logical_xor/crossed[other_layout=expanded_last|padded,size_class=many_channels]
      - logical_xor/crossed[other_layout=padded,size_class=many_channels|many_rows]
      - logical_xor/crossed[other_layout=stepped,size_class=inner_ones]
      - logical_xor/crossed[other_layout=stepped|transposed,rank=4,size_class=ragged|tiled]
      - logical_xor/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_xor/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_xor/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: unsupported
    cases:
      - logit
  - verdict: unsupported
    cases:
      - logit_backward
  - verdict: diverge
    kinds: [dtype]
    finding: "zeros, ones, empty and 8 more: with no dtype given, the result is float64, not float32"
    cases:
      - logspace/many_steps|options_given_as_none|options_left_out|other_bases
  - verdict: unsupported
    cases:
      - logspace/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - logspace/tensor_ends
  - verdict: unsupported
    cases:
      - logspace/tensor_ends_with_dims|tensor_start_is_read_whole
  - verdict: unsupported
    cases:
      - logsumexp
  - verdict: unsupported
    cases:
      - lstm
  - verdict: unsupported
    cases:
      - lstm_cell
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - lt/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - lt/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - lt/crossed[layout=channels_last,other_layout=permuted,size_class=all_large|many_channels|square]
      - lt/crossed[layout=permuted,other_layout=contiguous,size_class=tiled]
      - lt/crossed[other_layout=channels_last,rank=5,size_class=square]
      - lt/crossed[other_layout=channels_last,size_class=all_large]
      - lt/crossed[other_layout=channels_last|expanded_last|stepped,rank=5,size_class=square]
      - lt/crossed[other_layout=channels_last|permuted,size_class=all_large]
      - lt/crossed[other_layout=padded,size_class=square]
      - lt/crossed[other_layout=padded|permuted,rank=5,size_class=many_rows]
      - lt/crossed[other_layout=padded|stepped|transposed,rank=3,size_class=ragged|square]
      - lt/crossed[other_layout=stepped|transposed,rank=3,size_class=ragged]
      - lt/crossed[other_layout=transposed,rank=4,size_class=many_rows|square]
      - lt/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - lt/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - lt/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=true]
  - verdict: unsupported
    cases:
      - lu_solve
  - verdict: unsupported
    cases:
      - lu_unpack
  - verdict: unsupported
    cases:
      - margin_ranking_loss
  - verdict: unsupported
    cases:
      - masked_fill/bad_mask|empty|layouts|long|past_2_20|ranks|scalar_that_half_types_round|self_is_broadcast|special_values|unit_strides|value_is_cast|value_on_the_host|value_overflows|vector_tails
      - masked_fill[dtype=complex128|complex64|float64|int16|int8|uint8]
      - masked_fill[form=column|row|same]
      - masked_fill[layout=expanded]
      - masked_fill[partner=whole]
      - masked_fill[values=special|wide]
  - verdict: unsupported
    cases:
      - masked_fill/long_mask_that_is_nearly_uniform|mask_broadcast_in_any_of_few_dims
      - masked_fill[held=all|false|none|some|true]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - masked_scatter/in_place_on_expanded
  - verdict: unsupported
    cases:
      - masked_scatter/consumes_the_source_from_its_start|mask_of_wrong_dtype|out|out_of_wrong_dtype|out_resized|source_just_suffices|source_of_another_dtype
      - masked_scatter[dtype=complex128|complex64|float16|float64|int16|int64|int8|uint8]
      - masked_scatter[layout=channels_last|expanded|expanded_last]
      - masked_scatter[mask_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - masked_scatter[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1|3x1x2|3x3|3x4|3x4x5|3x67|4|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - masked_scatter[sizes=()|0|2|2x3x4|3|3x1|3x2|4|6]
  - verdict: unsupported
    cases:
      - masked_scatter/every_value_in_bulk
  - verdict: unsupported
    cases:
      - masked_scatter/long_mask_that_is_nearly_uniform|mask_broadcast_in_any_dims
      - masked_scatter/rows_of_an_image_among_tokens[dtype=bfloat16|float32]
      - masked_scatter/rows_of_an_image_among_tokens[form=column|expanded,sizes=3x8|5x8]
      - masked_scatter/rows_of_an_image_among_tokens[form=column|expanded,sizes=5x8]
      - masked_scatter/rows_of_an_image_among_tokens[form=column|flat,sizes=2x12]
      - masked_scatter/rows_of_an_image_among_tokens[form=expanded|flat,sizes=1x3x8]
  - verdict: unsupported
    cases:
      - masked_scatter/unit_strides
  - verdict: unsupported
    cases:
      - masked_scatter_backward
  - verdict: unsupported
    cases:
      - masked_select/broadcasting|mask_of_bytes|past_2_20
  - verdict: unsupported
    cases:
      - masked_select/mask_broadcast_in_any_dims[bits=0|1|10|11|12|13|14|2|3|4|5|6|7|8|9,rank=4]
      - masked_select/mask_broadcast_in_any_dims[bits=0|1|10|11|12|13|14|2|3|4|5|6|8|9]
      - masked_select/mask_of_another_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - matmul/dtypes_differ
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - matmul/out_of_another_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 5 more: the result is float32, not of the input's dtype"
    cases:
      - matmul/batch_patterns[left=()|2x1x2x1|2x1x3|3,right=1x3]
      - matmul/batch_patterns[left=()|2x3,right=3]
      - matmul/batch_patterns[left=1x1|2x1x2x1|2x1x3|3,right=1x3|2x1]
      - matmul/batch_patterns[left=1x3|2x1x3|2x3|3,right=1|2x3]
      - matmul/batch_patterns[left=1x3|2x3,right=1|2x3|3]
      - matmul/batch_patterns[left=2x1x2x1|2x3|3,sizes=3x4x1]
      - matmul/batch_patterns[left=2x1x3|3,sizes=1x4x5]
      - matmul/batch_patterns[left=2x1|2x1x3|2x3|3,right=1|2x3]
      - matmul/batch_patterns[left=2x1|2x3,right=1|2x3|3]
      - matmul/batch_patterns[right=1x2x1|2x1|2x3,sizes=3x4x1]
      - matmul/counts_of_tiles|not_finite_in_bulk[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: "mm, matmul, bmm and 4 more: the result is float32, not of the input's dtype"
    cases:
      - matmul/blocks_of_real_models[dtype=bfloat16]
      - matmul/blocks_of_real_models[layouts=plain,sizes=128x128x128|129x97x65|32x2056x16|5x512x130]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - matmul/crossed[layout=channels_last,size_class=many_rows]
      - matmul/crossed[layout=contiguous,size_class=one_column]
      - matmul/crossed[layout=expanded,mat2_layout=contiguous]
      - matmul/crossed[layout=expanded,mat2_layout=expanded,size_class=tiled]
      - matmul/crossed[layout=padded,size_class=tiled]
      - matmul/crossed[layout=permuted,mat2_layout=stepped,size_class=tiled]
      - matmul/crossed[layout=stepped,size_class=all_large|many_terms]
      - matmul/crossed[layout=transposed,size_class=ragged]
      - matmul/crossed[mat2_layout=expanded_last,size_class=one_term]
      - matmul/crossed[mat2_layout=padded,size_class=ones]
      - matmul/crossed[mat2_layout=permuted,size_class=inner_ones|square]
      - matmul/extreme_magnitudes|leading_dimensions|long_sums|not_finite|rounding|whole_numbers[dtype=bfloat16]
      - matmul/ranks[dtype=bfloat16,layout=contiguous|expanded|transposed]
      - matmul/ranks[dtype=bfloat16,shapes=batch_of_one|both_broadcast|column|empty_batch|folded|matrix_and_batch|no_terms|row|row_and_batch|vectors]
  - verdict: diverge
    kinds: [dtype]
    finding: "matmul, mm, bmm and 7 more: the result is float32, not of the input's dtype"
    cases:
      - matmul/few_rows|heads_of_attention|heads_that_were_transposed|layouts_of_whole_tiles|one_long_dim|one_query|thin_and_long|times_its_own_transpose|vector_and_batch[dtype=bfloat16]
      - matmul/one_long_dim[sizes=8x768x64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is float32, not of the input's dtype
    cases:
      - matmul/crossed[mat2_layout=permuted,size_class=empty]
      - matmul/ranks[dtype=bfloat16,layout=permuted,shapes=batch_and_column]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - matmul/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - matmul/crossed[layout=expanded,mat2_layout=permuted,size_class=tiled]
      - matmul/crossed[layout=permuted,size_class=one_column]
      - matmul/crossed[mat2_layout=permuted,size_class=many_terms]
      - matmul/ranks[dtype=float32|int32,layout=permuted,shapes=batch_and_column]
  - verdict: unsupported
    cases:
      - matrix_exp
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - matrix_power/crossed[layout=transposed,size=67]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - max/complex_input
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - max/of_two_tensors[dtype=bfloat16|float16|float32,other_dtype=int64]
      - max/of_two_tensors[sizes=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - max/crossed[dtype=bfloat16,size_class=ragged]
      - max/crossed[dtype=int32|uint8,rank=4,size_class=ragged]
      - max/crossed[layout=channels_last,rank=5,size_class=all_large|many_channels|ragged|square|tiled]
      - max/crossed[layout=channels_last,size_class=all_large|many_channels|many_rows|square|tiled]
      - max/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|tiled]
      - max/crossed[layout=permuted,rank=3,size_class=all_large|many_rows|square]
      - max/crossed[rank=5,size_class=wide_rows]
      - max/every_dtype[dim=0,layout=transposed]
      - max/layouts[dim=-1|-2|0,layout=channels_last]
      - max/layouts[dim=-1|-2|1,layout=permuted]
      - max/layouts[dim=0|1,layout=transposed]
      - max/sliced_crossed[keepdim=true,layout=channels_last_offset|channels_last_padded|transposed_offset]
      - max/sliced_crossed[layout=channels_last_offset|transposed_offset,size_class=ragged]
      - max/sliced_crossed[layout=channels_last_padded|transposed_offset|transposed_padded,rank=5]
      - max/sliced_crossed[rank=4,size_class=many_channels|square]
      - max/sliced_crossed[rank=4|5,size_class=square]
      - max/sliced_crossed[rank=5,size_class=ragged|square]
  - verdict: unsupported
    cases:
      - max/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - max_pool1d
  - verdict: unsupported
    cases:
      - max_pool1d_with_indices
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
      - max_pool3d
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices_backward
  - verdict: unsupported
    cases:
      - max_unpool2d
  - verdict: unsupported
    cases:
      - max_unpool3d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - maximum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - maximum/crossed[layout=contiguous,rank=3,size_class=empty|ragged]
      - maximum/crossed[other_layout=expanded,rank=5,size_class=ragged]
      - maximum/crossed[other_layout=offset,rank=2,size_class=ragged]
      - maximum/crossed[other_layout=padded,size_class=empty]
      - maximum/crossed[other_layout=stepped,size_class=inner_ones]
      - maximum/crossed[other_layout=transposed,rank=5,size_class=many_channels]
      - maximum/crossed[size_class=long_first]
      - maximum/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - maximum/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - maximum/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - maximum/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - maximum/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - maximum/crossed[layout=permuted,other_layout=expanded_last,size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - maximum/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - maximum/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - maximum/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - maximum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - maximum/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - maximum/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - maximum/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - maximum/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - maximum/crossed[layout=channels_last,other_layout=contiguous|expanded_last|padded|permuted]
      - maximum/crossed[layout=channels_last|transposed,size_class=many_rows]
      - maximum/crossed[layout=transposed,rank=3,size_class=many_channels|square]
      - maximum/crossed[layout=transposed,size_class=many_rows|square]
      - maximum/crossed[other_layout=channels_last|transposed,rank=4,size_class=many_channels]
      - maximum/crossed[other_layout=padded,rank=3,size_class=ragged|square]
      - maximum/crossed[other_layout=padded,size_class=many_rows|ragged]
      - maximum/crossed[other_layout=padded|transposed,rank=3,size_class=ragged|square]
      - maximum/crossed[other_layout=padded|transposed,size_class=all_large|ragged]
      - maximum/crossed[other_layout=permuted|stepped,rank=5,size_class=many_rows]
      - maximum/crossed[other_layout=stepped,rank=3|5,size_class=many_rows]
      - maximum/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - maximum/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - maximum/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (dtype must be floating or complex)
    cases:
      - mean/integer_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the mean of integers needs a floating dtype)
    cases:
      - mean/integer_input|whole_of_integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - mean/out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - mean/crossed[dtype=complex128|complex64|float16|float64,size_class=zero_dim]
      - mean/crossed[keepdim=false,layout=contiguous,size_class=zero_dim]
      - mean/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - mean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - mean[out_shape=0|0x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - mean/crossed[dtype=complex128,size_class=ragged]
      - mean/crossed[layout=channels_last,rank=5,size_class=inner_ones|many_rows|square]
      - mean/crossed[layout=channels_last,size_class=inner_ones|many_channels|many_rows]
      - mean/crossed[layout=channels_last|permuted,rank=5,size_class=inner_ones|many_rows|square]
      - mean/crossed[layout=channels_last|transposed,size_class=long_second|many_channels]
      - mean/crossed[layout=permuted,size_class=ragged|square|tiled]
      - mean/crossed[layout=permuted|transposed,size_class=long_second|ragged]
      - mean/crossed[rank=3,size_class=long_second|tiled]
      - mean/every_dtype[dim=0,layout=transposed]
      - mean/layouts[dim=-1|-2|0,layout=channels_last]
      - mean/layouts[dim=-1|-2|1,layout=permuted]
      - mean/layouts[dim=0|1,layout=transposed]
      - mean/several_dims_strided[dim=0x1,layout=transposed]
      - mean/several_dims_strided[dim=2x3,layout=permuted]
      - mean/sliced_crossed[dim=0|1x2,size_class=square]
      - mean/sliced_crossed[dtype=float32,layout=channels_last_offset|channels_last_padded,size_class=ragged]
      - mean/sliced_crossed[keepdim=false,layout=channels_last_offset|transposed_offset,size_class=ragged]
      - mean/sliced_crossed[layout=channels_last_offset,size_class=ragged]
      - mean/sliced_crossed[layout=channels_last_offset|transposed_padded,rank=5]
      - mean/sliced_crossed[layout=channels_last_padded,size_class=many_channels]
      - mean/sliced_crossed[rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: "mean: wrong values in bfloat16"
    cases:
      - mean/crossed_out[layout=expanded,rank=1]
      - mean/half_types_add_in_float32|whole_of_half_types_adds_in_float32[dtype=bfloat16]
      - mean/rows_crossed[dtype=bfloat16,size_class=row_9001]
      - mean/whole_crossed[dtype=bfloat16,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [value]
    finding: "mean: wrong values in bfloat16"
    cases:
      - mean/each_dim_of_whole_tiles[dim=1,dtype=bfloat16]
      - mean/feature_maps_of_real_models|long_slices_with_a_stride[dtype=bfloat16]
      - mean/statistics_of_feature_maps[dim=0x2x3|2x3,dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "mean: wrong values in bfloat16"
    cases:
      - mean/rows_crossed[rank=2,size_class=row_3001]
  - verdict: unsupported
    cases:
      - median
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "meshgrid: invalid calls are accepted (each tensor must be a vector)"
    cases:
      - meshgrid/matrix
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - min/complex_input
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - min/of_two_tensors[dtype=bfloat16|float16|float32,other_dtype=int64]
      - min/of_two_tensors[dtype=bfloat16|float16|int64,sizes=()|2x3x4]
      - min/of_two_tensors[other_dtype=int64,sizes=()|2x3x4]
      - min/of_two_tensors[sizes=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - min/crossed[dtype=bool|int16,size_class=many_rows]
      - min/crossed[keepdim=true,layout=channels_last|transposed,size_class=many_channels|many_rows|square|tiled]
      - min/crossed[layout=channels_last,rank=4,size_class=many_rows|square|tiled]
      - min/crossed[layout=channels_last,size_class=all_large|inner_ones|square|tiled]
      - min/crossed[layout=channels_last|permuted,size_class=all_large|square|tiled]
      - min/crossed[layout=permuted,size_class=all_large|many_channels|ragged|square|tiled]
      - min/crossed[layout=permuted|transposed,size_class=many_channels]
      - min/crossed[layout=transposed,rank=5]
      - min/every_dtype[dim=0,layout=transposed]
      - min/layouts[dim=-1|-2|0,layout=channels_last]
      - min/layouts[dim=-1|-2|1,layout=permuted]
      - min/layouts[dim=0|1,layout=transposed]
      - min/sliced_crossed[keepdim=false,rank=4,size_class=many_channels|square]
      - min/sliced_crossed[keepdim=true,rank=5,size_class=many_channels|ragged]
      - min/sliced_crossed[layout=channels_last_offset,size_class=ragged|square]
      - min/sliced_crossed[layout=channels_last_padded,size_class=many_channels|ragged]
      - min/sliced_crossed[layout=channels_last_padded|transposed_offset,rank=5]
      - min/sliced_crossed[layout=transposed_padded,rank=3,size_class=square]
      - min/sliced_crossed[rank=4,size_class=many_channels]
      - min/sliced_crossed[rank=5,size_class=ragged]
  - verdict: unsupported
    cases:
      - min/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - minimum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - minimum/crossed[form=int16,other_layout=contiguous,size_class=zero_dim]
      - minimum/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - minimum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - minimum/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - minimum/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - minimum/crossed[layout=expanded,size_class=long_first|tiled]
      - minimum/crossed[other_layout=expanded_last,rank=4,size_class=ragged]
      - minimum/crossed[other_layout=offset,size_class=ragged]
      - minimum/crossed[other_layout=padded|stepped,rank=5,size_class=many_channels]
      - minimum/crossed[other_layout=permuted,size_class=inner_ones]
      - minimum/crossed[other_layout=stepped,rank=1,size_class=square]
      - minimum/crossed[other_layout=transposed,size_class=ones]
      - minimum/crossed[rank=2,size_class=empty]
      - minimum/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - minimum/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - minimum/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - minimum/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - minimum/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - minimum/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - minimum/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - minimum/crossed[layout=permuted,rank=5,size_class=square]
      - minimum/crossed[layout=transposed,other_layout=permuted]
      - minimum/crossed[other_layout=channels_last,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - minimum/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - minimum/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - minimum/crossed[layout=channels_last|permuted,size_class=ragged]
      - minimum/crossed[layout=permuted,rank=3]
      - minimum/crossed[other_layout=channels_last,rank=4,size_class=square]
      - minimum/crossed[other_layout=contiguous,rank=4,size_class=tiled]
      - minimum/crossed[other_layout=expanded_last|padded|transposed,size_class=many_rows]
      - minimum/crossed[other_layout=padded,rank=2|3,size_class=many_channels]
      - minimum/crossed[other_layout=padded,rank=5,size_class=tiled]
      - minimum/crossed[other_layout=padded|permuted,rank=4,size_class=all_large|many_rows]
      - minimum/crossed[other_layout=permuted,size_class=all_large]
      - minimum/crossed[other_layout=stepped,size_class=inner_ones]
      - minimum/crossed[rank=5,size_class=wide_rows]
      - minimum/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - minimum/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - minimum/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: unsupported
    cases:
      - mish
  - verdict: unsupported
    cases:
      - mish_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the operands are not promoted)
    cases:
      - mm/dtypes_differ
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - mm/out_of_another_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - mm[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - mm/out_is_resized
  - verdict: unsupported
    cases:
      - mm/wrong_rank
  - verdict: unsupported
    cases:
      - mode
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - moveaxis/one_number
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "0-d tensors are refused"
    cases:
      - movedim/rare_shapes[shape=()]
  - verdict: unsupported
    cases:
      - mse_loss
  - verdict: unsupported
    cases:
      - mse_loss_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "argmax, argmin, sort and 16 more: invalid calls are accepted (complex numbers have no order, and the like)"
    cases:
      - msort/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - msort/crossed[size_class=zero_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - mul/bfloat16_with_a_complex_zero_dim[single=other|self]
      - mul/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - mul/broadcast_operand_of_another_dtype[other_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - mul/crossed[form=int16,other_layout=contiguous,size_class=zero_dim]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|uint8,single=other|self,single_dtype=float32|int64]
      - mul/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - mul/zero_dim_promotion[dtype=complex64|float16|int16|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - mul/crossed[other_layout=expanded,rank=2,size_class=inner_ones]
      - mul/crossed[other_layout=expanded_last|transposed,rank=4,size_class=ragged]
      - mul/crossed[other_layout=offset,rank=2,size_class=empty]
      - mul/crossed[other_layout=permuted,rank=3,size_class=many_rows|square]
      - mul/crossed[other_layout=stepped,rank=4,size_class=tiled]
      - mul/crossed[other_layout=transposed,size_class=ragged]
      - mul/crossed[rank=5,size_class=long_last]
      - mul/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - mul/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - mul/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - mul/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - mul/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - mul/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - mul/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|0.5|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - mul/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - mul/crossed[layout=permuted,rank=5,size_class=tiled]
      - mul/crossed[layout=transposed,rank=5,size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - mul/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sub, mul and add: valid calls are refused in uint8, int8 and int32"
    cases:
      - mul/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - mul/scalar_beyond_the_dtype[dtype=uint8]
      - mul/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - mul/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - mul/crossed[layout=channels_last,other_layout=contiguous|permuted|transposed,size_class=many_rows]
      - mul/crossed[layout=channels_last|permuted,other_layout=padded]
      - mul/crossed[layout=channels_last|transposed,other_layout=permuted]
      - mul/crossed[layout=permuted,rank=3,size_class=square]
      - mul/crossed[layout=transposed,size_class=ragged]
      - mul/crossed[other_layout=contiguous,rank=2,size_class=square]
      - mul/crossed[other_layout=contiguous,rank=5,size_class=inner_ones]
      - mul/crossed[other_layout=padded,rank=4,size_class=ragged]
      - mul/crossed[other_layout=padded,rank=5]
      - mul/crossed[other_layout=permuted,rank=4,size_class=square]
      - mul/crossed[other_layout=stepped,rank=3,size_class=ragged]
      - mul/crossed[other_layout=stepped,rank=4,size_class=many_channels]
      - mul/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - mul/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - mul/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 56 more: results are always contiguous"
    cases:
      - mul/large_and_transposed[other_layout=contiguous]
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values in float16 and bfloat16"
    cases:
      - mul/factors_of_models[dtype=bfloat16,factor=-10000.0|0.08838834764831845]
      - mul/factors_of_models[dtype=bfloat16|float16,factor=0.08838834764831845]
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values in float16"
    cases:
      - mul/scalar_beyond_float16
  - verdict: diverge
    kinds: [value]
    finding: "mul: wrong values in float16 and bfloat16"
    cases:
      - mul/scalar_outside_float16|scalar_that_half_types_round
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - mul/zero_dim_promotion[dtype=int8,single_dtype=int64]
  - verdict: unsupported
    cases:
      - multi_margin_loss
  - verdict: unsupported
    cases:
      - multi_margin_loss_backward
  - verdict: unsupported
    cases:
      - multilabel_margin_loss
  - verdict: unsupported
    cases:
      - multilabel_margin_loss_forward
  - verdict: unsupported
    cases:
      - multinomial
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - multiply/crossed[dtype=bfloat16,size_class=many_channels]
      - multiply/crossed[form=int16,other_layout=padded]
      - multiply/promotion[other_dtype=float16|int64]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - multiply/crossed[form=column,layout=permuted]
      - multiply/crossed[other_layout=channels_last|permuted,size_class=many_channels]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float32, not of the input's dtype
    cases:
      - mv[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - mvlgamma
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - nan_to_num/crossed[layout=expanded,rank=5,size_class=inner_ones|ragged|square]
      - nan_to_num/crossed[layout=expanded,size_class=many_channels|many_rows|ragged|square]
      - nan_to_num/crossed[rank=2,size_class=wide_rows]
      - nan_to_num/layouts[layout=expanded,shape=2x3x2x2x3|2x3x4x5|5x5]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN"
    cases:
      - nan_to_num/example[dtype=bfloat16]
      - nan_to_num/replacements[above=null,dtype=bfloat16,for_nan=-1.5|null]
      - nan_to_num/replacements[below=null,dtype=bfloat16,for_nan=-1.5|null]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN and infinities in bfloat16"
    cases:
      - nan_to_num/negative_nan[dtype=bfloat16]
      - nan_to_num/replacements[above=-inf|0,below=0|7,dtype=bfloat16]
      - nan_to_num/special_values[dtype=bfloat16,values=nans]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN in bfloat16"
    cases:
      - nan_to_num/numbers_that_half_types_round[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN in bfloat16"
    cases:
      - nan_to_num/options_over_the_range[options=0x-5x5,sweep=special]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: finite results overflow to infinity for infinities"
    cases:
      - nan_to_num/replacements[above=null,dtype=bfloat16,for_nan=inf]
      - nan_to_num/replacements[below=null,dtype=bfloat16,for_nan=inf]
      - nan_to_num/special_values[dtype=bfloat16,values=infinities]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN inputs"
    cases:
      - nan_to_num/special_values_in_bulk[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "nan_to_num: wrong values for NaN inputs"
    cases:
      - nan_to_num/strided_half_types[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - nan_to_num/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - nan_to_num[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - nanmean/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - nanmean/crossed[dtype=bfloat16|float16|float64,size_class=zero_dim]
      - nanmean/crossed[keepdim=false,size_class=zero_dim]
      - nanmean/crossed[layout=offset,size_class=zero_dim]
      - nanmean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - nanmean/crossed[dtype=float16|float32,rank=5,size_class=tiled]
      - nanmean/crossed[layout=channels_last,size_class=square]
      - nanmean/crossed[layout=expanded,size_class=inner_ones|many_channels|ragged]
      - nanmean/crossed[layout=expanded|permuted,size_class=many_channels]
      - nanmean/crossed[layout=permuted,size_class=many_channels|tiled]
      - nanmean/crossed[rank=4,size_class=wide_rows]
      - nanmean/several_dims_strided[dim=0x1,layout=transposed]
      - nanmean/several_dims_strided[dim=2x3,layout=expanded|permuted]
      - nanmean/sliced_crossed[dim=-1|-2|0,rank=4]
      - nanmean/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=ragged|square]
      - nanmean/sliced_crossed[layout=transposed_padded,rank=3|5,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "nanmean: wrong values for NaN in bfloat16"
    cases:
      - nanmean/crossed[layout=contiguous,size_class=many_channels|wide_rows]
      - nanmean/crossed[layout=expanded_last|offset|transposed,size_class=tiled]
      - nanmean/crossed[layout=expanded|offset,size_class=square]
      - nanmean/crossed[layout=offset|padded|stepped,rank=4]
      - nanmean/crossed[layout=stepped,rank=1,size_class=ragged|wide_rows]
      - nanmean/crossed[layout=stepped,size_class=many_rows|ragged]
      - nanmean/crossed[rank=2,size_class=inner_ones|square]
      - nanmean/nan_in_every_position|rows_crossed[dtype=bfloat16]
      - nanmean/special_pairs[dtype=bfloat16,group=nans]
  - verdict: diverge
    kinds: [value]
    finding: "nanmean: wrong values for NaN inputs in bfloat16"
    cases:
      - nanmean/long_slice_of_halves
  - verdict: diverge
    kinds: [value]
    finding: "nanmean: wrong values in float16 and bfloat16, as in `nanmean(bfloat16[2,4]{nan, nan, 1.0, 1.0, nan, 1.0, nan, 1.0}, dim=[0])`: nan, not 1.0"
    cases:
      - nanmean/long_slices_with_many_nans[dim=0,dtype=float16]
      - nanmean/statistics_of_feature_maps[dim=2x3,dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: "nanmean: wrong values for NaN inputs in bfloat16"
    cases:
      - nanmean/nan_through_several_dims[dtype=bfloat16]
      - nanmean/not_finite_in_bulk[shape=259x67,value=nan]
      - nanmean/tiles_crossed[dtype=bfloat16,rank=2|3|4|6]
      - nanmean/tiles_crossed[dtype=bfloat16,size_class=padded_tiles|whole_tiles]
  - verdict: diverge
    kinds: [value, stride]
    finding: "nanmean: wrong values for NaN in bfloat16"
    cases:
      - nanmean/crossed[dtype=bfloat16,layout=channels_last|permuted]
      - nanmean/crossed[dtype=bfloat16,rank=5,size_class=tiled]
      - nanmean/crossed[layout=channels_last,size_class=ragged]
      - nanmean/crossed[rank=3,size_class=square]
  - verdict: unsupported
    cases:
      - nanmedian
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - nansum/every_dtype[dim=-1|1,dtype=uint8]
      - nansum/every_dtype[dtype=uint8,layout=contiguous]
      - nansum/every_position_counts|long_slice|whole[dtype=uint8]
      - nansum/slices_of_one[dtype=uint8,shape=3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is uint64, not int64
    cases:
      - nansum/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - nansum/crossed[keepdim=false,size_class=zero_dim]
      - nansum/crossed[layout=contiguous,size_class=zero_dim]
      - nansum/list_of_dims_of_a_scalar
      - nansum/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - nansum/crossed[layout=channels_last,rank=5,size_class=ragged|tiled]
      - nansum/crossed[layout=channels_last,size_class=square|tiled]
      - nansum/crossed[layout=expanded|permuted,size_class=many_rows|ragged]
      - nansum/crossed[rank=3,size_class=ragged]
      - nansum/every_dtype[dim=0,dtype=bfloat16|bool|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - nansum/layouts[dim=-1|-2|0,layout=channels_last]
      - nansum/layouts[dim=-1|-2|1,dtype=float32,layout=expanded|permuted]
      - nansum/layouts[dim=-1|-2|1,layout=permuted]
      - nansum/layouts[dim=0|1,layout=transposed]
      - nansum/several_dims_strided[dim=0x1,layout=transposed]
      - nansum/several_dims_strided[dim=2x3,layout=expanded|permuted]
      - nansum/sliced_crossed[dtype=float16,rank=4|5,size_class=many_channels|ragged]
      - nansum/sliced_crossed[keepdim=true,layout=channels_last_offset]
      - nansum/sliced_crossed[layout=channels_last_offset,rank=5]
      - nansum/sliced_crossed[rank=3,size_class=square]
      - nansum/sliced_crossed[rank=4|5,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: "nansum: wrong values for NaN in float16 and bfloat16"
    cases:
      - nansum/crossed[keepdim=true,layout=offset,size_class=long_last|zero_dim]
      - nansum/crossed[layout=channels_last,rank=4,size_class=all_large|ragged]
      - nansum/crossed[layout=contiguous,size_class=ragged]
      - nansum/crossed[layout=expanded,rank=4,size_class=wide_rows]
      - nansum/crossed[layout=expanded_last|offset,size_class=many_channels]
      - nansum/crossed[layout=expanded|offset,size_class=long_last|square]
      - nansum/crossed[layout=offset|stepped,rank=3]
      - nansum/crossed[layout=padded,size_class=inner_ones|many_rows]
      - nansum/crossed[layout=padded|stepped,size_class=inner_ones]
      - nansum/crossed[layout=transposed,size_class=ones|wide_rows]
      - nansum/crossed[rank=1,size_class=long_last|square]
      - nansum/crossed[rank=3,size_class=ones]
      - nansum/nan_in_every_position|rows_crossed[dtype=bfloat16]
      - nansum/special_pairs[dtype=bfloat16,group=nans]
      - nansum/whole_with_special_value[dtype=bfloat16,value=nan]
  - verdict: diverge
    kinds: [value]
    finding: "nansum: wrong values in float16 and bfloat16, as in `nansum(bfloat16[2,4]{nan, nan, 1.0, 1.0, nan, 1.0, nan, 1.0}, dim=[0])`: nan, not 0.0"
    cases:
      - nansum/each_dim_of_whole_tiles[dim=2|3,dtype=bfloat16]
      - nansum/long_slices_with_many_nans[dim=0,dtype=float16]
      - nansum/statistics_of_feature_maps[dim=0x2x3|2x3,dtype=bfloat16|float16]
      - nansum/statistics_of_feature_maps[dtype=float16]
  - verdict: diverge
    kinds: [value]
    finding: "nansum: NaN is returned where a number is due, for NaN inputs in bfloat16"
    cases:
      - nansum/nan_through_several_dims|tiles_crossed[dtype=bfloat16]
      - nansum/not_finite_in_bulk[dtype=bfloat16,shape=1x2x32x64]
  - verdict: diverge
    kinds: [value, stride]
    finding: "nansum: wrong values for NaN in float16 and bfloat16"
    cases:
      - nansum/crossed[layout=channels_last,size_class=many_rows]
      - nansum/crossed[layout=permuted,rank=3,size_class=square|tiled]
      - nansum/crossed[layout=permuted,size_class=inner_ones|tiled]
  - verdict: unsupported
    cases:
      - narrow
  - verdict: unsupported
    cases:
      - narrow_copy
  - verdict: unsupported
    cases:
      - native_batch_norm
  - verdict: unsupported
    cases:
      - native_batch_norm_backward
  - verdict: unsupported
    cases:
      - native_channel_shuffle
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
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - ne/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - ne/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - ne/crossed[layout=channels_last,other_layout=permuted,size_class=inner_ones|many_channels|square|tiled]
      - ne/crossed[layout=permuted,other_layout=channels_last|offset|padded|stepped|transposed]
      - ne/crossed[layout=permuted,rank=3|4,size_class=all_large|ragged|square]
      - ne/crossed[layout=transposed,rank=2,size_class=long_last|many_rows]
      - ne/crossed[other_layout=channels_last|expanded_last,rank=5,size_class=square]
      - ne/crossed[other_layout=channels_last|padded,rank=5,size_class=ragged]
      - ne/crossed[other_layout=offset|permuted,rank=5,size_class=inner_ones]
      - ne/crossed[other_layout=permuted,rank=3,size_class=square]
      - ne/crossed[other_layout=transposed,rank=4,size_class=many_channels]
      - ne/crossed[other_layout=transposed,rank=4,size_class=many_channels|tiled]
      - ne/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - ne/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - ne/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "gt, ge, le and 3 more: wrong values for huge values when operands differ in dtype"
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: "ne, eq, gt and 3 more: wrong values in `compared_in_the_promoted_dtype`"
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - neg/out_is_resized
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
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - nextafter/crossed[other_layout=channels_last|expanded,size_class=empty]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - nextafter/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "nextafter: zeros have the wrong sign in float16"
    cases:
      - nextafter/example[dtype=float16]
      - nextafter/special_values[dtype=float16,left=zeros,right=zeros]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "nextafter: zeros have the wrong sign in float16"
    cases:
      - nextafter/special_values_in_bulk[dtype=float16]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - nextafter/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - nextafter/crossed[layout=transposed,rank=3,size_class=ragged]
      - nextafter/crossed[other_layout=channels_last,rank=4,size_class=many_rows|tiled]
      - nextafter/crossed[other_layout=contiguous|permuted,rank=5,size_class=inner_ones|many_rows]
      - nextafter/crossed[other_layout=expanded_last|transposed,size_class=square]
      - nextafter/crossed[other_layout=expanded|expanded_last|stepped,rank=4,size_class=square]
      - nextafter/crossed[other_layout=offset,rank=5,size_class=many_channels]
      - nextafter/crossed[other_layout=padded,size_class=tiled]
      - nextafter/crossed[other_layout=stepped,size_class=all_large]
      - nextafter/crossed[rank=4,size_class=wide_rows]
      - nextafter/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - nextafter/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - nextafter/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value]
    finding: "nextafter: the last digits are off when operands differ in dtype"
    cases:
      - nextafter/in_place_with_another_dtype_or_shape[other_dtype=int32]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - nextafter/crossed[form=int16,size_class=zero_dim]
      - nextafter/zero_dim_promotion[single=other|self]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - nextafter/crossed[layout=permuted,size_class=ragged]
      - nextafter/crossed[other_layout=channels_last,size_class=ones]
      - nextafter/crossed[other_layout=contiguous,rank=2,size_class=many_rows]
      - nextafter/crossed[other_layout=expanded_last,size_class=long_second|wide_rows]
      - nextafter/crossed[other_layout=expanded|permuted|stepped,size_class=tiled]
      - nextafter/crossed[other_layout=permuted,size_class=many_channels|tiled]
      - nextafter/crossed[other_layout=stepped,rank=1,size_class=tiled|wide_rows]
      - nextafter/crossed[other_layout=transposed,rank=3,size_class=wide_rows]
  - verdict: diverge
    kinds: [value, dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - nextafter/crossed[other_layout=stepped|transposed,rank=5,size_class=ragged]
  - verdict: unsupported
    cases:
      - nll_loss
  - verdict: unsupported
    cases:
      - nll_loss2d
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
      - nll_loss_nd
  - verdict: unsupported
    cases:
      - nonzero/out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - nonzero_static
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - norm/integers
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 18 more: the result is float64, not of the input's dtype"
    cases:
      - norm/channels_of_an_image|dims_of_each_rank|each_dim_of_whole_tiles|long_slices_of_half_types|orders_along_any_dims|statistics_of_feature_maps[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 16 more: the result is float64, not of the input's dtype"
    cases:
      - norm/crossed[dtype=bfloat16,layout=channels_last|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - norm/crossed[dtype=bfloat16,rank=2|3]
      - norm/every_dtype[dim=-1|1,dtype=bfloat16]
      - norm/every_dtype[dtype=bfloat16,layout=contiguous]
      - norm/every_position_counts|infinity_among_ordinary|long_slice|nan_in_every_position|nan_through_several_dims|not_finite_in_bulk|orders|rows_crossed|special_pairs|tiles_crossed[dtype=bfloat16]
      - norm/slices_of_one[dtype=bfloat16,shape=3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 16 more: the result is float64, not of the input's dtype"
    cases:
      - norm/every_dtype[dim=0,dtype=bfloat16,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - norm/crossed[size_class=zero_dim]
      - norm/list_of_dims_of_a_scalar
      - norm/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - norm/crossed[layout=channels_last,rank=5,size_class=many_channels|many_rows|square]
      - norm/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - norm/crossed[layout=channels_last|permuted|transposed,size_class=many_channels|wide_rows]
      - norm/crossed[layout=permuted,rank=5]
      - norm/crossed[layout=permuted,size_class=all_large|many_channels|tiled]
      - norm/crossed[rank=5,size_class=ragged|wide_rows]
      - norm/every_dtype[dim=0,dtype=complex128|complex64|float16|float32|float64,layout=transposed]
      - norm/layouts[dim=-1|-2|0,layout=channels_last]
      - norm/layouts[dim=-1|-2|1,layout=permuted]
      - norm/layouts[dim=0|1,layout=transposed]
      - norm/several_dims_strided[dim=0x1,layout=transposed]
      - norm/several_dims_strided[dim=2x3,layout=permuted]
      - norm/sliced_crossed[dim=-1|-2|0,layout=channels_last_offset|channels_last_padded]
      - norm/sliced_crossed[dim=0,size_class=many_channels|square]
      - norm/sliced_crossed[layout=channels_last_offset,rank=5,size_class=many_channels|ragged]
      - norm/sliced_crossed[layout=channels_last_padded,size_class=square]
      - norm/sliced_crossed[layout=channels_last_padded|transposed_offset,rank=4|5,size_class=square]
      - norm/sliced_crossed[layout=transposed_padded,rank=5]
  - verdict: diverge
    kinds: [value]
    finding: "norm: wrong values in float16"
    cases:
      - norm/crossed[size_class=long_first]
      - norm/powers_leave_float16[ord=3|4]
      - norm/squares_leave_float16
      - norm[size=0.0001|0.001]
  - verdict: diverge
    kinds: [value]
    finding: "norm: wrong values in float16"
    cases:
      - norm/dims_of_each_rank[along=video,dtype=float16]
      - norm/orders_along_any_dims[dtype=float16,ord=0.5]
      - norm/other_orders_of_long_slices[dtype=float16,ord=3]
      - norm/statistics_of_feature_maps[dim=0x2x3,layout=channels_last]
  - verdict: unsupported
    cases:
      - norm/dtype_argument
  - verdict: unsupported
    cases:
      - norm/dtype_of_the_whole
  - verdict: unsupported
    cases:
      - normal
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - not_equal/crossed[layout=channels_last,size_class=many_rows]
      - not_equal/crossed[layout=permuted]
  - verdict: unsupported
    cases:
      - one_hot
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - ones/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - ones[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - ones/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - ones_like/crossed[layout=expanded,memory_format=null,size_class=inner_ones|many_channels|many_rows|wide_rows]
      - ones_like/crossed[layout=expanded,rank=5,size_class=inner_ones|wide_rows]
      - ones_like/crossed[layout=expanded,size_class=many_rows]
      - ones_like/dtype_is_kept_in_any_layout[layout=expanded]
      - ones_like/overlap_is_dropped[view=middle|rows]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - ones_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed]
  - verdict: unsupported
    cases:
      - ones_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - ones_like/crossed[memory_format=channels_last]
      - ones_like[device=meta]
      - ones_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - ones_like/tiles_crossed[memory_format=channels_last]
  - verdict: unsupported
    cases:
      - orgqr
  - verdict: unsupported
    cases:
      - ormqr
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - outer/example
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "pad: invalid calls are accepted (circular padding goes around once at most)"
    cases:
      - pad/wraps_twice
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - pad/constant_crossed[amounts=-1x0|0x0x0x0x-1x2|1x-2x0x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - pad/integer_value_with_cropping
      - pad[amounts=-1x2x1x-1x1x0|cropped|cropped_after|cropped_before|cropped_to_one|only_cropped|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - pad_sequence
  - verdict: unsupported
    cases:
      - pairwise_distance
  - verdict: unsupported
    cases:
      - pdist
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - pinverse/integers
  - verdict: unsupported
    cases:
      - pixel_shuffle
  - verdict: unsupported
    cases:
      - pixel_unshuffle
  - verdict: unsupported
    cases:
      - poisson
  - verdict: unsupported
    cases:
      - poisson_nll_loss
  - verdict: unsupported
    cases:
      - polar
  - verdict: unsupported
    cases:
      - polygamma
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - pow/base_scalar[dtype=int16|int32|int64|int8|uint8,scalar=0.75|2.0]
      - pow/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - pow/bfloat16_with_a_complex_zero_dim[single=other|self]
      - pow/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - pow/crossed[dtype=bfloat16,size_class=zero_dim]
      - pow/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - pow/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32,single=other|self,single_dtype=float32|int64]
      - pow/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - pow/zero_dim_promotion[dtype=complex64|float16|int16,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - pow/crossed[layout=offset,other_layout=expanded,size_class=square]
      - pow/crossed[other_layout=expanded_last,rank=4,size_class=tiled]
      - pow/crossed[other_layout=expanded_last,rank=5,size_class=square]
      - pow/crossed[other_layout=offset,rank=1,size_class=ragged]
      - pow/crossed[other_layout=padded,rank=3,size_class=tiled]
      - pow/crossed[other_layout=transposed,rank=5,size_class=inner_ones|ragged]
      - pow/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - pow/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - pow/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - pow/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - pow/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "ldexp, programs::range_arithmetic, programs::equal_numbers and 51 more: integer inputs give another floating dtype than float32"
    cases:
      - pow/integers_and_float_exponents
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - pow/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - pow/scalar[dtype=int16|int32|int64|int8|uint8,scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - pow/crossed[form=int16,other_layout=stepped,size_class=many_channels]
      - pow/crossed[layout=channels_last,other_layout=permuted,size_class=many_rows]
      - pow/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "pow: valid calls are refused: \"Integers to negative integer powers are not allowed\""
    cases:
      - pow/negative_integer_exponents
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - pow/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - pow/base_scalar_shapes[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - pow/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - pow/crossed[layout=channels_last|permuted,size_class=tiled]
      - pow/crossed[layout=permuted,rank=3,size_class=many_channels|tiled]
      - pow/crossed[layout=permuted,rank=5,size_class=many_rows|tiled]
      - pow/crossed[layout=transposed,rank=4,size_class=tiled]
      - pow/crossed[other_layout=channels_last,rank=4,size_class=square]
      - pow/crossed[other_layout=channels_last,size_class=ragged]
      - pow/crossed[other_layout=channels_last|padded,rank=5,size_class=ragged]
      - pow/crossed[other_layout=expanded|stepped,rank=5,size_class=many_rows]
      - pow/crossed[other_layout=padded,size_class=many_rows]
      - pow/crossed[other_layout=stepped,size_class=tiled]
      - pow/crossed[other_layout=transposed,rank=3,size_class=ragged]
      - pow/crossed[other_layout=transposed,rank=4,size_class=many_rows]
      - pow/crossed[other_layout=transposed,rank=5,size_class=all_large|many_channels]
      - pow/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - pow/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - pow/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - pow/zero_dim_promotion[dtype=int8|uint8,single_dtype=int64]
  - verdict: unsupported
    cases:
      - prelu
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - prod/crossed[keepdim=true,layout=expanded,size_class=square]
      - prod/crossed[keepdim=true,layout=offset,size_class=zero_dim]
      - prod/crossed[layout=channels_last,size_class=inner_ones]
      - prod/crossed[layout=contiguous,rank=2,size_class=ones|tiled]
      - prod/crossed[layout=offset,rank=5,size_class=tiled]
      - prod/crossed[layout=padded,rank=5,size_class=ragged]
      - prod/crossed[layout=permuted,rank=5,size_class=empty]
      - prod/crossed[layout=stepped,size_class=many_rows]
      - prod/crossed[layout=transposed,rank=2,size_class=wide_rows]
      - prod/crossed[rank=2,size_class=ragged]
      - prod/every_dtype[dim=-1|1,dtype=uint8]
      - prod/every_dtype[dtype=uint8,layout=contiguous]
      - prod/every_position_counts|integers_multiply_in_int64|long_slice|signs_and_zeros|slices_of_one|special_pairs|whole|whole_of_integers_multiplies_in_int64[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is uint64, not int64
    cases:
      - prod/crossed[dtype=uint8,layout=channels_last,size_class=tiled]
      - prod/crossed[keepdim=false,layout=permuted,size_class=many_channels]
      - prod/crossed[rank=3,size_class=all_large]
      - prod/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - prod[out_shape=0|0x2]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - prod/crossed[dtype=bfloat16|float16|int16|int8,rank=5,size_class=all_large|many_rows]
      - prod/crossed[dtype=bool|float64|int64,rank=3,size_class=ragged]
      - prod/crossed[dtype=complex64|float16|int16,size_class=many_rows]
      - prod/crossed[dtype=complex64|int8,size_class=tiled]
      - prod/crossed[dtype=int32,size_class=ragged|square]
      - prod/crossed[keepdim=false,layout=channels_last,size_class=ragged|square]
      - prod/crossed[layout=channels_last,size_class=all_large|many_channels]
      - prod/crossed[layout=permuted,rank=4|5,size_class=all_large|inner_ones|many_rows]
      - prod/crossed[layout=transposed,rank=5,size_class=many_channels|many_rows|ragged|wide_rows]
      - prod/crossed[rank=5,size_class=all_large]
      - prod/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - prod/layouts[dim=-1|-2|0,layout=channels_last]
      - prod/layouts[dim=-1|-2|1,layout=permuted]
      - prod/layouts[dim=0|1,layout=transposed]
      - prod/sliced_crossed[keepdim=true,size_class=ragged]
      - prod/sliced_crossed[layout=channels_last_offset,size_class=many_channels|ragged]
      - prod/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=many_channels]
      - prod/sliced_crossed[layout=channels_last_padded|transposed_padded,size_class=square]
      - prod/sliced_crossed[layout=transposed_offset|transposed_padded,rank=5]
      - prod/sliced_crossed[rank=3|4,size_class=square]
      - prod/sliced_crossed[rank=4,size_class=ragged|square]
  - verdict: unsupported
    cases:
      - "programs::affine_then_conv"
  - verdict: unsupported
    cases:
      - "programs::arithmetic_then_activation/alpha"
  - verdict: unsupported
    cases:
      - "programs::attention_heads"
  - verdict: unsupported
    cases:
      - "programs::attention_written_out"
  - verdict: unsupported
    cases:
      - "programs::bias_then_gelu"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::cancelled_operand/integers[pair=mul_div]"
  - verdict: unsupported
    cases:
      - "programs::cat_then_split"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::chained_numbers/wrapping"
  - verdict: unsupported
    cases:
      - "programs::chained_numbers/alpha"
  - verdict: unsupported
    cases:
      - "programs::changed_in_shape"
  - verdict: unsupported
    cases:
      - "programs::channels_last_region"
  - verdict: unsupported
    cases:
      - "programs::common_subexpression/keywords|modes|swapped_with_alpha"
      - "programs::common_subexpression[op=add|softmax]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::constant_arithmetic/folded[dtype=int8,op=div]"
  - verdict: unsupported
    cases:
      - "programs::conv_pair"
  - verdict: unsupported
    cases:
      - "programs::conv_then_activation"
  - verdict: unsupported
    cases:
      - "programs::conv_then_affine"
  - verdict: unsupported
    cases:
      - "programs::conv_then_batch_norm"
  - verdict: unsupported
    cases:
      - "programs::divided_by_number/modes[mode=null|trunc]"
  - verdict: unsupported
    cases:
      - "programs::dropout_at_inference"
  - verdict: unsupported
    cases:
      - "programs::embedding_sum/positions[normed=true]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::equal_numbers/numbers[op=add.Tensor|mul.Tensor,pair=int_float|near]"
  - verdict: unsupported
    cases:
      - "programs::expanded/reduced[op=softmax]"
  - verdict: unsupported
    cases:
      - "programs::exponentials/log_sigmoid"
  - verdict: unsupported
    cases:
      - "programs::fused_tails/floats[op=logsumexp]"
  - verdict: unsupported
    cases:
      - "programs::gated_halves"
  - verdict: unsupported
    cases:
      - "programs::gelu_written_out"
  - verdict: unsupported
    cases:
      - "programs::idempotent[op=elu|gelu|hardswish|leaky_relu|log_softmax|sigmoid|silu|softmax]"
  - verdict: unsupported
    cases:
      - "programs::indexed_write/cache|from_itself"
      - "programs::indexed_write/writes[op=index_add_|index_copy_|index_put_]"
  - verdict: unsupported
    cases:
      - "programs::inverse_pair/pairs[pair=reciprocal_rsqrt]"
  - verdict: diverge
    kinds: [dtype]
    finding: "reciprocal and programs::involution: integer inputs are not promoted to float32"
    cases:
      - "programs::involution/pairs[dtype=int32,op=reciprocal,written=true]"
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - "programs::involution/pairs[dtype=int32,op=reciprocal,written=false]"
  - verdict: unsupported
    cases:
      - "programs::layer_norm_written_out/by_var"
  - verdict: unsupported
    cases:
      - "programs::linear_then_activation/arguments|scaled"
      - "programs::linear_then_activation[activation=gelu|hardtanh|sigmoid|silu|tanh]"
      - "programs::linear_then_activation[op=addmm|linear]"
  - verdict: unsupported
    cases:
      - "programs::linear_then_affine"
  - verdict: unsupported
    cases:
      - "programs::linear_then_batch_norm"
  - verdict: unsupported
    cases:
      - "programs::log_of_softmax"
  - verdict: unsupported
    cases:
      - "programs::mask_as_product/filled|filled_twice"
  - verdict: unsupported
    cases:
      - "programs::masked_attention"
  - verdict: unsupported
    cases:
      - "programs::monotonic_then_extreme/softmax"
  - verdict: unsupported
    cases:
      - "programs::multiply_add/forms[alpha=3]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::negated_operand/both[op=div]"
  - verdict: unsupported
    cases:
      - "programs::negated_operand/sums[alpha=2]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::neutral_number/promotion[number=0.0|1.0]"
      - "programs::neutral_number/promotion[op=div.Tensor]"
  - verdict: unsupported
    cases:
      - "programs::norm_then_affine"
  - verdict: unsupported
    cases:
      - "programs::optimiser_step"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::other_sizes/own_size"
  - verdict: unsupported
    cases:
      - "programs::other_sizes/reductions[op=softmax]"
  - verdict: unsupported
    cases:
      - "programs::overwritten/covers"
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "programs::pad_pair and programs::pad_then_pointwise: valid calls are refused: \"index can't contain negative values\""
    cases:
      - "programs::pad_pair/constant[first=crop]"
      - "programs::pad_pair/constant[second=crop]"
  - verdict: unsupported
    cases:
      - "programs::pad_then_conv"
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "programs::pad_pair and programs::pad_then_pointwise: valid calls are refused: \"index can't contain negative values\""
    cases:
      - "programs::pad_then_pointwise/shifted"
  - verdict: unsupported
    cases:
      - "programs::pad_then_pool"
  - verdict: unsupported
    cases:
      - "programs::parallel_layers"
  - verdict: unsupported
    cases:
      - "programs::permutes_around/along_a_dim[op=softmax]"
  - verdict: unsupported
    cases:
      - "programs::pointwise_and_cat/after[op=softmax]"
  - verdict: unsupported
    cases:
      - "programs::pool_and_activation"
  - verdict: unsupported
    cases:
      - "programs::pool_pair"
  - verdict: unsupported
    cases:
      - "programs::product_then_bias/alpha[alpha=2]"
      - "programs::product_then_bias/alpha[op=add]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::range_arithmetic/ranges[kind=float32,pair=fraction|product|quotient|remainder]"
      - "programs::range_arithmetic/ranges[pair=fraction]"
  - verdict: diverge
    kinds: [value]
    finding: "programs::read_before_write: wrong values when op is flip"
    cases:
      - "programs::read_before_write/readers[op=flip]"
  - verdict: unsupported
    cases:
      - "programs::reciprocal_product/divided_by_root[op=rsqrt]"
  - verdict: unsupported
    cases:
      - "programs::reduced_and_restored/unit_dim_of_floats"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::reduced_constant/scans[pair=cut|truth]"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::repeated_call/factories"
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "programs::reshape_pair: valid calls are refused: \"Unable to avoid creating a copy while reshaping\""
    cases:
      - "programs::reshape_pair/between[op=flip]"
  - verdict: unsupported
    cases:
      - "programs::reshape_pair/between[op=softmax]"
  - verdict: unsupported
    cases:
      - "programs::reshape_then_write/layouts[op=flatten]"
  - verdict: unsupported
    cases:
      - "programs::residual_then_norm"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::returned_constant/factory"
  - verdict: unsupported
    cases:
      - "programs::returned_copy/whole_scatter"
  - verdict: unsupported
    cases:
      - "programs::reused_buffer/input_stays[op=sigmoid]"
  - verdict: unsupported
    cases:
      - "programs::rms_norm_written_out/forms|in_float32|other_tensor"
  - verdict: unsupported
    cases:
      - "programs::rotary_embedding"
  - verdict: unsupported
    cases:
      - "programs::scaled_activation/factors[op=leaky_relu]"
  - verdict: unsupported
    cases:
      - "programs::scaled_softmax"
  - verdict: unsupported
    cases:
      - "programs::scatter_keeps_input"
  - verdict: unsupported
    cases:
      - "programs::scatter_on_constant"
  - verdict: unsupported
    cases:
      - "programs::scatter_then_read"
  - verdict: unsupported
    cases:
      - "programs::scatter_then_write"
  - verdict: unsupported
    cases:
      - "programs::sibling_views/row_and_column"
  - verdict: unsupported
    cases:
      - "programs::silu_written_out/mish"
      - "programs::silu_written_out[activation=hardsigmoid|sigmoid|silu]"
      - "programs::silu_written_out[swapped=false|true]"
  - verdict: unsupported
    cases:
      - "programs::slice_of_slice/narrowed"
      - "programs::slice_of_slice/other_dim[dim=-2]"
  - verdict: unsupported
    cases:
      - "programs::sorted_then_taken/directions[descending=true]"
      - "programs::sorted_then_taken/one_result[op=cummax,used=1]"
      - "programs::sorted_then_taken/top"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::special_exponent/integers[exponent=1.0|2.0]"
  - verdict: unsupported
    cases:
      - "programs::special_weight/zero_sum_bias"
  - verdict: unsupported
    cases:
      - "programs::split_then_cat/copy"
      - "programs::split_then_cat[op=split_with_sizes]"
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "programs::squeeze_pair: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - "programs::squeeze_pair/squeezed_first[removed=1]"
      - "programs::squeeze_pair/unsqueezed_first[added=-1|2,removed=1]"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::sum_as_mean/integers"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::times_zero/tensor"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::uniform_tensor/cast[kind=int32]"
  - verdict: unsupported
    cases:
      - "programs::unused_write/inputs[op=fill_]"
  - verdict: unsupported
    cases:
      - "programs::with_itself/alpha"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - "programs::wrap_before_sum/compared"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - "programs::wrap_before_sum/unsigned"
      - "programs::wrap_before_sum/users[user=sum]"
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "programs::write_through_view: valid calls are refused: \"output array is read-only\""
    cases:
      - "programs::write_through_view/views[op=diagonal]"
  - verdict: unsupported
    cases:
      - "programs::write_through_view/views[op=strided|unfold]"
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - "programs::written_constant/assembled"
      - "programs::written_constant/writes[through=itself|view]"
  - verdict: unsupported
    cases:
      - "programs::written_constant/writes[through=diagonal]"
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "add, copy, scatter and 2 more: invalid calls are accepted (several elements of self share one place in memory, and the like)"
    cases:
      - put/in_place_on_expanded
  - verdict: unsupported
    cases:
      - put/every_value|many_repeats_from_a_matrix|no_indices|repeats_add_up|too_few_values
      - put[accumulate=false|true]
      - put[dtype=complex128|complex64|float16|float64|int16|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - "quantized_decomposed::choose_qparams"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::choose_qparams_per_token"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::choose_qparams_per_token_asymmetric"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::choose_qparams_symmetric"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::dequantize_per_channel"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::dequantize_per_channel_group"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::dequantize_per_tensor"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::dequantize_per_token"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::quantize_per_channel"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::quantize_per_channel_group"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::quantize_per_tensor"
  - verdict: unsupported
    cases:
      - "quantized_decomposed::quantize_per_token"
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - rad2deg/crossed[dtype=bool|int32|int64,size_class=empty|long_fourth|zero_dim]
      - rad2deg/crossed[layout=contiguous|expanded_last|offset|stepped|transposed,size_class=empty|long_fourth]
      - rad2deg/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - rad2deg/example
      - rad2deg/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - rad2deg[dtype=int32|int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - rad2deg/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - rad2deg/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - rad2deg/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - rad2deg/crossed[rank=3|5,size_class=all_large]
      - rad2deg/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - rad2deg/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - rand/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - rand[dtype=bfloat16|bool|complex128|complex64|float16|int32|int64]
      - rand[size=2x3x4x21|3x2]
  - verdict: unsupported
    cases:
      - rand/generator_few_new_draws|generator_new_draws|out_few_new_draws|out_new_draws
  - verdict: unsupported
    cases:
      - rand_like
  - verdict: unsupported
    cases:
      - randint/on_meta|on_meta_with_inferred_dtype
      - randint[dtype=bfloat16|float16|float32|float64]
  - verdict: unsupported
    cases:
      - randint_like
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - randn/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randn[dtype=bfloat16|bool|complex128|complex64|float16|int32|int64]
      - randn[size=2x3x4x21|3x2]
  - verdict: unsupported
    cases:
      - randn/generator_few_new_draws|generator_new_draws|out_few_new_draws|out_new_draws
  - verdict: unsupported
    cases:
      - randn_like
  - verdict: unsupported
    cases:
      - random
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (n cannot be negative)
    cases:
      - randperm/negative_count
  - verdict: unsupported
    cases:
      - randperm/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|options_given_as_none|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randperm[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - randperm[limit=bfloat16|float16|int16|int8|uint8]
      - randperm[n=67]
  - verdict: unsupported
    cases:
      - randperm/generator_few_new_draws|generator_new_draws|out_few_new_draws|out_new_draws
  - verdict: unsupported
    cases:
      - range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - reciprocal/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - reciprocal/crossed[dtype=bool,rank=1,size_class=ones|square]
      - reciprocal/crossed[dtype=bool,size_class=empty|ones|zero_dim]
      - reciprocal/crossed[layout=expanded|expanded_last|permuted|stepped,size_class=empty]
      - reciprocal/crossed[layout=offset,rank=3,size_class=empty]
      - reciprocal/dtypes[dtype=bool,shape=()|0]
      - reciprocal/dtypes[dtype=bool|int16|int32|int64|int8|uint8,shape=0]
      - reciprocal/special_values[dtype=bool,values=units]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - reciprocal/out_is_resized
  - verdict: diverge
    kinds: [signed_zero]
    finding: "reciprocal: zeros have the wrong sign with a complex operand, as in `far_along_the_axes`"
    cases:
      - reciprocal/far_along_the_axes
  - verdict: diverge
    kinds: [value]
    finding: "reciprocal: results are stuck at 0"
    cases:
      - reciprocal/out_of_another_dtype[dtype=int32]
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs are not promoted to float32
    cases:
      - reciprocal/crossed[dtype=bool|int16|int32|int64|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|long_second|many_channels|many_rows|ragged|tiled|wide_rows]
      - reciprocal/crossed[dtype=bool|int32|int64|int8,rank=4]
      - reciprocal/crossed[dtype=int16|int32|int64|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - reciprocal/crossed[rank=5,size_class=all_large]
      - reciprocal/dtypes[dtype=bool|int16|int32|int64|int8|uint8,shape=1031|3x23|5]
      - reciprocal/dtypes[dtype=int16|int32|int64|int8|uint8,shape=()|1031|3x23|5]
      - reciprocal/integers
      - reciprocal/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - reciprocal/sliced_crossed[layout=channels_last_padded,size_class=ragged]
      - reciprocal/sliced_crossed[layout=transposed_offset,rank=2|5]
      - reciprocal/sliced_crossed[rank=3,size_class=square]
      - reciprocal/sliced_crossed[rank=4,size_class=many_channels]
      - reciprocal/special_values[dtype=bool|int16|int32|int64|int8|uint8,values=huge|precision|zeros]
      - reciprocal/special_values[dtype=int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "reciprocal and programs::involution: integer inputs are not promoted to float32"
    cases:
      - reciprocal/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad1d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - reflection_pad1d/crossed[dtype=bfloat16,layout=expanded,size_class=ragged]
      - reflection_pad1d/crossed[dtype=bfloat16|complex128|complex64|float64|int16|uint8,size_class=empty]
      - reflection_pad1d/crossed[dtype=bfloat16|complex64|float32,size_class=many_channels|tiled]
      - reflection_pad1d/crossed[dtype=bfloat16|float16,size_class=many_channels|wide_rows]
      - reflection_pad1d/crossed[dtype=bfloat16|float16|float32,rank=3,size_class=many_channels|square|wide_rows]
      - reflection_pad1d/crossed[dtype=complex128|int16|int32|int64|int8|uint8,size_class=ragged]
      - reflection_pad1d/crossed[dtype=complex64,size_class=empty|long_last|many_channels|many_rows|tiled]
      - reflection_pad1d/crossed[dtype=float64,size_class=all_large|empty|square]
      - reflection_pad1d/crossed[layout=contiguous|expanded_last|stepped,size_class=long_last]
      - reflection_pad1d/crossed[layout=contiguous|expanded|expanded_last|offset|stepped|transposed,rank=3,size_class=long_last|many_channels]
      - reflection_pad1d/crossed[layout=expanded_last,rank=2,size_class=many_rows]
      - reflection_pad1d/crossed[layout=expanded|offset|stepped|transposed,size_class=many_channels]
      - reflection_pad1d/crossed[layout=transposed,size_class=all_large|many_channels|ragged|square|tiled]
      - reflection_pad1d/sliced_crossed[amounts=cropped]
      - reflection_pad1d/sliced_crossed[dtype=float16,size_class=many_channels]
      - reflection_pad1d/sliced_crossed[dtype=float16|int32,rank=3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad1d/tiles_crossed[amounts=cropped]
      - reflection_pad1d/tiles_crossed[dtype=bfloat16|int32,size_class=one_tile]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad1d/units_crossed[amounts=cropped,rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - reflection_pad1d/layouts[layout=transposed,leading=3]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - reflection_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad2d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - reflection_pad2d/crossed[dtype=bfloat16|complex128|int16|int64|int8,rank=4,size_class=many_channels|many_rows|tiled]
      - reflection_pad2d/crossed[dtype=bfloat16|float16|int16|int64,size_class=empty]
      - reflection_pad2d/crossed[dtype=bfloat16|float64|int32|int8,size_class=long_third|wide_rows]
      - reflection_pad2d/crossed[dtype=bfloat16|int16|int64|uint8,size_class=many_channels]
      - reflection_pad2d/crossed[dtype=complex128|complex64|int16,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=complex64|float32|int32,size_class=ragged]
      - reflection_pad2d/crossed[dtype=complex64|int64,layout=transposed,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=float16,layout=contiguous,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=float16,size_class=empty|square|tiled]
      - reflection_pad2d/crossed[dtype=float16|int32|int64|int8|uint8,layout=channels_last]
      - reflection_pad2d/crossed[dtype=float32|float64,rank=4,size_class=all_large|long_third|ragged]
      - reflection_pad2d/crossed[dtype=int16|int64|int8,layout=contiguous]
      - reflection_pad2d/crossed[dtype=uint8,rank=3,size_class=many_channels|square]
      - reflection_pad2d/crossed[layout=channels_last,size_class=all_large|tiled]
      - reflection_pad2d/crossed[layout=contiguous|expanded|stepped,rank=4,size_class=many_channels|wide_rows]
      - reflection_pad2d/crossed[layout=expanded_last|padded,size_class=many_rows]
      - reflection_pad2d/crossed[layout=expanded|permuted|transposed,size_class=empty]
      - reflection_pad2d/crossed[layout=offset,size_class=long_third|square]
      - reflection_pad2d/crossed[layout=offset|padded,rank=4,size_class=long_third|many_rows|square]
      - reflection_pad2d/sliced_crossed[layout=channels_last_offset|transposed_padded,size_class=many_channels]
      - reflection_pad2d/sliced_crossed[layout=channels_last_padded,size_class=square]
      - reflection_pad2d/sliced_crossed[rank=3,size_class=ragged]
      - reflection_pad2d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad2d/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad2d/units_crossed[amounts=cropped]
  - verdict: unsupported
    cases:
      - reflection_pad2d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - reflection_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (each amount must be less than the size of its dim)
    cases:
      - reflection_pad3d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - reflection_pad3d/crossed[dtype=bfloat16|complex64|float32,rank=5,size_class=long_fourth|many_channels]
      - reflection_pad3d/crossed[dtype=complex64|int8,layout=offset|stepped,size_class=ragged|square]
      - reflection_pad3d/crossed[dtype=float16|int16|int32,size_class=empty]
      - reflection_pad3d/crossed[dtype=float16|uint8,layout=permuted]
      - reflection_pad3d/crossed[dtype=float32|int64|int8,size_class=long_fourth|ragged]
      - reflection_pad3d/crossed[dtype=int16,layout=padded,size_class=wide_rows]
      - reflection_pad3d/crossed[dtype=int16,layout=transposed,size_class=square]
      - reflection_pad3d/crossed[dtype=int16|int32,size_class=empty|many_rows]
      - reflection_pad3d/crossed[dtype=int64,layout=channels_last|stepped,size_class=many_rows]
      - reflection_pad3d/crossed[dtype=int8|uint8,rank=5,size_class=ragged]
      - reflection_pad3d/crossed[layout=channels_last|expanded,rank=4,size_class=many_rows]
      - reflection_pad3d/crossed[layout=channels_last|permuted,rank=5,size_class=inner_ones]
      - reflection_pad3d/crossed[layout=contiguous|expanded_last,rank=5,size_class=many_channels|tiled]
      - reflection_pad3d/crossed[layout=contiguous|expanded_last|transposed,rank=4,size_class=wide_rows]
      - reflection_pad3d/crossed[layout=contiguous|transposed,size_class=wide_rows]
      - reflection_pad3d/crossed[layout=expanded_last|offset|stepped,rank=4,size_class=tiled]
      - reflection_pad3d/crossed[layout=expanded|expanded_last,rank=5,size_class=square|tiled]
      - reflection_pad3d/crossed[layout=expanded|offset,size_class=long_fourth|ragged]
      - reflection_pad3d/crossed[layout=expanded|padded,size_class=all_large|square]
      - reflection_pad3d/crossed[layout=offset|padded,rank=4,size_class=all_large|many_channels|square|tiled]
      - reflection_pad3d/sliced_crossed[layout=channels_last_offset,rank=4,size_class=ragged]
      - reflection_pad3d/sliced_crossed[layout=channels_last_offset|channels_last_padded|transposed_padded,size_class=square]
      - reflection_pad3d/sliced_crossed[layout=transposed_offset,size_class=many_channels]
      - reflection_pad3d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad3d/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - reflection_pad3d/units_crossed[amounts=cropped]
  - verdict: unsupported
    cases:
      - reflection_pad3d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - reflection_pad3d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (relu needs real numbers)
    cases:
      - relu/unordered_dtypes
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - relu/out_is_resized
  - verdict: unsupported
    cases:
      - relu6
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (integers cannot be divided by zero)
    cases:
      - remainder/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - remainder/crossed[form=int16,other_layout=offset,size_class=zero_dim]
      - remainder/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - remainder/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - remainder/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - remainder/zero_dim_promotion[dtype=float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - remainder/crossed[layout=offset,rank=5,size_class=ragged]
      - remainder/crossed[layout=transposed,other_layout=expanded_last,rank=3]
      - remainder/crossed[other_layout=expanded,rank=3,size_class=square]
      - remainder/crossed[other_layout=expanded_last,size_class=empty]
      - remainder/crossed[other_layout=permuted,rank=4,size_class=square]
      - remainder/crossed[other_layout=transposed,rank=5,size_class=many_channels]
      - remainder/crossed[other_layout=transposed,size_class=inner_ones]
      - remainder/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - remainder/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - remainder/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - remainder/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - remainder/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - remainder/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - remainder/scalar[dtype=uint8,scalar=2.0]
      - remainder/scalar_first[dtype=int64|int8,scalar=2.5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - remainder/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign when scalar is -0.1"
    cases:
      - remainder/broadcast_patterns[dtype=bfloat16]
      - remainder/broadcast_patterns[kept=0x0x1x1,side=right]
      - remainder/broadcast_patterns[kept=0x1x1x0|0x1x1x1|1x0x1x0,sizes=2x2x33x35]
      - remainder/broadcast_patterns[kept=0x1x1x0|0x1x1x1|1x0x1x0|1x1x0x1,sizes=2x2x33x35]
      - remainder/broadcast_patterns[kept=1x0x0x0]
      - remainder/special_values_in_bulk
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign"
    cases:
      - remainder/crossed[form=column,other_layout=contiguous,size_class=ragged]
      - remainder/crossed[layout=expanded,rank=3,size_class=many_channels]
      - remainder/crossed[layout=expanded,size_class=long_last]
      - remainder/crossed[layout=transposed,rank=2,size_class=many_channels]
      - remainder/crossed[other_layout=permuted,size_class=tiled]
      - remainder/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - remainder/crossed[other_layout=transposed,rank=2,size_class=many_rows]
      - remainder/crossed[size_class=long_third]
      - remainder/crossed_out[out_layout=transposed,size_class=many_rows]
      - remainder/crossed_views[dtype=bfloat16,views=shifted]
      - remainder/crossed_views[rank=2,size_class=square,views=shifted]
      - remainder/dtypes[dtype=bfloat16|float16,shapes=long]
      - remainder/in_place_special_values|out_after_promotion|out_of_another_dtype
      - remainder/promotion[dtype=int16,other_dtype=float64]
      - remainder/promotion[dtype=int8,other_dtype=bfloat16]
      - remainder/scalar_special_values[dtype=float16,values=huge|zeros]
      - remainder/scalar_special_values[scalar=-1.5,values=precision|units|zeros]
      - remainder/scalar_special_values[scalar=-1.5|-inf|2|inf,values=zeros]
      - remainder/scalar_special_values[scalar=-1.5|2,values=units|zeros]
      - remainder/signs[dividends=exact,dtype=bfloat16|float16|float32|float64]
      - remainder/special_value_is_broadcast[single=self,values=zeros]
      - remainder/special_values[dtype=float16,left=huge|precision]
      - remainder/special_values[dtype=float16,right=halves|tiny]
      - remainder/special_values[left=halves|precision|units|zeros,right=halves]
      - remainder/special_values[left=huge|precision|zeros,right=precision]
      - remainder/special_values[left=huge|zeros,right=huge|precision]
      - remainder/special_values[left=precision|units|zeros,right=halves|units]
      - remainder/special_values[left=tiny|zeros,right=tiny]
      - remainder/special_values[left=zeros,right=halves|huge|infinities|precision|tiny|units]
      - remainder/special_values[length=long,right=halves]
      - remainder/zero_dim_promotion[dtype=int16|int32|int8,single=other,single_dtype=float64]
      - remainder/zero_dim_promotion[dtype=int16|int8,single_dtype=float64]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign"
    cases:
      - remainder/crossed[layout=contiguous,rank=4,size_class=wide_rows]
      - remainder/crossed[layout=padded,rank=4,size_class=many_rows]
      - remainder/crossed[other_layout=expanded,rank=5,size_class=tiled]
      - remainder/crossed[other_layout=offset,rank=2,size_class=wide_rows]
      - remainder/crossed_out[out_layout=stepped,size_class=ragged]
      - remainder/crossed_views[dtype=bfloat16,views=dims_reversed]
      - remainder/host_operand_promotion[single_dtype=float64]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign when scalar is -0.1"
    cases:
      - remainder/first_scalar_that_half_types_round[dtype=bfloat16,scalar=-0.1]
      - remainder/scalar_that_half_types_round[scalar=-0.1]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign when scalar is -0.1"
    cases:
      - remainder/ordinary_grid[dtype=bfloat16|float32]
      - remainder/ranks_apart[shapes=deep_cube,swapped=true]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "remainder: zeros have the wrong sign when scalar is -0.1"
    cases:
      - remainder/promotion_of_zeros_and_units[other_dtype=float64|int32]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - remainder/crossed[rank=4,size_class=long_last]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - remainder/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - remainder/scalar[dtype=int16|int32|int64|int8,scalar=-0.75|2.0]
      - remainder/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - remainder/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - remainder/crossed[layout=channels_last,other_layout=permuted,size_class=all_large|many_rows]
      - remainder/crossed[layout=channels_last|permuted,other_layout=expanded_last|transposed]
      - remainder/crossed[layout=permuted,other_layout=channels_last,size_class=square]
      - remainder/crossed[layout=transposed,rank=3,size_class=many_channels]
      - remainder/crossed[layout=transposed,size_class=tiled]
      - remainder/crossed[other_layout=expanded_last|padded,rank=4,size_class=all_large|tiled]
      - remainder/crossed[other_layout=padded,rank=5,size_class=many_rows]
      - remainder/crossed[other_layout=padded,size_class=all_large|ragged]
      - remainder/crossed[other_layout=stepped,rank=4]
      - remainder/crossed[other_layout=transposed,rank=4,size_class=ragged]
      - remainder/crossed[rank=5,size_class=all_large]
      - remainder/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - remainder/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - remainder/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [value, dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - remainder/zero_dim_is_rounded_too
  - verdict: unsupported
    cases:
      - renorm
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - repeat/once_is_still_a_contiguous_copy[layout=channels_last|expanded|permuted|transposed]
  - verdict: unsupported
    cases:
      - repeat/crossed_out|out|out_of_wrong_dtype|out_resized|too_few_repeats
  - verdict: unsupported
    cases:
      - repeat_interleave/heads_of_grouped_attention[told=true]
      - repeat_interleave/output_size_with_uneven_counts
      - repeat_interleave[counts=0x0x0x4|0x2x1x1|2x1x0x0|2x1x3x2|2x2x2x2]
  - verdict: unsupported
    cases:
      - repeat_interleave/many_counts|output_size_along_a_dim
  - verdict: unsupported
    cases:
      - repeat_interleave/output_size|positions|wrong_output_size
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - replication_pad1d/crossed[dtype=bfloat16|complex64|float16|int8,size_class=square]
      - replication_pad1d/crossed[dtype=complex128|int16|int32|uint8,rank=3,size_class=all_large|tiled]
      - replication_pad1d/crossed[dtype=float16|float64|int16|int8,layout=permuted]
      - replication_pad1d/crossed[dtype=float16|int16,size_class=all_large|many_channels|many_rows]
      - replication_pad1d/crossed[dtype=float16|int32|int64|uint8,size_class=tiled]
      - replication_pad1d/crossed[dtype=float32,size_class=wide_rows]
      - replication_pad1d/crossed[dtype=float64|int16|int32|int64,size_class=empty]
      - replication_pad1d/crossed[dtype=float64|int16|uint8,size_class=ragged]
      - replication_pad1d/crossed[dtype=int32,rank=2,size_class=all_large|many_channels]
      - replication_pad1d/crossed[layout=contiguous|expanded,rank=2,size_class=all_large|tiled]
      - replication_pad1d/crossed[layout=expanded_last|offset,size_class=many_rows]
      - replication_pad1d/crossed[layout=expanded_last|offset|transposed,rank=2,size_class=many_rows]
      - replication_pad1d/crossed[layout=expanded_last|permuted,size_class=empty|ragged]
      - replication_pad1d/crossed[layout=permuted|stepped|transposed,size_class=square]
      - replication_pad1d/crossed[layout=transposed,size_class=many_channels|square]
      - replication_pad1d/crossed[rank=3,size_class=long_last]
      - replication_pad1d/sliced_crossed[amounts=cropped]
      - replication_pad1d/sliced_crossed[dtype=float16,size_class=many_channels]
      - replication_pad1d/sliced_crossed[layout=transposed_padded,rank=2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad1d/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad1d/units_crossed[amounts=cropped,rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - replication_pad1d/layouts[layout=transposed,leading=3]
  - verdict: unsupported
    cases:
      - replication_pad1d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - replication_pad1d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - replication_pad2d/crossed[dtype=bfloat16|complex128,rank=4,size_class=many_channels|many_rows|square]
      - replication_pad2d/crossed[dtype=bfloat16|complex64|float32,size_class=many_rows]
      - replication_pad2d/crossed[dtype=bfloat16|complex64|float64|int32|int8,rank=4,size_class=ragged]
      - replication_pad2d/crossed[dtype=bfloat16|float16,layout=expanded|permuted,size_class=square]
      - replication_pad2d/crossed[dtype=bfloat16|float16|int8,layout=expanded_last]
      - replication_pad2d/crossed[dtype=bfloat16|float64|int16,layout=permuted]
      - replication_pad2d/crossed[dtype=complex64|float32|int8,rank=3,size_class=many_rows]
      - replication_pad2d/crossed[dtype=float32,rank=4,size_class=tiled]
      - replication_pad2d/crossed[dtype=float32|int16|int64,layout=offset]
      - replication_pad2d/crossed[dtype=float64,layout=contiguous|permuted|transposed]
      - replication_pad2d/crossed[dtype=int16|int32|int64,size_class=wide_rows]
      - replication_pad2d/crossed[dtype=int16|int64|uint8,size_class=empty]
      - replication_pad2d/crossed[layout=contiguous|expanded|offset,size_class=tiled]
      - replication_pad2d/crossed[layout=contiguous|expanded|stepped,size_class=many_channels]
      - replication_pad2d/crossed[layout=offset,size_class=tiled|wide_rows]
      - replication_pad2d/crossed[layout=offset|permuted|stepped,rank=4,size_class=many_rows|ragged]
      - replication_pad2d/sliced_crossed[amounts=cropped]
      - replication_pad2d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad2d/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad2d/units_crossed[amounts=cropped]
  - verdict: unsupported
    cases:
      - replication_pad2d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - replication_pad2d_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (only the batch may be empty)
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - replication_pad3d/crossed[dtype=bfloat16|float16,layout=permuted,size_class=many_rows]
      - replication_pad3d/crossed[dtype=bfloat16|float64|int32|int64,rank=5,size_class=inner_ones|tiled|wide_rows]
      - replication_pad3d/crossed[dtype=complex128|float16|int32|int64,layout=channels_last]
      - replication_pad3d/crossed[dtype=complex128|float32|int16|int32|int8,layout=permuted]
      - replication_pad3d/crossed[dtype=complex128|uint8,rank=4,size_class=long_third|many_channels|square]
      - replication_pad3d/crossed[dtype=float16|int32,size_class=long_last|wide_rows]
      - replication_pad3d/crossed[dtype=float32|float64|uint8,size_class=all_large|empty|long_third]
      - replication_pad3d/crossed[dtype=float64,layout=offset,size_class=square]
      - replication_pad3d/crossed[dtype=uint8,size_class=empty|long_third|many_channels|ragged]
      - replication_pad3d/crossed[layout=channels_last|contiguous|expanded,rank=4,size_class=ragged]
      - replication_pad3d/crossed[layout=channels_last|expanded|expanded_last|stepped,size_class=long_last|ragged]
      - replication_pad3d/crossed[layout=contiguous,size_class=all_large|square]
      - replication_pad3d/crossed[layout=contiguous|permuted|transposed,size_class=all_large]
      - replication_pad3d/crossed[layout=expanded_last,rank=4,size_class=many_channels]
      - replication_pad3d/crossed[layout=expanded|stepped,rank=5,size_class=many_channels|ragged]
      - replication_pad3d/crossed[layout=padded|permuted,size_class=tiled]
      - replication_pad3d/crossed[layout=transposed,rank=5,size_class=empty|inner_ones|many_rows|square]
      - replication_pad3d/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - replication_pad3d/sliced_crossed[rank=4,size_class=square]
      - replication_pad3d/sliced_crossed[rank=5,size_class=ragged]
      - replication_pad3d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "constant_pad_nd, reflection_pad1d, reflection_pad3d and 4 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad3d/tiles_crossed[amounts=cropped]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "reflection_pad2d, reflection_pad3d, replication_pad2d and 3 more: valid calls are refused: \"index can't contain negative values\""
    cases:
      - replication_pad3d/units_crossed[amounts=cropped]
  - verdict: unsupported
    cases:
      - replication_pad3d/out|out_is_resized|wrong_number_of_amounts|wrong_rank
  - verdict: unsupported
    cases:
      - replication_pad3d_backward
  - verdict: unsupported
    cases:
      - resize_
  - verdict: unsupported
    cases:
      - resize_as
  - verdict: unsupported
    cases:
      - rms_norm
  - verdict: unsupported
    cases:
      - rnn_relu
  - verdict: unsupported
    cases:
      - rnn_relu_cell
  - verdict: unsupported
    cases:
      - rnn_tanh
  - verdict: unsupported
    cases:
      - rnn_tanh_cell
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - roll/crossed[layout=channels_last,shift=70,size_class=ragged]
      - roll/crossed[layout=channels_last|expanded|permuted,rank=2|3|4|5,size_class=many_channels|many_rows|square]
      - roll/crossed[layout=channels_last|expanded|permuted,shift=-2,size_class=inner_ones|many_channels|many_rows|square]
      - roll/crossed[layout=channels_last|expanded|permuted|transposed,size_class=long_second|many_channels|many_rows]
      - roll/crossed[layout=expanded,shift=-2|0,size_class=inner_ones|many_channels|square|tiled]
      - roll/crossed[layout=permuted|transposed,size_class=all_large|long_second|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - roll/crossed[rank=3,shift=-2,size_class=ragged]
      - roll/crossed[rank=3,shift=70,size_class=wide_rows]
      - roll/crossed[rank=3|5,shift=1,size_class=long_second|tiled]
      - roll/crossed[rank=4,size_class=all_large|square]
      - roll/crossed[rank=4|5,shift=-2,size_class=many_rows]
      - roll/crossed[rank=5,shift=1|70,size_class=many_rows|tiled]
      - roll/sliced_crossed[rank=2|3]
      - roll/sliced_crossed[rank=2|3|4,size_class=many_channels|ragged]
      - roll/sliced_crossed[shift=-2|0,size_class=many_channels|ragged]
      - roll/sliced_crossed[shift=0]
      - roll/sliced_crossed[size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - roll/shifts_of_every_sort[dims=-1,shift=-1|-16|-7|105|211|7]
      - roll/shifts_of_every_sort[dims=2x0x-2,shift=-107|-7]
  - verdict: unsupported
    cases:
      - roll/lists_differ
  - verdict: diverge
    kinds: [alias]
    finding: the result shares memory, and should have its own
    cases:
      - rot90/crossed[size_class=all_large|inner_ones|long_first|long_fourth|long_last|long_second|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - rot90/every_value|example
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 6 more: the result shares memory, and should have its own"
    cases:
      - rot90/every_plane
  - verdict: diverge
    kinds: [alias]
    finding: "linalg_matrix_power, flip, rot90 and histogram: the result shares memory, and should have its own"
    cases:
      - rot90/more_turns
  - verdict: diverge
    kinds: [alias]
    finding: "flip, rot90, fliplr and 4 more: the result shares memory, and should have its own"
    cases:
      - rot90/tiles_crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order to round in)
    cases:
      - round/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - round/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - round/crossed[dtype=int16,rank=4,size_class=ragged]
      - round/crossed[dtype=int64,size_class=square]
      - round/crossed[layout=expanded,rank=5,size_class=many_channels|wide_rows]
      - round/crossed[rank=3,size_class=many_rows]
  - verdict: diverge
    kinds: [value]
    finding: "round: finite results overflow to infinity in float16"
    cases:
      - round/decimals_in_half_types[decimals=3,dtype=float16]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - row_stack/promotion
  - verdict: unsupported
    cases:
      - rrelu
  - verdict: unsupported
    cases:
      - rrelu_with_noise
  - verdict: unsupported
    cases:
      - rrelu_with_noise_backward
  - verdict: unsupported
    cases:
      - rsqrt
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "sub and rsub: invalid calls are accepted (neither operand may be bool; logical_xor and logical_not serve for masks, and the like)"
    cases:
      - rsub/bools
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - rsub/crossed[dtype=float16,form=int16]
      - rsub/crossed[form=int16,layout=channels_last|stepped,size_class=all_large|tiled]
      - rsub/crossed[form=int16,other_layout=expanded_last|padded,size_class=ragged|wide_rows]
      - rsub/crossed[form=int16,size_class=all_large]
      - rsub/crossed[layout=expanded,other_layout=padded]
      - rsub/crossed[other_layout=stepped,size_class=inner_ones|tiled]
      - rsub/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - rsub/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - rsub/crossed[dtype=bfloat16,form=int16,size_class=many_channels|square]
      - rsub/crossed[form=int16,other_layout=permuted,rank=5]
      - rsub/crossed[form=int16,rank=5,size_class=square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - rsub/crossed[form=column,other_layout=channels_last|permuted,size_class=all_large|many_channels|ragged|square|tiled]
      - rsub/crossed[form=column,other_layout=permuted,rank=3|4]
      - rsub/crossed[form=column,size_class=all_large|square]
      - rsub/crossed[form=same,other_layout=channels_last|transposed,size_class=all_large|tiled]
      - rsub/crossed[form=same,other_layout=transposed,size_class=all_large|ragged|tiled]
      - rsub/crossed[layout=channels_last,size_class=many_channels]
      - rsub/crossed[layout=channels_last|stepped|transposed,other_layout=channels_last|permuted,size_class=many_channels]
      - rsub/crossed[layout=contiguous|offset,size_class=many_rows]
      - rsub/crossed[layout=offset|padded,other_layout=channels_last|permuted|transposed]
      - rsub/crossed[other_layout=channels_last,size_class=many_channels|many_rows|square]
      - rsub/crossed[other_layout=channels_last|permuted,rank=4|5,size_class=many_channels]
      - rsub/crossed[other_layout=channels_last|permuted|transposed,rank=4,size_class=all_large|many_channels|many_rows]
      - rsub/crossed[other_layout=permuted,size_class=all_large|tiled]
      - rsub/crossed_views[views=dims_reversed]
      - rsub/layouts[layout=channels_last|contiguous|expanded|offset|padded|stepped,other_layout=permuted|transposed]
      - rsub/layouts[layout=channels_last|contiguous|offset|padded|permuted|stepped,other_layout=transposed]
      - rsub/layouts[layout=channels_last|contiguous|offset|padded|stepped,other_layout=permuted|transposed]
      - rsub/layouts[layout=contiguous|transposed,other_layout=channels_last|permuted]
  - verdict: diverge
    kinds: [stride]
    finding: "isclose, index, div and 42 more: results of strided inputs have other strides"
    cases:
      - rsub/crossed[layout=transposed,other_layout=permuted,size_class=many_rows]
  - verdict: unsupported
    cases:
      - rsub/alpha_in_each_dtype|alpha_scales_self
      - rsub[form=tensor]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the integer dtype cannot hold the float, and the like)
    cases:
      - scalar_tensor/float_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scalar_tensor: valid calls are refused: \"float() argument must be a string or a real number, not 'complex'\""
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "scalar_tensor: valid calls are refused: \"int() argument must be a string, a bytes-like object or a real number, not 'complex'\""
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor, full_like and 1 more: valid calls are refused in uint8"
    cases:
      - scalar_tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: unsupported
    cases:
      - scaled_dot_product_attention
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (several elements of self share one place in memory, and the like)
    cases:
      - scatter/in_place_on_expanded|value_in_place_on_expanded
  - verdict: unsupported
    cases:
      - scatter/combined_in_place[dim=1]
      - scatter/combined_on_each_path[dim=1,layout=contiguous]
      - scatter/combined_on_each_path[dim=1,reduce=multiply]
      - scatter/combined_on_each_path[layout=transposed]
      - scatter/value_combined_in_place
  - verdict: unsupported
    cases:
      - scatter/duplicates_are_combined[dtype=float32]
      - scatter/value_is_combined
  - verdict: unsupported
    cases:
      - scatter/every_place_is_named|value_every_place_is_named[dtype=bfloat16|bool|float32]
      - scatter/index_shorter_at_low_ranks|value_index_shorter_at_low_ranks[dim=1]
      - scatter/many_places_or_wide_rows|value_many_places_or_wide_rows[dtype=bfloat16|float32]
      - scatter/marks_the_chosen[count=1,dim=1]
      - scatter/marks_the_chosen[count=1,dtype=bfloat16]
      - scatter/tokens_of_a_large_vocabulary|value_tokens_of_a_large_vocabulary[dtype=bfloat16]
      - scatter/value_every_place_is_named[shape=2x3x35]
  - verdict: unsupported
    cases:
      - scatter/every_special_value|index_into_an_empty_dim|one_of_the_duplicates_wins|rows|special_values_stay_or_go|src_of_another_dtype|value_index_into_an_empty_dim|value_is_special
      - scatter[at=-1|0]
      - scatter[dim=-1|-2|-3|-4|-5|0|2|3|4|above|below|past_32_bits]
      - scatter[dtype=complex128|complex64|float16|float64|int16|int64|int8|uint8]
      - scatter[index_dtype=bool|float32|int16|int32|int64|uint8]
      - scatter[index_layout=channels_last|contiguous|expanded|expanded_last|offset|padded|permuted|stepped|transposed]
      - scatter[out_shape=0|0x2]
      - scatter[shape=()|0|0x3|1|1031|129|16|17|1x1|1x3|1x4|2|257|2x0x3|2x2|2x2x1x3x2x1x2x2x3|2x2x2|2x3|2x31|2x3x2x4x2|2x3x4|2x3x4x5|33x2|3x0|3x1x2|3x2x1x4x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - scatter[sizes=()|0x2x5|1|1x1x1|1x2|1x2x5|2|2x1|2x2|2x2x1|2x3x3|2x5|3x0x5|3x1|3x1x5|3x2x1|3x4|3x4x5|4|4x2]
      - scatter[value=-1|-2.75|-3|-4|0|0.1|1+2j|1e+300|3|4294967296|7|nan|true]
      - scatter[values=mixed|special|wide]
  - verdict: unsupported
    cases:
      - scatter/index_smaller_than_both[dim=1]
  - verdict: unsupported
    cases:
      - scatter_add
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - searchsorted/every_option_together[narrow=true]
      - searchsorted/every_option_together[shapes=batches|rows]
      - searchsorted/every_option_together[way=right_side]
      - searchsorted/narrow_result_at_each_rank|rows_of_any_length
  - verdict: unsupported
    cases:
      - searchsorted/number_with_every_option[narrow=true]
      - searchsorted/rows_differ|rows_with_a_sorter
      - searchsorted/rows|sides_among_equals
      - searchsorted/ties_and_ends[narrow=true]
  - verdict: unsupported
    cases:
      - segment_reduce
  - verdict: unsupported
    cases:
      - select/dim_out_of_range[shape=2x2x2]
      - select[dim=-2|-3|-4|-5|3|4|below|past_32_bits]
  - verdict: unsupported
    cases:
      - select_backward
  - verdict: unsupported
    cases:
      - select_copy/dim_out_of_range[shape=2x2x2]
      - select_copy/every_dim[dim=-2|-3|-4]
      - select_copy/every_dim[dim=-2|-3|-5]
      - select_copy/every_dim[dim=-2|-3|3]
      - select_copy/every_dim[dim=-2|-3|4]
      - select_copy[dim=-2|-3|below|past_32_bits]
  - verdict: unsupported
    cases:
      - select_scatter
  - verdict: unsupported
    cases:
      - selu
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sgn/out_is_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sgn: valid calls are refused: \"ufunc 'sign' did not contain a loop with signature matching types <class 'numpy.dtypes\""
    cases:
      - sgn[dtype=bool]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "sign and sgn: zeros have the wrong sign"
    cases:
      - sgn/special_values[dtype=bfloat16,values=zeros]
  - verdict: diverge
    kinds: [value]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sgn/negative_nan
      - sgn[values=nans]
  - verdict: diverge
    kinds: [value]
    finding: "sign and sgn: NaN is returned where a number is due, for NaN inputs"
    cases:
      - sgn/special_values_in_bulk[dtype=float16|float32]
      - sgn/special_values_in_bulk[shape=1x2x32x64]
  - verdict: diverge
    kinds: [value, signed_zero]
    finding: "sign and sgn: NaN is returned where a number is due, for NaN inputs"
    cases:
      - sgn/special_values_in_bulk[dtype=bfloat16]
  - verdict: unsupported
    cases:
      - sigmoid
  - verdict: unsupported
    cases:
      - sigmoid_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no sign; sgn gives their direction)
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sign/out_is_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sign: valid calls are refused: \"ufunc 'sign' did not contain a loop with signature matching types <class 'numpy.dtypes\""
    cases:
      - sign[dtype=bool]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "sign and sgn: zeros have the wrong sign"
    cases:
      - sign/special_values[dtype=bfloat16,values=zeros]
  - verdict: diverge
    kinds: [value, law]
    finding: "sign and sgn: results are NaN for NaN"
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign[values=nans]
  - verdict: diverge
    kinds: [value, law]
    finding: "sign and sgn: NaN is returned where a number is due, for NaN inputs"
    cases:
      - sign/special_values_in_bulk[dtype=float16|float32]
  - verdict: diverge
    kinds: [value, signed_zero, law]
    finding: "sign and sgn: NaN is returned where a number is due, for NaN inputs"
    cases:
      - sign/special_values_in_bulk[dtype=bfloat16]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the result cannot be cast to the dtype of out)
    cases:
      - signbit/out_cannot_hold_the_result
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - signbit/out_is_resized
  - verdict: diverge
    kinds: [value]
    finding: "signbit: wrong values when `out` is not contiguous"
    cases:
      - signbit/crossed_out[out_layout=stepped,size_class=many_rows|square|tiled]
      - signbit/out[out_layout=stepped,shape=3x23]
  - verdict: unsupported
    cases:
      - silu
  - verdict: unsupported
    cases:
      - silu_backward
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sin/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_fourth|zero_dim]
      - sin/crossed[layout=channels_last,size_class=square|tiled]
      - sin/crossed[layout=contiguous|permuted,size_class=inner_ones]
      - sin/crossed[rank=1,size_class=empty]
      - sin/crossed|dtypes|special_values[dtype=int32|int64]
      - sin/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sin/sliced_crossed[layout=channels_last_offset|channels_last_padded,size_class=ragged]
      - sin/sliced_crossed[layout=channels_last_offset|transposed_padded,rank=5,size_class=ragged|square]
      - sin/sliced_crossed[rank=2|3,size_class=many_channels]
      - sin/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - sin/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sin/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sin/crossed[dtype=bool|int8|uint8,size_class=inner_ones|long_first|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - sin/crossed[dtype=int8,size_class=inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sin/crossed[layout=channels_last|expanded,size_class=inner_ones|long_last]
      - sin/crossed[layout=channels_last|expanded|stepped,rank=5,size_class=many_channels]
      - sin/crossed[layout=contiguous,rank=1,size_class=ones|square]
      - sin/crossed[layout=expanded_last,size_class=long_first|many_channels|ragged]
      - sin/crossed[layout=offset,rank=1,size_class=wide_rows]
      - sin/crossed[layout=padded,rank=3|5,size_class=square]
      - sin/crossed[rank=2,size_class=long_first|ones]
      - sin/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - sin/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sinc[dtype=bool|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [value]
    finding: "sinc: wrong values in float16 and bfloat16"
    cases:
      - sinc/crossed[dtype=bfloat16,size_class=inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sinc/crossed[dtype=bfloat16|float16,size_class=inner_ones|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - sinc/crossed[layout=channels_last,size_class=ones]
      - sinc/crossed[rank=4,size_class=inner_ones]
      - sinc/dtypes[dtype=bfloat16,shape=()|1031|3x23|5]
      - sinc/dtypes[dtype=bfloat16|float16,shape=1031|3x23|5]
      - sinc/magnitudes[dtype=bfloat16|float16,reach=1|100|1000|12|40|60000]
      - sinc/negative_nan|whole_range[dtype=bfloat16|float16]
      - sinc/sliced_crossed[dtype=float16]
      - sinc/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - sinc/sliced_crossed[layout=channels_last_padded,size_class=square]
      - sinc/special_values[dtype=bfloat16|float16,values=precision|units]
      - sinc/special_values[dtype=float16,values=huge|precision|units]
  - verdict: diverge
    kinds: [value]
    finding: "sinc: wrong values in float16 and bfloat16"
    cases:
      - sinc/dense_sweep[sweep=bfloat16|float16]
  - verdict: diverge
    kinds: [value]
    finding: "sinc: wrong values in float16 and bfloat16"
    cases:
      - sinc/every_half_value
      - sinc/special_values_in_bulk|tiles_crossed[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - sinc/crossed_in_place|in_place|in_place_special_values|out_cannot_hold_the_result|out_is_resized
      - sinc[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sinh/crossed[dtype=bool|int32|int64,size_class=all_large|empty|ones|ragged|zero_dim]
      - sinh/crossed[layout=channels_last|expanded_last,size_class=all_large|empty|inner_ones]
      - sinh/crossed[layout=permuted|transposed,rank=4,size_class=empty]
      - sinh/crossed|dtypes|special_values[dtype=int32|int64]
      - sinh/dtypes[dtype=bool|int32|int64,shape=()|0]
      - sinh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sinh/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - sinh/sliced_crossed[layout=channels_last_padded|transposed_offset,size_class=square]
      - sinh/sliced_crossed[layout=transposed_offset,rank=2|5]
      - sinh/sliced_crossed[layout=transposed_padded,rank=4]
      - sinh/sliced_crossed[rank=2|4,size_class=square]
      - sinh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - sinh/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - sinh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sinh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sinh/crossed[dtype=bool|int8|uint8,size_class=inner_ones|long_fourth|long_second|long_third|many_channels|many_rows|square|tiled|wide_rows]
      - sinh/crossed[dtype=int8|uint8,size_class=inner_ones|long_fourth|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sinh/crossed[layout=channels_last,rank=4,size_class=ones]
      - sinh/crossed[layout=expanded_last|padded,size_class=ragged]
      - sinh/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - sinh/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - sinh/special_values[dtype=bool|int8|uint8,values=units]
      - sinh/special_values[dtype=int8,values=huge|units]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (step must be positive)
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: unsupported
    cases:
      - slice/dim_out_of_range[shape=2x2x2]
      - slice[dim=-2|-3|-4|-5|3|4|below|past_32_bits]
  - verdict: unsupported
    cases:
      - slice_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "slice_copy: invalid calls are accepted (the step must be positive)"
    cases:
      - slice_copy/step_not_positive[step=-1]
  - verdict: unsupported
    cases:
      - slice_copy/bounds
  - verdict: unsupported
    cases:
      - slice_copy[dim=-2]
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "linalg_lstsq, linalg_eigvals, pinverse and 19 more: invalid calls are accepted (the input must be floating or complex)"
    cases:
      - slogdet/integers
  - verdict: diverge
    kinds: [value]
    finding: "slogdet: wrong values for NaN inputs"
    cases:
      - slogdet/unusual_matrices[trial=nan_entry]
  - verdict: unsupported
    cases:
      - slow_conv_dilated2d
  - verdict: unsupported
    cases:
      - slow_conv_transpose2d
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
      - soft_margin_loss_backward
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
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (complex numbers have no order, and the like)
    cases:
      - sort/complex_input[descending=false]
  - verdict: diverge
    kinds: [law]
    cpu: [AVX512_ICL, not AVX512_SPR]
    finding: zeros_keep_their_sign; only float16, when group is zeros
    reason: The vector sort of float16 puts -0.0 before 0.0, and argsort keeps their order.
    cases:
      - sort/special_values[descending=false,dtype=float16,group=zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - sort/nothing_to_order[descending=false,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: "sort, where, sub and 41 more: results are always contiguous"
    cases:
      - sort/column_major
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sort/crossed[dtype=bool|float64|int64,layout=channels_last]
      - sort/crossed[layout=channels_last|permuted,rank=3|4,size_class=many_channels|ragged]
      - sort/crossed[layout=permuted,rank=5,size_class=all_large|inner_ones]
      - sort/crossed[layout=transposed,rank=4|5,size_class=many_channels|ragged|tiled]
      - sort/crossed[rank=3,size_class=long_second|many_rows]
      - sort/crossed[rank=4,size_class=tiled]
      - sort/every_dim[descending=false,layout=permuted]
      - sort/layouts[descending=false,layout=channels_last|permuted|transposed]
      - sort/sliced_crossed[dim=-2,rank=3|4]
      - sort/sliced_crossed[dtype=float16|float32,rank=4|5,size_class=square]
      - sort/sliced_crossed[dtype=float32,size_class=square]
      - sort/sliced_crossed[layout=channels_last_offset|transposed_padded,rank=5]
      - sort/sliced_crossed[layout=channels_last_padded,size_class=ragged]
      - sort/sliced_crossed[layout=transposed_offset,rank=2,size_class=many_channels|ragged]
      - sort/sliced_crossed[rank=2|3,size_class=ragged]
      - sort/sliced_crossed[rank=5,size_class=many_channels]
      - sort/stable_crossed[dtype=float32,rank=4,size_class=many_rows]
      - sort/stable_crossed[dtype=float32|int16|int64|int8,layout=permuted]
      - sort/stable_crossed[layout=channels_last,size_class=ragged|tiled]
      - sort/stable_crossed[layout=transposed,rank=3]
      - sort/stable_in_any_layout[descending=false,layout=permuted|transposed]
      - sort/stable_sliced_crossed[dim=-1,rank=5,size_class=square]
      - sort/stable_sliced_crossed[dim=-1|-2|1|2,layout=channels_last_padded]
      - sort/stable_sliced_crossed[layout=channels_last_offset,rank=4,size_class=many_channels]
      - sort/stable_sliced_crossed[rank=2,size_class=many_channels|square]
      - sort/stable_sliced_crossed[rank=2|3,size_class=many_channels]
      - sort/stable_sliced_crossed[rank=3|4,size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - sort/crossed[layout=expanded,rank=2,size_class=tiled]
      - sort/crossed[layout=expanded,rank=3]
      - sort/crossed[layout=expanded,size_class=inner_ones|many_channels|square]
      - sort/layouts|stable_in_any_layout[descending=false,layout=expanded]
      - sort/stable_crossed[dtype=bfloat16|float64|int8,layout=expanded,size_class=many_rows]
      - sort/stable_crossed[dtype=float64|int32|int8|uint8,layout=expanded]
      - sort/stable_crossed[layout=expanded,rank=2|3|4]
  - verdict: unsupported
    cases:
      - sort/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - sort[descending=true]
  - verdict: unsupported
    cases:
      - sort/logits_of_a_batch
  - verdict: unsupported
    cases:
      - sort/long_rows_and_columns[dim=0]
  - verdict: unsupported
    cases:
      - special_airy_ai
  - verdict: unsupported
    cases:
      - special_bessel_j0
  - verdict: unsupported
    cases:
      - special_bessel_j1
  - verdict: unsupported
    cases:
      - special_bessel_y0
  - verdict: unsupported
    cases:
      - special_bessel_y1
  - verdict: unsupported
    cases:
      - special_chebyshev_polynomial_t
  - verdict: unsupported
    cases:
      - special_chebyshev_polynomial_u
  - verdict: unsupported
    cases:
      - special_chebyshev_polynomial_v
  - verdict: unsupported
    cases:
      - special_chebyshev_polynomial_w
  - verdict: unsupported
    cases:
      - special_digamma
  - verdict: unsupported
    cases:
      - special_entr
  - verdict: unsupported
    cases:
      - special_erf
  - verdict: unsupported
    cases:
      - special_erfc
  - verdict: unsupported
    cases:
      - special_erfcx
  - verdict: unsupported
    cases:
      - special_erfinv
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_exp2/crossed[dtype=int32|int8,rank=2|4]
      - special_exp2/crossed[rank=4,size_class=empty|many_channels]
      - special_exp2[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_exp2/crossed[dtype=int8,size_class=square]
      - special_exp2/crossed[dtype=uint8,size_class=inner_ones|many_channels]
      - special_exp2/special_values[dtype=int8]
  - verdict: unsupported
    cases:
      - special_expit
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_expm1/crossed[layout=stepped,size_class=empty|inner_ones]
      - special_expm1[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_expm1/crossed[dtype=int8,size_class=many_channels|square|tiled|wide_rows]
      - special_expm1/crossed[dtype=uint8]
      - special_expm1/special_values[dtype=int8]
  - verdict: unsupported
    cases:
      - special_gammainc
  - verdict: unsupported
    cases:
      - special_gammaincc
  - verdict: unsupported
    cases:
      - special_gammaln
  - verdict: unsupported
    cases:
      - special_hermite_polynomial_h
  - verdict: unsupported
    cases:
      - special_hermite_polynomial_he
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_i0/crossed[dtype=int32|int64|uint8,layout=contiguous|offset|stepped]
      - special_i0/crossed[size_class=empty]
      - special_i0[dtype=int16|int32|int64|int8]
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 16 more: the result is float64, not of the input's dtype"
    cases:
      - special_i0[dtype=bfloat16]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_i0/crossed[layout=expanded,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "special_i0: the last digits are off in float16"
    cases:
      - special_i0/crossed[dtype=float16]
  - verdict: unsupported
    cases:
      - special_i0/out|out_cannot_hold_the_result
  - verdict: unsupported
    cases:
      - special_i0e
  - verdict: unsupported
    cases:
      - special_i1
  - verdict: unsupported
    cases:
      - special_i1e
  - verdict: unsupported
    cases:
      - special_laguerre_polynomial_l
  - verdict: unsupported
    cases:
      - special_legendre_polynomial_p
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_log1p[dtype=int32|int64]
  - verdict: diverge
    kinds: [value, dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_log1p[dtype=int8|uint8]
  - verdict: unsupported
    cases:
      - special_log_ndtr
  - verdict: unsupported
    cases:
      - special_log_softmax
  - verdict: unsupported
    cases:
      - special_logit
  - verdict: unsupported
    cases:
      - special_logsumexp
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - special_modified_bessel_i0/crossed[dtype=int32,layout=channels_last|contiguous|expanded_last|offset|padded|permuted|stepped]
      - special_modified_bessel_i0/crossed[dtype=int32,rank=1|2|3]
      - special_modified_bessel_i0/crossed[dtype=int32,size_class=inner_ones|many_rows|ones|square]
      - special_modified_bessel_i0/large_integer
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - special_modified_bessel_i0/tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - special_modified_bessel_i0/wide_unsigned_integers
  - verdict: diverge
    kinds: [dtype, stride]
    finding: integer inputs give another floating dtype than float32
    cases:
      - special_modified_bessel_i0/crossed[layout=expanded,size_class=tiled|wide_rows]
  - verdict: unsupported
    cases:
      - special_modified_bessel_i0/out
  - verdict: unsupported
    cases:
      - special_modified_bessel_i1
  - verdict: unsupported
    cases:
      - special_modified_bessel_k0
  - verdict: unsupported
    cases:
      - special_modified_bessel_k1
  - verdict: unsupported
    cases:
      - special_multigammaln
  - verdict: unsupported
    cases:
      - special_ndtr
  - verdict: unsupported
    cases:
      - special_ndtri
  - verdict: unsupported
    cases:
      - special_polygamma
  - verdict: unsupported
    cases:
      - special_psi
  - verdict: unsupported
    cases:
      - special_scaled_modified_bessel_k0
  - verdict: unsupported
    cases:
      - special_scaled_modified_bessel_k1
  - verdict: unsupported
    cases:
      - special_shifted_chebyshev_polynomial_t
  - verdict: unsupported
    cases:
      - special_shifted_chebyshev_polynomial_u
  - verdict: unsupported
    cases:
      - special_shifted_chebyshev_polynomial_v
  - verdict: unsupported
    cases:
      - special_shifted_chebyshev_polynomial_w
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - special_sinc[dtype=int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [value]
    finding: "special_sinc: wrong values in float16 and bfloat16"
    cases:
      - special_sinc/crossed[dtype=bfloat16|float16,layout=expanded|padded|stepped]
      - special_sinc/crossed[dtype=bfloat16|float16,rank=3|4|5]
      - special_sinc/crossed[dtype=bfloat16|float16,size_class=many_channels|many_rows|ones|ragged]
      - special_sinc/special_values[dtype=bfloat16|float16]
  - verdict: unsupported
    cases:
      - special_sinc/out|out_cannot_hold_the_result
  - verdict: unsupported
    cases:
      - special_softmax
  - verdict: unsupported
    cases:
      - special_spherical_bessel_j0
  - verdict: unsupported
    cases:
      - special_xlog1py
  - verdict: unsupported
    cases:
      - special_xlogy
  - verdict: unsupported
    cases:
      - special_zeta
  - verdict: unsupported
    cases:
      - split/listed_columns|listed_crossed|listed_default_dim|listed_dim_out_of_range|listed_dtypes|listed_empty_elsewhere|listed_empty_pieces_keep_their_dtype|listed_every_dim|listed_huge_sizes|listed_layouts|listed_long|listed_many_pieces|listed_negative_size_of_empty_dim|listed_offsets_past_16_bits|listed_one_piece_of_no_dim|listed_overlapping_source|listed_rows_crossed|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_sliced_crossed|listed_special_values|listed_zero_dim_tensor|size_zero
      - split[shape=0x6|2x0|4x6|6]
      - split[sizes=()|-1|-1x2|-1x7|0|0x0x0|0x0x0x0x0x0x0x0x0|0x0x1x0x0x5x0x0|0x2|0x6|1|100x1|1x100|1x1x1x1x1x1|1x2x2|1x5|2x-1|2x0x4|2x1x1x2|2x2|2x2x1x1|2x2x2|2x2x2x2|2x3|3|3x1x2|3x3|3x4|4294967298x4|4x-2x4|5|5x1|6|64x1x36|6x0|6x1|7|7x-1]
      - split[step=-1|-2|-4294967294|0]
  - verdict: unsupported
    cases:
      - split/listed_each_dim_of_half_types|listed_fused_projections
  - verdict: unsupported
    cases:
      - split/listed_hollow_crossed|listed_tiles_crossed
  - verdict: unsupported
    cases:
      - split/listed_units_crossed
  - verdict: unsupported
    cases:
      - split_copy/size_not_positive
  - verdict: unsupported
    cases:
      - split_with_sizes
  - verdict: unsupported
    cases:
      - split_with_sizes_copy
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sqrt/crossed[dtype=bool|int32|int64|uint8,size_class=empty|long_last|zero_dim]
      - sqrt/crossed[layout=channels_last,rank=4,size_class=ones]
      - sqrt/crossed[layout=channels_last,size_class=tiled]
      - sqrt/crossed[layout=expanded|transposed,rank=5,size_class=empty]
      - sqrt/crossed|dtypes|special_values[dtype=bool|int32|int64]
      - sqrt/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sqrt/sliced_crossed[layout=channels_last_offset,size_class=many_channels]
      - sqrt/sliced_crossed[layout=transposed_padded,rank=2,size_class=many_channels]
      - sqrt/sliced_crossed[layout=transposed_padded,size_class=ragged]
      - sqrt/sliced_crossed[rank=2|4,size_class=ragged]
      - sqrt/sliced_crossed[rank=5,size_class=square]
      - sqrt/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "ldexp, programs::range_arithmetic, programs::equal_numbers and 51 more: integer inputs give another floating dtype than float32"
    cases:
      - sqrt/rare_dtypes
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - sqrt/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sqrt/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sqrt/crossed[dtype=int8,size_class=inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sqrt/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - sqrt/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - sqrt/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is int8, not int64
    cases:
      - square[dtype=bool]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze/crossed[dtype=bfloat16|bool|float16|float32|float64|int16|int8|uint8,layout=channels_last]
      - squeeze/crossed[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8,size_class=all_large|many_channels|many_rows|ragged|square|tiled]
      - squeeze/crossed[dtype=complex128|complex64|float16|float32|float64|int16|int64|int8|uint8,size_class=all_large|many_rows|ragged|square|wide_rows]
      - squeeze/crossed[layout=channels_last|expanded_last|permuted|transposed,size_class=all_large|empty|long_last|many_rows|ragged|square]
      - squeeze/crossed[layout=channels_last|padded,rank=5,size_class=empty|inner_ones|many_rows|ragged|tiled]
      - squeeze/crossed[layout=channels_last|transposed,size_class=all_large|empty|inner_ones|many_rows|ragged|square|wide_rows]
      - squeeze/crossed[layout=contiguous|stepped,rank=2,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square]
      - squeeze/crossed[layout=expanded_last|offset|padded,rank=4]
      - squeeze/crossed[layout=expanded_last|offset|stepped|transposed,rank=2]
      - squeeze/crossed[layout=expanded|permuted|stepped|transposed,rank=3]
      - squeeze/crossed[layout=permuted|transposed,rank=4,size_class=all_large|empty|inner_ones|many_channels|square]
      - squeeze/crossed[rank=1|2,size_class=all_large|long_last|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - squeeze/crossed[rank=1|2|3|5,size_class=all_large|many_rows|ragged|square|tiled]
      - squeeze/crossed[rank=2|3|4,size_class=all_large|long_last|many_channels|many_rows|ragged|square]
      - squeeze/crossed[size_class=all_large|many_rows|ragged|square]
      - squeeze/dims_of_an_image[dim=-2,shape=2x1x4x5]
      - squeeze/empty[dim=-1,shape=0x3|2x0x3]
      - squeeze/empty[dim=0,shape=2x0x3|3x0]
      - squeeze/every_dim[dim=-1|-2|-4|-5|0|1|3|4]
      - squeeze/every_dim[dim=-2|-4|3]
      - squeeze/one_dim[dim=-4|1|3]
      - squeeze/ranks[dim=-1,shape=1x4|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|5]
      - squeeze/ranks[dim=0,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - squeeze/several_dims[dim=0x1|1x3|4x3x2x1x0]
      - squeeze[dim=-4|1x3|3|4x3x2x1x0]
      - squeeze[shape=1031|257|2x0x3|2x2x1x3x2x1x2x2x3|2x3x2x4x2|2x3x4|2x3x4x5|3x1x2|3x3|3x4x5|4099|4x4|5|5x223|6|66001|67x71]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: empty tensors are refused
    cases:
      - squeeze/crossed[layout=contiguous|expanded|padded,size_class=empty]
      - squeeze/crossed[layout=stepped,rank=4,size_class=empty]
      - squeeze/crossed[rank=1|2,size_class=empty]
      - squeeze/empty[dim=-1,shape=0|3x0]
      - squeeze/empty[dim=0,shape=0|0x3]
      - squeeze/empty[shape=0]
      - squeeze/size_zero_stays[dim=0|0x1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze/dims_of_an_image[dim=-1x1]
      - squeeze/dims_of_an_image[dim=-1x1|1,shape=1x3x1x1]
      - squeeze/dims_of_an_image[dim=-1x1|2,shape=2x1x4x5]
      - squeeze/dims_of_an_image[dim=-1x1|2|2x3,shape=2x1x4x5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - squeeze/down_to_a_scalar[dim=listed,shape=()]
      - squeeze/ranks[dim=0,shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze/every_value_in_bulk[dtype=bfloat16]
      - squeeze/every_value_in_bulk[shape=67x259]
      - squeeze/tiles_crossed[dims=every|last]
      - squeeze/tiles_crossed[rank=2|3|6]
      - squeeze/tiles_crossed[size_class=padded_tiles|whole_tiles]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze/unit_strides[dim=-1]
      - squeeze/unit_strides[shape=5x1]
  - verdict: unsupported
    cases:
      - squeeze/in_place|in_place_all_dims
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze_copy and programs::squeeze_pair: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze_copy/crossed[dim=-1,size_class=empty|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - squeeze_copy/crossed[dim=-1,size_class=empty|many_channels|many_rows|square|tiled|wide_rows]
      - squeeze_copy/crossed[dim=0,dtype=float32|int16]
      - squeeze_copy/crossed[dim=0,layout=permuted]
      - squeeze_copy/crossed[dim=0,rank=2]
      - squeeze_copy/crossed[dtype=bfloat16|bool|complex128|complex64|float64|uint8,rank=3]
      - squeeze_copy/crossed[layout=expanded|expanded_last|stepped,rank=3]
      - squeeze_copy/crossed[rank=1|2,size_class=empty|many_channels|many_rows|square|tiled|wide_rows]
      - squeeze_copy/crossed[rank=1|2|3|5,size_class=empty|many_channels|many_rows|square|tiled]
      - squeeze_copy/crossed[size_class=empty|many_channels|many_rows|square]
      - squeeze_copy/dims[dim=-1x1x0|1]
      - squeeze_copy/every_value
      - squeeze_copy/tiles_crossed[dim=-1]
      - squeeze_copy/tiles_crossed[dtype=float16|float32]
      - squeeze_copy/tiles_crossed[rank=2]
      - squeeze_copy/tiles_crossed[rank=2|4]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - squeeze_copy/crossed[dim=0,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze_copy and programs::squeeze_pair: valid calls are refused: \"cannot select an axis to squeeze out which has size not equal to one\""
    cases:
      - squeeze_copy/dims_of_an_image[dim=0x1]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - stack/promotion[dtype=float16,other_dtype=int64]
      - stack/promotion[dtype=int32,other_dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - stack/out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the input must be floating)
    cases:
      - std/integers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - std/crossed[dtype=bfloat16|float16|float64,size_class=zero_dim]
      - std/crossed[keepdim=false,size_class=zero_dim]
      - std/crossed[layout=offset,size_class=zero_dim]
      - std/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - std/crossed[keepdim=false,layout=channels_last,size_class=many_rows|ragged]
      - std/crossed[keepdim=false,layout=permuted,rank=4]
      - std/crossed[layout=channels_last,size_class=ragged|square]
      - std/crossed[layout=channels_last|permuted|transposed,size_class=ragged]
      - std/crossed[layout=permuted|transposed,size_class=many_channels|ragged]
      - std/every_dtype[dim=0,layout=transposed]
      - std/layouts[dim=-1|-2|0,layout=channels_last]
      - std/layouts[dim=-1|-2|1,layout=permuted]
      - std/layouts[dim=0|1,layout=transposed]
      - std/several_dims_strided[dim=0x1,layout=transposed]
      - std/several_dims_strided[dim=2x3,layout=permuted]
      - std/sliced_crossed[dim=-2,size_class=many_channels|ragged]
      - std/sliced_crossed[dim=0|0x-1,size_class=square]
      - std/sliced_crossed[keepdim=false,layout=channels_last_offset]
      - std/sliced_crossed[keepdim=false,layout=channels_last_padded,rank=4,size_class=square]
      - std/sliced_crossed[keepdim=true,layout=channels_last_padded,size_class=many_channels|ragged]
      - std/sliced_crossed[keepdim=true,rank=3,size_class=ragged]
      - std/sliced_crossed[rank=5,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "std: wrong values in float16 and bfloat16"
    cases:
      - std/channels_of_an_image[dtype=bfloat16,keepdim=false]
      - std/each_dim_of_whole_tiles|large_feature_maps_of_half_types|statistics_of_feature_maps[dtype=bfloat16]
      - std/large_feature_maps_of_half_types[dim=0x2x3,shape=4x8x14x14]
      - std/long_slices_of_half_types[along=columns|middle,dtype=float16]
      - std/long_slices_of_half_types[along=middle]
  - verdict: diverge
    kinds: [value]
    finding: "std: wrong values in float16 and bfloat16"
    cases:
      - std/crossed[keepdim=false,rank=2|3,size_class=all_large|wide_rows]
      - std/crossed[layout=contiguous,size_class=tiled]
      - std/crossed[layout=expanded,rank=1,size_class=long_last|wide_rows]
      - std/crossed[rank=2|3|4,size_class=all_large|long_last]
      - std/crossed[size_class=long_last]
      - std/every_position_counts[dim=0,dtype=bfloat16|float16,size=35]
      - std/every_position_counts[dtype=bfloat16,size=35]
      - std/float16_squares_do_not_overflow|root_is_taken_before_rounding
      - std/rows_crossed[keepdim=false,size_class=row_197|row_2048|row_3001]
      - std/rows_crossed|small_spread_about_a_large_mean[dtype=bfloat16]
      - std/sliced_crossed[keepdim=false,rank=3,size_class=ragged]
      - std/sliced_crossed[layout=transposed_padded,rank=5]
  - verdict: diverge
    kinds: [value]
    finding: "std: wrong values in float16 and bfloat16"
    cases:
      - std/crossed[layout=contiguous,rank=5,size_class=many_channels]
      - std/sliced_crossed[layout=transposed_offset,rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: "std: wrong values in float16 and bfloat16"
    cases:
      - std/tiles_crossed[dtype=bfloat16|float16,size_class=whole_tiles]
      - std/tiles_crossed[rank=6]
  - verdict: diverge
    kinds: [value, stride]
    finding: "std: wrong values in float16 and bfloat16"
    cases:
      - std/crossed[rank=4,size_class=tiled]
      - std/crossed[rank=5,size_class=all_large]
  - verdict: unsupported
    cases:
      - std_mean
  - verdict: unsupported
    cases:
      - stft
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: unsupported
    cases:
      - stride/crossed[layout=contiguous,size_class=empty]
      - stride/dim_out_of_range[shape=0x3]
      - stride/empty|one_dim_empty[layout=contiguous]
      - stride[shape=0]
      - stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: unsupported
    cases:
      - stride/one_dim_hollow_crossed
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (neither operand may be bool; logical_xor and logical_not serve for masks)
    cases:
      - sub/bools[dtype=int64]
      - sub/bools[other_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - sub/bfloat16_with_a_complex_zero_dim[single=other|self]
      - sub/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - sub/broadcast_operand_of_another_dtype[other_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - sub/crossed[dtype=float16,size_class=zero_dim]
      - sub/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - sub/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - sub/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - sub/zero_dim_promotion[dtype=complex64|float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - sub/crossed[layout=expanded,rank=5,size_class=ragged]
      - sub/crossed[other_layout=contiguous,rank=1,size_class=ones|wide_rows]
      - sub/crossed[other_layout=permuted,size_class=empty]
      - sub/crossed[rank=1,size_class=ones]
      - sub/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - sub/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - sub/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - sub/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - sub/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - sub/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - sub/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a Python number
    cases:
      - sub/scalar[dtype=int16|int32|int64|int8|uint8,scalar=1.5+2j]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - sub/crossed[other_layout=transposed,rank=5,size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sub/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "sub, mul and add: valid calls are refused in uint8, int8 and int32"
    cases:
      - sub/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - sub/scalar_beyond_the_dtype[dtype=uint8]
      - sub/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - sub/broadcast_layouts[layout=channels_last]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - sub/crossed[layout=channels_last,other_layout=expanded_last|padded|permuted]
      - sub/crossed[layout=permuted,other_layout=offset,size_class=tiled]
      - sub/crossed[layout=permuted,rank=5,size_class=many_rows]
      - sub/crossed[layout=permuted,size_class=many_channels|square]
      - sub/crossed[layout=transposed,size_class=wide_rows]
      - sub/crossed[other_layout=channels_last|expanded,size_class=square]
      - sub/crossed[other_layout=expanded,rank=5,size_class=square|tiled]
      - sub/crossed[other_layout=padded,size_class=inner_ones|many_rows]
      - sub/crossed[other_layout=stepped,rank=3,size_class=square]
      - sub/crossed[other_layout=stepped,rank=4,size_class=inner_ones]
      - sub/crossed[other_layout=transposed,rank=5,size_class=many_rows]
      - sub/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - sub/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - sub/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 56 more: results are always contiguous"
    cases:
      - sub/large_and_transposed[other_layout=contiguous]
  - verdict: unsupported
    cases:
      - sub/alpha_and_special_values
  - verdict: unsupported
    cases:
      - sub/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|example|zero_alpha_still_multiplies
      - sub[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|3|9007199254740993]
      - sub[form=broadcast_self|itself|scalar]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - subtract/crossed[dtype=bfloat16|float16,layout=offset]
      - subtract/promotion[dtype=bfloat16|int16|int32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - subtract/scalar[dtype=int16|int32|int8,scalar=0.75]
      - subtract/scalar[dtype=int16|int8]
  - verdict: diverge
    kinds: [stride]
    finding: "sub, where, add and 55 more: results are always contiguous"
    cases:
      - subtract/crossed[other_layout=padded|permuted,size_class=many_channels]
  - verdict: unsupported
    cases:
      - subtract/alpha
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - sum/out_contradicts_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - sum/crossed[dtype=uint8,size_class=empty|inner_ones|long_second|many_channels|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sum/crossed[keepdim=true,rank=1,size_class=ragged]
      - sum/crossed[layout=contiguous,rank=3,size_class=wide_rows]
      - sum/crossed[layout=expanded,size_class=inner_ones]
      - sum/crossed[layout=expanded_last,size_class=long_second]
      - sum/crossed[layout=expanded_last|stepped,rank=3,size_class=long_second|tiled]
      - sum/crossed[layout=expanded|transposed,rank=5,size_class=square]
      - sum/crossed[layout=padded,size_class=many_channels]
      - sum/crossed[layout=permuted,rank=3,size_class=empty|ones]
      - sum/every_dtype[dim=-1|1,dtype=uint8]
      - sum/every_dtype[dtype=uint8,layout=contiguous]
      - sum/every_position_counts|integers_add_in_int64|long_slice|special_pairs|whole|whole_crossed[dtype=uint8]
      - sum/slices_of_one[dtype=uint8,shape=3x1]
  - verdict: diverge
    kinds: [dtype]
    finding: "sum, cumsum, programs::wrap_before_sum and 4 more: the result is uint64, not int64"
    cases:
      - sum/long_masks_of_a_batch[dtype=uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: "sum, programs::wrap_before_sum, cumsum and 4 more: the result is uint64, not int64"
    cases:
      - sum/rare_dtypes
  - verdict: diverge
    kinds: [dtype, stride]
    finding: the result is uint64, not int64
    cases:
      - sum/crossed[keepdim=true,layout=permuted,size_class=many_rows]
      - sum/crossed[layout=channels_last,rank=5,size_class=many_rows]
      - sum/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - sum/crossed[dtype=bfloat16|bool|complex64|float16|float32|float64|int16,size_class=zero_dim]
      - sum/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - sum/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - sum/out_resized
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - sum/column_major
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - sum/crossed[keepdim=false,layout=channels_last|permuted,size_class=many_channels|square|tiled]
      - sum/crossed[layout=channels_last,size_class=empty|inner_ones|many_channels|square]
      - sum/crossed[layout=permuted,rank=5]
      - sum/crossed[layout=permuted,size_class=all_large|many_channels|tiled]
      - sum/crossed[layout=transposed,rank=4,size_class=tiled]
      - sum/crossed[layout=transposed,rank=5,size_class=empty]
      - sum/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - sum/layouts[dim=-1|-2|0,layout=channels_last]
      - sum/layouts[dim=-1|-2|1,layout=permuted]
      - sum/layouts[dim=0|1,layout=transposed]
      - sum/several_dims_strided[dim=0x1,layout=transposed]
      - sum/several_dims_strided[dim=2x3,layout=permuted]
      - sum/sliced_crossed[dtype=float16,size_class=square]
      - sum/sliced_crossed[dtype=float32,keepdim=true,layout=channels_last_padded]
      - sum/sliced_crossed[keepdim=false,layout=channels_last_offset]
      - sum/sliced_crossed[keepdim=false,rank=4,size_class=many_channels]
      - sum/sliced_crossed[layout=channels_last_offset,size_class=ragged]
      - sum/sliced_crossed[layout=transposed_offset,rank=3,size_class=ragged]
      - sum/sliced_crossed[rank=5,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in float16 and bfloat16"
    cases:
      - sum/crossed[size_class=long_first]
      - sum/half_types_add_in_float32[dim=0,shape=4096x3]
      - sum/half_types_add_in_float32[dim=0x1,shape=2x2048x3]
      - sum/half_types_add_in_float32[dim=0x1|null,dtype=bfloat16]
      - sum/half_types_add_in_float32[dtype=bfloat16,shape=4096|4096x3]
      - sum/rows_crossed[keepdim=false,rank=3,size_class=row_4096]
      - sum/rows_crossed[keepdim=true,rank=3,size_class=row_9001]
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in float16 and bfloat16"
    cases:
      - sum/feature_maps_of_real_models|long_slices_with_a_stride|statistics_of_feature_maps|vocabularies_of_a_batch[dtype=bfloat16]
      - sum/long_slices_with_a_stride[dtype=bfloat16|float16,layout=transposed]
      - sum/statistics_of_feature_maps[dim=0x2x3,layout=channels_last]
  - verdict: diverge
    kinds: [value]
    finding: "sum: wrong values in float16 and bfloat16"
    cases:
      - sum/not_finite_in_bulk[shape=259x67,value=-inf]
  - verdict: unsupported
    cases:
      - sum_to_size
  - verdict: unsupported
    cases:
      - svd
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - swapaxes/one_number
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - swapdims/one_number
  - verdict: unsupported
    cases:
      - sym_is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - sym_is_contiguous[format=channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride/crossed[layout=contiguous,size_class=empty]
      - sym_stride/dim_out_of_range[shape=0x3]
      - sym_stride/empty|one_dim_empty[layout=contiguous]
      - sym_stride[shape=0]
      - sym_stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: unsupported
    cases:
      - sym_stride/one_dim_hollow_crossed
  - verdict: unsupported
    cases:
      - t/in_place
  - verdict: unsupported
    cases:
      - t/three_dims
  - verdict: unsupported
    cases:
      - t_copy/three_dims
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - take_along_dim/crossed[index_layout=channels_last|permuted|transposed,size_class=all_large|long_second|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - take_along_dim/crossed[index_layout=permuted,rank=4|5]
      - take_along_dim/crossed[layout=padded,size_class=all_large|inner_ones|many_rows|ragged|square]
      - take_along_dim/crossed[layout=transposed,rank=3,size_class=many_rows|ragged|square]
      - take_along_dim/rows_crossed[index_layout=transposed]
      - take_along_dim/sliced_crossed[index_layout=channels_last|permuted|transposed]
      - take_along_dim/sliced_crossed[layout=channels_last_padded|transposed_offset,rank=5,size_class=many_channels|square]
      - take_along_dim/sliced_crossed[layout=channels_last_padded|transposed_padded,rank=4|5,size_class=many_channels]
      - take_along_dim/sliced_crossed[rank=5,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 40 more: results are strided where they should be contiguous"
    cases:
      - take_along_dim/tiles_crossed[index_layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: "index, gather and take_along_dim: results are strided where they should be contiguous"
    cases:
      - take_along_dim/units_crossed[dim=1]
  - verdict: unsupported
    cases:
      - take_along_dim/flattened
  - verdict: unsupported
    cases:
      - take_along_dim/flattened_half_types
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tan/crossed[layout=expanded|offset|padded|stepped,size_class=empty|long_third]
      - tan/crossed[rank=5,size_class=long_last|long_third]
      - tan/crossed|dtypes|special_values[dtype=int32|int64]
      - tan/dtypes[dtype=bool|int32|int64,shape=()|0]
      - tan/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - tan/sliced_crossed[dtype=int32]
      - tan/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - tan/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - tan/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tan/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - tan/crossed[layout=channels_last,size_class=ones]
      - tan/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - tan/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - tan/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tanh/crossed[dtype=bool|int32|int64|int8|uint8,size_class=all_large|empty|long_second|long_third|ones|zero_dim]
      - tanh/crossed[layout=channels_last,rank=5,size_class=all_large|ragged]
      - tanh/crossed[layout=channels_last|expanded_last|stepped,size_class=all_large|empty]
      - tanh/crossed[layout=expanded|offset,rank=1,size_class=square]
      - tanh/crossed[layout=permuted|stepped,size_class=inner_ones]
      - tanh/crossed|dtypes|special_values[dtype=int32|int64]
      - tanh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - tanh/dtypes[dtype=int32|int64|int8,shape=()|0|5]
      - tanh/dtypes[dtype=int32|int64|int8|uint8,shape=0|5]
      - tanh/sliced_crossed[layout=channels_last_offset|channels_last_padded,rank=4,size_class=ragged]
      - tanh/sliced_crossed[layout=transposed_offset,rank=2]
      - tanh/sliced_crossed[layout=transposed_padded,rank=3|4]
      - tanh/sliced_crossed[rank=2,size_class=many_channels]
      - tanh/sliced_crossed[rank=5,size_class=square]
      - tanh/special_values[dtype=bool|int32|int64|int8|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - tanh/special_values_in_bulk|tiles_crossed[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - tanh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tanh/crossed[dtype=bool|int8|uint8,size_class=long_first|many_channels|many_rows|ragged|tiled|wide_rows]
      - tanh/crossed[dtype=bool|uint8,size_class=inner_ones|long_first|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - tanh/crossed[layout=expanded,rank=3|5,size_class=many_channels]
      - tanh/crossed[layout=expanded_last|permuted,size_class=long_first|ragged]
      - tanh/crossed[layout=padded,size_class=square]
      - tanh/crossed[rank=4,size_class=tiled]
      - tanh/crossed[rank=5,size_class=wide_rows]
      - tanh/crossed[size_class=long_first]
      - tanh/dtypes[dtype=bool,shape=()|1031|3x23|5]
      - tanh/dtypes[dtype=bool|int8|uint8,shape=1031|3x23]
      - tanh/dtypes[dtype=bool|uint8,shape=()|1031|3x23]
      - tanh/special_values[dtype=bool|int8|uint8,values=units]
  - verdict: unsupported
    cases:
      - tanh_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the elements must be numbers)
    cases:
      - tensor/not_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is complex128, not complex64
    cases:
      - tensor/dtype_follows_the_numbers[number=complex|real_complex]
      - tensor/widest_kind_decides[mix=complex_among_floats|complex_among_ints]
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - tensor/dtype_follows_the_numbers[number=nan|negative_zero|past_float32|tenth|whole_float]
      - tensor/no_elements[asked=null]
      - tensor/widest_kind_decides[mix=float_among_bools|float_among_ints|int_among_floats|whole_float_among_ints]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - tensor/list_of_tensors[dtype=int32,other_dtype=complex64|float32]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not float32
    cases:
      - tensor/tensors_among_numbers[dtype=float16,number=0.5]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not of the input's dtype
    cases:
      - tensor/tensors_among_numbers[dtype=float16,number=2]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - tensor/tensors_among_numbers[dtype=int16,number=0.5]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full, scalar_tensor, full_like and 1 more: valid calls are refused in uint8"
    cases:
      - tensor/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - tensor/copies_a_strided_tensor[layout=expanded,shape=2x3x4x5|3x4]
      - tensor/copies_with_options[device=cpu|null,layout=expanded]
      - tensor/crossed[layout=expanded,rank=4,size_class=inner_ones|many_rows|square|wide_rows]
      - tensor/crossed[layout=expanded,size_class=inner_ones|many_channels|many_rows|ragged|wide_rows]
  - verdict: unsupported
    cases:
      - tensor/copies_with_options[device=meta]
      - tensor/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - tensor_split/places_in_a_tensor
  - verdict: unsupported
    cases:
      - tensor_split/tensor_of_places_along_any_dim
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "tensordot: valid calls are refused: \"shape-mismatch for sum\""
    cases:
      - tensordot/summed_dim_is_broadcast[terms=1x3|3x1]
  - verdict: unsupported
    cases:
      - threshold
  - verdict: unsupported
    cases:
      - threshold_backward
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - tile/crossed[dtype=float64,rank=5,size_class=square]
      - tile/crossed[dtype=int16,layout=permuted]
      - tile/crossed[layout=channels_last,rank=5,size_class=many_channels]
      - tile/crossed[layout=expanded,rank=4,size_class=many_channels]
      - tile/crossed[layout=permuted,rank=3,size_class=many_channels]
      - tile/crossed[layout=transposed,rank=5,size_class=wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - to/crossed[dtype=float16|int8|uint8,layout=expanded]
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - to/strided_conversion[layout=expanded]
  - verdict: unsupported
    cases:
      - to/dtype_and_layout
  - verdict: unsupported
    cases:
      - to/memory_format|memory_format_does_not_fit
  - verdict: unsupported
    cases:
      - to/to_another_device
  - verdict: unsupported
    cases:
      - topk
  - verdict: diverge
    kinds: [dtype]
    finding: the result is uint64, not int64
    cases:
      - trace/crossed[dtype=uint8]
  - verdict: unsupported
    cases:
      - trace/not_a_matrix[shape=2x2x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - transpose/ranks[shape=()]
  - verdict: unsupported
    cases:
      - transpose/in_place
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "squeeze, sum, mean and 21 more: no axis is accepted on a 0-d tensor"
    cases:
      - transpose_copy/crossed[size_class=zero_dim]
  - verdict: diverge
    kinds: [dtype]
    finding: "corrcoef, trapezoid and cov: integer inputs give another floating dtype than float32"
    cases:
      - trapezoid/even_steps[dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 57 more: integer inputs give another floating dtype than float32"
    cases:
      - trapezoid/unusual_operands[trial=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - trapz/unusual_operands[trial=int64]
  - verdict: unsupported
    cases:
      - triangular_solve
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - tril/crossed[layout=channels_last,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square|tiled]
      - tril/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|ragged|square|tiled]
      - tril/layouts[layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - tril/crossed_out|in_place|out|out_of_wrong_dtype|out_resized|vector
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "tril_indices and triu_indices: invalid calls are accepted (sizes cannot be negative)"
    cases:
      - tril_indices/negative_size
  - verdict: unsupported
    cases:
      - tril_indices/on_the_meta_device
      - tril_indices/triangles[dtype=int32]
  - verdict: unsupported
    cases:
      - triplet_margin_loss
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - triu/crossed[layout=channels_last,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square|tiled]
      - triu/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|ragged|square|tiled]
      - triu/layouts[layout=channels_last|permuted]
  - verdict: unsupported
    cases:
      - triu/crossed_out|in_place|out|out_of_wrong_dtype|out_resized|vector
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: "tril_indices and triu_indices: invalid calls are accepted (sizes cannot be negative)"
    cases:
      - triu_indices/negative_size
  - verdict: unsupported
    cases:
      - triu_indices/on_the_meta_device
      - triu_indices/triangles[dtype=int32]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - true_divide/crossed[dtype=float16,size_class=zero_dim]
      - true_divide/promotion[other_dtype=bfloat16|float16|int32]
  - verdict: diverge
    kinds: [dtype]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - true_divide/crossed[dtype=int16|int32|int8|uint8]
      - true_divide/crossed[form=column|row,rank=3]
      - true_divide/crossed[layout=offset|stepped|transposed,rank=3|4]
      - true_divide/past_32_bits
      - true_divide/scalar[dtype=int16|int32|int64|int8]
      - true_divide[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: "sqrt, tanh, exp and 75 more: integer inputs give another floating dtype than float32"
    cases:
      - true_divide/crossed[dtype=int64,size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - trunc/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: "index, cat, mean and 49 more: results are strided where they should be contiguous"
    cases:
      - type_as/crossed[layout=expanded]
  - verdict: diverge
    kinds: [alias]
    finding: a copy is returned in place of a view
    cases:
      - unbind/crossed[rank=1]
      - unbind/every_dim[shape=5]
  - verdict: unsupported
    cases:
      - unflatten
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - unfold/rare_shapes[shape=()]
  - verdict: unsupported
    cases:
      - unfold/example
      - unfold[step=2|7]
      - unfold[window=16x10|2x0|400x160|64x64]
  - verdict: unsupported
    cases:
      - unfold/overlapping_windows_along_every_dim
  - verdict: unsupported
    cases:
      - unfold_backward
  - verdict: unsupported
    cases:
      - unfold_copy[step=3]
      - unfold_copy[window=16x10|2x0|5x17]
  - verdict: unsupported
    cases:
      - uniform
  - verdict: unsupported
    cases:
      - unique_consecutive
  - verdict: unsupported
    cases:
      - unique_dim/dim_out_of_range
  - verdict: unsupported
    cases:
      - unique_dim/extras_along_any_dim[counts=false]
      - unique_dim/extras_along_any_dim[inverse=false]
  - verdict: unsupported
    cases:
      - unique_dim/extras_that_are_not_asked_for|one_extra_along_a_dim
  - verdict: diverge
    kinds: [count]
    finding: "unsafe_chunk: there are too many results"
    cases:
      - unsafe_chunk/crossed[chunks=3,size_class=ones]
      - unsafe_chunk/crossed[chunks=7,rank=3|4|5]
      - unsafe_chunk/crossed[layout=stepped|transposed,rank=4|5]
      - unsafe_chunk/tiles_crossed[dim=0,rank=4]
  - verdict: diverge
    kinds: [shape]
    finding: "unsafe_chunk: a dim of the result is one element too short"
    cases:
      - unsafe_chunk/crossed[chunks=7,dtype=complex128|float16]
      - unsafe_chunk/crossed[dtype=bfloat16|complex128,rank=1]
      - unsafe_chunk/crossed[rank=2,size_class=ragged]
      - unsafe_chunk/special_crossed[dim=-1]
      - unsafe_chunk/tiles_crossed[chunks=7]
  - verdict: diverge
    kinds: [shape, count]
    finding: "unsafe_chunk: there are too many results"
    cases:
      - unsafe_chunk/crossed[layout=expanded_last,size_class=tiled]
  - verdict: unsupported
    cases:
      - unsafe_split_with_sizes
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
      - upsample_linear1d_backward
  - verdict: unsupported
    cases:
      - upsample_nearest1d
  - verdict: unsupported
    cases:
      - upsample_nearest1d_backward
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
      - upsample_nearest3d_backward
  - verdict: unsupported
    cases:
      - upsample_trilinear3d
  - verdict: unsupported
    cases:
      - upsample_trilinear3d_backward
  - verdict: diverge
    kinds: [dtype]
    finding: "vander, corrcoef, cov and i0: the result is float64, not of the input's dtype"
    cases:
      - vander/powers[dtype=float32]
      - vander/zero_to_the_zero
  - verdict: diverge
    kinds: [dtype]
    finding: "programs::returned_constant, programs::written_constant, programs::reduced_constant and 13 more: the result is float64, not of the input's dtype"
    cases:
      - vander/unusual_operands[trial=long|special_float32]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the variance needs a floating or complex input)
    cases:
      - var/dim_integer_input|integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (out cannot take the result's dtype, and the like)
    cases:
      - var/dim_out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: no axis is accepted on a 0-d tensor
    cases:
      - var/crossed[dtype=bfloat16|complex128|complex64|float16,size_class=zero_dim]
      - var/dim_list_of_dims_of_a_scalar|list_of_dims_of_a_scalar
      - var/dim_slices_of_one|slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` of another shape is refused, not resized"
    cases:
      - var/dim_out_resized
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - var/crossed[layout=channels_last,size_class=many_channels|many_rows|tiled]
      - var/crossed[layout=channels_last|permuted,rank=4,size_class=many_rows|square|tiled]
      - var/crossed[layout=channels_last|permuted,size_class=many_rows]
      - var/crossed[layout=channels_last|transposed,size_class=tiled]
      - var/crossed[layout=permuted,size_class=many_rows|ragged|square]
      - var/crossed[layout=permuted|transposed,size_class=ragged]
      - var/dim_every_dtype[dim=0,dtype=complex128|complex64|float32|float64,layout=transposed]
      - var/dim_layouts|layouts[dim=-1|-2|0,layout=channels_last]
      - var/dim_layouts|layouts[dim=-1|-2|1,layout=permuted]
      - var/dim_layouts|layouts[dim=0|1,layout=transposed]
      - var/dim_several_dims_strided|several_dims_strided[dim=0x1,layout=transposed]
      - var/dim_several_dims_strided|several_dims_strided[dim=2x3,layout=permuted]
      - var/every_dtype[dim=0,dtype=bfloat16|complex128|complex64|float32|float64,layout=transposed]
      - var/sliced_crossed[dtype=float16,rank=5,size_class=square]
      - var/sliced_crossed[dtype=float32,size_class=many_channels]
      - var/sliced_crossed[keepdim=true,layout=channels_last_padded,size_class=many_channels|square]
      - var/sliced_crossed[layout=channels_last_padded,rank=4,size_class=many_channels|square]
      - var/sliced_crossed[layout=channels_last_padded,size_class=many_channels]
      - var/sliced_crossed[layout=transposed_offset,rank=4|5]
  - verdict: diverge
    kinds: [value]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/channels_of_an_image|dim_channels_of_an_image[dtype=bfloat16|float16]
      - var/correction_with_every_option[correction=0.5,dtype=bfloat16]
      - var/correction_with_every_option[dim=1,dtype=float16]
      - var/dim_each_dim_of_whole_tiles|dim_statistics_of_feature_maps|each_dim_of_whole_tiles|large_feature_maps_of_half_types|statistics_of_feature_maps[dtype=bfloat16]
      - var/dim_long_slices_of_half_types|long_slices_of_half_types[along=columns|middle,dtype=float16]
      - var/dim_statistics_of_feature_maps[dim=0x2x3|2x3,layout=channels_last]
      - var/dim_statistics_of_feature_maps[dtype=bfloat16|float16,layout=channels_last]
      - var/dims_of_each_rank[along=image,dtype=bfloat16]
      - var/large_feature_maps_of_half_types[dim=2x3,shape=4x8x14x14]
      - var/statistics_of_feature_maps[dim=0x2x3,layout=channels_last]
      - var[along=middle]
  - verdict: diverge
    kinds: [value]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/correction[correction=null,dim=1,dtype=bfloat16]
      - var/crossed[layout=contiguous,rank=4,size_class=wide_rows]
      - var/crossed[layout=offset,size_class=long_second|many_rows]
      - var/crossed[layout=padded,rank=2,size_class=square|tiled]
      - var/crossed[layout=permuted,size_class=many_channels]
      - var/crossed[layout=permuted|stepped,rank=3,size_class=many_channels]
      - var/crossed[rank=5,size_class=all_large]
      - var/dim_every_dtype[dim=0|1,dtype=float16,layout=contiguous]
      - var/dim_every_dtype[dim=1,dtype=bfloat16|float16,layout=contiguous]
      - var/dim_every_dtype|every_dtype[dim=-1,dtype=float16,layout=transposed]
      - var/dim_every_position_counts|every_position_counts[dtype=bfloat16|float16,size=35]
      - var/dim_long[dtype=bfloat16,size=4099]
      - var/every_dtype[dim=-1|1,dtype=bfloat16,layout=contiguous]
      - var/float16_squares_do_not_overflow
      - var/long[dtype=bfloat16,size=257|4099]
      - var/long[dtype=float16,size=66001]
      - var/rows_crossed[keepdim=true,size_class=row_512]
      - var/rows_crossed|small_spread_about_a_large_mean[dtype=bfloat16]
      - var/sliced_crossed[layout=transposed_offset,rank=3,size_class=ragged]
      - var/unbiased[dim=0x1,dtype=bfloat16,unbiased=true]
  - verdict: diverge
    kinds: [value]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/crossed[layout=offset,rank=2,size_class=ragged]
      - var/crossed[rank=3,size_class=all_large]
  - verdict: diverge
    kinds: [value]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/tiles_crossed[dtype=bfloat16,size_class=padded_tiles|whole_tiles]
      - var/tiles_crossed[rank=2,size_class=one_tile|whole_tiles]
      - var/tiles_crossed[rank=2|3,size_class=whole_tiles]
      - var[dim=-2x-1]
  - verdict: diverge
    kinds: [value, stride]
    finding: "var: wrong values in float16 and bfloat16"
    cases:
      - var/dim_every_dtype[dim=0,dtype=bfloat16|float16,layout=transposed]
      - var/every_dtype[dim=0,dtype=float16,layout=transposed]
      - var/sliced_crossed[dtype=float16,rank=5,size_class=ragged]
  - verdict: unsupported
    cases:
      - var/crossed_out|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - var_mean
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (both are vectors of one length and dtype)
    cases:
      - vdot/do_not_fit[other=wider]
  - verdict: unsupported
    cases:
      - vdot/do_not_fit[other=matrix]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (sizes other than -1 cannot be negative)
    cases:
      - view/negative_size[size=-2x3]
  - verdict: unsupported
    cases:
      - view_as_complex
  - verdict: unsupported
    cases:
      - view_as_complex_copy
  - verdict: unsupported
    cases:
      - view_as_real
  - verdict: unsupported
    cases:
      - view_as_real_copy
  - verdict: diverge
    kinds: [dtype]
    finding: "column_stack, cov, dstack and 2 more: some calls with tensors of different dtypes are promoted to another dtype, as in `column_stack(tensors=[int64[1]{1}, float32[1]{1.0}])`: float64, not float32"
    cases:
      - vstack/ranks_and_dtypes[dtype=int64,promoted=true]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: invalid calls are accepted (the condition must be bool)
    cases:
      - where/condition_is_not_bool
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - where/bfloat16_with_a_complex_zero_dim[single=other|self]
      - where/host_operand_promotion[single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with a 0-d tensor
    cases:
      - where/crossed[dtype=bfloat16|float16,size_class=zero_dim]
      - where/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - where/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - where/zero_dim_promotion[dtype=bfloat16|float32,single=both|other|self,single_dtype=int64]
      - where/zero_dim_promotion[dtype=complex64|float16|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - where/crossed[layout=expanded,other_layout=expanded_last|stepped,size_class=ragged]
      - where/crossed[layout=permuted,rank=3,size_class=all_large|square]
      - where/crossed[other_layout=stepped,rank=1,size_class=ragged]
      - where/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - where/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - where/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - where/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - where/zero_dim_promotion[dtype=bfloat16|float32,single=one_dim,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: dtypes are promoted differently with tensors
    cases:
      - where/promotion_of_zeros_and_units[other_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: integer inputs give another floating dtype than float32
    cases:
      - where/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75]
      - where/scalar_self[dtype=bool|int32,scalar=-inf|0.1]
  - verdict: diverge
    kinds: [dtype]
    finding: the result is float64, not float32
    cases:
      - where/two_scalars[first=0.1]
      - where/two_scalars[second=nan]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: dtypes are promoted differently with tensors
    cases:
      - where/crossed[other_layout=transposed,rank=4,size_class=wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: results are always contiguous
    cases:
      - where/condition_layouts[condition_layout=channels_last|permuted|transposed]
      - where/crossed[dtype=float16,rank=5,size_class=tiled]
      - where/crossed[form=column,other_layout=channels_last,size_class=square|tiled]
      - where/crossed[layout=channels_last,rank=5,size_class=all_large|many_rows]
      - where/crossed[layout=channels_last,rank=5,size_class=many_rows]
      - where/crossed[layout=channels_last|contiguous|expanded|expanded_last,rank=4,size_class=many_channels]
      - where/crossed[layout=channels_last|permuted,other_layout=expanded_last,size_class=many_rows|ragged]
      - where/crossed[layout=channels_last|transposed,other_layout=permuted,size_class=tiled]
      - where/crossed[layout=contiguous,rank=2,size_class=square]
      - where/crossed[layout=contiguous|transposed,other_layout=channels_last,size_class=many_rows]
      - where/crossed[layout=expanded|expanded_last,rank=4|5,size_class=many_channels]
      - where/crossed[layout=expanded|expanded_last|padded,rank=3|4,size_class=all_large|many_rows]
      - where/crossed[layout=expanded|permuted|stepped,rank=5,size_class=square]
      - where/crossed[layout=offset|padded,other_layout=offset,size_class=many_rows]
      - where/crossed[layout=offset|padded,other_layout=offset|padded,rank=4]
      - where/crossed[layout=offset|transposed,size_class=ragged]
      - where/crossed[layout=padded,rank=5,size_class=ragged]
      - where/crossed[layout=padded|permuted,other_layout=expanded,size_class=ragged]
      - where/crossed[layout=permuted,other_layout=channels_last|stepped,size_class=tiled]
      - where/crossed[layout=stepped,other_layout=contiguous,size_class=many_channels]
      - where/crossed[layout=stepped,other_layout=offset|transposed,size_class=square]
      - where/crossed[layout=transposed,other_layout=channels_last|permuted]
      - where/crossed[other_layout=channels_last,rank=4,size_class=square]
      - where/crossed[other_layout=contiguous|expanded_last,rank=4,size_class=many_rows|ragged]
      - where/crossed[other_layout=offset|transposed,rank=5,size_class=many_channels|square]
      - where/crossed[other_layout=padded,rank=5,size_class=ragged]
      - where/crossed[other_layout=stepped,size_class=all_large|tiled]
      - where/crossed[other_layout=stepped|transposed,rank=3|5,size_class=all_large|many_channels|wide_rows]
      - where/crossed[rank=5,size_class=all_large]
  - verdict: unsupported
    cases:
      - where/out_after_promotion|out_cannot_hold_the_result|out_has_the_broadcast_shape|out_is_an_input
      - where[out_layout=channels_last|contiguous|offset|padded|permuted|stepped|transposed]
  - verdict: unsupported
    cases:
      - xlogy
  - verdict: diverge
    kinds: [dtype]
    finding: with no dtype given, the result is float64, not float32
    cases:
      - zeros/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - zeros[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - zeros/long_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [stride]
    finding: results are strided where they should be contiguous
    cases:
      - zeros_like/crossed[layout=expanded,rank=2|3]
      - zeros_like/crossed[layout=expanded,rank=5,size_class=inner_ones]
      - zeros_like/crossed[layout=expanded,size_class=many_channels|tiled]
      - zeros_like/crossed[memory_format=null,rank=2,size_class=tiled|wide_rows]
      - zeros_like/dtype_is_kept_in_any_layout[layout=expanded]
      - zeros_like/overlap_is_dropped[view=middle|rows]
  - verdict: diverge
    kinds: [stride]
    finding: results of strided inputs have other strides
    cases:
      - zeros_like/order_is_kept_when_gaps_are_dropped[view=expanded_transposed]
  - verdict: unsupported
    cases:
      - zeros_like/channels_last_with_short_dims|crossed_out|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - zeros_like/crossed[memory_format=channels_last]
      - zeros_like/crossed[rank=4,size_class=all_large|long_second|ragged|wide_rows]
      - zeros_like[device=meta]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - zeros_like/tiles_crossed[memory_format=channels_last]
