"""uvicorn's WebSocket, with a short way for the plain text messages that every move is made of.

The way through ASGI wakes a task for each message sent, and stops and starts the socket for each one
received. Handshakes, pings, fragments, closing and slow devices still take it.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

from gemtable.server.sockets import WIRE

_UNSENT_BYTES = 64 * 1024
_TEXT, _TWO_BYTE_LENGTH = 0x81, 126
"""RFC 6455, section 5.2: a whole text frame begins with the first, and then gives its length."""


class WireProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][WIRE] = {"write": self._write, "receive": self.receive}

    def handle_text(self, event: Frame) -> None:
        if event.fin and self.queue.empty() and not self.close_sent:
            text = str(event.data, errors="replace")
            self.queue.put_nowait({"type": "websocket.receive", "text": text})
        else:
            super().handle_text(event)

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
