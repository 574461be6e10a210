"""The lines of a proof, and how a finder's notes become them."""
