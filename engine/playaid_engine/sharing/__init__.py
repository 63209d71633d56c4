"""What leaves a table and what arrives at it: posts, links and files."""
