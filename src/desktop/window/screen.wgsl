// Enlarges the console's picture. The texture is sRGB, so samples and results are linear light.

struct View {
    // Of the viewport, in the window's pixels.
    corner: vec2<f32>,
    // The window's pixels to one of the picture's.
    scale: vec2<f32>,
    first_line: f32,
    // 0 sharp, 1 scanlines, 2 composite.
    look: f32,
    padding: vec2<f32>,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var<uniform> view: View;

const SIZE = vec2(256.0, 240.0);
const TAU = 6.2831853;

// One triangle that covers the viewport.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn colour_at(at: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(picture, bilinear, at / SIZE, 0.0).rgb;
}

// Moves a point to the middle of its pixel, unless the window's pixel there straddles two. That one
// gets each in proportion, which is why nothing shimmers at a scale that is not whole.
fn sharpened(at: vec2<f32>) -> vec2<f32> {
    let seam = round(at);
    return seam + clamp((at - seam) * view.scale, vec2(-0.5), vec2(0.5));
}

// Puts the line on a colour carrier and takes it off again, as a television must. The console's
// carrier has a period of 1.5 pixels and starts a third of a period later on each line. Brightness
// is averaged over one period and colour over two, so colours bleed and edges fringe.
fn composite(at: vec2<f32>) -> vec3<f32> {
    let line = floor(at.y);
    var yuv = vec3(0.0);
    for (var tap = 0; tap < 12; tap++) {
        let x = at.x + (f32(tap) - 5.5) * 0.25;
        let rgb = sqrt(colour_at(sharpened(vec2(x, at.y))));
        let luma = dot(rgb, vec3(0.299, 0.587, 0.114));
        let angle = TAU * (x / 1.5 + line / 3.0);
        let carrier = vec2(sin(angle), cos(angle));
        let signal = luma + dot(vec2(0.492 * (rgb.b - luma), 0.877 * (rgb.r - luma)), carrier);
        let taper = 0.5 + 0.5 * cos(TAU * (f32(tap) - 5.5) / 12.0);
        yuv += vec3(select(0.0, signal / 6.0, tap >= 3 && tap < 9), signal * carrier * taper / 3.0);
    }
    let rgb = yuv.x + vec3(1.140 * yuv.z, -0.395 * yuv.y - 0.581 * yuv.z, 2.032 * yuv.y);
    return saturate(rgb) * saturate(rgb);
}

// The beam's strength, averaged over the height of one of the window's pixels so that it makes no
// moiré. It is brightest a little above the middle of a line, or 2× would show no gap.
fn beam(y: f32) -> f32 {
    let half_pixel = TAU * 0.5 / view.scale.y;
    return 0.85 + 0.45 * cos(TAU * (y - 0.375)) * max(sin(half_pixel) / half_pixel, 0.0);
}

@fragment
fn paint(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = (position.xy - view.corner) / view.scale + vec2(0.0, view.first_line);
    if view.look > 1.5 {
        return vec4(composite(at) * beam(at.y), 1.0);
    }
    return vec4(colour_at(sharpened(at)) * select(1.0, beam(at.y), view.look > 0.5), 1.0);
}
