"""These tests run the manual's commands and examples, and check its links."""

import inspect
import re
import runpy
import shlex
import shutil
from annotationlib import Format, get_annotations
from functools import cached_property
from pathlib import Path

import click
import pytest

import elan_signspot
from elan_signspot import index
from elan_signspot.api.arguments import CorpusOptions
from elan_signspot.api.cache import CacheResult
from elan_signspot.api.track import TrackResult
from elan_signspot.cli.main import main
from elan_signspot.core.annotation import Candidate, Spotting
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import Track
from elan_signspot.elan import installer
from elan_signspot.formats.suffixes import VIDEO_SUFFIXES
from elan_signspot.reports.corpus_check import CheckResult, SignerCheckResult
from elan_signspot.reports.tables import StudyReport, Table
from elan_signspot.retrieval.hit import Hit
from elan_signspot.review_app.review_result import ConfirmedGloss, ReviewResult, UnwrittenFile
from elan_signspot.reviewing.accept_result import AcceptResult
from elan_signspot.reviewing.gloss_writer import Conflict
from elan_signspot.suggestion.file_spotting import SpotResult
from elan_signspot.training.label_errors import LabelError
from tests.support.lexicons import SIGNBANK_CSV, VOCABULARY_ENTRIES_XML
from tests.support.paths import EXAMPLES_DIRECTORY, REPOSITORY_DIRECTORY
from tests.support.recordings import to_rows, write_eaf, write_half_glossed_recording, write_signer_pose

PAGE_PATHS = sorted([*REPOSITORY_DIRECTORY.glob("*.md"), *REPOSITORY_DIRECTORY.glob("docs/*.md")])
TEXT_BY_PAGE = {path.name: path.read_text("utf-8") for path in PAGE_PATHS}
# Commands with these words take minutes, or need a cluster or a user. They have their own tests, and are only parsed.
SLOW_COMMAND_WORDS = {"pretrain", "review", "--scheduler", "--recipe"}
DOCUMENTED_CLASSES = (
    *(CorpusOptions, ReviewResult, ConfirmedGloss, UnwrittenFile, SpotResult, Spotting, Candidate, AcceptResult),
    *(Conflict, Hit, TrackResult, Track, CheckResult, SignerCheckResult, Signer, LabelError, StudyReport, Table),
    CacheResult,
)


def find_code_blocks(page_name, language):
    return re.findall(rf"```{language}\n(.*?)```", TEXT_BY_PAGE[page_name], re.DOTALL)


def find_commands(page_name):
    """Return the arguments of each `signspot` command in the page's shell blocks."""
    lines = (line for block in find_code_blocks(page_name, "sh") for line in re.split(r"\n| && ", block))
    commands = (shlex.split(line, comments=True) for line in lines)
    return [words[1:] for words in commands if words and words[0].endswith("signspot")]


def find_undocumented_options(command, text):
    """Return the names of the options of `command` of which `text` contains no flag as a whole word."""
    documented_flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))
    options = (parameter for parameter in command.params if isinstance(parameter, click.Option))
    return [option.name for option in options if documented_flags.isdisjoint(option.opts + option.secondary_opts)]


def get_attribute_types(cls):
    """Return the annotation of each field and property of `cls` by name, as source text."""
    type_by_name = {}
    for base in reversed(cls.__mro__):
        type_by_name |= get_annotations(base, format=Format.STRING)
    for name, member in inspect.getmembers(cls):
        if isinstance(member, property | cached_property):
            getter = member.fget if isinstance(member, property) else member.func
            type_by_name[name] = get_annotations(getter, format=Format.STRING)["return"]
    return type_by_name


@pytest.fixture(scope="module")
def documented_api():
    """Return the functions and classes that the API page declares, by name. Their annotations are never evaluated."""
    _, *declaration_blocks = find_code_blocks("python-api.md", "python")
    declarations = {}
    exec("".join(declaration_blocks), {"NULL_PROGRESS": NULL_PROGRESS}, declarations)
    return declarations


