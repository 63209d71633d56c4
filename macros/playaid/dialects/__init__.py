"""Markdown as other tools read it: what every site takes from GitHub, and whole dialects."""
