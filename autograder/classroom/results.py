"""What grading found for a student, and what it comes to with the instructor's marks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from autograder.checking.exercise import Exercise
from autograder.checking.lesson import Lesson, Written
from autograder.classroom.marks import Mark
from autograder.classroom.pile import Submission
from autograder.classroom.sheet import TOTAL
from autograder.classroom.work import FileNotes


@dataclass(frozen=True, slots=True)
class Score:
    """A verdict without its cases and pictures."""

    status: str
    points: float
    max_points: float
    mistake: str | None
    message: str


@dataclass
class Result:
    """The grader's findings on one submission."""

    student: str
    lessons: set[str] = field(default_factory=set)  # the numbers of those that it answers
    written: dict[str, str] = field(default_factory=dict)
    notes: FileNotes = field(default_factory=FileNotes)
    handouts: dict[str, bool] = field(default_factory=dict)  # as in `Work`
    scores: dict[str, Score] = field(default_factory=dict)  # attempted exercises only
    code: dict[str, str] = field(default_factory=dict)  # digests, to tell when an answer changes
    faults: dict[str, str] = field(default_factory=dict)  # by lesson, where the grader failed
    sections: Path | None = None  # JSON: each attempted exercise's part of the feedback page

    def expect(self, lessons: Iterable[Lesson]) -> None:
        """A PDF beside complete work is an extra. Where a lesson is missing, it may be that one."""
        if any(lesson.number not in self.lessons for lesson in lessons):
            self.notes.unreadable += self.notes.printouts

    def shows(self, lesson: Lesson) -> bool:
        """With a file unreadable, a lesson with no answers may have been in it."""
        return lesson.number in self.lessons or not self.notes.unreadable


@dataclass(frozen=True)
class Assignment:
    """The lessons being graded, and those of their written questions that count so far."""

    lessons: list[Lesson]
    exercises: list[Exercise]
    questions: list[Written]
    counted: list[Written]
    private: frozenset[str] = frozenset()  # the exercises that only a hand-out has
    not_given: Sequence[str] = ()  # what the lessons have today, but the class never got

    @property
    def max_total(self) -> float:
        code = sum(exercise.points for exercise in self.exercises)
        return code + sum(question.points for question in self.counted)


@dataclass
class Grade:
    """One row of the gradebook. None stands for "not known", which is never the same as 0."""

    submission: Submission
    result: Result
    marks: dict[str, Mark]
    status: Literal["graded", "unreadable", "pending", "absent"] = "graded"
    scores: dict[str, Score] = field(default_factory=dict)  # the exercises whose score is known
    points: dict[str, float | None] = field(default_factory=dict)  # by item, overrides included
    adjustment: float | None = None
    total: float | None = None
    remarks: list[str] = field(default_factory=list)
    not_given: list[str] = field(default_factory=list)  # items that their edition never had
    not_handout: list[str] = field(default_factory=list)  # private exercises that they missed
    unanswered: list[str] = field(default_factory=list)  # lessons that their files do not answer

    @property
    def student(self) -> str:
        return self.submission.student

    @property
    def total_was_set(self) -> bool:
        return self.marks.get(TOTAL, Mark()).points is not None
