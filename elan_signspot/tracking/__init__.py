"""This package converts a video to a Track with MediaPipe's networks, in parallel chunks that are cached."""
