"""grades.csv for people, and results.json for programs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from autograder.checking.lesson import written_item
from autograder.classroom.results import Assignment, Grade
from autograder.classroom.sheet import ADJUSTMENT, TOTAL
from autograder.classroom.storage import FORMAT
from autograder.classroom.tables import as_text, csv_text, format_number


def grades_csv(grades: Sequence[Grade], assignment: Assignment) -> str:
    """One row per student. A cell is empty, never 0, where the points are not known."""
    items = [exercise.name for exercise in assignment.exercises]
    items += [written_item(question.id) for question in assignment.counted]
    items += [ADJUSTMENT] * any(grade.adjustment is not None for grade in grades)
    rows = [["student", "status", *items, TOTAL, "note"]]
    for grade in grades:
        points = grade.points | {ADJUSTMENT: grade.adjustment}
        numbers = [*(points[item] for item in items), grade.total]
        cells = ["" if number is None else format_number(number) for number in numbers]
        rows.append([as_text(grade.student), grade.status, *cells, " ".join(grade.remarks)])
    text = csv_text(rows)
    # Excel needs a byte-order mark to read accents; scripts are better off without one.
    return text if text.isascii() else f"\ufeff{text}"


def results_json(
    grades: Sequence[Grade], assignment: Assignment, pages: Mapping[str, str], **about: object
) -> str:
    """The whole run, one student to a line. `about` holds the seed and other facts of the run."""
    lessons = [lesson.number for lesson in assignment.lessons]
    head = {"format": FORMAT, **about, "lessons": lessons, "max_total": assignment.max_total}
    students = ",\n".join(
        f"{json.dumps(grade.student)}: {json.dumps(_record(grade, pages))}" for grade in grades
    )
    return f'{json.dumps(head).removesuffix("}")}, "students": {{\n{students}\n}}}}\n'


def _record(grade: Grade, pages: Mapping[str, str]) -> dict[str, object]:
    return {
        "status": grade.status,
        "total": grade.total,
        "note": " ".join(grade.remarks),
        "identity": grade.submission.identity,
        "late": grade.submission.late,
        "feedback": pages.get(grade.student),
        "files": list(grade.result.notes.used),
        "files_digest": grade.result.notes.digest,
        "set_aside": grade.result.notes.set_aside,
        "exercises": {name: asdict(score) for name, score in grade.scores.items()},
        "code_digests": grade.result.code,
        "written": grade.result.written,
        "marks": {item: asdict(mark) for item, mark in grade.marks.items()},
    }
