"""Convolution, pooling, resampling and normalisation."""

from opconform.backends.table import Table, When

_F = "paddle.nn.functional"
_WINDOW = "self, kernel_size, stride or None, padding, ceil_mode=ceil_mode"
_AVERAGE = f"{_WINDOW}, exclusive=not count_include_pad"
_CONVOLVE = "input, weight, bias, stride, padding, dilation=dilation, groups=groups"


def _convolutions(dims: int) -> tuple[When, When]:
    def fits(weight: object) -> bool:
        return len(getattr(weight, "shape", ())) == dims + 2

    return (
        When(
            f"{_F}.conv{dims}d({_CONVOLVE})",
            weight=fits,
            transposed=False,
            output_padding=lambda padding: not any(padding),
        ),
        When(
            f"{_F}.conv{dims}d_transpose({_CONVOLVE}, output_padding=output_padding)",
            weight=fits,
            transposed=True,
        ),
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


OPERATORS: Table = {
    "convolution": tuple(form for dims in (1, 2, 3) for form in _convolutions(dims)),
    "col2im": f"{_F}.fold(self, output_size, kernel_size, stride, padding, dilation)",
    "avg_pool1d": f"{_F}.avg_pool1d({_AVERAGE})",
    "avg_pool2d": f"{_F}.avg_pool2d({_AVERAGE}, divisor_override=divisor_override)",
    "avg_pool3d": f"{_F}.avg_pool3d({_AVERAGE}, divisor_override=divisor_override)",
    "adaptive_avg_pool1d": f"{_F}.adaptive_avg_pool1d(self, output_size)",
    "_adaptive_avg_pool2d": f"{_F}.adaptive_avg_pool2d(self, output_size)",
    "_adaptive_avg_pool3d": f"{_F}.adaptive_avg_pool3d(self, output_size)",
    "max_pool2d_with_indices": f"{_F}.max_pool2d({_WINDOW}, return_mask=True)",
    "max_pool3d_with_indices": f"{_F}.max_pool3d({_WINDOW}, return_mask=True)",
    **_upsampling("nearest"),
    **_upsampling("bilinear"),
    "grid_sampler_2d": When(
        f"{_F}.grid_sample(input, grid, ['bilinear', 'nearest'][interpolation_mode], "
        "['zeros', 'border', 'reflection'][padding_mode], align_corners)",
        interpolation_mode=lambda mode: mode in (0, 1),
        padding_mode=lambda mode: mode in (0, 1, 2),
    ),
    "_softmax": When(
        "paddle.compat.nn.functional.softmax(self, dim, out=out)", half_to_float=False
    ),
    # Paddle returns neither the statistics nor the mask.
    "native_layer_norm": f"({_F}.layer_norm(input, normalized_shape, weight, bias, eps), ..., ...)",
    "native_group_norm": When(
        f"({_F}.group_norm(input, group, eps, weight, bias), ..., ...)",
        **dict.fromkeys(("N", "C", "HxW"), lambda _: True),
    ),
    "_native_batch_norm_legit.default": _batch_norm("training"),
    "_native_batch_norm_legit_no_training": _batch_norm("False"),
    # With nothing to drop it returns its input, as torch's own functional does.
    "native_dropout": When(
        f"({_F}.dropout(input, p), ...)", p=bool, train=lambda train: train is not False
    ),
    "_log_softmax": When(f"{_F}.log_softmax(self, dim)", half_to_float=False),
}
