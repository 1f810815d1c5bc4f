// A fly's blast, over three minutes: a flash, a ball of fire, a shock wave and sparks.
// Facts: which fly it was, and its age in minutes.

struct Varying {
    @builtin(position) position: vec4f,
    // In radii of the seven cells that it covers.
    @location(0) p: vec2f,
    @location(1) @interpolate(flat, either) colour: vec3f,
    // The radius in pixels, progress and a seed.
    @location(2) @interpolate(flat, either) state: vec3f,
}

const EXTENT = 1.9;

@vertex
fn vertex(@builtin(vertex_index) index: u32, blast: Sprite) -> Varying {
    let radius = max(1.45, clamp(4.0 + 2.0 * frame.cell_px, 5.0, 13.0) / frame.cell_px);
    var out: Varying;
    out.p = quad_corner(index) * EXTENT;
    out.position = to_clip(centre_of(blast) + out.p * radius);
    out.colour = palette.things[blast.facts.x].rgb;
    out.state = vec3f(radius * frame.cell_px, (f32(blast.facts.y) + frame.tick_fraction) / 3.0, blast.shares.y);
    return out;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let px = in.state.x;
    let left = 1.0 - in.state.y;
    let spread = 1.0 - left * left * left * left;
    let r = length(in.p);
    let deep = in.colour * in.colour * in.colour;
    var light = deep * falloff(r, EXTENT) * left * 1.8;

    // The ball billows, and burns out from the middle.
    let billows = pattern(in.p / (0.5 + spread) * 0.22 + in.state.z * vec2f(5.0, 11.0));
    let ball = r - (0.35 + 0.88 * spread) * (0.7 + 0.35 * billows.g + 0.2 * billows.r);
    let heat = saturate(left * 1.9 - 0.75 + 0.5 * billows.r - 0.75 * abs(r - 1.1 * in.state.y));
    let flame = mix(mix(deep * vec3f(0.9, 0.45, 0.9), in.colour, smoothstep(0.15, 0.55, heat)), WHITE, smoothstep(0.55, 0.95, heat));
    let fire = coverage(ball * px * 0.35) * smoothstep(0.0, 0.25, heat);

    let shock = abs(r - 0.45 - 1.25 * spread) - 0.035 * left;
    light += mix(in.colour, WHITE, 0.5) * (coverage(shock * px) + 0.5 * falloff(max(shock, 0.0), 0.16)) * left * left;
    let around = atan2(in.p.y, in.p.x + 1e-6) / TAU * 14.0 + 7.0;
    let luck = fract(floor(around) * 0.618 + in.state.z * 17.0);
    let spark = length(vec2f((r - spread * (1.2 + 0.55 * luck)) * 0.3, (fract(around) - 0.5) * r * TAU / 14.0));
    light += mix(in.colour, WHITE, 0.6) * coverage((spark - 0.035 * left) * px + 0.3) * saturate(left * 3.0);
    return over(vec4f(light, 0.0), flame, fire);
}
