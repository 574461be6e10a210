"""What is printed outside a book: single pictures and worksheets."""
