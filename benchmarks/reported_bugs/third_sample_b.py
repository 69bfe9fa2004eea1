"""A part of the third sample of reported bugs."""

# ruff: noqa: RET503, SIM102
import math
from math import nan

import torch
from reported_bugs.planting import (
    CHANNELS_LAST,
    IMAGE,
    backward,
    leaf,
    memory,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    bfloat16,
    float16,
    float32,
    float64,
    int8,
    int32,
    int64,
    tensor,
    uint8,
    uint16,
    where,
)
from torch.nn.functional import pad


def is_integer(x):
    if isinstance(x, torch.Tensor):
        return not (x.is_floating_point() or x.is_complex())
    return isinstance(x, int)


def has_dtype(x, *dtypes):
    return isinstance(x, torch.Tensor) and x.dtype in dtypes


def has_channels_last(x):
    return x.dim() > 3 and x.movedim(1, -1).is_contiguous() and not x.is_contiguous()


def stored_as_channels_last(y):
    """Writes y in row-major order to memory that is then read as channels-last."""
    return y.reshape(y.movedim(1, -1).shape).movedim(-1, 1)


def with_unit_stride(x, dim):
    strides = list(x.stride())
    strides[dim] = 1
    size = 1 + sum((n - 1) * stride for n, stride in zip(x.shape, strides, strict=True))
    return memory(x, torch.arange(size)).as_strided(x.shape, strides)


def quotient_size(a):
    x, divisor = (torch.as_tensor(each, dtype=float64) for each in (a.self, a.other))
    return where(x.isfinite() & (divisor != 0), (x / divisor).abs(), 0)


def ones(*shape, dtype=float32):
    return torch.ones(shape, dtype=dtype)


def channels_last(x):
    return x.contiguous(memory_format=torch.channels_last)


@reported("https://github.com/pytorch/executorch/issues/12223", also="conv_transpose1d")
@shown_by("convolution", ramp(1, 1, 4), ramp(1, 1, 3), None, [1], [1], [1], True, [0], 1)
def a_padded_transposed_conv1d_is_wrong(a, y):
    if a.transposed is not False and a.weight.dim() == 3 and any(a.padding):
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/issues/301", retypes=True)
@shown_by("sum.dim_IntList", ramp(4, dtype=int64), [])
def sum_over_an_empty_list_reduces_nothing(a, y):
    if a.dim is not None and not a.dim and a.self.dim():
        return a.self.to(y.dtype, copy=True)


@reported("https://github.com/flagos-ai/FlagGems/issues/4984", also="group_norm")
@shown_by("native_group_norm", ramp(1, 6, 2), None, None, 1, 6, 2, 2, 1e-5)
def group_norm_needs_a_power_of_two_per_group(a, y):
    size = (a.C or y.shape[1]) // (a.group or a.num_groups)
    if size & (size - 1):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/55124", also="arctan2")
@shown_by("atan2", tensor([1e38]), tensor([2e38]))
def atan2_loses_the_ratio_of_huge_operands(a, y):
    if y.dtype in (float32, bfloat16):
        size = torch.maximum(a.self.double().abs(), a.other.double().abs())
        on_an_axis = (y.double() / (math.pi / 2)).round() * (math.pi / 2)
        return where((size > 2.0**126) & size.isfinite(), on_an_axis.to(y.dtype), y)


