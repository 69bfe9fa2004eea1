"""The sixth sample of reported bugs.

Where a report has one example and names no cause, the bug keeps that example's dtype or size.
A planted bug cannot raise, so where a port refuses a valid call, the bug spoils the whole result.
"""

# ruff: noqa: RET503
import math
from math import inf, nan, pi

import torch
from reported_bugs.fifth_sample import is_tensor, op_of, right_factor, with_gradient_of
from reported_bugs.planting import (
    IMAGE,
    backward,
    last_of,
    leaf,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    bfloat16,
    complex64,
    float16,
    float32,
    float64,
    int8,
    int32,
    int64,
    ones,
    tensor,
    where,
    zeros,
    zeros_like,
)

COMPLEX_MATRIX = tensor([[1 + 1j, 2], [3, 4 - 1j]])
RANK_FIVE = ramp(2, 3, 1, 1, 2)
NARROW_INDEX = zeros(2, 2, 1, 1, 1, dtype=int64)


def reshaped_call(a, **changes):
    """Calls again with arguments of other shapes, which the call's own `out` would not fit."""
    changes["self"] = changes["self"].clone()  # an in-place call must not write through a view
    if a.out is not None:
        changes["out"] = a.out.new_empty(0)
    return a.again(**changes)


def used_source(a):
    """Returns the part of a scatter's source that its index covers."""
    return a.src[tuple(slice(size) for size in a.index.shape)]


def as_rank_four(x, dim):
    """Swaps `dim` with the last dim, and merges the leading dims by their own sizes."""
    return x.transpose(dim, -1).flatten(0, -4)


def from_rank_four(x, like, dim):
    return x.reshape(like.transpose(dim, -1).shape).transpose(dim, -1)


def low_half(x):
    return x.to(int32).to(int64)


def transformed_dim(a):
    return a.dim if isinstance(a.dim, int) else a.dim[-1]


def reduced(losses, reduction):
    return (losses, losses.mean(), losses.sum())[reduction]


class BroadcastWithRoundedSums(torch.autograd.Function):
    """Broadcasts a tensor, and rounds its gradient to its dtype after each addition."""

    @staticmethod
    def forward(context, x, shape):
        context.shape = x.shape
        return x.expand(shape).clone()

    @staticmethod
    def backward(context, grad):
        size = math.prod(context.shape)
        owners = torch.arange(size).reshape(context.shape).expand(grad.shape).flatten()
        terms = grad.flatten()[owners.argsort(stable=True)].reshape(size, -1)
        return sum(terms.unbind(1)).reshape(context.shape), None


@reported("https://github.com/flagos-ai/FlagGems/issues/248", also="concat concatenate")
@shown_by("cat", [ramp(3, 2), ramp(3, 3)], -1)
def cat_refuses_unequal_sizes_along_a_negative_dim(a, y):
    if a.dim < 0 and len({x.shape[a.dim] for x in a.tensors if x.dim() == y.dim()}) > 1:
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/issues/341")
@shown_by("quantile.scalar", ramp(2, 256), 0.5, 1)
def quantile_fails_along_a_dim_of_exactly_256(a, y):
    if a.dim is not None and a.self.dim() and a.self.shape[a.dim] == 256:
        return spoil(y)


@reported("https://github.com/pytorch/executorch/issues/9433", also="less_equal")
@shown_by("le.Tensor", ramp(4), ramp(1, 1))
def le_refuses_to_broadcast(a, y):
    if is_tensor(a.other) and a.self.shape != a.other.shape:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/56875", also="scatter_add")
@shown_by("scatter.src", RANK_FIVE, -1, NARROW_INDEX, -ramp(2, 2, 1, 1, 1))
def scatter_merges_the_leading_dims_of_each_operand_apart(a, y):
    if y.dim() > 4 and a.index.numel():
        operands = {"self": a.self, "index": a.index}
        if a.src is not None:
            operands["src"] = used_source(a)
        merged = {name: as_rank_four(x, a.dim) for name, x in operands.items()}
        return from_rank_four(reshaped_call(a, dim=-1, **merged), y, a.dim)


