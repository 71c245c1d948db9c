"""Calendar tasks as DCOP files, for other solvers."""
