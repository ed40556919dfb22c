"""What these screens ask of the device. The browser plugs in its own, and so do tests."""

import re
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

if TYPE_CHECKING:
    from ui.app import App


class Device:
    """`installed`: opened from the Home Screen. `persistent`: the browser has promised not to evict us."""

    address = ""
    installed = False
    persistent = False

    def download(self, name: str, content: bytes, media_type: str = "application/json") -> None:
        raise NotImplementedError

    def copy(self, field: str) -> None:
        """Copy the text of the field with this id, and say how that went."""
        raise NotImplementedError

    def print(self, html: str) -> None:
        raise NotImplementedError


_devices: "WeakKeyDictionary[App, Device]" = WeakKeyDictionary()
_NONE = Device()


def plug_in(app: "App", device: Device) -> None:
    _devices[app] = device


def device_of(app: "App") -> Device:
    return _devices.get(app, _NONE)


def file_name(title: str, ending: str) -> str:
    safe = re.sub(r'[\x00-\x1f\\/:*?"<>|.\u202a-\u202e\u2066-\u2069\ud800-\udfff]+', " ", title)
    return f"{' '.join(safe.split())[:60].strip() or 'Margins'}{ending}"
