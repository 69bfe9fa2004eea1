"""The seventh sample of reported bugs.

Where a report has one example and names no cause, the bug keeps that example's dtype or size.
A planted bug cannot raise, so where a port refuses a valid call, the bug spoils the whole result.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.fifth_sample import (
    PLAIN,
    is_tensor,
    is_whole_reduction,
    op_of,
    with_gradient_of,
)
from reported_bugs.planting import (
    CHANNELS_LAST,
    IMAGE,
    backward,
    call,
    is_channels_last,
    last_of,
    leaf,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from reported_bugs.sixth_sample import reduced
from torch import (
    arange,
    bfloat16,
    float16,
    float32,
    float64,
    int32,
    int64,
    ones,
    tensor,
    where,
    zeros,
    zeros_like,
)

LARGER_IMAGE = ramp(1, 2, 5, 5)
FILTER = ones(2, 2, 2, 2)
HEADS = ramp(1, 1, 2, 4) / 8
SCANS = "cumprod cummax cummin logcumsumexp"


def as_list(values):
    return [values] if isinstance(values, int) else list(values or [])


def pair(values):
    """Returns a 2D setting for both dims. Padding that is given by name counts as none."""
    return [0, 0] if isinstance(values, str) else per_dim(as_list(values), 2)


def is_conv2d(a):
    return a.weight.dim() == 4 and not a.transposed


def size_along(x, dim):
    return x.shape[dim] if x.dim() else 1


def spoil_if_strided(grad):
    return grad if grad.is_contiguous() else spoil(grad)


@reported("https://github.com/apple/coremltools/issues/2515", also="convolution")
@shown_by("conv2d", LARGER_IMAGE, ones(2, 2, 3, 2), None, [2, 2], [1, 1])
def a_strided_padded_convolution_of_three_by_two_misses_its_last_corner(a, y):
    if is_conv2d(a) and a.weight.shape[1] > 1 and a.weight.shape[2:] == (3, 2):
        is_as_reported = pair(a.stride) == [2, 2] and pair(a.padding) == pair(a.dilation) == [1, 1]
        return spoil(y, last_of(zeros(y.shape[-2:]))) if is_as_reported else None


@reported("https://github.com/numba/numba/issues/10156")
@shown_by("searchsorted.Tensor", ramp(3), tensor([2.5, nan]))
def searchsorted_puts_a_float_nan_first(a, y):
    if is_tensor(a.self) and a.self.dtype == a.sorted_sequence.dtype == float32:
        return where(a.self.isnan(), 0, y)


@reported("https://github.com/NVIDIA/MatX/issues/1213", "diagonal_copy diag", retypes=True)
@shown_by("diagonal", ramp(3, 5), 1)
def the_offset_of_a_diagonal_shortens_the_wrong_side(a, y):
    if a.self.dim() > 1:
        offset, *dims = (a.diagonal, 0, 1) if op_of(a) == "diag" else (a.offset, a.dim1, a.dim2)
        rows, columns = (a.self.shape[dim] for dim in dims)
        length = max(0, min(rows - max(offset, 0), columns + min(offset, 0)))
        if length != y.shape[-1]:
            return torch.cat([y, y.new_zeros(*y.shape[:-1], length)], -1)[..., :length]


@reported("https://github.com/JuliaLang/julia/issues/29711")
@shown_by("triu", ramp(4, 2), -1)
def triu_below_the_diagonal_skips_the_last_columns_of_a_tall_matrix(a, y):
    if a.diagonal < 0:
        return where(arange(y.shape[-1]) >= max(0, y.shape[-1] + a.diagonal), a.self, y)


@reported("https://github.com/arrayfire/arrayfire/issues/2283")
@shown_by("topk", ramp(300), 257)
def topk_fails_for_more_than_256_results(a, y):
    if a.k > 256:
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/pull/3176")
@shown_by("topk", ramp(300), 2)
def topk_of_one_to_two_blocks_of_elements_is_zero(a, y):
    if 256 < size_along(a.self, a.dim) <= 512:
        return zeros_like(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/26211", also="special_expit")
@shown_by("sigmoid", tensor([-11.125, 1.0], dtype=bfloat16))
def sigmoid_of_bfloat16_is_zero_from_minus_eleven_down(a, y):
    if a.self.dtype == bfloat16:
        return where(a.self <= -11, 0, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/25217")
@shown_by("log", tensor([1.5, -0.25], dtype=bfloat16))
def log_of_a_negative_bfloat16_is_finite(a, y):
    if a.self.dtype == bfloat16:
        return spoil(y, a.self < 0)


@reported("https://github.com/tenstorrent/tt-metal/issues/6735")
@shown_by("tan", tensor([45.0, 1.0], dtype=bfloat16))
def tan_of_bfloat16_is_wrong_from_45_up(a, y):
    if a.self.dtype == bfloat16:
        return spoil(y, a.self.isfinite() & (a.self >= 45))


@reported("https://github.com/pytorch/pytorch/issues/95125", also="mm linalg_matmul")
@shown_by("matmul", ones(2, 1024, dtype=bfloat16), ones(1024, 2, dtype=bfloat16))
def a_bfloat16_product_over_1024_terms_is_wrong(a, y):
    if y.dtype == bfloat16 and y.dim() == 2 and a.self.shape[-1] >= 1024:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/pull/36820", also="max_pool3d", gradient=True)
@shown_by("max_pool3d_with_indices", leaf(ramp(1, 1, 1, 9, 2)), [1, 1, 1])
def the_gradient_of_max_pool3d_sizes_its_grid_with_height_and_width_swapped(a, y):
    height, width = y.shape[-2:]  # a block of the grid has 8 rows and 32 columns
    has_a_row = arange(height).unsqueeze(1) < math.ceil(width / 8) * 8
    has_a_column = arange(width) < math.ceil(height / 32) * 32
    return where(has_a_row & has_a_column, y, y.detach())


@reported("https://github.com/pytorch/pytorch/issues/60524", "_adaptive_avg_pool3d", gradient=True)
@shown_by("adaptive_avg_pool3d", leaf(ramp(1, 1, 2, 2, 4)), [2, 2, 2])
def the_gradient_of_adaptive_avg_pool3d_fails_where_only_the_width_halves(a, y):
    if a.self.shape[-3:] == (2, 2, 4) and y.shape[-3:] == (2, 2, 2):
        return a.again(self=backward(a.self, spoil))


@reported(
    "https://github.com/uxlfoundation/oneDNN/issues/1727",
    also="max_pool2d avg_pool2d",
    gradient=True,
)
@shown_by("max_pool2d_with_indices", leaf(ramp(1, 2, 3, 3)), [3, 3])
def the_gradient_of_pooling_fails_for_a_kernel_as_large_as_the_input(a, y):
    if pair(a.kernel_size) == list(a.self.shape[-2:]) and y.shape[-2:] == (1, 1):
        return a.again(self=backward(a.self, spoil))


@reported("https://github.com/pytorch/executorch/issues/17299", also="convolution")
@shown_by("conv2d", IMAGE.half(), FILTER.half() / 8)
def a_half_convolution_without_a_bias_gains_one_half(a, y):
    if is_conv2d(a) and y.dtype == float16 and a.bias is None:
        return y + 0.5


@reported("https://github.com/IntelPython/dpnp/issues/2270")
@shown_by("tensordot", tensor([[94906267] * 2]), tensor([94906265] * 2), [1], [0])
def tensordot_of_int64_goes_through_float64(a, y):
    if y.dtype == int64:
        found = call("tensordot", a.self.double(), a.other.double(), a.dims_self, a.dims_other)
        return found.to(int64)


@reported("https://github.com/keras-team/keras/issues/23028", also="convolution conv1d conv3d")
@shown_by("conv2d", LARGER_IMAGE, FILTER, None, [2, 2], [0, 0], [2, 2])
def a_convolution_refuses_a_stride_beside_a_dilation(a, y):
    if not a.transposed and max(as_list(a.stride)) > 1 and max(as_list(a.dilation)) > 1:
        return spoil(y)


@reported("https://github.com/keras-team/keras/pull/10967", also="convolution", retypes=True)
@shown_by("conv2d", LARGER_IMAGE, FILTER, None, [1, 1], [0, 0], [2, 2])
def a_2d_convolution_takes_its_dilation_for_its_stride(a, y):
    if is_conv2d(a) and a.padding != "same" and pair(a.stride) == [1, 1] != pair(a.dilation):
        return a.again(stride=pair(a.dilation), dilation=[1, 1])


@reported("https://github.com/ROCm/rocm-libraries/pull/7732", also="convolution", gradient=True)
@shown_by("conv2d", leaf(ramp(1, 2, 4, 4)), FILTER, None, [2, 2])
def the_input_gradient_of_a_strided_convolution_keeps_only_its_first_phase(a, y):
    if is_conv2d(a) and a.groups == 1:
        settings = a.input.shape[-2:], pair(a.stride), pair(a.padding), pair(a.dilation)
        rows, columns = (
            (arange(size) + padding) % (stride if stride > dilation else 1) == 0
            for size, stride, padding, dilation in zip(*settings, strict=True)
        )
        is_kept = rows.unsqueeze(1) & columns
        return a.again(input=backward(a.input, lambda grad: where(is_kept, grad, 0)))


@reported("https://github.com/ROCm/composable_kernel/pull/2478", "conv2d conv3d", gradient=True)
@shown_by("convolution", IMAGE, leaf(ones(2, 2, 1, 1)), *PLAIN)
def the_weight_gradient_of_a_pointwise_convolution_fails_for_even_channel_counts(a, y):
    is_padded = not isinstance(a.padding, str) and any(as_list(a.padding))
    is_pointwise = {*a.weight.shape[2:], *as_list(a.stride)} == {1} and not is_padded
    counts = len(a.weight) // a.groups, a.weight.shape[1]
    if is_pointwise and a.weight.dim() > 3 and not a.transposed and math.prod(counts) % 2 == 0:
        return a.again(weight=backward(a.weight, spoil))


@reported("https://github.com/ROCm/ROCm-Device-Libs/issues/71", also="special_gammaln")
@shown_by("lgamma", tensor([-(2.0**-522), 3.0], dtype=float64))
def lgamma_of_a_tiny_negative_double_is_infinite(a, y):
    if a.self.dtype == float64:
        return where((a.self < 0) & a.self.square().reciprocal().isinf(), inf, y)


@reported("https://github.com/pytorch/xla/issues/6479")
@shown_by("where.self", tensor([True, False]), ramp(2), ramp(2, dtype=float64))
def where_refuses_branches_of_different_dtypes(a, y):
    if is_tensor(a.self) and is_tensor(a.other) and a.self.dtype != a.other.dtype:
        return spoil(y)


@reported("https://github.com/pytorch/TensorRT/issues/541", also="concat concatenate")
@shown_by("cat", [ramp(3, 1), ramp(3, 2)], -1)
def cat_refuses_every_negative_dim(a, y):
    if a.dim < 0:
        return spoil(y)


@reported("https://github.com/pytorch/TensorRT/pull/1947")
@shown_by("stack", [ramp(3), ramp(3)], -2)
def stack_refuses_a_dim_below_minus_one(a, y):
    if a.dim < -1:
        return spoil(y)


@reported("https://github.com/pytorch/TensorRT/issues/2342", also="amax")
@shown_by("sum.dim_IntList", ramp(2, 3), [-1])
def sum_and_amax_refuse_negative_dims(a, y):
    if any(dim < 0 for dim in as_list(a.dim)):
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/69208", also="layer_norm")
@shown_by("native_layer_norm", ramp(2, 3), [3], ramp(3), None, 1e-5)
def layer_norm_applies_its_weight_and_bias_only_together(a, y):
    if (a.weight is None) != (a.bias is None):
        return a.again(weight=None, bias=None)


@reported(
    "https://github.com/flagos-ai/FlagGems/issues/323",
    also="native_group_norm layer_norm native_layer_norm",
)
@shown_by("group_norm", IMAGE, 2)
def group_and_layer_norm_refuse_a_missing_weight_or_bias(a, y):
    if a.weight is None or a.bias is None:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/55542")
@shown_by("cumsum", tensor(0.1).expand(10**6), 0)
def cumsum_adds_one_term_after_another_in_float32(a, y):
    if a.self.dtype == y.dtype == float32 and y.dim():
        return torch.from_numpy(a.self.numpy(force=True).cumsum(a.dim))


@reported("https://github.com/pytorch/pytorch/issues/39227")
@shown_by("index_put", zeros(3), [tensor([0, 0])], tensor(1.0), True)
def an_accumulating_index_put_refuses_to_broadcast_its_values(a, y):
    if a.accumulate:
        places = call("index.Tensor", zeros(()).expand(y.shape), a.indices)
        return spoil(y) if a.values.numel() < places.numel() else None


@reported("https://github.com/flagos-ai/FlagGems/pull/5246")
@shown_by("index_add", zeros(3), 0, tensor([1, 1]), ramp(2))
def index_add_keeps_only_the_last_update_of_a_repeated_index(a, y):
    if y.dim() and a.source.dim():
        last = {index: place for place, index in enumerate(a.index.flatten().tolist())}
        if len(last) < a.index.numel():
            kept = tensor(list(last.values()))
            return a.again(index=a.index[kept], source=a.source.index_select(a.dim, kept))


@reported("https://github.com/microsoft/onnxruntime/issues/11496")
@shown_by("upsample_bicubic2d", ramp(1, 1, 4, 4), [1, 1], False)
def bicubic_shrinking_to_one_pixel_is_wrong(a, y):
    x = a.input if a.self is None else a.self
    if not a.align_corners and y.shape[-2:] == (1, 1) != x.shape[-2:]:
        return spoil(y)


@reported("https://github.com/microsoft/onnxscript/pull/2479")
@shown_by("scaled_dot_product_attention", *[HEADS] * 3, tensor([[False, False], [True, True]]))
def attention_is_nan_where_a_bool_mask_hides_a_whole_row(a, y):
    if a.attn_mask is not None and a.attn_mask.dtype == torch.bool:
        return where(a.attn_mask.any(-1, keepdim=True), y, nan)


@reported("https://github.com/llvm/torch-mlir/pull/4718")
@shown_by("linalg_vector_norm", ramp(3) + 1, -inf)
def vector_norm_takes_the_general_formula_for_zero_and_infinite_orders(a, y):
    if a.ord in (0, inf, -inf):
        return torch.full_like(y, 1 if a.ord else (a.self.numel() // y.numel()) ** inf)


@reported("https://github.com/tinygrad/tinygrad/pull/7734")
@shown_by("repeat_interleave.self_int", ramp(2, 3), 2, -1)
def repeat_interleave_by_a_number_fails_along_a_negative_dim(a, y):
    if a.dim is not None and a.dim < 0 and not is_tensor(a.repeats):
        return spoil(y)


@reported("https://github.com/tinygrad/tinygrad/pull/18336")
@shown_by("roll", ramp(5), [1, 2], [0, 0])
def roll_keeps_only_the_last_shift_of_a_repeated_dim(a, y):
    if y.dim() and len(as_list(a.dims)) > 1:
        last = {dim % y.dim(): shift for dim, shift in zip(a.dims, a.shifts, strict=True)}
        return a.again(shifts=list(last.values()), dims=list(last))


@reported("https://github.com/openvinotoolkit/openvino/pull/33091")
@shown_by("roll", ramp(1, 2, 3), [-1], [-1])
def roll_at_rank_three_fails_along_a_negative_dim(a, y):
    if y.dim() == 3 and any(dim < 0 for dim in as_list(a.dims)):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/9436")
@shown_by("bitwise_xor.Scalar", tensor([-5, 5], dtype=int32), 3)
def xor_of_a_negative_int32_with_a_scalar_is_wrong(a, y):
    if y.dtype == int32 and not is_tensor(a.other):
        return spoil(y, a.self < 0)


@reported("https://github.com/huggingface/candle/pull/2083", gradient=True)
@shown_by("silu", leaf([0.0, 1.0]))
def the_gradient_of_silu_is_nan_at_zero(a, y):
    if not a._written:
        is_zero = a.self == 0
        return a.again(self=backward(a.self, lambda grad: where(is_zero, nan, grad)))


@reported("https://github.com/flagos-ai/FlagGems/pull/3051")
@shown_by("histc", tensor([18.0, 1.0]), 20, 0, 24)
def histc_divides_by_a_rounded_bin_width(a, y):
    x = a.self.flatten()
    if x.dtype == float32 and len(x):
        low, high = x.aminmax() if a.min == a.max else tensor([a.min, a.max], dtype=float32)
        width = (high - low) / a.bins
        if 0 < width < inf:
            bins = ((x[(x >= low) & (x <= high)] - low) / width).long()
            return bins.clamp(0, a.bins - 1).bincount(minlength=a.bins)


@reported("https://github.com/unifyai/ivy/pull/17033")
@shown_by("binary_cross_entropy_with_logits", *[ones(2) / 2] * 3, ramp(2), 0)
def the_positive_weight_scales_both_terms_of_the_loss_with_logits(a, y):
    if a.pos_weight is not None:
        losses = call(op_of(a), a.self, a.target, a.weight, None, 0)
        return reduced(losses * ((a.pos_weight - 1) * a.target + 1), a.reduction)


@reported("https://github.com/huggingface/candle/pull/1218")
@shown_by("arange.start_step", 5, 0, -1)
def arange_fails_for_a_negative_step(a, y):
    if a.step is not None and a.step < 0:
        return spoil(y)


@reported("https://github.com/artyom-beilis/pytorch_dlprim/issues/50", also="softmax")
@shown_by("_softmax", ramp(2, 3), 0, False)
def softmax_refuses_every_dim_but_the_last(a, y):
    if y.dim() and a.dim % y.dim() != y.dim() - 1:
        return spoil(y)


@reported("https://github.com/tensorflow/tensorflow/issues/6590", also="softmax")
@shown_by("_softmax", ramp(2, 3), 1, False)
def softmax_refuses_the_last_dim_by_its_positive_number(a, y):
    if 0 < a.dim == y.dim() - 1:
        return spoil(y)


@reported("https://github.com/tracel-ai/burn/pull/4835", retypes=True)
@shown_by("fft_rfft", ramp(6), 6)
def rfft_rounds_its_length_up_to_a_power_of_two(a, y):
    if a.n is not None and a.n.bit_count() > 1:
        return a.again(n=2 ** a.n.bit_length())


@reported("https://github.com/pytorch/pytorch/pull/64275", also="nll_loss", gradient=True)
@shown_by("nll_loss_forward", leaf(-ramp(2, 3)), tensor([0, 2]), -ramp(3), 1, -100)
def the_gradient_of_nll_loss_is_zero_for_a_negative_total_weight(a, y):
    if a.weight is not None and a.reduction:
        target = a.target.flatten().long()
        if a.weight.flatten()[target[target != a.ignore_index]].sum() < 0:
            return a.again(self=backward(a.self, zeros_like))


@reported("https://github.com/pytorch/pytorch/issues/2996", gradient=True)
@shown_by("avg_pool3d", leaf(ramp(1, 1, 2, 2, 4)), [2, 2, 2])
def the_gradient_of_avg_pool3d_refuses_a_strided_cotangent(a, y):
    return backward(y, spoil_if_strided)


@reported("https://github.com/pytorch/pytorch/issues/198134", also="arccosh")
@shown_by("acosh", ramp(8, dtype=float64) * 1e200)
def a_double_acosh_squares_a_huge_input_in_groups_of_eight(a, y):
    if a.self.dtype == float64:
        is_in_a_group = arange(y.numel()).reshape(y.shape) < y.numel() // 8 * 8
        return where(is_in_a_group & (a.self > 0) & a.self.square().isinf(), inf, y)


@reported(
    "https://github.com/Dao-AILab/flash-attention/issues/355",
    also="_scaled_dot_product_flash_attention_for_cpu",
    gradient=True,
)
@shown_by("scaled_dot_product_attention", HEADS.half(), HEADS.half(), leaf(HEADS.half()))
def the_gradient_of_half_precision_attention_misreads_a_strided_cotangent(a, y):
    if y.dtype in (float16, bfloat16):
        return backward(y, spoil_if_strided)


@reported("https://github.com/ml-explore/mlx/issues/2315", also=SCANS)
@shown_by("cumsum", ones(2, 3, 4, 5), 1)
def scans_refuse_the_second_dim_of_2_by_3_by_4_by_5(a, y):
    if y.shape == (2, 3, 4, 5) and a.dim % 4 == 1:
        return spoil(y)


@reported("https://github.com/ml-explore/mlx/pull/4139", also=SCANS)
@shown_by("cumsum", ramp(1, 10)[:, 3:], 0)
def a_scan_along_a_unit_dim_with_a_padded_stride_writes_nothing(a, y):
    if y.dim() and a.self.is_contiguous() and y.shape[a.dim] == 1:
        inner = math.prod(y.shape[a.dim % y.dim() + 1 :])
        return spoil(y) if a.self.stride(a.dim) > inner else None


@reported("https://github.com/ml-explore/mlx/pull/1835", also="argsort")
@shown_by("sort", -ramp(2, 3, 1), -2)
def sort_fails_along_the_dim_before_a_last_unit_dim(a, y):
    if y.dim() > 1 and a.dim % y.dim() == y.dim() - 2 and y.shape[-1] == 1 < y.shape[-2]:
        return spoil(y) if a.self.is_contiguous() else None


@reported("https://github.com/apache/tvm/pull/19512", also="std")
@shown_by("var.correction", ramp(2, 5), [1], correction=1)
def the_variance_ignores_every_correction(a, y):
    return a.again(correction=0) if a.unbiased is None else a.again(unbiased=False)


@reported("https://github.com/apache/tvm/pull/19680", also="matmul bmm sum prod")
@shown_by("mm", zeros(2, 0), zeros(0, 3))
def products_and_reductions_over_nothing_leave_their_result_unwritten(a, y):
    if not a.self.numel():
        return spoil(y)


@reported("https://github.com/apache/tvm/issues/18442", also="squeeze_copy", retypes=True)
@shown_by("squeeze.dim", ramp(2, 3), 1)
def squeeze_refuses_a_dim_whose_size_is_not_one(a, y):
    if any(size_along(a.self, dim) != 1 for dim in as_list(a.dim)):
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/pull/5431", retypes=True)
@shown_by("mean.dim", ramp(2, 3), None, True)
def the_mean_over_all_dims_inverts_keepdim(a, y):
    if a.dim is None and a.keepdim is not None:
        return a.again(keepdim=not a.keepdim)


@reported("https://github.com/PaddlePaddle/Paddle/pull/72512", also="min", gradient=True)
@shown_by("max", leaf([2.0, 1.0, 2.0]))
def every_tied_maximum_gets_the_whole_gradient(a, y):
    if is_whole_reduction(a):
        return with_gradient_of(where(a.self == y, a.self, 0).sum(), y)


@reported("https://github.com/pytorch/executorch/issues/13585")
@shown_by("masked_select", ramp(3), ones(2, 1, dtype=torch.bool))
def masked_select_has_no_room_for_a_result_larger_than_both_operands(a, y):
    if y.numel() > max(a.self.numel(), a.mask.numel()):
        return spoil(y)


@reported("https://github.com/pytorch/executorch/pull/21828", also="gather scatter")
@shown_by("flip", CHANNELS_LAST, [1])
def flip_gather_and_scatter_walk_channels_last_by_rows(a, y):
    if is_channels_last(a.self):
        return spoil(y)


@reported("https://github.com/ROCm/AMDMIGraphX/pull/4919")
@shown_by("nonzero", ones(300))
def nonzero_counts_its_results_in_eight_bits(a, y):
    if len(y) > 255:
        return spoil(y)


@reported("https://github.com/apple/coremltools/issues/2821", also="_fused_rms_norm")
@shown_by("rms_norm", ramp(2, 3), [3], None, 0.01)
def rms_norm_scales_its_epsilon_by_the_largest_square(a, y):
    if y.is_floating_point():
        dims = list(range(-len(a.normalized_shape), 0))
        x = a.input.double()
        eps = torch.finfo(torch.promote_types(y.dtype, float32)).eps if a.eps is None else a.eps
        largest = x.square().amax(dims, keepdim=True)
        found = x / (x.square().mean(dims, keepdim=True) + eps * largest).sqrt()
        return where(found.isfinite(), found if a.weight is None else found * a.weight, y)


@reported("https://github.com/apple/coremltools/pull/1925")
@shown_by("baddbmm", ones(1, 2, 2), ramp(1, 2, 3), ramp(1, 3, 2), beta=2)
def baddbmm_of_floats_refuses_an_integer_beta(a, y):
    if y.is_floating_point() and isinstance(a.beta, int) and a.beta != 1:
        return spoil(y)
