"""A lesson with other points than the course's own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from autograder.checking.exercise import Exercise
from autograder.checking.lesson import Lesson, Written, written_item

Points = Mapping[str, Sequence[int]]
"""For some exercises and written questions, the points of each criterion in order."""
Criteria = Sequence[tuple[int, str]]
"""The points of each criterion, and what earns them."""


def with_points(lesson: Lesson, points: Points) -> Lesson:
    exercises = [_changed(e, points[e.name]) if e.name in points else e for e in lesson.exercises]
    written = [_reweighted(w, points.get(written_item(w.id))) for w in lesson.written]
    return replace(lesson, exercises=tuple(exercises), written=tuple(written))


def criteria(lesson: Lesson) -> dict[str, Criteria]:
    """All that can be given other points."""
    exercises = {
        e.name: [(e.worth, e.criterion), *((bonus.points, bonus.name) for bonus in e.bonuses)]
        for e in lesson.exercises
    }
    return {**exercises, **{written_item(w.id): w.rubric for w in lesson.written}}


def _reweighted(question: Written, points: Sequence[int] | None) -> Written:
    if points is None:
        return question
    lines = (text for _, text in question.rubric)
    return replace(question, rubric=tuple(zip(points, lines, strict=True)))


def _changed(exercise: Exercise, points: Sequence[int]) -> Exercise:
    worth, *further = points
    bonuses = (replace(b, points=p) for b, p in zip(exercise.bonuses, further, strict=True))
    return replace(exercise, worth=worth, bonuses=tuple(bonuses))
