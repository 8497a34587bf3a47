"""Run random sequences of commands and hand edits on a small corpus. The sequences are the same in every run.

After each step, every human annotation must still exist, and the model must equal one that is built afresh.
"""

import shutil
import tempfile
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import elan_signspot
from elan_signspot import SignSpotError, accept
from elan_signspot.core.annotation import Annotation
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations
from examples.generate import SIGNS, STORY
from tests.support.eaf import delete_annotation, edit_eaf, read_annotations, read_suggestions
from tests.support.models import assert_same_model
from tests.support.recordings import to_rows, write_eaf, write_signer_pose
from tests.support.review import set_annotation_value

GLOSS_TIER = "Gloss"
INITIAL_GLOSS_COUNT = 8
# The path, participant and video of each EAF, and the first token that it glosses. Two EAFs have the same name, two
# have the same signer, and two divide one video between them.
CORPUS = (
    ("p0/story.eaf", "Anna", 0, 0),
    ("p1/story.eaf", "Bert", 1, 0),
    ("p2/part1.eaf", "Cleo", 2, 0),
    ("p2/part2.eaf", "Cleo", 2, 16),
)
PASSAGE_TOKEN_COUNT = 16

# Pairing validation would take a quarter of the time.
index = partial(elan_signspot.index, trust_pairing=True)
spot = partial(elan_signspot.spot, trust_pairing=True)

document_indices = st.integers(0, len(CORPUS) - 1)
# A position is reduced modulo the length of the sequence that it selects from.
positions = st.integers(0, 23)


@dataclass(eq=False)
class Document:
    """This is one EAF, with what the test expects of it. A row is (start_ms, end_ms, value)."""

    path: Path
    participant: str
    true_rows: list
    gloss_rows: set
    """The rows that must be on the gloss tier, and no others."""
    edited_rows: set = field(default_factory=set)
    """The corrected suggestions, each of which must be on a suggestion tier or on the gloss tier."""
    indexed_path: Path | None = None
    """A copy of the EAF as it was last indexed, if the model must have it."""
    is_withdrawn: bool = False

    def read_suggestion_rows(self):
        return {row for rows in read_suggestions(self.path).values() for row in rows}


