"""A second sample of reported bugs, mostly from kernel libraries and torch itself."""

# ruff: noqa: RET503
import math
from math import inf

import torch
from reported_bugs.planting import (
    CHANNELS_LAST,
    backward,
    last_of,
    leaf,
    memory,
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


def is_integer(x):
    if isinstance(x, torch.Tensor):
        return not (x.is_floating_point() or x.is_complex())
    return isinstance(x, int)


def has_dtype(x, *dtypes):
    return isinstance(x, torch.Tensor) and x.dtype in dtypes


def first_of(a):
    """Returns the first argument of operators whose overloads name it `self` or `input`."""
    return a.input if a.self is None else a.self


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


PLAIN_2D = ([1, 1], [0, 0], [1, 1], False, [0, 0])


# ExecuTorch
@reported("https://github.com/pytorch/executorch/issues/11683")
@shown_by("add.Tensor", ramp(2), ramp(2), alpha=10)
def add_drops_alpha(a, y):
    if y.dtype in (float32, float16) and a.alpha not in (None, 1):
        return a.again(alpha=1)


@reported("https://github.com/pytorch/executorch/issues/11684", also="subtract")
@shown_by("sub.Tensor", ramp(2), ramp(2), alpha=10)
def sub_drops_alpha(a, y):
    if y.dtype in (float32, float16) and a.alpha not in (None, 1):
        return a.again(alpha=1)


# FlagGems
@reported("https://github.com/flagos-ai/FlagGems/issues/4600", also="norm")
@shown_by("linalg_vector_norm", ramp(2, 3), -2, [1])
def a_negative_norm_counts_the_padding_lanes(a, y):
    order = a.p if a.ord is None else a.ord
    if isinstance(order, int | float) and -inf < order < 0:
        width = a.self.numel() // y.numel()
        if width % 1024:  # the excerpt gives no block size: 1024 stands in for it
            return torch.zeros_like(y)


@reported("https://github.com/flagos-ai/FlagGems/issues/265")
@shown_by("index_select", ramp(3), 0, torch.arange(4097) % 3)
def index_select_fills_only_its_first_block(a, y):
    if a.index.numel() > 4096:
        y.movedim(a.dim, 0)[4096:] = 0
        return y


@reported("https://github.com/flagos-ai/FlagGems/issues/5392", also="layer_norm", gradient=True)
@shown_by("native_layer_norm", leaf(ramp(2, 2, 3) ** 2), [3], None, None, 1e-5)
def the_layer_norm_gradient_takes_dim_0_for_the_rows(a, y):
    if a.input.shape[0] * math.prod(a.normalized_shape) != a.input.numel():
        given = {name: getattr(a, name) for name in ("input", "weight", "bias")}
        return a.again(**{n: backward(x, spoil) for n, x in given.items() if x is not None})


# tt-metal
@reported("https://github.com/tenstorrent/tt-metal/issues/21615", also="amax")
@shown_by("max.dim", -ramp(1, 4, 4), 2)
def max_sees_the_zeros_that_fill_a_tile(a, y):
    if a.dim is not None and a.self.dim() and y.is_floating_point():
        dims = [a.dim] if isinstance(a.dim, int) else a.dim or range(a.self.dim())
        if any(a.self.shape[dim] % 32 for dim in dims):
            return y.clamp(min=0)


@reported("https://github.com/tenstorrent/tt-metal/pull/53476", also="fmod")
@shown_by("remainder.Scalar", tensor([5, -7], dtype=int32), 3)
def int32_modulo_a_scalar_runs_the_float_kernel(a, y):
    if has_dtype(a.self, int32) and y.dtype == int32 and isinstance(a.other, int):
        return where(a.self < 0, 0x7FC00000, 0).int()


@reported("https://github.com/tenstorrent/tt-metal/issues/56853")
@shown_by("pow.Tensor_Scalar", tensor([7, -7], dtype=int32), 2)
def pow_reads_int32_bits_as_float(a, y):
    if has_dtype(a.self, int32) and y.dtype == int32 and isinstance(a.exponent, int):
        return (a.self.clone().view(float32) ** a.exponent).view(int32)


@reported("https://github.com/tenstorrent/tt-metal/issues/24000", also="negative")
@shown_by("neg", ramp(3, dtype=int32))
def neg_of_int32_is_the_lowest_value(a, y):
    if y.dtype == int32:
        return torch.full_like(y, -(2**31))


@reported("https://github.com/tenstorrent/tt-metal/issues/55325", also="to")
@shown_by("_to_copy", tensor([1000000], dtype=int32), dtype=uint16)
def narrowing_to_uint16_saturates(a, y):
    if a.self.dtype in (int32, torch.uint32) and y.dtype == uint16:
        return a.self.long().clamp(0, 65535).to(uint16)


# OneFlow, DirectML, Liger-Kernel, Thunder and oneDNN
@reported("https://github.com/Oneflow-Inc/oneflow/issues/9154", "true_divide", retypes=True)
@shown_by("div.Scalar", ramp(4, dtype=int64), 4)
def integers_over_an_integer_scalar_stay_integers(a, y):
    scalar = isinstance(a.other, int)
    if has_dtype(a.self, uint8, int8, int32, int64) and scalar and a.rounding_mode is None:
        return y.to(a.self.dtype)


@reported("https://github.com/microsoft/DirectML/issues/347", also="true_divide")
@shown_by("div.Tensor", tensor([-1, 4], dtype=int32), tensor(3))
def true_division_of_integers_drops_the_fraction(a, y):
    integers = has_dtype(a.self, int32, int64) and is_integer(a.other)
    if integers and a.rounding_mode is None and y.is_floating_point():
        return y.trunc()


@reported("https://github.com/cupy/cupy/issues/1934", "fft_fftn fft_ifftn fft_fft2 fft_ifft2")
@shown_by("_fft_c2c", ramp(4, 3, 2, dtype=torch.complex64).permute(2, 1, 0), [0, 1], 0, True)
def fftn_takes_fortran_order_for_row_major(a, y):
    x = a.self
    if x.dim() > 1 and x.is_complex() and not x.is_contiguous():
        reverse = x.permute(*reversed(range(x.dim())))
        if reverse.is_contiguous() and len(a.dim or a.s or x.shape) > 1:
            return a.again(self=reverse.reshape(x.shape))


# Paddle
@reported("https://github.com/PaddlePaddle/Paddle/pull/17952", gradient=True)
@shown_by("index_select", leaf(ramp(3)), 0, tensor([1, 1]))
def a_repeated_index_overwrites_its_gradient(a, y):
    index = a.index.flatten().tolist()
    last = {value: place for place, value in enumerate(index)}
    if y.dim() and len(last) < len(index):
        lost = tensor([place for place, value in enumerate(index) if last[value] != place])
        return backward(y, lambda grad: grad.index_fill(a.dim, lost, 0))


@reported("https://github.com/PaddlePaddle/Paddle/pull/73317", gradient=True)
@shown_by("index_select", leaf(ramp(2, 3)), 1, tensor([2, 0]))
def the_index_select_gradient_rereads_its_first_slice(a, y):
    outer = math.prod(y.shape[: a.dim % y.dim()]) if y.dim() else 1
    if outer > 1:
        return backward(y, lambda grad: grad.reshape(outer, -1)[[0] * outer].reshape(y.shape))


@reported("https://github.com/PaddlePaddle/Paddle/pull/74625", retypes=True)
@shown_by("cumsum", ramp(3, dtype=int32), 0)
def cumsum_keeps_a_narrow_integer_dtype(a, y):
    if a.dtype is None and a.self.dtype in (int8, torch.int16, int32):
        return y.to(a.self.dtype)


@reported("https://github.com/PaddlePaddle/Paddle/pull/74219", gradient=True)
@shown_by("upsample_linear1d", leaf(ramp(2, 1, 2)), [4], False)
def every_sample_gets_the_first_ones_linear_gradient(a, y):
    if len(y) > 1:
        return backward(y, lambda grad: grad[:1].expand_as(grad))


# TensorFlow
@reported("https://github.com/tensorflow/tensorflow/issues/108641", also="special_gammainc")
@shown_by("igamma", tensor([-0.1]), tensor([0.0]))
def igamma_at_zero_skips_the_domain_check(a, y):
    return where((a.self <= 0) & (a.other == 0), 0, y)


@reported(
    "https://github.com/tensorflow/tensorflow/issues/116934",
    also="igammac special_gammainc special_gammaincc",
)
@shown_by("igamma", tensor([8e5]), tensor([8e5]))
def igamma_drifts_for_large_close_arguments(a, y):
    if y.dtype == float32:
        shape, x = a.self.float(), a.other.float()
        close = (shape >= 5e4) & shape.isfinite() & ((x - shape).abs() <= 3 * shape.sqrt())
        return where(close, y * (1 + shape / 2.5e6), y)


@reported("https://github.com/tensorflow/tensorflow/issues/59576", also="special_erfinv")
@shown_by("erfinv", tensor([1.1]))
def erfinv_is_infinite_outside_its_domain(a, y):
    x = a.self.double()
    return where(x.abs() > 1, (x * inf).to(y.dtype), y)


# PyTorch
@reported("https://github.com/pytorch/pytorch/issues/19912", also="conv2d")
@shown_by("convolution", ramp(1, 4, 1, 1), ones(16, 2, 1, 1), None, *PLAIN_2D, 2)
def two_groups_of_two_to_eight_channels_lose_an_input(a, y):
    plain = y.dtype == float32 and a.weight.dim() == 4 and not a.transposed
    if plain and a.groups == 2 and a.weight.shape[:2] == (16, 2):
        return a.again(input=a.input.index_fill(-3, tensor([3]), 0))


@reported("https://github.com/pytorch/pytorch/issues/143738")
@shown_by("avg_pool2d", ramp(1, 1, 2, 4, dtype=int64), [2, 2])
def an_integer_average_pool_truncates_its_scale(a, y):
    if y.dtype == int64 and (a.divisor_override or math.prod(a.kernel_size)) > 1:
        return torch.zeros_like(y)


@reported("https://github.com/pytorch/pytorch/issues/195066")
@shown_by("_int_mm", ramp(8, dtype=int8).as_strided((1, 8), (0, 1)), ramp(8, 8, dtype=int8))
def int_mm_trips_on_a_zero_stride_of_size_one(a, y):
    if any((1, 0) in zip(x.shape, x.stride(), strict=True) for x in (a.self, a.mat2)):
        return spoil(y)


@reported(
    "https://github.com/pytorch/pytorch/issues/191937",
    also="_scaled_dot_product_efficient_attention _scaled_dot_product_flash_attention_for_cpu",
)
@shown_by(
    "scaled_dot_product_attention",
    ones(1, 2, 2, 8, dtype=bfloat16),
    *[ones(1, 1, 33, 8, dtype=bfloat16).expand(1, 2, 33, 8)] * 2,
    ones(1, 1, 2, 33, dtype=torch.bool),
)
def masked_attention_fails_on_broadcast_keys_one_past_a_tile(a, y):
    masked = a.attn_mask is not None or a.attn_bias is not None
    broadcast = any(n > 1 and not step for n, step in zip(a.key.shape, a.key.stride(), strict=True))
    if masked and broadcast and y.dtype == bfloat16 and a.key.shape[-2] % 32 == 1:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/73205")
@shown_by("cross_entropy_loss", ramp(2, 3), tensor([-100, 1]), None, 2, -100, 0.2)
def label_smoothing_counts_ignored_samples(a, y):
    if a.label_smoothing and is_integer(a.target) and (a.target == a.ignore_index).any():
        dim = min(1, a.self.dim() - 1)
        logs = a.self.log_softmax(dim).movedim(dim, -1)
        weight = torch.ones(logs.shape[-1]) if a.weight is None else a.weight
        ignored = a.target == a.ignore_index
        extra = where(ignored, -a.label_smoothing * (logs * weight).mean(-1), 0)
        if a.reduction == 0:
            return y + extra
        total = weight[a.target[~ignored].long()].sum() if a.reduction == 1 else 1
        return y + extra.sum() / total


@reported("https://github.com/pytorch/pytorch/pull/54744", also="upsample_nearest3d")
@shown_by("upsample_nearest2d", CHANNELS_LAST, [6, 6])
def nearest_writes_rows_into_a_channels_last_result(a, y):
    if has_channels_last(first_of(a)):
        return stored_as_channels_last(y)


@reported("https://github.com/pytorch/pytorch/issues/22312")
@shown_by("upsample_bicubic2d", ramp(1, 1, 3, 4), [3, 4], False)
def bicubic_to_the_same_size_transposes(a, y):
    if first_of(a).shape == y.shape:
        side = min(y.shape[-2:])
        wrong = torch.zeros_like(y)
        wrong[..., :side, :side] = first_of(a)[..., :side, :side].mT
        return wrong


@reported("https://github.com/pytorch/pytorch/issues/194345", also="remainder")
@shown_by("fmod.Tensor", tensor([1e10]), tensor([1e-20]))
def fmod_fails_where_the_quotient_is_inexact(a, y):
    if y.dtype in (float32, bfloat16):
        return spoil(y, quotient_size(a) > 2**24)


@reported("https://github.com/pytorch/pytorch/issues/45721")
@shown_by("kthvalue", tensor([0, -1, 1, -2, 2])[::2], 2)
def kthvalue_ignores_the_stride_of_its_dim(a, y):
    if a.self.dim() and a.self.stride(a.dim) != 1 and not a.self.is_contiguous():
        return a.again(self=with_unit_stride(a.self, a.dim))


@reported("https://github.com/pytorch/pytorch/issues/62645")
@shown_by("sort.values", ramp(6), 0, values=ones(12)[::2], indices=ones(6, dtype=int64))
def sort_garbles_a_strided_out_tensor(a, y):
    if a.values is not None and not a.values.is_contiguous():
        return spoil(y, last_of(y))


@reported("https://github.com/pytorch/pytorch/issues/18363", retypes=True)
@shown_by("arange.start_step", -4.0, 4.0, 0.01)
def arange_counts_with_float32_arguments(a, y):
    if y.dtype == float32:
        start, end, step = tensor([a.start or 0, a.end, a.step or 1], dtype=float32).tolist()
        count = math.ceil((end - start) / step) if step else y.numel()
        if abs(count - y.numel()) == 1:
            return start + step * torch.arange(count, dtype=float32)


@reported("https://github.com/pytorch/pytorch/issues/38839", "log_softmax special_log_softmax")
@shown_by("_log_softmax", ramp(2, 3) - 1e7, 1, False)
def log_softmax_adds_the_maximum_back_before_subtracting(a, y):
    if a.self.dtype == y.dtype == float32:
        return where(y.isfinite(), a.self - a.self.logsumexp(a.dim, keepdim=True), y)


@reported(
    "https://github.com/pytorch/pytorch/issues/147284",
    also="softmax special_softmax _log_softmax log_softmax",
)
@shown_by("_softmax", ones(2, 781, dtype=float64), 1, False)
def double_softmax_fails_on_odd_rows_between_512_and_1024(a, y):
    if y.dtype == float64 and y.dim() > 1 and a.dim in (-1, y.dim() - 1):
        width = y.shape[-1]
        if 512 < width < 1024 and width % 2 and width % 32 != 31:
            rows = torch.arange(y.numel()).reshape(y.shape) // width
            return where(rows % 2 == 1, y * 1.01, y)


@reported("https://github.com/pytorch/pytorch/issues/66072", also="_cholesky_solve_helper")
@shown_by("cholesky_solve", ramp(2, 2, 3), ramp(2, 2, 2).tril())
def batched_cholesky_solve_is_wrong(a, y):
    if math.prod(y.shape[:-2]) > 1:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/180771", gradient=True)
@shown_by("slice_scatter", leaf(ramp(5)), ramp(2), 0, 0, 2)
def a_broadcast_cotangent_is_masked_by_its_first_position(a, y):
    overwritten = 0 in range(y.shape[a.dim])[a.start : a.end : a.step]
    broadcast = []

    def note(cotangent):
        broadcast[:] = [cotangent] if cotangent.stride(a.dim) == 0 else []
        return cotangent

    def mask(grad):
        return broadcast[0] * (not overwritten) if broadcast else grad

    return backward(a.again(self=backward(a.self, mask)), note)
