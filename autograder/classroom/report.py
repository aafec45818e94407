"""The class report: how the class did, and what to teach again."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from autograder.checking.exercise import Exercise
from autograder.checking.lesson import Lesson
from autograder.classroom.attention import Concern
from autograder.classroom.pages import OUTCOMES, template
from autograder.classroom.results import Assignment, Grade

MAX_BINS = 20
BARS = OUTCOMES | dict.fromkeys(["error", "timeout"], "error or timeout")
UNNAMED = {"error": "stopped with an error", "timeout": "ran out of time"}


@dataclass(frozen=True)
class Bin:
    label: str
    count: int


@dataclass(frozen=True)
class SharedMistake:
    """One wrong turn in one exercise, and who took it."""

    lesson: Lesson
    exercise: Exercise
    name: str | None  # None gathers the answers that match no known mistake, by outcome
    outcome: str
    explanation: str
    students: dict[str, str]  # with what each was told


def histogram(totals: Sequence[float], maximum: float) -> list[Bin]:
    """Totals in bins of whole points, each labelled by its lowest total."""
    top = max([maximum, *totals])
    width = max(1, math.ceil(top / MAX_BINS))
    counts = Counter(int(total // width) for total in totals)
    return [Bin(str(index * width), counts[index]) for index in range(int(top // width) + 1)]


def outcomes(grades: Sequence[Grade], exercise: Exercise) -> dict[str, int]:
    """How many students had each outcome, of those whose score is known."""
    known = [grade.scores[exercise.name] for grade in grades if exercise.name in grade.scores]
    counts = Counter(BARS[score.status] for score in known)
    return {outcome: counts[outcome] for outcome in BARS.values()}


def shared_mistakes(grades: Sequence[Grade], assignment: Assignment) -> list[SharedMistake]:
    """Named mistakes, commonest first, and then the wrong answers without a name."""
    found = []
    for lesson in assignment.lessons:
        for exercise in lesson.exercises:
            students = defaultdict[tuple[str | None, str], dict[str, str]](dict)
            explanations = {mistake.name: mistake.explanation for mistake in exercise.mistakes}
            for grade in grades:
                score = grade.scores.get(exercise.name)
                if score and score.status not in ("passed", "missing"):
                    outcome = "" if score.mistake else UNNAMED.get(score.status, "no known mistake")
                    students[score.mistake, outcome][grade.student] = score.message
                    if score.mistake:  # those that every exercise shares are in no catalogue
                        explanations.setdefault(score.mistake, score.message)
            found += [
                SharedMistake(
                    lesson, exercise, name, outcome, explanations.get(name or "", ""), who
                )
                for (name, outcome), who in students.items()
            ]
    return sorted(found, key=lambda mistake: (mistake.name is None, -len(mistake.students)))


def report_page(
    grades: Sequence[Grade],
    assignment: Assignment,
    concerns: Sequence[Concern],
    pages: Mapping[str, str],
    seed: int,
) -> str:
    totals = [grade.total for grade in grades if grade.total is not None]
    return template("report.html").render(
        grades=grades,
        assignment=assignment,
        concerns=concerns,
        pages=pages,
        seed=seed,
        totals=totals,
        mean=statistics.fmean(totals) if totals else None,
        median=statistics.median(totals) if totals else None,
        bins=histogram(totals, assignment.max_total),
        outcomes={exercise.name: outcomes(grades, exercise) for exercise in assignment.exercises},
        mistakes=shared_mistakes(grades, assignment),
    )
