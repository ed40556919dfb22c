"""PNG icons for home screens, painted from static/icons/icon.svg.

Only what that file uses is understood: rounded rectangles and circles, filled and perhaps rotated.
Its first shape is the background.
"""

import math
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from margins.builder.checkout import Checkout, read_files
from margins.problem import Problem

SOURCE = "static/icons/icon.svg"
VIEW_BOX = 100
SIZES = (180, 192, 512)


@dataclass(frozen=True)
class Shape:
    """A rounded rectangle. A circle is one that is all corners."""

    x: float
    y: float
    half_width: float
    half_height: float
    radius: float
    angle: float
    colour: bytes

    def distance(self, x: float, y: float) -> float:
        """From the outline to a point: negative inside."""
        across, down = _rotated(x - self.x, y - self.y, -self.angle)
        across = abs(across) - self.half_width + self.radius
        down = abs(down) - self.half_height + self.radius
        return math.hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - self.radius


def png_icons(checkout: Checkout) -> dict[str, bytes]:
    inputs = checkout.read(SOURCE) | {"painter": Path(__file__).read_bytes()}

    def make(folder: Path) -> None:
        background, *shapes = map(_shape, ElementTree.fromstring(inputs[SOURCE]))
        (folder / "icons").mkdir()
        for size in SIZES:
            # Square and opaque: Android and iPadOS each cut their own outline.
            (folder / f"icons/icon-{size}.png").write_bytes(_png(_paint(shapes, background.colour, size)))

    return read_files(checkout.cached("icons", inputs, make), "icons/*")


def _rotated(x: float, y: float, angle: float) -> tuple[float, float]:
    return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)


def _shape(element: ElementTree.Element) -> Shape:
    def number(name: str) -> float:
        return float(element.get(name, 0))

    match element.tag.rpartition("}")[2]:
        case "circle":
            x, y = number("cx"), number("cy")
            half_width = half_height = radius = number("r")
        case "rect":
            half_width, half_height, radius = number("width") / 2, number("height") / 2, number("rx")
            x, y = number("x") + half_width, number("y") + half_height
        case other:
            raise Problem(f"{SOURCE} has a <{other}>, and the build paints only <rect> and <circle>.")
    rotation = re.findall(r"-?[\d.]+", element.get("transform", "rotate(0 0 0)"))
    degrees, pivot_x, pivot_y = map(float, rotation)
    angle = math.radians(degrees)
    x, y = _rotated(x - pivot_x, y - pivot_y, angle)
    colour = bytes.fromhex(element.attrib["fill"].removeprefix("#"))
    return Shape(x + pivot_x, y + pivot_y, half_width, half_height, radius, angle, colour)


def _paint(shapes: list[Shape], background: bytes, size: int) -> list[bytearray]:
    rows = [bytearray(background * size) for _ in range(size)]
    scale = size / VIEW_BOX
    for shape in shapes:
        reach = math.hypot(shape.half_width, shape.half_height) + 1
        columns, lines = (
            range(max(0, int((centre - reach) * scale)), min(size, int((centre + reach) * scale)))
            for centre in (shape.x, shape.y)
        )
        for line in lines:
            for column in columns:
                cover = min(1, 0.5 - scale * shape.distance((column + 0.5) / scale, (line + 0.5) / scale))
                if cover > 0:
                    pixel = slice(3 * column, 3 * column + 3)
                    blend = zip(rows[line][pixel], shape.colour, strict=True)
                    rows[line][pixel] = bytes(round(old + cover * (new - old)) for old, new in blend)
    return rows


def _png(rows: list[bytearray]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", len(rows), len(rows), 8, 2, 0, 0, 0)  # 8-bit RGB.
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
