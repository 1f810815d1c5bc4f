// Geometry and paint. Like body.wgsl, this is Rust as well as WGSL.

const ROW_PITCH: f32 = 0.8660254;

fn heading(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

// `p` rotated into a frame whose x axis is `facing`.
fn seen_facing(p: vec2f, facing: vec2f) -> vec2f {
    return vec2f(dot(p, facing), p.y * facing.x - p.x * facing.y);
}

// How much of a pixel a shape covers, given the signed distance to it in pixels.
fn coverage(distance_px: f32) -> f32 {
    return saturate(0.5 - distance_px);
}

// 1 at no distance, easing to 0 at `reach`.
fn falloff(distance: f32, reach: f32) -> f32 {
    let rest = saturate(1.0 - distance / reach);
    return rest * rest;
}

// Paints an opaque colour over a premultiplied one.
fn over(under: vec4f, colour: vec3f, cover: f32) -> vec4f {
    return mix(under, vec4f(colour.x, colour.y, colour.z, 1.0), cover);
}

// Folds the plane into the sixth of it around +x.
fn fold_six(p: vec2f) -> vec2f {
    let mirrored = abs(p);
    let turned = seen_facing(mirrored, vec2f(0.5, ROW_PITCH));
    return select(mirrored, vec2f(turned.x, abs(turned.y)), turned.x > mirrored.x);
}

// The signed distance to a rounded hexagon with a flat side ahead.
fn body_distance(folded: vec2f) -> f32 {
    let beyond = folded - vec2f(0.68, min(folded.y, 0.3926));
    return length(beyond) * sign(beyond.x) - 0.32;
}

fn oval(p: vec2f, centre: vec2f, axis: vec2f, radii: vec2f) -> f32 {
    return (length(seen_facing(p - centre, axis) / radii) - 1.0) * min(radii.x, radii.y);
}

// The distance to the line between two points.
fn off_line(p: vec2f, start: vec2f, end: vec2f) -> f32 {
    let along = end - start;
    return length(p - start - along * saturate(dot(p - start, along) / dot(along, along)));
}
