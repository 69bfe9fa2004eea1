# Faults that survive, and why. power.py fails on any other.

# The faulty operator is the same as torch's.
- reason: The operator never reads the values of its input.
  faults: [NaN is read as 0, infinity is read as the largest number, -0.0 is read as 0.0,
    subnormals are flushed, int64 is read as int32, float64 is read as float32]
  ops: [dim, empty_like, fill, full_like, is_contiguous, numel, ones_like, size, storage_offset,
    stride, sym_is_contiguous, sym_numel, sym_size, sym_storage_offset, sym_stride, zeros_like]
- reason: The result does not depend on the strides.
  faults: [strides are ignored]
  ops: [_local_scalar_dense, as_strided, dim, linspace, numel, size, storage_offset, sym_numel,
    sym_size, sym_storage_offset]
- reason: The result does not depend on the offset.
  faults: [the offset is ignored]
  ops: [dim, empty_like, full_like, is_contiguous, numel, ones_like, size, stride,
    sym_is_contiguous, sym_numel, sym_size, sym_stride, zeros_like]
- reason: Every call is valid.
  faults: [checks are skipped]
  ops: [alias, dim, is_contiguous, numel, storage_offset, sym_is_contiguous, sym_numel,
    sym_storage_offset]
- reason: torch refuses such an operand too.
  faults: [0-d inputs are refused]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _adaptive_avg_pool3d, _cdist_forward,
    _embedding_bag, _fft_c2r, _fft_r2c, _native_batch_norm_legit,
    _native_batch_norm_legit_no_training, _pdist_forward, adaptive_avg_pool1d, avg_pool1d,
    avg_pool2d, avg_pool2d_backward, avg_pool3d, bmm, cat, chunk, col2im, convolution,
    convolution_backward, diagonal, grid_sampler_2d, max_pool2d_with_indices,
    max_pool2d_with_indices_backward, max_pool3d_with_indices, mm, native_group_norm,
    native_group_norm_backward, native_layer_norm, native_layer_norm_backward, reflection_pad1d,
    reflection_pad2d, reflection_pad3d, replication_pad2d, replication_pad3d, select, slice,
    slice_scatter, split, split_with_sizes, upsample_bilinear2d, upsample_nearest2d]
- reason: torch refuses such an operand too.
  faults: [rank 5 is refused]
  ops: [_adaptive_avg_pool2d, _adaptive_avg_pool2d_backward, _embedding_bag, _pdist_forward,
    adaptive_avg_pool1d, addmm, avg_pool1d, avg_pool2d, avg_pool2d_backward, bmm, col2im,
    grid_sampler_2d, linspace, max_pool2d_with_indices, max_pool2d_with_indices_backward, mm,
    reflection_pad1d, reflection_pad2d, replication_pad2d, upsample_bilinear2d, upsample_nearest2d]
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
  ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor]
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
  ops: [isinf, isnan]
- reason: Both zeros give the same result.
  faults: [-0.0 is read as 0.0]
  ops: [_cdist_forward, _log_softmax, _pdist_forward, _softmax, abs, allclose, any, argmax, argmin,
    eq, ge, gt, isclose, isinf, isnan, le, logical_and, logical_not, logical_or, logical_xor, lt,
    ne, nonzero, sign, var]
- reason: Rounding changes no result, since each is a bool, an index, 0, 1 or -1.
  faults: [float64 is computed in float32, float32 is computed in float16]
  ops: [any, argmax, argmin, eq, eye, ge, gt, isclose, isinf, isnan, le, logical_and, logical_not,
    logical_or, logical_xor, lt, ne, nonzero, ones, ones_like, sign, zeros, zeros_like]
- reason: The fault writes zeros, which is right.
  faults: [the tail after the last vector is not written, an 8-bit index]
  ops: [zeros, zeros_like]
- reason: There is only one element.
  faults: [the tail after the last vector is not written, an 8-bit index]
  ops: [scalar_tensor]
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
- reason: On a CPU every copy blocks.
  faults: [non_blocking is ignored]
  ops: [_to_copy, copy]
- reason: The argument is only a hint to the tracer.
  faults: [implicit is ignored]
  ops: [expand]

# The spec leaves the difference open.
- reason: The values are uninitialised.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index]
  ops: [empty, empty_like, empty_strided]
- reason: The order of ties is open unless `stable` is given.
  faults: [stable is always true]
  ops: [sort]
- reason: Any order will do when `sorted` is false.
  faults: [sorted is ignored]
  ops: [topk]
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
  ops: [gelu, relu]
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

# Real differences that this benchmark cannot show, or that no case covers.
- reason: Only `allclose.out` has this result and this argument, and torch lacks that overload.
  faults: [float64 is computed in float32, float32 is computed in float16,
    the tail after the last vector is not written, an 8-bit index, dummy_param is ignored]
  ops: [allclose]
- reason: It shows only past 2**24 elements, which is too many for a case.
  faults: [float64 is computed in float32]
  ops: [randperm]
- reason: torch takes integers here, but gradients and dropout are specified only for floats.
  faults: [int64 is read as int32]
  ops: [avg_pool2d_backward, embedding_dense_backward, native_dropout]
- reason: torch refuses only some `out` tensors here, which the specs leave open.
  faults: [checks are skipped]
  ops: [isinf, isnan, logical_not]
