"""What a player is told: mistakes, hints, open steps and walkthroughs."""
