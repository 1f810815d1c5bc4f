// Creatures, from their atlas tiles. Close up, warping the lookup makes them sway, look about and chew.

@group(0) @binding(7) var clamping: sampler;
@group(1) @binding(1) var atlas: texture_2d_array<f32>;

struct Varying {
    @builtin(position) position: vec4f,
    // In the atlas, and then in body radii: x ahead, y to its right.
    @location(0) uv_and_p: vec4f,
    // The page, how white it is, how grey, and its opacity.
    @location(1) @interpolate(flat, either) look: vec4f,
    // The way to the light, how far its energy is below the tile's, and its shade far from a diving cell.
    @location(2) @interpolate(flat, either) lighting: vec4f,
    // The tile's bounds, for clamping lookups.
    @location(3) @interpolate(flat, either) limits: vec4f,
    // Its swaying's phase, its tail's and trunk's swing, and a radius in the atlas.
    @location(4) @interpolate(flat, either) sway: vec4f,
    // As `wild_eyes` gives them, and where they look.
    @location(5) @interpolate(flat, either) eyes: vec4f,
    // How shut they are, how far jaws have opened or a bare mouth has, and a radius in pixels.
    @location(6) @interpolate(flat, either) face: vec4f,
    @location(7) @interpolate(flat, either) lid_colour: vec3f,
}

fn gene(creature: Sprite, part: u32) -> f32 {
    return f32((creature.heritage.y >> (4u * part)) & 15u) / 15.0;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, creature: Sprite, tile: Tile) -> Varying {
    let pose = pose_of(creature);
    let seed = creature.shares.y;
    let radius = radius_of(pose.level) * pose.scale * (1.0 + 0.02 * wave(0.5, seed));
    let facing = heading(pose.angle + 0.07 * wave(0.4, seed * 3.0));
    let jaws = gene(creature, 4u);
    let gape = 0.2 * pose.mouth * f32(jaws > 0.0 && IS_CLOSE);
    var texel = tile_corner_px(index, tile, 0.5);
    texel.x += f32(index & 1u) * gape * tile_px(tile);
    let p = from_middle(texel, tile);
    let centre = centre_of(creature) + pose.offset;

    var out: Varying;
    out.position = to_clip(unless_eaten(creature, centre + turned_to(p * vec2f(pose.stretch, 1.0 / pose.stretch) * radius, facing)));
    out.uv_and_p = vec4f(texel / PAGE_PX, p);
    let ghostliness = select(1.0, 0.8 * (1.0 - pose.faded * pose.faded) * closeness(), creature.facts.z == STARVED);
    out.look = vec4f(f32(tile.facts.w), pallor_of(pose.flash), max(smoothstep(0.0, 0.25, pose.faded), 0.65 * f32(is_sick(creature))), opacity_of(creature, pose.level) * ghostliness);
    let shade = 1.0 - 0.18 * frame.immersion * (1.0 - sqrt(lamplight(centre)));
    out.lighting = vec4f(seen_facing(LIGHT, facing) * 0.34, RESTING_ENERGY - creature.shares.x, shade);
    if !IS_CLOSE {
        return out;
    }
    let is_wild = frame.is_wild == 1u;
    out.limits = (vec4f(tile.bounds) + vec4f(0.5, 0.5, -0.5, -0.5)) / PAGE_PX;
    // Less swing with leaves or fur, which cover the tail and would be warped with it.
    let tail = 0.23 - 0.15 * max(gene(creature, 0u), gene(creature, 1u));
    let phase = TAU * fract(frame.seconds * select(1.6, 1.2, is_wild) + seed * 11.0);
    out.sway = vec4f(phase, tail, 0.18 * gene(creature, 2u), tile_px(tile) / PAGE_PX);
    let eyes = select(CLASSIC_EYES, wild_eyes(gene(creature, 5u)), is_wild);
    out.eyes = vec4f(eyes, 0.15 * wave(0.17, seed * 5.0));
    let blink = smoothstep(0.0, 0.025, abs(fract(frame.seconds * 0.21 + seed * 7.0) - 0.5));
    let shut = 1.0 - smoothstep(0.25, 0.55, pose.eyes * blink);
    out.face = vec4f(shut, gape / (0.2 + 0.72 * jaws + gape), pose.mouth * f32(jaws == 0.0), radius * frame.cell_px);
    out.lid_colour = mix(colour_of(creature, pose.level), SNOW, 0.15);
    return out;
}

fn animated(in: Varying) -> vec4f {
    let p = in.uv_and_p.zw;
    let out = max(abs(p.x + 0.12) - 0.72, 0.0);
    let swing = select(in.sway.y, in.sway.z, p.x > 0.0) * out * sin(in.sway.x - 4.0 * out) * saturate(1.2 - abs(p.y));
    let eye = vec2f(p.x, abs(p.y)) - in.eyes.xy;
    let off_eye = in.eyes.z - length(eye);
    let glance = in.eyes.w * clamp(3.0 * off_eye, 0.0, in.eyes.z);
    let bent = in.uv_and_p.xy - vec2f(max(p.x - 0.68, 0.0) * in.face.y, swing + glance) * in.sway.w;
    var body = textureSampleLevel(atlas, clamping, clamp(bent, in.limits.xy, in.limits.zw), i32(in.look.x), 0.0);
    if in.face.x + in.face.z > 0.0 {
        let px = in.face.w;
        let lash = max(abs(length(eye + vec2f(0.4 * in.eyes.z, 0.0)) - 0.8 * in.eyes.z) - 0.045, -eye.x);
        let maw = length((p - vec2f(0.76, 0.0)) * vec2f(1.3, 1.0)) - 0.36 * in.face.z + 0.04;
        body = over(body, in.lid_colour, coverage((-off_eye - 0.06) * px) * in.face.x);
        body = over(body, INK, max(coverage(lash * px) * in.face.x, coverage(maw * px) * 0.9));
    }
    return body;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let p = in.uv_and_p.zw;
    var body: vec4f;
    var deepening = 0.8 * in.lighting.z;
    if IS_CLOSE {
        body = animated(in);
        deepening = (1.1 * in.lighting.z - dot(p, in.lighting.xy)) * saturate(2.0 - 1.2 * dot(p, p));
    } else {
        body = textureSampleLevel(atlas, clamping, in.uv_and_p.xy, i32(in.look.x), 0.0);
    }
    // Squaring deepens a colour, and leaves ink and white as they are.
    var colour = body.rgb + body.rgb * (body.rgb - body.a) * deepening;
    colour = mix(colour, body.aaa, in.look.y);
    if in.look.z > 0.0 {
        colour = mix(colour, vec3f(0.85, 0.95, 1.1) * (0.5 * body.a + 0.5 * colour.g), in.look.z);
    }
    return vec4f(colour * in.lighting.w, body.a) * in.look.w;
}
