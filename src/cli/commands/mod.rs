//! The commands, in the order that help lists them.

use clap::Subcommand;

use super::{Context, Failure};

mod abandon;
mod again;
mod backup;
mod chances;
mod check;
mod close;
mod competitions;
mod completions;
mod confirm;
mod deal;
mod delete;
mod demo;
mod disqualify;
mod draw;
mod dropout;
mod edit;
mod export;
pub mod feed;
mod health;
mod history;
mod import;
mod join;
mod leave;
mod links;
mod list;
mod lock;
mod man;
mod means;
mod new;
mod out;
mod paid_in;
mod pay;
mod pay_to;
mod pick;
mod post_to;
mod predict;
mod rename;
mod restore;
mod result;
mod rules;
mod score;
mod serve;
mod settle;
mod show;
mod statement;
mod substitute;
mod swap;
mod sync;
mod undo;
mod unlock;
mod verify;
mod what_if;

macro_rules! commands {
    ($($name:ident($module:ident),)*) => {
        #[derive(Subcommand)]
        pub enum Command {
            $($name($module::Arguments),)*
        }

        impl Command {
            pub fn run(self, context: &mut Context) -> Result<(), Failure> {
                match self {
                    $(Self::$name(arguments) => $module::run(arguments, context),)*
                }
            }
        }
    };
}

commands! {
    Demo(demo),
    Serve(serve),
    Draw(draw),
    New(new),
    Edit(edit),
    Join(join),
    Leave(leave),
    Lock(lock),
    Deal(deal),
    Pick(pick),
    Predict(predict),
    Close(close),
    Unlock(unlock),
    Result(result),
    Match(score),
    Feed(feed),
    Sync(sync),
    Means(means),
    PostTo(post_to),
    Show(show),
    Chances(chances),
    Settle(settle),
    Pay(pay),
    PaidIn(paid_in),
    PayTo(pay_to),
    Confirm(confirm),
    Statement(statement),
    Out(out),
    Disqualify(disqualify),
    Substitute(substitute),
    Rename(rename),
    Swap(swap),
    Abandon(abandon),
    History(history),
    Undo(undo),
    Again(again),
    Rules(rules),
    Competitions(competitions),
    List(list),
    Links(links),
    Export(export),
    Import(import),
    Verify(verify),
    Delete(delete),
    Backup(backup),
    Restore(restore),
    Check(check),
    Health(health),
    Dropout(dropout),
    Completions(completions),
    Man(man),
}
