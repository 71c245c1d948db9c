"""The command line. Each command is a thin call into the Python API, imported when it runs."""
