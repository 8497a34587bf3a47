"""Presentation of results as tables, plots, video overlays and self-contained HTML pages."""
