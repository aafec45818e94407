"""The solved lessons as a static site, with every answer folded away."""

import io
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from autograder.authoring.editions import AuthoringError, generating_tags
from autograder.authoring.handout_prose import without_offers
from autograder.authoring.worked import worked_code
from autograder.checking.lesson import Lesson
from autograder.checking.stubs import stub
from autograder.exercises import LESSONS
from autograder.locations import SOLVED_NOTEBOOKS

FRONT_PAGE = """\
# Nearest neighbours, from distances to DBSCAN

Ten lessons on KNN and the methods that grow out of it, all on real data. These pages show each
lesson with its figures, and with the answers folded away. To have your own code checked and to
move the sliders, install the course and open the same lessons as notebooks.

```{toctree}
:maxdepth: 1

"""
SETTINGS = {
    "project": "knn-course",
    "extensions": ["myst_nb", "sphinx-mathjax-offline"],
    "html_theme": "furo",
    "html_theme_options": {"announcement": "Checks and sliders work only in the notebooks."},
    "html_title": "knn-course",
    "html_copy_source": False,
    "html_show_copyright": False,
    "myst_enable_extensions": ["dollarmath"],
    "myst_dmath_double_inline": True,
    "myst_heading_anchors": 3,
    "nb_execution_mode": "off",
}
NOTEBOOK_ONLY = "notebook-only"
"""The tag of a cell that makes sense only to someone who can run it."""
MARK = ".buildinfo"
"""Sphinx leaves this file in every site."""


def build_site(out: Path) -> None:
    if out.exists() and any(out.iterdir()) and not (out / MARK).exists():
        raise AuthoringError(f"{out} holds other files, which the site might overwrite.")
    with tempfile.TemporaryDirectory() as scratch, patch_docutils(), docutils_namespace():
        source, built, warnings = Path(scratch, "source"), Path(scratch, "html"), io.StringIO()
        source.mkdir()
        contents = "".join(f"{lesson.notebook}\n" for lesson in LESSONS)
        (source / "index.md").write_text(f"{FRONT_PAGE}{contents}```\n", encoding="utf-8")
        for lesson in LESSONS:
            nbformat.write(_page(lesson), source / lesson.file_name)
        # Built aside, since myst-nb leaves a folder of its own next to the pages.
        Sphinx(
            srcdir=source,
            confdir=None,
            outdir=built,
            doctreedir=Path(scratch, "cache"),
            buildername="html",
            confoverrides=SETTINGS,
            status=None,
            warning=warnings,
        ).build()
        if warnings.getvalue():
            raise AuthoringError(warnings.getvalue())
        shutil.copytree(built, out, dirs_exist_ok=True)


def _page(lesson: Lesson) -> NotebookNode:
    solved = nbformat.read(SOLVED_NOTEBOOKS / lesson.file_name, as_version=4)
    cells = without_offers(solved.cells)  # the folds take their place
    solved.cells = [shown for cell in cells for shown in _for_reading(cell, lesson)]
    return solved


def _for_reading(cell: NotebookNode, lesson: Lesson) -> Iterator[NotebookNode]:
    role, _, name = "".join(generating_tags(cell)).partition(":")
    if role == "exercise":
        (exercise,) = (e for e in lesson.exercises if e.name == name)
        yield new_code_cell(stub(exercise))
        yield _folded("Worked answer", f"```python\n{worked_code(exercise, with_task=False)}\n```")
    elif role == "choice":
        (question,) = (q for q in lesson.questions if q.id == name)
        for letter, option in question.lettered.items():
            verdict = "Right." if option.right else "Not that one."
            yield _folded(f"I choose {letter}", f"**{verdict}** {option.explanation}")
    elif role == "answer":
        (written,) = (w for w in lesson.written if w.id == name)
        rubric = "".join(f"\n- {text} ({points})" for points, text in written.rubric)
        yield _folded("Model answer and rubric", f"{written.model_answer}\n{rubric}")
    elif role != "setup" and NOTEBOOK_ONLY not in cell.metadata.get("tags", []):
        yield cell


def _folded(label: str, markdown: str) -> NotebookNode:
    return new_markdown_cell(f"<details><summary>{label}</summary>\n\n{markdown}\n\n</details>")
