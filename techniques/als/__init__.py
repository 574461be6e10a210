"""Almost locked sets: cells with one digit more than they can hold."""
