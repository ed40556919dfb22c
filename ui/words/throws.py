"""Words for a roll in percent."""

RESULTS = {3: "critical", 2: "special", 1: "success", 0: "failure", -1: "fumble"}


def signed(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def successes_words(count: int) -> str:
    """As in "1 success" or "2 successes"."""
    return f"{signed(count)} {'success' if abs(count) == 1 else 'successes'}"
