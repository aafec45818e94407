"""Answers to lesson 05 in the styles that learners use."""

# %% right anomaly_scores
import math


def anomaly_scores(points, k):
    scores = []
    for i, a in enumerate(points):
        gaps = sorted(math.dist(a, b) for j, b in enumerate(points) if j != i)
        scores.append(sum(gaps[:k]) / k)
    return scores


# %% right anomaly_scores
from sklearn.neighbors import NearestNeighbors


def anomaly_scores(X, k):
    return NearestNeighbors(n_neighbors=k).fit(X).kneighbors()[0].mean(axis=1)


# %% right anomaly_scores
def anomaly_scores(X, k):
    lengths = (X * X).sum(axis=1)
    D = np.sqrt(np.maximum(lengths[:, None] + lengths - 2 * X @ X.T, 0)).astype(np.float32)
    return np.partition(D, k, axis=0)[: k + 1].sum(axis=0) / k


# %% right anomaly_scores
def anomaly_scores(X, k):
    return tuple(novelty_scores(np.delete(X, i, axis=0), X[[i]], k)[0] for i in range(len(X)))


# %% wrong anomaly_scores self_included
from sklearn.neighbors import NearestNeighbors


def anomaly_scores(X, k):
    return NearestNeighbors(n_neighbors=k).fit(X).kneighbors(X)[0].mean(axis=1)


# %% wrong anomaly_scores duplicates_dropped
def anomaly_scores(X, k):
    scores = []
    for a in X:
        gaps = sorted(np.linalg.norm(a - b) for b in X if not np.array_equal(a, b))[:k]
        scores.append(sum(gaps) / len(gaps))
    return scores


# %% wrong anomaly_scores one_too_few
def anomaly_scores(X, k):
    nearest = [sorted(float(np.linalg.norm(a - b)) for b in X)[1:k] for a in X]
    return [sum(gaps) / len(gaps) for gaps in nearest]


# %% wrong anomaly_scores nearest_skipped
from scipy.spatial.distance import cdist


def anomaly_scores(X, k):
    D = cdist(X, X) + np.diag([np.inf] * len(X))
    return np.sort(D)[:, 1 : k + 1].mean(axis=1)


# %% wrong anomaly_scores truncated
def anomaly_scores(X, k):
    scores = np.zeros_like(X[:, 0])
    for i in range(len(X)):
        scores[i] = np.sort(np.linalg.norm(X - X[i], axis=1))[1 : k + 1].mean()
    return scores


# %% right novelty_scores
import heapq
import math


def novelty_scores(reference, queries, k):
    return [sum(heapq.nsmallest(k, (math.dist(q, r) for r in reference))) / k for q in queries]


# %% right novelty_scores
from scipy.spatial import KDTree


def novelty_scores(X_train, X_new, k):
    return KDTree(X_train).query(X_new, range(1, k + 1))[0].mean(axis=1)


# %% right novelty_scores
def novelty_scores(X_train, X_new, k):
    A, B = X_train.astype(np.float32), X_new.astype(np.float32)
    squares = ((A[:, None] - B) ** 2).sum(axis=-1)
    return np.sqrt(np.partition(squares, k - 1, axis=0)[:k]).mean(axis=0)


# %% wrong novelty_scores first_neighbour_dropped
def novelty_scores(X_train, X_new, k):
    return [np.mean(sorted(np.linalg.norm(X_train - x, axis=1))[1 : k + 1]) for x in X_new]


# %% wrong novelty_scores sets_swapped
from scipy.spatial.distance import cdist


def novelty_scores(X_train, X_new, k):
    return np.sort(cdist(X_train, X_new))[:, :k].sum(axis=1) / k


# %% wrong novelty_scores diagonal_hidden
import math


def novelty_scores(X_train, X_new, k):
    return [
        sum(sorted(math.dist(a, b) for j, b in enumerate(X_train) if j != i)[:k]) / k
        for i, a in enumerate(X_new)
    ]


