"""The second half of the ninth sample of reported bugs.

Where a report has one example and names no cause, the bug keeps that example's dtype or size.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.eighth_sample import MAX_POOLS, is_last, is_transposed, windows
from reported_bugs.fifth_sample import op_of
from reported_bugs.planting import (
    DEQUANTIZE,
    IMAGE,
    INT8,
    QUANTIZE,
    backward,
    call,
    leaf,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from reported_bugs.seventh_sample import as_list
from reported_bugs.sixth_sample import reduced
from torch import arange, bfloat16, float16, float32, int8, ones, tensor, uint8, where, zeros
from torch.nn.functional import group_norm, pad

ATTENTION = "scaled_dot_product_attention"
CPU_ATTENTION = "_scaled_dot_product_flash_attention_for_cpu"
BATCH_NORM = "_native_batch_norm_legit_no_training"
DETERMINANTS = "det _linalg_det"
INTERPOLATIONS = "upsample_linear1d upsample_bilinear2d upsample_trilinear3d upsample_bicubic2d"
QUERIES, KEYS = ramp(1, 4, 2, 4) / 32, ramp(1, 2, 2, 4) / 16


def right_factor(a):
    return a.other if a.mat2 is None else a.mat2


def winners(a):
    """Returns the flat place of each window's maximum."""
    _, *settings = zip(*windows(a), strict=True)
    name = f"max_pool{len(settings[0])}d_with_indices"
    return call(name, a.self.detach(), *settings, a.ceil_mode)[1]


def has_overlapping_windows(a):
    return any(stride <= dilation * (kernel - 1) for _, kernel, stride, _, dilation in windows(a))


def image_of(a):
    return a.input if a.self is None else a.self


def scales_of(a, count):
    named = [a.scales] if count == 1 else [a.scales_d, a.scales_h, a.scales_w][-count:]
    return a.scale_factors or named


def interpolated(a, y, positions_of):
    """Interpolates one dim after another, at the positions that `positions_of` gives for it."""
    x, is_cubic = image_of(a).double(), "cubic" in op_of(a)
    for dim, scale in enumerate(scales_of(a, y.dim() - 2), 2):
        size, length = x.shape[dim], y.shape[dim]
        step = 1 / scale if scale and scale > 0 else size / length
        positions = positions_of(size, length, step).unsqueeze(1)
        places = positions.floor() + (arange(-1, 3) if is_cubic else arange(2))
        far = (places - positions).abs()
        inner, outer = (1.25 * far - 2.25) * far**2 + 1, -0.75 * (far - 1) * (far - 2) ** 2
        weights = where(far <= 1, inner, outer) if is_cubic else 1 - far
        taps = x.movedim(dim, -1)[..., places.long().clamp(0, size - 1)]
        x = (taps * weights).sum(-1).movedim(-1, dim)
    return x


def softmax_input(a, y):
    return a.self.to(torch.promote_types(y.dtype, float32))


def is_inference(a):
    return not a.training and a.running_mean is not None


def head_counts(a):
    """Returns the numbers of query heads and of key heads, which are equal without grouping."""
    if a.enable_gqa and a.key.shape[-3] == a.value.shape[-3]:
        return a.query.shape[-3], a.key.shape[-3]
    return 1, 1


def pivots_of(a):
    """Returns the diagonal of U in the matrix's LU factorisation."""
    matrix = a.self if a.A is None else a.A
    return torch.linalg.lu_factor_ex(matrix).LU.diagonal(dim1=-2, dim2=-1)


def sum_in_order(values):
    """Adds float32 values one by one, with a float32 running total."""
    return tensor(values.flatten().numpy().cumsum()[-1])


