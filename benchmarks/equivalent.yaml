# Faults that survive, and why. power.py fails on any other. The reasons are model-labelled, most
# of them after trying the fault on calls that no spec has.

# The faulty operator is the same as torch's.
- reason: The operator never reads the values of its input.
  faults: [NaN is read as 0, infinity is read as the largest number, -0.0 is read as 0.0,
    subnormals are flushed, int64 is read as int32, float64 is read as float32]
  ops: [dim, empty_like, fill, full_like, is_contiguous, numel, ones_like, size, storage_offset,
    stride, sym_is_contiguous, sym_numel, sym_size, sym_storage_offset, sym_stride, zeros_like]
- reason: The operator never reads the values of its input.
  faults: [the offset is ignored]
  ops: [_foreach_zero, new_empty, new_empty_strided, new_full, new_ones, new_zeros, rand_like,
    randn_like]
- reason: The operator never reads the values of its input.
  faults: [strides are ignored]
  ops: [new_empty, new_empty_strided, new_full, new_ones, new_zeros]
- reason: The result does not depend on the strides.
  faults: [strides are ignored]
  ops: [_local_scalar_dense, as_strided, dim, linspace, logspace, numel, size, storage_offset,
    sym_numel, sym_size, sym_storage_offset]
- reason: The result does not depend on the offset.
  faults: [the offset is ignored]
  ops: [dim, empty_like, full_like, is_contiguous, numel, ones_like, size, stride,
    sym_is_contiguous, sym_numel, sym_size, sym_stride, zeros_like]
- reason: Every call is valid.
  faults: [checks are skipped]
  ops: [alias, argwhere, atleast_1d, atleast_2d, atleast_3d, conj, detach, diagflat, dim,
    is_contiguous, isfinite, isreal, lift_fresh, numel, ravel, real, storage_offset,
    sym_is_contiguous, sym_numel, sym_storage_offset, type_as]
- reason: torch refuses such an operand too.
  faults: [0-d inputs are refused]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _adaptive_avg_pool3d,
    _adaptive_avg_pool3d_backward, _cdist_forward, _embedding_bag, _fft_c2c, _fft_c2r, _fft_r2c,
    _grouped_mm, _native_batch_norm_legit, _native_batch_norm_legit_no_training, _pdist_forward,
    _scaled_dot_product_flash_attention_for_cpu,
    _scaled_dot_product_flash_attention_for_cpu_backward, _upsample_bilinear2d_aa,
    _upsample_nearest_exact2d, adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_max_pool2d,
    avg_pool1d, avg_pool2d, avg_pool2d_backward, avg_pool3d, avg_pool3d_backward, batch_norm,
    bincount, bmm, cat, channel_shuffle, chunk, col2im, conv1d, conv2d, conv3d, conv_transpose1d,
    conv_transpose2d, convolution, convolution_backward, diag_embed, diagonal, dot, fft_fft,
    fft_ifft, fft_irfft, fft_rfft, glu, glu_backward, grid_sampler_2d, grid_sampler_3d, group_norm,
    im2col, instance_norm, layer_norm, linalg_cholesky_ex, linalg_cross, linalg_det, linalg_eigh,
    linalg_inv, linalg_inv_ex, linalg_lu, linalg_matrix_exp, linalg_qr, linalg_slogdet,
    linalg_solve, linalg_solve_triangular, linalg_svd, linalg_svdvals, matmul, max_pool1d,
    max_pool2d, max_pool2d_with_indices, max_pool2d_with_indices_backward, max_pool3d_with_indices,
    max_unpool2d, mm, multinomial, mv, native_batch_norm, native_batch_norm_backward,
    native_group_norm, native_group_norm_backward, native_layer_norm, native_layer_norm_backward,
    nll_loss2d_forward, outer, pad, pixel_shuffle, pixel_unshuffle, reflection_pad1d,
    reflection_pad1d_backward, reflection_pad2d, reflection_pad2d_backward, reflection_pad3d,
    replication_pad1d, replication_pad1d_backward, replication_pad2d, replication_pad2d_backward,
    replication_pad3d, rms_norm, rot90, scaled_dot_product_attention, select, slice, slice_scatter,
    split, split_with_sizes, take_along_dim, trace, tril, triu, unbind, upsample_bicubic2d,
    upsample_bicubic2d_backward, upsample_bilinear2d, upsample_bilinear2d_backward,
    upsample_linear1d, upsample_nearest1d, upsample_nearest2d, upsample_nearest2d_backward,
    upsample_nearest3d, upsample_trilinear3d, vdot, view_as_complex]
- reason: torch refuses such an operand too.
  faults: [rank 5 is refused]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _embedding_bag, _grouped_mm,
    _pdist_forward, _scaled_dot_product_flash_attention_for_cpu, _upsample_bilinear2d_aa,
    _upsample_nearest_exact2d, adaptive_avg_pool1d, adaptive_max_pool2d, addbmm, addmm, addmv, addr,
    avg_pool1d, avg_pool2d, avg_pool2d_backward, baddbmm, bincount, bmm, col2im, conv1d, conv2d,
    conv_transpose1d, conv_transpose2d, ctc_loss, dot, grid_sampler_2d, im2col, linspace, logspace,
    max_pool1d, max_pool2d, max_pool2d_with_indices, max_pool2d_with_indices_backward, max_unpool2d,
    mm, multinomial, mv, nll_loss, nll_loss2d_backward, nll_loss2d_forward, nll_loss_backward,
    nll_loss_forward, outer, reflection_pad1d, reflection_pad2d, replication_pad1d,
    replication_pad2d, select_backward, t, trace, upsample_bicubic2d, upsample_bicubic2d_backward,
    upsample_bilinear2d, upsample_bilinear2d_backward, upsample_linear1d, upsample_nearest1d,
    upsample_nearest2d, upsample_nearest2d_backward, vdot]
- reason: torch refuses such an operand too.
  faults: [int64 is read as int32]
  ops: [_adaptive_avg_pool3d_backward, _foreach_addcdiv, _foreach_lerp, _foreach_norm,
    _fused_adagrad, _fused_adam, _fused_adamw, _fused_sgd, _grouped_mm, _log_softmax_backward_data,
    _safe_softmax, _scaled_dot_product_flash_attention_for_cpu,
    _scaled_dot_product_flash_attention_for_cpu_backward, _softmax_backward_data,
    _upsample_nearest_exact2d, adaptive_avg_pool2d, adaptive_max_pool2d, addcdiv, batch_norm,
    binary_cross_entropy, binary_cross_entropy_backward, binary_cross_entropy_with_logits, celu,
    complex, cosine_similarity, ctc_loss, elu_backward, frac, frexp, gelu_backward, glu,
    glu_backward, grid_sampler_3d, group_norm, hardshrink, hardsigmoid, hardsigmoid_backward,
    hardswish, hardswish_backward, hardtanh_backward, histc, huber_loss, huber_loss_backward, hypot,
    im2col, instance_norm, kl_div, layer_norm, leaky_relu_backward, lerp, linalg_cholesky_ex,
    linalg_det, linalg_eigh, linalg_inv, linalg_inv_ex, linalg_lu, linalg_matrix_exp, linalg_qr,
    linalg_slogdet, linalg_solve, linalg_solve_triangular, linalg_svd, linalg_svdvals,
    linalg_vector_norm, log_sigmoid, log_softmax, logaddexp, logaddexp2, logcumsumexp, max_pool1d,
    max_unpool2d, mish, mish_backward, mse_loss, multinomial, nanmean, native_batch_norm,
    native_batch_norm_backward, nextafter, nll_loss2d_backward, nll_loss_backward, norm, normal,
    one_hot, polar, prelu, quantile, reflection_pad1d_backward, reflection_pad2d_backward,
    replication_pad1d_backward, replication_pad2d_backward, rms_norm, scaled_dot_product_attention,
    selu, sigmoid_backward, silu, silu_backward, smooth_l1_loss, soft_margin_loss, softmax,
    softplus, softplus_backward, softshrink, softshrink_backward, std, std_mean, tanh_backward,
    upsample_bicubic2d, upsample_bilinear2d_backward, upsample_linear1d, upsample_nearest1d,
    upsample_nearest2d_backward, upsample_nearest3d, upsample_trilinear3d, var_mean]
