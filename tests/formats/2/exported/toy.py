import os
import time

import numpy as np

VERSION = "1.0"
BUGS = set()
from_numpy = to_numpy = np.asarray


def configure(bugs=""):
    BUGS.update(bugs.split("+"))


def neg(x):
    if "lacks_int8" in BUGS and x.dtype == "int8":
        raise NotImplementedError("no int8")
    if x.dtype == bool:
        raise TypeError("no bool")
    if "refuses" in BUGS and x.dtype == "float16" and x.size == 3:
        raise ValueError("<b>not</b> `today` \x1b[31m</script> ]]> & | #1")
    if "garbage" in BUGS and x.dtype == "int32":
        return np.frombuffer(os.urandom(x.nbytes), x.dtype).reshape(x.shape)
    if "slow" in BUGS:
        time.sleep(0.3)
    wrong = x.dtype == "float16" and (
        ("wrong" in BUGS and x.size == 3) or ("wronger" in BUGS and x.size >= 3)
    )
    return np.asarray(x if wrong else -x)


def zeros(size, dtype="float32"):
    return np.zeros(size, "float64" if "wide" in BUGS else dtype)


OPERATORS = {"neg": neg, "zeros": zeros}


def device_of(tensor):
    return "cpu"
