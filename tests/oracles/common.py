"""Inputs and comparisons that several oracles share. No name here may be an exercise's."""

import tracemalloc

import numpy as np
from scipy.spatial.distance import cdist

ROUND_OFF = 1e-5
IMAGINARY_ROUND_OFF = 1e-12
"""`np.linalg.eig` can split a repeated eigenvalue of 0 into a complex pair near 1e-17."""
WORDS = ["a", "A", "ab", "oak", "elm", "sycamore", "10", "9", "-1", "two words", "élan", "noise"]


def pick(rng, *options):
    return options[rng.integers(len(options))]


def count_between(rng, low, high):
    """A count from low to high, often one of the two ends."""
    return low if (u := rng.random()) < 0.12 else high if u > 0.88 else draw_int(rng, low, high)


def draw_int(rng, low, high):
    return int(rng.integers(low, high + 1))


def draw_size(rng, low=1, large=400):
    """A number of rows: mostly small, now and then near `large`."""
    if rng.random() < 0.06:
        return draw_int(rng, max(low, large // 2), large)
    return count_between(rng, low, low + pick(rng, 4, 12, 30))


def draw_width(rng):
    return pick(rng, 1, 1, 2, 2, 2, 3, 4, 7, 20)


def draw_points(rng, n, d):
    """Rows that float32 holds exactly: on a grid with many ties, or scattered."""
    kind = pick(rng, "ties", "integers", "quarters", "unit", "unit", "close", "offset", "uneven")
    if kind == "ties":
        return rng.integers(-2, 3, (n, d))
    if kind == "integers":
        return rng.integers(-30, 31, (n, d))
    if kind == "quarters":
        return rng.integers(-8, 9, (n, d)) / 4
    scale = {"close": 0.004, "uneven": rng.choice([0.2, 1, 8], d)}.get(kind, 1)
    X = rng.normal(size=(n, d)) * scale + (rng.uniform(-15, 15, d) if kind == "offset" else 0)
    if rng.random() < 0.3:
        X[rng.integers(n, size=1 + n // 4)] = X[rng.integers(n, size=1 + n // 4)]
    return X.astype(np.float32).astype(float)


def draw_two_sets(rng, n, m, d):
    """Two arrays from one cloud. They may share a row, and may differ in dtype."""
    A, B = np.split(draw_points(rng, n + m, d), [n])
    if rng.random() < 0.2:
        B[rng.integers(m)] = A[rng.integers(n)]
    if A.dtype.kind == "i":
        return pick(rng, (A, B), (A, B), (A, B), (A + 0.25, B), (A, B + 0.25))
    return A, B


def at_times_huge(rng, *arrays):
    """The arrays, now and then in units so small that 999 or 1e6 is no infinity."""
    return [2.0**18 * array for array in arrays] if rng.random() < 0.1 else arrays


def draw_search(rng, queries=None):
    """Training rows, query rows and a k."""
    n = draw_size(rng, large=800)
    X, Q = draw_two_sets(rng, n, queries or count_between(rng, 1, 6), draw_width(rng))
    return X, Q, count_between(rng, 1, pick(rng, n, n, min(n, 5)))


def draw_cloud(rng):
    """Two or more rows, and a k that counts other rows."""
    n = draw_size(rng, low=2)
    return draw_points(rng, n, draw_width(rng)), count_between(
        rng, 1, pick(rng, n - 1, min(n - 1, 4))
    )


def draw_classes(rng, c):
    words = WORDS + [f"class {i}" for i in range(c - len(WORDS))]
    pool = pick(rng, np.arange(c), np.arange(-c, c), np.arange(-c, c) * 1009, words, words)
    return rng.choice(pool, c, replace=False)


def draw_labels(rng, n):
    classes = draw_classes(rng, pick(rng, 1, 2, 2, 2, 3, 3, 3, 5, 12, 40))
    return rng.choice(classes, n, p=rng.dirichlet(np.full(len(classes), 4)))


def as_array(value, shape=None):
    array = np.asarray(value)
    if array.dtype == object:
        array = np.array(array.tolist())
    assert shape is None or array.shape == shape, f"shape {array.shape}, not {shape}"
    return array


def as_numbers(value, shape=None):
    array = as_array(value, shape)
    assert array.dtype.kind in "biufc", f"not numbers: {value!r}"
    assert np.isfinite(array).all(), "not finite"
    assert (np.abs(array.imag) <= IMAGINARY_ROUND_OFF).all(), "complex"
    return array.real.astype(float)


def as_integers(value, shape=None):
    array = as_numbers(value, shape)
    assert (array == array.round()).all(), "not whole numbers"
    return array.astype(int)


def as_indices(value, n, *, any_order=False):
    """A flat array of distinct indices below n."""
    rows = as_integers(list(value) if any_order and isinstance(value, set | frozenset) else value)
    assert rows.ndim == 1, f"indices of shape {rows.shape}"
    assert ((rows >= 0) & (rows < n)).all(), "an index is out of range"
    assert len(set(rows.tolist())) == len(rows), "an index is repeated"
    return rows


def as_parts(value, count):
    assert not isinstance(value, set | frozenset | dict), "the parts have no order"
    assert len(value) == count, f"{len(value)} parts, not {count}"
    return list(value)


def magnitude(*arrays):
    return max(float(np.abs(array).max()) for array in arrays)


def assert_close(value, expected, scale=1.0, rtol=ROUND_OFF):
    """Round-off is allowed in proportion to the result, and to the `scale` it was made from."""
    got = as_numbers(value, np.shape(expected))
    allowed = rtol * np.abs(expected) + ROUND_OFF / 4 * scale
    assert (np.abs(got - expected) <= allowed).all(), f"got {got}, expected {expected}"


def tie_slack(distance, scale):
    """Two distances this near each other may be told apart by round-off alone."""
    return ROUND_OFF / 4 * distance + 3e-7 * scale


def distances_to_others(X):
    D = cdist(X, X)
    np.fill_diagonal(D, np.inf)
    return D


def certain_and_tied(distances, k, scale):
    """Masks of the rows that must be among the k nearest, and of those that may fill them up."""
    last = np.sort(distances)[k - 1]
    tied = np.abs(distances - last) <= tie_slack(last, scale)
    return (distances < last) & ~tied, tied


def are_nearest_first(rows, distances, k, scale):
    best = np.sort(distances)[:k]
    return (
        len(rows) == len(best) and (np.abs(distances[rows] - best) <= tie_slack(best, scale)).all()
    )


def possible_winners(distances, y, k, scale):
    """Every label that wins the vote under some way of breaking ties."""
    certain, tied = certain_and_tied(distances, k, scale)
    classes, codes = np.unique(y, return_inverse=True)
    votes, spare = (np.bincount(codes[mask], minlength=len(classes)) for mask in (certain, tied))
    best_case = votes + np.minimum(spare, k - votes.sum())
    # A label can win if k voters can be found without any rival passing its best case.
    voters = np.minimum(votes + spare, best_case[:, None]).sum(axis=1)
    return classes[(best_case >= votes.max()) & (voters >= k)].tolist()


def assert_label_in(value, allowed):
    assert as_array(value, ()).item() in allowed, f"got {value!r}, expected one of {allowed}"


def standard_scores(train, test):
    deviation = np.where(np.ptp(train, axis=0) == 0, 1, train.std(axis=0))
    return [(rows - train.mean(axis=0)) / deviation for rows in (train, test)]


def with_peak_bytes(answer, *args):
    """The result of one call, and the most memory that the call held at once."""
    tracemalloc.start()
    try:
        return answer(*args), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def draw_power(rng, differences):
    """A Minkowski p at which the textbook formula fits int64, and float32 too."""
    p = pick(rng, 1, 2, 3, 1.0, 0.5, 0.25, 1.5, 4, 7, 12, 20, 20.0, rng.uniform(0.2, 20))
    largest = np.abs(np.atleast_2d(differences)).max(axis=1).astype(float)
    largest = largest[largest > 0]
    fits = (largest**p * differences.shape[-1] < 9e18) & (largest**p > 1e-30)
    return p if fits.all() else pick(rng, 3, 2.5)
