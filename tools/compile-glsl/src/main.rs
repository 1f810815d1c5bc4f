//! Links each `NAME.vert` that it is given with the `NAME.frag` beside it, and prints the compiler's
//! remarks, each after its NAME. `cargo xtask test gpus` runs it on Mesa's drivers for phones.
#![expect(unsafe_code, reason = "OpenGL has no safe interface")]

use std::path::PathBuf;
use std::{env, fs, ptr};

use anyhow::{Context, Result, ensure};
use glow::HasContext;
use khronos_egl as egl;

const PLATFORM_SURFACELESS: egl::Enum = 0x31DD;

fn main() -> Result<()> {
    // SAFETY: the system's library of this name is EGL.
    let egl = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() }?;
    // SAFETY: this platform takes no native display.
    let display = unsafe {
        egl.get_platform_display(
            PLATFORM_SURFACELESS,
            egl::DEFAULT_DISPLAY,
            &[egl::ATTRIB_NONE],
        )
    }?;
    egl.initialize(display)?;
    let wanted = [
        egl::SURFACE_TYPE,
        egl::PBUFFER_BIT,
        egl::RENDERABLE_TYPE,
        egl::OPENGL_ES3_BIT,
        egl::NONE,
    ];
    let config = egl
        .choose_first_config(display, &wanted)?
        .context("the driver lacks GLES 3")?;
    for vertex_file in env::args_os().skip(1).map(PathBuf::from) {
        // A context's listener cannot be changed, so each program has its own.
        let wanted = [
            egl::CONTEXT_MAJOR_VERSION,
            3,
            egl::CONTEXT_OPENGL_DEBUG,
            1,
            egl::NONE,
        ];
        let context = egl.create_context(display, config, None, &wanted)?;
        egl.make_current(display, None, None, Some(context))?;
        let find = |name: &str| {
            egl.get_proc_address(name)
                .map_or(ptr::null(), |it| it as *const _)
        };
        // SAFETY: the context is current, and these are its functions.
        let gl = unsafe { glow::Context::from_loader_function(find) };
        link(gl, vertex_file)?;
    }
    Ok(())
}

fn link(mut gl: glow::Context, vertex_file: PathBuf) -> Result<()> {
    let name = vertex_file
        .file_stem()
        .unwrap_or_default()
        .display()
        .to_string();
    let sources = [
        (glow::VERTEX_SHADER, fs::read_to_string(&vertex_file)?),
        (
            glow::FRAGMENT_SHADER,
            fs::read_to_string(vertex_file.with_extension("frag"))?,
        ),
    ];
    let label = name.clone();
    // SAFETY: the context is current, and every object is made here before it is used.
    unsafe {
        println!("renderer: {}", gl.get_parameter_string(glow::RENDERER));
        gl.enable(glow::DEBUG_OUTPUT);
        gl.enable(glow::DEBUG_OUTPUT_SYNCHRONOUS);
        gl.debug_message_control(glow::DONT_CARE, glow::DONT_CARE, glow::DONT_CARE, &[], true);
        gl.debug_message_callback(move |_, _, _, _, text| println!("{label}: {}", text.trim()));
        let program = gl.create_program().map_err(anyhow::Error::msg)?;
        for (stage, source) in sources {
            let shader = gl.create_shader(stage).map_err(anyhow::Error::msg)?;
            gl.shader_source(shader, &source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(
            gl.get_program_link_status(program),
            "{name}: {}",
            gl.get_program_info_log(program)
        );
    }
    Ok(())
}
