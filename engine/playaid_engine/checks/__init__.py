"""Checks: resolving one, its exact odds, its stored answers, and the dice lab."""
