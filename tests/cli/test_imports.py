"""Tests that a command does not import the slow libraries that it has no use for."""

import subprocess
import sys

from tests.support.recordings import to_rows, write_eaf, write_signer_pose
from tests.support.suggestions import write_suggestions

PRINT_MODULES_AFTER_COMMAND = """
import sys
from elan_signspot.cli.main import main
main(standalone_mode=False)
print(*sys.modules)
"""


def list_imported_modules(*arguments):
    command = [sys.executable, "-c", PRINT_MODULES_AFTER_COMMAND, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()


def test_spot_on_landmarks_imports_neither_opencv_nor_the_converter(tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"GlossR S1": to_rows(tokens[:12])}, ["./talk.pose"])

    module_names = list_imported_modules("spot", eaf_path)

    assert "openvino" in module_names
    assert {"cv2", "openvino.tools.ovc", "scipy"}.isdisjoint(module_names)


def test_accept_does_not_import_numpy(tmp_path):
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"GlossR S1": [(0, 400, "HOUSE")]})
    write_suggestions(eaf_path, [(1000, 1400, "TREE")])

    module_names = list_imported_modules("accept", eaf_path, "--all")

    assert (tmp_path / "talk.accepted.eaf").exists()
    assert "numpy" not in module_names
