"""What is where: measured on the screen, or reported from a real table."""
