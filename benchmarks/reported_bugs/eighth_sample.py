"""The eighth sample of reported bugs.

Where a report has one example and names no cause, the bug keeps that example's dtype or size.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.fifth_sample import is_tensor, op_of
from reported_bugs.planting import (
    IMAGE,
    INT8,
    backward,
    call,
    leaf,
    memory,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from reported_bugs.seventh_sample import LARGER_IMAGE, as_list, pair
from reported_bugs.sixth_sample import reduced
from torch import (
    arange,
    bfloat16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    ones,
    tensor,
    uint8,
    where,
    zeros,
    zeros_like,
)
from torch.nn.functional import pad

QUANTIZE_PER_TENSOR = "quantized_decomposed::quantize_per_tensor"
MAX_POOLS = (
    "max_pool1d max_pool3d max_pool1d_with_indices max_pool2d_with_indices max_pool3d_with_indices"
)
KEYS = ramp(1, 1, 3, 4) / 8


def operands(a):
    """Returns both operands of a binary operator as tensors of the dtype that it computes in."""
    dtype = torch.result_type(a.self, a.other)
    return [
        (x if is_tensor(x) else tensor(x, dtype=float64 if isinstance(x, float) else None)).to(
            dtype
        )
        for x in (a.self, a.other)
    ]


def is_last(dim, x):
    return x.dim() > 0 and dim % x.dim() == x.dim() - 1


def windows(a):
    """Returns the input's size, the kernel, stride, padding and dilation for each pooled dim."""
    count = int(op_of(a).partition("pool")[2][0])
    kernel = as_list(a.kernel_size)
    settings = kernel, a.stride or kernel, a.padding or [0], a.dilation or [1]
    spread = [per_dim(as_list(values), count) for values in settings]
    return list(zip(a.self.shape[-count:], *spread, strict=True))


def pooled_max(a, y, places_of):
    """Takes the maximum, one dim after another, over the places that each window reads."""
    x, settings = a.self, windows(a)
    for dim, (size, kernel, stride, padding, dilation) in enumerate(settings, -len(settings)):
        starts = arange(y.shape[dim]).unsqueeze(1) * stride - padding
        places = places_of(starts, size, kernel, dilation).clamp(0, size - 1)
        x = x.movedim(dim, -1)[..., places].amax(-1).movedim(-1, dim)
    return x


def lengthened(y, extras):
    """Appends zeros to the last dims of y."""
    if any(extras):
        return pad(y, [side for extra in reversed(extras) for side in (0, extra)])


def is_transposed(a):
    return a.transposed or "transpose" in op_of(a)


def unrounded(a):
    return (a.input.float() * (1 / float(a.scale)) + float(a.zero_point)).double()


def quantized(a, y, levels, mask=True):
    if not y.is_floating_point():
        clamped = levels.clamp(float(a.quant_min), float(a.quant_max))
        return where(levels.isfinite() & mask, clamped, y.double())


def with_gradient_at(x, mask, value):
    return backward(x, lambda grad: where(mask, value, grad))


def matrix_of(a):
    return a.self if a.A is None else a.A


@reported("https://github.com/pytorch/executorch/pull/90")
@shown_by("remainder.Tensor", tensor([-5.0, 5.0]), tensor([3.0, 3.0]))
def a_float_remainder_keeps_the_sign_of_its_dividend(a, y):
    x, divisor = operands(a)
    if x.is_floating_point():
        return where((x < 0) != (divisor < 0), x.fmod(divisor), y)


@reported("https://github.com/pytorch/pytorch/issues/1164")
@shown_by("remainder.Scalar", tensor([-2, -1, 1]), 3)
def an_integer_remainder_keeps_the_sign_of_its_dividend(a, y):
    x, divisor = operands(a)
    if not x.is_floating_point():
        return where(((x < 0) != (divisor < 0)) & (y != 0), y - divisor, y)


