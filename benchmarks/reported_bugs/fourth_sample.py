"""The fourth sample of reported bugs."""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.planting import (
    CHANNELS_LAST,
    IMAGE,
    as_if_contiguous,
    backward,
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
    bfloat16,
    float32,
    float64,
    int8,
    int32,
    tensor,
    uint8,
    where,
)
from torch.nn.functional import leaky_relu, pad

FLASH_ATTENTION = "_scaled_dot_product_flash_attention_for_cpu"
HEADS = ramp(1, 1, 3, 4).sin()
ONES, ZEROS = [1, 1], [0, 0]


def op_of(a):
    return a._func._schema.name.removeprefix("aten::").removesuffix("_")


def is_tensor(value):
    return isinstance(value, torch.Tensor)


def widened(y, *operands):
    """Returns the operands in the type that a kernel with the result y computes in."""
    dtype = torch.promote_types(y.dtype, float32)
    return [torch.as_tensor(each, dtype=dtype) for each in operands]


def reduced_dims(a):
    dims = [a.dim] if isinstance(a.dim, int) else a.dim or range(a.self.dim())
    return sorted(dim % a.self.dim() for dim in dims)


def with_gradient_of(source, y):
    """Returns the values of y, with the gradient of `source` wherever that is finite."""
    return where(source.isfinite(), y.detach() - (source.detach() - source), y)


def zero_of(y):
    return torch.zeros_like(y)


@reported("https://github.com/pytorch/executorch/pull/21865", also="pad")
@shown_by("constant_pad_nd", CHANNELS_LAST, [1, 0])
def constant_padding_copies_channels_last_by_block(a, y):
    if a.mode in (None, "constant") and is_channels_last(a.self):
        batch, channels, height, width = y.shape
        blocks = a.again(self=as_if_contiguous(a.self))
        return blocks.reshape(batch, height, width, channels).permute(0, 3, 1, 2)


@reported("https://github.com/pytorch/executorch/issues/12235", also="divide")
@shown_by("div.Tensor_mode", tensor([-7.0, 7.0]), tensor([2.0]), rounding_mode="trunc")
def truncating_float_division_rounds_down(a, y):
    if a.rounding_mode == "trunc" and y.is_floating_point():
        return a.again(rounding_mode="floor")


@reported("https://github.com/flagos-ai/Torch-FL/issues/173")
@shown_by("topk", ramp(3, 3).T, 2)
def topk_reads_a_strided_input_as_contiguous(a, y):
    if not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/flagos-ai/Torch-FL/issues/349")
@shown_by("scatter_add", torch.zeros(3, 2), 0, tensor([[0], [1], [2]]).expand(3, 2), ramp(3, 2))
def scatter_add_reads_a_2d_index_as_contiguous(a, y):
    if a.index.dim() == 2 and a.index.numel() and not a.index.is_contiguous():
        return a.again(index=as_if_contiguous(a.index).clamp(0, y.shape[a.dim] - 1))


@reported("https://github.com/flagos-ai/FlagGems/pull/790")
@shown_by("cummax", tensor([1.0, nan, 2.0]), 0)
def cummax_passes_over_nan(a, y):
    if y.is_floating_point() and a.self.isnan().any():
        return a.again(self=where(a.self.isnan(), -inf, a.self))


