"""Verdicts for one learner's answers to a lesson, with each bug charged once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from autograder.checking.clues import listed
from autograder.checking.exercise import Exercise
from autograder.checking.judging import NOT_STARTED, judge, unearned
from autograder.checking.observation import Record
from autograder.checking.stand_ins import StandIn
from autograder.checking.suite import Suite
from autograder.checking.verdict import Verdict
from autograder.checking.wire import Garbled


class Answers(Protocol):
    """A learner's functions, whether in a live kernel or in a saved file."""

    def attempted(self, exercise: Exercise) -> bool: ...

    def observe(self, suite: Suite, stand_ins: Sequence[StandIn]) -> Record:
        """Call the answer, with `stand_ins` in place of the learner's own functions."""


class Assessment:
    def __init__(
        self, exercises: Sequence[Exercise], answers: Answers, suite: Callable[[Exercise], Suite]
    ) -> None:
        self.exercises, self.answers, self.suite = exercises, answers, suite
        self._records: dict[Exercise, Record] = {}
        self._verdicts: dict[Exercise, Verdict] = {}

    def verdict(self, exercise: Exercise) -> Verdict:
        if exercise not in self._verdicts:
            # Until it is settled it counts as missing, which ends any circle of prerequisites.
            self._verdicts[exercise] = unearned(exercise, "missing", NOT_STARTED)
            if self.answers.attempted(exercise):
                self._verdicts[exercise] = self._charged_once(exercise)
        return self._verdicts[exercise]

    def _charged_once(self, exercise: Exercise) -> Verdict:
        suite = self.suite(exercise)
        own = judge(suite, self._record(exercise))
        wrong = [] if own.passed else self._wrong_prerequisites(exercise)
        if not wrong:
            return own
        mended = judge(suite, self.answers.observe(suite, list(map(self._stand_in, wrong))))
        if own.right_values and mended.points <= own.points:
            return own
        waiting_on = tuple(other.name for other in wrong)
        names = listed([f"`{name}`" for name in waiting_on])
        # A graded page has no section for a practice exercise, so its fault is told here.
        faults = tuple(f"`{e.name}`: {self.verdict(e).message}" for e in wrong if not e.points)
        mended = replace(mended, details=(*mended.details, *faults))
        if mended.passed:
            message = f"Right once {names} {'is' if len(wrong) == 1 else 'are'} mended."
            return replace(mended, message=message, waiting_on=waiting_on)
        note = f"This was checked with a right {names} in place of yours."
        return replace(mended, details=(note, *mended.details), waiting_on=waiting_on)

    def _wrong_prerequisites(self, exercise: Exercise) -> list[Exercise]:
        return [
            other
            for other in self.exercises
            if other is not exercise
            and self._uses(exercise, other)
            and self.answers.attempted(other)
            # Two answers that only call each other must not each be handed the other's solution.
            and not self._uses(other, exercise)
            and not self.verdict(other).right_values
        ]

    def _stand_in(self, exercise: Exercise) -> StandIn:
        suite = self.suite(exercise)
        try:
            returned = [type(t.outcome.value) for t in suite.trials(self._record(exercise))]
        except Garbled:
            returned = []
        container = next((kind for kind in returned if kind in (list, set, tuple)), None)
        return StandIn(exercise.solution, suite.cases[0].args, container)

    def _uses(self, exercise: Exercise, other: Exercise) -> bool:
        return other.name in self._record(exercise).reach.names

    def _record(self, exercise: Exercise) -> Record:
        if exercise not in self._records:
            self._records[exercise] = self.answers.observe(self.suite(exercise), ())
        return self._records[exercise]
