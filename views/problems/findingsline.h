#pragma once

#include "views/common/page.h"

#include <QElapsedTimer>

class QLabel;
class QToolButton;

namespace lsb {

/// For the status bar: the counts and, where it is not on display elsewhere, the nearest finding with its fix. A
/// message takes the place of that while it lasts.
class FindingsLine : public Page
{
    Q_OBJECT

public:
    explicit FindingsLine(Session &session);

    void setTellsNearest(bool tellsNearest);
    void setMessage(const QString &message);

signals:
    void countClicked();

protected:
    void refresh() override;

private:
    std::array<QToolButton *, 3> m_counts{};
    QLabel *m_verdict;
    QLabel *m_nearest;
    QToolButton *m_fix;
    QString m_message;
    bool m_tellsNearest = false;
    QElapsedTimer m_sinceFix;
};

} // namespace lsb
