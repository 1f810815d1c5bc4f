// A sprite's instance data. Mirrors `Sprite` in grows-scene.

struct Sprite {
    @location(0) cell: vec2i,
    // The level, then three small numbers whose meaning depends on the shader.
    @location(1) facts: vec4u,
    // A fraction from 0 to 1, and a random seed.
    @location(2) shares: vec2f,
    // In Wild: its lineage's badge, a byte of organs and its sign. Then its body parts and coat, at four bits each.
    @location(3) heritage: vec2u,
}

// A body is painted with this much energy, and lightened or deepened from there as it is drawn.
const RESTING_ENERGY = 0.55;
// As `wild_eyes` gives them.
const CLASSIC_EYES = vec3f(0.27, 0.4, 0.32);

// What is drawn around a creature. Mirrors `Sign` in grows-scene.
const SICK = 1u;
const KILLED = 2u;
const CHASING = 3u;
const FLEEING = 4u;
const PLAGUED = 5u;

fn sign_of(sprite: Sprite) -> u32 {
    return sprite.heritage.x >> 24u;
}

fn is_sick(sprite: Sprite) -> bool {
    return sign_of(sprite) == SICK || sign_of(sprite) == PLAGUED;
}

fn centre_of(sprite: Sprite) -> vec2f {
    return place_of(sprite.cell);
}

// What the player's cell has eaten shrinks into it.
fn unless_eaten(sprite: Sprite, place: vec2f) -> vec2f {
    return mix(place, frame.swimmer_centre, swallowed(offset_of(sprite.cell)));
}

// Rises from 0 to 1 and falls back as `t` goes from `start` to `end`.
fn pulse(start: f32, end: f32, t: f32) -> f32 {
    let part = saturate((t - start) / (end - start));
    return 4.0 * part * (1.0 - part);
}
