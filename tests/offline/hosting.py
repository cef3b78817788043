"""A static host that knows nothing of the app: a folder under a sub-path, and no special headers."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/family/games/"


class Host:
    """`folder` may be changed, as when a new version is published."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.asked = []
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        host = self

        class Files(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                host.asked.append(path)
                self.directory = str(host.folder)
                inside = path.startswith(SUB_PATH)
                return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/absent")

            def log_message(self, *_):
                pass

        if self._server is None:
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Files)
            self.port = self._server.server_port
            threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
