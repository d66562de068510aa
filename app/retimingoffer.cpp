#include "app/retimingoffer.h"

#include "model/base/tr.h"
#include "views/batch/batchcommands.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

namespace lsb {

RetimingOffer::RetimingOffer(Session &session) : m_session(session)
{
    setObjectName("retime");
    setPrimary(this);
    setFixedHeight(space::line() + space::tight);
    hide();
    connect(&session.workspace(), &Workspace::committed, this, &RetimingOffer::consider);
    connect(&session.workspace(), &Workspace::snapshotChanged, this,
            [this] { setVisible(m_session.snapshot().revision == m_revision); });
    connect(this, &QToolButton::clicked, this,
            [this] { BatchCommands(m_session, this).retime(Retiming(*m_retiming)); });
}

void RetimingOffer::consider(const SnapshotPointer &before)
{
    std::optional<Retiming> retiming = retimingOf(*before, m_session.snapshot(), m_session.selection());
    // Several drags in a row are one change.
    if (retiming && before->revision == m_revision && m_retiming->entry == retiming->entry)
        retiming->before = m_retiming->before;
    const int count = retiming ? int(retimeAlike(m_session.snapshot(), *retiming).items.size()) : 0;
    m_retiming = retiming;
    m_revision = count > 0 ? m_session.snapshot().revision : -1;
    setText(Tr::tr("Change %n more with the same times…", nullptr, count));
    setVisible(count > 0);
}

} // namespace lsb
