"""This module defines the error of a request whose HTTP status tells the page whether to retry it."""

from http import HTTPStatus


class RequestError(Exception):
    """The page shows `sentence`. It retries a commit if `status` is 500 or more, and otherwise offers to discard it."""

    def __init__(self, status: HTTPStatus, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status
