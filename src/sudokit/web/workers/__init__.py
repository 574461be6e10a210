"""All solving, in processes of its own."""
