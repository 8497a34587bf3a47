"""Write the `.pfsx` file with which ELAN opens a new output of `spot`: tier order, colors and table columns."""

from collections.abc import Sequence
from pathlib import Path

from elan_signspot.core.recording import Signer
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.pfsx import Color, Preference, serialize_preferences
from elan_signspot.reviewing.confidence_vocabulary import CONFIDENCE_VOCABULARY, ENTRY_ID_BY_CONFIDENCE
from elan_signspot.reviewing.tier_schema import TierSet, is_gap_tier
from elan_signspot.runtime.files import write_bytes

# Blue, yellow and orange stay distinct with red-green color blindness, and black text is legible on each.
_COLOR_BY_MIN_CONFIDENCE = {0.8: Color(86, 180, 233), 0.6: Color(250, 240, 140), 0.0: Color(240, 150, 60)}
# Measured in ELAN 7.0 with its default font, including the margins.
_LABEL_CHARACTER_WIDTH_PX = 7
_LABEL_MARGIN_PX = 40
_MAX_LABEL_WIDTH_PX = 400


def write_display_preferences(eaf: Eaf, eaf_path: Path, signers: Sequence[Signer]) -> None:
    """Write the preferences for `eaf`, which is saved at `eaf_path`, unless that file already has any."""
    path = eaf_path.with_suffix(".pfsx")
    # ELAN reads the older `.pfs` format only if there is no `.pfsx`.
    if not is_eaf(eaf_path) or path.exists(follow_symlinks=False) or eaf_path.with_suffix(".pfs").exists():
        return
    tier_names = _order_tiers(eaf, signers)
    name_length = max((len(name) for name in tier_names if name.startswith(SIGNSPOT_TIER_PREFIX)), default=0)
    if not name_length:
        return
    label_width_px = _LABEL_MARGIN_PX + _LABEL_CHARACTER_WIDTH_PX * name_length
    preferences = {
        "MultiTierViewer.TierOrder": tier_names,
        "LayoutManager.ControlPanelWidth": min(label_width_px, _MAX_LABEL_WIDTH_PX),
        **_build_color_preferences(eaf),
        **_build_table_preferences(eaf, tier_names),
    }
    write_bytes(path, serialize_preferences(preferences), permission_sources=[eaf_path])


def _order_tiers(eaf: Eaf, signers: Sequence[Signer]) -> list[str]:
    """Return each signer's gloss tiers, suggestion tiers and gap tier, followed by all other tiers."""
    all_names = list(eaf.get_tier_elements())
    tier_sets = list(dict.fromkeys(filter(None, map(TierSet.from_tier_name, all_names))))
    names = []
    for signer in signers:
        names += [name for name in all_names if name in signer.tiers]
        for tier_set in tier_sets:
            if tier_set.is_owned_by(signer, is_only_signer=len(signers) == 1):
                names += [name for name in (tier_set.gloss_tier, *tier_set.detail_tiers) if name in all_names]
        names += [name for name in all_names if is_gap_tier(name, signer)]
    return list(dict.fromkeys([*names, *all_names]))


def _build_color_preferences(eaf: Eaf) -> dict[str, Preference]:
    """Color the confidence entries. A suggestion takes the color of its confidence, unless it has a vocabulary."""
    # Before EAF 2.8, entries have no IDs, and ELAN stores their preferences by text under another key.
    has_ids = eaf.supports_vocabulary_ids
    preferences_by_entry = {
        entry_id if has_ids else confidence: {"Color": _select_color(float(confidence))}
        for confidence, entry_id in ENTRY_ID_BY_CONFIDENCE.items()
    }
    return {"CV.ML.Prefs" if has_ids else "CV.Prefs": {CONFIDENCE_VOCABULARY: preferences_by_entry}}


def _select_color(confidence: float) -> Color:
    return next(color for minimum, color in _COLOR_BY_MIN_CONFIDENCE.items() if confidence >= minimum)


def _build_table_preferences(eaf: Eaf, tier_names: Sequence[str]) -> dict[str, Preference]:
    """Give Transcription Mode the columns gloss, confidence and alternatives. ELAN defines a column by its type."""
    tier_by_name = {tier.name: tier for tier in eaf.tiers}
    columns_by_tier = {}
    for name in tier_names:
        tier_set = TierSet.from_tier_name(name)
        child_names = {tier.name for tier in tier_by_name.values() if tier.parent == name}
        if tier_set and child_names.issuperset(tier_set.detail_tiers):
            columns_by_tier[name] = [name, *tier_set.detail_tiers]
    types_by_tier = {
        name: [tier_by_name[column].linguistic_type for column in columns] for name, columns in columns_by_tier.items()
    }
    column_types = next(iter(types_by_tier.values()), None)
    if column_types is None:
        return {}
    tier_map = {name: columns for name, columns in columns_by_tier.items() if types_by_tier[name] == column_types}
    return {
        "TranscriptionTable.ColumnTypes": column_types,
        "TranscriptionTable.TierMap": tier_map,
        # An edited detail would count as a comment, and keep its suggestion on the tier after `accept`.
        "TranscriptionTable.NonEditableTiers": [name for columns in tier_map.values() for name in columns[1:]],
    }
