"""The capstone's split, its stated baselines, and its solution beside scikit-learn."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from autograder.exercises.capstone.classify_junctions import FIRST_TARGET, SECOND_TARGET
from autograder.exercises.capstone.split import accuracy, deal, true_labels
from coursekit import datasets
from solutions.capstone import classify_junctions


@pytest.fixture(scope="module")
def args():
    return deal(np.random.default_rng(0))


def test_every_string_is_dealt_once_with_its_own_class(args):
    X_train, y_train, X_query = args
    dna = datasets.splice()
    names = np.vectorize({"EI": "a", "IE": "b", "N": "c"}.get)(dna.y)
    dealt = zip(map(tuple, [*X_train, *X_query]), [*y_train, *true_labels(args)], strict=True)
    assert (len(X_train), len(X_query)) == (1500, 1490)
    assert dict(dealt) == dict(zip(map(tuple, dna.X), names, strict=True))


def test_the_order_of_the_rows_gives_no_label_away(args):
    truth = true_labels(args)
    assert np.mean(truth[1:] == truth[:-1]) < 0.5
    assert np.mean(truth == args[1][: len(truth)]) < 0.5


def test_another_seed_reorders_the_queries_and_changes_no_score():
    first, second = (deal(np.random.default_rng(seed)) for seed in (0, 1))
    assert accuracy(first, classify_junctions(*first)) == accuracy(
        second, classify_junctions(*second)
    )
    assert accuracy(second, true_labels(first)) < 0.5


@pytest.mark.parametrize(
    ("metric", "stated", "target"),
    [("euclidean", 0.6, FIRST_TARGET), ("hamming", 0.78, SECOND_TARGET)],
)
def test_each_baseline_scores_as_stated_and_far_below_its_target(args, metric, stated, target):
    X_train, y_train, X_query = args
    model = KNeighborsClassifier(5, metric=metric).fit(X_train, y_train)
    score = accuracy(args, model.predict(X_query))
    assert score == pytest.approx(stated, abs=0.06 if metric == "euclidean" else 0.025)
    assert score < target - 0.07


def test_the_solution_is_scikit_learns_knn_on_stretched_letters(args):
    X_train, y_train, X_query = args
    train, query = (np.hstack([letter == X for letter in range(4)]) for X in (X_train, X_query))
    stretch = np.std([train[y_train == name].mean(axis=0) for name in "abc"], axis=0)
    expected = KNeighborsClassifier(7).fit(train * stretch, y_train).predict(query * stretch)
    predicted = classify_junctions(*args)
    assert np.mean(predicted == expected) > 0.998
    assert accuracy(args, predicted) > SECOND_TARGET + 0.03