# %% right flag_anomalies
def flag_anomalies(scores, C):
    return [1 if score >= C else 0 for score in scores]


# %% right flag_anomalies
def flag_anomalies(scores, threshold):
    return ~np.less(scores.astype(np.float32), threshold)


# %% right flag_anomalies
def flag_anomalies(scores, threshold):
    return np.heaviside(scores - threshold, 1)


# %% wrong flag_anomalies strictly_above
def flag_anomalies(scores, threshold):
    return [threshold < score for score in scores]


# %% wrong flag_anomalies lowest_flagged
def flag_anomalies(scores, threshold):
    return [threshold > score for score in scores]


# %% wrong flag_anomalies indices_for_flags
def flag_anomalies(scores, threshold):
    return [i for i, score in enumerate(scores) if score >= threshold]


# %% right precision_at_n
def precision_at_n(scores, is_anomaly, n):
    hits = 0
    for _, label in sorted(zip(scores, is_anomaly), reverse=True)[:n]:
        if label:
            hits += 1
    return hits / n


# %% right precision_at_n
def precision_at_n(scores, is_anomaly, n):
    return is_anomaly[np.argpartition(scores, -n)[-n:]].mean(dtype=np.float32)


# %% right precision_at_n
from sklearn.metrics import precision_score


def precision_at_n(scores, truth, n):
    picked = np.zeros(len(scores), dtype=bool)
    picked[np.lexsort((truth, -scores))[:n]] = True
    return precision_score(truth, picked)


# %% wrong precision_at_n lowest_scores
def precision_at_n(scores, is_anomaly, n):
    return sum(label for _, label in sorted(zip(scores, is_anomaly))[:n]) / n


# %% wrong precision_at_n all_ties_taken
def precision_at_n(scores, is_anomaly, n):
    flagged = flag_anomalies(scores, sorted(scores)[-n])
    return np.count_nonzero(flagged & is_anomaly) / n


# %% wrong precision_at_n recall_for_precision
def precision_at_n(scores, is_anomaly, n):
    top = sorted(range(len(scores)), key=lambda i: -scores[i])[:n]
    return len([i for i in top if is_anomaly[i]]) / is_anomaly.tolist().count(True)


# %% right roc_auc
def roc_auc(scores, is_anomaly):
    won = pairs = 0
    for a, a_is_odd in zip(scores, is_anomaly):
        for b, b_is_odd in zip(scores, is_anomaly):
            if a_is_odd and not b_is_odd:
                pairs += 1
                won += 1 if a > b else 0.5 if a == b else 0
    return won / pairs


# %% right roc_auc
from scipy.stats import rankdata


def roc_auc(scores, is_anomaly):
    odd, normal = is_anomaly.sum(), (~is_anomaly).sum()
    return (rankdata(scores)[is_anomaly].sum() - odd * (odd + 1) / 2) / (odd * normal)


# %% right roc_auc
def roc_auc(scores, is_anomaly):
    cuts = [np.inf, *np.unique(scores)[::-1]]
    caught = [flag_anomalies(scores[is_anomaly], C).mean() for C in cuts]
    false_alarms = [flag_anomalies(scores[~is_anomaly], C).mean() for C in cuts]
    return np.float32(np.trapezoid(caught, false_alarms))


# %% wrong roc_auc ties_lost
def roc_auc(scores, is_anomaly):
    return np.mean([a > b for a in scores[is_anomaly] for b in scores[~is_anomaly]])


# %% wrong roc_auc ties_ranked_apart
def roc_auc(scores, is_anomaly):
    labels = is_anomaly[np.argsort(-scores)]
    return np.cumsum(labels)[~labels].sum() / (labels.sum() * (~labels).sum())


# %% wrong roc_auc paired_in_order
def roc_auc(scores, is_anomaly):
    pairs = zip(scores[is_anomaly], scores[~is_anomaly])
    return np.mean([(a > b) + 0.5 * (a == b) for a, b in pairs])


