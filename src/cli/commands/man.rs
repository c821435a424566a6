//! `zozketa man`: the manual page, in roff.

use std::io::Write;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::{Context, Failure, help};

#[derive(clap::Args)]
pub struct Arguments {}

/// One page holds every command, so there is one file to install.
pub fn run(_: Arguments, context: &mut Context) -> Result<(), Failure> {
    let mut command = help::command(context.language).disable_help_subcommand(true).term_width(72);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(&mut context.out)?;
    page.render_name_section(&mut context.out)?;
    page.render_synopsis_section(&mut context.out)?;
    let mut sections = Roff::new();
    add_section(&mut sections, &command, "zozketa");
    Ok(context.out.write_all(sections.to_roff().as_bytes())?)
}

fn add_section(page: &mut Roff, command: &Command, name: &str) {
    let hidden = name.contains(' ');
    let mut shown = command.clone().mut_args(|arg| if arg.is_global_set() { arg.hide(hidden) } else { arg });
    page.control("SH", [name.to_uppercase().as_str()]).control("nf", []);
    for line in shown.render_help().to_string().lines() {
        page.text([roman(line)]);
    }
    page.control("fi", []);
    for sub in command.get_subcommands() {
        add_section(page, sub, &format!("{name} {}", sub.get_name()));
    }
}
