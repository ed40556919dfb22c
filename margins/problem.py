class Problem(Exception):
    """Something that the person at the terminal can put right. Its message is one line."""
