#pragma once

#include "model/workspace/census.h"
#include "model/workspace/session.h"
#include "views/common/viewjob.h"

#include <QWidget>

namespace lsb {

class TonedLabel;

/// The figures above the overview. They are worked out in the background, and the old ones stay meanwhile.
class CensusCards : public QWidget
{
    Q_OBJECT

public:
    explicit CensusCards(Session &session);

    /// Follows the snapshot and the listing, if they have changed.
    void refresh();
    const Census &census() const { return m_census; }

signals:
    void counted();

private:
    struct Labels {
        QWidget *card;
        TonedLabel *value;
        TonedLabel *detail;
    };

    Labels addCard(const QString &objectName, const QString &caption, QWidget *action = nullptr);
    void take(const Census &census);

    Session &m_session;
    ViewJob m_job{this};
    Labels m_cluster{};
    Labels m_quotas{};
    Labels m_guarantees{};
    Labels m_idle{};
    Census m_census;
    /// What the last work was started for.
    SnapshotPointer m_snapshot;
    UsagePointer m_usage;
};

} // namespace lsb
