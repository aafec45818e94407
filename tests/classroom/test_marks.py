import json
import shutil
from pathlib import Path

import pytest

from autograder.classroom import run as running
from autograder.running.grader import Grader
from tests.classroom.classes import BY_NUMBER, as_file, choices, solved
from tests.classroom.lesson02 import K_NEAREST, POINTS, work
from tests.classroom.piles import make_folder
from tests.classroom.runs import Run, grade, snapshot
from tests.classroom.spreadsheets import WAYS, saved

STORED = Path(__file__).parent / "stored"
PILE = {
    "007.ipynb": work("Grams outweigh millimetres."),
    "josé.ipynb": work('=Units; "scale",\nand more', right=False),
    "silent.ipynb": work(),
    "torn.ipynb": b"{",
}


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    grade(make_folder(folder / "pile", PILE), folder / "out")
    return folder


class Desk(Run):
    """A graded folder, whose marks sheet can be filled in."""

    def enter(self, *entries, save=saved):
        rows = self.table("marks.csv")
        for student, item, cells in entries:
            own = [row for row in rows if (row["student"], row["item"]) == (student, item)]
            if not own:
                own = [dict.fromkeys(rows[0], "") | {"student": student, "item": item}]
                rows += own
            own[0].update(cells)
        table = [list(rows[0]), *(list(row.values()) for row in reversed(rows))]
        (self.out / "marks.csv").write_bytes(save(table))

    def regrade(self, *options, status=0):
        self.output = grade(self.out.parent / "pile", self.out, *options, status=status).output
        return {name: student["total"] for name, student in self.students.items()}


@pytest.fixture
def desk(first_run, tmp_path):
    shutil.copytree(first_run, tmp_path, dirs_exist_ok=True)
    return Desk(tmp_path / "out", "")


def test_a_regrade_keeps_its_seed_and_changes_nothing(desk):
    before = snapshot(desk.out)
    assert desk.regrade() == {"007": POINTS, "josé": 0, "silent": POINTS, "torn": None}
    assert snapshot(desk.out) == before


@pytest.mark.parametrize("way", WAYS)
def test_marks_count_however_the_sheet_was_saved(desk, way):
    desk.enter(
        ("007", "written 2.1", {"mark": "1.5", "comment": "Très bien", "student": "7"}),
        ("josé", "written 2.1", {"mark": "0.5"}),
        ("josé", "k_nearest", {"mark": "1"}),
        ("silent", "adjustment", {"mark": "-25%", "comment": "A day late"}),
        ("torn", "total", {"mark": "3"}),
        save=WAYS[way],
    )
    assert desk.regrade() == {"007": POINTS + 1.5, "josé": 1.5, "silent": POINTS * 0.75, "torn": 3}
    assert "Très bien" in desk.page("007") and "A day late" in desk.page("silent")
    assert "Changed since" not in desk.output


def test_what_the_instructor_settled_is_shown_as_settled(desk):
    desk.enter(("torn", "total", {"mark": "3"}), ("silent", "standardize", {"mark": "1"}))
    desk.regrade()
    assert "torn" not in desk.output.partition("Class report")[0]
    assert "not graded" not in desk.page("torn") and "No answer" not in desk.page("torn")
    assert desk.page("silent").count("set by your instructor") == 1


def test_an_adjustment_that_a_total_replaces_is_not_shown_as_taken(desk):
    desk.enter(("007", "total", {"mark": "3"}), ("007", "adjustment", {"mark": "-1"}))
    assert desk.regrade()["007"] == 3
    assert "Adjustment" not in desk.page("007") and "adjustment" not in desk.grades["007"]


def test_a_total_waits_for_its_written_mark(desk):
    desk.enter(("007", "written 2.1", {"mark": "2"}))
    assert desk.regrade() == {"007": POINTS + 2, "josé": None, "silent": POINTS, "torn": None}
    assert desk.grades["josé"]["status"] == "pending"


def test_a_mark_on_a_changed_answer_is_flagged_until_it_is_reviewed(desk):
    desk.enter(("007", "written 2.1", {"mark": "2"}), ("silent", "k_nearest", {"mark": "1"}))
    desk.regrade()
    changed = {"007.ipynb": work("No idea."), "silent.ipynb": work(right=False)}
    make_folder(desk.out.parent / "pile", changed)
    for _ in range(2):
        assert desk.regrade()["007"] == POINTS + 2
        assert "007: written 2.1" in desk.output and "silent: k_nearest" in desk.output
    (row,) = (row for row in desk.table("marks.csv") if row["answer"] == "No idea.")
    assert "Grams outweigh millimetres." in row["changed"]
    desk.enter(("007", "written 2.1", {"changed": ""}), ("silent", "k_nearest", {"changed": ""}))
    desk.regrade()
    assert "Changed since" not in desk.output


