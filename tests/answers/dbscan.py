"""Answers to lesson 06 in the styles that learners use."""

# %% right region_query
import math


def region_query(points, i, radius):
    return {j for j, p in enumerate(points) if j != i and math.dist(p, points[i]) <= radius}


# %% right region_query
from scipy.spatial.distance import cdist


def region_query(X, i, eps):
    gaps = cdist(X, X)[i].astype(np.float32)
    return [j for j in np.argsort(-gaps) if gaps[j] <= eps and j != i]


# %% right region_query
def region_query(X, i, eps):
    squares = (X * X).sum(axis=1) - 2 * X @ X[i] + X[i] @ X[i]
    return np.setdiff1d(np.where(squares <= eps**2)[0], [i])


# %% wrong region_query indices_shifted
def region_query(X, i, eps):
    rest = [*X[:i], *X[i + 1 :]]
    return [j for j, row in enumerate(rest) if np.linalg.norm(row - X[i]) <= eps]


# %% wrong region_query wrong_twin_dropped
def region_query(X, i, eps):
    gaps = np.linalg.norm(X - X[i], axis=1)
    return [j for j in np.argsort(gaps)[1:] if gaps[j] <= eps]


# %% wrong region_query boundary_left_out
def region_query(X, i, eps):
    return {j for j in range(len(X)) if sum((X[j] - X[i]) ** 2) < eps * eps} - {i}


# %% wrong region_query indices_wrapped
def region_query(X, i, eps):
    return np.argwhere((np.linalg.norm(X - X[i], axis=1) <= eps) & (np.arange(len(X)) != i))


# %% wrong region_query points_for_indices
def region_query(X, i, eps):
    return X[(np.linalg.norm(X - X[i], axis=1) <= eps) & (np.arange(len(X)) != i)]


# %% wrong region_query mask_for_indices
def region_query(X, i, eps):
    return [bool(np.linalg.norm(row - X[i]) <= eps) for row in X]


# %% wrong region_query library_call
from sklearn.neighbors import BallTree


def region_query(X, i, eps):
    return set(BallTree(X).query_radius(X[[i]], eps)[0]) - {i}


# %% right point_types
def point_types(X, eps, m):
    def is_core(i):
        return len(region_query(X, i, eps)) >= m

    types = []
    for i in range(len(X)):
        if is_core(i):
            types.append("core")
        elif any(is_core(j) for j in region_query(X, i, eps)):
            types.append("border")
        else:
            types.append("noise")
    return types


# %% right point_types
from scipy.spatial.distance import cdist


def point_types(X, eps, m):
    within = cdist(X, X).astype(np.float32) <= eps
    core = within.sum(axis=1) > m
    types = np.full(len(X), "noise", dtype=object)
    types[within @ core] = "border"
    types[core] = "core"
    return types


# %% right point_types
from scipy.spatial import KDTree


def point_types(data, radius, least):
    balls = KDTree(data).query_ball_point(data, radius)
    cores = {i for i, ball in enumerate(balls) if len(ball) - 1 >= least}
    words = ("noise", "border", "core")
    return tuple(words[(i in cores) + bool(cores & set(ball))] for i, ball in enumerate(balls))


# %% wrong point_types earlier_cores_only
def point_types(X, eps, m):
    types = [None] * len(X)
    for i in range(len(X)):
        rows = region_query(X, i, eps)
        beside_core = "core" in [types[j] for j in rows]
        types[i] = "core" if len(rows) >= m else "border" if beside_core else "noise"
    return types


# %% wrong point_types any_neighbour_will_do
def point_types(X, eps, m):
    counts = [len(region_query(X, i, eps)) for i in range(len(X))]
    return ["core" if c >= m else "border" if c else "noise" for c in counts]


# %% wrong point_types words_cut_short
def point_types(X, eps, m):
    within = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = within.sum(axis=1) > m
    types = np.empty(len(X), dtype=str)
    types[:], types[within @ core], types[core] = "noise", "border", "core"
    return types


# %% wrong point_types self_counted
def point_types(X, eps, m):
    within = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = within.sum(axis=1) >= m
    return [
        "core" if core[i] else "border" if core[w].any() else "noise" for i, w in enumerate(within)
    ]


# %% right dbscan
from collections import deque


