"""One controller a screen: connects a view to a model and back."""
