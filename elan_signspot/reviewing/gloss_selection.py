"""Match glosses with the values of `accept --gloss`, in any language of the vocabulary."""

from collections.abc import Sequence

from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.lexicon_loading import add_corpus_vocabularies
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.formats.eaf import Eaf


class GlossSelection:
    """A gloss selection includes the signs that `names` denote in `lexicon`, or every sign if `names` is empty."""

    def __init__(self, names: Sequence[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._gloss_by_name = {name: resolve_gloss(name, lexicon) for name in names}
        self.matched_names = set[str]()
        """The `names` that `includes_gloss` has found so far."""

    def includes_gloss(self, value: str) -> bool:
        """Return whether the annotation text `value` is selected, and add the names that match to `matched_names`."""
        if not self._gloss_by_name:
            return True
        gloss = resolve_gloss(value, self._lexicon)
        names = [name for name, selected_gloss in self._gloss_by_name.items() if selected_gloss == gloss]
        self.matched_names.update(names)
        return bool(names)


def build_document_lexicon(eaf: Eaf, base_lexicon: Lexicon, tier_patterns: Sequence[str]) -> Lexicon:
    """Return a new lexicon with the signs of `base_lexicon`, and those of the vocabularies that `eaf` links."""
    lexicon = Lexicon.from_signs(base_lexicon.signs.values())
    # The gloss writer reports a damaged vocabulary.
    add_corpus_vocabularies(lexicon, [eaf], tier_patterns=tier_patterns, progress=NULL_PROGRESS)
    return lexicon
