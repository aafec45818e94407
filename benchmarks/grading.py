"""Time `knn-course grade` as a whole process: confined on Linux, and with every output written.

The notebooks are whole lessons with their outputs, as a class would hand them in. Every student's
answers differ, and a third of the students make a mistake in each lesson.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from autograder.checking.lesson import Lesson
from autograder.exercises import LESSONS
from autograder.locations import SOLVED_NOTEBOOKS
from tests.classroom.classes import BY_NUMBER, Student, as_file, make_class
from tests.classroom.runs import AS_A_PROCESS

SAMPLE_SECONDS = 0.5


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    """Of all its processes together; 0 on Windows."""
    peak_bytes: int
    """Likewise, counting shared pages once where the system can tell."""
    surprises: list[str]
    """Each score that is not the one due."""


def write_class(folder: Path, lessons: Sequence[Lesson], count: int) -> list[Student]:
    """A folder of notebooks for each student. Their answers and due points are returned."""
    students = list(make_class(lessons, count))
    for student in students:
        (folder / student.name).mkdir(parents=True)
        for lesson in lessons:
            notebook = as_file(student.notebook(lesson, SOLVED_NOTEBOOKS))
            (folder / student.name / lesson.file_name).write_bytes(notebook)
    return students


def time_grade(pile: Path, students: Sequence[Student], jobs: int) -> Timing:
    """One run into a new folder."""
    with tempfile.TemporaryDirectory() as out:
        started, used, peak = time.perf_counter(), _children_cpu(), 0
        command = [*AS_A_PROCESS, str(pile), "--out", out, "--jobs", str(jobs)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            while process.returncode is None:
                peak = max(peak, _memory(process.pid))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=SAMPLE_SECONDS)
        seconds = time.perf_counter() - started
        if process.returncode:
            raise click.ClickException(f"grade ended with status {process.returncode}")
        results = json.loads(Path(out, "results.json").read_bytes())
    surprises = [
        f"seed {results['seed']}, {one.name}, {name}: {found['message']}"
        for one in students
        for name, found in results["students"][one.name]["exercises"].items()
        if found["points"] != one.points[name]
    ]
    surprises += [name for name, one in results["students"].items() if one["total"] is None]
    return Timing(seconds, _children_cpu() - used, peak, surprises)


def _children_cpu() -> float:
    return os.times().children_user + os.times().children_system


def _memory(pid: int) -> int:
    total, root = 0, psutil.Process(pid)
    for process in [root, *root.children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total


@click.command(help=__doc__)
@click.option("--lesson-02", "small", multiple=True, default=[1, 200], help="A class's size.")
@click.option("--course", "large", multiple=True, default=[100, 400], help="Likewise; 0 for none.")
@click.option("--jobs", default=2)
@click.option("--repeats", default=3, help="The median of this many runs is shown.")
def main(small: list[int], large: list[int], jobs: int, repeats: int) -> None:
    course = [lesson for lesson in LESSONS if any(one.points for one in lesson.exercises)]
    classes = [("lesson 02", [BY_NUMBER["02"]], count) for count in small if count]
    classes += [("the whole course", course, count) for count in large if count]
    print("| notebooks | students | seconds | CPU seconds | peak MB |\n|---|---|---|---|---|")
    for title, lessons, count in classes:
        with tempfile.TemporaryDirectory() as folder:
            students = write_class(Path(folder), lessons, count)
            runs = [time_grade(Path(folder), students, jobs) for _ in range(repeats)]
        run = sorted(runs, key=lambda run: run.seconds)[repeats // 2]
        figures = f"{run.seconds:.2f} | {run.cpu_seconds:.2f} | {run.peak_bytes / 1e6:.0f}"
        print(f"| {title} | {count} | {figures} |", flush=True)
        if surprises := [surprise for run in runs for surprise in run.surprises]:
            raise click.ClickException("\n".join(["These scores are not those due:", *surprises]))


if __name__ == "__main__":
    main()
