// The sharp part of a mark, close up: charred stalks, glowing cracks, a crystal of ice, or bones.

struct Varying {
    @builtin(position) position: vec4f,
    // In its radii.
    @location(0) p: vec2f,
    // Its radius in pixels, its opacity, and where it reads its noise.
    @location(1) @interpolate(flat, either) state: vec4f,
    @location(2) @interpolate(flat, either) kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mark: Sprite) -> Varying {
    let kind = mark.facts.x;
    let scatter = scatter_of(mark);
    let luck = fract(scatter.x * 7.0 + scatter.y * 3.0);
    var radius = 0.17 + 0.2 * luck * luck;
    var angle = scatter.x * 0.45;
    var opacity = freshness(mark) * smoothstep(9.0, 18.0, frame.cell_px);
    if kind == EMBERS {
        radius = 0.52;
        angle *= 7.0;
        opacity *= 0.5 + 0.15 * wave(0.6, luck);
    } else if kind == BONES {
        radius = 0.46;
    }
    let p = quad_corner(index);
    let place = centre_of(mark) + scatter * (0.54 - radius) + turned_to(p, heading(angle)) * radius;
    return Varying(to_clip(place), p, vec4f(radius * frame.cell_px, opacity, scatter * 3.0), kind);
}

fn charred_stalks(p: vec2f, px: f32) -> vec4f {
    let side = vec2f(abs(p.x), p.y);
    let stalks = min(off_line(p, vec2f(0.0, 0.6), vec2f(0.08, -0.8)), off_line(side, vec2f(0.15, 0.6), vec2f(0.6, -0.2)));
    let heap = over(vec4f(0.0), vec3f(0.3, 0.29, 0.29), 0.8 * coverage((length((p - vec2f(0.0, 0.6)) * vec2f(0.4, 1.0)) - 0.33) * px));
    return over(heap, vec3f(0.2, 0.18, 0.17), coverage((stalks - 0.08) * px));
}

fn glowing_cracks(p: vec2f, noise_at: vec2f) -> vec4f {
    let off_crack = pattern(p * 0.06 + noise_at).a;
    let heat = falloff(off_crack, 0.22);
    return vec4f(vec3f(1.0, 0.35 + 0.55 * heat, 0.3 * heat) * heat * 1.4, 0.3 + 0.5 * heat) * saturate(2.0 - 2.0 * dot(p, p));
}

fn ice_crystal(p: vec2f, px: f32) -> vec4f {
    let arm = fold_six(p);
    let crystal = min(off_line(arm, vec2f(0.0), vec2f(0.85, 0.0)), off_line(arm, vec2f(0.42, 0.0), vec2f(0.64, 0.24))) - 0.055;
    return over(vec4f(0.1, 0.2, 0.36, 0.45) * coverage((crystal - 0.07) * px), WHITE, coverage(crystal * px));
}

fn skull_and_bones(p: vec2f, px: f32) -> vec4f {
    let along = seen_facing(abs(p - vec2f(0.0, 0.12)), vec2f(0.82, 0.572));
    let bone = min(max(abs(along.y) - 0.07, along.x - 0.85), length(vec2f(along.x - 0.85, abs(along.y) - 0.08)) - 0.11);
    let crossed = over(vec4f(INK, 1.0) * 0.8 * coverage((bone - 0.07) * px), BONE_WHITE * 0.85, coverage(bone * px));
    return with_skull(crossed, p / 0.58, px * 0.58);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
    var paint: vec4f;
    if in.kind == ASH {
        paint = charred_stalks(in.p, in.state.x);
    } else if in.kind == EMBERS {
        paint = glowing_cracks(in.p, in.state.zw);
    } else if in.kind == RIME {
        paint = ice_crystal(in.p, in.state.x);
    } else {
        paint = skull_and_bones(in.p, in.state.x);
    }
    return paint * in.state.y;
}
