"""Maps the operators that make, fill or copy a tensor."""

from opconform.backends.common.table import Table, When

_OPTIONS = "dtype=dtype, device=device, pin_memory=pin_memory"
_UNFILLED = ("empty", "ones", "zeros")
_DRAWN = ("rand", "randn")
_WINDOW = f"window_length, periodic=periodic, {_OPTIONS}"

OPERATORS: Table = {
    **{op: f"paddle.{op}(size, {_OPTIONS}, out=out)" for op in (*_UNFILLED, *_DRAWN)},
    **{f"{op}_like": f"paddle.{op}_like(self, {_OPTIONS})" for op in _UNFILLED},
    **{f"new_{op}": f"self.new_{op}(size, {_OPTIONS})" for op in _UNFILLED},
    "full": f"paddle.full(size, fill_value, {_OPTIONS}, out=out)",
    "full_like": f"paddle.full_like(self, fill_value, {_OPTIONS})",
    "new_full": f"self.new_full(size, fill_value, {_OPTIONS})",
    # Without a dtype `full` infers one, as torch's does. `scalar_tensor` does not.
    "scalar_tensor": When(f"paddle.full([], s, {_OPTIONS})", dtype=lambda name: name is not None),
    "tensor": f"paddle.tensor(data, {_OPTIONS})",
    "arange.default": f"paddle.arange(end, {_OPTIONS})",
    "arange.out": "paddle.arange(end, out=out)",
    "arange.start": f"paddle.arange(start, end, {_OPTIONS})",
    "arange": f"paddle.arange(start, end, step=step, {_OPTIONS}, out=out)",
    "linspace": "paddle.linspace(start, end, steps, dtype=dtype, device=device, out=out)",
    "logspace": "paddle.logspace(start, end, steps, base=base, dtype=dtype)",
    "eye": f"paddle.eye(n, num_columns=m, {_OPTIONS}, out=out)",
    "randperm": f"paddle.randperm(n, {_OPTIONS}, out=out)",
    "fill.Scalar": "paddle.full_like(self, value)",
    "fill_.Scalar": "self.fill_(value)",
    "clone": "paddle.clone(self)",
    "copy_": "self.copy_(src)",
    "_to_copy": "self.to(device='cpu', dtype=dtype, non_blocking=non_blocking, copy=True)",
    "cauchy_": "self.cauchy_(loc=median, scale=sigma)",
    "log_normal_": "self.log_normal_(mean=mean, std=std)",
    "bernoulli": "paddle.bernoulli(self)",
    "bernoulli_": "self.bernoulli_(p=p)",
    "binomial": "paddle.binomial(count, prob)",
    "exponential_": "self.exponential_(lam=lambd)",
    "geometric_": "self.geometric_(p)",
    "multinomial": "paddle.multinomial(self, num_samples, replacement=replacement)",
    **{
        f"normal.{operands}": "paddle.normal(mean, std)"
        for operands in ("Tensor_Tensor", "Tensor_float", "float_Tensor")
    },
    "normal.float_float": "paddle.normal(mean, std, shape=size)",
    "normal_": "self.normal_(mean=mean, std=std)",
    "poisson": "paddle.poisson(self)",
    "random_.default": "self.random_()",
    "random_.to": "self.random_(0, to)",
    **{f"{op}_like": f"paddle.{op}_like(self, dtype=dtype, device=device)" for op in _DRAWN},
    "randint.default": "paddle.randint(0, high, size, dtype=dtype)",
    "randint.low": "paddle.randint(low, high, size, dtype=dtype)",
    "randint_like.default": "paddle.randint_like(self, 0, high, dtype=dtype)",
    "randint_like.low_dtype": "paddle.randint_like(self, low, high, dtype=dtype)",
    "range": "paddle.range(start, end, step=step, dtype=dtype, device=device)",
    **{
        op: f"paddle.{op}(row, col, offset=offset, dtype=dtype)"
        for op in ("tril_indices", "triu_indices")
    },
    **{f"{op}_window": f"paddle.{op}_window({_WINDOW})" for op in ("bartlett", "blackman", "hann")},
    "hamming_window": f"paddle.hamming_window({_WINDOW}, alpha=alpha, beta=beta)",
    "kaiser_window": f"paddle.kaiser_window({_WINDOW}, beta=beta)",
    "to.dtype": "self.to(device='cpu', dtype=dtype, non_blocking=non_blocking, copy=copy)",
    "type_as": "self.type_as(other)",
}
