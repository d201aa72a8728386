"""A reader of live streams, written from the standard for Server-Sent Events."""
import collections
import http.client
import json
import socket
import time

import harness

Message = collections.namedtuple("Message", "id kind data")


class Spectator:
    """One connection to /live. `facts` are the messages read that had an id, and `last_id` is a browser's."""

    def __init__(self, server, query="", last_id=None, receive_buffer=None, wrap=None):
        self.connection = http.client.HTTPConnection(server.host, server.http_port)
        self.connection.sock = socket.socket()
        self.connection.sock.settimeout(harness.PATIENCE)
        if receive_buffer:
            self.connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.connection.sock.connect((server.host, server.http_port))
        if wrap:
            self.connection.sock = wrap(self.connection.sock)
        self.connection.request("GET", f"/api/v1/live?{query}",
                                headers={} if last_id is None else {"Last-Event-ID": str(last_id)})
        self.response = self.connection.getresponse()
        self.facts, self.last_id = [], last_id

    def receive(self):
        """The next message, or None at the end."""
        fields = {}
        while line := self._line():
            if line != "\n":
                name, _, value = line[:-1].partition(": ")
                fields[name] = value
                continue
            seq = int(fields["id"]) if "id" in fields else None
            self.last_id = self.last_id if seq is None else seq
            if "data" in fields:
                message = Message(seq, fields["event"], json.loads(fields["data"]))
                if seq is not None and message.kind != "reset":
                    self.facts.append(message)
                return message
            fields = {}
        return None

    def _line(self):
        try:
            line = self.response.readline()
        except (ConnectionError, http.client.IncompleteRead):
            return None
        return line.decode() if line.endswith(b"\n") else None

    def until(self, kind, **fields):
        """Reads on to the next such message, and returns it."""
        deadline = time.monotonic() + harness.PATIENCE
        while (message := self.receive()) and time.monotonic() < deadline:
            if message.kind == kind and all(message.data.get(name) == fields[name] for name in fields):
                return message
        raise AssertionError(f"no {kind} with {fields} came; the last facts were {self.facts[-3:]}")

    def drain(self):
        while self.receive():
            pass

    def close(self):
        self.response.close()
        self.connection.close()
