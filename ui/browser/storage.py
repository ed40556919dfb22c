"""localStorage, under this site's own prefix: other sites may share the origin."""

from typing import Any

import js
from pyodide.ffi import JsException

from ui.storage.store import Store, StoreBlocked, StoreFull


class LocalStore:
    """The browser's `Store`."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return getattr(js.localStorage, method)(*arguments)
        except JsException as error:
            raise (StoreFull if "quota" in str(error).lower() else StoreBlocked)(str(error)) from error
        except AttributeError as error:
            raise StoreBlocked("There is no localStorage.") from error

    def get(self, key: str) -> str | None:
        """The text under a key, if any."""
        text = self._call("getItem", self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        """Keep text under a key."""
        self._call("setItem", self._prefix + key, text)

    def remove(self, key: str) -> None:
        """Forget a key."""
        self._call("removeItem", self._prefix + key)

    def keys(self) -> list[str]:
        """This site's keys, without their prefix."""
        try:
            keys = js.Object.keys(js.localStorage).to_py()
        except (JsException, AttributeError) as error:
            raise StoreBlocked(str(error)) from error
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


def local_store() -> Store:
    """The store of this site."""
    return LocalStore(js.margins.prefix)
