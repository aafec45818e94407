"""`knn-course start` never loses work."""

import json
import os
import shutil
import sys

import pytest

from autograder.locations import NOTEBOOKS
from tests.commands import knn_course

LESSON, BESIDE = "02_lesson.ipynb", "02_lesson_new.ipynb"


def write(path, *sources, **extra):
    cells = [{"cell_type": "code", "source": source, **extra} for source in sources]
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8")


def sources(folder):
    return {
        path.relative_to(folder).as_posix(): [c["source"] for c in json.loads(text)["cells"]]
        for path in folder.rglob("*.ipynb")
        if (text := path.read_text(encoding="utf-8"))
    }


@pytest.fixture
def course(tmp_path, monkeypatch):
    originals = tmp_path / "originals"
    originals.mkdir()
    write(originals / LESSON, "v1")
    monkeypatch.setattr(sys.modules["autograder.commands.start"], "NOTEBOOKS", originals)
    monkeypatch.chdir(tmp_path)
    start()
    return originals


@pytest.fixture
def work(course):
    """Here, the copy of the one-lesson course."""
    return course.with_name("work")


def start(*arguments, status=0):
    result = knn_course("start", "--no-open", *arguments)
    assert result.exit_code == status, result.output
    return result.output


def test_the_first_start_copies_every_lesson(tmp_path):
    start(tmp_path / "my léssons")
    copied = {path.name: path.read_bytes() for path in (tmp_path / "my léssons").glob("*.ipynb")}
    assert copied == {path.name: path.read_bytes() for path in NOTEBOOKS.glob("*.ipynb")}
    assert len(copied) == 10


def test_without_an_update_nothing_changes(work):
    write(work / LESSON, "mine")
    start()
    assert sources(work) == {LESSON: ["mine"]}


def test_an_update_replaces_a_lesson_that_was_only_run(course, work):
    write(work / LESSON, "v1", "", outputs=[{"text": "hello"}], execution_count=1)
    write(course / LESSON, "v2")
    assert "Updated" in start()
    assert sources(work) == {LESSON: ["v2"]}


def test_an_update_goes_beside_an_edited_lesson_once(course, work):
    write(work / LESSON, "v1", "mine")
    write(course / LESSON, "v2")
    assert BESIDE in start()
    assert sources(work) == {LESSON: ["v1", "mine"], BESIDE: ["v2"]}
    (work / BESIDE).unlink()
    start()
    assert sources(work) == {LESSON: ["v1", "mine"]}


def test_a_second_update_replaces_the_copy_beside_only_if_that_is_untouched(course, work):
    write(work / LESSON, "mine")
    for version in "v2", "v3":
        write(course / LESSON, version)
        start()
    assert sources(work) == {LESSON: ["mine"], BESIDE: ["v3"]}
    write(work / BESIDE, "mine too")
    write(course / LESSON, "v4")
    start()
    assert sources(work) == {
        LESSON: ["mine"],
        BESIDE: ["mine too"],
        "02_lesson_new_2.ipynb": ["v4"],
    }


def test_work_survives_the_loss_of_the_ledger(course, work):
    write(work / LESSON, "mine")
    (work / ".delivered").unlink()
    start()
    assert sources(work) == {LESSON: ["mine"], BESIDE: ["v1"]}


def test_a_damaged_notebook_is_kept(course, work):
    (work / LESSON).write_bytes(b'{"cells": [{"source": "half of my w')
    write(course / LESSON, "v2")
    start()
    assert (work / LESSON).read_bytes().endswith(b"half of my w")


def test_each_reset_keeps_its_own_backup(work):
    for attempt in "first", "second":
        write(work / LESSON, attempt)
        start("--reset", "2")
    assert sources(work) == {
        LESSON: ["v1"],
        "backups/02_lesson.ipynb": ["first"],
        "backups/02_lesson_2.ipynb": ["second"],
    }


def test_bad_requests_name_their_cause_and_change_nothing(course, work):
    write(work / LESSON, "mine")
    assert "no lesson 77. Choose from 02." in start("--reset", "02", "--reset", "77", status=2)
    assert "holds the originals" in start(course, status=2)
    assert "Could not write" in start(work / LESSON / "below a file", status=1)
    assert sources(work) == {LESSON: ["mine"]}


def test_a_folder_moved_to_another_place_carries_on(course, work):
    moved = shutil.move(work, work.with_name("elsewhere"))
    write(course / LESSON, "v2")
    start(moved)
    assert sources(moved) == {LESSON: ["v2"]}


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Run `start` on the real lessons, and give the address that JupyterLab is told to open."""
    launches = []
    monkeypatch.setattr("autograder.learner.lab.LabApp.launch_instance", launches.append)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.chdir(tmp_path)

    def opened(*arguments):
        assert knn_course("start", tmp_path, *arguments).exit_code == 0
        (url,) = (option for option in launches[-1] if "default_url" in option)
        return url.partition("/lab/tree/")[2]

    return opened


def test_start_opens_the_lesson_that_was_reset_or_else_the_last_saved(opened, tmp_path):
    assert opened() == "00_start_here.ipynb"
    # Both are older than the untouched lessons, as they are after an update.
    for name, saved in ("03_choosing_k.ipynb", 2000), ("06_dbscan.ipynb", 1000):
        write(tmp_path / name, "mine")
        os.utime(tmp_path / name, (saved, saved))
    assert opened() == "03_choosing_k.ipynb"
    assert opened("--reset", "2") == "02_knn_by_hand.ipynb"
    write(tmp_path / "my copy #2.ipynb", "mine")
    assert opened() == "my%20copy%20%232.ipynb"
