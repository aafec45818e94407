"""What goes back to an LMS: its own gradebook with one column filled in, and feedback pages."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence

from autograder.classroom.errors import Refusal
from autograder.classroom.results import Assignment, Grade
from autograder.classroom.roster import GradeColumn, Person, Roster
from autograder.classroom.tables import format_number, heading, parse_number

FEEDBACK_ZIP = "feedback-moodle.zip"
MAX_NAME_CHARACTERS = 50
THOUSANDS = re.compile(r"[1-9][.,]\d{3}")
EXCUSED = "ex"  # Canvas's mark for a student who need not hand this in


def choose_column(roster: Roster, wanted: str | None) -> GradeColumn | None:
    """The column that `wanted` names, or the only one. A plain class list has none."""
    columns = roster.columns
    if wanted:
        text = heading(wanted)
        exact = [column for column in columns if heading(column.title) == text]
        columns = exact or [one for one in columns if text in heading(_header(roster, one))]
    if len(columns) == 1 or not (columns or wanted):
        return next(iter(columns), None)
    choices = "".join(f"\n  {_header(roster, column)}" for column in columns or roster.columns)
    problem = f"no assignment column like {wanted!r}" if not columns else "several assignments"
    advice = f" Name one with --column:{choices}" if choices else ""
    raise Refusal(f"{roster.table.path} has {problem}.{advice}")


def _header(roster: Roster, column: GradeColumn) -> str:
    return roster.table.header[column.index]


def points_possible(column: GradeColumn) -> float | None:
    """What the column is out of, if the gradebook says."""
    text = column.maximum.strip()
    number = parse_number(text)
    if THOUSANDS.fullmatch(text) or (text and number is None):
        raise Refusal(
            f"“{column.title}” is out of {text!r}, which is not clearly a number of points. "
            "Write it as 1000 or 12.5, or pass --no-scale to enter the totals as they are."
        )
    return number


def fill(
    column: GradeColumn,
    people: Mapping[str, Person],
    grades: Sequence[Grade],
    assignment: Assignment,
    out_of: float | None,
) -> str:
    """Enter each known total in the roster's table, scaled to `out_of`, and say what was done."""
    factor = out_of / assignment.max_total if out_of and assignment.max_total else 1
    entered = replaced = 0
    for grade in grades:
        person = people.get(grade.student)
        if person and grade.total is not None and heading(person.row[column.index]) != EXCUSED:
            text = format_number(grade.total * factor)
            entered += 1
            replaced += parse_number(person.row[column.index]) not in (None, float(text))
            person.row[column.index] = text.replace(".", ",") if "," in column.maximum else text
    scaled = f", scaled from {format_number(assignment.max_total)} to {column.maximum} points"
    warning = f" For {replaced}, that replaced another grade: check that it is the right column."
    totals = "1 total" if entered == 1 else f"{entered} totals"
    done = f"Entered {totals} under “{column.title}”{scaled * (factor != 1)}."
    unmarked = {one.id for one in assignment.questions if one not in assignment.counted}
    is_early = any(unmarked.intersection(grade.result.written) for grade in grades)
    early = " The totals leave out a written question that you have not marked."
    return done + early * is_early + warning * (replaced > 0)


def moodle_feedback(pages: Iterable[tuple[Person, bytes]]) -> bytes:
    """The zip for "Upload multiple feedback files in a zip", from rows of the grading worksheet.

    Moodle's `mod/assign/feedback/file/importziplib.php` splits a folder's name at underscores, and
    gives its files to the participant whose number comes second.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for person, page in pages:
            name = " ".join(re.findall(r"[^\W_]+", person.name))[:MAX_NAME_CHARACTERS]
            path = f"{name}_{person.id}_assignsubmission_file_/feedback.html"
            archive.writestr(zipfile.ZipInfo(path), page, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
