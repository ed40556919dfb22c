import re
import socket
from urllib.error import HTTPError

import pytest

from tests.support.command import get, refusal, run, serving


@pytest.fixture(scope="module")
def url():
    with serving() as address:
        yield address


def test_serves_the_page_on_loopback(url):
    assert url.startswith("http://127.0.0.1:")
    assert b'<div id="app">' in get(url + "?from=somewhere").read()


def test_a_browser_may_keep_only_the_files_that_are_named_by_their_content(url):
    script = re.search(r"app-\w+/js/boot.js", get(url).read().decode())[0]
    runtime = re.search(r"runtime-\w+", get(url + "pyscript.toml").read().decode())[0]
    for path in (script, f"{runtime}/pyodide.mjs"):
        assert "immutable" in get(url + path).headers["Cache-Control"]
    for path in ("", "hand.html", "sw.js", "pyscript.toml", "icons/icon.svg"):
        assert get(url + path).headers["Cache-Control"] == "no-cache"


def test_webassembly_has_the_type_that_lets_it_stream(url):
    runtime = re.search(r"runtime-\w+", get(url + "pyscript.toml").read().decode())[0]
    assert get(f"{url}{runtime}/pyodide.asm.wasm").headers["Content-Type"] == "application/wasm"


@pytest.mark.parametrize("path", ["pyproject.toml", "../pyproject.toml", "%2e%2e/LICENSE", "icons/"])
def test_serves_nothing_but_the_site(url, path):
    with pytest.raises(HTTPError, match="404"):
        get(url + path)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refusal(run("--port", port, "--no-browser"))


def test_a_port_out_of_range_is_named():
    result = run("--port", "70000")
    assert result.returncode == 2
    assert "'70000' is not a number from 0 to 65535" in result.stderr
