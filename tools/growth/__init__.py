"""Times every command on inputs that are large in one way each."""
