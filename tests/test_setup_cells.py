"""The cells with which every lesson starts: the install advice, and the imports."""

import re
import subprocess
import sys

import nbformat
import pytest

import autograder
from autograder.authoring.editions import edition
from autograder.exercises import LESSONS
from autograder.locations import NOTEBOOKS


def test_in_a_bare_kernel_the_first_cell_says_in_one_line_what_to_install():
    for lesson in LESSONS:
        cells = nbformat.read(NOTEBOOKS / lesson.file_name, as_version=4).cells
        first = next(cell.source for cell in cells if cell.cell_type == "code")
        bare = [sys.executable, "-I", "-S", "-c", first]
        (line,) = subprocess.run(bare, capture_output=True, text=True).stdout.splitlines()
        assert "%pip install" in line


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_every_lesson_imports_every_call_that_lesson_00_teaches(lesson):
    sources = "\n".join(cell.source for cell in edition(lesson, solved=False).cells)
    imported = re.search(r"^from autograder import ([\w, ]+\w)", sources, re.MULTILINE)[1]
    assert set(imported.split(", ")) == set(autograder.__all__) - {"assigned"}
