"""The assignment file that the docs show, changed copies of it, and answers to its exercise."""

from autograder.locations import ROOT

EXAMPLE = ROOT / "docs/examples/assignment.py"
NOTEBOOK = "02_knn_by_hand_assignment.ipynb"
PRIVATE = """def mean_neighbor_distance(X, x, k):
    return np.mean([np.sqrt(sum((row - x) ** 2)) for row in X[k_nearest(X, x, k)]])
"""
ALL_ROWS = PRIVATE.replace("X[k_nearest(X, x, k)]", "X")


def example_with(old, new, folder):
    text, file = EXAMPLE.read_text(encoding="utf-8"), folder / "changed.py"
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
    return file
