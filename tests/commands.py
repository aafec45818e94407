"""Run `knn-course` in this process, and put an answer in a notebook for it to find."""

import nbformat
from click.testing import CliRunner

from autograder.commands import main

NEAREST = "def k_nearest(X, x, k):\n    return np.argsort(((X - x) ** 2).sum(1))[:k]\n"
FARTHEST = NEAREST.replace("[:k]", "[::-1][:k]")


def knn_course(*arguments):
    """A crash is raised, since its exit status would pass for that of a refusal."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def answered(path, code):
    """The text of that notebook, with one more cell."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(code))
    return nbformat.writes(notebook)
