"""Select the recipe with which a model was built."""

from elan_signspot.models.model import DEFAULT_RECIPE, Model
from elan_signspot.spotting.recipe import DefaultRecipe, Recipe


def get_recipe(model: Model) -> Recipe:
    """Return the implementation of `model.recipe`."""
    if model.recipe == DEFAULT_RECIPE:
        return DefaultRecipe()
    # Every command imports this module, and few use the baseline.
    from elan_signspot.baselines.hollain.recipe import HollainRecipe

    return HollainRecipe()
