"""Screens, dialogs and their handlers, each imported when first needed."""
