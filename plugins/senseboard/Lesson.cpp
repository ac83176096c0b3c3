#include "senseboard/Lesson.h"

namespace tafla::senseboard {
namespace {

std::set<std::uint64_t> tagsOf(const Tokens& tokens)
{
    std::set<std::uint64_t> tags;
    for (const Token& token : tokens)
        tags.insert(token.tag);
    tags.erase(0);
    return tags;
}

} // namespace

Lesson::Lesson(Legend legend, std::vector<device::LookInfo> looks, const Tokens& tokens)
    : m_legend(std::move(legend)), m_looks(std::move(looks)), m_lying(tagsOf(tokens))
{
    // Seat by seat, since that is how tokens are sorted in the box.
    std::ranges::stable_sort(m_looks.begin() + 1, m_looks.end(), {},
                             [](const device::LookInfo& look) { return look.piece.owner; });
}

void Lesson::see(const Tokens& tokens)
{
    const std::set<std::uint64_t> before = std::exchange(m_lying, tagsOf(tokens));
    for (const std::uint64_t tag : m_lying) {
        if (!before.contains(tag)) {
            m_legend.teach(tag, m_looks[m_look].piece);
            m_placed[tag] = m_look;
        }
    }
}

bool Lesson::press(const QString& button)
{
    if (button == "next" && m_look + 1 < std::ssize(m_looks)) {
        ++m_look;
    } else if (button == "back" && m_look > 1) {
        --m_look;
    } else if (button == "forget") {
        m_legend.forgetAll();
        m_placed.clear();
    }
    return button == "finish";
}

device::Prompt Lesson::prompt() const
{
    const auto placed = std::ranges::count_if(m_placed, [this](const auto& entry) { return entry.second == m_look; });
    device::Prompt prompt{
        .text = Message("senseboard", "Put each token for %1 down anywhere on the board. Placed so far: %2. Tags known "
                                      "in all: %3.")
                    .with(m_looks[m_look].name, placed, m_legend.tagCount()),
        .piece = m_looks[m_look].piece,
        .progress = (m_look - 1.0) / static_cast<double>(m_looks.size() - 1)};
    const bool isLast = m_look + 1 == std::ssize(m_looks);
    if (m_look > 1)
        prompt.buttons.push_back({"back", Message("senseboard", "Previous piece")});
    if (!isLast)
        prompt.buttons.push_back({"next", Message("senseboard", "Next piece"), "Return"});
    prompt.buttons.push_back({"finish", Message("senseboard", "Finish"), isLast ? "Return" : ""});
    if (m_legend.tagCount() > 0)
        prompt.buttons.push_back({"forget", Message("senseboard", "Forget all tags"), {}, 1});
    return prompt;
}

} // namespace tafla::senseboard
