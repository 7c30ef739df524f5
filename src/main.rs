fn main() -> std::process::ExitCode {
    shoal::internal::main()
}
