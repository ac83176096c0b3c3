#include "rules/fast/Kernels.h"

namespace tafla::rules::fast {

using Factory = std::unique_ptr<BlockRunner>(const BlockGame& game, const Code& code);

// The kernels that CMakeLists.txt builds from kernel/Kernel.cpp.
// clang-format off
namespace portable_1 { Factory newRunner; }
namespace portable_2 { Factory newRunner; }
namespace portable_4 { Factory newRunner; }
namespace portable_8 { Factory newRunner; }
namespace portable_16 { Factory newRunner; }
namespace portable_32 { Factory newRunner; }
namespace avx2_1 { Factory newRunner; }
namespace avx2_2 { Factory newRunner; }
namespace avx2_4 { Factory newRunner; }
namespace avx2_8 { Factory newRunner; }
// clang-format on

std::unique_ptr<BlockRunner> newRunner(const BlockGame& game, const Code& code,
                                       [[maybe_unused]] Instructions instructions)
{
    const auto size = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(game.layout().width)));
#ifdef TAFLA_HAS_AVX2_KERNELS
    constexpr std::array wide{avx2_1::newRunner, avx2_2::newRunner, avx2_4::newRunner, avx2_8::newRunner};
    if (instructions == Instructions::Best && size < wide.size() && __builtin_cpu_supports("avx2")
        && __builtin_cpu_supports("bmi2"))
        return wide[size](game, code);
#endif
    constexpr std::array portable{portable_1::newRunner, portable_2::newRunner,  portable_4::newRunner,
                                  portable_8::newRunner, portable_16::newRunner, portable_32::newRunner};
    return portable[size](game, code);
}

} // namespace tafla::rules::fast
