"""What the autoencoder's exercises share: random networks, and judging one array at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator

from autograder.checking.compare import as_numbers, as_parts, require, require_close
from autograder.checking.observation import Args
from autograder.checking.pictures import Grid, Picture
from autograder.exercises.drawing import CLEAR_GAP, grid_points, redraw
from autograder.exercises.panels import marked_grid
from solutions.pca_and_autoencoders import Layer, forward_pass

NETWORK_LIBRARIES = ("sklearn.neural_network",)


def random_layers(rng: Generator, widths: Sequence[int], relus: Sequence[int]) -> list[Layer]:
    return [
        (rng.normal(0, m**-0.5, (m, n)).round(2), rng.normal(0, 0.5, n).round(2), bool(relu))
        for (m, n), relu in zip(pairwise(widths), relus, strict=True)
    ]


def shows_every_relu(args: Args) -> bool:
    """Whether each layer has sums of both signs, and none so near 0 that round-off could tip it."""
    X, layers = args
    sums = [H @ W + b for H, (W, b, _) in zip(forward_pass(X, layers), layers, strict=False)]
    return all(np.abs(S).min() > CLEAR_GAP and (S.size < 3 or S.min() < 0 < S.max()) for S in sums)


def network(rng: Generator, n: int, widths: Sequence[int], relus: Sequence[int]) -> Args:
    """n rows, and layers of these widths, with ReLU where `relus` has a 1."""

    def draw() -> Args:
        return rng.normal(size=(n, widths[0])).round(2), random_layers(rng, widths, relus)

    return redraw(draw, shows_every_relu)


def tiny_network(rng: Generator, widths: Sequence[int], relus: Sequence[int]) -> Args:
    """The same in small whole numbers, for two rows. The rows have an integer type."""

    def whole(*shape: int) -> np.ndarray:
        return rng.choice([-2.0, -1.0, 1.0, 2.0], shape)

    def draw() -> Args:
        shapes = zip(pairwise(widths), relus, strict=True)
        layers = [(whole(m, n), whole(n), bool(relu)) for (m, n), relu in shapes]
        return grid_points(rng, 2, widths[0], reach=2), layers

    return redraw(draw, shows_every_relu)


def on_the_kink() -> Args:
    """Every sum is exactly 0, and no small change of one weight lowers the loss.

    So the gradients are all 0, by differences too, unless ReLU is given a slope at 0.
    """
    layers = [(np.zeros((2, 1)), np.zeros(1), True), (np.array([[-1.0, -2.0]]), np.zeros(2), True)]
    return np.array([[1.0, 2.0], [-1.0, -2.0]]), layers


def with_an_output_of_0() -> Args:
    """One layer without ReLU. The rows are integers, and the gradients are not."""
    W, b = np.array([[0.5, 1.25], [-0.25, 0.5]]), np.array([0.0, 0.5])
    return np.array([[1, 2], [3, -1]]), [(W, b, False)]


def as_list(value: Any, length: int, each: str) -> Any:
    is_list = isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 2)
    require(is_list, f"The result should be a list: {each}.")
    require(len(value) == length, f"The result has length {len(value)}, not {length}: {each}.")
    return value


@dataclass(frozen=True)
class ArrayByArray:
    """The judge and the picture for a result of several arrays. Both stop at the first wrong one.

    Given (returned, expected), `arrays` lists (name, returned array, expected array).
    """

    arrays: Callable[[Any, Any], Iterable[tuple[str, Any, Any]]]

    @classmethod
    def of_parts(cls, *names: str) -> "ArrayByArray":
        """For a tuple with one array of each name."""
        return cls(lambda value, right: zip(names, as_parts(value, *names), right, strict=True))

    def judge(self, args: Args, value: Any, expected: Any) -> None:
        for name, yours, right in self.arrays(value, expected):
            require_close(yours, right, f"`{name}`")

    def picture(self, args: Args, value: Any, expected: Any) -> Picture | None:
        return next(self._pictures(value, expected), None)

    def _pictures(self, value: Any, expected: Any) -> Iterator[Picture]:
        for name, returned, right in self.arrays(value, expected):
            yours = marked_grid(f"Your {name}", as_numbers(returned), right)
            if yours.marked is None or yours.marked.any():
                panels = Grid(f"Expected {name}", right), yours
                yield Picture(f"The right {name} beside yours, wrong entries outlined", panels)
