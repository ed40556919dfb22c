"""The manual inside the app: its pages, searching them, and drawing them."""
