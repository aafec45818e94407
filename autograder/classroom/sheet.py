"""marks.csv: the instructor's marks, comments and adjustments, which outlive every regrade.

A spreadsheet may turn `007` into `7`, or a name into question marks, so each row carries a key:
the format's version, a digest of who the student is, and one of the answer that was shown.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom import tables
from autograder.classroom.digests import digest
from autograder.classroom.errors import Refusal
from autograder.classroom.matching import Enrolment
from autograder.classroom.pile import Submission

COLUMNS = ("item", "student", "answer", "mark", "out of", "comment", "changed", "rubric", "key")
OURS = frozenset(COLUMNS) - {"mark", "comment", "changed"}  # the rest is the instructor's to fill
NEEDED = ("item", "student", "mark", "comment", "key")
KEY = re.compile(r"v(?P<version>\d+)-(?P<student>[0-9a-f]{12})-(?P<answer>[0-9a-f]{8})")
VERSION = 1
ADJUSTMENT, TOTAL = "adjustment", "total"
CHANGED_FROM = "CHANGED since it was marked. It was: "
OTHER_FILES = "CHANGED since it was marked: the student has handed in other files."


@dataclass(frozen=True)
class Slot:
    """A row that the sheet offers for marking."""

    submission: Submission
    item: str
    answer: str = ""
    out_of: str = ""
    rubric: str = ""


@dataclass
class Row:
    """A row in which the instructor entered something."""

    number: int
    cells: dict[str, str]
    owner: Submission | None = None  # None while the student is not in the pile

    @property
    def item(self) -> str:
        return tables.heading(self.cells["item"]).replace(" ", "_").replace("written_", "written ")


@dataclass
class Sheet:
    path: Path
    rows: list[Row] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=lambda: {name: name for name in COLUMNS})
    delimiter: str = ","

    def refuse(self, row: Row, problem: str) -> Refusal:
        whose = ", ".join(filter(None, (row.cells["student"], row.cells["item"])))
        place = f"row {row.number}" + f" ({whose!r})" * bool(whose)
        return Refusal(f"{self.path}, {place}: {problem} Nothing was changed.")


def read_sheet(path: Path, enrolled: Enrolment) -> Sheet:
    """The rows that the instructor filled in, each with its student if they are present."""
    sheet = Sheet(path)
    if not path.exists():
        return sheet
    table = tables.read_table(path, set(NEEDED).issubset, f"the columns {', '.join(NEEDED)}")
    sheet.delimiter = table.delimiter
    body = list(table.body())
    width = max([len(table.header), *(len(row) for _, row in body)])
    names: list[str] = []
    for index, title in enumerate(table.header + [""] * (width - len(table.header))):
        name = tables.heading(title)
        if name in NEEDED and name in names:
            raise Refusal(f"{path} has two columns called {name}. Rename one.")
        names.append(name if name and name not in names else f"column {index + 1}")
        if name or any(row[index].strip() for _, row in body if index < len(row)):
            sheet.titles.setdefault(names[-1], title)

    by_digest = {_student_digest(student): student for student in enrolled.students}
    by_name = enrolled.by_name
    for number, cells in body:
        row = Row(number, dict.fromkeys(sheet.titles, ""))
        row.cells.update(zip(names, map(tables.from_text, cells), strict=False))
        if any(cell.strip() for name, cell in row.cells.items() if name not in OURS):
            row.owner = _owner(sheet, row, by_digest, by_name)
            sheet.rows.append(row)
    return sheet


def _owner(
    sheet: Sheet, row: Row, by_digest: Mapping[str, Submission], by_name: Mapping[str, Submission]
) -> Submission | None:
    name = row.cells["student"].strip()
    named = by_name.get(row.cells["student"]) or by_name.get(name)
    key = KEY.fullmatch(row.cells["key"].strip().lower())
    if not key:
        return named
    if int(key["version"]) > VERSION:
        raise sheet.refuse(row, "it was written by a newer knn-course. Please update.")
    keyed = by_digest.get(key["student"])
    if keyed and named and keyed.student.lstrip("0") != named.student.lstrip("0"):
        raise sheet.refuse(
            row,
            f"it names {named.student} but has the key of {keyed.student}. If you copied the "
            "row, empty its key. If you sorted only some columns, undo that.",
        )
    return keyed or named


def flag_changes(
    sheet: Sheet, answers: Mapping[tuple[str, str], str], replaced: Mapping[str, Mapping[str, str]]
) -> None:
    """Bring rows up to date with `answers`, by student and item, and flag those marked before.

    A total, or a row that was added by hand, has no answer on record. It is compared with what
    newer files have `replaced` since the last run, by the student's identity and the item.
    """
    for row in sheet.rows:
        if not row.owner or row.item == ADJUSTMENT:
            continue
        answer = answers.get((row.owner.student, row.item))
        key = KEY.fullmatch(row.cells["key"].strip().lower()) if row.item != TOTAL else None
        flag = ""
        if key and answer is not None and key["answer"] != _answer_digest(answer):
            flag = CHANGED_FROM + (row.cells["answer"] or "(empty)")
        elif not key and row.owner.identity in replaced:
            was = replaced[row.owner.identity].get(row.item, "")
            if was != answer:
                flag = CHANGED_FROM + was if was else OTHER_FILES
        if flag and (row.cells["mark"].strip() or row.cells["comment"].strip()):
            row.cells["changed"] = row.cells["changed"].strip() or flag
        if answer is not None:
            row.cells.update(answer=answer, key=_key(row.owner, answer))


def sheet_text(sheet: Sheet, slots: Iterable[Slot]) -> str:
    """The sheet anew: a row for each slot, and every row that the instructor ever filled in."""
    filled = defaultdict(list)
    for row in sheet.rows:
        filled[row.owner.student if row.owner else None, row.item].append(row.cells)
    rows = []
    for slot in slots:
        offered = {
            "item": slot.item,
            "student": slot.submission.student,
            "answer": slot.answer,
            "out of": slot.out_of,
            "rubric": slot.rubric,
            "key": _key(slot.submission, slot.answer),
        }
        own = filled.pop((slot.submission.student, slot.item), [{}])
        rows += [cells | offered for cells in own]
    rows += [cells for others in filled.values() for cells in others]

    def cell(row: Mapping[str, str], name: str) -> str:
        text = row.get(name, "")
        is_number = tables.parse_number(text.strip().removesuffix("%")) is not None
        return text if is_number and name == "mark" else tables.as_text(text)

    body = [[cell(row, name) for name in sheet.titles] for row in rows]
    # The byte-order mark makes Excel read UTF-8, and save it again as such.
    return "\ufeff" + tables.csv_text([list(sheet.titles.values()), *body], sheet.delimiter)


def _key(submission: Submission, answer: str) -> str:
    return f"v{VERSION}-{_student_digest(submission)}-{_answer_digest(answer)}"


def _student_digest(submission: Submission) -> str:
    return digest(submission.identity)[:12]


def _answer_digest(answer: str) -> str:
    return digest(" ".join(answer.split()))[:8]
