"""What is about every kind of scene: finding a kind's UI, the journal's wording, and changing kind."""
