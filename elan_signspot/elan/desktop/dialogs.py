"""This module shows dialogs. Each is a process, so any thread can show or close one. Texts are passed as arguments."""

import os
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from importlib.util import find_spec
from pathlib import Path
from typing import override

from elan_signspot.core.errors import SignSpotError

DIALOG_TITLE = "SignSpot Review"


class DialogBackend(ABC):
    """This is a program that shows dialogs. Its exit status is 0 if the user has accepted, and nonzero otherwise."""

    def choose_directory(self, prompt: str) -> Path | None:
        """Return the directory that the user chooses, or None after Cancel."""
        process = subprocess.run(self._build_chooser_command(prompt), stdout=subprocess.PIPE, check=False)
        path_text = os.fsdecode(process.stdout).removesuffix("\n")
        return Path(path_text) if process.returncode == 0 and path_text else None

    def show_message(self, text: str, *, is_error: bool) -> None:
        """Show `text` until the user closes the dialog."""
        subprocess.run(self._build_message_command(text, is_error=is_error), check=False)

    def start_question(self, text: str, accept_label: str, reject_label: str) -> subprocess.Popen[bytes]:
        """Show `text` with two buttons, and return the process. Closing the dialog counts as `reject_label`."""
        return subprocess.Popen(self._build_question_command(text, accept_label, reject_label))

    @abstractmethod
    def _build_chooser_command(self, prompt: str) -> list[str]:
        """Return a command that prints the chosen directory."""

    @abstractmethod
    def _build_message_command(self, text: str, *, is_error: bool) -> list[str]:
        """Return a command that shows `text` with one button."""

    @abstractmethod
    def _build_question_command(self, text: str, accept_label: str, reject_label: str) -> list[str]:
        """Return a command that shows `text` with two buttons."""


class ZenityBackend(DialogBackend):
    """This backend shows GTK's dialogs, on Linux."""

    _COMMAND = ("zenity", f"--title={DIALOG_TITLE}", "--no-markup", "--width=480")

    @override
    def _build_chooser_command(self, prompt: str) -> list[str]:
        # Without a filename, the chooser starts in "Recent", which may be empty.
        return ["zenity", f"--title={prompt}", "--file-selection", "--directory", f"--filename={Path.home()}/"]

    @override
    def _build_message_command(self, text: str, *, is_error: bool) -> list[str]:
        return [*self._COMMAND, "--error" if is_error else "--info", f"--text={text}"]

    @override
    def _build_question_command(self, text: str, accept_label: str, reject_label: str) -> list[str]:
        labels = [f"--ok-label={accept_label}", f"--cancel-label={reject_label}"]
        return [*self._COMMAND, "--question", f"--text={text}", *labels]


class AppleScriptBackend(DialogBackend):
    """This backend shows the dialogs of macOS."""

    _DIALOG_STATEMENT = f'display dialog (item 1 of argv) with title "{DIALOG_TITLE}"'

    @override
    def _build_chooser_command(self, prompt: str) -> list[str]:
        return self._build_command("POSIX path of (choose folder with prompt (item 1 of argv))", prompt)

    @override
    def _build_message_command(self, text: str, *, is_error: bool) -> list[str]:
        icon = "stop" if is_error else "note"
        return self._build_command(f'{self._DIALOG_STATEMENT} buttons {{"OK"}} default button 1 with icon {icon}', text)

    @override
    def _build_question_command(self, text: str, accept_label: str, reject_label: str) -> list[str]:
        buttons = "buttons {item 2 of argv, item 3 of argv} cancel button 1 default button 2"
        return self._build_command(f"{self._DIALOG_STATEMENT} {buttons}", text, reject_label, accept_label)

    @staticmethod
    def _build_command(statement: str, *arguments: str) -> list[str]:
        return ["osascript", "-e", "on run argv", "-e", "activate", "-e", statement, "-e", "end run", "--", *arguments]


class TkBackend(DialogBackend):
    """This backend shows Tk's dialogs, which are the native ones on Windows."""

    _COMMAND = (sys.executable, "-E", "-P", "-X", "utf8", "-m", "elan_signspot.elan.desktop.tk_dialogs")

    @override
    def _build_chooser_command(self, prompt: str) -> list[str]:
        return [*self._COMMAND, "directory", prompt]

    @override
    def _build_message_command(self, text: str, *, is_error: bool) -> list[str]:
        return [*self._COMMAND, "error" if is_error else "info", text]

    @override
    def _build_question_command(self, text: str, accept_label: str, reject_label: str) -> list[str]:
        return [*self._COMMAND, "question", text, accept_label, reject_label]


def select_dialog_backend() -> DialogBackend:
    """Return the system's own dialogs if there are any, or else Tk's. Raise SignSpotError if there are neither."""
    if sys.platform == "darwin":
        return AppleScriptBackend()
    if shutil.which("zenity"):
        return ZenityBackend()
    if find_spec("_tkinter") and find_spec("tkinter"):
        return TkBackend()
    problem = "this Python has no tkinter, which the desktop launcher needs for its dialogs"
    raise SignSpotError(
        sys.executable, problem, "Install tkinter, or zenity on Linux, and run 'signspot install' again"
    )
