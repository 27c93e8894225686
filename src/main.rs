fn main() -> std::process::ExitCode {
    hexpress::run_command_line()
}
