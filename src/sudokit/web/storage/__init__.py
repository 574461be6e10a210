"""Games and scores in the database."""
