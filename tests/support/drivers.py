"""Just enough WebDriver and Marionette to drive Debian's WebKitGTK and Firefox, which Playwright cannot."""

import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_S = 180


@dataclass
class Driver:
    go: Callable[[str], object]
    reload: Callable[[], object]
    evaluate: Callable[[str], object]
    click: Callable[[str], object]


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}"
        time.sleep(0.1)
    return result


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _connect(port: int) -> socket.socket:
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE_S)

    return wait_for(attempt, "the browser to listen")


@contextmanager
def _running(command, home: Path, env=None, **options):
    folders = {name: str(home) for name in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    environment = os.environ | folders | (env or {})
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home: Path) -> Iterator[Driver]:
    port = _free_port()

    def post(path, **body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        try:
            return json.load(build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S))["value"]
        except HTTPError as error:
            raise AssertionError(error.read()) from error

    def click(selector):
        (element,) = post(f"/{session}/element", using="css selector", value=selector).values()
        post(f"/{session}/element/{element}/click")

    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with _running(screen, home, stdout=subprocess.PIPE, text=True) as xvfb:
        display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        with _running(["WebKitWebDriver", f"--port={port}"], home, display):
            _connect(port).close()
            session = post("", capabilities={})["sessionId"]
            yield Driver(
                go=lambda url: post(f"/{session}/url", url=url),
                reload=lambda: post(f"/{session}/refresh"),
                evaluate=lambda code: post(f"/{session}/execute/sync", script=f"return {code}", args=[]),
                click=click,
            )


@contextmanager
def firefox(home: Path) -> Iterator[Driver]:
    port = _free_port()
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});')

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    def click(selector):
        (element,) = send("FindElement", using="css selector", value=selector).values()
        send("ElementClick", id=element)

    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home), _connect(port) as connection, connection.makefile("rb") as stream:
        receive()  # The greeting.
        send("NewSession")
        yield Driver(
            go=lambda url: send("Navigate", url=url),
            reload=lambda: send("Refresh"),
            evaluate=lambda code: send("ExecuteScript", script=f"return {code}", args=[]),
            click=click,
        )
