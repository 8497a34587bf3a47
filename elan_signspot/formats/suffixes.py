"""The file name suffixes by which video is recognized. This module does not import PyAV."""

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mpg", ".mpeg", ".avi", ".wmv", ".mkv", ".webm", ".ogv", ".mts", ".m2ts", ".mxf"}
    | {".mpg4", ".qt", ".3gp", ".3g2", ".flv", ".asf", ".dv", ".vob", ".m2v", ".m2t"}
)
