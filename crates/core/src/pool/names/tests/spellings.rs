//! Names without their own letters.

use super::*;

/// Each spelling, when it is the one in the list, is found by every other.
#[track_caller]
fn all_meet(spellings: &str) {
    for listed in spellings.split(';') {
        finds(&list(&[&format!("|{listed}"), "|Bo Ek"]), listed, spellings);
    }
}

#[test]
fn a_letter_spelled_out_meets_the_same_letter_stripped() {
    all_meet("Lukas Mühlgrat;Lukas Muehlgrat;Lukas Muhlgrat;MUEHLGRAT Lukas");
    all_meet("Søren Bjørgård;Soeren Bjoergaard;Soren Bjorgard;Soren Bjorgaard;Sören Bjoergard");
    all_meet("Jo Kämmel;Jo Kaemmel;Jo Kammel");
    all_meet("Jo Sæthre;Jo Saethre;Jo Sathre");
    all_meet("Jo Bräuel;Jo Braeuel;Jo Brauel");
    all_meet("Đuro Anđelin;Djuro Andjelin;Duro Andelin;Ðuro Andelin");
    all_meet("Jo Weißkorn;Jo Weisskorn;Jo Weiskorn");
    finds(&bare("Michael Muhlgrat,Bo Ek"), "Michael Muhlgrat", "Muehlgrat;M. Muehlgrat;Mike Muehlgrat");
    finds(&list(&["1|Bo Ek|Grunwald", "2|Cy Orr|Kelp"]), "team:Grunwald", "Gruenwald");
}

#[test]
fn names_that_only_look_respelled_stay_apart() {
    let both = bare("Jo Muhlgrat,Jo Muehlgrat");
    finds(&both, "Jo Muhlgrat", "muhlgrat;Muhlgrat Jo");
    finds(&both, "Jo Muehlgrat", "muehlgrat;Muehlgrat Jo");
    refuses(&both, "Mühlgrat");
    let people = bare("Enric Mos,Al Tornsen,Cy Haur");
    refuses(&people, "Moes;Jan Moes;Al Tornssen;Cy Hauer");
    finds(&people, "Enric Mos", "Enric Moes");
}

#[test]
fn any_apostrophe_or_none_is_the_same_name() {
    all_meet("Ida's Anvil;Ida’s Anvil;Ida´s Anvil;Idas Anvil");
    all_meet("Ben O'Carran;Ben O’Carran;Ben OCarran");
}

#[test]
fn lost_letters_are_not_guessed() {
    refuses(&race(), "?????? ?????;Z?????;Sean Y?rdle;Y?rdle;Taren Zu?c");
    refuses(&bare("Lukas Mühlgrat,Bo Ek"), "M?hlgrat;MÃ¼hlgrat");
}
