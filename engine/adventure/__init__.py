"""What the referee prepares: the library."""
