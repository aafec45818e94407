"""Each data set has the stated shape and shows what the lessons use it to show."""

import dataclasses
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import DBSCAN
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest
from sklearn.metrics import pairwise_distances, roc_auc_score
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor, NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, minmax_scale, scale

from coursekit import datasets

SHAPES = {
    "penguins": (342, 4),
    "austen": (1200, 1000),
    "splice": (2990, 60),
    "ionosphere": (351, 32),
    "auto_mpg": (392, 6),
    "breast_cancer": (569, 30),
    "iris": (150, 4),
    "shuttle": (5000, 9),
    "earthquakes": (596, 2),
    "digits": (5620, 64),
}
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


def accuracy(X, y, *steps, **knn_options):
    model = make_pipeline(*steps, KNeighborsClassifier(**knn_options))
    return cross_val_score(model, X, y, cv=FOLDS).mean()


def mean_distance_auc(X, is_anomaly, k):
    distances, _ = NearestNeighbors(n_neighbors=k).fit(X).kneighbors()
    return roc_auc_score(is_anomaly, distances.mean(axis=1))


def about(expected):
    # Which of two equally near rows wins differs between processors, and moves a score a little.
    return approx(expected, abs=0.01)


def counts(labels):
    return dict(zip(*np.unique(labels, return_counts=True), strict=True))


@pytest.mark.parametrize(("name", "shape"), SHAPES.items())
def test_shape_and_names(name, shape):
    data = getattr(datasets, name)()
    assert data.X.shape == shape
    assert data.X.dtype == float
    assert np.isfinite(data.X).all()
    assert len(set(data.feature_names)) == shape[1]
    if name != "earthquakes":
        assert data.y.shape == shape[:1]
        assert data.y.dtype != object


@pytest.mark.parametrize("name", SHAPES)
def test_a_second_load_shares_nothing_with_the_first(name):
    first, second = getattr(datasets, name)(), getattr(datasets, name)()
    for field in dataclasses.fields(first):
        a, b = getattr(first, field.name), getattr(second, field.name)
        assert np.array_equal(a, b)
        assert a is not b
        assert not np.shares_memory(a, b)


