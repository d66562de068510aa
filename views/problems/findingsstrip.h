#pragma once

#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// The findings of one field or entry with their fixes, and the reason why input was refused.
class FindingsStrip : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsStrip(Session &session);

    void setFindings(const std::vector<const Finding *> &findings);
    /// Empty clears it.
    void setRefusal(const QString &reason);

private:
    QWidget *lineFor(Severity severity, const QString &message, const Finding *finding);

    Session &m_session;
    QWidget *m_findings = nullptr;
    QWidget *m_refusal = nullptr;
    QStringList m_shown;
};

} // namespace lsb
