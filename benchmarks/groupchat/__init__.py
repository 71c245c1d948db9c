"""The group-chat benchmark: an assistant answers for one member of a team."""
