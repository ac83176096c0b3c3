#include "publish/BookPages.h"

#include "device/QtText.h"
#include "publish/Galley.h"

#include <algorithm>

namespace tafla::publish {
namespace {

Booklet typesetWith(const RuleBook& book, Paper paper, double figureScale)
{
    constexpr int longestAimInMasthead = 260;
    Masthead head{.title = toQString(book.title), .lead = toQString(book.aim), .cover = book.cover};
    for (const Message& fact : book.facts)
        head.facts << toQString(fact);

    Galley galley(book.game, paper, figureScale);
    if (head.lead.size() > longestAimInMasthead) {
        galley.addTitle(toQString(Message("publish", "The aim")));
        galley.addPassage({.sentences = {book.aim}});
        head.lead.clear();
    }
    for (const Section& section : book.sections) {
        galley.addTitle(toQString(section.title));
        for (const Passage& passage : section.passages)
            galley.addPassage(passage);
    }
    return inColumns({book.game, Message("publish", "%1: rules").with(book.title), paper}, head, galley.strips());
}

} // namespace

Booklet typesetRuleBook(const RuleBook& book, Paper paper)
{
    // Slightly smaller figures are better than a last page with a few lines on it.
    return std::ranges::min({typesetWith(book, paper, 1), typesetWith(book, paper, 0.9), typesetWith(book, paper, 0.8)},
                            {}, [](const Booklet& each) { return each.pages.size(); });
}

} // namespace tafla::publish
