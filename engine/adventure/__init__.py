"""What the referee prepares: the library and its adventures, and where play has got to in them."""
