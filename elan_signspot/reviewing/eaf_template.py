"""Create the EAF of a session from the tiers, types, languages and vocabularies of another EAF or an ETF."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.filenames import CNGT_PARTICIPANT_PATTERN, parse_filename
from elan_signspot.corpus.lexicon_loading import find_local_ecv_files
from elan_signspot.corpus.media_pairing import contains_signer_name
from elan_signspot.corpus.signers import read_signers
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.formats.eaf import Eaf, ExternalLink


def create_session_document(
    template: Eaf, media_paths: Sequence[Path], path: Path, tier_patterns: Sequence[str]
) -> Eaf:
    """Return an EAF without annotations, to be saved at `path`, for the cameras `media_paths` of one session."""
    eaf = Eaf(template.path, template.original_content)
    signers = read_signers(template, tier_patterns)
    _remove_content(eaf)
    _set_participants(eaf, signers, _assign_participants(template.path, signers, media_paths))
    _resolve_vocabulary_links(eaf)
    for media_path in media_paths:
        eaf.header.extend(Eaf.from_media(media_path, path).header.iterfind("MEDIA_DESCRIPTOR"))
    eaf.root.set("AUTHOR", "")
    eaf.root.set("DATE", datetime.now(UTC).isoformat(timespec="seconds"))
    etree.indent(eaf.root, space="    ")
    return Eaf(path, eaf.to_bytes())


def _remove_content(eaf: Eaf) -> None:
    parent_by_tier = {tier.name: tier.parent for tier in eaf.tiers}
    for name, element in eaf.get_tier_elements().items():
        element.attrib.pop("ANNOTATOR", "")
        if any(ancestor.startswith(SIGNSPOT_TIER_PREFIX) for ancestor in _list_lineage(name, parent_by_tier)):
            eaf.root.remove(element)
    for container in (eaf.header, eaf.time_order, *eaf.root.iterfind("TIER")):
        container[:] = []
        container.text = None
    eaf.header.attrib.pop("MEDIA_FILE", "")

    used_types = set(eaf.root.xpath("TIER/@LINGUISTIC_TYPE_REF"))
    for element in eaf.root.xpath("LINGUISTIC_TYPE[starts-with(@LINGUISTIC_TYPE_ID, 'signspot-')]"):
        if element.get("LINGUISTIC_TYPE_ID") not in used_types:
            eaf.root.remove(element)
    used_vocabularies = set(eaf.root.xpath("LINGUISTIC_TYPE/@CONTROLLED_VOCABULARY_REF"))
    for element in eaf.root.xpath("CONTROLLED_VOCABULARY[starts-with(@CV_ID, 'signspot-')]"):
        if element.get("CV_ID") not in used_vocabularies:
            eaf.root.remove(element)
    for element in eaf.root.findall("REF_LINK_SET"):
        eaf.root.remove(element)
    # The other references belonged to annotations.
    used_references = {name for names in eaf.root.xpath("//@EXT_REF") for name in names.split()}
    for element in eaf.root.findall("EXTERNAL_REF"):
        if element.get("TYPE") != "ecv" and element.get("EXT_REF_ID") not in used_references:
            eaf.root.remove(element)


def _resolve_vocabulary_links(eaf: Eaf) -> None:
    """Replace each link to a local ECV with an absolute URL, because ELAN does not follow a relative one."""
    for reference in eaf.root.iterfind("EXTERNAL_REF[@TYPE='ecv']"):
        url = reference.get("VALUE", "")
        is_web_address = re.match(r"(https?|ftp):", url, re.IGNORECASE) is not None
        if not is_web_address and (paths := find_local_ecv_files(eaf, ExternalLink(url))):
            reference.set("VALUE", unquote(paths[0].as_uri()))


def _list_lineage(tier_name: str, parent_by_tier: Mapping[str, str]) -> list[str]:
    """Return `tier_name` and its ancestors. A cycle in a damaged file ends the list."""
    lineage = [tier_name]
    while (parent := parent_by_tier.get(lineage[-1])) and parent not in lineage:
        lineage.append(parent)
    return lineage


def _assign_participants(template_path: Path, signers: Sequence[Signer], media_paths: Sequence[Path]) -> list[str]:
    """Return the new participant of each of the template's `signers`. It is empty if no file name states one."""
    codes = sorted({info.participant or info.role for info in map(parse_filename, media_paths)} - {""})
    if len(codes) > len(signers):
        problem = f"the template has gloss tiers for {len(signers)} of the signers {', '.join(codes)}"
        raise SignSpotError(template_path, problem, "Pass a template with gloss tiers for each signer")
    remaining_codes = [
        code for code in codes if not any(Signer(signer.role, "").matches_name(code) for signer in signers)
    ]
    has_same_participants = {signer.participant for signer in signers}.issuperset(remaining_codes)

    participant_by_index = {}
    for index, signer in sorted(enumerate(signers), key=lambda item: item[1].role.casefold()):
        is_role_in_names = any(map(Signer(signer.role, "").matches_name, codes))
        is_participant_in_names = any(
            contains_signer_name(path.stem, Signer("", signer.participant)) for path in media_paths
        )
        if signer.participant and is_participant_in_names and has_same_participants:
            participant_by_index[index] = signer.participant
        elif remaining_codes and not is_role_in_names and not has_same_participants:
            participant_by_index[index] = remaining_codes.pop(0)
        elif not signer.role and len(signers) > 1:
            # Nothing else tells the tiers of the signers apart.
            participant_by_index[index] = f"S{index + 1}"
    return [participant_by_index.get(index, "") for index in range(len(signers))]


def _set_participants(eaf: Eaf, signers: Sequence[Signer], participants: Sequence[str]) -> None:
    """Give every tier the participant that replaces its signer, also where its name has the previous code."""
    tier_by_name = {tier.name: tier for tier in eaf.tiers}
    parent_by_tier = {name: tier.parent for name, tier in tier_by_name.items()}
    new_name_by_tier = {}
    for name, element in eaf.get_tier_elements().items():
        lineage = [
            tier_by_name[ancestor] for ancestor in _list_lineage(name, parent_by_tier) if ancestor in tier_by_name
        ]
        owners = (
            (signer, participant)
            for tier in lineage
            for signer, participant in zip(signers, participants, strict=True)
            if tier.name in signer.tiers
            or signer.matches_name(tier.participant)
            or (signer.role and contains_signer_name(tier.name, Signer(signer.role, "")))
        )
        signer, participant = next(owners, (None, ""))
        element.attrib.pop("PARTICIPANT", "")
        if signer and participant:
            element.set("PARTICIPANT", participant)
            if re.fullmatch(CNGT_PARTICIPANT_PATTERN, signer.participant):
                new_name_by_tier[name] = name.replace(signer.participant, participant)
    for element in eaf.root.iterfind("TIER"):
        for attribute in ("TIER_ID", "PARENT_REF"):
            if new_name := new_name_by_tier.get(element.get(attribute, "")):
                element.set(attribute, new_name)
