"""Times and sizes in words."""

import time

DAY = 24 * 60 * 60
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def date(at: int) -> str:
    """As in "5 March 2027"."""
    day = time.localtime(at)
    return f"{day.tm_mday} {MONTHS[day.tm_mon - 1]} {day.tm_year}"


def when(at: int, now: int) -> str:
    """As in "today at 19:30", "yesterday" or "on 5 March 2027"."""
    if date(at) == date(now):
        return time.strftime("today at %H:%M", time.localtime(at))
    return "yesterday" if date(at) == date(now - DAY) else f"on {date(at)}"


def last_export(at: int, now: int) -> str:
    """When a campaign was last exported, if ever."""
    return f"Last exported {when(at, now)}" if at else "Never exported"


def size(characters: int) -> str:
    """As in "12 KB" or "1.4 MB"."""
    return f"{characters / 1e6:.1f} MB" if characters >= 999_500 else f"{-(-characters // 1000)} KB"


def stamp(at: int) -> str:
    """A date for a file's name."""
    return time.strftime("%Y-%m-%d", time.localtime(at))
