// A nutrient, adrift or in a pouch. Lengths are in its radii.

// The order of `palette.nutrients`, after sugar.
const SALT = 1u;
const AMINO = 2u;
const IRON = 3u;

// The signed distance to a circle, a square, a triangle or a star of four points.
fn nutrient_distance(p: vec2f, nutrient: u32) -> f32 {
    let folded = abs(p);
    if nutrient == SALT {
        let beyond = folded - 0.62;
        return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - 0.18;
    }
    if nutrient == AMINO {
        return max(max(p.y, folded.x * ROW_PITCH - p.y * 0.5) - 0.66, length(p) - 1.16);
    }
    if nutrient == IRON {
        return max((min(folded.x, folded.y) * 2.1 + max(folded.x, folded.y) - 1.45) * 0.43, length(p) - 1.32);
    }
    return length(p) - 0.9;
}

fn with_nutrient(under: vec4f, p: vec2f, facing: vec2f, nutrient: u32, px: f32) -> vec4f {
    let colour = palette.nutrients[nutrient].rgb;
    let distance = nutrient_distance(seen_facing(p, facing), nutrient);
    let toward_light = dot(p, LIGHT);
    var candy = mix(deepened(colour), colour, saturate(0.8 + 0.6 * toward_light));
    candy = mix(candy, WHITE, falloff(max(-distance, 0.0), 0.3) * saturate(0.4 + 0.5 * toward_light));
    candy = mix(candy, WHITE, coverage((length(p - LIGHT * 0.34) - 0.16) * px) * 0.85);
    let lined = over(under, INK, coverage((distance - 0.14) * px) * 0.55);
    return over(lined, candy, coverage(distance * px));
}
