"""What must hold of an exercise before students meet it, be it the course's or an instructor's."""

import difflib
import doctest
import pkgutil
import re
from collections.abc import Iterator
from functools import cache, partial

import nbformat
import numpy as np

from autograder.checking.assessment import Assessment
from autograder.checking.exercise import Exercise, Function
from autograder.checking.lesson import Lesson
from autograder.checking.reach import public_name, within
from autograder.checking.stubs import stub, task_text
from autograder.checking.suite import NOTEBOOK_SEED, Suite
from autograder.checking.verdict import Verdict
from autograder.locations import NOTEBOOKS
from autograder.running.live import LiveAnswers

SUITES = [cache(partial(Suite, seed=seed)) for seed in (NOTEBOOK_SEED, 2027)]


def faults(exercise: Exercise, lesson: Lesson) -> list[str]:
    """A sentence for each thing to mend."""
    try:
        compile(stub(exercise), exercise.name, "exec")
    except SyntaxError as error:
        return [f"Its docstring and `starter` do not make a valid cell: {error.msg}."]
    return [
        *_example_faults(exercise, lesson),
        *_section_faults(exercise, lesson),
        *_ruled_out_faults(exercise),
        *dict.fromkeys(_mistake_faults(exercise)),
    ]


def headings(markdown: str) -> list[str]:
    return re.findall(r"^#+ (.+)$", markdown, re.MULTILINE)


def sections(lesson: Lesson) -> list[str]:
    cells = nbformat.read(NOTEBOOKS / lesson.file_name, as_version=4).cells
    return headings("\n".join(cell.source for cell in cells if cell.cell_type == "markdown"))


def _example_faults(exercise: Exercise, lesson: Lesson) -> Iterator[str]:
    # A student has numpy and their own answers, but none of the author's helpers.
    names = {"np": np} | {other.name: other.solution for other in lesson.exercises}
    try:
        test = doctest.DocTestParser().get_doctest(task_text(exercise), names, "it", None, None)
    except ValueError as error:
        yield f"Its example cannot be read: {error}"
        return
    if exercise.shows_values and not any(step.want for step in test.examples):
        yield "Its docstring needs a `>>>` example, with the result on the next line."
    try:
        doctest.DebugRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    except doctest.DocTestFailure as failure:
        shown, got = (text.strip() or "nothing" for text in (failure.example.want, failure.got))
        call = failure.example.source.strip()
        yield f"Its example `{call}` shows {shown}, but the solution gives {got}."
    except doctest.UnexpectedException as failure:
        call, raised = failure.example.source.strip(), failure.exc_info[1]
        yield f"Its example `{call}` would raise {raised!r} in a student's notebook."


def _section_faults(exercise: Exercise, lesson: Lesson) -> Iterator[str]:
    if exercise.section not in (known := sections(lesson)):
        (nearest,) = difflib.get_close_matches(str(exercise.section), known, n=1, cutoff=0)
        yield (
            f"Its section “{exercise.section}” is not a heading in lesson {lesson.number}. "
            f"The nearest is “{nearest}”."
        )


def _ruled_out_faults(exercise: Exercise) -> Iterator[str]:
    if isinstance(exercise.ruled_out, str):
        yield "`ruled_out` must be a tuple. Is a comma missing?"
        return
    for name in exercise.ruled_out:
        try:
            thing = pkgutil.resolve_name(name)
        except (ImportError, AttributeError, ValueError):
            yield f"It rules out `{name}`, which does not exist."
            continue
        known_as = public_name(thing) if callable(thing) else getattr(thing, "__name__", name)
        if not within(known_as, (name,)):
            yield f"It rules out `{name}`, which the checks know as `{known_as}`."


def _mistake_faults(exercise: Exercise) -> Iterator[str]:
    # The class report shows one sentence for all the students under a mistake's name.
    sentences = {mistake.name: mistake.explanation for mistake in exercise.mistakes}
    for mistake in exercise.mistakes:
        subject = f"Its mistake `{mistake.name}`"
        if mistake.explanation != sentences[mistake.name]:
            yield f"{subject} has two different sentences."
        for verdict in verdicts(exercise, mistake.function):
            if verdict.passed:
                yield f"{subject} can pass every case. Make it wrong, or add a case that shows it."
            elif verdict.mistake != mistake.name:
                yield f"{subject} is not recognised. Its feedback would be: “{verdict.message}”"


@cache
def verdicts(exercise: Exercise, function: Function) -> list[Verdict]:
    answers = LiveAnswers(function.__globals__, {exercise.name: function})
    return [Assessment([exercise], answers, suite).verdict(exercise) for suite in SUITES]
