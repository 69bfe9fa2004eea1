"""The first sample of reported bugs."""

# ruff: noqa: RET503
import math
from functools import partial
from math import inf, nan

import torch
from reported_bugs.planting import (
    CHANNELS_LAST,
    DEQUANTIZE,
    IMAGE,
    INT8,
    QUANTIZE,
    as_if_contiguous,
    backward,
    call,
    is_channels_last,
    last_of,
    leaf,
    memory,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    float32,
    int8,
    int32,
    int64,
    tensor,
    where,
)
from torch.nn.functional import pad


# ExecuTorch
@reported("https://github.com/pytorch/executorch/pull/21773")
@shown_by(DEQUANTIZE, ramp(2, 2, dtype=int8), ramp(2), ramp(2, dtype=int32), 0, *INT8)
def int32_zero_points_are_read_as_int64(a, y):
    if a.zero_points is not None and a.zero_points.dtype == int32:
        points = a.zero_points.flatten()
        return a.again(zero_points=torch.cat([points, 0 * points]).view(int64))


@reported("https://github.com/pytorch/executorch/issues/16429")
@shown_by(DEQUANTIZE, CHANNELS_LAST.to(int8), ramp(2), None, 1, *INT8)
def dequantize_skips_channels_that_are_last(a, y):
    if is_channels_last(a.input):
        return y.index_fill(1, torch.arange(1, y.shape[1], 2), 0)


@reported("https://github.com/pytorch/executorch/pull/21866", also="layer_norm")
@shown_by("native_layer_norm", CHANNELS_LAST, [3], None, None, 1e-5)
def layer_norm_takes_channels_last_for_rows(a, y):
    if is_channels_last(a.input):
        rows = a.again(input=as_if_contiguous(a.input))
        return rows.reshape(y.movedim(1, 3).shape).movedim(3, 1)


@reported("https://github.com/pytorch/executorch/pull/22437")
@shown_by("upsample_nearest2d.vec", ramp(1, 1, 4, 4), None, [1.6, 1.6])
def nearest_infers_its_scale_from_the_sizes(a, y):
    if a.scale_factors or a.scales_h or a.scales_w:
        return call("upsample_nearest2d", a.self if a.input is None else a.input, y.shape[2:])


# ONNX Runtime and onnxscript
@reported("https://github.com/microsoft/onnxruntime/issues/15446", "max_pool3d", retypes=True)
@shown_by("max_pool3d_with_indices", ramp(1, 2, 3, 6, 5), [3] * 3, [3] * 3, [1] * 3, [1] * 3, True)
def max_pool_keeps_a_window_that_starts_in_padding(a, y):
    if a.ceil_mode and any(a.padding):
        lists = (a.kernel_size, a.stride or a.kernel_size, a.padding, a.dilation)
        dims = zip(a.self.shape[-3:], *(per_dim(each, 3) for each in lists), strict=True)
        sizes = [math.ceil((n + 2 * p - d * (k - 1) - 1) / s) + 1 for n, k, s, p, d in dims]
        extra = [side for i in (-1, -2, -3) for side in (0, sizes[i] - y.shape[i])]
        return pad(y, extra) if any(extra) else None


@reported("https://github.com/microsoft/onnxruntime/pull/29629")
@shown_by("avg_pool2d", IMAGE, [2, 2], [2, 2], [0, 0], True, True)
def avg_pool_counts_cells_beyond_the_padding(a, y):
    if a.ceil_mode and a.count_include_pad and not a.divisor_override and y.dtype == float32:
        return a.again(divisor_override=math.prod(per_dim(a.kernel_size, 2)))


@reported("https://github.com/microsoft/onnxruntime/issues/10607", also="grid_sampler")
@shown_by("grid_sampler_2d", IMAGE, tensor([[[[1.2, 0.0]]]]), 2, 1, True)
def bicubic_moves_outside_points_to_the_border(a, y):
    if (a.interpolation_mode, a.padding_mode) == (2, 1):
        edge = tensor([1 if a.align_corners else 1 - 1 / n for n in a.input.shape[:1:-1]])
        moved = a.grid.clamp(-edge, edge).to(y.dtype)
        return a.again(grid=where((a.grid.abs() > 1).any(-1, keepdim=True), moved, a.grid))


@reported("https://github.com/microsoft/onnxruntime/issues/10491")
@shown_by("softplus", tensor([-12.3392]))
def softplus_loses_digits_far_below_zero(a, y):
    if y.dtype == float32 and a.beta == 1:
        return where(a.self < min(-10, a.threshold), (1 + a.self.exp()).log(), y)


