"""Answers to lesson 02 in the styles that learners use."""


# %% right k_nearest
def k_nearest(points, query, k):
    ranked = []
    for i, row in enumerate(points):
        ranked.append((sum((a - b) ** 2 for a, b in zip(row, query)), i))
    return [i for _, i in sorted(ranked)[:k]]


# %% right k_nearest
from scipy.spatial.distance import cdist


def k_nearest(X_train, x, k):
    gaps = cdist(X_train, [x]).ravel().astype(np.float32)
    some = np.argpartition(gaps, k - 1)[:k]
    return some[np.argsort(gaps[some])]


# %% right k_nearest
import heapq
import math


def k_nearest(X_train, x, k):
    print("searching", len(X_train), "rows")
    rows = reversed(range(len(X_train)))
    return tuple(heapq.nsmallest(k, rows, key=lambda i: math.dist(X_train[i], x)))


# %% wrong k_nearest farthest
def k_nearest(X_train, x, k):
    gaps = [np.linalg.norm(row - x) for row in X_train]
    return sorted(range(len(gaps)), key=gaps.__getitem__, reverse=True)[:k]


# %% wrong k_nearest not_sorted
def k_nearest(X_train, x, k):
    return np.sort(np.argsort(np.linalg.norm(X_train - x, axis=1))[:k])


# %% wrong k_nearest library_call
def k_nearest(X_train, x, k):
    import scipy

    trees = scipy.spatial
    return np.atleast_1d(trees.cKDTree(X_train).query(x, k)[1])


# %% wrong k_nearest farthest
def k_nearest(X_train, x, k):
    return np.linalg.norm(X_train - x, axis=1).argsort()[-k:]


# %% wrong k_nearest manhattan
def k_nearest(X_train, x, k):
    gaps = [sum(np.sqrt((a - b) ** 2) for a, b in zip(row, x)) for row in X_train]
    return sorted(range(len(gaps)), key=gaps.__getitem__)[:k]


# %% wrong k_nearest two_coordinates
def k_nearest(X_train, x, k):
    return np.argsort(np.hypot(X_train[:, 0] - x[0], X_train[:, 1] - x[1]))[:k]


# %% wrong k_nearest equal_distances_merged
def k_nearest(X_train, x, k):
    row_at = {np.linalg.norm(row - x): i for i, row in enumerate(X_train)}
    return [row_at[gap] for gap in sorted(row_at)[:k]]


# %% wrong k_nearest tied_index_repeated
def k_nearest(X_train, x, k):
    gaps = [np.linalg.norm(row - x) for row in X_train]
    return [gaps.index(gap) for gap in sorted(gaps)[:k]]


# %% wrong k_nearest one_distance
def k_nearest(X_train, x, k):
    return np.argsort(np.linalg.norm(X_train - x))[:k]


# %% wrong k_nearest position_k_missing
def k_nearest(X_train, x, k):
    gaps = np.linalg.norm(X_train - x, axis=1)
    return sorted(gaps.argpartition(k)[:k], key=gaps.__getitem__)


# %% right on_paper
def on_paper():
    typed = dict(zip("ABCDEFGH", [2.82, 2.23, 4.12, 1.41, 5, 2, 3.16, 3.6]))
    return {f"distance to {nest}": gap for nest, gap in typed.items()} | {
        "3 nearest": "b, d, f",
        "vote at k = 1": "gentoo",
        "vote at k = 3": "Adélie",
        "vote at k = 5": " GENTOO",
        "mean mass at k = 3": "4.2",
    }


# %% right on_paper
def on_paper():
    squares = dict(zip("ABCDEFGH", [8, 5, 17, 2, 25, 4, 10, 13]))
    sheet = {f"distance to {nest}": np.sqrt(square) for nest, square in squares.items()}
    sheet["3 nearest"] = {"F", "B", "D"}
    sheet["mean mass at k = 3"] = (5.1 + 3.6 + 3.9) / 3
    for k, species in [(1, "Gentoo"), (3, "Adelie"), (5, "Gentoo")]:
        sheet[f"vote at k = {k}"] = species
    return sheet


# %% right on_paper
def on_paper():
    nests = np.array([[3, 6], [6, 2], [1, 3], [6, 5], [9, 7], [3, 4], [8, 5], [3, 1]])
    species = np.array(["Adelie", "Gentoo"])[[1, 0, 0, 1, 1, 0, 1, 0]]
    mass = np.array([5.4, 3.9, 3.2, 5.1, 5.8, 3.6, 4.7, 3.4])
    gaps = np.linalg.norm(nests - [5, 4], axis=1)
    order = gaps.argsort()
    sheet = {f"distance to {nest}": gap for nest, gap in zip("ABCDEFGH", gaps)}
    sheet |= {f"vote at k = {k}": majority_vote(species[order[:k]]) for k in (1, 3, 5)}
    sheet["3 nearest"] = np.array(list("ABCDEFGH"))[order[:3]]
    return sheet | {"mean mass at k = 3": mass[order[:3]].mean()}


