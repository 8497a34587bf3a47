"""The time of each command through each interface, on a cached two-minute video and on its landmarks looped ten times.

Command-line and recognizer times are of a whole process. Python times are of one call in a running interpreter.
"""

import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

import elan_signspot
from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow, measure_command
from benchmarks.performance.media import write_looped_aec_pose
from benchmarks.splits import DATA_DIRECTORY, get_aec_split
from elan_signspot.core.annotation import Annotation
from elan_signspot.corpus.signers import read_signers
from elan_signspot.elan.installer import install_recognizer
from elan_signspot.elan.protocol import write_tier_file
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations, add_tier

SOURCE_EAF_PATH = DATA_DIRECTORY / "aec/proteinas_porcentajes_0618.eaf"
LOOP_COUNTS = (1, 10)
CLI = "Command line"
PYTHON = "Python"
RECOGNIZER = "Recognizer"
INTERFACES = (CLI, PYTHON, RECOGNIZER)

type Timings = dict[str, float]
"""Seconds by interface, for those of INTERFACES that offer a command."""


@dataclass(frozen=True)
class HalfGlossedRecording:
    """This is an EAF that glosses the first half of the tokens in its media."""

    eaf_path: Path
    media_path: Path
    unglossed_tokens: list[Annotation]


def write_half_glossed_recording(directory: Path, loop_count: int) -> HalfGlossedRecording:
    """Recreate `directory` with the source recording: its video if `loop_count` is 1, or else its looped landmarks."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    (result,) = elan_signspot.track(SOURCE_EAF_PATH.with_suffix(".mp4"))
    if loop_count == 1:
        media_path = shutil.copyfile(result.media, directory / "talk.mp4")
    else:
        media_path = directory / "talk.pose"
        write_looped_aec_pose(result.track, loop_count * len(result.track.points_px), media_path)

    (signer,) = read_signers(Eaf.from_file(SOURCE_EAF_PATH))
    offsets_ms = [loop_index * result.duration_ms for loop_index in range(loop_count)]
    tokens = [
        Annotation(token.start_ms + offset_ms, token.end_ms + offset_ms, token.value)
        for offset_ms in offsets_ms
        for token in signer.tokens
    ]
    glossed_count = len(tokens) // 2
    eaf = Eaf.from_media(media_path, directory / "talk.eaf")
    add_tier(eaf, "Gloss", type_name="gloss")
    add_annotations(eaf, "Gloss", tokens[:glossed_count])
    eaf.path.write_bytes(eaf.to_bytes())
    return HalfGlossedRecording(eaf.path, media_path, unglossed_tokens=tokens[glossed_count:])


def time_command(command_name: str, *arguments: object, **options: object) -> Timings:
    """Time `command_name` on the command line and in Python. Each keyword in `options` must be a CLI option too."""
    cli_options = []
    for name, value in options.items():
        cli_options += [f"--{name}"] if value is True else [f"--{name}", value]
    cli_s = measure_command(*SIGNSPOT_COMMAND, command_name, *arguments, *cli_options).wall_time_s
    start_s = time.perf_counter()
    getattr(elan_signspot, command_name)(*arguments, **options)
    return {CLI: cli_s, PYTHON: time.perf_counter() - start_s}


def time_all_commands(
    recording: HalfGlossedRecording, model_path: Path, recognizer_directory: Path
) -> dict[str, Timings]:
    """Time every command on `recording`, and return the timings by row label."""
    eaf_path = recording.eaf_path
    directory = eaf_path.parent
    spot_output_path = directory / "talk.signspot.eaf"
    gloss = recording.unglossed_tokens[0].value
    spans_path = directory / "spans.xml"
    write_tier_file(spans_path, {"spans": recording.unglossed_tokens})

    def time_recognizer(entry: str, **parameters: object) -> Timings:
        parameters = {"video": recording.media_path, "eaf": eaf_path, "result": directory / "result.xml", **parameters}
        elements = "".join(f'<param name="{name}">{escape(str(value))}</param>' for name, value in parameters.items())
        request = f"<PARAM>{elements}</PARAM>".encode()
        usage = measure_command("./run.sh", entry, stdin=request, working_directory=recognizer_directory)
        return {RECOGNIZER: usage.wall_time_s}

    # The order matters: `accept` reads the output of `spot --model`, and the recognizer saves its parameters.
    return {
        "`track -o`": time_command("track", recording.media_path, output=directory / "copy.pose"),
        "`spot`, from its own glosses": (
            time_command("spot", eaf_path) | time_recognizer("suggest", remembered="forget")
        ),
        "`spot --method segments`": time_command("spot", eaf_path, method="segments") | time_recognizer("segment"),
        "`spot --model`": (
            time_command("spot", eaf_path, model=model_path) | time_recognizer("suggest", model=model_path)
        ),
        "Name my segments": time_recognizer("name", segments=spans_path, model=model_path),
        "`search`; Find this sign": (
            time_command("search", eaf_path, gloss=gloss, model=model_path) | time_recognizer("find", gloss=gloss)
        ),
        "`search --report`": time_command(
            "search", eaf_path, gloss=gloss, report=directory / "hits.html", model=model_path
        ),
        "`accept`": time_command("accept", spot_output_path, all=True),
        "`check`": time_command("check", eaf_path),
        "`check --model`": time_command("check", eaf_path, model=model_path),
        "`index`": time_command("index", eaf_path, output=directory / "talk.signspot"),
        "`evaluate`": time_command("evaluate", eaf_path, model=model_path),
        "`cache`": time_command("cache"),
        "`--help`": {CLI: measure_command(*SIGNSPOT_COMMAND, "--help").wall_time_s},
    }


def measure_commands(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time of each command by interface, for each of LOOP_COUNTS."""
    model_path = work_directory / "model"
    if not model_path.exists():
        elan_signspot.index([path for path in get_aec_split().reference_paths if path != SOURCE_EAF_PATH], model_path)
    extensions_directory = work_directory / "extensions"
    extensions_directory.mkdir(exist_ok=True)
    (installation,) = install_recognizer(extensions_directory)

    runs = []
    for loop_count in LOOP_COUNTS:
        recording = write_half_glossed_recording(work_directory / str(loop_count), loop_count)
        runs.append(time_all_commands(recording, model_path, installation.directory))
    yield ["Seconds for 2 min / 20 min", *INTERFACES]
    for label in runs[0]:
        row_timings = [run[label] for run in runs]
        yield [label, *(_format_cell(row_timings, interface) for interface in INTERFACES)]


def _format_cell(row_timings: list[Timings], interface: str) -> str:
    return " / ".join(f"{timings[interface]:.2f}" for timings in row_timings if interface in timings)
