"""Finds the laws that a call's results break."""

from typing import NamedTuple

import numpy as np

from opconform.cases.case import Case
from opconform.core.outcome import Result, TensorValue
from opconform.core.results import Difference
from opconform.core.verdict import Kind
from opconform.spec.language.expressions import evaluate, free_names
from opconform.spec.language.functions import NotShown


class LawCheck(NamedTuple):
    broken: tuple[Difference, ...] = ()
    all_checked: bool = True


def check_laws(
    case: Case, results: tuple[Result, ...], earlier: tuple[Result, ...] = ()
) -> LawCheck:
    if not case.checks.laws:
        return LawCheck()
    unread = any(type(result) is TensorValue and result.data is None for result in results)
    if unread or case.is_oversized(results):
        return LawCheck(all_checked=False)
    names, broken, all_checked = case.names(results, earlier), [], True
    for name, law in case.checks.laws.items():
        if case.call.twice and not earlier and "earlier" in free_names(law):
            all_checked = False
            continue
        try:
            holds = evaluate(law, names)
            if not (holds is True or np.asarray(holds).all()):
                broken.append(Difference(Kind.LAW, name, "law", law, "is false"))
        except NotShown:
            all_checked = False
        except ValueError as error:
            reason = f"cannot be evaluated: {str(error).partition(', in: ')[0]}"
            broken.append(Difference(Kind.LAW, name, "law", law, reason))
    return LawCheck(tuple(broken), all_checked)
