"""Written answers, found by their label or their place under the question, and not by metadata."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from autograder.locations import NOTEBOOKS
from autograder.running.reading import Cell, read_cells

MARKER = re.compile(
    r"^[ \t>#*_]*(?:(?:my|your) )?answer(?: to| for)?(?: question)?[ \t*_]*"
    r"(?P<lesson>\d\d?)[.,](?P<number>\d\d?)\b[*_]*[ \t]?[:.)–—-]?[*_]*(?=\s|$|\w)",
    re.IGNORECASE | re.MULTILINE,
)
# The placeholder, and a label that typing in front of it has pushed along the line.
UNTOUCHED = re.compile(
    r"(?:\*\*Answer \d\d?\.\d\d?:\*\* )?[*_]{0,3}write your answer here\.?[*_]{0,3}", re.IGNORECASE
)
# Where the lesson's own text goes on: a heading, a rule, a folded box, the next question or
# the call that shows the model answer.
LESSON_TEXT = re.compile(
    r"\s*(?:#{1,6} |---|<details|[*_]*(?:written )?question \d|model_answer\()", re.IGNORECASE
)
QUESTION = re.compile(r"\s*\*\*Written question (?P<id>\d\d?\.\d\d?)\.\*\*")
# What may follow an answer's cell in a hand-out, or in an edition with other wording.
CLOSING = re.compile(r"\A\s*(?:model_answer\(|## From your instructor)|remove\s+the\s+`#`\s+below")
EXPORT_DIVIDER = re.compile(r"# ?(?:%%|In ?\[)")


def find_written(cells: Sequence[Cell], ids: Iterable[str]) -> dict[str, str]:
    """The learner's text for each of the questions `ids` that they have answered."""
    wanted = set(ids)
    blocks = [block for cell in cells for block in _prose(cell)]
    found = {}
    for index, block in enumerate(blocks):
        markers = list(MARKER.finditer(block or ""))
        for marker, following in zip(markers, [*markers[1:], None], strict=False):
            id = f"{int(marker['lesson'])}.{marker['number']}"
            if id not in wanted:
                continue
            pieces = [marker.string[marker.end() : following.start() if following else None]]
            if marker is markers[0] and index and QUESTION.match(blocks[index - 1] or ""):
                pieces.insert(0, marker.string[: marker.start()])  # the cursor starts at the top
            if not following:
                pieces += _continuation(blocks, index + 1)
            if text := _typed(pieces):
                found[id] = text
    for index, block in enumerate(blocks):
        id = question["id"] if (question := QUESTION.match(block or "")) else ""
        if id in wanted and id not in found and (text := _typed(_unlabelled(blocks, index + 1))):
            found[id] = text
    return found


def _typed(pieces: Iterable[str]) -> str:
    own = (UNTOUCHED.sub("", piece).strip() for piece in pieces)
    return "\n\n".join(filter(None, own))


def _unlabelled(blocks: Sequence[str | None], start: int) -> list[str]:
    """The prose right under a question, for a learner who typed over the answer's label."""
    own: list[str] = []
    for index in range(start, len(blocks)):
        block = blocks[index]
        if block is None or QUESTION.match(block) or MARKER.search(block) or _is_the_courses(block):
            break
        if own and LESSON_TEXT.match(block):  # the answer itself may begin with a heading
            break
        own.append(block)
    return own


def _continuation(blocks: Sequence[str | None], start: int) -> Iterator[str]:
    """The prose that the learner added below an answer's cell."""
    for index in range(start, len(blocks)):
        block = blocks[index]
        if block is None or LESSON_TEXT.match(block) or MARKER.search(block):
            return
        if not _is_the_courses(block):
            yield block


def _is_the_courses(block: str) -> bool:
    return bool(CLOSING.search(block)) or _signature(block) in _course_prose()


@cache
def _course_prose() -> frozenset[str]:
    """What the lessons themselves say, which is nobody's answer."""
    cells = (cell for path in NOTEBOOKS.glob("*.ipynb") for cell in read_cells(path.read_bytes()))
    return frozenset(_signature(block) for cell in cells for block in _prose(cell) if block)


def _signature(block: str) -> str:
    """Its words, or only its heading's, since hand-outs and updates reword the rest."""
    heading, _, _ = block.lstrip().partition("\n")
    return " ".join((heading if heading.startswith("## ") else block).split())


def _prose(cell: Cell) -> Iterator[str | None]:
    """A cell's runs of prose, with None for code. In a script, prose is in the comments."""
    if cell.kind == "markdown":
        yield cell.text
        return
    if MARKER.match(cell.text.lstrip()) and not cell.text.lstrip().startswith("#"):
        yield cell.text  # an answer's cell that was turned into a code cell
        return
    lines = cell.text.splitlines()
    if any(map(_is_code, lines)):
        yield None  # so that a comment on the code is not read as part of the prose above
    comment: list[str] = []
    for line in [*lines, ""]:
        if line.startswith("#") and not EXPORT_DIVIDER.match(line):
            comment.append(line[1:].removeprefix(" "))
            continue
        if comment:
            yield from [None] * _is_code(line)
            yield "\n".join(comment)
            comment = []
        if _is_code(line):
            yield None


def _is_code(line: str) -> bool:
    return bool(line.strip()) and not line.startswith("#")
