use super::*;

/// Each may use only those before it.
const LAYERS: [&str; 4] = ["text", "format", "layout", "source"];
const READERS: [&str; 9] =
    ["entrants", "feed", "hands", "matches", "mentions", "outcomes", "players", "seats", "squads"];

#[test]
fn no_step_of_reading_uses_a_later_one() {
    let source = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src");
    for (at, layer) in LAYERS.iter().enumerate() {
        for file in fs::read_dir(source.join(layer)).unwrap().map(|entry| entry.unwrap().path()) {
            let code = fs::read_to_string(&file).unwrap();
            let statements = code.split("crate::").skip(1).filter_map(|rest| rest.split(';').next());
            let used: Vec<&str> = statements
                .flat_map(|path| match path.strip_prefix('{') {
                    Some(several) => several.split([',', '}', ':']).map(str::trim).collect(),
                    None => path.split("::").take(1).collect::<Vec<_>>(),
                })
                .collect();
            let later = LAYERS[at + 1..].iter().chain(&READERS).find(|later| used.contains(later));
            assert_eq!(later, None, "in {}", file.display());
        }
    }
}
