"""This module is the process that shows one dialog for TkBackend. Only this module imports tkinter."""

import os
import sys
import tkinter
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from elan_signspot.elan.desktop.dialogs import DIALOG_TITLE

_TEXT_WIDTH_PX = 480
_PADDING_PX = 12


def show_dialog(kind: str, text: str, *button_labels: str) -> bool:
    """Show the dialog `kind`, which is directory, question, info or error, and return whether the user accepted it."""
    root = tkinter.Tk()
    root.title(DIALOG_TITLE)
    if kind == "question":
        return _ask_question(root, text, *button_labels)
    root.withdraw()
    if kind == "directory":
        directory = filedialog.askdirectory(title=text, initialdir=Path.home(), mustexist=True)
        sys.stdout.buffer.write(os.fsencode(directory or ""))
        return bool(directory)
    show_message = messagebox.showerror if kind == "error" else messagebox.showinfo
    show_message(DIALOG_TITLE, text)
    return True


def _ask_question(root: tkinter.Tk, text: str, accept_label: str, reject_label: str) -> bool:
    is_accepted = False

    def accept_question() -> None:
        nonlocal is_accepted
        is_accepted = True
        root.destroy()

    ttk.Label(root, text=text, wraplength=_TEXT_WIDTH_PX, padding=_PADDING_PX).pack(fill="x")
    for label, command in ((accept_label, accept_question), (reject_label, root.destroy)):
        ttk.Button(root, text=label, command=command).pack(side="right", padx=_PADDING_PX, pady=_PADDING_PX)
    root.mainloop()
    return is_accepted


if __name__ == "__main__":
    sys.exit(0 if show_dialog(*sys.argv[1:]) else 1)
