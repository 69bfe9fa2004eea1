"""A law means the same in a reproducer as in the harness."""

import numpy as np
import pytest

from opconform.emit.standalone.law_source import functions_source, law_source, names_used
from opconform.spec.language import expressions

VARIABLES = {"x": np.arange(4.0), "shape": [4], "pair": {"left": 2}, "d": "bfloat16"}


def carried(laws):
    program = {"np": np}
    exec(functions_source(tuple(laws)), program)
    return program | {"FUNCTIONS": program["law_functions"]()}


@pytest.mark.parametrize(
    "law",
    [
        "1 <= x < 3",
        "shape(x) == shape",
        "pair.left + len(pairs([1, 2], range(3))[0])",
        "[eps(d), tiny(d), subnormal(d), highest(d), lowest('int8'), next_down(1, d, 2)]",
        "cast(x / 3, d) + special(d, 'halves') + shape_of('ragged', 2)",
        "[category(d), promote(d, 'Float16')]",
        "[sum(x[:n]) for n in range(3) if all(x >= 0)]",
    ],
)
def test_a_law_gives_the_same_value(law):
    functions = carried([law])["FUNCTIONS"]
    names = functions | VARIABLES | {"FUNCTIONS": functions, "__builtins__": {}}
    expected = expressions.evaluate(law, expressions.Names(VARIABLES))
    np.testing.assert_equal(eval(law_source(law, names_used([law])), names), expected)


def test_every_function_can_be_carried_and_hides_no_input():
    program = carried([f"{name}()" for name in expressions.FUNCTIONS])
    assert program["FUNCTIONS"].keys() == expressions.FUNCTIONS.keys()
    assert not program.keys() & expressions.FUNCTIONS.keys()
    # The definitions of several modules share one scope there.
    defined = functions_source(tuple(f"{n}()" for n in expressions.FUNCTIONS)).split("\n    def ")
    names = [text.partition("(")[0] for text in defined]
    assert len(set(names)) == len(names)
