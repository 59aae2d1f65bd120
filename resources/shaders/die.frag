// Lights a rounded die, hollows its pips and smooths its outline. Lengths are in half edges, and
// vectors are in the die's own axes unless they say otherwise.

#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif

uniform mat3 toView;
uniform vec3 eye;
uniform vec3 faceColour;
uniform vec3 pipColour;
uniform float pixel;
uniform float core;
uniform float pipRadius;
uniform float pipSpacing;

varying vec3 point;
varying vec3 right;
varying vec3 up;
varying vec4 pipGroups;  // 1 if the face has: the centre, each diagonal, the middle row

// In view space. painter_canvas.py has the same lighting.
const vec3 LIGHT = vec3(-0.35, 0.62, 0.70);
const vec3 GLOSS = vec3(-0.46, 0.63, 0.626);
const vec3 SHADE = vec3(0.5, 0.5, 0.6);
const vec3 SHEEN = vec3(-0.9, 1.2, 0.0);  // a die is palest here, so that no face looks flat

// Pips fade as a face turns edge on: they neither shimmer nor rival the face on top.
const float PIPS_FADE = 0.4;

vec3 lit(vec3 colour, vec3 viewNormal, float polish) {
    vec3 light = mix(SHADE, vec3(1.0), smoothstep(-0.45, 0.9, dot(viewNormal, LIGHT)));
    float gloss = max(dot(viewNormal, GLOSS), 0.0);
    gloss *= gloss * gloss;
    gloss *= gloss;
    gloss *= gloss;  // to the 12th power: in software, pow() costs far more
    float glint = gloss * gloss;
    float grazing = 1.0 - max(viewNormal.z, 0.0);
    float shine = gloss * (0.3 + 0.45 * glint * glint) + 0.16 * grazing * grazing * grazing;
    // Nothing is quite black, or its shape would be lost.
    return mix(max(colour, 0.1) * light, vec3(1.0), min(shine * polish, 1.0));
}

// How far inside the die's outline this fragment is. Fading the last pixel smooths the outline at
// a fraction of what multisampling costs in software. The outline is the core's hexagon, grown by
// the rounding: measure to its three pairs of sides, and to the nearest corner's arc.
float depthInOutline(vec3 surface, vec3 normal, vec3 view) {
    vec3 slant = abs(view);
    vec3 sides = (core * (slant.yzx + slant.zxy) - abs(cross(surface, view)))
        * inversesqrt(max(1.0 - view * view, 0.0001));
    vec3 outward = normal - view * dot(normal, view);
    outward /= max(length(outward), 0.0001);
    float arc = core * dot(abs(outward), vec3(1.0)) - dot(surface, outward);
    return min(min(sides.x, sides.y), min(sides.z, arc)) + 1.0 - core;
}

void main() {
    vec3 onCore = clamp(point, -core, core);
    vec3 normal = normalize(point - onCore);
    vec3 view = normalize(eye - point);
    float cover = clamp(depthInOutline(point, normal, view) / pixel, 0.0, 1.0);

    // The nearest of the nine places for a pip, and whether this face has one there.
    vec2 onFace = vec2(dot(point, right), dot(point, up));
    vec2 place = clamp(floor(onFace / pipSpacing + 0.5), -1.0, 1.0);
    float diagonal = place.x * place.y;
    float hasPip = dot(pipGroups, vec4(
        place == vec2(0.0), diagonal > 0.5, diagonal < -0.5, place.x != 0.0 && place.y == 0.0));
    hasPip *= clamp(dot(normal, view) / PIPS_FADE, 0.0, 1.0);
    vec2 offset = (onFace - place * pipSpacing) / pipRadius;
    float radius = length(offset);
    vec3 fromPip = right * offset.x + up * offset.y;

    // A pixel covers more of a face that slopes away.
    float slope = dot(fromPip, view) / max(radius * dot(normal, view), 0.05);
    float blur = min(pixel * sqrt(1.0 + slope * slope) / pipRadius, 0.6);
    float paint = hasPip * clamp((1.0 - radius) / blur + 0.5, 0.0, 1.0);
    float lip = hasPip * (1.0 - smoothstep(1.0, 1.22, radius));

    // A pip is a bowl: its walls face its middle, and the wall nearest the lamp shades it.
    vec3 dented = toView * normalize(normal - fromPip * lip * 0.65);
    vec3 colour = lit(mix(faceColour, pipColour, paint), dented, 1.0 - 0.55 * paint);
    vec2 toLamp = vec2(dot(toView * right, GLOSS), dot(toView * up, GLOSS));
    colour *= 1.0 - 0.35 * paint * smoothstep(0.7, 1.35, length(offset + toLamp * 0.6));

    float sheen = clamp(dot(toView * point, SHEEN) / dot(SHEEN, SHEEN), -1.0, 1.0);
    colour *= 1.0 + 0.16 * min(sheen, 0.0);
    gl_FragColor = vec4(mix(colour, vec3(1.0), 0.2 * max(sheen, 0.0)), 1.0) * cover;
}
