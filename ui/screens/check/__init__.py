"""The screens of a check."""
