//! The rules as a ticket states them. Old commitments depend on every byte of this.

use super::{Event, MatchPoints, Picks, Prize, Rules, Share};
use crate::draw::field;
use crate::games::questions::Question;
use crate::money::Amount;

impl Rules {
    /// The text of each `rule` line. Rules that differ in anything give different lines.
    pub fn ticket_lines(&self) -> Vec<String> {
        let mut lines = vec![format!("currency {} {}", self.currency.code(), self.currency.decimals())];
        if !self.buy_in.is_zero() {
            lines.push(format!("buy-in {}", self.amount_text(self.buy_in)));
        }
        if !self.buy_in_per.is_seat() {
            lines.push(format!("buy-in-per {}", self.buy_in_per.word()));
        }
        if let Some(charity) = &self.charity {
            let name = field(charity.name.as_deref().unwrap_or_default());
            lines.push(format!("charity {}|{name}", self.share_text(charity.share)));
        }
        lines.extend(self.banker.iter().map(|banker| format!("banker {banker}")));
        lines.extend(self.events.iter().map(|event| self.event_line(event)));
        lines.extend(self.picks.iter().map(picks_line));
        lines.extend(self.strokes.iter().map(|strokes| strokes.ticket_line()));
        lines.extend(self.matches.iter().map(matches_line));
        lines.extend(self.game().play().asking().map(|game| game.ticket_line()));
        lines.extend(self.questions.iter().map(Question::ticket_line));
        if let Some(table) = &self.table {
            lines.push(format!(
                "table {} {}{}",
                table.order.word(),
                table.ties.word(),
                self.prizes_text(&table.prizes)
            ));
            let stage_prizes = self.prizes_text(&table.stage_prizes);
            lines.extend((!stage_prizes.is_empty()).then(|| format!("stage-table{stage_prizes}")));
            let last_prizes = self.prizes_text(&table.last_prizes);
            lines.extend((!last_prizes.is_empty()).then(|| format!("last-table{last_prizes}")));
        }
        lines.extend(self.when.all().iter().map(|choice| format!("when {} {}", choice.key, choice.word)));
        lines
    }

    fn event_line(&self, event: &Event) -> String {
        let kind = match (event.stage, event.daily) {
            (true, _) => "stage",
            (_, true) => "daily",
            _ => "event",
        };
        let mut line = format!("{kind} {}{}", field(&event.label), self.prizes_text(&event.prizes));
        line.extend(event.teams.then_some("|teams"));
        line.extend(event.last_place.then_some("|last-place"));
        line += &listed("from", event.from.map(|from| from.word()));
        line + &listed("points", &event.points) + &listed("team-points", &event.team_points)
    }

    fn prizes_text(&self, prizes: &[Prize]) -> String {
        let mut text = listed("each-pays", prizes.iter().map(|prize| self.amount_text(prize.each_pays)));
        if prizes.iter().any(|prize| prize.pot.is_some()) {
            let share = |share: Option<Share>| share.map_or("-".to_owned(), |share| self.share_text(share));
            text += &listed("pot", prizes.iter().map(|prize| share(prize.pot)));
        }
        text
    }

    fn share_text(&self, share: Share) -> String {
        match share {
            Share::Fixed(amount) => self.amount_text(amount),
            Share::BasisPoints(percent) => percent.to_string(),
        }
    }

    fn amount_text(&self, amount: Amount) -> String {
        self.currency.of(amount).plain()
    }
}

fn picks_line(Picks { count, reserves, per_team, per_tier, budget, joker }: &Picks) -> String {
    let limits = [listed("per-team", per_team), listed("per-tier", per_tier), listed("budget", budget)];
    format!("picks {count}|reserves {reserves}{}{}", limits.concat(), listed("joker", joker))
}

fn matches_line(points: &MatchPoints) -> String {
    let MatchPoints { win, draw, goal, clean_sheet, shoot_out, reach, champion } = points;
    let reach: String = reach.iter().map(|(round, points)| listed(round.word(), [points])).collect();
    format!(
        "matches|win {win}|draw {draw}|goal {goal}|clean-sheet {clean_sheet}|shoot-out {}{reach}|champion {champion}",
        shoot_out.word()
    )
}

/// `|KEY A B C`, or nothing where there are no values.
fn listed(key: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    if values.is_empty() { String::new() } else { format!("|{key} {}", values.join(" ")) }
}
