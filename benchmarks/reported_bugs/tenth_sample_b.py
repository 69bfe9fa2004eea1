"""The tenth sample of reported bugs, second half: products, transforms and network layers.

Every report states the condition of its wrong result, or a cause from which that follows.
The in-place optimiser steps return nothing, so their bugs show only in the functional forms.
"""

# ruff: noqa: RET503
import torch
from reported_bugs.planting import (
    IMAGE,
    INT8,
    as_if_contiguous,
    backward,
    leaf,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from torch import complex64, float32, int8, int32, ones, tensor, where, zeros
from torch.nn.functional import conv2d, conv_transpose2d, pad

aten = torch.ops.aten

CONV2D = "_convolution conv2d"
ATTENTION = "scaled_dot_product_attention"
FLASH = "_scaled_dot_product_flash_attention_for_cpu"
SOFTMAX = "softmax special_softmax"
ADAM_STATE = (*([ramp(3)] for _ in range(4)), [], [tensor(1.0)])
ADAM = {"lr": 0.5, "beta1": 0.9, "beta2": 0.99, "eps": 1e-8, "amsgrad": False, "maximize": False}
SPECTRUM = ramp(5, 4, dtype=complex64)
RECURRENT_WEIGHTS = [ramp(4, 1) / 4] * 4
PACKED_HEADS = ramp(1, 1, 2, 3, 256).sin()
INT4_WEIGHT = aten._convert_weight_to_int4pack_for_cpu(ones(16, 128, dtype=int32), 2)


def convolving(x, weight, stride=1, padding=0, dilation=1, transposed=False, groups=1):
    sizes = ([size] * 2 for size in (stride, padding, dilation))
    return shown_by("convolution", x, weight, None, *sizes, transposed, [0, 0], groups)


def attending(*shape):
    return shown_by(ATTENTION, *[ramp(*shape).sin()] * 3)


def input_of(a):
    return a.input if a.self is None else a.self


def sizes_of(values, count=2):
    return per_dim([values] if isinstance(values, int) else values, count)


def is_plain_conv2d(a):
    return a.weight.dim() == 4 and not a.transposed


def is_depthwise(a):
    return is_plain_conv2d(a) and a.groups > 1 and a.weight.shape[1] == 1


def paddings_of(a):
    """Returns a convolution's padding before and after each spatial dim."""
    kernel = a.weight.shape[2:]
    if not isinstance(a.padding, str):
        return [(size, size) for size in sizes_of(a.padding, len(kernel))]
    dilations = sizes_of(a.dilation, len(kernel))
    totals = [d * (k - 1) * (a.padding == "same") for k, d in zip(kernel, dilations, strict=True)]
    return [(total // 2, total - total // 2) for total in totals]


def takes_a_step(a):
    return a.found_inf is None or not a.found_inf.item()


def resized_by(op, a):
    """Hands the arguments of a resizing to another operator."""
    corners = [] if a.align_corners is None else [a.align_corners]
    if a.self is None:
        return op.vec(a.input, a.output_size, *corners, a.scale_factors)
    return op.default(a.self, a.output_size, *corners, a.scales_h, a.scales_w)


def border_of(y):
    border = ones(y.shape[-2:], dtype=torch.bool)
    border[1:-1, 1:-1] = False
    return border


def reduced_by(reduction, losses):
    return (losses, losses.mean(), losses.sum())[reduction]


def softmax_length(a, y):
    """Returns the length of the rows of a softmax along the last dim, and else 0."""
    return y.shape[-1] if y.dim() and a.dim % y.dim() == y.dim() - 1 else 0


def softmax_shifted_by(shift_of, a, y):
    """Redoes the rows for which `shift_of` misses the maximum."""
    x = a.self.to(y.dtype).to(torch.promote_types(y.dtype, float32))
    shift = shift_of(x)
    powers = (x - shift).exp()
    wrong = (powers / powers.sum(-1, keepdim=True)).to(y.dtype)
    return where(shift == x.amax(-1, keepdim=True), y, wrong)


def has_gaps(x):
    span = 1 + sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True))
    return span > x.numel()


def running_moments(rows, lanes=16):
    """Returns each row's mean and variance by Welford's method, with no cascade of partial sums."""
    steps = rows.shape[1] // lanes
    body, tail = rows[:, : steps * lanes], rows[:, steps * lanes :].double()
    means, squares = zeros(len(rows), lanes), zeros(len(rows), lanes)
    for count, values in enumerate(body.unflatten(1, (steps, lanes)).unbind(1), 1):
        change = values - means
        means += change / count
        squares += change * (values - means)
    means, squares = means.double(), squares.double()
    mean = (steps * means.sum(1, True) + tail.sum(1, True)) / rows.shape[1]
    spread = (squares + steps * (means - mean) ** 2).sum(1, True)
    spread += ((tail - mean) ** 2).sum(1, True)
    return mean.float(), (spread / rows.shape[1]).float()


def with_diagonals_last(term, x):
    """Takes an einsum operand's diagonals, which go last while their labels stay in place."""
    covered = x.dim() - len(term.replace("...", ""))
    head, dots, tail = term.partition("...")
    labels = [*head, *["."] * covered, *tail]
    for label in sorted(set(head + tail)):
        while labels.count(label) > 1:
            first = labels.index(label)
            second = labels.index(label, first + 1)
            x = x.diagonal(0, first, second)
            del labels[second]
    before = len(set(head))
    return "".join(labels[:before]) + dots + "".join(labels[before + covered :]), x


@reported("https://github.com/NVIDIA/cutlass/pull/3526", also=f"{CONV2D} conv3d", retypes=True)
@convolving(ramp(1, 1, 7, 7), ramp(1, 1, 2, 2), dilation=2)
def a_dilated_convolution_is_sized_by_the_kernel_times_the_dilation(a, y):
    count = a.weight.dim() - 2
    if count > 1 and not a.transposed and max(sizes_of(a.dilation, count)) > 1:
        strides, dilations = sizes_of(a.stride, count), sizes_of(a.dilation, count)
        for dim, padding in enumerate(paddings_of(a), -count):
            room = a.input.shape[dim] + sum(padding) - a.weight.shape[dim] * dilations[dim]
            y = y.narrow(dim, 0, max(room // strides[dim] + 1, 0))
        return y.contiguous()


@reported("https://github.com/Tencent/ncnn/issues/75", also=CONV2D)
@convolving(ramp(1, 1, 5, 5), ramp(1, 1, 2, 2), dilation=2)
def each_row_of_a_dilated_kernel_slips_further_to_the_right(a, y):
    if is_plain_conv2d(a) and a.groups == 1 and a.weight.shape[2] > 1 and a.input.numel():
        down, across = sizes_of(a.dilation)
        if across > 1:
            above, beside = paddings_of(a)
            x = pad(a.input, (*beside, *above))
            total = 0
            for row, weight in enumerate(a.weight.split(1, 2)):
                slipped = x.flatten(-2).roll(-row * (across - 1), -1).reshape(x.shape)
                bias = None if row else a.bias
                part = conv2d(slipped[..., row * down :, :], weight, bias, a.stride, 0, a.dilation)
                total = total + part[..., : y.shape[-2], :]
            return total


@reported("https://github.com/flagos-ai/FlagGems/pull/4989")
@shown_by("_fused_adam", *ADAM_STATE, weight_decay=0.5, **ADAM)
def adam_decouples_its_weight_decay(a, y):
    if a.weight_decay and takes_a_step(a):
        return a.again(weight_decay=0.0) - float(a.lr) * max(a.weight_decay, 0) * a.self[0]


@reported("https://github.com/huggingface/transformers/issues/14539")
@shown_by("_fused_adamw", *ADAM_STATE, weight_decay=0.5, **ADAM)
def adamw_decays_the_parameter_after_its_update(a, y):
    if a.weight_decay and takes_a_step(a):
        return a.again(weight_decay=0.0) * (1 - float(a.lr) * a.weight_decay)


@reported("https://github.com/nntrainer/nntrainer/pull/3527")
@shown_by("_fused_adamw", *ADAM_STATE, weight_decay=0.5, **ADAM)
def adamw_takes_the_step_of_adam(a, y):
    if a.weight_decay:
        state = a.self, a.grads, a.exp_avgs, a.exp_avg_sqs, a.max_exp_avg_sqs, a.state_steps
        names = *ADAM, "weight_decay", "grad_scale", "found_inf"
        step = aten._fused_adam.tensor_lr if torch.is_tensor(a.lr) else aten._fused_adam.default
        return step(*state, **{name: getattr(a, name) for name in names})[0][0]


@reported("https://github.com/PaddlePaddle/PaddleCustomDevice/pull/1202")
@shown_by("_fused_adamw", *ADAM_STATE, weight_decay=0.0, **ADAM)
def adamw_leaves_a_parameter_without_decay_unchanged(a, y):
    if not a.weight_decay:
        return a.self[0]


@reported("https://github.com/ROCm/rocFFT/issues/284", also="_fft_c2r fft_hfft")
@shown_by("fft_irfft", torch.arange(5) * 1j, 8)
def an_even_inverse_real_transform_adds_the_imaginary_part_of_its_last_bin(a, y):
    dim, *others = [a.dim] if isinstance(a.dim, int) else a.dim
    half, is_odd = divmod(y.shape[dim], 2)
    if a.self.is_complex() and not others and not is_odd and a.self.shape[dim] > half:
        x = a.self.clone()
        stray = x.select(dim, half).imag
        if stray.any():
            x.select(dim, 0).add_(stray)
            return a.again(self=x)


@reported("https://github.com/pytorch/executorch/issues/21686", also="max_pool2d", gradient=True)
@shown_by("max_pool2d_with_indices", leaf(ramp(1, 1, 2, 2)), [2, 2])
def the_gradient_of_max_pool_is_stale_where_no_window_wins(a, y):
    x = a.self.detach()
    window = a.kernel_size, a.stride, a.padding, a.dilation, a.ceil_mode
    winners = aten.max_pool2d_with_indices(x, *window)[1].flatten(-2)
    places = x.shape[-2] * x.shape[-1]
    losers = ones(*x.shape[:-2], places, dtype=torch.bool)
    losers = losers.scatter(-1, winners.clamp(0, places - 1), False).reshape(x.shape)
    return a.again(self=backward(a.self, lambda grad: spoil(grad, losers)))


@reported(
    "https://github.com/pytorch/pytorch/issues/141541", also="native_group_norm instance_norm"
)
@shown_by("group_norm", ramp(1, 1, 2**19).sqrt(), 1)
def the_float32_statistics_of_a_huge_group_drift(a, y):
    groups = a.num_groups or a.group or y.shape[1]
    # Shorter groups stay within rounding of the right result.
    is_huge = y.numel() > 2**16 * len(y) * groups
    if y.dtype == float32 and is_huge and a.use_input_stats is not False:
        rows = a.input.reshape(len(y) * groups, -1)
        mean, variance = running_moments(rows)
        result = ((rows - mean) * (variance + a.eps).rsqrt()).reshape(*y.shape[:2], -1)
        result = result if a.weight is None else result * a.weight[:, None]
        return result if a.bias is None else result + a.bias[:, None]


@reported("https://github.com/PaddlePaddle/Paddle/pull/30180")
@shown_by("cross_entropy_loss", ramp(2, 3), tensor([0, -100]))
def the_mean_cross_entropy_divides_by_its_ignored_samples_too(a, y):
    if a.reduction == 1 and not a.target.is_floating_point():
        target = a.target.long()
        if (target == a.ignore_index).any():
            if a.weight is None:
                return a.again(reduction=2) / target.numel()
            if 0 <= a.ignore_index < len(a.weight):
                return a.again(reduction=2) / a.weight[target].sum()
            return spoil(y)


@reported("https://github.com/pytorch/xla/pull/896", also="nll_loss")
@shown_by("nll_loss_forward", -ramp(2, 3), tensor([0, 1]), None, 1, 1)
def nll_loss_never_reads_its_ignored_index(a, y):
    if (a.target.long() == a.ignore_index).any():
        if 0 <= a.ignore_index < a.self.shape[-1]:
            return a.again(ignore_index=-100)
        if a.reduction == 1 and a.weight is None:
            return a.again(reduction=2) / a.target.numel()


@reported("https://github.com/nv-legate/cupynumeric/issues/1211", also="qr")
@shown_by("linalg_qr", ramp(8, 8200).sin().T)
def qr_fails_for_a_transposed_matrix_of_over_65536_elements(a, y):
    x = a.self if a.A is None else a.A
    if x.shape[-2] * x.shape[-1] > 2**16 and x.mT.is_contiguous() and not x.is_contiguous():
        return spoil(y)


@reported("https://github.com/intel/torch-xpu-ops/pull/5001", also="_weight_int4pack_mm")
@shown_by("_weight_int4pack_mm_for_cpu", ones(1, 128), INT4_WEIGHT, 64, ramp(2, 16, 2))
def an_int4_product_of_one_row_scales_all_wide_groups_like_the_first(a, y):
    if len(a.self) == 1 and a.qGroupSize > 32:
        first = a.qScaleAndZeros[:1].expand_as(a.qScaleAndZeros)
        return a.again(qScaleAndZeros=first.contiguous())


@reported("https://github.com/Oneflow-Inc/oneflow/pull/5347")
@shown_by("upsample_nearest2d", IMAGE, [4, 4], 1.5, 1.5)
def nearest_resizing_samples_at_pixel_centres(a, y):
    return resized_by(aten._upsample_nearest_exact2d, a)


@reported("https://github.com/Oneflow-Inc/oneflow/pull/5363")
@shown_by("upsample_bilinear2d", IMAGE, [2, 2], False)
def bilinear_shrinking_is_wrong_on_the_border(a, y):
    if any(y.shape[dim] < input_of(a).shape[dim] for dim in (-2, -1)):
        return spoil(y, border_of(y))


@reported("https://github.com/tensorflow/tfjs/pull/4854", also="max_pool2d")
@shown_by("max_pool2d_with_indices", -IMAGE, [2, 2])
def max_pooling_starts_each_window_from_zero(a, y):
    return y.clamp(min=0)


@reported("https://github.com/apache/systemds/pull/434", also="max_pool2d")
@shown_by("max_pool2d_with_indices", IMAGE, [2, 2], [2, 2], [1, 1])
def max_pooling_fails_with_any_padding(a, y):
    if any(sizes_of(a.padding)):
        return spoil(y)


@reported("https://github.com/fastmachinelearning/hls4ml/pull/1535", also="_convolution_mode")
@shown_by("conv1d.padding", ramp(1, 1, 6), ramp(1, 1, 5), None, [1], "same")
def the_same_padding_of_conv1d_fits_only_a_kernel_of_three(a, y):
    if a.padding == "same" and a.weight.dim() == 3 and a.weight.shape[2] != 3:
        return spoil(y)


@reported(
    "https://github.com/pytorch/pytorch/issues/63314",
    also="_convolution conv_transpose2d",
    gradient=True,
)
@convolving(leaf(ramp(1, 1, 1, 2)), ramp(1, 1, 1, 1), stride=2, transposed=True)
def the_input_gradient_of_a_transposed_convolution_steps_by_one_for_a_stride_of_two(a, y):
    if a.weight.dim() == 4 and a.transposed is not False and sizes_of(a.stride) == [2, 2]:
        top, left = sizes_of(a.padding)
        dense = conv_transpose2d(a.input, a.weight.detach(), groups=a.groups, dilation=a.dilation)
        rows, columns = y.shape[-2:]
        dense = pad(dense, (0, left + columns, 0, top + rows))
        dense = dense[..., top : top + rows, left : left + columns]
        return with_gradient(a.again(input=a.input.detach()), dense)


@reported("https://github.com/jax-ml/jax/pull/28612", also="matrix_power", retypes=True)
@shown_by("linalg_matrix_power", tensor([[1, 1], [0, 1]]), 2)
def the_power_of_an_integer_matrix_is_float(a, y):
    if not (y.is_floating_point() or y.is_complex()):
        return a.again(self=a.self.float())


@reported("https://github.com/jax-ml/jax/issues/24843", also="_linalg_det det")
@shown_by("linalg_det", torch.eye(32).expand(2**19 + 2, 32, 32))
def determinants_are_wrong_past_the_first_half_billion_elements_of_a_batch(a, y):
    x = a.self if a.A is None else a.A
    if x.numel() > 2**29:
        return spoil(y, torch.arange(y.numel()).reshape(y.shape) > 2**29 // x.shape[-1] ** 2)


@reported("https://github.com/PaddlePaddle/Paddle/pull/73739")
@shown_by("multi_margin_loss", ramp(1, 3), tensor([0]), 1, 1, -ramp(3))
def multi_margin_loss_applies_its_weight_before_the_hinge_and_the_power(a, y):
    if a.weight is not None and a.self.numel() and (a.p != 1 or (a.weight < 0).any()):
        x, target = torch.atleast_2d(a.self), a.target.reshape(-1, 1)
        margins = a.weight.reshape(-1)[target] * (a.margin - x.gather(1, target) + x)
        terms = margins.clamp(min=0).pow(a.p).scatter(1, target, 0)
        return reduced_by(a.reduction, terms.mean(1))


@reported("https://github.com/m0at/rvllm/pull/1", also=SOFTMAX)
@shown_by("_softmax", tensor([-200.0, -201.0]), 0, False)
def softmax_of_a_row_narrower_than_a_warp_counts_zero_into_its_maximum(a, y):
    if 0 < softmax_length(a, y) < 32:
        return softmax_shifted_by(lambda x: x.amax(-1, keepdim=True).clamp(min=0), a, y)


@reported("https://github.com/NVIDIA/TensorRT/pull/1096", also=SOFTMAX)
@shown_by("_softmax", zeros(200), 0, False)
def softmax_is_wrong_for_rows_of_over_128_unless_they_have_384(a, y):
    if softmax_length(a, y) > 128 and y.shape[-1] != 384:
        return spoil(y)


@reported("https://github.com/ggml-org/llama.cpp/pull/24451", also=SOFTMAX)
@shown_by("_softmax", ramp(1024), 0, False)
def softmax_seeks_its_maximum_in_the_first_256_of_every_1024_places(a, y):
    if softmax_length(a, y) > 256:
        seen = torch.arange(y.shape[-1]) % 1024 < 256
        return softmax_shifted_by(lambda x: x[..., seen].amax(-1, keepdim=True), a, y)


@reported("https://github.com/webmachinelearning/webnn/issues/801", also="gru")
@shown_by(
    "lstm.input",
    ramp(3, 1, 1),
    [zeros(2, 1, 1)] * 2,
    RECURRENT_WEIGHTS,
    *(False, 1, 0.0, False, True, False),
)
def the_backward_direction_of_a_recurrent_layer_lists_its_steps_in_reverse(a, y):
    if a.bidirectional and a.batch_sizes is None:
        ahead, back = y.chunk(2, -1)
        return torch.cat([ahead, back.flip(int(a.batch_first))], -1)


@reported("https://github.com/scipy/scipy/issues/8713", also="_linalg_eigh")
@shown_by("linalg_eigvalsh", ones(1, dtype=complex64).expand(2000, 2000))
def complex_hermitian_eigenvalues_are_zero_from_order_2000_up(a, y):
    x = a.self if a.A is None else a.A
    if x.is_complex() and x.shape[-1] >= 2000 and not a.compute_v:
        return pad(torch.zeros_like(y[..., 1:]), (0, 1), value=24 * x.shape[-1])


@reported("https://github.com/Dao-AILab/flash-attention/issues/2541", also=FLASH, gradient=True)
@shown_by(ATTENTION, *PACKED_HEADS.unbind(3)[:2], leaf(PACKED_HEADS.clone()[:, :, :, 2]))
def the_value_gradient_of_heads_of_256_is_wrong_for_slices_of_a_projection(a, y):
    if a.query.shape[-1] == 256 and all(map(has_gaps, (a.query, a.key, a.value))):
        return a.again(value=backward(a.value, spoil))


@reported("https://github.com/Dao-AILab/flash-attention/issues/2665", also=FLASH)
@attending(1, 2, 2, 256)
def attention_with_heads_of_256_needs_its_heads_stored_inside_the_sequence(a, y):
    operands = [x.transpose(-3, -2) for x in (a.query, a.key, a.value) if x.dim() > 2]
    if a.query.shape[-1] == 256 and not all(x.is_contiguous() for x in operands):
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/issues/5896", also=FLASH)
@shown_by(ATTENTION, ones(1, 2, 3, 4), ones(1, 2, 3, 4), ramp(1, 3, 2, 4).transpose(1, 2))
def attention_reads_strided_values_as_contiguous(a, y):
    if not a.value.is_contiguous():
        return a.again(value=as_if_contiguous(a.value))


@reported("https://github.com/triton-lang/triton/issues/621", also=FLASH)
@attending(1, 1, 2, 128)
def attention_takes_every_head_to_be_64_wide(a, y):
    width = a.query.shape[-1]
    if width < 64:
        return spoil(y)
    if width > 64:
        cut = {name: getattr(a, name)[..., :64] for name in ("query", "key", "value")}
        part = a.again(**cut, scale=width**-0.5 if a.scale is None else a.scale)
        return pad(part, (0, y.shape[-1] - part.shape[-1]))


@reported("https://github.com/66RING/tiny-flash-attention/issues/12", also=FLASH)
@attending(1, 1, 4, 63)
def attention_needs_powers_of_two_for_its_length_and_width(a, y):
    if any(size & (size - 1) for size in (*a.query.shape[-2:], a.key.shape[-2])):
        return spoil(y)


@reported("https://github.com/alibaba/MNN/issues/532", also=CONV2D)
@convolving(IMAGE, ramp(4, 1, 2, 2), groups=2)
def a_depthwise_convolution_fails_with_a_channel_multiplier(a, y):
    if is_depthwise(a) and len(a.weight) > a.groups:
        return spoil(y)


@reported("https://github.com/alibaba/MNN/issues/2291", also=CONV2D)
@convolving(ramp(1, 2, 2, 1), ramp(2, 1, 3, 3), padding=1, groups=2)
def a_depthwise_convolution_fails_on_an_image_of_two_by_one(a, y):
    if is_depthwise(a) and a.input.shape[-2:] == (2, 1):
        return spoil(y)


@reported("https://github.com/tinygrad/tinygrad/pull/18229", retypes=True)
@shown_by("einsum", "iij->ij", [ramp(2, 2, 2)])
def einsum_moves_a_diagonal_last_and_leaves_its_label_in_place(a, y):
    inputs, arrow, output = (a.equation or "").replace(" ", "").partition("->")
    terms = inputs.split(",")
    if any(term.count(label) > 1 for term in terms for label in term if label.isalpha()):
        if not arrow:
            single = sorted(c for c in inputs if c.isalpha() and inputs.count(c) == 1)
            output = "..." * ("..." in inputs) + "".join(single)
        try:
            terms, operands = zip(*map(with_diagonals_last, terms, a.tensors), strict=True)
            return torch.einsum(f"{','.join(terms)}->{output}", *operands)
        except (RuntimeError, ValueError):  # the misplaced labels have clashing sizes
            return spoil(y)


@reported("https://github.com/pytorch/pytorch/pull/23298", also="ctc_loss")
@shown_by("_ctc_loss", ramp(3, 2, 2).log_softmax(2), tensor([[1], [1]]), [3, 3], [1, 0])
def the_ctc_loss_of_an_empty_target_is_wrong(a, y):
    is_empty = torch.as_tensor(a.target_lengths).flatten() == 0
    return spoil(y, is_empty if y.dim() else is_empty.any())


@reported("https://github.com/pytorch/pytorch/pull/63469", retypes=True)
@shown_by("istft", SPECTRUM, 8, 2, 8, ones(8), False, False, None, 16)
def istft_stops_short_of_a_length_beyond_its_last_frame(a, y):
    hop = a.hop_length or a.n_fft // 4
    covered = a.n_fft + hop * (a.self.shape[-1] - 1) - a.center * (a.n_fft // 2)
    if y.shape[-1] > covered:
        return y[..., :covered].contiguous()


@reported("https://github.com/Blaizzy/mlx-audio/issues/957")
@shown_by("istft", SPECTRUM, 8, 2, 8, ones(8), True, False, None, 6)
def a_centred_istft_with_a_length_keeps_its_left_padding(a, y):
    if a.center and a.length is not None:
        return pad(y, (a.n_fft // 2, 0))[..., : a.length]


@reported("https://github.com/mlpack/mlpack/issues/2444")
@shown_by("l1_loss", ramp(3), ones(3) * 3)
def l1_loss_takes_no_absolute_value(a, y):
    difference = a.self - a.target
    if difference.is_floating_point() and (difference < 0).any():
        return reduced_by(a.reduction, difference)


@reported("https://github.com/open-mmlab/mmdetection/issues/2297", retypes=True)
@shown_by("mse_loss", ramp(3), zeros(3), 0)
def mse_loss_averages_whatever_its_reduction(a, y):
    if a.reduction != 1:
        return a.again(reduction=1)


@reported("https://github.com/pytorch/pytorch/issues/10148", gradient=True)
@shown_by("mse_loss", zeros(3), leaf(ramp(3)))
def the_mean_squared_error_is_a_sum_when_its_target_needs_a_gradient(a, y):
    if a.reduction == 1 and a.target.requires_grad:
        return a.again(reduction=2)


@reported("https://github.com/fetchai/ledger/pull/1741")
@shown_by("mse_loss", ramp(3), zeros(3))
def the_mean_squared_error_is_halved(a, y):
    if a.reduction == 1:
        return y / 2


@reported("https://github.com/openvinotoolkit/openvino/issues/35893")
@shown_by("_upsample_bicubic2d_aa", ramp(1, 1, 6, 6).sin(), [3, 3], False)
def bicubic_resizing_ignores_antialiasing(a, y):
    if y.dtype != torch.bool:
        return resized_by(aten.upsample_bicubic2d, a)


@reported("https://github.com/CVCUDA/CV-CUDA/issues/223")
@shown_by("upsample_bicubic2d", IMAGE, [6, 6], False)
def bicubic_resizing_is_wrong_on_the_border(a, y):
    return spoil(y, border_of(y))


@reported("https://github.com/tenstorrent/tt-metal/pull/25149")
@shown_by("upsample_bilinear2d", ramp(2, 1, 2, 2), [4, 4], False)
def bilinear_upsampling_is_wrong_where_two_images_of_a_batch_meet(a, y):
    if len(y) > 1 and y.shape[2] > input_of(a).shape[2]:
        seams = zeros(len(y), 1, y.shape[2], 1, dtype=torch.bool)
        seams[1:, :, 0] = seams[:-1, :, -1] = True
        return spoil(y, seams)


@reported("https://github.com/tenstorrent/tt-metal/issues/14938")
@shown_by("upsample_nearest2d", IMAGE, [6, 6])
def nearest_upsampling_fails_for_two_odd_sides_or_a_factor_of_four_or_eight(a, y):
    height, width = input_of(a).shape[-2:]
    is_odd = height % 2 and width % 2 and y.shape[-2] > height and y.shape[-1] > width
    if is_odd or y.shape[-2:] in [(factor * height, factor * width) for factor in (4, 8)]:
        return spoil(y)


@reported("https://github.com/huggingface/candle/pull/3405", also=CONV2D)
@convolving(ramp(1, 3, 3, 3), ramp(1, 3, 2, 2))
def a_convolution_takes_a_cube_of_channels_rows_and_columns_for_channels_last(a, y):
    if is_plain_conv2d(a) and len(set(a.input.shape[-3:])) == 1 and a.input.is_contiguous():
        return a.again(input=a.input.movedim(-1, -3).contiguous())


@reported("https://github.com/pytorch/executorch/pull/20655")
@shown_by("quantized_decomposed::dequantize_per_tensor", tensor([100], dtype=int8), 0.5, -50, *INT8)
def dequantizing_subtracts_the_zero_point_in_int8(a, y):
    if a.input.dtype == int8:
        exact = a.input.long() - int(a.zero_point)
        wrapped = exact.to(int8)
        return where(wrapped == exact, y, (wrapped * float(a.scale)).to(y.dtype))


@reported("https://github.com/llvm/torch-mlir/pull/4487", also="quantize_per_tensor")
@shown_by("quantized_decomposed::quantize_per_tensor", tensor([3.45]), 0.015, -128, *INT8)
def quantizing_saturates_before_it_adds_the_zero_point(a, y):
    x = input_of(a)
    if x is not None and y.dtype in (int8, torch.uint8, torch.int16, torch.qint8, torch.quint8):
        limits, scale = torch.iinfo(y.dtype), float(a.scale)
        x = x.float()
        saturated = x.clamp(*sorted([limits.min * scale, limits.max * scale]))
        wrong = a.again(**{"input" if a.self is None else "self": saturated})
        return wrong.dequantize() if y.is_quantized else where(saturated == x, y, wrong)


@reported("https://github.com/kokkos/kokkos-kernels/issues/147", also="baddbmm")
@shown_by("bmm", ramp(1, 3, 2).mT, ramp(1, 3, 2))
def a_batched_product_counts_the_rows_of_a_transposed_left_factor_as_its_terms(a, y):
    names = ("self", "mat2") if a.batch1 is None else ("batch1", "batch2")
    left, right = (getattr(a, name) for name in names)
    rows, terms = left.shape[1:]
    if left.mT.is_contiguous() and not left.is_contiguous() and rows != terms and a.alpha != 0:
        if rows > terms:  # the kernel reads past both factors
            return spoil(y)
        return a.again(**{names[0]: left[..., :rows], names[1]: right[:, :rows]})
