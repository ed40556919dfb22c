"""The journal on screen, in a file and on paper."""
