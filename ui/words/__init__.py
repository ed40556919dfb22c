"""Plain text: shared phrases, the wording of journal entries that belong to no one kind, and the terms."""
