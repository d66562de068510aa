#pragma once

#include "model/workspace/historyloader.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

class Table;

/// The commits that have changed an entry's meaning. It is absent where there are none, and none can be missing.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(Session &session);

    void present(const Entry &entry);

private:
    /// What one commit did to the entry.
    struct Step {
        Versions<QString> revisions;
        Versions<std::string> identities;
    };

    void render();
    void takeBack(const Step &step);

    Session &m_session;
    HistoryLoader m_loader;
    std::string m_identity;
    EntryId m_entry = 0;
    int m_mostShown = 0;
    /// One for each row. The target of a row is one more than its position here.
    std::vector<Step> m_steps;
    Table *m_commits;
};

} // namespace lsb
