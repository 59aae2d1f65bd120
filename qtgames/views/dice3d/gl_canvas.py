"""Draws the scene with OpenGL."""

import logging
from typing import cast

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QImage, QMatrix4x4, QOpenGLContext, QVector3D
from PySide6.QtOpenGL import (
    QOpenGLBuffer,
    QOpenGLFramebufferObject,
    QOpenGLShader,
    QOpenGLShaderProgram,
    QOpenGLTextureBlitter,
)
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QWidget

from qtgames import assets
from qtgames.views.dice3d import cube
from qtgames.views.dice3d.scene import Die, Scene

# PySide has no OpenGL constants.
_GL_TRIANGLES, _GL_ONE, _GL_ONE_MINUS_SRC_ALPHA = 4, 1, 0x0303
_GL_CULL_FACE, _GL_BLEND, _GL_TEXTURE_2D = 0x0B44, 0x0BE2, 0x0DE1
_GL_UNSIGNED_BYTE, _GL_FLOAT, _GL_RGBA = 0x1401, 0x1406, 0x1908
_GL_LINEAR, _GL_TEXTURE_MAG_FILTER, _GL_FRAMEBUFFER = 0x2601, 0x2800, 0x8D40

_ATTRIBUTES = {"position": 3, "faceRight": 3, "faceUp": 3, "facePips": 4}  # floats in each
_FLOAT_BYTES = 4
_VERTEX_BYTES = sum(_ATTRIBUTES.values()) * _FLOAT_BYTES


class GlCanvas(QOpenGLWidget):
    """Needs no depth test, as dice are convex and apart, and no multisampling (see die.frag)."""

    failed = Signal()  # the driver would not build the shaders

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        self._renderer: _Renderer | None = None

    def initializeGL(self) -> None:
        """Runs again, with a new context, when the widget moves to another window."""
        renderer = _Renderer()
        if renderer.build():
            self._renderer = renderer
            self.context().aboutToBeDestroyed.connect(self._release)
        else:
            self.failed.emit()

    def paintGL(self) -> None:
        if self._renderer and not self._scene.ground.isNull():
            self._renderer.draw(self._scene, self)

    def _release(self) -> None:
        self.makeCurrent()
        self._renderer = None
        self.doneCurrent()


class _Texture:
    """A picture in OpenGL's memory.

    It borrows a framebuffer's texture, which Qt frees safely at any time. A QOpenGLTexture must
    have its context current, and no Python code runs while a parent deletes the canvas.
    """

    def __init__(self) -> None:
        self._holder: QOpenGLFramebufferObject | None = None
        self._key = 0

    def load(self, image: QImage, smooth: bool = False) -> int:
        """The texture's name. The image is sent only if it is not there already."""
        if self._holder is None or self._holder.size() != image.size():
            self._holder = QOpenGLFramebufferObject(image.size())
        if self._key != image.cacheKey():
            self._key = image.cacheKey()
            rgba = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
            gl = QOpenGLContext.currentContext().functions()
            gl.glBindTexture(_GL_TEXTURE_2D, self._holder.texture())
            area = 0, 0, rgba.width(), rgba.height()
            pixels = cast(int, rgba.bits())  # PySide's stubs call a pointer an int
            gl.glTexSubImage2D(_GL_TEXTURE_2D, 0, *area, _GL_RGBA, _GL_UNSIGNED_BYTE, pixels)
            if smooth:
                gl.glTexParameteri(_GL_TEXTURE_2D, _GL_TEXTURE_MAG_FILTER, _GL_LINEAR)
        return self._holder.texture()


class _Renderer:
    """Everything that belongs to one context."""

    def __init__(self) -> None:
        self._program = QOpenGLShaderProgram()
        self._mesh = QOpenGLBuffer()
        self._vertex_count = 0
        self._blitter = QOpenGLTextureBlitter()
        self._ground = _Texture()
        self._shadows = _Texture(), _Texture()

    def build(self) -> bool:
        program, stages = self._program, QOpenGLShader.ShaderTypeBit
        for place, name in enumerate(_ATTRIBUTES):
            program.bindAttributeLocation(name.encode(), place)
        if not (
            program.addShaderFromSourceFile(stages.Vertex, str(assets.SHADERS / "die.vert"))
            and program.addShaderFromSourceFile(stages.Fragment, str(assets.SHADERS / "die.frag"))
            and program.link()
            and self._blitter.create()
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

    def draw(self, scene: Scene, canvas: QOpenGLWidget) -> None:
        gl = canvas.context().functions()
        # Textures first: loading one stalls until everything before it has been drawn.
        ground = self._ground.load(scene.ground)
        shadows = [
            (texture.load(die.shadow.picture(), smooth=True), die.shadow.bounds)
            for die, texture in zip(scene.dice, self._shadows, strict=False)
        ]
        # Making a texture's holder unbinds the canvas's own framebuffer.
        gl.glBindFramebuffer(_GL_FRAMEBUFFER, canvas.defaultFramebufferObject())
        self._blitter.bind()
        self._blit(ground, QRectF(canvas.rect()), canvas)
        gl.glEnable(_GL_BLEND)
        gl.glBlendFunc(_GL_ONE, _GL_ONE_MINUS_SRC_ALPHA)
        for shadow, bounds in shadows:
            self._blit(shadow, bounds, canvas)
        self._blitter.release()

        gl.glEnable(_GL_CULL_FACE)
        self._program.bind()
        self._mesh.bind()
        offset = 0
        for place, floats in enumerate(_ATTRIBUTES.values()):
            self._program.enableAttributeArray(place)
            self._program.setAttributeBuffer(place, _GL_FLOAT, offset, floats, _VERTEX_BYTES)
            offset += floats * _FLOAT_BYTES
        for die in scene.dice:
            self._set_uniforms(die, canvas)
            gl.glDrawArrays(_GL_TRIANGLES, 0, self._vertex_count)
        for place in range(len(_ATTRIBUTES)):
            self._program.disableAttributeArray(place)
        self._mesh.release()
        gl.glDisable(_GL_CULL_FACE)
        gl.glDisable(_GL_BLEND)

    def _blit(self, texture: int, target: QRectF, canvas: QWidget) -> None:
        transform = QOpenGLTextureBlitter.targetTransform(target, canvas.rect())
        self._blitter.blit(texture, transform, QOpenGLTextureBlitter.Origin.OriginTopLeft)

    def _set_uniforms(self, die: Die, canvas: QWidget) -> None:
        program, shot = self._program, die.shot
        to_clip = QMatrix4x4()
        to_clip.ortho(QRectF(canvas.rect()))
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
            "pixel": shot.distance / shot.focus / canvas.devicePixelRatioF(),
            "core": cube.CORE,
            "pipRadius": cube.PIP_RADIUS,
            "pipSpacing": cube.PIP_SPACING,
        }.items():
            program.setUniformValue1f(place(name), number)


def _rgb(colour: QColor) -> QVector3D:
    return QVector3D(colour.redF(), colour.greenF(), colour.blueF())
