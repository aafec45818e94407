"""What an assignment file may say, and how a faulty one is refused."""

import pytest

from autograder.exercises import LESSONS
from autograder.exercises.assignment import BadAssignment, load_course
from tests.commands import knn_course
from tests.example_assignment import example_with


def test_each_criterion_takes_its_own_points_and_zero_makes_practice(tmp_path):
    lesson, exercise = next((x, e) for x in LESSONS for e in x.exercises if len(e.bonuses) == 1)
    points = {exercise.name: (7, 4), "k_nearest": 0}
    file = tmp_path / "points.py"
    file.write_text(f"LESSONS = [2, {lesson.number!r}]\nPOINTS = {points}", encoding="utf-8")
    changed = {e.name: e for x in load_course(file).lessons for e in x.exercises}
    assert (changed[exercise.name].worth, changed[exercise.name].points) == (7, 11)
    assert changed["k_nearest"].points == 0


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('LESSONS = ["02"]', "", "LESSONS must be a list"),
        ('LESSONS = ["02"]', 'LESSONS = "02"', "LESSONS must be a list"),
        ('LESSONS = ["02"]', 'LESSONS = ["77"]', "no lesson 77"),
        ("POINTS =", "points =", "the setting is called POINTS"),
        ('"k_nearest": 5', '"knearest": 5', "POINTS names `knearest`"),
        ('"k_nearest": 5', '"k_nearest": 2.5', "whole number"),
        ('"k_nearest": 5', '"k_nearest": -1', "whole number"),
        ('"k_nearest": 5', '"k_nearest": (1, 2)', "for each of"),
        ('"k_nearest": 5', '"written 2.1": 5', "for each of"),
        ('"k_nearest": 5', '"2.1": (1, 2)', "has only .* written 2.1"),
        ("[exercise]", "exercise", "PRIVATE must be a dict"),
        ("mean_neighbor_distance", "k_nearest", "already an exercise"),
        ("np.sort(", "np.srot(", r"line \d+: AttributeError"),
        ("worth=3,", "worth=3,,", r"SyntaxError.*line \d+"),
        ("    distances =", "    X *= 2\n    distances =", "fails its own case"),
        ("    cases,", "    lambda rng: [],", "has no cases"),
    ],
)
def test_a_faulty_assignment_file_is_refused_with_the_cause(old, new, words, tmp_path):
    with pytest.raises(BadAssignment, match=words):
        load_course(example_with(old, new, tmp_path))


WRONG = "np.linalg.norm(X - x, axis=1).mean()"
AGAIN = f'@exercise.mistake("Other words.")\ndef {{}}(X, x, k):\n    return {WRONG}\nLESSONS ='


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    3.0\n", "    2.0\n", "shows 2.0, but the solution gives 3.0"),
        ("    3.0\n", "", "but the solution gives 3.0"),
        (">>> ", "", "needs a `>>>` example"),
        (">>> ", ">>>", "example cannot be read"),
        ("np.array([0, 0]), 2)", "np.array([0, 0]), len(LESSONS))", "would raise NameError"),
        ("Find the neighbours", "Find the neighbors", "nearest is “Find the neighbours”"),
        (WRONG, "np.sort(np.linalg.norm(X - x, axis=1))[:k].mean()", "`all_rows` can pass"),
        (WRONG, "mean_neighbor_distance(X, x, k)", "`all_rows` can pass"),
        ("LESSONS =", AGAIN.format("twin"), "`twin` is not recognised"),
        ("LESSONS =", AGAIN.format("all_rows"), "two different sentences"),
        ("worth=3,", 'worth=3, ruled_out=("scipy.spatail",),', "does not exist"),
        ("worth=3,", 'worth=3, ruled_out=("scipy"),', "comma missing"),
        ("worth=3,", 'worth=3, starter="return (",', "valid cell"),
    ],
)
def test_what_would_mislead_students_stops_the_handout_but_not_grading(old, new, words, tmp_path):
    file = example_with(old, new, tmp_path)
    refused = knn_course("handout", "--assignment", file, "--out", tmp_path / "out")
    assert (refused.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert words in refused.output
    assert load_course(file).private == {"mean_neighbor_distance"}


@pytest.mark.parametrize(
    "wrong",
    [
        "mean_neighbor_distance(X, x, len(X))",
        "mean_neighbor_distance(X, x, k) * len(LESSONS * 2)",
    ],
)
def test_a_mistake_may_use_the_rest_of_the_file(wrong, tmp_path):
    file = example_with(WRONG, wrong, tmp_path)
    result = knn_course("handout", "--assignment", file, "--out", tmp_path / "out")
    assert result.exit_code == 0, result.output
