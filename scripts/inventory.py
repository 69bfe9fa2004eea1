"""Brings specs/inventory.tsv up to date. With `--all`, it works out every line anew."""

import contextlib
import itertools
import sys

import msgspec
import numpy as np

from opconform.backends.common.stepwise import as_single_call
from opconform.cases import inventory
from opconform.cases.loading import load_specs
from opconform.emit import generated_tests
from opconform.reference.oracle import Oracle
from opconform.spec.files import bundled_tests
from opconform.workers.host.choice import choose
from opconform.workers.host.process import WorkerProcess
from opconform.workers.host.supervisor import Supervisor


def sort_of(stored, point, plan, steps):
    """Returns a case's sort as it is written. `steps` numbers the signatures of steps so far."""
    body = stored.expectation.case.call.body.steps if plan.program else ()
    texts = dict.fromkeys(as_single_call(step).signature.text for step in body)
    return (
        [each.text for each in plan.signatures].index(stored.signature),
        "" if stored.dtype == point.get("dtype") else stored.dtype,
        stored.edition,
        tuple(steps.setdefault(text, len(steps)) for text in texts),
    )


def line_of(plan, oracle):
    """Asks torch about each case, since a factory's case is filed under the dtype of its result."""
    points, steps, marks = list(plan.points()), {}, {}
    batches = oracle.record_points(plan, points, all_precise=False, rough=True)
    cases = zip(itertools.chain.from_iterable(batches), points, strict=True)
    sorts = [stored and sort_of(stored, point, plan, steps) for stored, point in cases]
    numbers = list(inventory.numbers_of(points, plan.axes))
    line = inventory.Line(
        marks="".join(
            marks.setdefault(x, inventory.MARKS[len(marks)]) if x else "." for x in sorts
        ),
        sorts=list(marks),
        steps=list(steps),
        quick=list(inventory.numbers_of(plan.quick_points, plan.axes)),
        pairwise=[] if numbers == list(range(len(numbers))) else numbers,
    )
    key = inventory.key_of(plan.fingerprint)
    return "\t".join([plan.id, key, msgspec.json.encode(line).decode()])


def main():
    known = inventory.lines()
    if "--all" in sys.argv:
        known.clear()
    specs = load_specs([])
    if generated_tests.folder(generated_tests.render(specs), bundled_tests()).stale():
        sys.exit("generated_tests/ is stale; run `nox -s generate`")
    plans = [plan for loaded in specs for plan in loaded.plans if not plan.scenario.large]
    process = WorkerProcess(choose("torch", {}, inventory.path().parent))
    with contextlib.closing(process), np.errstate(all="ignore"):
        oracle = Oracle(Supervisor(process, timeout=60))
        lines = [known.get(inventory.key_of(p.fingerprint)) or line_of(p, oracle) for p in plans]
    inventory.path().write_text("\n".join([inventory.heading(), *lines, ""]), "utf-8")


if __name__ == "__main__":
    main()
