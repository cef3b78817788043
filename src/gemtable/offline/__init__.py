"""The server, as it runs in a browser's worker: no sockets, threads or processes."""
