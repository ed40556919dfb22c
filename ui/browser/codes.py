"""Draws the QR code that a secret dialog asks for with `img(data_qr=text)`."""

import js

# Each redraw takes the picture away, so the latest is kept to put back at once, without a flicker.
_latest: dict[str, str] = {}


def draw_code() -> None:
    """Fill in the page's QR code, if it has one."""
    image = js.document.querySelector("img[data-qr]")
    if not image:
        return
    text = image.getAttribute("data-qr")

    def keep(svg: str) -> None:
        _latest.clear()
        _latest[text] = f"data:image/svg+xml,{js.encodeURIComponent(svg)}"
        draw_code()

    def apologise(_: object) -> None:
        image.alt = "The code could not be loaded. Check the connection, and reload."

    if text in _latest:
        image.src = _latest[text]
    else:
        js.margins.qr(text).then(keep, apologise)
