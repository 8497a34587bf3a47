"""Read the signers of an EAF from its tiers, with their human glosses and their coverage.

Coverage is the set of intervals in which every sign is glossed, so that a gap between glosses contains no sign.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span, sort_by_time
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import HAND_PAIRS, Signer, TierHand, TierLayout
from elan_signspot.corpus.copied_suggestions import UNREVIEWED_COPY_REASON, find_unreviewed_copies
from elan_signspot.corpus.gloss_tiers import GlossTier, find_gloss_tiers, group_by_signer
from elan_signspot.corpus.lexicon_loading import get_vocabulary_key
from elan_signspot.corpus.provenance import Provenance
from elan_signspot.corpus.tier_content import find_sentence_ids, has_sentence_times
from elan_signspot.corpus.tier_conventions import get_exclusion_reason, resolve_gloss
from elan_signspot.formats.eaf import Eaf

COVERAGE_TIER_PREFIX = "coverage"
# Signers produce about two signs per second, so a longer gap could contain several unglossed signs.
MAX_COVERAGE_GAP_MS = 1500
# A shorter run of glosses may come from an annotator who marks every occurrence of a single sign.
MIN_COVERAGE_GLOSS_COUNT = 5


@dataclass
class _SignerGlosses:
    """These are the glosses on one signer's tiers, grouped by how they may be used."""

    annotations: list[Annotation] = field(default_factory=list)
    coverage_evidence: list[Annotation] = field(default_factory=list)
    """The annotations of single signs that a person made without a suggestion."""
    tokens_by_hand: defaultdict[TierHand, list[Annotation]] = field(default_factory=lambda: defaultdict(list))
    """The annotations that can be references, before the two hands are merged."""
    annotation_counts: Counter[str] = field(default_factory=Counter)
    """The number of annotations by tier name."""
    exclusion_reasons: list[str] = field(default_factory=list)
    language_weights: Counter[str] = field(default_factory=Counter)


def read_signers(eaf: Eaf, tier_patterns: Sequence[str] = (), lexicon: Lexicon | None = None) -> list[Signer]:
    """Return the signers that have a selected gloss tier, with glosses resolved by `lexicon` and without media."""
    tier_groups = group_by_signer(find_gloss_tiers(eaf, tier_patterns))
    provenance = Provenance.from_eaf(eaf)
    signers = [
        _read_signer(eaf, gloss_tiers, lexicon=lexicon or Lexicon(), provenance=provenance)
        for gloss_tiers in tier_groups
        if any(gloss_tier.is_selected for gloss_tier in gloss_tiers)
    ]
    # Signer names must be unique, but every tier may have the same participant, such as "anonymous".
    participant_counts = Counter(signer.participant for signer in signers)
    return [
        replace(signer, participant="") if participant_counts[signer.participant] > 1 else signer for signer in signers
    ]


def merge_overlapping_tokens(tokens: Iterable[Annotation]) -> tuple[Annotation, ...]:
    """Sort `tokens` by time and merge those that overlap and have the same gloss, as on the two hands' tiers.

    Tokens that are only adjacent remain separate.
    """
    merged_tokens: list[Annotation] = []
    last_index_by_gloss: dict[str, int] = {}
    for token in sort_by_time(tokens):
        index = last_index_by_gloss.get(token.value)
        if index is not None and merged_tokens[index].overlaps(token):
            previous = merged_tokens[index]
            merged_tokens[index] = Annotation(previous.start_ms, max(previous.end_ms, token.end_ms), token.value)
        else:
            last_index_by_gloss[token.value] = len(merged_tokens)
            merged_tokens.append(token)
    return tuple(merged_tokens)


def infer_coverage(glosses: Iterable[Span]) -> tuple[Span, ...]:
    """Return the runs of at least MIN_COVERAGE_GLOSS_COUNT `glosses` that have no gap over MAX_COVERAGE_GAP_MS."""
    times_ms = sorted((gloss.start_ms, gloss.end_ms) for gloss in glosses)
    run_starts_ms: list[int] = []
    run_ends_ms: list[int] = []
    for start_ms, end_ms in times_ms:
        if not run_ends_ms or start_ms > run_ends_ms[-1] + MAX_COVERAGE_GAP_MS:
            run_starts_ms.append(start_ms)
            run_ends_ms.append(end_ms)
        elif end_ms > run_ends_ms[-1]:
            run_ends_ms[-1] = end_ms
    # Glosses that start together, as on the two hands' tiers, count once.
    starts_ms = sorted({start_ms for start_ms, _ in times_ms})
    coverage = []
    for start_ms, end_ms in zip(run_starts_ms, run_ends_ms, strict=True):
        gloss_count = bisect_left(starts_ms, end_ms + MAX_COVERAGE_GAP_MS) - bisect_left(starts_ms, start_ms)
        if gloss_count >= MIN_COVERAGE_GLOSS_COUNT:
            coverage.append(Span(start_ms, end_ms))
    return tuple(coverage)


