import errno
import os
import sys
from pathlib import Path

import pytest

from elan_signspot import SignSpotError
from elan_signspot.runtime.files import back_up_file, open_atomic_writer, write_bytes


def write_until_disk_full(path):
    with open_atomic_writer(path) as file:
        file.write(b"new")
        raise OSError(errno.ENOSPC, "No space left on device")


def test_open_atomic_writer_leaves_only_the_old_file_after_enospc(tmp_path):
    path = tmp_path / "talk.eaf"
    path.write_bytes(b"old")
    with pytest.raises(SignSpotError, match=r"talk\.eaf.*No space left"):
        write_until_disk_full(path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {path: b"old"}


def test_write_bytes_retries_a_denied_rename(tmp_path, monkeypatch):
    def deny_once(source_path, target_path):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", deny_once)
    path = tmp_path / "talk.eaf"
    write_bytes(path, b"new")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {path: b"new"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and permission bits")
def test_write_bytes_keeps_the_mode_and_the_symlink(tmp_path):
    target_path = tmp_path / "target"
    target_path.touch(0o600)
    link_path = tmp_path / "link"
    link_path.symlink_to(target_path)

    write_bytes(link_path, b"new")

    assert link_path.is_symlink()
    assert target_path.read_bytes() == b"new"
    assert target_path.stat().st_mode & 0o777 == 0o600


@pytest.fixture
def private_source(tmp_path):
    path = tmp_path / "private.eaf"
    path.write_bytes(b"glosses")
    path.chmod(0o600)
    return path


@pytest.mark.skipif(sys.platform == "win32", reason="needs permission bits")
@pytest.mark.parametrize("existing_mode", [None, 0o664])
def test_open_atomic_writer_is_no_more_readable_than_its_source(tmp_path, private_source, existing_mode):
    path = tmp_path / "copy.eaf"
    if existing_mode:
        path.touch()
        path.chmod(existing_mode)
    with open_atomic_writer(path, permission_sources=[private_source]):
        (temporary_path,) = tmp_path.glob(".*")
        assert temporary_path.stat().st_mode & 0o777 == 0o600
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root, to change the owner")
def test_rewrite_backup_and_copy_keep_the_group(tmp_path, private_source):
    os.chown(private_source, 1002, 2000)
    private_source.chmod(0o660)

    backup_path = back_up_file(private_source)
    write_bytes(private_source, b"new")
    write_bytes(tmp_path / "copy.eaf", b"copy", permission_sources=[private_source])

    for path in private_source, backup_path:
        status = path.stat()
        assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (1002, 2000, 0o660)
    copy_status = (tmp_path / "copy.eaf").stat()
    assert (copy_status.st_gid, copy_status.st_mode & 0o007) == (2000, 0)


def test_back_up_file_never_replaces_a_backup(private_source):
    first_path = back_up_file(private_source)
    private_source.write_bytes(b"more glosses")
    second_path = back_up_file(private_source)
    assert (first_path.name, first_path.read_bytes()) == ("private.eaf.1.bak", b"glosses")
    assert (second_path.name, second_path.read_bytes()) == ("private.eaf.2.bak", b"more glosses")
