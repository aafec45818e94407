"""What a person has to look at after a run, most pressing first."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from autograder.checking.clues import listed
from autograder.checking.lesson import written_item
from autograder.classroom.choice import seldom_answered
from autograder.classroom.digests import joint_digest
from autograder.classroom.results import Assignment, Grade
from autograder.classroom.sheet import ADJUSTMENT, Sheet
from autograder.classroom.storage import BACKUPS, GRADES, MARKS, Earlier
from autograder.classroom.tables import format_number


@dataclass(frozen=True)
class Concern:
    """One kind of thing to look at, what to do about it, and its cases."""

    title: str
    advice: str
    cases: list[str]
    is_repeat: bool = False  # shown before, and there may be nothing to do about it


def concerns(
    grades: Sequence[Grade],
    assignment: Assignment,
    sheet: Sheet,
    earlier: Earlier,
    unmatched: Collection[str],
) -> list[Concern]:
    in_both = earlier.exercises & {exercise.name for exercise in assignment.exercises}
    lost = earlier.marks_entered - len(sheet.rows)
    found = [
        Concern(
            "The grader itself failed",
            "This is not the student's fault, and the total is left empty. Grade again.",
            _cases(grades, lambda grade: grade.result.faults.values()),
        ),
        Concern(
            "Could not be read",
            f"The total is left empty. Ask for the file again, or enter a total in {MARKS}.",
            _cases(grades, lambda one: one.result.notes.unreadable * (one.status == "unreadable")),
        ),
        Concern(
            "Not in the notebooks that this class was given",
            "The course or your assignment file has it now. It is left out of every total.",
            list(assignment.not_given),
        ),
        Concern(
            "Handed in a notebook that lacks an exercise",
            f"The total is left empty. If the student deleted it, add a row with 0 to {MARKS}. "
            "If their edition never had it, enter its points there, or set its POINTS to 0 in an "
            "assignment file to leave it out for everyone.",
            _cases(grades, lambda grade: grade.not_given),
        ),
        Concern(
            "Handed in the ordinary lesson, not your hand-out",
            f"The private exercise scores 0. Ask for the hand-out, or add a row for it to {MARKS}.",
            _cases(grades, lambda grade: grade.not_handout),
        ),
        Concern(
            "Matches no single row of the roster",
            f"Graded, but not in the gradebook to upload. Name the file as {GRADES} spells the "
            "student, or enter the grade by hand.",
            list(unmatched),
        ),
        Concern(
            "Few students answered this lesson",
            "It is in everyone's total. If you did not set it, name your lessons with --lesson.",
            _seldom_answered(grades, assignment),
        ),
        Concern(
            "Handed out and answered, but not graded",
            "To count it, name it with --lesson or add it to LESSONS in your assignment file.",
            list(_left_out(grades, assignment)),
        ),
        Concern(
            "Changed since you marked it",
            f"The old mark still counts. Review it in {MARKS} and empty its 'changed' cell.",
            _cases(grades, lambda one: [item for item, mark in one.marks.items() if mark.changed]),
        ),
        Concern(
            "Marks have been removed",
            f"If you did not mean that, earlier sheets are in {BACKUPS}/.",
            [f"{MARKS} has {lost} fewer filled-in rows than at the last run"] * (lost > 0),
        ),
        Concern(
            "Marks for nobody in this pile",
            f"They stay in {MARKS}, and count once the student is back or is spelt as in {GRADES}.",
            [f"{row.cells['student']}: {row.cells['item']}" for row in sheet.rows if not row.owner],
        ),
        Concern(
            "Graded last time, but not in this pile",
            "Their work no longer counts. To keep everyone, grade all the files together.",
            _gone(grades, earlier),
        ),
        Concern(
            "The grader's points have changed since the last run",
            "Newer files, other points or a course update can do that. Your own marks still apply.",
            _cases(grades, lambda grade: _rescored(grade, earlier, in_both)),
        ),
        Concern(
            "Check that the right file was graded",
            "To grade another, remove the others from the pile and grade again.",
            _cases(grades, _doubts),
            is_repeat=all(_as_before(grade, earlier) for grade in grades if _doubts(grade)),
        ),
        Concern(
            "An answer under a misspelt name",
            f"It scores 0. To give points, add a row for the exercise to {MARKS}.",
            _cases(grades, _misspelt),
        ),
        Concern(
            "No answers found",
            "The files could be read, but do not answer this lesson. Its exercises score 0.",
            _cases(grades, _unanswered),
        ),
        Concern(
            "Handed in nothing",
            "The total is left empty.",
            [grade.student for grade in grades if grade.status == "absent"],
        ),
        Concern(
            "Handed in late",
            f"No points were taken off. A penalty goes in the '{ADJUSTMENT}' row of {MARKS}.",
            [one.student for one in grades if one.submission.late and ADJUSTMENT not in one.marks],
        ),
        Concern(
            "Written answers to mark",
            f"Fill in {MARKS} and grade again.",
            list(_unmarked(grades, assignment)),
        ),
    ]
    return [concern for concern in found if concern.cases]


def _cases(grades: Sequence[Grade], details: Callable[[Grade], Iterable[str]]) -> list[str]:
    return [f"{grade.student}: {detail}" for grade in grades for detail in details(grade)]


def _gone(grades: Sequence[Grade], earlier: Earlier) -> list[str]:
    """Who has left the pile. A file that was renamed for its student is still in it."""
    present = [grade for grade in grades if grade.status != "absent"]
    identities = {grade.submission.identity for grade in present}
    changed = [grade.result.notes for grade in present if not _as_before(grade, earlier)]
    arrived = {notes.digest for notes in changed if notes.digest}
    arrived |= {joint_digest([file]) for notes in changed for file in notes.contents}
    return [
        earlier.students[identity]
        for identity, before in earlier.handed_in.items()
        if identity not in identities and before.digest not in arrived
    ]


def _rescored(grade: Grade, earlier: Earlier, exercises: Collection[str]) -> list[str]:
    """How the student's points have changed in `exercises`, which both runs have."""
    if grade.status == "absent" or grade.submission.identity not in earlier.students:
        return []
    before = earlier.handed_in.get(grade.submission.identity)
    was = {name: n for name, n in before.points.items() if name in exercises} if before else {}
    now = {name: score.points for name, score in grade.scores.items() if name in exercises}
    changes = [
        f"{name} from {format_number(was[name])} to {format_number(points)}"
        for name, points in now.items()
        if was.get(name, points) != points
    ]
    if found := [points for name, points in now.items() if name not in was]:
        changes.append(f"{format_number(sum(found))} for work that was missing or unreadable")
    if lost := [name for name in was if name not in now]:
        changes.append(f"no score now for {listed(lost)}")
    return [", ".join(changes)] if changes else []