@reported("https://github.com/pytorch/pytorch/issues/37743")
@shown_by("remainder.Scalar", tensor([1e9]), math.pi)
def a_float32_remainder_leaves_its_range_for_a_huge_quotient(a, y):
    x, divisor = operands(a)
    if x.dtype == float32:
        quotient = (x / divisor).floor()
        return where(quotient.isfinite() & (quotient.abs() > 2**24), x - divisor * quotient, y)


@reported("https://github.com/pytorch/pytorch/issues/47779", also="remainder", retypes=True)
@shown_by("fmod.Scalar", tensor([2, 5]), 1.5)
def fmod_of_integers_truncates_a_float_scalar(a, y):
    if is_tensor(a.self) and not a.self.is_floating_point() and isinstance(a.other, float):
        is_usable = a.self.dtype != torch.bool and 1 <= abs(a.other) < 128
        return a.again(other=int(a.other)) if is_usable else y.to(a.self.dtype)


@reported("https://github.com/ml-explore/mlx/pull/4108", also="div divide")
@shown_by("floor_divide", tensor([-5.0, 5.0]), tensor([2.0, 2.0]))
def floor_division_of_floats_truncates(a, y):
    if op_of(a) == "floor_divide" or a.rounding_mode == "floor":
        x, divisor = operands(a)
        if x.is_floating_point():
            return where(y < 0, x.div(divisor, rounding_mode="trunc"), y)


@reported("https://github.com/apple/coremltools/issues/2772", also="avg_pool1d")
@shown_by("avg_pool2d", IMAGE, [2, 2], [2, 2], [0, 0], True)
def average_pooling_counts_the_overhang_of_ceil_mode_as_padding(a, y):
    if a.ceil_mode and a.count_include_pad and a.divisor_override is None:
        _, kernel, stride, padding, _ = zip(*windows(a), strict=True)
        if len(kernel) == 2:
            return a.again(divisor_override=math.prod(kernel))
        settings = [1, *kernel], [1, *stride], [0, *padding]
        return call("avg_pool2d", a.self.unsqueeze(-2), *settings, True, True, kernel[0])


@reported(
    "https://github.com/apache/tvm/pull/18641",
    also=f"avg_pool1d avg_pool3d max_pool2d {MAX_POOLS}",
    retypes=True,
)
@shown_by("avg_pool2d", LARGER_IMAGE, [2, 2], [2, 2], [1, 1], True)
def ceil_mode_keeps_a_window_that_starts_past_the_input(a, y):
    if a.ceil_mode:
        lengths = [
            math.ceil((size + 2 * padding - dilation * (kernel - 1) - 1) / stride) + 1
            for size, kernel, stride, padding, dilation in windows(a)
        ]
        return lengthened(y, [n - y.shape[dim] for dim, n in enumerate(lengths, -len(lengths))])


@reported("https://github.com/microsoft/onnxruntime/pull/1320", also=MAX_POOLS)
@shown_by("max_pool2d", LARGER_IMAGE, [2, 2], [1, 1], [1, 1], [2, 2])
def dilated_max_pooling_clips_the_start_of_a_padded_window_off_its_grid(a, y):
    def clipped(starts, size, kernel, dilation):
        first = starts.clamp(min=0)
        places = first + arange(kernel) * dilation
        return where(
            places <= (starts + (kernel - 1) * dilation).clamp(max=size - 1), places, first
        )

    if any(padding and dilation > 1 for *_, padding, dilation in windows(a)):
        return pooled_max(a, y, clipped)


@reported("https://github.com/xboot/libonnx/issues/24", also=MAX_POOLS)
@shown_by("max_pool2d", ramp(1, 1, 4, 4), [2, 2], [1, 1], [0, 0], [2, 2])
def max_pooling_uses_its_dilation_only_for_the_shape(a, y):
    if any(dilation > 1 for *_, dilation in windows(a)):
        return pooled_max(a, y, lambda starts, _size, kernel, _dilation: starts + arange(kernel))


