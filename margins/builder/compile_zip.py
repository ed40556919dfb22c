"""Copies a zip with each `.py` file compiled to `.pyc`. This runs inside Pyodide: see compile.mjs."""

import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: there is no source to check against.
READS_OWN_DOCSTRINGS = ("_pyodide/", "pyodide/")


def compile_zip(source: str, target: str, optimise: int) -> None:
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                level = 0 if name.startswith(READS_OWN_DOCSTRINGS) else optimise
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                content = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(content) + marshal.dumps(code)
                name += "c"
            # Deflated, because static hosts do not compress a zip on the way.
            compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED)
