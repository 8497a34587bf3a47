"""SignSpot suggests glosses for sign-language video. docs/python-api.md describes the public names."""

import os

import lazy_loader

# This must precede NumPy's import. By default OpenBLAS's idle threads spin on the cores that OpenVINO needs next.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "10")

# The names in __init__.pyi are imported on first use, so that `signspot --help` loads neither NumPy nor OpenVINO.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
