// How a creature acts out its deed, and what it is coloured by.
// Facts: level, head, deed, and the direction that the deed names. Shares: energy.

// Mirrors `Act` in grows-scene.
const HATCHED = 1u;
const MOVED = 2u;
const SPUN = 3u;
const BUMPED = 4u;
const ATE = 5u;
const COMBINED = 6u;
const LAID = 7u;
// A creature being eaten or merged, which slides into the other.
const ABSORBED = 8u;
// The ghost of one that starved. In place of a direction it has its age in minutes.
const STARVED = 9u;

struct Pose {
    offset: vec2f,
    angle: f32,
    level: u32,
    scale: f32,
    stretch: f32,
    eyes: f32,
    mouth: f32,
    flash: f32,
    // How far a ghost has gone.
    faded: f32,
}

// Every deed ends at rest, so that a paused world shows its true state.
fn pose_of(creature: Sprite) -> Pose {
    let t = frame.tick_fraction;
    var pose = Pose(vec2f(0.0), f32(creature.facts.y) * SIXTH_TURN, creature.facts.x, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0);
    let ahead = heading(pose.angle);
    let named = f32(creature.facts.w) * SIXTH_TURN;
    let eased = smoothstep(0.0, 1.0, t);
    let deed = creature.facts.z;
    if deed == MOVED {
        pose.offset = stride_of(creature);
        pose.stretch += 0.07 * pulse(0.0, 1.0, t);
        pose.mouth = f32(sign_of(creature) == CHASING);
    } else if deed == SPUN {
        let turn = fract((named - pose.angle) / TAU + 0.5) - 0.5;
        pose.angle += turn * TAU * (1.0 - eased);
    } else if deed == BUMPED {
        pose.offset = ahead * 0.12 * pulse(0.0, 0.8, t);
        pose.stretch -= 0.16 * pulse(0.25, 0.8, t);
        pose.eyes = 1.0 - pulse(0.15, 0.95, t);
    } else if deed == ATE {
        pose.offset = ahead * 0.22 * pulse(0.0, 0.9, t);
        pose.mouth = pulse(0.0, 0.85, t);
        pose.scale += 0.14 * pulse(0.55, 1.0, t);
    } else if deed == COMBINED {
        pose.offset = heading(named) * 0.18 * pulse(0.0, 0.7, t);
        pose.level -= u32(t < COMBINED_AT && pose.level > 1u);
        pose.scale += 0.18 * pulse(0.35, 1.0, t);
        pose.flash = 0.6 * pulse(0.25, 0.65, t);
    } else if deed == LAID {
        pose.stretch -= 0.14 * pulse(0.0, 0.7, t);
        pose.eyes = 1.0 - pulse(0.0, 0.8, t);
    } else if deed == HATCHED {
        pose.scale = mix(0.35, 1.0, smoothstep(0.0, 0.7, t)) + 0.12 * pulse(0.4, 1.0, t);
        pose.flash = 0.8 * falloff(t, 0.7);
        pose.eyes = smoothstep(0.3, 0.7, t);
    } else if deed == ABSORBED {
        pose.offset = heading(named) * (1.0 - smoothstep(0.0, 0.75, t));
        pose.scale = 1.0 - smoothstep(0.3, 0.8, t);
        pose.mouth = 0.4;
    } else if deed == STARVED {
        pose.faded = (f32(creature.facts.w) + t) / 3.0;
        pose.angle = TAU / 4.0;
        pose.offset = vec2f(0.06 * sin(pose.faded * 9.0), -0.7 * pose.faded);
        pose.scale = 1.0 - 0.45 * pose.faded;
        pose.eyes = 0.0;
    }
    if frame.rearing > 0.0 && distance(centre_of(creature) + pose.offset, frame.biter) < 0.4 {
        let aim = atan2(frame.bite_way.y, frame.bite_way.x + 1e-6);
        pose.angle += (fract((aim - pose.angle) / TAU + 0.5) - 0.5) * TAU * frame.rearing;
        pose.offset += frame.bite_way * 0.7 * frame.lunge;
        pose.scale += 0.4 * frame.rearing;
        pose.mouth = max(pose.mouth, frame.rearing);
    }
    return pose;
}

// 0 while creatures are specks, and 1 once their deeds can be followed.
fn closeness() -> f32 {
    return smoothstep(8.0, 24.0, frame.cell_px);
}

// In cells, before any deed swells it.
fn radius_of(level: u32) -> f32 {
    return select(classic_radius(f32(level), frame.cell_px), wild_radius(f32(level), frame.cell_px), frame.is_wild == 1u);
}

fn colour_of(creature: Sprite, level: u32) -> vec3f {
    return select(palette.levels[level].rgb, colour_of_badge(creature.heritage.x), frame.is_wild == 1u);
}

// How far toward white it is drawn. Wild's specks are paled, to show on their own territory.
fn pallor_of(flash: f32) -> f32 {
    let wild = max(flash * closeness(), 0.15 * (1.0 - smoothstep(5.0, 14.0, frame.cell_px)));
    return select(flash * mix(0.3, 1.0, closeness()), wild, frame.is_wild == 1u);
}

// When zoomed out, low levels are dimmed so that high levels and borders stand out.
fn opacity_of(creature: Sprite, level: u32) -> f32 {
    let classic = mix(saturate(0.36 + 0.09 * f32(level)), 1.0, smoothstep(5.0, 28.0, frame.cell_px));
    let wild = mix(saturate(0.22 + 0.08 * f32(level)), 1.0, smoothstep(4.0, 13.0, frame.cell_px));
    let picked = select(select(wild, 1.0, frame.highlight != 0u), wild * DIMMED, is_dimmed(creature.heritage.x));
    return select(classic, picked, frame.is_wild == 1u) * frame.detail;
}

// How bright the light around it is, at its middle.
fn glow_of(creature: Sprite) -> f32 {
    let classic = mix(0.2, 1.3, creature.shares.x) * mix(1.0, 1.7, smoothstep(20.0, 60.0, frame.cell_px));
    let wild = mix(0.4, 1.0, creature.shares.x) * mix(0.4, 1.5, smoothstep(10.0, 60.0, frame.cell_px));
    let lit = select(classic, wild * f32(!is_dimmed(creature.heritage.x)), frame.is_wild == 1u);
    return lit * (1.15 - 0.25 * frame.daylight);
}

// That light at full strength, premultiplied.
fn aura_of(colour: vec3f) -> vec4f {
    return vec4f(colour * mix(colour, WHITE, 0.5), 0.5);
}

// The offset of a step in progress. Unlike `pose_of`, it leaves out lunges.
fn stride_of(creature: Sprite) -> vec2f {
    let t = frame.tick_fraction;
    let behind = (mix(t, smoothstep(0.0, 1.0, t), 0.4) - 1.0) * f32(creature.facts.z == MOVED);
    return heading(f32(creature.facts.y) * SIXTH_TURN) * behind;
}
