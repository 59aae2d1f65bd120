"""Finds out whether this machine has an OpenGL that can draw the dice."""

from functools import cache

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext

_GL_RENDERER = 0x1F01
# Some of these can make a context, but none supports a QOpenGLWidget.
_PLATFORMS_WITHOUT_OPENGL = {"offscreen", "minimal", "linuxfb", "vnc"}


def is_available() -> bool:
    return renderer_name() is not None


@cache
def renderer_name() -> str | None:
    """The driver's name for itself, or None with no usable OpenGL. Needs a QGuiApplication."""
    if QGuiApplication.platformName() in _PLATFORMS_WITHOUT_OPENGL:
        return None
    # Having no OpenGL is an answer here, not a fault for Qt to warn of.
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        return _ask_driver()
    finally:
        qInstallMessageHandler(handler)


def _ask_driver() -> str | None:
    context = QOpenGLContext()
    if not context.create() or context.format().majorVersion() < 2:
        return None
    surface = QOffscreenSurface()
    surface.setFormat(context.format())
    surface.create()
    if not context.makeCurrent(surface):
        return None
    name = str(context.functions().glGetString(_GL_RENDERER))
    context.doneCurrent()
    return name
