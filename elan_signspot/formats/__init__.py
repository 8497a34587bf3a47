"""This package reads and writes file formats, with one module per format, and converts them to the core types."""
