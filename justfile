# The daily commands, for https://just.systems. Each works without it too.

set positional-arguments

# List these commands
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Serve an invented pool, which touches no database
demo *options:
    cargo run -- demo --serve "$@"

# Run the tests that need only Rust
test *filter:
    cargo test --workspace "$@"

# Run the tests that need Chromium, nginx, Pebble or faketime
test-outside *filter: tools
    . .ci/path && cargo test --test web -- --ignored "$@"

# Format the Rust, and lint everything
lint: tools
    cargo fmt --all
    cargo clippy --workspace --all-targets -- -D warnings
    npm ci --no-audit --no-fund && npx eslint --max-warnings 0 .
    .ci/lint-deploy

# Run a benchmark from benches/
bench name:
    cargo bench --bench "$1"

# Run all that must pass before a change lands
ci:
    .ci/run

# Build the download for this machine, in target/dist
package:
    deploy/package

[private]
tools:
    .ci/tools
