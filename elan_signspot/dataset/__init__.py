"""This package selects the recordings and clips that a command works on, and loads them with their tracks."""
