// No #version line: this is GLSL 1.10 and GLSL ES 1.00 at once.

attribute vec3 position;
attribute vec3 faceRight;
attribute vec3 faceUp;
attribute vec4 facePips;

uniform mat4 toClip;

varying vec3 point;
varying vec3 right;
varying vec3 up;
varying vec4 pipGroups;

void main() {
    point = position;
    right = faceRight;
    up = faceUp;
    pipGroups = facePips;
    gl_Position = toClip * vec4(position, 1.0);
}
