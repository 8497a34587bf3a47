"""This package is the desktop launcher, which starts a review of a directory without a terminal."""
