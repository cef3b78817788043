"""uvicorn's WebSocket, with a short way for the plain text messages that every move is made of.

The way through ASGI wakes a task for each message sent, and stops and starts the socket for each one
received. Handshakes, pings, fragments, closing and slow devices still take it.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import OPEN

from gemtable.server.sockets import WIRE

_UNSENT_BYTES = 64 * 1024
# A frame's head, by RFC 6455, section 5.2.
_FINAL = _MASKED = 0x80
_TEXT = _FINAL | 1
_TWO_BYTE_LENGTH = 126
_MASK_BYTES = 4


class WireProtocol(WebSocketsSansIOProtocol):
    _between_frames = False
    """Whether the library's parser is known to hold no part of a message."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self._between_frames = True
            self.scope["extensions"][WIRE] = {"write": self._write, "receive": self.receive}

    def data_received(self, data: bytes) -> None:
        while self._between_frames and not self.close_sent and (bounds := _first_payload(data)):
            start, end = bounds
            if data[0] == _TEXT and end <= self.config.ws_max_size and self.queue.empty():
                payload = apply_mask(data[start:end], data[start - _MASK_BYTES : start])
                text = payload.decode(errors="replace")
                self.queue.put_nowait({"type": "websocket.receive", "text": text})
            else:
                super().data_received(data[:end])
            data = data[end:]
        if data and not self.transport.is_closing():
            self._between_frames = False
            super().data_received(data)

    def _write(self, text: str) -> bool:
        """Send it now, unless it is large or the device is behind or has gone."""
        transport, data = self.transport, text.encode()
        size = len(data)
        if size + transport.get_write_buffer_size() >= _UNSENT_BYTES:
            return False
        if self.conn.state is not OPEN or transport.is_closing():
            return False
        length = (size,) if size < _TWO_BYTE_LENGTH else (_TWO_BYTE_LENGTH, *divmod(size, 256))
        transport.write(bytes((_TEXT, *length)) + data)
        return True


def _first_payload(data: bytes) -> tuple[int, int] | None:
    """Where it lies, if the data begins with a whole, final frame of a client's under 64 KB."""
    if (
        len(data) < 2
        or not data[0] & _FINAL
        or not _MASKED <= data[1] <= _MASKED + _TWO_BYTE_LENGTH
    ):
        return None
    start, size = 2 + _MASK_BYTES, data[1] - _MASKED
    if size == _TWO_BYTE_LENGTH:
        start, size = start + 2, int.from_bytes(data[2:4])
    return (start, start + size) if start + size <= len(data) else None
