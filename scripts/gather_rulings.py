"""Writes docs/manual/rulings.md from the rulings marked on the manual's other pages.

python3 scripts/gather_rulings.py
"""

import re
from pathlib import Path

MANUAL = Path(__file__).resolve().parents[1] / "docs" / "manual"
PAGE = "rulings.md"
OPENING = """\
# Rulings

Where the published rules are silent, Margins rules as a fair referee would. These are all of its rulings,
gathered from the other pages. The referee has the last word on any of them.
"""
BULLET = r"[ ]*(?:[-*+]|\d+[.)])[ ]+"
# A ruling runs to the end of its paragraph or list item.
RULING = re.compile(rf"^(?:{BULLET}|[ ]*)\*\*Ruling:\*\*(.*(?:\n(?!{BULLET}|[#|]|\s*$).*)*)", re.MULTILINE)


def rulings(name: str, source: str) -> list[str]:
    return [" ".join(text.split()).replace("](#", f"]({name}#") for text in RULING.findall(source)]


def gathered(manual: Path = MANUAL) -> str:
    parts = [OPENING]
    for path in sorted(manual.glob("*.md")):
        source = path.read_text(encoding="utf-8")
        if path.name != PAGE and (found := rulings(path.name, source)):
            title = source.strip().partition("\n")[0].lstrip("# ")
            items = "".join(f"- {ruling}\n" for ruling in found)
            parts.append(f"## {title}\n\nFrom [{title}]({path.name}).\n\n{items}")
    return "\n".join(parts)


if __name__ == "__main__":
    (MANUAL / PAGE).write_text(gathered(), encoding="utf-8", newline="\n")
    print(f"Wrote {MANUAL / PAGE}")
