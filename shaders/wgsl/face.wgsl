// A soft body's face. Like body.wgsl, this is Rust as well as WGSL.
// It stays upright. Lengths are in radii of the face, with y down.

struct Face {
    skin: vec3f,
    px: f32,
    mood: u32,
    // Where it looks: no longer than 1.
    gaze: vec2f,
    // 0 in the middle of a blink.
    eyes_open: f32,
    // Above 0 while it absorbs.
    gape: f32,
}

// Mirrors `Mood` in grows-sim, after Calm.
const EAGER: u32 = 1;
const HAPPY: u32 = 2;
const AFRAID: u32 = 3;
const HURT: u32 = 4;
const COLD: u32 = 5;
const STRAINING: u32 = 6;
const ANGRY: u32 = 7;
const ASLEEP: u32 = 8;

// How far the lid has come down, how it slants toward the nose, the pupil's radius and the brow's height.
fn eye_shape(mood: u32) -> vec4f {
    if mood == EAGER {
        return vec4f(0.0, -0.1, 0.2, 0.43);
    }
    if mood == AFRAID {
        return vec4f(0.0, -0.55, 0.085, 0.42);
    }
    if mood == COLD {
        return vec4f(0.24, -0.4, 0.15, 0.27);
    }
    if mood == STRAINING {
        return vec4f(0.27, 0.3, 0.15, 0.09);
    }
    if mood == ANGRY {
        return vec4f(0.2, 0.6, 0.125, 0.15);
    }
    return vec4f(0.0, 0.0, 0.17, 0.0);
}

fn inked(under: vec4f, distance: f32, face: Face) -> vec4f {
    return over(under, INK, coverage(distance * face.px));
}

fn with_eye(under: vec4f, p: vec2f, face: Face) -> vec4f {
    let side = select(-1.0, 1.0, p.x > 0.0);
    let eye = p - vec2f(0.35 * side, -0.14);
    // With x away from the nose.
    let mirrored = vec2f(eye.x * side, eye.y);
    if face.mood == HURT {
        return inked(under, off_line(vec2f(mirrored.x, abs(eye.y)), vec2f(-0.15, 0.0), vec2f(0.17, 0.16)) - 0.05, face);
    }
    if face.mood == HAPPY || face.mood == ASLEEP || face.eyes_open < 0.25 {
        let arch = select(-1.0, 1.0, face.mood == HAPPY);
        let x = clamp(eye.x, -0.19, 0.19);
        return inked(under, length(vec2f(eye.x - x, (eye.y - 0.04 - arch * (3.6 * x * x - 0.08)) * 0.8)) - 0.042, face);
    }
    let shape = eye_shape(face.mood);
    let ball = oval(eye, vec2f(0.0, 0.0), vec2f(1.0, 0.0), vec2f(0.26, 0.3 * face.eyes_open));
    let lid = select(-1.0, shape.x - 0.3 - shape.y * mirrored.x - eye.y, shape.x > 0.0);
    let white = max(ball, lid);
    let pupil = (eye - face.gaze * (0.265 - shape.z)) / shape.z;
    let iris = mix(INK, deepened(face.skin) * 0.75, smoothstep(0.1, 1.1, pupil.y) * smoothstep(0.5, 0.7, length(pupil)));
    let glints = min(length(pupil - vec2f(-0.33, -0.38)) - 0.32, length(pupil - vec2f(0.38, 0.36)) - select(0.13, 0.22, face.mood == EAGER));
    let sclera = mix(SNOW, face.skin, 0.35 * smoothstep(0.0, 0.3, -eye.y));
    let dark = mix(sclera, iris, coverage((length(pupil) - 1.0) * shape.z * face.px));
    let colour = mix(dark, SNOW, coverage(glints * shape.z * face.px));
    let open = over(inked(under, white - 0.035, face), colour, coverage(white * face.px));
    if shape.w <= 0.0 {
        return open;
    }
    let inner = vec2f(-0.2, 0.2 * shape.y - shape.w);
    let outer = vec2f(0.2, -0.2 * shape.y - shape.w);
    return inked(open, off_line(mirrored - vec2f(0.0, select(1.2 * eye.x * eye.x, 0.0, shape.y > 0.0)), inner, outer) - 0.042, face);
}

