"""This package defines what a model contains, its file format, and the pretrained files that SignSpot ships."""
