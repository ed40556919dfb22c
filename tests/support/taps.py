"""Driving the page while counting taps and letters."""

import re


class Taps:
    """Buttons are pressed by keyboard, since quick taps are throttled. Each must be on show."""

    def __init__(self, page):
        self.page, self.count, self.letters = page, 0, 0

    def _front(self):
        return self.page.locator("#dialog") if self.page.locator("#dialog").count() else self.page

    def button(self, name):
        self.count += 1
        within = self.page if name == "Menu" else self._front()
        within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}")).first.press("Enter")

    def primary(self):
        self.count += 1
        self.page.locator("[data-primary]").press("Enter")

    def chip(self, name):
        self.count += 1
        self._front().get_by_label(name).first.check()

    def choose(self, field, label):
        """A list takes a tap to open and a tap to choose from."""
        self.count += 2
        self.page.locator(f'[name="{field}"]').select_option(label=label)

    def paste(self, field, text):
        self.count += 1
        self.page.locator(f'[name="{field}"]').fill(text)

    def type(self, field, text):
        self.paste(field, text)
        self.letters += len(text)
