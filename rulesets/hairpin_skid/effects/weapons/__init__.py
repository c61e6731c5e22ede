"""What weapons do beyond their dice and traits."""
