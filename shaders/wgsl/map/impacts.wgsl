// The pieces of a tool's first moments, which grows-scene lays out each frame.

// Mirrors `ImpactPiece` in grows-scene.
struct ImpactPiece {
    // Its centre, and the way from there to its front end.
    @location(0) placing: vec4f,
    // Premultiplied.
    @location(1) paint: vec4f,
    // Its shape, its width as a share of its length, and the impact's progress from 0 to 1.
    @location(2) build: vec3f,
}

// Mirrors `Shape`.
const FLASH = 0.0;
const RING = 1.0;
const FIREBALL = 2.0;
const DISC = 3.0;

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) paint: vec4f,
    // Its shape, its half width in pixels, and the progress.
    @location(2) @interpolate(flat, either) state: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, piece: ImpactPiece) -> Varying {
    let p = quad_corner(index);
    let place = piece.placing.xy + turned_to(p * vec2f(1.0, piece.build.y), piece.placing.zw);
    let px = length(piece.placing.zw) * piece.build.y * frame.cell_px;
    return Varying(to_clip(place), p, piece.paint, vec3f(piece.build.x, px, piece.build.z));
}

// It billows, and cools to smoke from the edge inward.
fn fireball(p: vec2f, r: f32, progress: f32) -> vec4f {
    let billows = pattern(p * (0.3 - 0.1 * progress) + 0.3);
    let depth = 0.68 + 0.3 * billows.g + 0.12 * billows.r - r;
    let heat = 0.7 - 1.75 * progress + 0.75 * depth + 0.7 * (billows.g - 0.5) + 0.35 * billows.r;
    let dull = mix(vec3f(0.14, 0.11, 0.11), vec3f(0.9, 0.17, 0.03), smoothstep(-0.1, 0.22, heat));
    let colour = mix(mix(dull, vec3f(1.0, 0.68, 0.1), smoothstep(0.22, 0.6, heat)), SNOW, smoothstep(0.6, 1.1, heat));
    return vec4f(colour, 1.0) * saturate(min(depth, 1.0 - r) * 14.0);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let shape = in.state.x;
    if shape == FLASH {
        return in.paint;
    }
    let r = length(in.p);
    if r > 1.0 {
        return vec4f(0.0);
    }
    let inside = saturate((1.0 - r) * in.state.y);
    if shape == RING {
        return in.paint * inside * (0.7 * falloff(1.0 - r, 0.3) + 0.7 * falloff(1.0 - r, 0.08));
    }
    if shape == DISC {
        return in.paint * inside * (0.45 + 0.5 * falloff(1.0 - r, 0.3));
    }
    if shape == FIREBALL {
        return fireball(in.p, r, in.state.z) * in.paint.a;
    }
    // Debris: a bright head and a fading tail.
    return in.paint * inside * saturate(0.7 + 0.7 * in.p.x);
}
