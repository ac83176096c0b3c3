// The games of one source as a list's model. Reading, searching and checking them happen on other threads.
#pragma once

#include "gui/Errand.h"
#include "gui/replay/Desk.h"

#include <QAbstractListModel>

#include <map>

namespace tafla::gui::replay {

class GameTable final : public QAbstractListModel {
    Q_OBJECT

public:
    /// The second line of a row.
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    /// The user's own matches, after the games that have unsaved edits.
    void loadOwn();
    void loadFile(const QString& file);
    void load(const record::Collection& pasted);
    /// Keeps the games whose row has every word. The word "broken" finds those that cannot be read.
    void search(const QString& words);

    Pick pickAt(int row) const;
    /// -1 if it is not listed.
    int rowOf(const Origin& origin, const QString& draft) const;
    int total() const;
    /// Whether the rows are the user's own matches and drafts.
    bool isOwn() const;
    int brokenCount() const { return static_cast<int>(m_broken.size()); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// After the first rows of a source are in.
    void loaded();
    void checked();
    void refused(const tafla::base::Message& why);

private:
    struct Listing;
    using Broken = std::map<int, QString>;

    void start(std::function<Result<Listing>()> read);
    void check();

    std::shared_ptr<const Listing> m_listing;
    std::vector<int> m_rows; // Places in the listing.
    Broken m_broken;         // Why, by place in the listing.
    QString m_words;
    bool m_isFresh = false;
    Errand m_loading;
    Errand m_searching;
    Errand m_checking;
};

} // namespace tafla::gui::replay
