"""The output folder: what earlier runs left there, and replacing it without half-written files."""

import json
import os
import re
import shutil
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from autograder.checking.lesson import written_item
from autograder.classroom.digests import digest
from autograder.classroom.errors import Refusal

FORMAT = 1
RESULTS, GRADES, MARKS, REPORT = "results.json", "grades.csv", "marks.csv", "report.html"
FEEDBACK, BACKUPS, STAGING = "feedback", "backups", ".unfinished"
WORKBOOKS = ("marks.xlsx", "marks.xls", "marks.ods", "marks.numbers")
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]|^[. -]|[. ]$')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
MAX_NAME_BYTES = 120
NO_WORK = "Handed in nothing."
"""The note by which an absent student is known once a total has made them `graded`."""


@dataclass(frozen=True)
class HandedIn:
    """What a run recorded of one student's files."""

    digest: str
    files: list[str]  # those that were graded
    points: dict[str, float]  # the grader's, by exercise
    answers: dict[str, str]  # by item, as the marks sheet shows them


@dataclass(frozen=True)
class Earlier:
    """What the last run in this folder recorded."""

    seed: int | None = None
    pile: Path | None = None
    roster: Path | None = None
    column: str | None = None
    scale: bool = True
    has_upload: bool = False  # the only sign of a roster in a record of 0.2.0 or older
    students: dict[str, str] = field(default_factory=dict)  # name by identity
    files: list[str] = field(default_factory=list)  # pages and uploads, which may now be stale
    marks_entered: int = 0
    grades_digest: str | None = None
    assignment: str | None = None  # the name of the assignment file
    lessons: list[str] = field(default_factory=list)
    exercises: frozenset[str] = frozenset()  # those that counted
    max_total: float | None = None
    found_answers: bool = False
    handed_in: dict[str, HandedIn] = field(default_factory=dict)  # by identity


