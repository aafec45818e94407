"""What a hand-out says: its instructions, and the lesson without what an assignment turns off."""

import re
from collections.abc import Iterable, Iterator, Sequence

from nbformat import NotebookNode

from autograder.authoring.editions import generating_tags
from autograder.checking.clues import listed
from autograder.checking.lesson import Lesson

INSTRUCTIONS = """\
# Assignment: {title}

1. **Install the course.** Clone the `knn-course` repository that your instructor names. In it, with
   Python 3.11 or newer, run `python course.py start`. That opens a folder `work` in JupyterLab.
2. **Put this file in `work`,** and open it there. `{ordinary}` beside it is the
   ordinary lesson, not your assignment.
3. **Earn points.**{points}
4. **Save, and hand in this file,** `{handout}`. To see your points first, run
   `python course.py check work/{handout}` in the course's folder.

Checks and hints work. Worked answers and model answers are turned off."""
ANSWER_CALL = re.compile(r"# (?:model|worked)_answer\(")
# A sentence that follows another, and points to one of those calls or to what it shows.
OFFER = re.compile(
    r"(?<=[.?!])\s[A-Z][^.?!]*(?:(?:model|worked)[\s_]answer(?!'s)|rubric)[^.?!]*[.?!]"
)
LESSON_LINK = re.compile(r"\[([^\]]+)\]\(\d\d_\w+\.ipynb\)")


def instructions(lesson: Lesson, other_points: bool) -> str:
    lead = " These replace any that the tasks mention." if other_points else ""
    return INSTRUCTIONS.format(
        title=lesson.title,
        ordinary=lesson.file_name,
        handout=f"{lesson.handout}.ipynb",
        points=lead + "".join(f"\n   - {line}" for line in _points(lesson)),
    )


def _points(lesson: Lesson) -> Iterator[str]:
    if counted := [f"`{e.name}` ({e.points})" for e in lesson.exercises if e.points]:
        total = sum(exercise.points for exercise in lesson.exercises)
        yield f"The exercises add up to {total}: {listed(counted)}."
    if marked := [f"{w.id} ({w.points})" for w in lesson.written if w.points]:
        yield (
            f"In writing, if your instructor marks it: written question {listed(marked)}. "
            "Click its answer line, press Enter, and write after the bold label."
        )
    practice = [f"`{e.name}`" for e in lesson.exercises if not e.points]
    practice += [f"written question {w.id}" for w in lesson.written if not w.points]
    yield f"No points: {listed([*practice, 'the quizzes', 'the experiments'])}."


def without_offers(cells: Sequence[NotebookNode]) -> Iterator[NotebookNode]:
    """Leaves out each call for an answer, with the note above it, and each mention of one."""
    calls = {index for index, cell in enumerate(cells) if ANSWER_CALL.match(cell.source)}
    for index, cell in enumerate(cells):
        is_prose = cell.cell_type == "markdown" and not generating_tags(cell)
        # Such a note goes whole: reworded, it would be read as part of the student's answer.
        if index in calls or (is_prose and index + 1 in calls):
            continue
        if is_prose:
            cell.source = OFFER.sub("", cell.source).replace("the worked answer's", "the course's")
        yield cell


def without_lesson_links(cells: Iterable[NotebookNode]) -> Iterator[NotebookNode]:
    """A link would lead to the ordinary edition of the next assignment."""
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = LESSON_LINK.sub(r"\1", cell.source)
        yield cell
