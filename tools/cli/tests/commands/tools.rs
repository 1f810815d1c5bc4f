//! `apply`.

use grows_save::SavePlace;
use grows_sim::{Coat, Command, Design, Disaster, FlyKind, Gene, Genes, Hex, Organ, Tool, World};
use serde_json::{Value, json};

use crate::folder::Folder;

const AT: Hex = Hex::new(-2, 20);

fn world(folder: &Folder, name: &str) -> World {
    SavePlace::File(folder.path(name)).load().unwrap().world
}

#[test]
fn each_tool_does_to_a_save_what_it_does_to_the_world() {
    let folder = Folder::with_world();
    folder.run("run a.grows --minutes 30 --out a.grows");
    let start = world(&folder, "a.grows");
    let kin = start
        .lineages()
        .iter()
        .rfind(|it| it.ended_at.is_none())
        .unwrap();
    let (lineage, shouted) = (Some(kin.id), kin.name.to_uppercase());
    let rock = (start.cell(AT).unwrap().rock + 1) % 4;
    let brushes = [
        ("egg".to_owned(), Tool::Egg { lineage: None }),
        (format!("egg --lineage {}", kin.id), Tool::Egg { lineage }),
        (
            format!("creature --lineage ·{shouted}"),
            Tool::Creature { lineage },
        ),
        ("warm".into(), Tool::Warm),
        ("chill".into(), Tool::Chill),
        (format!("rock {rock}"), Tool::Rock(rock)),
        ("boulder".into(), Tool::Boulder),
        ("weaken".into(), Tool::WeakenWall),
        ("amoeba".into(), Tool::Amoeba),
        ("firefly".into(), Tool::Fly(FlyKind::Firefly)),
        ("butterfly".into(), Tool::Fly(FlyKind::Butterfly)),
        ("erase".into(), Tool::Erase),
        ("meteor".into(), Tool::Disaster(Disaster::Meteor)),
        ("fire".into(), Tool::Disaster(Disaster::Fire)),
        ("plague".into(), Tool::Disaster(Disaster::Plague)),
        ("ice-age".into(), Tool::Disaster(Disaster::IceAge)),
    ];
    let brushes = brushes.map(|(words, tool)| {
        (
            words + " --at -2,20 --radius 5",
            Command::Brush {
                tool,
                at: AT,
                radius: 5,
            },
        )
    });
    let release = |genes: Genes| Command::Release {
        design: Design {
            name: "Moss cow".into(),
            genes: genes.with(Gene::EggSize, 2).with(Gene::Fur, 15),
            colour: None,
        },
        at: AT,
    };
    let design = "release ·Moss·cow --at -2,20 --gene Egg-Size·=2 --gene fur=15";
    let others = [
        (design.to_owned(), release(Genes::SOUND)),
        (format!("{design} --like {}", kin.id), release(kin.genes)),
        (
            format!("{design} --organ Ink --organ wings --coat PIED"),
            release(
                Genes::SOUND
                    .with_organ(Organ::Ink, true)
                    .with_organ(Organ::Wings, true)
                    .with_coat(Coat::Pied),
            ),
        ),
        ("reseed".into(), Command::Reseed),
        ("sun 150%".into(), Command::SetSun { percent: 150 }),
        ("mutation 3".into(), Command::SetMutation { percent: 3 }),
    ];
    let before = folder.read("a.grows");
    for (words, command) in brushes.into_iter().chain(others) {
        let report = folder.json(&format!("apply a.grows {words} --out b --json"));
        let mut expected = world(&folder, "a.grows");
        let applied = expected.apply(&command).unwrap();
        assert!(
            applied.changed > 0 && report["changed"] == applied.changed,
            "{words}"
        );
        assert!(report["tools_used"] == true && report["killed"] == applied.killed);
        assert_eq!(
            world(&folder, "b").state_hash(),
            expected.state_hash(),
            "{words}"
        );
    }
    assert!(folder.read("a.grows") == before);
}

