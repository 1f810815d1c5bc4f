//! Every shader, through Mesa's compilers for a Mali and an Adreno, against its budget.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::setup::mesa;
use crate::shell::{Run, announce, cargo};
use crate::{arm64, folders};

const BUDGETS: &str = "shaders/budgets.csv";
const HEADING: &str = "shader,mali_vertex,mali_fragment,adreno_vertex,adreno_fragment";
/// A budget is this many percent more than the count that it was recorded from.
const SLACK_PERCENT: u32 = 3;

struct Gpu {
    /// Part of what the driver calls it.
    name: &'static str,
    driver: &'static str,
    variables: &'static [&'static str],
}

const GPUS: [Gpu; 2] = [
    Gpu {
        name: "Mali-G57",
        driver: "panfrost",
        variables: &["PAN_GPU_ID=9093"],
    },
    Gpu {
        name: "FD618",
        driver: "freedreno",
        variables: &["FD_GPU_ID=618", "FD_MESA_DEBUG=shaderdb"],
    },
];

/// Instructions, in the order of [`HEADING`].
type Counts = BTreeMap<String, [u32; 4]>;

pub(crate) fn check() -> Result<()> {
    let counts = count()?;
    let budgets = parse_csv(&fs::read_to_string(folders::repository().join(BUDGETS))?)?;
    let faults = overruns(&counts, &budgets);
    ensure!(
        faults.is_empty(),
        "{}\nif that is meant, run `cargo xtask budgets` and `cargo xtask bench phones`",
        faults.join("\n")
    );
    announce(&format!(
        "All {} shaders are within their budgets, and none spills",
        counts.len()
    ));
    Ok(())
}

pub(crate) fn record_budgets() -> Result<()> {
    let mut budgets = count()?;
    (budgets.values_mut().flatten()).for_each(|it| *it += (*it * SLACK_PERCENT).div_ceil(100));
    Ok(fs::write(
        folders::repository().join(BUDGETS),
        to_csv(&budgets)?,
    )?)
}

/// Returns a file like the budgets, with the counts themselves.
pub(crate) fn write_counts() -> Result<PathBuf> {
    let file = folders::target()?.join("shader-counts.csv");
    fs::write(&file, to_csv(&count()?)?)?;
    Ok(file)
}

/// Fails on a spill.
fn count() -> Result<Counts> {
    let root = mesa::root()?;
    let program = arm64::build("--package compile-glsl")?.join("compile-glsl");
    let folder = folders::emptied(folders::target()?.join("glsl"))?;
    cargo("run --package grows-shaders --example glsl")
        .arg(&folder)
        .run()?;
    let files = folders::files_named(&folder, ".vert");
    let compile = |gpu| emulator(&root, gpu).arg(&program).args(&files).read();
    let remarks = std::thread::scope(|scope| {
        GPUS.each_ref()
            .map(|gpu| scope.spawn(move || compile(gpu)))
            .map(|it| it.join())
    });
    let mut counts = Counts::new();
    for (place, (gpu, remarks)) in GPUS.iter().zip(remarks).enumerate() {
        let remarks = remarks.ok().context("the compiler's thread panicked")??;
        fs::write(folder.join(gpu.name).with_extension("txt"), &remarks)?;
        ensure!(
            remarks.contains(gpu.name),
            "Mesa did not take itself for a {}",
            gpu.name
        );
        add_counts(&remarks, 2 * place, &mut counts)
            .with_context(|| format!("on a {}", gpu.name))?;
    }
    let is_whole = counts.len() == files.len() && counts.values().flatten().all(|&it| it > 0);
    ensure!(
        is_whole,
        "some shaders were not counted; see {}",
        folder.display()
    );
    Ok(counts)
}

fn emulator(root: &Path, gpu: &Gpu) -> Command {
    let (root_path, driver) = (root.display(), gpu.driver);
    let libraries = format!("{root_path}/usr/lib/aarch64-linux-gnu");
    let shared = [
        &format!("LD_LIBRARY_PATH={libraries}"),
        &format!("LD_PRELOAD={libraries}/lib{driver}_noop_drm_shim.so"),
        &format!(
            "__EGL_VENDOR_LIBRARY_FILENAMES={root_path}/usr/share/glvnd/egl_vendor.d/50_mesa.json"
        ),
        "MESA_SHADER_CACHE_DISABLE=true",
        "GALLIUM_THREAD=0",
    ];
    let mut command = Command::new("qemu-aarch64");
    command.args(["-cpu", "cortex-a72", "-L"]).arg(root);
    for variable in shared.iter().chain(gpu.variables) {
        command.args(["-E", variable]);
    }
    command
}

