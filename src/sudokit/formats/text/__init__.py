"""Plain text: lists, grids in rows, spreadsheets and saved games."""
