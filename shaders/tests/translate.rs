//! Every shader translates for Android, using no optional capability. grows-render tests Metal.

use naga::back::{glsl, spv};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};

fn modules() -> impl Iterator<Item = (&'static str, Module, ModuleInfo)> {
    grows_shaders::Shader::ALL.iter().map(|shader| {
        let (name, wgsl) = (shader.name(), &shader.wgsl());
        let module = naga::front::wgsl::parse_str(wgsl)
            .unwrap_or_else(|error| panic!("{}: {}", name, error.emit_to_string(wgsl)));
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
            .validate(&module)
            .unwrap_or_else(|error| panic!("{}: {}", name, error.emit_to_string(wgsl)));
        (name, module, info)
    })
}

#[test]
fn translates_to_spirv_for_vulkan_1_0() {
    let options = spv::Options {
        lang_version: (1, 0),
        ..Default::default()
    };
    for (name, module, info) in modules() {
        let words = spv::write_vec(&module, &info, &options, None).expect(name);
        assert_eq!(words[..2], [0x0723_0203, 0x0001_0000], "{name}");
    }
}

#[test]
fn translates_to_gles_3_0_without_extensions_or_discard() {
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        ..Default::default()
    };
    for (name, module, info) in modules() {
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
            )
            .and_then(|mut writer| writer.write())
            .expect(name);
            assert!(text.starts_with("#version 300 es"), "{name} {entry}");
            assert!(!text.contains("#extension"), "{name} {entry}");
            // Some Adreno drivers crash on it.
            assert!(!text.contains("discard"), "{name} {entry}");
        }
    }
}
