"""The page's Python as zips of bytecode, which start in half the time of source."""

import re
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from margins.builder import programs, stdlib
from margins.builder.checkout import Checkout, read_files
from margins.builder.packages import node_modules, python_packages

HERE = Path(__file__).parent
APP_SOURCES = ("engine/**/*.py", "ui/**/*.py")
APP_DATA = ("static/samples/**/*", "docs/manual/*.md")
DATA_INDEX = "bundled.txt"
PROVIDED_BY_PYSCRIPT = ("js", "pyodide_js", "pyscript")
# Optional parts of the page's packages that nothing imports, left out to keep the first visit small.
UNUSED_IN_PACKAGES = re.compile(
    r"cattrs?/preconf/|charset_normalizer/(__main__|cli/)|htpy/html2htpy|mistune/(__main__|toc|directives/)"
    r"|mistune/renderers/(?!__init__|html)|mistune/plugins/(?!__init__|footnotes|formatting|table)"
)
COMPILED = "compiled.zip"


def stdlib_zip(checkout: Checkout) -> Path:
    def make(folder: Path) -> None:
        programs.say("Compiling the standard library")
        stock = _stock_stdlib(checkout)
        with ZipFile(stock) as archive:
            files = {name: archive.read(name) for name in archive.namelist() if stdlib.ships(name)}
        _compile(checkout, files, folder, optimise=2, library=stock)

    return checkout.cached("stdlib", _recipe(checkout), make) / COMPILED


def packages_zip(checkout: Checkout) -> Path:
    def make(folder: Path) -> None:
        sources = read_files(python_packages(checkout), "**/*.py")
        files = {name: source for name, source in sources.items() if not UNUSED_IN_PACKAGES.match(name)}
        _compile(checkout, files, folder, optimise=2, library=stdlib_zip(checkout))
        _wrap(folder / COMPILED, "packages.zip")

    return checkout.cached("packages", _recipe(checkout), make) / COMPILED


def app_zip(checkout: Checkout) -> Path:
    """engine/ and ui/, with the data files that `ui.words.bundled` reads."""
    sources, data = checkout.read(*APP_SOURCES), checkout.read(*APP_DATA)
    files = {**sources, **data, DATA_INDEX: "\n".join(data).encode()}

    def make(folder: Path) -> None:
        packages = [path.stem for path in python_packages(checkout).iterdir()]
        with ZipFile(_stock_stdlib(checkout)) as stock:
            provided = ["engine", "ui", *PROVIDED_BY_PYSCRIPT, *packages]
            stdlib.check_imports(sources, stock.namelist(), provided)
        _compile(checkout, files, folder, optimise=0, library=stdlib_zip(checkout))
        _wrap(folder / COMPILED, "app.zip")

    return checkout.cached("app", files | _recipe(checkout), make) / COMPILED


def _wrap(path: Path, name: str) -> None:
    """Turn a zip into one that holds a stored copy of it, called `name`, for PyScript to unpack.

    Many small modules deflate to a quarter less as one stream than one by one.
    """
    stored = BytesIO()
    with ZipFile(path) as deflated, ZipFile(stored, "w") as copy:
        for member in deflated.namelist():
            copy.writestr(ZipInfo(member), deflated.read(member))
    with ZipFile(path, "w") as wrapper:
        wrapper.writestr(ZipInfo(name), stored.getvalue(), ZIP_DEFLATED, compresslevel=9)


def _stock_stdlib(checkout: Checkout) -> Path:
    return node_modules(checkout) / "pyodide" / "python_stdlib.zip"


def _recipe(checkout: Checkout) -> dict[str, bytes]:
    """Everything but the sources that decides what comes out."""
    locks = checkout.read("package-lock.json", "requirements/page.txt")
    return locks | read_files(HERE, "bytecode.py", "stdlib.py", "compile*")


def _compile(
    checkout: Checkout, files: Mapping[str, bytes], folder: Path, *, optimise: int, library: Path
) -> None:
    source = folder / "source.zip"
    # A package with no __init__.py is found only if its folder has an entry.
    folders = {f"{parent}/" for name in files for parent in PurePosixPath(name).parents[:-1]}
    with ZipFile(source, "w") as archive:
        for name in sorted({*folders, *files}):
            archive.writestr(name, files.get(name, b""))
    pyodide = node_modules(checkout) / "pyodide"
    arguments = (pyodide, library, source, folder / COMPILED, str(optimise))
    programs.run("compile the Python", programs.node(), HERE / "compile.mjs", *arguments)
    source.unlink()
