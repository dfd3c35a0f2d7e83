"""A sheet as questions for a Moodle quiz."""
