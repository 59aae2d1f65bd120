"""Question files in and out, one module a format. No Qt."""
