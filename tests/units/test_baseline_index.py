"""The index of a baseline finds just the selectors that trying each of them would find."""

import itertools

from opconform.core import ids
from opconform.core.verdict import Verdict
from opconform.gate.entry import Entry
from opconform.gate.index import Index

SPECS = ("add", "add_", "add*", "ad?", "*", "add|sub", "sub|*ub|sub", "mine::add")
SCENARIOS = ("", "/small", "/sm*", "/small|large", "/larg?|large")
AXES = ("", "[dtype=int8]", "[dtype=int8|bool,n=2]")


def test_names_globs_and_alternatives_select_each_case_once():
    texts = map("".join, itertools.product(SPECS, SCENARIOS, AXES))
    index = Index([Entry(verdict=Verdict.CRASH, cases=(text,)) for text in texts])
    specs, names = ("add", "add_", "sub", "mine::add", "neg"), ("small", "smaller", "large", "x")
    for spec, name, labels in itertools.product(specs, names, ("", "[dtype=int8,n=2]", "[n=2]")):
        case = f"{spec}/{name}{labels}"
        reaching = [row for row in index.rows if row.selector.reaches(case)]
        selecting = [row for row in reaching if row.selector.allows(ids.labels_of(case))]
        assert index.of_case(case) == selecting
        assert index.of_spec(spec) == [x for x in index.rows if x.selector.reaches_spec(spec)]
