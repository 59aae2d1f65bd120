"""The drawn Snakes and Ladders board. `view` is the widget, `picture` the still board."""
