"""What the marks sheet offers for an assignment, and what it may hold."""

from collections.abc import Iterator, Mapping, Sequence

from autograder.checking.lesson import Lesson, written_item
from autograder.classroom.results import Assignment, Grade, Result
from autograder.classroom.sheet import ADJUSTMENT, Slot
from autograder.classroom.tables import format_number

ADJUSTMENT_HELP = (
    "Points to add or take off, such as 1, -2 or -10%. The comment heads the feedback."
)


def course_maxima(course: Sequence[Lesson]) -> dict[str, float]:
    """The most points that each exercise and written question can be given."""
    maxima: dict[str, float] = {}
    for lesson in course:
        maxima |= {exercise.name: exercise.points for exercise in lesson.exercises}
        maxima |= {written_item(one.id): one.points for one in lesson.written}
    return maxima


def current_answers(
    results: Mapping[str, Result], lessons: Sequence[Lesson]
) -> dict[tuple[str, str], str]:
    """By student and item, what a mark would be a judgement of today."""
    answers = {}
    for student, result in results.items():
        for lesson in lessons:
            if not result.shows(lesson) or lesson.number in result.faults:
                continue
            for question in lesson.written:
                answers[student, written_item(question.id)] = result.written.get(question.id, "")
            for exercise in lesson.exercises:
                answers[student, exercise.name] = result.code.get(exercise.name, "")
    return answers


def slots(grades: Sequence[Grade], assignment: Assignment) -> Iterator[Slot]:
    """Written answers, gathered by question, and then a row for each student's adjustment."""
    for question in assignment.questions:
        rubric = " / ".join(f"{format_number(points)}: {text}" for points, text in question.rubric)
        item, out_of = written_item(question.id), format_number(question.points)
        for grade in grades:
            if answer := grade.result.written.get(question.id):
                yield Slot(grade.submission, item, answer, out_of, rubric)
    for grade in grades:
        yield Slot(grade.submission, ADJUSTMENT, rubric=ADJUSTMENT_HELP)
