"""Comparison of a model's predictions with human glosses: matching, metrics and confidence intervals."""
