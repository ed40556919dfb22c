"""Reading characters from stat blocks, spreadsheets and other programs' exports."""
