#pragma once

#include "model/workspace/session.h"

#include <QWidget>

class QScrollArea;

namespace lsb {

/// A line for each grant, with Extend and End now. It hides while there is none.
class GrantsPane : public QWidget
{
    Q_OBJECT

public:
    GrantsPane(Session &session, const QString &objectName);

    /// Those that have added or changed the entry, or all without one. The first to end comes first.
    void present(const Entry *entry = nullptr);

private:
    void extend(const GrantTerms &terms);
    void end(const GrantTerms &terms);

    Session &m_session;
    QScrollArea *m_area;
    QStringList m_shown;
};

} // namespace lsb
