"""Turns a refusal into an exception."""

from typing import TypeVar

from solitaire_client.models import Problem

Answer = TypeVar("Answer")


def expect(reply: Answer | Problem | None) -> Answer:
    if isinstance(reply, Problem):
        raise SystemExit(f"{reply.code}: {reply.detail}")
    if reply is None:
        raise SystemExit("The server answered with a status that the API does not have.")
    return reply
