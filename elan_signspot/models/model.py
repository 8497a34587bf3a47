"""A model holds everything that is needed to spot and classify signs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.corpus.tier_conventions import is_placeholder
from elan_signspot.embedding.boundary_network import BoundaryNetwork
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.features.encoder_features import FEATURE_SET
from elan_signspot.models.calibration import Calibration
from elan_signspot.models.feature_scaler import FeatureScaler
from elan_signspot.models.pretrained import (
    load_default_heads,
    load_pretrained_boundary_network,
    load_pretrained_encoder,
)
from elan_signspot.models.references import References, count_glosses
from elan_signspot.models.sources import Source, SourceIndex
from elan_signspot.models.withdrawals import WithdrawalList

# Model files store the names of recipes and feature sets.
DEFAULT_RECIPE = "default"
THESIS_RECIPE = "thesis"
THESIS_FEATURE_SETS = ("landmark", "linguistic", "combined", "linguistic-2", "combined-2")

# The length of a window in the protocol of Hollain (2023), which is also the input length of the thesis encoder.
WINDOW_FRAMES = 10
# A suggestion must be more likely correct than not. Calibration samples can raise a model's threshold above this.
MIN_THRESHOLD = 0.5
# The distance with the best balanced accuracy under the thesis protocol, by cross-validation.
DEFAULT_MATCH_DISTANCE = 0.75


@dataclass(frozen=True, kw_only=True)
class Model:
    """A model is an encoder, its references and calibrations, and a record of the data that it has used.

    It is immutable, so its methods return a new model.
    """

    recipe: str
    feature_set: str
    encoder: Encoder
    boundary_network: BoundaryNetwork = field(default_factory=load_pretrained_boundary_network)
    spotting_calibration: Calibration
    segment_calibration: Calibration
    """A spotter adapts both calibrations to the calibration samples in `references`."""
    threshold: float
    """The default minimum confidence of a suggestion."""
    match_distance: float
    """The cosine distance below which a window matches a gloss in the thesis protocol."""
    held_out_score: float | None = None
    """The mean top score of the tokens that gave the calibration samples."""
    feature_scaler: FeatureScaler | None = None
    """Only the thesis recipe has one."""
    references: tuple[References, ...] = ()
    signs: tuple[Sign, ...] = ()
    """The lexicon that the glosses are from."""
    listed_glosses: frozenset[str] = frozenset()
    """The glosses of the `signs` that are from a lexicon file. The others are known only from annotations."""
    used_sources: tuple[Source, ...] = ()
    """Every source that has influenced the model, whether or not it has references."""
    trained_on: tuple[Source, ...] = ()
    """The used sources that the networks were trained on. Removing one of them requires the `fallback`."""
    test_sources: tuple[Source, ...] = ()
    test_signers: tuple[str, ...] = ()
    """The participants who were held out of training entirely."""
    withdrawals: WithdrawalList = field(default_factory=WithdrawalList)
    fallback: Model | None = None
    """For a trained encoder, the model of the same sources with the pretrained one. It has no lexicon or test list."""

    @classmethod
    def from_pretrained(cls) -> Self:
        """Create a model with the language-neutral pretrained encoder and no references."""
        heads = load_default_heads()
        return cls(
            recipe=DEFAULT_RECIPE,
            feature_set=FEATURE_SET,
            encoder=load_pretrained_encoder(),
            spotting_calibration=heads.spotting_calibration,
            segment_calibration=heads.segment_calibration,
            threshold=MIN_THRESHOLD,
            match_distance=DEFAULT_MATCH_DISTANCE,
        )

    @property
    def all_sources(self) -> list[Source]:
        """Return the used sources and the test sources."""
        return list(dict.fromkeys([*self.used_sources, *self.test_sources]))

    def was_pretrained_on(self, source: Source) -> bool:
        """Return whether the networks are the bundled ones or trained ones, and the bundled ones have seen `source`."""
        is_derived_from_bundled = self.encoder.is_bundled or bool(self.trained_on)
        return is_derived_from_bundled and source.media_digest in load_default_heads().training_media_digests

    def add_references(self, new_references: Sequence[References]) -> Self:
        """Return a model with `new_references`, whose sources replace their earlier revisions everywhere."""
        new_sources = [references.source for references in new_references]
        revisions_by_source = self.find_revisions(new_sources)
        retained = [references for references in self.references if references.source not in revisions_by_source]
        all_references = sorted([*retained, *new_references], key=lambda references: references.source.sort_key)
        model = replace(self, references=(), fallback=None).replace_sources(revisions_by_source)
        return replace(model.add_sources(new_sources), references=tuple(all_references), fallback=self.fallback)

    def add_sources(self, sources: Iterable[Source]) -> Self:
        """Return a model whose `used_sources` include `sources`."""
        used_sources = sorted(dict.fromkeys([*self.used_sources, *sources]), key=lambda source: source.sort_key)
        return replace(self, used_sources=tuple(used_sources))

    def find_revisions(self, new_sources: Iterable[Source]) -> dict[Source, list[Source]]:
        """Return those of `new_sources` that are revisions of each source of this model that has any."""
        index = SourceIndex(new_sources)
        revisions_by_source = {}
        for source in self.all_sources:
            if revisions := [match for match in index.find_candidates(source) if match.is_revision_of(source)]:
                revisions_by_source[source] = revisions
        return revisions_by_source

    def replace_sources(self, replacements: Mapping[Source, Sequence[Source]]) -> Self:
        """Return a model in which each key of `replacements` is replaced everywhere. An empty value removes it."""

        def map_sources(sources: Iterable[Source]) -> tuple[Source, ...]:
            return tuple(dict.fromkeys(new for source in sources for new in replacements.get(source, [source])))

        all_references = [
            replace(references, source=source)
            for references in self.references
            for source in map_sources([references.source])[:1]
        ]
        held_out_sources = map_sources(
            source for source in self.test_sources if source.participant in self.test_signers
        )
        return replace(
            self,
            references=tuple(all_references),
            used_sources=map_sources(self.used_sources),
            trained_on=map_sources(self.trained_on),
            test_sources=map_sources(self.test_sources),
            test_signers=tuple(sorted({source.participant for source in held_out_sources} - {""})),
            fallback=self.fallback and self.fallback.replace_sources(replacements),
        )

    def map_to_lexicon(self, lexicon: Lexicon) -> Self:
        """Return a model with the signs of `lexicon`, and with its glosses renamed to those that `lexicon` uses.

        `lexicon` must start with this model's `signs`, whose glosses stay as they are.
        """
        known_glosses = {sign.gloss for sign in self.signs}

        def map_glosses[M: Model](model: M) -> M:
            mapped = [_map_glosses(references, lexicon, known_glosses) for references in model.references]
            return replace(model, references=tuple(mapped))

        return replace(
            map_glosses(self),
            signs=tuple(lexicon.signs.values()),
            listed_glosses=self.listed_glosses | {gloss for gloss, sign in lexicon.signs.items() if sign.is_listed},
            fallback=self.fallback and map_glosses(self.fallback),
        )

    def prune_lexicon(self, withdrawn_glosses: Collection[str] = ()) -> Self:
        """Return a model without the signs that have no references and are unlisted or among `withdrawn_glosses`."""
        retained_glosses = count_glosses(self.references).keys() | self.listed_glosses.difference(withdrawn_glosses)
        listed_glosses = self.listed_glosses & retained_glosses
        signs = [sign for sign in self.signs if sign.gloss in retained_glosses]
        pruned_names = {name for sign in self.signs for name in sign.names.values()}.union(withdrawn_glosses)
        pruned_names -= {name for sign in signs for name in sign.names.values()} | retained_glosses
        signs = [
            replace(sign, homonyms=tuple(name for name in sign.homonyms if name not in pruned_names)) for sign in signs
        ]
        # Listed signs keep the order of their files. The order of the others must not depend on that of the updates.
        signs.sort(key=lambda sign: "" if sign.gloss in listed_glosses else sign.gloss)
        return replace(self, signs=tuple(signs), listed_glosses=listed_glosses)


def _map_glosses(references: References, lexicon: Lexicon, known_glosses: Collection[str]) -> References:
    """Rename the glosses outside `known_glosses`, and drop the placeholders that earlier releases took for signs."""
    unknown_glosses = {gloss for gloss in references.glosses if gloss not in known_glosses}
    if placeholders := set(filter(is_placeholder, set(references.glosses))):
        references = references.select_tokens(np.array([gloss not in placeholders for gloss in references.glosses]))
    language = lexicon.infer_language(unknown_glosses)
    new_names = {gloss: lexicon.find_gloss(gloss, language=language) or gloss for gloss in unknown_glosses}
    return replace(references, glosses=[new_names.get(gloss, gloss) for gloss in references.glosses])