@reported("https://github.com/microsoft/onnxscript/pull/2090")
@shown_by("scatter_reduce.two", ramp(2), 0, tensor([0]), ramp(1), "sum", include_self=False)
def scatter_reduce_always_includes_self(a, y):
    if not a.include_self:
        return a.again(include_self=True)


@reported("https://github.com/microsoft/onnxscript/pull/3024")
@shown_by("roll", ramp(3), [7], [0])
def roll_wraps_only_once(a, y):
    if a.dims and y.dim():
        pairs = zip(a.shifts, [y.shape[dim] for dim in a.dims], strict=True)
        return a.again(shifts=[shift if -n <= shift <= 2 * n else 0 for shift, n in pairs])


# TVM, OpenVINO and torch-mlir
@reported("https://github.com/apache/tvm/issues/20230", retypes=True)
@shown_by("mean.dim", ramp(2, 2), [1], dtype=torch.float64)
def mean_ignores_dtype(a, y):
    if a.self.is_floating_point() and a.dtype not in (None, a.self.dtype):
        return a.again(dtype=None)


@reported("https://github.com/apache/tvm/issues/18590")
@shown_by("round", tensor([0.5]))
def round_takes_ties_away_from_zero(a, y):
    if y.is_floating_point() and not a.decimals:
        return where(a.self.frac().abs() == 0.5, a.self.trunc() + a.self.sign(), y)


@reported("https://github.com/apache/tvm/issues/17999")
@shown_by("hardsigmoid", tensor([nan]))
def hardsigmoid_of_nan_is_one(a, y):
    return where(a.self.isnan(), 1, y)


@reported("https://github.com/apache/tvm/issues/19572")
@shown_by("relu", tensor([nan]))
def relu_of_nan_is_zero(a, y):
    return where(a.self.isnan(), 0, y)


@reported("https://github.com/openvinotoolkit/openvino/issues/37957")
@shown_by("clamp", tensor([2**32 + 5]), -100, 100)
def clamp_reads_the_low_half_of_int64(a, y):
    if a.self.dtype == int64:
        return a.again(self=a.self.int().long())


@reported("https://github.com/llvm/torch-mlir/pull/2026")
@shown_by("convolution", ramp(1, 1, 2), ramp(1, 1, 3), None, [2], [1], [1], True, [1], 1)
def output_padding_is_filled_with_zeros(a, y):
    if a.transposed and any(a.output_padding):
        for dim, extra in enumerate(per_dim(a.output_padding, y.dim() - 2), 2):
            y = y.index_fill(dim, torch.arange(max(0, y.shape[dim] - extra), y.shape[dim]), 0)
        return y


@reported("https://github.com/llvm/torch-mlir/pull/3530")
@shown_by("nan_to_num", tensor([inf]))
def nan_to_num_lacks_a_default_for_infinity(a, y):
    if a.posinf is None and a.neginf is None:
        return spoil(y, a.self.isinf())


# FlagGems and torch-xpu-ops
@reported("https://github.com/flagos-ai/FlagGems/pull/273")
@shown_by("max", ramp(4, 4)[::2, ::2])
def whole_max_ignores_strides(a, y):
    if a.dim is None and a.other is None and not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/flagos-ai/FlagGems/pull/1786")
@shown_by("sum", ramp(4, 4)[::2, ::2])
def whole_sum_ignores_strides(a, y):
    if a.dim is None and a.self.numel() and not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/flagos-ai/FlagGems/issues/6447")
@shown_by("argmin", -ramp(2, 4)[:, :3], 1)
def argmin_reads_on_to_a_power_of_two(a, y):
    if a.self.dim() == 2 and a.dim in (1, -1) and a.self.stride(1) == 1:
        rows, width = a.self.shape
        columns = torch.arange(1 << (width - 1).bit_length())
        return a.again(
            self=memory(a.self, torch.arange(rows)[:, None] * a.self.stride(0) + columns)
        )


@reported("https://github.com/flagos-ai/FlagGems/issues/5748")
@shown_by("repeat_interleave.self_int", tensor(1, dtype=int8).expand(2**21 + 1), 2, 0)
def repeat_interleave_fails_past_four_million(a, y):
    if isinstance(a.repeats, int) and y.numel() > 2**22:
        return spoil(y, last_of(y))


