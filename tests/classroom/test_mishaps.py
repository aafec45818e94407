import os
import subprocess

import pytest

from autograder.classroom import drafts
from tests.classroom.classes import BY_NUMBER, Student, as_file, solved
from tests.classroom.mishaps import FILE, LESSON, MISHAPS, RIGHT, exported
from tests.classroom.piles import make_folder, make_zip, zipped
from tests.classroom.runs import AS_A_PROCESS, Run, grade

MODEL = solved(LESSON)
FOLDERS = {mishap: f"s{index}" for index, mishap in enumerate(MISHAPS)}


@pytest.fixture(scope="module")
def students(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mishaps")
    files = {
        f"{FOLDERS[name]}/{file}": content
        for name, mishap in MISHAPS.items()
        for file, content in mishap.files(MODEL.notebook(LESSON)).items()
    }
    return grade(make_zip(folder / "pile.zip", files), folder / "out", "--jobs", 1).students


@pytest.mark.parametrize("name", MISHAPS)
def test_each_mishap_has_its_right_result(students, name):
    mishap, student = MISHAPS[name], students[FOLDERS[name]]
    if mishap.status is None:
        assert (student["status"], student["total"]) == ("unreadable", None)
        assert mishap.says in student["note"]
        return
    statuses = {name: result["status"] for name, result in student["exercises"].items()}
    assert statuses == dict.fromkeys(MODEL.points, "passed") | {"standardize": mishap.status}
    assert mishap.says in student["exercises"]["standardize"]["message"]
    lost = MODEL.points["standardize"] * (mishap.status != "passed")
    assert student["total"] == sum(MODEL.points.values()) - lost
    assert all(any(file in note for note in student["set_aside"]) for file in mishap.set_aside)


def test_several_lessons_are_one_student_and_a_damaged_one_is_not_a_zero(tmp_path):
    other = BY_NUMBER["03"]
    first, second = as_file(solved(other).notebook(other)), as_file(MODEL.notebook(LESSON))
    files = {"both/a.ipynb": first, "both/b.ipynb": second, "one/b.ipynb": second}
    files |= {"damaged/a.ipynb": first[:900], "damaged/b.ipynb": second}
    pile = make_folder(tmp_path / "pile", files)
    points = sum(MODEL.points.values())

    run = grade(pile, tmp_path / "all")
    totals = {name: student["total"] for name, student in run.students.items()}
    assert totals == {"both": run.results["max_total"], "one": points, "damaged": None}
    assert run.results["max_total"] == points + sum(solved(other).points.values())
    assert "lesson 03: 1 of 3" in run.output

    run = grade(pile, tmp_path / "one", "--lesson", "2")
    assert [student["total"] for student in run.students.values()] == [points] * 3


def test_a_lesson_handed_in_as_a_document_is_not_a_zero(tmp_path):
    other = BY_NUMBER["03"]
    beside_the_first = {
        "printed": {"03_choosing_k.pdf": "%PDF"},
        "exported": {"lab.HTML": "<html>"},
        "copy": {"02_knn_by_hand.pdf": "%PDF"},
        "picture": {"plot.png": b"\x89PNG\0"},
        "whole": {"b.ipynb": as_file(solved(other).notebook(other)), "report.pdf": "%PDF"},
    }
    files = {
        f"{student}/{name}": content
        for student, own in beside_the_first.items()
        for name, content in {"a.py": RIGHT, **own}.items()
    }
    run = grade(make_zip(tmp_path / "pile.zip", files), tmp_path / "out")
    waiting = {name for name, student in run.students.items() if student["total"] is None}
    assert waiting == {"printed", "exported"}
    assert "03_choosing_k.pdf: it is a PDF" in run.output and "report.pdf" not in run.output
    assert "No answers found (2)\n  copy: lesson 03\n  picture: lesson 03\n" in run.output


def test_the_solutions_in_a_zipped_course_are_not_the_students_work(tmp_path):
    course = {
        "course/autograder/__init__.py": "import importlib",
        f"course/solutions/notebooks/{FILE}": as_file(MODEL.notebook(LESSON)),
        "course/solutions/knn_by_hand.py": exported(MODEL.notebook(LESSON)),
        f"course/work/{FILE}": as_file(Student("idle").notebook(LESSON)),
    }
    pile = make_folder(tmp_path / "pile", {"ada.zip": zipped(course)})
    run = grade(pile, tmp_path / "out", "--lesson", "02")
    assert run.students["ada"]["total"] == 0
    assert "No answers found" in run.output


def test_a_zero_for_the_wrong_lesson_says_so(tmp_path):
    pile = make_folder(tmp_path / "pile", {"ada.py": RIGHT})
    run = grade(pile, tmp_path / "out", "--lesson", "03")
    assert "ada: lesson 03 (ada.py: its lesson is not being graded)" in run.output
    assert run.students["ada"]["note"] == "No answers to lesson 03 were found."


def test_the_fault_in_a_practice_exercise_is_told_where_an_answer_calls_it(tmp_path):
    (tmp_path / "set.py").write_text("LESSONS = [2]\nPOINTS = {'k_nearest': 0}")
    code = """
import numpy as np
def k_nearest(X_train, x, k):
    return np.argsort(-np.linalg.norm(X_train - x, axis=1))[:k]
def knn_regress(X_train, y_train, X_test, k):
    return [np.mean(y_train[k_nearest(X_train, x, k)]) for x in X_test]
"""
    pile = make_folder(tmp_path / "pile", {"ada.py": code})
    run = grade(pile, tmp_path / "out", "--assignment", tmp_path / "set.py")
    assert run.students["ada"]["exercises"]["knn_regress"]["status"] == "passed"
    assert "farthest" in (run.out / "feedback/ada.html").read_text(encoding="utf-8")


def test_the_summary_names_those_who_need_a_person(tmp_path):
    files = {
        "late_LATE_1_11_a.py": RIGHT,
        "misspelt_2_12_a.ipynb": as_file(MODEL.notebook(LESSON)).replace(b"rdize(", b"rdise("),
        "twice_3_13_a.py": RIGHT,
        "twice_3_14_b.py": RIGHT.replace("- mean", "+ mean"),
    }
    run = grade(make_zip(tmp_path / "pile.zip", files), tmp_path / "out")
    assert "Handed in late (1)\n  late_1\n" in run.output
    assert "misspelt name (1)\n  misspelt_2: standardize\n" in run.output
    assert "twice_3_14_b.py was graded as the latest version" in run.output


def test_too_much_code_or_a_file_that_defeats_the_grader_costs_one_row(tmp_path, monkeypatch):
    def fragile(cells, lessons, sound=drafts.find_answers):
        return 1 / 0 if "odd" in cells[0].text else sound(cells, lessons)

    monkeypatch.setattr(drafts, "find_answers", fragile)
    monkeypatch.setattr(drafts, "MAX_STUDENT_CODE", len(RIGHT))
    files = {"fine.py": RIGHT, "long/a.py": RIGHT, "long/b.py": RIGHT, "odd.py": "import odd"}
    grades = grade(make_folder(tmp_path / "pile", files), tmp_path / "out").grades
    assert [row["total"] for row in grades.values()] == [str(MODEL.points["standardize"]), "", ""]
    assert "characters of code" in grades["long"]["note"] and "analyse" in grades["odd"]["note"]


def test_names_survive_a_locale_that_cannot_spell_them(tmp_path):
    pile, out = make_folder(tmp_path / "pile", {"王芳.py": RIGHT}), tmp_path / "out"
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([*AS_A_PROCESS, pile, "--out", out], env=ascii_only, check=True)
    assert "Feedback for 王芳" in Run(out, "").page("王芳")


def test_the_last_attempt_counts_even_if_it_cannot_be_read(tmp_path):
    last = {"better": ("a.py", RIGHT), "torn": ("a.ipynb", "{"), "printed": ("a.pdf", "%PDF")}
    files = {}
    for student, (name, content) in last.items():
        files[f"HW_{student}_attempt_2026-10-01-09-00-00_z.py"] = RIGHT.replace("- mean", "+ mean")
        files[f"HW_{student}_attempt_2026-10-02-09-00-00_{name}"] = content
    students = grade(make_zip(tmp_path / "pile.zip", files), tmp_path / "out").students
    totals = {name: student["total"] for name, student in students.items()}
    assert totals == {"better": MODEL.points["standardize"], "torn": None, "printed": None}
    assert all("z.py" in student["set_aside"][0] for student in students.values())
