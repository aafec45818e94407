"""`knn-course start`."""

from pathlib import Path

import click

from autograder.locations import NOTEBOOKS, WORK
from autograder.numbering import UnknownLesson, parse_lesson


@click.command()
@click.argument(
    "folder", default=WORK, metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--no-open", is_flag=True, help="Do not start JupyterLab.")
@click.option(
    "--reset", multiple=True, metavar="NN", help="Begin this lesson afresh, and keep a backup."
)
def start(folder: Path, no_open: bool, reset: tuple[str, ...]) -> None:
    """Make or update your copy of the lessons, and open it.

    DIR is `work` unless you name another. A lesson that you have edited is never replaced.
    It opens at the lesson that you reset, or else at the one that you saved last.
    """
    from autograder.learner.working_copy import WorkingCopy

    originals = {path.name[:2]: path for path in sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))}
    try:
        numbers = {parse_lesson(name, originals) for name in reset}
    except UnknownLesson as error:
        raise click.BadParameter(str(error), param_hint="--reset") from None
    if folder.resolve().is_relative_to(NOTEBOOKS):
        raise click.UsageError("That folder holds the originals. Name another one for your copy.")
    try:
        copy = WorkingCopy(folder)
        for number, original in originals.items():
            if change := (copy.reset if number in numbers else copy.update)(original):
                click.echo(change)
        resumed = None if numbers else copy.last_worked_on(originals.values())
    except OSError as error:
        raise click.ClickException(f"Could not write your lessons: {error}") from None
    click.echo(f"Your lessons are in {folder.resolve()}")
    if not no_open:
        from autograder.learner.lab import open_lab

        click.echo("Opening JupyterLab in your browser. To stop it, press Ctrl+C twice here.")
        if resumed:
            click.echo("To carry on where you stopped, choose Run > Run All Cells first.")
        open_lab(folder, (resumed or originals[min(numbers or originals)]).name)
