"""The Dataview plugin's queries and values, worked out from a vault's published notes."""
