#include "publish/Kit.h"

#include "publish/BoardSheets.h"
#include "publish/BookPages.h"
#include "publish/CutOutSheets.h"
#include "publish/Illustrator.h"
#include "publish/Sheet.h"

#include <algorithm>
#include <cmath>

namespace tafla::publish {

Result<Kit> makeKit(const RuleBook& book, const KitOptions& options)
{
    const Illustrator illustrator(book.game);
    Result<BoardSheets> board =
        options.fit ? fittedBoard(illustrator, options.paper) : trueScaleBoard(illustrator, options.paper);
    if (!board)
        return fail(board.error());
    const Result<std::vector<Page>> pieces = cutOutSheets(illustrator, book.equipment, board->scale, options.paper);
    if (!pieces)
        return fail(pieces.error());

    Kit kit{
        {book.game, Message("publish", "%1: print and play").with(book.title), options.paper, std::move(board->pages)},
        board->scale,
        board->tiles};
    std::vector<Page>& pages = kit.booklet.pages;
    pages.insert(pages.end(), pieces->begin(), pieces->end());
    const std::size_t toCut = pages.size();
    if (options.withRules)
        std::ranges::move(typesetRuleBook(book, options.paper).pages, std::back_inserter(pages));

    const std::size_t inAKit = pages.size();
    if (const Result<> repeated = repeatPages(kit.booklet, options.copies); !repeated)
        return fail(repeated.error());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (index % inAKit >= toCut)
            continue;
        const Message owner =
            options.copies == 1
                ? book.title
                : Message("publish", "%1, kit %2 of %3").with(book.title, index / inAKit + 1, options.copies);
        pages[index].drawings.push_back(imprint(options.paper, pages[index].landscape, owner));
    }
    return kit;
}

Message summaryOf(const Kit& kit)
{
    const long cell = std::lround(kit.booklet.game->board().pitch() * kit.scale);
    if (kit.scale != 1)
        return Message("publish", "The board fills one sheet at %1% of true scale, with cells %2 mm apart.")
            .with(std::lround(100 * kit.scale), cell);
    if (kit.boardSheets == 1)
        return Message("publish", "The board is at true scale on one sheet, with cells %1 mm apart.").with(cell);
    return Message("publish", "The board is at true scale on %1 sheets, with cells %2 mm apart.")
        .with(kit.boardSheets, cell);
}

} // namespace tafla::publish
