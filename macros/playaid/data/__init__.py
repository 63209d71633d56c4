"""Reads and validates the files in site_data."""