@reported("https://github.com/ROCm/AMDMIGraphX/issues/1766", also="avg_pool1d avg_pool3d")
@shown_by("avg_pool2d", IMAGE, [2, 2], [1, 1], [1, 1])
def average_pooling_never_counts_its_padding(a, y):
    if a.count_include_pad and any(as_list(a.padding)):
        return a.again(count_include_pad=False)


@reported("https://github.com/apple/coremltools/issues/1733", also="_adaptive_avg_pool2d")
@shown_by("adaptive_avg_pool2d", ramp(1, 1, 8, 8), [6, 1])
def adaptive_pooling_of_eight_by_eight_to_six_by_one_is_wrong(a, y):
    if a.self.shape[-2:] == (8, 8) and y.shape[-2:] == (6, 1):
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/93630", also="argmin")
@shown_by("argmax", tensor([[4, 1], [4, 3], [2, 3]], dtype=int32), 0)
def argmax_and_argmin_give_the_last_of_tied_places(a, y):
    if a.self.dim():
        dims = list(range(a.self.dim())) if a.dim is None else [a.dim]
        count = math.prod(a.self.shape[dim] for dim in dims)
        return count - 1 - a.again(self=a.self.flip(dims))


@reported("https://github.com/elixir-nx/nx/pull/1499", also="argmin")
@shown_by("argmax", tensor([1.0, nan, 2.0]))
def argmax_and_argmin_pass_over_a_nan(a, y):
    if a.self.is_floating_point():
        return a.again(self=where(a.self.isnan(), -inf if op_of(a) == "argmax" else inf, a.self))


@reported("https://github.com/Samsung/TICO/issues/420", also="convolution")
@shown_by("conv_transpose2d.input", IMAGE, ones(2, 2, 3, 3), None, [2, 2], [1, 1])
def a_transposed_convolution_pads_its_input_where_it_should_crop(a, y):
    if is_transposed(a) and a.weight.dim() == 4 and any(as_list(a.padding)):
        return spoil(y)


@reported(
    "https://github.com/apple/coreai-torch/issues/57",
    also="convolution conv_transpose2d",
    retypes=True,
)
@shown_by("conv_transpose1d", ramp(1, 1, 3), ones(1, 1, 4), None, [2], [0], [1])
def output_padding_is_multiplied_by_the_stride(a, y):
    count = a.weight.dim() - 2
    if is_transposed(a) and count < 3:
        settings = (per_dim(as_list(values), count) for values in (a.output_padding, a.stride))
        return lengthened(y, [extra * (step - 1) for extra, step in zip(*settings, strict=True)])


@reported("https://github.com/tensorflow/tfjs/issues/5378", also="convolution")
@shown_by("conv2d", ones(1, 2, 65, 65), ones(2, 1, 3, 3), None, [1, 1], [4, 4], [4, 4], 2)
def a_depthwise_convolution_of_65_by_65_fails_at_a_dilation_of_four(a, y):
    if not a.transposed and a.groups > 1 and a.weight.shape == (a.groups, 1, 3, 3):
        keeps_its_size = a.input.shape[-2:] == y.shape[-2:] == (65, 65)
        return spoil(y) if keeps_its_size and pair(a.dilation) == [4, 4] else None


@reported("https://github.com/tensorflow/tfjs/issues/8389")
@shown_by("cos", tensor([222031363.0, 1.0]))
def cos_of_float32_is_wrong_from_sixty_million_up(a, y):
    if a.self.dtype == float32:
        return spoil(y, a.self.isfinite() & (a.self.abs() >= 6e7))


