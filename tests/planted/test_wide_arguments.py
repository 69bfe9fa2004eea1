"""Mistakes that show only beyond tame arguments, each of which the bundled specs must catch."""

import pytest
import torch
from planting import Bugs

BUGS = Bugs(__file__)


@BUGS.plant("conv2d", "value", "conv2d/layers_of_real_models")
def wrong_for_overlapping_patches(real, input, weight, bias, stride, *window):
    is_patchy = weight.shape[2:] == (16, 16) and stride == [10, 10]
    return real(input, weight.flip(-1) if is_patchy else weight, bias, stride, *window)


@BUGS.plant("conv_transpose1d", "value", "conv_transpose1d/wide_windows")
def drops_taps_past_sixteen(real, input, weight, *rest):
    return real(input, weight * (torch.arange(weight.shape[-1]) < 16), *rest)


@BUGS.plant("max_pool2d", "value", "max_pool2d/wide_windows")
def misses_a_column_of_wide_windows(real, self, kernel_size, *window, **rest):
    if kernel_size[1] > 16:
        self = self.clone()
        self[..., 16] = -torch.inf
    return real(self, kernel_size, *window, **rest)


@BUGS.plant("_int_mm", "value", "_int_mm/layouts")
def takes_the_right_operand_for_row_major(real, self, mat2):
    return real(self, mat2.as_strided(mat2.shape, (mat2.shape[1], 1)))


@BUGS.plant("linalg_solve", "value", "linalg_solve/one_operand_is_strided")
def takes_the_right_side_for_row_major(real, A, B):
    return real(A, B.as_strided(B.shape, (B.shape[1], 1)))


@BUGS.plant(
    "scaled_dot_product_attention",
    "value",
    "scaled_dot_product_attention/nan_in_the_scores[dtype=float32,operand=query]",
)
def nan_in_a_query_gives_zeros(real, query, *operands, **options):
    return real(query, *operands, **options).masked_fill(query.isnan().any(-1, keepdim=True), 0)


@BUGS.plant("linear", "value", "linear/one_operand_is_not_finite")
def loses_a_nan_in_the_weight(real, input, weight, bias):
    return real(input, weight.masked_fill(weight.isnan(), 0), bias)


@BUGS.plant("remainder", "value", "remainder/scalar_that_half_types_round[dtype=float16]")
def keeps_the_number_in_float32(real, self, other):
    return real(self.float(), other).to(self.dtype)


@BUGS.plant("mul", "value", "mul/scalar_outside_float16")
def rounds_the_number_to_float16(real, self, other):
    return real(self, torch.tensor(other).to(self.dtype).item())


@BUGS.plant(
    "quantized_decomposed::quantize_per_tensor",
    "value",
    "quantized_decomposed::quantize_per_tensor/ties",
)
def rounds_halves_away_from_zero(real, input, scale, *rest):
    quotient = input.float() / scale
    return real(quotient.sign() * (quotient.abs() + 0.5).floor(), 1.0, *rest)


@BUGS.plant(
    "quantized_decomposed::dequantize_per_tensor",
    "value",
    "quantized_decomposed::dequantize_per_tensor/whole_range",
)
def takes_the_zero_point_off_in_the_narrow_type(real, input, scale, zero_point, *rest):
    return real(input - zero_point, scale, 0, *rest)


@BUGS.plant("rms_norm", "law", "rms_norm/default_eps_of_float32")
def takes_the_default_eps_of_float64(real, input, normalized_shape):
    return real(input, normalized_shape, None, 2.0**-52)


@BUGS.plant("linalg_pinv", "law", "linalg_pinv/default_cutoff_grows_with_the_matrix[dtype=float32]")
def takes_the_default_cutoff_of_float64(real, self, **options):
    return torch.linalg.pinv(self, rtol=1e-15, **options)


@BUGS.plant("where", "value", "where/one_order_of_dims")
def walks_storages_of_one_order_side_by_side(real, *operands):
    if len({x.stride() for x in operands}) == 1:
        operands = [x.as_strided([x.numel()], [1]).view(x.shape) for x in operands]
    return real(*operands)


@pytest.mark.parametrize("bug", BUGS, ids=str)
def test_is_caught(bug, module_workspace):
    assert BUGS.cases_that_catch(bug, module_workspace)