@reported("https://github.com/apache/tvm/pull/20187")
@shown_by("scatter.src", ramp(2, 3, 4), 0, zeros(1, 3, 1, dtype=int64), -ramp(1, 3, 1))
def scatter_flattens_a_smaller_index_on_both_sides_of_its_dim(a, y):
    if y.dim() > 2 and a.index.numel():
        dim = a.dim % y.dim()
        operands = {"self": a.self, "index": a.index}
        if a.src is not None:
            operands["src"] = used_source(a)
        flat = {
            name: x.reshape(math.prod(x.shape[:dim]), x.shape[dim], -1)
            for name, x in operands.items()
        }
        return reshaped_call(a, dim=1, **flat)


@reported("https://github.com/pytorch/xla/issues/2415", also="argmin")
@shown_by("argmax", tensor([3.0, 1.0, 3.0]), 0)
def argmax_takes_the_last_of_equal_elements(a, y):
    if a.self.numel() > 1:
        dims = list(range(a.self.dim())) if a.dim is None else [a.dim]
        return math.prod(a.self.shape[dim] for dim in dims) - 1 - a.again(self=a.self.flip(dims))


@reported("https://github.com/pytorch/pytorch/issues/38922", also="argmin")
@shown_by("argmax", zeros(40, 900, 1), 2)
def argmax_along_a_unit_dim_of_a_large_tensor_adds_an_offset(a, y):
    if a.dim is not None and a.self.numel() == y.numel() >= 36000:
        return torch.arange(y.numel()) // 32400 * 32400


@reported("https://github.com/NVIDIA-AI-IOT/torch2trt/issues/526", "max_pool2d", retypes=True)
@shown_by("max_pool2d_with_indices", IMAGE, [2, 2], [1, 1], [0, 0], [2, 2])
def max_pool_ignores_its_dilation(a, y):
    return a.again(dilation=[1, 1])


@reported("https://github.com/ooples/AiDotNet.Tensors/pull/594", also="gelu mish")
@shown_by("tanh", ramp(4, dtype=float64) * 100)
def a_double_tanh_overflows_in_groups_of_four(a, y):
    if y.dtype == float64:
        is_in_a_group = torch.arange(y.numel()).reshape(y.shape) < y.numel() // 4 * 4
        return where(is_in_a_group & (a.self >= (19.8 if op_of(a) == "gelu" else 355)), nan, y)


@reported("https://github.com/pytorch/executorch/issues/22323")
@shown_by("gelu", tensor([-13.24, 1.0]))
def gelu_is_nan_where_the_exponentials_of_its_tanh_overflow(a, y):
    if y.dtype in (float32, float16):
        x = a.self.float()
        return where((math.sqrt(2 / pi) * (x + 0.044715 * x**3)).abs().exp().isinf(), nan, y)


@reported("https://github.com/PaddlePaddle/Paddle/issues/38958", also="repeat")
@shown_by("tile", ramp(2), [1, 1, 1, 1, 1, 1, 2])
def tile_refuses_more_than_six_counts(a, y):
    if len(a.dims or a.repeats or []) > 6:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/16698")
@shown_by("repeat", ramp(1), [32])
def repeat_refuses_a_float_vector(a, y):
    if y.dtype == float32 and a.self.dim() == y.dim() == 1:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/57515", retypes=True)
@shown_by("repeat", ramp(2), [1, 1])
def repeating_once_adds_no_leading_dims(a, y):
    if set(a.repeats) == {1}:
        return y.reshape(a.self.shape)


@reported("https://github.com/HomericIntelligence/Odyssey/issues/3695", "slice_copy", retypes=True)
@shown_by("slice.Tensor", ramp(5, 4), 0, 0, 5, 2)
def a_slice_from_rank_two_up_ignores_its_step(a, y):
    if y.dim() > 1 and a.step != 1:
        return a.again(step=1)