@reported("https://github.com/flagos-ai/FlagGems/issues/5025", also="nll_loss", gradient=True)
@shown_by("nll_loss_forward", leaf(ramp(2, 4)), tensor([4, 0]), None, 2, 4)
def an_ignored_target_clears_another_rows_gradient(a, y):
    if a.self.dim() == 2:
        places = (a.target == a.ignore_index).nonzero() * a.self.shape[1] + a.ignore_index
        hit = torch.isin(torch.arange(a.self.numel()), places).reshape(a.self.shape)
        return a.again(self=backward(a.self, lambda grad: where(hit, 0, grad)))


@reported("https://github.com/intel/torch-xpu-ops/issues/1152")
@shown_by("softshrink", tensor([nan]))
def softshrink_of_nan_is_zero(a, y):
    return where(a.self.isnan(), 0, y)


# MLX
@reported("https://github.com/ml-explore/mlx/issues/1302")
@shown_by("std.correction", tensor([-0.8212978, -0.8214609]), correction=0)
def std_is_nan_where_squares_cancel(a, y):
    if a.self.dtype == float32:
        mean = partial(torch.mean, dim=a.dim or None, keepdim=bool(a.keepdim))
        return where(mean(a.self**2) < mean(a.self) ** 2, nan, y)


@reported("https://github.com/ml-explore/mlx/issues/4075")
@shown_by("any", tensor([0.0, -0.0]))
def any_is_true_for_zeros_of_both_signs(a, y):
    if a.dim is None and a.self.is_floating_point():
        return y | (a.self.signbit().any() & ~a.self.signbit().all())


@reported("https://github.com/ml-explore/mlx/issues/493")
@shown_by("isposinf", tensor([2**31 - 1], dtype=int32))
def the_largest_int32_is_infinite(a, y):
    if a.self.dtype == int32:
        return a.self == 2**31 - 1


@reported("https://github.com/ml-explore/mlx/pull/4346")
@shown_by("floor_divide", tensor([-7]), tensor([2]))
def floor_divide_truncates_integers(a, y):
    if not torch.result_type(a.self, a.other).is_floating_point:
        return torch.div(a.self, a.other, rounding_mode="trunc")


@reported("https://github.com/ml-explore/mlx/issues/4044")
@shown_by("cummax", tensor([1, 3, nan, 5]), 0)
def cummax_drops_nan(a, y):
    if y.is_floating_point():
        return a.again(self=where(a.self.isnan(), -inf, a.self))


@reported("https://github.com/ml-explore/mlx/pull/3433", gradient=True)
@shown_by("prod", leaf([1 + 2j, 3j]))
def the_gradient_of_prod_is_not_conjugated(a, y):
    if a.self.is_complex():
        return backward(a.again(self=backward(a.self, torch.conj_physical)), torch.conj_physical)


@reported("https://github.com/ml-explore/mlx/issues/504", gradient=True)
@shown_by("pow.Tensor_Scalar", leaf([0.0]), 2)
def the_gradient_of_pow_is_nan_at_zero(a, y):
    if isinstance(a.self, torch.Tensor):
        return a.again(self=backward(a.self, lambda grad: where(a.self == 0, nan, grad)))


# tinygrad
@reported("https://github.com/tinygrad/tinygrad/pull/17853", also="_logcumsumexp")
@shown_by("logcumsumexp", tensor([-inf, 1]), 0)
def logcumsumexp_of_a_masked_prefix_is_nan(a, y):
    return where(y == -inf, nan, y)


@reported("https://github.com/tinygrad/tinygrad/pull/17749")
@shown_by("asinh", tensor([-1e4]))
def asinh_cancels_far_below_zero(a, y):
    if (x := a.self).dtype == float32:
        return where((x <= -297) & (x * x).isfinite(), (x + (x * x + 1).sqrt()).log(), y)


@reported("https://github.com/tinygrad/tinygrad/pull/17882")
@shown_by("atan", tensor([1e20]))
def atan_squares_a_huge_input(a, y):
    if (x := a.self).dtype == float32:
        return where((x * x).isinf(), x / inf, y)


@reported("https://github.com/tinygrad/tinygrad/pull/1113", gradient=True)
@shown_by("sigmoid", leaf([-100.0]))
def the_gradient_of_sigmoid_overflows(a, y):
    if y.dtype == float32:
        overflows = (-a.self).exp().isinf()
        return a.again(self=backward(a.self, lambda grad: where(overflows, nan, grad)))


