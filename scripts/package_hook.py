"""Puts the built site in the wheel and the sdist, so that neither needs Node or a network to run."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrebuiltSite(BuildHookInterface):  # type: ignore[type-arg]
    scratch: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from margins import site
        from margins.problem import Problem

        # An sdist holds the site already, and an editable install builds from the checkout.
        if version == "editable" or site.PREBUILT.is_dir():
            return
        try:
            built = site.current()
        except Problem as problem:
            sys.exit(f"margins: {problem}")
        self.scratch = tempfile.mkdtemp()
        site.write(built, Path(self.scratch))
        build_data["force_include"][self.scratch] = "margins/prebuilt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)
