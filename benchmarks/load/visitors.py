"""A visitor who waits for each answer, for the parts that time single requests."""

import json
import random
import secrets
from http.client import HTTPConnection
from typing import Any

from websockets.sync.client import connect

PATIENCE = 200
HERE = {"kind": "here"}


class Visitor:
    def __init__(self, port: int) -> None:
        self.port = port
        self.headers = {"authorization": f"Bearer {secrets.token_urlsafe(24)}"}

    def send(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, data, {**self.headers, "content-type": "application/json"})
        with connection.getresponse() as response:
            answer = response.status, response.read()
        connection.close()
        return answer

    def ask(self, method: str, path: str, body: object = None) -> bytes:
        status, answer = self.send(method, path, body)
        if status >= 300:
            raise RuntimeError(f"{path}: {answer[:300]!r}")
        return answer

    def create(self, game: str, seats: list[dict[str, str]], **form: object) -> str:
        form = {"game": game, "seats": seats, "settings": {"undo": False}, **form}
        return str(json.loads(self.ask("POST", "/api/tables", form))["id"])


class Device:
    def __init__(self, visitor: Visitor, table: str) -> None:
        address = f"ws://127.0.0.1:{visitor.port}/api/tables/{table}/socket"
        self.socket = connect(
            address, additional_headers=visitor.headers, proxy=None, max_size=None, max_queue=None
        ).__enter__()
        self.live: dict[str, Any] = {}
        self._asked = 0
        self.hear()

    def hear(self) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(self.socket.recv(PATIENCE))
        if "error" in message:
            raise RuntimeError(message)
        self.live |= message.get("live") or message.get("changes", {})
        return message

    def request(self, **fields: object) -> None:
        self._asked += 1
        self.socket.send(json.dumps({"id": str(self._asked), **fields}))

    def await_answer(self) -> None:
        while self.hear().get("id") != str(self._asked):
            pass

    def begin_move(self, rng: random.Random) -> None:
        text = rng.choice(self.live["offers"])["text"]
        self.request(type="act", seat=self.live["seat"], version=self.live["version"], texts=[text])

    def move(self, rng: random.Random) -> None:
        self.begin_move(rng)
        self.await_answer()
