"""The known mistakes of `distance_matrix`."""

from typing import Any

import numpy as np

from autograder.checking.compare import alike, as_numbers, close
from autograder.checking.observation import Args
from autograder.exercises.distances.distance_matrix import EXERCISE
from autograder.exercises.distances.slips import (
    AVERAGED_SQUARES,
    add_integer_slips,
    add_plane_slips,
    add_root_guard_slip,
    in_either_order,
)
from autograder.exercises.drawing import distances

__all__ = ["EXERCISE"]

add_plane_slips(EXERCISE)
add_root_guard_slip(EXERCISE)
add_integer_slips(EXERCISE, has_differences=False)


def differences(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    return A[:, None, :] - B[None, :, :]


@EXERCISE.mistake("Your matrix is transposed. Its rows must belong to A and its columns to B.")
def transposed(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(B, A)


@EXERCISE.mistake(
    "You sum over an axis that runs through points. The one to sum away holds the coordinates. "
    "Python's own `sum` always takes the first axis; with `np.sum` you can choose.",
    symptom=lambda args, value: any(
        alike(value, np.linalg.norm(differences(*args), axis=axis)) for axis in (0, 1)
    ),
)
def wrong_axis(A: np.ndarray, B: np.ndarray) -> Any:
    return np.linalg.norm(differences(A, B), axis=1)


@EXERCISE.mistake("You sum over every axis, which leaves one number. Sum the coordinates only.")
def no_axis(A: np.ndarray, B: np.ndarray) -> Any:
    return np.linalg.norm(differences(A, B))


@EXERCISE.mistake("Your entries are squared distances. Each still needs its root.")
def no_root(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B) ** 2


@EXERCISE.mistake("The differences are added before they are squared, so they cancel.")
def sums_then_squares(A: np.ndarray, B: np.ndarray) -> Any:
    return np.abs(differences(A, B).sum(axis=2))


@EXERCISE.mistake("Your entries are Manhattan distances. Take one root, after the sum of squares.")
def root_per_term(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B, p=1)


def nan_for_zero(args: Args, value: Any) -> bool:
    right = distances(*args)
    got = as_numbers(value, right.shape)
    return bool(np.all(np.where(np.isnan(got), right == 0, close(got, right))))


@EXERCISE.mistake(
    "You get NaN where a distance should be 0. Round-off can leave a squared distance just "
    "below zero, and that has no root: do not let it fall below zero.",
    symptom=nan_for_zero,
)
def negative_round_off(A: np.ndarray, B: np.ndarray) -> Any:
    return np.sqrt((A**2).sum(axis=1)[:, None] + (B**2).sum(axis=1) - 2 * A @ B.T)


@in_either_order(
    EXERCISE, "You measure one set of points against itself. A and B are different sets."
)
def assumes_a_is_b(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, A)


@EXERCISE.mistake(
    "You fill one half of the matrix and mirror it. That is right only when A and B are the "
    "same points: A[0] to B[1] is not A[1] to B[0]."
)
def mirrored(A: np.ndarray, B: np.ndarray) -> Any:
    D = np.zeros((len(A), len(B)))
    i, j = np.triu_indices(len(A), m=len(B))
    D[i, j] = D[j, i] = distances(A, B)[i, j]
    return D


@EXERCISE.mistake("You take B to have as many rows as A. The matrix need not be square.")
def assumes_square(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B[np.arange(len(A))])


@EXERCISE.mistake(
    "You pair each row of A with only the matching row of B. Every row must meet every row, "
    "which takes a third axis."
)
def row_by_row(A: np.ndarray, B: np.ndarray) -> Any:
    return np.linalg.norm(A - B, axis=1)


def add_same_new_axis(axis: int) -> None:
    @EXERCISE.mistake(
        "A and B get their new axis in the same place, so each row meets only the matching row. "
        "The rows of A must run along one axis, and the rows of B along another."
    )
    def same_new_axis(A: np.ndarray, B: np.ndarray) -> Any:
        return np.linalg.norm(np.expand_dims(A, axis) - np.expand_dims(B, axis), axis=2)


add_same_new_axis(0)
add_same_new_axis(1)


@EXERCISE.mistake(
    "You treat all of A as one point and all of B as another. A distance is between one row of A "
    "and one row of B, and every such pair needs its own.",
    symptom=lambda args, value: alike(value, np.linalg.norm(args[0] - args[1], axis=0)),
)
def tables_as_points(A: np.ndarray, B: np.ndarray) -> Any:
    return np.linalg.norm(A - B)


@EXERCISE.mistake(
    "Your distances lose their decimals. An array of integers cuts off whatever is stored in it.",
    symptom=lambda args, value: np.array_equal(value, np.floor(distances(*args))),
    throughout=True,
)
def integer_matrix(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B).astype(A.dtype)


@EXERCISE.mistake(
    "Every row of your matrix is the last one. Repeating a list with `*` repeats the very same "
    "list, so writing to one row writes to them all."
)
def shared_rows(A: np.ndarray, B: np.ndarray) -> Any:
    return [distances(A, B)[-1]] * len(A)


@EXERCISE.mistake("Only the first row of A is measured. Is your `return` inside the loop?")
def returns_inside_loop(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B) * (np.arange(len(A)) == 0)[:, None]


@EXERCISE.mistake(
    "Only the last column counts in your result. Does each turn of your loop replace the total, "
    "when it should add to it?"
)
def total_overwritten(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A[:, -1:], B[:, -1:])


@EXERCISE.mistake(AVERAGED_SQUARES)
def mean_for_sum(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, B) / np.sqrt(A.shape[1])


@EXERCISE.mistake("Your dot product counts once. Multiply out (a − b)² to see how often it should.")
def factor_two_missing(A: np.ndarray, B: np.ndarray) -> Any:
    return np.sqrt(distances(A, B) ** 2 + A @ B.T)


@EXERCISE.mistake(
    "Your entries are the lengths of A[i] + B[j], not of A[i] − B[j]. Check the signs."
)
def adds_points(A: np.ndarray, B: np.ndarray) -> Any:
    return distances(A, -B)
