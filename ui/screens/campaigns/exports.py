"""Handing a campaign over as a file."""

from functools import partial

from ui.page import Tap
from ui.screens.campaigns.files import file_name
from ui.screens.campaigns.wording import stamp


def _hand_over(tap: Tap, title: str, content: bytes) -> None:
    name = file_name(title, f" {stamp(tap.notes.now())}.margins.json")
    tap.device.download(name, content)
    tap.say(f"Sent to your downloads as “{name}”.")


def export(tap: Tap, id: str = "") -> None:
    """The open campaign, saved or not, or else another by its id."""
    tap.campaigns.export(id, partial(_hand_over, tap))


def download_as_stored(tap: Tap, id: str) -> None:
    """A campaign that cannot be read, just as it is stored."""
    tap.campaigns.export_as_stored(id, partial(_hand_over, tap))
