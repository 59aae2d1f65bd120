"""Asks what to do when a save finds that its bank or board is no longer as it was opened."""

from collections.abc import Callable

from qtgames.messages import translate
from qtgames.views.kit.dialog import Choice, Dialog

Act = Callable[[], object]


def ask_about_change(
    dialog: Dialog, name: str, free_name: str, keep_both: Act, replace: Act | None
) -> None:
    """There is no `replace` for a file that cannot be read: nobody can tell what would be lost."""
    title = translate("conflicts", "“{name}” has changed meanwhile")
    lines = [
        translate("conflicts", "Another window or program has changed or renamed it."),
        translate("conflicts", "If you keep both, yours is named “{name}”.").format(name=free_name),
    ]
    choices = [Choice(translate("conflicts", "Keep both"), keep_both, "duplicate")]
    if replace:
        lines.append(translate("conflicts", "If you replace it, the other changes are lost."))
        choices.append(Choice(translate("conflicts", "Replace"), replace, "save"))
    cancel = Choice(translate("conflicts", "Cancel"))
    dialog.ask(title.format(name=name), "\n".join(lines), *choices, cancel)


def ask_about_deletion(dialog: Dialog, name: str, save_again: Act) -> None:
    dialog.ask(
        translate("conflicts", "“{name}” is no longer there").format(name=name),
        translate("conflicts", "Another window or program has deleted or moved it."),
        Choice(translate("conflicts", "Save it again"), save_again, "save"),
        Choice(translate("conflicts", "Cancel")),
    )
