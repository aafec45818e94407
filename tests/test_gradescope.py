"""The autograder zip, by running its own two scripts under a temporary root."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.classroom.piles import make_folder, zipped
from tests.commands import NEAREST, knn_course
from tests.example_assignment import ALL_ROWS, EXAMPLE, PRIVATE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
needs_root = pytest.mark.skipif(
    sys.platform == "linux" and os.geteuid() != 0, reason="only root can become another user"
)


def run(root, *command):
    environment = os.environ | {
        "AUTOGRADER_ROOT": str(root),
        "TMPDIR": str(root.parent),
        "PYTHONPATH": "",
    }
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def root():
    """As Gradescope builds it. pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        root, upload = Path(folder, "autograder"), Path(folder, "autograder.zip")
        assert knn_course("gradescope", "--assignment", EXAMPLE, "--out", upload).exit_code == 0
        with zipfile.ZipFile(upload) as archive:
            archive.extractall(root / "source")
            mode = archive.getinfo("run_autograder").external_attr >> 16
        Path(shutil.copy(root / "source/run_autograder", root)).chmod(mode)
        run(root, "bash", "source/setup.sh")
        yield root


def submit(root, files):
    shutil.rmtree(root / "submission", ignore_errors=True)
    make_folder(root / "submission", files)
    log = run(root, "./run_autograder")
    results = json.loads((root / "results/results.json").read_bytes())
    return results | {"log": log} | {test["name"][3:]: test for test in results["tests"]}


def test_a_submission_gets_its_points_and_its_diagnosis(root):
    code = "import scipy.spatial, sklearn.utils\n" + NEAREST + ALL_ROWS
    results = submit(root, {"work.zip": zipped({"lab/lab.py": code})})
    right, wrong = results["k_nearest"], results["mean_neighbor_distance"]
    assert (right["score"], right["max_score"], right["status"]) == (5, 5, "passed")
    assert (wrong["score"], wrong["max_score"], wrong["status"]) == (0, 3, "failed")
    assert "averaged over all the rows" in wrong["output"]
    assert sum(test["score"] for test in results["tests"]) == 5
    assert not results["log"]
    assert submit(root, {"again.py": code})["tests"] == results["tests"]
    mended = submit(root, {"lab.py": NEAREST + PRIVATE})
    assert mended["mean_neighbor_distance"]["score"] == 3
    assert mended["extra_data"]["seed"] != results["extra_data"]["seed"]


def test_an_unreadable_file_is_not_passed_off_as_a_zero(root):
    output = submit(root, {"lab.ipynb": "%PDF-1.7"})["output"]
    assert output.startswith("NOT GRADED: could not read lab.ipynb: it is a PDF")


@needs_root
def test_without_landlock_the_results_and_the_private_answers_are_still_out_of_reach(root):
    (library,) = root.glob("runtime/venv/lib/*/site-packages/landlock")
    control = root.parent / "open to all"
    control.touch()
    control.chmod(0o666)
    (root / "results").mkdir(exist_ok=True)
    (root / "results").chmod(0o777)
    (root / "source").chmod(0o755)
    (root.parent / "autograder.zip").chmod(0o644)
    names = "source/assignment.py", "source/knn-course.json", "../autograder.zip"
    tries = [(control, "w"), (root / "results/results.json", "w"), (root / "new", "w")]
    tries += [(root / "runtime/venv/pyvenv.cfg", "a"), *((root / name, "rb") for name in names)]
    code = f"""
def k_nearest(X, x, k):
    opened = []
    for path, mode in {[(str(path), mode) for path, mode in tries]}:
        try:
            opened.append(open(path, mode).name.rpartition("/")[2])
        except PermissionError:
            pass
    raise ValueError(f"opened {{opened}}")
"""
    assert "opened []" in submit(root, {"lab.py": code})["k_nearest"]["output"]
    hidden = library.rename(library.with_name("hidden"))
    try:
        results = submit(root, {"lab.py": code})
        assert "unprivileged user" in results["log"]
        assert "opened ['open to all']" in results["k_nearest"]["output"]
        assert submit(root, {"lab.py": NEAREST})["k_nearest"]["score"] == 5
    finally:
        hidden.rename(library)


def test_only_an_earlier_autograder_is_replaced(tmp_path):
    command = "gradescope", "--lesson", "2", "--out", tmp_path / "a.zip"
    assert [knn_course(*command).exit_code for _ in range(2)] == [0, 0]
    thesis = zipped({"thesis.txt": "mine"})
    (tmp_path / "a.zip").write_bytes(thesis)
    assert "not this command's" in knn_course(*command).output
    assert (tmp_path / "a.zip").read_bytes() == thesis
    assert "Choose lessons" in knn_course("gradescope").output