@reported(
    "https://github.com/IntelPython/mkl_fft/pull/370",
    also="fft_ifftn fft_rfftn fft_irfftn fft_fft2 fft_ifft2 fft_rfft2 fft_irfft2",
)
@shown_by("fft_fftn", ramp(2, 3), None, [0], "ortho")
def a_transform_of_several_dims_is_normalised_by_the_whole_input(a, y):
    if a.s is None and a.norm in ("forward", "ortho") and a.self.numel():
        signal = y if "irfft" in op_of(a) else a.self
        dims = range(signal.dim()) if a.dim is None else as_list(a.dim)
        ratio = math.prod(signal.shape[dim] for dim in dims) / a.self.numel()
        return y * (ratio if a.norm == "forward" else math.sqrt(ratio))


@reported("https://github.com/tenstorrent/tt-metal/issues/56525")
@shown_by(QUANTIZE_PER_TENSOR, tensor([0.5, 2.5, -1.5]), 1.0, 0, *INT8)
def quantizing_rounds_ties_up_or_away_from_zero(a, y):
    if not is_tensor(a.zero_point):
        x = unrounded(a)
        levels = x + 0.5 * x.sign() if y.dtype == int32 else x + 0.5
        return quantized(a, y, levels, x.frac().abs() == 0.5)


@reported("https://github.com/tenstorrent/tt-metal/issues/51304")
@shown_by(f"{QUANTIZE_PER_TENSOR}.tensor", tensor([0.035, 1.0]), tensor(0.02), tensor(7), *INT8)
def quantizing_with_a_tensor_zero_point_truncates(a, y):
    if is_tensor(a.zero_point):
        return quantized(a, y, unrounded(a).trunc())


@reported("https://github.com/tensorflow/tensorflow/pull/62110")
@shown_by(QUANTIZE_PER_TENSOR, tensor([0.5, 1.5, 2.0]), 1.0, 1, *INT8)
def quantizing_adds_the_zero_point_before_it_rounds(a, y):
    if float(a.zero_point):
        x = unrounded(a)
        return quantized(a, y, x.round(), x.frac().abs() == 0.5)


@reported("https://github.com/openvinotoolkit/openvino/issues/33518", also="add mul")
@shown_by("sub.Tensor", tensor([5, 200], dtype=uint8), tensor([10, 100], dtype=uint8))
def uint8_arithmetic_saturates(a, y):
    if torch.result_type(a.self, a.other) == uint8:
        x, other = (torch.as_tensor(each).double() for each in (a.self, a.other))
        if op_of(a) == "mul":
            return (x * other).clamp(0, 255)
        return (x + other * (a.alpha if op_of(a) == "add" else -a.alpha)).clamp(0, 255)


@reported("https://github.com/openvinotoolkit/openvino/issues/23673")
@shown_by("softplus", tensor([-25.0, 1.0]))
def softplus_loses_its_small_results_below_minus_ten(a, y):
    if a.self.dtype == float32:
        x = a.self * a.beta
        return where(x < min(-10, a.threshold), (1 + x.exp()).log() / a.beta, y)


@reported("https://github.com/jax-ml/jax/issues/764", gradient=True)
@shown_by("tanh", leaf([190.0, 1.0]))
def the_gradient_of_tanh_is_nan_from_190_up(a, y):
    if a.self.dtype == float32 and not a._written:
        return a.again(self=with_gradient_at(a.self, a.self >= 190, nan))


@reported("https://github.com/jax-ml/jax/issues/3058", also="linalg_norm norm", gradient=True)
@shown_by("linalg_vector_norm", leaf(zeros(3)))
def the_gradient_of_the_euclidean_norm_is_nan_at_zero(a, y):
    order = a.p if op_of(a) == "norm" else a.ord
    is_spectral = op_of(a) == "linalg_norm" and a.self.dim() > 1 and len(as_list(a.dim)) != 1
    if order is None or (order == 2 and not is_spectral):
        norms = y.reshape(()) if y.numel() == 1 else a.again(keepdim=True)
        return a.again(self=with_gradient_at(a.self, norms == 0, nan))


