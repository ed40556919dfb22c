"""Adventures in the library: the running order, its editors, pasted notes, and printing."""
