"""What the terminal shows during and after a run."""

import statistics
from collections.abc import Iterable
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from autograder.classroom import storage
from autograder.classroom.results import Result
from autograder.classroom.run import Outcome
from autograder.classroom.tables import format_number

MAX_CASES = 8


def with_progress(results: Iterable[Result], count: int) -> Iterable[Result]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(results, total=count, description="Grading")


def print_summary(outcome: Outcome, out: Path) -> None:
    """What needs a person, then how the class did, then where the files are."""
    console = Console(markup=False, highlight=False, emoji=False)

    def say(text: str, style: str = "", indent: int = 0) -> None:
        # Students chose some of these words: keep out escape codes and what cannot be encoded.
        text = "".join(char if char.isprintable() else " " for char in text)
        text = text.encode(console.encoding, errors="replace").decode(console.encoding)
        console.print(" " * indent + text, style=style, soft_wrap=True)

    for concern in outcome.concerns:
        if concern.is_repeat:
            say(f"{concern.title} ({len(concern.cases)}): as last time; see {storage.REPORT}")
            say("")
            continue
        say(f"{concern.title} ({len(concern.cases)})", "bold yellow")
        for case in concern.cases[:MAX_CASES]:
            say(case, indent=2)
        if len(concern.cases) > MAX_CASES:
            say(f"and {len(concern.cases) - MAX_CASES} more, listed in {storage.REPORT}", indent=2)
        say(concern.advice, "italic", indent=2)
        say("")

    totals = [grade.total for grade in outcome.grades if grade.total is not None]
    numbers = ", ".join(lesson.number for lesson in outcome.assignment.lessons)
    if not numbers:
        say("No submission answers any lesson. Name one with --lesson to score them.", "bold")
    else:
        counted = f"{len(totals)} of {len(outcome.grades)} students"
        say(f"Lesson {numbers}: {counted} have a total. Seed {outcome.seed}.", "bold")
    if totals:
        median, most = statistics.median(totals), outcome.assignment.max_total
        say(f"The median is {format_number(median)} out of {format_number(most)}.")
    for notice in outcome.notices:
        say(notice)
    say("")
    outputs = {
        "Class report": storage.REPORT,
        "Grades": storage.GRADES,
        "Feedback pages": storage.FEEDBACK,
        "Your marks": storage.MARKS,
        "To upload": outcome.upload,
        "To return": outcome.feedback_zip,
    }
    for title, name in outputs.items():
        if name:
            say(f"{title:<16}{out / name}")
