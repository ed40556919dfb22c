"""The saved format: encode, validate, migrate."""
