"""Test that reading annotations does not load the video and inference libraries."""

import subprocess
import sys


def test_annotation_modules_do_not_import_native_libraries():
    code = (
        "import sys;"
        "from elan_signspot.corpus import lexicon_loading, provenance, signers;"
        "from elan_signspot.formats import eaf;"
        "print(*sys.modules)"
    )

    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)

    assert {"av", "cv2", "openvino"}.isdisjoint(result.stdout.split())
