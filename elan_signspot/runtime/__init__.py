"""This package wraps the operating system and the hardware: files, the cache, workers and OpenVINO."""
