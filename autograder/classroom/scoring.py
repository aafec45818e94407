"""Add up verdicts, written marks, overrides and adjustments."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from autograder.checking.lesson import Lesson, written_item
from autograder.classroom.coverage import as_given, item_names
from autograder.classroom.marks import Mark
from autograder.classroom.pile import Submission
from autograder.classroom.results import Assignment, Grade, Result, Score
from autograder.classroom.sheet import ADJUSTMENT, TOTAL
from autograder.classroom.storage import NO_WORK


def set_assignment(
    offered: Sequence[Lesson],
    results: Collection[Result],
    marks: Iterable[Mapping[str, Mark]],
    private: frozenset[str],
    graded_before: Collection[str],
) -> Assignment:
    """What the class was given. A written question counts once anyone has a mark for it."""
    had = Counter(name for result in results for name in result.notes.shown)
    lacked = Counter(name for result in results for name in result.notes.lacking)
    lessons = [as_given(lesson, had, lacked, graded_before) for lesson in offered]
    marked = {item for own in marks for item, mark in own.items() if mark.points is not None}
    questions = [one for lesson in lessons for one in lesson.written if one.points]
    return Assignment(
        lessons=lessons,
        exercises=[one for lesson in lessons for one in lesson.exercises if one.points],
        questions=questions,
        counted=[question for question in questions if written_item(question.id) in marked],
        private=private,
        not_given=[
            f"lesson {lesson.number}: {name}"
            for lesson, given in zip(offered, lessons, strict=True)
            for name in sorted(item_names(lesson) - item_names(given))
        ],
    )


def score(
    submission: Submission, result: Result | None, marks: dict[str, Mark], assignment: Assignment
) -> Grade:
    """A student's grade. Without a result, they handed nothing in."""
    grade = Grade(submission, result or Result(submission.student), marks)
    for lesson in assignment.lessons:
        _score_lesson(grade, lesson, assignment, handed_in=result is not None)
    for item in grade.points:
        if item in marks and marks[item].points is not None:
            grade.points[item] = marks[item].points
    _explain_edition(grade)

    known = [points for points in grade.points.values() if points is not None]
    if len(known) == len(grade.points) and (known or not grade.result.notes.unreadable):
        subtotal = sum(known)
        if (mark := marks.get(ADJUSTMENT)) and mark.points is not None:
            grade.adjustment = round(mark.points + subtotal * mark.percent / 100, 2)
        grade.total = round(max(0.0, subtotal + (grade.adjustment or 0)), 2)
    if result is None:
        grade.status, grade.total = "absent", grade.total if known else None
        grade.remarks.append(NO_WORK)
    elif grade.total is None:
        _explain_gap(grade, assignment)

    if grade.total_was_set:
        grade.status, grade.total, grade.adjustment = "graded", marks[TOTAL].points, None
        grade.remarks.append("The total was set by the instructor.")
    elif result:
        shown = (lesson.number for lesson in assignment.lessons if result.shows(lesson))
        grade.unanswered = [number for number in shown if number not in result.lessons]
    if grade.unanswered:
        grade.remarks.append(f"No answers to lesson {', '.join(grade.unanswered)} were found.")
    if submission.late:
        grade.remarks.append("Handed in late.")
    return grade


def _score_lesson(grade: Grade, lesson: Lesson, assignment: Assignment, handed_in: bool) -> None:
    result = grade.result
    seen = handed_in and result.shows(lesson)
    is_handout = result.handouts.get(lesson.number, False)  # as the assignment file changed it
    for exercise in lesson.exercises:
        if not exercise.points:
            continue
        grade.points[exercise.name] = None
        if seen and lesson.number not in result.faults:
            is_lacking = exercise.name in result.notes.lacking
            message = "It is not in your notebook." if is_lacking else "No answer was found."
            missing = Score("missing", 0, exercise.points, None, message)
            grade.scores[exercise.name] = result.scores.get(exercise.name, missing)
            grade.points[exercise.name] = grade.scores[exercise.name].points
            if is_lacking and exercise.name in assignment.private and not is_handout:
                grade.not_handout.append(exercise.name)
            elif is_lacking:
                grade.not_given.append(exercise.name)
    for question in lesson.written:
        if question in assignment.counted:
            left_blank = seen and question.id not in result.written
            grade.points[written_item(question.id)] = 0 if left_blank else None
            if question.id in result.notes.lacking:
                grade.not_given.append(written_item(question.id))
    # An older edition, or a section that the student deleted? Only the instructor knows.
    grade.points |= dict.fromkeys(grade.not_given)


def _explain_edition(grade: Grade) -> None:
    """Say what the student's notebook lacks, unless the instructor has settled it."""

    def unsettled(items: list[str]) -> list[str]:
        unmarked = [item for item in items if grade.marks.get(item, Mark()).points is None]
        return [] if grade.total_was_set else unmarked

    grade.not_given, grade.not_handout = unsettled(grade.not_given), unsettled(grade.not_handout)
    if grade.not_given:
        grade.remarks.append(
            f"The notebook lacks {', '.join(grade.not_given)}, "
            "so the total waits for the instructor."
        )
    if grade.not_handout:
        grade.remarks.append(
            "This is the lesson's ordinary edition and not this assignment's hand-out, "
            f"so it lacks {', '.join(grade.not_handout)}."
        )


def _explain_gap(grade: Grade, assignment: Assignment) -> None:
    result = grade.result
    unseen = {lesson.number for lesson in assignment.lessons} - result.lessons
    if result.notes.unreadable and (unseen or not result.lessons):
        grade.status = "unreadable"
        grade.remarks += [f"Could not read {cause}." for cause in result.notes.unreadable]
        return
    grade.status = "pending"
    grade.remarks += [f"The grader failed on lesson {number}." for number in result.faults]
    items = [written_item(question.id) for question in assignment.counted]
    waiting = [one for one in items if grade.points[one] is None and one not in grade.not_given]
    grade.remarks += [f"Not marked yet: {item}." for item in waiting]
