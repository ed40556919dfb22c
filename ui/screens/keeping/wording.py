"""Times and sizes in words."""

import time

DAY = 24 * 60 * 60
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def date(at: int) -> str:
    day = time.localtime(at)
    return f"{day.tm_mday} {MONTHS[day.tm_mon - 1]} {day.tm_year}"


def when(at: int, now: int) -> str:
    if date(at) == date(now):
        return time.strftime("today at %H:%M", time.localtime(at))
    return "yesterday" if date(at) == date(now - DAY) else f"on {date(at)}"


def last_export(at: int, now: int) -> str:
    return f"Last exported {when(at, now)}" if at else "Never exported"


def size(characters: int) -> str:
    return f"{characters / 1e6:.1f} MB" if characters >= 999_500 else f"{-(-characters // 1000)} KB"


def stamp(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))
