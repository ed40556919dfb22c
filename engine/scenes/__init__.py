"""The kinds of scene, of which none imports another, and changing between them."""
