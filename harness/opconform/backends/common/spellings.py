"""One answer for a call that a backend made in several spellings."""

from opconform.core.outcome import Outcome, Status, TensorValue


def combined(outcomes: list[Outcome]) -> Outcome:
    """The first that the backend supports, with those that differ from it as its `others`."""
    supported = [outcome for outcome in outcomes if outcome.status is not Status.UNSUPPORTED]
    if not supported:
        return outcomes[0]
    first, *rest = supported
    others: list[Outcome] = []
    for outcome in rest:
        if _essence(outcome) not in map(_essence, (first, *others)):
            others.append(outcome)
    ran = tuple(dict.fromkeys(each.spelling for each in supported)) if len(outcomes) > 1 else ()
    return first._replace(others=tuple(others), spellings=ran)


def _essence(outcome: Outcome) -> tuple[object, ...]:
    """With numbers as text, in which NaN equals NaN, and -0.0, 0.0, 0 and False all differ."""
    every = (*outcome.results, *outcome.earlier)
    results = [each if isinstance(each, TensorValue) else repr(each) for each in every]
    return results, outcome._replace(results=(), earlier=(), spelling="")
