"""Implement two published methods for comparison: Hollain (2023), and Wong, Camgoz and Bowden (2022)."""
