"""The gates on the notebooks can fail: nbval on their outputs, and `build --check` on the rest."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from autograder.authoring import build, editions
from autograder.exercises import LESSONS
from autograder.locations import NOTEBOOKS, ROOT, SOLVED_NOTEBOOKS

LESSON = LESSONS[2]
NAME = LESSON.file_name


def exercise_cell(notebook):
    return next(c for c in notebook.cells if "exercise:k_nearest" in c.metadata.get("tags", []))


def untouched(notebook):
    pass


def broken_solution(notebook):
    cell = exercise_cell(notebook)
    cell.source = cell.source.replace("argsort(", "argsort(-")


def changed_number(notebook):
    data = exercise_cell(notebook).outputs[0].data
    data["text/plain"] = data["text/plain"].replace("2 of 2", "2 of 3")


def cleared_outputs(notebook):
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)


def skipped_check(notebook):
    exercise_cell(notebook).metadata.tags.append("nbval-skip")


def check_left_out(notebook):
    cell = exercise_cell(notebook)
    cell.source = cell.source.replace("check(k_nearest)", "")


def damaged(damage, path):
    notebook = nbformat.read(SOLVED_NOTEBOOKS / NAME, as_version=4)
    damage(notebook)
    nbformat.write(notebook, path)
    return notebook


@pytest.mark.parametrize("damage", [untouched, broken_solution, changed_number, skipped_check])
def test_nbval_turns_red(damage, tmp_path):
    notebook = damaged(damage, tmp_path / NAME)
    del notebook.cells[notebook.cells.index(exercise_cell(notebook)) + 1 :]  # the rest is slow
    nbformat.write(notebook, tmp_path / NAME)
    shutil.copy(ROOT / "conftest.py", tmp_path)
    options = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with", ROOT / "tests/nbval.cfg"]
    command = [sys.executable, "-m", "pytest", "--no-skips", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    expected = pytest.ExitCode.OK if damage is untouched else pytest.ExitCode.TESTS_FAILED
    assert run.returncode == expected, run.stdout


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (broken_solution, "differs from the lesson or its solutions"),
        (cleared_outputs, "was not run from top to bottom"),
        (skipped_check, "tells nbval to skip a cell"),
        (check_left_out, "differs from the lesson or its solutions"),
    ],
)
def test_drift_in_the_solved_edition_is_found(damage, complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "SOLVED_NOTEBOOKS", tmp_path)
    damaged(untouched, tmp_path / NAME)
    assert not list(build.drift(LESSON))
    damaged(damage, tmp_path / NAME)
    assert complaint in "\n".join(build.drift(LESSON))


def test_a_stale_stub_is_found(tmp_path, monkeypatch):
    for module in build, editions:
        monkeypatch.setattr(module, "NOTEBOOKS", tmp_path)
    text = (NOTEBOOKS / NAME).read_text(encoding="utf-8")
    (tmp_path / NAME).write_text(text.replace("def k_nearest(X_train", "def k_nearest(X"), "utf-8")
    assert "differs from its declarations" in "\n".join(build.drift(LESSON))


@pytest.mark.parametrize(("call", "neighbours"), [("pass", 0), ("progress()", len(LESSONS))])
def test_only_a_lesson_that_shows_progress_is_run_among_the_others(call, neighbours):
    code = f"import os\nprogress = list\n{call}\nprint(len(os.listdir()))"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    (output,) = build.executed(notebook).cells[0].outputs
    assert int(output.text) == neighbours
