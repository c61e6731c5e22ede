"""What finished games add up to: results, records and championships."""
