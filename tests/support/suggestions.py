"""Write given suggestions as `spot` does, without tracking. A row is a `(start_ms, end_ms, gloss)` tuple."""

from lxml import etree

from elan_signspot.core.annotation import Candidate, Hand, Spotting
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Recording, Signer
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.suggestion_output import SignerUpdate, SuggestionOutput
from elan_signspot.reviewing.tier_plan import FULL_SCOPE


def make_spotting(start_ms, end_ms, gloss, hand=Hand.RIGHT):
    """Return a spotting of `gloss` with one alternative, or an empty segment if `gloss` is empty."""
    if not gloss:
        return Spotting(start_ms, end_ms, (), hand, is_labeled=False)
    return Spotting(start_ms, end_ms, (Candidate(gloss, 0.75), Candidate(f"NEAR-{gloss}", 0.1)), hand)


def write_suggestions(path, rows, *, output_path=None, scope=FULL_SCOPE, tier_patterns=(), while_tracking=None):
    """Suggest `rows`, which may have a hand as a fourth item, for the first signer. Return the path of the output.

    The default is to write in place. `while_tracking()` is called between reading `path` and saving.
    """
    eaf = Eaf.from_file(path)
    signers = tuple(read_signers(eaf, tier_patterns)) or (Signer(role="", participant=""),)
    output = SuggestionOutput(eaf, input_path=path, output_path=output_path or path)
    if while_tracking:
        while_tracking()
    update = SignerUpdate(
        signer=signers[0],
        spottings=[make_spotting(*row) for row in rows],
        tracking_gaps=None,
        dominant_hand=Hand.RIGHT,
        scope=scope,
    )
    output.save(Recording(path, signers), [update], lexicon=Lexicon(), tier_patterns=tier_patterns)
    return output_path or path


def read_header_text(path):
    """Return the XML of the header of the EAF at `path`."""
    return etree.tostring(etree.fromstring(path.read_bytes()).find("HEADER"), encoding="unicode")
