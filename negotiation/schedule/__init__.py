"""The schedule problem: calendars, meetings, and the turns and messages of its game."""
