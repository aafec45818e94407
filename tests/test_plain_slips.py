"""A beginner's slips are named, and what is said beside the name does not contradict it."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from autograder.checking.suite import Suite
from autograder.feedback.html import verdict_html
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
        ("distance_matrix", "np.sqrt(np.sum((A - B) ** 2))", "tables_as_points"),
        ("distance_matrix", "np.sqrt(sum((A[:, None] - B) ** 2))", "wrong_axis"),
        ("distance_matrix", "np.sqrt(((A[:, None] - B[:, None]) ** 2).sum(2))", "same_new_axis"),
        ("distance_matrix", "np.sqrt(((A[None] - B[None]) ** 2).sum(2))", "same_new_axis"),
        ("cosine_distance", "1 - a @ b / (len(a) * len(b))", "len_for_length"),
        ("cosine_distance", "1 - a @ b / (len(a) ** 0.5 * len(b) ** 0.5)", "len_for_length"),
    ],
)
def test_a_slip_is_named_live_and_saved(name, expression, mistake, grader):
    cells = returning(name, expression)
    for verdict in live_verdict(name, cells), saved_verdict(name, cells, grader):
        assert (verdict.status, verdict.mistake) == ("failed", mistake)


@pytest.mark.parametrize(
    ("expression", "advice"),
    [
        ("X.sum / len(X)", "brackets that call it"),
        ("sum(X, axis=0) / len(X)", "Use `np.sum`"),
        ("X[0].sum(axis=1)", "its only axis is 0"),
        ("max(X, axis=0)", "Use `np.max`"),
        ("average(X, axis=0)", "Did you mean `np.average`?"),
    ],
)
def test_an_error_that_a_newcomer_cannot_read_is_explained(expression, advice):
    assert advice in verdict_text(live_verdict("mean_point", returning("mean_point", expression)))


def test_only_a_long_list_of_inputs_is_folded():
    right = live_verdict(
        "distance_matrix", returning("distance_matrix", "np.linalg.norm(A[:, None] - B, axis=2)")
    )
    folded = BeautifulSoup(verdict_html(right), "html.parser").details
    assert folded.summary.text == f"Checked with {len(right.kinds)} kinds of input"
    assert all(kind.name in folded.text for kind in right.kinds)
    assert "<details" not in verdict_html(replace(right, kinds=right.kinds[:2]))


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
