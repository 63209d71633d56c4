"""What a finished site needs to work with no network: as a web app, or as a zip."""
