use super::PayToError::*;
use super::*;
use crate::money::{Amount, Currency};
use zozketa_words::Language;

const IBAN: &str = "ES91 2100 0418 4502 0005 1332";

fn money(units: i64, code: &str) -> Money {
    Currency::parse(code).unwrap().of(Amount(units))
}

fn epc(details: &str, payee: &str, money: Money, note: &str) -> Option<String> {
    PayTo::parse(details).unwrap().epc(Name::parse(payee).ok().as_ref(), money, note)
}

#[test]
fn details_are_read_as_people_write_them_and_stored_as_they_are_shown() {
    let compact = "ES9121000418450200051332";
    let held = format!("{IBAN}, Iban Muñoz");
    for (typed, shown, copied) in [
        (compact, IBAN, compact),
        (" iban: es91 2100 0418 45 0200051332\n", IBAN, compact),
        ("IBANES91-2100-0418-4502-0005-1332.", IBAN, compact),
        ("ES 91\u{a0}2100 0418 4502 0005 1332", IBAN, compact),
        ("ES9121000418450200051332 (Iban Muñoz)", &held, compact),
        ("Iban Muñoz, IBAN: ES9121000418450200051332", &held, compact),
        ("BE68 5390 0754 7034 Anne", "BE68 5390 0754 7034, Anne", "BE68539007547034"),
        (
            "gb29nwbk60161331926819 Ann Lee bic: nwbkgb2l",
            "GB29 NWBK 6016 1331 9268 19, BIC NWBKGB2L, Ann Lee",
            "GB29NWBK60161331926819",
        ),
        ("\u{202a}+34 600 12 34 56\u{202c}", "+34 600 12 34 56", "+34600123456"),
        ("BE68539007547034 Ann Swift", "BE68 5390 0754 7034, Ann Swift", "BE68539007547034"),
        ("BE68539007547034 SWIFT GKCCBEBB", "BE68 5390 0754 7034, BIC GKCCBEBB", "BE68539007547034"),
        ("Bizum: 600123456", "Bizum 600123456", "600123456"),
        ("Bizum al 600123456", "Bizum al 600123456", "600123456"),
        ("+44 (0)7700 900123", "+44 (0)7700 900123", "+447700900123"),
        ("0470/12.34.56", "0470/12.34.56", "0470123456"),
        ("PayPal.Me/Ane", "https://paypal.me/Ane", "https://paypal.me/Ane"),
        (
            "HTTPS://pay.example/@ane?a=1&b",
            "https://pay.example/@ane?a=1&b",
            "https://pay.example/@ane?a=1&b",
        ),
    ] {
        let details = PayTo::parse(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!((details.to_string().as_str(), details.copyable().as_str()), (shown, copied));
        let stored = serde_json::to_string(&details).unwrap();
        assert_eq!(serde_json::from_str::<PayTo>(&stored).unwrap(), details);
    }
}

#[test]
fn every_slip_of_one_digit_in_an_iban_is_refused_by_name() {
    for (at, digit) in IBAN.match_indices(|c: char| c.is_ascii_digit()) {
        let slips = ('0'..='9').map(String::from).filter(|other| other != digit);
        for slip in slips.chain([String::new(), digit.repeat(2)]) {
            let typed = format!("{}{slip}{} Ane", &IBAN[..at], &IBAN[at + 1..]);
            assert_eq!(PayTo::parse(&typed), Err(IbanMistyped), "{typed}");
        }
    }
    for language in [Language::English, Language::Spanish, Language::Basque] {
        assert!(language.explain(&IbanMistyped).contains("IBAN"));
    }
}

#[test]
fn an_iban_that_lost_or_changed_any_character_is_not_taken_for_words() {
    for iban in [
        "NL91 ABNA 0417 1643 00",
        "GB29 NWBK 6016 1331 9268 19",
        "NO93 8601 1117 947",
        "de89370400440532013000",
    ] {
        for (at, was) in iban.char_indices().filter(|(_, c)| *c != ' ') {
            for slip in ["", "x", "5"].into_iter().filter(|slip| !slip.contains(was)) {
                let typed = format!("Cash, or to {}{slip}{} please", &iban[..at], &iban[at + 1..]);
                assert_eq!(PayTo::parse(&typed), Err(IbanMistyped), "{typed}");
            }
        }
    }
    for typed in ["ES91 2100", "to nl91 aba 0417 1643 00"] {
        assert_eq!(PayTo::parse(typed), Err(IbanMistyped), "{typed}");
    }
}

#[test]
fn sort_codes_handles_and_words_stay_as_written_and_are_never_links() {
    for (typed, copied) in [
        ("20-00-00 12345678 Ann Lee", "12345678"),
        ("Ann Lee, account 1234 5678, sort code 200000", "12345678"),
        ("Sort code 20 00 00, account 12345678, ref CUP26", "12345678"),
        ("Venmo @jo99", "@jo99"),
        ("$annlee", "$annlee"),
        ("PayPal: jo990011@example.org.", "jo990011@example.org"),
        ("Cash to Ann at desk 12", "Cash to Ann at desk 12"),
        ("Cash in room AB12, or ring 07700 900123", "Cash in room AB12, or ring 07700 900123"),
        ("BSB 062-000, account 1234567", "BSB 062-000, account 1234567"),
        ("cash or https://pay.example/ann", "cash or https://pay.example/ann"),
        ("javascript:alert(1)", "javascript:alert(1)"),
    ] {
        let details = PayTo::parse(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        assert_eq!((details.to_string().as_str(), details.copyable().as_str()), (typed, copied));
        assert_eq!(details.link(money(500, "GBP")), None);
    }
}

#[test]
fn anything_else_is_refused() {
    for (typed, error) in [
        ("", PayDetailsUnknown),
        ("?!", PayDetailsUnknown),
        ("20-00-00 1234567", SortCodeMistyped),
        ("20-00-0 12345678", SortCodeMistyped),
        ("Sort code 20-00-00, Ann Lee", SortCodeMistyped),
        ("my card, 4111 1111 1111 1111, thanks", PhoneMistyped),
        ("Bizum 60012", PhoneMistyped),
        ("paypal.me/a\u{1b}ne", PayDetailsUnknown),
        ("2100 0418 45 0200051332", IbanMistyped),
        (&format!("{IBAN} 5"), IbanMistyped),
        (&format!("{IBAN} or 600123456"), IbanHolderUnreadable),
        (&format!("{IBAN} BIC 12"), IbanBicMistyped),
        ("4111 1111 1111 1111", PhoneMistyped),
        ("12345", PhoneMistyped),
        ("600+123456", PhoneMistyped),
        ("http://paypal.me/ane", PayLinkNotHttps),
        ("javascript://pay.example/%0aalert(1)", PayLinkNotHttps),
        ("https://paypal.me@pay.example/", PayLinkMalformed),
        ("ane:secret@pay.example/ane", PayLinkMalformed),
        ("https://pay.example\\.paypal.me/", PayLinkMalformed),
        ("https://pay.example/\"><b>", PayLinkMalformed),
        ("https://pay.example/a\nb", PayLinkMalformed),
        ("https://pаypal.me/ane", PayLinkMalformed),
        ("https://192.0.2.1/ane", PayLinkMalformed),
        (&format!("pay.example/{}", "a".repeat(285)), PayDetailsTooLong { limit: 300 }),
    ] {
        assert_eq!(PayTo::parse(typed), Err(error), "{typed}");
    }
    assert!(serde_json::from_str::<PayTo>("\"javascript://alert(1)\"").is_err());
}

#[test]
fn only_paypal_links_carry_the_amount() {
    for (typed, money, expected) in [
        ("paypal.me/ane", money(2500, "EUR"), "https://paypal.me/ane/25EUR"),
        ("www.paypal.me/ane/5USD?locale.x=es", money(1205, "GBP"), "https://paypal.me/ane/12.05GBP"),
        ("https://www.paypal.com/paypalme/ane/", money(500, "JPY"), "https://paypal.me/ane/500JPY"),
        ("paypal.me/ane/5", money(500, "ESP"), "https://paypal.me/ane"),
        ("paypal.me/ane", money(-500, "EUR"), "https://paypal.me/ane"),
        ("paypal.me.example/ane", money(500, "EUR"), "https://paypal.me.example/ane"),
        ("revolut.me/ane", money(500, "EUR"), "https://revolut.me/ane"),
    ] {
        assert_eq!(PayTo::parse(typed).unwrap().link(money).as_deref(), Some(expected));
    }
    assert_eq!(PayTo::parse(IBAN).unwrap().link(money(500, "EUR")), None);
}

#[test]
fn an_epc_code_is_for_euros_within_sepa() {
    let euros = money(1250, "EUR");
    assert_eq!(
        epc(IBAN, "Ane", euros, "Tour\n2026").unwrap(),
        "BCD\n002\n1\nSCT\n\nAne\nES9121000418450200051332\nEUR12.50\n\n\nTour 2026"
    );
    assert_eq!(
        epc("CH93 0076 2011 6238 5295 7 BIC POFICHBEXXX Ane Lasa", "Ane", money(1, "EUR"), " ").unwrap(),
        "BCD\n002\n1\nSCT\nPOFICHBEXXX\nAne Lasa\nCH9300762011623852957\nEUR0.01"
    );
    for details in
        ["CH93 0076 2011 6238 5295 7", "TR33 0006 1005 1978 6457 8413 26 BIC TCZBTR2A", "600123456"]
    {
        assert_eq!(epc(details, "Ane", euros, ""), None);
    }
    assert_eq!(epc(IBAN, "", euros, ""), None);
    for money in [money(1250, "GBP"), money(0, "EUR"), money(-1, "EUR"), money(100_000_000_000, "EUR")] {
        assert_eq!(epc(IBAN, "Ane", money, ""), None);
    }
}

#[test]
fn an_epc_code_is_cut_to_its_characters_and_its_bytes() {
    let lengths = |letter: &str| {
        let code = epc(IBAN, &letter.repeat(100), money(100, "EUR"), &letter.repeat(200)).unwrap();
        assert!(code.len() <= 331 && !code.ends_with('\n'));
        let length = |line| code.lines().nth(line).map(|text| text.chars().count());
        (length(5), length(10))
    };
    // The other lines take 48 bytes, and 3 more before a note.
    assert_eq!(lengths("a"), (Some(70), Some(140)));
    assert_eq!(lengths("ñ"), (Some(70), Some(70)));
    assert_eq!(lengths("🚲"), (Some(70), None));
}
