"""One tap or entry, at random, on whatever is in front."""

from tests.support.pages import page_of

TEXTS = ("", " ", "3", "12", "-1", "grit", "silver", "<b>{0}</b>", "ليلى")


def in_front(app):
    elements = page_of(app).elements
    ids = [element.attrs.get("id") for element in elements]
    return elements[ids.index("dialog" if app.dialog else "main") :]


def entries(elements, random):
    """A name and a value for each thing that could be typed or chosen."""
    name = None
    for element in elements:
        name, kind = element.attrs.get("name", name), element.attrs.get("type")
        if element.tag == "option" or kind == "radio":
            yield name, element.attrs["value"]
        elif element.tag in ("input", "textarea") and kind != "file" and "readonly" not in element.attrs:
            yield name, random.choice(("", "on") if kind == "checkbox" else TEXTS)


def meddle(app, random):
    elements = in_front(app)
    live = [e.attrs for e in elements if e.tag == "button" and "disabled" not in e.attrs]
    buttons = [attrs for attrs in live if "data-area" not in attrs or random.random() < 0.1]
    if (fields := list(entries(elements, random))) and random.random() < 0.3:
        app.type(*random.choice(fields))
    elif random.random() < 0.4:
        app.tap(next(attrs for attrs in live if "data-primary" in attrs))
    else:
        app.tap(random.choice(buttons))
