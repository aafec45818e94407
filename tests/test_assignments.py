"""An assignment from end to end: `handout` makes it, a student answers, and `grade` marks it."""

import csv
import inspect
import json
import re
import shlex
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from autograder.exercises.assignment import load_course
from autograder.locations import ROOT
from autograder.notebook.guidance import WRITTEN
from autograder.running import hosts
from tests.classroom.piles import make_folder
from tests.classroom.runs import TRUST, grade, snapshot
from tests.classroom.spreadsheets import read_rows, saved
from tests.commands import FARTHEST, NEAREST, answered, knn_course
from tests.example_assignment import ALL_ROWS, EXAMPLE, NOTEBOOK, PRIVATE, example_with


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
        FARTHEST + "check(k_nearest)": "kept the farthest",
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
    handed_out.write_text(answered(handed_out, NEAREST), encoding="utf-8")
    output = knn_course("check", handed_out).output
    assert "points 5/" in output
    assert "not checked here: mean_neighbor_distance" in output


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
    (out / "marks.csv").write_bytes(saved([header, row]))
    run = grade(pile, out, "--assignment", file)
    assert (run.students["ada"]["total"], run.results["max_total"]) == (6, unmarked + 7)


def test_a_written_question_worth_nothing_is_not_offered_for_marking(tmp_path):
    file = example_with('"k_nearest": 5', '"written 2.1": 0', tmp_path)
    pile = make_folder(tmp_path / "pile", {"ada.py": f"{NEAREST}\n# Answer 2.1: Scale it."})
    for options, offered in ([], True), (["--assignment", file], False):
        rows = grade(pile, tmp_path / "graded", *options).table("marks.csv")
        assert any(row["item"] == "written 2.1" for row in rows) == offered