/// A remark reads `NAME: STAGE shader: 12 inst, …`. Both GPUs split a vertex shader in two, and run both.
fn add_counts(remarks: &str, first_column: usize, counts: &mut Counts) -> Result<()> {
    // A driver may compile a stage in several ways, and use one.
    let mut longest = BTreeMap::<_, u32>::new();
    for (head, figures) in remarks.lines().filter_map(|it| it.split_once(" shader: ")) {
        let (name, stage) = head.split_once(": ").context("a remark has no name")?;
        let figure = |unit: &str| figures.split(", ").find_map(|it| it.strip_suffix(unit));
        let spills = [" spills:fills", " stp"].into_iter().find_map(figure);
        ensure!(
            matches!(spills, Some("0:0" | "0")),
            "{name} spills registers: {figures}"
        );
        let instructions: u32 = figure(" inst").context("a remark has no count")?.parse()?;
        let known = longest.entry((name, stage)).or_default();
        *known = instructions.max(*known);
    }
    for ((name, stage), instructions) in longest {
        let column = first_column + usize::from(stage.contains("FRAG"));
        counts.entry(name.to_owned()).or_default()[column] += instructions;
    }
    Ok(())
}

fn overruns(counts: &Counts, budgets: &Counts) -> Vec<String> {
    let stale = budgets.keys().filter(|it| !counts.contains_key(*it));
    let mut faults = Vec::from_iter(stale.map(|name| format!("{name} has a budget, but is gone")));
    for (name, counts) in counts {
        let budgets = budgets.get(name).copied().unwrap_or_default();
        for ((column, count), budget) in HEADING.split(',').skip(1).zip(counts).zip(budgets) {
            if *count > budget {
                faults.push(format!(
                    "{name}: {column} is {count}, and its budget {budget}"
                ));
            }
        }
    }
    faults
}

fn to_csv(counts: &Counts) -> Result<String> {
    let mut text = format!("{HEADING}\n");
    for (name, [a, b, c, d]) in counts {
        writeln!(text, "{name},{a},{b},{c},{d}")?;
    }
    Ok(text)
}

fn parse_csv(text: &str) -> Result<Counts> {
    let row = |line: &str| {
        let (name, numbers) = line.split_once(',')?;
        let numbers: Option<Vec<u32>> = numbers.split(',').map(|it| it.parse().ok()).collect();
        Some((name.to_owned(), numbers?.try_into().ok()?))
    };
    (text.lines().skip(1).map(row).collect::<Option<_>>())
        .with_context(|| format!("{BUDGETS} is damaged"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const REMARKS: &str = "renderer: Mali-G57\n\
        Eggs: MESA_SHADER_POSITION shader: 30 inst, 2 threads, 0:0 spills:fills\n\
        Eggs: MESA_SHADER_VARYING shader: 12 inst, 2 threads, 0:0 spills:fills\n\
        Eggs: MESA_SHADER_FRAGMENT shader: 20 inst, 2 threads, 0:0 spills:fills";

    fn counted(remarks: &str) -> Result<Counts> {
        let mut counts = Counts::new();
        add_counts(remarks, 0, &mut counts).map(|()| counts)
    }

    #[test]
    fn a_spill_fails_on_either_gpu_and_so_does_a_remark_that_does_not_say() {
        assert_eq!(counted(REMARKS).unwrap()["Eggs"], [42, 20, 0, 0]);
        for spill in ["3:4 spills:fills", "2 stp", "9 loops"] {
            assert!(counted(&REMARKS.replace("0:0 spills:fills", spill)).is_err());
        }
    }

    #[test]
    fn a_shader_over_its_budget_or_without_one_fails() {
        let counts = counted(REMARKS).unwrap();
        let faults = |row| overruns(&counts, &parse_csv(&format!("{HEADING}\n{row}")).unwrap());
        assert!(faults("Eggs,42,20,0,0").is_empty());
        assert_eq!(
            faults("Eggs,42,19,0,0"),
            ["Eggs: mali_fragment is 20, and its budget 19"]
        );
        assert_eq!(faults("Hens,99,99,0,0").len(), 3);
    }
}