// An open mouth of any outline, with a tongue whose middle is at `tongue_y`.
fn with_maw(under: vec4f, p: vec2f, maw: f32, tongue_y: f32, face: Face) -> vec4f {
    let tongue = coverage(oval(p, vec2f(0.0, tongue_y), vec2f(1.0, 0.0), vec2f(0.2, 0.15)) * face.px);
    let throat = mix(vec3f(0.25, 0.02, 0.16), vec3f(1.0, 0.45, 0.55), tongue);
    return over(inked(under, maw - 0.035, face), throat, coverage(maw * face.px));
}

fn with_lips(under: vec4f, on_face: vec2f, face: Face) -> vec4f {
    let p = on_face - vec2f(0.0, 0.36);
    let level = vec2f(1.0, 0.0);
    if face.mood == STRAINING || (face.mood == COLD && face.gape <= 0.0) {
        let bent = vec2f(p.x, p.y - 0.04 - 0.5 * p.x * p.x);
        let jaw = off_line(bent, vec2f(-0.2, 0.0), vec2f(0.2, 0.0)) - 0.105;
        let gaps = min(abs(bent.y), abs(fract(p.x * 7.0) - 0.5) / 7.0) - 0.011;
        return over(inked(under, jaw - 0.035, face), mix(SNOW, INK, coverage(gaps * face.px)), coverage(jaw * face.px));
    }
    if face.gape > 0.0 && face.mood != HURT {
        let radii = vec2f(0.27, 0.24) * face.gape;
        return with_maw(under, p, oval(p, vec2f(0.0, 0.1), level, radii), 0.12 + radii.y, face);
    }
    if face.mood == HAPPY || face.mood == EAGER {
        let radii = select(vec2f(0.19, 0.2), vec2f(0.31, 0.36), face.mood == HAPPY);
        let top = select(-0.06, -0.14, face.mood == HAPPY);
        let grin = max(oval(p, vec2f(0.0, top), level, radii), top + 0.02 - 0.3 * p.x * p.x - p.y);
        return with_maw(under, p, grin, top + radii.y + 0.02, face);
    }
    if face.mood == HURT || face.mood == AFRAID {
        let radii = select(vec2f(0.17, 0.2), vec2f(0.28, 0.28), face.mood == HURT);
        return with_maw(under, p, max(oval(p, vec2f(0.0, 0.2), level, radii), p.y - 0.17 - 0.6 * p.x * p.x), 0.28, face);
    }
    if face.mood == ASLEEP {
        return with_maw(under, p, length(p) - 0.055, 1.0, face);
    }
    let x = clamp(p.x, -0.2, 0.2);
    if face.mood == ANGRY {
        let lip = p.y - 1.3 * p.x * p.x;
        let fang = max((abs(abs(p.x) - 0.17) * 2.2 + lip - 0.19) * 0.42, -lip);
        let fanged = over(inked(under, fang - 0.025, face), SNOW, coverage(fang * face.px));
        return inked(fanged, length(vec2f(max(abs(p.x) - 0.3, 0.0), lip)) - 0.04, face);
    }
    return inked(under, length(vec2f(p.x - x, (p.y - 0.04 + 2.6 * x * x) * 0.85)) - 0.036, face);
}

fn with_face(under: vec4f, p: vec2f, face: Face) -> vec4f {
    if length(p) > 1.05 {
        return under;
    }
    let cheek = length((vec2f(abs(p.x), p.y) - vec2f(0.56, 0.26)) * vec2f(0.75, 1.0));
    let flush = select(0.55, 0.95, face.mood == HAPPY || face.mood == STRAINING);
    let blushing = over(under, vec3f(1.0, 0.5, 0.65), flush * (1.0 - smoothstep(0.04, 0.16, cheek)));
    let featured = with_lips(with_eye(blushing, p, face), p, face);
    if face.mood != AFRAID && face.mood != STRAINING {
        return featured;
    }
    let bead = p - vec2f(0.76, -0.36);
    let sweat = length(vec2f(bead.x, max(bead.y, 0.0))) - 0.09 + 0.36 * max(-bead.y, 0.0);
    return over(inked(featured, sweat - 0.025, face), vec3f(0.8, 0.95, 1.0), coverage(sweat * face.px));
}