def test_extracts_load_with_numpy_alone():
    code = (
        "import sys; from coursekit import datasets; datasets.penguins(); datasets.digits();"
        "assert not {'sklearn', 'pandas', 'matplotlib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_penguins_need_scaling():
    data = datasets.penguins()
    assert counts(data.y) == {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}
    assert accuracy(data.X, data.y) == about(0.766)
    assert accuracy(data.X, data.y, StandardScaler()) == about(0.982)


def test_austen_counts_match_scikit_learn():
    data = datasets.austen()
    vectorizer = CountVectorizer(vocabulary=data.vocabulary, token_pattern="[a-z]{2,}")
    assert np.array_equal(data.X, vectorizer.transform(data.texts).toarray())
    assert data.X.any(axis=1).all(), "cosine distance needs non-zero rows"
    assert min(len(text.split()) for text in data.texts) == 40
    assert list(counts(data.y).values()) == [200] * 6
    assert len(set(zip(data.groups, data.y, strict=True))) == len(set(data.groups)) == 264


@pytest.mark.parametrize(("metric", "expected"), [("euclidean", 0.44), ("cosine", 0.75)])
def test_austen_suits_cosine_distance(metric, expected):
    data = datasets.austen()
    model = KNeighborsClassifier(15, metric=metric)
    scores = cross_val_score(model, data.X, data.y, groups=data.groups, cv=GroupKFold(5))
    assert scores.mean() == approx(expected, abs=0.03)


def test_splice_strings_are_distinct_shuffled_and_coded():
    data = datasets.splice()
    assert len(set(data.strings)) == 2990
    assert set(data.y[:20]) == {"EI", "IE", "N"}
    assert ["".join("ACGT"[int(code)] for code in row) for row in data.X] == data.strings
    assert np.array_equal(data.one_hot.reshape(2990, 60, 4).argmax(axis=2), data.X)


def test_introns_start_with_gt_and_end_with_ag():
    data = datasets.splice()
    middle = data.feature_names.index("position +1")
    assert middle == 30  # where the capstone says it is
    strings = np.array(data.strings)
    assert np.mean([s[middle : middle + 2] == "GT" for s in strings[data.y == "EI"]]) > 0.98
    assert np.mean([s[middle - 2 : middle] == "AG" for s in strings[data.y == "IE"]]) > 0.98


def test_splice_suits_hamming_distance_and_reduction():
    data = datasets.splice()
    assert accuracy(data.X, data.y) == about(0.657)
    assert accuracy(data.X, data.y, metric="hamming") == about(0.780)
    assert accuracy(data.one_hot, data.y) == about(0.787)
    assert accuracy(data.one_hot, data.y, PCA(5, random_state=0)) == about(0.931)
    # Ten 0/1 columns leave nearly every distance tied.
    assert accuracy(data.one_hot, data.y, SelectKBest(k=10)) == approx(0.914, abs=0.03)


def test_ionosphere_suits_manhattan_distance():
    data = datasets.ionosphere()
    assert data.y.sum() == 126
    assert accuracy(data.X, data.y, p=1) == about(0.880)
    assert accuracy(data.X, data.y, p=2) == about(0.846)


@pytest.mark.parametrize(("k", "published"), [(2, 0.92374), (4, 0.92698)])
def test_ionosphere_gives_the_auc_of_campos_et_al(k, published):
    data = datasets.ionosphere()
    assert mean_distance_auc(minmax_scale(data.X), data.y, k) == approx(published, abs=5e-6)


@pytest.mark.parametrize(("k", "rmse"), [(1, 5.94), (40, 4.19), (250, 6.34)])
def test_auto_mpg_error_is_least_at_a_middling_k(k, rmse):
    data = datasets.auto_mpg()
    weight = data.X[:, [data.feature_names.index("weight (lb)")]]
    folds, scoring = KFold(5, shuffle=True, random_state=0), "neg_root_mean_squared_error"
    scores = cross_val_score(KNeighborsRegressor(k), weight, data.y, cv=folds, scoring=scoring)
    assert -scores.mean() == approx(rmse, abs=0.15)


@pytest.mark.parametrize(("k", "error"), [(1, 0.146), (51, 0.100), (401, 0.373)])
def test_breast_cancer_error_is_least_at_a_middling_k(k, error):
    data = datasets.breast_cancer()
    assert counts(data.y) == {"benign": 357, "malignant": 212}
    assert 1 - accuracy(data.X[:, :2], data.y, StandardScaler(), n_neighbors=k) == about(error)


def test_iris_gives_the_clusters_in_the_manual_of_r_dbscan():
    labels = DBSCAN(0.7, min_samples=5).fit_predict(datasets.iris().X)
    assert counts(labels) == {-1: 3, 0: 50, 1: 97}


@pytest.mark.parametrize(("k", "auc"), [(5, 0.67), (50, 0.84), (200, 0.99)])
def test_shuttle_anomalies_hide_each_other_at_small_k(k, auc):
    data = datasets.shuttle()
    assert data.y.sum() == 385
    assert mean_distance_auc(scale(data.X), data.y, k) == about(auc)


def great_circle_km(quakes):
    radians = np.radians(np.column_stack([quakes.latitude, quakes.longitude]))
    return datasets.EARTH_RADIUS_KM * pairwise_distances(radians, metric="haversine")


def test_the_flat_map_keeps_distances_within_two_percent():
    quakes = datasets.earthquakes()
    assert np.allclose(pairwise_distances(quakes.X), great_circle_km(quakes), rtol=0.02, atol=0.01)


def test_earthquakes_form_fourteen_clusters():
    quakes = datasets.earthquakes()
    for distances, noise in (pairwise_distances(quakes.X), 34), (great_circle_km(quakes), 33):
        labels = DBSCAN(125, min_samples=5, metric="precomputed").fit_predict(distances)
        assert (labels.max() + 1, np.sum(labels == -1)) == (14, noise)


def test_coastlines_surround_the_earthquakes_and_never_jump():
    lines, quakes = datasets.coastlines(), datasets.earthquakes()
    coast, epicentres = np.vstack(lines), np.column_stack([quakes.longitude, quakes.latitude])
    assert (coast.min(axis=0) < epicentres.min(axis=0)).all()
    assert (coast.max(axis=0) > epicentres.max(axis=0)).all()
    assert max(np.abs(np.diff(line, axis=0)).max() for line in lines) < 1.5


def test_digits_keep_the_official_split():
    data, official_test = datasets.digits(), load_digits()
    assert np.array_equal(data.X_test, official_test.data)
    assert np.array_equal(data.y_test, official_test.target)
    model = KNeighborsClassifier(1).fit(data.X_train, data.y_train)
    assert model.score(data.X_test, data.y_test) == approx(0.9800, abs=0.001)
