"""Between scenes: time passing, improvement and loot. And, at any time, a wound."""
