"""Attacks, defences and screening, as complications and encounters share them."""
