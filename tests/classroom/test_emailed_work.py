"""A file that reached the instructor outside the LMS, and lies beside its download."""

import json
import zipfile

import pytest

from tests.classroom.classes import as_file
from tests.classroom.gradebooks import TABLES
from tests.classroom.lesson02 import CURRENT, FULL, POINTS, work
from tests.classroom.mishaps import RIGHT, edited
from tests.classroom.piles import make_folder, make_zip, zipped
from tests.classroom.runs import grade, snapshot, totals
from tests.classroom.spreadsheets import saved

# José's file in the download, then he and Wei as the gradebook spells them.
SYSTEMS = {
    "canvas": ("nunezjose_11_901_a.ipynb", "nunezjose_11", "liwei_12"),
    "moodle": ("José Núñez_11_assignsubmission_file/a.ipynb", "José Núñez_11", "Wei Li_12"),
    "blackboard": ("KNN_11_attempt_2026-10-01-09-30-00_a.ipynb", "11", "12"),
}


def first_run(tmp_path, system, with_roster=True):
    download = zipped({SYSTEMS[system][0]: work(right=False)})
    pile = make_folder(tmp_path / "pile", {"submissions.zip": download})
    (tmp_path / "roster.csv").write_bytes(saved(TABLES[system]))
    options = ["--roster", tmp_path / "roster.csv"] * with_roster
    out = grade(pile, tmp_path / "out", *options).out
    return lambda emailed: grade(make_folder(pile, emailed), out, *options)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("name", ["{}.ipynb", "{}/new.ipynb"])
def test_under_the_gradebooks_spelling_it_replaces_the_upload(tmp_path, system, name):
    _, jose, _ = SYSTEMS[system]
    graded = first_run(tmp_path, system, with_roster=False)({name.format(jose): work()})
    assert totals(graded) == {jose: POINTS}
    assert "Check that the right file was graded" in graded.output


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_a_roster_the_students_own_name_does(tmp_path, system):
    _, jose, wei = SYSTEMS[system]
    graded = first_run(tmp_path, system)({"josé núñez.ipynb": work()})
    assert totals(graded) == {jose: POINTS, wei: None}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("as_in_gradebook", [True, False])
def test_an_absent_students_work_fills_their_row(tmp_path, system, as_in_gradebook):
    _, jose, wei = SYSTEMS[system]
    name = wei if as_in_gradebook else "Wei Li"
    graded = first_run(tmp_path, system)({f"{name}.ipynb": work()})
    assert totals(graded) == {jose: 0, name: POINTS}
    assert "Graded last time" not in graded.output and "Matches no" not in graded.output


def test_a_name_that_two_students_share_joins_neither(tmp_path):
    regrade = first_run(tmp_path, "moodle")
    twin = ["Participant 13", "José Núñez", "No submission", "", "12.50", "-"]
    (tmp_path / "roster.csv").write_bytes(saved([*TABLES["moodle"], twin]))
    graded = regrade({"José Núñez.ipynb": work()})
    assert totals(graded)["José Núñez_11"] == 0
    assert "Matches no single row of the roster (1)" in graded.output


def test_one_mended_function_leaves_the_other_answers_standing(tmp_path):
    upload, jose, _ = SYSTEMS["canvas"]
    flawed = edited(CURRENT, "def standardize(X_train, X_test):\n    return X_train, X_test")
    files = {"submissions.zip": zipped({upload: as_file(flawed)}), f"{jose}.py": RIGHT}
    graded = grade(make_folder(tmp_path / "pile", files), tmp_path / "out")
    assert totals(graded) == {jose: FULL}
    assert "graded as a correction" in graded.output


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_penalty_entered_for_an_absent_student_meets_their_late_work(tmp_path, system):
    regrade = first_run(tmp_path, system)
    marks = tmp_path / "out/marks.csv"
    row = f"adjustment,{SYSTEMS[system][2]},,"
    marks.write_bytes(marks.read_bytes().replace(row.encode(), f"{row}-1".encode()))
    assert totals(regrade({"Wei Li.ipynb": work()}))["Wei Li"] == POINTS - 1


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("name", ["{}.ipynb", "{}/new.ipynb"])
@pytest.mark.parametrize("download", ["pile/submissions.zip", "submissions (1).zip"])
def test_the_download_alone_does_not_undo_an_emailed_fix(tmp_path, system, name, download):
    _, jose, _ = SYSTEMS[system]
    emailed = name.format(jose)
    out = first_run(tmp_path, system, with_roster=False)({emailed: work()}).out
    (tmp_path / download).write_bytes((tmp_path / "pile/submissions.zip").read_bytes())
    before = snapshot(out)
    refused = grade(tmp_path / download, out, status=1)
    assert f"lacks newer work: {emailed}." in refused.output
    assert snapshot(out) == before

    (tmp_path / "pile" / emailed).unlink()
    graded = grade(tmp_path / download, out)
    assert totals(graded) == {jose: 0}
    assert f"{jose}: k_nearest from {POINTS} to 0" in graded.output


