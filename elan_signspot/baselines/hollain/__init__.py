"""Implement the method and experiments of Hollain's thesis (2023), which users select as the recipe `thesis`.

Section, table and figure numbers in this package refer to the thesis.
"""
