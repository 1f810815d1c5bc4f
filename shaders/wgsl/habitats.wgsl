// The colour of Wild's ground. Shares of the habitats come as meadow, frost, moss and flint.

// The layer of a summary that holds their shares.
const HABITATS = 1;

const BARE_EARTH = vec3f(0.25, 0.16, 0.09);

// 0 when zoomed in, and 1 when far enough out for the land to be drawn as a relief map.
fn charted() -> f32 {
    return 1.0 - smoothstep(2.0, 2.9, frame.band_px);
}

fn share_of(habitat: u32) -> vec4f {
    return vec4f(vec4u(habitat) == vec4u(0u, 1u, 2u, 3u));
}

fn habitat_floor(shares: vec4f, light: vec2f, warmth: f32, lushness: f32) -> vec3f {
    let grounds = palette.habitats;
    var colour = grounds[0].rgb * shares.x + grounds[1].rgb * shares.y + grounds[2].rgb * shares.z + grounds[3].rgb * shares.w;
    // Grazed ground shows the earth, but keeps enough of its colour to be told apart.
    colour = mix(colour, BARE_EARTH, 0.55 * (1.0 - lushness));
    // Warmer in summer and paler in winter.
    colour *= 1.0 + frame.summer * vec3f(0.1, 0.04, -0.12);
    colour += max(-frame.summer, 0.0) * vec3f(0.012, 0.014, 0.03);
    colour *= mix(vec3f(0.6, 0.62, 0.9), WHITE, frame.daylight);
    colour *= mix(vec3f(0.8, 0.92, 1.12), vec3f(1.2, 1.06, 0.9), warmth);
    colour *= 0.72 + light.y * 0.5;
    return colour + light.x * (colour * 0.5 + vec3f(0.015, 0.09, 0.1) * (0.4 + 0.6 * frame.daylight));
}

// Dive lighting: the cell lights the floor, ground that chills it is frosted, and warm ground glows at night.
fn as_dived(ground: vec3f, place: vec2f, warmth: f32, light: vec2f) -> vec3f {
    if frame.immersion <= 0.0 {
        return ground;
    }
    let has_cold = f32(frame.least_warmth > 0.0);
    let spare = warmth - frame.least_warmth;
    let rime = vec3f(0.015, 0.03, 0.08) * (0.5 + light.y) * (1.0 - smoothstep(-0.03, 0.0, spare));
    let lamp = lamplight(place);
    let lit = (ground + rime) * (0.68 + 0.3 * frame.daylight + 0.8 * lamp) + vec3f(0.02, 0.12, 0.13) * lamp * lamp;
    let night = max(frame.chill, 1.0 - smoothstep(0.1, 0.26, frame.daylight));
    let heat = smoothstep(-0.05, 0.02, spare) * night * has_cold;
    let embers = mix(vec3f(0.6, 0.14, 0.1), vec3f(0.9, 0.42, 0.1), smoothstep(-0.02, 0.1, spare));
    return mix(ground, mix(lit, embers * (0.5 + 0.7 * light.y + 1.1 * light.x), 0.7 * heat), frame.immersion);
}