#[test]
fn a_penned_colony_becomes_diamonds_that_are_counted_and_exported_by_place() {
    let folder = Folder::with_world();
    folder.run("new b --size 30x30 --levels 0 --set closed_0=0 --set start=scattered --set density=0 --set amoeba_rate=0");
    for words in [
        "boulder --at 5,9 --radius 1",
        "erase --at 5,9",
        "amoeba --at 5,9",
        "butterfly --at 9,25",
    ] {
        assert!(
            folder.run(&format!("apply b {words}")).starts_with("Made "),
            "{words}"
        );
    }
    let counts =
        |info: Value| ["amoeba", "diamonds", "boulders", "flies"].map(|key| info[key].clone());
    assert_eq!(counts(folder.json("info b --json")), [1, 0, 6, 1]);
    let state = folder.json("export b");
    assert_eq!(state["amoeba"], json!([{"q": 5, "r": 9}]));
    assert_eq!(
        state["boulders"][0],
        json!({"q": 5, "r": 8, "hits_left": grows_sim::BOULDER_HITS})
    );
    assert_eq!(
        (&state["colonies"][0]["cells"], &state["flies"][0]["kind"]),
        (&json!(1), &json!("butterfly"))
    );

    assert_eq!(
        counts(folder.json("run b --minutes 3 --out b --json")),
        [0, 1, 6, 1]
    );
    assert_eq!(folder.json("export b")["diamonds"], state["amoeba"]);
    assert!(
        folder
            .run("apply b weaken --at 5,15")
            .starts_with("Nothing changed")
    );
}

#[test]
fn a_tool_that_cannot_be_used_says_why() {
    let folder = Folder::with_both_modes();
    folder.refuses("apply classic.grows warm --at 5,5", "Classic");
    for (words, cause) in [
        ("warm", "--at"),
        ("wram --at 5,5", "warm"),
        ("warm --at 500,5", "map"),
        ("warm --at 5,5 --radius 9", "from 0 to 8"),
        ("rock 9 --at 5,5", "rock"),
        ("egg --at 5,5 --lineage 9999", "no lineage \"9999\""),
        ("release · --at 5,5", "name"),
        ("release abcdefghijklmnopqrstuvwxy --at 5,5", "24"),
        (
            "release Ann --at 5,5 --gene wings=3",
            "the genes are thrift, egg_size",
        ),
        ("release Ann --at 5,5 --gene fur=16", "from 0 to 15"),
        ("release Ann --at 5,5 --organ gills", "venom, spines"),
        ("release Ann --at 5,5 --coat tartan", "plain, spotted"),
        ("sun 201", "from 0 to 200"),
        ("mutation -1", "from 0 to 100"),
    ] {
        folder.refuses(&format!("apply a.grows {words}"), cause);
    }
    folder.run("apply a.grows release Twin --at 5,5");
    folder.run("apply a.grows release twin --at 5,30");
    folder.refuses(
        "apply a.grows egg --at 5,5 --lineage TWIN",
        "are both called",
    );
}

#[test]
fn an_exported_code_releases_the_same_creature_under_the_same_name() {
    let folder = Folder::with_world();
    folder.run("apply a.grows release Mössy·牛 --at 5,5 --gene trunk=13 --organ ink --coat pied");
    let newest = |file: &str| {
        folder.json(&format!("export {file}"))["lineages"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .clone()
    };
    let sent = newest("a.grows");
    let code = sent["code"].as_str().unwrap();
    folder.run("new b.grows --size 32x32 --seed 9");
    folder.run(&format!(
        "apply b.grows release --code look:·{}! --at 9,9",
        code.to_lowercase()
    ));
    let received = newest("b.grows");
    for key in ["name", "genes", "organs", "coat", "code"] {
        assert_eq!(received[key], sent[key], "{key}");
    }
    folder.run(&format!(
        "apply b.grows release Bull --code {code} --gene horn=15 --at 20,20"
    ));
    assert!(newest("b.grows")["name"] == "Bull" && newest("b.grows")["genes"]["horn"] == 15);
    let world_code = folder.json("info a.grows --json")["code"]
        .as_str()
        .unwrap()
        .to_owned();
    for (text, cause) in [
        (&code[..code.len() - 3], "mistyped"),
        (&world_code, "a world's code"),
        ("hello", "no code"),
    ] {
        folder.refuses(
            &format!("apply b.grows release --code {text} --at 9,9"),
            cause,
        );
    }
}

#[test]
fn export_counts_a_meteors_dead_against_their_lineages() {
    let folder = Folder::with_world();
    let killed = folder.json("apply a.grows meteor --at 14,20 --radius 4 --json")["killed"]
        .as_u64()
        .unwrap();
    let export = folder.json("export a.grows");
    let dead = export["lineages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["deaths"]["meteor"].as_u64().unwrap());
    assert!(killed > 10 && dead.sum::<u64>() == killed);
}
