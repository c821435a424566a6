//! Lists of dates, weights and scores, whose numbers are no bibs.

use super::start_lists::read;
use super::*;

#[test]
fn a_guess_keeps_its_number() {
    for list in [
        "10 March|20 March|10 April",
        "1 May|2 May|3 May",
        "10 Mar 2027|11 Mar 2027",
        "10th March|11th March",
        "10MAR|11MAR|12MAR|13MAR|14MAR",
        "March 10, 2027|March 11, 2027",
        "Monday, 10 March|Tuesday, 11 March",
        "10 de marzo|11 de marzo|1 de abril de 2027",
        "10 martxoa|martxoaren 11a|2027ko martxoak 12",
        "10. März|11. März",
        "10/03|11/03",
        "10 March am|10 March pm|11 March am",
        "10 March or earlier|11 March|12 March|13 March or later",
        "10 March morning|10 March afternoon|11 March morning",
        "3 kg|4 kg|5 kilos",
        "3,2 kg|3,4 kg|3,6 kg",
        "3 200 g|3 400 g",
        "7 lb 4 oz|7 lb 8 oz|8 lb",
        "0 goals|1 goal|2 goals|3 or more",
        "0 goles|1 gol|3 o más",
        "10:30|11:00|11:30",
        "10 am|11 am|1 pm",
        "1-0|2-0|2-1|0-0",
        "1 - 0|2 - 0|2 - 1",
        "1 - 10 minutes|11 - 20 minutes",
        "100 sweets|200 sweets|300 sweets",
    ] {
        let expected = list.replace('|', " 1 / ") + " 1";
        let lines = list.replace('|', "\n");
        check(read, &[(&lines, "", &expected), (&format!("Name\n{lines}"), "", &expected)]);
    }
}

#[test]
fn a_number_before_a_guess_or_a_name_is_a_bib() {
    check(
        read,
        &[
            ("1. 10 March\n2. 11 March", "", "#1 10 March 1 / #2 11 March 1"),
            ("1,10 March\n2,11 March", "", "#1 10 March 1 / #2 11 March 1"),
            ("1 3 kg\n2 4 kg", "", "#1 3 kg 1 / #2 4 kg 1"),
            ("1 Ann\n2 May\n3 Bo", "", "#1 Ann 1 / #2 May 1 / #3 Bo 1"),
            ("1 Max\n2 May\n3 Jan", "", "#1 Max 1 / #2 May 1 / #3 Jan 1"),
            ("1 M Roe\n2 S Ek", "", "#1 M Roe 1 / #2 S Ek 1"),
            ("1 ann lee\n2 van Ek", "", "#1 ann lee 1 / #2 van Ek 1"),
            ("Date\n10 March\n11 March", "", "10 March 1 / 11 March 1"),
            ("10 March, 11 March, 1 April", "", "10 March 1 / 11 March 1 / 1 April 1"),
            ("10 March;Pot 1\n11 March;Pot 2", "", "10 March 1 / 11 March 2"),
        ],
    );
}
