"""The assignment file, the hand-out, and `grade` with both."""

import csv
import inspect
import json
import re
import shlex
import shutil

import nbformat
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient

from autograder.commands import main
from autograder.exercises import LESSONS
from autograder.exercises.assignment import BadAssignment, load_course
from autograder.locations import ROOT
from autograder.notebook.guidance import WRITTEN
from autograder.running import hosts
from tests.classroom.piles import make_folder
from tests.classroom.runs import TRUST, grade, snapshot
from tests.classroom.spreadsheets import read_rows

EXAMPLE = ROOT / "docs/examples/assignment.py"
NOTEBOOK = "02_knn_by_hand_assignment.ipynb"
NEAREST = "def k_nearest(X, x, k):\n    return np.argsort(((X - x) ** 2).sum(1))[:k]\n"
PRIVATE = """def mean_neighbor_distance(X, x, k):
    return np.mean([np.sqrt(sum((row - x) ** 2)) for row in X[k_nearest(X, x, k)]])
"""
ALL_ROWS = PRIVATE.replace("X[k_nearest(X, x, k)]", "X")


def knn_course(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def example_with(old, new, folder):
    text, file = EXAMPLE.read_text(encoding="utf-8"), folder / "changed.py"
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
    return file


@pytest.fixture
def handed_out(tmp_path):
    assert knn_course("handout", "--assignment", EXAMPLE, "--out", tmp_path / "out").exit_code == 0
    return tmp_path / "out" / NOTEBOOK


def test_handout_prints_the_points_of_each_criterion(tmp_path):
    changed = example_with("POINTS = {", 'POINTS = {"written 2.1": (4, 3), ', tmp_path)
    printed = knn_course("handout", "--assignment", changed, "--out", tmp_path / "out").output
    assert "  k_nearest: 5\n" in printed and "  written 2.1: 4 + 3\n" in printed


def test_the_handout_holds_the_task_stub_and_hints_and_nothing_of_the_answer(handed_out):
    assert list(handed_out.parent.iterdir()) == [handed_out]
    notebook = nbformat.read(handed_out, as_version=4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    (exercise,) = (
        e for x in load_course(EXAMPLE).lessons for e in x.exercises if "mean_n" in e.name
    )
    task = exercise.solution.__doc__.splitlines()[0]
    for part in "def mean_neighbor_distance(X, x, k):", task, *exercise.hints:
        assert text.index(part) < text.index("## Summary")
    body = inspect.getsource(exercise.solution).rpartition('"""')[2]
    secrets = [*body.strip().splitlines(), exercise.mistakes[0].explanation, "random points"]
    for secret in *secrets, WRITTEN["2.1"].model_answer, str(EXAMPLE.parent):
        assert secret.strip() not in text


def test_in_a_kernel_checks_and_hints_work_and_answers_are_off(handed_out):
    notebook = nbformat.read(handed_out, as_version=4)
    imports = next(cell for cell in notebook.cells if "assigned(" in cell.source)
    private = "mean_neighbor_distance"
    stub = next(cell.source for cell in notebook.cells if cell.source.startswith(f"def {private}"))
    expected = {
        NEAREST.replace("[:k]", "[::-1][:k]") + "check(k_nearest)": "kept the farthest",
        NEAREST + "check(k_nearest)": "passed (5 of 5 points)",
        "for _ in range(3): hint(k_nearest)": "Hint 3 of 3",
        "worked_answer('k_nearest')": "turned off",
        "model_answer('2.1')": "turned off",
        stub: "yours: not started",
        PRIVATE + f"check({private})": r"task:  3.0\nyours: np.float64(3.0)",
        f"hint({private})": "folded below",
    }
    sources = [f"{imports.source}\nfrom autograder import *", *expected]
    notebook.cells = list(map(nbformat.v4.new_code_cell, sources))
    NotebookClient(notebook).execute()
    for cell, words in zip(notebook.cells[1:], expected.values(), strict=True):
        shown = json.dumps(cell.outputs)
        assert words in shown
        assert "worked_answer" not in shown


def test_check_in_the_terminal_knows_the_handouts_terms(handed_out):
    notebook = nbformat.read(handed_out, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(NEAREST))
    nbformat.write(notebook, handed_out)
    output = knn_course("check", handed_out).output
    assert "points 5/" in output
    assert "not checked here: mean_neighbor_distance" in output


def answered(path, code):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(code))
    return nbformat.writes(notebook)


def test_a_changed_handout_is_not_graded_by_the_courses_points(handed_out, tmp_path):
    pile = make_folder(tmp_path / "pile", {"ada.ipynb": answered(handed_out, NEAREST)})
    assert "Add the --assignment file" in grade(pile, tmp_path / "graded", status=1).output
    assert not snapshot(tmp_path / "graded")
    # One student's stray notebook does not stop a class that was set the plain lesson.
    make_folder(pile, {"bo.py": f"import numpy as np\n{NEAREST}"})
    assert grade(pile, tmp_path / "graded").students["ada"]["total"] == 2


def test_a_lesson_that_was_handed_out_is_not_left_out_in_silence(tmp_path):
    knn_course("handout", "--assignment", EXAMPLE, "--lesson=2", "--lesson=3", "--out", tmp_path)
    third = tmp_path / "03_choosing_k_assignment.ipynb"
    files = {
        "ada/a.ipynb": answered(tmp_path / NOTEBOOK, NEAREST),
        "ada/b.ipynb": answered(third, "def best_k(a, b): return 1"),
    }
    run = grade(make_folder(tmp_path / "pile", files), tmp_path / "out", "--assignment", EXAMPLE)
    assert "but not graded (1)\n  lesson 03: 1 of 1\n" in run.output
    assert run.students["ada"]["set_aside"] == ["ada/b.ipynb: its lesson is not being graded"]


def test_a_handout_replaces_nothing_and_stays_apart_from_the_answers(handed_out):
    command = "handout", "--assignment", EXAMPLE, "--out"
    assert knn_course(*command, handed_out.parent).exit_code == 0
    handed_out.write_text("edited", encoding="utf-8")
    assert "exists and differs" in knn_course(*command, handed_out.parent).output
    assert handed_out.read_text(encoding="utf-8") == "edited"
    assert "holds your assignment file" in knn_course(*command, EXAMPLE.parent).output


@pytest.mark.parametrize("jobs", [1, 2])
def test_grade_uses_the_points_and_the_private_exercise(jobs, handed_out, tmp_path):
    files = {f"right{n}.py": NEAREST + PRIVATE for n in range(6)}
    files |= {"wrong.py": NEAREST + ALL_ROWS, "untouched.ipynb": handed_out.read_bytes()}
    out = tmp_path / "graded"
    command = "grade", make_folder(tmp_path / "pile", files), "--out", out, "--jobs", jobs
    assert knn_course(*command, "--assignment", EXAMPLE).exit_code == 0
    rows = csv.DictReader((out / "grades.csv").read_text(encoding="utf-8").splitlines())
    totals = {row["student"]: row["total"] for row in rows}
    assert totals == {"wrong": "5", "untouched": "0"} | {f"right{n}": "8" for n in range(6)}
    page = (out / "feedback/wrong.html").read_text(encoding="utf-8")
    assert "averaged over all the rows" in page
    assert "np.sort(distances)" not in page
    assert "was graded with --assignment assignment.py" in knn_course(*command).output


def test_grade_stops_without_confinement_unless_the_code_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr("autograder.running.grader.best_host", hosts.SpawningHost)
    ran, out = tmp_path / "ran", tmp_path / "graded"
    code = NEAREST.replace("return", f"open({str(ran)!r}, 'w'); return")
    command = "grade", make_folder(tmp_path / "pile", {"ada.py": code}), "--out", out
    refused = knn_course(*command)
    assert refused.exit_code == 1
    for way in "WSL", "Gradescope", "--trusted":
        assert way in refused.output
    assert not ran.exists()
    assert not (out / "grades.csv").exists()
    assert knn_course(*command, "--trusted").exit_code == 0
    assert ran.exists()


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


def test_the_commands_in_the_docs_work_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLE, tmp_path)
    shutil.make_archive("submissions", "zip", make_folder(tmp_path / "pile", {"ada.py": NEAREST}))
    page = (ROOT / "docs/assignments.md").read_text(encoding="utf-8")
    commands = re.findall(r"^python course\.py (.+)", page, re.MULTILINE)
    assert len(commands) >= 5
    for command in commands:
        result = knn_course(*shlex.split(command), *TRUST * command.startswith("grade "))
        assert result.exit_code == 0, result.output


