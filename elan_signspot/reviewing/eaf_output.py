"""Save an edited EAF without overwriting anyone's work."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.provenance import compute_text_digest, redact_acceptance_records
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import remove_property, set_property
from elan_signspot.reviewing.relative_links import rebase_links
from elan_signspot.reviewing.suggestion_records import redact_suggestion_records
from elan_signspot.runtime.files import back_up_file, read_bytes, require_writable, write_bytes
from elan_signspot.runtime.locking import lock_file

# The SHA-256 of the rest of the file. If it is valid, nobody has edited the file since `spot` wrote it.
CHECKSUM_PROPERTY = "signspot.seal"


@contextmanager
def lock_document(eaf: Eaf, progress: Progress = NULL_PROGRESS) -> Iterator[Eaf]:
    """Lock the file of the unedited `eaf`, and yield its current content: `eaf` itself unless the file has changed."""
    with lock_file(eaf.path, progress):
        yield eaf if read_bytes(eaf.path) == eaf.original_content else Eaf.from_file(eaf.path)


def write_in_place(eaf: Eaf, *, back_up: bool) -> Path | None:
    """Write `eaf`, which `lock_document` yielded, over its file. Return the path of the backup, if one is made.

    The file may be the only copy of its glosses, so it gets no checksum.
    """
    content = serialize_document(eaf, eaf.path)
    require_replaceable(eaf.path)
    # ELAN does not take the lock.
    if read_bytes(eaf.path) != eaf.original_content:
        raise SignSpotError(eaf.path, "the file was changed while SignSpot was running", "Run the command again")
    backup_path = back_up_file(eaf.path) if back_up else None
    write_bytes(eaf.path, content)
    return backup_path


def write_new_eaf(eaf: Eaf, path: Path, progress: Progress = NULL_PROGRESS) -> bool:
    """Write the output of `accept` to the new file `path`. Return False if that already has the same content."""
    if not is_eaf(path):
        raise SignSpotError(path, "the output path does not end in .eaf", "Pass -o with a path that ends in .eaf")
    content = serialize_document(eaf, path)
    with lock_file(path, progress):
        if path.exists():
            if read_bytes(path) == content:
                return False
            remedy = "Add to it with --into, or choose another path with -o"
            raise SignSpotError(path, "the output file already exists", remedy)
        write_bytes(path, content, permission_sources=[eaf.path])
    return True


def serialize_document(eaf: Eaf, path: Path, *, add_checksum: bool = False) -> bytes:
    """Prepare the tree of `eaf` for saving at `path`, and return its content. Call it once, for every write."""
    rebase_links(eaf, path.parent)
    tier_texts = {element.text or "" for element in eaf.root.iter("ANNOTATION_VALUE")}
    tier_texts.update(eaf.root.xpath("TIER/ANNOTATION/*/@CVE_REF", smart_strings=False))
    tier_digests = set(map(compute_text_digest, tier_texts))
    redact_acceptance_records(eaf, tier_digests)
    redact_suggestion_records(eaf, tier_digests)
    remove_property(eaf, CHECKSUM_PROPERTY)
    if add_checksum:
        set_property(eaf, CHECKSUM_PROPERTY, _compute_checksum(eaf))
    return eaf.to_bytes()


def require_replaceable(path: Path) -> None:
    """Raise SignSpotError if `path` is unwritable or is open in ELAN, under this path or as its link's target."""
    require_writable(path)
    for lock_path in _get_lock_path(path), _get_lock_path(path.resolve()):
        if lock_path.exists():
            remedy = f"Close it in ELAN, or delete {lock_path} if it is already closed"
            raise SignSpotError(path, "the file is open in ELAN", remedy)


def has_valid_checksum(path: Path) -> bool:
    """Return whether `path` is an output of `spot` that has not been edited since."""
    return read_unedited_output(path) is not None


def read_unedited_output(path: Path) -> Eaf | None:
    """Return the document at `path` if it is an output of `spot` that has not been edited since, or else None."""
    try:
        eaf = Eaf.from_file(path)
    except SignSpotError:
        return None
    stored_checksum = eaf.get_property(CHECKSUM_PROPERTY)
    remove_property(eaf, CHECKSUM_PROPERTY)
    return eaf if stored_checksum == _compute_checksum(eaf) else None


def _get_lock_path(path: Path) -> Path:
    """Return the path of ELAN's lock file for `path`. ELAN creates one only if file locking is enabled."""
    return path.with_name(f"~{path.name}.lock")


def _compute_checksum(eaf: Eaf) -> str:
    return hashlib.sha256(eaf.to_bytes()).hexdigest()
