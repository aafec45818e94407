"""`knn-course grade`: from a class's submissions to its grades, feedback and report."""

import os
from pathlib import Path
from typing import Any

import click

from autograder.commands.options import assignment_option

MAX_DEFAULT_JOBS = 8


@click.command()
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder for this assignment's results. A regrade there keeps seed, marks and roster.",
)
@click.option(
    "--lesson",
    "lessons",
    multiple=True,
    metavar="NN",
    help="Grade this lesson; may be repeated. Default: those that were answered.",
)
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A class list, or a gradebook from Canvas, Moodle or Blackboard to fill in (CSV).",
)
@click.option(
    "--column", metavar="TITLE", help="The gradebook's column to fill, if it has several."
)
@click.option(
    "--scale/--no-scale",
    default=None,
    help="Scale totals to the points that the gradebook's column is out of. Default: scale.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="N",
    help="Seed of the test cases. Default: that of the last run in --out, or a new one.",
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    default=min(os.cpu_count() or 1, MAX_DEFAULT_JOBS),
    help=f"Submissions to grade at once. Default: one per core, up to {MAX_DEFAULT_JOBS}.",
)
@assignment_option
@click.option(
    "--trusted",
    is_flag=True,
    help="Run submissions unconfined, with all your rights. Only for code that you trust.",
)
def grade(trusted: bool, **options: Any) -> None:
    """Grade a folder or zip of submissions.

    SUBMISSIONS is a download from Canvas, Moodle or Blackboard, or else holds one file or folder
    per student.
    """
    from concurrent.futures import BrokenExecutor

    from autograder.classroom.errors import Refusal
    from autograder.classroom.options import Options
    from autograder.classroom.run import grade_class
    from autograder.classroom.summary import print_summary, with_progress
    from autograder.exercises.assignment import BadAssignment
    from autograder.running.grader import GraderFault

    try:
        outcome = grade_class(Options(confined=not trusted, **options), with_progress)
    except (Refusal, BadAssignment, GraderFault, OSError) as error:
        raise click.ClickException(str(error)) from error
    except BrokenExecutor as error:
        raise click.ClickException(
            "A grading process was ended, perhaps for lack of memory. Nothing was changed. "
            "Try again with fewer --jobs."
        ) from error
    print_summary(outcome, options["out"])
    if any(grade.result.faults for grade in outcome.grades):
        raise SystemExit(1)
