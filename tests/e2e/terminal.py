"""A reader's shell, into which the manual's commands are typed as they stand.

Only what a reader would change is changed: the server's address, the token and the memory stick. The address
becomes one on loopback, with free ports.
"""
import contextlib
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

import harness
import manual
import shipped
from harness import HOST

BUILD = Path(harness.ARBITER).parent
EXAMPLE_TOKEN = "7KQ2-M9XD-4TRB-W1ZH-C6VE"


def planned_server(case, data="arbiter-data"):
    """A Server with a folder and ports, which the manual's own `arbiter serve` is to start."""
    server = harness.Server(data=case.folder() / data)
    case.addCleanup(server.close)
    server.port, server.http_port = shipped.reserve_port(case), shipped.reserve_port(case)
    return server


def running_server(case):
    return case.serve("--no-analysis", data=case.folder() / "arbiter-data")


class Terminal:
    """One bash in `folder`, by default the one that holds the server's data. It has `build` and `stick`.

    `team` is whose token the reader has. Whatever it has started is ended after the test.
    """

    def __init__(self, case, server, team=None, folder=None, env=None):
        self.server, self.folder, self.count = server, folder or server.data.parent, 0
        self.token = server.token(team) if team else EXAMPLE_TOKEN
        if not (self.folder / "build").exists():
            (self.folder / "build").symlink_to(BUILD)
            (self.folder / "stick").mkdir()
        env = {"PATH": f"{BUILD}{os.pathsep}{shipped.SEARCH_PATH}", "HOME": str(self.folder), "no_proxy": "*",
               "ARBITER_SERVER": server.address, "ARBITER_TABLES": str(self.folder / "tables"), **(env or {})}
        self.shell = case.spawn("bash", "-e", "-o", "pipefail", cwd=self.folder, env=env,
                                stdin=subprocess.PIPE, start_new_session=True)
        case.addCleanup(self.close)

    def close(self):
        """Ends the shell and its programs, and waits for the last of them to close its output."""
        if not self.shell.popen.stdin.closed:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.shell.pid, signal.SIGTERM)
            self.shell.popen.stdin.close()
            self.shell.wait()

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def write_two_versions(self):
        """The manual's `new.py` and `old.py`, of which the first is far stronger."""
        for name, engine in (("new.py", "greedy"), ("old.py", "random")):
            self.write(name, f"import os\nos.execlp('arbiter-bot', 'bot', 'play', '--engine', '{engine}')")

    def run(self, commands, edits=None, timeout=harness.PATIENCE):
        """Types each command, and returns their output. Fails if one does. `edits` maps old text to new."""
        return "".join(self._type(command, edits, timeout=timeout) for command in commands)

    def start(self, commands, edits=None):
        """The same, but the last one is left running."""
        return self.run(commands[:-1], edits) + self._type(commands[-1], edits, " &")

    def _adapt(self, command, edits):
        for old, new in (edits or {}).items():
            command = command.replace(old, str(new))
        ports = {"7420": self.server.port, "7421": self.server.http_port}
        command = re.sub(r"(?:127\.0\.0\.1|192\.168\.1\.10):(742[01])\b",
                         lambda found: f"{HOST}:{ports[found[1]]}", command)
        command = re.sub(r"arbiter (serve|doctor)",
                         rf"\g<0> --port {self.server.port} --http-port {self.server.http_port}", command)
        command = command.replace("0.0.0.0", HOST).replace(EXAMPLE_TOKEN, self.token)
        assert not re.search(r"\bsudo\b|\b192\.168\.|example\.org", command), f"not for a test: {command}"
        return command.replace("/media/stick", "stick")

    def _type(self, command, edits, ending="", timeout=harness.PATIENCE):
        self.count += 1
        before, mark = len(self.shell.log()), f"[command {self.count} gave "
        line = shlex.quote(self._adapt(command, edits) + ending)
        self.shell.popen.stdin.write(f'eval {line} </dev/null; echo "{mark}$?]"\n'.encode())
        self.shell.popen.stdin.flush()
        harness.wait_until(lambda: mark in self.shell.log() or not self.shell.running(),
                           lambda: f"{command}\n{self.shell.log()[before:]}", timeout)
        if not self.shell.running():
            self.close()
        printed = self.shell.log()[before:]
        assert f"{mark}0]" in printed, f"{command} failed:\n{printed}"
        if "arbiter serve" in command:
            harness.wait_until(self._serves, self.shell.log)
            self.server.admin_token = (self.server.data / "admin.token").read_text().strip()
        manual.TYPED.add(command)
        return printed.replace(f"{mark}0]\n", "")

    def _serves(self):
        with contextlib.suppress(OSError):
            return (self.server.data / "server.json").exists() and self.server.request("GET", "/healthz")
