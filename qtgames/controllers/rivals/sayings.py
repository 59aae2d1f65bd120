"""What each rival says that no other does."""

from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.rivals.cast import Rival


class Sayings(NamedTuple):
    hello: str
    hello_again: str
    go: str
    oops: str
    praise: str
    beaten: str


def sayings_of(rival: Rival) -> Sayings:
    return {
        "chick": Sayings(
            translate("rivals", "Cheep! I have only just hatched. Shall we race?"),
            translate("rivals", "I have grown a feather. Look out!"),
            translate("rivals", "Flap, flap, flap!"),
            translate("rivals", "Cheep! I tripped on my shell."),
            translate("rivals", "Cheep cheep, hooray!"),
            translate("rivals", "Cheep! You flew past me!"),
        ),
        "frog": Sayings(
            translate("rivals", "Ready, steady, hop!"),
            translate("rivals", "I have been practising my jumps."),
            translate("rivals", "Boing, boing!"),
            translate("rivals", "Ribbit! I was watching a fly."),
            translate("rivals", "That makes me jump for joy!"),
            translate("rivals", "Ribbit! You out-hopped me!"),
        ),
        "fox": Sayings(
            translate("rivals", "Race you to the top!"),
            translate("rivals", "I know a short cut. I think."),
            translate("rivals", "Follow my tail!"),
            translate("rivals", "Drat! I outfoxed myself."),
            translate("rivals", "As sharp as a fox!"),
            translate("rivals", "You outfoxed me!"),
        ),
        "penguin": Sayings(
            translate("rivals", "All aboard! I waddle faster than you think."),
            translate("rivals", "I have polished my tummy for sliding."),
            translate("rivals", "Waddle, waddle, whoosh!"),
            translate("rivals", "Brr! My brain froze."),
            translate("rivals", "Cool as ice!"),
            translate("rivals", "I take my flippers off to you!"),
        ),
        "monkey": Sayings(
            translate("rivals", "Ladders? I love ladders!"),
            translate("rivals", "Two bananas for breakfast. I am ready!"),
            translate("rivals", "Watch me swing!"),
            translate("rivals", "Whoops! A banana skin."),
            translate("rivals", "Top of the tree!"),
            translate("rivals", "You beat me! Have a banana."),
        ),
        "owl": Sayings(
            translate("rivals", "Hoo! Show me what you know."),
            translate("rivals", "I have been reading all night."),
            translate("rivals", "On silent wings…"),
            translate("rivals", "Hoo would have thought it? I missed."),
            translate("rivals", "A wise answer!"),
            translate("rivals", "Hoo is the champion? You are!"),
        ),
    }[rival.key]