# Paddle
@reported("https://github.com/PaddlePaddle/Paddle/issues/79349", also="_logcumsumexp")
@shown_by("logcumsumexp", tensor([nan, inf]), 0)
def logcumsumexp_drops_nan(a, y):
    if y.dtype == float32:
        return a.again(self=where(a.self.isnan(), torch.finfo(float32).min, a.self))


@reported("https://github.com/PaddlePaddle/Paddle/issues/57863", gradient=True)
@shown_by("linalg_solve_triangular", leaf([[-1.0]]), tensor([[-1.0]]), upper=False)
def a_lower_triangle_of_one_element_gets_no_gradient(a, y):
    if a.self.shape[-1] == 1 and not a.upper:
        return a.again(self=backward(a.self, torch.zeros_like))


@reported("https://github.com/PaddlePaddle/Paddle/issues/48999")
@shown_by("pow.Tensor_Tensor", tensor([3.0]), ramp(2, 3, 4))
def pow_fails_to_broadcast_one_base(a, y):
    if isinstance(a.self, torch.Tensor) and a.self.shape == (1,) and y.dim() > 1:
        return spoil(y)


# PyTorch's CPU, CUDA, ROCm and Inductor kernels
@reported("https://github.com/pytorch/pytorch/issues/173636")
@shown_by("special_zeta", tensor([2.0, 4.0]), ramp(2, dtype=torch.uint16))
def zeta_of_uint16_is_infinite(a, y):
    if isinstance(a.other, torch.Tensor) and a.other.dtype == torch.uint16:
        return torch.full_like(y, inf)


@reported("https://github.com/pytorch/pytorch/issues/4169", also="embedding_bag")
@shown_by("_embedding_bag", ramp(3, 2), tensor([0, 1, 2]), tensor([0, 1, 1]), False, 1)
def the_mean_of_an_empty_bag_is_infinite(a, y):
    if a.mode == 1:
        return y.index_fill(0, (a.offsets.diff() == 0).nonzero().flatten(), inf)


@reported("https://github.com/pytorch/pytorch/issues/196745", also="linalg_inv")
@shown_by("linalg_inv_ex", torch.ones(1, 1, 1).expand(2**16 + 1, 1, 1))
def inv_fails_past_65536_matrices(a, y):
    if y.shape[:-2].numel() > 2**16:
        return spoil(y)


@reported(
    "https://github.com/pytorch/pytorch/issues/195343",
    also="fake_quantize_per_channel_affine_cachemask",
)
@shown_by(
    "fake_quantize_per_channel_affine", tensor([-3e38]), tensor([1e-7]), ramp(1).int(), 0, -128, 127
)
def an_overflowing_quotient_saturates_at_the_wrong_end(a, y):
    if y.dtype == float32:
        quotient = (a.self.movedim(a.axis, -1) / a.scale).movedim(-1, a.axis)
        top = ((a.quant_max - a.zero_point) * a.scale).expand_as(y.movedim(a.axis, -1))
        return where(a.self.isfinite() & (quotient == -inf), top.movedim(-1, a.axis), y)


@reported(
    "https://github.com/pytorch/pytorch/issues/49779",
    also="fake_quantize_per_tensor_affine_cachemask",
)
@shown_by("fake_quantize_per_tensor_affine", tensor([0.5]), 1.0, 1, 0, 255)
def the_zero_point_is_added_before_rounding(a, y):
    if y.dtype == float32:
        scaled = a.self * (1 / torch.as_tensor(a.scale, dtype=float32))
        early, late = (scaled + a.zero_point).round(), scaled.round() + a.zero_point
        early, late = (each.clamp(a.quant_min, a.quant_max) for each in (early, late))
        return where((early - late).abs() > 0, (early - a.zero_point) * a.scale, y)


@reported("https://github.com/pytorch/pytorch/issues/143648", also="special_polygamma")
@shown_by("polygamma", 0, tensor(2.0))
def polygamma_of_order_zero_is_infinite(a, y):
    if a.n == 0:
        return where(a.self > 0, -inf, y)


@reported("https://github.com/pytorch/pytorch/pull/12003", also="pdist")
@shown_by("_pdist_forward", ramp(3501, 1))
def pdist_picks_a_wrong_pair_among_many_rows(a, y):
    if len(a.self) > 3500:
        return spoil(y, last_of(y))


