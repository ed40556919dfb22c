"""licences.txt: the licence of everything in the site, taken from the packages themselves."""

import json
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from pathlib import Path

from margins.builder.checkout import Checkout, read_files
from margins.builder.packages import node_modules, python_packages

NOT_IN_THE_SITE = tuple(
    f"node_modules/{name}" for name in ("@types/", "ws", "unzipper", "graceful-fs", "node-int64")
)
PYODIDE = """\
Source: https://github.com/pyodide/pyodide

Pyodide includes CPython (next), the Emscripten runtime (MIT or NCSA), and the C libraries that
CPython's modules use, each under its own licence: see https://docs.python.org/3/license.html
"""
CPYTHON = """\
Copyright (c) 2001 Python Software Foundation. All rights reserved.
Source: https://github.com/python/cpython
Changed here: part of the standard library is left out, and the rest is compiled to bytecode.
"""


def licences(checkout: Checkout) -> bytes:
    modules, wheels = node_modules(checkout), python_packages(checkout)
    # Pyodide's package holds no licence text, so these two come from packages under the same licences.
    mozilla = (modules / "axe-core/LICENSE").read_text(encoding="utf-8")
    python = _texts(next(wheels.glob("typing_extensions-*.dist-info")), "licenses/*")
    sections = [
        ("Margins (MIT)", _texts(checkout.root, "LICENSE")),
        *_npm(modules, {"pyodide": f"{PYODIDE}\n{mozilla}"}),
        ("CPython (PSF-2.0)", f"{CPYTHON}\n{python}"),
        *_wheels(wheels),
    ]
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections).encode()


def _texts(folder: Path, *patterns: str) -> str:
    return "\n".join(text.decode(errors="replace") for text in read_files(folder, *patterns).values())


def _npm(modules: Path, supplied: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Our dependencies and theirs, which PyScript bundles. Pyodide is last, next to CPython."""
    locked = json.loads((modules.parent / "package-lock.json").read_bytes())["packages"]
    for path in sorted(locked, key=lambda path: path.endswith("/pyodide")):
        if not path or locked[path].get("dev") or path.startswith(NOT_IN_THE_SITE):
            continue
        folder = modules.parent / path
        if not folder.is_dir():  # An optional package for another system.
            continue
        package = json.loads((folder / "package.json").read_bytes())
        author = package.get("author", "its contributors")
        credit = f"By {author['name'] if isinstance(author, dict) else author}. It ships no licence text."
        text = supplied.get(package["name"]) or _texts(folder, "LICEN[CS]E*", "NOTICE*") or credit
        yield f"{package['name']} {package['version']} ({package.get('license', 'see below')})", text


def _wheels(wheels: Path) -> Iterator[tuple[str, str]]:
    for folder in sorted(wheels.glob("*.dist-info")):
        metadata = BytesHeaderParser().parsebytes((folder / "METADATA").read_bytes())
        yield f"{metadata['Name']} {metadata['Version']}", _texts(folder, "licenses/**/*", "LICEN[CS]E*")
