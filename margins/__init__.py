"""The `margins` command: build the static site and serve it."""
