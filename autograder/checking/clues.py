"""What can be said of a wrong answer that matches no known mistake."""

from collections.abc import Callable, Sequence

import numpy as np

from autograder.checking.compare import alike, as_numbers, holds
from autograder.checking.observation import Error
from autograder.checking.suite import Trial
from autograder.checking.verdict import Kind

RELATIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "the transpose of the right one": np.transpose,
    "the right one in reverse order": np.flip,
    "the right one with its sign flipped": np.negative,
    "the square of the right one": np.square,
    "the square root of the right one": np.sqrt,
    "one minus the right one": lambda right: 1 - right,
    "the reciprocal of the right one": np.reciprocal,
    "the right one rounded down to a whole number": np.floor,
    "the right one with its fractions cut off": np.trunc,
    "the right one without its signs": np.abs,
}
UNCALLED = "A function or method is used as a value here. Are the brackets that call it missing?"
USUAL_CAUSES = {
    **dict.fromkeys(["'builtin_function_or_method'", "'method'", "'function'"], UNCALLED),
    **{
        words: f"Python's own `{name}` takes no axis. Use `np.{name}`, or the array's `.{name}`."
        for name in ("sum", "min", "max")
        # The wording changed in Python 3.13.
        for words in (
            f"'axis' is an invalid keyword argument for {name}()",
            f"{name}() got an unexpected keyword argument 'axis'",
        )
    },
    "is out of bounds for array of dimension 1": "This array is one row of numbers, such as a "
    "single point, so its only axis is 0. It needs no `axis` at all.",
    "is not defined": "If the spelling is right, import or define that name in your function's "
    "cell, above the function. A function from another lesson must be pasted in too.",
    "truth value of an array": "`if`, `and`, `or` and `max` need one True or False, but got a "
    "whole array. For arrays use `np.where`, or `&` and `|` with brackets round each comparison.",
    "NoneType": "Something here is None. Calls that work in place, such as `.sort()`, `.append()` "
    "and `shuffle`, return None, and so does a function without `return`.",
    "could not be broadcast": "The shapes do not line up. numpy compares them from the last axis "
    "backwards, and each pair of lengths must be equal or include a 1.",
    "only integer scalar arrays": "A Python list takes one index at a time. Only a numpy array "
    "takes a whole array of them.",
    "of integer (or boolean) type": "These indices are floats. `np.zeros` and `np.array([])`"
    " make floats unless you give `dtype=int`.",
    "Cannot cast ufunc": "An operation in place, such as `/=`, cannot put floats into an array of "
    "integers. Make a new array instead.",
    "unhashable type": "An array or list cannot be a dictionary's key or a set's member. Did you "
    "mean one of its entries?",
}
"""What to say about the errors whose own words leave a newcomer none the wiser."""
MAX_KINDS_NAMED = 3


def tally(trials: Sequence[Trial]) -> tuple[Kind, ...]:
    groups: dict[str, list[bool]] = {}
    for trial in trials:
        groups.setdefault(trial.case.kind, []).append(trial.flaw is None)
    return tuple(Kind(name, sum(passes), len(passes)) for name, passes in groups.items())


def failing_kinds(kinds: Sequence[Kind]) -> str | None:
    """Names the kinds of input that fail, if they are few among the rest."""
    failing = [kind.name for kind in kinds if kind.passed < kind.total]
    if len(failing) > MAX_KINDS_NAMED or len(failing) == len(kinds):
        return None
    return f"It fails only with {listed(failing)}."


def relation(failures: Sequence[Trial]) -> str | None:
    """One rule that turns the right result into the learner's, on every failing case."""
    if len(failures) < 3 or not all(holds(_is_numeric, trial) for trial in failures):
        return None
    pairs = [(as_numbers(t.outcome.value), as_numbers(t.expected)) for t in failures]
    for description, change in {**RELATIONS, **_fitted(pairs)}.items():
        if all(holds(_turns_into, change, right, got) for got, right in pairs):
            return f"Your result is always {description}."
    return None


def usual_cause(error: Error | None) -> tuple[str, ...]:
    causes = (cause for words, cause in USUAL_CAUSES.items() if error and words in error.message)
    return tuple(dict.fromkeys(causes))


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _is_numeric(trial: Trial) -> bool:
    return as_numbers(trial.outcome.value).size * as_numbers(trial.expected).size > 0


def _turns_into(change: Callable[[np.ndarray], np.ndarray], right: np.ndarray, got: object) -> bool:
    return alike(change(right), got)


def _fitted(
    pairs: Sequence[tuple[np.ndarray, np.ndarray]],
) -> dict[str, Callable[[np.ndarray], np.ndarray]]:
    if np.ptp(np.concatenate([right.ravel() for _, right in pairs])) == 0:
        return {}  # some factor turns any one number into any other
    got, right = max(pairs, key=lambda pair: np.abs(pair[1]).max())
    at = np.abs(right).argmax()
    if got.shape != right.shape or right.flat[at] == 0 or not np.isfinite(got.flat[at]):
        return {}
    factor, offset = got.flat[at] / right.flat[at], got.flat[at] - right.flat[at]
    return {
        f"{factor:.4g} times the right one": lambda right: factor * right,
        f"off by {offset:+.4g}": lambda right: right + offset,
    }
