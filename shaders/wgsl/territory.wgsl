// Territories and their fronts. Like body.wgsl, this is Rust as well as WGSL: thumbnails use it.
//
// Each texel of a coarse grid names the lineage that leads there, and by what margin. Counting a
// rival's margin as negative gives a smooth field that is zero on the front, sharp at any zoom.

fn signed_margins(badge: f32, badges: vec4f, margins: vec4f) -> vec4f {
    return margins * vec4f(
        select(-1.0, 1.0, badges.x == badge),
        select(-1.0, 1.0, badges.y == badge),
        select(-1.0, 1.0, badges.z == badge),
        select(-1.0, 1.0, badges.w == badge),
    );
}

// The weights of four texels, in row order, at `part` of the way across and down between them.
fn corner_weights(part: vec2f) -> vec4f {
    return vec4f(1.0 - part.x, part.x, 1.0 - part.x, part.x) * vec4f(1.0 - part.y, 1.0 - part.y, part.y, part.y);
}

// Pairs a badge with its margin here, and keeps the better of that and `best`.
fn better_claim(best: vec2f, badge: f32, badges: vec4f, weighted: vec4f) -> vec2f {
    let margin = dot(signed_margins(badge, badges, weighted), vec4f(1.0, 1.0, 1.0, 1.0));
    return select(best, vec2f(badge, margin), margin > best.y);
}

// The leader's badge and its margin.
fn claim_between(badges: vec4f, margins: vec4f, part: vec2f) -> vec2f {
    let weighted = margins * corner_weights(part);
    let upper = better_claim(better_claim(vec2f(0.0, -9.0), badges.x, badges, weighted), badges.y, badges, weighted);
    return better_claim(better_claim(upper, badges.z, badges, weighted), badges.w, badges, weighted);
}

// From one lineage's signed margins: its margin here, and the distance to its front in texels.
fn front_between(field: vec4f, part: vec2f) -> vec2f {
    let upper = mix(field.x, field.y, part.x);
    let lower = mix(field.z, field.w, part.x);
    let slope = vec2f(mix(field.y - field.x, field.w - field.z, part.y), lower - upper);
    let margin = mix(upper, lower, part.y);
    return vec2f(margin, margin / (length(slope) + 0.02));
}

// A territory's fill, premultiplied. As `fill` falls, only a band along its border remains.
fn territory_wash(colour: vec3f, margin: f32, crowd: f32, fill: f32) -> vec4f {
    let shore = falloff(max(margin, 0.0), 1.15);
    // Dim yellow would look khaki and dim white grey, so yellow stays bright and the rest are tinted blue.
    let yellowness = saturate(min(colour.x, colour.y) - colour.z);
    let brightness = mix(0.17 + 0.3 * crowd + 0.55 * shore, 1.0, 0.3 * yellowness);
    let deep = colour * mix(colour, vec3f(1.0, 1.0, 1.0), 0.1 + 0.9 * brightness * brightness) * brightness;
    let wash = deep + vec3f(0.0, 0.01, 0.2) * (1.0 - brightness) * falloff(yellowness, 1.0);
    return vec4f(wash.x, wash.y, wash.z, 1.0) * mix(0.75 * shore * shore, 1.0, fill);
}

// A bright line with a dark edge, as premultiplied paint. `front` is in widths of the line, which is
// `line_px` wide.
fn front_line(colour: vec3f, margin: f32, front: f32, line_px: f32) -> vec4f {
    let lit = mix(colour, vec3f(1.0, 1.0, 1.0), 0.28) * coverage((0.3 - front) * line_px);
    let cover = coverage((abs(front - 0.6) - 0.7) * line_px) * saturate(2.2 - 4.0 * margin);
    return vec4f(lit.x, lit.y, lit.z, 1.0) * cover;
}
