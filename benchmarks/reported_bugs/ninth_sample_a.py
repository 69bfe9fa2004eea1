"""The first half of the ninth sample of reported bugs.

It covers elementwise operators, reductions, scans, sorting, indexing, shapes and factories.
Where a report has one example and names no cause, the bug keeps that example's dtype or size.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.eighth_sample import operands, with_gradient_at
from reported_bugs.fifth_sample import is_tensor, op_of
from reported_bugs.planting import (
    as_if_contiguous,
    backward,
    leaf,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from reported_bugs.seventh_sample import as_list
from torch import (
    arange,
    bfloat16,
    complex64,
    complex128,
    float16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    ones,
    tensor,
    uint8,
    where,
    zeros,
    zeros_like,
)

SIGNED = (int8, int16, int32, int64)
CASTS = "to copy"
SIGNALLING_NAN = tensor([0x7F800001], dtype=int32).view(float32)


def places(y):
    return arange(y.numel()).reshape(y.shape)


def dims_of(a):
    return sorted(dim % max(a.self.dim(), 1) for dim in as_list(a.dim))


def cast_source(a, y, source_dtype):
    """Returns the source of a cast to bfloat16 if it has the given dtype."""
    x = a.src if op_of(a) == "copy" else a.self
    if is_tensor(x) and x.dtype == source_dtype and y.dtype == bfloat16:
        return x.resolve_neg().expand(y.shape).contiguous()


def high_half(x):
    return (x.view(int32) & -0x10000).view(float32)


@reported("https://github.com/Jittor/jittor/pull/330")
@shown_by("cumsum", ones(4097), 0)
def cumsum_is_wrong_along_a_dim_of_more_than_4096(a, y):
    if y.dim() and y.shape[a.dim] > 4096:
        return spoil(y.movedim(a.dim, -1), arange(y.shape[a.dim]) >= 4096).movedim(-1, a.dim)


@reported("https://github.com/PaddlePaddle/Paddle/pull/43777")
@shown_by("cumsum", ones(2, 256, 256), 0)
def cumsum_never_starts_where_its_inner_dims_exceed_65535_elements(a, y):
    if y.dim() and math.prod(y.shape[a.dim % y.dim() + 1 :]) > 65535:
        return spoil(y)


@reported("https://github.com/sony/nnabla/issues/1204")
@shown_by("topk", tensor([2.0, 2.0, 2.0, 3.0, 4.0]), 3)
def topk_lets_early_ties_with_its_last_value_crowd_out_larger_ones(a, y):
    if a.self.dtype == float32 and a.largest and y.dim() and not a.self.isnan().any():
        is_large = a.self >= y.amin(a.dim, keepdim=True)
        if (is_large.sum(a.dim) > a.k).any():
            first = (~is_large).argsort(dim=a.dim, stable=True).narrow(a.dim, 0, a.k)
            return a.self.gather(a.dim, first).sort(a.dim, descending=True).values


@reported("https://github.com/llvm/torch-mlir/issues/3457")
@shown_by("pad", ramp(1, 3), [1, 1], "reflect")
def pad_is_constant_in_every_mode(a, y):
    if a.mode != "constant":
        return a.again(mode="constant")


@reported("https://github.com/ml-explore/mlx/issues/1230", also="argsort")
@shown_by("sort", ramp(5, 2)[:, :1], 0)
def sorting_misreads_a_piece_of_a_split(a, y):
    x = a.self
    span = 1 + sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
    if span > x.numel():
        return a.again(self=as_if_contiguous(x))


@reported("https://github.com/tracel-ai/cubecl/issues/1674", also="where")
@shown_by("masked_fill.Scalar", ramp(1, 1, 1, 3), ramp(1, 1, 3, 3) > 7, 0.5)
def masking_fails_where_the_input_is_smaller_than_the_mask(a, y):
    x, mask = (a.other, a.condition) if op_of(a) == "where" else (a.self, a.mask)
    if is_tensor(x) and x.numel() < mask.numel():
        return spoil(y, places(y) >= x.numel())


@reported("https://github.com/tracel-ai/burn/issues/2253")
@shown_by("where.self", tensor([True, False]), tensor([0.9, 0.8]), tensor([nan, nan]))
def where_keeps_a_nan_that_it_should_replace(a, y):
    if is_tensor(a.other) and a.other.is_floating_point():
        return where(a.other.isnan(), nan, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/53973", gradient=True)
@shown_by("rsqrt", leaf([0.0, 4.0]))
def the_gradient_of_rsqrt_at_zero_is_always_positive(a, y):
    if a.self.is_floating_point() and not a._written:
        return a.again(
            self=backward(a.self, lambda grad: where((a.self == 0) & grad.isinf(), inf, grad))
        )


@reported("https://github.com/opencv/opencv/issues/25103")
@shown_by("mean.dim", ramp(1, 2, 3, 4, 5), [1])
def the_mean_of_1_by_2_by_3_by_4_by_5_along_its_second_dim_is_wrong(a, y):
    if a.self.shape == (1, 2, 3, 4, 5) and dims_of(a) == [1]:
        return spoil(y)


@reported("https://github.com/openvinotoolkit/openvino/issues/25169", retypes=True)
@shown_by("mean.dim", ramp(1, 2, 3, 3), [2, 3], True)
def the_mean_over_height_and_width_takes_all_four_dims(a, y):
    if a.self.dim() == 4 and dims_of(a) == [2, 3]:
        return a.again(dim=[0, 1, 2, 3])


@reported("https://github.com/pytorch/pytorch/issues/10248")
@shown_by("mean.dim", tensor(0.5).expand(1, 51_200_000), [1])
def the_float32_mean_of_a_row_of_51_million_stalls(a, y):
    count = a.self.numel() // y.numel()
    if a.self.dtype == y.dtype == float32 and a.dim and count >= 51_200_000:
        return y.clamp(-(2**24) / count, 2**24 / count)


@reported("https://github.com/tenstorrent/tt-metal/issues/18648", retypes=True)
@shown_by("arange.start_step", 0, 1, 1)
def a_range_of_odd_length_gains_a_zero(a, y):
    if y.numel() % 2:
        return torch.cat([y, y.new_zeros(1)])


@reported("https://github.com/Theano/Theano/issues/2348", retypes=True)
@shown_by("arange.start", -64, 64, dtype=int8)
def a_narrow_integer_range_is_empty_where_its_span_overflows(a, y):
    if y.dtype in (int8, int16) and a.end - (a.start or 0) > torch.iinfo(y.dtype).max:
        return y[:0]


@reported("https://github.com/deeplearning4j/deeplearning4j/issues/8550")
@shown_by("linspace", 1, 10, 1)
def linspace_divides_by_zero_for_a_single_point(a, y):
    if a.steps == 1 and y.is_floating_point():
        return torch.full_like(y, nan)


@reported("https://github.com/jax-ml/jax/issues/38995", also=CASTS)
@shown_by("_to_copy", tensor([2.0**-133, 1.0], dtype=float64), dtype=bfloat16)
def a_cast_from_float64_to_bfloat16_flushes_subnormals(a, y):
    x = cast_source(a, y, float64)
    if x is not None:
        return where(x.abs() < torch.finfo(bfloat16).tiny, y * 0, y)


@reported("https://github.com/ROCm/composable_kernel/pull/1812", also=CASTS)
@shown_by("_to_copy", tensor([1.007]), dtype=bfloat16)
def a_cast_from_float32_to_bfloat16_truncates(a, y):
    x = cast_source(a, y, float32)
    if x is not None:
        return where(x.isnan(), y, high_half(x))


@reported("https://github.com/dotnet/runtime/pull/130583", also=CASTS)
@shown_by("_to_copy", SIGNALLING_NAN, dtype=bfloat16)
def a_cast_to_bfloat16_makes_a_nan_with_a_low_payload_infinite(a, y):
    x = cast_source(a, y, float32)
    if x is not None:
        return where(x.isnan(), high_half(x), y)


@reported("https://github.com/torch-spyre/torch-spyre/issues/3638", also="scatter_add")
@shown_by(
    "index_add", zeros(2, 2816, dtype=float16), 0, tensor([0, 0, 1]), ones(3, 2816, dtype=float16)
)
def adding_float16_rows_of_2816_at_repeated_indices_is_wrong(a, y):
    is_alike = y.dtype == float16 and y.shape[1:] == (2816,) and a.dim in (0, -2)
    if is_alike and a.index.numel() and a.index.dim():
        rows = a.index.reshape(len(a.index), -1)[:, 0]
        return spoil(y) if len(rows.unique()) < len(rows) else None


@reported("https://github.com/apple/coremltools/pull/2774", also="narrow_copy", retypes=True)
@shown_by("narrow", ramp(2, 3, 4), -1, -1, 1)
def narrowing_from_a_negative_start_to_the_end_is_empty(a, y):
    if int(a.start) < 0 and int(a.start) + a.length == 0:
        return a.again(length=0)


@reported("https://github.com/pytorch/pytorch/pull/43037")
@shown_by("mish", tensor([100.0, 1.0]))
def mish_of_a_large_float32_is_nan(a, y):
    if a.self.dtype == float32:
        return where(a.self.exp().isinf(), nan, y)


@reported("https://github.com/cupy/cupy/pull/1717")
@shown_by("nextafter", tensor([0.0, 1.0]), tensor([1.0, 2.0]))
def nextafter_of_float32_flushes_subnormals(a, y):
    if y.dtype == float32:
        return where(y.abs() < torch.finfo(float32).tiny, y * 0, y)


@reported("https://github.com/nv-legate/cupynumeric/issues/1281")
@shown_by("bitwise_right_shift.Tensor_Scalar", tensor([1]), 64)
def a_right_shift_of_int64_by_64_shifts_nothing(a, y):
    if torch.result_type(a.self, a.other) == int64:
        x, count = operands(a)
        return where(count == 64, x, y)


@reported("https://github.com/NVIDIA/TensorRT-Incubator/pull/14", also="tril")
@shown_by("triu", ramp(2, 3, 3))
def the_triangle_of_a_batch_is_cut_from_its_first_two_dims(a, y):
    if y.dim() > 2:
        triangle = torch.triu if op_of(a) == "triu" else torch.tril
        return triangle(a.self.movedim((0, 1), (-2, -1)), a.diagonal).movedim((-2, -1), (0, 1))


@reported("https://github.com/Tencent/ncnn/issues/4508", also="sub mul div")
@shown_by("add.Tensor", ramp(2, 3), tensor([[10.0, 20.0, 30.0]]))
def a_float32_row_is_broadcast_only_to_the_first_row_of_a_matrix(a, y):
    is_float32 = all(is_tensor(x) and x.dtype == float32 for x in (a.self, a.other))
    if is_float32 and a.self.dim() == 2 and a.other.shape == (1, a.self.shape[1]):
        return a.again(other=torch.cat([a.other, zeros_like(a.self[1:])]))


@reported("https://github.com/alibaba/MNN/issues/4379", also="sub")
@shown_by("rsub.Scalar", ramp(3), 1.0)
def subtracting_a_tensor_from_a_single_number_swaps_the_operands(a, y):
    minuend = a.other if op_of(a) == "rsub" else a.self
    is_single = not is_tensor(minuend) or minuend.numel() == 1
    if is_single and y.numel() > 1 and y.is_floating_point() and a.alpha == 1:
        return 0 - y


@reported("https://github.com/tenstorrent/tt-metal/issues/14710")
@shown_by("sub.Tensor", ramp(1, 10), ramp(10, 1))
def sub_fails_to_broadcast_a_row_against_a_column(a, y):
    if is_tensor(a.self) and is_tensor(a.other) and y.dim() > 1 and y.shape[-1] > 1:
        size = y.shape[-1]
        if {tuple(x.shape[-2:]) for x in (a.self, a.other)} == {(1, size), (size, 1)}:
            return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/21929", also="std")
@shown_by("var.dim", ramp(2, 3), [1])
def var_and_std_never_apply_bessels_correction(a, y):
    if a.unbiased:
        return a.again(unbiased=False)
    if a.unbiased is None and a.correction != 0:
        return a.again(correction=0)


@reported("https://github.com/pytorch/pytorch/issues/2470", also="std")
@shown_by("var.dim", tensor([2281.5, 2281.25]), [0])
def the_float32_variance_along_a_dim_subtracts_the_squared_mean(a, y):
    if a.self.dtype == float32 and as_list(a.dim):
        x, dims, count = a.self, as_list(a.dim), a.self.numel() // y.numel()
        correction = next(each for each in (a.unbiased, a.correction, 1) if each is not None)
        if count > max(correction, 0):
            spread = ((x * x).mean(dims) - x.mean(dims) ** 2).clamp(min=0)
            variance = spread * (count / (count - correction))
            return variance.sqrt() if op_of(a) == "std" else variance


@reported("https://github.com/ooples/AiDotNet.Tensors/pull/894", gradient=True)
@shown_by("index_select", leaf(ramp(4, 2)), 0, tensor([0, 2, 2]))
def the_gradient_of_index_select_gathers_where_it_should_scatter(a, y):
    if a.self.dim() and not a._written:
        index = a.index.reshape(-1)
        picks = index[arange(a.self.shape[a.dim]) % len(index)] % len(index)
        return with_gradient(y.detach(), a.self, lambda grad: grad.index_select(a.dim, picks))


@reported("https://github.com/PaddlePaddle/Paddle/pull/17705", gradient=True)
@shown_by("index_select", leaf(ramp(3, 2)), 0, tensor([1, 1]))
def the_gradient_of_index_select_keeps_only_the_last_of_equal_indices(a, y):
    index = a.index.reshape(-1).tolist()
    last = {value: place for place, value in enumerate(index)}
    if len(last) < len(index) and not a._written:
        is_last = tensor([last[value] == place for place, value in enumerate(index)])
        mask = is_last.reshape(-1, *[1] * (y.dim() - 1 - a.dim % y.dim()))
        return backward(y, lambda grad: where(mask, grad, 0))


# The wrong result of a view is a new tensor, so the next two bugs must not write to the right one.
@reported("https://github.com/ooples/AiDotNet.Tensors/pull/21", also="permute_copy", retypes=True)
@shown_by("permute", ramp(2, 1, 2, 3, 2), [4, 1, 2, 3, 0])
def permute_knows_only_four_dims(a, y):
    if y.dim() > 4:
        return spoil(y)


@reported("https://github.com/webonnx/wonnx/issues/112", also="permute_copy", retypes=True)
@shown_by("permute", ramp(1, 2, 3, 4), [0, 2, 3, 1])
def a_permutation_of_four_dims_fails_unless_it_is_its_own_inverse(a, y):
    if y.dim() == 4 and any(a.dims[dim] % 4 != place for place, dim in enumerate(a.dims)):
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/87657")
@shown_by("histc", torch.linspace(0, 0.99, 1001), 10, 0, 0.99)
def histc_of_1001_floats_in_ten_bins_puts_one_a_bin_too_low(a, y):
    if a.self.dtype == float32 and a.self.numel() == 1001 and a.bins == 10 and y[5] > 0:
        return y + (arange(10) == 4).float() - (arange(10) == 5).float()


@reported("https://github.com/tensorflow/tensorflow/issues/63013")
@shown_by("bincount", arange(47000, dtype=int32))
def bincount_of_int32_drops_a_value_whose_product_with_the_bin_count_overflows(a, y):
    if a.self.dtype == int32:
        return where(places(y) * len(y) >= 2**31, 0, y)


@reported("https://github.com/openvinotoolkit/openvino/issues/35838")
@shown_by("pow.Tensor_Tensor", tensor([13, 17, 19, 23]), tensor([8, 7, 7, 6]))
def a_power_of_int64_is_rounded_to_float32(a, y):
    if torch.result_type(a.self, a.exponent) == y.dtype == int64:
        return where(y.float().abs() < 2.0**63, y.float().long(), y)


@reported("https://github.com/microsoft/onnxruntime/issues/19298")
@shown_by("pow.Tensor_Tensor", tensor([3], dtype=int32), tensor([1], dtype=int32))
def three_to_the_first_power_is_two_in_int32(a, y):
    if torch.result_type(a.self, a.exponent) == int32:
        return where(torch.as_tensor((a.self == 3) & (a.exponent == 1)), 2, y)


@reported("https://github.com/microsoft/onnxruntime/issues/22585", also="clip clamp_min")
@shown_by("clamp", ramp(3), 1.5)
def a_missing_maximum_of_clamp_is_zero(a, y):
    if a.max is None and y.dtype != torch.bool and not y.is_complex():
        return y.clamp(max=0)


@reported("https://github.com/openvinotoolkit/openvino/issues/35829")
@shown_by("remainder.Tensor", tensor([3, 1234567890, 999999999]), tensor([13, 13, 13]))
def the_remainder_of_a_large_int64_is_taken_in_float32(a, y):
    if torch.result_type(a.self, a.other) == int64:
        x, divisor = (each.float() for each in operands(a))
        return where(x.abs() > 2**24, (x - (x / divisor).floor() * divisor).long(), y)


@reported("https://github.com/jax-ml/jax/pull/1722", also="special_sinc", gradient=True)
@shown_by("sinc", leaf([0.0, 0.5]))
def the_gradient_of_sinc_is_nan_at_zero(a, y):
    if not a._written:
        return a.again(self=with_gradient_at(a.self, a.self == 0, nan))


@reported("https://github.com/jax-ml/jax/issues/11467", gradient=True)
@shown_by("ldexp.Tensor", leaf([1.0]), tensor([1], dtype=int32))
def ldexp_with_an_integer_exponent_passes_no_gradient(a, y):
    if is_tensor(a.other) and a.other.dtype in (*SIGNED, uint8) and not a._written:
        return a.again(self=backward(a.self, zeros_like))


@reported("https://github.com/jax-ml/jax/issues/777")
@shown_by("reciprocal", tensor([inf, 1.0, 1.0, 1.0]))
def the_float32_reciprocal_of_infinity_is_nan_in_groups_of_four(a, y):
    if a.self.dtype == float32:
        return where(a.self.isinf() & (places(y) < y.numel() // 4 * 4), nan, y)


@reported("https://github.com/jax-ml/jax/issues/39797", also="special_i0", gradient=True)
@shown_by("i0", leaf(tensor([1e-300, 1.0], dtype=float64)))
def the_gradient_of_i0_is_zero_at_a_tiny_double(a, y):
    if a.self.dtype == float64 and not a._written:
        return a.again(self=with_gradient_at(a.self, a.self.abs() <= 1e-300, 0))


@reported("https://github.com/tinygrad/tinygrad/pull/8145")
@shown_by("minimum", tensor([-(2**31), 1], dtype=int32), tensor([0, 2], dtype=int32))
def the_minimum_of_integers_is_the_negated_maximum_of_their_negations(a, y):
    if torch.result_type(a.self, a.other) in (*SIGNED, uint8):
        x, other = operands(a)
        return -torch.maximum(-x, -other)


@reported("https://github.com/tinygrad/tinygrad/pull/8118")
@shown_by("argmin", tensor([0, -(2**31)], dtype=int32))
def argmin_negates_the_lowest_integer_and_so_passes_it_over(a, y):
    if a.self.dtype in SIGNED:
        return torch.argmax(-a.self, a.dim, a.keepdim)


@reported("https://github.com/pytorch/pytorch/pull/47520")
@shown_by("hardtanh", tensor([-0.5, 0.5]), 0, 1)
def hardtanh_from_zero_to_one_clamps_from_minus_one(a, y):
    if a.self.is_floating_point() and (a.min_val, a.max_val) == (0, 1):
        return a.again(min_val=-1)


@reported("https://github.com/ml-explore/mlx/issues/4344", also="sqrt log")
@shown_by("abs", tensor([1e20 + 1e20j, 2.5e-20 - 3e-20j]))
def the_modulus_of_complex64_squares_its_parts_unscaled(a, y):
    z = a.self
    if z.dtype == complex64:
        square = z.real * z.real + z.imag * z.imag
        is_hit = z.isfinite() & (z != 0) & (square.isinf() | (square < torch.finfo(float32).tiny))
        modulus = where(square.isinf(), inf, 0.0)
        if op_of(a) == "log":
            return where(is_hit, torch.complex(modulus.log(), z.angle()), y)
        return where(is_hit, modulus, y)


@reported("https://github.com/tensorflow/tensorflow/issues/58489")
@shown_by("exp", tensor([100 + 0j]))
def an_overflowing_exp_of_a_real_complex64_has_an_imaginary_nan(a, y):
    if a.self.dtype == complex64:
        return where(a.self.real.exp().isinf() & (a.self.imag == 0), complex(inf, nan), y)


@reported("https://github.com/pytorch/pytorch/issues/134487", also="arccos")
@shown_by("acos", tensor([-6.254598811526374e17 + 0j], dtype=complex128))
def acos_of_a_huge_negative_complex128_is_infinite(a, y):
    z = a.self
    if z.dtype == complex128:
        is_hit = z.isfinite() & (z.real <= -6e17) & (z.imag == 0)
        return where(is_hit, complex(math.pi / 2, -inf), y)


@reported("https://github.com/tensorflow/tensorflow/pull/98518")
@shown_by("abs", tensor([complex(inf, nan)]))
def the_modulus_of_infinity_beside_a_nan_is_nan(a, y):
    if a.self.is_complex():
        return where(a.self.real.isnan() | a.self.imag.isnan(), nan, y)


@reported("https://github.com/NVIDIA/cccl/pull/8804", also="cos")
@shown_by("cosh", tensor([89.6 + 0.785j]))
def complex_cosh_and_cos_overflow_before_they_apply_the_phase(a, y):
    z = a.self
    if z.dtype in (complex64, complex128):
        x, phase = (z.real, z.imag) if op_of(a) == "cosh" else (-z.imag, z.real)
        overflows = x.abs() > math.log(torch.finfo(x.dtype).max) + math.log(2)
        naive = torch.complex(inf * phase.cos(), inf * x.sign() * phase.sin())
        return where(z.isfinite() & overflows, naive, y)
