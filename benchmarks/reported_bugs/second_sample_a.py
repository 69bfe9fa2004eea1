"""A second sample of reported bugs, mostly from exporters, runtimes and array libraries."""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.planting import (
    IMAGE,
    INT8,
    backward,
    call,
    last_of,
    leaf,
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

CONVOLUTIONS = "_convolution conv_transpose1d conv_transpose2d conv_transpose3d"
CONVOLUTIONS_2D = "_convolution conv_transpose2d"
KERNEL = ramp(1, 1, 3, 3)
ONES, ZEROS = [1, 1], [0, 0]
ATTENTION = "scaled_dot_product_attention"


def name_of(a):
    return a._func._schema.name.removeprefix("aten::")


def image_of(a):
    return a.self if a.input is None else a.input


def is_transposed(a):
    return bool(a.transposed) or "transpose" in name_of(a)


def row_dims(a):
    return list(range(-len(a.normalized_shape), 0))


def exactly(value):
    """Returns an operand as a tensor. A Python float keeps all its digits."""
    return torch.as_tensor(value, dtype=torch.float64 if isinstance(value, float) else None)


def with_spare_slots(a):
    """Returns self, grown by a slot of zeros per indexed dim, and indices whose negative entries
    point there. Returns None for masks, and where no index is negative."""
    given = [index for index in a.indices if index is not None]
    if any(index.dtype not in (int32, int64) for index in given):
        return None
    if not any((index < 0).any() for index in given):
        return None
    x, indices = a.self, list(a.indices)
    for dim, index in enumerate(indices):
        if index is not None:
            indices[dim] = where(index < 0, x.shape[dim], index)
            x = torch.cat([x, x.new_zeros(*x.shape[:dim], 1, *x.shape[dim + 1 :])], dim)
    return x, indices


# ONNX Runtime
@reported("https://github.com/microsoft/onnxruntime/pull/11944", "unsqueeze_copy", retypes=True)
@shown_by("unsqueeze", ramp(2, 3), -1)
def a_negative_new_axis_lands_one_early(a, y):
    if -y.dim() < a.dim < 0:
        return a.again(dim=a.dim - 1)


@reported("https://github.com/microsoft/onnxruntime/issues/25264")
@shown_by("_upsample_bicubic2d_aa", ramp(1, 1, 8, 8), [4, 4], False)
def antialiased_bicubic_shrinking_leaves_output_unwritten(a, y):
    sizes = zip(y.shape[-2:], image_of(a).shape[-2:], strict=True)
    if any(new < old for new, old in sizes):
        return spoil(y, last_of(y))


@reported("https://github.com/microsoft/onnxruntime/issues/29034", also="_fused_rms_norm")
@shown_by("rms_norm", 300 * ramp(1, 4, dtype=torch.float16), [4])
def rms_norm_sums_squares_in_half_precision(a, y):
    if a.input.dtype == torch.float16:
        squares = a.input.float().square().mean(row_dims(a), keepdim=True)
        return where(squares.half().isinf() & a.input.isfinite(), 0, y)


@reported(
    "https://github.com/microsoft/onnxruntime/issues/11828", "reflection_pad2d reflection_pad3d"
)
@shown_by("reflection_pad1d", ramp(1, 5), [-3, 3])
def reflection_crops_before_it_reflects(a, y):
    pairs = zip(a.padding[::2], a.padding[1::2], reversed(a.self.shape), strict=False)
    if any(min(sides) < 0 < max(sides) >= n + min(sides) for *sides, n in pairs):
        return spoil(y, last_of(y))


@reported("https://github.com/microsoft/onnxruntime/issues/2433")
@shown_by("constant_pad_nd", ramp(4, 4), [-1, -1])
def negative_constant_padding_gives_garbage(a, y):
    if any(side < 0 for side in a.pad):
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/issues/6442")
@shown_by("reflection_pad2d", ramp(1, 3, 4), [0, 0, 1, 0])
def reflection_merges_an_unpadded_last_dim(a, y):
    left, right, top, bottom = per_dim(a.padding, 4)
    if left == right == 0 and min(top, bottom) >= 0:
        width = a.self.shape[-1]
        return call("reflection_pad1d", a.self.flatten(-2), [top * width, bottom * width])


@reported(
    "https://github.com/microsoft/onnxruntime/issues/3442",
    also="quantized_decomposed::quantize_per_channel",
)
@shown_by("quantized_decomposed::quantize_per_tensor", tensor([-129.0]), 1.0, 0, *INT8)
def quantize_saturates_int8_at_minus_127(a, y):
    if y.dtype == int8:
        return y.clamp(min=-127)


@reported("https://github.com/microsoft/onnxruntime/issues/2518", CONVOLUTIONS, retypes=True)
@shown_by("convolution", KERNEL, KERNEL, None, [2, 1], ZEROS, [3, 1], True, ZEROS, 1)
def a_transposed_size_adds_the_dilation_to_the_kernel(a, y):
    if is_transposed(a):
        count = a.weight.dim() - 2
        dims = zip(a.weight.shape[2:], per_dim(a.dilation, count), y.shape[-count:], strict=True)
        lost = [min((kernel - 2) * (dilation - 1), n) for kernel, dilation, n in dims]
        if any(lost):
            return pad(y, [side for each in reversed(lost) for side in (0, -each)])


@reported("https://github.com/microsoft/onnxruntime/issues/6906")
@shown_by("celu", tensor([-0.5]), -0.5)
def celu_branches_after_dividing_by_a_negative_alpha(a, y):
    if y.is_floating_point() and a.alpha < 0:
        return where(a.self < 0, a.self, a.alpha * (a.self / a.alpha).expm1())


# onnxscript
@reported("https://github.com/microsoft/onnxscript/pull/3026")
@shown_by("isclose", tensor([inf, 1.0]), tensor([inf, inf]))
def isclose_is_only_a_tolerance_test(a, y):
    if a.self.is_floating_point():
        within = (a.self - a.other).abs() <= a.atol + a.rtol * a.other.abs()
        return where(a.self.isfinite() & a.other.isfinite(), y, within)


@reported("https://github.com/microsoft/onnxscript/issues/2924", retypes=True)
@shown_by("arange.start_step", 0, 4)
def the_default_step_makes_an_integer_range_float(a, y):
    if a.step == 1 and a.dtype is None and y.dtype == int64:
        return y.float()


@reported("https://github.com/openvinotoolkit/openvino/issues/37967", "absolute neg negative")
@shown_by("abs", tensor([-128], dtype=int8))
def the_lowest_integer_does_not_wrap_when_negated(a, y):
    if y.dtype == a.self.dtype and y.dtype in (int8, int64):
        return where(a.self == torch.iinfo(y.dtype).min, 127 if y.dtype == int8 else 0, y)


@reported("https://github.com/openvinotoolkit/openvino/issues/35897", "softmax special_softmax")
@shown_by("_softmax", tensor([2.5, inf, -1.0]), 0, False)
def softmax_is_zero_beside_infinity(a, y):
    if a.self.is_floating_point():
        return where((a.self == inf).any(a.dim, keepdim=True) & a.self.isfinite(), 0, y)


@reported("https://github.com/openvinotoolkit/openvino/pull/37499", also="linalg_matmul")
@shown_by("matmul", ramp(1, 2, 3), ramp(2, 3, 2))
def matmul_takes_its_batch_from_the_first_operand(a, y):
    if a.self.dim() > 2 and a.other.dim() > 2:
        written = (..., *map(slice, a.self.shape[:-2]), slice(None), slice(None))
        wrong = torch.zeros_like(y)
        wrong[written] = y[written]
        return wrong


# TVM
@reported("https://github.com/apache/tvm/pull/14821")
@shown_by("softplus", tensor([1.0, 4.0]), 1, 2)
def softplus_ignores_its_threshold(a, y):
    if y.is_floating_point():
        scaled = a.self.double() * a.beta
        smooth = torch.logaddexp(scaled, torch.zeros_like(scaled)) / a.beta
        return where(scaled > a.threshold, smooth.to(y.dtype), y)


@reported("https://github.com/apache/tvm/issues/20217", "_index_put_impl _unsafe_index_put")
@shown_by("index_put", torch.zeros(3, 2), [tensor([-1, 0])], ramp(2, 2))
def index_put_drops_negative_indices(a, y):
    if moved := with_spare_slots(a):
        grown = call("index_put", *moved, a.values, a.accumulate)
        return grown[tuple(slice(n) for n in y.shape)]


@reported("https://github.com/apache/tvm/issues/19531", also="_unsafe_index")
@shown_by("index.Tensor", ramp(5), [tensor([-1, -3, 0])])
def negative_indices_read_zeros(a, y):
    if moved := with_spare_slots(a):
        return call("index.Tensor", *moved)


@reported("https://github.com/llvm/torch-mlir/pull/4440")
@shown_by("remainder.Tensor", tensor([-7.0]), tensor([3.0]))
def remainder_takes_the_sign_of_the_dividend(a, y):
    if y.dtype.is_signed and not y.is_complex():
        x, divisor = (exactly(each).to(y.dtype) for each in (a.self, a.other))
        mixed = ((x < 0) != (divisor < 0)) & (x != 0) & (divisor != 0)
        return where(mixed, torch.fmod(x, where(mixed, divisor, 1)), y)


@reported("https://github.com/NVIDIA/TensorRT/issues/4773", also="clip")
@shown_by("clamp", tensor([nan]), -1.0, 1.0)
def clamp_turns_nan_into_the_lower_bound(a, y):
    if a.self.is_floating_point() and a.min is not None:
        return a.again(self=where(a.self.isnan(), -inf, a.self))


@reported("https://github.com/NVIDIA/TensorRT/issues/4758")
@shown_by("minimum", tensor([nan, 1.0]), tensor([2.0, nan]))
def minimum_prefers_a_number_to_nan(a, y):
    if y.is_floating_point():
        return where(y.isnan(), torch.fmin(a.self, a.other).to(y.dtype), y)


@reported("https://github.com/NVIDIA/TensorRT/issues/4702")
@shown_by("remainder.Scalar", tensor([18542495], dtype=int32), 32)
def an_integer_remainder_divides_in_float32(a, y):
    if y.dtype in (int32, int64):
        x, divisor = (exactly(each).long() for each in (a.self, a.other))
        quotient = (x.float() / divisor.float()).floor().long()
        return where(x.double().abs() > 2**24, (x - quotient * divisor).to(y.dtype), y)


# PyTorch/XLA
@reported("https://github.com/pytorch/xla/issues/3234", retypes=True)
@shown_by("bitwise_and.Tensor", tensor([False, True]), tensor([1, 1], dtype=torch.uint8))
def bool_and_byte_stays_bool(a, y):
    if isinstance(a.self, torch.Tensor) and (a.self.dtype, y.dtype) == (torch.bool, torch.uint8):
        return y.bool()


@reported("https://github.com/pytorch/xla/issues/4238", retypes=True)
@shown_by("take", ramp(3, dtype=torch.int16), tensor([1]))
def take_returns_the_32_bit_type_of_the_device(a, y):
    if y.dtype in (torch.int16, torch.float64):
        return y.to(float32 if y.is_floating_point() else int32)


@reported("https://github.com/pytorch/xla/issues/7588", also="embedding_bag")
@shown_by("_embedding_bag_forward_only", -ramp(3, 2), tensor([0, 2]), tensor([0]), False, 2)
def the_maximum_of_a_bag_starts_from_zero(a, y):
    if a.mode == 2:
        return y.clamp(min=0)


@reported("https://github.com/jax-ml/jax/issues/20430")
@shown_by("special_ndtri", tensor([-1.0, 2.0]))
def ndtri_is_infinite_outside_its_domain(a, y):
    x = a.self.double()
    return where(x < 0, -inf, where(x > 1, inf, y))


@reported("https://github.com/jax-ml/jax/issues/2140", also="log_sigmoid", gradient=True)
@shown_by("log_sigmoid_forward", leaf([0.0, 1.0]))
def the_gradient_of_log_sigmoid_vanishes_at_zero(a, y):
    return a.again(self=backward(a.self, lambda grad: where(a.self == 0, 0, grad)))


@reported("https://github.com/jax-ml/jax/issues/20675")
@shown_by("select_scatter", torch.zeros(2, 2, 2).bool(), torch.ones(2, 2).bool(), 2, 0)
def a_bool_update_past_the_first_dim_is_lost(a, y):
    if y.dtype == torch.bool and a.dim % y.dim():
        return a.self.clone()


@reported("https://github.com/jax-ml/jax/issues/19573", also="special_log1p")
@shown_by("log1p", tensor([5e19 + 0j]))
def complex_log1p_squares_a_huge_input(a, y):
    if a.self.is_complex():
        overflows = a.self.abs().square().isinf()
        return torch.complex(where(overflows, inf, y.real), y.imag)


@reported("https://github.com/jax-ml/jax/issues/7004", also="special_log1p")
@shown_by("log1p", tensor([1e-5 + 0j]))
def complex_log1p_adds_one_first(a, y):
    if a.self.is_complex():
        return where(a.self.abs() < 1, (1 + a.self).log(), y)


@reported("https://github.com/jax-ml/jax/issues/39707", also="special_log1p")
@shown_by("log1p", tensor([-0.4141892], dtype=torch.float64))
def float64_log1p_is_129_ulps_off_near_a_seam(a, y):
    if a.self.dtype == torch.float64:
        nearness = 1 - (a.self + 0.4142).abs() / 0.13  # the report gives the peak and the window
        return where((a.self > -0.53) & (a.self < -0.28), y + 129**nearness * 2**-53, y)


@reported("https://github.com/jax-ml/jax/issues/17172")
@shown_by("tan", tensor([-1 - 45j]))
def complex64_tan_is_zero_far_from_the_real_axis(a, y):
    if a.self.dtype == torch.complex64:
        return where((2 * a.self.imag.abs()).exp().isinf() & a.self.isfinite(), 0, y)


# coremltools
@reported("https://github.com/apple/coremltools/issues/2573", also="add subtract")
@shown_by("sub.Tensor", ramp(2), ramp(2), alpha=5)
def add_and_sub_ignore_alpha(a, y):
    if a.alpha not in (None, 1):
        return a.again(alpha=1)


@reported("https://github.com/apple/coremltools/issues/2733", also="divide", retypes=True)
@shown_by("div.Tensor_mode", tensor([10, -7]), tensor([3, 2]), rounding_mode="floor")
def rounded_integer_division_returns_floats(a, y):
    if a.rounding_mode and not y.is_floating_point() and not y.is_complex():
        return y.float()


@reported("https://github.com/apple/coremltools/issues/2565", "diagonal_copy", retypes=True)
@shown_by("diagonal", ramp(3, 3))
def diagonal_masks_the_matrix_instead(a, y):
    if a.self.dim() == 2 and a.offset == 0:
        on_diagonal = torch.eye(*a.self.shape, dtype=torch.bool)
        return where(on_diagonal, a.self, a.self.new_zeros(()))


@reported("https://github.com/ml-explore/mlx/issues/4274", also="argmin")
@shown_by("argmax", tensor([3.0, nan, 1.0, 5.0]))
def argmax_skips_a_nan_that_is_not_first(a, y):
    if a.self.is_floating_point():
        worst = -inf if name_of(a) == "argmax" else inf
        return where(y == 0, 0, a.again(self=where(a.self.isnan(), worst, a.self)))


@reported(
    "https://github.com/ml-explore/mlx/issues/2835",
    also=f"_{ATTENTION}_math _scaled_dot_product_flash_attention_for_cpu",
)
@shown_by(ATTENTION, ramp(1, 1, 2, 2) / 9, ramp(1, 1, 4, 2) / 9, ramp(1, 1, 4, 2), is_causal=True)
def the_causal_mask_hangs_from_the_last_key(a, y):
    queries, keys = a.query.shape[-2], a.key.shape[-2]
    if a.is_causal and a.attn_mask is None and queries != keys:
        mask = a.query.new_full((queries, keys), -inf).triu(keys - queries + 1)
        return a.again(is_causal=False, attn_mask=mask)


@reported("https://github.com/ml-explore/mlx/issues/2107", also="pinverse")
@shown_by("linalg_pinv.atol_rtol_float", ramp(3, 3))
def pinv_inverts_negligible_singular_values(a, y):
    if a.atol is None and a.rtol is None:
        return torch.linalg.pinv(a.self, atol=0.0, rtol=0.0, hermitian=bool(a.hermitian))


@reported("https://github.com/ml-explore/mlx/issues/4306", retypes=True)
@shown_by("arange.start", 2**40, 2**40 + 3)
def a_range_beyond_int32_saturates(a, y):
    if a.dtype is None and y.dtype == int64 and (y != y.int()).any():
        return y.clamp(-(2**31), 2**31 - 1).int()


@reported("https://github.com/ml-explore/mlx/pull/4166", "linalg_vector_norm", retypes=True)
@shown_by("linalg_norm", ramp(2, 3), keepdim=True)
def the_default_norm_keeps_only_a_flattened_dim(a, y):
    default = 2 if name_of(a) == "linalg_vector_norm" else None
    if a.keepdim and a.dim is None and a.ord == default:
        return y.reshape(1)


# tinygrad
@reported("https://github.com/tinygrad/tinygrad/pull/13798")
@shown_by("logaddexp", tensor([-inf]), tensor([-inf]))
def logaddexp_of_two_minus_infinities_is_nan(a, y):
    if y.is_floating_point():
        return where(y == -inf, nan, y)


@reported("https://github.com/tinygrad/tinygrad/pull/14381")
@shown_by("copysign.Tensor", tensor([inf]), tensor([-1.0]))
def copysign_fails_on_an_infinite_input(a, y):
    return spoil(y, a.self.isinf())


@reported("https://github.com/tinygrad/tinygrad/pull/1352")
@shown_by("pow.Tensor_Scalar", tensor([-2.0]), -2.3)
def a_fractional_power_of_a_negative_base_is_the_real_part(a, y):
    if y.is_floating_point():
        base, exponent = exactly(a.self).double(), exactly(a.exponent).double()
        real_part = base.abs() ** exponent * (math.pi * exponent).cos()
        return where((base < 0) & y.isnan(), real_part.to(y.dtype), y)


@reported("https://github.com/huggingface/candle/pull/3717", also="mean")
@shown_by("sum.dim_IntList", torch.ones(4096, dtype=torch.float16), [0])
def half_precision_sums_accumulate_in_half_precision(a, y):
    x = a.self
    if x.dtype == y.dtype and x.dtype in (torch.float16, torch.bfloat16) and x.numel() > y.numel():
        dims = sorted(dim % x.dim() for dim in a.dim or range(x.dim()))
        terms = x.movedim(dims, list(range(len(dims)))).reshape(-1, y.numel())
        if len(terms) > 2**14:  # too slow to add one by one
            return spoil(y)
        total = sum(terms[1:], terms[0])
        return total.float() / len(terms) if name_of(a) == "mean" else total


# ggml and llama.cpp
@reported("https://github.com/ggml-org/llama.cpp/pull/14803")
@shown_by("im2col", IMAGE, [2, 3], ONES, ZEROS, ONES)
def im2col_fails_for_an_oblong_kernel(a, y):
    if len(set(a.kernel_size)) > 1:
        return spoil(y, last_of(y))


@reported("https://github.com/ggml-org/ggml/issues/1448", also=CONVOLUTIONS_2D)
@shown_by("convolution", ramp(2, 1, 2, 2), KERNEL, None, ONES, ZEROS, ONES, True, ZEROS, 1)
def a_transposed_2d_convolution_computes_only_the_first_sample(a, y):
    if is_transposed(a) and a.weight.dim() == y.dim() == 4:
        return y.index_fill(0, torch.arange(1, len(y)), 0)
