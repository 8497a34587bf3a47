"""A synthetic corpus with the structure and the irregularities of Corpus NGT, and real Signbank phonology.

Each sign's animation is derived from its phonology, so signs that differ in one property look similar. The corpus is
for testing behavior and cost. Accuracy on it says nothing about real signing.
"""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path
from statistics import mode

import numpy as np
import pympi
from lxml import etree

from elan_signspot.core.arrays import Floats
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES, Lexicon, Sign
from elan_signspot.core.track import FRAME_MS
from elan_signspot.formats.ecv import read_ecv
from elan_signspot.formats.pose import write_pose
from elan_signspot.formats.signbank import read_signbank
from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import FRAME_RATE_HZ, Token, perform_sentences
from examples.generate import Sign as SignAnimation
from examples.skeleton import make_posture, mirror_landmarks

SIGNBANK_FILE = "ngt_lexicon_final.csv"
ECV_FILE = "ngt.ecv"

# Each video starts with a title card, during which no signer is visible.
TITLE_CARD_MS = 3000
# As in Corpus NGT, where 120,000 tokens take 40 hours because each signer listens half of the time.
MS_PER_TOKEN = 1200
SIGNS_PER_SENTENCE = 8
MS_PER_POSTURE = 120
LANDMARK_NOISE_STD_PX = 0.4
SESSIONS_PER_MEDIA_DIRECTORY = 10
# The annotation of a two-handed sign on the non-dominant hand's tier is shorter by this much at each end.
NON_DOMINANT_INSET_MS = 40


@dataclass
class GeneratedCorpus:
    """This holds the directories and the ground truth of a generated corpus."""

    eaf_directory: Path
    media_directory: Path
    token_counts: Counter[str] = field(default_factory=Counter)
    """The number of glossed tokens without an uncertainty marker, by Dutch gloss."""
    marked_count: int = 0
    """The number of glosses with an uncertainty marker."""