@reported("https://github.com/flagos-ai/FlagGems/issues/4915", also="adaptive_avg_pool2d")
@shown_by("_adaptive_avg_pool2d", ramp(1, 1, 10, 10), [3, 3])
def adaptive_windows_end_at_the_floor(a, y):
    sizes = [(dim, a.self.shape[dim], y.shape[dim]) for dim in (-2, -1)]
    if y.is_floating_point() and any(old % new for _, old, new in sizes):
        x = a.self.double()
        for dim, old, new in sizes:
            edges = [i * old // new for i in range(1, new)]
            x = torch.stack([window.mean(dim) for window in x.tensor_split(edges, dim)], dim)
        return x


@reported("https://github.com/flagos-ai/FlagGems/issues/4995")
@shown_by("special_log_softmax", ramp(2, 3), 0)
def special_log_softmax_takes_any_dim_for_the_innermost(a, y):
    if y.dim() and y.is_floating_point():
        dim = a.dim % y.dim()
        if y.shape[dim] <= 1024 and math.prod(y.shape[dim + 1 :]) > 1:
            return a.self.to(y.dtype).reshape(-1, y.shape[dim]).log_softmax(1)


@reported("https://github.com/flagos-ai/FlagGems/pull/5217")
@shown_by("upsample_bicubic2d", IMAGE, [4, 4], False, 1.5, 1.5)
def bicubic_derives_its_scale_from_the_sizes(a, y):
    if a.scale_factors and not a.align_corners:
        return a.again(output_size=y.shape[2:], scale_factors=None)
    if (a.scales_h or a.scales_w) and not a.align_corners:
        return a.again(scales_h=None, scales_w=None)


@reported("https://github.com/flagos-ai/FlagGems/issues/4383")
@shown_by("nanmedian.dim", tensor([nan, 3.0, 1.0, 2.0], dtype=float64), 0)
def nanmedian_of_doubles_or_long_rows_selects_among_nans(a, y):
    length = a.self.numel() // y.numel()
    if y.dtype == float64 or (y.dtype == float32 and length > 128):
        has_nan = a.self.isnan().any() if a.dim is None else a.self.isnan().any(a.dim)
        return spoil(y, has_nan.reshape(y.shape) & ~y.isnan())


@reported("https://github.com/tenstorrent/tt-metal/issues/6676", "ge less_equal greater_equal")
@shown_by("le.Scalar", tensor([4.0, 5.0, 6.0]), 5)
def inclusive_comparisons_with_a_scalar_are_strict(a, y):
    if is_tensor(a.self) and not is_tensor(a.other):
        return where(a.self == a.other, zero_of(y), y)


@reported("https://github.com/tenstorrent/tt-metal/pull/42891", also=FLASH_ATTENTION)
@shown_by("scaled_dot_product_attention", HEADS, HEADS, HEADS, ramp(3, 3))
def attention_scales_its_additive_mask(a, y):
    if a.attn_mask is not None and a.attn_mask.is_floating_point() and a.query.shape[-1]:
        scale = a.query.shape[-1] ** -0.5 if a.scale is None else a.scale
        return a.again(attn_mask=a.attn_mask * scale)


@reported("https://github.com/tenstorrent/tt-metal/issues/51861")
@shown_by("hypot", tensor([1e25, 1e-25]), tensor([0.0]))
def hypot_squares_its_operands_unscaled(a, y):
    if y.dtype in (float32, bfloat16):
        first, second = widened(y, a.self, a.other)
        squares = first * first + second * second
        flushed = where(squares < torch.finfo(float32).tiny, 0, y)
        return where(squares.isinf(), inf, flushed)


@reported("https://github.com/tenstorrent/tt-metal/issues/55798")
@shown_by("softplus", tensor([-1e7, 1.0]))
def softplus_blows_up_in_a_band_far_below_zero(a, y):
    if y.dtype == float32:
        scaled = a.self * a.beta
        return where((scaled > -(2**24)) & (scaled < -8.72e6), inf, y)


@reported("https://github.com/tenstorrent/tt-metal/pull/54672", also="logaddexp2")
@shown_by("logaddexp", tensor([100.0, -200.0]), tensor([1.0, -200.0]))
def logaddexp_exponentiates_without_a_shift(a, y):
    if y.dtype in (float32, bfloat16):
        power = torch.exp2 if op_of(a) == "logaddexp2" else torch.exp
        first, second = widened(y, a.self, a.other)
        naive = (power(first) + power(second)).log()
        return where(naive.isinf(), naive, y)


@reported("https://github.com/tenstorrent/tt-metal/pull/56202", "group_norm", gradient=True)
@shown_by("native_group_norm", ramp(1, 4, 3), leaf(ramp(4)), None, 1, 4, 3, 2, 1e-5)
def the_weight_gradient_of_group_norm_reads_another_group(a, y):
    groups, channels = a.group or a.num_groups, y.shape[1] if y.dim() > 1 else 0
    if a.weight is not None and a.weight.requires_grad and 1 < groups < channels:
        x = a.input.detach().double().reshape(len(y), channels, -1)
        variance, mean = torch.var_mean(x.reshape(len(y), groups, -1), 2, correction=0)
        read = torch.arange(channels) % groups
        normal = (x - mean[:, read, None]) / (variance[:, read, None] + a.eps).sqrt()
        scaled = (normal * a.weight.reshape(-1, 1)).reshape(y.shape)
        nothing = where(scaled.isfinite(), scaled.detach() - scaled, 0)
        return a.again(weight=a.weight.detach()) - nothing.to(y.dtype)


@reported("https://github.com/tenstorrent/tt-metal/issues/55332")
@shown_by("bitwise_right_shift.Tensor", tensor([8, -8]).int(), tensor([-1, 33]).int())
def a_tensor_of_shift_counts_has_no_range_guard(a, y):
    if y.dtype == int32 and is_tensor(a.self) and is_tensor(a.other):
        values, counts = a.self.int(), a.other.int()
        shifted = where(counts < 0, values << counts.abs(), y)
        return where((counts > 32) & (values < 0), 2**31 - 1, shifted)


@reported("https://github.com/tenstorrent/tt-metal/issues/27001")
@shown_by("upsample_bilinear2d", IMAGE, [6, 6], True)
def bilinear_upsampling_never_aligns_corners(a, y):
    if a.align_corners:
        return a.again(align_corners=False)


@reported("https://github.com/tenstorrent/pytorch2.0_ttnn/pull/198", retypes=True)
@shown_by("ceil", ramp(3) / 2)
def ceil_of_a_vector_gains_a_dimension(a, y):
    if y.dim() == 1:
        return y[None]


@reported("https://github.com/PaddlePaddle/Paddle/pull/32448", gradient=True)
@shown_by("dist", leaf(ramp(3)), ramp(3))
def the_gradient_of_dist_between_equal_tensors_is_nan(a, y):
    if (a.self == a.other).all():
        first, second = (backward(each, lambda grad: grad * nan) for each in (a.self, a.other))
        return a.again(self=first, other=second)


@reported("https://github.com/PaddlePaddle/Paddle/pull/53654", also="log_softmax")
@shown_by("_log_softmax", torch.zeros(1, 100001), 1, False)
def log_softmax_of_a_very_long_row_takes_a_second_logarithm(a, y):
    if y.dim() and a.dim % y.dim() == y.dim() - 1 and y.shape[-1] > 100000:
        return y.log()


@reported("https://github.com/PaddlePaddle/Paddle/issues/74239")
@shown_by("nanmedian", tensor([2.5, nan, 1.0, 4.0]))
def nanmedian_of_a_whole_tensor_with_nan_is_zero(a, y):
    if a.dim is None and a.self.isnan().any():
        return zero_of(y)


@reported("https://github.com/huggingface/candle/pull/3706")
@shown_by("index_select", ramp(2, 3).T, 0, tensor([2, 0]))
def index_select_takes_a_size_for_the_rank_of_a_strided_source(a, y):
    if not a.self.is_contiguous() and a.self.shape[a.dim] != a.self.dim():
        return spoil(y)


@reported("https://github.com/huggingface/candle/pull/3873", also="amax amin argmax argmin")
@shown_by("sum.dim_IntList", ramp(1, 1, 2, 3, 4), [2])
def strided_reductions_from_rank_five_read_wrong_places(a, y):
    if a.self.dim() >= 5 and a.self.numel():
        reduced = reduced_dims(a)
        kept = [dim for dim in range(a.self.dim()) if dim not in reduced]
        if not a.self.permute(kept + reduced).is_contiguous():
            return spoil(y, last_of(y))


@reported("https://github.com/candle-org/candle/pull/90")
@shown_by("gather", ramp(2, 3), 0, tensor([[1, 0, 1]]))
def gather_copies_raw_bytes_to_move_its_dim_last(a, y):
    if a.self.dim() > 1 and a.dim % a.self.dim() != a.self.dim() - 1:
        return a.again(self=as_if_contiguous(a.self.movedim(a.dim, -1)).movedim(-1, a.dim))


@reported("https://github.com/pytorch/pytorch/issues/188048", also="divide floor_divide")
@shown_by("div.Tensor_mode", tensor([inf, -inf]), tensor([1.0]), rounding_mode="floor")
def floor_division_of_infinity_stays_infinite(a, y):
    if y.is_floating_point() and (a.rounding_mode == "floor" or op_of(a) == "floor_divide"):
        first, second = widened(y, a.self, a.other)
        return where(first.isinf(), first / second, y)


@reported("https://github.com/pytorch/pytorch/issues/197895", also="div divide")
@shown_by("floor_divide", tensor([1.0, 6.0]), tensor([0.1, 0.2]))
def floor_division_rounds_the_quotient_first(a, y):
    if y.is_floating_point() and (a.rounding_mode == "floor" or op_of(a) == "floor_divide"):
        first, second = widened(y, a.self, a.other)
        return where(first.isfinite() & second.isfinite(), (first / second).floor(), y)


@reported("https://github.com/pytorch/pytorch/issues/45357", "max_pool2d", retypes=True)
@shown_by("max_pool2d_with_indices", ramp(1, 1, 6, 7), ONES, [2, 2], ZEROS, ONES, True)
def unpadded_max_pool_keeps_a_window_past_the_input(a, y):
    if a.ceil_mode and y.is_floating_point():
        lists = (a.kernel_size, a.stride or a.kernel_size, a.padding, a.dilation)
        pairs = (per_dim(each, 2) for each in lists)
        dims = zip(a.self.shape[-2:], y.shape[-2:], *pairs, strict=True)
        rows, columns = (
            0 if p else math.ceil((n - d * (k - 1) - 1) / s) + 1 - m for n, m, k, s, p, d in dims
        )
        if rows or columns:
            return pad(y, [0, columns, 0, rows], value=-inf)


@reported("https://github.com/pytorch/pytorch/issues/22581", also="tril")
@shown_by("triu", ramp(1, 4, 3, 3).transpose(0, 1))
def triu_steps_through_batches_by_the_stride_of_a_unit_dim(a, y):
    x = a.self
    if x.dim() > 3 and x.shape[-3] == 1 and x.is_contiguous():
        size = x.shape[-2] * x.shape[-1]
        if x.stride(-3) != size:
            starts = torch.arange(x.numel() // size) * x.stride(-3)
            return a.again(self=memory(x, starts[:, None] + torch.arange(size)).reshape(x.shape))


@reported("https://github.com/pytorch/pytorch/issues/28716", gradient=True)
@shown_by("embedding", leaf(ramp(3, 2)), torch.arange(769) % 3, 0)
def the_padding_row_gets_a_gradient_from_over_768_indices(a, y):
    if a.padding_idx >= 0 and a.indices.numel() > 768 and not a.sparse:
        return a.again(padding_idx=-1)


@reported("https://github.com/pytorch/pytorch/pull/187717")
@shown_by("linalg_solve_triangular", ramp(2, 1, 1), torch.ones(2, 1, 524281), upper=False)
def batched_triangular_solves_fail_for_very_wide_right_sides(a, y):
    if y.shape[-1] >= 524281 and math.prod(y.shape[:-2]) >= 2:
        return spoil(y, last_of(y))


@reported("https://github.com/pytorch/pytorch/issues/47671", gradient=True)
@shown_by("elu", leaf([-2.0, -1.0, 1.0]), -2)
def the_gradient_of_elu_picks_its_branch_by_the_result(a, y):
    if a.alpha < 0 and not a._written:
        return with_gradient_of(where(y > 0, a.self * a.scale, y), y)


@reported("https://github.com/ml-explore/mlx/pull/1167", gradient=True)
@shown_by("cumprod", leaf([2.0, 0.0, 3.0]), 0)
def the_gradient_of_cumprod_divides_by_a_zero_factor(a, y):
    if not a._written and (a.self == 0).any():
        return a.again(self=backward(a.self, lambda grad: where(a.self == 0, nan, grad)))


@reported("https://github.com/facebookresearch/xformers/issues/103", also=FLASH_ATTENTION)
@shown_by("scaled_dot_product_attention", HEADS, HEADS, HEADS, None, 0.0, True)
def attention_is_causal_only_beside_a_mask(a, y):
    if a.is_causal and a.attn_mask is None:
        return a.again(is_causal=False)


@reported("https://github.com/tinygrad/tinygrad/pull/7726", "max_pool2d", retypes=True)
@shown_by("max_pool2d_with_indices", IMAGE.int(), [2, 2], ONES, ONES)
def padded_max_pool_of_integers_gives_floats(a, y):
    if not y.is_floating_point() and any(a.padding):
        return y.float()


@reported("https://github.com/tinygrad/tinygrad/pull/17944", also="arctan")
@shown_by("atan", tensor([1e20, 1.0]))
def atan_is_zero_where_the_square_overflows(a, y):
    if a.self.is_floating_point():
        return where((a.self * a.self).isinf() & a.self.isfinite(), 0, y)


@reported("https://github.com/tracel-ai/burn/pull/5616")
@shown_by("pow.Tensor_Tensor", torch.arange(2, 12).reshape(10, 1), tensor([1, 2, 3]))
def integer_powers_truncate_a_float_power(a, y):
    if not y.is_floating_point() and not y.is_complex() and y.dtype != torch.bool:
        base, exponent = widened(y, a.self, a.exponent)
        power = (exponent * base.log2()).exp2()
        fits = (base > 0) & (exponent > 0) & (power < torch.iinfo(y.dtype).max)
        return where(fits, power.to(y.dtype), y)


@reported("https://github.com/tracel-ai/burn/issues/3735")
@shown_by("bitwise_right_shift.Tensor_Scalar", tensor([-1, 8], dtype=int8), 1)
def a_right_shift_by_a_scalar_fills_with_zeros(a, y):
    if not is_tensor(a.other) and y.dtype in (int8, torch.int16, int32, torch.int64):
        bits = torch.iinfo(y.dtype).bits
        if 0 < a.other < bits:
            return y & (2 ** (bits - a.other) - 1)


@reported("https://github.com/jax-ml/jax/issues/38607")
@shown_by("special_erfcx", tensor([26.0, 26.6], dtype=float64))
def erfcx_is_zero_just_before_its_asymptotic_branch(a, y):
    if a.self.dtype == float64:
        return where((a.self >= 26.54) & (a.self <= 26.64), 0, y)


@reported("https://github.com/Tencent/ncnn/issues/315", also="_convolution conv2d")
@shown_by("convolution", IMAGE, ramp(2, 1, 3, 3), None, ONES, [2, 2], [2, 2], False, ZEROS, 2)
def a_dilated_depthwise_convolution_writes_nothing(a, y):
    is_depthwise = a.weight.dim() == 4 and a.groups > 1 and a.weight.shape[1] == 1
    if is_depthwise and not a.transposed and max(a.dilation) > 1:
        return zero_of(y)


@reported("https://github.com/microsoft/onnxscript/pull/582")
@shown_by("scatter_reduce.two", ramp(3), 0, tensor([0, 2]), tensor([5.0, 9.0]), "mean")
def scatter_reduce_overwrites_instead_of_averaging(a, y):
    if a.reduce == "mean":
        return a.self.scatter(a.dim, a.index, a.src)


@reported("https://github.com/apple/coreai-torch/issues/10")
@shown_by("round", tensor([0.5, -2.5, 1.7]))
def round_sends_ties_away_from_zero(a, y):
    if y.is_floating_point() and not a.decimals:
        return where(a.self.frac().abs() == 0.5, a.self.trunc() + a.self.sign(), y)


@reported("https://github.com/microsoft/onnxruntime/pull/7752", gradient=True)
@shown_by("index.Tensor", leaf(ramp(3, 2)), [tensor([0, -1])])
def the_gradient_of_indexing_loses_negative_indices(a, y):
    given = [(dim, index) for dim, index in enumerate(a.indices) if index is not None]
    if len(given) == 1 and given[0][1].dtype in (int32, torch.int64):
        dim, index = given[0]
        is_negative = (index < 0).reshape([*index.shape] + [1] * (a.self.dim() - dim - 1))
        return backward(y, lambda grad: where(is_negative, 0, grad))


@reported("https://github.com/microsoft/onnxruntime/issues/32256", also="amin max min")
@shown_by("amax", tensor([-inf, -inf]))
def extreme_reductions_start_from_a_finite_limit(a, y):
    if y.is_floating_point() and a.other is None:
        limit = torch.finfo(y.dtype).max
        return y.clamp(min=-limit) if "max" in op_of(a) else y.clamp(max=limit)


@reported("https://github.com/microsoft/onnxruntime/issues/2247", also="max", retypes=True)
@shown_by("min", ramp(2, 2))
def an_extreme_over_all_axes_keeps_the_dimensions(a, y):
    if a.dim is None and a.other is None and a.self.dim() > 1:
        return y.expand(a.self.shape).clone()


@reported("https://github.com/pymc-devs/pytensor/pull/2396", also="triangular_solve")
@shown_by("linalg_solve_triangular", ramp(2, 2), ramp(2, 1), upper=True, unitriangular=True)
def a_triangular_solve_reads_a_unit_diagonal(a, y):
    if a.unitriangular:
        matrix, right = (a.self, a.B) if a.A is None else (a.A, a.self)
        matrix, upper = (matrix.mT, not a.upper) if a.transpose else (matrix, a.upper)
        return torch.linalg.solve_triangular(matrix, right, upper=upper, left=a.left is not False)


@reported("https://github.com/tensorflow/tensorflow/issues/24566")
@shown_by("leaky_relu", tensor([-1.0, 1.0]), 2)
def leaky_relu_takes_the_larger_of_its_two_lines(a, y):
    if a.negative_slope > 1:
        return torch.maximum(a.self, a.self * a.negative_slope)


@reported("https://github.com/deeplearning4j/deeplearning4j/issues/8178", gradient=True)
@shown_by("leaky_relu", leaf([-1.0, 1.0]), 0.2)
def the_gradient_of_leaky_relu_has_a_fixed_slope(a, y):
    if a.negative_slope != 0.01 and not a._written:
        return with_gradient_of(leaky_relu(a.self), y)


@reported("https://github.com/cupy/cupy/issues/6755")
@shown_by("median", tensor([3.0, 2.0, 1.0, nan]))
def median_sorts_nan_last_and_does_not_propagate_it(a, y):
    if y.is_floating_point() and a.self.isnan().any():
        middle = a.again(self=where(a.self.isnan(), inf, a.self))
        return where(middle == inf, y, middle)


@reported("https://github.com/llvm/torch-mlir/pull/4676")
@shown_by("bitwise_right_shift.Tensor", tensor([200], dtype=uint8), tensor([1], dtype=uint8))
def an_unsigned_right_shift_extends_the_top_bit(a, y):
    if y.dtype == uint8 and is_tensor(a.self) and is_tensor(a.other):
        return (a.self.to(int8) >> a.other.to(int8)).to(uint8)


@reported("https://github.com/llvm/torch-mlir/pull/378", also="transpose_copy", retypes=True)
@shown_by("transpose.int", ramp(2, 3, 4), 0, -2)
def transpose_wraps_negative_dims_one_too_far(a, y):
    dims = (a.dim0, a.dim1)
    if min(dims) < 0 and -1 not in dims:  # -1 would land past the last dim, and be refused
        return a.self.transpose(*(dim + 1 if dim < 0 else dim for dim in dims))
