"""Grade one class with knn-course, nbgrader and otter-grader in turn, each on every core.

The peers get notebooks that hold only the answers and five small test cases for each. They run
from an environment of their own, with numpy, scipy, scikit-learn and ipykernel.
"""

import json
import os
import pickle
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import click
import nbformat
from nbformat.v4 import new_code_cell, new_notebook

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from autograder.authoring.editions import METADATA
from autograder.checking.examples import size
from autograder.checking.exercise import Exercise
from autograder.checking.stubs import stub
from autograder.exercises import LESSONS
from autograder.notebook.checks import suite_for
from benchmarks.grading import write_class

LESSON = LESSONS[2]
EXERCISES = [exercise for exercise in LESSON.exercises if exercise.points]
CORES = os.cpu_count() or 1
CASES = 5
IMPORTS = "import numpy as np"
Class = dict[str, dict[str, str]]
"""Each student's code for each exercise."""


def asserts(exercise: Exercise) -> list[str]:
    suite = suite_for(exercise)
    pairs = zip(suite.cases, suite.expected, strict=True)
    small = [(case, right) for case, right in pairs if not case.tied and size(case.args) < 200]
    compare = (
        "assert_allclose" if exercise.name in ("knn_regress", "standardize") else "assert_equal"
    )
    lines = ["import numpy as np", "from numpy import array"]
    for case, right in small[:CASES]:
        call = f"{exercise.name}(*{case.args!r})"
        if isinstance(right, tuple):
            call, right = f"{call}[1]", right[1]
        slack = ", atol=1e-4" if compare == "assert_allclose" else ""
        lines.append(f"np.testing.{compare}(np.asarray({call}), {right!r}{slack})")
    return lines


def run(*command: object, cwd: Path) -> None:
    subprocess.run([str(part) for part in command], cwd=cwd, check=True, capture_output=True)


def timed(work: Callable, jobs: list) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, jobs))
    return time.perf_counter() - start


def save(cells: list, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), path)


def nbgrader(students: Class, folder: Path) -> tuple[float, list[float]]:
    """It grades one notebook at a time, so each core gets its own course and share of the class."""

    def cell(text: str, name: str, **role: object) -> dict:
        flags = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        return new_code_cell(text, metadata={"nbgrader": flags | {"grade_id": name} | role})

    source = [new_code_cell(IMPORTS)]
    for e in EXERCISES:
        test = cell("\n".join(asserts(e)), f"test_{e.name}", grade=True, points=e.points)
        source += [cell(stub(e), e.name, solution=True), test]
    courses = [folder / f"course{core}" for core in range(CORES)]
    for core, course in enumerate(courses):
        save(source, course / "source/knn/knn.ipynb")
        run("nbgrader", "generate_assignment", "knn", "--CourseDirectory.course_id=c", cwd=course)
        for name in list(students)[core::CORES]:
            cells = nbformat.read(course / "release/knn/knn.ipynb", as_version=4).cells
            for own in cells:
                task = own.metadata.get("nbgrader", {}).get("grade_id")
                own.source = students[name].get(task, own.source)
            save(cells, course / f"submitted/{name}/knn/knn.ipynb")
    seconds = timed(lambda course: run("nbgrader", "autograde", "knn", cwd=course), courses)
    totals = []
    for course in courses:
        with closing(sqlite3.connect(course / "gradebook.db")) as book:
            query = "SELECT SUM(auto_score) FROM grade GROUP BY notebook_id"
            totals += [total for (total,) in book.execute(query)]
    return seconds, totals


def otter(students: Class, folder: Path) -> tuple[float, list[float]]:
    """`otter run` is its way to grade without Docker."""
    (folder / "tests").mkdir(parents=True)
    for e in EXERCISES:
        code = "\n".join(f">>> {line}".replace("\n", " ") for line in asserts(e))
        suite = {"type": "doctest", "cases": [{"code": code, "hidden": False, "locked": False}]}
        test = {"name": e.name, "points": e.points, "suites": [suite]}
        text = f"OK_FORMAT = True\ntest = {test!r}\n"
        (folder / f"tests/{e.name}.py").write_text(text, encoding="utf-8")
    run("otter", "generate", "--tests-dir", "tests", "--output-path", "autograder.zip", cwd=folder)
    for name, answers in students.items():
        save([*map(new_code_cell, [IMPORTS, *answers.values()])], folder / name / "knn.ipynb")

    def grade(name: str) -> None:
        run("otter", "run", "-a", folder / "autograder.zip", "knn.ipynb", cwd=folder / name)

    seconds = timed(grade, list(students))
    results = (json.loads((folder / name / "results.json").read_bytes()) for name in students)
    return seconds, [sum(test.get("score", 0) for test in r["tests"]) for r in results]


def ours(submissions: Path, out: Path) -> tuple[float, list[float]]:
    command = [sys.executable, "-m", "autograder", "grade", submissions, "--out", out]
    seconds = timed(lambda _: run(*command, cwd=out.parent), [None])
    students = json.loads((out / "results.json").read_bytes())["students"].values()
    return seconds, [sum(e["points"] for e in s["exercises"].values()) for s in students]


def no_grader(students: Class, folder: Path) -> float:
    """The seconds that the answers themselves take on our cases, which bounds any ratio."""
    cases = [(e.name, case.args) for e in EXERCISES for case in suite_for(e).cases]
    variables = {name: value for e in EXERCISES for name, value in e.variables.items()}
    programs = ["\n".join(answers.values()) for answers in students.values()]
    jobs = [folder / f"job{core}" for core in range(CORES)]
    for core, job in enumerate(jobs):
        job.write_bytes(pickle.dumps((programs[core::CORES], cases, variables)))
    script = Path(__file__).with_name("no_grader.py")
    return timed(lambda job: run(sys.executable, script, job, cwd=folder), jobs)


@click.command(help=__doc__)
@click.argument("environment", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--students", "count", default=200)
@click.option(
    "--otter-students", default=20, help="It starts anew for each, so a few give its rate."
)
def main(environment: Path, count: int, otter_students: int) -> None:
    os.environ["PATH"] = os.pathsep.join([str(environment / "bin"), os.environ["PATH"]])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        written = write_class(folder / "class", [LESSON], count)
        students = {s.name: {e.name: s.answers[e.name] for e in EXERCISES} for s in written}
        few = dict(list(students.items())[:otter_students])
        graders = {
            "knn-course": lambda: ours(folder / "class", folder / "out"),
            "nbgrader": lambda: nbgrader(students, folder / "nbgrader"),
            "otter-grader": lambda: otter(few, folder / "otter"),
        }
        print(f"the answers alone: {no_grader(students, folder):.1f} s", flush=True)
        own_rate = None
        for name, grader in graders.items():
            seconds, totals = grader()
            rate = len(totals) / seconds
            own_rate = own_rate or rate
            full = totals.count(sum(exercise.points for exercise in EXERCISES))
            graded = f"{len(totals)} graded, {full} with full marks"
            print(
                f"{name}: {seconds:.1f} s, {graded}; ours is {own_rate / rate:.1f}× as fast",
                flush=True,
            )


if __name__ == "__main__":
    main()