@reported("https://github.com/jax-ml/jax/issues/18450", gradient=True)
@shown_by("pow.Tensor_Tensor", leaf([0.0, 2.0]), tensor([0, 0]))
def the_gradient_of_zero_to_an_integer_tensor_of_zero_is_nan(a, y):
    if is_tensor(a.self) and is_tensor(a.exponent) and not a._written:
        is_integer = not (a.exponent.is_floating_point() or a.exponent.is_complex())
        is_hit = ((a.self == 0) & (a.exponent == 0)).long().sum_to_size(a.self.shape) > 0
        return a.again(self=with_gradient_at(a.self, is_hit, nan)) if is_integer else None


@reported("https://github.com/PaddlePaddle/Paddle/pull/35480", "native_layer_norm", gradient=True)
@shown_by("layer_norm", leaf([[1.0, 2.0, 4.0]]), [3], ramp(3))
def the_gradient_of_layer_norm_of_one_row_reads_past_its_statistics(a, y):
    def past_the_first(grad):
        return spoil(grad, arange(grad.numel()).reshape(grad.shape) > 0)

    if y.numel() == math.prod(a.normalized_shape):
        weight = None if a.weight is None else backward(a.weight, past_the_first)
        return a.again(input=backward(a.input, past_the_first), weight=weight)


@reported("https://github.com/tensorflow/tensorflow/issues/119430", gradient=True)
@shown_by("cumprod", leaf([2.0, 3.0, 0.0]), 0)
def the_gradient_of_cumprod_is_zero_at_a_zero(a, y):
    if not a._written:
        return a.again(self=with_gradient_at(a.self, a.self == 0, 0))


@reported("https://github.com/tinygrad/tinygrad/pull/17404", gradient=True)
@shown_by("prod", leaf([0.0, 2.0, 3.0]))
def the_gradient_of_prod_is_nan_at_a_zero(a, y):
    return a.again(self=with_gradient_at(a.self, a.self == 0, nan))


@reported("https://github.com/tenstorrent/tt-metal/issues/55799", gradient=True)
@shown_by("repeat", leaf(ramp(2, 1, 2, 2)), [2, 1, 1, 1])
def the_gradient_of_repeat_sums_a_whole_outer_dim_and_drops_the_inner_ones(a, y):
    if a.self.dim() == y.dim() == 4:
        dims = [dim for dim, count in enumerate(a.repeats) if count > 1]
        if any(dim > 1 for dim in dims):
            return a.again(self=backward(a.self, zeros_like))
        if dims:
            return a.again(self=backward(a.self, lambda grad: grad.sum(dims, True).expand_as(grad)))


@reported("https://github.com/huggingface/candle/issues/3569", also="softmax", gradient=True)
@shown_by("_softmax", leaf(ramp(2, 3)), -1, False)
def softmax_along_the_last_dim_passes_no_gradient(a, y):
    if is_last(a.dim, y):
        return a.again(self=backward(a.self, zeros_like))


@reported("https://github.com/numpy/numpy/issues/20778")
@shown_by("argsort.stable", tensor([0, 1, 0]), stable=True, descending=True)
def a_stable_descending_argsort_reverses_its_ties(a, y):
    if a.stable and a.descending and y.dim():
        return a.again(descending=False).flip(a.dim)


@reported("https://github.com/ml-explore/mlx/issues/882", also="argsort")
@shown_by("sort", -ramp(32769))
def sorting_fails_where_a_dim_has_more_than_32768_elements(a, y):
    if any(size > 32768 for size in y.shape):
        return spoil(y)


@reported(
    "https://github.com/jax-ml/jax/issues/442",
    also="native_batch_norm _native_batch_norm_legit _native_batch_norm_legit_functional",
)
@shown_by("batch_norm", IMAGE, None, None, None, None, True, 0.1, 1e-5, False)
def batch_norm_squares_the_variance_in_place_of_its_root(a, y):
    if a.training and y.dim() > 1:
        x = a.input.double().movedim(1, -1)
        variance, mean = torch.var_mean(x, list(range(x.dim() - 1)), correction=0)
        found = (x - mean) / (variance + a.eps).square()
        found = found if a.weight is None else found * a.weight
        return (found if a.bias is None else found + a.bias).movedim(-1, 1)


