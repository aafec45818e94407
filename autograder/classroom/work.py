"""Which of a student's files and attempts count for each lesson."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from autograder.checking.lesson import Lesson
from autograder.classroom.coverage import item_names
from autograder.classroom.digests import joint_digest
from autograder.classroom.drafts import Draft, read_drafts
from autograder.classroom.pile import Submission
from autograder.classroom.unpacking import OverLimit
from autograder.exercises import LESSONS
from autograder.learner.working_copy import BACKUPS as RESET_BACKUPS
from autograder.running.answers import Answer

# Copying a folder stamps its files within moments of each other, in no useful order.
SAME_SAVE_SECONDS = 60


@dataclass
class FileNotes:
    """A student's files, and what became of them in sentences."""

    names: list[str] = field(default_factory=list)
    digest: str = ""  # of their contents, whatever their names
    contents: set[str] = field(default_factory=set)  # a digest of each
    used: dict[str, str] = field(default_factory=dict)  # those that count, with their digests
    set_aside: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # choices that a person should confirm
    unreadable: list[str] = field(default_factory=list)  # files that may have held answers
    printouts: list[str] = field(default_factory=list)  # those that may be a missing lesson
    shown: set[str] = field(default_factory=set)  # the exercises and questions in those used
    lacking: set[str] = field(default_factory=set)  # what their edition of a lesson never had


@dataclass
class Work:
    """The answers that count, by lesson number and by question id."""

    answers: dict[str, dict[str, Answer]] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    notes: FileNotes = field(default_factory=FileNotes)
    handouts: dict[str, bool] = field(default_factory=dict)
    """For each lesson answered in a hand-out, graded or not: did an assignment file change it?"""


def read_work(
    submission: Submission, lessons: Sequence[Lesson], course: Sequence[Lesson] = LESSONS
) -> Work:
    """Read every file, and keep the latest answers to each lesson."""
    try:
        drafts = read_drafts(submission, course)
    except OverLimit as error:
        return Work(notes=FileNotes(unreadable=[f"the submission: {error}"]))
    work = Work(handouts=_handouts(drafts, course))
    work.notes.names = [draft.name for draft in drafts]
    work.notes.contents = {draft.digest for draft in drafts}
    work.notes.digest = joint_digest(work.notes.contents)
    used: dict[int, Draft] = {}
    candidates = _without_overtaken(drafts)
    for lesson in lessons:
        chosen = _choose([draft for draft in candidates if draft.items(lesson)], lesson, work.notes)
        for draft in reversed(chosen):
            used[id(draft)] = draft
            items = draft.items(lesson)
            answers = work.answers.setdefault(lesson.number, {})
            answers.update({name: one for name, one in draft.answers.items() if name in items})
            work.written.update({id: text for id, text in draft.written.items() if id in items})
            work.notes.shown |= draft.shown & item_names(lesson)
        if any(lesson.number in draft.whole for draft in chosen):
            work.notes.lacking |= item_names(lesson) - work.notes.shown
    work.notes.used = {draft.title: draft.digest for draft in used.values()}
    unused = [draft for draft in drafts if id(draft) not in used]
    _account_for(unused, list(used.values()), lessons, work.notes)
    return work


def _handouts(drafts: list[Draft], course: Sequence[Lesson]) -> dict[str, bool]:
    return {
        lesson.number: bool(draft.terms)
        for lesson in course
        for draft in drafts
        if draft.terms is not None and draft.items(lesson)
    }


def _without_overtaken(drafts: list[Draft]) -> list[Draft]:
    """If the last attempt's work cannot be read, an earlier attempt's is no guide to its grade."""
    last = max((draft.attempt for draft in drafts), default="")
    final = [draft for draft in drafts if draft.attempt == last]
    lost = [draft for draft in final if draft.problem]
    is_damaged = lost == final or any(draft.is_named_like_work for draft in lost)
    return final if is_damaged else drafts