class _Session:
    """A session builds one EAF. Its `index` determines which of the corpus's irregularities it has."""

    def __init__(self, index: int) -> None:
        self.name = f"CNGT{index:04}"
        self.media_directory_name = str(index // SESSIONS_PER_MEDIA_DIRECTORY)
        self.is_half_glossed = index % 20 == 3
        self._revision_suffix = "_r3" if index % 4 == 2 else ""
        self._tier_prefix = "Glos" if index % 7 == 6 else "Gloss"
        self._is_english = index % 3 == 1
        self._has_vocabulary_ids = index % 3 != 0
        self._vocabulary_id_by_annotation: dict[str, str] = {}
        self._eaf = pympi.Eaf(author="")
        self._eaf.remove_tier("default")

    def add_signer(self, role: str, participant: str, *, is_left_handed: bool) -> list[str]:
        """Add stale media links and gloss tiers for a signer, and return the tier names, dominant hand first."""
        self._eaf.add_linked_file(
            f"file:///C:/CNGT/{self.name}_{participant}_b.mpg", f"../CNGT9999_{participant}_b.mpg", "video/mpeg"
        )
        hands = "LR" if is_left_handed else "RL"
        tier_names = [f"{self._tier_prefix}{hand} {role}" for hand in hands]
        for tier_name in tier_names:
            self._eaf.add_tier(tier_name, part=participant)
        return tier_names

    def add_token(self, tier_names: Sequence[str], token: Token, sign: Sign, *, is_uncertain: bool) -> None:
        """Gloss `token` on the first of `tier_names`, and on both if it is two-handed."""
        language = "eng" if self._is_english and sign.id else "nld"
        name = sign.names.get(language, sign.gloss)
        value = f"?{name}" if is_uncertain else name
        dominant_tier, non_dominant_tier = tier_names
        inset_ms_by_tier = {dominant_tier: 0}
        if token.is_two_handed:
            inset_ms_by_tier[non_dominant_tier] = NON_DOMINANT_INSET_MS
        for tier_name, inset_ms in inset_ms_by_tier.items():
            start_ms = TITLE_CARD_MS + token.start_ms + inset_ms
            end_ms = TITLE_CARD_MS + token.end_ms - inset_ms
            self._eaf.add_annotation(tier_name, start_ms, end_ms, value)
            if self._has_vocabulary_ids and sign.id and not is_uncertain:
                self._vocabulary_id_by_annotation[f"a{self._eaf.maxaid}"] = sign.id

    def write_eaf(self, eaf_directory: Path) -> None:
        """Write the EAF to `eaf_directory`."""
        root = etree.fromstring(pympi.Elan.etree.tostring(pympi.Elan.to_adocument(self._eaf)))
        # pympi cannot write CVE_REF.
        for element in root.iter("ALIGNABLE_ANNOTATION"):
            if vocabulary_id := self._vocabulary_id_by_annotation.get(element.get("ANNOTATION_ID")):
                element.set("CVE_REF", vocabulary_id)
        eaf_directory.mkdir(parents=True, exist_ok=True)
        (eaf_directory / f"{self.name}{self._revision_suffix}.eaf").write_bytes(etree.tostring(root, encoding="UTF-8"))


def select_signs(lexicon_directory: Path, sign_count: int) -> list[Sign]:
    """Return `sign_count` signs with phonology, those with an ID first.

    They are sorted by Hamming distance from the most common value of each property, so that some are confusable.
    """
    lexicon = Lexicon()
    lexicon.add_signs(read_ecv(lexicon_directory / ECV_FILE))
    lexicon.add_signs(read_signbank(lexicon_directory / SIGNBANK_FILE))
    signs = [sign for sign in lexicon.signs.values() if sign.phonology]
    modal_values = [mode(values) for values in zip(*(sign.phonology for sign in signs), strict=True)]

    def count_differences(sign: Sign) -> int:
        return sum(value != modal_value for value, modal_value in zip(sign.phonology, modal_values, strict=True))

    return sorted(signs, key=lambda sign: (not sign.id, count_differences(sign)))[:sign_count]


def compute_zipf_probabilities(gloss_count: int) -> Floats:
    """Return Zipf-Mandelbrot probabilities for `gloss_count` glosses, most frequent first."""
    weights = 1 / np.arange(3, gloss_count + 3)
    return weights / weights.sum()


def generate_corpus(
    directory: Path, signs: Sequence[Sign], *, session_count: int, signer_count: int, tokens_per_signer: int
) -> GeneratedCorpus:
    """Write `session_count` sessions to `directory`. Each has two signers, who each produce `tokens_per_signer`."""
    corpus = GeneratedCorpus(eaf_directory=directory / "eaf", media_directory=directory / "media")
    rng = np.random.default_rng(0)
    sign_by_gloss = {sign.gloss: sign for sign in signs}
    animation_by_gloss = {sign.gloss: _build_animation(sign) for sign in signs}
    for session_index in range(session_count):
        session = _Session(session_index)
        for role_index, role in enumerate(("S1", "S2")):
            signer_index = (2 * session_index + role_index) % signer_count
            participant = f"S{signer_index + 1:03}"
            is_left_handed = signer_index % 5 == 4
            pose_path = corpus.media_directory / session.media_directory_name / f"{session.name}_{participant}_b.pose"
            tokens = _write_signer_pose(
                pose_path, animation_by_gloss, rng, token_count=tokens_per_signer, is_left_handed=is_left_handed
            )
            tier_names = session.add_signer(role, participant, is_left_handed=is_left_handed)
            glossed_tokens = tokens[: len(tokens) // 2] if session.is_half_glossed else tokens
            for token_index, token in enumerate(glossed_tokens):
                is_uncertain = token_index % 150 == 20
                session.add_token(tier_names, token, sign_by_gloss[token.gloss], is_uncertain=is_uncertain)
                corpus.marked_count += is_uncertain
                corpus.token_counts[token.gloss] += not is_uncertain
        session.write_eaf(corpus.eaf_directory)
    return corpus


def _build_animation(sign: Sign) -> SignAnimation:
    """Derive an animation from the phonology of `sign`."""
    value_by_property = dict(zip(PHONOLOGY_PROPERTIES, sign.phonology, strict=True))

    def hash_property(name: str, size: int) -> Floats:
        """Return `size` numbers from -1 to 1 that depend only on `name` and on the sign's value for it."""
        seed = zlib.crc32(f"{name}{value_by_property[name]}".encode())
        return np.random.default_rng(seed).uniform(-1, 1, size)

    start_px = (-90, 190) + (40, 60) * hash_property("Location", 2) + 10 * hash_property("Contact Type", 2)
    movement_px = 45 * hash_property("Movement Direction", 2)
    curvature_px = 25 * hash_property("Movement Shape", 2)
    (lean_deg,) = 40 * hash_property("Relative Orientation: Movement", 1)
    handshape = (hash_property("Strong Hand", 6) + 1) / 2
    final_handshape = handshape
    if value_by_property["Handshape Change"]:
        final_handshape = (hash_property("Handshape Change", 6) + 1) / 2
    postures = [
        make_posture(*start_px, lean_deg, handshape),
        make_posture(*(start_px + movement_px / 2 + curvature_px), lean_deg, handshape),
        make_posture(*(start_px + movement_px), lean_deg, final_handshape),
    ]
    if value_by_property["Repeated Movement"]:
        postures *= 2
    is_two_handed = value_by_property["Handedness"].startswith("2")
    return SignAnimation(MS_PER_POSTURE * len(postures), postures, is_two_handed=is_two_handed)


def _write_signer_pose(
    path: Path,
    animation_by_gloss: Mapping[str, SignAnimation],
    rng: np.random.Generator,
    *,
    token_count: int,
    is_left_handed: bool,
) -> tuple[Token, ...]:
    """Write a title card, `token_count` random signs and a period of rest to `path`, and return the tokens.

    The times of the tokens do not include TITLE_CARD_MS.
    """
    probabilities = compute_zipf_probabilities(len(animation_by_gloss))
    glosses = rng.choice(list(animation_by_gloss), token_count, p=probabilities).tolist()
    sentences = batched(glosses, SIGNS_PER_SENTENCE, strict=False)
    performance = perform_sentences(sentences, seed=int(rng.integers(2**31)), signs=animation_by_gloss)

    signing_px = performance.points_px
    title_card_px = np.full((TITLE_CARD_MS // FRAME_MS, *signing_px.shape[1:]), np.nan, np.float32)
    rest_frame_count = max(0, token_count * MS_PER_TOKEN // FRAME_MS - len(title_card_px) - len(signing_px))
    rest_px = signing_px[-1:].repeat(rest_frame_count, axis=0)
    points_px = np.concatenate([title_card_px, signing_px, rest_px])
    points_px += LANDMARK_NOISE_STD_PX * rng.standard_normal(points_px.shape, np.float32)
    if is_left_handed:
        points_px = mirror_landmarks(points_px)
    write_pose(path, points_px, rate_hz=FRAME_RATE_HZ, width_px=WIDTH_PX, height_px=HEIGHT_PX)
    return performance.tokens