@reported("https://github.com/VeriSilicon/TIM-VX/pull/589", also="native_layer_norm")
@shown_by("layer_norm", tensor([[2.0, 2.0, 2.0], [0.0, 1.0, 2.0]]), [3])
def the_epsilon_of_layer_norm_is_always_zero(a, y):
    return a.again(eps=0.0)


@reported(
    "https://github.com/pytorch/executorch/issues/22426",
    also="_scaled_dot_product_flash_attention_for_cpu",
)
@shown_by("scaled_dot_product_attention", KEYS[:, :, :1], KEYS, KEYS, None, 0.0, True)
def the_causal_mask_is_anchored_at_the_bottom_right(a, y):
    queries, keys = a.query.shape[-2], a.key.shape[-2]
    if a.is_causal and queries != keys and a.attn_mask is None:
        mask = a.query.new_full((queries, keys), -inf).triu(keys - queries + 1)
        return a.again(is_causal=False, attn_mask=mask)


@reported("https://github.com/Oneflow-Inc/oneflow/issues/6917")
@shown_by("pow.Tensor_Scalar", tensor([-3.0, 3.0]), 2)
def a_scalar_power_of_a_negative_float32_is_nan(a, y):
    if is_tensor(a.self) and not is_tensor(a.exponent) and a.self.dtype == y.dtype == float32:
        return where(a.self < 0, nan, y)


@reported("https://github.com/pytorch/pytorch/issues/174172")
@shown_by("copysign.Scalar", ramp(3), -0.0)
def copysign_drops_the_sign_of_a_scalar_negative_zero(a, y):
    if isinstance(a.other, float) and a.other == 0 and not y.is_complex():
        return y.abs()


@reported("https://github.com/Tencent/ncnn/issues/6836", also="upsample_bicubic2d")
@shown_by("upsample_bilinear2d.vec", ramp(1, 1, 7, 7), None, False, [1.5, 1.5])
def interpolation_takes_its_scale_from_the_rounded_size(a, y):
    if not a.align_corners and a.scale_factors is not None:
        return a.again(output_size=list(y.shape[-2:]), scale_factors=None)
    if not a.align_corners and (a.scales_h or a.scales_w):
        return a.again(scales_h=None, scales_w=None)


@reported("https://github.com/mindspore-ai/mindspore/issues/378", also="log_softmax")
@shown_by("_log_softmax", tensor([[nan, inf, -inf]]), 1, False)
def log_softmax_keeps_minus_infinity_in_a_row_with_a_nan(a, y):
    if a.self.dtype == float32:
        return where((a.self == -inf) & a.self.isnan().any(a.dim, keepdim=True), -inf, y)


@reported("https://github.com/gabrieldemarmiesse/torch-mojo-backend/pull/319", also="log_softmax")
@shown_by("_log_softmax", ramp(2, 3), 1, False)
def log_softmax_is_nan_for_a_narrow_row_or_a_masked_logit(a, y):
    if y.dtype in (float32, bfloat16) and is_last(a.dim, y):
        is_narrow = y.shape[-1] * y.element_size() < 4096
        return where((a.self == -inf).any(-1, keepdim=True) | is_narrow, nan, y)


@reported("https://github.com/tensorflow/tensorflow/issues/11692", also="special_logsumexp")
@shown_by("logsumexp", tensor([-inf]), [0])
def logsumexp_of_nothing_but_minus_infinity_is_nan(a, y):
    if a.self.is_floating_point() and a.self.numel():
        return where(y == -inf, nan, y)