def test_a_written_question_takes_other_points(tmp_path):
    file = example_with('"k_nearest": 5', '"written 2.1": (4, 3)', tmp_path)
    knn_course("handout", "--assignment", file, "--out", tmp_path / "out")
    text = (tmp_path / "out" / NOTEBOOK).read_text(encoding="utf-8")
    assert "written question 2.1 (7)" in text
    answer = text.replace("Write your answer here.", "Scale it.")
    pile, out = make_folder(tmp_path / "pile", {"ada.ipynb": answer}), tmp_path / "graded"
    unmarked = grade(pile, out, "--assignment", file).results["max_total"]
    header, row, *_ = read_rows(out / "marks.csv")
    assert row[header.index("out of")] == "7"
    row[header.index("mark")] = "6"
    with (out / "marks.csv").open("w", encoding="utf-8", newline="") as sheet:
        csv.writer(sheet).writerows([header, row])
    run = grade(pile, out, "--assignment", file)
    assert (run.students["ada"]["total"], run.results["max_total"]) == (6, unmarked + 7)


def test_a_written_question_worth_nothing_is_not_offered_for_marking(tmp_path):
    file = example_with('"k_nearest": 5', '"written 2.1": 0', tmp_path)
    pile = make_folder(tmp_path / "pile", {"ada.py": f"{NEAREST}\n# Answer 2.1: Scale it."})
    for options, offered in ([], True), (["--assignment", file], False):
        rows = grade(pile, tmp_path / "graded", *options).table("marks.csv")
        assert any(row["item"] == "written 2.1" for row in rows) == offered


def test_each_criterion_takes_its_own_points_and_zero_makes_practice(tmp_path):
    lesson, exercise = next((x, e) for x in LESSONS for e in x.exercises if len(e.bonuses) == 1)
    points = {exercise.name: (7, 4), "k_nearest": 0}
    file = tmp_path / "points.py"
    file.write_text(f"LESSONS = [2, {lesson.number!r}]\nPOINTS = {points}", encoding="utf-8")
    changed = {e.name: e for x in load_course(file).lessons for e in x.exercises}
    assert (changed[exercise.name].worth, changed[exercise.name].points) == (7, 11)
    assert changed["k_nearest"].points == 0