@pytest.fixture
def docs_workspace(tmp_path, monkeypatch, networks):
    """Change to a directory with the files that the manual's commands name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(installer, "_list_search_directories", lambda: [tmp_path])
    monkeypatch.setattr(installer, "_read_registered_directories", list)
    shutil.copytree(EXAMPLES_DIRECTORY, "examples", ignore=shutil.ignore_patterns("*.signspot.eaf"))
    shutil.copytree(networks, "copied-networks")
    for directory in "ELAN_7.0/lib/app", "new-videos", "video":
        Path(directory).mkdir(parents=True)
    for video_name in "new.mp4", "new-videos/a.mp4":
        shutil.copy(EXAMPLES_DIRECTORY / "story.mp4", video_name)
    for number in range(1, 4):
        tokens = write_signer_pose(tmp_path / f"corpus/{number}.pose", seed=number)
        write_eaf(tmp_path / f"corpus/{number}.eaf", {"Gloss": to_rows(tokens)}, participants={"Gloss": f"S00{number}"})
    write_half_glossed_recording(tmp_path, tier="GlossR S1")
    write_signer_pose(tmp_path / "clips/SUN.pose", [["SUN"]])
    Path("signbank.csv").write_text(SIGNBANK_CSV)
    Path("ngt.ecv").write_text(f"<CV_RESOURCE>{VOCABULARY_ENTRIES_XML}</CV_RESOURCE>")
    index("corpus/1.eaf", "corpus.signspot")


@pytest.mark.usefixtures("docs_workspace")
@pytest.mark.parametrize("page_name", list(filter(find_commands, TEXT_BY_PAGE)))
def test_page_commands_succeed_in_order(run_cli, page_name):
    for command_name, *arguments in find_commands(page_name):
        if SLOW_COMMAND_WORDS & {command_name, *arguments}:
            main.commands[command_name].make_context(command_name, arguments)
        else:
            result = run_cli(command_name, *arguments)
            assert result.exit_code == 0, result.output


@pytest.mark.usefixtures("docs_workspace")
def test_python_example_prints_the_spottings(capsys):
    example_code, *_ = find_code_blocks("python-api.md", "python")
    Path("example.py").write_text(example_code)
    runpy.run_path("example.py")
    assert capsys.readouterr().out.count("HOUSE") == 4


def test_api_page_signatures_match_the_public_functions(documented_api):
    def get_signatures(member_by_name):
        return {
            name: inspect.signature(member, annotation_format=Format.STRING)
            for name, member in member_by_name.items()
            if inspect.isfunction(member)
        }

    public_members = {name: getattr(elan_signspot, name) for name in elan_signspot.__all__}
    assert get_signatures(documented_api) == get_signatures(public_members)


def test_api_page_attributes_match_the_classes(documented_api):
    class_by_name = {cls.__name__: cls for cls in DOCUMENTED_CLASSES}
    assert {name for name, member in documented_api.items() if inspect.isclass(member)} == class_by_name.keys()
    for name, cls in class_by_name.items():
        assert get_attribute_types(documented_api[name]).items() <= get_attribute_types(cls).items(), name


def test_formats_page_lists_every_video_suffix():
    assert f"`{' '.join(sorted(VIDEO_SUFFIXES))}`" in TEXT_BY_PAGE["formats.md"]


@pytest.mark.parametrize("command_name", main.commands)
def test_commands_page_documents_every_option(command_name):
    text = TEXT_BY_PAGE["commands.md"]
    assert re.search(rf"`{command_name}\b", text)
    assert find_undocumented_options(main.commands[command_name], text) == []


def test_find_undocumented_options_does_not_match_a_prefix():
    command = click.Command("spot", params=[click.Option(["--media"]), click.Option(["--media-dir"])])
    assert find_undocumented_options(command, "`--media-dir DIR`") == ["media"]


@pytest.mark.parametrize("page_path", PAGE_PATHS, ids=TEXT_BY_PAGE)
def test_page_links_resolve(page_path):
    for target_name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", TEXT_BY_PAGE[page_path.name]):
        target_path = page_path.parent / target_name if target_name else page_path
        headings = re.findall(r"#+ (.*)", target_path.read_text("utf-8", "replace"))
        heading_anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
        assert anchor in ("", *heading_anchors), target_name
