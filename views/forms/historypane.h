#pragma once

#include "model/workspace/historyloader.h"
#include "model/workspace/session.h"

#include <QLabel>

namespace lsb {

/// The commits that have changed an entry's meaning. It is absent where there are none, and none can be missing.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(Session &session);

    void present(const Entry &entry);

protected:
    void changeEvent(QEvent *event) override;

private:
    void render();

    Session &m_session;
    HistoryLoader m_loader;
    std::string m_identity;
    int m_mostShown = 0;
    QLabel *m_commits;
};

} // namespace lsb