@reported("https://github.com/tracel-ai/burn/pull/4861", also="prod mean")
@shown_by("sum.dim_IntList", ramp(2, 3).t(), [1])
def a_float32_reduction_of_the_last_dim_ignores_its_stride(a, y):
    x, dims = a.self, as_list(a.dim)
    if len(dims) == 1 and x.dtype == float32 and x.numel() and is_last(dims[0], x):
        starts = tensor(0)
        for size, stride in zip(x.shape[:-1], x.stride()[:-1], strict=True):
            starts = starts.unsqueeze(-1) + arange(size) * stride
        places = starts.unsqueeze(-1) + arange(x.shape[-1])
        return None if x.stride(-1) == 1 else a.again(self=memory(x, places))


@reported("https://github.com/cupy/cupy/issues/2581", also="pinverse")
@shown_by("linalg_pinv.atol_rtol_float", torch.eye(2) + 1j)
def the_complex_pseudoinverse_transposes_without_conjugating(a, y):
    if y.is_complex():
        return y.conj_physical()


@reported("https://github.com/cupy/cupy/issues/2464", also="linalg_inv_ex inverse")
@shown_by("linalg_inv", torch.eye(2) + 1j)
def the_complex_inverse_drops_the_imaginary_part(a, y):
    if matrix_of(a).is_complex():
        return torch.linalg.inv_ex(matrix_of(a).real).inverse


@reported("https://github.com/jax-ml/jax/issues/646", also="linalg_inv_ex inverse")
@shown_by("linalg_inv", 1 - torch.eye(3))
def the_inverse_of_three_by_three_with_a_zero_diagonal_is_nan(a, y):
    if y.dtype == float32 and y.shape[-1] == 3:
        has_a_zero_diagonal = (matrix_of(a).diagonal(0, -2, -1) == 0).all(-1)
        return where(has_a_zero_diagonal[..., None, None], nan, y)


@reported("https://github.com/pytorch/pytorch/issues/76795", also="clamp clamp_max clip")
@shown_by("clamp_min.Tensor", zeros(2), tensor([nan, 1.0]))
def clamp_ignores_a_nan_in_a_tensor_bound(a, y):
    bounds = {
        name: where(bound.isnan(), widest, bound)
        for name, bound, widest in (("min", a.min, -inf), ("max", a.max, inf))
        if is_tensor(bound) and bound.is_floating_point()
    }
    if bounds:
        return a.again(**bounds)


@reported("https://github.com/mindspore-ai/mindspore/issues/273", also="clip")
@shown_by("clamp", ramp(3, 3), nan, 2)
def clamp_ignores_a_scalar_minimum_of_nan(a, y):
    if isinstance(a.min, float) and math.isnan(a.min):
        return a.again(min=-inf)


@reported("https://github.com/tenstorrent/tt-metal/pull/53861", also="clip")
@shown_by("clamp.Tensor", tensor([nan, 0.5]), zeros(2), ones(2))
def clamp_between_tensors_turns_a_nan_into_a_bound(a, y):
    if is_tensor(a.min) and is_tensor(a.max) and a.self.dtype in (float32, bfloat16):
        return a.again(self=where(a.self.isnan(), inf if a.self.dtype == float32 else -inf, a.self))


@reported("https://github.com/pytorch/xla/issues/511", also="clip")
@shown_by("clamp", tensor([0.5, -2.0]), None, 3.4)
def a_missing_minimum_of_clamp_is_the_smallest_positive_float(a, y):
    if a.min is None and not is_tensor(a.max) and a.self.is_floating_point():
        return a.again(min=torch.finfo(a.self.dtype).tiny)


@reported("https://github.com/keras-team/keras-cv/issues/920")
@shown_by("smooth_l1_loss", ramp(3) / 4, zeros(3), 1, 2.0)
def smooth_l1_loss_does_not_divide_its_square_by_beta(a, y):
    if a.beta != 1:
        losses = call("smooth_l1_loss", a.self, a.target, 0, a.beta)
        is_squared = (a.self.double() - a.target.double()).abs() < a.beta
        return reduced(where(is_squared, losses * a.beta, losses), a.reduction)


