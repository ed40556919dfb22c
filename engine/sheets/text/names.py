"""A title, such as `Bandits (4)` or `Odile, age 44, auctioneer`, as a name, a number and a note."""

import re

from engine.sheets.reading import Line, Part

_NUMBERS = "two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT = re.compile(
    r"(?i)[(\[] ?x? ?([0-9]{1,2}) ?(?:x|of them|total)? ?[)\]]|(?<!\w)x ?([0-9]{1,2})\b"
    r"|^([0-9]{1,2})(?: ?x)? (?=[^\W\d])"
)
_DESCRIPTION = re.compile(r"[,;\t]| - |: | \(|(?<=[^\W\d]{4})\. ")


def title_lines(title: str, doubt: str = "") -> list[Line]:
    """The lines that a character's title gives."""
    name, lines = title.strip(" :"), []
    first, _, rest = name.partition(" ")
    if count := _COUNT.search(name):
        number = count[1] or count[2] or count[3]
        guess = "" if "x" in count[0].lower() else f"“{count[0].strip()}” was taken as how many there are."
        lines.append(Line(Part.COUNT, "Number", str(int(number)), guess=guess, source=title))
        name = " ".join(f"{name[: count.start()]} {name[count.end() :]}".split())
    elif first.lower() in _NUMBERS and rest.lower().endswith(("s", "men", "kin")):
        guess = f"“{first}” was taken as how many there are."
        lines.append(Line(Part.COUNT, "Number", str(_NUMBERS.index(first.lower()) + 2), "", guess, title))
        name = rest
    if (cut := _DESCRIPTION.search(name)) and cut.start():
        about = name[cut.start() :].strip(" ,;:.-\t").replace("\t", ", ")
        if about.startswith("(") and about.endswith(")") and about.count("(") == 1:
            about = about[1:-1]
        lines += [Line(Part.NOTE, "", about, source=title)] if about else []
        name = name[: cut.start()]
    return [Line(Part.NAME, "Name", name.strip(" ."), guess=doubt, source=title), *lines]
