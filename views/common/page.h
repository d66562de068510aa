#pragma once

#include "model/workspace/session.h"
#include "views/common/compound.h"

#include <QWidget>

namespace lsb {

/// A view that follows the snapshot and the selection, and spends nothing on that while it is hidden.
class Page : public Compound
{
    Q_OBJECT

public:
    explicit Page(Session &session, QWidget *parent = nullptr);

protected:
    virtual void refresh() = 0;
    /// Refreshes now, or when the page is next shown.
    void invalidate();
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    Session &session() const { return m_session; }
    const Snapshot &snapshot() const { return m_session.snapshot(); }

private:
    Session &m_session;
    bool m_stale = true;
};

} // namespace lsb
