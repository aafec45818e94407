"""Run `knn-course grade`, and read what it wrote."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.classroom.spreadsheets import read_rows
from tests.commands import knn_course

# Only Linux can confine submissions, and these are the project's own.
TRUST = [] if sys.platform == "linux" else ["--trusted"]
AS_A_PROCESS = [
    sys.executable,
    "-c",
    "from autograder.commands import main; main()",
    "grade",
    *TRUST,
]


@dataclass
class Run:
    out: Path
    output: str

    @property
    def results(self):
        return json.loads((self.out / "results.json").read_bytes())

    @property
    def students(self):
        return self.results["students"]

    def table(self, name):
        header, *rows = read_rows(self.out / name)
        return [dict(zip(header, row, strict=True)) for row in rows]

    @property
    def grades(self):
        return {row["student"]: row for row in self.table("grades.csv")}

    def page(self, student):
        return (self.out / self.students[student]["feedback"]).read_text(encoding="utf-8")

    @property
    def report(self):
        return (self.out / "report.html").read_text(encoding="utf-8")


def grade(pile, out, *options, status=0):
    result = knn_course("grade", pile, "--out", out, *options, *TRUST)
    assert result.exit_code == status, result.output
    return Run(out, result.output)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def totals(graded):
    return {name: student["total"] for name, student in graded.students.items()}
