// Puts short tokens in the place of embedded pictures, whose length would make a text editor crawl.
#pragma once

#include <QStringList>

namespace tafla::gui::design {

/// Folding never spans lines, so every line keeps its number.
class Folds {
public:
    QString fold(const QString& text);
    /// A token that has been copied stands for its picture twice.
    QString unfold(const QString& folded) const;

    /// Where the token around a position begins and ends; both at the position if there is none.
    static std::pair<int, int> tokenAround(const QString& line, int position);

private:
    QString foldLine(QStringView line);
    QString tokenFor(QStringView hidden);

    QStringList m_hidden; // Only ever added to, so that a picture keeps its token.
};

} // namespace tafla::gui::design
