"""Many connections to a port of this machine, on one thread, each of which is opened again when it ends."""
import collections
import json
import os
import select
import socket
import struct
import sys
import time

CONNECTS_A_TICK = 20  # with the pause, at most 4,000 a second, which leaves the server most of the machine
TICK_SECONDS = 0.005
PEEK_BYTES = 4096
DISCARD_BYTES = 1 << 20
ENDED = select.EPOLLRDHUP | select.EPOLLHUP | select.EPOLLERR


class Link:
    """What one connection does. `received` counts its bytes since it was last opened."""

    receive_buffer = None

    def __init__(self, kind, source):
        self.kind, self.source = kind, source
        self.socket, self.unsent, self.received, self.reads = None, b"", 0, True

    def opening(self):
        """What it sends first."""
        raise NotImplementedError

    def more(self):
        """What it sends whenever all else has been taken."""
        return b""

    def hear(self, start, counts):
        """Gets the start of each batch that arrives. It returns False to hang up, and may clear `reads`."""
        return True


class Rush:
    def __init__(self, port, links):
        self.port, self.closed, self.open = port, collections.deque(links), {}
        self.counts, self.poll = collections.Counter(), select.epoll()
        self.scrap = bytearray(DISCARD_BYTES)

    def connect(self, link):
        link.socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM | socket.SOCK_NONBLOCK)
        link.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if link.receive_buffer:
            link.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, link.receive_buffer)
        link.socket.bind((link.source, 0))
        link.socket.connect_ex(("127.0.0.1", self.port))
        link.unsent, link.received, link.reads = memoryview(link.opening()), 0, True
        self.open[link.socket.fileno()] = link
        self.poll.register(link.socket, select.EPOLLIN | select.EPOLLOUT | ENDED)
        self.counts["connections"] += 1

    def close(self, link):
        del self.open[link.socket.fileno()]
        link.socket.close()
        self.closed.append(link)

    def receive(self, link):
        start = link.socket.recv(PEEK_BYTES)
        if not start or not link.hear(start, self.counts):
            return False
        length = len(start)
        if length == PEEK_BYTES and link.reads:
            try:
                length += link.socket.recv_into(self.scrap, DISCARD_BYTES, socket.MSG_TRUNC)  # not copied
            except BlockingIOError:
                pass
        link.received += length
        self.counts["bytes_received"] += length
        return True

    def send(self, link):
        length = link.socket.send(link.unsent)
        self.counts["bytes_sent"] += length
        link.unsent = link.unsent[length:] or memoryview(link.more())

    def attend(self, link, events):
        """Returns whether it stays open."""
        wanted = link.reads, bool(link.unsent) or bool(events & select.EPOLLOUT)
        if events & select.EPOLLIN and link.reads:
            if not self.receive(link):
                return False
        elif events & ENDED:
            return False
        if events & select.EPOLLOUT and link.unsent:
            self.send(link)
        if wanted != (link.reads, bool(link.unsent)):
            self.poll.modify(link.socket,
                             select.EPOLLIN * link.reads | select.EPOLLOUT * bool(link.unsent) | ENDED)
        return True

    def tick(self):
        for _ in range(min(CONNECTS_A_TICK, len(self.closed))):
            self.connect(self.closed.popleft())
        for descriptor, events in self.poll.poll(0, 512):
            link = self.open[descriptor]
            try:
                stays = self.attend(link, events)
            except BlockingIOError:
                stays = True
            except OSError:
                stays = False
            if not stays:
                self.close(link)

    def run(self, seconds, niceness=0):
        """Opens them all before it lowers its priority. Ends with its standard input, or when time is up."""
        end, count = time.monotonic() + seconds, len(self.closed)
        while self.counts["connections"] < count:
            self.tick()
        os.nice(niceness)
        print("ready", flush=True)
        while time.monotonic() < end:
            self.tick()
            if select.select([sys.stdin], [], [], TICK_SECONDS)[0]:
                if not sys.stdin.readline():
                    return
                print(json.dumps(self.counts), flush=True)
                self.counts.clear()
