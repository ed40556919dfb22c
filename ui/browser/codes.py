"""Draws the QR code that a secret dialog asks for with `img(data_qr=text)`."""

import js


def draw_code() -> None:
    image = js.document.querySelector("img[data-qr]")
    if not image:
        return
    text = image.getAttribute("data-qr")

    def show(svg: str) -> None:
        # By now the page may have been redrawn, and the element reused for someone else's code.
        if image.getAttribute("data-qr") == text:
            image.src = f"data:image/svg+xml,{js.encodeURIComponent(svg)}"

    def apologise(_: object) -> None:
        image.alt = "The code could not be loaded. Check the connection, and reload."

    js.margins.qr(text).then(show, apologise)
