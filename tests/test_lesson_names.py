"""Every command takes the same spellings of a lesson, and refuses the same ones."""

import pytest

from tests.commands import knn_course

COMMANDS = {
    "start": ["start", "--no-open", "--reset"],
    "build": ["build", "--check", "--lesson"],
    "handout": ["handout", "--lesson"],
    "gradescope": ["gradescope", "--lesson"],
    "grade": ["grade", "pile", "--out", "out", "--trusted", "--jobs", "1", "--lesson"],
}


@pytest.fixture(params=COMMANDS)
def run_with(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pile").mkdir()
    (tmp_path / "pile/ada.py").write_text("def k_nearest(X, x, k):\n    return 0\n", "utf-8")
    return lambda name: knn_course(*COMMANDS[request.param], name)


@pytest.mark.parametrize("name", ["2", "02_knn_by_hand.ipynb"])
def test_a_lesson_goes_by_its_number_or_its_notebook(run_with, name):
    result = run_with(name)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", ["77", "knn_by_hand", "", "_"])
def test_any_other_name_is_refused_with_the_choices(run_with, name, tmp_path):
    result = run_with(name)
    assert result.exit_code != 0
    assert "There is no lesson" in result.output
    assert "Choose from 00, 01, 02" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["pile"]
