//! The arm64 instructions that a creature-minute takes, counted from QEMU's trace.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::arm64;
use crate::shell::Run;

const FIRST_FUNCTION: &str = "begin_counting";
const FUNCTIONS_SHOWN: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Count {
    all: u64,
    /// NEON's arithmetic. Its loads and stores are left out, as any copy has those.
    vector: u64,
}

impl std::ops::AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.vector += other.vector;
    }
}

pub(crate) fn report() -> Result<()> {
    let built = arm64::build("--package grows-sim --example counted_minutes")?;
    for mode in ["classic", "wild"] {
        let mut emulator = arm64::emulator()
            .args(["-d", "in_asm,exec,nochain"])
            .arg(built.join("examples/counted_minutes"))
            .arg(mode)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let trace = emulator.stderr.take().context("no trace")?;
        let mut functions = Vec::from_iter(count_by_function(BufReader::new(trace))?);
        let output = emulator.wait_with_output()?;
        ensure!(output.status.success(), "{mode}: {}", output.status);
        let creature_minutes: f64 = str::from_utf8(&output.stdout)?.trim().parse()?;
        let show = |count: Count, name: &str| {
            let [all, vector] = [count.all, count.vector].map(|it| it as f64 / creature_minutes);
            println!("{all:7.1} {vector:7.1}  {}", name.trim());
        };

        let mut total = Count::default();
        functions.iter().for_each(|it| total += it.1);
        println!("    All  Vector  Instructions a creature-minute");
        show(total, mode);
        functions.sort_by_key(|it| std::cmp::Reverse(it.1.all));
        for (symbol, count) in functions.iter().take(FUNCTIONS_SHOWN) {
            let mut demangler = Command::new("aarch64-linux-gnu-c++filt");
            show(*count, &demangler.arg("--no-verbose").arg(symbol).read()?);
        }
    }
    Ok(())
}

/// The trace lists each block of instructions once, after `IN:`, and has a `Trace` line each time that one is run.
fn count_by_function(trace: impl BufRead) -> Result<HashMap<String, Count>> {
    let (mut blocks, mut functions) = (HashMap::<u64, Count>::new(), HashMap::new());
    let mut listed_address = None;
    for line in trace.lines() {
        let line = line?;
        if line.starts_with("IN:") {
            listed_address = None;
        } else if let Some((address, rest)) =
            line.strip_prefix("0x").and_then(|it| it.split_once(':'))
        {
            let address = u64::from_str_radix(address, 16)?;
            let opcode = rest.split_whitespace().next().context("no opcode")?;
            let is_vector = u32::from_str_radix(opcode, 16)? & 0x1E00_0000 == 0x0E00_0000;
            if listed_address.is_none() {
                blocks.remove(&address);
            }
            let block = *listed_address.get_or_insert(address);
            *blocks.entry(block).or_default() += Count {
                all: 1,
                vector: is_vector.into(),
            };
        } else if let Some((state, symbol)) = line.split_once("] ")
            && line.starts_with("Trace")
            && (!functions.is_empty() || symbol.contains(FIRST_FUNCTION))
        {
            let address = state.split('/').nth(1).context("no address")?;
            let block = blocks.get(&u64::from_str_radix(address, 16)?);
            *functions.entry(symbol.to_owned()).or_default() += *block.context("no listing")?;
        }
    }
    ensure!(!functions.is_empty(), "`{FIRST_FUNCTION}` was not run");
    Ok(functions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_count_each_time_that_they_run_after_the_mark() {
        let trace = "\
IN: tick
0x1000:  4ea18400  add      v0.4s, v0.4s, v1.4s
0x1004:  3dc00000  ldr      q0, [x0]
0x1008:  d65f03c0  ret

Trace 0: 0x7f00 [0/0000000000001000/0/0] tick
IN: begin_counting
0x2000:  d65f03c0  ret

Trace 0: 0x7f40 [0/0000000000002000/0/0] begin_counting
Trace 0: 0x7f00 [0/0000000000001000/0/0] tick
Trace 0: 0x7f00 [0/0000000000001000/0/0] tick
";
        let functions = count_by_function(trace.as_bytes()).unwrap();
        assert_eq!(functions["tick"], Count { all: 6, vector: 2 });
        assert!(count_by_function(trace.replace("begin_counting", "other").as_bytes()).is_err());
    }
}
