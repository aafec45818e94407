"""What the exercises that measure how far a row is from its neighbours have in common."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from autograder.checking.compare import alike
from autograder.checking.exercise import Case
from autograder.exercises.drawing import HUGE, count, distances, grid_points, points, redraw

MERGED = (
    "Of several rows at the same distance, you count only one. A set, a dictionary's keys and "
    "`np.unique` all keep each value once."
)
MANHATTAN = (
    "You measure Manhattan distance, not Euclidean. Square the differences, add them, and only "
    "then take the root."
)
MEDIAN = "You take the median of the k distances. The score is their mean."
LONG_LINE_SECONDS = 10
"""Time for plain loops over every pair of rows in `long_line`, on a slow computer too."""


def ranked(X: np.ndarray) -> np.ndarray:
    """Each row's distances in ascending order. Column 0 is the row itself, column k its k-th."""
    return np.sort(distances(X, X), axis=1)


def without_zeros(gaps: np.ndarray) -> np.ndarray:
    """Each row in ascending order, as code sees it that takes every 0 for the row itself."""
    return np.sort(np.where(gaps == 0, np.inf, gaps), axis=1)


def manhattan_ranked(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    return np.sort(distances(A, B, p=1), axis=1)


def distinct_means(gaps: np.ndarray, k: int) -> np.ndarray:
    """The mean of each row's k smallest values, where equal values count once."""
    return np.array([np.unique(row)[:k].mean() for row in gaps])


def merges_equal(gaps: np.ndarray, k: int, value: Any) -> bool:
    """Whether the means are of distinct values. With fewer than k, some code divides by k."""
    over_k = [np.unique(row)[:k].sum() / k for row in gaps]
    return alike(value, distinct_means(gaps, k)) or alike(value, over_k)


def distinct_grid_points(rng: Generator, n: int, d: int) -> np.ndarray:
    return redraw(lambda: grid_points(rng, n, d), lambda X: ranked(X)[:, 1].all())


def long_line(rng: Generator) -> np.ndarray:
    """Rows enough for indices past 256, where `is` stops working as `==` and a byte wraps round.

    No row is midway between its neighbours, and squares are exact in float32.

    With k = 4 it also exposes code that takes a partition for a sort. A vectorised partition does
    sort up to 256 values, and splits more at the median of evenly spaced ones. So every 32nd row
    is one of nine neighbours, whose distances are then split at about the fourth.
    """
    gaps = 3 + np.arange(260) % 3
    line = np.cumsum(gaps) - 520
    return np.insert(rng.permutation(line[9:]), 31 * np.arange(9), line[:9])[:, None]


def cases(rng: Generator) -> Iterator[Case]:
    """Arguments (X, k), where k counts other rows."""
    for k in (2, 3):
        yield Case("a few points in the plane", (distinct_grid_points(rng, 5, 2), k))
    yield Case("k equal to 1", (distinct_grid_points(rng, 5, 2), 1))
    yield Case("a single column", (distinct_grid_points(rng, 6, 1) / 2, 2))
    yield Case("integers in three columns", (distinct_grid_points(rng, 8, 3), 3))
    X = distinct_grid_points(rng, 5, 2)
    yield Case("duplicate rows", (X[[0, 1, 2, 0, 3, 4]] / 2, 2))
    yield Case("duplicate rows", (X[[0, 1, 0, 2, 0, 3, 4, 1]], 1))
    square = np.array([[0, 0], [0, 1], [1, 0], [1, 1], [4, 4]])
    yield Case("rows at equal distances", (rng.permutation(square), 3))
    # Code that runs out of neighbours on these does so in a way that depends on its style.
    yield Case("the largest k", (points(rng, 7, 2), 6), tied=True)
    yield Case("only two rows", (points(rng, 2, 6), 1), tied=True)
    yield Case("rows that are all the same", (np.tile(X[0], (6, 1)), 2), tied=True)
    yield Case("distances in the millions", (X * HUGE, 2), tied=True)
    yield Case("many rows and a large k", (points(rng, 72, 2), 36), tied=True)
    for _ in range(4):
        X = points(rng, count(rng, 12, 25), 2)
        yield Case("random points in the plane", (X, count(rng, 2, 8)))
    for _ in range(7):
        n = count(rng, 8, 25)
        yield Case(
            "more than two columns", (points(rng, n, count(rng, 3, 7)), count(rng, 2, n - 3))
        )
    yield Case("hundreds of rows", (long_line(rng), 4), tied=True)
