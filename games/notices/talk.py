"""The notice of unread talk."""

from games.notices.base import Scene, notice_type
from notices import sentences
from notices.messages import Words
from notices.transports.transport import Sentence

say = sentences.register(
    message="New talk in your Ludo game with {0}",
    message_alone="New talk in your Ludo game",
    one_unread="You have 1 unread message.",
    unread="You have {0} unread messages.",
)


def unread(count: int) -> Sentence:
    return say("unread", count) if count > 1 else say("one_unread")


@notice_type("message", "Talk", lambda scene: scene.own.unread > 0, thread="talk")
def message(scene: Scene) -> Words:
    """Never the text, which could hold a link."""
    return Words(scene.title(say, "message"), [unread(scene.own.unread)], scene.url)
