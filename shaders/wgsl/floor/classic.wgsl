// Classic's floor, and the glow of its far life.

// Layers of a summary, after the eggs' light: creatures' light, and the same in the summary before.
const CREATURES_NOW = 1;
const CREATURES_BEFORE = 2;

fn water_colour(light: vec2f, warmth: f32) -> vec3f {
    let day = frame.daylight;
    let twilight = 4.0 * day * (1.0 - day);
    var colour = mix(vec3f(0.022, 0.032, 0.13), vec3f(0.008, 0.115, 0.245), day);
    colour += twilight * twilight * vec3f(0.035, -0.012, 0.02);
    if frame.view != VIEW_EVERYTHING {
        return colour * 0.7;
    }
    colour += warmth * warmth * vec3f(0.014, 0.048, 0.0);
    colour *= 0.62 + light.y * 0.6;
    return colour + light.x * mix(vec3f(0.015, 0.035, 0.1), vec3f(0.04, 0.18, 0.19), day);
}

// The glow of life too small to draw one by one. Some of it lingers as haze around the sprites.
fn glow_of_life(place: vec2f, detail: f32) -> vec3f {
    let haze = 0.42 * falloff(frame.cell_px - 4.0, 16.0);
    let strength = mix(1.0, haze, detail) * frame.exposure;
    if frame.view == VIEW_EGGS {
        return summarised(place, WITH_TEMPERATURE).rgb * strength;
    }
    if strength == 0.0 || !(frame.view == VIEW_EVERYTHING || frame.view == VIEW_CREATURES) {
        return vec3f(0.0);
    }
    let before = summarised(place, CREATURES_BEFORE).rgb;
    return mix(before, summarised(place, CREATURES_NOW).rgb, frame.glow_fade) * strength;
}

fn floor_colour(place: vec2f, near: Nearby, far: vec4f, light: vec2f, detail: f32) -> vec3f {
    let colour = water_colour(light, mix(far.a, near.warmth, detail));
    if IS_CLOSE && !READS_SUMMARY {
        return colour;
    }
    let glow = glow_of_life(place, detail) * (0.55 + 0.9 * light.y + 0.9 * light.x);
    // The glow replaces the floor's colour, as adding the two would look grey.
    return colour * saturate(1.0 - 2.0 * glow.r) + glow;
}
