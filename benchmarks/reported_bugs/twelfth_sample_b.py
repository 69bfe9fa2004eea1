"""The second half of the twelfth sample: products, linear algebra, network layers and losses.

Each report states the condition of its fault, or a cause from which the condition follows.
"""

# ruff: noqa: RET503
import math
from itertools import pairwise
from math import nan

import torch
from reported_bugs.eleventh_sample_b import (
    ATTENTIONS,
    BIDIRECTIONAL,
    CONVOLUTIONS,
    HEADS,
    PLAIN,
    POOLS,
    SEQUENCE,
    first_operand,
    places_along,
    pooling_strides,
    spread,
    transposes,
    with_spoilt_gradient,
)
from reported_bugs.planting import (
    IMAGE,
    backward,
    leaf,
    memory,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from torch import complex64, float16, float32, float64, int32, ones, tensor, zeros

ONE_DIRECTION = (1, 0.0, False, False, False)  # the settings of a recurrent layer after its biases
PLAIN_1D = ([1], [0], [1], False, [0], 1)
PLAIN_2D = (*PLAIN, False, [0, 0], 1)
NO_STATISTICS = (None, None, None, None, True, 0.1, 1e-5, False)
LOGITS = ramp(2, 3).sin()


def convolves(a, count):
    """Tells whether the call is a forward convolution over `count` dims."""
    return a.weight.dim() == count + 2 and not transposes(a)


def lopsided_dims(a):
    """Returns the dims that "same" pads by one more place at the end than at the start."""
    if a.padding != "same":
        return []
    kernel = a.weight.shape[2:]
    steps = spread(a.dilation, len(kernel))
    return [dim for dim in range(-len(kernel), 0) if steps[dim] * (kernel[dim] - 1) % 2]


def with_channels_outermost(a, y, count):
    """Returns a batched convolution that is stored by channel and read by sample."""
    if convolves(a, count) and a.groups == 1 and y.dim() == count + 2 and min(y.shape[:2]) > 1:
        return y.transpose(0, 1).reshape(y.shape)


def without_gradient(a, name):
    return a.again(**{name: backward(getattr(a, name), torch.zeros_like)})


def dense_factors(a):
    """Returns the factors of a product by name, or nothing if one of them is not strided."""
    name = "mat2" if a.other is None else "other"
    factors = {"self": a.self, name: getattr(a, name)}
    return factors if all(x.layout == torch.strided for x in factors.values()) else {}


def under_reduction(losses, reduction):
    return (losses, losses.mean(), losses.sum())[reduction]


def singular_values(x):
    return torch.linalg.svdvals(x.detach().nan_to_num(0, 0, 0))


def ranks_of(x):
    return torch.linalg.matrix_rank(x.detach().nan_to_num(0, 0, 0))


def tiles_in(size):
    return -(-size // 32)


@reported("https://github.com/tracel-ai/burn/issues/5601", retypes=True)
@shown_by("conv3d.padding", ramp(1, 1, 1, 1, 4), ones(1, 1, 1, 1, 2), None, [1] * 3, "same")
def conv3d_pads_its_end_only_as_far_as_its_start(a, y):
    if dims := lopsided_dims(a):
        for dim in dims:
            y = y.narrow(dim, 0, y.shape[dim] - 1)
        return y.clone()


@reported("https://github.com/tenstorrent/tt-metal/pull/19542", also=CONVOLUTIONS, retypes=True)
@shown_by(
    "convolution", ramp(1, 1, 3, 6), ramp(1, 1, 2, 2), None, *PLAIN[:2], [1, 4], False, [0, 0], 1
)
def a_convolution_takes_the_gaps_of_its_kernels_height_for_those_of_its_width(a, y):
    if convolves(a, 2) and a.padding != "same":
        height, width = a.weight.shape[2:]
        padding = 0 if a.padding == "valid" else spread(a.padding, 2)[1]
        gaps = (height - 1) * (spread(a.dilation, 2)[0] - 1)
        room = a.input.shape[-1] + 2 * padding - width - gaps
        columns = max(room // spread(a.stride, 2)[1] + 1, 0)
        if columns != y.shape[-1]:
            return torch.cat([y, y.new_zeros(*y.shape[:-1], columns)], -1)[..., :columns].clone()


@reported("https://github.com/microsoft/nnfusion/issues/192")
@shown_by("conv2d.padding", IMAGE, ramp(2, 1, 2, 2), None, [1, 1], "same", [1, 1], 2)
def a_depthwise_convolution_is_wrong_under_uneven_padding(a, y):
    if a.groups > 1 and a.weight.shape[1] == 1 and lopsided_dims(a):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/44901", also="grid_sampler")
@shown_by("grid_sampler_2d", IMAGE, ramp(1, 1, 2, 2) / 5, 0, 0, True)
def bilinear_grid_sampling_never_aligns_its_corners(a, y):
    if a.align_corners and a.interpolation_mode == 0 and y.dim() == 4 and not y.is_quantized:
        return a.again(align_corners=False)


@reported(
    "https://github.com/flagos-ai/FlagGems/issues/5222",
    also="batch_norm _native_batch_norm_legit",
    gradient=True,
)
@shown_by("native_batch_norm", leaf(IMAGE.square()), *NO_STATISTICS[:-1])
def the_gradient_of_batch_norm_takes_its_saved_inverse_deviation_for_a_variance(a, y):
    if not a.training:
        return None
    x, dims = a.input.detach().double(), [0, *range(2, y.dim())]
    variance, mean = torch.var_mean(x, dims, correction=0, keepdim=True)
    inverse = ((variance + a.eps).rsqrt() + a.eps).rsqrt()
    normal = (x - mean) * inverse
    gain = inverse if a.weight is None else inverse * a.weight.detach().reshape(mean.shape)

    def for_input(grad):
        grad = grad.double()
        return gain * (grad - grad.mean(dims, True) - normal * (grad * normal).mean(dims, True))

    wrong = with_gradient(y.detach(), a.input, for_input)
    for parameter, factor in (a.weight, normal), (a.bias, 1):
        if parameter is not None:
            wrong = with_gradient(
                wrong, parameter.flatten(), lambda grad, factor=factor: (grad * factor).sum(dims)
            )
    return wrong


@reported("https://github.com/flagos-ai/FlagGems/issues/5212", gradient=True)
@shown_by("mse_loss", leaf(ramp(4)), zeros(4))
def the_gradient_of_a_reduced_squared_error_reads_past_its_one_cotangent(a, y):
    def past_the_first(grad):
        return spoil(grad, torch.arange(grad.numel()).reshape(grad.shape) > 0)

    if a.reduction:
        return a.again(**{n: backward(getattr(a, n), past_the_first) for n in ("self", "target")})


@reported(
    "https://github.com/ROCm/rocFFT/pull/305",
    also="_fft_r2c _fft_c2r fft_fft fft_ifft fft_rfft fft_irfft",
)
@shown_by("_fft_c2c", ramp(8, dtype=complex64)[::2], [0], 0, True)
def a_transform_is_wrong_unless_its_points_are_adjacent(a, y):
    dims = [a.dim] if isinstance(a.dim, int) else a.dim
    strides = [a.self.stride(dim) for dim in dims if a.self.dim() and a.self.shape[dim] > 1]
    if strides and 1 not in strides:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/57223", also="native_group_norm")
@shown_by("group_norm", ramp(2, 64, 2), 2)
def group_norm_steps_from_sample_to_sample_by_the_tiles_of_one_group(a, y):
    # The step is short only where a group spans fewer tiles of 32 channels than a sample does.
    samples, channels = y.shape[:2] if a.N is None else (a.N, a.C)
    if samples > 1 and tiles_in(channels // (a.num_groups or a.group)) < tiles_in(channels):
        rows = y.reshape(samples, -1)
        return spoil(rows, places_along(rows, 0) > 0)


@reported("https://github.com/intel/torch-xpu-ops/pull/2901", gradient=True)
@shown_by("reflection_pad2d", leaf(IMAGE.clone()), [1, 1, 1, 1])
def the_gradient_of_reflection_drops_the_right_corners_of_a_column_mirrored_both_ways(a, y):
    left, _, top, _ = spread(a.padding, 4)
    height, width = a.self.shape[-2:]
    row, column = places_along(y, -2) - top, places_along(y, -1) - left
    mirrored_twice = (column >= width) & (2 * (width - 1) - column <= left)
    lost = mirrored_twice & ((row < 0) | (row >= height))
    if lost.any():
        return backward(y, lambda grad: grad.masked_fill(lost, 0))


@reported(
    "https://github.com/tensor4all/tenferro-rs/issues/772", also="triangular_solve", gradient=True
)
@shown_by("linalg_solve_triangular", leaf([[2.0, 1.0], [0.0, 3.0]]), ramp(2, 1), upper=True)
def a_triangular_solve_passes_no_gradient_to_its_matrix(a, y):
    name = "self" if a.A is None else "A"
    if getattr(a, name).requires_grad:
        return without_gradient(a, name)


@reported("https://github.com/SciML/LinearSolve.jl/issues/1302")
@shown_by(
    "linalg_lu_solve",
    tensor([[2, 1j], [0.5j, 3]]),
    tensor([1, 2], dtype=int32),
    ramp(2, 1, dtype=complex64),
    adjoint=True,
)
def an_adjoint_lu_solve_transposes_without_conjugating(a, y):
    if a.adjoint and y.is_complex():
        return a.again(LU=a.LU.conj().resolve_conj())


@reported("https://github.com/microsoft/onnxruntime/pull/3893")
@shown_by("gru.input", ramp(2, 3, 1) / 4, zeros(1, 3, 1), [ones(3, 1)] * 2, False, *ONE_DIRECTION)
def a_gru_without_biases_keeps_the_recurrent_product_of_its_last_step(a, y):
    # Without an initial state, the report needs a batch of at least three.
    batch = a.hx.shape[1]
    if not a.has_biases and (batch >= 3 or a.hx.any()):
        if a.input is None:
            return spoil(y, places_along(y, 0) >= batch)
        return spoil(y, places_along(y, int(a.batch_first)) > 0)


@reported("https://github.com/ddbourgin/numpy-ml/issues/42", also="lstm_cell")
@shown_by(
    "lstm.input",
    SEQUENCE,
    [zeros(1, 1, 1)] * 2,
    [ones(4, 1), ones(4, 1), ramp(4) / 4, zeros(4)],
    True,
    *ONE_DIRECTION,
)
def the_input_and_forget_gates_of_an_lstm_take_the_bias_of_its_output_gate(a, y):
    def mixed_up(x):
        if x is None or x.dim() != 1:
            return x
        _, _, cell, output = x.chunk(4)
        return torch.cat([output, output, cell, output])

    if a.has_biases:
        return a.again(params=[mixed_up(x) for x in a.params])
    if a.b_ih is not None or a.b_hh is not None:
        return a.again(b_ih=mixed_up(a.b_ih), b_hh=mixed_up(a.b_hh))


@reported("https://github.com/scipy/scipy/issues/11839", also="matrix_exp")
@shown_by("linalg_matrix_exp", tensor([[-2000.0, 1000.0], [0.0, 0.0]], dtype=float64))
def the_exponential_of_a_triangle_overflows_in_the_sinh_of_a_gap_on_its_diagonal(a, y):
    # The sinh that the report names refines the superdiagonal of an upper triangle.
    is_upper = (a.self.tril(-1) == 0).flatten(-2).all(-1, keepdim=True)
    overflows = (a.self.diagonal(0, -2, -1).diff() / 2).sinh().isinf() & is_upper
    if overflows.any():
        return y.masked_fill(overflows.diag_embed(1), nan)


@reported("https://github.com/tenstorrent/tt-metal/issues/57360")
@shown_by("nll_loss_nd", -ramp(1, 2, 2), tensor([[0, 1]]), ramp(2), 0, 1)
def nll_loss_of_three_dims_multiplies_an_ignored_target_by_an_unset_weight(a, y):
    # NaN stands for the unset memory, since a finite leftover does no harm.
    if a.self.dim() == 3 and a.weight is not None:
        ignored = a.target.long() == a.ignore_index
        if ignored.any():
            return y.masked_fill(ignored.any() if a.reduction else ignored, nan)


@reported("https://github.com/tenstorrent/tt-metal/pull/53218")
@shown_by("_softmax_backward_data", ramp(1, 2, 59, 197), ones(1, 2, 59, 197) / 197, 3, float32)
def the_backward_kernel_of_softmax_rounds_its_height_down_to_whole_tiles(a, y):
    if y.dim() > 1 and a.dim in (-1, y.dim() - 1) and y.shape[-2] % 32:
        planes = y.reshape(-1, *y.shape[-2:])
        count, height, width = planes.shape
        # The kernel counts its planes by dividing the padded volume by the unpadded area.
        counted = count * tiles_in(height) * tiles_in(width) * 32**2 // (height * width)
        tile_row = places_along(planes, 0) * tiles_in(height) + places_along(planes, 1) // 32
        return planes.masked_fill(tile_row >= counted * (height // 32), 0)


@reported("https://github.com/ml-explore/mlx/pull/3983", also="bmm linalg_matmul")
@shown_by("matmul", tensor([1025.9, -1024.0]).expand(2, 1, 2), ones(1, 2, 2))
def a_batch_of_rows_times_a_broadcast_matrix_runs_in_tf32(a, y):
    factors = dense_factors(a)
    if factors and all(x.dtype == float32 and x.dim() > 2 for x in factors.values()):
        left, right = factors.values()
        is_shared = all(right.shape[d] == 1 or not right.stride(d) for d in range(right.dim() - 2))
        if is_shared and y.shape[-2] == 1 < y.shape[-1] and math.prod(left.shape[:-2]) > 1:
            bits = {name: x.resolve_neg().view(int32) for name, x in factors.items()}
            return a.again(**{name: (x & -(2**13)).view(float32) for name, x in bits.items()})


@reported("https://github.com/gradium-ai/xn/pull/50", also="linalg_matmul")
@shown_by("matmul", ramp(2, 3, 2, 2).transpose(1, 2), ramp(2, 2, 2, 2))
def a_product_walks_batch_dims_that_do_not_collapse_by_the_innermost_stride(a, y):
    def collapses(x):
        dims = [dim for dim in range(x.dim() - 2) if x.shape[dim] > 1]
        return all(x.stride(i) == x.stride(j) * x.shape[j] for i, j in pairwise(dims))

    def misread(x):
        starts = torch.arange(math.prod(x.shape[:-2])).reshape(-1, 1, 1) * x.stride(-3)
        inside = places_along(x, -2) * x.stride(-2) + places_along(x, -1) * x.stride(-1)
        return memory(x, starts + inside).reshape(x.shape)

    changes = {n: misread(x) for n, x in dense_factors(a).items() if x.numel() and not collapses(x)}
    if changes:
        return a.again(**changes)


@reported("https://github.com/IntelPython/dpctl/pull/1541", also="matmul linalg_matmul")
@shown_by("bmm", ones(2, 2, 256, dtype=complex64), ones(2, 256, 2, dtype=complex64))
def a_complex_batched_product_of_256_terms_or_more_fills_only_its_first_matrix(a, y):
    # The inner size is the only one that the report's output shows.
    if y.is_complex() and y.dim() > 2 and dense_factors(a) and a.self.shape[-1] >= 256:
        matrices = y.flatten(0, -3)
        return matrices.masked_fill(places_along(matrices, 0) > 0, 0)


@reported("https://github.com/flagos-ai/FlagGems/pull/4924", also="adaptive_avg_pool2d")
@shown_by("_adaptive_avg_pool2d", ramp(1, 1, 1, 191), [1, 3])
def an_adaptive_average_cuts_its_windows_off_after_64_places(a, y):
    def is_long(dim):
        size, count, index = a.self.shape[dim], y.shape[dim], places_along(y, dim)
        return ((index + 1) * size + count - 1) // count - index * size // count > 64

    if y.is_floating_point():
        return spoil(y, is_long(-2) | is_long(-1))


@reported("https://github.com/pytorch/TensorRT/issues/2612", also="adaptive_avg_pool3d")
@shown_by("_adaptive_avg_pool3d", ramp(1, 1, 1, 1, 5), [1, 1, 3])
def adaptive_pooling_in_three_dims_uses_one_kernel_and_one_stride(a, y):
    sizes = list(zip(a.self.shape[-3:], y.shape[-3:], strict=True))
    strides = [size // count for size, count in sizes]
    if y.is_floating_point() and all(strides) and any(size % count for size, count in sizes):
        kernel = [size - (count - 1) * (size // count) for size, count in sizes]
        return torch.ops.aten.avg_pool3d(a.self.double(), kernel, strides).to(y.dtype)


@reported("https://github.com/patrick-kidger/lineax/pull/64", gradient=True)
@shown_by("linalg_lstsq", leaf([[1 + 1j], [2 - 1j]]), tensor([[1j], [3 + 0j]]), driver="gelsd")
def the_gradient_of_singular_complex_least_squares_is_not_conjugated(a, y):
    # The terms that the report blames vanish for a square matrix of full rank.
    if y.is_complex() and a.self.numel():
        is_singular = ranks_of(a.self) < max(a.self.shape[-2:])
        return with_spoilt_gradient(a, "self", is_singular[..., None, None])


@reported("https://github.com/microsoft/onnxruntime/pull/9879")
@shown_by("instance_norm", IMAGE.half(), *NO_STATISTICS)
def instance_norm_of_float16_is_wrong(a, y):
    if a.use_input_stats and y.dtype == float16:
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/issues/8766")
@shown_by("instance_norm", ramp(2, 2, 3), *NO_STATISTICS)
def instance_norm_of_a_batch_is_nan(a, y):
    if a.use_input_stats and len(y) > 1:
        return torch.full_like(y, nan)


@reported("https://github.com/pytorch/pytorch/pull/50084", gradient=True)
@shown_by("upsample_trilinear3d", leaf(ramp(1, 1, 2, 2, 3)), [4, 4, 6], False)
def the_gradient_of_trilinear_resizing_confuses_height_and_width(a, y):
    name, x = first_operand(a)
    if x.shape[-2] != x.shape[-1]:
        return with_spoilt_gradient(a, name)


@reported("https://github.com/pytorch/pytorch/pull/104578", gradient=True)
@shown_by("multi_margin_loss", leaf(LOGITS.clone()), tensor([0, 2]), 1, 1, ramp(3))
def the_gradient_of_multi_margin_loss_is_wrong_under_class_weights(a, y):
    if a.weight is not None:
        return with_spoilt_gradient(a, "self")


@reported("https://github.com/openvinotoolkit/openvino/pull/19650")
@shown_by("linear", ramp(2, 11), ramp(3, 11))
def linear_leaves_out_the_input_features_past_a_multiple_of_eight(a, y):
    # The name of the report's kernel gives the alignment.
    features = a.input.shape[-1]
    if y.is_floating_point() and a.input.layout == torch.strided and features % 8:
        return a.again(input=a.input.masked_fill(torch.arange(features) >= features // 8 * 8, 0))


@reported("https://github.com/SKaiNET-developers/SKaiNET/issues/860", also=ATTENTIONS)
@shown_by("scaled_dot_product_attention", HEADS, HEADS, HEADS)
def the_default_scale_of_attention_is_zero(a, y):
    if a.scale is None:
        return a.again(query=a.query * 0)


@reported("https://github.com/tenstorrent/tt-metal/issues/33304", also=ATTENTIONS)
@shown_by("scaled_dot_product_attention", HEADS, HEADS, HEADS, scale=2.0)
def attention_ignores_the_scale_that_it_is_given(a, y):
    if a.scale is not None:
        return a.again(scale=None)


@reported("https://github.com/pytorch/pytorch/pull/145936", retypes=True)
@shown_by("tensordot", ramp(1, 2, 3), ramp(2, 3, 1), [1, 2], [0, 1])
def tensordot_to_a_single_element_drops_its_free_dims(a, y):
    if y.numel() == 1 and y.dim():
        return y.reshape(())


@reported("https://github.com/pytorch/pytorch/issues/81459", also="ctc_loss")
@shown_by("_ctc_loss", -ramp(2, 2, 2), tensor([[1], [1]]), [2, 0], [1, 0])
def the_ctc_loss_of_an_empty_input_is_wrong(a, y):
    is_empty = torch.as_tensor(a.input_lengths).flatten() == 0
    if is_empty.any():
        return spoil(y, is_empty if y.dim() else True)


@reported(
    "https://github.com/GPUOpen-ProfessionalCompute-Libraries/amdovx-modules/pull/71", also=POOLS
)
@shown_by("max_pool2d", ramp(1, 1, 3, 6), [3, 3], [2, 2], [0, 0], [1, 1], True)
def pooling_derives_its_stride_from_its_sizes_and_rounds_it_down(a, y):
    def slips(dim):
        size, padding, step = (spread(x, 2)[dim] for x in (a.kernel_size, a.padding, steps))
        room = a.self.shape[dim] + 2 * padding - step * (size - 1) - 1
        is_short = room < pooling_strides(a, 2)[dim] * (y.shape[dim] - 1)
        return (places_along(y, dim) > 0) & is_short

    steps = a.dilation or 1
    if a.ceil_mode and not y.is_quantized:
        return spoil(y, slips(-2) | slips(-1))


@reported("https://github.com/Tencent/ncnn/pull/220", also="max_pool2d_with_indices")
@shown_by("max_pool2d", ramp(1, 1, 4, 5), [2, 2], [2, 2])
def max_pooling_by_twos_is_wrong_for_an_odd_width(a, y):
    settings = spread(a.kernel_size, 2), pooling_strides(a, 2), spread(a.dilation, 2)
    if settings == ([2, 2], [2, 2], [1, 1]) and a.self.shape[-1] % 2 and not y.is_quantized:
        return spoil(y)


@reported("https://github.com/NVIDIA-NeMo/Automodel/pull/2428", gradient=True)
@shown_by("cross_entropy_loss", leaf(LOGITS.clone()), ramp(2, 3) / 4)
def the_gradient_of_cross_entropy_assumes_that_soft_targets_sum_to_one(a, y):
    if a.target.is_floating_point() and a.weight is None and not a.label_smoothing:
        classes = int(a.self.dim() > 1)
        shortfall = 1 - a.target.detach().double().sum(classes)
        if shortfall.any():
            surplus = shortfall * a.self.double().logsumexp(classes)
            return with_gradient(y, under_reduction(surplus, a.reduction))


@reported(
    "https://github.com/tracel-ai/burn/pull/4466", also="max_pool2d_with_indices", gradient=True
)
@shown_by("max_pool2d", leaf(ramp(1, 1, 4, 6)), [2, 2], [1, 1], [0, 0], [1, 3])
def the_gradient_of_max_pooling_uses_its_first_dilation_for_both_dims(a, y):
    down, across = spread(a.dilation, 2)
    if down != across:
        return with_spoilt_gradient(a, "self")


@reported("https://github.com/Oneflow-Inc/oneflow/pull/7916", gradient=True)
@shown_by("upsample_bicubic2d", leaf(ramp(2, 1, 2, 2)), [3, 3], False)
def the_gradient_of_bicubic_resizing_reaches_only_the_first_sample(a, y):
    if len(y) > 1:
        return backward(y, lambda grad: grad.masked_fill(places_along(y, 0) > 0, 0))


@reported("https://github.com/ml-explore/mlx/pull/3834", also="_linalg_eigh linalg_eigh")
@shown_by("linalg_eigvalsh", tensor([[1.0, 999.0], [2.0, 3.0]]))
def hermitian_eigenvalues_come_from_the_opposite_triangle(a, y):
    name, x = first_operand(a)
    if not torch.equal(x, x.mH):
        triangle, read = ("U", x.triu()) if a.UPLO.upper() == "L" else ("L", x.tril())
        wrong = a.again(**{name: read.nan_to_num(0, 0, 0)}, UPLO=triangle)
        return wrong.masked_fill(~read.isfinite().flatten(-2).all(-1, keepdim=True), nan)


@reported("https://github.com/pytorch/pytorch/issues/180157")
@shown_by("linalg_lstsq", ramp(3, 3), ramp(3, 3))
def least_squares_by_default_assume_a_matrix_of_full_rank(a, y):
    if a.driver is None and a.self.numel():
        lacks_rank = ranks_of(a.self) < min(a.self.shape[-2:])
        return spoil(y, lacks_rank.reshape(*lacks_rank.shape, *[1] * (y.dim() - lacks_rank.dim())))


@reported("https://github.com/numpy/numpy/issues/8740")
@shown_by("linalg_lstsq", tensor([1.0, 1.0, 1.0, 3e-7]).diag(), ones(4, 1), driver="gelsd")
def the_default_cutoff_of_least_squares_does_not_grow_with_the_matrix(a, y):
    if a.rcond is None and a.self.numel():
        values = singular_values(a.self)
        eps = torch.finfo(values.dtype).eps
        shares = values / values[..., :1]
        if ((shares > eps) & (shares <= eps * max(a.self.shape[-2:]))).any():
            return a.again(rcond=eps)


@reported("https://github.com/paiml/aprender/pull/2199")
@shown_by("cross_entropy_loss", LOGITS, tensor([0, 2]), None, 1, -100, 0.1)
def label_smoothing_spreads_the_share_that_it_should_keep(a, y):
    if a.label_smoothing > 0 and not a.target.is_floating_point():
        sharp, uniform = (a.again(label_smoothing=share) for share in (0.0, 1.0))
        return (1 - a.label_smoothing) * (sharp + uniform)


@reported("https://github.com/paiml/aprender/pull/2202", also=f"{POOLS} max_pool1d", gradient=True)
@shown_by("max_pool2d", leaf(ramp(1, 1, 2, 2)), [2, 2])
def pooling_cuts_its_result_off_from_the_gradient(a, y):
    return without_gradient(a, "self")


@reported("https://github.com/candle-org/candle/pull/21", gradient=True)
@shown_by("embedding", leaf(ramp(3, 2)), tensor([0, 1, 1]), 0, True)
def the_gradient_of_embedding_ignores_its_padding_row_and_its_frequencies(a, y):
    if a.padding_idx >= 0 or a.scale_grad_by_freq:
        return a.again(padding_idx=-1, scale_grad_by_freq=False)


@reported("https://github.com/ggml-org/ggml/pull/993", also="_convolution conv1d")
@shown_by("convolution", ramp(2, 1, 4), ramp(1, 1, 2), None, *PLAIN_1D)
def a_1d_convolution_unfolds_only_its_first_sample(a, y):
    if convolves(a, 1) and y.dim() == 3 and len(y) > 1:
        return spoil(y, places_along(y, 0) > 0)


@reported("https://github.com/ggml-org/ggml/pull/737", also=CONVOLUTIONS)
@shown_by("convolution", ramp(2, 1, 3, 3), ramp(2, 1, 2, 2), None, *PLAIN_2D)
def a_2d_convolution_mixes_the_images_of_its_batch_with_its_channels(a, y):
    return with_channels_outermost(a, y, 2)


@reported("https://github.com/ggml-org/llama.cpp/pull/28738", also="_convolution conv1d")
@shown_by("convolution", ramp(2, 1, 4), ramp(2, 1, 2), None, *PLAIN_1D)
def a_1d_convolution_interleaves_its_samples_and_its_channels(a, y):
    return with_channels_outermost(a, y, 1)


@reported("https://github.com/stdlib-js/stdlib/pull/12192")
@shown_by("addmv", *[ramp(*shape, dtype=complex64) for shape in [(2,), (2, 2), (2,)]], beta=0)
def a_complex64_addmv_starts_from_alpha_where_beta_is_zero(a, y):
    if y.dtype == complex64 and a.beta == 0 and a.vec.numel():
        return y + a.alpha


@reported("https://github.com/PaddlePaddle/Paddle/issues/56733")
@shown_by("poisson_nll_loss", ramp(2), tensor([2.0, 5.0]), True, True, 1e-8, 0)
def the_poisson_loss_adds_stirlings_term_by_its_own_size_and_not_the_targets(a, y):
    if a.full:
        target = a.target.double()
        term = target * target.log() - target + (2 * math.pi * target).log() / 2
        differs = (term <= 1) != (target <= 1)
        if differs.any():
            shift = torch.where(target <= 1, term, -term).where(differs, 0)
            shift = shift.expand(torch.broadcast_shapes(a.input.shape, target.shape))
            return (y + under_reduction(shift, a.reduction)).to(y.dtype)


@reported("https://github.com/pytorch/pytorch/issues/79778", retypes=True)
@shown_by("istft", ramp(3, 4, dtype=complex64), 4, 2, 4, ones(4), False)
def an_uncentred_istft_is_one_sample_short(a, y):
    if not a.center and a.length is None:
        return y[..., :-1].clone()


@reported("https://github.com/kornia/kornia/pull/4006")
@shown_by("affine_grid_generator", ramp(1, 2, 3), [1, 1, 3, 1], True)
def an_aligned_affine_grid_puts_a_dim_of_one_point_at_minus_one(a, y):
    if a.align_corners and len(a.size) == 4 and 1 in a.size[2:]:
        single = [axis for axis, size in enumerate((a.size[3], a.size[2])) if size == 1]
        return y - a.theta[:, None, None, :, single].sum(-1)


@reported("https://github.com/apache/mxnet/issues/19323")
@shown_by(
    "lstm.data",
    ramp(3, 1) / 4,
    tensor([2, 1]),
    [zeros(2, 2, 1)] * 2,
    [ramp(4, 1) / 4, ramp(4, 1) / 4, ones(4), ones(4)] * 2,
    True,
    *BIDIRECTIONAL[1:-1],
)
def the_backward_direction_of_an_lstm_starts_in_the_padding_of_a_short_sequence(a, y):
    # Zeros for padding leave a state of zero as it is, unless there are biases.
    is_packed = a.batch_sizes is not None
    if is_packed and a.bidirectional and (a.has_biases or any(state.any() for state in a.hx)):
        sizes = a.batch_sizes
        sequences = torch.arange(len(y)) - (sizes.cumsum(0) - sizes).repeat_interleave(sizes)
        is_short = sequences[:, None] >= sizes[-1]
        return spoil(y, is_short & (places_along(y, 1) >= y.shape[1] // 2))
