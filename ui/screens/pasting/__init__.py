"""The one box that characters are pasted into."""
