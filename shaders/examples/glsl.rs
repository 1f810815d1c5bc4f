//! Writes each shader into the folder that it is given, as the GLSL ES that wgpu hands to a phone.

use std::error::Error;
use std::path::PathBuf;

use grows_shaders::Shader;
use naga::ShaderStage;
use naga::back::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        ..Default::default()
    };
    for shader in Shader::ALL {
        let module = naga::front::wgsl::parse_str(&shader.wgsl())?;
        let info =
            Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
        for (shader_stage, entry) in [
            (ShaderStage::Vertex, "vertex"),
            (ShaderStage::Fragment, "fragment"),
        ] {
            let stage = glsl::PipelineOptions {
                shader_stage,
                entry_point: entry.into(),
                multiview: None,
            };
            let mut text = String::new();
            glsl::Writer::new(
                &mut text,
                &module,
                &info,
                &options,
                &stage,
                Default::default(),
            )?
            .write()?;
            std::fs::write(folder.join(shader.name()).with_extension(&entry[..4]), text)?;
        }
    }
    Ok(())
}
