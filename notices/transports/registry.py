"""Every kind of channel. To add one, write its Transport and list it here."""

from notices.transports import discord, email, fcm, ntfy, slack, telegram, web_push, webhook
from notices.transports.transport import Transport

TRANSPORTS: dict[str, Transport] = {
    transport.kind: transport
    for transport in (
        email.Email(),
        webhook.Webhook(),
        web_push.WebPush(),
        fcm.Fcm(),
        discord.Discord(),
        slack.Slack(),
        telegram.Telegram(),
        ntfy.Ntfy(),
    )
}
CHATS = [kind for kind, transport in TRANSPORTS.items() if transport.is_chat]
