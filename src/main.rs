//! The `zozketa` command.

use std::process::ExitCode;

/// glibc's allocator reserves 64 MiB of addresses for each thread, and keeps what each has freed. This one
/// also takes the place of `malloc`, for SQLite.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Or else what one step has freed still counts while the next one runs.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    zozketa::run(std::env::args_os())
}
