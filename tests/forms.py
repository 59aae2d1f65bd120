"""Which of the forms in ui/ have been on show, so that no new screen or sheet is forgotten."""

from qtgames import assets


def all_forms():
    return {path.stem for path in assets.FORMS.glob("*.ui")}


class SeenForms:
    """It knows the forms that are built after it."""

    def __init__(self, patch):
        from qtgames.views.kit.form import Form

        self.names, self._waiting, build = set(), [], Form.__init__

        def build_and_note(form, *arguments, **named):
            build(form, *arguments, **named)
            self._waiting.append(form)

        patch.setattr(Form, "__init__", build_and_note)

    def look(self):
        from shiboken6 import isValid

        forms = [each for each in self._waiting if each.form_name not in self.names]
        self._waiting = list(filter(isValid, forms))
        self.names.update(each.form_name for each in self._waiting if each.isVisible())
