"""Draws a die with OpenGL."""

import logging
import math
from functools import cache

from PySide6.QtCore import QCoreApplication, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QMatrix4x4, QOpenGLContext, QResizeEvent, QVector3D
from PySide6.QtOpenGL import QOpenGLBuffer, QOpenGLShader, QOpenGLShaderProgram
from PySide6.QtOpenGLWidgets import QOpenGLWidget

from qtgames import assets
from qtgames.views.dice.drawing import cube
from qtgames.views.dice.drawing.die import Die

# PySide has no OpenGL constants.
_GL_TRIANGLES, _GL_CULL_FACE, _GL_FLOAT, _GL_COLOR_BUFFER_BIT = 4, 0x0B44, 0x1406, 0x4000

_ATTRIBUTES = {"position": 3, "faceRight": 3, "faceUp": 3, "facePips": 4}  # floats in each
_FLOAT_BYTES = 4
_VERTEX_BYTES = sum(_ATTRIBUTES.values()) * _FLOAT_BYTES
_SPARE = 1.2  # a die grows as it leaps, and a new framebuffer for each frame would be slow


class DieWidget(QOpenGLWidget):
    """Draws every die of the app, and hands each frame to a tray as a picture.

    It is never placed in a window. Qt would then compose that whole window with OpenGL on every
    repaint, which makes all the other animations ten times slower where OpenGL is in software.
    A die is convex, so it needs no depth test, and no multisampling either (see die.frag).
    """

    def __init__(self) -> None:
        super().__init__()
        self._renderer: _Renderer | None = None
        self._subject: tuple[Die, float] | None = None
        surface = self.format()
        surface.setAlphaBufferSize(8)
        self.setFormat(surface)
        self._resize_to(1)

    @property
    def is_working(self) -> bool:
        """False if the driver would not build the shaders."""
        return self._renderer is not None

    def picture(self, die: Die, ratio: float) -> QImage:
        size = die.area.size() * ratio
        side = max(size.width(), size.height()) / self.devicePixelRatioF()
        if not side <= self.width() <= side * _SPARE**2 + 1:
            self._resize_to(math.ceil(side * _SPARE))
        self._subject = die, ratio
        picture = self.grabFramebuffer().copy(QRect(0, 0, size.width(), size.height()))
        picture.setDevicePixelRatio(ratio)
        self._subject = None
        return picture

    def initializeGL(self) -> None:
        renderer = _Renderer()
        if renderer.build():
            self._renderer = renderer
            self.context().aboutToBeDestroyed.connect(self._release)

    def paintGL(self) -> None:
        if self._renderer and self._subject:
            die, ratio = self._subject
            pixels = self.size() * self.devicePixelRatioF()
            view = QRectF(die.area.topLeft().toPointF(), QSizeF(pixels) / ratio)
            self._renderer.draw(die, view, ratio)

    def _resize_to(self, side: int) -> None:
        before, size = self.size(), QSize(side, side)
        self.resize(size)
        # A hidden widget is not told, and its framebuffer would keep the old size.
        QCoreApplication.sendEvent(self, QResizeEvent(size, before))

    def _release(self) -> None:
        self.makeCurrent()
        self._renderer = None
        self.doneCurrent()


@cache
def die_widget() -> DieWidget:
    return DieWidget()


class _Renderer:
    """Everything that belongs to one context."""

    def __init__(self) -> None:
        self._program = QOpenGLShaderProgram()
        self._mesh = QOpenGLBuffer()
        self._vertex_count = 0

    def build(self) -> bool:
        program, stages = self._program, QOpenGLShader.ShaderTypeBit
        for place, name in enumerate(_ATTRIBUTES):
            program.bindAttributeLocation(name.encode(), place)
        if not (
            program.addShaderFromSourceFile(stages.Vertex, str(assets.SHADERS / "die.vert"))
            and program.addShaderFromSourceFile(stages.Fragment, str(assets.SHADERS / "die.frag"))
            and program.link()
        ):
            logging.getLogger(__name__).warning("The dice shaders failed: %s", program.log())
            return False
        vertices = cube.mesh().tobytes()
        self._vertex_count = len(vertices) // _VERTEX_BYTES
        self._mesh.create()
        self._mesh.bind()
        self._mesh.allocate(vertices, len(vertices))
        self._mesh.release()
        return True

    def draw(self, die: Die, view: QRectF, ratio: float) -> None:
        """`view` is the part of the tray that the framebuffer shows."""
        gl = QOpenGLContext.currentContext().functions()
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(_GL_COLOR_BUFFER_BIT)
        gl.glEnable(_GL_CULL_FACE)
        self._program.bind()
        self._mesh.bind()
        offset = 0
        for place, floats in enumerate(_ATTRIBUTES.values()):
            self._program.enableAttributeArray(place)
            self._program.setAttributeBuffer(place, _GL_FLOAT, offset, floats, _VERTEX_BYTES)
            offset += floats * _FLOAT_BYTES
        self._set_uniforms(die, view, ratio)
        gl.glDrawArrays(_GL_TRIANGLES, 0, self._vertex_count)
        for place in range(len(_ATTRIBUTES)):
            self._program.disableAttributeArray(place)
        self._mesh.release()

    def _set_uniforms(self, die: Die, view: QRectF, ratio: float) -> None:
        program, shot = self._program, die.shot
        to_clip = QMatrix4x4()
        to_clip.ortho(view)
        to_clip.translate(shot.centre.x(), shot.centre.y())
        to_clip.scale(shot.focus, -shot.focus, 0)
        to_clip *= QMatrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, shot.distance)
        to_clip.rotate(shot.turn)
        eye = shot.turn.conjugated().rotatedVector(QVector3D(0, 0, shot.distance))
        place = program.uniformLocation
        program.setUniformValue(place("toClip"), to_clip)
        program.setUniformValue(place("toView"), shot.turn.toRotationMatrix())
        program.setUniformValue(place("eye"), eye)
        program.setUniformValue(place("faceColour"), _rgb(die.face))
        program.setUniformValue(place("pipColour"), _rgb(die.pips))
        for name, number in {
            "pixel": shot.distance / shot.focus / ratio,
            "core": cube.CORE,
            "pipRadius": cube.PIP_RADIUS,
            "pipSpacing": cube.PIP_SPACING,
        }.items():
            program.setUniformValue1f(place(name), number)


def _rgb(colour: QColor) -> QVector3D:
    return QVector3D(colour.redF(), colour.greenF(), colour.blueF())
