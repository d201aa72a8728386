"""One connection: JSON lines in and out, and pings that find a dead link."""
from __future__ import annotations

import contextlib
import json
import socket
import ssl

from .messages import Message

DEFAULT_PORT = 7420
CHUNK = 1 << 16


class BadSetting(ValueError):
    """The address, the token or the certificates, as they were given, cannot be used."""


def parse_address(text: str) -> tuple[str, int]:
    """Takes HOST, HOST:PORT or [IPV6]:PORT."""
    host, colon, port = text.rpartition(":")
    if not colon or text.endswith("]"):
        host, port = text, str(DEFAULT_PORT)
    if not host or "/" in host or not port.isdecimal() or not 0 < int(port) < 65536:
        raise BadSetting(f'"{text}" is no server address; write HOST:PORT, such as 127.0.0.1:{DEFAULT_PORT}')
    return host.strip("[]"), int(port)


def trusting(ca_file: str | None) -> ssl.SSLContext:
    """Checks a server's certificate and name, against this file alone or else the system's authorities."""
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as failure:
        raise BadSetting(f"cannot read certificates from {ca_file} ({failure}); name a PEM file") from failure


class Link:
    """Every failure is an OSError from the constructor or from `receive`."""

    def __init__(self, address: tuple[str, int], ping_seconds: float, tls: ssl.SSLContext | None) -> None:
        self._socket = socket.create_connection(address, 3 * ping_seconds)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self._socket = tls.wrap_socket(self._socket, server_hostname=address[0])
        self._ping_seconds = ping_seconds
        self._unread = b""

    def close(self) -> None:
        self._socket.close()

    def send(self, kind: str, **fields: object) -> None:
        line = json.dumps({"type": kind, **fields}).encode() + b"\n"
        # Writing to a closed connection can discard its last words, such as `replaced`: read them first.
        with contextlib.suppress(OSError):
            self._read(0)
        with contextlib.suppress(OSError):
            self._socket.settimeout(3 * self._ping_seconds)
            self._socket.sendall(line)

    def receive(self) -> Message:
        while b"\n" not in self._unread:
            if not self._read(self._ping_seconds):
                self.send("ping")
                if b"\n" not in self._unread and not self._read(2 * self._ping_seconds):
                    raise ConnectionError("the server does not answer pings")
        line, self._unread = self._unread.split(b"\n", 1)
        with contextlib.suppress(ValueError):
            message = json.loads(line)
            if isinstance(message, dict) and "type" in message:
                return message
        raise ConnectionError(f"{line[:40]!r} is not the bot protocol; is this the port for bots?")

    def _read(self, seconds: float) -> bool:
        self._socket.settimeout(seconds)
        try:
            chunk = self._socket.recv(CHUNK)
        except (socket.timeout, BlockingIOError, ssl.SSLWantReadError):
            return False
        if not chunk:
            raise ConnectionError("the server closed the connection")
        self._unread += chunk
        return True
