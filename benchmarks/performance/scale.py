"""The cost of the corpus commands, on a synthetic corpus of the size of Corpus NGT."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.cngt_shaped import ECV_FILE, SIGNBANK_FILE, generate_corpus, select_signs
from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow, measure_command
from benchmarks.splits import DATA_DIRECTORY
from elan_signspot import cache
from elan_signspot.core.lexicon import Sign

LEXICON_DIRECTORY = DATA_DIRECTORY / "ngt-signbank"
SESSION_COUNT = 200
SIGNER_COUNT = 100
TOKENS_PER_SIGNER = 308
GLOSS_COUNT = 3000
# Five sessions are about an hour of signing.
EVALUATED_SESSION_COUNTS = (5, 15)


def ensure_corpus(work_directory: Path) -> list[Sign]:
    """Generate the corpus unless `work_directory` has it, and return its signs, most frequent first."""
    signs = select_signs(LEXICON_DIRECTORY, GLOSS_COUNT)
    if not (work_directory / "eaf").exists():
        generate_corpus(
            work_directory,
            signs,
            session_count=SESSION_COUNT,
            signer_count=SIGNER_COUNT,
            tokens_per_signer=TOKENS_PER_SIGNER,
        )
    return signs


def list_corpus_options(work_directory: Path) -> list[object]:
    """Return the options that read the corpus in `work_directory`."""
    lexicon_options = ["--signbank", LEXICON_DIRECTORY / SIGNBANK_FILE, "--ecv", LEXICON_DIRECTORY / ECV_FILE]
    return ["--media-dir", work_directory / "media", *lexicon_options]


def measure_corpus_commands(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time and the memory of each command. The corpus is generated on the first run."""
    signs = ensure_corpus(work_directory)
    eaf_directory = work_directory / "eaf"
    indexed_model_path = work_directory / "indexed"
    trained_model_path = work_directory / "trained"
    indexed_model_path.unlink(missing_ok=True)
    trained_model_path.unlink(missing_ok=True)
    cache(clear=True)

    arguments_by_label = {
        "`check`": ["check", eaf_directory],
        "`index`": ["index", eaf_directory, "-o", indexed_model_path],
        "`index`, one recording more": ["index", eaf_directory / "CNGT0000.eaf", "-o", indexed_model_path],
        "`index --remove`": ["index", "--remove", "S001", "-o", indexed_model_path],
        "`search`, the first time": ["search", eaf_directory, "--gloss", signs[0].gloss],
        "`search`, for another sign": ["search", eaf_directory, "--gloss", signs[1].gloss],
        "`train`": ["train", eaf_directory, "-o", trained_model_path],
    }
    yield ["Command", "Time", "Memory"]
    for label, arguments in arguments_by_label.items():
        usage = measure_command(*SIGNSPOT_COMMAND, *arguments, *list_corpus_options(work_directory))
        yield [label, f"{usage.wall_time_s:.1f} s", f"{usage.peak_memory_mb / 1000:.1f} GB"]


def measure_evaluation_growth(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the cost of `evaluate` and a short `study` on the first sessions of the corpus."""
    corpus_directory = work_directory.with_name("corpus")
    ensure_corpus(corpus_directory)
    options = list_corpus_options(corpus_directory)
    eaf_paths = sorted((corpus_directory / "eaf").glob("*.eaf"))
    arguments_by_label = {
        "`evaluate`": ["evaluate"],
        "`study distractors`, one run of one epoch": ["study", "distractors", "--epochs", 1, "--runs", 1],
    }
    yield ["Command", "Sessions", "Time", "Memory"]
    for label, arguments in arguments_by_label.items():
        for session_count in EVALUATED_SESSION_COUNTS:
            command = [*SIGNSPOT_COMMAND, *arguments, *eaf_paths[:session_count], *options]
            usage = measure_command(*command, working_directory=work_directory)  # A study writes its report there.
            yield [label, str(session_count), f"{usage.wall_time_s:.1f} s", f"{usage.peak_memory_mb / 1000:.1f} GB"]