@pytest.mark.parametrize("item", ["k_nearest", "majority_vote"])
def test_a_new_row_is_not_flagged_when_only_another_answer_changes(desk, item):
    desk.enter(("007", item, {"mark": "1"}))
    make_folder(desk.out.parent / "pile", {"007.ipynb": work("Other words.")})
    desk.regrade()
    assert desk.students["007"]["written"] == {"2.1": "Other words."}
    assert "Changed since" not in desk.output


def test_a_new_row_is_flagged_when_its_own_answer_changes(desk):
    desk.enter(
        ("007", "k_nearest", {"mark": "1"}), ("007", "written 2.1", {"mark": "1", "key": ""})
    )
    make_folder(desk.out.parent / "pile", {"007.ipynb": work("Other words.", right=False)})
    desk.regrade()
    assert "Changed since you marked it (2)" in desk.output
    assert "It was: Grams outweigh" in (desk.out / "marks.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("item", ["total", "k_nearest", "written 2.1"])
@pytest.mark.parametrize("student", ["torn", "away"])
@pytest.mark.parametrize("regraded_between", [True, False])
def test_a_mark_for_missing_work_is_flagged_when_it_arrives(desk, item, student, regraded_between):
    roster = desk.out.parent / "roster.csv"
    roster.write_text("name\ntorn\naway\n")
    desk.regrade("--roster", roster)
    desk.enter((student, item, {"mark": "0"}))
    if regraded_between:
        desk.regrade()
        assert "Changed since" not in desk.output
    make_folder(desk.out.parent / "pile", {f"{student}.ipynb": work("Units.")})
    desk.regrade()
    assert f"{student}: {POINTS} for work that was missing or unreadable" in desk.output
    desk.regrade()
    assert f"Changed since you marked it (1)\n  {student}: {item}" in desk.output
    desk.enter((student, item, {"changed": ""}))
    desk.regrade()
    assert "Changed since" not in desk.output


def test_a_lesson_that_becomes_readable_or_unreadable_is_a_change_of_points(desk):
    pile, distances = desk.out.parent / "pile", BY_NUMBER["01"]
    first = as_file(solved(distances).notebook(distances))
    make_folder(pile, {"two/01.ipynb": first, "two/02.ipynb": b"{"})
    desk.regrade()
    make_folder(pile, {"two/02.ipynb": work()})
    desk.regrade()
    assert f"last run (1)\n  two: {POINTS} for work that was missing or unreadable" in desk.output
    make_folder(pile, {"two/02.ipynb": b"{"})
    desk.regrade()
    assert "last run (1)\n  two: no score now for k_nearest, majority_vote" in desk.output


def test_a_row_may_spell_a_student_as_the_roster_does_unless_two_share_the_name(desk):
    roster = desk.out.parent / "roster.csv"
    roster.write_text("name,username\nAda Roe,007\nLi Wei,silent\nLi Wei,torn\n")
    desk.enter(("Ada Roe", "total", {"mark": "1"}), ("Li Wei", "total", {"mark": "1"}))
    totals = desk.regrade("--roster", roster)
    assert (totals["007"], totals["silent"], totals["torn"]) == (1, POINTS, None)
    assert "Marks for nobody in this pile (1)\n  Li Wei: total" in desk.output


def test_totals_for_many_absentees_do_not_make_it_another_class(desk):
    absent = list("abcdefg")
    (desk.out.parent / "roster.csv").write_text("\n".join(["name", *absent]))
    desk.regrade("--roster", desk.out.parent / "roster.csv")
    desk.enter(*((name, "total", {"mark": "0"}) for name in absent))
    assert desk.regrade() == desk.regrade()


def test_an_empty_submission_is_explained_in_a_sentence(desk):
    (desk.out.parent / "pile/empty").mkdir()
    desk.regrade()
    assert desk.grades["empty"]["note"] == "Could not read the submission: it holds no files."


def test_marks_outlast_a_run_without_their_student(desk):
    desk.enter(("007", "adjustment", {"mark": "+1"}))
    (desk.out.parent / "pile/007.ipynb").unlink()
    assert "007" not in desk.regrade()
    assert "Marks for nobody" in desk.output and not (desk.out / "feedback/007.html").exists()
    make_folder(desk.out.parent / "pile", PILE)
    assert desk.regrade()["007"] == POINTS + 1


@pytest.mark.parametrize(
    ("item", "cells", "cause"),
    [
        ("written 2.1", {"mark": "1-May"}, "'1-May' is not a number"),
        ("written 2.1", {"mark": "15"}, "is not from 0 to"),
        ("k_nearst", {"mark": "1"}, "not an exercise's name"),
        ("written 2.1", {"mark": "1", "student": "silent"}, "has the key of 007"),
        ("adjustment", {"mark": "1", "key": f"v2-{'0' * 12}-{'0' * 8}"}, "newer knn-course"),
    ],
)
def test_a_bad_mark_stops_the_run_before_anything_changes(desk, item, cells, cause):
    desk.enter(("007", item, cells))
    before = snapshot(desk.out)
    desk.regrade(status=1)
    assert cause in desk.output and "marks.csv, row" in desk.output
    assert snapshot(desk.out) == before


def test_marks_that_went_astray_stop_the_run(desk):
    desk.enter(("007", "adjustment", {"mark": "1"}))
    desk.regrade()
    (desk.out / "marks.csv").rename(desk.out / "mine.csv")
    desk.regrade(status=1)
    assert "held marks and is gone" in desk.output
    (desk.out / "marks.xlsx").write_bytes(b"PK")
    (desk.out / "results.json").write_text(json.dumps(desk.results | {"marks_entered": 0}))
    desk.regrade(status=1)
    assert "Save it as CSV" in desk.output


def test_an_edited_gradebook_is_kept(desk):
    (desk.out / "grades.csv").write_bytes(b"my own edits")
    desk.regrade()
    assert list(snapshot(desk.out / "backups").values()) == [b"my own edits"]


def test_an_interrupted_run_leaves_the_last_one_whole(desk, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(running, "report_page", interrupt)
    desk.enter(("007", "adjustment", {"mark": "1"}))
    before = snapshot(desk.out)
    desk.regrade(status=1)
    assert snapshot(desk.out) == before


def test_a_fault_in_the_grader_is_no_zero_and_spares_the_others(desk, monkeypatch):
    def faulty(self, lesson, answers, practice, sound=Grader.grade):
        wrong = choices(K_NEAREST, False)[0].code.strip() in answers["k_nearest"].code
        return 1 / 0 if wrong else sound(self, lesson, answers, practice)

    monkeypatch.setattr(Grader, "grade", faulty)
    assert desk.regrade(status=1) == {"007": POINTS, "josé": None, "silent": POINTS, "torn": None}
    assert "The grader itself failed" in desk.output


def test_a_folder_of_format_1_is_still_understood(desk):
    shutil.copytree(STORED, desk.out, dirs_exist_ok=True)
    stored = desk.results
    assert desk.regrade() == {"007": POINTS + 1.5, "josé": 1, "silent": POINTS - 1, "torn": 3}
    assert desk.results["seed"] == stored["seed"] and "Changed since" not in desk.output
    assert stored.keys() <= desk.results.keys()
    for name, student in stored["students"].items():
        assert student.keys() <= desk.students[name].keys()
        assert student["marks"] == desk.students[name]["marks"]
    old, new = (r["students"]["josé"]["exercises"]["k_nearest"] for r in (stored, desk.results))
    assert old.keys() <= new.keys()


@pytest.mark.parametrize(
    ("record", "cause"), [('{"format": 2}', "newer knn-course"), ('{"format": 1, "se', "damaged")]
)
def test_a_record_that_cannot_be_understood_is_left_alone(desk, record, cause):
    (desk.out / "results.json").write_text(record)
    assert cause in grade(desk.out.parent / "pile", desk.out, status=1).output
    assert (desk.out / "results.json").read_text() == record


@pytest.mark.parametrize("scale", ["--scale", "--no-scale"])
def test_an_upload_leaves_excused_and_ungraded_students_as_they_were(desk, scale):
    rows = [["Student", "ID", "SIS Login ID", "Section", "Lab (9)"]]
    rows += [["Points Possible", "", "", "", "1000,00"], ["A", "1", "007", "", "1,00"]]
    rows += [
        ["B", "2", "silent", "", "EX"],
        ["C", "3", "torn", "", "4,00"],
        ["D", "4", "d", "", ""],
    ]
    (desk.out.parent / "export.csv").write_bytes(saved(rows, ";"))
    desk.regrade("--roster", desk.out.parent / "export.csv", scale)
    total = POINTS * 1000 / desk.results["max_total"] if scale == "--scale" else POINTS
    rows[2][-1] = f"{round(total, 2):g}".replace(".", ",")
    assert (desk.out / "upload-canvas.csv").read_bytes() == saved(rows, ";")
    assert "For 1, that replaced" in desk.output and desk.grades["d_4"]["status"] == "absent"
