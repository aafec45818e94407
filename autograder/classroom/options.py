"""What a run is asked to do: the command line, completed from the folder's last run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from autograder.classroom.errors import Refusal
from autograder.classroom.storage import Earlier


@dataclass(frozen=True)
class Options:
    submissions: Path
    out: Path
    lessons: Sequence[str] = ()
    seed: int | None = None
    jobs: int = 1
    roster: Path | None = None
    column: str | None = None
    scale: bool | None = None  # None: as last time with its roster, and otherwise yes
    confined: bool = True
    assignment: Path | None = None


def completed(given: Options, earlier: Earlier) -> Options:
    """Leaving an option out of a regrade must not change anyone's grade."""
    if given.out.resolve() == given.submissions.resolve():
        raise Refusal("--out is the folder of submissions. Choose another.")
    if earlier.assignment and not given.assignment:
        raise Refusal(
            f"{given.out} was graded with --assignment {earlier.assignment}. "
            "Give it again, or choose another --out."
        )
    options = given if given.roster else _with_last_roster(given, earlier)
    if options.column and not options.roster:
        raise Refusal("--column needs the gradebook that it is in: add --roster.")
    return replace(options, scale=options.scale is not False)


def _with_last_roster(given: Options, earlier: Earlier) -> Options:
    """The roster says whose an emailed file is."""
    if not (earlier.roster or earlier.has_upload):
        return given
    if not (earlier.roster and earlier.roster.is_file()):
        gone = f", and {earlier.roster} is no longer there" if earlier.roster else ""
        raise Refusal(
            f"{given.out} was graded with --roster{gone}. Give it again, or choose another --out."
        )
    scale = earlier.scale if given.scale is None else given.scale
    return replace(given, roster=earlier.roster, column=given.column or earlier.column, scale=scale)
