"""Story scenes: text, notes and who is there, with no dice."""
