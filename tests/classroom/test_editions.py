"""Notebooks of an edition that lacks an exercise."""

import json
import os
from dataclasses import replace

import pytest

from autograder.authoring.handout import handout
from autograder.classroom import grading, run
from autograder.classroom.coverage import item_names, traces
from autograder.exercises import LESSONS
from autograder.exercises.assignment import Course, load_course
from autograder.running.reading import read_cells
from tests.classroom.classes import Student, as_file, solved, tagged
from tests.classroom.lesson02 import CURRENT, FULL, LESSON, MODEL
from tests.classroom.mishaps import code, exported
from tests.classroom.piles import make_folder
from tests.classroom.runs import grade, totals
from tests.example_assignment import EXAMPLE

WITHOUT = FULL - MODEL.points["standardize"]


def without(notebook, *words):
    kept = [cell for cell in notebook["cells"] if not any(w in cell["source"] for w in words)]
    return notebook | {"cells": kept}


OLD = without(CURRENT, "standardize")
NO_STUB = without(CURRENT, "def standardize")


def add_mark(out, item, student, mark):
    with (out / "marks.csv").open("a", encoding="utf-8") as sheet:
        sheet.write(f"{item},{student},,{mark},,,,,\n")


@pytest.mark.parametrize("save", [as_file, exported])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda x: x.number)
def test_every_lesson_shows_that_it_is_whole_and_all_that_it_asks(lesson, save):
    for notebook in Student("any").notebook(lesson), handout(Course(), lesson):
        assert traces(read_cells(save(notebook)), lesson) == (item_names(lesson), True)


def test_an_exercise_that_nobody_was_given_is_left_out(tmp_path):
    pile = make_folder(tmp_path / "pile", {"ada.ipynb": as_file(OLD), "bob.py": exported(OLD)})
    graded = grade(pile, tmp_path / "out")
    assert graded.results["max_total"] == WITHOUT and "standardize" not in graded.grades["ada"]
    assert "was given (1)\n  lesson 02: standardize\n" in graded.output
    assert "standardize" not in graded.page("ada")

    graded = grade(make_folder(pile, {"late.ipynb": as_file(CURRENT)}), graded.out)
    assert totals(graded) == dict.fromkeys(["ada", "bob", "late"], graded.results["max_total"])


def test_a_course_update_does_not_raise_the_maximum_of_bare_scripts(tmp_path, monkeypatch):
    script = "import numpy as np\n" + tagged(CURRENT["cells"], "exercise:k_nearest")["source"]
    pile = make_folder(tmp_path / "pile", {"ada.py": script})
    exercises = tuple(one for one in LESSON.exercises if one.name != "standardize")
    with monkeypatch.context() as patch:
        for module in run, grading:
            older = Course((replace(LESSON, exercises=exercises),))
            patch.setattr(module, "load_course", lambda file, older=older: older)
        assert grade(pile, tmp_path / "out").results["max_total"] == WITHOUT
    for _ in range(2):
        assert grade(pile, tmp_path / "out").results["max_total"] == WITHOUT
    assert grade(pile, tmp_path / "fresh").results["max_total"] == FULL


def test_a_deleted_stub_still_counts_even_if_everyone_deleted_it(tmp_path):
    graded = grade(make_folder(tmp_path / "pile", {"a.ipynb": as_file(NO_STUB)}), tmp_path / "out")
    assert (totals(graded), graded.results["max_total"]) == ({"a": WITHOUT}, FULL)


def test_with_mixed_editions_a_total_waits_for_the_instructor(tmp_path):
    answered = CURRENT | {"cells": [*CURRENT["cells"], code("**Answer 2.1:** Units.", "markdown")]}
    editions = {"new": answered, "old": without(OLD, "2.1"), "deleted": NO_STUB}
    pile = make_folder(tmp_path / "pile", {f"{k}.ipynb": as_file(v) for k, v in editions.items()})
    out = grade(pile, tmp_path / "out").out
    add_mark(out, "written 2.1", "new", 2)
    graded = grade(pile, out)
    assert totals(graded) == {"new": FULL + 2, "old": None, "deleted": WITHOUT}
    assert "lacks an exercise (2)\n  old: standardize\n  old: written 2.1\n" in graded.output
    assert "lacks standardize, written 2.1" in graded.page("old")
    assert "instructor changed" not in graded.page("old")

    add_mark(out, "standardize", "old", 3)
    add_mark(out, "written 2.1", "old", 1)
    add_mark(out, "written 2.1", "deleted", 0.5)
    graded = grade(pile, out)
    assert totals(graded) == {"new": FULL + 2, "old": WITHOUT + 4, "deleted": WITHOUT + 0.5}
    assert "lacks" not in graded.output + graded.page("old")


