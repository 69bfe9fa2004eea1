"""Maps factories, and the random operators that are factories too."""

from opconform.backends.common.table import Table, When

# NumPy's `order` is the nearest thing to a memory format; it has none for channels-last.
_LIKE = {
    op: (
        f"np.{op}({arguments}, dtype=dtype)",
        When(f"np.{op}({arguments}, dtype=dtype)", memory_format="preserve_format"),
        When(f"np.{op}({arguments}, dtype=dtype, order='C')", memory_format="contiguous_format"),
    )
    for op, arguments in (
        ("empty_like", "self"),
        ("full_like", "self, fill_value"),
        ("ones_like", "self"),
        ("zeros_like", "self"),
    )
}
_WINDOWS = {"bartlett": "bartlett", "blackman": "blackman", "hamming": "hamming", "hann": "hanning"}


def _is_drawn(dtype: str | None) -> bool:
    """Says whether NumPy's generators have a kernel for the dtype."""
    return dtype in (None, "float32", "float64")


def is_integer(dtype: str | None) -> bool:
    """Says whether a dtype is one for drawn integers, which torch would also give as floats."""
    return dtype is None or "int" in dtype


OPERATORS: Table = {
    **{f"{op}.default": forms for op, forms in _LIKE.items()},
    "arange.default": "np.arange(end, dtype=dtype)",
    "arange.start": "np.arange(start, end, dtype=dtype)",
    "arange.start_step": "np.arange(start, end, step, dtype=dtype)",
    "empty.memory_format": (
        "np.empty(size, dtype=dtype)",
        When("np.empty(size, dtype=dtype)", memory_format="contiguous_format"),
    ),
    "eye.default": "np.eye(n, dtype=dtype)",
    "eye.m": "np.eye(n, m, dtype=dtype)",
    "full.default": "np.full(size, fill_value, dtype=dtype)",
    **{
        f"linspace.{overload}": "np.linspace(start, end, steps, dtype=dtype)"
        for overload in ("default", "Scalar_Tensor", "Tensor_Scalar", "Tensor_Tensor")
    },
    "logspace.default": "np.logspace(start, end, steps, base=base, dtype=dtype)",
    "ones.default": "np.ones(size, dtype=dtype)",
    "rand.default": When("np.random.default_rng().random(size, dtype=dtype)", dtype=_is_drawn),
    "randn.default": When(
        "np.random.default_rng().standard_normal(size, dtype=dtype)", dtype=_is_drawn
    ),
    "randint": When(
        "np.random.default_rng().integers(low, high, size, dtype=dtype)", dtype=is_integer
    ),
    "randint.default": When(
        "np.random.default_rng().integers(0, high, size, dtype=dtype)", dtype=is_integer
    ),
    "randperm.default": "np.random.default_rng().permutation(n)",
    # Without a dtype `np.array` infers one, which is what `tensor` does and this does not.
    "scalar_tensor.default": When("np.array(s, dtype=dtype)", dtype=lambda name: name is not None),
    "tensor": "np.array(data, dtype=dtype)",
    "zeros.default": "np.zeros(size, dtype=dtype)",
    # NumPy's windows are symmetric.
    **{
        f"{op}_window.periodic": When(
            f"np.{function}(window_length)", periodic=False, dtype="float64"
        )
        for op, function in _WINDOWS.items()
    },
    "kaiser_window.beta": When("np.kaiser(window_length, beta)", periodic=False, dtype="float64"),
    **{
        op: When(f"np.stack(np.{op}(row, offset, col))", dtype="int64")
        for op in ("tril_indices", "triu_indices")
    },
    **{
        f"fft_{op}": When(f"np.fft.{op}(n, d=d)", dtype="float64") for op in ("fftfreq", "rfftfreq")
    },
}