def _doubts(grade: Grade) -> list[str]:
    notes = grade.result.notes
    passed_over = [] if grade.status == "unreadable" or grade.total_was_set else notes.unreadable
    return notes.doubts + [f"could not read {cause}" for cause in passed_over]


def _as_before(grade: Grade, earlier: Earlier) -> bool:
    before, notes = earlier.handed_in.get(grade.submission.identity), grade.result.notes
    return bool(before and (before.digest, before.files) == (notes.digest, list(notes.used)))


def _seldom_answered(grades: Sequence[Grade], assignment: Assignment) -> list[str]:
    numbers = (lesson.number for lesson in assignment.lessons)
    seldom = seldom_answered(numbers, (grade.result for grade in grades))
    return [f"lesson {number}: {count}" for number, count in seldom.items()]


def _left_out(grades: Sequence[Grade], assignment: Assignment) -> Iterable[str]:
    handed_in = [grade.result.handouts for grade in grades if grade.result.handouts]
    graded = {lesson.number for lesson in assignment.lessons}
    for number, count in sorted(Counter(number for own in handed_in for number in own).items()):
        if number not in graded and 2 * count > len(handed_in):
            yield f"lesson {number}: {count} of {len(handed_in)}"


def _misspelt(grade: Grade) -> list[str]:
    attempted = grade.result.scores.items()
    return [name for name, one in attempted if one.status == "missing" and name not in grade.marks]


def _unanswered(grade: Grade) -> list[str]:
    notes = grade.result.notes
    instead = f" ({notes.set_aside[0]})" if notes.set_aside and not notes.used else ""
    return [f"lesson {number}{instead}" for number in grade.unanswered]


def _unmarked(grades: Sequence[Grade], assignment: Assignment) -> Iterable[str]:
    for question in assignment.questions:
        item = written_item(question.id)
        answered = [grade for grade in grades if question.id in grade.result.written]
        waiting = sum(one.points.get(item) is None and not one.total_was_set for one in answered)
        if waiting and question in assignment.counted:
            yield f"{item}: {waiting} of {len(answered)} to go; those students have no total yet"
        elif waiting:
            yield f"{item}: {waiting} to mark; left out of every total until you mark the first"
