use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind};

use super::*;
use zozketa_words::Language;

const SUIT: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13\n";
/// The answer to [`game`].
const WINNER: &str = "Miren \n";

/// A case of six lines.
fn game() -> String {
    format!("3\nAne Jon Miren\n{}", SUIT.repeat(4))
}

/// What was flushed, and the error in words.
fn run(input: impl Read, decks: Decks) -> (String, Option<String>) {
    let mut output = BufWriter::new(Vec::new());
    let error = judge(input, &mut output, decks).err();
    let flushed = String::from_utf8(output.get_ref().clone()).unwrap();
    (flushed, error.map(|error| Language::English.explain(&error)))
}

fn assert_refused(input: impl Read, decks: Decks, answers: usize, start: &str) {
    let (output, error) = run(input, decks);
    let error = error.unwrap();
    assert!(error.starts_with(start), "{error}\nshould start {start}");
    assert_eq!(output, WINNER.repeat(answers));
}

struct Reader<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Reader<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

#[test]
fn a_fault_is_named_with_its_line_after_the_earlier_answers() {
    let long = "n".repeat(257);
    let long_words = format!("\"{}…\" runs for more than 256 bytes", &long[..60]);
    let faults: [(&str, &[u8], usize, &str); 12] = [
        ("3", b"1", 1, r#""1" is not a number of players"#),
        ("3", b"21", 1, r#""21" is not a number of players"#),
        ("3", b"259", 1, r#""259" is not a number of players"#),
        ("3", b"+3", 1, r#""+3" is not a number of players"#),
        ("Jon", b"J\x1b[2J", 2, r#"the name "J\u{1b}[2J" holds"#),
        ("Jon", b"J\x7f", 2, r#"the name "J\u{7f}" holds"#),
        ("Jon", b"J\xc2\x9b", 2, r#"the name "J\u{9b}" holds"#),
        ("Jon", b"I\xf1aki", 2, "the name \"I\u{fffd}aki\" holds"),
        ("Jon", long.as_bytes(), 2, &long_words),
        ("13", b"14", 3, r#""14" is not a card"#),
        ("13", b"0", 3, r#""0" is not a card"#),
        ("13", b"12", 6, r#""12" is the fifth card"#),
    ];
    let game = game();
    for earlier in [0, 1, 1000] {
        for (sound, faulty, line, words) in faults {
            let (head, tail) = game.split_once(sound).unwrap();
            let head = game.repeat(earlier) + head;
            let tail = tail.to_owned() + &game.repeat(3);
            let input = [head.as_bytes(), faulty, tail.as_bytes()].concat();
            let start = format!("line {}: {words}", 6 * earlier + line);
            assert_refused(&input[..], Decks::Standard, earlier, &start);
        }
    }
}

#[test]
fn a_cut_off_case_names_its_last_token() {
    for (rest, start) in [
        ("2", r#"line 7: the input ends after "2", with 0 "#),
        ("2\nAne\n\n", r#"line 8: the input ends after "Ane", with 0 "#),
        ("2\nA B\n5 9\n", r#"line 9: the input ends after "9", with 2 "#),
    ] {
        assert_refused((game() + rest).as_bytes(), Decks::Any, 1, start);
    }
}

#[test]
fn harmless_oddities_are_accepted() {
    let longest = "ñ".repeat(128);
    for (input, answers) in [
        (String::new(), String::new()),
        ("\u{feff}".into(), String::new()),
        (format!("\u{feff}\n{}", game().trim_end()), WINNER.into()),
        (game() + "00\n\x1b 99", WINNER.into()),
        (game().replace('3', "0003").replace("10003", "13"), WINNER.into()),
        (game().replace("13", "12"), WINNER.into()),
        (game().replace("Miren", &longest), format!("{longest} \n")),
    ] {
        assert_eq!(run(input.as_bytes(), Decks::Any), (answers, None));
    }
}

#[test]
fn an_endless_token_is_refused() {
    for byte in [b'0', b'x', 0] {
        let game = game();
        let input = game.as_bytes().chain(io::repeat(byte));
        assert_refused(input, Decks::Any, 1, "line 7: ");
    }
}

#[test]
fn white_space_longer_than_the_buffer_is_counted_and_passed() {
    let game = game();
    let blank = io::repeat(b'\n').take(300_000);
    let input = game.as_bytes().chain(blank).chain(&b"x"[..]);
    assert_refused(input, Decks::Any, 1, "line 300007: \"x\"");
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_reported() {
    let mut kinds = [ErrorKind::Interrupted, ErrorKind::Other].into_iter();
    let failing = Reader(|_: &mut [u8]| {
        let kind = kinds.next().unwrap();
        Err(io::Error::new(kind, format!("{kind:?}")))
    });
    let words = "the games could not be read: Other";
    assert_refused(game().as_bytes().chain(failing), Decks::Any, 1, words);
}

#[test]
fn a_failed_write_keeps_its_kind() {
    let error = judge(game().as_bytes(), &mut [0; 3][..], Decks::Any).unwrap_err();
    let JudgeError::JudgeWrite { kind, cause } = &error else {
        panic!("{error}");
    };
    assert_eq!(*kind, ErrorKind::WriteZero);
    let words = format!("the winners could not be written: {cause}");
    assert_eq!(Language::English.explain(&error), words);
}

#[test]
fn every_complete_case_is_answered_before_the_next_read() {
    struct Shared<'a>(&'a RefCell<Vec<u8>>);
    impl Write for Shared<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let output = RefCell::new(Vec::new());
    let mut answered = Vec::new();
    let input = Reader(|buffer: &mut [u8]| {
        answered.push(output.borrow().len() / WINNER.len());
        let games = if answered.len() < 4 { 5 } else { 0 };
        game().repeat(games).as_bytes().read(buffer)
    });
    judge(input, BufWriter::new(Shared(&output)), Decks::Any).unwrap();
    assert_eq!(answered, [0, 5, 10, 15]);
}