def test_a_new_download_with_a_resubmission_may_be_graded_alone(tmp_path):
    _, jose, _ = SYSTEMS["canvas"]
    out = first_run(tmp_path, "canvas", with_roster=False)({}).out
    again = make_zip(tmp_path / "again.zip", {"nunezjose_11_977_a-1.ipynb": work()})
    assert totals(grade(again, out)) == {jose: POINTS}


@pytest.mark.parametrize("student", ["liwei_12", "nunezjose_11"])
def test_a_file_that_is_renamed_for_its_student_has_not_left_the_pile(tmp_path, student):
    regrade = first_run(tmp_path, "canvas")
    assert "Matches no" in regrade({"w.ipynb": work()}).output
    (tmp_path / "pile/w.ipynb").rename(tmp_path / f"pile/{student}.ipynb")
    graded = regrade({})
    assert totals(graded)[student] == POINTS and "Graded last time" not in graded.output


def test_an_upload_says_when_it_lacks_written_answers(tmp_path):
    regrade = first_run(tmp_path, "canvas")
    assert "totals leave out" not in regrade({}).output
    assert "totals leave out" in regrade({"Wei Li.ipynb": work("Units.")}).output


def test_a_latecomer_who_is_left_out_again_is_named(tmp_path):
    regrade = first_run(tmp_path, "canvas")
    regrade({"Wei Li.ipynb": work()})
    (tmp_path / "pile/Wei Li.ipynb").unlink()
    assert "Graded last time, but not in this pile (1)\n  Wei Li" in regrade({}).output


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_second_download_beside_the_first_repeats_nothing(tmp_path, system):
    _, jose, _ = SYSTEMS[system]
    regrade = first_run(tmp_path, system)
    once = regrade({f"{jose}.ipynb": work()})
    record, summary = once.students, regrade({}).output
    twice = regrade({"submissions (1).zip": (tmp_path / "pile/submissions.zip").read_bytes()})
    assert twice.students == record
    assert twice.output == summary
    assert "has other answers" in once.output and "has other answers" in twice.report
    assert "Check that the right file was graded (1): as last time" in twice.output


def test_a_name_without_its_accents_finds_the_student(tmp_path):
    _, jose, wei = SYSTEMS["moodle"]
    graded = first_run(tmp_path, "moodle")({"Jose Nunez.ipynb": work()})
    assert totals(graded) == {jose: POINTS, wei: None}
    assert "Feedback for <bdi>José Núñez</bdi>" in graded.page(jose)


def test_a_name_with_other_accents_is_another_person(tmp_path):
    graded = first_run(tmp_path, "moodle")({"Josè Nùnez.ipynb": work()})
    assert totals(graded)["José Núñez_11"] == 0


def test_a_resubmission_under_the_same_name_is_told_apart_by_its_download(tmp_path):
    upload, jose, _ = SYSTEMS["moodle"]
    regrade = first_run(tmp_path, "moodle")
    with zipfile.ZipFile(tmp_path / "pile/later.zip", "w") as later:
        later.writestr(zipfile.ZipInfo(upload, (2099, 1, 1, 0, 0, 0)), work())
    graded = regrade({})
    assert totals(graded)[jose] == POINTS
    assert f"{upload} (in later.zip) was graded as the latest version" in graded.output
    assert f"Set aside {upload} (in submissions.zip)" in graded.page(jose)
    assert "lacks newer" in grade(tmp_path / "pile/submissions.zip", graded.out, status=1).output
    assert totals(grade(tmp_path / "pile/later.zip", graded.out))[jose] == POINTS


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("options", [[], ["--no-scale"]])
def test_a_regrade_keeps_the_roster_that_said_whose_a_file_is(tmp_path, system, options):
    first_run(tmp_path, system)({"José Núñez.ipynb": work()})
    pile, out, roster = (tmp_path / name for name in ("pile", "out", "roster.csv"))
    before = snapshot(grade(pile, out, "--roster", roster, *options).out)
    assert "The roster is the last run's" in grade(pile, out).output
    assert snapshot(out) == before

    roster.unlink()
    assert "roster.csv is no longer there" in grade(pile, out, status=1).output
    assert snapshot(out) == before


def test_a_folder_that_did_not_record_its_roster_asks_for_it(tmp_path):
    graded = first_run(tmp_path, "canvas")({})
    record = {key: value for key, value in graded.results.items() if key != "roster"}
    (graded.out / "results.json").write_text(json.dumps(record))
    assert "graded with --roster." in grade(tmp_path / "pile", graded.out, status=1).output


def test_canvas_s_test_student_is_not_missed(tmp_path):
    regrade = first_run(tmp_path, "canvas")
    row = ["Student, Test", "99", "", "5f3a", "A", "", ""]
    (tmp_path / "roster.csv").write_bytes(saved([*TABLES["canvas"], row]))
    graded = regrade({})
    assert list(totals(graded)) == ["liwei_12", "nunezjose_11"]
    assert "Student, Test" in (graded.out / "upload-canvas.csv").read_text(encoding="utf-8")
