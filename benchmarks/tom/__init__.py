"""Theory of mind, after SOTOPIA-TOM: roles with a shared goal and partitioned facts."""
