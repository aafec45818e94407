"""What the rows of marks.csv mean: points, percentages and comments, by student and item."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from autograder.checking.lesson import written_item
from autograder.classroom import tables
from autograder.classroom.sheet import ADJUSTMENT, TOTAL, Row, Sheet


@dataclass(frozen=True)
class Mark:
    """What the instructor entered for one student and item."""

    points: float | None = None
    percent: float = 0  # of the student's points; for adjustments only
    comment: str = ""
    changed: bool = False  # the answer is no longer the one that was marked


def read_marks(sheet: Sheet, maxima: Mapping[str, float]) -> dict[str, dict[str, Mark]]:
    """Marks by student and item. `maxima` holds the points of every item in the course."""
    marks: dict[str, dict[str, Mark]] = defaultdict(dict)
    for row in sheet.rows:
        if not row.owner:
            continue
        mark, own = _mark(sheet, row, maxima), marks[row.owner.student]
        other = own.get(row.item, Mark())
        entered = [points for points in (other.points, mark.points) if points is not None]
        if row.item == ADJUSTMENT and entered:
            entered = [sum(entered)]
        if len(set(entered)) > 1:
            raise sheet.refuse(row, f"{row.owner.student} has another mark for {row.item} above.")
        own[row.item] = Mark(
            points=next(iter(entered), None),
            percent=other.percent + mark.percent,
            comment="\n".join(dict.fromkeys(filter(None, (other.comment, mark.comment)))),
            changed=other.changed or mark.changed,
        )
    return marks


def _mark(sheet: Sheet, row: Row, maxima: Mapping[str, float]) -> Mark:
    text, comment = row.cells["mark"].strip(), row.cells["comment"].strip()
    changed = bool(row.cells["changed"].strip())
    if row.item not in maxima and row.item not in (ADJUSTMENT, TOTAL):
        raise sheet.refuse(
            row,
            f"the item {row.cells['item']!r} is not an exercise's name, "
            f"'{written_item('2.1')}' or the like, '{ADJUSTMENT}' or '{TOTAL}'.",
        )
    if not text:
        return Mark(comment=comment, changed=changed)
    is_percent = row.item == ADJUSTMENT and text.endswith("%")
    number = tables.parse_number(text.removesuffix("%") if is_percent else text)
    if number is None:
        raise sheet.refuse(row, f"the mark {text!r} is not a number such as 1.5 or 1,5.")
    if is_percent:
        return Mark(0, number, comment, changed)
    if row.item != ADJUSTMENT and not 0 <= number <= maxima.get(row.item, number):
        allowed = f"from 0 to {maxima[row.item]:g}" if row.item in maxima else "0 or more"
        raise sheet.refuse(
            row, f"the mark {text} is not {allowed}. A bonus or penalty is an '{ADJUSTMENT}'."
        )
    return Mark(number, 0, comment, changed)
