"""Check for the optional `train` extra without importing it."""

from importlib.util import find_spec
from os import PathLike

from elan_signspot.core.errors import SignSpotError

TENSORFLOW_REMEDY = "On Python 3.14 (TensorFlow has no build for 3.15), install SignSpot with its 'train' extra"


def has_tensorflow() -> bool:
    """Return whether both TensorFlow and Keras are installed."""
    return bool(find_spec("tensorflow") and find_spec("keras"))


def require_tensorflow(subject: str | PathLike[str]) -> None:
    """Raise a `SignSpotError` about `subject` unless TensorFlow is installed."""
    if not has_tensorflow():
        raise SignSpotError(subject, "training requires TensorFlow, which is not installed", TENSORFLOW_REMEDY)
