"""What can be asked about decisions."""
