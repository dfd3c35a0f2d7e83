"""What hill climbing and min-conflicts add to the topic. Only sheets that use them import it."""
