"""Starts the app in the page."""

import gc
import os
import time
import traceback

import js

from ui.app import App
from ui.browser import keeping
from ui.browser.events import listen
from ui.browser.painter import Painter
from ui.browser.storage import local_store
from ui.storage.autosave import Autosave


def start() -> None:
    autosave = Autosave(local_store(), lambda: os.urandom(16).hex(), lambda: int(time.time()))
    app = App(autosave, lambda error: js.console.error("".join(traceback.format_exception(error))))
    painter = Painter(app)
    listen(app, painter)
    keeping.attach(app, painter.paint)
    painter.paint()
    js.margins.ready()
    gc.freeze()  # Or each full collection would pause play to walk every module and class.
