"""Answers to lesson 04 in the styles that learners use."""

# %% right edge_length
import math


def edge_length(share, dimensions):
    return math.exp(math.log(share) / dimensions)


# %% right edge_length
def edge_length(fraction, d):
    return np.power(np.float32(fraction), np.float32(1 / d))


# %% right edge_length
def edge_length(fraction, d):
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if middle**d < fraction else (low, middle)
    return high


# %% wrong edge_length root_without_brackets
def edge_length(fraction, d):
    return fraction / d


# %% wrong edge_length rounded
def edge_length(fraction, d):
    return round(pow(fraction, 1 / d), 2)


# %% wrong edge_length power_for_root
def edge_length(fraction, d):
    return np.prod([fraction] * d)


# %% right relative_contrast
def relative_contrast(X, x, p):
    found = sorted(sum(abs(a - b) ** p for a, b in zip(row, x)) ** (1 / p) for row in X.tolist())
    return found[-1] / found[0] - 1


# %% right relative_contrast
from scipy.spatial.distance import cdist


def relative_contrast(X, x, p):
    found = cdist([x], X, "minkowski", p=p)
    return np.ptp(found) / found.min()


# %% right relative_contrast
def relative_contrast(X, x, p):
    found = np.linalg.norm(np.float32(X) - np.float32(x), ord=p, axis=1)
    return (max(found) - min(found)) / min(found)


# %% wrong relative_contrast no_root
def relative_contrast(X, x, p):
    found = [sum(abs(row - x) ** p) ** 1 / p for row in X]
    return (max(found) - min(found)) / min(found)


# %% wrong relative_contrast no_absolute_value
def relative_contrast(X, x, p):
    found = np.power(np.sum(np.power(x - X, p), axis=-1), 1 / p)
    return (found.max() - found.min()) / found.min()


# %% wrong relative_contrast numerator_without_brackets
def relative_contrast(X, x, p):
    found = [np.linalg.norm(row - x, p) for row in X]
    return max(found) - min(found) / min(found)


# %% wrong relative_contrast swapped
def relative_contrast(X, x, p):
    found = [np.linalg.norm(row - x, p) for row in X]
    return (min(found) - max(found)) / min(found)


# %% right k_occurrences
import math


def k_occurrences(X, k):
    counts = [0] * len(X)
    for i in range(len(X)):
        others = [j for j in reversed(range(len(X))) if j != i]
        for j in sorted(others, key=lambda j: math.dist(X[i], X[j]))[:k]:
            counts[j] += 1
    return counts


# %% right k_occurrences
from sklearn.neighbors import NearestNeighbors


def k_occurrences(X, k):
    return NearestNeighbors(n_neighbors=k).fit(X).kneighbors_graph().toarray().sum(axis=0)


# %% right k_occurrences
def k_occurrences(X, k):
    X = X.astype(np.float32)
    squares = ((X[:, None] - X) ** 2).sum(axis=2) + np.diag(np.full(len(X), np.inf))
    counts = np.zeros(len(X))
    np.add.at(counts, np.argpartition(squares, k - 1)[:, :k], 1)
    return counts


# %% right k_occurrences
def k_occurrences(X, k):
    counts = np.zeros(len(X), dtype=int)
    for i, row in enumerate(X):
        order = np.lexsort((np.random.rand(len(X)), np.linalg.norm(X - row, axis=1)))
        counts[order[order != i][:k]] += 1
    return counts


# %% wrong k_occurrences first_taken_for_self
from sklearn.neighbors import NearestNeighbors


def k_occurrences(X, k):
    _, found = NearestNeighbors(n_neighbors=k + 1).fit(X).kneighbors(X)
    return [np.sum(found[:, 1:] == i) for i in range(len(X))]


# %% wrong k_occurrences first_taken_for_self
def k_occurrences(X, k):
    counts = [0] * len(X)
    for row in X:
        for _, j in sorted((np.linalg.norm(row - X[j]), -j) for j in range(len(X)))[1 : k + 1]:
            counts[-j] += 1
    return counts


