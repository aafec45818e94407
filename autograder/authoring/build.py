"""Write the generated notebooks, or say where they have drifted from their sources."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from autograder.authoring.editions import METADATA, AuthoringError, edition, file_bytes
from autograder.checking.lesson import Lesson
from autograder.exercises import LESSONS
from autograder.feedback.looks import LOOKS
from autograder.locations import NOTEBOOKS, SOLVED_NOTEBOOKS

WIDGET = "application/vnd.jupyter.widget-view+json"


def build(lesson: Lesson) -> None:
    _write(edition(lesson, solved=False), lesson, NOTEBOOKS)
    SOLVED_NOTEBOOKS.mkdir(exist_ok=True)
    _write(executed(edition(lesson, solved=True)), lesson, SOLVED_NOTEBOOKS)


def drift(lesson: Lesson) -> Iterator[str]:
    """All that nbval cannot see. It compares outputs, but trusts the cells and skips empty ones."""
    name = lesson.file_name
    if nbformat.read(NOTEBOOKS / name, as_version=4) != edition(lesson, solved=False):
        yield f"notebooks/{name} has outputs, or differs from its declarations"
    if not (SOLVED_NOTEBOOKS / name).exists():
        yield f"solutions/notebooks/{name} is missing"
        return
    stored = nbformat.read(SOLVED_NOTEBOOKS / name, as_version=4)
    yield from (f"solutions/notebooks/{name} {fault}" for fault in _faults(lesson, stored))


def _faults(lesson: Lesson, stored: NotebookNode) -> Iterator[str]:
    if _inputs(stored) != _inputs(edition(lesson, solved=True)):
        yield "differs from the lesson or its solutions"
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    if [cell.execution_count for cell in code] != list(range(1, len(code) + 1)):
        yield "was not run from top to bottom"
    tags = [tag for cell in code for tag in cell.metadata.get("tags", [])]
    if "nbval" in " ".join([*tags, *(cell.source for cell in code)]).lower():
        yield "tells nbval to skip a cell"
    shown = [out.get("data", {}).get("text/plain", "") for cell in code for out in cell.outputs]
    for exercise in lesson.exercises:
        if not any(text.startswith(f"{LOOKS['passed'].sign} {exercise.name}:") for text in shown):
            yield f"does not show a pass for {exercise.name}"


def _inputs(notebook: NotebookNode) -> list[tuple[str, NotebookNode]]:
    return [(cell.source, cell.metadata) for cell in notebook.cells]


def executed(notebook: NotebookNode) -> NotebookNode:
    with tempfile.TemporaryDirectory() as folder:
        if any(cell.cell_type == "code" and "progress()" in cell.source for cell in notebook.cells):
            # It reports on the notebook's neighbours, which under nbval are the solved lessons.
            for lesson in LESSONS:
                _write(edition(lesson, solved=True), lesson, Path(folder))
        client = NotebookClient(
            notebook,
            resources={"metadata": {"path": folder}},
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        )
        try:
            client.execute()
        except CellExecutionError as error:
            raise AuthoringError(str(error)) from None
    notebook.metadata = nbformat.from_dict(METADATA)  # the kernel has added its versions
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Without its kernel a widget is only an error message, so its text form stands in.
            output.get("data", {}).pop(WIDGET, None)
    return notebook


def _write(notebook: NotebookNode, lesson: Lesson, folder: Path) -> None:
    (folder / lesson.file_name).write_bytes(file_bytes(notebook))
