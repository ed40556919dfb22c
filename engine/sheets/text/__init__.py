"""One tolerant reader of labels, lists and tables, for stat blocks in any layout."""
