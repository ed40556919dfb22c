"""What has been typed, the typed drafts that are kept with it, and the fields that show it."""