@reported("https://github.com/ggml-org/ggml/pull/1515", also="special_expm1")
@shown_by("expm1", tensor([1e-8, 1.0]))
def expm1_subtracts_one_from_exp(a, y):
    if y.dtype in (float32, float16, bfloat16):
        return a.self.float().exp() - 1


@reported("https://github.com/llvm/llvm-project/pull/221014")
@shown_by("tanh", tensor([complex(1e-6, pi / 2)]))
def the_denominator_of_a_complex_tanh_cancels_near_a_pole(a, y):
    if y.is_complex() and a.self.dtype in (complex64, torch.complex128):
        real, imag = a.self.real, a.self.imag
        up, down = (2 * real).expm1(), (-2 * real).expm1()
        denominator = up + down + 4 * imag.cos() ** 2
        found = torch.complex((up - down) / denominator, 4 * imag.cos() * imag.sin() / denominator)
        return where((real.abs() < 1) & imag.isfinite(), found, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/56372", also="special_erfinv")
@shown_by("erfinv", tensor([1e-4, 0.5]))
def erfinv_is_a_three_digit_formula_that_cancels_near_zero(a, y):
    if y.dtype in (float32, bfloat16):
        x = a.self.float()
        logarithm = (1 - x * x).log()
        middle = 2 / (pi * 0.147) + logarithm / 2
        size = ((middle**2 - logarithm / 0.147).sqrt() - middle).clamp(min=0).sqrt()
        return where(x.abs() < 1, size.copysign(x), y)


@reported("https://github.com/PaddlePaddle/Paddle/pull/74198", "add sub div", gradient=True)
@shown_by("mul.Tensor", leaf(ones(1, 2, dtype=bfloat16)), ones(600, 2, dtype=bfloat16))
def the_gradient_of_a_general_broadcast_accumulates_in_bfloat16(a, y):
    operands = {"self": a.self, "other": a.other}
    if not a._written and all(is_tensor(x) and x.dtype == bfloat16 for x in operands.values()):
        small, large = sorted(operands.values(), key=lambda x: (x.dim(), x.numel()))
        block = list(small.shape)
        while block and block[-1] == 1:
            block.pop()
        # An operand that matches one block of the other's dims takes a kernel without the bug.
        if list(large.shape[large.dim() - small.dim() :][: len(block)]) != block:
            broadcast = BroadcastWithRoundedSums.apply
            return a.again(**{name: broadcast(x, y.shape) for name, x in operands.items()})


@reported("https://github.com/PaddlePaddle/Paddle/pull/74204", also="grid_sampler grid_sampler_3d")
@shown_by("grid_sampler_2d", ramp(1, 1, 1, 2), zeros(1, 1, 1, 2), 1, 0, False)
def nearest_grid_sampling_rounds_ties_away_from_zero(a, y):
    if a.interpolation_mode == 1:
        sizes = tensor(a.input.shape[:1:-1])
        spans = sizes - 1 if a.align_corners else sizes
        grid = a.grid.to(torch.promote_types(a.grid.dtype, float32))
        places = (grid + 1) * spans / 2 - (0 if a.align_corners else 0.5)
        is_tie = (places % 1 == 0.5) & ((grid.abs() <= 1) | (a.padding_mode == 0))
        nudged = grid + places.sign() / (2 * spans)  # by a quarter of a pixel
        return a.again(grid=where(is_tie, nudged, grid).to(a.grid.dtype))


@reported("https://github.com/tenstorrent/tt-metal/issues/56880")
@shown_by("gather", RANK_FIVE, -1, NARROW_INDEX)
def gather_merges_the_leading_dims_of_each_operand_apart(a, y):
    if y.dim() > 4:
        found = as_rank_four(a.self, a.dim).gather(-1, as_rank_four(a.index, a.dim))
        return from_rank_four(found, y, a.dim)


@reported("https://github.com/tenstorrent/tt-metal/issues/55351", also="sub mul")
@shown_by("add.Tensor", ramp(2, 1, 1, 1, 1, 1, 2), ramp(2, 3, 1, 1, 1, 1, 2))
def arithmetic_counts_all_dims_before_the_last_five_as_one(a, y):
    counts = [math.prod(x.shape[:-5]) for x in (a.self, a.other) if is_tensor(x)]
    if any(1 < count < math.prod(y.shape[:-5]) for count in counts):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/14285")
@shown_by("sum.dim_IntList", ramp(2, 3), [1])
def sum_refuses_ranks_two_and_three(a, y):
    if a.self.dim() in (2, 3):
        return spoil(y)


@reported("https://github.com/pytorch/TensorRT/issues/2865")
@shown_by("scatter.value", ramp(3, 5, dtype=float16), 0, tensor([[0, 1]]), 2)
def scattering_a_scalar_into_float16_is_refused(a, y):
    if a.value is not None and y.dtype == float16:
        return spoil(y)


@reported("https://github.com/tracel-ai/burn/issues/5304", also="bmm matmul")
@shown_by("mm", ramp(2, 3).T, ones(2, 2))
def a_product_misreads_a_transposed_left_factor_of_three_by_two(a, y):
    if y.dtype == float32 and a.self.shape[-2:] == (3, 2) and a.self.stride()[-2:] == (1, 3):
        return spoil(y)


@reported(
    "https://github.com/pytorch/executorch/issues/23001",
    also="_scaled_dot_product_flash_attention_for_cpu",
)
@shown_by("scaled_dot_product_attention", *[ramp(1, 2, 1, 5)] * 3)
def attention_pads_each_head_to_a_multiple_of_four(a, y):
    if y.dim() > 2 and y.shape[-1] % 4:
        return spoil(y, torch.arange(y.shape[-3]).view(-1, 1, 1) > 0)


@reported("https://github.com/pytorch/pytorch/issues/24504", also="_pad_circular", retypes=True)
@shown_by("pad", IMAGE, [1, 0, 0, 0], "circular")
def circular_padding_needs_a_right_side_to_pad_the_left(a, y):
    if a.mode in ("circular", None):
        pairs = zip(a.pad[::2], a.pad[1::2], strict=True)
        for place, (left, right) in enumerate(pairs, start=1):
            if left > 0 and right == 0:
                y = y.narrow(-place, left, y.shape[-place] - left).contiguous()
        return y


@reported("https://github.com/pytorch/pytorch/issues/40904")
@shown_by("linspace", 0.0004, 0, 204)
def linspace_steps_from_its_start_and_misses_its_end(a, y):
    if y.dtype == float32 and len(y) > 1:
        step = (y[-1] - y[0]) / (len(y) - 1)
        if step.isfinite():
            return y[0].double() + torch.arange(len(y)) * step.double()


@reported("https://github.com/openvinotoolkit/openvino/issues/35826", also="ne gt ge lt le")
@shown_by("eq.Tensor", tensor([2**38, 7]), tensor([0, 7]))
def comparisons_read_the_low_half_of_int64(a, y):
    if is_tensor(a.other) and a.self.dtype == a.other.dtype == int64:
        return a.again(self=low_half(a.self), other=low_half(a.other))


@reported("https://github.com/openvinotoolkit/openvino/issues/35896", also="to")
@shown_by("_to_copy", tensor([1e15, 7.7]), dtype=int64)
def a_cast_from_float_to_int64_fails_beyond_int32(a, y):
    if a.self.dtype == float32 and y.dtype == int64:
        return spoil(y, (a.self.abs() > 2.0**31) & (a.self.abs() < 2.0**63))


@reported("https://github.com/cupy/cupy/issues/1602", also="linalg_solve linalg_solve_ex")
@shown_by("_linalg_solve_ex", COMPLEX_MATRIX, COMPLEX_MATRIX[0])
def solve_runs_the_real_kernel_on_complex_numbers(a, y):
    if y.is_complex():
        return spoil(y)


@reported("https://github.com/cupy/cupy/issues/2193")
@shown_by("linalg_qr", COMPLEX_MATRIX)
def qr_runs_the_real_kernel_on_complex_numbers(a, y):
    if y.is_complex():
        return spoil(y)


@reported("https://github.com/cupy/cupy/issues/4389")
@shown_by("linalg_lstsq", COMPLEX_MATRIX, COMPLEX_MATRIX[0])
def complex_least_squares_are_wrong(a, y):
    if y.is_complex():
        return spoil(y)


@reported("https://github.com/ml-explore/mlx/issues/2034", also="fft_irfft")
@shown_by("_fft_c2r", ramp(3073, dtype=complex64), [0], 2, 6144)
def an_inverse_real_transform_of_6144_points_has_dropouts(a, y):
    if y.dtype == float32 and y.shape[transformed_dim(a)] >= 6144:
        return where(torch.arange(y.numel()).reshape(y.shape) % 1024 < 256, 0, y)


@reported("https://github.com/numpy/numpy/pull/25668", also="_fft_c2r")
@shown_by("fft_irfft", ramp(3, dtype=complex64), 1)
def an_inverse_real_transform_to_one_point_fails_on_a_longer_input(a, y):
    dim = transformed_dim(a)
    if y.shape[dim] == 1 < a.self.shape[dim]:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/pull/5889", also="concat concatenate")
@shown_by("cat", [zeros(0), ramp(2, 3)], 1)
def cat_takes_its_rank_from_a_leading_empty_vector(a, y):
    if a.tensors[0].shape == (0,) and a.dim % y.dim():
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/35684", "concat concatenate", retypes=True)
@shown_by("cat", [ones(2, dtype=int8), ones(2, dtype=int32)])
def cat_reads_every_input_in_the_dtype_of_the_first(a, y):
    first = a.tensors[0]
    if any(x.dtype != first.dtype for x in a.tensors):
        pieces = [x if x.dtype == first.dtype else first.new_zeros(x.shape) for x in a.tensors]
        return a.again(tensors=pieces)


@reported("https://github.com/modular/modular/issues/6932", also="mm matmul")
@shown_by("linear", ramp(64, 32), ramp(1, 32))
def a_product_with_one_transposed_row_is_never_written(a, y):
    factor = a.weight.t() if op_of(a) == "linear" else right_factor(a)
    if factor.shape[1:] == (1,) and factor.stride() == (1, len(factor)) and len(factor) > 1:
        return spoil(y)


@reported("https://github.com/hw-native-sys/pypto/issues/1213", also="linear matmul")
@shown_by("mm", ones(2, 16384), ones(2, 16384).T)
def a_float_product_over_16384_terms_misreads_a_transposed_factor(a, y):
    factor = a.weight.t() if op_of(a) == "linear" else right_factor(a)
    is_transposed = factor.dim() == 2 and factor.T.is_contiguous() and not factor.is_contiguous()
    if y.dtype == float32 and is_transposed and len(factor) >= 16384:
        return spoil(y)


@reported("https://github.com/openvinotoolkit/openvino/issues/36222", also="abs neg")
@shown_by("sign", tensor([2**40, -3]))
def sign_abs_and_neg_read_the_low_half_of_int64(a, y):
    if a.self.dtype == int64:
        return a.again(self=low_half(a.self))


@reported("https://github.com/openvinotoolkit/openvino/issues/36240", also="special_erf")
@shown_by("erf", tensor([3e-12, 7e-8, 0.4]))
def erf_of_a_small_positive_float_is_zero(a, y):
    if a.self.dtype == float32:
        return where((a.self > 0) & (a.self <= 7e-8), 0, y)


@reported("https://github.com/flagos-ai/FlagGems/pull/4831")
@shown_by("bucketize.Tensor", ramp(2, 3).T, tensor([2.5, 4.5]))
def bucketize_of_a_permuted_input_fills_a_copy_of_its_result(a, y):
    if is_tensor(a.self) and not torch.empty_like(a.self).is_contiguous():
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/issues/299")
@shown_by("masked_fill.Scalar", tensor(1.0), tensor(True), 2)
def masked_fill_refuses_rank_zero(a, y):
    if a.self.dim() == 0:
        return spoil(y)


@reported("https://github.com/flagos-ai/FlagGems/pull/969")
@shown_by("mm", ramp(32, 34), ramp(34, 32))
def mm_adds_unset_lanes_unless_its_inner_size_is_a_power_of_two(a, y):
    if y.dtype in (float32, float16, bfloat16) and a.self.shape[1].bit_count() > 1:
        return where(last_of(y), nan, y)


@reported("https://github.com/flagos-ai/FlagGems/pull/5771", "_fused_rms_norm", gradient=True)
@shown_by("rms_norm", leaf(ramp(2, 3)), [3], ramp(3), 1e-5)
def the_gradient_of_rms_norm_takes_the_mean_square_for_its_inverse_root(a, y):
    if y.is_floating_point():
        dims = list(range(-len(a.normalized_shape), 0))
        x, fixed = a.input.double(), a.input.detach().double()
        weight = tensor(1.0) if a.weight is None else a.weight
        saved = fixed.square().mean(dims, keepdim=True)
        linear = x * saved - fixed * saved**3 * (fixed * x).mean(dims, keepdim=True)
        return with_gradient_of(linear * weight.detach() + fixed * saved * weight, y)


@reported("https://github.com/shader-slang/slang/issues/6412", also="minimum", gradient=True)
@shown_by("maximum", leaf([1.0, 2.0]), ones(2))
def the_gradient_of_maximum_is_not_shared_at_a_tie(a, y):
    return where(a.self == a.other, y.detach(), y)


@reported("https://github.com/tenstorrent/tt-metal/issues/48201", also="clip", gradient=True)
@shown_by("clamp.Tensor", leaf([0.5, 2.0]), zeros(2), ones(2))
def the_gradient_of_clamp_between_two_tensors_is_zero(a, y):
    if is_tensor(a.min) and is_tensor(a.max) and not a._written:
        return a.again(self=backward(a.self, zeros_like))


@reported(
    "https://github.com/tinygrad/tinygrad/pull/17790",
    also="upsample_linear1d upsample_trilinear3d",
)
@shown_by("upsample_bilinear2d", IMAGE, [1, 2], True)
def aligned_interpolation_to_one_point_divides_by_zero(a, y):
    if a.align_corners and 1 in y.shape[2:]:
        return spoil(y)


@reported("https://github.com/f-dangel/unfoldNd/issues/30")
@shown_by("col2im", ramp(1, 4, 9), [2, 2], [2, 2], [1, 1], [1, 1], [1, 1])
def a_padded_fold_spoils_the_first_element_of_each_channel(a, y):
    if any(per_dim(a.padding, 2)):
        return spoil(y, torch.arange(math.prod(y.shape[-2:])).reshape(y.shape[-2:]) == 0)


@reported("https://github.com/tinygrad/tinygrad/pull/11760")
@shown_by("gather", tensor([1.0, inf]), 0, tensor([0]))
def gather_multiplies_the_other_elements_by_zero(a, y):
    if y.dtype in (float64, float32, float16, bfloat16):
        counts = (~a.self.isfinite()).sum(a.dim, keepdim=True).expand_as(a.self)
        return where(counts.gather(a.dim, a.index) > (~y.isfinite()).long(), nan, y)


@reported("https://github.com/tracel-ai/burn/issues/2094")
@shown_by("masked_fill.Scalar", tensor([-inf, -inf]), tensor([True, False]), 10)
def masked_fill_over_minus_infinity_is_nan(a, y):
    if y.dtype == float32:
        return where(a.mask & (a.self == -inf), nan, y)


@reported("https://github.com/pytorch/pytorch/issues/4069")
@shown_by("masked_fill.Scalar", ramp(2), tensor([True, False]), -inf)
def masked_fill_refuses_an_infinite_value_as_an_overflow(a, y):
    if y.dtype == float32 and not is_tensor(a.value) and a.value in (inf, -inf):
        return spoil(y)


@reported("https://github.com/tenstorrent/pytorch2.0_ttnn/pull/426", retypes=True)
@shown_by("mean.dim", ramp(2, 3), [1])
def mean_always_keeps_its_dims(a, y):
    if a.keepdim is False:
        return a.again(keepdim=True)


@reported("https://github.com/pytorch/pytorch/pull/114050", also="index_fill")
@shown_by("index_copy", ramp(2, 3), -1, tensor([1]), -ramp(2, 1))
def indexed_writes_fail_along_a_negative_dim(a, y):
    if a.dim < 0:
        return spoil(y)


@reported("https://github.com/microsoft/onnxscript/pull/1145", also="unfold_copy", retypes=True)
@shown_by("unfold", ramp(2, 4), -1, 2, 1)
def unfold_fails_along_a_negative_dim(a, y):
    if a.dimension < 0 and a.self.dim():
        return spoil(y)


@reported("https://github.com/ml-explore/mlx/issues/2451", also="arctan2", gradient=True)
@shown_by("atan2", leaf([1.0, 2.0]), tensor([2.0, 3.0]))
def the_gradient_of_atan2_lacks_its_numerator(a, y):
    if not a._written:
        first, second = a.self.double(), a.other.double()
        return with_gradient_of(first / (first**2 + second**2).detach(), y)


@reported("https://github.com/getkeops/keops/pull/155", also="arctan2", gradient=True)
@shown_by("atan2", leaf([1.0, 2.0]), tensor([2.0, 3.0]))
def the_two_gradients_of_atan2_are_swapped(a, y):
    if not a._written:
        first, second = a.self.double(), a.other.double()
        linear = second * second.detach() - first * first.detach()
        return with_gradient_of(linear / (first**2 + second**2).detach(), y)


@reported("https://github.com/NVIDIA-AI-IOT/torch2trt/pull/843", "squeeze_copy", retypes=True)
@shown_by("squeeze.dim", ramp(1, 3, 1), -1)
def squeeze_passes_over_a_negative_dim(a, y):
    if isinstance(a.dim, int) and a.dim < 0 and y.dim() < a.self.dim():
        return y.reshape(a.self.shape)


@reported("https://github.com/pytorch/pytorch/pull/1792")
@shown_by("binary_cross_entropy_with_logits", tensor([-100.0]), zeros(1))
def the_loss_of_a_very_negative_logit_overflows(a, y):
    if y.dtype == float32:
        return y + reduced(where((-a.self.float()).exp().isinf(), inf, 0.0), a.reduction)


@reported("https://github.com/ml-explore/mlx/pull/1280")
@shown_by("binary_cross_entropy", tensor([0.0, 1.0]), tensor([0.0, 1.0]))
def binary_cross_entropy_does_not_clamp_its_logarithms(a, y):
    x = a.self.double()
    if (torch.minimum(x, 1 - x).log() < -100).any():
        target = a.target.reshape(x.shape)
        losses = -(target * x.log() + (1 - target) * (1 - x).log())
        return reduced(losses if a.weight is None else losses * a.weight, a.reduction)


@reported("https://github.com/ml-explore/mlx/pull/4157", also="cos")
@shown_by("sin", tensor([1e9, 1.0]))
def sin_and_cos_count_their_octants_in_float32(a, y):
    if y.dtype == float32:
        x = a.self.float()
        return spoil(y, x.isfinite() & (x.abs() * 4 / pi > 2**24))
