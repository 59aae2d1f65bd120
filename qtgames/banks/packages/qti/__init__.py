"""QTI 1.2, 2 and 3, as Canvas, Blackboard, Brightspace and others export them."""
