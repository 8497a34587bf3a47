"""This package defines the types that every stage of the pipeline shares."""