def dbscan(X, eps, m):
    labels, cluster = [None] * len(X), 0
    for i in range(len(X)):
        if labels[i] is not None:
            continue
        queue = deque(region_query(X, i, eps))
        if len(queue) < m:
            labels[i] = -1
            continue
        cluster += 1
        labels[i] = cluster
        while queue:
            j = queue.popleft()
            if labels[j] == -1:
                labels[j] = cluster
            if labels[j] is None:
                labels[j] = cluster
                more = region_query(X, j, eps)
                if len(more) >= m:
                    queue.extend(more)
    return labels


# %% right dbscan
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist


def dbscan(X, eps, m):
    D = cdist(X, X).astype(np.float32)
    core = (D <= eps).sum(axis=1) > m
    _, parts = connected_components((D <= eps) & core & core[:, None])
    to_core = np.where(core, D, np.inf)
    return np.where(to_core.min(axis=1) <= eps, 10.0 * parts[to_core.argmin(axis=1)], -1)


# %% right dbscan
def dbscan(X, eps, m):
    types, labels = point_types(X, eps, m), {}

    def spread(i, name):
        labels[i] = name
        if types[i] == "core":
            for j in region_query(X, i, eps):
                if labels.get(j) != name:
                    spread(j, name)

    for i in reversed(range(len(X))):
        if types[i] == "core" and i not in labels:
            spread(i, 1000 + i)
    return tuple(labels.get(i, -1) for i in range(len(X)))


# %% wrong dbscan noise_never_becomes_border
def dbscan(X, eps, m):
    labels, seen = [-1] * len(X), set()
    for i in range(len(X)):
        if i not in seen and len(region_query(X, i, eps)) >= m:
            stack = [i]
            while stack:
                j = stack.pop()
                if j not in seen:
                    seen.add(j)
                    labels[j] = 7 * i
                    if len(rows := region_query(X, j, eps)) >= m:
                        stack.extend(rows)
        seen.add(i)
    return labels


# %% wrong dbscan grows_through_border
from scipy.sparse.csgraph import connected_components


def dbscan(X, eps, m):
    within = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    _, parts = connected_components(within)
    return np.where(np.isin(parts, parts[within.sum(axis=1) > m]), parts, -1)


# %% wrong dbscan first_ball_only
def dbscan(X, eps, m):
    labels = np.full(len(X), -1)
    for i in range(len(X)):
        rows = region_query(X, i, eps)
        if labels[i] < 0 and len(rows) >= m:
            labels[[i, *rows]] = labels.max() + 1
    return labels


# %% wrong dbscan self_counted
from scipy.sparse.csgraph import connected_components


def dbscan(X, eps, m):
    within = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = within.sum(axis=1) >= m
    _, parts = connected_components(within & core & core[:, None])
    return [max(parts[row & core], default=-1) for row in within]


# %% wrong dbscan start_left_out
def dbscan(X, eps, m):
    core, labels = point_types(X, eps, m) == "core", [-1] * len(X)
    for i in np.flatnonzero(core):
        todo = [i] if labels[i] == -1 else []
        for j in todo:
            for row in region_query(X, j, eps):
                if labels[row] == -1:
                    labels[row] = i
                    todo += [row] if core[row] else []
    return labels


# %% wrong dbscan library_call
from sklearn.cluster import DBSCAN


def dbscan(X, eps, m):
    return DBSCAN(eps, min_samples=m + 1).fit_predict(X)


# %% right k_distances
import math


def k_distances(points, k):
    return sorted(sorted(math.dist(a, b) for b in points)[k] for a in points)


# %% right k_distances
from sklearn.neighbors import NearestNeighbors


def k_distances(X, k):
    return np.sort(NearestNeighbors(n_neighbors=k + 1).fit(X).kneighbors(X)[0][:, -1])


# %% right k_distances
def k_distances(X, k):
    X = X.astype(np.float32)
    squares = np.partition(((X[:, None] - X) ** 2).sum(axis=2), k, axis=0)[k]
    squares.sort()
    return squares**0.5


# %% wrong k_distances self_counted
from sklearn.neighbors import NearestNeighbors


def k_distances(X, k):
    return sorted(NearestNeighbors(n_neighbors=k).fit(X).kneighbors(X)[0][:, -1])


# %% wrong k_distances one_too_far
from scipy.spatial.distance import cdist


def k_distances(X, k):
    return sorted(np.sort(cdist(X, X) + np.diag([np.inf] * len(X)))[:, k])


# %% wrong k_distances not_sorted
import math


def k_distances(X, k):
    return [sorted(math.dist(a, b) for b in X)[k] for a in X]


