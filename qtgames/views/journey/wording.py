"""What the Journey's screens call a stop."""

from qtgames.games.journey import mode_at
from qtgames.messages import translate
from qtgames.rules.journey.stops import Stop
from qtgames.rules.journey.travels import CROWNS_IN_A_HUNT, Travels


def stop_title(stop: Stop) -> str:
    text = translate("journey", "Stop {number}: {game}")
    return text.format(number=stop.number, game=mode_at(stop).title)


def describe_stop(stop: Stop, travels: Travels) -> str:
    if not travels.has_reached(stop):
        text = translate("journey", "{stop}. It opens when you finish the stop before it.")
    else:
        text = translate("journey", "{stop}. Stars: {count} of 3.")
    text = text.format(stop=stop_title(stop), count=travels.star_count([stop]))
    won = travels.crowns.get(stop, 0)
    return f"{text} {describe_trophies(stop, won)}" if won else text


def describe_trophies(stop: Stop, won: int) -> str:
    if stop.is_race:
        return translate("journey", "You won the cup.")
    text = translate("journey", "Crowns: {won} of {count}")
    return text.format(won=won, count=CROWNS_IN_A_HUNT)
