"""Times the language server over stdio."""