# %% wrong roc_auc library_call
from sklearn import metrics


def roc_auc(scores, is_anomaly):
    return metrics.roc_auc_score(is_anomaly, scores)


# %% wrong roc_auc library_call
from scipy import stats


def roc_auc(scores, is_anomaly):
    odd, normal = scores[is_anomaly], scores[~is_anomaly]
    return stats.mannwhitneyu(odd, normal).statistic / (len(odd) * len(normal))


# %% wrong anomaly_scores: 999 stands for infinity
def anomaly_scores(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2) + 999 * np.eye(len(X))
    return np.sort(D)[:, :k].mean(axis=1)


# %% wrong anomaly_scores: takes a partition to put the row itself first
def anomaly_scores(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    return np.partition(D, k)[:, 1 : k + 1].mean(axis=1)


# %% wrong novelty_scores equal_distances_merged
def novelty_scores(X_train, X_new, k):
    return [sum(sorted(set(np.linalg.norm(X_train - x, axis=1)))[:k]) / k for x in X_new]


# %% wrong flag_anomalies: isclose for equal
def flag_anomalies(scores, threshold):
    return (scores > threshold) | np.isclose(scores, threshold, atol=0)


# %% wrong flag_anomalies: a small allowance
def flag_anomalies(scores, threshold):
    return scores >= threshold - 1e-9


# %% wrong precision_at_n: -999 marks a row as taken
def precision_at_n(scores, is_anomaly, n):
    left, hits = scores.astype(float), 0
    for _ in range(n):
        hits += is_anomaly[left.argmax()]
        left[left.argmax()] = -999
    return hits / n


# %% wrong roc_auc: isclose for a tie
def roc_auc(scores, is_anomaly):
    a, b = scores[is_anomaly, None], scores[~is_anomaly]
    return np.where(np.isclose(a, b, atol=0), 0.5, a > b).mean()


# %% wrong anomaly_scores indices_for_distances
def anomaly_scores(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    np.fill_diagonal(D, np.inf)
    return np.argsort(D, axis=1)[:, :k].mean(axis=1)


# %% wrong anomaly_scores: `is not` on indices fails above 256
def anomaly_scores(X, k):
    rows = range(len(X))
    others = ([np.linalg.norm(X[i] - X[j]) for j in rows if j is not i] for i in rows)
    return [np.mean(sorted(gaps)[:k]) for gaps in others]


# %% wrong flag_anomalies: takes a threshold of 0 for none
def flag_anomalies(scores, threshold):
    return scores >= (threshold or np.inf)


# %% wrong flag_anomalies: never flags a score of 0
def flag_anomalies(scores, threshold):
    return [bool(score and score >= threshold) for score in scores]


# %% wrong precision_at_n: counts the indices that are not 0
def precision_at_n(scores, is_anomaly, n):
    top = np.argsort(-scores)[:n]
    return np.count_nonzero(top[is_anomaly[top]]) / n


# %% wrong precision_at_n: retires a row by giving it a score of 0
def precision_at_n(scores, is_anomaly, n):
    left, hits = scores - min(scores.min(), 0), 0
    for _ in range(n):
        hits += int(is_anomaly[left.argmax()])
        left[left.argmax()] = 0
    return hits / n


# %% wrong roc_auc: masks with a product, and loses the anomalies that score 0
def roc_auc(scores, is_anomaly):
    odd = scores[np.nonzero(scores * is_anomaly)]
    return (np.sign(odd[:, None] - scores[~is_anomaly]).mean() + 1) / 2


# %% wrong anomaly_scores: takes argpartition to put the row itself first
def anomaly_scores(X, k):
    D = np.linalg.norm(X[:, None] - X, axis=2)
    return np.take_along_axis(D, np.argpartition(D, k)[:, 1 : k + 1], axis=1).mean(axis=1)
