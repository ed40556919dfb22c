"""The table, the first screen, the menu and what it leads to."""
