"""Builds playable rules sites: loader, macros, print, site assets and the command line."""
