"""Which lessons a class is graded on."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from autograder.checking.lesson import Lesson
from autograder.classroom.errors import Refusal
from autograder.classroom.results import Result
from autograder.exercises.assignment import lesson_number


def wanted_lessons(names: Sequence[str], course: Sequence[Lesson]) -> list[Lesson]:
    gradable = {
        lesson.number: lesson
        for lesson in course
        if lesson.written or any(exercise.points for exercise in lesson.exercises)
    }
    numbers = set(map(lesson_number, names))
    if unknown := numbers - gradable.keys():
        choices = ", ".join(gradable)
        raise Refusal(f"Lesson {min(unknown)} has nothing to grade. Choose from {choices}.")
    return [lesson for number, lesson in gradable.items() if number in numbers or not names]


def answered_lessons(offered: Sequence[Lesson], results: Collection[Result]) -> list[Lesson]:
    """The lessons that count where none was named."""
    answered = {number for result in results for number in result.lessons}
    counted = answered - only_practised(results)
    return [lesson for lesson in offered if lesson.number in counted]


def only_practised(results: Collection[Result]) -> set[str]:
    """In a class that got hand-outs, the other lessons that a few zipped up with theirs."""
    answering = [one for one in results if one.lessons]
    if 2 * sum(bool(one.handouts) for one in answering) <= len(answering):
        return set()
    handed_out = {number for one in answering for number in one.handouts}
    answered = {number for one in answering for number in one.lessons}
    return set(seldom_answered(answered - handed_out, answering))


def seldom_answered(numbers: Iterable[str], results: Iterable[Result]) -> dict[str, str]:
    """The lessons that fewer than half answered, each with a count such as "2 of 30"."""
    answering = [one.lessons for one in results if one.lessons]
    counts = Counter(number for lessons in answering for number in lessons)
    return {
        number: f"{counts[number]} of {len(answering)}"
        for number in numbers
        if 2 * counts[number] < len(answering)
    }


def check_course_terms(results: Collection[Result], lessons: Sequence[Lesson]) -> None:
    """Refuse to grade by the course's own points a class that was promised others."""
    for number in (lesson.number for lesson in lessons):
        changed = [one.handouts.get(number, False) for one in results if number in one.lessons]
        if 2 * sum(changed) > len(changed):
            raise Refusal(
                f"Lesson {number} was handed out with other points or private exercises. "
                "Add the --assignment file that it was made with. Nothing was changed."
            )