def _read_signer(eaf: Eaf, gloss_tiers: list[GlossTier], *, lexicon: Lexicon, provenance: Provenance) -> Signer:
    glosses = _collect_glosses(eaf, gloss_tiers, lexicon=lexicon, provenance=provenance)
    unmerged_tokens = list(chain.from_iterable(glosses.tokens_by_hand.values()))
    tokens = merge_overlapping_tokens(unmerged_tokens)
    selected_tiers = [gloss_tier for gloss_tier in gloss_tiers if gloss_tier.is_selected]
    # New glosses go to the first tier of their hand, which must be the one that holds the references.
    selected_tiers.sort(key=lambda gloss_tier: -glosses.annotation_counts[gloss_tier.tier.name])
    roles = (gloss_tier.convention.role for gloss_tier in gloss_tiers)
    participants = (gloss_tier.tier.participant for gloss_tier in gloss_tiers)
    signer = Signer(
        role=next(filter(None, roles), ""),
        participant=next(filter(None, participants), ""),
        layout=_infer_layout(selected_tiers, has_merged_tokens=len(tokens) < len(unmerged_tokens)),
        tokens=tokens,
        all_annotations=tuple(glosses.annotations),
        tiers=tuple(gloss_tier.tier.name for gloss_tier in selected_tiers),
        language=max(glosses.language_weights, key=glosses.language_weights.__getitem__),
        exclusion_reasons=tuple(glosses.exclusion_reasons),
        right_tier_tokens=tuple(sort_by_time(glosses.tokens_by_hand[TierHand.RIGHT])),
        left_tier_tokens=tuple(sort_by_time(glosses.tokens_by_hand[TierHand.LEFT])),
    )
    coverage = _read_explicit_coverage(eaf, signer)
    if coverage is None:
        coverage = infer_coverage(glosses.coverage_evidence)
    return replace(signer, coverage=coverage)


def _collect_glosses(
    eaf: Eaf, gloss_tiers: list[GlossTier], *, lexicon: Lexicon, provenance: Provenance
) -> _SignerGlosses:
    glosses = _SignerGlosses()
    tier_names = [gloss_tier.tier.name for gloss_tier in gloss_tiers]
    unreviewed_copies = {(copy.start_ms, copy.end_ms, copy.value) for copy in find_unreviewed_copies(eaf, tier_names)}
    for gloss_tier in gloss_tiers:
        tier = gloss_tier.tier
        annotations = eaf.read_annotations(tier.name)
        language = lexicon.resolve_language(tier.language, (annotation.value for annotation in annotations))
        vocabulary = get_vocabulary_key(eaf, tier)
        sentence_ids = find_sentence_ids(annotations)
        # The only gloss of a subdivided sentence has the times of that sentence.
        is_subdivided = tier.stereotype == "Symbolic_Subdivision" and has_sentence_times(annotations)
        # An empty tier that declares a language also has a weight.
        glosses.language_weights[language] += 1 + len(annotations) if gloss_tier.is_selected and language else 0

        previous_count = len(glosses.annotations)
        for annotation in annotations:
            sign_id = "" if tier.has_inline_vocabulary else annotation.vocabulary_id
            gloss = resolve_gloss(annotation.value, lexicon, sign_id=sign_id, language=language, vocabulary=vocabulary)
            if not gloss:
                continue
            resolved_annotation = Annotation(annotation.start_ms, annotation.end_ms, gloss)
            glosses.annotations.append(resolved_annotation)
            is_sentence = annotation.id in sentence_ids and gloss not in lexicon.signs
            # A reviewer accepts the easy suggestions first, so the gaps between accepted glosses may contain signs.
            if not is_sentence and not provenance.is_from_suggestion(annotation):
                glosses.coverage_evidence.append(resolved_annotation)

            if provenance.is_bulk(annotation):
                glosses.exclusion_reasons.append("accepted in bulk")
            elif (annotation.start_ms, annotation.end_ms, annotation.value) in unreviewed_copies:
                glosses.exclusion_reasons.append(UNREVIEWED_COPY_REASON)
            elif is_sentence:
                glosses.exclusion_reasons.append("for several signs at once")
            elif is_subdivided or not annotation.has_exact_times or annotation.end_ms <= annotation.start_ms:
                glosses.exclusion_reasons.append("without times of their own")
            elif reason := get_exclusion_reason(annotation.value, lexicon):
                glosses.exclusion_reasons.append(reason)
            elif gloss_tier.is_selected:
                glosses.tokens_by_hand[gloss_tier.convention.hand].append(resolved_annotation)
        glosses.annotation_counts[tier.name] = len(glosses.annotations) - previous_count
    return glosses


def _infer_layout(selected_tiers: list[GlossTier], *, has_merged_tokens: bool) -> TierLayout:
    tier_hands = {gloss_tier.convention.hand for gloss_tier in selected_tiers}
    hands = next((pair for pair in HAND_PAIRS if tier_hands.intersection(pair)), (TierHand.ANY,))
    is_two_handed_on_both = selected_tiers[0].convention.is_two_handed_on_both
    if is_two_handed_on_both is None:
        is_two_handed_on_both = has_merged_tokens
    # `accept` recognizes a sign for the two-handed tier by its suggestions on both hands' tiers.
    if len(hands) > 1 and any(gloss_tier.convention.is_both_hands for gloss_tier in selected_tiers):
        is_two_handed_on_both = True
    return TierLayout(hands, is_two_handed_on_both)


def _read_explicit_coverage(eaf: Eaf, signer: Signer) -> tuple[Span, ...] | None:
    """Return the spans on the tiers `Coverage` and `Coverage <signer>`, or None if no such tier applies to `signer`."""
    tier_names = []
    for tier in eaf.tiers:
        if tier.name.casefold().startswith(COVERAGE_TIER_PREFIX):
            signer_name = tier.name[len(COVERAGE_TIER_PREFIX) :].strip(" _-") or tier.participant
            if not signer_name or signer.matches_name(signer_name):
                tier_names.append(tier.name)
    if not tier_names:
        return None
    return tuple(
        Span(annotation.start_ms, annotation.end_ms)
        for tier_name in tier_names
        for annotation in eaf.read_annotations(tier_name)
    )
