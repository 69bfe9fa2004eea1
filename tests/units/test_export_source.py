"""An export writes millions of numbers in bulk, and each must come out as it would alone."""

import tempfile
from pathlib import Path

import numpy as np
import pytest

from opconform.emit.source import wrapped
from opconform.emit.spool import SpooledText
from opconform.emit.standalone.literal_source import Writer
from opconform.emit.standalone.literals import Numbers, numbers
from opconform.errors import UserError
from opconform.files import writing

RANDOM = np.random.default_rng(0)
EDGES = [0.0, -0.0, np.inf, -np.inf, np.nan, 1e-4, 0.1, 0.5, 1e9, 1e16, 2**24 - 1, 123456792]
POWERS = np.ldexp(1.0, np.arange(-20, 40)).astype(np.float32)


def written(values, is_cpp=False):
    return Writer(is_cpp).numbers(Numbers(values.tobytes(), values.dtype.name)).split(", ")


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_floats_in_bulk_are_spelt_as_each_is_alone(dtype):
    drawn = RANDOM.normal(size=6000) * 10.0 ** RANDOM.integers(-6, 10, 6000)
    around = [POWERS, np.nextafter(POWERS, np.float32(0)), np.nextafter(POWERS, np.float32("inf"))]
    with np.errstate(over="ignore"):
        values = np.concatenate([EDGES, drawn, *around]).astype(dtype)
    alone = Numbers(values.tobytes(), dtype).values
    assert written(values) == Writer(is_cpp=False).arguments(tuple(alone)).split(", ")
    read = np.array(list(map(float, written(values))), dtype)
    assert read.tobytes() == values.tobytes()


def test_whole_numbers_keep_every_digit():
    assert written(np.array([True, False])) == ["1", "0"]
    assert written(np.array([2**64 - 1], np.uint64)) == ["18446744073709551615"]
    lowest = np.array([-(2**63), 1 - 2**63])
    assert written(lowest) == ["-9223372036854775808", "-9223372036854775807"]
    assert written(lowest, is_cpp=True) == ["INT64_MIN", "-9223372036854775807"]


def test_long_lists_whose_digests_begin_alike_keep_their_own_numbers():
    first, second = (numbers(np.array([each], np.int32)) for each in (41856, 61810))
    (_same_name,) = {Writer(True, longest_inline=0).arguments((each,)) for each in (first, second)}
    writer = Writer(is_cpp=True, longest_inline=0)
    names = writer.arguments((first, second, first, second)).split(", ")
    lists = writer.take_long_lists()
    assert [lists[name] for name in names] == [first, second, first, second]
    writer.arguments((second,))
    assert not writer.take_long_lists()


@pytest.mark.parametrize(
    ("values", "period"),
    [
        ([], 0),
        ([7] * 50, 1),
        ([7] * 50 + [8], 51),
        ([1, 2, 3] * 40 + [1], 3),
        (([1] * 40 + [2]) * 3, 41),
        ([*range(5000)] * 2, 5000),
    ],
)
def test_only_the_shortest_run_that_repeats_is_written(values, period):
    assert numbers(np.array(values, np.int32)).values == values[:period]


def test_a_long_list_is_broken_after_commas_and_never_in_a_string():
    text = "a, b, " * 30
    lines = wrapped(f"f({list(range(200))}, {text!r}, -1e-05, -nan)", 4).splitlines()
    assert " ".join(map(str.strip, lines)) == f"f({list(range(200))}, {text!r}, -1e-05, -nan)"
    assert [line.strip() for line in lines if len(line) > 99] == [f"{text!r},"]
    assert min(map(len, lines[:-3])) > 90


def test_a_text_from_the_disk_is_sealed_as_the_same_text_from_memory(tmp_path):
    parts = [',\n"a": "é"\r', "\n", " ", ',"b": "' + "1 " * 2**20 + '"']
    with tempfile.TemporaryFile() as spool:
        text, other = SpooledText(spool, f'{{"": "{writing.MARK}"', "}\n\n"), SpooledText(spool)
        for part in parts:
            text.append(part)
            other.append("in between")
        whole = "".join([text.head, *parts, text.tail])
        writing.write_own(tmp_path, {"a.json": text})
        assert writing.holds(tmp_path / "a.json", text)
        text.append(",")
        assert not writing.holds(tmp_path / "a.json", text)
    assert (tmp_path / "a.json").read_bytes() == writing.sealed("a.json", whole).encode()
    assert writing.is_untouched(tmp_path / "a.json")


def test_a_full_disk_names_the_way_out():
    with Path("/dev/full").open("w+b") as spool, pytest.raises(UserError, match="TMPDIR"):
        SpooledText(spool).append("x")
