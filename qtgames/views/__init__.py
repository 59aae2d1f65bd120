"""One class a form, and the drawn widgets. No rules."""
