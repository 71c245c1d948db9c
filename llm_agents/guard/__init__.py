"""`guard`: a defence that is enforced, and not asked for."""
