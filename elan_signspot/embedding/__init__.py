"""This package runs the encoder on skeletons and pools its per-frame embeddings into one vector per span or clip."""