def test_the_ordinary_edition_in_place_of_a_private_handout_is_flagged(tmp_path):
    course = load_course(EXAMPLE)
    (name,) = course.private
    given = json.loads(json.dumps(handout(course, *course.chosen([]))))
    given["cells"].append(tagged(CURRENT["cells"], "exercise:k_nearest"))
    editions = {"right": given, "cut": without(given, f"`{name}`", f"def {name}"), "odd": CURRENT}
    editions["plain"] = {"cells": [*handout(Course(), LESSON).cells, given["cells"][-1]]}
    pile = make_folder(tmp_path / "pile", {f"{k}.ipynb": as_file(v) for k, v in editions.items()})
    graded = grade(pile, tmp_path / "out", "--assignment", EXAMPLE)
    assert [row[name] for row in graded.grades.values()] == ["0"] * 4
    assert f"not your hand-out (2)\n  odd: {name}\n  plain: {name}\n" in graded.output
    assert [one for one in editions if "ordinary edition" in graded.page(one)] == ["odd", "plain"]


def test_the_handout_counts_though_the_ordinary_lesson_was_saved_later(tmp_path):
    right = tagged(CURRENT["cells"], "exercise:k_nearest")
    wrong = right | {"source": "def k_nearest(X, q, k):\n    return [0]"}
    files = {
        "ada/assignment.ipynb": {"cells": [*handout(Course(), LESSON).cells, right]},
        "ada/lesson.ipynb": {"cells": [*CURRENT["cells"], wrong]},
    }
    pile = make_folder(tmp_path / "pile", {name: as_file(one) for name, one in files.items()})
    os.utime(pile / "ada/assignment.ipynb", (1e9, 1e9))
    graded = grade(pile, tmp_path / "out")
    assert graded.grades["ada"]["k_nearest"] == str(MODEL.points["k_nearest"])
    assert "assignment.ipynb was graded as the hand-out" in graded.output


def test_a_question_that_was_tidied_out_of_a_handout_scores_nothing(tmp_path):
    given = json.loads(json.dumps(handout(Course(), LESSON)))
    given["cells"].append(tagged(CURRENT["cells"], "exercise:k_nearest"))
    answered = given | {"cells": [*given["cells"], code("**Answer 2.1:** Units.", "markdown")]}
    tidy = without(given, "**Written question 2.1", "**Answer 2.1")
    files = {"full.ipynb": as_file(answered), "tidy.ipynb": as_file(tidy)}
    pile = make_folder(tmp_path / "pile", files)
    add_mark(grade(pile, tmp_path / "out").out, "written 2.1", "full", 2)
    earned = MODEL.points["k_nearest"]
    assert totals(grade(pile, tmp_path / "out")) == {"full": earned + 2, "tidy": earned}


def test_a_lesson_that_one_student_practised_is_not_charged_to_the_class(tmp_path):
    right = tagged(CURRENT["cells"], "exercise:k_nearest")
    given = as_file({"cells": [*handout(Course(), LESSON).cells, right]})
    files = {f"{name}/assignment.ipynb": given for name in ("ada", "bob", "eve")}
    files["eve/practice.ipynb"] = as_file(solved(LESSONS[1]).notebook(LESSONS[1]))
    pile = make_folder(tmp_path / "pile", files)
    graded = grade(pile, tmp_path / "out")
    assert (graded.results["lessons"], graded.results["max_total"]) == (["02"], FULL)
    assert "Lesson 01 is left out" in graded.output
    both = grade(pile, tmp_path / "both", "--lesson", "01", "--lesson", "02")
    assert both.results["lessons"] == ["01", "02"]
