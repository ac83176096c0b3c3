// The table that is being put together, with its devices at work while the page shows.
#pragma once

#include "table/Tryout.h"

#include <QDateTime>

namespace tafla::table {
class DeviceThread;
}

namespace tafla::gui {

class Host;

class RigDraft final : public QObject {
    Q_OBJECT

public:
    /// A device of the table, or a companion that a simulator has opened.
    struct Row {
        table::DeviceState state;
        std::optional<std::size_t> running; ///< Its place in the tryout's rig.
    };

    explicit RigDraft(Host& host);
    ~RigDraft() override;

    const device::Catalogue& catalogue() const;
    /// Null before the first game.
    const table::Table* table() const { return m_table ? &*m_table : nullptr; }
    /// Empty until it is saved.
    const QString& file() const { return m_file; }
    bool isModified() const { return m_modified; }
    /// The changes so far need not be saved.
    void giveUpChanges() { m_modified = false; }

    void startOver(const rules::GamePtr& game);
    Result<> open(const QString& file);
    /// In the table folder, unless the name is that of the open file. No other file is replaced.
    Result<> save(const QString& name);
    /// Keeps the devices. With another board it is a new table, which keeps only the calibrations that hold for any.
    void setGame(const rules::GamePtr& game);

    void add(table::Role role, const QString& device);
    void change(int entry, const QString& device);
    void remove(int entry);
    bool isCalibrated(int entry) const;
    void forgetCalibration(int entry);

    /// The devices run only while this is on. Turning it on takes up what others have saved in the file since.
    void setActive(bool active);
    /// They do not run, since the match may be using the same ones.
    bool waitsForMatch() const;
    void takeOverFromMatch();

    std::vector<Row> rows() const;
    /// Null unless the devices run.
    table::Tryout* tryout() const { return m_tryout.get(); }
    table::DeviceThread* threadOf(const Row& row) const;

signals:
    /// Another table or game.
    void replaced();
    /// The tryout is another, or gone.
    void restarted();
    void statusChanged();
    void prompted(const tafla::device::Prompt& prompt);
    void concluded(const tafla::device::Conclusion& conclusion, bool taught);

private:
    void adopt(table::Table table, const QString& file);
    void edited();
    void restart();
    void keepLessons(const device::Conclusion& conclusion, bool taught);

    Host& m_host;
    std::optional<table::Table> m_table;
    QString m_file;
    QDateTime m_fileTime;
    bool m_modified = false;
    bool m_active = false;
    std::shared_ptr<void> m_loan;
    std::unique_ptr<table::Tryout> m_tryout;
    std::vector<int> m_entries;        // Of m_table, by those of the tryout, which leaves out what cannot be opened.
    std::map<int, Message> m_refusals; // Why, by entry.
};

} // namespace tafla::gui
