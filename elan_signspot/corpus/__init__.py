"""This package turns a corpus's files into Recordings: it finds signers, their glosses, their media and the lexicon."""
