"""Turns what authors write in Markdown into HTML."""
