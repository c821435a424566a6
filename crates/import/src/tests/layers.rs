use std::collections::BTreeSet;
use std::path::Path;

use super::*;

/// Each may use only those before it.
const MODULES: &str = "text error kind table columns reading offers format layout source seats players mentions \
    hands matches entrants squads outcomes predictions leaderboard feed";
/// What the crate's root passes on, and from where.
const EXPORTS: [(&str, &str); 7] = [
    ("ImportError", "error"),
    ("Columns", "columns"),
    ("Field", "columns"),
    ("Read", "reading"),
    ("Reading", "reading"),
    ("Offer", "offers"),
    ("results", "outcomes"),
];

/// The first word of each path that starts at the crate's root.
fn used(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return entries.filter(|path| !path.ends_with("tests")).flat_map(|path| used(&path)).collect();
    }
    let code = fs::read_to_string(path).unwrap();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(several) => several.split('}').take(1).flat_map(|list| list.split(',')).collect(),
        None => vec![rest],
    });
    let first = |path: &str| path.trim().chars().take_while(|c| c.is_alphabetic()).collect();
    paths.map(first).collect()
}

#[test]
fn no_step_of_reading_uses_a_later_one() {
    let source = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules: Vec<&str> = MODULES.split_whitespace().collect();
    for (at, module) in modules.iter().enumerate() {
        let folder = source.join(module);
        for name in used(&if folder.is_dir() { folder } else { folder.with_extension("rs") }) {
            let home = EXPORTS.iter().find(|(export, _)| *export == name).map_or(&*name, |(_, home)| home);
            assert!(modules[..=at].contains(&home), "{module} uses {name}");
        }
    }
}
