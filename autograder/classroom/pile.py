"""A pile of files, sorted into one submission per student."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from autograder.classroom.downloads import open_downloads
from autograder.classroom.errors import Refusal
from autograder.classroom.listing import Entry, list_entries, within_limit
from autograder.classroom.naming import Label


@dataclass
class Submission:
    """All that one student handed in. Each entry comes with its label, if an LMS named it."""

    student: str
    label: Label | None = None
    entries: list[tuple[Entry, Label | None]] = field(default_factory=list)

    @property
    def identity(self) -> str:
        """What stays the same from one download to the next, even if the student is renamed."""
        return f"{self.label.system}:{self.label.id}" if self.label else self.student

    @property
    def late(self) -> bool:
        return any(label.late for _, label in self.entries if label)

    def add_later(self, other: "Submission") -> None:
        """Take in files that reached the instructor another way, as the last of the uploads."""
        labels = [self.label, *(label for _, label in self.entries)]
        last = max(filter(None, labels), key=lambda label: (label.attempt, label.upload))
        later = replace(last, upload=last.upload + 1)
        self.entries += [(entry, later) for entry, _ in other.entries]


def read_pile(source: Path, skip: Sequence[Path] = ()) -> list[Submission]:
    """The submissions in a folder or zip, each under a name of its own, in order of name."""
    entries, labels = open_downloads(list_entries(source, skip))
    if not within_limit(entries, source):
        raise Refusal(f"{source} holds no submissions.")
    found: dict[object, Submission] = {}
    tops: dict[object, str] = {}
    for entry in entries:
        top, label = entry.parts[0], labels.get(entry.parts[0])
        owner: object
        if label:
            owner, student = (label.system, label.id), label.student
        elif entry.is_folder or len(entry.parts) > 1:
            owner, student = top, top
        else:
            owner, student = entry, PurePosixPath(top).stem
        tops[owner] = student if label else top
        submission = found.setdefault(owner, Submission(_composed(student), label))
        if not entry.is_folder and not (label and label.is_receipt):
            submission.entries.append((entry, label))

    in_lms = {one.student: one for one in found.values() if one.label}
    for owner, loose in list(found.items()):
        if not loose.label and loose.student in in_lms:
            in_lms[loose.student].add_later(found.pop(owner))

    stems = Counter(submission.student for submission in found.values())
    taken = {stem for stem, count in stems.items() if count == 1}
    for owner in sorted(found, key=tops.__getitem__):
        if stems[found[owner].student] > 1:
            found[owner].student = unused_name(_composed(tops[owner]), taken)
    return in_order(found.values())


def in_order(submissions: Iterable[Submission]) -> list[Submission]:
    return sorted(submissions, key=lambda one: (one.student.casefold(), one.student))


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, numbered if need be to differ from those in `taken`, to which it is added."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    taken.add(candidate)
    return candidate


def _composed(name: str) -> str:
    """macOS stores an accent apart from its letter; a student keeps one name on every system."""
    return unicodedata.normalize("NFC", name)
