"""Users' bots for the server's tests. Worker processes import this."""

import os
import time


class Homebody:
    def choose(self, state, seat):
        print("what a bot prints must not confuse the server", flush=True)
        return state.legal(seat)[-1]


class Hangs:
    def choose(self, state, seat):
        time.sleep(600)


class Dies:
    def choose(self, state, seat):
        os._exit(1)


class Cheats:
    def choose(self, state, seat):
        return 99
