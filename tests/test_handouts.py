"""A hand-out as a student meets it: what it says, and how it lives beside their own lessons."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbconvert import PythonExporter

from autograder.authoring.editions import ANSWER_PLACEHOLDER, edition, generating_tags
from autograder.exercises import LESSONS
from autograder.locations import NOTEBOOKS, ROOT, SOLVED_NOTEBOOKS
from autograder.running.reading import read_cells
from autograder.running.written import find_written
from tests.classroom.piles import make_folder
from tests.classroom.runs import grade
from tests.commands import NEAREST, answered, knn_course
from tests.example_assignment import EXAMPLE, NOTEBOOK, PRIVATE

ORDINARY = "02_knn_by_hand.ipynb"
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda x: f"lesson{x.number}")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("handout")
    options = [f"--lesson={lesson.number}" for lesson in LESSONS]
    assert knn_course("handout", *options, "--assignment", EXAMPLE, "--out", out).exit_code == 0
    return out


def read(folder, lesson):
    return nbformat.read(folder / f"{lesson.handout}.ipynb", as_version=4)


def test_the_first_cell_says_what_to_do_and_what_earns_points(folder, work):
    text = read(folder, LESSONS[2]).cells[0].source
    assert "python course.py start" in text
    assert f"hand in this file,** `{NOTEBOOK}`" in text
    assert re.search(r"add up to 20: `k_nearest` \(5\).* `mean_neighbor_distance` \(3\)", text)
    assert "These replace" in text
    assert "These replace" not in read(folder, LESSONS[3]).cells[0].source
    assert "No points: `on_paper`, the quizzes" in text
    shutil.copy(folder / NOTEBOOK, work)
    (path,) = re.findall(r"`python course.py check (\S+)`", text)
    assert "points 0/17" in knn_course("check", path).output


@every_lesson
def test_nothing_offers_what_is_turned_off_or_leads_to_an_ordinary_lesson(folder, lesson):
    text = "\n".join(cell.source for cell in read(folder, lesson).cells[1:])
    assert "\nassigned(" in text
    text = re.sub(r"from autograder import .*|# This notebook is an assignment.*", "", text)
    offers = r"(?i).*(?:(?:model|worked)[\s_]answer|rubric|remove\s+the\s+`#`|\.ipynb\)).*"
    # The capstone's own experiment starts as a comment.
    assert [line for line in re.findall(offers, text) if "your experiments" not in line] == []


@every_lesson
def test_every_task_heading_and_experiment_is_kept(folder, lesson):
    def substance(notebook):
        for cell in notebook.cells:
            if cell.cell_type == "markdown" and not generating_tags(cell):
                yield from re.findall(r"^#+ .*", cell.source, re.MULTILINE)
            elif not re.search(r"_answer\(|from autograder import", cell.source):
                yield cell.source

    assert set(substance(edition(lesson, solved=False))) <= set(substance(read(folder, lesson)))


@every_lesson
def test_only_the_students_words_are_their_written_answer(folder, lesson):
    notebook, ids = read(folder, lesson), [question.id for question in lesson.written]
    for text in nbformat.writes(notebook), PythonExporter().from_notebook_node(notebook)[0]:
        assert find_written(read_cells(text.encode()), ids) == {}
        filled = text.replace(ANSWER_PLACEHOLDER, "Mine.")
        assert find_written(read_cells(filled.encode()), ids) == dict.fromkeys(ids, "Mine.")


@pytest.mark.parametrize("linter", [["check"], ["format", "--check"]])
def test_handouts_are_as_clean_as_the_lessons(folder, linter):
    command = [sys.executable, "-m", "ruff", *linter, "--config", "pyproject.toml", folder]
    assert subprocess.run(command, cwd=ROOT).returncode == 0


@pytest.mark.parametrize("name", [NOTEBOOK, ORDINARY])
def test_start_neither_replaces_a_handout_nor_calls_it_out_of_date(folder, work, name):
    shutil.copy(folder / NOTEBOOK, work / name)
    (work / ".delivered").unlink()  # as if every lesson had a newer version
    output = knn_course("start", "--no-open").output
    output += knn_course("start", "--no-open", "--reset", "02").output
    assert (work / name).read_bytes() == (folder / NOTEBOOK).read_bytes()
    assert "newer" not in output
    assert ("is an assignment" in output) == (name == ORDINARY)


def test_a_solved_ordinary_lesson_does_not_hide_the_handout(folder, work):
    shutil.copy(SOLVED_NOTEBOOKS / ORDINARY, work)
    shutil.copy(folder / NOTEBOOK, work)
    output = knn_course("check").output
    assert re.search(r"KNN by hand  .*points 14/14.*\n.*\(assignment\) .*points 0/17", output)
    assert f"Next: in {NOTEBOOK}" in output
    (work / NOTEBOOK).write_text('{"cells": [', encoding="utf-8")
    assert f"Next: in {NOTEBOOK}, restore" in knn_course("check").output


def test_a_handout_of_release_0_1_is_graded(tmp_path):
    """It was the ordinary lesson, under its name, with this call."""
    call = "assigned(points={'k_nearest': [5]}, private={'mean_neighbor_distance': ''})"
    old = answered(NOTEBOOKS / ORDINARY, f"{call}\n{NEAREST}{PRIVATE}")
    pile = make_folder(tmp_path / "pile", {f"ada/{ORDINARY}": old})
    ada = grade(pile, tmp_path / "graded", "--assignment", EXAMPLE).students["ada"]
    assert (ada["total"], ada["written"]) == (8, {})
