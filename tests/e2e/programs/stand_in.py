"""A bridged program whose part a test plays by hand: it passes its ends of the conversation to the test.

Usage: stand_in.py SOCKET. It lives until the test closes that Unix socket.
"""
import os
import socket
import sys

ends = [0, 1]
if "NJU_PORT" in os.environ:
    bridge = socket.create_connection(("127.0.0.1", int(os.environ["NJU_PORT"])))
    bridge.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    ends = [bridge.fileno()] * 2
test = socket.socket(socket.AF_UNIX)
test.connect(sys.argv[1])
socket.send_fds(test, [b"."], ends)
test.recv(1)
