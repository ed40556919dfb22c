"""The app without the browser: one campaign, and for each viewer a place, drafts and a frame."""
