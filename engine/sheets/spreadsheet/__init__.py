"""Spreadsheets with a character in each row, or in each column."""
