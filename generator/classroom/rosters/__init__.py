"""Reading rosters and other spreadsheets of students, and finding a student in them."""
