"""This package compares spans with references, and selects the spans and glosses to suggest."""
