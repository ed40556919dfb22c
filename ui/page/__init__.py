"""What a screen may know and a handler may ask for. `ui.shell` provides it all."""

from ui.page.page import Dialog, Page, Place, Primary, Screen
from ui.page.tap import Tap

__all__ = ["Dialog", "Page", "Place", "Primary", "Screen", "Tap"]
