//! Lists of countries.

use super::*;

#[test]
fn a_country_answers_to_its_names_in_three_languages_and_its_code() {
    let cases = [
        ("United States", "USA;usa;U.S.A.;EE. UU.;EEUU;AEB;Estados Unidos;Estatu Batuak;🇺🇸"),
        ("Hego Korea", "Korea Republic;Korea, Rep. of;South Korea;Corea del Sur;KOR;Korea"),
        ("Iran", "IR Iran;Irán;IRN"),
        ("Turkey", "Türkiye;Turquía;Turkia"),
        ("República Checa", "Czechia;Czech Rep.;Txekia;CZE"),
        ("Ivory Coast", "Côte d'Ivoire;Cote D’Ivoire;Costa de Marfil;Boli Kosta"),
        ("Netherlands", "Holland;The Netherlands;Países Bajos;Herbehereak;Herbehere;NED"),
        ("Cape Verde", "Cabo Verde;Cape Verde Islands"),
        ("DR Congo", "Congo DR;D.R. Congo;RD Congo;COD;Zaire"),
        ("Congo", "Kongo;CGO;Republic of the Congo"),
        ("Niger", "Níger;NIG"),
        ("Nigeria", "NGA"),
        ("Republic of Ireland", "Ireland;Irlanda;IRL"),
        ("Northern Ireland", "Ipar Irlanda;NIR"),
        ("England", "Ingalaterra;Inglaterra;ENG"),
        ("West Germany", "Alemania;Germany;3 Alemania"),
        ("New Zealand", "Zeelanda Berria;Zeelanda Berri"),
        ("Bosnia & Herzegovina", "Bosnia and Herzegovina;Bosnia-Herzegovina;BIH"),
        ("Qatar (hosts)", "Catar;QAT"),
        ("Italy / Wales", "Italia;Gales"),
    ];
    let entrants = bare(&cases.map(|(name, _)| name).join(","));
    cases.into_iter().for_each(|(name, texts)| finds(&entrants, name, texts));
}

#[test]
fn one_country_is_never_taken_for_another() {
    let entrants = bare(
        "Australia,Equatorial Guinea,South Korea,DR Congo,Nigeria,Northern Ireland,South Sudan,Dominican Republic,China",
    );
    refuses(
        &entrants,
        "Austria;AUT;Guinea;Papua New Guinea;North Korea;Korea DPR;Congo;Niger;Ireland;Sudan;Dominica;CHI",
    );
    refuses(&bare("North Korea,South Korea,Italy"), "Korea;Corea");
    finds(&bare("North Korea,Italy"), "North Korea", "Korea");
}

#[test]
fn a_number_and_another_name_of_its_country_agree() {
    let entrants = list(&["1|Germany", "2|Japan"]);
    finds(&entrants, "1 Germany", "1 Alemania");
    refuses(&entrants, "2 Alemania");
}

#[test]
fn people_and_their_teams_are_not_read_as_countries() {
    let entrants =
        list(&["1|Jordan|Israel - Premier Tech", "2|Ann Lee|Israel - Premier Tech", "3|Bo Ek|Reds"]);
    finds(&entrants, "1 Jordan", "jordan");
    refuses(&entrants, "Jordania;JOR;ISR");
    assert_eq!(ask(&entrants, "Israel"), ask(&entrants, "team:Israel - Premier Tech"));
}

#[test]
fn national_teams_answer_to_other_names_but_their_riders_come_first() {
    let entrants = list(&["1|Sam|Germany", "2|Bo Ek|Samoa"]);
    finds(&entrants, &ask(&entrants, "team:Germany"), "Alemania;team:GER");
    finds(&entrants, "1 Sam", "SAM");
}
