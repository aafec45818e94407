"""The course as an instructor's assignment file changes it: lessons, points, private exercises."""

import difflib
import runpy
import traceback
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from autograder.checking.exercise import Exercise
from autograder.checking.lesson import Lesson
from autograder.checking.observer import observe
from autograder.checking.points import Criteria, Points, criteria, with_points
from autograder.checking.suite import NOTEBOOK_SEED, Suite
from autograder.exercises import LESSONS
from autograder.numbering import UnknownLesson, parse_lesson

SETTINGS = {
    "LESSONS": 'a list such as ["02", "03"]',
    "POINTS": 'a dict such as {"k_nearest": 5}',
    "PRIVATE": 'a dict such as {"02": [Exercise(…)]}',
}
MISSPELT = 0.85
"""How alike a name must be to a setting: POINT is, at 0.91, and PRINTS is not, at 0.83."""


class BadAssignment(Exception):
    """Says what is wrong with the choice of lessons or with the assignment file."""


@dataclass(frozen=True)
class Course:
    lessons: tuple[Lesson, ...] = LESSONS
    """Every lesson, each with its new points and its private exercises."""
    numbers: tuple[str, ...] = ()
    """The lessons that the file sets."""
    points: Points = field(default_factory=dict)
    private: frozenset[str] = frozenset()

    def chosen(self, names: Sequence[str]) -> list[Lesson]:
        """The lessons named, or else the file's."""
        numbers = set(map(lesson_number, names or self.numbers))
        if not numbers:
            raise BadAssignment("Choose lessons with --lesson, or give an --assignment file.")
        return [lesson for lesson in self.lessons if lesson.number in numbers]


def lesson_number(name: object) -> str:
    try:
        return parse_lesson(name, [lesson.number for lesson in LESSONS])
    except UnknownLesson as error:
        raise BadAssignment(str(error)) from None


@cache
def load_course(file: Path | None) -> Course:
    if file is None:
        return Course()
    try:
        return _course(runpy.run_path(str(file)))
    except BadAssignment as error:
        raise BadAssignment(f"{file}: {error}") from None
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(file)
        ]
        place = f"{file}, line {lines[-1]}" if lines else file
        raise BadAssignment(f"{place}: {type(error).__name__}: {error}") from None


def _course(names: Mapping[str, Any]) -> Course:
    _refuse_misspelt(names)
    numbers = tuple(map(lesson_number, _setting(names, "LESSONS", list | tuple, None)))
    private = _private(names, numbers)
    _require(bool(numbers), "LESSONS")
    taken = {exercise.name for lesson in LESSONS for exercise in lesson.exercises}
    own = [exercise for added in private.values() for exercise in added]
    for exercise in own:
        _vet(exercise, taken)
        taken.add(exercise.name)
    lessons = [replace(x, exercises=(*x.exercises, *private.get(x.number, ()))) for x in LESSONS]
    offered = {name: c for x in lessons if x.number in numbers for name, c in criteria(x).items()}
    points = {
        name: _per_criterion(name, value, offered)
        for name, value in _setting(names, "POINTS", dict, {}).items()
    }
    changed = tuple(with_points(lesson, points) for lesson in lessons)
    return Course(changed, numbers, points, frozenset(exercise.name for exercise in own))


def _refuse_misspelt(names: Mapping[str, Any]) -> None:
    """A setting that is misspelt would otherwise leave the course's points in force."""
    for name in names.keys() - SETTINGS.keys():
        close = difflib.get_close_matches(name.upper(), SETTINGS, n=1, cutoff=MISSPELT)
        if close and close[0] not in names and isinstance(names[name], dict | list):
            raise BadAssignment(f"Rename `{name}`: the setting is called {close[0]}.")


def _private(names: Mapping[str, Any], numbers: Collection[str]) -> dict[str, list[Exercise]]:
    private: dict[str, list[Exercise]] = {}
    for name, added in _setting(names, "PRIVATE", dict, {}).items():
        _require(isinstance(added, list | tuple), "PRIVATE")
        _require(all(isinstance(exercise, Exercise) for exercise in added), "PRIVATE")
        if (number := lesson_number(name)) not in numbers:
            raise BadAssignment(f"PRIVATE adds to lesson {name}, which is not in LESSONS.")
        private.setdefault(number, []).extend(added)
    return private


def _setting(names: Mapping[str, Any], name: str, kind: Any, default: Any) -> Any:
    value = names.get(name, default)
    _require(isinstance(value, kind), name)
    return value


def _require(condition: bool, setting: str) -> None:
    if not condition:
        raise BadAssignment(f"{setting} must be {SETTINGS[setting]}.")


def _per_criterion(name: str, value: Any, offered: Mapping[str, Criteria]) -> list[int]:
    if name not in offered:
        raise BadAssignment(f"POINTS names `{name}`, but LESSONS has only {', '.join(offered)}.")
    parts = offered[name]
    points = list(value) if isinstance(value, list | tuple) else [value]
    if points == [0]:
        points *= len(parts)
    if len(points) != len(parts) or not all(type(p) is int and p >= 0 for p in points):
        raise BadAssignment(
            f"POINTS for `{name}` needs a whole number, 0 or more, for each of:"
            + "".join(f"\n- {part}" for _, part in parts)
        )
    return points


def _vet(exercise: Exercise, taken: Collection[str]) -> None:
    """Find now what would otherwise fail a whole class. `handout` checks more."""
    name, solution = exercise.name, exercise.solution
    if name in taken:
        raise BadAssignment(f"There is already an exercise called `{name}`. Rename yours.")
    if not solution.__doc__:
        raise BadAssignment(f"`{name}` needs a docstring, which is the task that students get.")
    if isinstance(exercise.hints, str):
        raise BadAssignment(f"The hints of `{name}` must be a tuple. Is a comma missing?")
    suite = Suite(exercise, NOTEBOOK_SEED)
    if not suite.cases:
        raise BadAssignment(f"`{name}` has no cases, so any answer would pass.")
    for trial in suite.trials(observe(solution, solution.__globals__, suite.plan, {})):
        if trial.flaw:
            raise BadAssignment(f"`{name}` fails its own case “{trial.case.kind}”. {trial.flaw}")
