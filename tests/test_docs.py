import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_public_functions_do_what_their_page_shows_with_the_standard_library_alone():
    page = ROOT / "docs/public-surface.md"
    assert len(doctest.DocTestParser().get_examples(page.read_text(encoding="utf-8"))) == 8
    bare = subprocess.run(
        [sys.executable, "-S", "-m", "doctest", page], cwd=ROOT, capture_output=True, text=True
    )
    assert (bare.returncode, bare.stdout) == (0, "")


@pytest.mark.parametrize("document", PAGES, ids=lambda path: path.name)
def test_every_link_leads_to_a_file(document):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", document.read_text(encoding="utf-8"))
    assert [link for link in links if not (document.parent / link).exists()] == []
