"""Oracles written from the task texts alone accept the solutions, and object to wrong answers."""

import numpy as np
import pytest

from autograder.notebook.lookup import EXERCISES
from tests.oracles.harness import objection
from tests.samples import live_verdict, run_cells, samples, saved_verdict

# A ruled-out library call, or a loop that a library hides, gives the right values.
WRONG_VALUES = [
    sample
    for sample in samples("*.py")
    if not sample.right and sample.mistake not in ("library_call", "python_loop")
]
BARE_EIG = """import numpy as np
def pca_fit(X, n_components):
    values, vectors = np.linalg.eig(np.atleast_2d(np.cov(X.T)))
    order = np.argsort(values)[::-1][:n_components]
    return X.mean(0), vectors[:, order].T, values[order] / values.sum()"""


def objection_to(sample):
    return objection(sample.exercise, run_cells(sample.cells)[sample.exercise])


@pytest.mark.parametrize("name", EXERCISES)
def test_oracle_accepts_the_solution(name):
    _, exercise = EXERCISES[name]
    assert objection(name, exercise.solution) is None


@pytest.mark.parametrize("name", EXERCISES)
def test_oracle_objects_to_a_constant(name):
    assert objection(name, lambda *args: 1) is not None


@pytest.mark.parametrize("sample", WRONG_VALUES, ids=lambda sample: sample.id)
def test_oracle_objects_to_a_wrong_sample(sample):
    assert objection_to(sample) is not None


def test_an_imaginary_part_is_forgiven_only_as_round_off():
    with_eig = [s for s in samples() if s.right and "linalg.eig(" in s.code]
    assert with_eig
    assert [objection_to(sample) for sample in with_eig] == [None] * len(with_eig)
    assert "complex" in objection("mean_point", lambda X: np.mean(X, axis=0) + 1e-9j)


def test_the_checks_spare_a_bare_eig_though_the_oracle_objects(grader):
    """Where variances tie off the axes, its directions are not at right angles. No case does so."""
    assert live_verdict("pca_fit", [BARE_EIG]).passed
    assert saved_verdict("pca_fit", [BARE_EIG], grader).passed
    assert objection("pca_fit", run_cells([BARE_EIG])["pca_fit"]) is not None
