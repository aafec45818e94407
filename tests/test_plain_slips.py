"""A beginner's slips are named, and what is said beside the name does not contradict it."""

import pytest

from autograder.checking.suite import Suite
from autograder.feedback.text import verdict_text
from autograder.notebook.lookup import EXERCISES
from tests.samples import live_verdict, saved_verdict


def returning(name, expression):
    parameters = ", ".join(EXERCISES[name][1].parameters)
    return ["import numpy as np", f"def {name}({parameters}):\n    return {expression}"]


@pytest.mark.parametrize(
    ("name", "expression", "mistake"),
    [
        ("mean_point", "X.mean", "returns_function"),
        ("mean_point", "np.mean", "returns_function"),
        ("mean_point", "lambda: X.mean(axis=0)", "returns_function"),
        ("mean_point", "[column.mean for column in X.T]", "returns_function"),
        ("mean_point", "np.array([column.mean for column in X.T])", "returns_function"),
        ("mean_point", "(column.mean() for column in X.T)", "returns_generator"),
        ("mean_point", "map(np.mean, X.T)", "returns_generator"),
        ("mean_point", "slice(*X.shape)", None),
        ("mean_point", "[1, 2]", "constant"),
        ("cosine_distance", "1 - a @ b / (len(a) * len(b))", "len_for_length"),
        ("cosine_distance", "1 - a @ b / (len(a) ** 0.5 * len(b) ** 0.5)", "len_for_length"),
    ],
)
def test_a_slip_is_named_live_and_saved(name, expression, mistake, grader):
    cells = returning(name, expression)
    for verdict in live_verdict(name, cells), saved_verdict(name, cells, grader):
        assert (verdict.status, verdict.mistake) == ("failed", mistake)


def test_an_uncalled_method_in_a_sum_is_explained():
    verdict = live_verdict("mean_point", returning("mean_point", "X.sum / len(X)"))
    assert "brackets that call it" in verdict_text(verdict)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("expression", "passing"),
    [
        ("np.sum(np.abs(a - b) ** p) ** 1 / p", {"identical points", "p = 1"}),
        (
            "np.sum((a - b) ** p) ** (1 / p)",
            {"identical points", "an even p", "differences that are all positive"},
        ),
    ],
)
def test_a_pass_that_is_owed_to_p_is_credited_to_p(expression, passing, seed):
    cells = returning("minkowski_distance", expression)
    kinds = live_verdict("minkowski_distance", cells, lambda e: Suite(e, seed)).kinds
    assert {kind.name for kind in kinds if kind.passed == kind.total} == passing
