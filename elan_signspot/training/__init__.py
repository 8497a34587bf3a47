"""Build models from annotated data by indexing, calibration, fine-tuning and pretraining.

Only `keras_backend` needs the `train` extra.
"""
