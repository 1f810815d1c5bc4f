// The body parts and organs that the player's cell has taken from a creature, around its membrane.

// They reach this much less far than a creature's, so as not to hide what is near.
const SHORTENING = 1.3;

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) body: u32) -> Varying {
    let it = &bodies[body];
    let has_any = ((*it).body_parts | (*it).organs) != 0u;
    let p = quad_corner(index) * (*it).widest * (1.0 + (BODY_REACH - 1.0) / SHORTENING) * f32(has_any);
    return Varying(to_clip((*it).centre + p * (*it).radius), p, body);
}

fn part_of(body: u32, place: u32) -> f32 {
    return f32((bodies[body].body_parts >> (4u * place)) & 15u) / 15.0;
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    let it = &bodies[in.body];
    let px = (*it).radius * frame.cell_px;
    let r = length(in.p);
    let beyond = r / membrane_toward(in.body, in.p).x - 1.0;
    let shown = openness(in.body, in.p, px) * coverage(-(beyond + 0.03) * px);
    if shown <= 0.0 || beyond * SHORTENING > BODY_REACH - 1.0 {
        return vec4f(0.0);
    }
    let p = seen_facing(in.p, (*it).heading) / r * (1.0 + beyond * SHORTENING);
    let body = Body(
        (*it).colour, 1.0, px / SHORTENING, 1.0,
        part_of(in.body, 0u), part_of(in.body, 1u), part_of(in.body, 2u), part_of(in.body, 3u), 0.0, 0.0, part_of(in.body, 6u),
        0.0, f32((*it).organs), vec2f(0.0),
    );
    let behind = with_lower_organs(with_fur(with_leaves(vec4f(0.0), p, body), p, body), p, body);
    let torso = with_armour(with_horns(with_ears(behind, p, body), p, body), p, beyond * SHORTENING, body);
    return with_trunk(with_upper_organs(torso, p, body), p, body) * shown;
}
