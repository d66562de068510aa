#pragma once

#include "model/workspace/session.h"

#include <QLabel>
#include <QToolButton>

namespace lsb {

/// Until when an entry or its change holds, and the way to set that.
class EndDatePane : public QWidget
{
    Q_OBJECT

public:
    explicit EndDatePane(Session &session);

    void present(const Entry &entry);

private:
    void ask();

    Session &m_session;
    EntryId m_entry = 0;
    QLabel *m_ends;
    QToolButton *m_set;
    QToolButton *m_remove;
};

} // namespace lsb
