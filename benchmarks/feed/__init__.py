"""The social-feed benchmark: agents on a forum, each acting for a person with a private life."""
