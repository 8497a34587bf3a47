"""This package turns a recording into suggested glosses. `spot` and the ELAN recognizer share it."""
