"""Define the commands that install SignSpot in ELAN and manage its data directory."""

import sys
from pathlib import Path

import click

import elan_signspot
from elan_signspot.cli.options import PATH, format_examples
from elan_signspot.cli.progress_display import open_progress_display
from elan_signspot.cli.strict_command import StrictCommand
from elan_signspot.core.errors import SignSpotError

_BYTES_PER_MB = 1e6

_elan_directory_argument = click.argument("elan_directory", metavar="[ELAN_DIR]", required=False, type=PATH)


@click.command(cls=StrictCommand, epilog=format_examples("signspot install", "signspot install /opt/ELAN_7.0"))
@_elan_directory_argument
def install(elan_directory: Path | None) -> None:
    """Add SignSpot to ELAN's recognizer menu and to the desktop.

    ELAN_DIR is ELAN's installation directory. By default, the standard locations are searched. If ELAN is not found,
    the desktop launcher is still installed, and the exit status is 1.
    """
    from elan_signspot.elan.desktop.launcher_installer import install_desktop_launchers
    from elan_signspot.elan.installer import install_recognizer

    with open_progress_display() as progress:
        install_desktop_launchers(progress)
        try:
            # Download them here, because ELAN and the launcher start SignSpot without this terminal's proxy settings.
            elan_signspot.networks(progress=progress)
        except SignSpotError as error:
            progress.note(str(error))
        for installation in install_recognizer(elan_directory):
            progress.note(f"Installed in {installation.directory}")
            if installation.launcher:
                progress.note(f"ELAN's directory is read-only, so always start ELAN with {installation.launcher}")
    click.echo("Restart ELAN and open the Recognizers tab.")


@click.command(cls=StrictCommand, epilog=format_examples("signspot uninstall"))
@_elan_directory_argument
def uninstall(elan_directory: Path | None) -> None:
    """Remove SignSpot from ELAN's recognizer menu and from the desktop.

    ELAN_DIR is ELAN's installation directory. By default, SignSpot is removed from every known installation. With
    ELAN_DIR, the desktop launcher stays while another installation has SignSpot.
    """
    from elan_signspot.elan.desktop.launcher_installer import uninstall_desktop_launchers
    from elan_signspot.elan.installer import find_installations, uninstall_recognizer

    with open_progress_display():
        removed_directories = uninstall_recognizer(elan_directory)
        removed_launchers = [] if find_installations() else uninstall_desktop_launchers()
    for path in (*removed_directories, *removed_launchers):
        click.echo(f"Removed {path}")
    if not removed_directories:
        click.echo("SignSpot was not installed in ELAN.")


@click.command(cls=StrictCommand, epilog=format_examples("signspot doctor"))
@_elan_directory_argument
@click.option("--elan/--no-elan", "check_elan", default=True, show_default=True, help="Test the recognizer in ELAN.")
def doctor(elan_directory: Path | None, check_elan: bool) -> None:
    """Test the encoder, networks and ELAN installations.

    ELAN_DIR is ELAN's installation directory. By default, every known installation is tested. The exit status is 1
    if a test fails.
    """
    with open_progress_display():
        try:
            from elan_signspot.elan.diagnostics import run_diagnostics
        except ImportError as error:
            problem = f"a library cannot be loaded ({error})"
            raise SignSpotError(sys.prefix, problem, "Install SignSpot again in a new environment") from error
        results = list(run_diagnostics(elan_directory, check_elan=check_elan))
    for result in results:
        status = "ok" if result.is_ok else "PROBLEM"
        click.echo(f"{status:8}{result.component}: {result.detail}")
    if not all(result.is_ok for result in results):
        raise SystemExit(1)


@click.command(cls=StrictCommand, epilog=format_examples("signspot cache --clear"))
@click.option("--clear", is_flag=True, help="Delete the cache. Videos are tracked again when they are next needed.")
def cache(clear: bool) -> None:
    """Show the cache's directory and size."""
    with open_progress_display():
        result = elan_signspot.cache(clear=clear)
    click.echo(f"{result.folder} {'held' if clear else 'holds'} {result.total_bytes / _BYTES_PER_MB:.1f} MB")
    for category, size_bytes in result.bytes_by_category.items():
        click.echo(f"  {category}: {size_bytes / _BYTES_PER_MB:.1f} MB")
    if clear:
        click.echo("The cache was cleared.")


@click.command(cls=StrictCommand, epilog=format_examples("signspot networks", "signspot networks copied-networks/"))
@click.argument("source", required=False, type=PATH)
def networks(source: Path | None) -> None:
    """Install the tracking networks.

    SOURCE is a directory or a mediapipe wheel to copy them from. By default, they are downloaded.
    """
    with open_progress_display() as progress:
        networks_directory = elan_signspot.networks(source, progress=progress)
    click.echo(f"The networks are in {networks_directory}")


COMMANDS = (install, uninstall, doctor, cache, networks)
