"""What speed.py holds opconform against: the usual suite, with a test for each case."""

import os
import pickle
from pathlib import Path

import numpy as np
import pytest
import torch

from opconform.backends.common.base import Unsupported
from opconform.backends.numpy.backend import NumpyBackend
from opconform.backends.torch.eager import TorchBackend
from opconform.core.call import SameAs, TensorInput

CALLS = dict(pickle.loads(Path(os.environ["CALLS"]).read_bytes()))
BACKENDS = TorchBackend({}), NumpyBackend({})  # for their mappings; nothing is verified or observed
pytestmark = pytest.mark.filterwarnings("ignore")


def result(backend, call):
    def native(value):
        if isinstance(value, list):
            return [native(item) for item in value]
        if isinstance(value, TensorInput):
            if value.is_plain:
                return backend.put(value.dtype, value.shape, value.storage)
            length = len(value.storage) // np.dtype(value.dtype).itemsize
            return backend.view(backend.put(value.dtype, (length,), value.storage), value)
        return args[value.name] if isinstance(value, SameAs) else value

    function, args = backend.function(call), {}
    for name, value in call.args.items():
        args[name] = native(value)
    try:
        return function(args)
    except Exception as error:
        return error


def as_torch(value):
    if isinstance(value, list | tuple):
        return [as_torch(item) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.name == "bfloat16":
            return torch.from_numpy(np.array(value).view(np.int16)).view(torch.bfloat16)
        return torch.from_numpy(np.array(value))
    return value


def check(call):
    actual, expected = (result(backend, call) for backend in reversed(BACKENDS))
    if isinstance(expected, Exception):
        assert isinstance(actual, Exception)
    else:
        torch.testing.assert_close(as_torch(actual), expected, equal_nan=True)


@pytest.mark.parametrize("case", CALLS)
def test_case(case):
    try:
        check(CALLS[case])
    except Unsupported as reason:
        pytest.skip(str(reason))