# %% wrong on_paper no_root
def on_paper():
    return {"distance to A": 8, "distance to B": 5, "distance to C": None}


# %% wrong on_paper manhattan
def on_paper():
    return {"distance to D": 2, "distance to E": 7, "distance to F": 2, "vote at k = 1": "Gentoo"}


# %% right majority_vote
from collections import Counter


def majority_vote(labels):
    return Counter(labels).most_common(1)[0][0]


# %% right majority_vote
def majority_vote(votes):
    best, most = None, 0
    for label in votes:
        count = sum(1 for other in votes if other == label)
        if count >= most:
            best, most = label, count
    return best


# %% right majority_vote
import statistics


def majority_vote(labels):
    return max(statistics.multimode(labels.tolist()))


# %% wrong majority_vote largest_label
from collections import Counter


def majority_vote(labels):
    return max(Counter(labels))


# %% wrong majority_vote rarest_label
from collections import Counter


def majority_vote(labels):
    return sorted(Counter(labels).items(), key=lambda pair: pair[1])[0][0]


# %% wrong majority_vote mean_of_labels
def majority_vote(labels):
    return int(sum(labels) / len(labels))


# %% wrong majority_vote binary_only
def majority_vote(labels):
    return 1 if list(labels).count(1) >= list(labels).count(0) else 0


# %% wrong majority_vote label_and_count
from collections import Counter


def majority_vote(labels):
    return Counter(labels).most_common(1)[0]


# %% wrong majority_vote library_call
from scipy import stats


def majority_vote(labels):
    return stats.mode(labels).mode


# %% right knn_classify
import math
from collections import Counter


def knn_classify(X_train, y_train, X_query, k):
    predictions = []
    for query in X_query:
        pairs = sorted((math.dist(row, query), label) for row, label in zip(X_train, y_train))
        predictions.append(Counter(label for _, label in pairs[:k]).most_common(1)[0][0])
    return predictions


# %% right knn_classify
def knn_classify(X, y, Q, k):
    X, Q = X.astype(np.float32), Q.astype(np.float32)
    nearest = np.argpartition(((Q[:, None] - X) ** 2).sum(axis=2), k - 1)[:, :k]
    classes = np.unique(y)[::-1]
    return classes[(y[nearest][:, :, None] == classes).sum(axis=1).argmax(axis=1)]


# %% right knn_classify
from scipy.spatial.distance import cdist


def knn_classify(X_train, y_train, X_query, k):
    out = np.empty(len(X_query), dtype=object)
    for i, gaps in enumerate(cdist(X_query, X_train)):
        votes = list(y_train[np.argsort(-gaps)[-k:]])
        out[i] = max(set(votes), key=votes.count)
    return out


# %% wrong knn_classify one_too_many
import statistics


def knn_classify(X_train, y_train, X_query, k):
    order = np.linalg.norm(X_query[:, None] - X_train, axis=2).argsort()
    return [statistics.mode(y_train[rows[: k + 1]]) for rows in order]


# %% wrong knn_classify farthest
import statistics


def knn_classify(X_train, y_train, X_query, k):
    order = np.linalg.norm(X_query[:, None] - X_train, axis=2).argsort()
    return [statistics.mode(y_train[rows[-k:]]) for rows in order]


# %% wrong knn_classify first_query_only
def knn_classify(X_train, y_train, X_query, k):
    for x in X_query:
        return majority_vote(y_train[k_nearest(X_train, x, k)])


# %% wrong knn_classify indices_for_values
def knn_classify(X_train, y_train, X_query, k):
    return [majority_vote(k_nearest(X_train, x, k)) for x in X_query]


# %% wrong knn_classify numbers_only
def knn_classify(X_train, y_train, X_query, k):
    out = np.zeros(len(X_query))
    for i, x in enumerate(X_query):
        out[i] = majority_vote(y_train[k_nearest(X_train, x, k)])
    return out


# %% wrong knn_classify library_call
from sklearn.neighbors import KNeighborsClassifier as Model


def knn_classify(X_train, y_train, X_query, k):
    return Model(k).fit(X_train, y_train).predict(X_query)


# %% right knn_regress
import math


def knn_regress(X_train, y_train, X_query, k):
    means = []
    for query in X_query:
        pairs = sorted((math.dist(row, query), target) for row, target in zip(X_train, y_train))
        means.append(sum(target for _, target in pairs[:k]) / k)
    return means


