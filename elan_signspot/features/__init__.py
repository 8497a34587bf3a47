"""This package converts a `Track` to normalized skeletons and to the feature arrays that are computed from them."""
