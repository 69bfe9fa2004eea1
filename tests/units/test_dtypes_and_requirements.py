import ml_dtypes
import numpy as np
import pytest

from opconform.core import dtypes, requirements


@pytest.mark.parametrize("name", dtypes.FLOAT8)
def test_every_float8_byte_widens_as_ml_dtypes_reads_it(name):
    data = bytes(range(256))
    with np.errstate(invalid="ignore"):
        expected = np.frombuffer(data, getattr(ml_dtypes, name)).astype(np.float64)
        found = dtypes.widen(data, name)
    np.testing.assert_array_equal(found, expected)
    np.testing.assert_array_equal(np.signbit(found), np.signbit(expected))


def test_results_of_rare_dtypes_are_read_or_refused_by_name():
    assert dtypes.widen(np.float16([1, -2]).tobytes(), "complex32").tolist() == [1 - 2j]
    assert dtypes.widen(b"\x40", "float8_e4m3fnuz").tolist() == [1.0]
    assert dtypes.widen(b"\xff" * 8, "uint64").tolist() == [2**64 - 1]
    for name in ("bits8", "float4_e2m1fn_x2", "object", "finfo"):
        with pytest.raises(ValueError, match=f"a {name} result cannot be read"):
            dtypes.widen(b"\0" * 8, name)


@pytest.mark.parametrize(
    ("text", "version", "holds"),
    [
        ("torch>=2.10", "2.9.1", False),
        ("torch>=2.10", "2.10.0+cpu", True),
        ("torch>=2.10", "2.10.0a0+git1234", True),
        ("Torch >= 2.7, < 2.9", "2.9.0", False),
        ("torch>=2.10", "main", None),
        ("numpy>=2", "2.10.0", None),
    ],
)
def test_a_requirement_compares_releases_as_numbers(text, version, holds):
    assert requirements.holds(text, {"torch": version}) is holds


@pytest.mark.parametrize("text", ["torch=>2.10", "torch=2.10", ">=2.10", "torch>=new"])
def test_a_misspelt_requirement_shows_the_form(text):
    with pytest.raises(ValueError, match=r"as in torch>=2\.10"):
        requirements.parse(text)
