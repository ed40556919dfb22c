"""The party screen's commands: who is in the campaign, their sheets, and corrections by hand."""
