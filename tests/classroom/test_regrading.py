"""A second run in one folder, late work, and pages that go back to the class."""

import json
import shutil
import zipfile

import pytest

from tests.classroom.deliveries import SYSTEMS, Enrolled
from tests.classroom.piles import make_folder, make_zip, zipped
from tests.classroom.runs import grade, snapshot

CLASS = ("ada", "bob", "cy", "dee")
ANSWERS = {
    "01": "def manhattan_distance(a, b):\n    return abs(a - b).sum()",
    "02": "def k_nearest(X, x, k):\n    return ((X - x) ** 2).sum(1).argsort()[:k]",
    "03": "def best_k(ks, scores):\n    return 1",
}


def work(students, *lessons, note=""):
    return {
        f"{student}/{number}.py": f"# {student} {note}\n{ANSWERS[number]}"
        for student in students
        for number in lessons
    }


FIRST = work(CLASS, "01", "02")


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    out = grade(make_folder(folder / "pile", FIRST), folder / "out").out
    with (out / "marks.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("adjustment,ada,,-10%,,A day late,,,\n")
    return grade(folder / "pile", out).out


@pytest.fixture(params=["today's record", "the first release's record"])
def out(request, first_run, tmp_path):
    out = shutil.copytree(first_run, tmp_path / "out")
    if "first release" in request.param:
        record = json.loads((out / "results.json").read_bytes())
        for student in record["students"].values():
            del student["files_digest"]
        (out / "results.json").write_text(json.dumps(record), encoding="utf-8")
    return out


@pytest.mark.parametrize(
    ("files", "options", "reason"),
    [
        (work(CLASS, "03"), [], "lesson 01, 02 and this run is on lesson 03"),
        (FIRST | work(CLASS, "03"), ["--lesson=03"], "this run is on lesson 03"),
        (work(CLASS, "02", "03"), [], "4 students in both, 4 have handed in other files"),
        (work(CLASS, "02"), [], "4 students in both, 4 have handed in other files"),
        (work(["eve", "flo", "gus"], "01", "02"), [], "lacks 4 of its 4 students"),
        (work(["ada", "flo", "gus"], "01", "02"), [], "lacks 3 of its 4 students"),
        (work(["late"], "01", "02"), [], "lacks 4 of its 4 students"),
        (work(["ada"], "01", "02", note="again"), [], "lacks 3 of its 4 students"),
    ],
)
def test_another_assignment_is_refused_and_nothing_changes(out, files, options, reason):
    before = snapshot(out)
    run = grade(make_folder(out.parent / "pile", files), out, *options, status=1)
    assert reason in run.output and "--out of its own" in run.output
    assert snapshot(out) == before


@pytest.mark.parametrize(
    "files", [FIRST | work(CLASS, "03"), work(CLASS, "01", "02", note="next term")]
)
def test_new_files_from_everyone_are_another_assignment(first_run, tmp_path, files):
    out = shutil.copytree(first_run, tmp_path / "out")
    assert "other files" in grade(make_folder(tmp_path / "pile", files), out, status=1).output


def test_a_regrade_may_drop_and_add_lessons_and_take_late_work(out):
    late = work(["late"], "01", "02") | work(["bob"], "02", note="again")
    pile = make_folder(out.parent / "pile", FIRST | late)
    run = grade(pile, out, "--lesson=02")
    assert run.students["ada"]["total"] == 1.8 and "from 25 at the last run to 14." in run.output
    run = grade(pile, out, "--lesson=01", "--lesson=02")
    assert run.students["ada"]["total"] == 2.7 and "from 14 at the last run to 25." in run.output
    assert "maximum" not in grade(pile, out).output


def test_a_mistyped_lesson_or_renamed_files_do_not_cost_the_folder(tmp_path):
    pile, out = make_folder(tmp_path / "pile", FIRST), tmp_path / "out"
    grade(pile, out, "--lesson=03")
    grade(pile, out, "--lesson=02")
    for student in CLASS:
        (pile / student).rename(pile / f"{student}2")
    assert grade(pile, out, "--lesson=02").students["ada2"]["total"] == 2


DOWNLOAD = zipped({"ada_1_11_a.py": ANSWERS["02"], "bob_2_12_a.py": "def k_nearest(X, x, k): 0"})


def test_late_work_beside_the_download_is_graded_with_the_class(tmp_path):
    pile = make_folder(tmp_path / "pile", {"submissions.zip": DOWNLOAD})
    grade(pile / "submissions.zip", tmp_path / "out")
    zipfile.ZipFile(pile / "submissions.zip").extractall(pile / "submissions")
    run = grade(make_folder(pile, {"ian.py": ANSWERS["02"]}), tmp_path / "out")
    totals = {name: student["total"] for name, student in run.students.items()}
    assert totals == {"ada_1": 2, "bob_2": 0, "ian": 2}
    assert "right file" not in run.output


@pytest.mark.parametrize(
    ("make", "name", "download"),
    [
        (make_zip, "lab.zip", DOWNLOAD),
        (make_folder, "downloads/lab.zip", DOWNLOAD),
        (make_zip, "submissions.zip", zipped(work(CLASS, "02"))),
    ],
    ids=["in a zip", "in a folder", "no LMS"],
)
def test_a_download_too_deep_to_open_is_refused(tmp_path, make, name, download):
    pile = make(tmp_path / "pile", {name: download, "ian.py": ANSWERS["02"]})
    assert f"{name} holds several students' work" in grade(pile, tmp_path / "out", status=1).output
    assert not snapshot(tmp_path / "out")


def test_moodle_gets_a_zip_in_which_each_participant_has_only_their_own_page(tmp_path):
    moodle, files = SYSTEMS["moodle"], {"a.py": ANSWERS["02"]}
    ada, wei = Enrolled(11, "Ada", "A", files), Enrolled(12, "芳", "王", files)
    emailed, absent = Enrolled(13, "Ian_11_x/y", "Ito", {}), Enrolled(14, "No", "Body", {})
    group = Enrolled(absent.number, "Blue", "Team", files)
    download = zipped({name: text for x in (ada, wei, group) for name, text in moodle.files(x)})
    pile = make_folder(tmp_path / "pile", {"lab.zip": download, "13@example.org.py": files["a.py"]})
    roster = tmp_path / "worksheet.csv"
    roster.write_bytes(moodle.save([moodle.header, *map(moodle.row, (ada, wei, emailed, absent))]))

    run = grade(pile, tmp_path / "out", "--roster", roster)

    with zipfile.ZipFile(run.out / "feedback-moodle.zip") as archive:
        pages = {tuple(name.split("_")[1:]): archive.read(name) for name in archive.namelist()}
    owners = {"11": "Ada A_11", "12": "芳 王_12", "13": "13@example.org"}
    assert pages == {
        (id, "assignsubmission", "file", "/feedback.html"): run.page(student).encode()
        for id, student in owners.items()
    }
    (tmp_path / "list.csv").write_text("name\nAda A\n")
    listed = grade(pile, run.out, "--roster", tmp_path / "list.csv")
    assert "grading worksheet as --roster" in listed.output
    assert not (run.out / "feedback-moodle.zip").exists()
