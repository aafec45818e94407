"""`knn-course check` reports on the saved lessons."""

import nbformat

from autograder.locations import NOTEBOOKS, SOLVED_NOTEBOOKS
from tests.commands import FARTHEST, answered, knn_course

NAME = "02_knn_by_hand.ipynb"


def check(*arguments):
    result = knn_course("check", *arguments)
    return result.exit_code, result.output


def add_cell(source, target, code):
    target.write_text(answered(source, code), encoding="utf-8")


def test_a_fresh_copy_points_to_the_first_exercise(work):
    status, output = check()
    assert status == 1
    assert "Next: in 00_start_here.ipynb, start" in output
    assert "✗" not in output


def test_the_solved_course_is_done():
    status, output = check(SOLVED_NOTEBOOKS)
    assert (status, output.splitlines()[-1]) == (0, "Everything here is done.")


def test_a_wrong_answer_is_diagnosed_and_comes_next(work):
    add_cell(NOTEBOOKS / NAME, work / NAME, FARTHEST)
    status, output = check()
    assert status == 1
    assert "kept the farthest points" in output
    assert f"Next: in {NAME}, mend `k_nearest`" in output


def test_a_wrong_quiz_answer_fails_a_solved_lesson(work):
    assert check(SOLVED_NOTEBOOKS / NAME)[0] == 0
    add_cell(SOLVED_NOTEBOOKS / NAME, work / NAME, 'quiz("2.1", "a")')
    status, output = check(work / NAME)
    assert status == 1
    assert "retry quiz question 2.1" in output


def test_the_next_step_tells_a_quiz_from_a_written_question_of_the_same_number(work):
    for done, kind in ('quiz("2.1"', "quiz"), ("**Answer 2.1:**", "written"):
        notebook = nbformat.read(SOLVED_NOTEBOOKS / NAME, as_version=4)
        notebook.cells = [cell for cell in notebook.cells if done not in cell.source]
        nbformat.write(notebook, work / NAME)
        assert check(work / NAME)[1].endswith(f"answer {kind} question 2.1.\n")


def test_of_two_copies_the_fuller_counts(work):
    add_cell(NOTEBOOKS / NAME, work / "my copy.ipynb", FARTHEST)
    assert "Next: in my copy.ipynb" in check()[1]


def test_a_damaged_lesson_is_reported_and_the_rest_are_checked(work):
    (work / NAME).write_text('{"cells": [', encoding="utf-8")
    status, output = check()
    assert status == 1
    assert "cut short" in output
    assert "DBSCAN" in output
    assert "cannot be read: the notebook is cut short" in check(work / NAME)[1]


def test_a_folder_without_lessons_says_how_to_get_them(tmp_path):
    status, output = check(tmp_path)
    assert status == 1
    assert "knn-course start" in output


def test_a_stray_quiz_call_does_not_make_a_file_another_lesson(work):
    first = "01_distances.ipynb"
    add_cell(SOLVED_NOTEBOOKS / first, work / first, 'quiz("2.1", "b")')
    status, output = check(work / first)
    assert (status, output.splitlines()[-1]) == (0, "Everything here is done.")
