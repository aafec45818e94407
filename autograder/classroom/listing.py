"""What a folder or zip holds, by name, without the clutter that tools leave there."""

import os
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from autograder.classroom.errors import Refusal
from autograder.classroom.tables import decode
from autograder.learner.working_copy import LAB_LAYOUT

MAX_PILE_FILES = 200_000
MAX_FOLDER_DEPTH = 40
UTF8_NAMES = 0x800  # a flag of a zip's member

CLUTTER = frozenset(
    {
        *("__macosx", ".ds_store", "thumbs.db", "desktop.ini"),
        *(".ipynb_checkpoints", ".virtual_documents", "__pycache__", "site-packages", ".venv"),
        *(".git", ".gitkeep", ".gitignore", ".idea", ".vscode", LAB_LAYOUT),
    }
)
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True)
class Entry:
    """Where a file or folder lies. Small enough to send to a worker, who reads the bytes."""

    parts: tuple[str, ...]
    location: Path
    member: int | None = None  # its place in the zip at `location`
    is_folder: bool = False

    @property
    def container(self) -> str:
        """The name of the zip or folder that `parts` start from."""
        is_zipped = self.member is not None
        return _name(self.location if is_zipped else self.location.parents[len(self.parts) - 1])


def list_entries(source: Path, skip: Sequence[Path] = ()) -> list[Entry]:
    """Everything in a folder or zip but the paths in `skip`. Any other file lists as itself."""
    if source.is_dir():
        found = _walk(source.resolve(), (), {path.resolve() for path in skip})
    elif source.suffix.lower() == ".zip" or zipfile.is_zipfile(source):
        found = _members(source)
    else:
        return [Entry((_name(source),), source.resolve())]
    return within_limit(found, source)


def within_limit(found: Iterable[Entry], source: Path) -> list[Entry]:
    entries = []
    for entry in found:
        entries.append(entry)
        if len(entries) > MAX_PILE_FILES:
            raise Refusal(f"{source} holds more than {MAX_PILE_FILES:,} files. Grade it in parts.")
    return entries


def _walk(folder: Path, parts: tuple[str, ...], skip: set[Path]) -> Iterator[Entry]:
    for path in sorted(folder.iterdir()):
        here = (*parts, _name(path))
        if path in skip or is_clutter(here):
            continue
        # A folder that we may not or will not enter is listed as a file, which fails to read.
        enter = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK | os.X_OK)
        enter = enter and len(here) <= MAX_FOLDER_DEPTH
        yield Entry(here, path, is_folder=enter)
        if enter:
            yield from _walk(path, here, skip)


def _members(source: Path) -> Iterator[Entry]:
    pile_zip.cache_clear()
    try:
        members = pile_zip(source).infolist()
    except ZIP_DAMAGE as error:
        raise Refusal(f"{source} is not a whole zip file ({error}). Download it again.") from error
    for index, info in enumerate(members):
        parts = member_parts(info)
        if parts and not is_clutter(parts):
            yield Entry(parts, source, index, is_folder_member(info))
        elif parts and not is_clutter(parts[:1]):
            yield Entry(parts[:1], source, index, is_folder=True)  # its owner still gets a row


@lru_cache(maxsize=8)  # a pile may hold several downloads
def pile_zip(path: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(path)


def member_parts(info: zipfile.ZipInfo) -> tuple[str, ...]:
    name = info.filename
    # Many zip tools write UTF-8 names without the flag that says so.
    if not info.flag_bits & UTF8_NAMES and not info.orig_filename.isascii():
        name, _ = decode(info.orig_filename.encode("cp437"), legacy="cp437")
    parts = name.replace("\\", "/").split("/")
    return tuple(_tidy(part) for part in parts if part not in ("", ".", ".."))


def is_folder_member(info: zipfile.ZipInfo) -> bool:
    return info.filename.endswith(("/", "\\"))


def _name(path: Path) -> str:
    """The same in every locale, so that a student keeps their name and their marks."""
    return _tidy(os.fsencode(path.name).decode("utf-8", errors="surrogateescape"))


def _tidy(name: str) -> str:
    """Undecodable bytes and control characters spelt out, so that any output can show the name."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cs") else char for char in name
    )


def is_clutter(parts: Sequence[str]) -> bool:
    return any(part.lower() in CLUTTER or part.startswith(("._", "~$", ".~lock")) for part in parts)
