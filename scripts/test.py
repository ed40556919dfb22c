"""Set up an environment and a browser, then lint, check types and run every test.

    python3 scripts/test.py [--all-browsers] [pytest arguments]

With --all-browsers, WebKitGTK and Firefox are installed too, and their smoke test may not be skipped.
"""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or newer is needed. Get it from python.org.")

ROOT = Path(__file__).resolve().parents[1]
sys.path[0] = str(ROOT)

from margins.builder import Checkout, build, programs  # noqa: E402
from margins.problem import Problem  # noqa: E402
from scripts import browsers  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = ROOT / "requirements" / "dev.txt"


def set_up_environment() -> None:
    installed = VENV / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == LOCK.read_bytes():
        return
    programs.say("Installing the test tools into .venv")
    programs.run(
        "make .venv (on Debian and Ubuntu, install python3-venv)", sys.executable, "-m", "venv", VENV
    )
    programs.run("install the test tools", PYTHON, "-m", "pip", "install", "--requirement", LOCK)
    installed.write_bytes(LOCK.read_bytes())


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    try:
        programs.npm()
        set_up_environment()
        build(Checkout.here())  # Once here, and not in each worker at the same time.
    except Problem as problem:
        sys.exit(str(problem))
    browsers.install_chromium(PYTHON)
    if "--all-browsers" in arguments:
        arguments.remove("--all-browsers")
        browsers.install_other_engines()
        os.environ["MARGINS_ALL_BROWSERS"] = "1"

    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "types": ["mypy"],
        "tests": ["pytest", "--numprocesses=2", "--dist=worksteal", "-rfEs", *arguments],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run([PYTHON, "-m", *command], cwd=ROOT).returncode:
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
