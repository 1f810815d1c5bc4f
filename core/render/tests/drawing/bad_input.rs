use crate::studio::*;
use grows_render::RenderError;
use grows_scene::{
    Brush, Camera, Frame, LevelFilter, MapBounds, MapPoint, Marker, Picture, Scene, View, portrait,
    thumbnail,
};
use grows_sim::{Genes, Hex, Hexagon, Mode};

#[test]
fn thin_and_tiny_maps_draw() {
    for (width, height) in [(4, 4), (4, 4096), (4096, 4), (5, 65)] {
        let world = world(
            &format!("width={width} height={height} levels=7 start=scattered density=100"),
            0,
        );
        let whole = Camera::showing(MapBounds::of_map(width, height), 200, 200);
        let close = camera_near(width as i32 - 1, height as i32 - 1, 50.0);
        for camera in [whole, close] {
            let picture = shot(&world, camera, View::Everything, LevelFilter::All);
            let on_map = colour_at(
                &picture,
                &camera,
                MapPoint::centre_of(Hex::at(width as i32 - 2, height as i32 - 2)),
            );
            assert!(
                on_map.unwrap()[2] > 100,
                "{width}x{height} {camera:?}: {on_map:?}"
            );
        }
        for size_px in [0, 96, u32::MAX] {
            let Picture {
                width_px,
                height_px,
                rgba,
            } = thumbnail(&world, size_px);
            assert_eq!(width_px.max(height_px), size_px.clamp(1, 1024));
            assert_eq!(rgba.len() as u32, width_px * height_px * 4);
        }
    }
}

#[test]
fn thin_and_tiny_wild_maps_draw_at_any_zoom() {
    for (width, height) in [(1, 1), (4, 4), (4, 4096), (4096, 4), (5, 65)] {
        let settings =
            format!("mode=wild width={width} height={height} start=scattered density=100");
        let world = world(&settings, 0);
        for cell_px in [0.01, 0.4, 3.4, 50.0] {
            let camera = Camera {
                width_px: 60,
                height_px: 60,
                ..camera_near(width - 1, height - 1, cell_px)
            };
            let picture = shot(&world, camera, View::Everything, LevelFilter::All);
            assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
        }
        let picture = thumbnail(&world, 96);
        assert_eq!(picture.width_px.max(picture.height_px), 96);
    }
}

#[test]
fn any_portrait_is_an_opaque_square() {
    for (colour, level, side_px, drawn_px) in
        [(0, 0, 0, 1), (255, 255, 33, 33), (16, 1, u32::MAX, 1024)]
    {
        let picture = portrait(Genes::SOUND, colour, level, side_px);
        assert_eq!((picture.width_px, picture.height_px), (drawn_px, drawn_px));
        assert_eq!(picture.rgba.len() as u32, drawn_px * drawn_px * 4);
        assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn senseless_numbers_still_give_an_opaque_picture() {
    let sound = Camera {
        width_px: 16,
        height_px: 16,
        ..camera_near(40, 40, 20.0)
    };
    for odd in [
        f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
        0.0,
        -3.0,
        1e300,
        1e-300,
    ] {
        let centre = MapPoint { x: odd, y: odd };
        for camera in [
            Camera {
                cell_px: odd,
                ..sound
            },
            Camera { centre, ..sound },
        ] {
            camera.pick(odd, odd);
            let scene = Scene::capture(&LIVING, &camera, LevelFilter::Range(255, 0), None);
            assert!(
                scene.covers(&camera, LevelFilter::Range(255, 0)),
                "{camera:?}"
            );
            let frame = Frame {
                impacts: &[],
                diving: None,
                reduced_motion: false,
                marker: Some(Marker {
                    centre: camera.centre,
                    radius_cells: f64::NAN,
                }),
                scene: &scene,
                camera,
                view: View::Everything,
                tick_fraction: odd as f32,
                ambient_seconds: odd,
                ring: Some(Brush {
                    at: camera.centre.hex(),
                    radius: u8::MAX,
                }),
                brush: Some(Brush {
                    at: camera.centre.hex(),
                    radius: u8::MAX,
                }),
                highlight: Some(u32::MAX),
                hexagons: &[7, u8::MAX].map(|level| Hexagon {
                    level,
                    centre: camera.centre.hex(),
                }),
                resolution: odd as f32,
            };
            let mut picture = renderer().picture(&frame).unwrap();
            picture.add_legend(View::Everything, Mode::Classic);
            assert!(
                picture.rgba.chunks(4).all(|pixel| pixel[3] == 255),
                "{camera:?}"
            );
        }
    }
}

#[test]
fn an_impossible_picture_is_refused_with_the_limit() {
    for (width_px, height_px) in [(0, 10), (10, 0), (8193, 10), (u32::MAX, u32::MAX)] {
        let camera = Camera {
            width_px,
            height_px,
            ..camera_near(40, 40, 20.0)
        };
        let scene = Scene::capture(&LIVING, &camera, LevelFilter::All, None);
        let error = renderer()
            .picture(&Frame::still(&scene, camera, View::Walls))
            .unwrap_err();
        assert!(matches!(error, RenderError::PictureSize { .. }));
        assert!(error.to_string().contains("1 to 8192 pixels"), "{error}");
    }
}

#[test]
fn the_widest_picture_draws_cells_from_end_to_end() {
    let world = world("width=4096 height=8 start=scattered density=100", 0);
    let camera = Camera {
        width_px: 8192,
        height_px: 8,
        ..camera_near(2000, 4, 11.5)
    };
    let picture = shot(&world, camera, View::Creatures, LevelFilter::All);
    for stretch in (0..8192).step_by(256) {
        assert!(
            (stretch..stretch + 256).any(|x| is_life(pixel(&picture, x, 5))),
            "{stretch}"
        );
    }
}

#[test]
fn a_png_holds_the_picture() {
    let camera = Camera {
        width_px: 67,
        height_px: 31,
        ..camera_near(40, 40, 20.0)
    };
    let picture = shot(&LIVING, camera, View::Everything, LevelFilter::All);
    let mut reader = png::Decoder::new(std::io::Cursor::new(picture.to_png().unwrap()))
        .read_info()
        .unwrap();
    let mut rgb = vec![0; 67 * 31 * 3];
    reader.next_frame(&mut rgb).unwrap();
    assert!(
        rgb.chunks(3)
            .eq(picture.rgba.chunks(4).map(|pixel| &pixel[..3]))
    );
}
