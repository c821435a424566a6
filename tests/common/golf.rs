//! An invented tournament on a par 72.

use super::{Desk, items};

/// To par, Arrieta has -2 -4 E -1, Bell +1 -1 -3 +2, Carr E +3 +5 -2, and Dunne +4 +5. Nobody can pick Evans.
pub const FINAL: &str = "Pos,Player,To Par,R1,R2,R3,R4
1,Ibon Arrieta,-7,70,68,72,71
2,Tom Bell (a),-1,73,71,69,74
3,Sam Carr,+6,72,75,77,70
4,Huw Evans,+12,71,72,79,78
CUT,Pat Dunne,+9,76,77,--,--
";

/// With the pool `g`, in which Ane has Arrieta and Dunne, and Jon has Bell and Carr, for 10 euros each.
pub fn pool(strokes: &str) -> Desk {
    let desk = Desk::new();
    desk.write("field.txt", "Ibon Arrieta\nTom Bell\nSam Carr\nPat Dunne\nLee Ford\n");
    let rules = format!(
        "buy_in = 10\n[table]\npot = [\"100%\"]\n[picks]\ncount = 2\nreserves = 1\n[strokes]\n{strokes}"
    );
    desk.write("golf.toml", rules);
    desk.write("final.csv", FINAL);
    for line in [
        "new g field.txt --rules golf.toml",
        "pick g Ane Arrieta Dunne Carr",
        "pick g Jon Bell Carr",
        "close g",
    ] {
        desk.ok(line);
    }
    desk
}

/// Ane's and Jon's.
pub fn totals(desk: &Desk) -> [i64; 2] {
    let shown = desk.json("show g");
    ["Ane", "Jon"].map(|player| {
        items(&shown["standings"]).find(|row| row["player"] == player).unwrap()["points"].as_i64().unwrap()
    })
}
