"""Installed from a wheel, away from the checkout, the course starts, checks and grades."""

import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from autograder.exercises import LESSONS
from autograder.locations import ROOT
from tests.classroom.runs import TRUST, Run


def test_the_wheel_holds_a_working_course(tmp_path, monkeypatch):
    def run(*command, status=0):
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        ROOT,
    )
    venv.create("env", symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars=dict.fromkeys(("base", "platbase"), tmp_path / "env"))
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    pip = [sys.executable, "-m", "pip", "--python", "env"]
    run(*pip, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # The dependencies are borrowed, so that the test needs no network.
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")

    course, solved = scripts / "knn-course", packages / "solutions/notebooks/02_knn_by_hand.ipynb"
    where = run(scripts / "python", "-c", "import autograder; print(autograder.__file__)")
    assert Path(where.strip()).is_relative_to(packages)
    run(scripts / "python", "-c", "from coursekit import datasets; datasets.penguins()")
    run(course, "start", "--no-open")
    assert len(list(Path("work").glob("*.ipynb"))) == len(LESSONS)
    assert "Next: in 00_start_here.ipynb" in run(course, "check", status=1)
    run(course, "check", solved)
    Path("class").mkdir()
    Path("class/ada.ipynb").write_bytes(solved.read_bytes())
    run(course, "grade", "class", "--out", "out", *TRUST)
    (row,) = Run(Path("out"), "").table("grades.csv")
    assert float(row["total"]) == sum(exercise.points for exercise in LESSONS[2].exercises)