# %% right knn_regress
def knn_regress(X, y, Q, k):
    squares = (Q**2).sum(axis=1)[:, None] - 2 * Q @ X.T + (X**2).sum(axis=1)
    return y.astype(np.float32)[np.argpartition(squares, k - 1)[:, :k]].mean(axis=1)


# %% right knn_regress
from scipy.spatial.distance import cdist


def knn_regress(X_train, y_train, X_query, k):
    ranks = np.argsort(np.argsort(-cdist(X_query, X_train)))
    return tuple((ranks >= len(X_train) - k) @ y_train / k)


# %% wrong knn_regress integer_truncation
def knn_regress(X_train, y_train, X_query, k):
    out = np.zeros(len(X_query), dtype=y_train.dtype)
    for i, x in enumerate(X_query):
        out[i] = np.mean(y_train[k_nearest(X_train, x, k)])
    return out


# %% wrong knn_regress whole_numbers
def knn_regress(X_train, y_train, X_query, k):
    return [round(np.mean(y_train[k_nearest(X_train, x, k)])) for x in X_query]


# %% wrong knn_regress keeps_all_ties
def knn_regress(X_train, y_train, X_query, k):
    rows = np.linalg.norm(X_query[:, None] - X_train, axis=2)
    return [y_train[gaps <= sorted(gaps)[k - 1]].mean() for gaps in rows]


# %% wrong knn_regress neighbors_pile_up
def knn_regress(X_train, y_train, X_query, k):
    targets, means = [], []
    for x in X_query:
        targets.extend(y_train[k_nearest(X_train, x, k)])
        means.append(sum(targets) / len(targets))
    return means


# %% right repaired_knn
def repaired_knn(X_train, y_train, x, k):
    return majority_vote(y_train[k_nearest(X_train, x, k)])


# %% right repaired_knn
from collections import Counter

y = np.array([5, 5])


def repaired_knn(X_train, y, x, k):
    distances = np.sqrt(((X_train - x) ** 2).sum(axis=1))
    return Counter(y[np.argsort(-distances)[-k:]]).most_common(1)[0][0]


# %% right repaired_knn
def repaired_knn(X_train, y_train, x, k):
    rows = sorted(range(len(X_train)), key=lambda i: sum((X_train[i] - x) ** 2))
    votes = [y_train[i].item() for i in rows[:k]]
    return max(sorted(votes, reverse=True), key=votes.count)


# %% wrong repaired_knn reads_notebook_variable
import statistics


def repaired_knn(X_train, y_train, x, k):
    return statistics.mode(y[np.argsort(np.linalg.norm(X_train - x, axis=1))[:k]])


# %% wrong repaired_knn farthest
import statistics


def repaired_knn(X_train, y_train, x, k):
    return statistics.mode(y_train[np.argsort(np.linalg.norm(X_train - x, axis=1))[-k:]])


# %% wrong repaired_knn one_too_many
import statistics


def repaired_knn(X_train, y_train, x, k):
    return statistics.mode(y_train[np.argsort(np.linalg.norm(X_train - x, axis=1))[: k + 1]])


# %% right standardize
import statistics


def standardize(X_train, X_test):
    columns = X_train.T.tolist()
    means = [statistics.fmean(column) for column in columns]
    spreads = [statistics.pstdev(column) or 1 for column in columns]
    return [
        [[(value - m) / s for value, m, s in zip(row, means, spreads)] for row in X]
        for X in (X_train, X_test)
    ]


# %% right standardize
def standardize(train, test):
    train, test = train.astype(np.float32), test.astype(np.float32)
    mean, spread = train.mean(axis=0), train.std(axis=0)
    spread[spread < 1e-6] = 1
    return (train - mean) / spread, (test - mean) / spread


# %% right standardize
def standardize(X_train, X_test):
    n = len(X_train)
    Z = np.vstack([X_train, X_test]) - X_train.sum(axis=0) / n
    for j in range(Z.shape[1]):
        if len(set(X_train[:, j])) > 1:
            Z[:, j] /= np.linalg.norm(Z[:n, j]) / np.sqrt(n) + 1e-12
    return Z[:n], Z[n:]


# %% wrong standardize own_statistics
def standardize(X_train, X_test):
    return [(X - X.mean(axis=0)) / X.std(axis=0) for X in (X_train, X_test)]


# %% wrong standardize sample_deviation
def standardize(X_train, X_test):
    mean, spread = X_train.mean(axis=0), X_train.std(axis=0, ddof=1)
    return (X_train - mean) / spread, (X_test - mean) / spread


