"""This module is the process that the desktop launcher starts. Installed launchers name it, so it must not move."""

import signal
import sys
from pathlib import Path

from elan_signspot.elan.desktop.dialogs import select_dialog_backend
from elan_signspot.elan.desktop.directory_review import run_desktop_review

if __name__ == "__main__":
    # The Stop button raises SIGINT, which a process in the background may have inherited as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.exit(run_desktop_review([Path(argument) for argument in sys.argv[1:]], select_dialog_backend()))
