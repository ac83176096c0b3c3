# CTest reads this first, so that no test, and no program that one starts, follows the machine's language.
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
