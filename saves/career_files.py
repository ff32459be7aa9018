"""The files of a career or a stage race. One game at a time has one open, and each save keeps a backup."""

import glob
import os
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from levels.files import BadInputError, NewerError, read_bytes
from saves.envelope import LIMIT_BYTES, Envelope
from saves.folders import data_folder
from saves.locking import InUseError, locked
from saves.run_file import FILE_LIMIT_BYTES
from saves.spare_copy import PREVIOUS
from saves.writing import set_aside, write_atomically, written_ns

C = TypeVar("C")


@dataclass(frozen=True)
class CareerFolder(Generic[C]):
    """Where the careers of one kind are kept, and how each is stored."""

    name: str
    pattern: str  # of a file's name, with a * for its random part
    race_suffix: str  # of the file beside it that holds a race left midway
    envelope: Envelope[C]
    missing_content: Callable[[C], str | None]  # names content that a career needs and this Derny lacks
    noun: str = "career"  # in messages

    @property
    def path(self) -> Path:
        return data_folder() / self.name

    @property
    def suffix(self) -> str:
        return Path(self.pattern).suffix

    def files(self) -> list[Path]:
        """Every career's file, the most recently played first."""
        files = self.path.glob(f"[!.]*{self.suffix}")
        return sorted(files, key=lambda path: (-self.played_ns(path), path))

    def played_ns(self, path: Path) -> int:
        """When a career, or a race of it that was left midway, was last written."""
        return written_ns(path, *self.races_beside(path))

    def races_beside(self, path: Path) -> list[Path]:
        """The files of a career's races that were left midway."""
        beside = path.parent.glob(f"{glob.escape(path.stem)}.*")
        return [each for each in beside if each.suffix == self.race_suffix]

    def missing(self) -> dict[Path, BadInputError]:
        """The careers of which only the previous copy is left."""
        careers = {copy.with_suffix(self.suffix): copy.name for copy in self.path.glob(f"[!.]*{PREVIOUS}")}
        return {
            path: BadInputError(
                path, f"is missing: give {copy} its name to go on from there, or delete that too"
            )
            for path, copy in careers.items()
            if not os.path.lexists(path)
        }

    def new_file(self) -> Path:
        """A path with a random name. A rider's or team's name is never part of a path."""
        return self.path / self.pattern.replace("*", secrets.token_hex(6))

    def read(self, path: Path) -> C:
        return self._unpack(path, read_bytes(path, LIMIT_BYTES))

    def peek(self, path: Path) -> C:
        """The career that `open` would give, with nothing locked or written."""
        return self._read_or_fall_back(path)[0]

    def begin(self, career: C) -> "CareerFile[C]":
        """Opens a new career, which is not on disk until it is saved."""
        return CareerFile(self, self.new_file(), career, None, None)

    def open(self, path: Path) -> "tuple[CareerFile[C], str]":
        """Locks and reads a career, and returns it with a warning if it had to be restored.

        Raises InUseError if another game has it open.
        """
        with ExitStack() as until_opened:
            lock = until_opened.enter_context(locked(path, wait_s=0))
            career, content, damage = self._read_or_fall_back(path)
            warning = ""
            if damage:
                aside = set_aside(path, LIMIT_BYTES)
                write_atomically(path, content)
                restored = f"The {self.noun} is restored from its previous copy, one step earlier."
                warning = f"{restored} {damage}. It is kept as {aside.name}."
            until_opened.pop_all()
        return CareerFile(self, path, career, content, lock), warning

    def _unpack(self, path: Path, content: bytes) -> C:
        career = self.envelope.unpack(path, content)
        if missing := self.missing_content(career):
            raise NewerError(path, f"needs {missing}, which this Derny lacks")
        return career

    def _read_or_fall_back(self, path: Path) -> tuple[C, bytes, BadInputError | None]:
        """Returns a career, its bytes and None; or, if it is damaged, its previous copy and the error.

        A career from a newer Derny is not damaged, so it raises.
        """
        content = read_bytes(path, LIMIT_BYTES)
        try:
            return self._unpack(path, content), content, None
        except NewerError:
            raise
        except BadInputError as damage:
            with suppress(BadInputError):
                earlier = read_bytes(path.with_suffix(PREVIOUS), LIMIT_BYTES)
                return self._unpack(path, earlier), earlier, damage
            raise


class CareerFile(Generic[C]):
    """A career that this game has open."""

    def __init__(
        self, folder: CareerFolder[C], path: Path, career: C, content: bytes | None, lock: ExitStack | None
    ) -> None:
        self.path = path
        self.career = career
        self.noun = folder.noun
        self._folder = folder
        self._content = content  # of the file, as this game last read or wrote it
        self._lock = lock

    def save(self) -> bool:
        """Writes the career. Returns True if it needed a new file: the old one was locked or changed.

        A lock does not stop a sync tool or a restored backup, and neither side's progress may be lost.
        """
        moved = not self._is_still_ours()
        if moved:
            self._move_to(self._folder.new_file())
        content = self._folder.envelope.pack(self.career)
        if content != self._content or not os.path.exists(self.path):  # noqa: PTH110
            if self._content:
                write_atomically(self.path.with_suffix(PREVIOUS), self._content)
            write_atomically(self.path, content)
        self._content = content
        return moved

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def _move_to(self, path: Path) -> None:
        """Switches to a new file, and copies any race that was left midway beside it."""
        for beside in self._folder.races_beside(self.path):
            name = path.stem + beside.name.removeprefix(self.path.stem)
            write_atomically(path.with_name(name), read_bytes(beside, FILE_LIMIT_BYTES))
        self.release()
        self.path, self._content, self._lock = path, None, locked(path)

    def _is_still_ours(self) -> bool:
        """Takes the lock if need be, and returns whether the file is as this game left it."""
        try:
            self._lock = self._lock or locked(self.path, wait_s=0)
        except InUseError:
            return False
        return not os.path.exists(self.path) or read_bytes(self.path, LIMIT_BYTES) == self._content  # noqa: PTH110