# %% wrong k_occurrences zero_distances_dropped
def k_occurrences(X, k):
    counts = [0] * len(X)
    for row in X:
        ranked = sorted((np.linalg.norm(row - other), j) for j, other in enumerate(X))
        for j in [j for gap, j in ranked if gap > 0][:k]:
            counts[j] += 1
    return counts


# %% wrong k_occurrences self_included
def k_occurrences(X, k):
    counts = np.zeros(len(X))
    for row in X:
        counts[np.linalg.norm(X - row, axis=1).argsort()[:k]] += 1
    return counts


# %% wrong k_occurrences farthest
def k_occurrences(X, k):
    order = np.linalg.norm(X[:, None] - X, axis=2).argsort()
    return np.bincount(order[:, -k:].ravel(), minlength=len(X))


# %% wrong k_occurrences repeats_not_counted
def k_occurrences(X, k):
    gaps = np.linalg.norm(X[:, None] - X, axis=2) + 1e9 * np.eye(len(X))
    counts = np.zeros(len(X))
    counts[gaps.argsort()[:, :k]] += 1
    return counts


# %% wrong k_occurrences
def k_occurrences(X, k):
    gaps = np.abs(X[:, None] - X).sum(axis=2) + 1e9 * np.eye(len(X))
    return np.bincount(gaps.argsort()[:, :k].ravel(), minlength=len(X))


# %% right cosine_counterexample
def cosine_counterexample():
    return [[5, 0, 1], [3, 3, 1], [-1, 4, 1]]


# %% right cosine_counterexample
def cosine_counterexample():
    angles = np.array([0, 0.001, 0.002])
    return np.column_stack([np.cos(angles), np.sin(angles)])


# %% right cosine_counterexample
from scipy.spatial.distance import cosine


def cosine_counterexample():
    rng = np.random.default_rng()
    while True:
        a, b, c = rng.normal(size=(3, 4))
        if cosine(a, c) > cosine(a, b) + cosine(b, c) + 0.01:
            return a, b, c


# %% wrong cosine_counterexample only_equal
def cosine_counterexample():
    return [0.1, 0.7], [0.3, 2.1], [5, -2]


# %% wrong cosine_counterexample wrong_order
def cosine_counterexample():
    return np.array([[2, 1], [3, 0], [0, 3]])


# %% wrong cosine_counterexample zero_vector
def cosine_counterexample():
    return (0, 0, 0), (1, 1, 1), (1, 2, 3)


# %% wrong cosine_counterexample no_shortcut
def cosine_counterexample():
    return (2, 0), (-1, 2), (-1, -2)


# %% wrong cosine_counterexample
def cosine_counterexample():
    return [1, 0], [1, 1, 0], [0, 1]


# %% wrong k_occurrences: `is not` on indices fails above 256
def k_occurrences(X, k):
    counts = np.zeros(len(X), dtype=int)
    for i, x in enumerate(X):
        order = np.linalg.norm(X - x, axis=1).argsort().tolist()
        counts[[j for j in order if j is not i][:k]] += 1
    return counts


# %% wrong relative_contrast guarded_division: floors the divisor
def relative_contrast(X, x, p):
    gaps = np.linalg.norm(X - x, p, axis=1)
    return np.ptp(gaps) / max(gaps.min(), 1e-3)


# %% wrong relative_contrast guarded_division: guards the division with 1e-8
def relative_contrast(X, x, p):
    gaps = np.linalg.norm(X - x, p, axis=1)
    return np.ptp(gaps) / (gaps.min() + 1e-8)


# %% wrong edge_length guarded_fraction: guards the logarithm with 1e-8
def edge_length(fraction, d):
    return np.exp(np.log(fraction + 1e-8) / d)


# %% wrong k_occurrences: takes argpartition to put the row itself first
def k_occurrences(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    np.fill_diagonal(D, -1)
    return np.bincount(np.argpartition(D, k)[:, 1 : k + 1].ravel(), minlength=len(X))
