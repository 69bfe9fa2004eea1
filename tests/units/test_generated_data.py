import hashlib

import numpy as np
import pytest

from opconform.core import dtypes
from opconform.spec.data.tensors import LARGE_CASE, build_tensor
from opconform.spec.records import Tensor


def values(case_id="a", **keys):
    return build_tensor(Tensor(**keys), case_id).values()


def test_normal_data_is_roughly_normal_and_does_not_repeat():
    x = values(shape=[100_000], dtype="float64", values="normal")
    assert abs(x.mean()) < 0.02
    assert abs(x.std() - 1) < 0.02
    assert abs((abs(x) < 1).mean() - 0.683) < 0.02
    assert x.max() > 3.3
    assert len(np.unique(x)) == len(x)


def test_normal_data_fits_a_mean_a_spread_and_a_range():
    x = values(shape=[20_000], values="normal", mean=10, std=2, range=(5, 100))
    assert (round(x.mean()), round(x.std()), x.min()) == (10, 2, 5)


@pytest.mark.parametrize("dtype", dtypes.ALL)
def test_normal_data_stays_within_the_dtype(dtype):
    x = values(shape=[500], dtype=dtype, values="normal", std=1e300)
    assert np.isfinite(x).all()
    assert x.real.min() <= 0 < x.real.max()


def test_the_bytes_never_change():
    digest = hashlib.sha256()
    for dtype in ("bool", "uint8", "int64", "float16", "bfloat16", "float32", "complex128"):
        for keys in ({"values": "normal"}, {"values": "nonzero", "period": "never"}):
            digest.update(build_tensor(Tensor(shape=[40_000], dtype=dtype, **keys), "a").storage)
    assert digest.hexdigest()[:16] == "f1c1244aff9b3622"


def test_a_seed_takes_the_place_of_the_case_id():
    assert np.array_equal(values("a", shape=[9], seed=1), values("b", shape=[9], seed=1))
    assert np.array_equal(values("a", shape=[9], seed="b"), values("b", shape=[9]))
    assert not np.array_equal(values(shape=[9], seed=1), values(shape=[9], seed=2))


def test_a_period_says_when_the_data_repeats():
    never = values(shape=[2000], dtype="float64", range=(0, 1), period="never")
    assert len(np.unique(never)) == 2000
    repeated = values(shape=[2000], dtype="float64", range=(0, 1), period=1000)
    assert np.array_equal(repeated, np.tile(never[:1000], 2))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"std": 2}, 'need "values: normal"'),
        ({"values": "normal", "std": -1}, "cannot be negative"),
        ({"period": 0}, "1 or more"),
        ({"data": 1, "period": 3}, "for generated values"),
    ],
)
def test_keys_that_do_not_fit_are_refused(keys, message):
    with pytest.raises(ValueError, match=message):
        values(shape=[3], **keys)


@pytest.mark.parametrize("keys", [{}, {"values": "nonzero"}, {"range": (0, 1)}, {"values": "wide"}])
def test_default_data_repeats_only_in_a_large_case(keys):
    tensor = Tensor(shape=[8, 251], dtype="float64", **keys)
    usual, large = (
        build_tensor(tensor, "a").values(),
        build_tensor(tensor, "a", LARGE_CASE).values(),
    )
    assert len(np.unique(usual)) == usual.size
    assert np.array_equal(large, np.tile(usual[0], (8, 1)))


def test_the_bytes_of_default_data_never_change():
    digest = hashlib.sha256()
    for dtype in dtypes.ALL:
        digest.update(build_tensor(Tensor(shape=[40_000], dtype=dtype), "a").storage)
    assert digest.hexdigest()[:16] == "f9740ebeff838251"
