"""Cases, judge and picture for `k_occurrences`."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

from autograder.checking.compare import as_numbers, require
from autograder.checking.exercise import Case, Exercise
from autograder.checking.observation import Args
from autograder.checking.pictures import Lines, Picture, Plane, Rings
from autograder.exercises.curse_of_dimensionality.picks import can_be_picked, to_others
from autograder.exercises.drawing import (
    clearly_apart,
    count,
    distances,
    grid_points,
    points,
    redraw,
)
from autograder.exercises.nearest_others import LONG_LINE_SECONDS, long_line
from autograder.exercises.panels import captioned
from solutions.curse_of_dimensionality import k_occurrences


def untied(rng: Generator, n: int, d: int, k: int, draw: Any = points) -> Args:
    """No row has a tie anywhere in its ranking, so a wrong cut has one result too."""
    return redraw(lambda: draw(rng, n, d), lambda X: clearly_apart(distances(X, X))), k


def cases(rng: Generator) -> Iterator[Case]:
    for k in (1, 2, 2):
        yield Case("a few points in the plane", untied(rng, 5, 2, k, grid_points))
    yield Case("two rows", untied(rng, 2, 6, 1))
    yield Case("a single column", untied(rng, 11, 1, 3))
    yield Case("k equal to the number of other rows", untied(rng, 6, 3, 5))
    X, _ = untied(rng, 6, 2, 2)
    far = np.array([[19.0, 23.0]])
    yield Case("a row that nobody picks", (np.vstack([X, far]), 2))
    yield Case("a row that nobody picks", (np.vstack([far, X]), 2))
    # Only the twins pick each other, so no way of breaking ties excuses a row that picks itself.
    twins_apart = np.array([[6, 5], [0, 0], [2, 0], [6, 5], [0, 3], [-4, 0]])
    yield Case("duplicate rows", (twins_apart, 1), tied=True)
    yield Case("duplicate rows", (X[[0, 1, 2, 3, 0, 1, 0]], 2), tied=True)
    yield Case("duplicate rows", (X[[0] * 6], 2), tied=True)
    lattice = rng.permutation(np.argwhere(np.ones((3, 3))))
    for k in (1, 3):
        yield Case("rows at equal distances", (lattice, k), tied=True)
    # Row 0 is nearest to row 1 in a straight line, and to row 2 along the grid.
    yield Case("a few points in the plane", (np.array([[0, 0], [3, 3], [5, 0], [7, 1], [3, 9]]), 1))
    # Not TINY: the judge takes distances that differ only by round-off for a tie.
    line = np.array([[0, 0], [9, 0], [1, 0], [20, 0], [3, 0]])
    for kind, unit in ("distances in the millions", 1e6), ("distances far below 1", 1e-4):
        yield Case(kind, (unit * line, 1))
    yield Case("many columns", untied(rng, 10, 60, 3))
    for _ in range(8):
        n = count(rng, 8, 14)
        yield Case("more than two columns", untied(rng, n, count(rng, 3, 8), count(rng, 2, n - 3)))
    yield Case("hundreds of rows", (long_line(rng), 4), tied=True)


def judge(args: Args, value: Any, expected: np.ndarray) -> None:
    X, k = args
    counts = as_numbers(value, expected.shape)
    if np.array_equal(counts, expected):
        return
    require(np.all(counts == counts.round()), "The result should hold counts: whole numbers.")
    total = f"{len(X)} rows pick {k} each, so the counts should add up to {len(X) * k}"
    require(counts.sum() == len(X) * k, f"{total}, not {counts.sum():g}.")
    require(can_be_picked(X, k, counts), "The total is right, but the wrong rows get the picks.")


def picture(args: Args, value: Any, expected: np.ndarray) -> Picture | None:
    X, k = args
    if X.shape[1] != 2:
        return None
    counts = as_numbers(value, expected.shape)
    labelled = partial(captioned, X, label="row, with its count", tone=0)
    # A pick is drawn as the last stretch of its way, so that the lines at a row number its count.
    targets = X[np.argsort(to_others(X))[:, :k]]
    starts = targets + 0.45 * (X[:, None] - targets)
    picks = Lines(np.stack([starts, targets], axis=2).reshape(-1, 2, 2), "a pick arriving", "right")
    differing = Rings(X[counts != expected], "differs")
    return Picture(
        "Each row with the picks that it receives, beside the counts that you returned",
        (
            Plane("Expected", (picks, labelled(expected))),
            Plane("You returned", (differing, labelled(counts))),
        ),
    )


EXERCISE = Exercise(
    k_occurrences,
    cases,
    hints=(
        "There are two stages: every row picks its k nearest, and then the picks are counted.",
        "In the matrix of all distances, each row is nearest to itself. Make the diagonal "
        "infinite to prevent that. `np.bincount` counts how often each index occurs.",
        "Build the matrix, hide its diagonal, sort each row's positions and keep the first k. "
        "Count over all of those together, with room for all n rows even if the last gets none.",
    ),
    section="Hubs: everybody's neighbour",
    worth=3,
    judge=judge,
    picture=picture,
    seconds=LONG_LINE_SECONDS,
)
