// The soft part of a mark: firelight, scorched or frozen ground, or the mist of a plague.

struct Varying {
    @builtin(position) position: vec4f,
    @location(0) p: vec2f,
    // Premultiplied, at its middle.
    @location(1) @interpolate(flat, either) paint: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mark: Sprite) -> Varying {
    let kind = mark.facts.x;
    let share = sqrt(marked_share(mark));
    let luck = grain_of(mark.cell);
    var centre = centre_of(mark);
    var radius = 1.25 * block_cells(mark);
    // A stain narrower than a few texels would sparkle, and one of fire or plague must be seen on the largest map.
    var least_px = max(1.6 * frame.floor_px, 6.0);
    var paint: vec4f;
    if kind == FLAME {
        let flicker = 0.85 + 0.15 * wave(2.3, luck);
        radius *= 1.7;
        least_px = 3.2 * least_flame_px();
        // Widened lights overlap, so each is dimmer.
        let dilution = clamp(radius * frame.cell_px / least_px, 0.25, 1.0);
        paint = vec4f(0.46, 0.11, 0.01, 0.42) * flicker * (1.0 - 0.5 * mark.shares.x) * dilution;
    } else if kind == ASH {
        let smouldering = falloff(mark.shares.x, 0.035) * (0.3 + luck);
        paint = vec4f(vec3f(0.05, 0.045, 0.045) * (0.4 + 1.6 * luck) + vec3f(0.5, 0.08, 0.0) * smouldering, 0.92) * share;
    } else if kind == EMBERS {
        let heat = (1.0 - 0.6 * mark.shares.x) * (0.8 + 0.2 * wave(0.6, luck));
        paint = vec4f(vec3f(0.56, 0.1 + 0.14 * luck * heat, 0.02) * heat, 0.7) * share;
    } else if kind == RIME {
        paint = vec4f(0.68 + 0.1 * luck, 0.84 + 0.05 * luck, 1.0, 1.0) * (0.55 - 0.3 * frame.immersion) * share;
    } else if kind == BONES {
        paint = vec4f(0.3, 0.28, 0.27, 1.0) * 0.6 * share;
    } else {
        let behind = (frame.tick_fraction - 1.0) * f32(mark.facts.w > 0u);
        centre += heading((f32(mark.facts.w) - 1.0) * SIXTH_TURN) * behind;
        radius *= 1.35;
        least_px = 17.0;
        let churn = 0.5 + 0.5 * wave(0.4, centre_of(mark).x / radius * 0.11 + centre_of(mark).y / radius * 0.07);
        paint = vec4f(mix(vec3f(0.1, 0.0, 0.16), vec3f(0.4, 0.0, 0.42), churn), 1.0) * 0.8;
    }
    if kind != FLAME {
        paint *= freshness(mark);
    }
    let p = quad_corner(index);
    return Varying(to_floor(centre + p * max(radius, least_px / frame.cell_px)), p, paint);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    return in.paint * falloff(dot(in.p, in.p), 1.0);
}
