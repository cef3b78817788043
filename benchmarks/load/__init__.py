"""The server under load, beside boardgame.io. All of it stays on loopback."""