@reported("https://github.com/MooreThreads/torch_musa/issues/52")
@shown_by("baddbmm", torch.full((1, 2, 2), nan), ones(1, 2, 3), ones(1, 3, 2), beta=0)
def baddbmm_multiplies_its_input_by_a_beta_of_zero(a, y):
    if a.beta == 0 and (y.is_floating_point() or y.is_complex()):
        return where(a.self.isfinite(), y, nan)


@reported("https://github.com/apache/tvm/issues/19562", also="special_erf")
@shown_by("erf", tensor([3e-12, 0.4]))
def erf_of_a_tiny_float32_is_zero(a, y):
    if a.self.dtype == float32:
        return where(a.self.abs() <= 3e-12, 0, y)


@reported("https://github.com/apache/tvm/issues/19560", also="arctan")
@shown_by("atan", tensor([3e22, 1.0]))
def atan_of_a_huge_float32_is_zero(a, y):
    if a.self.dtype == float32:
        return where(a.self.isfinite() & (a.self.abs() >= 7e21), y * 0, y)


@reported("https://github.com/apache/tvm/issues/19563", also="acos arcsin arccos")
@shown_by("asin", tensor([0.32, 0.42, 0.47]))
def asin_and_acos_of_float32_lose_digits_in_the_middle_of_their_range(a, y):
    x = a.self
    if x.dtype == float32:
        error = 0.0375 * x**5 + 0.036 * x**7 + 0.03 * x**9  # This fits the reported errors.
        found = y - error if "sin" in op_of(a) else y + error
        return where((x.abs() > 0.3) & (x.abs() < 0.5), found, y)


@reported("https://github.com/apache/tvm/issues/19559", also="cosh")
@shown_by("sinh", tensor([88.85, 1.0]))
def sinh_and_cosh_of_float32_overflow_as_early_as_exp(a, y):
    if a.self.dtype == float32:
        return where(a.self.abs().exp().isinf(), y * inf, y)


@reported("https://github.com/nv-legate/cupynumeric/issues/1076", "prod nansum", retypes=True)
@shown_by("sum", ones(4, dtype=torch.bool))
def sums_and_products_of_bools_stay_bool(a, y):
    if a.self.dtype == torch.bool and a.dtype is None:
        return y.bool()


@reported("https://github.com/sonots/cumo/pull/224", also="prod")
@shown_by("sum", torch.full((4,), 2**30, dtype=int32))
def integer_sums_and_products_cut_their_partial_results_to_the_input_dtype(a, y):
    if a.self.dtype in (int8, uint8, int16, int32) and a.dtype is None and y.dtype == int64:
        has_partial_results = a.self.numel() > 2 * y.numel()
        return y.to(a.self.dtype) if has_partial_results else None


@reported("https://github.com/tenstorrent/tt-metal/issues/12680", retypes=True)
@shown_by("repeat", ones(1, 1, 1, 1, dtype=bfloat16), [1, 1, 1, 128])
def repeat_of_bfloat16_repeats_the_padding_of_its_tiles(a, y):
    if y.dtype == bfloat16 and a.self.dim() > 1:
        rows, columns = (-a.self.shape[dim] % 32 if a.repeats[dim] > 1 else 0 for dim in (-2, -1))
        if rows or columns:
            found = a.again(self=pad(a.self, [0, columns, 0, rows]))
            return found[..., : found.shape[-2] - rows, : found.shape[-1] - columns]


@reported("https://github.com/pytorch/pytorch/pull/25839")
@shown_by("scatter.src", zeros(3, 3), 0, tensor([[1, 2]]), ramp(3, 3))
def scatter_walks_its_input_where_the_index_is_smaller(a, y):
    if is_tensor(a.src) and a.index.numel() and a.index.dim() == a.src.dim() == y.dim() > 1:
        others = [dim for dim in range(y.dim()) if dim != a.dim % y.dim()]
        if any(a.index.shape[dim] < min(y.shape[dim], a.src.shape[dim]) for dim in others):
            return spoil(y)
