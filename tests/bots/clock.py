"""A clock that moves only when it is read, so that tests of time limits repeat on any machine."""

import time


class Clock:
    def __init__(self, monkeypatch, tick):
        self.now, self.tick = 0.0, tick
        monkeypatch.setattr(time, "monotonic", self.read)

    def read(self):
        self.now += self.tick
        return self.now
