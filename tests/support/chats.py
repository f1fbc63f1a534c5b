"""Loopback stand-ins for Discord, Slack, Telegram and ntfy, written from their makers' docs.

    with Discord() as chat:
        person.post("/me/channels", chat.channel)
        [post] = chat.wait()

`received` holds Posts. `limit(seconds)` makes the next request a 429, `delete()` ends the hook, and
`reply` overrides the answer. A request beyond a maker's limits gets the maker's refusal. Each finds
links and pings more eagerly than its service is known to. Nothing here needs Django.
"""

import html
import math
import re
import secrets
from dataclasses import dataclass, field
from email.header import decode_header, make_header
from urllib.parse import parse_qsl, urlsplit

from tests.support.receivers import Reply, _HttpServer

_LINK = re.compile(
    r"\b[a-z][a-z0-9+-]*://[^\s<>]+|\b(?:mailto|tel):\S+"
    r"|(?:[^\s.:/@<>()\[\]]+\.)+[^\s\d!-@\[-`{-~…]{2,}"
    r"|\b\d{1,3}(?:\.\d{1,3}){3}\b|\+?\d(?:[ ()-]{0,2}\d){6,}",
    re.IGNORECASE,
)


@dataclass
class Post:
    """A message as a reader sees it."""

    shown: str  # Its title and lines, and the words or the address of its link.
    links: list  # Where a tap can lead.
    pings: list = field(default_factory=list)  # Mentions, tags and commands.
    styled: list = field(default_factory=list)  # The parts that are not plain, such as a title.
    previews: bool = False
    to: str | None = None  # Telegram's chat, or Discord's thread.

    @property
    def text(self):
        """Without the hair spaces, which a reader does not notice."""
        return self.shown.replace("\N{HAIR SPACE}", "")


def _units(text):
    return len(text.encode("utf-16-le")) // 2


class _Chat(_HttpServer):
    def __init__(self):
        super().__init__()
        self.received, self.reply, self.deleted, self._waits = [], None, False, []
        self.secret = secrets.token_hex(16)  # The part of `url` that nobody may see.

    @property
    def url(self):
        return self.origin + self.path

    @property
    def channel(self):
        """The body that adds it."""
        return {"kind": self.kind, "url": self.url}

    def limit(self, seconds, times=1):
        self._waits += [seconds] * times

    def delete(self):
        self.deleted = True

    def handle(self, request):
        url = urlsplit(request.path)
        if self.reply:
            return self.reply
        if self.deleted or url.path != self.path:
            return self.gone()
        if self._waits:
            return self.too_many(self._waits.pop(0))
        return self.take(request, dict(parse_qsl(url.query)))


class Discord(_Chat):
    """With `threads`, a set of ids, it is a forum."""

    kind = "discord"
    _MARKUP = re.compile(
        r"\\(?P<escaped>[^0-9A-Za-z\s])|<(?P<link>https?://[^\s>]+)>"
        r"|\[(?P<words>[^\]]*)\]\(<?(?P<target>[^)>]+)>?\)"
        r"|(?P<mark>\*\*|__|~~|\|\||[*_`])(?P<inner>(?:\\.|[^\\])+?)(?P=mark)"
        r"|(?P<block>^(?:#{1,3}|-#|>|>>>|[-*]|\d+\.) )|(?P<tag><[@#:/t][^\s>]+>)",
        re.MULTILINE,
    )

    def __init__(self, threads=None):
        super().__init__()
        self.path, self.threads = f"/api/webhooks/1234567890/{self.secret}", threads

    def gone(self):
        return Reply(404, {"message": "Unknown Webhook", "code": 10015})

    def too_many(self, seconds):
        body = {"message": "You are being rate limited.", "retry_after": seconds, "global": False}
        return Reply(429, body, {"Retry-After": math.ceil(seconds)})

    def take(self, request, query):
        assert request.headers["content-type"] == "application/json", request.headers
        body, thread = request.json(), query.get("thread_id")
        if not 0 < _units(content := body["content"]) <= 2000:
            return Reply(400, {"message": "Invalid Form Body", "code": 50035})
        if self.threads is not None and thread not in self.threads:
            return Reply(400, {"message": "No.", "code": 10003 if thread else 220001})
        post = Post("", [], to=thread)
        post.shown = self._render(content, post)
        post.links = list(dict.fromkeys(post.links + _LINK.findall(post.shown)))
        if body.get("allowed_mentions") != {"parse": []}:
            post.pings += re.findall("@everyone|@here", content)
        post.previews = bool(post.links) and not body.get("flags", 0) & 4
        self.received.append(post)
        return Reply(body={"id": "1", "content": content}) if "wait" in query else Reply(204)

    def _render(self, content, post):
        def show(found):
            if link := found["link"] or found["target"]:
                post.links.append(link)
                return found["words"] or link
            if found["inner"] or found["block"]:
                inner = self._render(found["inner"] or "", post)
                post.styled.append(inner)
                return inner
            if found["tag"]:
                post.pings.append(found["tag"])
            return found["escaped"] or found["tag"]

        return self._MARKUP.sub(show, content)


