"""The four experiments of Hollain (2023), for any corpus. Section, table and figure numbers refer to that thesis.

The titles, column names and row labels of the tables, and the series labels of the plots, are public: programs can
look them up in the JSON output.
"""
