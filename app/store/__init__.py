"""What is kept in the database. It knows rows and sequence numbers, and nothing of games."""
