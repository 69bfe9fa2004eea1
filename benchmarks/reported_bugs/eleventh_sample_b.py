"""The second half of the eleventh sample: products, linear algebra and network layers.

Each report states the condition of its fault, or a cause from which the condition follows.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.planting import (
    IMAGE,
    as_if_contiguous,
    backward,
    is_channels_last,
    leaf,
    memory,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from torch import bfloat16, float16, int8, int32, ones, tensor, zeros

CONVOLUTIONS = "_convolution conv2d"
TRANSPOSED = "_convolution conv_transpose2d"
ATTENTIONS = "_scaled_dot_product_flash_attention_for_cpu _scaled_dot_product_attention_math"
POOLS = "max_pool2d_with_indices avg_pool2d"
PLAIN = ([1, 1], [0, 0], [1, 1])  # stride, padding and dilation
HEADS = ramp(1, 1, 2, 4) / 8
SEQUENCE = ramp(2, 1, 1) / 4
BIDIRECTIONAL = (False, 1, 0.0, False, True, False)
INT4_WEIGHT = torch.ops.aten._convert_weight_to_int4pack_for_cpu(ones(48, 32, dtype=int32), 1)


def routed_through(route, y):
    return with_gradient(y.detach(), route)


def operator_of(a):
    return a._func._schema.name.removeprefix("aten::")


def first_operand(a):
    """Returns the name and value of an operand that overloads call by different names."""
    name = a._func._schema.arguments[0].name
    return name, getattr(a, name)


def with_spoilt_gradient(a, name, mask=True):
    return a.again(**{name: backward(getattr(a, name), lambda grad: spoil(grad, mask))})


def transposes(a):
    return bool(a.transposed) or "transpose" in operator_of(a)


def places_along(y, dim):
    """Returns the index along `dim`, in a shape that broadcasts against y."""
    return torch.arange(y.shape[dim]).reshape(-1, *[1] * (y.dim() - 1 - dim % y.dim()))


def rows_of(a):
    return a.input.reshape(-1, math.prod(a.normalized_shape))


def spread(setting, count):
    """Returns one value for each dim, from a list or from a bare number."""
    return [setting] * count if isinstance(setting, int) else per_dim(setting, count)


def pooling_strides(a, count):
    return spread(a.stride or a.kernel_size, count)


@reported("https://github.com/webonnx/wonnx/pull/157", also=CONVOLUTIONS)
@shown_by("convolution", IMAGE, ramp(4, 1, 3, 3), ramp(4), *PLAIN, False, [0, 0], 2)
def a_grouped_convolution_reads_three_by_three_weights_padded_for_another_kernel(a, y):
    # The padding that the report blames needs a bias, a stride of one and outputs in fours.
    if a.groups > 1 and a.weight.shape[2:] == (3, 3) and a.bias is not None and not transposes(a):
        return spoil(y) if max(spread(a.stride, 2)) == 1 and len(a.weight) % 4 == 0 else None


@reported("https://github.com/flagos-ai/FlagGems/pull/553")
@shown_by("addmm", ramp(2, 3), ramp(2, 2), ramp(2, 3))
def addmm_adds_the_first_row_of_its_bias_to_every_row(a, y):
    if a.self.dim() == 2 and len(a.self) > 1:
        return a.again(self=memory(a.self, torch.arange(y.shape[1])).expand_as(y).clone())


@reported("https://github.com/ggml-org/llama.cpp/pull/15038", also="linalg_matmul")
@shown_by("matmul", ramp(2, 1, 2, 3), ramp(2, 3, 1, 2).transpose(1, 2))
def a_product_steps_through_its_outer_batch_by_the_stride_of_an_inner_batch_of_one(a, y):
    factors = a.self, a.other
    if y.is_floating_point() and all(x.dim() == 4 and x.shape[:2] == (len(y), 1) for x in factors):
        differs = any(x.stride(0) != x.stride(1) for x in factors)
        return spoil(y, places_along(y, 0) > 0) if differs else None


@reported("https://github.com/ROCm/aiter/pull/5385")
@shown_by("bmm", ramp(2, 3, 2, dtype=bfloat16).mT, ramp(2, 3, 2, dtype=bfloat16))
def bmm_of_bfloat16_derives_its_strides_from_the_shapes(a, y):
    if a.self.dtype == bfloat16 and a.self.numel():
        if a.out is not None and not a.out.is_contiguous():
            return spoil(y)
        if not (a.self.is_contiguous() and a.mat2.is_contiguous()):
            return a.again(self=as_if_contiguous(a.self), mat2=as_if_contiguous(a.mat2))


@reported("https://github.com/pytorch/executorch/pull/17503")
@shown_by("_native_batch_norm_legit.no_stats", IMAGE, None, None, True, 0.1, 1e-5)
def batch_norm_without_running_statistics_accumulates_into_unset_memory(a, y):
    if a._func._overloadname.startswith("no_stats"):
        return spoil(y)


@reported("https://github.com/tracel-ai/burn/issues/2701")
@shown_by(
    "gru.input", SEQUENCE, zeros(1, 1, 1), [ramp(3, 1) / 4] * 2, False, 1, 0.0, False, False, False
)
def every_step_of_a_gru_starts_from_the_initial_state(a, y):
    if a.input is not None:
        time = int(a.batch_first)
        return torch.cat([a.again(input=step) for step in a.input.split(1, time)], time)


@reported("https://github.com/numpy/numpy/pull/26354", also="fft_ihfft")
@shown_by("fft_rfft", ramp(8), 4)
def rfft_cut_to_an_even_length_leaves_the_next_sample_in_its_last_bin(a, y):
    if a.n is not None and a.n % 2 == 0 and a.self.shape[a.dim] > a.n:
        sign = -1 if operator_of(a) == "fft_ihfft" else 1
        wrong = y.resolve_conj().clone()
        wrong.imag.select(a.dim, -1).copy_(sign * a.self.select(a.dim, a.n).double())
        return wrong


@reported("https://github.com/ooples/AiDotNet.Tensors/pull/949")
@shown_by(
    "_fused_sgd",
    [ramp(3)],
    [ramp(3)],
    [ramp(3)],
    weight_decay=0.0,
    momentum=0.9,
    lr=0.1,
    dampening=0.0,
    nesterov=True,
    maximize=False,
    is_first_step=False,
)
def sgd_takes_classical_momentum_for_nesterovs(a, y):
    if a.nesterov:
        return a.again(nesterov=False)


@reported("https://github.com/intel/torch-xpu-ops/issues/5235", also="layer_norm", gradient=True)
@shown_by("native_layer_norm", ramp(57345, 2, 2), [2, 2], leaf(ramp(2, 2)), None, 1e-5)
def layer_norm_of_very_many_rows_flattens_the_gradients_of_its_parameters(a, y):
    # The threshold is 1024 rows for each of the 56 cores of the report's device.
    if len(a.normalized_shape) > 1 and len(rows_of(a)) > 56 * 1024:
        parameters = {"weight": a.weight, "bias": a.bias}
        return a.again(**{n: backward(x, spoil) for n, x in parameters.items() if x is not None})


@reported("https://github.com/ml-explore/mlx/issues/665", also="_weight_int8pack_mm")
@shown_by("_weight_int4pack_mm_for_cpu", ramp(1, 32), INT4_WEIGHT, 32, ones(1, 48, 2))
def a_quantized_product_of_one_row_skips_the_columns_past_a_multiple_of_32(a, y):
    rows, columns = y.shape
    if rows == 1 and columns % 32:
        return y.masked_fill(places_along(y, 1) >= columns // 32 * 32, nan if columns < 8 else 0)


@reported("https://github.com/deeplearning4j/deeplearning4j/issues/8077", also=POOLS, gradient=True)
@shown_by("max_pool2d", leaf(ramp(1, 1, 4, 4).mT), [2, 2])
def the_gradient_of_pooling_takes_the_strides_of_its_result_for_those_of_the_input(a, y):
    if not (a.self.is_contiguous() or is_channels_last(a.self)):
        return with_spoilt_gradient(a, "self")


@reported("https://github.com/deeplearning4j/libnd4j/issues/793", also=POOLS)
@shown_by("max_pool2d", ramp(1, 1, 4, 4), [2, 2], [2, 2])
def pooling_in_two_dims_does_not_move_its_window_by_the_stride(a, y):
    down, across = (stride > 1 for stride in pooling_strides(a, 2))
    return spoil(y, (places_along(y, -2) > 0) & down | (places_along(y, -1) > 0) & across)


@reported("https://github.com/cupy/cupy/issues/6539", also="_linalg_eigh linalg_eigvalsh")
@shown_by("linalg_eigh", zeros(2, 2))
def the_eigenvalues_of_a_zero_matrix_are_nan(a, y):
    _, x = first_operand(a)
    return y.masked_fill((x == 0).flatten(-2).all(-1, keepdim=True), nan)


@reported(
    "https://github.com/microsoft/onnxruntime/pull/27749", also=f"{TRANSPOSED} conv_transpose1d"
)
@shown_by("convolution", ramp(1, 5, 2, 2), ramp(5, 1, 2, 2), None, *PLAIN, True, [0, 0], 1)
def a_transposed_convolution_packs_an_odd_count_of_channels_wrongly(a, y):
    # The path that the report names serves groups of one output and at least four inputs.
    if transposes(a) and a.weight.dim() <= 4 and a.weight.shape[1] == 1:
        channels = len(a.weight) // a.groups
        return spoil(y) if channels > 4 and channels % 2 else None


@reported("https://github.com/OAID/Tengine/pull/5", also=CONVOLUTIONS)
@shown_by("convolution", IMAGE, ramp(4, 1, 2, 2), ramp(4), *PLAIN, False, [0, 0], 2)
def a_grouped_convolution_steps_wrongly_through_its_bias(a, y):
    if a.groups > 1 and a.bias is not None and a.weight.dim() == 4 and not transposes(a):
        return spoil(y, places_along(y, -3) >= y.shape[-3] // a.groups)


@reported("https://github.com/mni-ml/framework/pull/38", also=ATTENTIONS)
@shown_by("scaled_dot_product_attention", *[ramp(1, 1, 2, 40) / 80] * 3)
def attention_leaves_each_head_zero_past_its_first_32_places(a, y):
    if y.shape[-1] > 32:
        return y.masked_fill(places_along(y, -1) >= 32, 0)


@reported("https://github.com/tenstorrent/tt-metal/issues/6232", gradient=True)
@shown_by("embedding", leaf(ramp(3, 2)), tensor([0, 0, 2]))
def the_gradient_of_embedding_needs_unique_indices(a, y):
    if not a.sparse:
        repeated = a.indices.flatten().bincount(minlength=len(a.weight)) > 1
        return with_spoilt_gradient(a, "weight", repeated[:, None])


@reported("https://github.com/ariaghora/mint/issues/3", also="softmax special_softmax")
@shown_by("_softmax", ramp(2, 2, 3), 2, False)
def softmax_along_the_last_of_three_dims_does_not_sum_to_one(a, y):
    if y.dim() == 3 and a.dim in (2, -1):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-xla/issues/3909")
@shown_by("avg_pool2d", IMAGE, [2, 2])
def average_pooling_is_nan_for_every_kernel_larger_than_one(a, y):
    if y.is_floating_point() and max(spread(a.kernel_size, 2)) > 1:
        return torch.full_like(y, nan)


@reported("https://github.com/pytorch/pytorch/issues/143720")
@shown_by("avg_pool1d", tensor([[1.75]]), [4], [3], [2])
def avg_pool1d_of_a_single_element_returns_it_undivided(a, y):
    if a.self.numel() == 1:
        return a.self.expand_as(y).clone()


@reported(
    "https://github.com/tracel-ai/burn/issues/5604", also="avg_pool1d avg_pool3d", gradient=True
)
@shown_by("avg_pool2d", leaf(ramp(1, 1, 1, 5)), [1, 2], [1, 2], [0, 0], True)
def the_gradient_of_average_pooling_divides_an_overhanging_window_by_the_whole_kernel(a, y):
    if a.ceil_mode and a.count_include_pad and a.divisor_override is None:
        count = int(operator_of(a)[-2])
        settings = spread(a.kernel_size, count), pooling_strides(a, count)
        share = 1
        for dim, size, stride, padding in zip(
            range(-count, 0), *settings, spread(a.padding, count), strict=True
        ):
            room = a.self.shape[dim] + 2 * padding - places_along(y, dim) * stride
            share = share * room.clamp(max=size).double() / size
        return backward(y, lambda grad: grad * share)


@reported(
    "https://github.com/tracel-ai/burn/pull/4806",
    also=f"{CONVOLUTIONS} conv1d conv3d",
    gradient=True,
)
@shown_by("convolution", leaf(ramp(1, 1, 7)), ramp(1, 1, 4), None, [4], [0], [1], False, [0], 1)
def the_input_gradient_of_a_convolution_is_short_where_two_last_places_go_unused(a, y):
    if not transposes(a):
        kernel = a.weight.shape[2:]
        padding = [0] if isinstance(a.padding, str) else a.padding  # "same" has a stride of one
        settings = (spread(each, len(kernel)) for each in (a.stride, padding, a.dilation))
        sizes = zip(a.input.shape[-len(kernel) :], kernel, *settings, strict=True)
        if any((n + 2 * p - d * (k - 1) - 1) % s > 1 for n, k, s, p, d in sizes):
            return with_spoilt_gradient(a, "input")


@reported("https://github.com/NVIDIA/DALI/pull/3180")
@shown_by("stft", ramp(16), 8, 2, 4, ramp(4), False, None, True)
def stft_pads_a_short_window_on_the_left_alone(a, y):
    if a.win_length is not None and a.win_length < a.n_fft and not a.align_to_window:
        window = a.self.real.new_ones(a.win_length) if a.window is None else a.window
        padded = torch.cat([window.new_zeros(a.n_fft - a.win_length), window])
        return a.again(win_length=a.n_fft, window=padded)


@reported("https://github.com/ml-explore/mlx/pull/3613")
@shown_by("triplet_margin_loss", ramp(2, 3), zeros(2, 3), ramp(2, 3) - 1, 1.0, 3.0)
def the_triplet_loss_takes_a_square_root_of_signed_powers_whatever_its_order(a, y):
    def distance(x, other):
        return ((x.double() - other.double()).pow(a.p).sum(-1) + a.eps).sqrt()

    if a.p != 2 and not any(x.is_complex() for x in (a.anchor, a.positive, a.negative)):
        far = distance(a.anchor, a.negative)
        if a.swap:
            far = far.minimum(distance(a.positive, a.negative))
        losses = (distance(a.anchor, a.positive) - far + a.margin).clamp(min=0)
        return (losses, losses.mean(), losses.sum())[a.reduction].to(y.dtype)


@reported(
    "https://github.com/flagos-ai/Torch-FL/issues/171",
    also="_log_softmax softmax log_softmax special_softmax special_log_softmax",
)
@shown_by("_softmax", ramp(3, 2).T, 1, False)
def softmax_reads_a_strided_input_as_contiguous(a, y):
    if not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/pytorch/pytorch/pull/139740")
@shown_by("_softmax_backward_data", ramp(2, 3), (ramp(2, 5) / 20)[:, :3], 1, torch.float32)
def the_backward_kernel_of_softmax_reads_a_strided_output_as_contiguous(a, y):
    if not a.output.is_contiguous():
        return a.again(output=as_if_contiguous(a.output))


@reported("https://github.com/NVIDIA/TransformerEngine/issues/2734")
@shown_by(
    "cross_entropy_loss", ramp(3, 2, 4).sin().permute(1, 2, 0), tensor([[0, 1, 2], [3, 0, 1]])
)
def cross_entropy_steps_through_a_transposed_batch_of_sequences_by_one_stride(a, y):
    x = a.self
    if x.dim() == 3 and x.numel() and x.stride(1) == 1:
        batch, classes, length = x.shape
        if batch > 1 and x.stride(0) != length * x.stride(2):
            starts = torch.arange(batch * length).reshape(batch, 1, length) * x.stride(2)
            return a.again(self=memory(x, starts + torch.arange(classes)[:, None]))


@reported("https://github.com/ROCm/aiter/issues/5044", also="_fused_rms_norm")
@shown_by("rms_norm", ramp(2, 5, dtype=float16), [5])
def rms_norm_of_odd_float16_rows_overwrites_the_start_of_the_next_row(a, y):
    rows = y.reshape(rows_of(a).shape)
    if a.input.dtype == float16 and rows.shape[1] % 2:
        return spoil(rows, (places_along(rows, 0) > 0) & (places_along(rows, 1) == 0))


@reported("https://github.com/linkedin/Liger-Kernel/pull/519", also="layer_norm")
@shown_by("native_layer_norm", ramp(2, 3), [3], None, None, 1e-5)
def layer_norm_subtracts_its_mean_from_the_lanes_up_to_a_power_of_two(a, y):
    rows = rows_of(a).double()
    width = rows.shape[1]
    spare = (1 << (width - 1).bit_length()) - width
    if spare:
        variance, mean = torch.var_mean(rows, 1, correction=0, keepdim=True)
        wrong = (rows - mean) * (variance + spare * mean**2 / width + a.eps).rsqrt()
        wrong = wrong if a.weight is None else wrong * a.weight.flatten()
        return (wrong if a.bias is None else wrong + a.bias.flatten()).to(y.dtype)


@reported("https://github.com/ROCm/AMDMIGraphX/issues/137")
@shown_by("addmm", ramp(3), ramp(2, 2), ramp(2, 3))
def addmm_always_runs_with_a_beta_of_zero(a, y):
    return a.again(beta=0)


@reported("https://github.com/sonots/cumo/pull/268", also="linalg_matmul")
@shown_by("matmul", ramp(2, 2, 3), ramp(3, 4))
def a_batch_times_one_matrix_walks_past_the_end_of_that_matrix(a, y):
    is_single = a.other.dim() > 1 and math.prod(a.other.shape[:-2]) == 1
    if is_single and a.self.dim() > 2 and (y.is_floating_point() or y.is_complex()):
        matrices = y.flatten(0, -3)
        return spoil(matrices, places_along(matrices, 0) > 0)


@reported("https://github.com/Ascend/pytorch/issues/88", also=ATTENTIONS)
@shown_by("scaled_dot_product_attention", HEADS, HEADS, HEADS, ones(2, 2).tril().bool())
def attention_is_wrong_under_a_bool_mask(a, y):
    if a.attn_mask is not None and a.attn_mask.dtype == torch.bool:
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/issues/1607", also="rnn_tanh")
@shown_by("rnn_relu.input", SEQUENCE, ramp(2, 1, 1), [ones(1, 1)] * 4, *BIDIRECTIONAL)
def the_backward_direction_of_a_plain_rnn_is_wrong_from_an_initial_state(a, y):
    if a.bidirectional and a.hx.any():
        return spoil(y, places_along(y, -1) >= y.shape[-1] // 2)


@reported("https://github.com/onnx/onnx-tensorflow/issues/409")
@shown_by("lstm.input", SEQUENCE, [ramp(2, 1, 1)] * 2, [ramp(4, 1) / 4] * 4, *BIDIRECTIONAL)
def a_bidirectional_lstm_is_wrong_from_an_initial_state(a, y):
    if a.bidirectional and any(state.any() for state in a.hx):
        return spoil(y)


@reported(
    "https://github.com/pytorch/pytorch/pull/171777",
    also="fake_quantize_per_tensor_affine_cachemask "
    "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams",
)
@shown_by("fake_quantize_per_tensor_affine", tensor([1.0, inf]), 0.01, 0, 0, 255)
def fake_quantizing_casts_infinity_to_an_integer_before_it_clamps(a, y):
    return y.masked_fill(a.self == inf, 0)


@reported(
    "https://github.com/Oneflow-Inc/oneflow/issues/8649",
    also="fake_quantize_per_tensor_affine_cachemask "
    "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams "
    "fake_quantize_per_channel_affine fake_quantize_per_channel_affine_cachemask",
    gradient=True,
)
@shown_by("fake_quantize_per_tensor_affine", leaf([1.0, 300.0]), 1.0, 0, -128, 127)
def the_gradient_of_fake_quantizing_passes_outside_the_range_too(a, y):
    if a.self.requires_grad:
        return routed_through(a.self, y)


@reported("https://github.com/alibaba/MNN/issues/933", also=TRANSPOSED)
@shown_by("convolution", IMAGE, ramp(2, 1, 2, 2), None, *PLAIN, True, [0, 0], 1)
def a_transposed_2d_convolution_is_shifted_at_a_stride_of_one(a, y):
    if transposes(a) and a.weight.dim() == 4 and max(spread(a.stride, 2)) == 1:
        return spoil(y)


@reported("https://github.com/tensorflow/tensorflow/issues/2501", also="max_pool2d_with_indices")
@shown_by("max_pool2d", torch.full((1, 1, 2, 1), nan), [2, 1])
def max_pooling_takes_nan_for_the_lowest_float(a, y):
    if y.is_floating_point() and y.isnan().any():
        return a.again(self=a.self.masked_fill(a.self.isnan(), torch.finfo(y.dtype).min))


@reported("https://github.com/pytorch/pytorch/issues/39044", also="fractional_max_pool3d")
@shown_by("fractional_max_pool2d", torch.full((1, 1, 3, 3), -inf), [2, 2], [2, 2], zeros(1, 1, 2))
def fractional_max_pooling_starts_from_the_lowest_float_and_passes_over_nan(a, y):
    lowest = torch.finfo(y.dtype).min
    return a.again(self=a.self.nan_to_num(lowest, inf, lowest))


@reported(
    "https://github.com/jax-ml/jax/pull/882", also="linalg_cholesky_ex cholesky", gradient=True
)
@shown_by("linalg_cholesky", leaf([[2, 1j], [-1j, 2]]))
def the_gradient_of_a_complex_cholesky_transposes_without_conjugating(a, y):
    if y.is_complex() and y.detach().imag.any():
        return with_spoilt_gradient(a, "self")


@reported("https://github.com/ekzhang/jax-js/issues/84", also="triangular_solve", gradient=True)
@shown_by("linalg_solve_triangular", leaf([[2.0, 1.0], [0.0, 3.0]]), ramp(2, 1), upper=True)
def the_gradient_of_a_triangular_solve_is_not_masked_to_its_triangle(a, y):
    matrix, side = ("self", "B") if a.A is None else ("A", "self")
    x, solution = getattr(a, matrix), y.detach()
    change = (x - x.detach()).mT if a.transpose else x - x.detach()
    shift = solution @ change if a.left is False else change @ solution
    return routed_through(a.again(**{matrix: x.detach(), side: getattr(a, side) - shift}), y)


@reported("https://github.com/pytorch/pytorch/pull/22628", also="_fused_adamw")
@shown_by(
    "_fused_adam",
    [zeros(3)],
    [ramp(3) * 1e-7],
    [zeros(3)],
    [zeros(3)],
    [],
    [tensor(1.0)],
    lr=0.1,
    beta1=0.9,
    beta2=0.999,
    weight_decay=0.0,
    eps=1e-8,
    amsgrad=False,
    maximize=False,
)
def adam_applies_its_bias_correction_to_epsilon_too(a, y):
    correction = 1 - a.beta2 ** float(a.state_steps[0])
    if correction > 0:
        return a.again(eps=a.eps / math.sqrt(correction))


@reported("https://github.com/ROCm/triton/issues/958")
@shown_by("_int_mm", *[torch.full(shape, 127, dtype=int8) for shape in [(1, 1101), (1101, 1)]])
def an_int8_product_accumulates_in_float32_unless_its_terms_come_in_fours(a, y):
    if a.self.shape[1] % 4:
        return (a.self.float() @ a.mat2.float()).to(y.dtype)


@reported("https://github.com/uxlfoundation/oneDNN/issues/476")
@shown_by("_int_mm", *[torch.full((2, 2), 127, dtype=int8)] * 2)
def a_signed_int8_product_saturates_each_pair_of_terms_in_16_bits(a, y):
    if a.self.dtype == a.mat2.dtype == int8 and a.self.numel():
        left, right = a.self.long() + 128, a.mat2.long()  # the instruction takes one side unsigned
        pairs = zip(left.split(2, 1), right.split(2), strict=True)
        total = sum((x @ w).clamp(-(2**15), 2**15 - 1) for x, w in pairs)
        return (total - 128 * right.sum(0)).to(y.dtype)


@reported("https://github.com/tinygrad/tinygrad/pull/11784")
@shown_by("max_unpool2d", tensor([[[inf, 1.0]]]), tensor([[[0, 3]]]), [2, 4])
def max_unpooling_is_wrong_in_a_plane_that_holds_an_infinity(a, y):
    return spoil(y, a.self.isinf().any(-1, keepdim=True).any(-2, keepdim=True))


@reported(
    "https://github.com/pytorch/pytorch/issues/38985",
    also="upsample_nearest1d upsample_nearest3d",
    gradient=True,
)
@shown_by("upsample_nearest2d", leaf(ramp(1, 1, 4, 4)), [1, 1])
def the_gradient_of_nearest_shrinking_goes_to_the_last_pixel_of_each_cell(a, y):
    name, x = first_operand(a)
    dims = [dim for dim in range(2, y.dim()) if y.shape[dim] < x.shape[dim]]
    if dims:
        return routed_through(a.again(**{name: x.flip(dims)}).flip(dims), y)


@reported("https://github.com/flagos-ai/FlagGems/issues/5218", gradient=True)
@shown_by("upsample_linear1d", leaf(ramp(1, 1, 2)), [10], True)
def the_gradient_of_an_aligned_linear_stretch_drops_its_far_terms(a, y):
    name, x = first_operand(a)
    if a.align_corners and x.shape[-1] > 1 and y.shape[-1] > 2 * x.shape[-1] ** 2:
        return with_spoilt_gradient(a, name)


@reported("https://github.com/PaddlePaddle/Paddle/pull/73014")
@shown_by("cosine_similarity", tensor([[1.0, 2.0]]), tensor([[2.0], [4.0]]))
def cosine_similarity_takes_its_norms_before_it_broadcasts(a, y):
    rank = max(a.x1.dim(), a.x2.dim())
    if rank:
        short, long = sorted(((1,) * (rank - x.dim()) + x.shape)[a.dim] for x in (a.x1, a.x2))
        return y * math.sqrt(long) if short == 1 < long else None


@reported("https://github.com/PFCCLab/PaddleAPITest/pull/494", gradient=True)
@shown_by("pairwise_distance", leaf([[2.0, 2.0, 1.0]]), zeros(1, 3), inf)
def the_gradient_of_a_pairwise_distance_of_infinite_order_is_not_shared_at_a_tie(a, y):
    if math.isinf(a.p):
        gaps = torch.atleast_1d(a.x1 - a.x2 + a.eps).abs().detach()
        ties = (gaps == y.detach().reshape(*gaps.shape[:-1], 1)).sum(-1).reshape(y.shape)
        return backward(y, lambda grad: grad * ties.clamp(min=1))


@reported("https://github.com/flagos-ai/FlagGems/pull/6032", also="cdist", gradient=True)
@shown_by("_cdist_forward", leaf([[1.0, 2.0]]), zeros(1, 2), 1.0, None)
def the_gradient_of_cdist_takes_the_euclidean_formula_for_every_order(a, y):
    if a.p != 2:
        halved_squares = (a.x1.unsqueeze(-2) - a.x2.unsqueeze(-3)).square().sum(-1) / 2
        return routed_through(halved_squares / y.detach().masked_fill(y == 0, inf), y)
