"""One student's files, and those in their zips, read within limits and never written to disk."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from autograder.classroom.listing import (
    ZIP_DAMAGE,
    Entry,
    is_clutter,
    is_folder_member,
    member_parts,
    pile_zip,
)
from autograder.running.reading import MAX_FILE_BYTES

MB = 1_000_000
MAX_STUDENT_BYTES = 500 * MB
MAX_STUDENT_FILES = 2_000
MAX_ZIP_MEMBERS = 100_000
MAX_ZIP_DEPTH = 3
MEMBER_SIGNATURE = b"PK\x01\x02"
ENCRYPTED = 0x1  # a flag of a zip's member
# Documents that are zips inside, but hold nobody's code.
ZIPPED_DOCUMENTS = (".docx", ".xlsx", ".pptx", ".odt", ".ods", ".pages", ".npz")


@dataclass(frozen=True)
class File:
    """One of a student's files: its bytes, or why there are none."""

    parts: tuple[str, ...]
    modified: float = 0.0
    data: bytes = b""
    problem: str | None = None


class OverLimit(Exception):
    """One student's files are too many or too large."""


class Unpacker:
    """Reads one student's entries, a file at a time, within the limits for one student."""

    def __init__(self) -> None:
        self._files = 0
        self._bytes = 0
        self._members = 0

    def unpack(self, entry: Entry) -> Iterator[File]:
        """The entry's file or, if that is a zip, the files inside it."""
        if entry.member is None:
            file = self._read_path(entry)
        else:
            archive = pile_zip(entry.location)
            file = self._read_member(archive, archive.infolist()[entry.member], entry.parts)
        return self._expand(file, depth=1)

    def _expand(self, file: File, depth: int) -> Iterator[File]:
        if not file.data.startswith(b"PK") or file.parts[-1].lower().endswith(ZIPPED_DOCUMENTS):
            yield file
            return
        try:
            archive = self._open_nested(file.data, depth)
        except ZIP_DAMAGE as error:
            yield File(file.parts, file.modified, problem=f"the zip cannot be opened ({error})")
            return
        for info in archive.infolist():
            parts = member_parts(info)
            if parts and not is_folder_member(info) and not is_clutter(parts):
                inner = self._read_member(archive, info, file.parts + parts)
                yield from self._expand(inner, depth + 1)

    def _open_nested(self, data: bytes, depth: int) -> zipfile.ZipFile:
        if depth > MAX_ZIP_DEPTH:
            raise ValueError(f"zips are nested more than {MAX_ZIP_DEPTH} deep")
        # Counting the members' signatures is quick, where listing a million of them is not.
        self._members += data.count(MEMBER_SIGNATURE)
        if self._members > MAX_ZIP_MEMBERS:
            raise ValueError(f"the student's zips have more than {MAX_ZIP_MEMBERS:,} members")
        return zipfile.ZipFile(io.BytesIO(data))

    def _read_path(self, entry: Entry) -> File:
        path = entry.location
        if path.is_symlink() or not path.is_file():
            return File(entry.parts, problem="it is a link, or a folder that cannot be entered")
        try:
            status = path.stat()
            problem = self._admit(status.st_size)
            return File(
                entry.parts, status.st_mtime, b"" if problem else path.read_bytes(), problem
            )
        except OSError as error:
            return File(entry.parts, problem=f"it cannot be opened ({error.strerror})")

    def _read_member(
        self, archive: zipfile.ZipFile, info: zipfile.ZipInfo, parts: tuple[str, ...]
    ) -> File:
        problem = self._admit(info.file_size)
        if info.flag_bits & ENCRYPTED:
            problem = "it is locked with a password"
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The other methods cannot be stopped at a given size.
            problem = "it is packed by an unusual method; zip it again with default settings"
        if problem:
            return File(parts, _modified(info), problem=problem)
        try:
            with archive.open(info) as stream:
                return File(parts, _modified(info), stream.read(info.file_size + 1))
        except ZIP_DAMAGE:
            return File(parts, _modified(info), problem="it is damaged inside its zip")

    def _admit(self, size: int) -> str | None:
        """Count a file against the limits, and say what is wrong if it alone is too large."""
        self._files += 1
        if self._files > MAX_STUDENT_FILES:
            raise OverLimit(f"it has more than {MAX_STUDENT_FILES:,} files")
        if size > MAX_FILE_BYTES:
            return f"it is larger than {MAX_FILE_BYTES // MB} MB"
        self._bytes += size
        if self._bytes > MAX_STUDENT_BYTES:
            raise OverLimit(f"it unpacks to more than {MAX_STUDENT_BYTES // MB} MB")
        return None


def _modified(info: zipfile.ZipInfo) -> float:
    try:
        return datetime(*info.date_time, tzinfo=UTC).timestamp()
    except ValueError:  # some tools store no date
        return 0.0
