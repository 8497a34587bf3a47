"""This package is the local web application of `signspot review`."""
