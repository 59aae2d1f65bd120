"""Draws the scene with OpenGL."""

import logging

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMatrix4x4, QPainter, QVector3D
from PySide6.QtOpenGL import QOpenGLBuffer, QOpenGLShader, QOpenGLShaderProgram
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QWidget

from qtgames import assets
from qtgames.views.dice3d import cube
from qtgames.views.dice3d.scene import Die, Scene

_GL_ONE, _GL_ONE_MINUS_SRC_ALPHA, _GL_TRIANGLES = 1, 0x0303, 4
_GL_CULL_FACE, _GL_BLEND, _GL_FLOAT = 0x0B44, 0x0BE2, 0x1406

_ATTRIBUTES = {"position": 3, "faceRight": 3, "faceUp": 3, "facePips": 4}  # floats in each
_FLOAT_BYTES = 4
_VERTEX_BYTES = sum(_ATTRIBUTES.values()) * _FLOAT_BYTES


def _rgb(colour: QColor) -> QVector3D:
    return QVector3D(colour.redF(), colour.greenF(), colour.blueF())


class GlCanvas(QOpenGLWidget):
    """Needs no depth buffer, as dice are convex and apart, and no multisampling (see die.frag)."""

    failed = Signal()  # the driver would not build the shaders

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        self._program: QOpenGLShaderProgram | None = None
        self._mesh = QOpenGLBuffer()
        self._vertex_count = 0

    def initializeGL(self) -> None:
        """Runs again, with a new context, whenever the widget moves to another window."""
        program = QOpenGLShaderProgram()
        stages = QOpenGLShader.ShaderTypeBit
        if not (
            program.addShaderFromSourceFile(stages.Vertex, str(assets.SHADERS / "die.vert"))
            and program.addShaderFromSourceFile(stages.Fragment, str(assets.SHADERS / "die.frag"))
            and program.link()
        ):
            logging.getLogger(__name__).warning("The dice shaders failed: %s", program.log())
            self.failed.emit()
            return
        self._program = program
        vertices = cube.mesh().tobytes()
        self._vertex_count = len(vertices) // _VERTEX_BYTES
        self._mesh.create()
        self._mesh.bind()
        self._mesh.allocate(vertices, len(vertices))
        self._mesh.release()
        self.context().aboutToBeDestroyed.connect(self._release, Qt.ConnectionType.DirectConnection)

    def _release(self) -> None:
        self.makeCurrent()
        self._mesh.destroy()
        self._program = None
        self.doneCurrent()

    def paintGL(self) -> None:
        with QPainter(self) as painter:
            self._scene.draw_floor(painter)
            if self._program:
                painter.beginNativePainting()
                self._draw_dice(self._program)
                painter.endNativePainting()

    def _draw_dice(self, program: QOpenGLShaderProgram) -> None:
        gl = self.context().functions()
        gl.glEnable(_GL_CULL_FACE)
        gl.glEnable(_GL_BLEND)
        gl.glBlendFunc(_GL_ONE, _GL_ONE_MINUS_SRC_ALPHA)
        program.bind()
        self._mesh.bind()
        offset = 0
        for name, floats in _ATTRIBUTES.items():
            program.enableAttributeArray(name)
            program.setAttributeBuffer(name, _GL_FLOAT, offset, floats, _VERTEX_BYTES)
            offset += floats * _FLOAT_BYTES
        for die in self._scene.dice:
            self._set_uniforms(program, die)
            gl.glDrawArrays(_GL_TRIANGLES, 0, self._vertex_count)
        for name in _ATTRIBUTES:
            program.disableAttributeArray(name)
        self._mesh.release()
        gl.glDisable(_GL_CULL_FACE)

    def _set_uniforms(self, program: QOpenGLShaderProgram, die: Die) -> None:
        shot = die.shot
        to_clip = QMatrix4x4()
        to_clip.ortho(QRectF(self.rect()))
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
            "pixel": shot.distance / shot.focus / self.devicePixelRatioF(),
            "core": cube.CORE,
            "pipRadius": cube.PIP_RADIUS,
            "pipSpacing": cube.PIP_SPACING,
        }.items():
            program.setUniformValue1f(place(name), number)
