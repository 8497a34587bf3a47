"""This package holds the public functions, one per command. Each validates its arguments, calls and writes."""