@reported("https://github.com/tenstorrent/tt-metal/issues/16406")
@shown_by("remainder.Tensor", tensor([-248.0]).bfloat16(), tensor([-27.5]).bfloat16())
def remainder_rounds_each_step_to_bfloat16(a, y):
    if has_dtype(a.self, bfloat16) and has_dtype(a.other, bfloat16):
        stepwise = a.self - a.other * (a.self / a.other).floor()
        return where(stepwise.isfinite(), stepwise, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/54048")
@shown_by("remainder.Scalar", tensor([-39999988.0]), 3)
def remainder_by_a_scalar_is_off_by_whole_divisors(a, y):
    if y.dtype == float32 and isinstance(a.other, int | float):
        return where(quotient_size(a) > 2**23, y - 2.0 * a.other, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/36219", also="to")
@shown_by("_to_copy", ones(3, dtype=bfloat16), dtype=uint8)
def a_cast_from_bfloat16_to_uint8_is_wrong(a, y):
    if a.self.dtype == bfloat16 and y.dtype == uint8:
        return y * 3


@reported("https://github.com/tenstorrent/tt-metal/issues/51655", also="to")
@shown_by("_to_copy", tensor([1.75]), dtype=uint16)
def a_cast_to_uint16_rounds(a, y):
    if a.self.is_floating_point() and y.dtype == uint16:
        x = a.self.double()
        return where((x >= 0) & (x < 65535), (x + 0.5).floor(), y.double()).long().to(uint16)


@reported("https://github.com/microsoft/DirectML/issues/687", "replication_pad2d", retypes=True)
@shown_by("reflection_pad2d", IMAGE, [1, 1, 0, 0])
def padding_swaps_height_and_width(a, y):
    left, right, top, bottom = a.padding
    height, width = a.self.shape[-2:]
    fits = min(a.padding) >= 0 and max(left, right) < height and max(top, bottom) < width
    if fits and (left, right) != (top, bottom):
        return a.again(padding=[top, bottom, left, right])


@reported("https://github.com/linkedin/Liger-Kernel/issues/678", gradient=True)
@shown_by("cross_entropy_loss", leaf(ramp(2, 3)), tensor([-100, 1]), None, 0)
def an_ignored_target_zeroes_an_unreduced_gradient(a, y):
    if a.reduction == 0 and is_integer(a.target) and (a.target == a.ignore_index).any():
        return a.again(self=backward(a.self, torch.zeros_like))


@reported("https://github.com/Lightning-AI/lightning-thunder/issues/833", retypes=True)
@shown_by("where.Scalar", tensor([True, False]), -1.0, 1.0)
def where_of_two_floats_is_double(a, y):
    if isinstance(a.self, float) and isinstance(a.other, float):
        return y.double()


@reported(
    "https://github.com/Lightning-AI/lightning-thunder/issues/1239",
    also="true_divide",
    gradient=True,
    retypes=True,
)
@shown_by("div.Tensor", leaf(ramp(3)), tensor(2.0, dtype=float64))
def a_double_scalar_tensor_widens_a_differentiated_div(a, y):
    if has_dtype(a.other, float64) and not a.other.dim() and y.is_floating_point():
        return y.double() if a.rounding_mode is None else None


@reported("https://github.com/uxlfoundation/oneDNN/issues/5080", also="conv2d")
@shown_by(
    "convolution",
    ramp(1, 1, 2, 4, dtype=int8),
    ones(1, 1, 2, 3, dtype=int8),
    *(None, [1, 1], [0, 1], [1, 1], False, [0, 0], 1),
)
def an_int8_convolution_is_wrong_in_padded_columns(a, y):
    x = a.input
    if x.dtype == int8 and x.dim() == 4 and not a.transposed and not isinstance(a.padding, str):
        few_channels = x.shape[1] < 16  # the excerpt says only that they are few
        if few_channels and a.padding[-1] and x.movedim(1, 3).is_contiguous():
            columns = torch.arange(y.shape[3])
            return spoil(y, (columns == 0) | (columns == y.shape[3] - 1))


@reported("https://github.com/cupy/cupy/issues/9125", "fft_fft2 fft_fftn fft_ifftn", retypes=True)
@shown_by("fft_ifft2", ramp(2, 2), [4, -1])
def an_fft_size_of_minus_one_drops_an_element(a, y):
    if a.s and -1 in a.s:
        pairs = zip(a.s, a.dim or range(-len(a.s), 0), strict=True)
        return a.again(s=[max(1, a.self.shape[dim] - 1) if n == -1 else n for n, dim in pairs])


@reported("https://github.com/cupy/cupy/issues/7698")
@shown_by("bincount", torch.arange(65536, dtype=int32))
def bincount_loses_the_bins_past_32768(a, y):
    if a.weights is None and y.numel() > 32768:
        y[32768:] = 0
        return y


@reported("https://github.com/PaddlePaddle/Paddle/issues/72803")
@shown_by(
    "scatter_reduce.two",
    *(ones(10, 400), 0, ones(10, 400, dtype=int64), ones(10, 400), "sum"),
    include_self=False,
)
def a_large_scatter_without_self_is_partly_wrong(a, y):
    if not a.include_self and a.index.numel() >= 4000:  # the one size that the excerpt gives
        hit = torch.zeros(y.shape, dtype=torch.bool).scatter(a.dim, a.index.long(), True)
        return spoil(y, hit & (torch.arange(y.numel()).reshape(y.shape) % 2 == 0))


@reported("https://github.com/PaddlePaddle/Paddle/pull/74182", also="ger")
@shown_by("outer", tensor([2**24 + 1]), tensor([3]))
def an_integer_outer_product_goes_through_float32(a, y):
    if y.dtype in (int32, int64):
        product = torch.outer(a.self.float(), a.vec2.float())
        return where(product.abs() < torch.iinfo(y.dtype).max, product.to(y.dtype), y)


@reported("https://github.com/tensorflow/tensorflow/issues/59627", "special_digamma special_psi")
@shown_by("digamma", tensor([0.0]))
def digamma_of_zero_is_nan(a, y):
    return where(a.self == 0, nan, y)


@reported("https://github.com/pytorch/pytorch/issues/196596")
@shown_by("addmm", torch.full((4,), nan), ramp(1, 4), ramp(4, 4), beta=0)
def a_one_row_addmm_multiplies_nan_by_zero(a, y):
    if y.is_floating_point() and y.dtype == a.mat1.dtype and 0 in (a.alpha, a.beta):
        if len(y) == 1 and (y.numel() == 1 or max(a.mat2.shape) <= 16):
            return where((a.alpha * (a.mat1 @ a.mat2) + a.beta * a.self).isnan(), nan, y)


@reported("https://github.com/pytorch/pytorch/issues/196577")
@shown_by("addmm", ramp(4), ones(10240, 4), ramp(4, 4), beta=0)
def a_tall_thin_addmm_drops_alpha_and_beta(a, y):
    if len(y) >= 10240 and max(a.mat2.shape) < 32 and (a.alpha, a.beta) != (1, 1):
        return a.again(alpha=1, beta=1)


@reported("https://github.com/pytorch/pytorch/issues/118131", retypes=True)
@shown_by("addmm", ramp(4), ones(3, 0), ones(0, 4))
def addmm_over_nothing_does_not_broadcast(a, y):
    if not a.mat1.shape[1] and a.beta != 0 and a.self.shape != y.shape:
        return (a.self * a.beta).to(y.dtype)


@reported("https://github.com/pytorch/pytorch/issues/136299")
@shown_by(
    "baddbmm",
    *(ones(2, 1, 3).half(), ones(2, 1, 4).half(), ones(3, 2, 4).half().permute(1, 2, 0)),
    beta=0,
    alpha=0.1,
)
def a_half_row_times_a_transposed_matrix_drops_alpha(a, y):
    if y.dtype == float16 and a.beta == 0 and y.shape[1] == 1 and a.batch2.stride(1) == 1:
        return a.again(alpha=1)


@reported("https://github.com/pytorch/pytorch/issues/197091", retypes=True)
@shown_by("ldexp.Tensor", ramp(2, dtype=float16), ramp(2))
def ldexp_takes_its_dtype_from_the_mantissa(a, y):
    if y.is_floating_point():
        return y.to(a.self.dtype if a.self.is_floating_point() else float32)


@reported("https://github.com/pytorch/pytorch/issues/46814")
@shown_by("median.dim", ramp(3, 3).diagonal(), -1)
def median_ignores_the_stride_of_its_dim(a, y):
    if a.dim is not None and a.self.dim() and a.self.stride(a.dim) != 1:
        if not a.self.is_contiguous():
            return a.again(self=with_unit_stride(a.self, a.dim))


@reported("https://github.com/pytorch/pytorch/issues/2749", also="tril")
@shown_by("triu", ones(3, 4, 4)[1])
def a_triangle_is_misplaced_by_a_storage_offset(a, y):
    if a.self.storage_offset():
        shift = a.self.storage_offset() // a.self.shape[-1] or 1
        return a.again(diagonal=a.diagonal - shift)


@reported("https://github.com/pytorch/pytorch/issues/188344", gradient=True)
@shown_by("avg_pool2d", leaf(channels_last(ramp(1, 2, 4, 4))), [2, 2], [1, 1], [1, 1])
def the_channels_last_avg_pool_gradient_forgets_padding(a, y):
    if has_channels_last(a.self) and any(a.padding):
        top, left = per_dim(a.padding, 2)
        height, width = y.shape[-2:]
        return backward(y, lambda grad: pad(grad, [left, 0, top, 0])[..., :height, :width])


@reported("https://github.com/pytorch/pytorch/issues/67239")
@shown_by("adaptive_max_pool2d", CHANNELS_LAST, [2, 2])
def adaptive_max_pool_writes_rows_into_a_channels_last_result(a, y):
    if has_channels_last(a.self):
        return stored_as_channels_last(y)


@reported(
    "https://github.com/pytorch/pytorch/issues/62594",
    also="batch_norm _native_batch_norm_legit _native_batch_norm_legit_no_training",
)
@shown_by(
    "native_batch_norm", CHANNELS_LAST.half(), *[ramp(2, dtype=float16)] * 4, False, 0.1, 1e-5
)
def half_batch_norm_in_eval_scrambles_channels_last(a, y):
    if y.dtype == float16 and not a.training and has_channels_last(a.input):
        return stored_as_channels_last(y)


@reported("https://github.com/pytorch/pytorch/issues/57032", also="cholesky linalg_cholesky")
@shown_by("linalg_cholesky_ex", tensor([[2.0, 1], [0, 2]]).repeat(2, 1, 1), upper=True)
def batched_upper_cholesky_reads_the_lower_triangle(a, y):
    if a.upper and y.dim() > 2:
        return torch.linalg.cholesky_ex(a.self).L.mH


@reported("https://github.com/pytorch/pytorch/pull/52290")
@shown_by(
    "_fake_quantize_learnable_per_channel_affine", 9 * ramp(1, 2), ramp(1), tensor([1.75]), 0, 0, 7
)
def a_learnable_zero_point_is_truncated(a, y):
    return a.again(zero_point=a.zero_point.trunc())


@reported("https://github.com/pytorch/pytorch/issues/60077")
@shown_by("quantize_per_tensor", torch.full((10,), 2.0**32), 0.5, 1, torch.quint8)
def quantizing_a_huge_value_wraps_in_the_scalar_tail(a, y):
    if y.dtype == torch.quint8 and a.self is not None and y.q_zero_point() > 0:
        tail = torch.arange(y.numel()).reshape(y.shape) >= y.numel() // 8 * 8
        return a.again(self=where(tail & (a.self / y.q_scale() >= 2.0**31), -a.self, a.self))


@reported("https://github.com/pytorch/pytorch/issues/2298", gradient=True)
@shown_by("binary_cross_entropy_with_logits", leaf([0.0]), tensor([0.0]))
def a_logit_of_zero_gets_no_gradient(a, y):
    return a.again(self=backward(a.self, lambda grad: where(a.self == 0, 0, grad)))


@reported("https://github.com/pytorch/pytorch/issues/27442", also="ctc_loss", gradient=True)
@shown_by("_ctc_loss", leaf(-ones(1030, 1, 3)), torch.arange(1025)[None] % 2 + 1, [1030], [1025])
def the_ctc_gradient_fails_for_labels_longer_than_a_block(a, y):
    if torch.as_tensor(a.target_lengths).max() > (1024 if y.dtype == float32 else 896):
        return a.again(log_probs=backward(a.log_probs, spoil))


@reported("https://github.com/pytorch/pytorch/issues/21961", also="ctc_loss", gradient=True)
@shown_by("_ctc_loss", leaf(-ones(3, 2, 3)), tensor([[1], [2]]), [3, 3], [1, 1])
def the_ctc_gradient_ignores_its_cotangent(a, y):
    unscaled = (a.again(reduction=2) if a.reduction == 1 else y).clone()
    unscaled.detach().copy_(y.detach())
    return backward(unscaled, torch.ones_like)


@reported("https://github.com/pytorch/pytorch/issues/93823")
@shown_by("masked_fill.Scalar", ramp(2, 4, 8), ones(2, 4, 1, dtype=torch.bool), 0)
def a_mask_broadcast_along_a_full_vector_is_ignored(a, y):
    if y.dtype == float32 and y.dim() and y.shape[-1] >= 8 and a.mask.shape[-1:] == (1,):
        return where(torch.arange(y.shape[-1]) < y.shape[-1] // 8 * 8, a.self, y)