def read_earlier(out: Path) -> Earlier:
    """Read the last run's record, and refuse a folder in which a run could destroy something."""
    path = out / RESULTS
    if not path.exists():
        for name in (GRADES, REPORT):
            if (out / name).exists():
                raise Refusal(
                    f"{out / name} is there without {RESULTS}, so it may be your own. "
                    "Move it, or choose another --out."
                )
        return Earlier()
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Refusal(f"{path} was written by a newer knn-course. Please update.")
        students = record["students"]
        pages = [one["feedback"] for one in students.values() if one.get("feedback")]
        earlier = Earlier(
            seed=int(record["seed"]),
            pile=_path_to(out, record.get("pile")),
            roster=_path_to(out, record.get("roster")),
            column=record.get("column"),
            scale=record.get("scale", True),
            has_upload=bool(record.get("upload")),
            students={one.get("identity", name): name for name, one in students.items()},
            files=[f"{FEEDBACK}/{Path(page).name}" for page in pages]
            + [Path(name).name for name in map(record.get, ("upload", "feedback_zip")) if name],
            marks_entered=record.get("marks_entered", 0),
            grades_digest=record.get("grades_digest"),
            assignment=record.get("assignment_file"),
            lessons=list(record.get("lessons", ())),
            exercises=frozenset(name for one in students.values() for name in one["exercises"]),
            max_total=float(record["max_total"]) if "max_total" in record else None,
            found_answers=any(one.get("files") for one in students.values()),
            handed_in={
                one.get("identity", name): HandedIn(
                    one.get("files_digest", ""),
                    one.get("files", []),
                    {item: float(score["points"]) for item, score in one["exercises"].items()},
                    one.get("code_digests", {})
                    | {written_item(id): text for id, text in one.get("written", {}).items()},
                )
                for name, one in students.items()
                if one["status"] != "absent" and not one.get("note", "").startswith(NO_WORK)
            },
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Refusal(
            f"{path} is damaged or is not this command's, so the seed of the last run is unknown. "
            f"Restore it, or choose another --out and copy {MARKS} there."
        ) from error
    if earlier.marks_entered and not (out / MARKS).exists():
        raise Refusal(
            f"{out / MARKS} held marks and is gone. Put it back (copies are in {out / BACKUPS}), "
            "or choose another --out to start without marks."
        )
    return earlier


def path_from(out: Path, target: Path) -> str:
    """The way to `target`, which stays true when the folder that holds both is moved."""
    start, end = out.resolve(), target.resolve()
    return Path(os.path.relpath(end, start) if start.drive == end.drive else end).as_posix()


def _path_to(out: Path, way: str | None) -> Path | None:
    return (out / way).resolve() if way else None


def check_marks_saved(out: Path) -> None:
    """Marks saved as a workbook would be passed over without a word."""
    marks = out / MARKS
    for workbook in (out / name for name in WORKBOOKS):
        saved = marks.stat().st_mtime if marks.exists() else 0
        if workbook.exists() and workbook.stat().st_mtime > saved:
            raise Refusal(f"{workbook} is newer than {MARKS}. Save it as CSV over {marks}.")


def page_names(students: Iterable[str]) -> dict[str, str]:
    """Each student's feedback page: safe on every system, and distinct even ignoring case."""

    def safe(student: str) -> str:
        name = NOT_IN_FILE_NAMES.sub("_", student).encode()[:MAX_NAME_BYTES].decode(errors="ignore")
        return f"_{name}" if WINDOWS_DEVICE.match(name) else name

    def folded(name: str) -> str:
        return unicodedata.normalize("NFKD", name).casefold()

    names = {student: safe(student) for student in students}
    uses = Counter(map(folded, names.values()))
    for student, name in names.items():
        if name != student or uses[folded(name)] > 1:
            names[student] = f"{name}-{digest(student)[:8]}"
    return {student: f"{FEEDBACK}/{name}.html" for student, name in names.items()}


class Staging:
    """Files are written aside, and take their places only once all of them are whole."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.spool = out / STAGING
        self._staged: dict[str, Path] = {}

    def add(self, name: str, content: str | bytes) -> None:
        data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
        self._staged[name] = self.spool / f"{len(self._staged)}.part"
        with self._staged[name].open("wb") as stream:
            stream.write(data)
            if not name.startswith(FEEDBACK):  # pages are many, and can be made again
                stream.flush()
                os.fsync(stream.fileno())

    def read(self, name: str) -> bytes:
        return self._staged[name].read_bytes()

    def back_up(self, name: str) -> None:
        """Keep a dated copy of one of the folder's files, unless the same one is kept already."""
        path = self.out / name
        data = path.read_bytes()
        ending = f"{digest(data)[:8]}{path.suffix}"
        if not any((self.out / BACKUPS).glob(f"{path.stem}-*-{ending}")):
            self.add(f"{BACKUPS}/{path.stem}-{datetime.now():%Y-%m-%d-%H%M%S}-{ending}", data)

    def publish(self, stale: Iterable[str]) -> None:
        """Move the files into place, backups first, and remove the `stale` ones not among them."""
        for name in self._staged:
            _check_replaceable(self._path(name))
        for name in set(stale) - self._staged.keys():
            self._path(name).unlink(missing_ok=True)
        order = sorted(
            self._staged, key=lambda name: (not name.startswith(BACKUPS), name != RESULTS)
        )
        for name in order:
            target = self._path(name)
            target.parent.mkdir(exist_ok=True)
            self._staged[name].replace(target)

    def _path(self, name: str) -> Path:
        """Named in UTF-8 even where the locale cannot spell a student's name."""
        return self.out / os.fsdecode(name.encode())


def _check_replaceable(path: Path) -> None:
    """On Windows a spreadsheet locks its file, which must not leave two runs' outputs mixed."""
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        return
    except PermissionError as error:
        raise Refusal(
            f"{path} cannot be replaced. Close it in your spreadsheet and grade again."
        ) from error


@contextmanager
def staging(out: Path) -> Iterator[Staging]:
    stage = Staging(out)
    shutil.rmtree(stage.spool, ignore_errors=True)  # left by a run that was killed
    stage.spool.mkdir(parents=True)
    try:
        yield stage
    finally:
        shutil.rmtree(stage.spool, ignore_errors=True)
