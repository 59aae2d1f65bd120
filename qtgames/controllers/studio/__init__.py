"""The Board studio: editing, analysing, generating, keeping and printing boards."""
