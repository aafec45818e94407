"""Is this run a regrade? Another assignment would inherit the marks and replace the pages."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from autograder.checking.lesson import Lesson
from autograder.classroom.errors import Refusal
from autograder.classroom.pile import Submission
from autograder.classroom.storage import MARKS, Earlier, HandedIn
from autograder.classroom.work import FileNotes, read_work

FEW_STUDENTS = 2  # so few may all have handed in again


def check_nothing_left_behind(
    earlier: Earlier,
    last_pile: Sequence[Submission],
    pile: Sequence[Submission],
    lessons: Sequence[Lesson],
    course: Sequence[Lesson],
) -> None:
    """Refuse to fall back on older work, as when the download is named in place of its folder."""
    now = {one.identity: one for one in pile}
    left = []
    for one in last_pile:
        if one.identity in now and len(now[one.identity].entries) < len(one.entries):
            there, here = (
                read_work(own, lessons, course).notes for own in (one, now[one.identity])
            )
            if here.contents < there.contents:
                left += [name for name, held in there.used.items() if held not in here.contents]
    if left:
        more = f", and {len(left) - 1} more" * (len(left) > 1)
        raise Refusal(
            f"This pile lacks newer work: {left[0]}{more}. Nothing was changed.\n"
            f"It is in {earlier.pile}, which you graded last time. Grade that folder, with any "
            "new download put into it, or take out of it what should no longer count."
        )


def check_regrade(
    out: Path, earlier: Earlier, lessons: Sequence[str], pile: Mapping[str, FileNotes]
) -> None:
    """Refuse what is plainly not the folder's assignment. `pile` is by student's identity."""
    if reason := _other_lessons(earlier, lessons) or _other_pile(earlier, lessons, pile):
        raise Refusal(
            f"{out} holds another assignment, or another class: {reason}. Nothing was changed.\n"
            "Give each assignment an --out of its own, and grade late work together with the rest. "
            f"To keep the marks, copy {MARKS} to the new folder and add --seed {earlier.seed}."
        )


def replaced_answers(earlier: Earlier, pile: Mapping[str, FileNotes]) -> dict[str, dict[str, str]]:
    """The last run's answers of its students, absent ones too, who now have other files."""
    before, known = earlier.handed_in, earlier.students.keys() & pile.keys()
    return {
        one: before[one].answers if one in before else {}
        for one in known
        if one not in before or _differs(before[one], pile[one])
    }


def _other_lessons(earlier: Earlier, lessons: Collection[str]) -> str | None:
    # A run that found no answers, as after a mistyped --lesson, settled nothing.
    if earlier.found_answers and set(earlier.lessons).isdisjoint(lessons):
        return _change(earlier, lessons)
    return None


def _other_pile(
    earlier: Earlier, lessons: Collection[str], pile: Mapping[str, FileNotes]
) -> str | None:
    before = earlier.handed_in
    gone = Counter(work.digest for identity, work in before.items() if identity not in pile)
    new = Counter(own.digest for identity, own in pile.items() if identity not in before)
    del new[""]  # files that are not known match nothing
    missing = (gone - new).total()  # the same files under a new name are the same student
    if 2 * missing > len(before):
        return f"this pile lacks {missing} of its {len(before)} students"

    changed = [_differs(work, pile[one]) for one, work in before.items() if one in pile]
    others = f"of the {len(changed)} students in both, {sum(changed)} have handed in other files"
    if set(lessons) != set(earlier.lessons) and 2 * sum(changed) > len(changed):
        return f"{_change(earlier, lessons)}, and {others}" if earlier.found_answers else None
    return others if all(changed) and len(changed) > FEW_STUDENTS else None


def _differs(before: HandedIn, now: FileNotes) -> bool:
    if not before.digest:  # the first release recorded only the names of files
        return not set(before.files) <= set(now.names)
    return before.digest != now.digest


def _change(earlier: Earlier, lessons: Collection[str]) -> str:
    now = f"lesson {', '.join(lessons)}" if lessons else "no lesson"
    return f"it was graded on lesson {', '.join(earlier.lessons)} and this run is on {now}"
