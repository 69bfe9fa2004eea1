"""Keeps a forward call's failure from being reported again for its tracked case."""

from opconform.core import wire
from opconform.core.outcome import Outcome, Status, TensorValue
from opconform.core.verdict import Verdict
from opconform.run.trial import Trial
from opconform.workers.host.process import outcome_of
from opconform.workers.host.supervisor import Supervisor

_SAME = Outcome(Status.UNSUPPORTED, message="the call fails in the same way without gradients")


def set_aside_untracked_failures(trial: Trial, candidate: Supervisor) -> None:
    """Makes a tracked case unsupported if its wrong answer is also that of the plain call."""
    calls = {
        index: call._replace(tracked=())
        for index in trial.always(Verdict.DIVERGE)
        if not trial.varies(index)
        if (call := trial.cases[index].expectation.case.call).tracked
    }
    if not calls:
        return
    answers = candidate.run(trial.op, list(map(wire.encode_call, calls.values())))
    for index, plain in zip(calls, answers, strict=True):
        if _contents(plain) == _contents(outcome_of(trial.attempts[index][0].answer)):
            trial.attempts[index] = [trial.judge(trial.cases[index], wire.encode_outcome(_SAME))]


def _contents(outcome: Outcome) -> list[object]:
    """Leaves out where the results lie, which tracking may change."""
    values = (*outcome.results, *(value for _, value in outcome.changed))
    own = [(x.dtype, x.shape, x.data) if isinstance(x, TensorValue) else repr(x) for x in values]
    return [outcome.status, *own]
