#pragma once

#include "model/edit/times/sharedschedules.h"
#include "model/workspace/session.h"

#include <QToolButton>

namespace lsb {

/// After a change of times that other entries have too, offers to change those alike. It stands in the status bar,
/// where it moves nothing under the pointer and holds up no second drag.
class RetimingOffer : public QToolButton
{
    Q_OBJECT

public:
    explicit RetimingOffer(Session &session);

private:
    void consider(const SnapshotPointer &before);

    Session &m_session;
    std::optional<Retiming> m_retiming;
    /// Of the snapshot that the offer was made for.
    int m_revision = -1;
};

} // namespace lsb
