//! `zozketa dropout`: the judge's format, and a game among friends.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use crate::cards::Friendly;
use crate::cli::grid::columns;
use crate::cli::output::quoted;
use crate::cli::{Context, Failure, input, people};
use crate::dropout::{Decks, JudgeError, judge};
use crate::report::dropout::{DropOutReport, json};
use crate::system;
use crate::words::{isolated, say};

const PAUSE: Duration = Duration::from_millis(900);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    game: Option<DropoutCommand>,
    file: Option<PathBuf>,
    #[arg(long)]
    strict: bool,
}

#[derive(clap::Subcommand)]
enum DropoutCommand {
    Play(PlayArguments),
}

#[derive(clap::Args)]
struct PlayArguments {
    #[arg(required = true, value_name = "PLAYER", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    #[arg(long)]
    until_one: bool,
    #[arg(long, value_name = "CARDS")]
    deck: Option<String>,
    #[arg(long)]
    fast: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    if let Some(DropoutCommand::Play(game)) = arguments.game {
        return play(game, context);
    }
    let path = arguments.file.unwrap_or_else(|| PathBuf::from("-"));
    let cases = input::open(&path).map_err(|cause| input::in_file(&path, cause))?;
    let decks = if arguments.strict { Decks::Standard } else { Decks::Any };
    judge(cases, io::stdout().lock(), decks).map_err(|fault| match fault {
        JudgeError::JudgeWrite { kind, cause, .. } => io::Error::new(kind, cause).into(),
        fault => input::in_file(&path, Failure::Judge(fault)),
    })
}

fn play(game: PlayArguments, context: &mut Context) -> Result<(), Failure> {
    let seed = game.seed.map_or_else(system::random_hex::<6>, Ok)?;
    let friendly =
        Friendly::play(&people::written(&game.players), &seed, game.deck.as_deref(), game.until_one)?;
    if context.json {
        return context.out.json(&json(&friendly));
    }
    let (report, out) = (DropOutReport::new(&friendly, context.language), &mut context.out);
    let paced = io::stdout().is_terminal() && !game.fast;
    let pause =
        |out: &mut dyn Write| if paced { out.flush().map(|()| std::thread::sleep(PAUSE)) } else { Ok(()) };
    for round in report.rounds {
        let cards =
            round.cards.into_iter().map(|card| vec![format!("  {}", isolated(card.player)), card.face]);
        out.section(&round.heading, columns(cards.collect(), &[0]))?;
        pause(out)?;
        out.lines(round.outcome)?;
        pause(out)?;
    }
    out.paragraph([out.bold(&report.verdict)])?;
    if friendly.series.winners().len() > 1 {
        out.lines([say!(context.language, "game-try-until-one")])?;
    }
    out.lines(friendly.seed.map(|seed| say!(context.language, "game-replay", seed = quoted(&seed))))
}