- reason: torch refuses such an operand too.
  faults: [empty inputs are refused]
  ops: [_fft_c2c, ctc_loss, logspace, quantile]
- reason: torch refuses such an operand too.
  faults: [float64 is read as float32]
  ops: [_grouped_mm]
- reason: torch refuses such an operand too.
  faults: [infinity is read as the largest number]
  ops: [linalg_svd]
- reason: torch refuses an empty tensor too.
  faults: [empty inputs are refused]
  ops: [_local_scalar_dense]
- reason: torch refuses input that is not contiguous.
  faults: [strides are ignored]
  ops: [_pdist_forward]
- reason: Floats are refused.
  faults: [NaN is read as 0, infinity is read as the largest number, -0.0 is read as 0.0,
    subnormals are flushed, float64 is read as float32, float64 is computed in float32,
    float32 is computed in float16]
  ops: [__and__, __lshift__, __or__, __rshift__, __xor__, _is_all_true, _is_any_true, bitwise_and,
    bitwise_left_shift, bitwise_not, bitwise_or, bitwise_right_shift, bitwise_xor, gcd, lcm,
    one_hot]
- reason: The operator takes no int64, or only as indices that must be in range.
  faults: [int64 is read as int32]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _adaptive_avg_pool3d, _cdist_forward,
    _fft_c2r, _fft_r2c, _log_softmax, _native_batch_norm_legit,
    _native_batch_norm_legit_no_training, _pdist_forward, _softmax, adaptive_avg_pool1d, col2im,
    convolution_backward, elu, gelu, grid_sampler_2d, leaky_relu, max_pool2d_with_indices_backward,
    native_group_norm, native_group_norm_backward, native_layer_norm, native_layer_norm_backward,
    upsample_bilinear2d, upsample_nearest2d, var]
- reason: Every integer gives the same answer.
  faults: [int64 is read as int32]
  ops: [isinf, isnan, isreal]
- reason: Both zeros give the same result.
  faults: [-0.0 is read as 0.0]
  ops: [_cdist_forward, _log_softmax, _pdist_forward, _softmax, abs, allclose, any, argmax, argmin,
    eq, ge, gt, isclose, isinf, isnan, le, logical_and, logical_not, logical_or, logical_xor, lt,
    ne, nonzero, sign, var]
- reason: Rounding changes no result, since each is a bool, an index, 0, 1 or -1.
  faults: [float64 is computed in float32, float32 is computed in float16]
  ops: [_foreach_sign, _foreach_zero, all, any, argmax, argmin, argsort, argwhere, bernoulli,
    bucketize, count_nonzero, eq, eye, ge, greater, greater_equal, gt, isclose, isfinite, isin,
    isinf, isnan, isneginf, isposinf, isreal, le, less, less_equal, logical_and, logical_not,
    logical_or, logical_xor, lt, multinomial, ne, new_ones, new_zeros, nonzero, not_equal, ones,
    ones_like, searchsorted, sign, signbit, tril_indices, triu_indices, zero, zeros, zeros_like]
- reason: The fault writes zeros, which is right.
  faults: [the tail after the last vector is not written, an 8-bit index]
  ops: [_foreach_zero, new_zeros, zero, zeros, zeros_like]
- reason: There is only one element.
  faults: [the tail after the last vector is not written, an 8-bit index]
  ops: [_foreach_norm, dot, scalar_tensor, trace, vdot]
