"""Parts of the pictures of failing cases, shared by all lessons."""

from typing import Any

import numpy as np

from autograder.checking.compare import as_numbers, close
from autograder.checking.pictures import Bars, Dots, Grid, Tone


def captioned(X: np.ndarray, numbers: np.ndarray, label: str, tone: Tone = "plain") -> Dots:
    """The rows, each with its number. Duplicates share one caption, so that it stays legible."""
    places, place_of = np.unique(X, axis=0, return_inverse=True)
    groups = (numbers[place_of.ravel() == place] for place in range(len(places)))
    return Dots(places, label, tone, tuple(",".join(f"{n:g}" for n in group) for group in groups))


def numbered(X: np.ndarray, label: str = "row") -> Dots:
    """The rows with their indices."""
    return captioned(X, np.arange(len(X)), label)


def compared(value: Any, expected: np.ndarray) -> tuple[Bars, Bars]:
    """The right numbers beside the returned ones, with the wrong ones marked."""
    got = as_numbers(value, expected.shape)
    return Bars("Expected", expected), Bars("You returned", got, ~close(got, expected))


def compared_tables(
    value: Any, expected: np.ndarray, title: str = "Expected"
) -> tuple[Grid, Grid] | None:
    """Likewise for a table. One of another shape is drawn too, with nothing marked."""
    got = as_numbers(value)
    if got.ndim != 2 or not got.size:
        return None
    return Grid(title, expected), marked_grid("You returned", got, expected)


def marked_grid(title: str, got: np.ndarray, expected: Any) -> Grid:
    """The returned table, with its wrong entries marked if it has the right shape."""
    return Grid(title, got, ~close(got, expected) if got.shape == np.shape(expected) else None)
