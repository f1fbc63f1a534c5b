"""A page's service worker, reached through Chromium's DevTools protocol."""

import json

from tests.support.processes import eventually

STAND_IN = """subscription => {
    delete Response.json; // Safari 16 has push, but not this.
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(each => [each.title, each.data.url])"""


class ServiceWorker:
    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.outcomes, registrations = [], []
        self.tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda update: registrations.extend(update["registrations"]),
        )
        self.tools.on("BackgroundService.backgroundServiceEventReceived", self._note)
        self.tools.send("ServiceWorker.enable")
        pushes = {"service": "pushMessaging"}
        self.tools.send("BackgroundService.setRecording", pushes | {"shouldRecord": True})
        self.tools.send("BackgroundService.startObserving", pushes)
        registration = self._first(registrations)
        self.id, self.scope = registration["registrationId"], registration["scopeURL"]

    def push(self, message):
        """Returns when the worker has dealt with the message."""
        self.outcomes.clear()
        where = {"origin": self.scope.rstrip("/"), "registrationId": self.id}
        self.tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(message)})
        assert self._first(self.outcomes) == [{"key": "Status", "value": "Success"}]

    def notifications(self):
        """Never poll this: asking makes Chromium forget a notification that it is about to show."""
        return self.page.evaluate(SHOWN)

    def _note(self, received):
        event = received["backgroundServiceEvent"]
        if event["eventName"] == "Push event completed":
            self.outcomes.append(event["eventMetadata"])

    def _first(self, arrivals):
        # Playwright hands over events only during a call.
        return eventually(lambda: self.page.evaluate("true") and arrivals)[0]