def _choose(drafts: list[Draft], lesson: Lesson, notes: FileNotes) -> list[Draft]:
    """The latest file, then those of the same attempt that add to it, or that it corrects."""
    if not drafts:
        return []
    newest = max(draft.modified for draft in drafts)
    has_handout = any(draft.terms is not None for draft in drafts)

    def is_practice(draft: Draft) -> bool:
        """A student who zips their folder hands in the ordinary lesson beside the hand-out."""
        return has_handout and draft.terms is None and lesson.number in draft.whole

    def recency(draft: Draft) -> tuple[object, ...]:
        saved = newest if newest - draft.modified <= SAME_SAVE_SECONDS else draft.modified
        is_current = draft.parts[-2:-1] != (RESET_BACKUPS,)
        answered = len(draft.items(lesson))
        role = is_current, not is_practice(draft)
        return draft.attempt, role, draft.upload, saved, answered, _natural(draft.name)

    latest, *earlier = sorted(drafts, key=recency, reverse=True)
    chosen, taken = [latest], latest.items(lesson)
    for draft in earlier:
        items = draft.items(lesson)
        if draft.attempt != latest.attempt:
            continue
        if items - taken and taken.isdisjoint(items & draft.answers.keys()):
            chosen.append(draft)
            taken |= items
        elif items - taken and _only_corrects(chosen, taken, draft, lesson):
            chosen.append(draft)
            taken |= items
            notes.doubts.append(
                f"Lesson {lesson.number}: {latest.title} was graded as a correction, "
                f"and the other answers were taken from {draft.title}."
            )
        elif items - taken or _differ(draft, latest, items):
            is_handout = is_practice(draft) and latest.terms is not None
            notes.doubts.append(
                f"Lesson {lesson.number}: {latest.title} was graded as the "
                f"{'hand-out' if is_handout else 'latest version'}, "
                f"but {draft.title} has other answers."
            )
    return chosen


def _only_corrects(later: list[Draft], taken: set[str], draft: Draft, lesson: Lesson) -> bool:
    """A snippet replaces the answers that it holds, and not the work that they were part of."""
    if any(lesson.number in one.whole for one in later):
        return False
    return lesson.number in draft.whole or taken < draft.items(lesson)


def _differ(one: Draft, other: Draft, names: set[str]) -> bool:
    shared = names & one.answers.keys() & other.answers.keys()
    return any(one.answers[name].code != other.answers[name].code for name in shared)


def _natural(name: str) -> list[str]:
    """Sorts `hw` before `hw (2)` before `hw (10)`."""
    stem, _, suffix = name.casefold().rpartition(".")
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), stem), suffix]


def _account_for(
    unused: list[Draft], used: list[Draft], lessons: Sequence[Lesson], notes: FileNotes
) -> None:
    """Say why each other file does not count, and whether that leaves the grade in doubt."""
    last_attempt = max((draft.attempt for draft in used), default="")
    something_read = bool(used) or any(draft.problem is None for draft in unused)
    answered = [lesson.notebook for lesson in lessons if any(one.items(lesson) for one in used)]
    for draft in unused:
        reason = _why_unused(draft, lessons)
        notes.set_aside.append(f"{draft.title}: {reason}")
        may_be_work = draft.is_named_like_work or not used
        is_lost = draft.problem and draft.attempt >= last_attempt
        is_copy = any(notebook in draft.parts[-1] for notebook in answered)
        if is_lost and may_be_work:
            notes.unreadable.append(f"{draft.title}: {reason}")
            continue
        if is_lost and draft.is_printout and not is_copy:
            notes.printouts.append(f"{draft.title}: {reason}")
        if used and draft.attempt > last_attempt:
            notes.doubts.append(
                f"An earlier attempt was graded in place of {draft.title}: {reason}."
            )
    if not something_read and not notes.unreadable:
        notes.unreadable.append("the submission: it holds no files")


def _why_unused(draft: Draft, lessons: Sequence[Lesson]) -> str:
    if draft.problem:
        return draft.problem.rstrip(".")
    if any(draft.items(lesson) for lesson in lessons):
        return "another file replaces it"
    if draft.answers or draft.written:
        return "its lesson is not being graded"
    return "it holds no answers"
