"""A bot that is called on each turn and answers with its move.

    pip install standardwebhooks
    LUDO_URL=... LUDO_TOKEN=... python webhook_bot.py PORT ADDRESS

It listens on 127.0.0.1:PORT. ADDRESS is the URL at which the service reaches that port.
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

from ludo.client import Client

LARGEST_BODY = 1 << 20


def choose(game: dict) -> str:
    return max(game["legal_moves"], key=lambda move: len(move["captures"]))["move"]


class Handler(BaseHTTPRequestHandler):
    timeout = 10
    webhook: Webhook

    def do_POST(self) -> None:
        try:
            length = int(self.headers.get("Content-Length", 0))
            body = self.rfile.read(length if 0 < length <= LARGEST_BODY else 0)
            notice = self.webhook.verify(body, dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(401)
            return
        answer = {"move": choose(notice["data"]["game"])} if notice["type"] == "turn" else {}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
    # Registering again replaces the webhook and resends the waiting turns, so nothing is stored.
    with Client(os.environ["LUDO_URL"], os.environ["LUDO_TOKEN"]) as client:
        wish = {"kind": "webhook", "url": sys.argv[2], "types": ["turn"]}
        Handler.webhook = Webhook(client.request("POST", "/me/channels", wish)["secret"])
    server.serve_forever()
