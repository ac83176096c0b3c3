// The sanitizers' settings. They are built into every program, so they hold however a test starts it.

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier): the sanitizers' names.
extern "C" {

const char* __asan_default_options()
{
    // Tests ask for absurd sizes on purpose, and preload umockdev.
    return "allocator_may_return_null=1:verify_asan_link_order=0:print_suppressions=0:abort_on_error=1";
}

const char* __ubsan_default_options()
{
    return "print_stacktrace=1";
}

const char* __lsan_default_suppressions()
{
    // Neither library frees all that it holds.
    return "leak:libfontconfig\nleak:libsimavr\n";
}

const char* __tsan_default_suppressions()
{
    // It only reads a file that Qt has mapped. The unmapping goes unseen, so the address's next use looks like a race.
    return "race:tafla::vision::isIncomplete\n";
}

const char* __tsan_default_options()
{
    // Debian's libraries are not instrumented, so their locks cannot be seen, and nor should their accesses be.
    return "ignore_noninstrumented_modules=1:halt_on_error=1:abort_on_error=1:report_thread_leaks=0:atexit_sleep_ms=0";
}
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
