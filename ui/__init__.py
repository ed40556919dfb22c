"""Python that draws and handles taps. It holds no rule."""
