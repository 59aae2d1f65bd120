"""What the lobby says: who has come, and what to try when nobody can."""

import sys
from collections.abc import Sequence

from qtgames.conventions import list_text
from qtgames.live.networks import Address, Link
from qtgames.messages import translate
from qtgames.rules.live.roll import Entry
from qtgames.views.kit.notes import Note
from qtgames.views.kit.text import apart

_MISSING_LETTERS = 30  # for one line. The list of pupils has them all.


def count_text(entries: Sequence[Entry], *, is_listed: bool) -> str:
    joined = sum(each.has_joined for each in entries)
    expected = joined + sum(each.is_awaited for each in entries)
    if not joined:
        return translate("lobby", "Waiting for the class…")
    if not is_listed:
        return translate("lobby", "{count} pupils have joined", "{count} pupil has joined", joined)
    if joined == expected:
        return translate("lobby", "Everyone has joined")
    return translate("lobby", "Joined: {joined} of {all}").format(joined=joined, all=expected)


def missing_text(entries: Sequence[Entry]) -> str:
    missing = [each.name for each in entries if each.is_awaited]
    if not (missing and any(each.has_joined for each in entries)):
        return translate("lobby", "Latecomers can join during the game.")
    shown = 1
    while shown < len(missing) and len(list_text(missing[: shown + 1])) <= _MISSING_LETTERS:
        shown += 1
    text = translate("lobby", "Missing: {names}")
    if shown < len(missing):
        text = translate("lobby", "Missing: {names} and {more} more")
    return text.format(names=list_text(map(apart, missing[:shown])), more=len(missing) - shown)


def lone_text() -> str:
    return translate("lobby", "A team of one shows everyone when that pupil is wrong.")


def address_words(address: Address) -> str:
    link = {
        Link.HOTSPOT: translate("lobby", "Hotspot"),
        Link.WIFI: translate("lobby", "Wi-Fi"),
        Link.CABLE: translate("lobby", "Cable"),
        Link.SELF_ASSIGNED: translate("lobby", "No router"),
        Link.VIRTUAL: translate("lobby", "VPN or virtual"),
    }.get(address.link, address.name)
    return f"{link}: {address.host}" if link else address.host


def causes(port: int, *, has_other_addresses: bool) -> list[Note]:
    """The likeliest first."""
    notes = [
        Note(
            "wifi",
            translate("lobby", "Are they on the same Wi-Fi?"),
            translate("lobby", "Join this computer’s network, and turn off mobile data."),
        ),
        Note("shield", translate("lobby", "Is the firewall blocking it?"), _firewall_cure(port)),
        Note(
            "wifi-off",
            translate("lobby", "School and guest Wi-Fi often keep devices apart"),
            translate(
                "lobby",
                "Turn on a hotspot, on this computer or a phone, and have everyone join it,"
                " this computer too. It needs no internet.",
            ),
        ),
        Note(
            "words",
            translate("lobby", "Was the address typed in full?"),
            translate("lobby", "Begin with http://, and end with the colon and the number."),
        ),
    ]
    other = Note(
        "map",
        translate("lobby", "Is it the right address?"),
        translate("lobby", "Pick another above, and turn off any VPN."),
    )
    return [other, *notes] if has_other_addresses else notes


def without_network() -> list[Note]:
    return [
        Note(
            "wifi",
            translate("lobby", "Join the Wi-Fi, or plug in a cable"),
            translate("lobby", "It needs no internet. The address appears here by itself."),
        ),
        Note(
            "send",
            translate("lobby", "Or turn on a hotspot"),
            translate(
                "lobby", "On this computer or a phone. Everyone joins it, this computer too."
            ),
        ),
        Note(
            "players",
            translate("lobby", "Or teach without devices"),
            translate("lobby", "On the Teach screen, choose “Projector only”."),
        ),
    ]


def _firewall_cure(port: int) -> str:
    cures = {
        "win32": translate(
            "lobby", "In Windows Security, allow qtgames (or Python) through the firewall."
        ),
        "darwin": translate(
            "lobby", "In System Settings, let qtgames (or Python) accept incoming connections."
        ),
    }
    usual = translate("lobby", "Allow incoming connections to TCP port {port}.")
    return cures.get(sys.platform, usual.format(port=port))
