"""`knn-course handout`."""

from pathlib import Path

import click

from autograder.commands.options import assignment_option, lesson_option


@click.command()
@lesson_option
@assignment_option
@click.option(
    "--out",
    default="handout",
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder for the notebooks. Default: handout.",
)
def handout(lessons: tuple[str, ...], assignment: Path | None, out: Path) -> None:
    """Make notebooks to set as an assignment, with worked answers turned off."""
    from autograder.authoring.editions import AuthoringError
    from autograder.authoring.handout import write_handout
    from autograder.checking.points import criteria
    from autograder.exercises.assignment import BadAssignment, load_course

    if assignment and assignment.is_relative_to(out.resolve()):
        raise click.UsageError(f"{out} holds your assignment file. Choose another --out.")
    try:
        course = load_course(assignment)
        chosen = course.chosen(lessons)
        for lesson, path in zip(chosen, write_handout(course, chosen, out), strict=True):
            click.echo(f"Wrote {path}, with these points:")
            for name, own in criteria(lesson).items():
                click.echo(f"  {name}: {' + '.join(str(points) for points, _ in own)}")
                for points, criterion in own if len(own) > 1 else ():
                    click.echo(f"    {points}: {criterion}")
    except (AuthoringError, BadAssignment, OSError) as error:
        raise click.ClickException(str(error)) from None
