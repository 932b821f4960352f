//! The `selfplay` example. Its code is in the library, under `src`.

fn main() -> std::process::ExitCode {
    cards_apps::selfplay::main()
}
