"""This package ranks the spans of a corpus by gloss or by example, for `search` and for review."""
