"""The answers in each of a student's files, or why a file cannot be read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from autograder.checking.lesson import Lesson
from autograder.classroom.coverage import item_names, traces
from autograder.classroom.digests import digest
from autograder.classroom.pile import Submission
from autograder.classroom.unpacking import OverLimit, Unpacker
from autograder.running.answers import Answer, find_answers
from autograder.running.reading import Cell, Unreadable, read_cells
from autograder.running.terms import find_terms
from autograder.running.written import find_written

# If one of these cannot be read, answers may have been lost with it.
WORK_SUFFIXES = (".ipynb", ".py", ".zip", ".rar", ".7z", ".tar", ".tar.gz", ".tgz")
# These may be a lesson that was handed in as a document, or only a copy of one.
PRINTOUT_SUFFIXES = (".pdf", ".html", ".htm", ".doc", ".docx", ".odt", ".rtf", ".pages")
COURSE_FOLDERS = ("autograder", "coursekit", "solutions", "tests", "benchmarks", "docs")
MAX_WRITTEN_CHARACTERS = 20_000  # a spreadsheet's cell holds 32,767
MAX_STUDENT_CODE = 5_000_000


@dataclass
class Draft:
    """What one file holds."""

    parts: tuple[str, ...]
    attempt: str
    upload: int
    modified: float
    answers: dict[str, Answer] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    terms: dict[str, Any] | None = None  # if it is a hand-out
    problem: str | None = None
    digest: str = ""
    download: str = ""  # the zip or folder that it came in
    has_namesake: bool = False
    shown: set[str] = field(default_factory=set)  # the items that it has, answered or not
    whole: set[str] = field(default_factory=set)  # the lessons that it holds from start to end

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def title(self) -> str:
        """Moodle gives a resubmission the same name, so only its download tells it apart."""
        return f"{self.name} (in {self.download})" if self.has_namesake else self.name

    @property
    def is_named_like_work(self) -> bool:
        return self.name.lower().endswith(WORK_SUFFIXES)

    @property
    def is_printout(self) -> bool:
        return self.name.lower().endswith(PRINTOUT_SUFFIXES)

    def items(self, lesson: Lesson) -> set[str]:
        """The lesson's exercises and questions that this file answers."""
        names = {exercise.name for exercise in lesson.exercises} & self.answers.keys()
        return names | ({question.id for question in lesson.written} & self.written.keys())


def read_drafts(submission: Submission, course: Sequence[Lesson]) -> list[Draft]:
    # A second download beside the first repeats every file that it had.
    distinct = {(draft.parts, draft.digest): draft for draft in _drafts(submission, course)}
    names = Counter(parts for parts, _ in distinct)
    for draft in distinct.values():
        draft.has_namesake = names[draft.parts] > 1
    return _without_course_copy(list(distinct.values()))


def _drafts(submission: Submission, course: Sequence[Lesson]) -> Iterator[Draft]:
    unpacker, code = Unpacker(), 0
    for entry, label in submission.entries:
        attempt, upload = (label.attempt, label.upload) if label else ("", 0)
        for file in unpacker.unpack(entry):
            draft = Draft(file.parts, attempt, upload, file.modified, problem=file.problem)
            draft.digest, draft.download = digest(file.data), entry.container
            try:
                cells = () if file.problem else read_cells(file.data)
            except Unreadable as error:
                cells, draft.problem = (), str(error)
            code += sum(len(cell.text) for cell in cells if cell.kind == "code")
            if code > MAX_STUDENT_CODE:
                raise OverLimit(f"it has over {MAX_STUDENT_CODE:,} characters of code")
            yield _filled(draft, cells, course) if cells else draft


def _filled(draft: Draft, cells: Sequence[Cell], course: Sequence[Lesson]) -> Draft:
    try:
        draft.answers, draft.terms = find_answers(cells, course), find_terms(cells)
    except Exception as error:  # one odd file must not cost the class its run
        draft.problem = f"the grader could not analyse its code ({type(error).__name__})"
        return draft
    written = find_written(cells, [one.id for lesson in course for one in lesson.written])
    draft.written = {id: _shortened(text) for id, text in written.items()}
    for lesson in course:
        if answered := draft.items(lesson):
            shown, is_whole = traces(cells, lesson)
            in_terms = {name for name in item_names(lesson) if repr(name) in repr(draft.terms)}
            draft.shown |= shown | answered | in_terms
            if is_whole:
                draft.whole.add(lesson.number)
    return draft


def _shortened(answer: str) -> str:
    ending = " [cut short here; the rest is in the student's file]"
    return answer[:MAX_WRITTEN_CHARACTERS] + ending * (len(answer) > MAX_WRITTEN_CHARACTERS)


def _without_course_copy(drafts: list[Draft]) -> list[Draft]:
    """A student who zips the whole course hands in its solutions too. They are not their work."""
    roots = {one.parts[:-2] for one in drafts if one.parts[-2:] == ("autograder", "__init__.py")}
    folders = {(*root, folder) for root in roots for folder in COURSE_FOLDERS}
    depths = {len(folder) for folder in folders}
    return [one for one in drafts if not any(one.parts[:depth] in folders for depth in depths)]
