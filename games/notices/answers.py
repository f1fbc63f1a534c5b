"""Plays the move in a webhook's answer to a turn."""

from games.play import moves
from ludo.service.api import bodies
from ludo.service.api.problems import Problem
from notices.models import Channel, Notice
from notices.transports.http_client import Answer
from notices.types import Outcome


def play(notice: Notice, channel: Channel, answer: Answer) -> Outcome:
    assert notice.subject_id
    assert notice.version is not None
    try:
        move = _move_in(answer)
        if move is None:
            return Outcome(Notice.Status.DELIVERED, "The answer had no move.", answer.status)
        if not Channel.objects.filter(pk=channel.pk, enabled=True).exists():
            raise Problem("forbidden", "The webhook was turned off before it answered.")
        moves.post(channel.recipient, notice.subject_id, notice.version, move)
    except Problem as problem:
        return Outcome(Notice.Status.BAD_ANSWER, f"{problem.code}: {problem.detail}", answer.status)
    return Outcome(Notice.Status.PLAYED, f"Played {move.strip()}.", answer.status)


def _move_in(answer: Answer) -> str | None:
    if answer.truncated:
        raise Problem("body_too_large", "The answer is over 64 KiB.")
    if answer.body and answer.headers.get("content-encoding", "").lower() not in ("", "identity"):
        raise Problem("unsupported_media_type", "The answer is compressed: send it plain.")
    found = bodies.loads(answer.body)
    if found is None:
        return None
    if not isinstance(found, dict) or not isinstance(found.get("move"), str | None):
        raise Problem("invalid_request", 'Expected no body, or one like {"move": "T12:4"}.')
    return found.get("move")
