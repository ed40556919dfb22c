"""The party screen, character sheets, and the dialogs that change them."""
