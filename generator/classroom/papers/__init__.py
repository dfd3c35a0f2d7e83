"""Reading what one person typed in answer to a sheet, and the blank file to type it in."""