# %% right elbow_index
def elbow_index(values):
    slope = (values[-1] - values[0]) / (len(values) - 1)
    best, deepest = 0, 0
    for i, value in enumerate(values):
        depth = values[0] + slope * i - value
        if depth >= deepest:
            best, deepest = i, depth
    return best


# %% right elbow_index
def elbow_index(curve):
    height = ((curve - curve.min()) / np.ptp(curve)).astype(np.float32)
    return np.argmin(height - np.arange(len(curve)) / (len(curve) - 1))


# %% right elbow_index
import math


def elbow_index(values):
    run, rise = len(values) - 1, values[-1] - values[0]
    return max(
        range(len(values)),
        key=lambda i: (rise * i - run * (values[i] - values[0])) / math.hypot(run, rise),
    )


# %% wrong elbow_index either_side
def elbow_index(values):
    run, rise = len(values) - 1, values[-1] - values[0]
    return max(range(len(values)), key=lambda i: abs(rise * i - run * (values[i] - values[0])))


# %% wrong elbow_index above_the_line
def elbow_index(values):
    slope = (values[-1] - values[0]) / (len(values) - 1)
    return max((v - slope * i, i) for i, v in enumerate(values))[1]


# %% wrong elbow_index slope_over_n
def elbow_index(values):
    slope = (values[-1] - values[0]) / len(values)
    return int(np.argmax([values[0] + slope * i - v for i, v in enumerate(values)]))


# %% wrong elbow_index after_largest_step
def elbow_index(values):
    return max(range(1, len(values)), key=lambda i: values[i] - values[i - 1])


# %% wrong region_query: a small allowance
def region_query(X, i, eps):
    return [j for j in range(len(X)) if j != i and np.linalg.norm(X[j] - X[i]) <= eps + 1e-9]


# %% wrong point_types: 999 stands for infinity
def point_types(X, eps, m):
    near = np.linalg.norm(X[:, None] - X, axis=2) + 999 * np.eye(len(X)) <= eps
    core = near.sum(axis=1) >= m
    return np.select([core, near @ core], ["core", "border"], "noise")


# %% wrong point_types eps_widened: isclose on the boundary
def point_types(X, eps, m):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    near = (D < eps) | np.isclose(D, eps, atol=0)
    core = near.sum(axis=1) > m
    return np.select([core, near @ core], ["core", "border"], "noise")


# %% wrong dbscan border_joins_clusters
from scipy.sparse.csgraph import connected_components


def dbscan(X, eps, m):
    within = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = within.sum(axis=1) > m
    return np.where(within @ core, connected_components(within & core)[1], -1)


# %% wrong k_distances: `is not` on indices fails above 256
def k_distances(X, k):
    D, rows = np.linalg.norm(X[:, None] - X, axis=2), range(len(X))
    return sorted(sorted(D[i, j] for j in rows if j is not i)[k - 1] for i in rows)


# %% wrong region_query: any() tests the indices, so row 0 alone counts as none
def region_query(X, i, eps):
    rows = np.setdiff1d(np.flatnonzero(np.linalg.norm(X - X[i], axis=1) <= eps), i)
    return rows if rows.any() else []


# %% wrong dbscan: any() tests the indices, so core row 0 has no border
def dbscan(X, eps, m):
    from scipy.sparse.csgraph import connected_components

    near = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = near.sum(axis=1) > m
    parts = connected_components(near & core & core[:, None])[1]
    owners = [np.flatnonzero(row & core) for row in near]
    return [parts[rows[0]] if core[i] or rows.any() else -1 for i, rows in enumerate(owners)]


# %% wrong elbow_index digits_lost: rounds the depths
def elbow_index(values):
    return np.argmax((np.linspace(values[0], values[-1], len(values)) - values).round(3))


# %% wrong elbow_index: takes index 0 for no winner yet
def elbow_index(values):
    depths, best = np.linspace(values[0], values[-1], len(values)) - values, None
    for i in range(len(values) - 1):
        if not best or depths[i] > depths[best]:
            best = i
    return best


# %% wrong k_distances: reads the place after the one that it partitioned at
def k_distances(X, k):
    return np.sort(np.partition(np.linalg.norm(X[:, None] - X, axis=2), k - 1)[:, k])


# %% wrong k_distances: takes the last of a partition's smallest for their largest
def k_distances(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    np.fill_diagonal(D, np.inf)
    return np.sort(D[np.arange(len(X)), np.argpartition(D, k)[:, k - 1]])