# %% wrong standardize divides_by_zero
def standardize(X_train, X_test):
    mean, spread = X_train.mean(axis=0), X_train.std(axis=0) + 1e-8
    return (X_train - mean) / spread, (X_test - mean) / spread


# %% wrong standardize integer_truncation
def standardize(X_train, X_test):
    Z_train, Z_test = X_train.copy(), X_test.copy()
    for j, column in enumerate(X_train.T):
        for Z in Z_train, Z_test:
            Z[:, j] = (Z[:, j] - column.mean()) / (column.std() or 1)
    return Z_train, Z_test


# %% wrong standardize library_call
from sklearn import preprocessing


def standardize(X_train, X_test):
    scaler = preprocessing.StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_test)


# %% wrong knn_classify exact_match_decides
def knn_classify(X_train, y_train, X_query, k):
    predictions = []
    for x in X_query:
        rows = k_nearest(X_train, x, k)
        same = np.array_equal(X_train[rows[0]], x)
        predictions.append(y_train[rows[0]] if same else majority_vote(y_train[rows]))
    return predictions


# %% wrong knn_classify: lowers an even k
import statistics


def knn_classify(X_train, y_train, X_query, k):
    return [statistics.mode(y_train[k_nearest(X_train, x, k - 1 + k % 2)]) for x in X_query]


# %% wrong knn_classify: never lets the last row vote
def knn_classify(X_train, y_train, X_query, k):
    k = max(1, min(k, len(X_train) - 1))
    return [majority_vote(y_train[k_nearest(X_train, x, k)]) for x in X_query]


# %% wrong majority_vote index_for_label
def majority_vote(labels):
    return np.argmax([list(labels).count(label) for label in labels])


# %% wrong standardize small_deviation_ignored: takes a small deviation for none
def standardize(X_train, X_test):
    mean, spread = X_train.mean(axis=0), X_train.std(axis=0)
    spread[spread < 1e-3] = 1
    return (X_train - mean) / spread, (X_test - mean) / spread


# %% wrong majority_vote: takes the label 0 for no winner yet
def majority_vote(labels):
    winner, most = None, 0
    for label in labels:
        if not winner or (labels == label).sum() > most:
            winner, most = label, (labels == label).sum()
    return winner


# %% wrong majority_vote: takes the label 0 for no winner yet, among the sorted classes
def majority_vote(labels):
    winner, most = None, 0
    for label, votes in zip(*np.unique(labels, return_counts=True)):
        if not winner or votes > most:
            winner, most = label, votes
    return winner


# %% wrong knn_classify: takes the label 0 for no winner yet
def knn_classify(X_train, y_train, X_query, k):
    out = []
    for x in X_query:
        winner, most = None, 0
        for label, n in zip(*np.unique(y_train[k_nearest(X_train, x, k)], return_counts=True)):
            if not winner or n > most:
                winner, most = label, n
        out.append(winner)
    return out


# %% wrong knn_classify: leaves row 0 out of the vote
def knn_classify(X_train, y_train, X_query, k):
    found = [k_nearest(X_train, x, k) for x in X_query]
    return [majority_vote(y_train[[i for i in rows if i] or [0]]) for rows in found]


# %% wrong knn_classify: the results are only as wide as the first label
def knn_classify(X_train, y_train, X_query, k):
    out = np.full(len(X_query), y_train[0].item())
    for i, x in enumerate(X_query):
        out[i] = majority_vote(y_train[k_nearest(X_train, x, k)])
    return out


# %% wrong repaired_knn: takes the label 0 for no winner yet
def repaired_knn(X_train, y_train, x, k):
    winner, most = None, 0
    for label, n in zip(*np.unique(y_train[k_nearest(X_train, x, k)], return_counts=True)):
        if not winner or n > most:
            winner, most = label, n
    return winner


# %% wrong k_nearest: takes row 0 for no row yet
def k_nearest(X_train, x, k):
    gaps, out = np.linalg.norm(X_train - x, axis=1), []
    for _ in range(k):
        best = None
        for i in range(len(gaps)):
            if i not in out and (not best or gaps[i] < gaps[best]):
                best = i
        out.append(best)
    return out


# %% wrong k_nearest whole_distances: rounds the squared distances
def k_nearest(X_train, x, k):
    return np.argsort(((X_train - x) ** 2).sum(axis=1).round(6))[:k]


# %% wrong knn_regress wrong_axis: with the neighbours in another order
def knn_regress(X_train, y_train, X_query, k):
    gaps = np.linalg.norm(X_query[:, None] - X_train, axis=2)
    return y_train[np.argsort(-gaps)[:, -k:]].mean(axis=0)
