"""Makes every passage of a site findable."""
