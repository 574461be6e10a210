"""What players and readers are told, apart from the logic that finds it out."""
