"""Store every review decision in an SQLite database, before anything else is done with it."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from threading import RLock
from typing import Any, Self

import msgspec

from elan_signspot.core.errors import SignSpotError
from elan_signspot.review_app.decisions import Decision
from elan_signspot.reviewing.gloss_edits import GlossEdit
from elan_signspot.reviewing.superseded_suggestions import RemovedAnnotation
from elan_signspot.runtime.directories import get_data_directory
from elan_signspot.runtime.permissions import OWNER_ONLY_MODE

JOURNAL_FILENAME = "review-journal.sqlite"
JOURNAL_FORMAT_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"SgSp")
# Another server holds the database for one short transaction at a time.
_BUSY_TIMEOUT_S = 20
# The rollback journal is kept instead of WAL, which fails in a home directory on a network share. EXTRA also syncs the
# directory, and macOS flushes the drive's cache only with fullfsync.
_CONNECTION_PRAGMAS = ("synchronous = EXTRA", "fullfsync = ON")
_SCHEMA = (
    "CREATE TABLE counters (revision INTEGER NOT NULL, change_number INTEGER NOT NULL) STRICT",
    "INSERT INTO counters VALUES (0, 0)",
    "CREATE TABLE commits (id TEXT PRIMARY KEY) STRICT",
    """CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        commit_id TEXT NOT NULL,
        media_digest TEXT NOT NULL,
        signer_label TEXT NOT NULL,
        origin_ms INTEGER NOT NULL,
        document_path BLOB NOT NULL,
        decision TEXT NOT NULL,
        is_undone INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        change_number INTEGER NOT NULL
    ) STRICT""",
    "CREATE INDEX entries_by_change_number ON entries (change_number)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {JOURNAL_FORMAT_VERSION}",
)
_PRIMARY_CODE_MASK = 0xFF
# A quota or a file size limit is reported as a failed write.
_FULL_DISK_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class JournalError(SignSpotError):
    """This error means that the journal cannot be read or written. The failed transaction has changed nothing."""


class JournalFullError(JournalError):
    """This error means that there is no space for the journal. The transaction can be retried."""


class WriteState(StrEnum):
    """This is how far a confirmation or a relabel is from its EAF. The values are stored."""

    PENDING = "pending"
    """The EAF does not have it. Decisions of the other kinds always have this state."""
    WRITING = "writing"
    """The EAF may or may not have it, because a write has begun and is not known to have ended."""
    WRITTEN = "written"
    CONFLICT = "conflict"
    DELIVERED = "delivered"
    """It was returned to ELAN."""
    COPIED = "copied"
    """It was returned to ELAN, and has since been seen in the EAF."""
    DISMISSED = "dismissed"
    """The EAF lost it, and the user chose not to restore it."""


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True):
    """This is what a destination did with a decision, with all that is needed to revert it."""

    state: WriteState = WriteState.PENDING
    edits: tuple[GlossEdit, ...] = ()
    removed_suggestions: tuple[RemovedAnnotation, ...] = ()
    conflict: str = ""
    """A sentence for the user."""
    attempt: WriteAttempt | None = None
    """It is set in the state WRITING only."""


class WriteAttempt(msgspec.Struct, frozen=True):
    """This is a write that has begun. The outcome is `success` if the EAF has its `id`, and otherwise `failure`."""

    id: str
    success: Outcome
    failure: Outcome


@dataclass(frozen=True, kw_only=True)
class RecordingIdentity:
    """This identifies a recording by its `media_digest`. The other fields choose among recordings of equal content."""

    media_digest: str
    """The digest of the media's content, with the signer's side or region of the image."""
    signer_label: str
    origin_ms: int
    """The media time at which the timeline of the decisions starts."""
    document_path: Path


@dataclass(frozen=True, kw_only=True)
class JournalEntry:
    """An entry is one decision. IDs increase in the order of the commits."""

    id: int
    commit_id: str
    identity: RecordingIdentity
    decision: Decision
    is_undone: bool
    outcome: Outcome


_decision_decoder = msgspec.json.Decoder[Decision](Decision)
_outcome_decoder = msgspec.json.Decoder(Outcome)


class Journal:
    """A journal is a connection to the database at `path`, which several threads and processes can share.

    A database that is damaged, or that has a newer format, raises JournalError and is left unchanged.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or get_data_directory() / JOURNAL_FILENAME
        self._lock = RLock()
        self._create_private_file()
        with self._translate_errors():
            self._connection = sqlite3.connect(
                self.path, timeout=_BUSY_TIMEOUT_S, autocommit=True, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row
        try:
            self._initialize_database()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection."""
        with self._lock:
            self._connection.close()

    @contextmanager
    def transact(self) -> Iterator[None]:
        """Exclude all other writers, and make the block's changes atomic and durable. Blocks can be nested."""
        with self._lock, self._translate_errors():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.execute("COMMIT")
            except BaseException:
                # SQLite has already rolled back after some errors.
                with suppress(sqlite3.Error):
                    self._connection.execute("ROLLBACK")
                raise

    def read_counters(self) -> tuple[int, int]:
        """Return the revision, and the number of the last change to any entry."""
        revision, change_number = self._query("SELECT revision, change_number FROM counters")[0]
        return revision, change_number

    def read_entries(self, media_digests: Collection[str], after_change_number: int = 0) -> list[JournalEntry]:
        """Return the entries for `media_digests` that were added or changed after `after_change_number`, by ID."""
        rows = self._query(
            "SELECT * FROM entries WHERE change_number > ? AND media_digest IN (SELECT value FROM json_each(?))",
            after_change_number,
            _encode_json(list(media_digests)),
        )
        return self._parse_entries(rows)

    def read_unmatched_entries(
        self, document_paths: Collection[Path], media_digests: Collection[str]
    ) -> list[JournalEntry]:
        """Return the entries for one of `document_paths` whose media is none of `media_digests`, by ID."""
        rows = self._query(
            "SELECT * FROM entries WHERE hex(document_path) IN (SELECT value FROM json_each(?)) "
            "AND media_digest NOT IN (SELECT value FROM json_each(?))",
            _encode_json([os.fsencode(path).hex().upper() for path in document_paths]),
            _encode_json(list(media_digests)),
        )
        return self._parse_entries(rows)

    def add_commit(self, commit_id: str, decisions: Sequence[tuple[RecordingIdentity, Decision]]) -> None:
        """Add `decisions`, unless `commit_id` was added before, even if it has been undone since."""
        with self.transact():
            if not self._query("INSERT OR IGNORE INTO commits VALUES (?) RETURNING id", commit_id):
                return
            change_number = self._count_change(is_revision=True)
            for identity, decision in decisions:
                self._query(
                    "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, FALSE, ?, ?)",
                    commit_id,
                    identity.media_digest,
                    identity.signer_label,
                    identity.origin_ms,
                    os.fsencode(identity.document_path),
                    # The index of a recording means nothing in another session.
                    _encode_json(msgspec.structs.replace(decision, recording=0)),
                    _encode_json(Outcome()),
                    change_number,
                )

    def mark_undone(self, entry_ids: Iterable[int]) -> None:
        """Mark the entries `entry_ids` as undone. Their outcomes remain until a destination has reverted them."""
        with self.transact():
            change_number = self._count_change(is_revision=True)
            for entry_id in entry_ids:
                statement = "UPDATE entries SET is_undone = TRUE, change_number = ? WHERE id = ?"
                self._query(statement, change_number, entry_id)

    def set_outcomes(self, outcomes: Iterable[tuple[int, Path, Outcome]], *, is_revision: bool = False) -> None:
        """Store `outcomes`, each of which is an entry ID, the path of its EAF and its outcome there."""
        with self.transact():
            change_number = self._count_change(is_revision=is_revision)
            for entry_id, document_path, outcome in outcomes:
                statement = "UPDATE entries SET document_path = ?, outcome = ?, change_number = ? WHERE id = ?"
                self._query(statement, os.fsencode(document_path), _encode_json(outcome), change_number, entry_id)

    def _parse_entries(self, rows: Iterable[sqlite3.Row]) -> list[JournalEntry]:
        try:
            return sorted(map(_parse_entry, rows), key=lambda entry: entry.id)
        except msgspec.DecodeError as error:
            raise self._make_damage_error(str(error)) from error

    def _count_change(self, *, is_revision: bool) -> int:
        statement = "UPDATE counters SET revision = revision + ?, change_number = change_number + 1"
        self._query(statement, is_revision)
        _, change_number = self.read_counters()
        return change_number

    def _query(self, statement: str, *parameters: object) -> list[Any]:
        with self._lock, self._translate_errors():
            return self._connection.execute(statement, parameters).fetchall()

    def _create_private_file(self) -> None:
        """Create an empty database for its owner only. SQLite gives its rollback journal the same permissions."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Closing a descriptor of an existing database would release the POSIX locks of other connections.
            if not self.path.exists():
                self.path.touch(OWNER_ONLY_MODE)
        except OSError as error:
            problem = f"the review journal cannot be created ({error.strerror})"
            raise JournalError(self.path, problem, "Check the directory's permissions and free space") from error

    def _initialize_database(self) -> None:
        for pragma in _CONNECTION_PRAGMAS:
            self._query(f"PRAGMA {pragma}")
        with self.transact():
            if not self._query("SELECT 1 FROM sqlite_schema") and not self._read_pragma("user_version"):
                for statement in _SCHEMA:
                    self._query(statement)
        if self._read_pragma("application_id") != _APPLICATION_ID:
            raise self._make_damage_error("it is a database of another program")
        if (version := self._read_pragma("user_version")) > JOURNAL_FORMAT_VERSION:
            problem = f"the review journal has format {version}, which requires a newer SignSpot"
            raise JournalError(self.path, problem, "Upgrade SignSpot")
        if self._read_pragma("quick_check(1)") != "ok" or not self._query("SELECT 1 FROM counters"):
            raise self._make_damage_error("its integrity check failed")

    def _read_pragma(self, name: str) -> Any:
        return self._query(f"PRAGMA {name}")[0][0]

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code in _FULL_DISK_CODES:
                problem = f"the review journal cannot be written ({error})"
                raise JournalFullError(self.path, problem, "Free some space on its disk") from error
            if code & _PRIMARY_CODE_MASK in _DAMAGE_CODES:
                raise self._make_damage_error(str(error)) from error
            problem = f"the review journal cannot be accessed ({error})"
            raise JournalError(self.path, problem, "Check its permissions and free space, and try again") from error

    def _make_damage_error(self, detail: str) -> JournalError:
        remedy = "Restore it from a backup, or rename it to start a new one. The glosses in your EAFs are not affected"
        return JournalError(self.path, f"the review journal is damaged ({detail})", remedy)


def _encode_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _parse_entry(row: sqlite3.Row) -> JournalEntry:
    return JournalEntry(
        id=row["id"],
        commit_id=row["commit_id"],
        identity=RecordingIdentity(
            media_digest=row["media_digest"],
            signer_label=row["signer_label"],
            origin_ms=row["origin_ms"],
            document_path=Path(os.fsdecode(row["document_path"])),
        ),
        decision=_decision_decoder.decode(row["decision"]),
        is_undone=bool(row["is_undone"]),
        outcome=_outcome_decoder.decode(row["outcome"]),
    )
