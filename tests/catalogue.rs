//! Keeps the catalogues complete: every language has every message, and the code and the English
//! catalogue agree on which messages exist and what they are given.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use syn::punctuated::Punctuated;
use syn::{Expr, Item, Lit, Token};

type Names = BTreeSet<String>;

/// Messages whose names are put together while the program runs. The command-line and web tests
/// say every one that must exist, since a debug build panics on a missing message.
const COMPOSED: [&str; 9] =
    ["case-", "help-", "example-", "arg-", "form-", "field-", "bets-", "when-", "event-"];

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

fn sources(folder: &str) -> Vec<String> {
    let code = files(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "rs" || end == "html"));
    code.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn rust() -> Vec<String> {
    [sources("src"), sources("crates")].concat()
}

/// Each message, with the variables that it uses.
fn catalogue(language: &str) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for path in files(Path::new("crates/words/locales").join(language)) {
        let text = fs::read_to_string(&path).unwrap();
        let parsed = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
        // Its messages stand in for others.
        for entry in parsed.body.into_iter().filter(|_| !path.ends_with("vocabulary.ftl")) {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(
                    messages.insert(id.to_owned(), variables(&message.value.unwrap())).is_none(),
                    "{id} is repeated"
                );
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Names {
    fn inline(expression: &InlineExpression<&str>) -> Names {
        match expression {
            InlineExpression::VariableReference { id } => Names::from([id.name.to_owned()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(inline).collect()
            }
            _ => Names::new(),
        }
    }
    let placed = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { .. } => Names::new(),
        PatternElement::Placeable { expression: Expression::Inline(expression) } => inline(expression),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).chain(inline(selector)).collect()
        }
    });
    placed.flatten().collect()
}

/// The message of each error variant, with its fields.
fn problems(source: &str) -> Vec<(String, Names)> {
    let says = |attributes: &[syn::Attribute], word: &str| {
        attributes.iter().any(|attribute| {
            attribute.meta.require_list().is_ok_and(|list| list.tokens.to_string().contains(word))
        })
    };
    let id = |name: &syn::Ident| {
        let words = name.to_string();
        let words = words
            .chars()
            .map(|c| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.to_string() });
        format!("problem{}", words.collect::<String>())
    };
    let fields = |fields: &syn::Fields| {
        fields.iter().filter_map(|field| Some(field.ident.as_ref()?.to_string())).collect()
    };
    if !source.contains("\"problem\"") {
        return Vec::new();
    }
    let items = syn::parse_file(source).unwrap().items.into_iter().flat_map(|item| match item {
        Item::Enum(error) if says(&error.attrs, "\"problem\"") => {
            let own = error.variants.iter().filter(|variant| !says(&variant.attrs, "untagged"));
            own.map(|variant| (id(&variant.ident), fields(&variant.fields))).collect()
        }
        Item::Struct(error) if says(&error.attrs, "\"problem\"") => {
            let serde =
                error.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok()).next_back();
            let renamed = serde.unwrap().tokens.to_string();
            vec![(format!("problem-{}", renamed.rsplit('"').nth(1).unwrap()), fields(&error.fields))]
        }
        _ => Vec::new(),
    });
    items.collect()
}

/// The message of each `say!`, with its arguments.
fn sayings(source: &str) -> Vec<(String, Names)> {
    let calls = source.match_indices("say!(").filter_map(|(start, _)| {
        let mut ends = source[start..].match_indices(')').map(|(end, _)| &source[start..=start + end]);
        ends.find_map(|call| syn::parse_str::<syn::Macro>(call).ok())
    });
    let calls = calls.filter_map(|call| {
        let parts = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).ok()?;
        let Expr::Lit(syn::ExprLit { lit: Lit::Str(id), .. }) = &parts[1] else { return None };
        let arguments = parts.iter().filter_map(|part| match part {
            Expr::Assign(syn::ExprAssign { left, .. }) => match &**left {
                Expr::Path(name) => Some(name.path.get_ident()?.to_string()),
                _ => None,
            },
            _ => None,
        });
        Some((id.value(), arguments.collect()))
    });
    calls.collect()
}

fn uncommented(source: &str) -> String {
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = catalogue("en");
    let languages: Names = files("crates/words/locales")
        .iter()
        .map(|path| path.parent().unwrap().file_name().unwrap().display().to_string())
        .collect();
    assert!(languages.is_superset(&Names::from(["en", "es", "eu"].map(String::from))));
    for language in languages {
        let other = catalogue(&language);
        let differing: Names = english
            .keys()
            .chain(other.keys())
            .filter(|id| english.get(*id) != other.get(*id))
            .cloned()
            .collect();
        assert_eq!(differing, Names::new(), "in {language}");
    }
}

#[test]
fn every_error_and_every_sentence_in_the_code_has_its_message_and_its_arguments() {
    let english = catalogue("en");
    let mut asked: Vec<(String, Names)> = Vec::new();
    for source in rust() {
        asked.extend(problems(&source).into_iter().chain(sayings(&uncommented(&source))));
    }
    for source in rust().iter().chain(&sources("templates")) {
        asked.extend(
            source
                .split(".say(\"")
                .skip(1)
                .map(|rest| (rest.split('"').next().unwrap().to_owned(), Names::new())),
        );
    }
    assert!(asked.len() > 500, "only {} were found", asked.len());
    asked.retain(|(id, given)| !english.get(id).is_some_and(|needed| needed.is_subset(given)));
    assert_eq!(asked, []);
}

#[test]
fn every_word_that_a_message_borrows_is_in_the_first_block_of_its_vocabulary() {
    for language in ["en", "es", "eu"] {
        let folder = Path::new("crates/words/locales").join(language);
        let text = |path: &PathBuf| fs::read_to_string(path).unwrap();
        let (vocabulary, messages): (Vec<_>, Vec<_>) =
            files(folder).into_iter().partition(|path| path.ends_with("vocabulary.ftl"));
        let vocabulary = text(&vocabulary[0]);
        let first = vocabulary.split("\n## ").nth(1).unwrap();
        let all = messages.iter().map(text).collect::<String>().replace("CAPITAL(-", "{ -");
        for rest in all.split("{ -").skip(1) {
            let term = rest.split([' ', ')', '.']).next().unwrap();
            assert!(first.contains(&format!("\n-{term} =")), "{language} has no -{term}");
        }
    }
}

#[test]
fn no_message_is_left_unused() {
    let problems: Names = rust().iter().flat_map(|source| problems(source)).map(|(id, _)| id).collect();
    let code = [rust(), sources("templates")].concat().concat();
    let quoted: BTreeSet<&str> = code.split('"').collect();
    let used = |id: &String| {
        quoted.contains(id.as_str())
            || problems.contains(&id.replacen("hint-", "problem-", 1))
            || COMPOSED.iter().any(|start| id.starts_with(start))
    };
    assert_eq!(catalogue("en").into_keys().filter(|id| !used(id)).collect::<Names>(), Names::new());
}
