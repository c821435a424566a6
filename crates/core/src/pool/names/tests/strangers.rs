//! Texts that hold all of an entrant's name, and more.

use super::*;

const STRANGERS: &str = "Adam Yardle Ortiz;Sean Adam Yardle;Adam Ortiz Yardle;Adam Yardle-Ortiz;\
    Adam-Paul Yardle;YARDLE ORTIZ Adam;Yardle Ortiz, Adam;ORTIZ YARDLE Adam;Adam van Yardle;\
    Yardle Philip Adam;Adam Yardle Philip;P. Adam Yardle;Adam PHILIP YARDLE;Adam Yardle Jr.;\
    Adam Yardle Ortiz (GBR);Adam Philip Yardle Ortiz";

#[test]
fn a_longer_name_that_may_be_a_strangers_is_refused_with_the_candidate() {
    for entrants in [race(), bare("Adam Yardle,Bo Ek"), bare("Yardle Adam,Ek Bo")] {
        for text in STRANGERS.split(';') {
            let answer = ask(&entrants, text).to_lowercase();
            let advice = answer.strip_prefix('!').and_then(|answer| answer.rsplit('"').next());
            assert!(advice.is_some_and(|advice| advice.contains("yardle")), "{text}: {answer}");
        }
    }
    refuses(&bare("Juan Orbe,Jean Marlau"), "Juan Pedro Orbe;Jean Paul Marlau");
}

#[test]
fn a_short_list_of_horses_takes_no_further_words() {
    refuses(&bare("Tin Moth,Low Tide"), "Tin Moth Again;Little Tin Moth;Tin Roof Moth;TIN MOTH Express");
}

#[test]
fn middle_names_are_passed_over() {
    let texts = "Adam Philip Yardle;ADAM PHILIP JOHN YARDLE;Yardle Adam Philip;Yardle, Adam P.;A. P. Yardle";
    finds(&race(), "12 YARDLE Adam", texts);
    finds(&bare("Adam Yardle,Bo Ek"), "Adam Yardle", texts);
}

#[test]
fn the_number_or_the_team_confirms_a_legal_name() {
    let race = race();
    finds(
        &race,
        "12 YARDLE Adam",
        "12 Adam Yardle Ortiz;Adam Yardle Ortiz (Brisa);Sean Adam Yardle Ortiz Brisa Cycling Team;\
         12 Adam Yardle Jr.",
    );
    refuses(&race, "13 Adam Yardle Ortiz;Adam Yardle Ortiz (Tor-Vela);Adam Yardle Jr. (Brisa)");
    let row = Mention { team: Some("Brisa".into()), ..Mention::typed("YARDLE ORTIZ Adam") };
    assert_eq!(answer(&Directory::new(&race), &race, &row, Prefer::Entrant), "12 YARDLE Adam");
    refuses(&list(&["|Adam Yardle|Brisa", "|Bo Ek|Brisa"]), "Adam Yardle Ortiz (Brisa)");
    refuses(&bare("Tin Moth (IRE),Low Tide (FR)"), "Tin Moth Again (IRE)");
}

#[test]
fn a_stranger_is_not_taken_for_a_team() {
    refuses(&race(), "Brisa Ortiz;BRISA ORTIZ Laura;Laura Brisa");
}
