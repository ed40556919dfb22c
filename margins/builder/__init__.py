"""Turns a checkout into the static site. docs/development.md describes the steps."""

from margins.builder.assemble import build
from margins.builder.checkout import Checkout

__all__ = ["Checkout", "build"]