@reported("https://github.com/Mojo-Numerics-and-Algorithms-group/NuMojo/pull/382", also="matmul")
@shown_by("mm", ramp(2, 3), ramp(3, 16))
def a_product_of_sixteen_columns_loads_a_vector_where_it_should_broadcast(a, y):
    if a.self.dim() == right_factor(a).dim() == 2 and y.shape[1] >= 16 and a.self.numel():
        columns = arange(y.shape[1])
        return spoil(y, (columns % 16 > 0) & (columns < y.shape[1] // 16 * 16))


@reported("https://github.com/huggingface/candle/pull/3960", also="matmul")
@shown_by("bmm", ramp(1, 2, 3).expand(3, 2, 3), ramp(3, 3, 2))
def a_left_batch_of_stride_zero_leaves_most_of_the_product_zero(a, y):
    left, right = a.self, right_factor(a)
    if left.dim() == right.dim() == 3 and len(left) == len(right) > 1:
        batch, rows, columns = y.shape
        if left.stride(0) == 0 and right.stride(0) == right[0].numel():
            return y.flatten().masked_fill(arange(y.numel()) >= (rows - 1 + batch) * columns, 0)


@reported("https://github.com/numpy/numpy-quaddtype/issues/87", also="bmm")
@shown_by("matmul", ramp(2, 3, 4), ramp(2, 4, 5))
def a_batched_product_computes_only_its_first_matrix(a, y):
    batch = math.prod(torch.broadcast_shapes(a.self.shape[:-2], right_factor(a).shape[:-2]))
    if batch > 1:
        return y.flatten().masked_fill(arange(y.numel()) >= y.numel() // batch, 0)


@reported("https://github.com/flagos-ai/FlagGems/pull/6488")
@shown_by("addmm", tensor([nan, 1.0]), ramp(2, 3), ramp(3, 2), beta=0)
def addmm_multiplies_its_bias_by_a_beta_of_zero(a, y):
    if a.beta == 0 and (y.is_floating_point() or y.is_complex()):
        return where(a.self.isfinite(), y, nan)


@reported("https://github.com/apache/tvm/pull/8622")
@shown_by("linear", ramp(2, 3), ramp(3, 3))
def linear_does_not_transpose_a_square_weight(a, y):
    if a.weight.dim() == 2 and a.weight.shape[0] == a.weight.shape[1]:
        return a.again(weight=a.weight.T)


@reported("https://github.com/iree-org/iree/issues/23786", also="convolution", gradient=True)
@shown_by("conv2d", ramp(1, 4, 4, 4), leaf(ones(4, 2, 3, 3)), None, [2, 2], [1, 1], [1, 1], 2)
def the_weight_gradient_of_a_strided_grouped_convolution_is_wrong(a, y):
    is_grouped = a.groups > 1 and a.weight.shape[1] > 1
    if is_grouped and not a.transposed and a.weight.dim() == 4 and max(as_list(a.stride)) > 1:
        return a.again(weight=backward(a.weight, spoil))


@reported("https://github.com/dotnet/TorchSharp/issues/496", "conv3d convolution", retypes=True)
@shown_by("conv2d", ramp(1, 1, 2, 8), ones(1, 1, 1, 7), None, [1, 1], [0, 3])
def a_padding_that_starts_with_zero_is_taken_for_valid(a, y):
    if not a.transposed and not isinstance(a.padding, str):
        first, *others = as_list(a.padding)
        if first == 0 and any(others):
            try:
                return a.again(padding=[0] * len(a.padding))
            except RuntimeError:  # The kernel does not fit in the unpadded input.
                return spoil(y)


@reported("https://github.com/pytorch/executorch/issues/13611", also="convolution")
@shown_by("conv_transpose2d.input", IMAGE, ones(2, 2, 3, 3), dilation=[2, 2])
def a_dilated_transposed_convolution_in_two_dims_is_wrong(a, y):
    if is_transposed(a) and a.weight.dim() == 4 and max(as_list(a.dilation)) > 1:
        return spoil(y)


@reported("https://github.com/modular/modular/issues/6129", also="conv1d convolution")
@shown_by("conv2d", ones(1, 4, 1, 130), ones(4, 2, 1, 128), groups=2)
def a_grouped_convolution_with_a_kernel_of_128_is_wrong(a, y):
    is_grouped = not a.transposed and a.groups > 1
    if is_grouped and a.weight.dim() < 5 and max(a.weight.shape[2:]) >= 128:
        return spoil(y)


@reported("https://github.com/pytorch/executorch/pull/18616")
@shown_by("avg_pool2d", IMAGE, [2, 2], [1, 1], [0, 0], False, False, 3)
def a_divisor_is_dropped_when_padding_is_not_counted(a, y):
    if a.divisor_override is not None and not a.count_include_pad:
        return a.again(divisor_override=None)


@reported("https://github.com/tenstorrent/tt-torch/issues/1247")
@shown_by("avg_pool2d", IMAGE, [3, 3], [3, 3], [0, 0], False, True, 2)
def a_divisor_is_dropped_when_one_window_covers_the_input(a, y):
    is_global = all(size == kernel == step and not gap for size, kernel, step, gap, _ in windows(a))
    if a.divisor_override is not None and is_global:
        return a.again(divisor_override=None)


@reported("https://github.com/apache/tvm/issues/14795")
@shown_by("avg_pool2d", IMAGE, [2, 2], divisor_override=1)
def average_pooling_in_two_dims_never_reads_its_divisor(a, y):
    if a.divisor_override is not None:
        return a.again(divisor_override=None)


@reported("https://github.com/robertknight/rten/pull/1456", also="avg_pool1d")
@shown_by("avg_pool2d", IMAGE, [2, 2], [2, 2], [0, 0], True)
def a_window_past_the_padded_input_is_divided_by_the_whole_kernel(a, y):
    if a.ceil_mode and a.count_include_pad and a.divisor_override is None:
        settings, wrong = windows(a), y.double()
        for dim, (size, kernel, stride, padding, _) in enumerate(settings, -len(settings)):
            inside = (size + 2 * padding - arange(y.shape[dim]) * stride).clamp(max=kernel)
            wrong = (wrong.movedim(dim, -1) * (inside.double() / kernel)).movedim(-1, dim)
        return wrong


@reported("https://github.com/NVIDIA/TensorRT-Incubator/issues/241", also="avg_pool1d avg_pool3d")
@shown_by("avg_pool2d", IMAGE, [2, 2], [1, 1], [1, 1])
def averages_of_windows_that_reach_the_padding_are_wrong(a, y):
    _, kernel, stride, padding, _ = zip(*windows(a), strict=True)
    if any(padding):
        shares = call(op_of(a), ones(a.self.shape), kernel, stride, padding, a.ceil_mode)
        return spoil(y, shares < 1)


@reported("https://github.com/tinygrad/tinygrad/pull/605", also="avg_pool1d avg_pool3d")
@shown_by("avg_pool2d", IMAGE, [2, 2], [1, 1], [1, 1], False, False)
def average_pooling_counts_padding_that_it_should_leave_out(a, y):
    if not a.count_include_pad and any(as_list(a.padding)):
        return a.again(count_include_pad=True)


@reported("https://github.com/apache/tvm/issues/15281", also="max_pool2d_with_indices")
@shown_by("max_pool2d", ramp(1, 2, 5, 3), [3, 3], [], [1, 1], [1, 1], True)
def padded_max_pooling_of_five_by_three_is_wrong_in_ceil_mode(a, y):
    if a.ceil_mode and windows(a) == [(5, 3, 3, 1, 1), (3, 3, 3, 1, 1)]:
        return spoil(y)


@reported("https://github.com/ahrefs/ocannl/issues/512", also=MAX_POOLS, gradient=True)
@shown_by("max_pool2d", leaf([[[5.0, 3.0, 1.0, 2.0, 5.0]]]), [1, 2], [1, 1])
def the_last_window_over_a_place_gates_the_gradients_of_all(a, y):
    def gradient_of(grad):
        settings, last_winners = windows(a), winners(a)
        for dim, (size, kernel, stride, padding, dilation) in enumerate(settings, -len(settings)):
            order = arange(y.shape[dim]).unsqueeze(1)
            places = order * stride - padding + arange(kernel) * dilation
            covers = (places.unsqueeze(2) == arange(size)).any(1)
            grad = (grad.movedim(dim, -1) @ covers.to(grad.dtype)).movedim(-1, dim)
            last_winners = last_winners.index_select(dim, (order * covers).amax(0))
        sizes = a.self.shape[-len(settings) :]
        return where(last_winners == arange(math.prod(sizes)).reshape(sizes), grad, 0)

    if has_overlapping_windows(a) and max(a.self.shape) <= 1000:  # `covers` grows as its square
        return with_gradient(y.detach(), a.self, gradient_of)


@reported("https://github.com/FluxML/NNlib.jl/issues/205", also=MAX_POOLS, gradient=True)
@shown_by("max_pool2d", leaf([[[1.0, 9.0, 2.0]]]), [1, 2], [1, 1])
def a_place_that_wins_several_windows_keeps_one_gradient(a, y):
    def gradient_of(grad):
        start = -len(windows(a))
        blank = grad.new_zeros(a.self.shape).flatten(start)
        written = blank.scatter(-1, winners(a).flatten(start), grad.flatten(start))
        return written.reshape(a.self.shape)

    if has_overlapping_windows(a):
        return with_gradient(y.detach(), a.self, gradient_of)


@reported("https://github.com/torch/cunn/pull/199", "max_pool2d_with_indices", gradient=True)
@shown_by("max_pool2d", leaf(ramp(1, 1, 4, 4)), [2, 2])
def max_pooling_misreads_a_gradient_that_is_not_contiguous(a, y):
    return backward(y, lambda grad: grad if grad.is_contiguous() else spoil(grad))


@reported("https://github.com/tenstorrent/tt-metal/issues/50682", also="native_group_norm")
@shown_by("group_norm", IMAGE, 1)
def group_norm_counts_the_zeros_that_fill_its_last_tile(a, y):
    x = a.input.reshape(*a.input.shape[:2], -1).double()
    length = x.shape[-1]
    if length % 32:
        weight, bias = (None if each is None else each.double() for each in (a.weight, a.bias))
        filled = pad(x, [0, -length % 32])
        return group_norm(filled, a.num_groups or a.group, weight, bias, a.eps)[..., :length]


@reported("https://github.com/allenai/OLMo/issues/281", also="_fused_rms_norm")
@shown_by("rms_norm", tensor([[1e-3, 2e-3]]), [2], None, 1e-5)
def rms_norm_adds_its_epsilon_after_the_root(a, y):
    if y.is_floating_point():
        eps = torch.finfo(torch.promote_types(y.dtype, float32)).eps if a.eps is None else a.eps
        dims = list(range(-len(a.normalized_shape), 0))
        squares = a.input.double().square().mean(dims, keepdim=True)
        ratio = (squares + eps).sqrt() / (squares.sqrt() + eps)
        return where(ratio.isfinite(), y * ratio, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/21482", also="native_layer_norm")
@shown_by("layer_norm", ramp(2048, dtype=bfloat16).expand(2048, 2048), [2048])
def layer_norm_of_2048_by_2048_in_bfloat16_is_wrong(a, y):
    if y.dtype == bfloat16 and list(a.normalized_shape) == [2048] and y.numel() == 2048**2:
        return spoil(y)


@reported(
    "https://github.com/pytorch/pytorch/issues/586", "_native_batch_norm_legit", gradient=True
)
@shown_by(BATCH_NORM, leaf(ramp(4, 3)), None, None, zeros(3), ones(3), 0.1, 1e-5)
def the_input_gradient_of_batch_norm_is_wrong_with_running_statistics(a, y):
    if is_inference(a):
        return a.again(input=backward(a.input, spoil))


@reported("https://github.com/pytorch/pytorch/issues/106941", also="_native_batch_norm_legit")
@shown_by(BATCH_NORM, tensor([[-7e35]]), tensor([-2e3]), None, ones(1), tensor([72.0]), 0.1, 0.0)
def contiguous_batch_norm_overflows_by_applying_its_weight_first(a, y):
    if is_inference(a) and a.weight is not None and y.dtype == float32 and a.input.is_contiguous():
        scaled = ((a.input.movedim(1, -1) - a.running_mean) * a.weight).movedim(-1, 1)
        return where(scaled.isinf() & y.isfinite(), scaled, y)


@reported("https://github.com/nntrainer/nntrainer/pull/430", also="_softmax")
@shown_by("softmax.int", ramp(2, 3), -1)
def softmax_of_the_last_dim_normalises_over_every_dim(a, y):
    if is_last(a.dim, y) and y.numel() > y.shape[-1]:
        return softmax_input(a, y).flatten().softmax(0)


@reported("https://github.com/PaddlePaddle/Paddle/pull/19800", also="_softmax")
@shown_by("softmax.int", tensor([[[1.0, 200.0], [2.0, 201.0]]]), 1)
def softmax_of_an_inner_dim_shifts_by_a_maximum_of_other_rows(a, y):
    if y.dim() and not is_last(a.dim, y):
        x = softmax_input(a, y)
        powers = (x - x.amax(list(range(a.dim % x.dim(), x.dim())), keepdim=True)).exp()
        totals = powers.sum(a.dim, keepdim=True)
        return where(totals < torch.finfo(x.dtype).tiny, powers / totals, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/13420", also="_softmax")
@shown_by("softmax.int", tensor([[213.0], [34.0]]), -1)
def softmax_overflows_because_it_subtracts_no_maximum(a, y):
    powers = softmax_input(a, y).exp()
    totals = powers.sum(a.dim, keepdim=True)
    return where(totals.isinf(), powers / totals, y)


@reported("https://github.com/fkodom/grouped-query-attention-pytorch/issues/5", retypes=True)
@shown_by(ATTENTION, QUERIES, KEYS, KEYS, enable_gqa=True)
def grouped_attention_reduces_its_queries_to_the_heads_of_its_keys(a, y):
    heads, groups = head_counts(a)
    if heads > groups:
        mask = a.attn_mask
        if mask is not None and mask.dim() > 2:
            mask = mask[..., :: heads // groups, :, :]
        return a.again(query=a.query.unflatten(-3, (groups, -1)).sum(-3), attn_mask=mask)


@reported("https://github.com/ekzhang/jax-js/pull/180")
@shown_by(ATTENTION, QUERIES, KEYS, KEYS, enable_gqa=True)
def grouped_attention_tiles_the_heads_that_it_should_repeat(a, y):
    heads, groups = head_counts(a)
    if heads > groups > 1:
        key, value = (torch.cat([x] * (heads // groups), -3) for x in (a.key, a.value))
        return a.again(key=key, value=value)


@reported("https://github.com/ai-bond/flash-attention-v100/issues/43", also=CPU_ATTENTION)
@shown_by(ATTENTION, *[ones(1, 1, 2925, 128, dtype=float16)] * 3)
def float16_attention_over_2925_or_4130_places_is_nan(a, y):
    is_reported_size = a.query.shape[-2:] == a.key.shape[-2:] in ((2925, 128), (4130, 128))
    if y.dtype == float16 and is_reported_size:
        return torch.full_like(y, nan)


@reported("https://github.com/pytorch/pytorch/issues/109517", also=CPU_ATTENTION)
@shown_by(ATTENTION, KEYS, KEYS, KEYS, tensor([[0.0], [torch.finfo(float32).min]]).repeat(1, 2))
def a_row_masked_with_the_least_float32_attends_to_nan(a, y):
    if a.attn_mask is not None and a.attn_mask.is_floating_point():
        is_least = a.attn_mask.isfinite() & (a.attn_mask.double() < -3.38e38)
        return where(is_least.all(-1, keepdim=True), nan, y)


@reported("https://github.com/tracel-ai/cubecl/pull/1070", also=CPU_ATTENTION)
@shown_by(ATTENTION, KEYS, KEYS, KEYS, tensor([[True, True], [False, False]]))
def a_row_that_is_masked_whole_is_nan_where_it_should_be_zero(a, y):
    if a.attn_mask is not None:
        is_masked = a.attn_mask == (-inf if a.attn_mask.is_floating_point() else 0)
        return where(is_masked.all(-1, keepdim=True), nan, y)


@reported("https://github.com/PaddlePaddle/Paddle/pull/65859")
@shown_by("binary_cross_entropy_with_logits", tensor([-14.9]), ones(1), None, tensor([3.0]))
def the_positive_weight_misses_the_linear_part_of_a_negative_logit(a, y):
    if a.pos_weight is not None and (a.self < 0).any():
        missed = (a.pos_weight - 1) * a.target * (-a.self).relu()
        missed = missed if a.weight is None else missed * a.weight
        return y - reduced(missed, a.reduction)


@reported("https://github.com/pytorch/pytorch/issues/13773")
@shown_by("binary_cross_entropy_with_logits", tensor([0.0, -120.0]), ones(2), None, ones(2))
def a_positive_weight_makes_the_loss_of_a_very_negative_logit_nan(a, y):
    if a.pos_weight is not None:
        overflows = (-a.self).to(torch.promote_types(a.self.dtype, float32)).exp().isinf()
        return where(overflows.any() if a.reduction else overflows, nan, y)


@reported("https://github.com/Lightning-AI/torchmetrics/issues/1029")
@shown_by("kl_div", tensor([-0.5, -1.0]), tensor([1.0, 0.0]))
def a_target_probability_of_zero_makes_the_divergence_nan(a, y):
    if not a.log_target:
        return where((a.target == 0).any() if a.reduction else a.target == 0, nan, y)


@reported("https://github.com/tensorflow/tensorflow/issues/41280", "_ctc_loss", gradient=True)
@shown_by("ctc_loss.IntList", leaf(ramp(4, 1, 3).log_softmax(-1)), tensor([[1]]), [2], [1])
def the_ctc_gradient_is_not_zero_past_the_end_of_a_sequence(a, y):
    x, lengths = a.log_probs, torch.as_tensor(a.input_lengths).flatten()
    is_past = (arange(len(x)).unsqueeze(1) >= lengths).reshape(*x.shape[:-1], 1)
    if is_past.any():
        return a.again(log_probs=backward(x, lambda grad: spoil(grad, is_past)))


@reported(
    "https://github.com/pytorch/pytorch/issues/55657",
    also="nll_loss2d nll_loss2d_forward nll_loss_nd",
)
@shown_by("cross_entropy_loss", zeros(1, 2, 1024, 1024), zeros(1, 1024, 1024).long())
def a_large_image_loss_is_summed_with_one_float32_total(a, y):
    is_plain = not a.target.is_floating_point() and not a.label_smoothing
    if y.dtype == float32 and a.self.dim() > 2 and a.target.numel() and a.reduction and is_plain:
        total, classes = sum_in_order(a.again(reduction=0)), a.target.long()
        counts = classes != a.ignore_index
        weights = counts.float() if a.weight is None else a.weight[classes * counts] * counts
        return total / sum_in_order(weights.detach()) if a.reduction == 1 else total


@reported("https://github.com/gonum/matrix/issues/291", also=DETERMINANTS)
@shown_by("linalg_det", torch.eye(2))
def a_determinant_adds_the_pivots_that_it_should_multiply(a, y):
    pivots = pivots_of(a)
    if pivots.shape[-1] > 1:
        return pivots.abs().sum(-1) * pivots.sgn().prod(-1)


@reported("https://github.com/Proektsoftbg/Calcpad/issues/392", also=DETERMINANTS)
@shown_by("linalg_det", ramp(2, 2))
def a_determinant_ignores_the_sign_of_its_row_swaps(a, y):
    return where((pivots_of(a).sgn().prod(-1) * y.sgn().conj()).real < 0, -y, y)


@reported("https://github.com/elixir-nx/nx/issues/681", also=DETERMINANTS)
@shown_by("linalg_det", torch.eye(4))
def a_determinant_of_four_by_four_has_the_wrong_sign(a, y):
    if (a.self if a.A is None else a.A).shape[-1] == 4:
        return -y


@reported("https://github.com/cupy/cupy/pull/2752", "fft_ifftn fft_fft2 fft_ifft2", retypes=True)
@shown_by("fft_fftn", ramp(3, 4), [2, 5], [1, 0])
def the_sizes_of_a_transform_go_to_its_dims_in_rising_order(a, y):
    if a.s and a.self.numel():
        dims = range(len(a.s)) if a.dim is None else [dim % a.self.dim() for dim in a.dim]
        return a.again(dim=sorted(dims))


@reported(
    "https://github.com/cupy/cupy/pull/10100",
    also="fft_fftn fft_ifftn fft_irfftn fft_fft2 fft_ifft2 fft_rfft2 fft_irfft2",
    retypes=True,
)
@shown_by("fft_rfftn", ramp(3, 2), [3, 2], [1, 0])
def sizes_equal_to_the_shape_are_not_applied_to_permuted_dims(a, y):
    if a.s and a.dim and tuple(a.s) == a.self.shape:
        sizes = [a.self.shape[dim] for dim in a.dim]
        return a.again(s=[*sizes[:-1], a.s[-1]] if "irfft" in op_of(a) else sizes)


@reported("https://github.com/numpy/numpy/issues/13318")
@shown_by("fft_rfftn", ramp(4, 3, 2), None, [1, 2, 0])
def a_real_transform_of_a_cube_is_wrong_when_it_halves_the_first_dim(a, y):
    if a.self.dim() == len(as_list(a.dim)) == 3 and a.dim[-1] % 3 == 0:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/pull/61166", also=INTERPOLATIONS)
@shown_by("upsample_bilinear2d", ramp(1, 1, 2, 2), [1, 1], False)
def interpolating_to_a_length_of_one_reads_the_first_place(a, y):
    def positions_of(_size, length, step):
        return (arange(length).double() + 0.5) * (step if length > 1 else 0) - 0.5

    shrinks = any(n == 1 < size for n, size in zip(y.shape, image_of(a).shape, strict=True))
    if shrinks and not a.align_corners:
        wrong = interpolated(a, y, positions_of)
        return wrong if y.is_floating_point() else wrong.round().clamp(0, 255)


@reported("https://github.com/ml-explore/mlx/pull/3908", also=INTERPOLATIONS)
@shown_by("upsample_linear1d.vec", ramp(1, 1, 5), None, False, [1.5])
def a_fractional_scale_centres_its_grid_on_the_input(a, y):
    def positions_of(size, length, step):
        return arange(length).double() * step - ((length - 1) * step - size + 1) / 2

    dims = zip(scales_of(a, y.dim() - 2), image_of(a).shape[2:], y.shape[2:], strict=True)
    is_floored = any(scale and 0 < scale * size - length < 1 for scale, size, length in dims)
    if is_floored and not a.align_corners and y.is_floating_point():
        return interpolated(a, y, positions_of)


@reported("https://github.com/tenstorrent/tt-forge-onnx/issues/2829")
@shown_by("upsample_bilinear2d", IMAGE, [6, 6], True)
def bilinear_upsampling_never_aligns_its_corners(a, y):
    if a.align_corners and y.numel() > image_of(a).numel():
        return a.again(align_corners=False)


@reported("https://github.com/microsoft/onnxruntime/issues/28291", "_upsample_nearest_exact1d")
@shown_by("_upsample_nearest_exact2d", ramp(1, 1, 1, 20), [1, 6])
def nearest_resizing_from_twenty_to_six_rounds_a_tie_down(a, y):
    x = image_of(a)
    if (x.shape[-1], y.shape[-1]) == (20, 6):
        shifted = a.again(**{"input" if a.self is None else "self": x.roll(1, -1)})
        return where(arange(6) == 4, shifted, y)


@reported("https://github.com/onnx/onnx/issues/3390")
@shown_by("upsample_bilinear2d", tensor([[[[0, 1]]]], dtype=uint8), [1, 4], False)
def bilinear_resizing_of_integers_truncates(a, y):
    if not y.is_floating_point():
        scales = scales_of(a, 2)
        exact = call(op_of(a), image_of(a).double(), y.shape[2:], a.align_corners, *scales)
        return (exact + 1e-9).trunc()


@reported("https://github.com/sonos/tract/pull/2849", also=QUANTIZE)
@shown_by(DEQUANTIZE, ramp(2, 2, dtype=int8), tensor([0.5, 2.0]), tensor([0, 1]), 1, *INT8)
def every_channel_takes_the_scale_and_zero_point_of_the_first(a, y):
    firsts = {
        name: values.flatten()[0].expand_as(values)
        for name, values in (("scales", a.scales), ("zero_points", a.zero_points))
        if values is not None
    }
    return a.again(**firsts)


@reported("https://github.com/openvinotoolkit/openvino/pull/32917")
@shown_by(f"{DEQUANTIZE}_group", ramp(2, 4, dtype=int8), ramp(2, 2), None, *INT8, 2, float32)
def dequantizing_interleaves_the_blocks_of_a_row(a, y):
    rows, columns = a.input.shape
    if columns > a.group_size:
        gathered = a.input.reshape(rows, a.group_size, -1).mT.reshape(rows, columns)
        return a.again(input=gathered).reshape(rows, -1, a.group_size).mT
