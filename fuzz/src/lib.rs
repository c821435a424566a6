//! Changes JSON one value at a time, since few changes to its bytes leave it readable.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

const EDGES: [i64; 9] =
    [-1, 0, 10_000, 1 << 32, (1 << 32) - 1, 10_i64.pow(14), 10_i64.pow(15), i64::MAX, i64::MIN];

/// A linear congruential generator: libFuzzer expects the same change from the same seed.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// A mutator for `fuzz_mutator!`. It falls back on libFuzzer's own where the data is not JSON.
pub fn mutate_json(data: &mut [u8], size: usize, limit: usize, seed: u32) -> usize {
    match changed(&data[..size], Dice(seed.into())).filter(|json| json.len() <= limit) {
        Some(json) => {
            data[..json.len()].copy_from_slice(&json);
            json.len()
        }
        None => fuzzer_mutate(data, size, limit),
    }
}

fn changed(json: &[u8], mut dice: Dice) -> Option<Vec<u8>> {
    let mut root: Value = serde_json::from_slice(json).ok()?;
    let mut paths = Vec::new();
    collect_paths(&root, String::new(), &mut paths);
    let path = &paths[dice.below(paths.len())];
    let key = |path: &str| path.rsplit('/').find(|step| step.parse::<usize>().is_err()).map(String::from);
    let alike: Vec<&String> = paths.iter().filter(|other| key(other) == key(path)).collect();
    let donor = root.pointer(alike[dice.below(alike.len())])?.clone();

    match (root.pointer_mut(path)?, dice.below(8)) {
        (value, 0) => *value = Value::Null,
        (Value::Bool(flag), _) => *flag = !*flag,
        (Value::Number(number), 1 | 2) => *number = EDGES[dice.below(EDGES.len())].into(),
        (Value::Number(number), 3..=6) => *number = dice.below(24).into(),
        (Value::String(text), 1..=3) => {
            let (size, mut bytes) = (text.len(), std::mem::take(text).into_bytes());
            bytes.resize(size + 16, 0);
            let size = fuzzer_mutate(&mut bytes, size, size + 16);
            *text = String::from_utf8_lossy(&bytes[..size]).into_owned();
        }
        (Value::Array(items), way @ 1..=6) if !items.is_empty() => {
            let (from, to) = (dice.below(items.len()), dice.below(items.len()));
            match way % 3 {
                0 => drop(items.remove(from)),
                1 => items.insert(to + 1, items[from].clone()),
                _ => items.swap(from, to),
            }
        }
        (value, _) => *value = donor,
    }
    serde_json::to_vec(&root).ok()
}

/// A JSON pointer for each value. Arrays come several times, because they are few and hold the most.
fn collect_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                collect_paths(item, format!("{path}/{index}"), paths);
                paths.push(path.clone());
            }
        }
        Value::Object(members) => {
            members.iter().for_each(|(key, member)| collect_paths(member, format!("{path}/{key}"), paths));
        }
        _ => {}
    }
    paths.push(path);
}
