"""This package integrates SignSpot into ELAN: the recognizer process, its installer and its diagnostics."""
