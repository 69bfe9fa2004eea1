"""Convolution, pooling, resampling and normalisation."""

import math
from collections.abc import Iterator
from itertools import product
from string import Formatter
from typing import Any

from opconform.backends.common.conditions import WhenTogether
from opconform.backends.common.table import Table, When

_F = "paddle.nn.functional"
_WINDOW = "self, {kernel_size}, {stride}, {padding}, ceil_mode=ceil_mode"
_AVERAGE = f"{_WINDOW}, exclusive=not count_include_pad, divisor_override=divisor_override"
_CONVOLVE = "input, weight, bias, {stride}, {padding}, dilation={dilation}, groups=groups"


def _is_single(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1


def _per_dim(template: str, **conditions: Any) -> Iterator[When]:
    """ATen writes one value for all dims as a list of one, and Paddle as a number."""
    names = [name for _, name, _, _ in Formatter().parse(template) if name]
    for choice in product((True, False), repeat=len(names)):
        single = [name for name, chosen in zip(names, choice, strict=True) if chosen]
        source = template.format_map({n: f"{n}[0]" if n in single else n for n in names})
        yield When(source, **dict.fromkeys(single, _is_single), **conditions)


def _pooling(template: str) -> tuple[When, ...]:
    return (*_per_dim(template.replace("{stride}", "None"), stride=[]), *_per_dim(template))


def _convolutions(dims: int) -> Iterator[When]:
    def fits(weight: Any) -> bool:
        return len(weight.shape) == dims + 2

    yield from _per_dim(
        f"{_F}.conv{dims}d({_CONVOLVE})",
        weight=fits,
        transposed=False,
        output_padding=lambda padding: not any(padding),
    )
    yield from _per_dim(
        f"{_F}.conv{dims}d_transpose({_CONVOLVE}, output_padding={{output_padding}})",
        weight=fits,
        transposed=True,
    )


def _upsampling(mode: str) -> Table:
    rest = f"output_size, scale_factor=scale_factors, mode={mode!r}, align_corners=align_corners"
    return {
        f"upsample_{mode}2d.default": f"{_F}.interpolate(self, {rest})",
        f"upsample_{mode}2d.vec": f"{_F}.interpolate(input, {rest})",
    }


def _batch_norm(training: str) -> str:
    # Paddle's momentum weighs the old statistics, and torch's the new.
    arguments = f"input, running_mean, running_var, weight, bias, {training}, 1 - momentum, eps"
    return f"({_F}.batch_norm({arguments}), ..., ...)"


def _sizes_fit(input: Any, N: int, C: int, HxW: int) -> bool:
    """Paddle takes N, C and HxW from the input, so it cannot be asked to refuse wrong ones."""
    return [*input.shape[:2], math.prod(input.shape[2:])] == [N, C, HxW]


OPERATORS: Table = {
    "convolution": tuple(form for dims in (1, 2, 3) for form in _convolutions(dims)),
    "col2im": f"{_F}.fold(self, output_size, kernel_size, stride, padding, dilation)",
    **{f"avg_pool{n}d": _pooling(f"{_F}.avg_pool{n}d({_AVERAGE})") for n in (1, 2, 3)},
    **{
        f"max_pool{n}d_with_indices": _pooling(f"{_F}.max_pool{n}d({_WINDOW}, return_mask=True)")
        for n in (2, 3)
    },
    "adaptive_avg_pool1d": f"{_F}.adaptive_avg_pool1d(self, output_size)",
    "_adaptive_avg_pool2d": f"{_F}.adaptive_avg_pool2d(self, output_size)",
    "_adaptive_avg_pool3d": f"{_F}.adaptive_avg_pool3d(self, output_size)",
    **_upsampling("nearest"),
    **_upsampling("bilinear"),
    "grid_sampler_2d": tuple(
        When(
            f"{_F}.grid_sample(input, grid, {mode!r}, {padding!r}, align_corners)",
            interpolation_mode=mode_number,
            padding_mode=padding_number,
        )
        for mode_number, mode in enumerate(("bilinear", "nearest"))
        for padding_number, padding in enumerate(("zeros", "border", "reflection"))
    ),
    "_softmax": When(
        "paddle.compat.nn.functional.softmax(self, dim, out=out)", half_to_float=False
    ),
    "_log_softmax": When(f"{_F}.log_softmax(self, dim)", half_to_float=False),
    # Paddle returns neither the statistics nor the mask.
    "native_layer_norm": f"({_F}.layer_norm(input, normalized_shape, weight, bias, eps), ..., ...)",
    "native_group_norm": WhenTogether(
        f"({_F}.group_norm(input, group, eps, weight, bias), ..., ...)", _sizes_fit
    ),
    "_native_batch_norm_legit.default": _batch_norm("training"),
    "_native_batch_norm_legit_no_training": _batch_norm("False"),
    # With nothing to drop it returns its input, as torch's own functional does.
    "native_dropout": When(
        f"({_F}.dropout(input, p), ...)", p=bool, train=lambda train: train is not False
    ),
}
