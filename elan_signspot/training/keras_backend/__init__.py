"""Define and train networks with Keras. This package requires the `train` extra, so import it only on demand.

Keras reads its backend from the environment when it is first imported. Other packages therefore import `keras` from
here.
"""

import os

# Keras's exporter imports OpenVINO. This import disables OpenVINO's telemetry before that happens.
import elan_signspot.runtime.inference  # noqa: F401

os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

import keras

__all__ = ["keras"]
