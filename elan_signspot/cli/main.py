"""Define the `signspot` command group, which is the console entry point."""

import atexit
import gc
import io
import sys
from typing import Any, override

import click

from elan_signspot.cli import annotation_commands, model_commands, review_command, setup_commands
from elan_signspot.cli.options import format_examples

# A corpus has hundreds of thousands of annotations, which the default of 2,000 would scan again and again.
_GC_ALLOCATION_THRESHOLD = 100_000


class _MainGroup(click.Group):
    """This group configures the process: garbage collection, and the same arguments and output on every platform."""

    @override
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # This spares the interpreter's shutdown its garbage collections over all imported modules.
        atexit.register(gc.freeze)
        gc.set_threshold(_GC_ALLOCATION_THRESHOLD)
        for stream in (sys.stdout, sys.stderr):
            # Before Python 3.15, redirected output has the locale's encoding, which cannot represent every gloss.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        # click would expand every argument, even a pattern for --tier. `make_paths_argument` expands only paths.
        kwargs["windows_expand_args"] = False
        return super().main(*args, **kwargs)


@click.group(
    cls=_MainGroup,
    commands=[
        *annotation_commands.COMMANDS,
        *review_command.COMMANDS,
        *model_commands.COMMANDS,
        *setup_commands.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=format_examples("signspot spot talk.eaf", "signspot review talk.eaf", "signspot spot --help"),
)
@click.version_option(package_name="elan-signspot")
def main() -> None:
    """Suggest glosses for sign-language video, as tiers for ELAN."""
