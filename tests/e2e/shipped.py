"""The files in packaging/, run as they are shipped but on loopback and in a temporary folder."""
import getpass
import os
import shutil
import socket
import unittest

import harness
import manual
from harness import HOST, ROOT

PACKAGING = ROOT / "packaging"
SEARCH_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(ROOT / "build/unpacked/usr/sbin"),
                               str(ROOT / "build/unpacked/usr/bin")])


def program(name):
    """Skips the test where it is neither installed nor unpacked by ./run test."""
    if found := shutil.which(name, path=SEARCH_PATH):
        return found
    raise unittest.SkipTest(f"there is no {name}")


def certificate(folder, name):
    """Makes a certificate by the manual's own command, and returns its path. Its key is key.pem beside it."""
    harness.run("sh", "-c", from_manual("openssl req").replace("referee.example.org", name), cwd=folder)
    return folder / "certificate.pem"


def from_manual(beginning):
    [command] = (line for line in sum(manual.blocks("docs/deploying.md"), ()) if line.startswith(beginning))
    return command.removesuffix(" &")


def reserve_port(case):
    """Bound but not listening, which keeps the system from giving it to another program."""
    holder = socket.socket()
    case.addCleanup(holder.close)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind((HOST, 0))
    return holder.getsockname()[1]


def wait_listening(process, port):
    def listens():
        assert process.running(), process.log()
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0
    harness.wait_until(listens, f"port {port}")


class Nginx:
    """In front of `server`, with a `certificate` for `name`, on `site_port`, `plain_port` and `bot_port`."""

    def __init__(self, case, server, name="localhost", changes=None):
        nginx, folder = program("nginx"), case.folder()
        modules = os.path.normpath(f"{nginx}/../../lib/nginx/modules")
        if not os.path.exists(f"{modules}/ngx_stream_module.so"):
            raise unittest.SkipTest("nginx has no stream module")
        self.certificate = certificate(folder, name)
        self.site_port, self.plain_port, self.bot_port = (reserve_port(case) for _ in range(3))
        own_paths = "".join(f"{kind}_temp_path {folder}/{kind};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        text = (PACKAGING / "nginx" / "nginx.conf").read_text(encoding="utf-8")
        for shipped, here in {
            "/usr/lib/nginx/modules": modules, "www-data": f"{getpass.getuser()} root",
            "/run/": f"{folder}/", "/var/log/nginx/error.log": "stderr", "/var/lib/nginx": folder,
            "/etc/arbiter": folder, "http {": "http {" + own_paths,
            "processes auto": "processes 1", "worker_rlimit_nofile 65536;": "", " 32768;": " 512;",
            "listen 80;": f"listen {HOST}:{self.plain_port};",
            "listen 443 ": f"listen {HOST}:{self.site_port} ",
            "listen 7422 ": f"listen {HOST}:{self.bot_port} ",
            "127.0.0.1:7420;": f"{server.address};", "127.0.0.1:7421;": f"{HOST}:{server.http_port};",
            **(changes or {}),
        }.items():
            case.assertIn(shipped, text)
            text = text.replace(shipped, str(here))
        case.assertNotRegex(text, rf"(?m)^ *listen (?!{HOST}:)")
        (folder / "nginx.conf").write_text(text, encoding="utf-8")
        wait_listening(case.spawn(nginx, "-c", folder / "nginx.conf", "-g", "daemon off;"), self.site_port)
