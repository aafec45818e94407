"""Time what a learner waits for in a real kernel: Run All, each check and each slider move."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from autograder.authoring.editions import edition
from autograder.checking.lesson import Lesson
from autograder.exercises import LESSONS
from autograder.locations import SOLVED_NOTEBOOKS
from tests.samples import samples

TIME_CHECKS = """
import gc, json, resource, time
import autograder, coursekit.sliders
_figures = {"checks": {}, "moves": [], "moves_cpu": [], "errors": []}
_check, _started = autograder.check, time.perf_counter()
def _timed_check(function):
    start = time.perf_counter()
    result = _check(function)
    _figures["checks"][function.__name__] = time.perf_counter() - start
    return result
autograder.check = _timed_check
"""
MOVE_SLIDERS = """
_figures["seconds"] = time.perf_counter() - _started
_figures["peak"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
coursekit.sliders._error_report = lambda error: _figures["errors"].append(repr(error)) or {}
for _slider in [o for o in gc.get_objects() if type(o) is coursekit.sliders._SliderWidget]:
    _first, _count = _slider.index, len(_slider.options)
    for _index in [*sorted({0, _count // 3, _count // 2, _count - 1} - {_first}), _first]:
        _start, _cpu = time.perf_counter(), time.process_time()
        _slider.index = _index
        _figures["moves"].append(time.perf_counter() - _start)
        _figures["moves_cpu"].append(time.process_time() - _cpu)
print(json.dumps(_figures))
"""


def run(lesson: Lesson, answers: dict[str, str]) -> dict:
    """Run the solved lesson, with `answers` in place of the worked ones."""
    notebook = edition(lesson, solved=True)
    for cell in notebook.cells:
        name = "".join(cell.metadata.get("tags", [])).removeprefix("exercise:")
        if name in answers:
            cell.source = f"{answers[name]}\ncheck({name})"
    notebook.cells = [new_code_cell(TIME_CHECKS), *notebook.cells, new_code_cell(MOVE_SLIDERS)]
    with tempfile.TemporaryDirectory() as empty:
        NotebookClient(notebook, resources={"metadata": {"path": empty}}).execute()
    return json.loads(notebook.cells[-1].outputs[-1].text)


def command_seconds(*arguments: object) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "autograder", *arguments]
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds) * 1e3:.0f} ms, worst {max(seconds) * 1e3:.0f} ms"


@click.command(help=__doc__)
@click.option("--lesson", "numbers", multiple=True, type=click.Choice([x.number for x in LESSONS]))
@click.option("--right", type=int, help="Use the nth right sample answer to each exercise.")
@click.option("--wrong", type=int, help="Use the nth wrong one.")
def main(numbers: list[str], right: int | None, wrong: int | None) -> None:
    nth, answers = right if wrong is None else wrong, {}
    for name in {sample.exercise for sample in samples()} if nth is not None else ():
        own = [s.code for s in samples() if s.exercise == name and s.right == (wrong is None)]
        answers[name] = own[nth % len(own)]
    checks, moves, moves_cpu = {}, [], []
    for lesson in (lesson for lesson in LESSONS if lesson.number in numbers or not numbers):
        figures = run(lesson, answers)
        checks, moves = checks | figures["checks"], moves + figures["moves"]
        moves_cpu += figures["moves_cpu"]
        sliders = f", sliders {spread(figures['moves'])}" if figures["moves"] else ""
        whole = f"{figures['seconds']:.1f} s, {figures['peak']:.0f} MB"
        print(f"{lesson.notebook}: {whole}{sliders}", *set(figures["errors"]), flush=True)
    print(f"first check of each exercise: {spread([*checks.values()])}")
    for name in sorted(checks, key=checks.get, reverse=True)[:6]:
        print(f"  {name} {checks[name] * 1e3:.0f} ms")
    print(f"slider moves: {spread(moves or [0])}")
    print(f"slider moves, processor time: {spread(moves_cpu or [0])}")
    print(f"knn-course check, whole course: {command_seconds('check', SOLVED_NOTEBOOKS):.2f} s")
    print(f"knn-course --help: {command_seconds('--help'):.2f} s")


if __name__ == "__main__":
    main()
