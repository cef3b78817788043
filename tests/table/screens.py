"""What a client knows of a table, put together from the messages that it is sent."""

import json


class Screen:
    """The fields of `Live` read as attributes. It also serves a `Viewer` as its line."""

    def __init__(self):
        self.received = []
        self.live, self.info, self.log, self.pending = {}, {}, [], []
        self.log_start = 0
        self.replies = {}
        self.closed = None

    def __getattr__(self, name):
        try:
            return self.__dict__["live"][name]
        except KeyError:
            raise AttributeError(name) from None

    def send(self, text):
        self.received.append(text)
        message = json.loads(text)
        match message["type"]:
            case "snapshot":
                self.info, self.live = message["table"], message["live"]
                self.log, self.pending = message["log"], message["pending"]
                self.log_start = message["log_start"]
            case "update":
                self.live = {**self.live, **message["changes"]}
                self.live["view"] = {**self.view, **message.get("view_changes", {})}
                self.log = self.log + message.get("log", [])
                if pending := message.get("pending"):
                    self.pending = self.pending[: pending["keep"]] + pending["add"]
            case "closed":
                self.closed = message["error"]["key"]
        if "id" in message:
            self.replies[message["id"]] = message

    def close(self, reason, retry):
        self.closed = reason.key

    @property
    def texts(self):
        return [offer["text"] for offer in self.offers]

    @property
    def events(self):
        return [[entry["actor"], entry["text"]] for entry in self.log]

    def picture(self):
        """All that a device shows of the game, to compare with another's."""
        game = {
            key: value for key, value in self.live.items() if key not in ("connected", "watching")
        }
        return game, self.log[-200:], self.log_start + len(self.log), self.pending
