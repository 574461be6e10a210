"""What other programs write: JSON, XML, links and game IDs."""
