"""An answer that hangs, crashes or floods costs only its own exercise, live and saved."""

import sys
from dataclasses import replace

import pytest

from autograder.checking import budget
from autograder.checking.assessment import Assessment
from autograder.checking.exercise import Case, Exercise
from autograder.checking.lesson import Lesson
from autograder.checking.suite import Suite
from autograder.running.answers import find_answers
from autograder.running.grader import Grader
from autograder.running.hosts import SpawningHost
from autograder.running.live import LiveAnswers
from autograder.running.reading import Cell
from tests.samples import run_cells


def double(n):
    return 2 * n


def quadruple(n):
    return 4 * n


def halve(n):
    return n / 2


FIRST = Exercise(
    double, lambda rng: [Case("a number", (n,)) for n in range(1, 6)], (), "", 1, seconds=0.3
)
LESSON = Lesson(
    "99_toy", "Toy", (FIRST, replace(FIRST, solution=quadruple), replace(FIRST, solution=halve))
)
HALVE = "def halve(n):\n    return n / 2"
QUADRUPLE = "def quadruple(n):\n    return double(n=double(n))"
# On Windows, ctypes turns the fault into an exception.
BAD_ADDRESS = "OSError" if sys.platform == "win32" else "process ended"
LOOPS = {
    "plain": "while True:\n        pass",
    "ending in an if": "for i in iter(int, 1):\n        if i:\n            n += 1",
    "bare except": "while True:\n        try:\n            n\n        except:\n            pass",
    "sleeping": "import time\n    while True:\n        time.sleep(0.05)",
    "printing": "while True:\n        print('x' * 1000)",
}


@pytest.fixture(scope="module", params=["best host", "without fork"])
def any_grader(request):
    with Grader(0, confined=False) as grader:
        if request.param == "without fork":
            grader.host.close()
            grader.host = SpawningHost()
        yield grader


def saved(grader, *texts, lesson=LESSON):
    cells = [Cell("code", number, text) for number, text in enumerate(texts, 1)]
    return grader.grade(lesson, find_answers(cells, [lesson]))


def live(*texts, lesson=LESSON):
    assessment = Assessment(
        lesson.exercises, LiveAnswers(run_cells(texts), {}), lambda e: Suite(e, 0)
    )
    return {exercise.name: assessment.verdict(exercise) for exercise in lesson.exercises}


def statuses(verdicts):
    return [verdict.status for verdict in verdicts.values()]


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_a_loop_is_stopped_in_the_kernel(loop):
    tracer = sys.gettrace()
    verdicts = live(f"def double(n):\n    {loop}", HALVE)
    assert statuses(verdicts) == ["timeout", "missing", "passed"]
    assert "of `double`" in verdicts["double"].details[0]
    assert sys.gettrace() is tracer


@pytest.mark.parametrize("measure", ["steps", "memory"])
@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_a_measured_answer_passes_after_a_loop_was_stopped(any_grader, loop, measure):
    cases = [Case("a number", (3,), measure=measure)]
    measured = replace(FIRST, solution=halve, cases=lambda rng: cases)
    lesson = replace(LESSON, exercises=(FIRST, measured))
    texts = f"def double(n):\n    {loop}", HALVE
    assert statuses(saved(any_grader, *texts, lesson=lesson)) == ["timeout", "passed"]
    assert statuses(live(*texts, lesson=lesson)) == ["timeout", "passed"]


def test_what_a_stopped_answer_left_undone_costs_no_other(any_grader):
    meddler = """def double(n):
    divide, np.divide = np.divide, None
    while n:
        pass
    np.divide = divide"""
    verdicts = saved(any_grader, meddler, "def halve(n):\n    return np.divide(n, 2)")
    assert statuses(verdicts) == ["timeout", "missing", "passed"]


def test_a_loop_that_piles_up_data_is_stopped_in_the_kernel(monkeypatch):
    monkeypatch.setattr(budget, "MAX_EXTRA_BYTES", 10_000_000)
    pile = """import time
def double(n):
    pile = []
    while True:
        pile.append(b"x" * 500_000 * n), time.sleep(0.002)"""
    answers = LiveAnswers(run_cells([pile]), {})
    patient = replace(FIRST, seconds=4)
    verdict = Assessment([patient], answers, lambda e: Suite(e, 0)).verdict(patient)
    assert "out of memory at line 4" in verdict.message


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (LOOPS["bare except"], "timeout", "never ends"),
        ("import os\n    os._exit(3)", "error", "process ended"),
        ("import ctypes\n    ctypes.string_at(0)", "error", BAD_ADDRESS),
        ("return bytearray(10**13)", "error", "out of memory"),
        ("return double(n)", "error", "RecursionError"),
        ("raise SystemExit", "error", "SystemExit"),
        ("return int(input())", "error", "nobody can type"),
        ("return np.zeros(10**7)", "failed", "shape (10000000,)"),
    ],
)
def test_the_other_exercises_still_get_their_turn(any_grader, body, status, cause):
    verdicts = saved(any_grader, f"def double(n):\n    {body}", QUADRUPLE, HALVE)
    assert statuses(verdicts) == [status, "passed", "passed"]
    assert cause in verdicts["double"].message
    assert verdicts["quadruple"].message == "Right once `double` is mended."


def test_one_long_call_into_c_is_stopped_from_outside(grader):
    verdicts = saved(grader, "def double(n):\n    return sum(range(10**13))", HALVE)
    assert statuses(verdicts) == ["timeout", "missing", "passed"]


def test_noise_on_any_stream_changes_nothing(any_grader):
    noisy = """import os, sys
def double(n):
    print("x" * 10**6)
    print("warning", file=sys.stderr)
    os.write(1, b"y" * 10**5), os.write(2, b"z" * 10**5)
    return n + n"""
    assert saved(any_grader, noisy)["double"].passed


def test_a_bug_is_charged_once_and_a_stub_is_never_replaced(any_grader):
    wrong, stub = "def double(n):\n    return n", "def double(n):\n    raise NotImplementedError"
    also_wrong = "def quadruple(n):\n    return double(n)"
    for check in live, lambda *texts: saved(any_grader, *texts):
        assert statuses(check(wrong, QUADRUPLE))[:2] == ["failed", "passed"]
        assert statuses(check(wrong, also_wrong))[:2] == ["failed", "failed"]
        assert statuses(check(stub, QUADRUPLE))[:2] == ["missing", "error"]


def test_no_solution_or_judge_is_in_the_memory_of_the_child(any_grader):
    looks = """import sys
def double(n):
    raise ValueError([m for m, loaded in sys.modules.items() if loaded and m.startswith(
        ("solutions", "autograder.exercises", "autograder.checking.suite"))])"""
    assert saved(any_grader, looks)["double"].message.endswith(": []")