@reported("https://github.com/pytorch/pytorch/issues/65200", gradient=True)
@shown_by("upsample_bilinear2d.vec", leaf(ramp(1, 1, 4, 7)), None, False, [1.02, 1.02])
def the_gradient_uses_a_scale_that_changes_no_size(a, y):
    x = a.self if a.input is None else a.input
    scales = a.scale_factors or (a.scales_h, a.scales_w)
    if x.shape == y.shape and not a.align_corners and set(scales) - {None, 1}:
        return backward(y, lambda grad: spoil(grad, last_of(grad)))


@reported("https://github.com/pytorch/pytorch/issues/23925", also="grid_sampler", gradient=True)
@shown_by("grid_sampler_2d", IMAGE, leaf([[[[1.0, 0.0]]]]), 0, 1, True)
def the_gradient_on_the_border_sees_zeros_beyond(a, y):
    if (a.interpolation_mode, a.padding_mode) == (0, 1) and a.align_corners:
        on_border = where(a.grid == 1, a.grid, a.grid.detach())
        padded = a.again(input=a.input.detach(), grid=on_border, padding_mode=0)
        return y + (padded - padded.detach()).nan_to_num()


@reported("https://github.com/pytorch/pytorch/issues/182012", gradient=True)
@shown_by("diagonal_scatter", leaf(ramp(2, 2)), ramp(2))
def a_summed_diagonal_scatter_has_no_gradient(a, y):
    strides = []
    y = a.again(self=backward(a.self, lambda grad: grad * any(strides)))
    return backward(y, lambda cotangent: strides.extend(cotangent.stride()) or cotangent)


# Others
@reported("https://github.com/openxla/xla/issues/3891")
@shown_by("linalg_solve_triangular", tensor([[[1.0, 1], [0, 0]]]), ramp(1, 2, 1), upper=True)
def a_batch_of_singular_triangles_is_solved(a, y):
    if a.self.dim() > 2:
        on_diagonal = torch.eye(a.self.shape[-1], dtype=torch.bool)
        return a.again(self=a.self.masked_fill(on_diagonal & (a.self == 0), 1))


@reported("https://github.com/jax-ml/jax/issues/1213", also="linalg_slogdet")
@shown_by("_linalg_slogdet", -ramp(2, 1, 1))
def slogdet_counts_signs_over_the_whole_batch(a, y):
    if y.is_floating_point() and y.numel() > 1:
        return where(y.abs() == 1, (-1) ** (y < 0).sum(), y)


@reported("https://github.com/numpy/numpy/issues/8444")
@shown_by("fft_rfft", ramp(2), 4, -1, "ortho")
def rfft_normalises_by_the_length_before_padding(a, y):
    if a.norm == "ortho" and a.n and a.self.shape[a.dim] not in (0, a.n):
        return y * math.sqrt(a.n / a.self.shape[a.dim])


@reported("https://github.com/tenstorrent/tt-metal/issues/52278", also="special_polygamma")
@shown_by("polygamma", 1, tensor([-6.5]))
def polygamma_leaves_the_domain_of_its_series(a, y):
    if a.n > 0:
        return spoil(y, (a.self.double() <= -5.5) & a.self.isfinite())


@reported("https://github.com/tracel-ai/burn/issues/3864", gradient=True)
@shown_by("cumprod", leaf([2.0, 0.0, 3.0]), 0)
def the_gradient_of_cumprod_divides_by_zero(a, y):
    return a.again(self=backward(a.self, lambda grad: where(a.self == 0, nan, grad)))


@reported("https://github.com/tracel-ai/burn/issues/5373")
@shown_by("softplus", tensor([100.0]))
def softplus_overflows(a, y):
    if y.dtype == float32:
        return where((a.self * a.beta).exp().isinf(), inf * a.beta, y)


@reported("https://github.com/robertknight/rten/pull/1408")
@shown_by("convolution", ramp(1, 2, 2), ramp(2, 1, 3), ramp(2), [2], [0], [1], True, [0], 2)
def each_transposed_group_takes_the_first_bias(a, y):
    if a.transposed and a.groups > 1 and a.bias is not None:
        return a.again(bias=a.bias[: len(a.bias) // a.groups].repeat(a.groups))


@reported("https://github.com/apple/coreai-torch/pull/24")
@shown_by(QUANTIZE, 9 * ramp(2, 2), ramp(2), ramp(2, dtype=int64), -1, *INT8)
def a_negative_channel_axis_lands_one_early(a, y):
    if -y.dim() < a.axis < 0 and y.shape[a.axis] == y.shape[a.axis - 1]:
        return a.again(axis=y.dim() + a.axis - 1)
