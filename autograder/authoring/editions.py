"""Fill a lesson's tagged cells from its declarations, for the learner's or the solved edition."""

from collections.abc import Iterator

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from autograder.authoring.worked import worked_code
from autograder.checking.exercise import Exercise
from autograder.checking.lesson import Lesson, Question
from autograder.checking.stubs import stub
from autograder.locations import NOTEBOOKS

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
SETUP = """\
from importlib.util import find_spec

if not find_spec("coursekit"):
    print("The course is not installed. Run: %pip install <the folder or git+URL of knn-course>")"""
ANSWER_PLACEHOLDER = "*Write your answer here.*"


class AuthoringError(Exception):
    """A notebook and its lesson's declarations do not fit together."""


def edition(lesson: Lesson, solved: bool) -> NotebookNode:
    """The lesson without outputs. All prose comes from its file in `notebooks`."""
    source = nbformat.read(NOTEBOOKS / lesson.file_name, as_version=4)
    generated = dict(_generated(lesson, solved))
    cells = []
    for number, cell in enumerate(source.cells):
        tags = cell.metadata.get("tags", [])
        text = cell.source
        for tag in generating_tags(cell):
            if tag not in generated:
                raise AuthoringError(f"{lesson.notebook}: the tag {tag} is unknown or repeated")
            text = generated.pop(tag)
        new = new_code_cell if cell.cell_type == "code" else new_markdown_cell
        cells.append(new(text, id=f"cell-{number}", metadata={"tags": tags} if tags else {}))
    if generated:
        raise AuthoringError(f"{lesson.notebook}: no cell is tagged {', '.join(generated)}")
    return new_notebook(cells=cells, metadata=METADATA)


def file_bytes(notebook: NotebookNode) -> bytes:
    """The same on every system, line ends included."""
    return f"{nbformat.writes(notebook)}\n".encode()


def generating_tags(cell: NotebookNode) -> list[str]:
    """The tags that say what fills a cell. An author may add others."""
    return [tag for tag in cell.metadata.get("tags", []) if tag == "setup" or ":" in tag]


def with_check(code: str, exercise: Exercise) -> str:
    return f"{code}\n\n\ncheck({exercise.name})"


def _generated(lesson: Lesson, solved: bool) -> Iterator[tuple[str, str]]:
    yield "setup", SETUP
    for exercise in lesson.exercises:
        code = worked_code(exercise, with_task=True) if solved else stub(exercise)
        yield f"exercise:{exercise.name}", with_check(code, exercise)
    for question in lesson.questions:
        yield f"question:{question.id}", _question_text(question)
        right = next(letter for letter, option in question.lettered.items() if option.right)
        yield f"choice:{question.id}", f'quiz("{question.id}", "{right if solved else "?"}")'
    for written in lesson.written:
        yield f"written:{written.id}", f"**Written question {written.id}.** {written.prompt}"
        answer = written.model_answer if solved else ANSWER_PLACEHOLDER
        yield f"answer:{written.id}", f"**Answer {written.id}:** {answer}"


def _question_text(question: Question) -> str:
    options = (f"- **{letter}.** {option.text}" for letter, option in question.lettered.items())
    return "\n".join([f"**Question {question.id}.** {question.prompt}", "", *options])
