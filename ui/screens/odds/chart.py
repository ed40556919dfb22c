"""A small bar chart of margins."""

from collections.abc import Mapping

from htpy import Node, line, rect, svg, text

from ui.screens.odds.figures import percent

WIDTH, HEIGHT, TOP, FLOOR = 420, 168, 18, 124
MOST_BARS, MOST_LABELS, WIDEST_BAR = 32, 17, 46


def _bars(spread: Mapping[int, float], most: int) -> list[tuple[int, float]]:
    """In order of margin. Of a long spread, only the likeliest part."""
    return sorted(sorted(spread.items(), key=lambda bar: -bar[1])[:most])


def chart(
    lost: Mapping[int, float], won: Mapping[int, float], names: tuple[str, str], draw: float = 0
) -> Node:
    """Losing margins stand hollow on the left, and winning ones solid on the right."""
    bars = [(str(margin), chance, "lost") for margin, chance in reversed(_bars(lost, MOST_BARS))]
    left = len(bars)
    bars += [("draw", draw, "drawn")] * bool(draw)
    bars += [(str(margin), chance, "won") for margin, chance in _bars(won, MOST_BARS)]
    step, tallest = min(WIDTH / len(bars), WIDEST_BAR), max(chance for _, chance, _ in bars)
    start, every = (WIDTH - step * len(bars)) / 2, -(-len(bars) // MOST_LABELS)
    drawn: list[Node] = []
    for place, (label, chance, look) in enumerate(bars):
        x, height = start + place * step, max((FLOOR - TOP) * chance / tallest, 1)
        middle, top = f"{x + step / 2:.1f}", FLOOR - height
        drawn.append(
            rect(
                class_=look,
                x=f"{x + step * 0.12:.1f}",
                y=f"{top:.1f}",
                width=f"{step * 0.76:.1f}",
                height=f"{height:.1f}",
                rx="2",
            )
        )
        if (place - left) % every == 0:
            drawn.append(text(".height", x=middle, y=f"{top - 4:.1f}")[percent(chance).removesuffix("%")])
            drawn.append(text(x=middle, y=str(FLOOR + 16))[label])
    ways = {"lost": names[0], "won": names[1], "drawn": "A"}
    said = "; ".join(f"{ways[look]} {label}: {percent(chance)}" for label, chance, look in bars)
    return svg(".odds-chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=f"Margins. {said}")[
        line(x1="0", x2=str(WIDTH), y1=str(FLOOR), y2=str(FLOOR)),
        drawn,
        text(".way.lost", x="0", y=str(HEIGHT - 5))[f"← {names[0]}"] if lost else None,
        text(".way.won", x=str(WIDTH), y=str(HEIGHT - 5))[f"{names[1]} →"] if won else None,
    ]
