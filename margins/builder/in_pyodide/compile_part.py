"""Compiles source.zip, one part of the page's Python, into the file `target`. See compile.mjs."""

import ast
import gc
import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from compression import zstd

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: there is no source to check against.
READS_OWN_DOCSTRINGS = ("_pyodide/", "pyodide/")
NEEDED_TO_START = ("encodings/", "sitecustomize")
LEVEL = 17


def compile_stdlib() -> None:
    """A usual zip of what Python needs before it can unpack the rest, which is inside."""
    files = _compiled(optimise=2)
    first = {name: files.pop(name) for name in list(files) if name.startswith(NEEDED_TO_START)}
    Path("target").write_bytes(_zipped(first | {"library.zst": _packed(files)}, ZIP_DEFLATED))


def compile_packages() -> None:
    """Third-party packages, without their docstrings."""
    Path("target").write_bytes(_packed(_compiled(optimise=2)))


def compile_app() -> None:
    """The app, with the code that defining its classes would otherwise compile in the page."""
    files = _compiled(optimise=0)
    Path("app.zip").write_bytes(_zipped(files))
    sys.path.insert(0, "app.zip")
    import_module("sitecustomize").install("packages.zst")
    gc.enable()
    modules = [name[:-4].removesuffix("/__init__").replace("/", ".") for name in files if name[-4:] == ".pyc"]
    Path("target").write_bytes(_packed(files | import_module("ui.precompiled").gathered(modules)))


def _compiled(optimise: int) -> dict[str, bytes]:
    with ZipFile("source.zip") as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    for name in [name for name in files if name.endswith(".py")]:
        source = files.pop(name)
        tree = _trimmed(ast.parse(source, name), name) if optimise == 0 else source
        level = 0 if name.startswith(READS_OWN_DOCSTRINGS) else optimise
        code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
        files[name + "c"] = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)
    return files


def _trimmed(tree: ast.Module, name: str) -> ast.Module:
    """Without what nothing reads. A dataclass with no docstring would write itself one, which is slow."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            short = ast.Expr(ast.Constant("-")) if isinstance(node, ast.ClassDef) else ast.Pass()
            node.body[0] = ast.fix_missing_locations(ast.copy_location(short, node.body[0]))
        if not name.startswith("engine/"):
            continue  # A tap's arguments are read by the annotations of its handler.
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _zipped(files: Mapping[str, bytes], method: int = 0) -> bytes:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, method)
    return buffer.getvalue()


def _packed(files: Mapping[str, bytes]) -> bytes:
    packed: bytes = zstd.compress(_zipped(files), LEVEL)
    return packed
