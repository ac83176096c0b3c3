// Comes first in a kernel, which is compiled once for each width of plane and each instruction set.
//
// Everything shared with the rest of the program is included here, before the instruction set is widened. The
// linker keeps one copy of each inline function, and that copy must run on any processor. What the kernel defines
// afterwards is in a namespace of its own, TAFLA_KERNEL.
#pragma once

#include "rules/BlockRunner.h"
#include "rules/fast/Code.h"
#include "rules/fast/PackedMove.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#if TAFLA_AVX2 && !defined(__clang__)
#pragma GCC target("avx2,bmi,bmi2,popcnt,lzcnt")
#define TAFLA_BIT_DEPOSIT 1
#endif

#if defined(__GNUC__)
#define TAFLA_INLINE [[gnu::always_inline]] inline
#define TAFLA_APART [[gnu::noinline]] inline
#else
#define TAFLA_INLINE inline
#define TAFLA_APART inline
#endif

// On wide boards a call costs little beside the work, and inlining would only bloat the code.
#if TAFLA_WORDS <= 2
#define TAFLA_HOT TAFLA_INLINE
#else
#define TAFLA_HOT TAFLA_APART
#endif
