//! What people type gives the same result as the plain form, or a refusal.

use crate::folder::Folder;

#[test]
fn numbers_are_taken_as_grows_prints_them_and_in_any_digits() {
    let folder = Folder::with_world();
    folder.run("new tiny --size 2x2");
    for typed in [
        "1,440",
        "1·440",
        "1_440",
        "1\u{202F}440",
        "1’440",
        "１，４４０",
        "۱۴۴۰",
        "١٬٤٤٠",
        "1,440·min",
    ] {
        let mut command = folder.command("run tiny --json --minutes");
        let output = command.arg(typed.replace('·', " ")).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("\"minute\":1440"),
            "{typed}"
        );
    }
    let code = |flags: &str| folder.run(&format!("new b {flags}"));
    assert_eq!(
        code(
            "--size １,024×２ --seed 2,013 --set mutation=50% --set Wall-Strength=1,200,000 --set hatch_time=30·min --set year=4·d --set ｎｉｇｈｔ＝２５％ --set start=Ｓｃａｔｔｅｒｅｄ"
        ),
        code(
            "--size 1024x2 --seed 2013 --set mutation=50 --set wall_strength=1200000 --set hatch_time=30 --set year=4 --set night=25 --set start=scattered"
        ),
    );
    let hash = |flags: &str| {
        folder.json(&format!("apply a.grows boulder {flags} --out c --json"))["state_hash"].clone()
    };
    assert_eq!(
        hash("--at −3，２０ --radius ٢"),
        hash("--at -3,20 --radius 2")
    );
}

#[test]
fn what_could_mean_two_things_is_refused() {
    let folder = Folder::with_world();
    for typed in [
        "1.440", "1,44", "14,40", "0,500", "1,440%", "10³", "10₂", "1½", "2·h",
    ] {
        folder.refuses(&format!("run a.grows --minutes {typed}"), "minutes must be");
    }
    folder.refuses(
        "new b --set sun_energy=50%",
        "sun_energy must be a whole number",
    );
    folder.refuses("new b --set wall_strength=10⁶", "not \"10⁶\"");
    folder.refuses("shot a.grows a.png --cell-px 1,5", "must be a number");
    folder.refuses("apply a.grows release \u{200B}\u{3164} --at 14,20", "name");
}