class CorpusMachine(RuleBasedStateMachine):
    """An annotator and a corpus manager take turns."""

    def __init__(self):
        super().__init__()
        self.directory = Path(tempfile.mkdtemp())
        self.model_path = self.directory / "corpus.signspot"
        self.documents = []
        self.edit_count = 0
        self.has_model_changed = False

    def teardown(self):
        shutil.rmtree(self.directory)

    @initialize()
    def create_corpus(self):
        for relative_path, participant, seed, first_index in CORPUS:
            pose_path = self.directory / f"media/{seed}.pose"
            rows = to_rows(write_signer_pose(pose_path, STORY + STORY[:2] * (seed == 2), seed=seed))
            true_rows = rows[first_index : first_index + PASSAGE_TOKEN_COUNT]
            gloss_rows = true_rows[:INITIAL_GLOSS_COUNT]
            eaf_path = self.directory / "corpus" / relative_path
            write_eaf(eaf_path, {GLOSS_TIER: gloss_rows}, [pose_path.as_uri()], {GLOSS_TIER: participant})
            self.documents.append(Document(eaf_path, participant, true_rows, set(gloss_rows)))
        self.index_corpus()
        self.has_model_changed = False
        for document_index, document in enumerate(self.documents):
            spot(document.path, in_place=True, threshold=0.1)
            self.correct_suggestion(document_index, position=2)

    @rule(document_index=document_indices, uses_model=st.booleans(), is_limited=st.booleans())
    def spot_signs(self, document_index, uses_model, is_limited):
        document = self.documents[document_index]
        glosses = [document.true_rows[0][2]] if is_limited else []
        spot(document.path, in_place=True, model=self.model_path if uses_model else None, glosses=glosses)

    @rule(document_index=document_indices, position=positions)
    def type_gloss(self, document_index, position):
        document = self.documents[document_index]
        occupied_spans = [Annotation(*row) for row in document.gloss_rows]
        free_rows = [row for row in document.true_rows if not any(map(Annotation(*row).overlaps, occupied_spans))]
        if free_rows:
            row = free_rows[position % len(free_rows)]
            eaf = Eaf.from_file(document.path)
            add_annotations(eaf, GLOSS_TIER, [Annotation(*row)])
            document.path.write_bytes(eaf.to_bytes())
            document.gloss_rows.add(row)

    @rule(document_index=document_indices, position=st.integers(1, 5), gloss=st.sampled_from([None, *SIGNS]))
    def change_or_delete_gloss(self, document_index, position, gloss):
        document = self.documents[document_index]
        if gloss:
            set_annotation_value(document.path, position, GLOSS_TIER, gloss)
        elif len(document.gloss_rows) > 6:
            edit_eaf(document.path, lambda root: delete_annotation(root, position, GLOSS_TIER))
        gloss_rows = set(read_annotations(document.path, GLOSS_TIER))
        document.edited_rows -= document.gloss_rows - gloss_rows
        document.gloss_rows = gloss_rows

    @rule(document_index=document_indices, position=positions)
    def correct_suggestion(self, document_index, position):
        document = self.documents[document_index]
        for tier, rows in read_suggestions(document.path).items():
            if rows:
                self.edit_count += 1
                value = f"CORRECTED-{chr(ord('A') + self.edit_count)}"
                set_annotation_value(document.path, position % len(rows), tier, value)
                new_rows = read_suggestions(document.path)[tier]
                document.edited_rows -= set(rows).difference(new_rows)
                document.edited_rows.update(row for row in new_rows if row[2] == value)
                break

    @rule(document_index=document_indices, token_count=st.integers(1, 8))
    def accept_reviewed_span(self, document_index, token_count):
        document = self.documents[document_index]
        rows = document.true_rows[INITIAL_GLOSS_COUNT:][:token_count]
        self._accept_suggestions(document, spans=[(rows[0][0], rows[-1][1])])

    @rule(document_index=document_indices)
    def accept_in_bulk(self, document_index):
        # In the shared video, the accepted glosses would reach into the other EAF's passage.
        self._accept_suggestions(self.documents[document_index % 2], all=True)

    @rule(document_index=document_indices)
    def rename_and_index_recording(self, document_index):
        document = self.documents[document_index]
        document.path = document.path.rename(document.path.with_stem(f"{document.path.stem}x"))
        self.index_recording(document_index)

    @rule(document_index=document_indices)
    def index_recording(self, document_index):
        document = self.documents[document_index]
        if document.is_withdrawn:
            with pytest.raises(SignSpotError, match="--restore"):
                index(document.path, self.model_path)
        else:
            index(document.path, self.model_path)
        self._record_indexing([document])

    def index_corpus(self):
        index(self.directory / "corpus", self.model_path)
        self._record_indexing(self.documents)

    @rule(document_index=document_indices, is_signer=st.booleans())
    def remove_source_and_index_corpus(self, document_index, is_signer):
        self.remove_source(document_index, is_signer)
        self.check_model_equals_fresh_model()
        self.index_corpus()

    @rule(document_index=document_indices, is_signer=st.booleans())
    def remove_source(self, document_index, is_signer):
        document = self.documents[document_index]
        signer_documents = [other for other in self.documents if other.participant == document.participant]
        removed_documents = signer_documents if is_signer else [document]
        has_remainder = any(other.indexed_path for other in self.documents if other not in removed_documents)
        if document.indexed_path and has_remainder:
            index([], self.model_path, remove=document.participant if is_signer else str(document.path))
            for removed_document in removed_documents:
                removed_document.is_withdrawn = True
                removed_document.indexed_path = None
            self.has_model_changed = True

    @invariant()
    def check_human_annotations(self):
        for document in self.documents:
            assert set(read_annotations(document.path, GLOSS_TIER)) == document.gloss_rows
            assert document.edited_rows <= document.gloss_rows | document.read_suggestion_rows()

    @invariant()
    def check_model_equals_fresh_model(self):
        if not self.has_model_changed:
            return
        fresh_path = self.directory / "fresh.signspot"
        fresh_path.unlink(missing_ok=True)
        index([document.indexed_path for document in self.documents if document.indexed_path], fresh_path)
        assert_same_model(self.model_path, fresh_path)
        self.has_model_changed = False

    def _accept_suggestions(self, document, **selection):
        if not document.read_suggestion_rows():
            return
        accept(document.path, in_place=True, **selection)
        gloss_rows = set(read_annotations(document.path, GLOSS_TIER))
        assert gloss_rows >= document.gloss_rows
        # A suggestion may be trimmed to fit between two glosses.
        accepted_values = {value for _, _, value in gloss_rows}
        document.edited_rows = {row for row in document.edited_rows if row[2] not in accepted_values}
        document.gloss_rows = gloss_rows

    def _record_indexing(self, documents):
        for document in documents:
            if not document.is_withdrawn:
                copy_directory = self.directory / f"indexed/{self.documents.index(document)}"
                copy_directory.mkdir(parents=True, exist_ok=True)
                document.indexed_path = document.path.copy_into(copy_directory)
        self.has_model_changed = True


def test_every_rule_keeps_invariants():
    # Hypothesis disables a random subset of the rules in each sequence, so a few sequences may miss a rule.
    machine = CorpusMachine()
    steps = [
        machine.create_corpus,
        partial(machine.spot_signs, 0, uses_model=True, is_limited=True),
        partial(machine.type_gloss, 3, position=1),
        partial(machine.accept_reviewed_span, 3, token_count=8),
        partial(machine.accept_in_bulk, 1),
        partial(machine.change_or_delete_gloss, 2, position=1, gloss=None),
        partial(machine.rename_and_index_recording, 3),
        partial(machine.remove_source, 1, is_signer=False),
        partial(machine.spot_signs, 2, uses_model=False, is_limited=False),
        partial(machine.remove_source, 0, is_signer=True),
        machine.index_corpus,
    ]
    try:
        for step in steps:
            step()
            machine.check_human_annotations()
            machine.check_model_equals_fresh_model()
    finally:
        machine.teardown()


TestCorpusMachine = CorpusMachine.TestCase
TestCorpusMachine.settings = settings(
    max_examples=4,
    stateful_step_count=12,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