- reason: There is only one element.
  faults: [the cotangent's strides are ignored]
  ops: [_foreach_norm, dot, trace, vdot]
- reason: Infinity and the largest number give the same answer.
  faults: [infinity is read as the largest number]
  ops: [any, erf, isnan, logical_and, logical_not, logical_or, logical_xor, nonzero, sign]
- reason: A subnormal gives what zero gives.
  faults: [subnormals are flushed]
  ops: [isinf, isnan]
- reason: Zero gives what NaN gives.
  faults: [NaN is read as 0]
  ops: [isinf, sign]
- reason: Rounding neither makes nor removes a NaN.
  faults: [float64 is read as float32]
  ops: [isnan]
- reason: The argument affects only the gradient.
  faults: [padding_idx is ignored, scale_grad_by_freq is ignored, sparse is ignored]
  ops: [embedding]
- reason: The argument affects only the gradient.
  faults: [scale_grad_by_freq is ignored, sparse is ignored]
  ops: [_embedding_bag]
- reason: The argument affects only the gradient.
  faults: [sparse_grad is ignored]
  ops: [gather]
- reason: The argument affects only the gradient.
  faults: [grad_factor is ignored]
  ops: [_fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine]
- reason: On a CPU every copy blocks.
  faults: [non_blocking is ignored]
  ops: [_foreach_copy, _to_copy, copy, to]
- reason: The argument is only a hint to the tracer.
  faults: [implicit is ignored]
  ops: [expand]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [-0.0 is read as 0.0]
  ops: [_adaptive_avg_pool3d_backward, _foreach_abs, _foreach_exp, _foreach_norm, _foreach_sign,
    _foreach_zero, _grouped_mm, _safe_softmax, _scaled_dot_product_flash_attention_for_cpu,
    _scaled_dot_product_flash_attention_for_cpu_backward, adaptive_avg_pool2d, all, argsort,
    avg_pool3d_backward, baddbmm, binary_cross_entropy_with_logits, bincount, bucketize, conv2d,
    conv_transpose1d, conv_transpose2d, cosine_similarity, count_nonzero, ctc_loss, dot, equal,
    erfc, exp2, frac, hardshrink, hardsigmoid, histc, huber_loss, hypot, i0, isfinite, isin,
    isneginf, isposinf, kl_div, l1_loss, lgamma, linalg_inv, linalg_matrix_exp, linalg_slogdet,
    linalg_svdvals, linalg_vector_norm, log_sigmoid, log_softmax, logaddexp, logaddexp2, logit,
    logspace, logsumexp, matmul, mse_loss, mv, nanmean, nansum, new_full, new_ones, new_zeros, norm,
    reflection_pad1d_backward, reflection_pad2d_backward, replication_pad1d_backward,
    replication_pad2d_backward, searchsorted, sinc, smooth_l1_loss, soft_margin_loss, softmax,
    softplus, special_entr, special_erfcx, special_i0e, special_i1e, special_log_ndtr,
    special_ndtri, std, std_mean, trace, upsample_bilinear2d_backward, upsample_nearest2d_backward,
    var_mean, vdot, xlogy]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [infinity is read as the largest number]
  ops: [_foreach_exp, _foreach_sign, _foreach_zero, all, angle, count_nonzero, erfc, erfinv, exp2,
    hardsigmoid, histc, isneginf, lgamma, log_sigmoid, logspace, new_full, new_ones, new_zeros,
    rad2deg, relu6, selu, signbit, special_entr, special_log_ndtr, special_ndtri]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [subnormals are flushed]
  ops: [_foreach_exp, _foreach_zero, _safe_softmax, erfc, exp2, hardsigmoid, histc, huber_loss, i0,
    isfinite, isneginf, isposinf, log_sigmoid, logspace, mse_loss, new_full, new_ones, new_zeros,
    sinc, softmax, softplus, special_erfcx, special_i0e, special_log_ndtr, square]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [NaN is read as 0]
  ops: [_foreach_sign, _foreach_zero, isneginf, isposinf, nansum, new_full, new_ones, new_zeros]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [int64 is read as int32]
  ops: [_foreach_zero, isfinite, isneginf, isposinf, new_full, new_ones, new_zeros]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [float64 is read as float32]
  ops: [_foreach_zero, new_full, new_ones, new_zeros, signbit]
- reason: The gradient is complex, and the fault rounds only real ones.
  faults: [gradients are computed in bfloat16]
  ops: [_fft_c2c, _fft_c2r, imag, view_as_real]
- reason: The gradient is zero everywhere.
  faults: [the cotangent is taken as ones, the cotangent's strides are ignored,
    gradients are 1% too large, the last input's gradient is 0,
    the end of a gradient is not written, gradients are computed in bfloat16]
  ops: [_foreach_ceil, _foreach_floor, _foreach_round, _foreach_sign, _foreach_trunc, ceil, fix,
    floor, round, sign, special_round, trunc]
- reason: The argument matters only on a GPU.
  faults: [cudnn_enabled is always true, cudnn_enabled is always false]
  ops: [_convolution, batch_norm, instance_norm]
- reason: The argument matters only on a GPU.
  faults: [cudnn_enabled is ignored]
  ops: [group_norm]
- reason: The argument matters only on a GPU.
  faults: [cudnn_enable is ignored]
  ops: [layer_norm]
- reason: The argument matters only on a GPU.
  faults: [driver is ignored]
  ops: [linalg_svd, linalg_svdvals]
- reason: The argument matters only on a GPU.
  faults: [benchmark is always true, benchmark is always false, deterministic is always true,
    deterministic is always false, allow_tf32 is always true, allow_tf32 is always false]
  ops: [_convolution]
- reason: The argument changes only how the result is worked out.
  faults: [path is ignored]
  ops: [einsum]
- reason: The argument changes only how the result is worked out.
  faults: [assume_unique is ignored]
  ops: [isin]
- reason: The gradient of what is overwritten is zero.
  faults: [the end of a gradient is not written]
  ops: [fill]
- reason: The input gives only its shape.
  faults: [the last input's gradient is 0]
  ops: [nll_loss2d_backward, nll_loss_backward]
- reason: Every call is valid, but for those that torch refuses by mistake.
  faults: [checks are skipped]
  ops: [_conj, _conj_physical, alias_copy, conj_physical, detach_copy, equal, kron, lift_fresh_copy,
    zero]
- reason: Floats are refused.
  faults: [NaN is read as 0, infinity is read as the largest number, -0.0 is read as 0.0,
    subnormals are flushed, float64 is read as float32]
  ops: [_int_mm, _linalg_check_errors]
- reason: Floats are refused.
  faults: [float64 is computed in float32, float32 is computed in float16]
  ops: [_int_mm]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [-0.0 is read as 0.0]
  ops: [_addmm_activation, _batch_norm_with_update, _cdist_backward, _convolution,
    _embedding_bag_dense_backward, _embedding_bag_forward_only,
    _embedding_bag_per_sample_weights_backward, _euclidean_dist, _foreach_acos, _foreach_cos,
    _foreach_cosh, _foreach_erfc, _foreach_frac, _foreach_lgamma, _foreach_log, _foreach_log10,
    _foreach_log2, _foreach_sigmoid, _histogramdd_bin_edges, _histogramdd_from_bin_cts,
    _histogramdd_from_bin_tensors, _masked_softmax, _pdist_backward,
    _scaled_dot_product_attention_math, _slow_conv2d_forward, _trilinear, _upsample_bicubic2d_aa,
    _upsample_bicubic2d_aa_backward, _upsample_bilinear2d_aa_backward,
    _upsample_nearest_exact1d_backward, _upsample_nearest_exact2d_backward,
    _upsample_nearest_exact3d_backward, _weight_int4pack_mm_for_cpu, _weight_int8pack_mm, absolute,
    adaptive_avg_pool3d, adaptive_max_pool2d_backward, adaptive_max_pool3d_backward,
    affine_grid_generator, arccos, arccosh, argwhere, bilinear, binomial, cdist, conv_transpose3d,
    corrcoef, cosine_embedding_loss, cov, cumulative_trapezoid, dist, embedding_backward,
    embedding_renorm, fake_quantize_per_tensor_affine, fake_quantize_per_tensor_affine_cachemask,
    fft_fft2, fft_ifft2, fft_ifftn, fft_ihfft, fft_ihfft2, fft_ihfftn, fft_rfft2, fft_rfftn,
    gradient, greater, greater_equal, grid_sampler_2d_backward, grid_sampler_3d_backward, gru,
    gru_cell, hinge_embedding_loss, histogramdd, igamma, igammac, inverse, isreal, istft, less,
    less_equal, linalg_cholesky, linalg_cond, linalg_eigvals, linalg_ldl_factor, linalg_matmul,
    linalg_matrix_norm, linalg_matrix_power, linalg_matrix_rank, linalg_multi_dot, linalg_norm,
    linalg_pinv, linalg_tensorinv, linalg_vecdot, logcumsumexp, logdet, lstm_cell,
    margin_ranking_loss, matrix_exp, matrix_power, max_pool3d_with_indices_backward,
    multi_margin_loss, multilabel_margin_loss, multilabel_margin_loss_forward, mvlgamma,
    nonzero_static, not_equal, pairwise_distance, pdist, pinverse, poisson_nll_loss,
    "quantized_decomposed::choose_qparams", "quantized_decomposed::choose_qparams_per_token",
    "quantized_decomposed::choose_qparams_per_token_asymmetric",
    "quantized_decomposed::choose_qparams_symmetric", "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_tensor", reflection_pad3d_backward,
    replication_pad3d_backward, resize_as, rnn_relu, rnn_relu_cell, rnn_tanh, rnn_tanh_cell,
    slogdet, slow_conv_dilated2d, slow_conv_transpose2d, special_airy_ai, special_bessel_j0,
    special_bessel_y0, special_bessel_y1, special_chebyshev_polynomial_v,
    special_chebyshev_polynomial_w, special_erfc, special_exp2, special_expit, special_gammainc,
    special_gammaincc, special_gammaln, special_i0, special_i1, special_laguerre_polynomial_l,
    special_log_softmax, special_logit, special_logsumexp, special_modified_bessel_i0,
    special_modified_bessel_i1, special_modified_bessel_k0, special_modified_bessel_k1,
    special_multigammaln, special_ndtr, special_scaled_modified_bessel_k0,
    special_scaled_modified_bessel_k1, special_shifted_chebyshev_polynomial_t,
    special_shifted_chebyshev_polynomial_u, special_shifted_chebyshev_polynomial_v,
    special_shifted_chebyshev_polynomial_w, special_sinc, special_softmax,
    special_spherical_bessel_j0, special_xlogy, special_zeta, tensordot, trapezoid, trapz,
    triplet_margin_loss, upsample_linear1d_backward, upsample_nearest1d_backward,
    upsample_nearest3d_backward, upsample_trilinear3d_backward]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [infinity is read as the largest number]
  ops: [_euclidean_dist, _foreach_acos, _foreach_asin, _foreach_atan, _foreach_cosh, _foreach_erf,
    _foreach_erfc, _foreach_expm1, _foreach_lgamma, _foreach_sigmoid, _foreach_sinh, _foreach_tanh,
    _histogramdd_bin_edges, _histogramdd_from_bin_cts, _histogramdd_from_bin_tensors, arccos,
    arcsin, arctan, arctanh, argwhere, embedding_renorm, fake_quantize_per_tensor_affine_cachemask,
    isreal, logit_backward, mvlgamma, nonzero_static, "quantized_decomposed::dequantize_per_token",
    "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_channel_group", "quantized_decomposed::quantize_per_tensor",
    "quantized_decomposed::quantize_per_token", resize_as, special_chebyshev_polynomial_u,
    special_chebyshev_polynomial_v, special_chebyshev_polynomial_w, special_erf, special_erfc,
    special_erfinv, special_exp2, special_expit, special_expm1, special_gammaln,
    special_hermite_polynomial_h, special_logit, special_modified_bessel_k0,
    special_modified_bessel_k1, special_multigammaln, special_ndtr,
    special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_u,
    special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_w, special_sinc,
    square]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [subnormals are flushed]
  ops: [_euclidean_dist, _foreach_acos, _foreach_cos, _foreach_cosh, _foreach_erfc,
    _foreach_sigmoid, _histogramdd_bin_edges, _masked_softmax, arccos, arccosh, corrcoef,
    embedding_renorm, gru, multilabel_margin_loss, multilabel_margin_loss_forward,
    "quantized_decomposed::choose_qparams", "quantized_decomposed::choose_qparams_per_token",
    "quantized_decomposed::choose_qparams_per_token_asymmetric",
    "quantized_decomposed::choose_qparams_symmetric", resize_as, special_airy_ai, special_bessel_j0,
    special_chebyshev_polynomial_v, special_chebyshev_polynomial_w, special_erfc, special_exp2,
    special_expit, special_i0, special_laguerre_polynomial_l, special_modified_bessel_i0,
    special_ndtr, special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_u,
    special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_w, special_sinc,
    special_spherical_bessel_j0]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [NaN is read as 0]
  ops: [_histogramdd_bin_edges, arccosh, embedding_renorm, resize_as]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [int64 is read as int32]
  ops: [_histogramdd_bin_edges, _int_mm, _linalg_check_errors, fractional_max_pool2d,
    fractional_max_pool3d, max_unpool3d, multilabel_margin_loss_forward, resize_as]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [float64 is read as float32]
  ops: [embedding_renorm, fake_quantize_per_tensor_affine_cachemask,
    "quantized_decomposed::dequantize_per_tensor",
    "quantized_decomposed::quantize_per_channel_group", "quantized_decomposed::quantize_per_token",
    resize_as]
- reason: Such an operand gave the same result in the calls that were tried.
  faults: [float64 is computed in float32]
  ops: [fake_quantize_per_tensor_affine, fake_quantize_per_tensor_affine_cachemask, histc,
    "quantized_decomposed::dequantize_per_channel",
    "quantized_decomposed::dequantize_per_channel_group",
    "quantized_decomposed::dequantize_per_tensor", "quantized_decomposed::dequantize_per_token"]
- reason: The argument does not change the result on a CPU.
  faults: [zero_infinity is ignored]
  ops: [_ctc_loss]
- reason: The argument does not change the result on a CPU.
  faults: [scale_grad_by_freq is ignored, sparse is ignored]
  ops: [_embedding_bag_forward_only]
- reason: The argument does not change the result on a CPU.
  faults: [weight is ignored, density is ignored]
  ops: [_histogramdd_bin_edges]
- reason: The argument does not change the result on a CPU.
  faults: [is_matrix is always true, is_matrix is always false]
  ops: [_linalg_check_errors]
- reason: The argument does not change the result on a CPU.
  faults: [driver is ignored]
  ops: [_linalg_svd]
- reason: The argument does not change the result on a CPU.
  faults: [use_fast_accum is ignored]
  ops: [_scaled_mm, _scaled_mm_v2]
- reason: The argument does not change the result on a CPU.
  faults: [unroll_dim is ignored]
  ops: [_trilinear]
- reason: The argument does not change the result on a CPU.
  faults: [implicit is ignored]
  ops: [expand_copy]
- reason: The argument does not change the result on a CPU.
  faults: [unsafe is ignored]
  ops: [_index_put_impl, segment_reduce]
- reason: The argument does not change the result on a CPU.
  faults: [sorted is ignored]
  ops: [unique_dim]
- reason: The argument does not change the result on a CPU.
  faults: [train is always true, train is always false]
  ops: [lstm]
- reason: torch refuses such an operand too.
  faults: [0-d inputs are refused, int64 is read as int32]
  ops: [lstm]
- reason: The argument does not change the result on a CPU.
  faults: [ceil_mode is always true, ceil_mode is always false]
  ops: [max_pool3d_with_indices_backward]
- reason: The gradient is complex or zero, and the fault rounds only real ones.
  faults: [gradients are computed in bfloat16]
  ops: [_conj, _conj_physical, angle, sgn, view_as_real_copy]
- reason: The result is an integer.
  faults: [float64 is computed in float32, float32 is computed in float16]
  ops: [hash_tensor, linalg_matrix_rank, nonzero_static,
    "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_channel_group", "quantized_decomposed::quantize_per_tensor",
    "quantized_decomposed::quantize_per_token"]
- reason: There is only one element.
  faults: [the cotangent's strides are ignored]
  ops: [_foreach_max, dist]
- reason: There is only one element.
  faults: [the tail after the last vector is not written, an 8-bit index]
  ops: [_foreach_max, _is_all_true, _is_any_true, dist, "quantized_decomposed::choose_qparams",
    "quantized_decomposed::choose_qparams_symmetric"]
- reason: torch refused such an operand in the calls that were tried.
  faults: [empty inputs are refused]
  ops: [_batch_norm_with_update, _foreach_max, affine_grid_generator, hash_tensor, istft,
    "quantized_decomposed::choose_qparams", "quantized_decomposed::choose_qparams_symmetric",
    slow_conv_transpose2d, stft]
- reason: torch refused such an operand in the calls that were tried.
  faults: [0-d inputs are refused]
  ops: [_batch_norm_no_update, _batch_norm_with_update, _cholesky_solve_helper, _convolution,
    _ctc_loss, _embedding_bag_dense_backward, _embedding_bag_forward_only, _euclidean_dist,
    _fake_quantize_learnable_per_channel_affine, _histogramdd_bin_edges, _histogramdd_from_bin_cts,
    _histogramdd_from_bin_tensors, _int_mm, _linalg_det, _linalg_eigh, _linalg_slogdet,
    _linalg_solve_ex, _linalg_svd, _slow_conv2d_forward, _trilinear, _upsample_bicubic2d_aa,
    _upsample_bicubic2d_aa_backward, _upsample_bilinear2d_aa_backward, _upsample_nearest_exact1d,
    _upsample_nearest_exact1d_backward, _upsample_nearest_exact2d_backward,
    _upsample_nearest_exact3d, _upsample_nearest_exact3d_backward, _weight_int4pack_mm_for_cpu,
    _weight_int8pack_mm, adaptive_avg_pool3d, adaptive_max_pool1d, adaptive_max_pool2d_backward,
    adaptive_max_pool3d, adaptive_max_pool3d_backward, affine_grid_generator, bilinear,
    cartesian_prod, cdist, cholesky, cholesky_inverse, cholesky_solve, combinations, concat,
    concatenate, conv_tbc, conv_transpose3d, cross, cumulative_trapezoid, det, diag, diagonal_copy,
    diagonal_scatter, diff, dsplit, embedding_bag, fake_quantize_per_channel_affine,
    fake_quantize_per_channel_affine_cachemask, fft_fft2, fft_fftshift, fft_hfft, fft_hfft2,
    fft_hfftn, fft_ifft2, fft_ifftshift, fft_ihfft, fft_ihfft2, fft_ihfftn, fft_irfft2, fft_irfftn,
    fft_rfft2, fft_rfftn, fliplr, flipud, fractional_max_pool2d, fractional_max_pool3d, geqrf, ger,
    grid_sampler, grid_sampler_2d_backward, grid_sampler_3d_backward, gru, histogramdd, hsplit,
    inverse, istft, linalg_cholesky, linalg_cond, linalg_diagonal, linalg_eig, linalg_eigvals,
    linalg_eigvalsh, linalg_householder_product, linalg_ldl_factor, linalg_ldl_factor_ex,
    linalg_ldl_solve, linalg_lstsq, linalg_lu_factor, linalg_lu_factor_ex, linalg_lu_solve,
    linalg_matmul, linalg_matrix_norm, linalg_matrix_power, linalg_multi_dot, linalg_solve_ex,
    linalg_tensorinv, logdet, lu_solve, matrix_exp, matrix_power, max_pool1d_with_indices,
    max_pool3d, max_pool3d_with_indices_backward, max_unpool3d, multilabel_margin_loss, narrow_copy,
    native_channel_shuffle, nll_loss2d, orgqr, ormqr, pad_sequence, pdist, pinverse, qr,
    "quantized_decomposed::dequantize_per_channel",
    "quantized_decomposed::dequantize_per_channel_group",
    "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_channel_group", reflection_pad3d_backward, renorm,
    replication_pad3d_backward, segment_reduce, select_copy, slice_copy, slogdet,
    slow_conv_dilated2d, slow_conv_transpose2d, split_copy, split_with_sizes_copy, stft, svd,
    trapezoid, trapz, triangular_solve, unbind_copy, unflatten, unfold_copy, unique_dim,
    unsafe_chunk, unsafe_split_with_sizes, upsample_linear1d_backward, upsample_nearest1d_backward,
    upsample_nearest3d_backward, upsample_trilinear3d_backward, vander, view_as_complex_copy,
    vsplit]
- reason: torch refused such an operand in the calls that were tried.
  faults: [int64 is read as int32]
  ops: [_batch_norm_no_update, _batch_norm_with_update, _cdist_backward, _cholesky_solve_helper,
    _ctc_loss, _embedding_bag_dense_backward, _embedding_bag_forward_only,
    _embedding_bag_per_sample_weights_backward, _euclidean_dist, _fft_c2c, _foreach_frac,
    _histogramdd_from_bin_cts, _histogramdd_from_bin_tensors, _is_all_true, _is_any_true,
    _linalg_det, _linalg_eigh, _linalg_slogdet, _linalg_solve_ex, _linalg_svd, _logcumsumexp,
    _masked_softmax, _pdist_backward, _prelu_kernel, _prelu_kernel_backward, _scaled_mm,
    _scaled_mm_v2, _upsample_bicubic2d_aa, _upsample_bicubic2d_aa_backward, _upsample_bilinear2d_aa,
    _upsample_bilinear2d_aa_backward, _upsample_nearest_exact1d, _upsample_nearest_exact1d_backward,
    _upsample_nearest_exact2d_backward, _upsample_nearest_exact3d,
    _upsample_nearest_exact3d_backward, _weight_int4pack_mm_for_cpu, _weight_int8pack_mm,
    _weight_norm_interface, _weight_norm_interface_backward, adaptive_avg_pool3d,
    adaptive_max_pool1d, adaptive_max_pool2d_backward, adaptive_max_pool3d,
    adaptive_max_pool3d_backward, binomial, cdist, cholesky, cholesky_inverse, cholesky_solve, det,
    dist, embedding_bag, embedding_renorm, fake_quantize_per_channel_affine,
    fake_quantize_per_channel_affine_cachemask, fake_quantize_per_tensor_affine,
    fake_quantize_per_tensor_affine_cachemask, geqrf, grid_sampler, grid_sampler_2d_backward,
    grid_sampler_3d_backward, gru, gru_cell, histogram, histogramdd, igamma, igammac, inverse,
    linalg_cholesky, linalg_cond, linalg_eig, linalg_eigvals, linalg_eigvalsh,
    linalg_householder_product, linalg_ldl_factor, linalg_ldl_factor_ex, linalg_ldl_solve,
    linalg_lstsq, linalg_lu_factor, linalg_lu_factor_ex, linalg_lu_solve, linalg_matrix_norm,
    linalg_matrix_rank, linalg_norm, linalg_pinv, linalg_solve_ex, linalg_tensorinv,
    linalg_tensorsolve, linalg_vecdot, log_sigmoid_backward, log_sigmoid_forward, logdet, lu_solve,
    matrix_exp, max_pool3d_with_indices_backward, multi_margin_loss, multi_margin_loss_backward,
    multilabel_margin_loss, nanquantile, nll_loss2d, nll_loss_nd, orgqr, ormqr, pdist, pinverse,
    poisson, qr, "quantized_decomposed::choose_qparams",
    "quantized_decomposed::choose_qparams_symmetric", "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_tensor", reflection_pad3d_backward, renorm,
    replication_pad3d_backward, rrelu, rrelu_with_noise, segment_reduce, slogdet, special_round,
    stft, svd, triangular_solve, upsample_bicubic2d_backward, upsample_linear1d_backward,
    upsample_nearest1d_backward, upsample_nearest3d_backward, upsample_trilinear3d_backward,
    view_as_complex_copy, view_as_real_copy]
- reason: torch refused such an operand in the calls that were tried.
  faults: [rank 5 is refused]
  ops: [_addmm_activation, _ctc_loss, _embedding_bag_dense_backward, _embedding_bag_forward_only,
    _int_mm, _scaled_mm, _scaled_mm_v2, _slow_conv2d_forward, _trilinear, _upsample_bicubic2d_aa,
    _upsample_bicubic2d_aa_backward, _upsample_bilinear2d_aa_backward, _upsample_nearest_exact1d,
    _upsample_nearest_exact1d_backward, _upsample_nearest_exact2d_backward,
    _weight_int4pack_mm_for_cpu, _weight_int8pack_mm, adaptive_max_pool1d,
    adaptive_max_pool2d_backward, affine_grid_generator, block_diag, cartesian_prod, combinations,
    conv_tbc, corrcoef, cosine_embedding_loss, cov, diag, embedding_bag, fractional_max_pool2d, ger,
    grid_sampler_2d_backward, gru, gru_cell, istft, linalg_multi_dot, max_pool1d_with_indices,
    meshgrid, multi_margin_loss, multilabel_margin_loss, multilabel_margin_loss_forward, pdist,
    "quantized_decomposed::dequantize_per_channel_group",
    "quantized_decomposed::quantize_per_channel_group", reflection_pad1d_backward,
    reflection_pad2d_backward, replication_pad1d_backward, replication_pad2d_backward,
    slow_conv_dilated2d, slow_conv_transpose2d, stft, t_copy, upsample_linear1d_backward,
    upsample_nearest1d_backward, vander]
- reason: torch refused such an operand in the calls that were tried.
  faults: [NaN is read as 0]
  ops: [cholesky, linalg_cholesky, linalg_ldl_factor, linalg_lstsq, poisson]
- reason: torch refused such an operand in the calls that were tried.
  faults: [float64 is read as float32]
  ops: [_scaled_mm, _scaled_mm_v2, _weight_int4pack_mm_for_cpu, _weight_int8pack_mm,
    fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask,
    "quantized_decomposed::choose_qparams", "quantized_decomposed::choose_qparams_symmetric",
    "quantized_decomposed::quantize_per_channel", "quantized_decomposed::quantize_per_tensor"]
- reason: torch refused such an operand in the calls that were tried.
  faults: [float64 is computed in float32]
  ops: [_grouped_mm, _scaled_mm, _scaled_mm_v2, _weight_int4pack_mm_for_cpu, _weight_int8pack_mm,
    fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask,
    "quantized_decomposed::choose_qparams", "quantized_decomposed::choose_qparams_symmetric"]
- reason: torch refused such an operand in the calls that were tried.
  faults: [infinity is read as the largest number]
  ops: [cholesky]
- reason: torch refused such an operand in the calls that were tried.
  faults: [-0.0 is read as 0.0]
  ops: [cholesky, cholesky_inverse]
- reason: torch refuses such an operand too.
  faults: [empty inputs are refused]
  ops: [_chunk_cat]
- reason: torch refuses input that is not contiguous, which is no promise that a port must keep.
  faults: [strides are ignored]
  ops: [_linalg_check_errors, _weight_int4pack_mm_for_cpu, _weight_norm_interface_backward]
- reason: The result does not depend on the strides.
  faults: [strides are ignored]
  ops: [as_strided_copy]
- reason: The operator never reads the values of its input.
  faults: [the offset is ignored]
  ops: [randint_like]
- reason: torch takes only outputs that fill whole vectors.
  faults: [the tail after the last vector is not written]
  ops: [_weight_int4pack_mm_for_cpu]
- reason: The operator takes int64 only as zero points, which must fit the quantised dtype.
  faults: [int64 is read as int32]
  ops: ["quantized_decomposed::dequantize_per_channel",
    "quantized_decomposed::dequantize_per_channel_group",
    "quantized_decomposed::dequantize_per_tensor", "quantized_decomposed::dequantize_per_token",
    "quantized_decomposed::quantize_per_channel_group", "quantized_decomposed::quantize_per_token"]
- reason: No result is float32.
  faults: [float32 is computed in float16]
  ops: [float_power, "quantized_decomposed::choose_qparams",
    "quantized_decomposed::choose_qparams_per_token_asymmetric",
    "quantized_decomposed::choose_qparams_symmetric"]
- reason: The result and its buffer, exp(-abs(x)), are the same for the value and its substitute.
  faults: [-0.0 is read as 0.0, infinity is read as the largest number, subnormals are flushed]
  ops: [log_sigmoid_forward]
- reason: The largest number saturates as infinity does.
  faults: [infinity is read as the largest number]
  ops: [fake_quantize_per_tensor_affine]
- reason: A CPU returns both, whether or not they are asked for.
  faults: [return_inverse is ignored, return_counts is ignored]
  ops: [unique_dim]
- reason: The only operand that is just read is a single float32 number.
  faults: [strides are ignored, int64 is read as int32, float64 is read as float32]
  ops: [_amp_foreach_non_finite_check_and_unscale]
- reason: torch refuses a negative dim.
  faults: [a negative dim means the last]
  ops: [_weight_norm_interface, _weight_norm_interface_backward]

# The spec leaves the difference open.
- reason: The results are judged at a scale of 1.
  faults: [-0.0 is read as 0.0, subnormals are flushed]
  ops: [lstm]
- reason: The values are uninitialised.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [empty, empty_like, empty_strided, new_empty, new_empty_strided]
- reason: The order of ties is open unless `stable` is given.
  faults: [stable is always true]
  ops: [argsort, sort]
- reason: Any order will do when `sorted` is false.
  faults: [sorted is ignored]
  ops: [_unique, _unique2, topk]
- reason: The sign of a zero sum or weighted mean depends on how it is worked out.
  faults: [-0.0 is read as 0.0]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _adaptive_avg_pool3d, _embedding_bag,
    _fft_c2r, _fft_r2c, _native_batch_norm_legit, _native_batch_norm_legit_no_training,
    adaptive_avg_pool1d, addmm, avg_pool1d, avg_pool2d, avg_pool2d_backward, avg_pool3d, bmm,
    col2im, convolution, convolution_backward, cumsum, embedding_dense_backward, grid_sampler_2d,
    max_pool2d_with_indices_backward, mean, mm, native_group_norm, native_group_norm_backward,
    native_layer_norm, native_layer_norm_backward, sum, upsample_bilinear2d]
- reason: Processors or torch's own kernels differ on the sign of that zero.
  faults: [-0.0 is read as 0.0]
  ops: [_ctc_loss, _logcumsumexp, gelu, logit_backward, relu]
- reason: >-
    Real zeros give the same result. The sign of a complex result's zero part follows from the
    formula.
  faults: [-0.0 is read as 0.0]
  ops: [cos, cosh, exp, sigmoid]
- reason: A real result has reached its limit, or NaN, long before. Complex infinities are left out.
  faults: [infinity is read as the largest number]
  ops: [acos, asin, atan, atanh, cosh, exp, expm1, sigmoid, sinh, tanh]
- reason: A real subnormal gives what zero gives, to within the tolerance.
  faults: [subnormals are flushed]
  ops: [_log_softmax, _softmax, acos, acosh, cos, cosh, exp, sigmoid]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [-0.0 is read as 0.0]
  ops: [_fft_c2c, _log_softmax_backward_data, _softmax_backward_data, _unique2,
    _upsample_bilinear2d_aa, addbmm, addmv, addr, aminmax, batch_norm, bernoulli,
    binary_cross_entropy, binary_cross_entropy_backward, conv1d, conv3d, cross_entropy_loss, einsum,
    elu_backward, fft_fft, fft_fftn, fft_ifft, fft_irfft, fft_rfft, gelu_backward, grid_sampler_3d,
    group_norm, hardsigmoid_backward, hardswish_backward, hardtanh_backward, huber_loss_backward,
    index_reduce, instance_norm, kthvalue, layer_norm, leaky_relu_backward, lerp,
    linalg_cholesky_ex, linalg_cross, linalg_det, linalg_eigh, linalg_lu, linalg_qr, linalg_solve,
    linalg_svd, linear, max_pool1d, max_pool2d, median, mish_backward, mode, mse_loss_backward,
    multinomial, nanmedian, native_batch_norm, native_batch_norm_backward, native_dropout_backward,
    new_empty, new_empty_strided, nll_loss, nll_loss2d_backward, nll_loss2d_forward,
    nll_loss_backward, nll_loss_forward, normal, quantile, rand_like, randn_like, relu6,
    scaled_dot_product_attention, sgn, sigmoid_backward, silu_backward, smooth_l1_loss_backward,
    softplus_backward, softshrink, softshrink_backward, square, tanh_backward, threshold_backward,
    unfold_backward, upsample_bicubic2d, upsample_bicubic2d_backward, upsample_linear1d,
    upsample_trilinear3d]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [subnormals are flushed]
  ops: [bernoulli, linalg_matrix_exp, log_softmax, logcumsumexp, logsumexp, new_empty,
    new_empty_strided, normal, rand_like, randn_like]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [NaN is read as 0, float64 is read as float32]
  ops: [bernoulli, new_empty, new_empty_strided, normal, rand_like, randn_like]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [infinity is read as the largest number]
  ops: [bernoulli, i0, linalg_qr, logit, new_empty, new_empty_strided, normal, rand_like,
    randn_like, sinc]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [int64 is read as int32]
  ops: [bernoulli, new_empty, new_empty_strided, rand_like, randn_like]
- reason: The values are random.
  faults: [float64 is computed in float32]
  ops: [exponential, normal, rand_like, randint, randn_like, uniform]
- reason: The values are random.
  faults: [float32 is computed in float16]
  ops: [exponential, randint, randn_like, uniform]
- reason: The values are random.
  faults: [the tail after the last vector is not written]
  ops: [exponential, rand_like, randn_like]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [-0.0 is read as 0.0]
  ops: [_add_relu, _aminmax, _batch_norm_no_update, _cholesky_solve_helper,
    _fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine,
    _foreach_max, _linalg_det, _linalg_eigh, _linalg_slogdet, _linalg_svd, _prelu_kernel_backward,
    _scaled_mm, _scaled_mm_v2, _unique, _unsafe_masked_index_put_accumulate,
    _weight_norm_interface_backward, conv_tbc, cross, det, embedding_bag,
    fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask, fft_hfft,
    fft_hfft2, fft_hfftn, fft_irfft2, fft_irfftn, geqrf, grid_sampler, hardshrink_backward, inner,
    linalg_eig, linalg_eigvalsh, linalg_householder_product, linalg_ldl_factor_ex, linalg_lstsq,
    linalg_lu_factor, linalg_lu_factor_ex, linalg_tensorsolve, linalg_vander, log_sigmoid_backward,
    msort, multi_margin_loss_backward, nanquantile, nll_loss2d, nll_loss_nd, orgqr, ormqr, poisson,
    qr, randint_like, rrelu_with_noise_backward, segment_reduce, soft_margin_loss_backward,
    special_bessel_j1, special_chebyshev_polynomial_t, special_chebyshev_polynomial_u,
    special_hermite_polynomial_h, special_hermite_polynomial_he, special_legendre_polynomial_p,
    stft, sum_to_size, svd, unique_consecutive, vander]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [NaN is read as 0]
  ops: [_scaled_mm, _scaled_mm_v2, randint_like]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [infinity is read as the largest number]
  ops: [_scaled_mm, _scaled_mm_v2, linalg_lu, poisson, qr, randint_like, special_i0]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [subnormals are flushed]
  ops: [_logcumsumexp, _scaled_mm, _scaled_mm_v2, binomial, cosine_embedding_loss, cov, matrix_exp,
    orgqr, poisson, randint_like, special_log_softmax, special_logsumexp, special_multigammaln,
    special_softmax, std]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [float64 is read as float32]
  ops: [poisson, "quantized_decomposed::choose_qparams_per_token_asymmetric",
    "quantized_decomposed::dequantize_per_channel",
    "quantized_decomposed::dequantize_per_channel_group",
    "quantized_decomposed::dequantize_per_token", randint_like, special_bessel_j0,
    special_bessel_j1, special_bessel_y0, special_bessel_y1]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [float64 is computed in float32]
  ops: ["quantized_decomposed::choose_qparams_per_token_asymmetric", special_bessel_j0,
    special_bessel_j1, special_bessel_y0, special_bessel_y1]
- reason: In the calls that were tried, the difference was within what the spec allows.
  faults: [int64 is read as int32]
  ops: [randint_like]
- reason: Such an operand kills torch.
  faults: [empty inputs are refused]
  ops: [_pdist_backward, _weight_norm_interface, _weight_norm_interface_backward,
    native_batch_norm_backward]
- reason: The values are random.
  faults: [float64 is computed in float32, float32 is computed in float16]
  ops: [cauchy, geometric, log_normal, poisson, randint_like]
- reason: The values are random.
  faults: [the tail after the last vector is not written]
  ops: [cauchy, log_normal, poisson]
- reason: The values are uninitialised.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [empty_permuted]
- reason: torch converts that NaN to an integer, which is undefined.
  faults: [NaN is read as 0]
  ops: [_fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine,
    fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask,
    fake_quantize_per_tensor_affine, fake_quantize_per_tensor_affine_cachemask,
    "quantized_decomposed::choose_qparams",
    "quantized_decomposed::choose_qparams_per_token_asymmetric",
    "quantized_decomposed::choose_qparams_symmetric", "quantized_decomposed::quantize_per_channel",
    "quantized_decomposed::quantize_per_channel_group", "quantized_decomposed::quantize_per_tensor",
    "quantized_decomposed::quantize_per_token"]
- reason: torch refuses only some `out` tensors here, which the specs leave open.
  faults: [checks are skipped]
  ops: [isinf, isnan, logical_not, square]
- reason: The spec leaves the sign of a zero open.
  faults: [-0.0 is read as 0.0]
  ops: [cholesky_solve]

# torch's own answer is undefined.
- reason: torch's CPU kernels may answer NaN with the result of the element before.
  faults: [NaN is read as 0]
  ops: [special_chebyshev_polynomial_t, special_chebyshev_polynomial_u,
    special_chebyshev_polynomial_v, special_chebyshev_polynomial_w, special_hermite_polynomial_h,
    special_hermite_polynomial_he, special_laguerre_polynomial_l, special_legendre_polynomial_p,
    special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_u,
    special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_w]
- reason: A real infinity has the sign of the largest number, and a complex one gives inf / inf.
  faults: [infinity is read as the largest number]
  ops: [sgn]
- reason: torch does not check the sizes, and reads past an operand that does not fit.
  faults: [checks are skipped, rank 5 is refused]
  ops: [lstm]
- reason: Such an operand kills torch.
  faults: [0-d inputs are refused]
  ops: [_chunk_cat]
- reason: Such an operand kills torch.
  faults: [NaN is read as 0, infinity is read as the largest number]
  ops: [linalg_eigvals]
- reason: torch does not check the rank, and its kernel reads four dims.
  faults: [rank 5 is refused]
  ops: [_scaled_dot_product_flash_attention_for_cpu_backward]
- reason: The sign shows only where a pivot is zero, and a singular matrix has no answer.
  faults: [-0.0 is read as 0.0]
  ops: [_linalg_solve_ex, linalg_inv_ex, linalg_solve_ex, lu_solve]
- reason: The sign shows only where a scale is zero, which quantises nothing.
  faults: [-0.0 is read as 0.0]
  ops: ["quantized_decomposed::quantize_per_channel_group",
    "quantized_decomposed::quantize_per_token"]
- reason: LAPACK defines no answer for an infinite entry.
  faults: [infinity is read as the largest number]
  ops: [_linalg_svd, linalg_cond, linalg_lstsq, linalg_matrix_rank, linalg_pinv, linalg_svdvals,
    pinverse, svd]
- reason: torch converts that infinity to an integer, which is undefined.
  faults: [infinity is read as the largest number]
  ops: [_fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine,
    fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask]
- reason: >-
    At infinity torch gives NaN where the function has a limit, so a case would blame an exact port.
  faults: [infinity is read as the largest number]
  ops: [special_airy_ai, special_bessel_j0, special_bessel_j1, special_bessel_y0, special_bessel_y1,
    special_i1, special_modified_bessel_i0, special_modified_bessel_i1, special_zeta]
- reason: >-
    Such a value is neither a count nor an ordinary probability, and torch does not check that.
  faults: [NaN is read as 0, infinity is read as the largest number]
  ops: [binomial]
- reason: >-
    The operator is meant for floats. torch takes some integers only because it does not check the
    dtype.
  faults: [int64 is read as int32]
  ops: [_fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine,
    _fused_rms_norm, _scaled_dot_product_attention_math, cosine_embedding_loss, embedding_backward,
    hardshrink_backward, istft, logit_backward, lstm_cell, rnn_relu, rnn_relu_cell, rnn_tanh,
    rnn_tanh_cell, rrelu_with_noise_backward, soft_margin_loss_backward]
- reason: torch drops a term that is NaN, so a case would blame an exact port.
  faults: [NaN is read as 0]
  ops: [multilabel_margin_loss]
- reason: >-
    torch takes such an operand only because it does not check that the operands fit each other.
  faults: [0-d inputs are refused]
  ops: [_cdist_backward, _embedding_bag_per_sample_weights_backward, _fused_rms_norm,
    _pdist_backward, _weight_norm_interface, _weight_norm_interface_backward, diagonal_backward,
    gru_cell, lstm_cell, rnn_relu, rnn_relu_cell, rnn_tanh, rnn_tanh_cell]
- reason: >-
    torch takes such an operand only because it does not check that the operands fit each other.
  faults: [rank 5 is refused]
  ops: [_embedding_bag_per_sample_weights_backward, _pdist_backward, lstm_cell,
    multi_margin_loss_backward, nll_loss2d, rnn_relu, rnn_relu_cell, rnn_tanh, rnn_tanh_cell]
- reason: torch's own kernel computes in float32, so a case would blame an exact port.
  faults: [float64 is read as float32, float64 is computed in float32]
  ops: [_fake_quantize_learnable_per_channel_affine, _fake_quantize_learnable_per_tensor_affine]
- reason: torch's own kernel ignores the strides, so a case would blame a correct port.
  faults: [strides are ignored]
  ops: [_weight_norm_interface]
- reason: >-
    torch's scalar and vector kernels differ at NaN, and both turn infinity into the largest number.
  faults: [NaN is read as 0, infinity is read as the largest number]
  ops: [_add_relu]

# Real differences that this benchmark cannot show.
- reason: Only `allclose.out` has this result and this argument, and torch lacks that overload.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index, dummy_param is ignored]
  ops: [allclose]
- reason: It shows only past 2**24 elements, which is too many for a case.
  faults: [float64 is computed in float32]
  ops: [randperm]
- reason: It is a view that its signature does not declare, so the fault does not fit it.
  faults: [NaN is read as 0, infinity is read as the largest number, -0.0 is read as 0.0,
    subnormals are flushed, float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [_unsafe_view]
- reason: It is a view that its signature does not declare, so the fault does not fit it.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [atleast_1d, atleast_2d, atleast_3d, broadcast_tensors, meshgrid, unsafe_chunk,
    unsafe_split_with_sizes]
- reason: In some runs torch dies of a call that a fault has changed, and the rest go unmeasured.
  faults: [a fault kills torch]
  ops: [lstm, nll_loss2d_backward, nll_loss_backward]
- reason: A case cannot hold a generator.
  faults: [generator is ignored]
  ops: [bernoulli, binomial, cauchy, exponential, geometric, log_normal, multinomial, normal,
    poisson, random, rrelu, rrelu_with_noise, uniform]
- reason: It is a view that the fault does not fit.
  faults: [0-d inputs are refused, float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [unsafe_split]
- reason: It is a view that the fault does not fit.
  faults: [gradients are 1% too large, the last input's gradient is 0,
    the end of a gradient is not written, gradients are computed in bfloat16]
  ops: [lift_fresh]
- reason: The operator only writes to its inputs, which the fault leaves alone.
  faults: [checks are skipped, the offset is ignored, an 8-bit index,
    float64 is computed in float32]
  ops: [resize_as]
- reason: A sparse result cannot be compared.
  faults: [sparse is always true, sparse is always false]
  ops: [embedding_backward]
