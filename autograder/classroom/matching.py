"""Which row of the roster is each submission's? Only an answer that is the sole one counts."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from autograder.classroom.naming import Label
from autograder.classroom.pile import Submission, in_order, unused_name
from autograder.classroom.roster import Person, Roster

STUDENT_VIEW = "canvas", "Student, Test"
"""The row that Canvas adds once an instructor has looked at the course as a student."""
ACCENT = re.compile("[\\u0300-\\u036f]")


@dataclass(frozen=True)
class Enrolment:
    """A class: who handed in, who did not, and the roster's row of each student that has one."""

    submissions: list[Submission]
    absent: list[Submission] = field(default_factory=list)
    people: dict[str, Person] = field(default_factory=dict)
    unmatched: list[str] = field(default_factory=list)

    @property
    def students(self) -> list[Submission]:
        return in_order(self.submissions + self.absent)

    @property
    def by_name(self) -> dict[str, Submission]:
        """Each student under the gradebook's spelling, and under the roster's if it is unshared."""
        students = {one.student: one for one in self.students}
        rows = Counter(person.name for person in self.people.values())
        listed = {
            person.name: students[student]
            for student, person in self.people.items()
            if rows[person.name] == 1
        }
        return listed | students


def enrol(pile: Sequence[Submission], roster: Roster | None) -> Enrolment:
    if not roster:
        return Enrolment(list(pile))
    submissions = _gather(pile, roster)
    people, absent = _match(submissions, roster)
    unmatched = [one.student for one in submissions if one.student not in people]
    return Enrolment(submissions, absent, people, unmatched)


def _gather(submissions: Sequence[Submission], roster: Roster) -> list[Submission]:
    """Give a loose file, such as an emailed one, to the LMS's student whose row alone it fits."""
    loose = [one for one in submissions if not one.label]
    in_lms = [one for one in submissions if one.label]
    people, absent = _match(in_lms, roster)
    owners = {people[one.student]: one for one in in_lms if one.student in people}
    # Blackboard's name for a student is their username, which a row is known by in any case.
    spelt = {one.student: one.label for one in absent if roster.system != "blackboard"}
    # Beside a download, a latecomer keeps the identity that marks were entered under meanwhile.
    awaited = {people[one.student]: one.label for one in absent if in_lms}
    indexes = [(_index(roster, spelling, known_as), spelling) for spelling, known_as in BY_NAME]
    apart = []
    for one in loose:
        rows = next(filter(None, (index[spell(one.student)] for index, spell in indexes)), ())
        person = next(iter(rows)) if len(rows) == 1 else None
        if person and person in owners:
            owners[person].add_later(one)
        elif person and (label := awaited.get(person)):
            owners[person] = replace(one, label=label)
            apart.append(owners[person])
        else:
            apart.append(replace(one, label=spelt.get(one.student)))
    return in_order(in_lms + apart)


def _match(
    submissions: Sequence[Submission], roster: Roster
) -> tuple[dict[str, Person], list[Submission]]:
    """Each student's row by name, and an empty submission for every row that no work matches."""
    by_id = [one for one in submissions if one.label and one.label.system == roster.system]
    by_name = [one for one in submissions if not one.label or one.label.system != roster.system]
    people: dict[str, Person] = {}
    for spelling in (_exact, _caseless):
        _pair(by_id, roster, people, spelling, lambda person: [person.id], _stated_id)
    for spelling, known_as in BY_NAME:
        _pair(by_name, roster, people, spelling, known_as, _stated_name)

    matched = set(people.values())
    taken = {submission.student for submission in submissions}
    identities = {submission.identity for submission in submissions}
    absent = []
    for person in roster.people:
        if person not in matched and (roster.system, person.name) != STUDENT_VIEW:
            name = _squeezed(person.name) if roster.system == "canvas" else person.name
            label = Label(roster.system, person.id, name) if roster.system else None
            absentee = Submission(unused_name(label.student if label else name, taken), label)
            if absentee.identity in identities:  # an unmatched submission bears this id
                absentee.label = None
            people[absentee.student] = person
            absent.append(absentee)
    return people, absent


def _pair(
    submissions: Sequence[Submission],
    roster: Roster,
    people: dict[str, Person],
    spelling: Callable[[str], str],
    known_as: Callable[[Person], Iterable[str]],
    stated: Callable[[Submission], str],
) -> None:
    """Add to `people` each pair of a submission and a row that fit each other and no other."""
    index = _index(roster, spelling, known_as)
    fits = {}
    for submission in submissions:
        rows = index[spelling(stated(submission))]
        if submission.student not in people and len(rows) == 1:
            (person,) = rows
            if _is_plausible(submission.label, person, roster):
                fits[submission.student] = person
    claims = Counter([*fits.values(), *people.values()])
    people.update({student: person for student, person in fits.items() if claims[person] == 1})


def _index(
    roster: Roster, spelling: Callable[[str], str], known_as: Callable[[Person], Iterable[str]]
) -> defaultdict[str, set[Person]]:
    index = defaultdict(set)
    for person in roster.people:
        for key in filter(None, map(spelling, known_as(person))):
            index[key].add(person)
    return index


def _is_plausible(label: Label | None, person: Person, roster: Roster) -> bool:
    """Moodle puts a group's number where it puts a participant's, so the name must agree too."""
    if not label or not label.system == roster.system == "moodle":
        return True
    first_cells = " ".join([person.name, *person.row[:2]])
    # A spreadsheet that cannot save a script writes question marks for it.
    return "??" in person.name or not _words(label.name).isdisjoint(_words(first_cells))


def _stated_id(submission: Submission) -> str:
    return submission.label.id if submission.label else ""


def _stated_name(submission: Submission) -> str:
    return submission.label.name if submission.label else submission.student


def _names(person: Person) -> set[str]:
    """A person's aliases, and their name in the other order."""
    last, comma, first = person.name.partition(",")
    if comma:
        return {*person.aliases, f"{first.strip()} {last}"}
    first, _, last = person.name.rpartition(" ")
    return {*person.aliases, f"{last}, {first}"}


def _unaccented_names(person: Person) -> set[str]:
    """People leave accents out, but do not put in wrong ones, so only the roster's are dropped."""
    return {ACCENT.sub("", unicodedata.normalize("NFD", name)) for name in _names(person)}


def _exact(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _caseless(text: str) -> str:
    """Spreadsheets drop the zeros that lead a number."""
    return text.lstrip("0") if text.isdigit() else _exact(text).lower()


def _squeezed(text: str) -> str:
    """Letters and digits alone, as Canvas writes a name."""
    return "".join(char for char in _caseless(text) if unicodedata.category(char)[0] in "LMN")


def _words(text: str) -> set[str]:
    return {_squeezed(word) for word in re.split(r"[\s-]+", text) if not word.isdigit()} - {""}


BY_NAME = ((_exact, _names), (_squeezed, _names), (_squeezed, _unaccented_names))
"""Ways to compare a name with the roster's, the strictest first."""
