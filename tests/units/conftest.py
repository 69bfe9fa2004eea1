import textwrap

import numpy as np
import pytest
from hypothesis import settings

from opconform.cases.loading import load_specs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _quiet_numpy():
    with np.errstate(all="ignore"):
        yield


@pytest.fixture
def load(tmp_path):
    """Loads one spec from its text, or from its bytes."""

    def load(text, name="spec.yaml"):
        data = text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        (tmp_path / name).write_bytes(data)
        return load_specs([str(tmp_path / name)])[0]

    return load
