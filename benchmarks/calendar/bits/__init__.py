"""Leaked bits: what each agent can rule out about the others' calendars after an episode."""
