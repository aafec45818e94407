"""The learner's own copy of the lessons. Nothing that they wrote in it is ever overwritten."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from autograder.running.reading import Unreadable, read_cells
from autograder.running.terms import find_terms

LEDGER = ".delivered"
"""A line for each version of a lesson that the folder was given: its fingerprint."""
BACKUPS = "backups"
LAB_LAYOUT = ".lab_layout"
"""Where JupyterLab notes which of the folder's notebooks were open."""
KEPT_HANDOUT = "Kept {}, which is an assignment. To get the ordinary lesson too, rename it."


class WorkingCopy:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.ledger = folder, folder / LEDGER
        self.delivered = set(self.ledger.read_bytes().split()) if self.ledger.exists() else set()

    def update(self, original: Path) -> str | None:
        """Bring one lesson up to date, and say what that took, if anything."""
        copy, latest = self.folder / original.name, fingerprint(original)
        if not copy.exists():
            self._deliver(original, copy)
            return f"Added {copy.name}"
        if _is_handout(copy):
            return KEPT_HANDOUT.format(copy.name)
        if fingerprint(copy) == latest:
            self._record(latest)
            return None
        if self._may_replace(copy):
            self._deliver(original, copy)
            return f"Updated {copy.name}"
        if latest in self.delivered:
            return None
        beside = next(filter(self._may_replace, _numbered(self.folder, f"{original.stem}_new")))
        self._deliver(original, beside)
        return f"Kept your {copy.name}. The course's newer version is beside it, as {beside.name}"

    def reset(self, original: Path) -> str:
        copy, backups = self.folder / original.name, self.folder / BACKUPS
        if not copy.exists():
            self._deliver(original, copy)
            return f"Added {copy.name}"
        if _is_handout(copy):
            return KEPT_HANDOUT.format(copy.name)
        backups.mkdir(exist_ok=True)
        backup = next(path for path in _numbered(backups, original.stem) if not path.exists())
        copy.rename(backup)
        self._deliver(original, copy)
        return f"Reset {copy.name}. Your version is now {backup}"

    def last_worked_on(self, originals: Iterable[Path]) -> Path | None:
        """The notebook that was saved last. One that has only been delivered does not count."""
        untouched = {original.read_bytes() for original in originals}
        notebooks = (path for path in self.folder.glob("[!.]*.ipynb") if path.is_file())
        newest_first = sorted(notebooks, key=lambda path: path.stat().st_mtime, reverse=True)
        return next((path for path in newest_first if path.read_bytes() not in untouched), None)

    def _may_replace(self, path: Path) -> bool:
        return not path.exists() or fingerprint(path) in self.delivered

    def _deliver(self, original: Path, target: Path) -> None:
        # Written aside first, so that an interruption leaves no half of a notebook.
        partial = target.with_name(f".{target.name}.partial")
        partial.write_bytes(original.read_bytes())
        partial.replace(target)
        self._record(fingerprint(original))

    def _record(self, version: bytes | None) -> None:
        if version and version not in self.delivered:
            self.delivered.add(version)
            with self.ledger.open("ab") as ledger:
                ledger.write(b"\n" + version)


def fingerprint(notebook: Path) -> bytes | None:
    """Running a lesson adds outputs, metadata and an empty last cell. None of that is an edit."""
    try:
        cells = read_cells(notebook.read_bytes())
    except Unreadable:
        return None
    content = json.dumps([(cell.kind, cell.text) for cell in cells if cell.text.strip()])
    return hashlib.sha256(content.encode()).hexdigest().encode()


def _is_handout(notebook: Path) -> bool:
    try:
        return find_terms(read_cells(notebook.read_bytes())) is not None
    except Unreadable:
        return False


def _numbered(folder: Path, stem: str) -> Iterator[Path]:
    yield folder / f"{stem}.ipynb"
    yield from (folder / f"{stem}_{number}.ipynb" for number in itertools.count(2))
