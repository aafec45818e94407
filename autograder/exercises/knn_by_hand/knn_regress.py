"""Cases, picture and known mistakes for `knn_regress`."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from autograder.checking.compare import as_numbers, close
from autograder.checking.exercise import Case, Exercise
from autograder.checking.observation import Args
from autograder.checking.pictures import Dots, Picture
from autograder.exercises.drawing import clear_kth, distances, redraw
from autograder.exercises.knn_by_hand.layouts import layouts, prediction_picture, scattered
from autograder.exercises.knn_by_hand.queries import (
    WEIGHTED,
    add_query_mistakes,
    closeness,
    nearest_gaps,
    neighbor_values,
)
from autograder.exercises.knn_by_hand.searches import ONE_TOO_MANY, add_wrong_searches
from autograder.exercises.library_calls import NEIGHBOR_SEARCH
from solutions.knn_by_hand import knn_regress, majority_vote


def targets(rng: Generator, n: int) -> np.ndarray:
    """All different, so that any wrong neighbour shows."""
    return rng.choice(np.arange(-30, 100), n, replace=False) / 10


def cases(rng: Generator) -> Iterator[Case]:
    for kind, X, Q, k, groups in layouts(rng, m=4, repeats=4):
        y = targets(rng, len(X)) if groups is None else rng.permutation([1.5, 4.0, 9.5])[groups]
        yield Case(kind, (X, y, Q, k))
    X, Q = scattered(rng, 8, 2, 3)
    yield Case("a single query", (X, targets(rng, 8), Q[:1], 2))
    yield Case("targets of 0", (X, np.arange(8) % 2 * 2.5, Q, 5))
    for low, high in [(1, 30), (-30, 0)]:
        yield Case("integer targets", (X, with_fractional_means(rng, X, Q, low, high), Q, 3))


def with_fractional_means(
    rng: Generator, X: np.ndarray, Q: np.ndarray, low: int, high: int
) -> np.ndarray:
    return redraw(
        lambda: rng.integers(low, high, len(X)), lambda y: np.all(knn_regress(X, y, Q, 3) % 1)
    )


def picture(args: Args, value: Any, expected: np.ndarray) -> Picture | None:
    X, y, Q, k = args
    if X.shape[1] != 2:
        return None
    given = as_numbers(value, expected.shape)
    i = np.argmin(close(given, expected))
    rows = Dots(X, "row and its target", 0, tuple(f"{target:g}" for target in y))
    title = f"The mean is {expected[i]:.4g}, not {given[i]:.4g}"
    return prediction_picture(X, Q[i], k, (rows,), title)


EXERCISE = Exercise(
    knn_regress,
    cases,
    hints=(
        "Start from your `knn_classify`. Only the last of the three steps changes.",
        "For each row of `X_query`: find its neighbours, look up their targets in `y_train`, and "
        "take the mean. Collect the means in a list, and return it after the loop.",
    ),
    section="Predict a number",
    worth=2,
    ruled_out=NEIGHBOR_SEARCH,
    picture=picture,
)


def is_mean(values: np.ndarray, given: Any) -> Any:
    return close(values.mean(), given)


add_query_mistakes(EXERCISE, np.mean, is_mean)
add_wrong_searches(EXERCISE, [ONE_TOO_MANY], np.mean, is_mean)


@EXERCISE.mistake("You add up the neighbours' targets, but do not divide by how many there are.")
def sum_for_mean(*args: Any) -> Any:
    return neighbor_values(*args).sum(axis=1)


@EXERCISE.mistake("You divide by the number of training rows. Only `k` targets are in the sum.")
def divides_by_n(*args: Any) -> Any:
    return sum_for_mean(*args) / len(args[0])


@EXERCISE.mistake("You take the median of the neighbours' targets. The task asks for the mean.")
def median_for_mean(*args: Any) -> Any:
    return np.median(neighbor_values(*args), axis=1)


def picks_a_target(args: Args, value: Any) -> bool:
    given = as_numbers(value, args[2].shape[:1])
    return bool(close(neighbor_values(*args), given[:, None]).any(axis=1).all())


@EXERCISE.mistake(
    "You return one of the neighbours' targets, as a vote would. Targets are amounts, so "
    "average them.",
    symptom=picks_a_target,
    throughout=True,
)
def vote_for_mean(*args: Any) -> Any:
    return [majority_vote(values) for values in neighbor_values(*args)]


@EXERCISE.mistake(
    "With integer targets, your means lose their fractions. An array made like `y_train` holds "
    "only integers if `y_train` does."
)
def integer_truncation(*args: Any) -> Any:
    return knn_regress(*args).astype(args[1].dtype)


@EXERCISE.mistake(
    "Your means are cut or rounded to whole numbers. Look for `//`, `int`, `round` or an array "
    "of integers.",
    symptom=lambda args, value: all(
        (as_numbers(value, args[2].shape[:1]) % 1 == 0) & (np.abs(value - knn_regress(*args)) < 1)
    ),
)
def whole_numbers(*args: Any) -> Any:
    return np.floor(knn_regress(*args))


@EXERCISE.mistake(
    "You return one mean for all queries together. Without an axis, a mean covers the whole array."
)
def one_mean(*args: Any) -> Any:
    return neighbor_values(*args).mean()


def one_mean_per_neighbor(args: Args, value: Any) -> bool:
    """A partition gives the neighbours in any order, so only the overall mean is known."""
    X_train, _, X_query, k = args
    mean = as_numbers(value, (k,)).mean()
    tied = not clear_kth(distances(X_query, X_train), k)
    return tied or bool(close(mean, knn_regress(*args).mean()))


@EXERCISE.mistake(
    "You average across the queries, not across each query's neighbours. The axis that you "
    "average over is the one that disappears.",
    symptom=one_mean_per_neighbor,
)
def wrong_axis(*args: Any) -> Any:
    return neighbor_values(*args).mean(axis=0)


@EXERCISE.mistake("You average the distances to the neighbours, not their targets.")
def mean_of_distances(*args: Any) -> Any:
    return nearest_gaps(*args).mean(axis=1)


def weighted_means(*args: Any) -> np.ndarray:
    return np.average(neighbor_values(*args), axis=1, weights=closeness(*args))


@EXERCISE.mistake(
    WEIGHTED,
    # Loosely, since each learner adds a different small number to the distances.
    symptom=lambda args, value: np.allclose(value, weighted_means(*args), atol=1e-3),
    throughout=True,
)
def weighted(*args: Any) -> Any:
    return weighted_means(*args)


@EXERCISE.mistake(
    "Neighbours with the same target count only once in your mean. A set and `np.unique` keep "
    "each value once, but all `k` targets count."
)
def equal_targets_merged(*args: Any) -> Any:
    return [np.unique(values).mean() for values in neighbor_values(*args)]