class Slack(_Chat):
    kind = "slack"

    def __init__(self):
        super().__init__()
        self.path = f"/services/T0001/B0001/{self.secret}"

    def gone(self):
        return Reply(404, b"no_service")

    def too_many(self, seconds):
        return Reply(429, b"rate_limited", {"Retry-After": math.ceil(seconds)})

    def take(self, request, query):
        assert request.headers["content-type"] == "application/json", request.headers
        body = request.json()
        texts = [block["text"] for block in body["blocks"]]
        if len(texts) > 50 or not all(0 < _units(each["text"]) <= 3000 for each in texts):
            return Reply(400, b"invalid_blocks")
        post = Post("", [])
        shown = [self._render(each["text"], each["type"] == "mrkdwn", post) for each in texts]
        post.shown = "\n".join(shown)
        self._render(body["text"], body.get("mrkdwn", True), post)
        post.previews = body.get("unfurl_links", True) or body.get("unfurl_media", True)
        self.received.append(post)
        return Reply(body=b"ok", headers={"Content-Type": "text/html"})

    def _render(self, text, marked_up, post):
        def show(found):
            target, _, words = found[1].partition("|")
            (post.pings if target[0] in "!@#" else post.links).append(html.unescape(target))
            return words

        text = html.unescape(re.sub("<([^<>]+)>", show, text))
        post.links += _LINK.findall(text)
        post.pings += re.findall(r"(?<!\w)(?:@\w+|#\d*[^\W\d]\w*)", text)
        if marked_up:
            post.styled += [found[2] for found in re.finditer(r"([*_~`])(.+?)\1", text)]
        return text


class Telegram(_Chat):
    """One bot, which is in `chats`. `delete()` revokes its token; `kicked` holds chats' ids."""

    kind = "telegram"

    def __init__(self, chat_id="-4001"):
        super().__init__()
        self.token, self.chat_id = f"123456:{self.secret}", chat_id
        self.path = f"/bot{self.token}/sendMessage"
        self.chats, self.kicked, self._upgraded = {chat_id}, set(), {}

    @property
    def channel(self):
        return super().channel | {"chat_id": self.chat_id}

    def upgrade(self, new_id):
        """The group becomes a supergroup."""
        self._upgraded[self.chat_id] = new_id
        self.chats.add(str(new_id))

    @staticmethod
    def error(status, description, **parameters):
        body = {"ok": False, "error_code": status, "description": description}
        return Reply(status, body | ({"parameters": parameters} if parameters else {}))

    def gone(self):
        return self.error(401, "Unauthorized")

    def too_many(self, seconds):
        wait = math.ceil(seconds)
        return self.error(429, f"Too Many Requests: retry after {wait}", retry_after=wait)

    def take(self, request, query):
        assert request.headers["content-type"] == "application/json", request.headers
        body = request.json()
        assert not {"parse_mode", "reply_markup"} & set(body), "This stand-in reads neither."
        chat, text = str(body["chat_id"]), body["text"]
        if chat in self._upgraded:
            why = "Bad Request: group chat was upgraded to a supergroup chat"
            return self.error(400, why, migrate_to_chat_id=self._upgraded[chat])
        if chat in self.kicked:
            return self.error(403, "Forbidden: bot was kicked from the group chat")
        if chat not in self.chats:
            return self.error(400, "Bad Request: chat not found")
        if not 0 < _units(text) <= 4096:
            return self.error(400, "Bad Request: message is too long")
        wide = text.encode("utf-16-le")
        spans = [(2 * each["offset"], 2 * each["length"]) for each in body.get("entities", [])]
        styled = [wide[start : start + length].decode("utf-16-le") for start, length in spans]
        tags = r"(?<!\w)(?:@\w+|/\w+|#\d*[^\W\d]\w*|\$[A-Z]+)"
        pings = re.findall(tags, _LINK.sub("", text))
        previews = not body.get("link_preview_options", {}).get("is_disabled")
        self.received.append(Post(text, _LINK.findall(text), pings, styled, previews, chat))
        return Reply(body={"ok": True, "result": {"message_id": len(self.received)}})


class Ntfy(_Chat):
    """With a `token`, the topic is protected. No topic can be deleted, so `delete()` shuts it."""

    kind = "ntfy"

    def __init__(self, token=None):
        super().__init__()
        self.path, self.token = f"/ludo-{self.secret}", token

    @staticmethod
    def error(code, words):
        return Reply(code // 100, {"code": code, "http": code // 100, "error": words})

    def gone(self):
        return self.error(40301, "forbidden")

    def too_many(self, seconds):
        """ntfy names no wait."""
        return self.error(42901, "limit reached: too many requests")

    def take(self, request, query):
        headers = request.headers
        assert not query, query
        assert headers["content-type"].startswith("text/plain"), headers
        assert all(value.isascii() for value in headers.values()), headers
        if self.token and headers.get("authorization") != f"Bearer {self.token}":
            return self.gone()
        title, click = (
            str(make_header(decode_header(headers.get(name, "")))) for name in ("title", "click")
        )
        if len(title.encode()) > 1024:
            return self.error(40057, "invalid request: title is too large")
        if len(request.body) >= 4096:
            return self.error(40014, "invalid request: attachments not allowed")
        shown = f"{title}\n{request.body.decode() or 'triggered'}"
        links = [*_LINK.findall(shown), *filter(None, [click])]
        self.received.append(Post(shown, links, styled=[title]))
        return Reply(body={"id": secrets.token_hex(6), "event": "message"})


CHATS = {each.kind: each for each in (Discord, Slack, Telegram, Ntfy)}
