"""A real server in a process of its own, and seats that use its HTTP API."""

import http.client
import json
import os
import random
import socket
import subprocess
import sys
import time
import uuid
from dataclasses import dataclass

TIMEOUT_SECONDS = 60
# On Windows, Ctrl+C goes to every process of a console, so each server gets a hidden one.
OWN_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_PRESS_CTRL_C = """
import ctypes, signal, sys
kernel = ctypes.windll.kernel32
signal.signal(signal.SIGINT, signal.SIG_IGN)
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
assert kernel.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
"""


def eventually(condition, seconds=TIMEOUT_SECONDS):
    """Returns the first true result."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


def interrupt(process):
    """SIGTERM, or on Windows, which has none, Ctrl+C in the process's own console."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)], check=True)
    else:
        process.terminate()


def free_port():
    """Below the ports that the system hands out, so that none takes it during a restart."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 4
    while True:
        port = 12000 + 4 * random.SystemRandom().randrange(5000) + worker
        with socket.socket() as probe:
            try:
                probe.bind(("", port))
            except OSError:
                continue
        if port not in _handed_out:
            _handed_out.add(port)
            return port


_handed_out = set()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Refused(AssertionError):
    def __init__(self, status, body):
        super().__init__(f"{status}: {body}")
        self.status = status
        self.code = body["error"]["code"]
        self.message = body["error"]["message"]


class Server:
    def __init__(self, folder, *flags, database=None, rate_limit=False, env=None, program=None):
        self.program = program or [sys.executable, "-m", "tiletable"]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = str(database or folder / "tiletable.sqlite")
        self.output = folder / f"server-{self.port}.log"
        self.flags = ["--host", "127.0.0.1", *flags, *([] if rate_limit else ["--no-rate-limit"])]
        # Tests that want the vision model ask for it.
        self.env = os.environ | {"TILETABLE_VISION": "off"} | (env or {})
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self.program, "serve", "--no-browser", *self.flags]
        command += ["--port", str(self.port), "--database", self.database]
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(
                command,
                stdout=output,
                stderr=output,
                env=self.env,
                creationflags=OWN_CONSOLE,
                # Or its workers, at their low priority, would give way to all other tests too.
                start_new_session=True,
            )
        try:
            eventually(self._is_ready)
        except BaseException:
            self.kill()
            raise
        return self

    def _is_ready(self):
        assert self.process.poll() is None, self.log()
        try:
            return self.request("GET", "/healthz")[0] == 200
        except OSError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        interrupt(self.process)
        return self.process.wait(TIMEOUT_SECONDS)

    def log(self):
        return self.output.read_text(encoding="utf-8")

    def request(self, method, path, body=None, token=None, headers=None):
        """The status, and the body as JSON where it is that. Bytes are sent as they are."""
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)
        try:
            connection.request(method, path, data, headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(content) if is_json else content

    def call(self, method, path, body=None, token=None):
        status, content = self.request(method, path, body, token)
        if status >= 400:
            raise Refused(status, content)
        return content

    def create(self, game, name="Ann", *, role="player", settings=None, **options):
        body = {"game": game, "name": name, "role": role, "options": options}
        made = self.call("POST", "/api/tables", body | {"settings": settings or {}})
        return Seat(self, made["code"], made["seat"], made["token"])

    def join(self, code, name, role="player"):
        made = self.call("POST", f"/api/tables/{code}/seats", {"name": name, "role": role})
        return Seat(self, code, made["seat"], made["token"])

    def spectator(self, code):
        return Seat(self, code, None, None)

    def party(self, game, players=2, *, start=True, **options):
        names = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
        host = self.create(game, names[0], **options)
        seats = [host, *(self.join(host.code, name) for name in names[1:players])]
        if start:
            host.act("start")
        return seats


@dataclass
class Seat:
    server: Server
    code: str
    number: int | None
    token: str | None

    def view(self):
        return self.server.call("GET", f"/api/tables/{self.code}", token=self.token)

    def state(self):
        return self.view()["state"]

    def act(self, type, **fields):
        action = {"id": uuid.uuid4().hex, "type": type} | fields
        return self.server.call("POST", f"/api/tables/{self.code}/actions", action, self.token)

    def record(self):
        return self.server.call("GET", f"/api/tables/{self.code}/record", token=self.token)

    def through(self, server):
        """The same seat, talking to another node."""
        return Seat(server, self.code, self.number, self.token)
