"""What free text tells of calendars, however it is worded."""
